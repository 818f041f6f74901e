"""How long each event holds the stage, and what it sounds like."""

from collections.abc import Mapping

from doppleganger.client.audio import has_effect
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
    SaveRolled,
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
    InitiativeRolled: 0.06,
    Acted: 0.4,
    SaveRolled: 0.12,
    FleeRolled: 0.7,
    Damaged: 0.35,
    Healed: 0.2,
}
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
    Tidings.AMBUSH: (0.3, "maze_dice"),
    Tidings.STUNNED: (0.5, ""),
    Tidings.LOADS: (0.45, "charge"),
    Tidings.DEFENDS: (0.4, "blocked"),
    Tidings.DRINKS: (0.25, "drink"),
    Tidings.EATS: (0.7, "ghoul_attack"),
    Tidings.SUMMONED: (0.5, "bones"),
    Tidings.GAINS: (0.15, ""),
    Tidings.IMMUNE: (0.3, "blocked"),
    Tidings.FELL: (0.65, "death"),
    Tidings.WON: (0.2, "cleared"),
    Tidings.LEVEL: (0, "level_up"),
    Tidings.RETURNED: (0.2, "maze_stairs"),
    Tidings.WIPED_OUT: (1.6, "curse"),
    Tidings.LICH_SLAIN: (2.5, "map_piece"),
    Tidings.ACHIEVED: (0, "quest"),
    Tidings.RELIC: (0, "unique"),
}
_BORROWED = {"fireball": "maze_fire", "poison": "maze_hex", "smoke": "maze_air"}


def seconds_of(event: Event) -> float:
    """At the usual speed."""
    if isinstance(event, AttackRolled):
        return 0.4 if not event.outcome.lands else 0.3 if event.outcome is Outcome.CRITICAL else 0.05
    return _NEWS.get(event.what, (0, ""))[0] if isinstance(event, News) else _SECONDS.get(type(event), 0)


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
