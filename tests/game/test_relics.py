"""What the maze earns, the old man hands over."""

import pytest

from doppleganger.core.commands import EarnRelic
from doppleganger.core.words import QuestState, Rarity
from doppleganger.game.game import Game
from tests.arena import Play, plain_game


def relics_in(play):
    return [item for item in play.progress.bag if item and item.rarity is Rarity.UNIQUE]


def ask_the_old_man(play):
    play.talk("old_man", "talk/leave")


@pytest.mark.parametrize("relic", ["tide_gauntlets", "gale_boots", "lich_mantle"])
@pytest.mark.parametrize(("treasures", "tier"), [([], 1), (["plant"], 2), (["plant", "magordito"], 3)])
def test_a_relic_is_unique_elemental_gear_of_her_furthest_island(content, rules, relic, treasures, tier):
    play = Play(plain_game(content, 1))
    play.progress.treasures, play.progress.quests = treasures, {"memoirs": QuestState.DONE}
    play.do(EarnRelic(relic))
    ask_the_old_man(play)
    [item] = relics_in(play)
    assert (rules.gear[item.id].relic, rules.gear[item.id].tier, bool(item.element)) == (relic, tier, True)


def test_each_is_handed_over_once_even_after_loading(content):
    play = Play(plain_game(content, 1))
    ask_the_old_man(play)
    assert relics_in(play) == []
    for _ in range(2):
        play.do(EarnRelic("gale_boots"), EarnRelic("from_a_mod_that_is_gone"))
        ask_the_old_man(play)
        play = Play(Game(content, play.game.campaign.snapshot()))
    assert len(relics_in(play)) == 1
