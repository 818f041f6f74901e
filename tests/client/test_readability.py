"""The captain, the ghost, danger and numbers can each be found at a glance, in the real picture."""

from itertools import combinations
from random import Random

import numpy as np
import pytest
from pymunk import Vec2d

from doppleganger.client.devtools.shots.situations import stage
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY_OUTLINED, HEADING_OUTLINED
from doppleganger.client.drawing.palette import WHITE, Colour
from doppleganger.client.drawing.sprites import Sprite, frames, has_sprite
from doppleganger.client.hud.tray import GLOBE
from doppleganger.client.scene.danger import HOT, is_for_another
from doppleganger.client.scene.inks import danger_on
from doppleganger.client.scene.scene import Scene
from doppleganger.core.elements import Affinity, Element
from doppleganger.core.events import Hit
from doppleganger.core.isometric import to_tiles
from doppleganger.core.marks import Mark
from doppleganger.game.game import Game
from doppleganger.game.witness import Origin
from doppleganger.workshop.trial import captain_for
from doppleganger.world.abilities.motion import teleport
from doppleganger.world.abilities.targeting import new_context
from doppleganger.world.abilities.use import use
from doppleganger.world.monsters import spawn
from doppleganger.world.ongoing import Hazard
from doppleganger.world.physics.space import CAPTAINS_SIDE
from tests.arena import SHIPPED_ZONES

ROUND_A_BOSS = (Vec2d(2, 2), Vec2d(-2, 2), Vec2d(3, -1))
ASHORE = [zone for zone in SHIPPED_ZONES if not zone.startswith("ship")]


@pytest.fixture
def shell(player):
    player.window.picture.fit((640, 360))
    yield player.shell
    player.window.picture.fit(player.window.get_framebuffer_size())


def scene_of(shell, zone):
    progress = captain_for(shell.content, shell.content.islands.zones[zone], seed=1)
    return Scene(Game.begin(shell.content, Origin(progress=progress, ashore=zone)).world, shell.ui)


def picture(shell, scene):
    scene.draw(None)
    return np.asarray(shell.ui.canvas.photograph()) / 255


def share_in(colour, pixels, box):
    """The weather lays a thin veil over everything, so a colour need only be near."""
    return (abs(pixels[box.y : box.bottom, box.x : box.right] - colour[:3]).max(axis=2) < 0.2).mean()


def luminance(pixels):
    return np.asarray(pixels) ** 2.2 @ (0.2126, 0.7152, 0.0722)


def lab(colour):
    """Return CIELAB, in which a distance of 2 can just be seen."""
    to_xyz = [(0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728)]
    x, y, z = np.cbrt(np.dot(to_xyz, np.asarray(colour[:3]) ** 2.2))
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def test_a_sprite_shows_through_only_where_it_has_been_covered(shell):
    canvas, gold = shell.ui.canvas, (Sprite(np.full((10, 10, 4), (255, 200, 0, 255), np.uint8)), 0, 0, WHITE)
    canvas.clear(Colour(0, 0, 1))
    canvas.expose(gold)
    canvas.fill(Box(5, 0, 10, 10), Colour(1, 0, 0))
    canvas.show_through([gold])
    shown = canvas.photograph()
    assert [shown.getpixel((x, 5)) for x in (2, 7, 12)] == [(0, 0, 255), (255, 200, 0), (255, 0, 0)]


@pytest.mark.parametrize("fight", ["behind_plant", "behind_magordito", "behind_cleon", "among_skeletons"])
def test_the_captain_and_the_ghost_show_as_themselves_through_enemies(shell, fight):
    shell.settings.flashes = False
    stage(shell, fight)
    scene = shell.top.session.scene
    pixels = picture(shell, scene)
    for actor in (scene.world.captain, scene.world.ghost):
        frame, x, y = scene.figures.picture_of(actor)
        box, body = frame.box_at(x, y), frame.pixels[..., 3] >= 128
        shown = pixels[box.y : box.bottom, box.x : box.right]
        assert (abs(shown - frame.pixels[..., :3] / 255).max(axis=2) < 0.2)[body].mean() > 0.6
    assert shell.top.hud.guide.prompt() is None


def test_the_captain_has_no_white_line_in_the_open(shell):
    scene = scene_of(shell, "caribbean/1")
    pixels, (_, x, y) = picture(shell, scene), scene.figures.picture_of(scene.world.captain)
    assert share_in(WHITE, pixels, Box(x - 14, y - 44, 28, 44)) < 0.06


