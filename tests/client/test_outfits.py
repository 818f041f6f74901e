"""What the captain wears shows, and the pike and the mortar have their own animations."""

from itertools import groupby

import numpy as np
import pytest
from pymunk import Vec2d

from doppleganger.client.audio.mixer import has_effect
from doppleganger.client.audio.sound_cues import sound_of
from doppleganger.client.drawing import sprites
from doppleganger.client.drawing.outfit import Outfit
from doppleganger.client.drawing.sprites import frames
from doppleganger.client.scene.particles import Flourish
from doppleganger.client.scene.poses import pose_of
from doppleganger.client.screens.title import start_playing
from doppleganger.client.ui.doll import doll_in, ghosts_portrait
from doppleganger.content.art_index import CUT, WEAPON, art_index, cuts, looks, weapon_looks
from doppleganger.core.clock import TICK, ticks
from doppleganger.core.commands import ShootAt, StrikeAt
from doppleganger.core.events import AbilityUsed
from doppleganger.core.items import Item
from doppleganger.core.words import Slot
from doppleganger.world.abilities.use import use
from doppleganger.world.loadout import grant
from stats import Trait
from stats.problems import PackError
from tests.arena import START, Play
from tests.modding import modded_rules

AIM = START + Vec2d(4, 0)
MAGENTA = "#ff00ff"
LOOKS = {
    "melee": "sabre",
    "firearm": "blunderbuss",
    "chest": "coat",
    "gloves": "gloves",
    "boots": "boots",
    "stone": "stone",
}
PIKE, MORTAR = [
    ("boarding_pike", "pike_thrust", "thrust", StrikeAt),
    ("hand_mortar", "mortar_shell", "lob", ShootAt),
]


def piece(name, slot, **keys):
    return {"Id": name, "Slot": slot, "Look": LOOKS[slot], "Tier": 0, **keys}


@pytest.fixture(scope="module")
def modded(tmp_path_factory):
    return modded_rules(
        tmp_path_factory,
        gear=[
            *(piece(f"bare_{slot}", slot) for slot in LOOKS),
            *(piece(f"dyed_{slot}", slot, Colour=MAGENTA) for slot in LOOKS),
            *(piece(f"cut_{cut}", "chest", Cut=cut) for cut in cuts()),
            piece("glowing", "melee", Colour=MAGENTA, Power="Glows"),
        ],
    )


@pytest.fixture
def play(modded, launch, tmp_path):
    play = Play.in_arena(modded, tmp_path / "islands")
    play.player = launch(content=play.game.content)
    play.scene = start_playing(play.player.shell, play.game, slot=1).session.scene
    return play


def gear_of(rules, *names):
    return {rules.gear[name].slot: Item(id=name) for name in names}


def magenta_in(pixels):
    red, green, blue = np.moveaxis(np.asarray(pixels)[..., :3].astype(int), 2, 0)
    return int(((np.minimum(red, blue) - green > 110) & (abs(red - blue) < 50)).sum())


def test_each_cut_and_weapon_has_a_frame_for_each_of_hers():
    assert {"thrust.strike/nw", "lob.windup/e", "leap.strike/s", "doll"} <= set(looks("captain/"))
    for look in (*(WEAPON + each for each in weapon_looks()), *(CUT + each for each in cuts())):
        for pose in looks("captain/"):
            assert len(art_index()[f"{look}/{pose}"][1]) == len(art_index()[f"captain/{pose}"][1])


@pytest.mark.parametrize("slot", LOOKS)
def test_a_mods_colour_shows_in_the_world_at_once_and_goes_with_the_piece(play, slot):
    def shown():
        play.player.look()
        return magenta_in(play.player.window.picture.photograph())

    play.captain.facing = Vec2d(0, 1)
    play.player.wait(1)
    before = shown()
    play.wear(f"dyed_{slot}")
    assert shown() > before
    play.wear(f"bare_{slot}")
    assert shown() == before


@pytest.mark.parametrize("slot", LOOKS)
def test_a_mods_colour_shows_on_the_doll(modded, slot):
    bare, dyed = (doll_in(modded, gear_of(modded, f"{each}_{slot}")) for each in ("bare", "dyed"))
    assert magenta_in(bare.pixels) == 0
    assert magenta_in(dyed.pixels) > 15


