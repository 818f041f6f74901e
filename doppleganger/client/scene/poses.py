"""Which frame of which animation an actor shows. Attacks are stretched over the time that its stats give."""

import math
from dataclasses import dataclass
from functools import cache, lru_cache

from pymunk import Vec2d

from doppleganger.client.drawing.sprites import Sprite, frame_at, frame_numbers, frames, has_sprite, sprite
from doppleganger.client.scene.elites import ENLARGEMENT, enlarged, is_enlarged
from doppleganger.content.abilities.ability import ATTACK, Ability
from doppleganger.content.binds import Bind
from doppleganger.core.clock import ticks
from doppleganger.core.words import AttackKind
from doppleganger.world.actors import Actor, Boss, Captain, Casting, Double, Ghost, Keg, Monster, Ward
from doppleganger.world.ongoing import Motion

DYING = ticks(0.7)
_FLINCH = ticks(0.2)
_CASTING = ticks(0.3)
_FEAT = ticks(0.4)
_LANDING = ticks(0.15)
_GALLOP = ticks(0.25)
_QUICKEST_WALK = ticks(0.4)
_CHURNING = ticks(0.5)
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
    height = _standing_height("mound" if actor.underground else actor.look)
    return round(height * ENLARGEMENT) if is_enlarged(actor) else height


@cache
def _standing_height(look: str) -> int:
    return sprite(f"{look}/idle/s").anchor_y


@lru_cache(maxsize=256)
def _walk_period(look: str, speed: float, cycle: float) -> int | None:
    """Return None for a rooted figure that a mod has set walking."""
    return max(ticks(cycle / max(speed, 0.1)), _QUICKEST_WALK) if has_sprite(f"{look}/walk/s") else None


@dataclass(slots=True)
class Feat:
    """A feat is the strike of an ability's own animation. It is seen whole, however brief the ability is."""

    animation: str
    began: int
    ends: int
    arrives: int | None = None
    """This is the tick at which its dash ends, if it has one."""

    def progress(self, tick: int, frame_count: int) -> float:
        """The last frame is kept for the end of a dash, and the others are spread over the way there."""
        if self.arrives is None:
            return (tick - self.began) / (self.ends - self.began)
        if tick >= self.arrives:
            return 1
        return (tick - self.began) / (self.arrives - self.began) * (1 - 1 / frame_count)


@dataclass(slots=True)
class Acting:
    """This is what the picture remembers of an actor that the rules do not."""

    hit_at: int = _LONG_AGO
    cast_at: int = _LONG_AGO
    struck_at: int = _LONG_AGO
    struck_with: str = ""
    """These two are the time and the animation of its last usual attack with no wind-up."""
    feat: Feat | None = None
    dash: Motion | None = None
    backhand: bool = True
    variant: str = ""
    """This is a status of the actor's for which its figure has pictures of its own."""
    pose: tuple[str, str, str, Vec2d] | None = None
    """These are the look, variant, animation and facing last shown, which seldom change between frames."""
    frames: tuple[Sprite, ...] = ()

    @property
    def slash(self) -> str:
        return "backslash" if self.backhand else "slash"

    def act_out(self, actor: Actor, ability: Ability, tick: int) -> None:
        """An ability with no wind-up takes no time in the rules, so only the picture shows it."""
        if not isinstance(actor, Captain | Ghost | Double):
            return
        casting = actor.casting if _ability_of(actor.casting) is ability else None
        is_captain = isinstance(actor, Captain | Double)
        if _is_a_feat(actor, ability):
            self.feat = Feat(
                f"{ability.animation}.strike", tick, max(tick + _FEAT, casting.ends if casting else 0)
            )
        elif casting:
            return
        elif is_captain and ability.animation in {"", "cast"} and ability.tags.isdisjoint(AttackKind):
            self.cast_at = tick
        elif is_captain or (isinstance(actor, Ghost) and AttackKind.MELEE in ability.tags):
            self.struck_at, self.struck_with = tick, attack_name(actor, self, ability)

    def note_dash(self, dash: Motion | None, tick: int) -> None:
        """Stretch a feat over the dash that begins during it, and land it if the dash is cut short."""
        feat = self.feat
        if feat and dash is not self.dash and tick < feat.ends:
            if feat.arrives is not None:
                feat.arrives = min(feat.arrives, tick)
                feat.ends = feat.arrives + _LANDING
            elif dash:
                feat.arrives = tick + dash.ticks_left
                feat.ends = feat.arrives + _LANDING
        self.dash = dash


def frame_of(actor: Actor, acting: Acting, tick: int) -> Sprite:
    """Return the frame of an actor whose look no gear changes."""
    if actor.underground:
        return _mound_of(actor, tick)
    animation, progress = pose_of(actor, acting, tick)
    if (pose := (actor.look, acting.variant, animation, actor.facing)) != acting.pose:
        rest = f"{animation}/{facing_name(actor.facing)}"
        varied = f"{actor.look}.{acting.variant}/{rest}"
        acting.pose, acting.frames = pose, frames(varied if has_sprite(varied) else f"{actor.look}/{rest}")
        if is_enlarged(actor):
            acting.frames = tuple(map(enlarged, acting.frames))
    return frame_at(acting.frames, progress)


