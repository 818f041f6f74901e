"""One character's stats as a game uses them."""

import math
import random
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import NamedTuple, Self

from stats.blueprint import trait_terms
from stats.blueprint_cache import blueprint_for
from stats.calculator import Calculator, finite
from stats.entities import Stat, Trait
from stats.explanation import Explanation, explain
from stats.formulas.formula import ARCHETYPE
from stats.frozen import FrozenSheet, freeze
from stats.listeners import Change, PoolChange
from stats.origins import Origin, origins_of, renewed
from stats.pack import Pack
from stats.problems import unknown
from stats.progression import actions_learned, experience_to_leave
from stats.propagation import Propagator
from stats.rounding import round_half_away
from stats.snapshot import Replayed, Snapshot, SourceData, TimedEffect, source_data

# 180 steps of 1/60 do not add up to exactly 3.
_CLOCK_NOISE = 1e-6
# As many as a JSON number holds exactly.
_SEED_BITS = 53
_UNSEEDED = random.SystemRandom()


class _Attached(NamedTuple):
    name: str | None
    traits: tuple[Trait, ...]
    origins: Sequence[Origin] = ()
    """Those that a snapshot brought. Any others are looked up only when one is taken."""


class Sheet:
    """A character's values. A change recomputes what depends on it, so a read is only a look-up.

    `character` is the id of any entity; its `Archetype` and `Level` apply unless others are given.
    `links` names the sheets that this one's formulas follow with `stat(who, …)`, until `close`.
    `rng` is drawn from once, here, and that fixes every `rand` and `chance` on the sheet for good.
    Without one, they differ from run to run.
    An id that the pack does not have raises KeyError.
    """

    # Python would otherwise loop over a sheet by asking for sheet[0], sheet[1]…
    __iter__ = None

    def __init__(
        self,
        pack: Pack,
        character: str | None = None,
        *,
        archetype: str | None = None,
        level: int | None = None,
        links: Mapping[str, "Sheet"] | None = None,
        rng: random.Random | None = None,
    ) -> None:
        blueprint = blueprint_for(pack, character, archetype)
        if level is None:
            level = blueprint.character.level if blueprint.character else 1
        if level < 1:
            raise ValueError(f"levels start at 1, not {level}")
        self.pack = pack
        self.character = character
        links = links or {}
        seed = (rng or _UNSEEDED).getrandbits(_SEED_BITS)
        linked = {who: sheet._calculator for who, sheet in links.items()}
        self._calculator: Calculator = Calculator(blueprint, level, seed, linked)
        followed = {who: sheet._propagator for who, sheet in links.items()}
        self._propagator: Propagator = Propagator(self._calculator, followed)
        self._values = self._calculator.values
        self._current = self._calculator.pools
        self._pool_watchers = self._propagator.pool_watchers
        self._experience = 0
        self._timed: dict[str, TimedEffect] = {}
        self._attached: dict[str, _Attached] = {}

    # Values

    def __getitem__(self, stat: str) -> float:
        """A stat's final value. For a pool, that is its maximum."""
        try:
            return self._values[stat]
        except KeyError:
            raise KeyError(unknown("stat", stat, self.pack.stats)) from None

    def value(self, stat: str, tags: Collection[str] = (), base: float | None = None) -> float:
        """The stat for something with these tags. `base` stands in for the stat's own base."""
        return (self._propagator.frozen or self.frozen()).value(stat, tags, base)

    def frozen(self) -> FrozenSheet:
        """The sheet as it is now, for good. It is the same object until a value or a trait changes."""
        frozen = self._propagator.frozen
        if frozen is None:
            frozen = self._propagator.frozen = freeze(self._calculator)
        return frozen

    def base(self, stat: str, tags: Collection[str] = ()) -> float:
        """What the stat would be without its own bonuses and traits."""
        return self._stat(stat).fit(self._calculator.for_tags(tags).base(stat))

    def bonus(self, stat: str, tags: Collection[str] = ()) -> float:
        """The value less the base: the green number on a character sheet."""
        return round_half_away(self.value(stat, tags) - self.base(stat, tags), self._stat(stat).decimals)

    def bound(self, name: str, own: float | None = None) -> float:
        """The value of the stat that `Binds` this name.

        `own` is the number that the host has for the character. It stands if no stat binds the
        name, or if the character has no archetype, stats, traits or bonuses.
        """
        stat = self.pack.binds.get(name)
        if own is not None and (stat is None or not self._uses_stats()):
            return own
        if stat is None:
            raise KeyError(unknown("bind", name, self.pack.binds))
        return self._values[stat]

    def explain(self, stat: str, tags: Collection[str] = (), base: float | None = None) -> Explanation:
        """The steps that made `value(stat, tags, base)` and those skipped, each with its source."""
        seconds_left = {source: effect.seconds_left for source, effect in self._timed.items()}
        return explain(self._calculator.for_tags(tags), self._stat(stat).id, base, seconds_left)

    def preview(
        self,
        add: Mapping[str, Iterable[Trait]] | None = None,
        remove: Iterable[str] = (),
        tags: Collection[str] = (),
    ) -> dict[str, float]:
        """Every stat as it would be with the sources in `remove` detached and those in `add` attached."""
        trial = self._calculator.copy()
        touched = [stat for source in remove for stat in trial.detach(source)]
        for source, traits in (add or {}).items():
            touched += trial.attach(source, trait_terms(traits, source, None))
        trial.settle(touched)
        trial = trial.for_tags(tags)
        return {stat: trial[stat] for stat in self.pack.stats}

    # Traits and bonuses

    def attach(
        self, source: str, traits: Iterable[Trait], *, name: str | None = None, seconds: float | None = None
    ) -> None:
        """Apply traits under a key such as `gear/sword`, for `seconds` or until detached.

        The same source again replaces its traits and its time. `name` is a translation key for `explain`.
        """
        if seconds is not None and not seconds >= 0:
            raise ValueError(f"an effect cannot last {seconds} seconds")
        # A snapshot keeps this order, in which the last override wins.
        self._attached.pop(source, None)
        self._attached[source] = _Attached(name, traits := tuple(traits))
        touched = self._calculator.attach(source, trait_terms(traits, source, name))
        if seconds is None:
            self._timed.pop(source, None)
        else:
            self._timed[source] = TimedEffect(source, name, seconds, seconds)
        self._propagator.commit(touched, source)

    def detach(self, source: str) -> None:
        """Take a source's traits away, if it is attached."""
        self._timed.pop(source, None)
        self._attached.pop(source, None)
        self._propagator.commit(self._calculator.detach(source), source)

    def has(self, source: str) -> bool:
        return source in self._calculator.sources

    def timed(self) -> list[TimedEffect]:
        """The sources that will run out, in the order first attached."""
        return list(self._timed.values())

    def advance(self, seconds: float) -> None:
        """Let the game's time pass, and detach the sources that run out."""
        if not self._timed:
            return
        if not seconds >= 0:
            raise ValueError(f"time cannot advance by {seconds} seconds")
        for source, name, seconds_left, duration in self.timed():
            self._timed[source] = TimedEffect(source, name, seconds_left - seconds, duration)
        for source in list(self._timed):
            # Looked up afresh, since a listener may have renewed or detached it by now.
            effect = self._timed.get(source)
            if effect and effect.seconds_left < _CLOCK_NOISE:
                self.detach(source)

    @property
    def bonuses(self) -> dict[str, float]:
        """The permanent bonuses so far, as a save needs them."""
        return dict(self._calculator.bonuses)

    def add_bonus(self, stat: str, amount: float) -> None:
        """Raise or lower a stat for good."""
        self._propagator.commit(self._calculator.add_bonus(stat, finite(amount)), "bonus")

    # Pools

    def current(self, pool: str) -> float:
        """What is left in a pool. It falls with the maximum, but does not rise with it."""
        try:
            return self._current[pool]
        except KeyError:
            raise KeyError(unknown("pool", pool, self._current)) from None

    def set_current(self, pool: str, amount: float, cause: str = "set_current") -> None:
        """Set what is left in a pool, held between 0 and its maximum. Listeners are told the `cause`."""
        self._fill(pool, self.current(pool), amount, cause)

    def adjust(self, pool: str, delta: float, cause: str = "adjust") -> float:
        """Fill or drain a pool, and return how much of `delta` it took."""
        before = self.current(pool)
        after = self._fill(pool, before, before + delta, cause)
        return float(delta) if after == before + delta else after - before

    def spend(self, pool: str, amount: float, cause: str = "spend") -> bool:
        """Take `amount` if the pool has that much, and tell whether it did."""
        if finite(amount) < 0:
            raise ValueError(f"cannot spend {amount}")
        before = self.current(pool)
        if before < amount:
            return False
        self._current[pool] = before - amount
        if self._pool_watchers and amount:
            self._propagator.commit_pools({pool: before}, cause)
        return True

    def restore(self, cause: str = "restore") -> None:
        """Fill every pool."""
        self._fill_all({}, cause)

    def _fill(self, pool: str, before: float, amount: float, cause: str) -> float:
        # Comparing is quicker than clamping, and nearly every amount fits.
        if not 0.0 < amount <= self._values[pool]:
            amount = max(0.0, min(self._values[pool], finite(amount)))
        held = self._current[pool] = float(amount)
        if self._pool_watchers and held != before:
            self._propagator.commit_pools({pool: before}, cause)
        return held

    def _fill_all(self, amounts: Mapping[str, float], cause: str) -> None:
        """Fill the pools not named. All move at once, as one's maximum may read what is left in another."""
        if not self._pool_watchers:
            for pool in self._current:
                self._current[pool] = max(0.0, min(self._values[pool], amounts.get(pool, math.inf)))
            return
        before = dict(self._current)
        self._current.update({pool: amounts.get(pool, math.inf) for pool in before})
        self._propagator.commit_pools(before, cause)

    # Archetype and levels

    @property
    def archetype(self) -> str | None:
        return self._calculator.archetype

    def set_archetype(self, archetype: str) -> None:
        blueprint = blueprint_for(self.pack, self.character, archetype)
        self._propagator.commit([*self._calculator.set_blueprint(blueprint), ARCHETYPE], "archetype")

    @property
    def level(self) -> int:
        return self._calculator.level

    @property
    def experience(self) -> int:
        """What has been gained toward the next level."""
        return self._experience

    @property
    def experience_needed(self) -> int | None:
        """What it takes to leave this level. None at `MaxLevel`, and for a character who does not level."""
        return experience_to_leave(self.level, self._calculator.blueprint, self.pack.leveling)

    def gain_experience(self, amount: int) -> int:
        """Add experience, and return the number of levels gained. With no level to reach, it is lost."""
        if finite(amount) < 0:
            raise ValueError(f"cannot gain {amount} experience")
        level, experience, needed = self.level, self._experience + amount, self.experience_needed
        while needed is not None and experience >= needed:
            level, experience = level + 1, experience - needed
            needed = experience_to_leave(level, self._calculator.blueprint, self.pack.leveling)
        self._experience = 0 if needed is None else experience
        gained = level - self.level
        if gained:
            self._propagator.commit(self._calculator.set_level(level), "level")
        return gained

    @property
    def learned(self) -> tuple[str, ...]:
        """The actions in `Learnings` that this level has reached, earliest first."""
        return actions_learned(self.level, self._calculator.blueprint)

    # Saving

    def snapshot(self) -> Snapshot:
        """All that `Sheet.from_snapshot` needs to make this character again, but for its links."""
        return Snapshot(
            character=self.character,
            archetype=self.archetype,
            level=self.level,
            experience=self._experience,
            seed=self._calculator.seed,
            bonuses=self.bonuses,
            pools=dict(self._current),
            sources=[self._source_data(source) for source in self._attached],
        )

    def _source_data(self, source: str) -> SourceData:
        name, traits, known = self._attached[source]
        origins = list(known) or origins_of(self.pack, traits, name)
        return source_data(source, name, traits, origins, self._timed.get(source))

    @classmethod
    def from_snapshot(cls, pack: Pack, saved: Snapshot, links: Mapping[str, "Sheet"] | None = None) -> Self:
        """Its values, and the traits that came from entities, follow any change to the pack since."""
        rng = Replayed(saved["seed"])
        sheet = cls(
            pack, saved["character"], archetype=saved["archetype"], level=saved["level"], links=links, rng=rng
        )
        sheet._experience = saved["experience"]
        for stat, amount in saved["bonuses"].items():
            sheet.add_bonus(stat, amount)
        for each in saved["sources"]:
            stored = [Trait(**trait) for trait in each["traits"]]
            traits, origins = renewed(pack, stored, each.get("origins", ()))
            sheet.attach(each["source"], traits, name=each["name"], seconds=each["seconds"])
            sheet._attached[each["source"]] = _Attached(each["name"], tuple(traits), origins)
            if (left := each["seconds_left"]) is not None:
                sheet._timed[each["source"]] = sheet._timed[each["source"]]._replace(seconds_left=left)
        sheet._fill_all({pool: finite(left) for pool, left in saved["pools"].items()}, "restore")
        return sheet

    # Listeners and links

    def listen(self, callback: Callable[[Change], object]) -> Callable[[], None]:
        """Hear of each stat that a change moves, once all has settled. Call the result to unsubscribe."""
        return self._propagator.listeners.add(Change, callback)

    def listen_to_pools(self, callback: Callable[[PoolChange], object]) -> Callable[[], None]:
        """Hear of each change to what is left in a pool. Call the result to unsubscribe."""
        return self._propagator.listen_to_pools(callback)

    def close(self) -> None:
        """Drop the listeners and stop following the linked sheets, whose present values stay in force."""
        self._propagator.close()

    def _stat(self, stat: str) -> Stat:
        if stat not in self.pack.stats:
            raise KeyError(unknown("stat", stat, self.pack.stats))
        return self.pack.stats[stat]

    def _uses_stats(self) -> bool:
        calculator = self._calculator
        inborn = any(owner.stats or owner.traits for owner in calculator.blueprint.owners)
        return bool(self.archetype or inborn or calculator.sources or calculator.bonuses)
