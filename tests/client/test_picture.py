import numpy as np
import pytest
from PIL import Image

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY_OUTLINED
from doppleganger.client.drawing.palette import WHITE
from doppleganger.client.drawing.sprites import Sprite, frames, has_sprite
from doppleganger.client.scene.ground import Ground
from doppleganger.client.situations import SITUATIONS, stage
from doppleganger.content.translations import Language, Translator
from doppleganger.core.words import Slot
from tests import tiled_programs

FACINGS = ("e", "se", "s", "sw", "w", "nw", "n", "ne")


@pytest.fixture
def canvas(window):
    yield window.canvas
    window.canvas.fit(window.get_framebuffer_size())


@pytest.mark.parametrize("zone", ["ship/1", "caribbean/1"])
def test_the_ground_is_the_one_that_tmxrasterizer_shows(canvas, setting, tmp_path, zone):
    tiled = setting.islands.map_of(setting.islands.zones[zone]).tiled
    layers = [argument for layer in tiled.layers for argument in ("--show-layer", layer.node.name)]
    tiled_programs.run("tmxrasterizer", "--no-smoothing", *layers, tiled.file, tmp_path / "ground.png")
    theirs, ground = Image.open(tmp_path / "ground.png").convert("RGBA"), Ground(tiled)
    canvas.fit((1200, 700))
    compared = 0
    for top in range(0, theirs.height, 700):
        for left in range(0, theirs.width, 1200):
            canvas.clear()
            ground.draw(canvas, Box(left - tiled.height * 32, top, 1200, 700), seconds=0)
            expected = np.asarray(theirs.crop((left, top, left + 1200, top + 700))).astype(int)
            painted = expected[..., 3] == 255
            # Blending translucent foam rounds differently by a step or so.
            assert abs(np.asarray(canvas.photograph()) - expected[..., :3])[painted].max(initial=0) <= 2
            compared += painted.sum()
    assert compared >= 0.99 * tiled.width * tiled.height * 64 * 32 / 2


def test_the_water_moves(canvas, setting):
    ground = Ground(setting.islands.map_of(setting.islands.ship).tiled)
    pictures = set()
    for seconds in (0, 0.3, 0.6):
        canvas.clear()
        ground.draw(canvas, Box(-300, 400, 640, 360), seconds)
        pictures.add(canvas.photograph().tobytes())
    assert len(pictures) == 3


@pytest.mark.parametrize(
    ("window_size", "scale", "view"),
    [((1280, 720), 2, (640, 360)), ((1366, 768), 2, (683, 384)), ((2560, 1080), 3, (854, 360))],
)
def test_the_picture_is_scaled_by_a_whole_number(canvas, window_size, scale, view):
    canvas.fit(window_size)
    assert (canvas.scale, canvas.box[2:], canvas.photograph().size) == (scale, view, window_size)


def test_drawing_goes_on_when_the_atlas_fills_up(canvas):
    canvas.clear()
    for shade in range(6):
        canvas.draw(Sprite(np.full((1000, 1000, 4), (shade * 40, 0, 0, 255), np.uint8)), shade * 10, 0)
    picture = canvas.photograph()
    assert [picture.getpixel((shade * 10 * canvas.scale, 0))[0] for shade in range(6)] == list(
        range(0, 240, 40)
    )


def test_a_letter_that_the_font_lacks_is_borrowed(canvas):
    pictures = set()
    for letter in " Жλł":
        canvas.clear()
        BODY_OUTLINED.draw(canvas, letter, 5, 5, WHITE)
        pictures.add(canvas.photograph().tobytes())
    assert len(pictures) == 4


@pytest.mark.parametrize("language", Language)
def test_the_font_has_every_letter_of_the_game(language):
    letters = set("".join(Translator(language).lines.values())) - {"\n"}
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
    for enemy in rules.enemies.values():
        wanted |= dict.fromkeys(
            (enemy.look, f"{enemy.look}.elite"), (*common, "attack.windup", "attack.strike")
        )
    for look, animations in wanted.items():
        for animation in animations:
            strips = [frames(f"{look}/{animation}/{facing}") for facing in FACINGS]
            assert len({strip[0].pixels.tobytes() for strip in strips}) == 8
            assert all(len({frame.pixels.tobytes() for frame in strip}) > 1 for strip in strips)
    for name in (f"{animation}/{facing}" for animation in hers for facing in FACINGS):
        assert {len(frames(f"captain.{weapon}/{name}")) for weapon in weapons} == {
            len(frames(f"captain/{name}"))
        }


@pytest.mark.parametrize("situation", SITUATIONS)
def test_each_situation_shows_the_screen_that_it_names(launch, situation):
    player = launch(Language.SPANISH)
    stage(player.shell, situation)
    panels = {"title", "controls", "credits", "chart", "inventory", "skills", "pause"}
    expected = situation if situation in panels else "cabin" if situation == "save" else "play"
    assert player.screen == f"{expected.title()}Screen"
    assert len(player.window.canvas.photograph().getcolors(10**6)) > 100
