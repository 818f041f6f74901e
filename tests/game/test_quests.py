"""Quests with steps, on a small island that has one of each."""

import pytest
from pymunk import Vec2d

from doppleganger.campaign.quests import offers_a_quest, step_number
from doppleganger.core.errors import InputError
from doppleganger.core.events import QuestStepFailed, ScenarioFailed
from doppleganger.core.words import QuestState, ThingKind
from doppleganger.game.content import load_content
from doppleganger.game.game import Game
from doppleganger.game.witness import Origin
from doppleganger.playtest.bot import Bot
from doppleganger.workshop.checking import check
from doppleganger.world.abilities.deaths import kill
from doppleganger.world.ai.choosing import target_of
from stats import PackError
from tests.arena import BOAT, START, Play, plain_game, shape, write_manifest, write_map
from tests.modding import write_mod

COVE = "cove/1"
FETCH = {"Do": "fetch", "Item": "ghost_iron", "Count": 2, "Site": "iron"}
REACH = {"Do": "reach", "Site": "hers", "GhostSite": "its", "Seconds": 0.5}
PROTECT = {"Do": "protect", "Site": "hers", "Person": "recluse", "Waves": [{"Enemies": {"crab": 1}}] * 2}
STEPS = [FETCH, REACH, PROTECT, {"Do": "talk", "Person": "old_man", "Zone": None, "Scenario": "word"}]
HERS, ITS = Vec2d(15, 12), Vec2d(18, 15)


def cove(folder, steps):
    sites = [("iron", 13, 15), ("iron", 15, 17), ("hers", *HERS), ("its", *ITS)]
    objects = [shape("site", x, y, name=name) for name, x, y in sites]
    objects += [shape("pack", 27, 27, 1, 1, enemies="crab"), shape("person", 13, 17, who="recluse"), BOAT]
    write_manifest(folder, write_map(folder, *objects).name, Id="cove")
    for scenario in ("usual", "ask", "word", "thank"):
        (folder / f"{scenario}.scenario").write_text(f'say recluse "{scenario}"', encoding="utf-8")
    steps = [{"Text": "Do it", "Zone": COVE} | step for step in steps]
    return write_mod(
        folder,
        quests={"Id": "chores", "Steps": steps, "Offer": "ask", "Thanks": "thank", "Gold": 7},
        people={"Type": "person", "Id": "recluse", "Look": "cook", "Scenario": "usual", "Quest": "chores"},
    )


@pytest.fixture(scope="module")
def island(tmp_path_factory):
    return load_content(cove(tmp_path_factory.mktemp("quests") / "cove", STEPS))


def ashore(content, step=1):
    play = Play(Game.begin(content, Origin(progress=plain_game(content, 1).progress, ashore=COVE)))
    assert play.talk("recluse") == ["ask"]
    play.progress.quest_records["chores"].steps_done = step - 1
    play.toughen()
    play.wait(0.2)
    return play


def step(play):
    return step_number(play.game.campaign, "chores")


def resumed(play):
    origin = Origin.model_validate_json(play.game.checkpoint().model_dump_json())
    again = Play(Game.begin(play.game.content, origin))
    again.wait(0.2)
    return again


def guard(play):
    play.use(ThingKind.SITE)
    play.until(lambda: play.world.questing.defence.raiders)
    return play.world.questing.defence


def test_an_emptied_site_stays_empty_and_a_done_step_stays_done(island):
    play = ashore(island)
    play.use(ThingKind.SITE)
    play = resumed(play)
    assert [thing.at for thing in play.world.usable(ThingKind.SITE)] == [Vec2d(15, 17)]
    play.use(ThingKind.SITE)
    play.wait(0.2)
    play.game.campaign.hand_over("ghost_iron", 2)
    assert step(resumed(play)) == 2


def test_the_sites_fill_again_if_their_token_is_taken_too_soon(island):
    play = ashore(island)
    play.use(ThingKind.SITE)
    play.wait(0.2)
    play.game.campaign.hand_over("ghost_iron")
    play.wait(0.2)
    assert len(play.world.usable(ThingKind.SITE)) == 2


def test_two_sites_need_her_and_the_ghost_at_once_and_for_long_enough(island):
    play = ashore(island, 2)
    play.raise_ghost(ITS - START)
    play.wait(1)
    play.appear_by(HERS)
    play.wait(0.3)
    assert step(play) == 2
    play.wait(0.5)
    assert step(play) == 3


def test_raiders_go_for_the_ward_unless_the_ghost_draws_them(island):
    play = ashore(island, 3)
    assert play.world.usable(ThingKind.PERSON) == []
    defence = guard(play)
    [raider] = defence.raiders
    play.until(lambda: defence.ward.health.share < 1)
    assert play.hits_on(play.captain) == []
    assert play.raise_ghost(Vec2d(0, -1)) is target_of(play.world, raider)


