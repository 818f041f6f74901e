"""Cues say how long each event is shown, and what it sounds like."""

from collections.abc import Mapping

from doppleganger.client.audio.mixer import has_effect
from doppleganger.client.maze.tableau import Figure
from doppleganger.content.maze_rules import MazeRules
from doppleganger.core.elements import Affinity
from doppleganger.core.events import Event
from doppleganger.maze.events import (
    Acted,
    AttackRolled,
    Damaged,
    FleeRolled,
    Found,
    Healed,
    InitiativeRolled,
    News,
    Opened,
    Outcome,
    Tidings,
    Walked,
)
from doppleganger.saves.settings import AnimationSpeed

SPEEDS = {
    AnimationSpeed.SLOW: 0.6,
    AnimationSpeed.NORMAL: 1.0,
    AnimationSpeed.FAST: 1.8,
    AnimationSpeed.FASTEST: 3.5,
}
STEP = 0.22
_SECONDS: dict[type[Event], float] = {
    Walked: STEP,
    Opened: 0.4,
    InitiativeRolled: 0.02,
    FleeRolled: 0.4,
    Damaged: 0.06,
    Healed: 0.06,
}
_SWING, _WIND_UP, _MISS = 0.08, 0.22, 0.06
"""A hero's weapon is not seen until it lands. A spell or a monster's attack is."""
_BETWEEN_TURNS = 0.25
_PAUSE_BEFORE = {
    **dict.fromkeys((Tidings.STUNNED, Tidings.EATS, Tidings.LOADS), _BETWEEN_TURNS),
    Tidings.WON: 0.5,
    Tidings.WIPED_OUT: 0.5,
}
_MOURNING = 0.6
_NEWS = {
    Tidings.HIRED: (0, "coin"),
    Tidings.DISMISSED: (0, "coin"),
    Tidings.TRADED: (0, "coin"),
    Tidings.TRAINED: (0, "unlock"),
    Tidings.EQUIPPED: (0, "equip"),
    Tidings.ENTERED: (0.3, "maze_stairs"),
    Tidings.GOLD: (0, "coin"),
    Tidings.RANSOM: (0, "coin"),
    Tidings.FOUNTAIN: (0.2, "maze_water"),
    Tidings.FREED: (0, "quest"),
    Tidings.AMBUSH: (0.2, "maze_dice"),
    Tidings.STUNNED: (0.1, ""),
    Tidings.LOADS: (0.1, "charge"),
    Tidings.DEFENDS: (0.1, "blocked"),
    Tidings.DRINKS: (0.1, "drink"),
    Tidings.EATS: (0.4, "ghoul_attack"),
    Tidings.SUMMONED: (0.2, "bones"),
    Tidings.GAINS: (0.03, ""),
    Tidings.IMMUNE: (0.06, "blocked"),
    Tidings.FELL: (0.1, "death"),
    Tidings.WON: (0.1, "cleared"),
    Tidings.LEVEL: (0, "level_up"),
    Tidings.RETURNED: (0.2, "maze_stairs"),
    Tidings.WIPED_OUT: (1.6, "curse"),
    Tidings.LICH_SLAIN: (2.5, "map_piece"),
    Tidings.ACHIEVED: (0, "quest"),
    Tidings.RELIC: (0, "unique"),
}
_BORROWED = {"fireball": "maze_fire", "poison": "maze_hex", "smoke": "maze_air"}


def seconds_between(event: Event, following: Event | None, cast: Mapping[int, Figure]) -> float:
    """Return the wait at the usual speed.

    The results of an action overlap, and play on during the next order.
    """
    return _seconds_of(event, cast) + _pause_before(following)


def _seconds_of(event: Event, cast: Mapping[int, Figure]) -> float:
    match event:
        case Acted(who, skill=skill):
            return _SWING if cast[who].is_hero and not skill else _WIND_UP
        case AttackRolled(outcome=outcome):
            return 0 if outcome is Outcome.HIT else _MISS
        case News(Tidings.FELL, who) if cast[who].is_hero:
            return _MOURNING
        case News(what):
            return _NEWS.get(what, (0, ""))[0]
    return _SECONDS.get(type(event), 0)


def _pause_before(event: Event | None) -> float:
    """A pause keeps one fighter's turn apart from the last, so that each blow can be read."""
    if isinstance(event, Acted) or (isinstance(event, Damaged) and event.state):
        return _BETWEEN_TURNS
    return _PAUSE_BEFORE.get(event.what, 0) if isinstance(event, News) else 0


def sound_of(event: Event, rules: MazeRules, cast: Mapping[int, Figure]) -> str:
    def voice(who: int, cry: str, otherwise: str) -> str:
        kind = rules.monsters.get(cast[who].kind)
        return name if kind and has_effect(name := f"{kind.voice}_{cry}") else otherwise

    match event:
        case News(Tidings.FELL, who):
            return voice(who, "death", "death")
        case InitiativeRolled(who):
            return voice(who, "roar", "")
        case News(what):
            return _NEWS.get(what, (0, ""))[1]
        case Acted(who, _, effect, skill):
            sound = _BORROWED.get(effect) or (f"maze_{effect}" if has_effect(f"maze_{effect}") else "swing")
            return sound if skill else voice(who, "attack", sound)
        case AttackRolled(outcome=outcome):
            return {Outcome.HIT: "", Outcome.CRITICAL: "critical", Outcome.BLOCKED: "blocked"}.get(
                outcome, "maze_miss"
            )
        case Damaged(who, parts=parts):
            return (
                "weakness"
                if any(part.affinity is Affinity.WEAK for part in parts)
                else "hurt"
                if cast[who].is_hero
                else "hit"
            )
    plain: dict[type[Event], str] = {Opened: "chest", Found: "pickup", FleeRolled: "maze_dice"}
    return plain.get(type(event), "")