def _mound_of(actor: Actor, tick: int) -> Sprite:
    """Every figure makes the same mound, which sinks as it gathers itself to strike."""
    animation, progress = "idle" if actor.stride == _STILL else "walk", (tick / _CHURNING + actor.id / 3) % 1
    if (casting := actor.casting) and tick < casting.lands:
        animation, progress = "sinking", (tick - casting.began) / (casting.lands - casting.began)
    return frame_at(frames(f"mound/{animation}/{facing_name(actor.facing)}"), progress)


@cache
def has_variant(look: str, status: str) -> bool:
    return has_sprite(f"{look}.{status}/hurt/s")


def pose_of(actor: Actor, acting: Acting, tick: int) -> tuple[str, float]:
    """Return the actor's animation, and how far along it is."""
    if (feat := acting.feat) and _shows(actor, feat, tick):
        numbers = frame_numbers(f"{actor.look}/{feat.animation}/s")
        return feat.animation, feat.progress(tick, len(numbers))
    return _animation(actor, acting, tick)


def _shows(actor: Actor, feat: Feat, tick: int) -> bool:
    """A feat lasts through its own recovery. It hides a usual attack, which a held button begins at once."""
    if not actor.alive:
        return False
    if (casting := actor.casting) and _is_a_feat(actor, _ability_of(casting)):
        return casting.lands <= min(tick, feat.began) or casting.began < feat.began <= tick < feat.ends
    return tick < feat.ends


def _animation(actor: Actor, acting: Acting, tick: int) -> tuple[str, float]:
    if isinstance(actor, Keg):
        return "idle", 0
    if isinstance(actor, Ward) and not has_sprite(f"{actor.look}/death/s"):
        return "idle", tick / _BREATH % 1
    if actor.died_at is not None:
        return "death", (tick - actor.died_at) / dying_time(actor)
    if casting := actor.casting:
        return _cast_pose(actor, acting, casting, tick)
    if tick - acting.struck_at < _CASTING:
        return f"{acting.struck_with}.strike", (tick - acting.struck_at) / _CASTING
    cycle = _ENEMY_TILES_PER_WALK_CYCLE if _is_a_beast(actor) else _TILES_PER_WALK_CYCLE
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
    ability = _ability_of(casting)
    if ability and _is_a_spell(actor, ability):
        # Her `cast` is drawn in one piece, with no wind-up apart.
        return "cast", (tick - casting.began) / (casting.ends - casting.began)
    name = attack_name(actor, acting, ability)
    if tick < casting.lands:
        return f"{name}.windup", (tick - casting.began) / (casting.lands - casting.began)
    if acting.dash:
        return _running(actor, name), tick / _GALLOP % 1
    return f"{name}.strike", (tick - casting.lands) / max(casting.ends - casting.lands, 1)


def _running(actor: Actor, attack: str) -> str:
    """A figure with a charge of its own gallops through it, and any other runs."""
    return "walk" if attack != "charge" and has_sprite(f"{actor.look}/walk/s") else f"{attack}.strike"


def attack_name(actor: Actor, acting: Acting, ability: Ability | None) -> str:
    """Return the animation that the ability asks for if the figure has it, and else its usual one."""
    if ability and _has_animation(actor, ability):
        return ability.animation
    if isinstance(actor, Double) and ability is None:
        return "bellow"
    if _is_a_beast(actor):
        return "attack" if has_sprite(f"{actor.look}/attack.windup/s") else "cast"
    if isinstance(actor, Ghost):
        return "slash"
    return "shoot" if ability and AttackKind.SHOT in ability.tags else acting.slash


def slashes(actor: Actor, ability: Ability) -> bool:
    """Tell whether a blow is drawn as a swing of the sword, which a smear may follow."""
    return not _has_animation(actor, ability) or ability.animation in {"slash", "backslash"}


def trail_of(actor: Actor, ability: Ability) -> str | None:
    """Return the picture that follows any other weapon's animation, such as a pike's streak."""
    trail = f"fx/{ability.animation}/{facing_name(actor.facing)}"
    return trail if has_sprite(trail) and not slashes(actor, ability) else None


def _is_a_beast(actor: Actor) -> bool:
    """Her double is a monster to the rules, but moves as she does."""
    return isinstance(actor, Monster) and not isinstance(actor, Double)


def _is_a_spell(actor: Actor, ability: Ability) -> bool:
    """The double winds up even what she does with no animation, such as a swap."""
    is_bare = isinstance(actor, Double) and not ability.animation and ability.tags.isdisjoint(AttackKind)
    return is_bare or (isinstance(actor, Captain | Double) and ability.animation == "cast")


def _is_a_feat(actor: Actor, ability: Ability | None) -> bool:
    """A weapon's usual attack is none, since the next one would cut it short. It keeps to the rules' time."""
    return ability is not None and ATTACK not in ability.tags and _has_animation(actor, ability)


def _has_animation(actor: Actor, ability: Ability | None) -> bool:
    return ability is not None and has_sprite(f"{actor.look}/{ability.animation}.windup/s")


def _ability_of(casting: Casting | None) -> Ability | None:
    return casting.granted.ability if casting and casting.granted else None
