"""What holds for the game's own abilities, beside what each does."""

from pymunk import Vec2d

from doppleganger.campaign.campaign import Campaign, new_progress
from doppleganger.campaign.skill_tree import reset_tree
from doppleganger.core.commands import ShootAt, StrikeAt
from doppleganger.core.errors import Reason
from doppleganger.core.events import Hit, Refused
from doppleganger.world.abilities.deaths import kill
from tests.arena import shape
from tests.modding import modded_rules

EAST, SOUTH = Vec2d(1, 0), Vec2d(0, 1)
THIN_WALL = shape("wall", 16.2, 5, 0.2, 20)


def test_a_keg_does_not_hurt_through_a_wall(arena):
    play = arena(THIN_WALL, shape("keg", 16.9, 15))
    beside = play.dummy(EAST * 3)
    kill(play.world, next(actor for actor in play.world.actors.values() if actor.look == "keg"))
    play.until(lambda: play.of(Hit), seconds=3)
    assert (play.hits_on(play.captain), len(play.hits_on(beside))) == ([], 1)


def test_burning_ground_does_not_hurt_through_a_wall(arena):
    play = arena(THIN_WALL)
    play.wear("dragon_blunderbuss")
    behind = play.dummy(EAST * 1.9)
    play.do(ShootAt(behind.at))
    play.wait(1)
    [fire] = play.world.hazards
    assert (fire.mark.touches(behind.at, behind.radius), play.hits_on(behind)) == (True, [])


def test_a_charge_and_a_boost_go_when_the_tree_is_reset(play):
    before = play.sheet.preview()
    play.buy("strong_blow", "piercing_shot", "quick_draw", "ricochet")
    play.cast("strong_blow")
    play.cast("ricochet")
    play.progress.gold = 10**4
    reset_tree(play.game.campaign)
    play.wait(0.1)
    assert (play.statuses(play.captain), play.sheet.preview()) == ({}, before)


def test_the_ghost_cannot_be_raised_again_by_leaving_the_zone(play):
    play.raise_ghost(EAST)
    play.game.put_ashore(play.world.zone)
    assert (play.cast("clone")[-1], play.sheet["ghost_standing"]) == (Refused(Reason.COOLING_DOWN), 0)


def test_a_dummy_tells_a_charged_blow_from_a_plain_one(play):
    foe = play.dummy(EAST)
    play.learn("strong_blow")
    play.cast("strong_blow")
    for _ in range(2):
        play.do(StrikeAt(foe.at))
        play.wait(1)
    assert [hit.source for hit in play.of(Hit)] == ["strong_blow_charge", "blow"]


def test_an_archetypes_first_learnings_are_hers_from_the_start_and_after_a_reset(tmp_path_factory):
    born = {"Id": "born", "Learnings": [{"Level": 1, "Action": "strong_blow"}]}
    rules = modded_rules(tmp_path_factory, archetypes=[born])
    campaign = Campaign(
        rules, new_progress(rules, 1, "").model_copy(update={"archetype": "born"}), lambda _: None
    )
    assert campaign.progress.skill_keys[0] == "strong_blow"
    reset_tree(campaign)
    assert campaign.progress.skills == {"clone": None, "strong_blow": None}


def test_a_save_with_a_bonus_to_a_stat_that_is_gone_still_opens(rules):
    progress = new_progress(rules, 1, "").model_copy(update={"bonuses": {"whirl_radius": 1, "defence": 3}})
    campaign = Campaign(rules, progress, lambda _: None)
    campaign.record_sheet()
    assert (campaign.sheet["defence"], campaign.progress.bonuses["whirl_radius"]) == (3, 1)
