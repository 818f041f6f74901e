"""The numbers that a description quotes, worked out from the data so that the two cannot drift apart."""

from collections import Counter
from collections.abc import Iterable, Iterator

from pydantic import BaseModel

from doppleganger.content.abilities.ability import SKILL, TRIGGER, Ability
from doppleganger.content.abilities.effect import EffectKeys
from doppleganger.content.abilities.facts import ActorFact, MomentFact, Who
from doppleganger.content.abilities.numbers import Number
from doppleganger.content.abilities.trigger import Trigger
from doppleganger.content.rules import Rules
from doppleganger.core.elements import Element
from doppleganger.maps.zone_map import CAPTAIN_RADIUS
from doppleganger.world.abilities.effects.area import Area
from doppleganger.world.abilities.effects.damage import Damage
from doppleganger.world.abilities.effects.dash import USUAL_TILES, Dash
from doppleganger.world.abilities.effects.projectile import Projectile
from doppleganger.world.abilities.effects.status import GiveStatus
from doppleganger.world.abilities.effects.summon import Summon
from doppleganger.world.abilities.effects.use import UseAbility
from doppleganger.world.abilities.formulas import MIDDLING_DICE, modified
from doppleganger.world.abilities.kinds import library_of
from doppleganger.world.limits import DEEPEST_CHAIN
from doppleganger.world.loadout import grant, loadout_from
from stats import FrozenSheet, Sheet

_AT_REST: dict[str, float] = {
    MomentFact.STACKS: 1.0,
    MomentFact.DISTANCE: 3.0,
    ActorFact.PHASE: 1.0,
    ActorFact.BODY_RADIUS: CAPTAIN_RADIUS,
}
_IDLE_KEYS = {"circle": {"length"}, "slice": {"length"}, "lane": {"radius"}}


