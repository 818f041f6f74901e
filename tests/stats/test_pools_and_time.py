import pytest

from stats import Sheet, TimedEffect, Trait

RUM = [Trait("str", add=2)]


@pytest.fixture
def hero(rules):
    return Sheet(rules, "hero")


def test_adjust_tells_what_was_really_applied(hero):
    assert hero.current("hp") == 42
    assert [hero.adjust("hp", delta) for delta in (5, -0.1, -100, 2.5)] == [0, -0.1, -41.9, 2.5]
    assert hero.current("hp") == 2.5


def test_set_current_stays_in_range_and_restore_fills(hero):
    hero.set_current("hp", 99)
    assert hero.current("hp") == 42
    hero.set_current("hp", -1)
    assert hero.current("hp") == 0
    hero.restore()
    assert hero.current("hp") == 42


def test_spend_takes_all_or_nothing(hero):
    assert [hero.spend("hp", amount) for amount in (40, 3, 2)] == [True, False, True]
    assert hero.current("hp") == 0


def test_a_pool_falls_with_its_maximum_but_does_not_rise(hero):
    hero.attach("curse", [Trait("vit", add=-6)])
    assert hero.current("hp") == hero["hp"] == 22
    hero.detach("curse")
    assert (hero.current("hp"), hero["hp"]) == (22, 42)


def test_swapping_gear_does_not_dip_through_the_bare_maximum(hero):
    hero.attach("armour", [Trait("hp", add=22)])
    hero.restore()
    hero.attach("armour", [Trait("hp", add=32)])
    assert (hero.current("hp"), hero["hp"]) == (66, 77)


@pytest.mark.parametrize("seconds", [0.1, 1, 3, 7, 120])
def test_an_effect_lasts_exactly_its_ticks(hero, seconds):
    hero.attach("rum", RUM, seconds=seconds)
    ticks = 0
    while hero["str"] == 11:
        hero.advance(1 / 60)
        ticks += 1
    assert (ticks, hero.has("rum"), hero.timed()) == (round(seconds * 60), False, [])


def test_attaching_again_refreshes_the_time_and_never_stacks(hero):
    hero.attach("rum", RUM, name="item/rum", seconds=3)
    hero.attach("stun", [], seconds=5)
    hero.attach("sword", [])
    hero.advance(2)
    hero.attach("rum", RUM, name="item/rum", seconds=4)
    assert hero.timed() == [TimedEffect("rum", "item/rum", 4, 4), TimedEffect("stun", None, 3, 5)]
    assert hero["str"] == 11


def test_attaching_again_without_a_time_makes_it_last(hero):
    hero.attach("rum", RUM, seconds=1)
    hero.attach("rum", RUM)
    hero.advance(5)
    assert hero.has("rum")


def test_an_effect_renewed_by_a_listener_survives_that_tick(hero):
    hero.attach("rum", RUM, seconds=1)
    hero.attach("song", [], seconds=1)
    hero.listen(lambda change: hero.attach("song", [], seconds=9))
    hero.advance(1)
    assert hero.timed() == [TimedEffect("song", None, 9, 9)]