@pytest.mark.parametrize("zone", ASHORE)
def test_danger_stands_out_from_the_floor_wherever_there_is_a_fight(shell, zone):
    scene = scene_of(shell, zone)
    world = scene.world
    places = [pack.area.centre for pack in world.map.packs]
    context = new_context(world, world.enemies[0], "test", "test", frozenset(), Vec2d.zero())
    spots = Random(1).sample(places, min(len(places), 5)) + [
        boss.at + offset for boss in world.bosses for offset in ROUND_A_BOSS
    ]
    for spot in spots:
        teleport(world, world.captain, spot + Vec2d(2, -2))
        world.hazards = []
        bare = picture(shell, scene)
        mark = Mark("circle", spot, 1.3)
        world.hazards = [
            Hazard(placed=mark, context=context, land=print, hurts=CAPTAINS_SIDE, began=0, lands=60, ends=60)
        ]
        marked = picture(shell, scene)
        inside = abs(marked - bare).max(axis=2) > 0.02
        floor, danger = np.median(bare[inside], axis=0), np.median(marked[inside], axis=0)
        assert np.linalg.norm(lab(floor) - lab(danger)) > 30, spot
        # The outline is seen by its lightness alone, for those who cannot tell the hues apart.
        ratios = (luminance(marked[inside]) + 0.05) / (luminance(floor) + 0.05)
        assert np.quantile(np.maximum(ratios, 1 / ratios), 0.97) > 2.5, spot


@pytest.mark.parametrize("floor", ["e8d49a", "3f8a52", "4a4468", "a040b0", "554c58", "f0501a", "c01830"])
def test_no_floor_shares_the_colour_of_danger_on_it(floor):
    ground = Colour.of(floor)
    for last in (None, danger_on(WHITE), danger_on(Colour(0, 0, 0))):
        assert np.linalg.norm(lab(ground) - lab(ground.under(danger_on(ground, last).fill))) > 25


@pytest.mark.parametrize(("zone", "dull"), [("caribbean/2", True), ("caribbean/1", False), ("ship/1", False)])
def test_a_thicket_is_drawn_dull_but_the_beach_and_the_ship_keep_their_colour(shell, monkeypatch, zone, dull):
    graded = np.ptp(picture(shell, scene_of(shell, zone)), axis=2).mean()
    monkeypatch.setattr("doppleganger.client.scene.scene.dullness_for", lambda _: 0)
    as_baked = np.ptp(picture(shell, scene_of(shell, zone)), axis=2).mean()
    assert graded < 0.9 * as_baked if dull else graded == as_baked


@pytest.fixture
def strike(shell):
    """Returns a function that shows a hit on one crab, lets time pass, and returns the words in view."""
    scene = scene_of(shell, "caribbean/1")
    crab = spawn(scene.world, "crab", scene.world.captain.at + Vec2d(1, 1), pack=99)

    def strike(damage, *, critical=False, then=0.5, **keys):
        scene.notice(Hit(scene.world.captain.id, crab.id, damage, critical, **keys))
        scene.update(then, 1)
        return scene.effects.words.showing

    return strike


def test_hits_on_one_target_make_one_total_until_they_pause(strike):
    assert [[word.text for word in strike(damage)] for damage in (10, 20, 5)] == [["10"], ["30"], ["35"]]
    assert strike(1, then=1) == []
    assert [word.text for word in strike(7)] == ["7"]


def test_the_latest_hit_shows_for_a_moment_beside_a_sum(strike):
    assert [strike(10, then=then)[0].addend for then in (0.1, 0.1, 0.5)] == ["", "+10", ""]


def test_damage_over_time_is_quiet_and_adds_to_the_total(strike):
    (word,) = strike(3, over_time=True, affinity=Affinity.WEAK)
    assert (word.face, word.plate, word.colour.alpha) == (BODY_OUTLINED, None, 1)
    assert 0.6 < luminance(word.colour[:3]) < 0.9
    strike(40, critical=True, then=0.1)
    assert (strike(3, over_time=True), word.text, word.face) == ([word], "46", HEADING_OUTLINED)


@pytest.mark.parametrize(
    ("affinity", "plate"),
    [(Affinity.WEAK, "burst"), (Affinity.RESISTANT, "shield"), (Affinity.NEUTRAL, None)],
)
def test_a_number_is_only_digits_and_its_plate_tells_the_affinity(strike, affinity, plate):
    (word,) = strike(12, critical=True, element=Element.FIRE, affinity=affinity)
    assert (word.text, word.plate) == ("12", plate)


