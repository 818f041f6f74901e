from random import Random

import pytest
from pymunk import Vec2d

from doppleganger.campaign.crew.smithy import scrap_range
from doppleganger.campaign.loot import roll_gear
from doppleganger.campaign.voyage import ISLETS, Charter
from doppleganger.campaign.voyages.courses import roll_courses
from doppleganger.campaign.voyages.passage import planned
from doppleganger.campaign.voyages.plunder import haul, haul_after, islet_plunder
from doppleganger.campaign.voyages.whispers import give_whisper, roll_offer
from doppleganger.core.commands import SetCourse, TakeWhisper, TurnForHome, WeighAnchor
from doppleganger.core.errors import Reason
from doppleganger.core.events import Refused
from doppleganger.core.words import Outcome, Rarity, ThingKind
from doppleganger.game.content import load_content
from doppleganger.world.abilities.deaths import kill
from doppleganger.world.abilities.skills import refresh_loadout
from doppleganger.world.abilities.statuses import statuses_of
from doppleganger.world.zone.ground import leave_on_ground
from stats import Trait
from tests.arena import plain_game
from tests.modding import write_mod
from tests.voyages.sailor import CODE, Sailor


def refusals(events):
    return [event.reason for event in events if isinstance(event, Refused)]


def fall(sailor):
    kill(sailor.world, sailor.captain)
    sailor.until(lambda: sailor.game.aboard)


def test_a_voyage_is_four_islets_and_a_guardian(sailor):
    entry = sailor.sail_it_all()
    assert [bool(course.guardian) for course in entry.route] == [False] * ISLETS + [True]
    assert (entry.outcome, sailor.logbook.best_danger, sailor.game.aboard) == (Outcome.WON, 1, True)
    assert len(entry.whispers) >= ISLETS
    assert entry.hold
    assert all(item in sailor.progress.belongings for item in entry.hold)


def test_the_sea_is_shut_until_the_first_treasure_and_is_reached_from_the_helm(sailor, content):
    assert refusals(sailor.do(WeighAnchor(CODE))) == [Reason.NOT_AT_HELM]
    assert refusals(sailor.set_out("nonsense")) == [Reason.BAD_CODE]
    assert refusals(Sailor(plain_game(content, 1)).set_out()) == [Reason.NOT_POSSIBLE]


def test_a_code_gives_any_captain_the_same_voyage(sailor, content):
    one, other = sailor.sail_it_all(), Sailor.aboard(content, seed=9, build="clone").sail_it_all()
    assert (one.route, one.whispers) == (other.route, other.whispers)
    assert sailor.sail_it_all("K7F3QY-1").route != one.route


def test_the_courses_on_offer_differ_in_task_and_prize(rules):
    for seed in range(50):
        charter = Charter(seed=seed, danger=1)
        courses = roll_courses(rules, charter, roll_courses(rules, charter, []))
        assert len(courses) in {2, 3}
        assert len({each.task for each in courses}) == len({each.prize for each in courses}) == len(courses)


def test_she_goes_on_only_from_an_islet_that_is_won(sailor):
    sailor.set_out()
    sailor.world.using = ThingKind.BOAT
    assert (
        refusals(sailor.do(SetCourse(0), TakeWhisper(next(iter(sailor.world.rules.whispers)))))
        == [Reason.NOT_POSSIBLE] * 2
    )
    sailor.do(TurnForHome())
    assert sailor.logbook.latest.outcome is Outcome.ABANDONED


def test_turning_for_home_keeps_what_the_chart_promised(sailor, rules):
    sailor.set_out()
    sailor.win()
    first, promised = haul(rules, sailor.voyage), haul_after(rules, sailor.voyage, sailor.voyage.courses[0])
    sailor.go_on()
    sailor.win()
    sailor.do(TurnForHome())
    assert sailor.logbook.plunder == promised > 2 * first * 0.99
    assert (sailor.logbook.latest.outcome, sailor.logbook.best_danger) == (Outcome.TURNED_BACK, 0)


def test_death_costs_the_plunder_and_nothing_else(sailor):
    sailor.set_out()
    gear, gold, health = dict(sailor.progress.gear), sailor.progress.gold, sailor.sheet["health"]
    sailor.go_on()
    sailor.voyage.hold.append(held := sailor.progress.gear["melee"].changed(rerolls=77))
    fall(sailor)
    assert (sailor.logbook.plunder, sailor.logbook.latest.outcome, sailor.logbook.best) == (
        0,
        Outcome.FELL,
        [],
    )
    assert (sailor.progress.gear, sailor.progress.gold) == (gear, gold)
    assert held not in sailor.progress.belongings
    assert sailor.sheet["health"] == health


