import gc
import weakref

import pytest

from stats import Change, Sheet, Trait


@pytest.fixture
def hero(rules):
    return Sheet(rules, "hero")


@pytest.fixture
def ghost(rules, hero):
    return Sheet(rules, "ghost", links={"owner": hero})


def heard_from(sheet):
    changes = []
    sheet.listen(changes.append)
    return changes


def test_each_moved_stat_is_told_once_in_sheet_order(hero):
    hero.attach("sword", [Trait("str", add=1), Trait("vit", add=1)])
    changes = heard_from(hero)
    hero.attach("sword", [Trait("atk", add=1), Trait("str", add=3), Trait("vit", add=1)])
    assert changes == [Change("str", 10, 12, "sword"), Change("atk", 11, 14, "sword")]


def test_every_kind_of_change_names_its_cause(hero):
    changes = heard_from(hero)
    hero.add_bonus("str", 1)
    hero.gain_experience(80)
    hero.set_archetype("mage")
    hero.attach("rum", [Trait("str", add=1)], seconds=1)
    hero.advance(1)
    causes = [change.cause for change in changes if change.stat == "str"]
    assert causes == ["bonus", "level", "archetype", "rum", "rum"]


def test_a_listener_can_unsubscribe_at_any_moment(hero):
    changes = []
    unsubscribe = hero.listen(lambda change: (changes.append(change.stat), unsubscribe()))
    hero.add_bonus("str", 1)
    unsubscribe()
    assert changes == ["str"]


def test_changes_caused_by_a_listener_are_told_in_order(hero):
    hero.listen(lambda change: hero.attach("echo", [Trait("atk", add=5)]))
    changes = heard_from(hero)
    hero.add_bonus("str", 1)
    assert [(change.old, change.new) for change in changes if change.stat == "atk"] == [(10, 11), (11, 16)]


def test_a_listener_that_raises_does_not_silence_the_sheet(hero):
    unsubscribe = hero.listen(lambda change: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        hero.add_bonus("str", 1)
    unsubscribe()
    changes = heard_from(hero)
    hero.add_bonus("speed", 1)
    assert changes[-1] == Change("speed", 1, 2, "bonus")


def test_stats_and_traits_follow_a_link_live(hero, ghost):
    ghost.attach("bond", [Trait("speed", formula="stat(owner, speed) - 1")])
    changes = heard_from(ghost)
    hero.attach("rum", [Trait("str", add=4), Trait("speed", add=0.5)])
    assert changes == [Change("atk", 5, 7, "rum"), Change("speed", 1, 1.5, "rum")]


def test_a_link_follows_level_and_archetype(hero, ghost):
    ghost.attach("bond", [Trait("vit", formula="level(owner) + 10 * archetype(owner, 'mage')")])
    hero.gain_experience(20)
    assert ghost["vit"] == 7
    hero.set_archetype("mage")
    assert ghost["vit"] == 17


def test_each_follower_reads_its_own_link(rules, ghost):
    assert (ghost["atk"], Sheet(rules, "ghost", links={"owner": Sheet(rules, "veteran")})["atk"]) == (5, 12)
    assert Sheet(rules, "ghost")["atk"] == 0


def test_listeners_run_after_every_linked_sheet_has_settled(rules, hero, ghost):
    echo = Sheet(rules, links={"hero": hero, "ghost": ghost})
    echo.attach("bond", [Trait("vit", formula="stat(hero, atk) + stat(ghost, atk)")])
    seen_by_hero, changes = [], heard_from(echo)
    hero.listen(lambda change: seen_by_hero.append(echo["vit"]))
    hero.add_bonus("atk", 2)
    assert seen_by_hero == [23]
    assert [change for change in changes if change.stat == "vit"] == [Change("vit", 20, 23, "bonus")]


def test_a_closed_sheet_keeps_its_values_and_hears_nothing(hero, ghost):
    changes = heard_from(ghost)
    ghost.close()
    ghost.close()
    hero.add_bonus("atk", 10)
    ghost.add_bonus("atk", 1)
    assert (ghost["atk"], changes) == (6, [])


@pytest.mark.parametrize("dropped", ["owner", "follower"])
def test_closing_lets_either_sheet_be_freed(rules, dropped):
    sheets = {"owner": Sheet(rules)}
    sheets["follower"] = Sheet(rules, "ghost", links={"owner": sheets["owner"]})
    sheets["follower"].close()
    reference = weakref.ref(sheets.pop(dropped))
    gc.collect()
    assert reference() is None
