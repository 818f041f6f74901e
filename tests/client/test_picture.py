import gc
import math
import weakref

import numpy as np
import pytest
from PIL import Image
from pyglet import gl
from pymunk import Vec2d

from doppleganger.campaign.campaign import new_progress
from doppleganger.client.app.opening import _first_size
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY_OUTLINED
from doppleganger.client.drawing.palette import WHITE, Colour
from doppleganger.client.drawing.shapes import flat
from doppleganger.client.drawing.sprites import Sprite, frames, has_sprite
from doppleganger.client.scene.depth import draw_by_depth
from doppleganger.client.scene.ground import Ground
from doppleganger.client.scene.preloading import finish_preloading
from doppleganger.client.scene.scenery import Scenery
from doppleganger.client.screens.title import start_playing
from doppleganger.content.translations import Language
from doppleganger.core.events import WoundUp
from doppleganger.core.words import Slot
from doppleganger.game.game import Game
from doppleganger.world.abilities.interrupts import interrupt
from doppleganger.world.abilities.kinds import library_of
from doppleganger.world.monsters import spawn
from tests import tiled_programs
from tests.arena import OPTIONAL_ZONES, SHIPPED_ZONES

FACINGS = ("e", "se", "s", "sw", "w", "nw", "n", "ne")
SAMPLES = ("ship/1", "caribbean/1")
"""One code draws the ground of every zone, so CI compares only these with Tiled's picture."""


@pytest.fixture
def canvas(window):
    yield window.picture
    window.picture.fit(window.get_framebuffer_size())


@pytest.mark.parametrize(
    "zone",
    [
        pytest.param(zone, marks=() if zone in SAMPLES else pytest.mark.by_hand)
        for zone in SHIPPED_ZONES + OPTIONAL_ZONES
    ],
)
def test_the_ground_is_the_one_that_tmxrasterizer_shows(canvas, content, tmp_path, zone):
    tiled = content.islands.map_of(content.islands.zones[zone]).tiled
    layers = [argument for layer in tiled.layers for argument in ("--show-layer", layer.node.name)]
    tiled_programs.run("tmxrasterizer", "--no-smoothing", *layers, tiled.file, tmp_path / "ground.png")
    theirs, ground = Image.open(tmp_path / "ground.png").convert("RGBA"), Ground(tiled)
    canvas.fit((780, 700))
    compared = 0
    for top in range(0, theirs.height, 700):
        for left in range(0, theirs.width, 780):
            canvas.clear()
            ground.draw(canvas, Box(left - tiled.height * 32, top, 780, 700), seconds=0)
            expected = np.asarray(theirs.crop((left, top, left + 780, top + 700))).astype(np.int16)
            painted = expected[..., 3] == 255
            # Blending translucent foam rounds differently by a step or so.
            wrong = abs(np.asarray(canvas.photograph()) - expected[..., :3]) > 2
            assert not (wrong & painted[..., None]).any()
            compared += painted.sum()
    assert compared >= 0.99 * tiled.width * tiled.height * 64 * 32 / 2


def test_the_water_moves(canvas, content):
    ground = Ground(content.islands.map_of(content.islands.ship).tiled)
    pictures = set()
    for seconds in (0, 0.3, 0.6):
        canvas.clear()
        ground.draw(canvas, Box(-300, 400, 640, 360), seconds)
        pictures.add(canvas.photograph().tobytes())
    assert len(pictures) == 3


@pytest.mark.parametrize(
    ("window_size", "scale", "view"),
    [
        ((1280, 720), 2, (640, 360)),
        ((1366, 768), 2, (683, 384)),
        ((2560, 1080), 3, (854, 360)),
        ((1366, 702), 1.95, (701, 360)),
    ],
)
def test_the_picture_is_scaled_by_a_whole_number_unless_that_would_halve_it(canvas, window_size, scale, view):
    canvas.fit(window_size)
    assert (canvas.scale, canvas.box[2:], canvas.photograph().size) == (scale, view, window_size)


def test_drawing_goes_on_when_the_atlas_fills_up(canvas):
    canvas.clear()
    for shade in range(6):
        canvas.draw(Sprite(np.full((1000, 2000, 4), (shade * 40, 0, 0, 255), np.uint8)), shade * 10, 0)
    picture = canvas.photograph()
    assert [picture.getpixel((shade * 10 * canvas.scale, 0))[0] for shade in range(6)] == list(
        range(0, 240, 40)
    )