@pytest.mark.parametrize("mishap", ["it falls", "she leaves it", "the game is closed"])
def test_a_failed_guard_can_be_tried_again_and_its_raiders_pay_nothing(island, mishap):
    play = ashore(island, 3)
    defence = guard(play)
    if mishap == "the game is closed":
        play = resumed(play)
    else:
        kill(play.world, defence.ward) if mishap == "it falls" else play.appear_by(Vec2d(2, 27))
        play.until(lambda: play.world.usable(ThingKind.SITE))
        assert play.of(QuestStepFailed) == [QuestStepFailed("chores")]
    assert (step(play), len(play.world.enemies)) == (3, 1)
    play.appear_by(START)
    defence = guard(play)
    for _ in PROTECT["Waves"]:
        play.until(lambda: defence.raiders[0].alive)
        kill(play.world, defence.raiders[0])
    play.wait(0.2)
    assert (step(play), play.progress.gold, play.progress.kills) == (4, 0, {})
    assert [thing.at for thing in play.world.usable(ThingKind.PERSON)] == [HERS]


def test_a_quests_scenarios_each_stand_in_once_and_it_pays_once(island):
    play = ashore(island, 4)
    assert (play.talk("recluse"), play.game.objectives[0].zone) == (["usual"], "ship/1")
    kill(play.world, play.captain)
    play.until(lambda: play.game.aboard)
    assert (play.talk("old_man"), play.game.objectives[0].zone) == (["word"], COVE)
    play.game.put_ashore(island.islands.zones[COVE])
    play.progress.tokens["ghost_iron"] = 3
    assert play.talk("recluse") + play.talk("recluse") == ["thank", "usual"]
    assert (play.progress.gold, play.progress.tokens, play.game.objectives) == (7, {"ghost_iron": 1}, [])


def test_the_crew_offer_theirs_once_the_island_is_charted_at_any_tide(content):
    game = plain_game(content, 1)
    assert not offers_a_quest(game.campaign, "merchant")
    game.progress.treasures = ["plant"]
    assert [offers_a_quest(game.campaign, who) for who in ("merchant", "smith")] == [True, False]
    game.progress.treasures, game.progress.tide = [], 1
    assert offers_a_quest(game.campaign, "smith")


def test_a_released_saves_quests_go_on_where_they_were(content):
    game = plain_game(content, 1)
    game.progress.quests = {"stew": QuestState.TAKEN, "papers": QuestState.TAKEN, "gone": QuestState.TAKEN}
    game.progress.kills, game.progress.once_cleared = {"crab": 7}, ["ghost/2"]
    assert [(each.done, each.person) for each in game.objectives] == [(7, None), (0, "morty")]


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        (FETCH | {"Item": "ghost_irn"}, r"step 1, Item: unknown name 'ghost_irn'; did you mean 'ghost_iron'"),
        (FETCH | {"Zone": "cove/2"}, r"step 1, Zone: unknown zone 'cove/2'"),
        (FETCH | {"Enemy": "crab"}, "a fetch step takes no Enemy"),
        (PROTECT | {"Person": None}, "a protect step needs Person or Look"),
    ],
)
def test_a_faulty_step_is_named(tmp_path, fault, message):
    with pytest.raises((PackError, InputError), match=message):
        load_content(cove(tmp_path / "cove", [fault]))


def bot_plays(content):
    progress = plain_game(content, 1).progress
    progress.bonuses = {"health": 10**4, "melee_damage": 10**3, "ranged_damage": 10**3, "move_speed": 3}
    play = Play(Game.begin(content, Origin(progress=progress, ashore=COVE)))
    bot = Bot(play.game, COVE)
    while not bot.finished:
        play.events += play.game.step(bot.decide())
        assert play.progress.ticks < 60 * 120
    return play


def test_the_bot_does_each_kind_of_step_and_sails_back_for_the_reward(island):
    assert bot_plays(island).progress.quests == {"chores": QuestState.DONE}


def test_a_missing_site_is_told_by_the_check_and_in_play_and_the_bot_goes_on(tmp_path):
    folder = cove(tmp_path / "cove", [FETCH | {"Site": "irons"}])
    cause = "in arena.tmx, unknown site 'irons'; did you mean 'iron'?"
    assert cause in [finding.message for finding in check([folder])]
    play = bot_plays(load_content(folder))
    assert cause in play.of(ScenarioFailed)[0].message
    assert (play.progress.cleared, step(play)) == ([COVE], 1)


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"Zone": "cove"}, "unknown zone 'cove'; did you mean 'cove/1'?"),
        ({"Site": None, "Item": "pearl_pin"}, "no map of the island has the token 'pearl_pin'"),
        ({"Do": "fecth"}, "fecth"),
    ],
)
def test_the_check_tells_once_of_a_step_that_cannot_be_done(tmp_path, change, told):
    folder = write_mod(cove(tmp_path / "cove", [FETCH | change]), tokens={"Id": "pearl_pin", "Look": "key"})
    [found] = [each.message for each in check([folder]) if each.file.name == "quests.json"]
    assert told in found


def test_the_check_tells_of_a_giver_who_is_on_no_map(tmp_path):
    folder = cove(tmp_path / "cove", [FETCH])
    write_map(folder, shape("site", 13, 15, name="iron"), BOAT)
    assert any("has the person 'recluse'" in each.message for each in check([folder]))