def test_each_cut_has_its_own_outline_and_the_usual_one_is_the_coat(modded):
    def outline(*names):
        (body,) = Outfit.of(modded, gear_of(modded, *names)).captain_in("idle/se")
        return body.pixels[..., 3].tobytes()

    assert len({outline(), *(outline(f"cut_{cut}") for cut in cuts())}) == len(cuts()) + 1 == 4
    assert outline("bare_chest") == outline("cut_coat")


def test_gloves_with_no_colour_differ_from_bare_hands(modded):
    gloved = doll_in(modded, gear_of(modded, "bare_gloves"))
    assert not np.array_equal(gloved.pixels, doll_in(modded, {}).pixels)


def test_only_a_unique_weapon_glows(modded):
    def glows(name):
        alpha = doll_in(modded, gear_of(modded, name)).pixels[..., 3]
        return ((alpha > 0) & (alpha < 255)).any()

    assert (glows("glowing"), glows("dyed_melee")) == (True, False)


def test_a_stone_tints_only_a_part_of_the_ghost(modded):
    gear = gear_of(modded, "dyed_stone")
    (small,) = Outfit.of(modded, gear).ghost_in("idle/s")
    for picture in (small, ghosts_portrait(modded, gear)):
        assert 0.04 < magenta_in(picture.pixels) / (picture.pixels[..., 3] > 0).sum() < 0.25


def test_her_body_hides_the_part_of_a_weapon_that_is_behind_it(modded):
    def showing(facing):
        _, pike = Outfit.of(modded, gear_of(modded, "boarding_pike")).captain_in(f"idle/{facing}")
        whole = frames(f"captain.pike/idle/{facing}")[0]
        return (pike.pixels[..., 3] == 255).sum() / (whole.pixels[..., 3] > 0).sum()

    assert showing("w") < 0.6 < 0.85 < showing("e")


def test_the_sheet_of_what_she_takes_off_is_freed(play):
    (sheet,) = Outfit.of(play.world.rules, {Slot.CHEST: Item(id="cut_shroud")}).sheets
    for name, is_held in (("cut_shroud", True), ("cut_admiral", False)):
        play.wear(name)
        play.player.look()
        assert (sheet in sprites._SHEETS) is is_held


def test_an_unknown_cut_is_reported(tmp_path_factory):
    with pytest.raises(PackError, match="admiral"):
        modded_rules(tmp_path_factory, gear=[piece("odd", "chest", Cut="admirel")])


@pytest.mark.parametrize("haste", [0, 250])
@pytest.mark.parametrize("attack", [PIKE, MORTAR], ids=lambda attack: attack[2])
def test_a_held_button_shows_each_attack_whole(play, attack, haste):
    weapon, _, animation, command = attack
    play.wear(weapon)
    play.captain.sheet.attach("haste", [Trait(stat, percent=haste) for stat in ("melee_speed", "cadence")])
    shown = []
    for _ in range(ticks(4)):
        play.player.session.submit(command(AIM))
        play.player.window.on_update(TICK)
        name, progress = pose_of(play.captain, play.scene.figures.acting(play.captain), play.world.tick)
        if name != "idle":
            strip = frames(f"captain/{name}/se")
            shown.append(sprites.frame_at(strip, progress))
    whole = [*frames(f"captain/{animation}.windup/se"), *frames(f"captain/{animation}.strike/se")]
    assert [frame for frame, _ in groupby(shown)][: 2 * len(whole)] == whole * 2


@pytest.mark.parametrize(
    ("attack", "by_the_ghost", "trail"),
    [(PIKE, False, "thrust"), (PIKE, True, "thrust"), (MORTAR, False, "lob"), (MORTAR, True, "muzzle")],
)
def test_each_attack_has_its_trail_and_a_sound_whoever_makes_it(play, attack, by_the_ghost, trail):
    weapon, ability, *_ = attack
    play.wear(weapon)
    user = play.raise_ghost(Vec2d(1, 0)) if by_the_ghost else play.captain
    use(play.world, user, grant(play.world.library, ability, "test"), AIM, instant=True)
    play.player.wait(0.05)
    play.player.look()
    passing = [each.animation for each in play.scene.effects.particles._passing if isinstance(each, Flourish)]
    assert [name for name in passing if name.endswith("/se")] == [f"fx/{trail}/se"]
    assert has_effect(sound_of(AbilityUsed(user.id, ability, "test", charged=False), play.world))
