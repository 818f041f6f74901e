"""The result of a bout."""

from collections import Counter
from dataclasses import dataclass
from typing import Self

from doppleganger.content.rules import Rules
from doppleganger.core.clock import TICK
from doppleganger.playtest.sparring.bout import Bout


@dataclass(frozen=True)
class Result:
    """The fields are the keys of `spar --json`. Each table runs from the largest number down."""

    dealt: int
    taken: int
    kills: int
    by_source: dict[str, int]
    taken_by_source: dict[str, int]
    fired: dict[str, int]
    unused: list[str]
    unused_by_enemies: list[str]
    dealt_per_second: float
    taken_per_second: float
    by_dealer: dict[str, int]
    taken_by_enemy: dict[str, int]
    kills_by_enemy: dict[str, int]
    healed_by_source: dict[str, int]
    enemies_fired: dict[str, int]
    ghost_taken: int
    falls: int
    build: str
    archetype: str
    level: int
    skills: dict[str, str | None]
    keystone: str | None
    gear: list[str]
    given: list[str]
    against: dict[str, int]
    enemy_level: int
    seconds: float
    seed: int

    @classmethod
    def of(cls, bout: Bout) -> Self:
        score, entrant, progress, seconds = bout.score, bout.entrant, bout.game.progress, bout.tick * TICK
        dealt, taken = score.by_source.total(), score.taken_by_source.total()
        return cls(
            dealt=dealt,
            taken=taken,
            kills=score.kills_by_enemy.total(),
            by_source=_ranked(_under_whispers(bout.game.content.rules, score.by_source)),
            taken_by_source=_ranked(score.taken_by_source),
            fired=_ranked(score.ours.total),
            unused=[name for name in entrant.given if _can_fire(bout, name) and not score.ours.total[name]],
            unused_by_enemies=[name for name in _common_abilities(bout) if not score.theirs.total[name]],
            dealt_per_second=round(dealt / seconds, 1),
            taken_per_second=round(taken / seconds, 1),
            by_dealer=_ranked(score.by_dealer),
            taken_by_enemy=_ranked(score.taken_by_enemy),
            kills_by_enemy=_ranked(score.kills_by_enemy),
            healed_by_source=_ranked(score.healed_by_source),
            enemies_fired=_ranked(score.theirs.total),
            ghost_taken=score.ghost_taken,
            falls=score.falls,
            build=entrant.build_name,
            archetype=progress.archetype,
            level=bout.game.campaign.sheet.level,
            skills=dict(progress.skills),
            keystone=progress.keystone,
            gear=[item.id for item in progress.gear.values()],
            given=list(entrant.given),
            against=dict(Counter(map(str, bout.opponents))),
            enemy_level=bout.game.world.level,
            seconds=round(seconds, 2),
            seed=progress.seed,
        )


def _ranked(counts: Counter[str]) -> dict[str, int]:
    return dict(counts.most_common())


def _under_whispers(rules: Rules, by_source: Counter[str]) -> Counter[str]:
    """A status or an ability that goes by a whisper's name is a part of that whisper."""
    named, credited = {rules.name(whisper): whisper for whisper in rules.whispers}, Counter[str]()
    for source, damage in by_source.items():
        credited[named.get(rules.name(source), source)] += damage
    return credited


def _common_abilities(bout: Bout) -> list[str]:
    """A boss is left out, since it keeps some of its abilities for a phase that the bout may not reach."""
    world = bout.game.world
    kinds = {each.kind for each in bout.opponents if not world.rules.enemies[each.kind].boss}
    return sorted({granted.id for kind in kinds for granted in world.loadout_of(kind).abilities})


def _can_fire(bout: Bout, name: str) -> bool:
    """Whatever has only traits never fires."""
    grants = bout.game.content.rules.grants.get(name)
    return grants is None or bool(grants.abilities or grants.triggers)
