from statistics import mean

import pytest
from pymunk import Vec2d

from doppleganger.core.commands import Attack, Drink, SetDifficulty, ShootAt, StrikeAt, Unequip, WalkTo
from doppleganger.core.errors import Reason
from doppleganger.core.events import AbilityUsed, Hit, Refused, WoundUp
from doppleganger.core.items import Item
from doppleganger.core.words import Difficulty, Slot
from stats import Trait
from tests.arena import START, shape

EAST = Vec2d(1, 0)


def keep_attacking(play, command, seconds):
    play.events.clear()
    for _ in range(seconds * 60):
        play.events += play.game.step([command])


def ordinary_damage(play, target):
    keep_attacking(play, Attack(target.id), 30)
    return mean(hit.damage for hit in play.of(Hit) if not hit.critical)


def test_a_click_on_an_enemy_closes_in_and_strikes_once(play):
    dummy = play.dummy(EAST * 4)
    play.do(Attack(dummy.id))
    play.wait(4)
    assert len(play.hits_on(dummy)) == 1
    assert play.captain.gap_to(dummy) < 1


def test_a_blow_hits_all_in_front_and_none_behind(play):
    ahead, beside, behind = (play.dummy(EAST.rotated_degrees(turn) * 1.2) for turn in (0, 50, 180))
    play.do(StrikeAt(START + EAST))
    play.wait(1)
    assert [len(play.hits_on(each)) for each in (ahead, beside, behind)] == [1, 1, 0]
    assert play.captain.at == START


@pytest.mark.parametrize("weapon", ["boarding_sword", "corsair_sabre"])
def test_the_weapon_sets_damage_and_pace(play, weapon):
    before = play.sheet["melee_damage"], play.sheet["melee_speed"]
    play.wear(weapon)
    damage, pace = play.sheet["melee_damage"], play.sheet["melee_speed"]
    assert (damage, pace) != before
    assert ordinary_damage(play, play.dummy(EAST)) == pytest.approx(damage, rel=0.05)
    assert len(play.of(Hit)) == pytest.approx(30 * pace, abs=1.5)


def test_invencible_raises_damage_and_critical_hits(play):
    damage, chance = play.sheet["melee_damage"], play.sheet["critical_chance"]
    play.learn("invincible")
    assert (play.sheet["melee_damage"] > damage, play.sheet["critical_chance"] > chance) == (True, True)
    assert ordinary_damage(play, play.dummy(EAST)) == pytest.approx(play.sheet["melee_damage"], rel=0.05)


def test_a_damage_potion_counts_only_while_it_lasts(play):
    dummy, plain = play.dummy(EAST), play.sheet["melee_damage"]
    play.do(Drink("damage_potion"))
    raised = play.sheet["melee_damage"]
    keep_attacking(play, Attack(dummy.id), 20)
    assert (
        plain
        < mean(hit.damage for hit in play.of(Hit) if not hit.critical)
        == pytest.approx(raised, rel=0.06)
    )
    assert ordinary_damage(play, dummy) == pytest.approx(plain, rel=0.05)


def test_critical_hits_use_both_critical_stats(play):
    play.sheet.attach("test", [Trait("critical_chance", add=100), Trait("critical_damage", override=300)])
    dummy = play.dummy(EAST)
    keep_attacking(play, Attack(dummy.id), 20)
    assert all(hit.critical for hit in play.of(Hit))
    assert mean(play.hits_on(dummy)) == pytest.approx(play.sheet["melee_damage"] * 3, rel=0.05)


def test_a_hundred_defence_halves_damage(play):
    dummy = play.dummy(EAST)
    dummy.sheet.attach("shell", [Trait("defence", add=100)])
    assert dummy.sheet["defence"] == 100
    assert ordinary_damage(play, dummy) == pytest.approx(play.sheet["melee_damage"] / 2, rel=0.06)


def test_moving_cancels_the_recovery_but_attacks_no_sooner(play):
    play.do(StrikeAt(START + EAST))
    play.until(lambda: play.of(AbilityUsed))
    play.do(WalkTo(START - EAST))
    play.wait(0.1)
    assert play.captain.casting is None
    assert play.captain.at.x < START.x - 0.2
    play.do(StrikeAt(START + EAST))
    play.wait(0.3)
    assert len(play.of(WoundUp)) == 1