def test_quitting_as_she_lies_dead_does_not_save_the_plunder(sailor):
    sailor.set_out()
    sailor.go_on()
    kill(sailor.world, sailor.captain)
    again = sailor.resumed()
    assert (again.game.aboard, again.logbook.latest.outcome) == (True, Outcome.FELL)


def test_whispers_last_for_the_voyage_and_a_pair_brings_its_third(sailor, rules):
    before = sailor.sheet.preview()
    sailor.set_out()
    third, kind = next((name, kind) for name, kind in rules.whispers.items() if kind.pair)
    for whisper in (*kind.pair, next(name for name in rules.whispers if rules.traits(name))):
        give_whisper(sailor.game.campaign, sailor.voyage, whisper)
    assert sailor.voyage.whispers[:3] == [*kind.pair, third]
    assert sailor.sheet.preview() != before
    sailor.win()
    sailor.do(TurnForHome())
    assert sailor.sheet.preview() == before


def test_each_omen_and_each_danger_pays_more(rules):
    plain = islet_plunder(rules, Charter(seed=0, danger=1))
    assert islet_plunder(rules, Charter(seed=0, danger=2)) > plain
    assert all(islet_plunder(rules, Charter(seed=0, danger=1, omens=(omen,))) > plain for omen in rules.omens)


@pytest.mark.parametrize("won", [False, True])
def test_a_checkpoint_continues_at_the_islet_with_the_same_offers(sailor, won):
    sailor.set_out(f"{CODE}-AB")
    sailor.go_on()
    if won:
        sailor.win()
    again = sailor.resumed()
    assert (again.voyage, again.world.zone.id) == (sailor.voyage, sailor.world.zone.id)
    assert again.sheet.preview() == sailor.sheet.preview()
    assert len(again.world.usable(ThingKind.BEACON)) == won
    again.win()
    sailor.win()
    assert (again.voyage.offer, again.voyage.courses) == (sailor.voyage.offer, sailor.voyage.courses)


@pytest.mark.usefixtures("sailor")
def test_a_voyage_whose_mod_is_gone_brings_her_home_with_her_plunder(content, tmp_path):
    task = {"Id": "errand", "Look": "clear", "Goal": "clear", "Frequency": 10**9}
    sailor = Sailor.aboard(load_content(write_mod(tmp_path / "mod", tasks=[task])))
    sailor.set_out()
    sailor.win()
    again = sailor.resumed(content)
    assert (again.game.aboard, again.logbook.plunder) == (True, haul(content.rules, sailor.voyage))


def test_gear_left_on_an_islet_goes_into_the_hold_as_scrap(sailor, rules):
    sailor.set_out()
    sailor.win()
    gear, before = roll_gear(rules, 3, Rarity.RARE, (), Random(1)), sailor.voyage.scrap
    leave_on_ground(sailor.world, gear, sailor.captain.at)
    sailor.go_on()
    assert sailor.voyage.scrap - before == scrap_range(rules, [gear])[0] > 0


def test_the_logbook_names_the_foe_that_killed_her(sailor):
    sailor.set_out()
    sailor.world.awaits_player = False
    sailor.sheet.attach("frail", [Trait("health", override=1)])
    sailor.enemy("wolf", Vec2d(1, 0))
    sailor.until(lambda: sailor.logbook.latest)
    assert sailor.logbook.latest.felled_by == "wolf"


def test_no_status_of_a_voyage_comes_aboard(sailor):
    sailor.set_out()
    give_whisper(sailor.game.campaign, sailor.voyage, "ship_in_a_bottle")
    refresh_loadout(sailor.world)
    sailor.until(lambda: statuses_of(sailor.world, sailor.captain))
    sailor.win()
    sailor.do(TurnForHome())
    assert statuses_of(sailor.world, sailor.captain) == {}


def test_the_foes_follow_her_level_only_as_far_as_the_gear_on_her_chart(sailor):
    ranks = [planned(sailor.game.campaign, Charter(seed=1, danger=1), tier).rank for tier in (2, 3)]
    assert ranks == [8, sailor.sheet.level]


def test_with_two_halves_and_no_third_she_is_always_offered_a_partner(sailor, rules):
    sailor.set_out()
    for picks in range(20):
        voyage = sailor.voyage.model_copy(update={"whispers": ["slow_match", "grudge"], "picks": picks})
        assert {"hot_heels", "first_blood"} & set(roll_offer(rules, voyage))


def test_a_foe_of_the_higher_tides_waits_for_a_higher_danger(rules):
    def foes(danger):
        charters = (Charter(seed=seed, danger=danger) for seed in range(100))
        return {foe for charter in charters for foe in roll_courses(rules, charter, [])[0].foes}

    assert "ghost_eater" in foes(2) - foes(1)
