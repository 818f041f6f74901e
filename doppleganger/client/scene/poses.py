"""Which frame of which animation an actor shows. Attacks are stretched over the time that its stats give."""

import math
from dataclasses import dataclass
from functools import cache, lru_cache

from pymunk import Vec2d

from doppleganger.client.drawing.sprites import Sprite, frame_at, frames, has_sprite, sprite
from doppleganger.content.abilities.ability import Ability
from doppleganger.content.binds import Bind
from doppleganger.core.clock import ticks
from doppleganger.core.words import AttackKind
from doppleganger.world.actors import Actor, Boss, Casting, Ghost, Keg, Monster

DYING = ticks(0.7)
_FLINCH = ticks(0.2)
_CASTING = ticks(0.3)
_SPIN = ticks(0.35)
_GALLOP = ticks(0.25)
_QUICKEST_WALK = ticks(0.4)
_BREATH = ticks(1.1)
_TILES_PER_WALK_CYCLE = 2.2
_ENEMY_TILES_PER_WALK_CYCLE = 1.1
_FACINGS = ("se", "s", "sw", "w", "nw", "n", "ne", "e")
_BETWEEN_FACINGS = math.tau / len(_FACINGS)
_STILL = Vec2d.zero()
_LONG_AGO = -(10**6)


@lru_cache(maxsize=2048)
def facing_name(direction: Vec2d) -> str:
    """Name a direction as it looks on the screen."""
    return _FACINGS[round(math.atan2(direction.y, direction.x) / _BETWEEN_FACINGS) % len(_FACINGS)]


def dying_time(actor: Actor) -> int:
    return DYING * 2 if isinstance(actor, Boss) else DYING


def height_of(actor: Actor) -> int:
    """Return an actor's height in pixels when it stands still, so that what is pinned above does not bob."""
    return _standing_height(actor.look)


@cache
def _standing_height(look: str) -> int:
    return sprite(f"{look}/idle/s").anchor_y


@lru_cache(maxsize=256)
def _walk_period(look: str, speed: float, cycle: float) -> int | None:
    """Return None for a rooted figure that a mod has set walking."""
    return max(ticks(cycle / max(speed, 0.1)), _QUICKEST_WALK) if has_sprite(f"{look}/walk/s") else None


@dataclass(slots=True)
class Acting:
    """This is what the picture remembers of an actor that the rules do not."""

    hit_at: int = _LONG_AGO
    cast_at: int = _LONG_AGO
    spun_at: int = _LONG_AGO
    struck_at: int = _LONG_AGO
    struck_with: str = ""
    """These two are the time and the animation of its last ability with no wind-up."""
    dashing: bool = False
    backhand: bool = True
    pose: tuple[str, str, Vec2d] | None = None
    """These are the look, animation and facing last shown, which seldom change between frames."""
    frames: tuple[Sprite, ...] = ()

    @property
    def slash(self) -> str:
        return "backslash" if self.backhand else "slash"


def frame_of(actor: Actor, look: str, acting: Acting, tick: int) -> Sprite:
    """`look` is the actor's own, or that of a weapon that it holds."""
    if tick - acting.spun_at < _SPIN and actor.alive:
        spun = actor.facing.rotated(math.tau * (tick - acting.spun_at) / _SPIN)
        return sprite(f"{look}/slash.strike/{facing_name(spun)}")
    animation, progress = _animation(actor, acting, tick)
    if (pose := (look, animation, actor.facing)) != acting.pose:
        acting.pose, acting.frames = pose, frames(f"{look}/{animation}/{facing_name(actor.facing)}")
    return frame_at(acting.frames, progress)


def _animation(actor: Actor, acting: Acting, tick: int) -> tuple[str, float]:
    if isinstance(actor, Keg):
        return "idle", 0
    if actor.died_at is not None:
        return "death", (tick - actor.died_at) / dying_time(actor)
    if casting := actor.casting:
        return _cast_pose(actor, acting, casting, tick)
    if tick - acting.struck_at < _CASTING:
        return f"{acting.struck_with}.strike", (tick - acting.struck_at) / _CASTING
    cycle = _ENEMY_TILES_PER_WALK_CYCLE if isinstance(actor, Monster) else _TILES_PER_WALK_CYCLE
    if actor.stride != _STILL and (period := _walk_period(actor.look, actor.stat(Bind.MOVE_SPEED), cycle)):
        return "walk", (tick / period + actor.id / 3) % 1
    if tick - acting.cast_at < _CASTING:
        return "cast", (tick - acting.cast_at) / _CASTING
    if tick < actor.staggered_until:
        return "hurt", tick / _BREATH % 1
    if tick - acting.hit_at < _FLINCH and not isinstance(actor, Boss):
        return "hurt", (tick - acting.hit_at) / _FLINCH
    return "idle", (tick / _BREATH + actor.id / 7) % 1


def _cast_pose(actor: Actor, acting: Acting, casting: Casting, tick: int) -> tuple[str, float]:
    name = attack_name(actor, acting, casting.granted.ability if casting.granted else None)
    if tick < casting.lands:
        return f"{name}.windup", (tick - casting.began) / (casting.lands - casting.began)
    if acting.dashing:
        return _running(actor, name), tick / _GALLOP % 1
    return f"{name}.strike", (tick - casting.lands) / max(casting.ends - casting.lands, 1)


def _running(actor: Actor, attack: str) -> str:
    """A figure with a charge of its own gallops through it, and any other runs."""
    return "walk" if attack != "charge" and has_sprite(f"{actor.look}/walk/s") else f"{attack}.strike"


def attack_name(actor: Actor, acting: Acting, ability: Ability | None) -> str:
    """Return the animation that the ability asks for if the figure has it, and else its usual one."""
    if ability and ability.animation and has_sprite(f"{actor.look}/{ability.animation}.windup/s"):
        return ability.animation
    if isinstance(actor, Monster):
        return "attack" if has_sprite(f"{actor.look}/attack.windup/s") else "cast"
    if isinstance(actor, Ghost):
        return "slash"
    return "shoot" if ability and AttackKind.SHOT in ability.tags else acting.slash
