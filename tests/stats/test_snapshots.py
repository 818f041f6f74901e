import json
from pathlib import Path

import pytest

from stats import Sheet, Trait

RELEASED = Path(__file__).parent / "fixtures" / "snapshot_without_origins.json"


@pytest.fixture
def pack_with(make_pack):
    def make(**adds):
        items = [
            {"Id": item, "Name": f"Lucky {item}", "Traits": [{"Stat": "nerve", "Add": n} for n in amounts]}
            for item, amounts in adds.items()
        ]
        return make_pack(stats={"Id": "nerve"}, items=items)

    return make


def again(sheet, pack):
    return Sheet.from_snapshot(pack, json.loads(json.dumps(sheet.snapshot())))


@pytest.mark.parametrize(("before", "after"), [([5], [50]), ([5], [20, 30]), ([], [50]), ([5, 1], [])])
def test_an_attached_item_follows_the_pack(pack_with, before, after):
    hero = Sheet(pack := pack_with(charm=before))
    hero.attach("neck", pack.entities["charm"].traits, name="Lucky charm", seconds=9)
    hero.advance(2)
    later = again(hero, pack_with(charm=after))
    assert (later["nerve"], later.timed()) == (sum(after), hero.timed())


def test_each_item_in_a_source_follows_its_own_and_loose_traits_stay(pack_with):
    hero = Sheet(pack := pack_with(charm=[5], ring=[5]))
    hero.attach("all", [*pack.entities["charm"].traits, Trait("nerve", add=5), *pack.entities["ring"].traits])
    later = again(hero, pack_with(charm=[100, 200], ring=[1000]))
    assert (later["nerve"], again(later, pack)["nerve"]) == (1305, 15)


def test_an_item_that_is_gone_keeps_its_numbers_and_follows_again_once_it_is_back(pack_with):
    hero = Sheet(pack := pack_with(charm=[5]))
    hero.attach("neck", pack.entities["charm"].traits)
    without = again(hero, pack_with(ring=[1]))
    assert (without["nerve"], again(without, pack_with(charm=[50]))["nerve"]) == (5, 50)
    without.attach("neck", [Trait("nerve", add=2)])
    assert again(without, pack)["nerve"] == 2


def test_a_snapshot_without_origins_opens_and_follows_from_its_next_saving(pack_with):
    hero = Sheet.from_snapshot(pack_with(charm=[5]), json.loads(RELEASED.read_text(encoding="utf-8")))
    assert (hero["nerve"], hero.timed()[0].seconds_left) == (4, 6)
    assert again(hero, pack_with(charm=[50]))["nerve"] == 49
