"""When the bot casts each kind of skill, and where it raises the ghost."""

from pymunk import Vec2d

from doppleganger.content.binds import Bind
from doppleganger.core.commands import Cast, Command
from doppleganger.core.words import AttackKind
from doppleganger.playtest.builds import Build
from doppleganger.playtest.dodging import Dangers
from doppleganger.playtest.eyes import Eyes
from doppleganger.world.actors import Actor, Boss, Enemy
from doppleganger.world.skills import obstacle_to_casting, would_swap
from doppleganger.world.state import World

_CROWD = 2
_BAIT_DISTANCE, _FIGHTING_DISTANCE = 2.9, 0.7
_ABOUT_TO_STRIKE = 1.5
_GHOST_SPENT = 0.35


def swap_out(world: World, dangers: Dangers) -> list[Command]:
    """If the ghost stands on safe ground."""
    if world.ghost is None or dangers.at(world.ghost.at):
        return []
    return [Cast(key, world.captain.at) for key, skill in _castable(world) if would_swap(world, skill)]


def cast_a_skill(world: World, eyes: Eyes, build: Build, target: Enemy) -> list[Command]:
    """She keeps back the mana to raise the ghost."""
    awake = [enemy for enemy in eyes.enemies if enemy.awake and world.tick >= enemy.untouchable_until]
    skills = world.rules.skills
    kept = skills[world.rules.tuning.start_skill].mana if build.careful else 0
    for key, skill in reversed(_castable(world)) if awake else ():
        if skills[skill].behaviour == "clone":
            if build.careful and world.ghost is None and (build.ghost_fights or _worth_a_skill(awake)):
                spot = _ghost_spot(world, build, awake)
                return [Cast(key, spot if eyes.on_screen(spot) else awake[0].at)]
        elif world.captain.mana.current >= skills[skill].mana + kept and _is_due(
            world, skill, build, awake, target
        ):
            return [Cast(key, target.at)]
    return []


def _castable(world: World) -> list[tuple[int, str]]:
    keys = enumerate(world.campaign.progress.skill_keys)
    return [(key, skill) for key, skill in keys if skill and obstacle_to_casting(world, skill) is None]


def _worth_a_skill(enemies: list[Enemy]) -> bool:
    return len(enemies) >= _CROWD or any(enemy.formidable for enemy in enemies)


def _is_due(world: World, skill: str, build: Build, awake: list[Enemy], target: Enemy) -> bool:
    captain, ghost, kind = world.captain, world.ghost, world.rules.skills[skill]

    def catches(centre: Actor | None, radius: Bind) -> bool:
        return centre is not None and _worth_a_skill(
            [e for e in awake if centre.gap_to(e) < captain.stat(radius) - centre.radius]
        )

    match kind.behaviour:
        case "whirlwind":
            return catches(captain, Bind.WHIRL_RADIUS)
        case "paralysis":
            return catches(ghost, Bind.STUN_RADIUS)
        case "self_destruct" if ghost:
            life_left = (ghost.fades_at - world.tick) / (ghost.fades_at - ghost.raised_at)
            spent = min(ghost.health.share, life_left) < _GHOST_SPENT or not any(e.formidable for e in awake)
            return spent and catches(ghost, Bind.BLAST_RADIUS)
        case "boost":
            return len(awake) >= _CROWD
    shooting = build.keeps_distance or AttackKind.MELEE not in kind.spent_by
    return captain.gap_to(target) < (captain.stat(Bind.SHOT_RANGE) if shooting else _ABOUT_TO_STRIKE)


def _ghost_spot(world: World, build: Build, awake: list[Enemy]) -> Vec2d:
    """Among a pack, or on the far side of a boss so that it turns its back on her."""
    if boss := next((enemy for enemy in awake if isinstance(enemy, Boss)), None):
        beyond = boss.radius + _FIGHTING_DISTANCE if build.ghost_fights else _BAIT_DISTANCE
        return boss.at + (boss.at - world.captain.at).normalized() * beyond
    return sum((enemy.at for enemy in awake), Vec2d.zero()) / len(awake)
