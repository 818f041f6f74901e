import json

import pytest
from pymunk import Vec2d

from doppleganger.content.loading import load_rules
from doppleganger.core.commands import Drink
from doppleganger.core.folders import RESOURCES
from doppleganger.game.content import Content
from doppleganger.game.witness import Reload
from stats import PackError, read_json
from tests.arena import shape


def changed(folder, file, entity, **keys):
    """A mod with some keys of one of the game's entities replaced."""
    old = next(each for each in read_json(RESOURCES / "rules" / file) if each["Id"] == entity)
    folder.mkdir(exist_ok=True)
    (folder / file).write_text(json.dumps(old | keys), encoding="utf-8")
    return folder


def swap(play, *mods):
    rules = load_rules(*mods, replacing=play.world.rules.pack)
    play.do(Reload(Content(rules, play.game.content.islands.under(rules))))


def test_everyone_gets_the_new_numbers_and_keeps_their_wounds_and_effects(play, tmp_path):
    crab = play.enemy("crab", Vec2d(9, 0))
    crab.health.adjust(-crab.health.maximum / 2)
    play.learn("strong_blow")
    play.do(Drink("damage_potion"))
    play.wait(2)
    play.cast("strong_blow")
    ghost = play.raise_ghost(Vec2d(-2, 0))
    timed = [effect[:3] for effect in play.sheet.timed()]
    changed(tmp_path / "mod", "enemies.json", "crab", Stats={"health": 1000})
    swap(play, changed(tmp_path / "mod", "gear.json", "rusty_sword", Traits=[{"Stat": "health", "Add": 100}]))
    assert (crab.health.current, crab.health.maximum) == (500, 1000)
    assert (play.captain.health.current, ghost.health.maximum) == (200, 200)
    assert [effect[:3] for effect in play.sheet.timed()] == timed
    assert "strong_blow_charge" in play.statuses(play.captain)


def test_the_same_rules_again_change_nothing_in_a_fight(arena):
    objects = (
        shape("pack", 17, 14, 2, 2, enemies="2 crab, monkey"),
        shape("vent", 15, 15),
        shape("keg", 18, 15),
    )
    plain, swapped = arena(*objects), arena(*objects)
    for play in (plain, swapped):
        play.raise_ghost(Vec2d(1, 1))
        play.wait(2)
    swap(swapped)
    for play in (plain, swapped):
        play.wait(3)
    assert plain.hits_on(plain.captain)
    assert swapped.game.state_hash() == plain.game.state_hash()


def test_rules_that_lack_what_a_running_game_has_are_refused(tmp_path):
    (tmp_path / "enemies.json").write_text(
        '{"Id": "recluse", "Look": "crab", "Radius": 0.3}', encoding="utf-8"
    )
    with pytest.raises(PackError, match=r"enemies\.json: 'recluse': it is gone"):
        load_rules(replacing=load_rules(tmp_path).pack)
