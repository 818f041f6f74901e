import pytest

from doppleganger.core.commands import Answer, Cast, Shout
from doppleganger.core.errors import Reason
from doppleganger.core.events import AbilityUsed, Refused, ScenarioFailed
from doppleganger.game.content import load_content
from doppleganger.game.game import Game


def talk_through(game, choice=0):
    events = game.submit([])
    while game.speech:
        events += game.submit([Answer(choice if game.speech.choices else None)])
    return events


def with_prologue(folder, text):
    (folder / "prologue.scenario").write_text(text, encoding="utf-8")
    return Game.new(load_content(folder), 1)


@pytest.mark.parametrize(
    ("choice", "archetype", "stat", "value"),
    [(0, "duellist", "health", 110), (1, "gunner", "cadence", 1.1), (2, "ring_touched", "mana", 65)],
)
def test_the_answer_gives_her_an_archetype_that_a_save_keeps(content, choice, archetype, stat, value):
    game = Game.new(content, 1)
    talk_through(game, choice)
    loaded = Game(content, game.campaign.snapshot())
    assert (loaded.progress.archetype, loaded.campaign.sheet[stat], loaded.speech) == (archetype, value, None)
    assert game.world.captain.health.share == game.world.captain.mana.share == 1


@pytest.mark.parametrize(("choice", "skill"), [(0, "lunge"), (1, "keg_toss"), (2, "ambush")])
def test_each_archetype_starts_with_its_own_skill_free_and_ready_on_the_first_key(content, choice, skill):
    game = Game.new(content, 1)
    talk_through(game, choice)
    assert (game.progress.nodes, game.progress.points_spent) == (["clone", skill], 0)
    events = game.submit([Cast(0, game.world.captain.at)]) + [each for _ in range(30) for each in game.step()]
    assert [event.granter for event in events if isinstance(event, AbilityUsed)] == [skill]


@pytest.mark.parametrize("command", [Shout(), Answer(0), Answer(-1)])
def test_only_an_answer_on_offer_is_taken_while_someone_speaks(content, command):
    game = Game.new(content, 1)
    speech = game.speech
    assert game.submit([command])[-1] == Refused(Reason.NOT_POSSIBLE)
    assert game.speech == speech


def test_all_that_a_scenario_gives_her_is_saved(tmp_path):
    game = with_prologue(
        tmp_path,
        """action stat.add stat=defence value=7
        action stat.exp value=30
        action item.give id=speed_potion count=2
        when "carries(speed_potion) < 2" -> :poor
        action gold.add value="10 * level"
        :poor
        """,
    )
    loaded = Game(game.content, game.campaign.snapshot()).campaign
    assert (loaded.sheet["defence"], loaded.sheet.level, loaded.sheet.experience) == (7, 2, 13)
    assert (loaded.progress.gold, loaded.bag.count("speed_potion")) == (20, 2)


def test_a_faulty_line_is_reported_and_the_game_goes_on(tmp_path):
    game = with_prologue(tmp_path, 'say "hi"\naction item.give id=deck_bots\nsay "never"')
    [failure] = [event for event in talk_through(game) if isinstance(event, ScenarioFailed)]
    assert (
        "prologue.scenario: line 2: item.give: unknown id 'deck_bots'; did you mean 'deck_boots'?"
        in failure.message
    )
    assert not isinstance(game.submit([Shout()])[0], Refused)
