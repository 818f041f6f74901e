"""The overlay of the last hits, each with its arithmetic, and of damage per second."""

from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from doppleganger.campaign.campaign import CONSOLE_SOURCE
from doppleganger.campaign.story import CAPTAIN
from doppleganger.client.devtools.overlays.widgets import Row, below
from doppleganger.client.devtools.overlays.zone_widgets import ZoneOverlayGui
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import BETTER, CREAM, FAINT, GOLD, MANA, WORSE
from doppleganger.client.input.actions import FixedAction
from doppleganger.client.ui.wording import Wording
from doppleganger.content.binds import Bind
from doppleganger.content.rules import Rules
from doppleganger.core.clock import TICK, ticks
from doppleganger.core.events import Dodged, Event, Hit, Reckoning, StatChanged
from doppleganger.game.game import Game
from doppleganger.world.abilities.targeting import is_on_captains_side
from doppleganger.world.actors import Enemy
from doppleganger.world.ghost import GHOST
from doppleganger.world.state import World

_KEPT = 300
_MOST_SOURCES = 6
_LATELY = ticks(5)
_IN_THE_ARITHMETIC = (
    Bind.MELEE_DAMAGE,
    Bind.RANGED_DAMAGE,
    Bind.CRITICAL_DAMAGE,
    Bind.DEFENCE,
    Bind.MAGIC_RESISTANCE,
)
_Who = tuple[str, int | None]


@dataclass(frozen=True, slots=True)
class _Entry:
    tick: int
    event: Hit | Dodged | StatChanged
    by: _Who = ("", None)
    on: _Who = ("", None)
    spared: bool = False


@dataclass
class _Fight:
    """A fight is a run of hits with no long pause in it."""

    first: int
    last: int
    dealt: int = 0
    taken: int = 0
    dealt_by_source: Counter[str] = field(default_factory=Counter)
    taken_by_source: Counter[str] = field(default_factory=Counter)