def test_a_run_of_sprites_keeps_its_order_and_tints_when_the_atlas_fills_up_midway(canvas):
    tints = [Colour(1, 0, 0), WHITE, WHITE, Colour(0, 1, 0), Colour(0, 0, 1), WHITE]
    canvas.clear()
    canvas.draw_each(
        (Sprite(np.full((1000, 2000, 4), 255, np.uint8)), number * 10, 0, tint)
        for number, tint in enumerate(tints)
    )
    picture = canvas.photograph()
    assert [picture.getpixel((number * 10 * canvas.scale, 0)) for number in range(6)] == [
        tuple(255 * part for part in tint[:3]) for tint in tints
    ]


def test_a_flat_shape_keeps_its_colour_place_and_scale_after_the_atlas_has_filled_up(canvas):
    square = flat(np.array([0, 0, 10, 0, 10, 10, 0, 10], float))
    canvas.clear(Colour(0, 0, 0))
    for _ in range(3):
        canvas.draw(Sprite(np.zeros((1500, 2000, 4), np.uint8)), 0, 0)
    canvas.fill_shape(square, Colour(0, 1, 0), 30, 20, scale=2)
    picture = canvas.photograph()
    assert picture.getbbox() == tuple(side * canvas.scale for side in (30, 20, 50, 40))
    assert {colour for _, colour in picture.getcolors()} == {(0, 0, 0), (0, 255, 0)}


@pytest.mark.parametrize(("alpha", "shown"), [(0, (0, 0, 255)), (51, (51, 0, 204)), (255, (255, 0, 0))])
def test_a_pixel_shows_as_much_of_its_colour_as_it_is_opaque(canvas, alpha, shown):
    canvas.fit((640, 360))
    canvas.clear(Colour.of("0000ff"))
    canvas.draw(Sprite(np.full((4, 8, 4), (255, 0, 0, alpha), np.uint8)[:, ::2]), 0, 0)
    assert canvas.photograph().getpixel((1, 1)) == shown


def test_more_quads_than_one_batch_holds_are_all_drawn(canvas):
    dot = Sprite(np.full((1, 1, 4), 255, np.uint8))
    canvas.clear(Colour(0, 0, 0))
    canvas.stamp(dot, np.argwhere(np.ones((200, 100))))
    assert (np.asarray(canvas.photograph()) == 255).all(axis=2).sum() == 200 * 100 * canvas.scale**2


def test_a_zone_that_she_leaves_is_freed_without_a_collection(launch, content, art_freed):
    shell, zones = launch().shell, content.islands.zones
    game = Game(content, new_progress(content.rules, 1, "caribbean"))
    game.put_ashore(zones["caribbean/1"])
    session = start_playing(shell, game, slot=1).session
    shell.draw()
    finish_preloading()
    heavy = game.world.captain_grid, session.scene._ground._patches, session.scene._scenery._upright
    left = [weakref.ref(each) for each in heavy]
    del heavy
    gc.disable()
    try:
        game.put_ashore(zones["caribbean/2"])
        session.submit()
        shell.update(0)
        shell.draw()
        assert [each() for each in left] == [None] * 3
    finally:
        gc.enable()


def test_a_letter_that_the_font_lacks_is_borrowed(canvas):
    pictures = set()
    for letter in " Жλł":
        canvas.clear()
        BODY_OUTLINED.draw(canvas, letter, 5, 5, WHITE)
        pictures.add(canvas.photograph().tobytes())
    assert len(pictures) == 4


@pytest.mark.parametrize("language", Language)
def test_the_font_has_every_letter_of_the_game(rules, language):
    letters = set("".join(rules.pack.texts[language].values())) - {"\n"}
    assert [letter for letter in letters if not has_sprite(f"body/{ord(letter)}")] == []


def test_every_actor_is_animated_in_eight_facings(rules):
    common = ["idle", "walk", "hurt", "death"]
    hers = [
        *common,
        "cast",
        *(f"{a}.{b}" for a in ("slash", "backslash", "shoot") for b in ("windup", "strike")),
    ]
    weapons = {kind.look for kind in rules.gear.values() if kind.slot in {Slot.MELEE, Slot.FIREARM}}
    wanted = {"captain": hers, "ghost": [*common, "slash.windup", "slash.strike"]}
    for kind in (each for each in rules.enemies.values() if not (each.boss and each.boss.mirrors)):
        moves = (library_of(rules).abilities[ability] for ability in kind.abilities)
        attacks = {move.animation or "cast" for move in moves} if kind.boss else {"attack"}
        parts = [f"{attack}.{part}" for attack in attacks for part in ("windup", "strike")]
        is_rooted = kind.look in {"plant", "kraken", "kraken_arm"}
        wanted[kind.look] = [each for each in common if not (is_rooted and each == "walk")] + parts
        if kind.cursed:
            wanted[f"{kind.look}.elite"] = wanted[kind.look]
    for look, animations in wanted.items():
        for animation in animations:
            strips = [frames(f"{look}/{animation}/{facing}") for facing in FACINGS]
            assert len({strip[0].pixels.tobytes() for strip in strips}) == 8
            assert all(len({frame.pixels.tobytes() for frame in strip}) > 1 for strip in strips)
    for name in (f"{animation}/{facing}" for animation in hers for facing in FACINGS):
        assert {len(frames(f"captain.{weapon}/{name}")) for weapon in weapons} == {
            len(frames(f"captain/{name}"))
        }