def test_a_bullet_stops_at_the_first_enemy_and_at_its_range(play):
    near, far, beyond = play.dummy(EAST * 2), play.dummy(EAST * 4), play.dummy(EAST * -8)
    for aim in (far, beyond):
        play.do(ShootAt(aim.at))
        play.wait(1.5)
    assert [len(play.hits_on(each)) for each in (near, far, beyond)] == [1, 0, 0]


@pytest.mark.parametrize(("blocks", "hits"), [("feet", 1), ("shots", 0)])
def test_water_lets_shots_pass_and_walls_do_not(arena, blocks, hits):
    play = arena(shape("wall", 17, 12, 1, 6, blocks=blocks))
    dummy = play.dummy(EAST * 5)
    play.do(ShootAt(dummy.at))
    play.wait(1)
    assert len(play.hits_on(dummy)) == hits


def test_the_blunderbuss_is_a_short_fan(play):
    play.wear("brass_blunderbuss")
    close, far = play.dummy(EAST), play.dummy(EAST * -5)
    for aim in (close, far):
        play.do(ShootAt(aim.at))
        play.wait(2)
    assert (len(play.hits_on(close)), play.hits_on(far)) == (5, [])


def test_pistolero_raudo_fires_more_often(play):
    before = play.sheet["cadence"]
    play.learn("quick_draw")
    keep_attacking(play, ShootAt(START + EAST), 20)
    assert 20 * before + 1 < len(play.of(AbilityUsed)) == pytest.approx(20 * play.sheet["cadence"], abs=1)


def test_she_cannot_shoot_without_a_firearm(play):
    play.do(Unequip(Slot.FIREARM))
    assert play.do(ShootAt(START)) == [Refused(Reason.NO_FIREARM)]


def test_a_health_potion_heals_over_three_seconds(play):
    play.captain.health.adjust(-90)
    play.do(Drink("health_potion"))
    play.wait(1.5)
    assert play.captain.health.current == pytest.approx(40)
    play.wait(5)
    assert play.captain.health.current == pytest.approx(70)


def test_mana_comes_back_and_sooner_with_a_potion(play):
    play.captain.mana.spend(50)
    play.wait(1)
    assert play.captain.mana.current == pytest.approx(2)
    play.bag.add(Item(id="mana_potion"))
    play.do(Drink("mana_potion"))
    play.wait(3)
    assert play.captain.mana.current == pytest.approx(44)


def test_no_blow_passes_through_a_wall(arena):
    play = arena(shape("wall", 15.7, 12, 0.2, 6))
    dummy = play.dummy(EAST * 1.45)
    play.do(StrikeAt(dummy.at))
    play.wait(1)
    assert (dummy.at.x > 16, play.hits_on(dummy)) == (True, [])


def test_the_difficulty_changes_the_damage_both_ways(arena):
    def exchange(difficulty):
        play = arena()
        play.do(SetDifficulty(difficulty))
        play.sheet.add_bonus("melee_damage", 8)
        crab = play.enemy("crab", Vec2d(1, 0))
        play.do(Attack(crab.id))
        play.until(lambda: play.hits_on(play.captain))
        return play.hits_on(play.captain)[0], play.hits_on(crab)[0]

    taken, dealt = zip(*map(exchange, Difficulty), strict=True)
    assert taken == pytest.approx([taken[1] * share for share in (0.5, 1, 1.5)], abs=1)
    assert dealt[0] > dealt[1] > dealt[2]


def drink(play, potion):
    play.bag.add(Item(id=potion))
    play.do(Drink(potion))


def test_a_speed_potion_takes_her_further(play):
    drink(play, "speed_potion")
    play.do(WalkTo(START + Vec2d(12, 0)))
    play.wait(2)
    assert play.captain.at.x - START.x == pytest.approx(2 * 5.2, abs=0.2)


def test_a_defence_potion_softens_a_blow(arena):
    def blow(play):
        play.enemy("skeleton", Vec2d(1, 0)).sheet.add_bonus("melee_damage", 75)
        play.until(lambda: play.hits_on(play.captain))
        return play.hits_on(play.captain)[0]

    drink(guarded := arena(), "defence_potion")
    assert blow(guarded) == pytest.approx(blow(arena()) / 1.6, abs=1)


def test_a_critical_potion_brings_critical_hits(arena):
    def criticals(play):
        crab = play.dummy(Vec2d(1, 0))
        for _ in range(28):
            play.do(Attack(crab.id))
            play.wait(0.7)
        return sum(hit.critical for hit in play.of(Hit))

    drink(keen := arena(), "critical_potion")
    assert criticals(keen) >= criticals(arena()) + 4
