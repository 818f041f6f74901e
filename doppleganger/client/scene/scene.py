"""The picture of one visit to a zone, and what in it lies under the pointer."""

from collections.abc import Callable
from dataclasses import replace

from pymunk import Vec2d

from doppleganger.client.drawing.palette import CLEAR, CREAM, GHOST, Colour
from doppleganger.client.drawing.sprites import Sprite
from doppleganger.client.scene.atmosphere import Atmosphere
from doppleganger.client.scene.camera import Camera, whole
from doppleganger.client.scene.curios import blessing_icon, icon_box
from doppleganger.client.scene.danger import (
    HOT,
    Marks,
    draw_flash,
    draw_marks,
    draw_missile,
    draw_over_all,
    draw_sights,
    kept_clear_of,
    next_to_hit,
)
from doppleganger.client.scene.depth import draw_by_depth
from doppleganger.client.scene.drop_pictures import DropPictures
from doppleganger.client.scene.drop_plates import DropPlates
from doppleganger.client.scene.drops import Drops
from doppleganger.client.scene.effects import Effects
from doppleganger.client.scene.explored import Explored
from doppleganger.client.scene.figures import Figures
from doppleganger.client.scene.fittings import fitting_pictures
from doppleganger.client.scene.flood import FloodPicture
from doppleganger.client.scene.floor import Floor
from doppleganger.client.scene.glares import GlarePicture, draw_glares
from doppleganger.client.scene.ground import Ground
from doppleganger.client.scene.highlights import Highlights
from doppleganger.client.scene.poses import height_of
from doppleganger.client.scene.preloading import load_for
from doppleganger.client.scene.scenery import Scenery, dullness_for
from doppleganger.client.scene.scraps import Scraps
from doppleganger.client.scene.statuses import own_auras, status_pictures
from doppleganger.client.scene.switches import Switches
from doppleganger.client.scene.things import Things
from doppleganger.client.scene.wayfinding import Wayfinder
from doppleganger.client.scene.wildlife import draw_surface_life, draw_wildlife
from doppleganger.client.ui.widgets import Ui
from doppleganger.core.events import Cued, Event
from doppleganger.core.garbage import collector_paused
from doppleganger.core.isometric import to_pixels
from doppleganger.core.words import ThingKind
from doppleganger.world.abilities.effects.glare import is_exposed, shadow_in
from doppleganger.world.actors import Breakable, Foe
from doppleganger.world.ongoing import Hazard
from doppleganger.world.state import Thing, World

Target = Foe | Thing

_FOE_SLACK, _THING_SLACK = 9, 4
_THING_HEIGHT = 24
_ABOVE_THE_GROUND = 60
"""A figure floats at most this many pixels."""


