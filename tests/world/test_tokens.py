import pytest

from doppleganger.core.events import ItemTaken
from doppleganger.core.items import Item
from doppleganger.core.words import ThingKind
from doppleganger.game.game import Game
from doppleganger.world.abilities.deaths import kill
from stats import parse_scenario
from tests.arena import BOAT, Play, shape


def run(play, *lines):
    assert play.game.talk(parse_scenario("\n".join(lines)))
    play.do()


def fill_the_bag(play):
    while play.bag.add(Item(id=next(iter(play.world.rules.gear)))) is None:
        pass


def test_a_token_needs_no_room_and_scenarios_give_count_and_take_it(play):
    fill_the_bag(play)
    run(play, "action item.give id=bone_key count=3", "action item.take id=bone_key")
    assert (play.progress.tokens, play.world.usable(ThingKind.LOOT)) == ({"bone_key": 2}, [])
    run(play, 'when "carries(bone_key) != 2" -> :no', "action item.take id=bone_key count=9", ":no", "end")
    assert play.progress.tokens == {}
    assert [taken.item.count for taken in play.of(ItemTaken)] == [1, 2]


def test_item_take_also_takes_from_the_bag(play):
    potion = play.progress.potion_keys[0]
    had = play.bag.count(potion)
    run(play, f"action item.take id={potion} count=2")
    assert play.bag.count(potion) == had - 2


def test_a_token_lies_in_its_map_until_taken_and_a_checkpoint_makes_no_second(arena):
    play = arena(shape("token", 17, 15, item="brass_key"), shape("cache", 13, 15, item="brass_key"), BOAT)
    play = Play(Game.begin(play.game.content, play.game.checkpoint()))
    assert len(play.world.usable(ThingKind.LOOT)) == 1
    play.use(ThingKind.LOOT)
    play.use(ThingKind.CACHE)
    play = Play(Game.begin(play.game.content, play.game.checkpoint()))
    assert (play.progress.tokens, play.world.usable(ThingKind.LOOT)) == ({"brass_key": 2}, [])


@pytest.mark.parametrize(
    "carrier",
    [
        shape("pack", 22, 22, 2, 2, enemies="2 crab", drops="iron_key"),
        shape("elite", 22, 22, name="Claw", enemy="crab", trait="swift", drops="iron_key"),
    ],
    ids=["pack", "elite"],
)
def test_the_last_of_its_carriers_drops_a_token_once_in_a_game(arena, carrier):
    play = arena(shape("pack", 5, 5, 2, 2, enemies="1 crab"), carrier, BOAT)
    for enemy in list(play.world.enemies):
        assert not play.progress.tokens
        kill(play.world, enemy)
        play.wait(0.1)
    assert play.progress.tokens == {"iron_key": 1}
    play.game.put_ashore(play.world.zone)
    play.slay_all()
    assert play.progress.tokens == {"iron_key": 1}