def test_numbers_in_a_pack_cover_neither_her_nor_the_ghost_nor_each_other(shell):
    stage(shell, "among_skeletons")
    scene = shell.top.session.scene
    for _ in range(30):
        shell.update(1 / 30)
        scene.figures.take_places()
        scene.highlights.take_places()
        boxes = [box for _, box in scene.effects.words.laid_out(scene.highlights.kept_clear())]
        pair = map(scene.figures.picture_of, filter(None, (scene.world.captain, scene.world.ghost)))
        bodies = [Box(x - 12, y - 44, 24, 44) for _, x, y in pair]
        shared = [one.overlap(other) for one, other in combinations(boxes, 2)]
        shared += [box.overlap(body) for box in boxes for body in bodies]
        assert len(boxes) >= 3
        assert not any(box.width and box.height for box in shared)


@pytest.mark.parametrize("below", [120, 190])
def test_the_camera_keeps_a_boss_above_the_tray_and_her_under_its_bar(shell, below):
    scene = scene_of(shell, "volcanic/1")
    world, (boss,) = scene.world, scene.world.bosses
    boss.awake = True
    teleport(world, world.captain, boss.at - to_tiles(Vec2d(-160, below)))
    scene.update(3, 1)
    assert scene.camera.on_canvas(boss.at)[1] < shell.ui.canvas.box.bottom - GLOBE
    assert scene.camera.on_canvas(world.captain.at)[1] > 80


@pytest.mark.parametrize("face", ["body", "large", "heading"])
def test_the_font_has_every_unit_of_a_stat(rules, face):
    units = {sign for stat in rules.pack.stats.values() for sign in stat.unit}
    assert [sign for sign in units if not has_sprite(f"{face}/{ord(sign)}")] == []


@pytest.mark.parametrize("height", [16, 28, 44, 76, 100])
def test_the_pincer_keeps_to_the_feet(height):
    assert max(frame.anchor_y for frame in frames(f"fx/aura.pincer/{height}")) <= max(5, height / 8)


def test_a_boss_fades_only_while_it_stands_in_front_of_her(shell):
    scene = scene_of(shell, "volcanic/1")
    world, opacities = scene.world, []
    for offset in (Vec2d(-0.8, -0.8), Vec2d(0.8, 0.8), Vec2d(-2, 0.5)):
        teleport(world, world.captain, world.boss.at + offset)
        scene.figures.remember_positions()
        picture(shell, scene)
        opacities += [each.tint.alpha for each in scene.figures.shown if each.actor is world.boss]
    assert [opacity < 1 for opacity in opacities] == [True, False, False]


def test_only_the_next_mark_to_hit_her_is_hot(shell):
    scene = scene_of(shell, "ghost/2")
    world = scene.world
    context = new_context(world, world.enemies[0], "test", "test", frozenset(), Vec2d.zero())

    def heat(*offsets):
        marks = (Mark("circle", world.captain.at + Vec2d(offset, 0), 1.3) for offset in offsets)
        world.hazards = [
            Hazard(
                placed=mark, context=context, land=print, hurts=CAPTAINS_SIDE, began=0, lands=due, ends=due
            )
            for due, mark in enumerate(marks, start=60)
        ]
        return share_in(HOT, picture(shell, scene), Box(0, 0, 640, 360))

    one = heat(0.5)
    assert heat(3) < one / 4
    assert heat(0.5, -0.5) < one * 1.3


def test_the_enemy_who_is_about_to_hit_her_has_a_sign_that_no_number_covers(shell):
    scene = scene_of(shell, "caribbean/1")
    world = scene.world
    crab = spawn(world, "crab", world.captain.at + Vec2d(1, 0), pack=99)
    picture(shell, scene)
    before = scene.highlights.kept_clear()
    use(world, crab, crab.loadout.abilities[0], world.captain.at, world.captain)
    pixels = picture(shell, scene)
    [sign] = scene.highlights.kept_clear()[len(before) :]
    assert share_in(HOT, pixels, sign) > 0.15


def test_an_attack_on_the_ghost_is_quiet_until_she_stands_in_its_way(shell):
    world = scene_of(shell, "caribbean/1").world
    captain = world.captain
    crab, decoy = (spawn(world, "crab", captain.at + Vec2d(x, 0), pack=99) for x in (4, 3))

    def quiet(target):
        world.hazards, crab.casting = [], None
        use(world, crab, crab.loadout.abilities[0], decoy.at, target)
        return is_for_another(world.hazards[0], captain)

    assert (quiet(decoy), quiet(captain)) == (True, False)
    teleport(world, captain, decoy.at)
    assert not quiet(decoy)