class Scene:
    @collector_paused()
    def __init__(self, world: World, ui: Ui) -> None:
        self.world = world
        self._canvas = ui.canvas
        self._canvas.forget_sprites()
        load_for(world)
        self.camera = Camera(ui.settings)
        self.figures = Figures(world, self.camera, ui.settings)
        self.highlights = Highlights(world, self.camera, self.figures)
        self.effects = Effects(world, self.camera, self.figures, ui)
        self._ground = Ground(world.map.tiled)
        usable = {thing.prop for thing in world.things.values()}
        self._scenery = Scenery(world.map.props, dullness_for(world.map), usable)
        self.switches = Switches(world, self.camera)
        self._things = Things(world, self.camera, self.switches)
        self.drops = Drops(world)
        self.plates = DropPlates(self.drops, self.camera, ui)
        self._drop_pictures = DropPictures(world, self.drops, self.camera, ui.settings)
        self._atmosphere = Atmosphere(world.map.lights, world.zone.entry.weather)
        floor = Floor(Colour.of(world.map.tiled.background), self._ground, self._scenery, self._atmosphere)
        self._marks = Marks(floor.colour_at)
        self.explored = Explored(world.map)
        self.wayfinder = Wayfinder(world)
        self.flood = FloodPicture(world.flood) if world.flood else None
        self.scraps = Scraps(world.map)
        self._seconds = 0.0
        self._aim_camera()

    def notice(self, event: Event) -> None:
        self.figures.notice(event)
        self.drops.notice(event)
        self.effects.notice(
            replace(event, look="") if isinstance(event, Cued) and self._lies(event) else event
        )

    def landmarks(self) -> list[Vec2d]:
        """Return the places of what the maps pin once the captain has seen it."""
        return [*(thing.at for thing in self.world.things.values()), *self.switches.landmarks()]

    def update(self, seconds: float, between_ticks: float) -> None:
        self._seconds += seconds
        self.figures.between_ticks = between_ticks
        self.explored.look_from(self.world.captain.at, self.landmarks())
        self._lean_toward_the_boss()
        self.camera.update(seconds)
        self._aim_camera()
        self.effects.particles.update(seconds)
        self.effects.words.update(seconds)
        self.drops.update(seconds)
        self.highlights.watch_for_a_fight()
        figures = [
            (each.actor.at, height_of(each.actor))
            for each in self.figures.shown
            if each.actor.died_at is None
        ]
        things = (
            thing for thing in self.world.things.values() if thing.prop is None and thing.opened_at is None
        )
        spots = [*(thing.at for thing in things), *(drop.lands for drop in self.drops.all if not drop.thing)]
        self._scenery.update(seconds, figures + [(at, _THING_HEIGHT) for at in spots])

    def draw(self, lit: Target | None, on_the_ground: Callable[[], None] | None = None) -> None:
        """What `on_the_ground` draws lies under everybody."""
        self._aim_camera()
        self.figures.take_places()
        self.highlights.take_places()
        canvas, world, view, figures = self._canvas, self.world, self.camera.view, self.figures
        lit_thing = lit if isinstance(lit, Thing) else None
        lit_prop = lit_thing.prop if lit_thing else None
        self._scenery.absent = {gate.prop for gate in world.map.gates if gate.name not in world.map.shut}
        canvas.clear(Colour.of(world.map.tiled.background).under(self._atmosphere.gloom))
        canvas.shade = self._atmosphere.gloom
        self._ground.draw(canvas, view, self._seconds)
        draw_surface_life(canvas, view, world.zone.entry.life, world.map, self._seconds)
        self._scenery.draw_lying(canvas, view, lit_prop)
        if self.flood:
            self.flood.draw(canvas, view, world.tick)
        canvas.shade = CLEAR
        self.switches.draw_on_the_ground(canvas)
        bearers = [
            (figures.position(world.captain), CREAM),
            *([(world.ghost.at, GHOST)] if world.ghost else []),
        ]
        self._atmosphere.draw_under(canvas, view, self._seconds, bearers)
        glares = [hazard for hazard in world.hazards if hazard.shadow_width]
        marks = self._marks.inked([each for each in world.hazards if not each.shadow_width], self._place_of)
        lights = [GlarePicture(each, shadow_in(world, each), self._place_of(each)) for each in glares]
        draw_glares(canvas, lights, world.tick)
        threat = next_to_hit(marks, world.captain)
        self.effects.particles.draw_on_the_ground(canvas)
        self._drop_pictures.draw_on_the_ground(canvas)
        figures.draw_seals(canvas)
        draw_marks(canvas, marks, world.captain, world.tick)
        draw_sights(canvas, marks, world.tick)
        for flash in self.effects.particles.flashes():
            draw_flash(canvas, flash.mark, self.camera.on_canvas(flash.at), 1 - flash.progress)
        if on_the_ground:
            on_the_ground()
        figures.draw_shadows(canvas)
        self._things.draw_shadows(canvas)
        self.highlights.draw_rings(canvas)
        draw_by_depth(
            canvas,
            [
                *self._scenery.standing(canvas, view, lit_prop),
                *self._things.standing(canvas, lit_thing, figures.between_ticks),
                *self.switches.standing(canvas),
                *fitting_pictures(world, self.camera),
                *self._drop_pictures.standing(canvas, lit_thing, self.highlights.kept_clear()),
                *figures.standing(canvas, lit if isinstance(lit, Foe) else None),
                *status_pictures(world, figures, self.camera),
                *self.effects.particles.standing(world.captain.at if threat else None),
            ],
        )
        attacker = threat.hazard.context.caster if threat and threat.hazard.needs_caster else None
        self.highlights.draw_backdrop(canvas, attacker)
        self._drop_pictures.draw_in_the_air(canvas)
        self.plates.draw(
            [*self.highlights.kept_clear(), *kept_clear_of(threat), *self._things.people()],
            in_a_fight=self.highlights.in_a_fight,
        )
        draw_over_all(canvas, marks, threat, world.captain)
        if attacker:
            self.highlights.draw_attacker(canvas, attacker, HOT)
        in_the_light = any(each.endangers_captain and is_exposed(world, each) for each in glares)
        self.highlights.draw_silhouettes(canvas, HOT if threat or in_the_light else None)
        if attacker:
            self.highlights.draw_line_of_attack(canvas, attacker, HOT)
        draw_by_depth(canvas, list(own_auras(world, figures)))
        self._atmosphere.draw_over(canvas, view, self._seconds)
        for hazard in world.hazards:
            draw_missile(canvas, self.camera, hazard, world.tick)
        draw_wildlife(canvas, view, world.zone.entry.life, world.map, self._seconds)
        self.effects.particles.draw_overhead(canvas, figures.position(world.captain))
        plates = (plate.box for plate in self.plates.shown)
        self.effects.words.draw(canvas, [*self.highlights.kept_clear(), *kept_clear_of(threat), *plates])
        self.explored.begin_plans()

    def picture_of(self, target: Target) -> tuple[Sprite, int, int]:
        """Return the target's sprite, and where on the canvas it is drawn."""
        if isinstance(target, Foe):
            return self.figures.picture_of(target)
        if target.item:
            return self._drop_pictures.resting(target.item, target.at)
        if target.prop:
            return self._scenery.picture_of(target.prop, self.camera.view)
        return self._things.picture_of(target)

    def target_at(self, pointer: Vec2d) -> Target | None:
        """Pick generously by sprite. Enemies come before things, and then the most squarely pointed at."""
        left, top = pointer
        near = (
            each.actor
            for each in self.figures.shown
            if abs(each.x - left) < each.frame.width + _FOE_SLACK
            and abs(each.y - top) < each.frame.height + _ABOVE_THE_GROUND
        )
        enemies = [
            actor for actor in near if isinstance(actor, Foe) and actor.alive and not actor.underground
        ]
        things = [thing for thing in self.world.things.values() if thing.opened_at is None]
        if self.highlights.in_a_fight:
            # A slip must not buy a blessing or wake a chest's guards, and their terms would hide the fight.
            things = [thing for thing in things if not thing.curio]
        found: list[tuple[bool, float, Target]] = []
        candidates: list[Target] = [*enemies, *things]
        for target in candidates:
            frame, x, y = self.picture_of(target)
            # An exit may be an arch, and is aimed at through its opening.
            is_exit = isinstance(target, Thing) and target.kind is ThingKind.EXIT
            blessing = blessing_icon(self.world, target) if isinstance(target, Thing) else None
            is_on_its_icon = blessing and icon_box(blessing[0], x, y).inset(-_THING_SLACK).holds(pointer)
            if (
                is_on_its_icon
                or (is_exit and frame.box_at(x, y).holds(pointer))
                or frame.covers(
                    *whole(pointer - (x, y)), _FOE_SLACK if isinstance(target, Foe) else _THING_SLACK
                )
            ):
                box = frame.box_at(x, y)
                found.append(
                    (
                        isinstance(target, Thing | Breakable),
                        pointer.get_distance((box.centre_x, box.centre_y)),
                        target,
                    )
                )
        return min(found, key=lambda each: each[:2])[2] if found else self.plates.thing_at(pointer)

    def _lies(self, cue: Cued) -> bool:
        """Tell whether a cue's picture is a pool of her own, which must not also play over the fight."""
        return any(
            hazard.look == cue.look and hazard.placed == cue.mark and not hazard.endangers_captain
            for hazard in self.world.hazards
        )

    def _place_of(self, hazard: Hazard) -> tuple[int, int]:
        at = self.figures.position(hazard.context.caster) if hazard.follows_caster else hazard.placed.at
        return self.camera.on_canvas(at)

    def _lean_toward_the_boss(self) -> None:
        self.camera.interest, self.camera.lowest = Vec2d.zero(), 0
        if (boss := self.world.boss) and boss.awake:
            feet = to_pixels(boss.at - self.world.captain.at)
            self.camera.interest, self.camera.lowest = feet - (0, height_of(boss) * 0.8), feet.y

    def _aim_camera(self) -> None:
        self.camera.follow(self.figures.position(self.world.captain), self._canvas.box)