class Figures:
    """These are the figures of one piece of content, for the owner of a sheet who is in no fight."""

    def __init__(self, rules: Rules, sheet: Sheet) -> None:
        self._rules, self._library, self._sheet = rules, library_of(rules), sheet.frozen()
        self._owner = sheet

    def of_ability(self, ability: str, granter: str) -> dict[str, float]:
        """Return the mana, the cooldown and the figures of its effects."""
        return numbered(self._of_ability(ability, granter))

    def of_status(self, status: str) -> dict[str, float]:
        return numbered(self._in_status(status, frozenset({status.casefold()}), {status}))

    def of_grants(self, owner: str) -> dict[str, float]:
        return numbered(self.in_grants(owner))

    def in_grants(self, owner: str) -> list[tuple[str, float]]:
        """Return those of an entity's abilities and triggers. A fork's abilities are its skill's."""
        rules, grants = self._rules, self._rules.grants.get(owner)
        granter = rules.skill_of(owner)
        found = [
            pair for name in (grants.abilities if grants else ()) for pair in self._of_ability(name, granter)
        ]
        tags = frozenset({TRIGGER, owner.casefold()})
        for trigger in self._library.triggers.get(owner, ()):
            found += self._in_trigger(trigger, tags, set())
        return found

    def statuses_given(self, abilities: Iterable[str], owner: str) -> list[str]:
        """Return the statuses that these abilities give, and the triggers of an entity."""
        effects = self.effects_of(abilities, owner)
        return list(dict.fromkeys(effect.status for effect in effects if isinstance(effect, GiveStatus)))

    def elements_of(self, abilities: Iterable[str], owner: str) -> list[Element]:
        """Return the elements that the damage of these abilities names, and that of an entity's triggers."""
        hits = (effect for effect in self.effects_of(abilities, owner) if isinstance(effect, Damage))
        return list(dict.fromkeys(hit.element for hit in hits if hit.element))

    def effects_of(self, abilities: Iterable[str], owner: str) -> Iterator[EffectKeys]:
        for holder in self._holders(abilities, owner):
            yield from (each for effect in holder.effects for each in effect.walk())

    def _holders(self, abilities: Iterable[str], owner: str) -> list[Ability | Trigger]:
        return [*map(self._library.abilities.__getitem__, abilities), *self._library.triggers.get(owner, ())]

    def _of_ability(self, ability: str, granter: str) -> Iterator[tuple[str, float]]:
        is_skill = granter in self._rules.skills
        _, kind, _, tags = grant(self._library, ability, granter, *[SKILL] * is_skill)
        yield from (("mana", self._value(kind.mana, tags)), ("cooldown", self._value(kind.cooldown, tags)))
        if any(isinstance(effect, Dash) and not effect.tiles for effect in kind.effects):
            yield "tiles", self._value(kind.range, tags) if kind.range else USUAL_TILES
        yield from self._in_effects(kind.effects, tags, {ability})

    def _in_trigger(
        self, trigger: Trigger, tags: frozenset[str], seen: set[str]
    ) -> Iterator[tuple[str, float]]:
        yield from self._in_keys(trigger, tags)
        yield from self._in_effects(trigger.effects, tags, seen)

    def _of_summon(self, enemy: str, seen: set[str]) -> Iterator[tuple[str, float]]:
        """A summon that follows its owner's numbers has figures that can be told outside a zone."""
        rules = self._rules
        sheet = Sheet(rules.pack, enemy, links={"owner": self._owner}, rng=MIDDLING_DICE)
        figures = Figures(rules, sheet)
        sheet.close()
        for each in loadout_from(rules, self._library, [enemy]).abilities[:1]:
            yield from figures._in_effects(each.ability.effects, each.tags, seen)

    def _in_effects(
        self, effects: Iterable[EffectKeys], tags: frozenset[str], seen: set[str]
    ) -> Iterator[tuple[str, float]]:
        for effect in (each for outer in effects for each in outer.walk()):
            yield from self._in_keys(effect, tags)
            if isinstance(effect, GiveStatus):
                # An element's status has a description of its own.
                if not self._library.statuses[effect.status].element and _is_new(effect.status, seen):
                    yield from self._in_status(effect.status, tags, seen)
            elif isinstance(effect, UseAbility) and effect.ability and _is_new(effect.ability, seen):
                used = self._library.abilities[effect.ability]
                yield from self._in_effects(used.effects, tags | used.tags, seen)
            elif isinstance(effect, Summon) and self._rules.enemies[effect.enemy].ghostly:
                yield from self._of_summon(effect.enemy, seen) if _is_new(effect.enemy, seen) else ()

    def _in_status(self, status: str, tags: frozenset[str], seen: set[str]) -> Iterator[tuple[str, float]]:
        kind = self._library.statuses[status]
        yield from self._in_keys(kind, tags)
        yield from self._in_effects(kind.effects, tags, seen)
        for trigger in () if kind.element else kind.triggers:
            yield from self._in_trigger(trigger, frozenset({TRIGGER, status.casefold()}), seen)

    def _in_keys(self, record: BaseModel, tags: frozenset[str]) -> Iterator[tuple[str, float]]:
        idle = _IDLE_KEYS[record.shape] if isinstance(record, Area) else set()
        if isinstance(record, Area) and record.to:
            idle = {"radius", "length"}
        if isinstance(record, Projectile) and not record.lobbed:
            idle = {"radius"}
        for key, number in record:
            if isinstance(number, Number) and number.measure.figure and key not in idle:
                yield number.measure.figure, self._value(number, tags)

    def _value(self, number: Number, tags: frozenset[str]) -> float:
        value, sheet, pack = number.constant, self._sheet, self._rules.pack
        if formula := number.formula:
            names = {
                name: sheet.value(name, tags)
                if name in pack.stats
                else sheet.values.get(name, _AT_REST.get(name, 0.0))
                for name in formula.names
            }
            names |= {f"left({pool})": sheet[pool] for pool in formula.pools}
            value = formula.evaluate(names, MIDDLING_DICE, dict.fromkeys(Who, _AnyStat(sheet)))
        return modified(pack, sheet, tags, number, value)


class _AnyStat:
    """Outside a fight, the sheet's owner stands in for the target, with full pools."""

    def __init__(self, sheet: FrozenSheet) -> None:
        self._values, self.level, self.archetype = sheet.values, sheet.level, sheet.archetype

    def __getitem__(self, name: str) -> float:
        return self._values.get(name, 0.0)

    def current(self, pool: str) -> float:
        return self[pool]


def _is_new(name: str, seen: set[str]) -> bool:
    """Only so many links are followed, so that a long chain in a mod costs a tooltip little."""
    is_new = name not in seen and len(seen) < DEEPEST_CHAIN
    seen.add(name)
    return is_new


def numbered(figures: Iterable[tuple[str, float]]) -> dict[str, float]:
    """The first figure of each name keeps it, and the others are `damage2`, `damage3` and so on."""
    found: dict[str, float] = {}
    times: Counter[str] = Counter()
    for name, value in figures:
        times[name] += 1
        found[name if times[name] == 1 else f"{name}{times[name]}"] = value
    return found
