from random import Random

import pytest
from pymunk import Vec2d

from doppleganger.core.commands import Answer, Console, Drink, StrikeAt, WalkTo
from doppleganger.core.events import ConsoleReplied, Hit
from doppleganger.core.items import Item
from doppleganger.game.console.verbs import VERBS, completions
from doppleganger.game.game import Game
from doppleganger.saves import slots
from tests.arena import START, Play, plain_game, shape

POINTER = START + Vec2d(3, 0)


def say(play, line):
    """Returns the last reply."""
    return [event for event in play.do(Console(line, POINTER)) if isinstance(event, ConsoleReplied)][-1]


def test_give_fills_the_purse_and_the_bag_and_leaves_the_rest_on_the_ground(play):
    for line in ("give gold 250", "GIVE  Points 40", "give grave_sword 30"):
        say(play, line)
    lying = sum(thing.item.count for thing in play.world.things.values() if thing.item)
    assert (play.progress.gold, play.progress.points, play.bag.count("grave_sword") + lying) == (250, 40, 30)


def test_spawned_enemies_stand_round_the_pointer_and_fight(play):
    say(play, "spawn crab 3")
    say(play, "spawn wolf swift thorny")
    assert play.world.enemies[-1].elite.traits == ("swift", "thorny")
    assert [(enemy.kind_id, bool(enemy.elite)) for enemy in play.world.enemies] == [("crab", False)] * 3 + [
        ("wolf", True)
    ]
    assert max(enemy.at.get_distance(POINTER) for enemy in play.world.enemies) < 1
    play.until(lambda: play.hits_on(play.captain))


def test_kill_takes_one_by_its_number_or_all(play):
    say(play, "spawn crab 3")
    first, *others = play.world.enemies
    say(play, f"kill #{first.id}")
    assert play.world.enemies == others
    say(play, "kill all")
    assert (play.world.enemies, play.progress.kills) == ([], {"crab": 3})


def test_teleport_goes_to_the_pointer_a_tile_or_a_zone_and_never_into_a_wall(arena):
    play = arena(shape("wall", 4, 4, 3, 3))
    play.do(WalkTo(Vec2d(25, 25)))
    say(play, "teleport")
    play.wait(0.5)
    assert play.captain.at == POINTER
    say(play, "teleport 5,5 5.5")
    assert play.world.captain_grid.fits(play.captain.at)
    assert play.captain.at.get_distance((5.5, 5.5)) < 2.2
    say(play, "teleport ship/1")
    assert play.game.aboard


@pytest.mark.parametrize(
    ("stat", "value"), [("melee_damage", 37), ("melee_damage", 3), ("move_speed", 5.5), ("health", 999)]
)
def test_set_reaches_the_value_through_percentages_and_off_undoes_it(play, stat, value):
    play.bag.add(Item(id="speed_potion"))
    play.do(Drink("speed_potion"), Drink("damage_potion"))
    before = play.sheet[stat]
    say(play, f"set {stat} {value}")
    assert play.sheet[stat] == pytest.approx(value, abs=0.5 if value == 3 else 0)
    say(play, f"set {stat} off")
    assert play.sheet[stat] == before


def test_set_says_when_a_limit_holds_the_value(play):
    assert (say(play, "set critical_chance 500").line, play.sheet["critical_chance"]) == ("console/held", 100)


def test_set_on_an_enemy_leaves_her_alone(play):
    crab = play.enemy("crab", Vec2d(9, 0))
    say(play, f"set health 5000 #{crab.id}")
    assert (crab.health.current, play.sheet["health"], play.progress.console.stats) == (5000, 100, {})


def test_unlock_is_free_and_out_of_order(play, rules):
    say(play, "unlock whirlwind")
    say(play, "unlock reap")
    assert play.progress.skills == {"clone": None, "whirlwind": None, "ambush": "reap"}
    say(play, "unlock all")
    assert play.progress.skills == dict.fromkeys(rules.skills) | {"ambush": "reap"}
    assert play.progress.points_spent == 0


def test_in_god_mode_hits_land_and_take_nothing(play):
    say(play, "god")
    say(play, "spawn skeleton 4")
    play.wait(6)
    assert (len(play.hits_on(play.captain)) > 3, play.captain.health.share) == (True, 1)
    say(play, "god")
    play.until(lambda: play.captain.health.share < 1)


