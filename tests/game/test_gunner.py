"""Nell the gunner, once she is aboard."""

import pytest

from doppleganger.core.words import QuestState
from doppleganger.game.game import Game
from tests.arena import Play, plain_game


@pytest.fixture
def aboard(content):
    progress = plain_game(content, 1).progress
    progress.quests["arrow"] = QuestState.DONE
    return Play(Game(content, progress))


def test_she_pours_the_chosen_potions_once_for_each_victory(aboard):
    at_first = {item.id: item.count for item in aboard.progress.bag if item}

    def bottles(potion):
        held = sum(item.count for item in aboard.progress.bag if item and item.id == potion)
        return held - at_first.get(potion, 0)

    aboard.talk("nell", "gunner/salute", "gunner/salute/critical")
    assert "gunner/salute/dry" in aboard.talk("nell", "gunner/salute", "talk/leave")
    assert (bottles("critical_potion"), bottles("damage_potion")) == (3, 0)
    aboard.progress.treasures.append("magordito")
    aboard.talk("nell", "gunner/salute", "gunner/salute/damage")
    assert (bottles("critical_potion"), bottles("damage_potion")) == (3, 3)


@pytest.mark.parametrize(("won", "weather"), [([], "fog"), (["magordito"], "ash"), (["cleon"], "tide")])
def test_her_knee_forecasts_the_next_island(aboard, won, weather):
    aboard.progress.treasures += won
    assert f"gunner/forecast/{weather}" in aboard.talk("nell", "gunner/forecast", "talk/leave")
