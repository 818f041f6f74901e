import json

import pytest
from pymunk import Vec2d

from doppleganger.content.binds import Bind
from doppleganger.content.loading import load_rules
from doppleganger.core.commands import ShootAt, StrikeAt
from doppleganger.core.events import AbilityUsed
from doppleganger.game.content import load_content
from doppleganger.maps.islands import ZoneEntry
from stats import PackError
from tests.arena import START, Play


def mod(folder, name, *entities):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(json.dumps(entities), encoding="utf-8-sig")
    return folder


def test_the_shipped_rules_have_no_fault(rules):
    assert rules.pack.check() == []


@pytest.mark.parametrize("name", ["enemies.json", "rules/enemies.json", "Enemies/king.json"])
def test_a_new_enemy_needs_no_python_and_keys_take_any_letter_case(tmp_path, name):
    enemy = {"id": "king_crab", "look": "crab", "TACTICS": "brawler", "radius": "0.5"}
    assert load_rules(mod(tmp_path, name, enemy)).enemies["king_crab"].radius == 0.5


def test_keywords_take_any_letter_case_and_null_is_absent(tmp_path):
    gear = {"Id": "spite", "Slot": " Melee", "Look": "sabre", "Tier": 1}
    assert load_rules(mod(tmp_path, "gear.json", gear)).gear["spite"].slot == "melee"
    zone = ZoneEntry.read(
        {"Map": "a.tmx", "Name": "Fog", "Weather": "FOG", "Life": ["Gull"], "Level": None}, ""
    )
    assert (zone.name, zone.weather, zone.life, zone.level) == ("Fog", "fog", ("gull",), 1)


def test_a_mod_changes_the_fight_and_a_later_one_wins(tmp_path):
    def sword(damage):
        traits = [{"Stat": "melee_damage", "Add": damage}]
        return {"Id": "rusty_sword", "Slot": "melee", "Look": "sabre", "Tier": 0, "Traits": traits}

    flat = {"Id": "damage_taken", "Inputs": ["damage", "protection"], "Formula": "damage > 100 ? 777 : 1"}
    first, second = mod(tmp_path / "a", "gear.json", sword(1)), mod(tmp_path / "b", "gear.json", sword(200))
    play = Play.in_arena(load_rules(mod(first, "formulas.json", flat), second), tmp_path / "islands")
    dummy = play.dummy(Vec2d(1, 0))
    play.do(StrikeAt(dummy.at))
    play.wait(1)
    assert play.hits_on(dummy) == [777]


def test_an_archetypes_learnings_unlock_skills_for_free(tmp_path):
    learnings = [{"Level": 2, "Action": "strong_blow"}]
    rules = load_rules(mod(tmp_path / "mod", "archetypes.json", {"Id": "greenhorn", "Learnings": learnings}))
    play = Play.in_arena(rules, tmp_path / "islands")
    play.game.campaign.earn(20)
    assert (play.progress.skill_keys[0], play.progress.points) == ("strong_blow", 20)


def test_broken_formulas_are_warned_of_and_the_game_runs_on(tmp_path, caplog):
    stats = ("melee_speed", "cadence", "weight", "pellets", "shot_speed", "ghost_seconds")
    folder = mod(
        tmp_path / "mod",
        "stats.json",
        *({"Id": s, "Binds": s if s in set(Bind) else None, "Formula": "1 +"} for s in stats),
    )
    play = Play.in_arena(load_content(folder).rules, tmp_path / "islands")
    assert "'cadence', Formula: in \"1 +\", column 4" in caplog.text
    play.enemy("crab", Vec2d(20, 0))
    play.raise_ghost(Vec2d(1, 0))
    for command in (StrikeAt(START), ShootAt(START)):
        play.do(command)
        play.wait(6)
    assert [event.ability for event in play.of(AbilityUsed)] == ["raise_ghost", "blow", "shot"]


@pytest.mark.parametrize(
    ("name", "entity", "message"),
    [
        ("gear.json", {"Id": "hat", "Slot": "head", "Look": "coat", "Tier": 1}, r"Slot: .*'chest'.*'head'"),
        ("gear.json", {"Id": "hat", "Slott": "chest"}, "did you mean 'Slot'"),
        (
            "gear.json",
            {"Id": "axe", "Slot": "melee", "Look": "saber", "Tier": 1},
            "Look: .*did you mean 'sabre'",
        ),
        ("affixes.json", {"Id": "ox", "Stat": "helth", "Slots": [], "Low": 1, "High": 2}, "mean 'health'"),
        ("stats.json", {"Id": "health", "Default": 500}, 'it needs "Binds": "health"; an entity replaces'),
        (
            "formulas.json",
            {"Id": "damage_taken", "Inputs": ["dmg"], "Formula": "dmg"},
            "Inputs damage, protection",
        ),
        ("archetypes.json", {"Id": "a", "Learnings": [{"Action": "strong_blw"}]}, "mean 'strong_blow'"),
        ("items.json", {"Id": "ghost"}, "the game's own character has that Id; choose another"),
    ],
)
def test_what_the_game_cannot_run_with_is_told_with_file_place_and_cause(tmp_path, name, entity, message):
    with pytest.raises(PackError, match=f"{name}: line 1.*{message}"):
        load_rules(mod(tmp_path, name, entity))