@pytest.mark.parametrize("display_scaling", [1, 1.5])
def test_the_window_shows_the_canvas_pixel_for_pixel(player, monkeypatch, display_scaling):
    window = player.window
    size, pixels = (
        window.get_framebuffer_size(),
        (gl.GLubyte * math.prod(window.get_framebuffer_size()) * 4)(),
    )
    player.wait(1)
    monkeypatch.setattr(window, "get_pixel_ratio", lambda: display_scaling)
    window.on_draw()
    gl.glReadPixels(0, 0, *size, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)
    shown = Image.frombytes("RGBA", size, bytes(pixels)).convert("RGB").transpose(Image.FLIP_TOP_BOTTOM)
    assert shown.tobytes() == window.picture.photograph().tobytes()


@pytest.mark.parametrize(
    ("desktop", "size"),
    [((1366, 768, 1), (1280, 720)), ((1920, 1080, 1.5), (854, 480)), ((3840, 2160, 2), (1600, 900))],
)
def test_the_first_window_fits_a_scaled_desktop(desktop, size):
    assert _first_size(*desktop) == size


def colour_at(player, at, height=0):
    player.look()
    x, y = (player.on_ground(at) - (0, height)) * player.window.picture.scale
    return player.window.picture.photograph().getpixel((x, y))


def test_a_wind_up_reddens_the_ground(player):
    player.start_new_game()
    world = player.game.world
    crab = spawn(world, "crab", world.captain.at + Vec2d(0, 1), pack=1)
    player.until(lambda: crab.casting and crab.casting.lands - world.tick < 3)
    spot = crab.at + crab.facing.rotated_degrees(38) * 1.0
    marked = colour_at(player, spot)
    interrupt(world, crab)
    bare = colour_at(player, spot)
    assert marked[0] - marked[1] > bare[0] - bare[1] + 40


def test_a_ghost_that_is_first_seen_in_mid_swing_is_drawn(player, play):
    play.learn("release_1")
    play.dummy(Vec2d(2, 0))
    ghost = play.raise_ghost(Vec2d(1.2, 0))
    play.until(lambda: ghost.id in [event.actor for event in play.of(WoundUp)])
    scene = start_playing(player.shell, play.game, slot=1).session.scene
    player.look()
    assert scene.figures.picture_of(ghost)[0] in frames("ghost/slash.windup/se")


def test_a_prop_fades_while_it_hides_her(canvas, content):
    props = content.islands.map_of(content.islands.zones["caribbean/1"]).props
    palm = next(prop for prop in props if "palm" in prop.tile.picture.file.name)
    scenery, view = Scenery([palm]), Box(*palm.corner.int_tuple, 640, 360)

    def contrast_with_someone_at(offset):
        scenery.update(1, [(palm.at + offset, 46)])
        canvas.clear()
        draw_by_depth(canvas, scenery.standing(canvas, view, None))
        return np.asarray(canvas.photograph()).std(axis=(0, 1)).sum()

    in_front, behind = contrast_with_someone_at(Vec2d(1, 1)), contrast_with_someone_at(Vec2d(-2, -2))
    assert behind < in_front / 2 < contrast_with_someone_at(Vec2d(1, 1))


def test_light_multiplies_what_it_falls_on_and_keeps_its_detail(canvas):
    canvas.fit((640, 360))
    canvas.clear(Colour.of("204060"))
    canvas.fill(Box(10, 0, 10, 10), Colour.of("402010"))
    canvas.light_shape(flat(np.array([(0, 0), (20, 0), (20, 10), (0, 10)], float)), Colour.of("ffff00"))
    picture = canvas.photograph()
    assert [picture.getpixel((x, 5)) for x in (5, 15, 25)] == [(64, 128, 96), (128, 64, 16), (32, 64, 96)]
