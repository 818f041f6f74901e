import json

import pytest
from pymunk import Vec2d

from doppleganger.campaign.small_talk import remark_due
from doppleganger.campaign.vetting import rule_problems
from doppleganger.content.loading import load_rules
from doppleganger.core.clock import ticks
from doppleganger.core.commands import Answer
from doppleganger.core.events import CounterOpened, Spoke
from doppleganger.core.words import QuestState
from doppleganger.game.game import Game
from doppleganger.world.abilities.deaths import kill
from doppleganger.world.monsters import rouse
from stats import parse_scenario
from tests.arena import Play, plain_game

CREW = ["merchant", "old_man", "smith", "cook", "morty", "cartographer"]


@pytest.fixture
def aboard(content):
    play = Play(plain_game(content, 1))
    play.progress.flags += [*(f"met_{person}" for person in CREW), "cartographer_aboard"]
    return play


def greet(play, person):
    play.game.talk(play.world.rules.pack.scenarios[person])
    return play.game.speech


def choose(play, choice):
    play.do(Answer(play.game.speech.choices.index(choice)))
    return play.game.speech


def test_a_remark_takes_the_place_of_the_greeting_once_and_the_counter_keeps_its_number(aboard):
    usual = greet(aboard, "merchant")
    choose(aboard, "talk/leave")
    aboard.progress.just_fell = True
    remark = greet(aboard, "merchant")
    assert (remark.text, remark.mood) == ("remark/merchant/death", "sad")
    assert remark.choices == (*usual.choices[:-1], "remark/merchant/death/reply", "talk/leave")
    assert choose(aboard, "merchant/wares") is None
    assert aboard.of(CounterOpened)
    assert greet(Play(Game(aboard.game.content, aboard.game.campaign.snapshot())), "merchant") == usual


def test_a_reply_gets_its_retort_and_then_the_next_remark_is_offered(aboard):
    aboard.progress.just_fell, aboard.progress.uniques_found = True, ["any"]
    greet(aboard, "merchant")
    assert choose(aboard, "remark/merchant/death/reply").text == "remark/merchant/death/retort"
    last = choose(aboard, "talk/more")
    assert (last.text, "talk/more" in last.choices) == ("remark/merchant/unique", False)
    assert choose(aboard, "talk/leave") is None
    assert not aboard.of(CounterOpened)


@pytest.mark.parametrize("person", CREW)
@pytest.mark.parametrize("news", ["death", "tide", "volcanic"])
def test_each_of_the_crew_speaks_of_a_death_a_tide_and_the_last_island(aboard, person, news):
    progress = aboard.progress
    progress.just_fell, progress.tide = news == "death", int(news == "tide")
    progress.treasures = ["plant", "magordito", "cleon"]
    assert greet(aboard, person).text == f"remark/{person}/{news}"
    assert choose(aboard, "talk/leave") is None


def test_a_death_is_news_only_until_she_sails_again(play):
    kill(play.world, play.captain)
    play.until(lambda: play.game.aboard)
    assert remark_due(play.game.campaign, "smith") == "smith_on_death"
    play.sail("arena/1")
    assert remark_due(play.game.campaign, "smith") is None


def test_they_speak_of_who_has_joined(aboard):
    assert remark_due(aboard.game.campaign, "smith") is None
    aboard.progress.quests["stew"] = QuestState.DONE
    assert remark_due(aboard.game.campaign, "smith") == "smith_on_cook"


def test_banter_waits_for_the_fight_to_end_pauses_nothing_and_is_said_once(play):
    play.progress.deaths, play.progress.ticks = 1, ticks(60)
    rouse(play.world, play.dummy(Vec2d(3, 0)))
    play.wait(11)
    assert not play.of(Spoke)
    play.slay_all()
    play.wait(3)
    assert [line.text for line in play.of(Spoke)] == ["banter/back_again/1", "banter/back_again/2"]
    play.progress.ticks += ticks(60)
    play.wait(3)
    assert (len(play.of(Spoke)), play.game.speech) == (2, None)


def test_an_aside_waits_only_at_a_choice(aboard):
    script = 'action talk.aside\nsay ghost (sly) "a"\naction gold.add value=3\nsay "b"\nchoice "c" -> :x\n:x'
    aboard.game.talk(parse_scenario(script))
    aboard.do()
    assert aboard.of(Spoke) == [Spoke("ghost", "a", "sly")]
    assert (aboard.progress.gold, aboard.game.speech.text) == (3, "b")


def test_asides_in_a_loop_do_not_hang_the_game(aboard):
    aboard.game.talk(parse_scenario('action talk.aside\n:again\nsay "a"\njump :again'))
    assert aboard.game.speech.text == "a"


def test_no_scenario_that_springs_a_pack_makes_her_read(rules):
    for name, scenario in rules.pack.scenarios.items():
        actions = [action for _, action, _ in scenario.actions()]
        assert "talk.aside" in actions or not ("pack.spawn" in actions and scenario.texts()), name


def test_a_mods_slips_are_found_beforehand(tmp_path):
    remark = {"Id": "boast", "Who": "cook", "When": "killed(carb) > 0", "Says": "Well!"}
    (tmp_path / "remarks.json").write_text(json.dumps(remark), encoding="utf-8")
    script = 'action picture.show name=rign\nsay cook (hapy) "Well!"'
    (tmp_path / "prologue.scenario").write_text(script, encoding="utf-8")
    hints = [
        problem.message.rpartition("did you mean ")[2] for problem in rule_problems(load_rules(tmp_path))
    ]
    assert hints == ["'ring'?", "'happy'?", "'crab'?"]
