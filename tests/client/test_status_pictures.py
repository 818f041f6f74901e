"""The pictures that last: a status's aura and tether, a missile, and a pool."""

import math
from itertools import pairwise

import pytest
from pymunk import Vec2d

from doppleganger.client.drawing.sprites import frames
from doppleganger.client.scene.depth import depth_of
from doppleganger.client.scene.headings import pointing
from doppleganger.client.scene.statuses import own_auras, status_pictures
from doppleganger.core.commands import Cast, Console
from doppleganger.core.events import Cued
from doppleganger.core.marks import Mark
from doppleganger.core.words import CLONE_KEY
from doppleganger.game.content import load_content
from doppleganger.world.abilities.effect import run_effects
from doppleganger.world.abilities.statuses import give_status, remove_statuses
from doppleganger.world.context import Context
from doppleganger.world.monsters import spawn
from tests.modding import ability, damage, do, write_mod

STATUSES = [
    {"Id": "alight", "Aura": "aura.burning"},
    {"Id": "also_alight", "Aura": "aura.burning"},
    {"Id": "caught", "Aura": "aura.pincer"},
    {"Id": "starry", "Aura": "sparkle"},
    {"Id": "tied", "Tether": "tether.rope"},
]
POOL = ability("pool", do("area", damage(), Seconds=3, Cue={"Look": "tar_pool"}))


@pytest.fixture
def player(launch, tmp_path):
    mod = write_mod(tmp_path / "mod", statuses=STATUSES, abilities=[POOL])
    player = launch(content=load_content(mod))
    player.start_new_game()
    player.session.submit(Console("teleport caribbean/1", Vec2d.zero()))
    player.until(lambda: player.screen == "ConversationScreen")
    player.press("Escape")
    player.wait(0.5)
    return player


def by_the_captain(world):
    her, sheet = world.captain, world.captain.sheet.frozen()
    return Context(her, sheet, sheet, "", "", frozenset(), her.at, Vec2d.zero())


def give(player, actor, *statuses):
    world = player.game.world
    for status in statuses:
        give_status(world, actor, status, by_the_captain(world))


def bearer(player, kind, offset, *statuses):
    world = player.game.world
    enemy = spawn(world, kind, world.captain.at + offset, pack=len(world.actors))
    give(player, enemy, *statuses)
    return enemy


def pictures(player):
    player.look()
    scene = player.session.scene
    return [
        *status_pictures(scene.world, scene.figures, scene.camera),
        *own_auras(scene.world, scene.figures),
    ]


def test_an_aura_is_painted_on_its_bearer_until_the_status_goes(player):
    def photograph():
        player.look()
        return player.window.picture.photograph().tobytes()

    world, scene = player.game.world, player.session.scene
    give(player, world.captain, "alight")
    [(depth, (_, x, y, _))] = pictures(player)
    assert (x, y) == scene.camera.on_canvas(world.captain.at)
    assert depth > depth_of(world.captain.at)
    with_it = photograph()
    scene.world.statuses[world.captain]["alight"].kind = world.library.statuses["tied"]
    assert photograph() != with_it
    remove_statuses(world, world.captain, lambda _: True)
    assert pictures(player) == []


@pytest.mark.parametrize(
    ("kind", "statuses", "name"),
    [
        ("crab", ["alight", "also_alight"], "aura.burning/16"),
        ("skeleton", ["alight"], "aura.burning/44"),
        ("crab", ["starry"], "sparkle"),
    ],
)
def test_an_aura_is_drawn_once_at_the_size_of_its_bearer(player, kind, statuses, name):
    bearer(player, kind, (1, 0), *statuses)
    [(_, (frame, *_))] = pictures(player)
    assert frame in frames(f"fx/{name}")


@pytest.mark.parametrize(("offset", "name"), [((1, -1), "16"), ((-1, 1), "16.mirrored")])
def test_the_pincer_has_her_jaw_on_her_side_and_is_over_the_crowd(player, offset, name):
    bearer(player, "crab", offset, "caught")
    [(depth, (frame, *_))] = pictures(player)
    assert (depth, frame in frames(f"fx/aura.pincer/{name}")) == (math.inf, True)


def test_a_tether_runs_unbroken_to_the_ghost_and_needs_one(player):
    world, camera = player.game.world, player.session.scene.camera
    give(player, world.captain, "tied")
    assert pictures(player) == []
    player.session.submit(Cast(CLONE_KEY, world.captain.at + Vec2d(3, -2)))
    player.until(lambda: world.ghost)
    depths, pieces = zip(*pictures(player), strict=True)
    spots = [(x, y) for _, x, y, _ in pieces]
    assert max(math.dist(*pair) for pair in pairwise(spots)) < 12
    for spot, actor in ((spots[0], world.captain), (spots[-1], world.ghost)):
        x, y = camera.on_canvas(actor.at)
        assert math.dist(spot, (x, y - 19)) < 8
    assert depth_of(world.captain.at) < depths[0] < depths[-1] < depth_of(world.ghost.at)


@pytest.mark.parametrize("way", [(1, 0), (0, 1), (-2, 1), (-1, -3)])
def test_the_harpoon_points_the_way_that_it_flies(way):
    harpoon = frames(pointing("harpoon", *way))[0]
    red, _, blue, alpha = harpoon.pixels.astype(int).transpose(2, 0, 1)
    rows, columns = ((alpha > 0) & (blue > red)).nonzero()
    steel = Vec2d(columns.mean() + 0.5 - harpoon.anchor_x, rows.mean() + 0.5 - harpoon.anchor_y)
    assert abs(steel.get_angle_degrees_between(Vec2d(*way))) < 10
    assert pointing("slug", *way) == "fx/slug"


def test_her_pool_lies_on_the_ground_and_is_not_played_over_her(player):
    world, particles = player.game.world, player.session.scene.effects.particles
    run_effects(world, world.library.abilities["pool"].effects, by_the_captain(world))
    player.wait(0.1)
    assert [hazard.look for hazard in world.hazards] == ["tar_pool"]
    assert particles.flashes()
    assert not any(frame in frames("fx/tar_pool") for _, (frame, *_) in particles.standing())


@pytest.mark.parametrize(
    ("look", "stands"),
    [("whirlpool", False), ("fire_pool", False), ("scorch", False), ("explosion", True)],
)
def test_a_flat_cue_of_an_instant_area_lies_on_the_ground(player, look, stands):
    captain, scene, canvas = player.game.world.captain, player.session.scene, player.shell.ui.canvas
    mark = Mark("circle", captain.at, 2)
    pictures = []
    for shown in (False, True):
        if shown:
            scene.notice(Cued(captain.id, mark, look, None, 0, 1, ""))
            scene.effects.particles.update(0.4)
        scene.draw(None)
        pictures.append(canvas.photograph().tobytes())
    assert pictures[0] != pictures[1]
    assert any(scene.effects.particles.standing()) == stands
