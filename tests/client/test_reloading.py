"""`island play`, while the designer saves."""

import pytest
from pymunk import Vec2d

from doppleganger.client.devtools.reloading import Reloader
from doppleganger.workshop.trial import Trial
from tests.arena import BOAT, START, shape, write_manifest, write_map


@pytest.fixture
def folder(tmp_path):
    write_manifest(tmp_path / "cove", save(tmp_path / "cove", "crab").name)
    return tmp_path / "cove"


@pytest.fixture
def designer(launch, folder):
    trial = Trial.of(folder)
    player = launch(content=trial.content)
    Reloader(player.shell, trial).begin(trial.game_ashore(1))
    player.wait(0.2)
    player.click(player.on_ground(START + Vec2d(2, 0)))
    player.wait(1)
    return player


def save(folder, enemies, *more):
    return write_map(folder, shape("pack", 2, 2, 1, 1, enemies=enemies), BOAT, *more)


def enemies(player):
    return [enemy.kind_id for enemy in player.game.world.enemies]


def test_a_save_reloads_the_map_with_her_where_she_stood_even_while_paused(designer, folder):
    stood = designer.game.world.captain.at
    designer.press("Escape")
    save(folder, "2 wolf")
    designer.wait(0.2)
    assert (enemies(designer), designer.game.world.captain.at, designer.screen) == (
        ["wolf"] * 2,
        stood,
        "PauseScreen",
    )


def test_a_wall_drawn_over_her_moves_her_aside(designer, folder):
    save(folder, "crab", shape("wall", 16.5, 14, 1, 2))
    designer.wait(0.2)
    world = designer.game.world
    assert world.captain_grid.fits(world.captain.at)
    assert 0 < world.captain.at.get_distance(START + Vec2d(2, 0)) < 1.2


def test_a_half_written_save_shows_its_error_over_the_last_good_map_until_it_is_whole(designer, folder):
    file = folder / "arena.tmx"
    file.write_bytes(file.read_bytes()[:900])
    designer.wait(10)
    assert (enemies(designer), designer.shell.notices.pinned.startswith("arena.tmx: line")) == (
        ["crab"],
        True,
    )
    save(folder, "monkey")
    designer.wait(0.2)
    assert (enemies(designer), designer.shell.notices.pinned) == (["monkey"], "")


def test_a_new_enemy_in_its_rules_can_be_placed_without_a_restart(designer, folder):
    recluse = '{"Id": "recluse", "Look": "crab", "Radius": 0.3}'
    (folder / "enemies.json").write_text(recluse, encoding="utf-8")
    designer.wait(0.2)
    save(folder, "recluse")
    designer.wait(0.2)
    assert enemies(designer) == ["recluse"]


def test_the_world_waits_with_no_menu_over_it_while_the_designer_is_in_the_editor(designer):
    designer.window.on_deactivate()
    before = designer.game.world.tick
    designer.wait(1)
    assert (designer.screen, designer.game.world.tick) == ("PlayScreen", before)
    designer.window.on_activate()
    designer.wait(1)
    assert designer.game.world.tick == before + 60
