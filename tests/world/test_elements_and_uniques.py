from random import Random

import pytest
from pymunk import Vec2d

from doppleganger.campaign.loot import roll_gear
from doppleganger.core.commands import ShootAt, StrikeAt
from doppleganger.core.elements import Affinity, Element, affinity
from doppleganger.core.events import Hit
from doppleganger.core.words import Rarity
from stats import Trait
from tests.arena import START

EAST = Vec2d(1, 0)


def test_each_element_beats_one_and_resists_itself():
    beaten = {(a, b) for a in Element for b in Element if affinity(a, [b]) is Affinity.WEAK}
    circle = {("water", "fire"), ("fire", "air"), ("air", "earth"), ("earth", "water")}
    assert beaten == circle | {("light", "dark"), ("dark", "light")}
    assert {affinity(element, [element]) for element in Element} == {Affinity.RESISTANT}
    assert affinity(Element.WATER, [Element.WATER, Element.FIRE]) is Affinity.NEUTRAL


@pytest.mark.parametrize(("element", "share"), [(None, 1), ("earth", 1.3), ("water", 0.7), ("fire", 1)])
def test_the_elemental_part_of_her_blow_is_doubled_or_nil_on_a_water_crab(play, element, share):
    play.wear("rusty_sword", element=element and Element(element))
    play.steady()
    play.sheet.attach("test", [Trait("melee_damage", override=100), Trait("elemental_part", override=30)])
    crab = play.dummy(EAST)
    for _ in range(30):
        play.do(StrikeAt(crab.at))
        play.wait(0.7)
    assert sum(play.hits_on(crab)) / 30 == pytest.approx(100 * share, rel=0.06)


@pytest.mark.parametrize(("armour", "met"), [("water", Affinity.RESISTANT), ("fire", Affinity.WEAK)])
def test_her_armours_element_meets_a_crabs_claw(play, armour, met):
    play.wear("deck_boots", element=Element(armour))
    play.enemy("crab", EAST)
    play.until(lambda: play.of(Hit))
    assert play.of(Hit)[0].affinity is met


def test_rolled_gear_comes_in_every_kind_tier_and_element_and_is_never_unique(rules):
    rng = Random(1)
    for tier in (1, 2, 3):
        items = [roll_gear(rules, tier, Rarity.FINE, (), rng) for _ in range(200)]
        kinds = [rules.gear[item.id] for item in items]
        assert {(rules.tier_of(item), rules.gear[item.id].power) for item in items} == {(tier, None)}
        assert len({kind.look for kind in kinds}) == 10
        assert {item.element for item in items} == {None, *Element}


def test_affixes_roll_higher_on_a_higher_tier(rules):
    def most_health(tier):
        items = [roll_gear(rules, tier, Rarity.RARE, (), Random(seed)) for seed in range(200)]
        return max(affix.roll for item in items for affix in item.affixes if affix.id == "whale")

    assert most_health(1) <= 16 < most_health(2) < most_health(3)


def test_the_parrot_bounces_every_shot(play):
    play.wear("parrot_pistol")
    first, second = play.dummy(EAST * 3), play.dummy(Vec2d(3, 2))
    play.do(ShootAt(first.at))
    play.wait(1)
    assert (len(play.hits_on(first)), len(play.hits_on(second))) == (1, 1)


def test_the_coat_of_thorns_hurts_whoever_hits_the_ghost(play):
    play.wear("thorn_coat")
    ghost, crab = play.raise_ghost(EAST * 3), play.enemy("crab", EAST * 4)
    play.until(lambda: play.hits_on(ghost))
    assert play.hits_on(crab) == [pytest.approx(6, abs=1)]


def test_the_drowned_boots_stun_those_whom_a_swap_leaves_behind(play):
    play.wear("drowned_boots", roll=1.2)
    left, met = play.enemy("crab", -EAST), play.enemy("crab", EAST * 6)
    play.raise_ghost(EAST * 5)
    play.cast("clone")
    assert (left.staggered_until - play.world.tick, met.staggered_until) == (72, 0)


def test_the_keepers_light_shortens_cooldowns_on_a_critical_hit(play):
    play.wear("lighthouse_sabre", roll=1)
    play.sheet.attach("test", [Trait("critical_chance", add=100)])
    play.raise_ghost(-EAST * 3)
    ready = play.captain.ready_at["raise_ghost"]
    play.do(StrikeAt(play.dummy(EAST).at))
    play.wait(0.4)
    assert play.captain.ready_at["raise_ghost"] == ready - 60


@pytest.mark.parametrize(("gloves", "shoots"), [("hex_gloves", True), ("sexton_gloves", False)])
def test_magorditos_gloves_have_the_ghost_shoot(play, gloves, shoots):
    play.wear(gloves)
    crab = play.dummy(EAST * 6)
    play.raise_ghost(EAST)
    play.wait(2)
    assert bool(play.hits_on(crab)) is shoots


def test_the_dragons_cough_burns_the_ground_and_spares_her(play):
    play.wear("dragon_blunderbuss")
    crab = play.dummy(EAST)
    play.do(ShootAt(crab.at))
    play.wait(4)
    burns = [hit for hit in play.of(Hit) if hit.source == "dragon_blunderbuss"]
    assert ([hit.target for hit in burns], play.hits_on(play.captain)) == ([crab.id] * 5, [])


def test_cleons_cutlass_throws_each_blow_through_all_ahead(play):
    play.wear("cleon_sword")
    line = [play.dummy(EAST * far) for far in (3, 4.5, 7)]
    play.do(StrikeAt(START + EAST))
    play.wait(1.5)
    assert [len(play.hits_on(crab)) for crab in line] == [1, 1, 0]
