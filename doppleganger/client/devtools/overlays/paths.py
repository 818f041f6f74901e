"""The overlay of how everyone gets about: the navigation grid, paths, and each enemy's state and target."""

from pymunk import Vec2d

from doppleganger.client.devtools.overlays.zone_widgets import ZoneOverlayGui
from doppleganger.client.drawing.palette import BETTER, CREAM, FAINT, GOLD, MANA, WHITE, WORSE
from doppleganger.content.binds import Bind
from doppleganger.core.commands import Attack, Use, WalkTo
from doppleganger.core.marks import Mark
from doppleganger.world.abilities.motion import is_dashing
from doppleganger.world.actors import Actor, Boss, Enemy
from doppleganger.world.ai.choosing import target_of
from doppleganger.world.state import World

_LONGEST_PATH = 120
_GRID = WHITE.faded(0.6)
LEGEND = {
    "kit/legend/grid": _GRID,
    "kit/legend/route": BETTER,
    "kit/legend/chase": WORSE,
    "kit/legend/patrol": MANA,
    "kit/legend/sight": CREAM,
}


def state_of(world: World, enemy: Enemy) -> str:
    """Each state has a line under `kit/state/`."""
    toward = enemy.stride.dot(target_of(world, enemy).at - enemy.at)
    states = {
        "staggered": world.tick < enemy.staggered_until,
        "patrolling": not enemy.awake and bool(enemy.patrol),
        "asleep": not enemy.awake,
        "charging": is_dashing(world, enemy),
        "winding_up": enemy.winding_up(world.tick),
        "recovering": enemy.casting is not None,
        "waiting": not enemy.stride.length,
        "circling": enemy.circling_since is not None,
        "backing_off": enemy.kind.tactics == "skirmisher" and toward < 0,
    }
    return next((state for state, holds in states.items() if holds), "chasing")


def draw_paths(gui: ZoneOverlayGui, subject: Actor) -> None:
    """The grid is the one for a body of the subject's size."""
    world, camera = gui.scene.world, gui.scene.camera
    spots = gui.all_on_glass(world.map.walk_grid(subject.radius).places)
    shown = spots[((spots >= 0) & (spots < gui.glass.box[2:])).all(axis=1)]
    gui.glass.dots(shown, max(round(gui.scale), 2), _GRID)
    captain = world.captain
    if isinstance(captain.order, WalkTo | Use):
        gui.trace([captain.at, *captain.route], BETTER, 2)
    elif isinstance(captain.order, Attack):
        gui.trace(_way(world, captain, world.actors[captain.order.enemy]), BETTER, 2)
    for enemy in world.active_enemies:
        if enemy.awake:
            gui.trace(_way(world, enemy, target_of(world, enemy)), WORSE, 1.4)
        elif enemy.patrol:
            gui.trace([enemy.at, *enemy.patrol], MANA)
        if not (enemy.awake or isinstance(enemy, Boss)) and camera.shows(enemy.at):
            gui.outline(
                Mark("circle", enemy.at, enemy.stat(Bind.SIGHT)), CREAM.faded(1 if enemy is subject else 0.3)
            )
    for enemy in sorted(
        (each for each in world.enemies if camera.shows(each.at)), key=lambda each: sum(each.at)
    ):
        _label(gui, enemy)


def _way(world: World, walker: Actor, target: Actor) -> list[Vec2d]:
    return [
        walker.at,
        *world.map.walk_grid(walker.radius).steps_toward(walker.at, target.at, _LONGEST_PATH),
        target.at,
    ]


def _label(gui: ZoneOverlayGui, enemy: Enemy) -> None:
    world, say = gui.scene.world, gui.say
    text = f"#{enemy.id} {say(f'kit/state/{state_of(world, enemy)}')}"
    if enemy.awake:
        text += f" → {say(f'kit/tab/{world.character_of(target_of(world, enemy).id)}')}"
    if isinstance(enemy, Boss):
        text += f" · {say('kit/phase', phase=enemy.phase + 1)}"
    colour = GOLD if enemy.winding_up(world.tick) else CREAM if enemy.awake else FAINT
    gui.label(text, gui.on_glass(gui.scene.figures.position(enemy)) + Vec2d(0, 5 * gui.scale), colour)
