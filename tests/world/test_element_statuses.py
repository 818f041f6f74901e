"""Each element's status, what resists it, and its burst."""

import pytest
from pymunk import Vec2d

from doppleganger.core.elements import WEAK_TO, Element
from doppleganger.core.events import Hit
from stats import Trait
from tests.arena import START
from tests.modding import ability, damage, do, enemy, modded_rules, skill_for

EAST = Vec2d(1, 0)


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    touches = [
        ability(f"{name}_touch", do("area", damage(100, **keys), Radius=1), Cooldown=0)
        for name, keys in {"plain": {}, **{each: {"Element": each} for each in Element}}.items()
    ]
    return modded_rules(
        tmp_path_factory,
        abilities=touches,
        skills=[skill_for(each["Id"]) for each in touches],
        enemies=[enemy("post"), *(enemy(f"{each}_post", Element=each) for each in Element)],
    )


@pytest.fixture(autouse=True)
def always_takes_hold(play):
    play.sheet.attach("test", [Trait("element_chance", override=100), Trait("critical_chance", override=0)])


def post(play, tiles=1, kind="post"):
    foe = play.enemy(kind, EAST * tiles)
    foe.sheet.attach("test", [Trait("health", add=9999), Trait("weight", add=9999)])
    foe.sheet.restore()
    foe.staggered_until = 10**9
    return foe


def touch(play, element):
    play.use_skill(f"{element}_touch_skill", START + EAST)


@pytest.mark.parametrize("element", Element)
def test_a_hit_leaves_its_elements_status_except_on_what_resists_it(play, element):
    plain, resistant = post(play), post(play, -1, f"{element}_post")
    touch(play, element)
    assert (play.statuses(plain), play.statuses(resistant)) == ({play.world.library.left_by[element]: 1}, {})
    assert play.hits_on(resistant)


def test_without_the_chance_a_hit_leaves_nothing(play):
    play.sheet.attach("test", [Trait("element_chance", override=0)])
    foe = post(play)
    touch(play, Element.FIRE)
    assert (len(play.hits_on(foe)), play.statuses(foe)) == (1, {})


@pytest.mark.parametrize("element", Element)
def test_only_the_element_that_beats_a_status_spends_it_in_a_burst(play, element):
    foe, near, status = post(play), post(play, 2), play.world.library.left_by[element]
    touch(play, element)
    play.sheet.attach("test", [Trait("element_chance", override=0)])
    for other in ("plain", *(each for each in Element if each is not WEAK_TO[element])):
        touch(play, other)
    assert (status in play.statuses(foe), play.hits_on(near)) == (True, [])
    touch(play, WEAK_TO[element])
    burst = [(hit.target, hit.element) for hit in play.of(Hit) if hit.source == status]
    assert sorted(burst) == [(foe.id, WEAK_TO[element]), (near.id, WEAK_TO[element])]
    assert status not in play.statuses(foe)


def test_fire_burns_for_a_time_and_does_not_feed_itself(play):
    foe = post(play)
    touch(play, Element.FIRE)
    play.until(lambda: not play.statuses(foe), seconds=10)
    assert sum(hit.over_time for hit in play.of(Hit)) > 1


def test_air_makes_a_hit_jump_to_a_neighbour(play):
    foe, neighbour = post(play), post(play, 3)
    touch(play, Element.AIR)
    play.wait(0.5)
    play.events.clear()
    touch(play, "plain")
    play.wait(0.5)
    assert [hit.target for hit in play.of(Hit)] == [foe.id, neighbour.id]


@pytest.mark.parametrize(("element", "stat"), [(Element.WATER, "move_speed"), (Element.EARTH, "defence")])
def test_water_slows_and_earth_cracks_armour(play, element, stat):
    foe = post(play)
    before = foe.sheet[stat]
    touch(play, element)
    assert foe.sheet[stat] < before


def test_light_exposes_to_critical_hits(play):
    post(play)
    for element in ["plain"] * 30 + [Element.LIGHT] + ["plain"] * 30:
        touch(play, element)
    critical = [hit.critical for hit in play.of(Hit)]
    assert (any(critical[:31]), any(critical[31:])) == (False, True)


def test_the_dark_weakens_an_enemys_blows(play):
    post(play).staggered_until = 0
    touch(play, Element.DARK)
    play.until(lambda: play.hits_on(play.captain), seconds=3)
    blow = play.of(Hit)[-1]
    assert blow.working[0].inputs["damage"] < blow.base