class CombatLog:
    """The log notes hits while it is off too, so that it can be opened after the one in question."""

    def __init__(self) -> None:
        self._entries: deque[_Entry] = deque(maxlen=_KEPT)
        self._lately: deque[tuple[int, int, int]] = deque()
        """These are the tick of each recent hit, and what it counts as dealt and as taken."""
        self._fight: _Fight | None = None
        self._scrolled = 0
        self.rows: list[Row] = []

    def notice(self, event: Event, game: Game, world: World) -> None:
        """The event happened in `world`, which the captain may have left in the same tick."""
        now = game.progress.ticks

        def who(actor: int) -> _Who:
            return world.character_of(actor), actor if isinstance(world.actors.get(actor), Enemy) else None

        match event:
            case Hit(attacker, target, damage):
                self._entries.append(
                    entry := _Entry(now, event, who(attacker), who(target), game.campaign.invulnerable)
                )
                is_ours = is_on_captains_side(world.actor(attacker)) and entry.on[0] not in {CAPTAIN, GHOST}
                self._count(now, event.source, damage * is_ours, damage * (entry.on[0] == CAPTAIN))
            case Dodged(actor):
                self._entries.append(_Entry(now, event, on=who(actor)))
            case StatChanged(stat) if world.rules.pack.stats[stat].binds in _IN_THE_ARITHMETIC:
                self._entries.append(_Entry(now, event))

    def per_second(self, now: int) -> tuple[float, float]:
        """Return the damage dealt and taken a second, of late."""
        recent = [hit for hit in self._lately if hit[0] > now - _LATELY]
        seconds = _LATELY * TICK
        return sum(hit[1] for hit in recent) / seconds, sum(hit[2] for hit in recent) / seconds

    def draw(self, gui: ZoneOverlayGui, room: Box, now: int) -> None:
        rates = list(self._rates(gui.say, now))
        head = max(len(rates), 3) + 0.4
        say, fitting = gui.say, max((room.height - gui.height_for(head)) // gui.line, 1)
        self._scrolled = max(0, min(self._scrolled, len(self._entries) - 1))
        entries = islice(reversed(self._entries), self._scrolled, None)
        rows = (row for entry in entries for row in _told(gui, entry, room.width - 2 * gui.padding))
        self.rows = list(islice(rows, fitting)) or [Row(say("kit/no_hits"), FAINT)]
        box = room._replace(height=gui.height_for(len(self.rows) + head))
        title = say("kit/log") + f" · {say('kit/newer', count=self._scrolled)}" * bool(self._scrolled)
        inside = gui.panel(box, title, gui.ui.key_label(FixedAction.SHOW_LOG))
        gui.rows(rates, inside, 4.4)
        gui.rows(self.rows, below(inside, round(gui.line * head)))
        gui.wheels.append((box, self._scroll))

    def _scroll(self, lines: int) -> None:
        self._scrolled += 1 if lines > 0 else -1

    def _count(self, now: int, source: str, dealt: int, taken: int) -> None:
        self._lately.append((now, dealt, taken))
        while self._lately[0][0] <= now - _LATELY:
            self._lately.popleft()
        if self._fight is None or now - self._fight.last > _LATELY:
            self._fight = _Fight(now, now)
        self._fight.last = now
        self._fight.dealt += dealt
        self._fight.taken += taken
        self._fight.dealt_by_source[source] += dealt
        self._fight.taken_by_source[source] += taken

    def _rates(self, say: Wording, now: int) -> Iterator[Row]:
        def figures(*rates: float) -> list[str]:
            return [say.translator.number(rate, 1) for rate in rates]

        yield Row(say("kit/per_second"), FAINT, (say("kit/dealt"), say("kit/taken")))
        yield Row(say("kit/lately", seconds=round(_LATELY * TICK)), CREAM, figures(*self.per_second(now)))
        if fight := self._fight:
            seconds = max((fight.last - fight.first) * TICK, 1)
            label = say("kit/fight", seconds=round(seconds))
            yield Row(label, CREAM, figures(fight.dealt / seconds, fight.taken / seconds))
            dealt, taken = fight.dealt_by_source, fight.taken_by_source
            for source, _ in (dealt + taken).most_common(_MOST_SOURCES):
                yield Row(
                    f"    {say.name(source)}", MANA, figures(dealt[source] / seconds, taken[source] / seconds)
                )


def _told(gui: ZoneOverlayGui, entry: _Entry, width: int) -> Iterator[Row]:
    say, event = gui.say, entry.event
    minutes, seconds = divmod(entry.tick * TICK, 60)
    time = f"{minutes:.0f}:{say.translator.number(seconds, 1):0>4}"
    if isinstance(event, StatChanged):
        family, _, source = event.cause.partition("/")
        cause = say(
            {"gear": f"slot/{source}", CONSOLE_SOURCE.rstrip("/"): "console/title"}.get(family, "")
        ) or say.name(source or family)
        change = f"{say.figure(event.old)} → {say.figure(event.new)}"
        yield Row(f"{time}  {say.stat_name(event.stat)} {change} ({cause})", FAINT)
    elif isinstance(event, Dodged):
        yield Row(f"{time}  {say('kit/untouchable', name=gui.name_of(*entry.on))}", FAINT)
    else:
        spared = f" ({say('kit/god')})" * (entry.on[0] == CAPTAIN and entry.spared)
        colour = WORSE if entry.on[0] in {CAPTAIN, GHOST} else GOLD if event.critical else BETTER
        parties = f"{gui.name_of(*entry.by)} → {gui.name_of(*entry.on)}{spared}"
        yield Row(
            f"{time}  {parties}",
            colour,
            [str(event.damage)],
        )
        for line in gui.glass.wrapped(
            arithmetic(say, gui.scene.world.rules, event), width - gui.glass.width("    "), "  "
        ):
            yield Row(f"    {line}", MANA)


def arithmetic(say: Wording, rules: Rules, hit: Hit) -> Iterator[str]:
    """Yield the steps from the ability's amount to the damage, a formula at a time."""
    yield f"{say.name(hit.source)}:"
    start, pack = hit.working[0].inputs["damage"], rules.pack
    amount = say.stat_name(hit.formula) if hit.formula in pack.stats else f"{hit.formula} ="
    yield f"{amount} {say.figure(hit.base)}" if hit.formula != f"{hit.base:g}" else say.figure(hit.base)
    if start != hit.base:
        yield f"→ {say('kit/step/modifiers')} = {say.figure(start)}"
    for step in hit.working:
        before = step.inputs["damage"]
        # The last step rounds, which would make its factor seem to vary.
        times = (
            f" ×{say.translator.number(step.result / before, 2)}"
            if before and "protection" not in step.inputs
            else ""
        )
        yield f"→ {_cause(say, hit, step)}{times} = {say.figure(round(step.result, 1))}"


def _cause(say: Wording, hit: Hit, step: Reckoning) -> str:
    if step.formula == "elemental_hit":
        return say(f"kit/step/{hit.affinity.name.lower()}", element=say(f"element/{hit.element}"))
    if step.formula == "damage_taken":
        return say(
            "kit/step/magic" if hit.magic else "kit/step/defence", value=say.figure(step.inputs["protection"])
        )
    return say(f"kit/step/{step.formula}")