def test_run_takes_a_line_or_a_scenarios_name(play):
    say(play, "run action gold.add value=level*7")
    say(play, 'run say cook "Soup!"')
    assert (play.progress.gold, play.game.speech.text) == (7, "Soup!")
    assert say(play, "god").line == "console/not_now"
    play.hear_out()
    say(play, "run prologue")
    assert play.game.speech.text.startswith("prologue/")


def test_eval_and_help_change_nothing(play):
    before = play.game.state_hash()
    assert say(play, "eval Melee_damage * 2 + level").values["value"] == "25"
    assert 1 <= float(say(play, "eval rand(1, 6)").values["value"]) <= 6
    assert say(play, "help set").line == "console/help/set"
    assert (play.game.state_hash(), play.progress.console) == (before, None)


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("giv gold", "console/misspelt"), ("", "console/unknown"), ("give", "console/help/give"),
        ("give gold -1", "console/bad_number"), ("give gold nan", "console/bad_number"),
        ("spawn crab 9999", "console/bad_number"), ("spawn cleon", "console/no_bosses"),
        ("spawn crab swift thorny hexing blazing", "console/help/spawn"),
        ("kill #77", "console/no_such_enemy"),
        ("teleport 900 1", "console/bad_number"), ("set helth 1", "console/misspelt"),
        ("eval 1 +", "console/fault"), ("eval 1 / 0", "console/fault"), ("eval helth", "console/misspelt"),
        ("run action gold.ad value=1", "console/fault"), ('run say "open', "console/fault"),
    ],
)  # fmt: skip
def test_a_wrong_line_says_why_and_neither_changes_nor_marks_the_game(play, line, reply):
    before = play.game.state_hash()
    answer = say(play, line)
    assert (answer.line, answer.failed, play.game.state_hash()) == (reply, True, before)


def test_a_save_keeps_the_mark_and_what_was_set(content, home):
    play = Play(plain_game(content, 1))
    say(play, "set defence 77")
    slots.save(home / "slot1.sav", "x", play.game.campaign.snapshot())
    loaded = Game(content, slots.load(home / "slot1.sav").game.progress)
    assert (loaded.progress.console.stats, loaded.campaign.sheet["defence"]) == ({"defence": 77}, 77)


def test_completion_follows_the_verb_and_the_place(play):
    assert completions(play.game, "", "g") == ["give", "god"]
    assert completions(play.game, "spawn", "cursed_c") == ["cursed_crab"]
    assert completions(play.game, "spawn crab 2", "s") == ["stalking", "swift"]
    assert completions(play.game, "run action", "gate") == ["gate.open", "gate.shut"]
    assert completions(play.game, "nonsense", "") == []


def test_every_verb_has_help_and_no_jumble_of_words_breaks_the_game(play, rules):
    rng, replies = Random(7), set()
    for _ in range(400):
        words = [rng.choice(list(VERBS))]
        for _ in range(rng.randrange(4)):
            words.append(
                rng.choice(
                    completions(play.game, " ".join(words), "") * 3 + ["2", "0", "-3", "1e9", "#2", "é"]
                )
            )
        replies.add(say(play, " ".join(words)).line)
        while speech := play.game.speech:
            play.do(Answer(len(speech.choices) - 1 if speech.choices else None))
        play.wait(0.05)
    assert len(replies) > 20
    assert replies | {f"console/help/{verb}" for verb in VERBS} <= set(rules.pack.texts["en"])


def test_a_hits_working_leads_from_its_stat_to_its_damage(play):
    crab = play.dummy(Vec2d(1, 0))
    say(play, "set critical_chance 100")
    say(play, f"set defence 25 #{crab.id}")
    play.do(StrikeAt(crab.at))
    play.wait(1)
    [hit] = play.of(Hit)
    roll, critical, defence = hit.working
    assert (hit.formula, roll.inputs["damage"]) == ("melee_damage", play.sheet["melee_damage"])
    assert critical.result == pytest.approx(roll.result * play.sheet["critical_damage"] / 100)
    assert (defence.inputs["protection"], hit.damage) == (25, round(critical.result / 1.25))
