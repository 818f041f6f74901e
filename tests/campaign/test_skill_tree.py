from doppleganger.core.commands import AssignSkill, Unlock
from doppleganger.core.errors import Reason
from doppleganger.core.events import LevelGained, Refused, StatChanged
from doppleganger.core.words import CLONE_KEY


def test_a_branch_unlocks_in_order_for_points_and_only_once(play):
    assert play.do(Unlock("strong_blow")) == [Refused(Reason.NO_POINTS)]
    play.progress.points = 49
    assert play.do(Unlock("invincible")) == [Refused(Reason.UNLOCK_IN_ORDER)]
    assert StatChanged("melee_damage", 12, 14, "skill/strong_blow") in play.do(Unlock("strong_blow"))
    assert StatChanged("critical_chance", 5, 15, "skill/invincible") in play.do(Unlock("invincible"))
    assert play.do(Unlock("invincible")) == [Refused(Reason.NOT_POSSIBLE)]
    assert play.progress.points == 1


def test_only_active_skills_go_on_keys(play):
    play.learn("strong_blow", "invincible", "piercing_shot")
    assert play.do(AssignSkill(2, "invincible")) == [Refused(Reason.NOT_POSSIBLE)]
    assert play.progress.skill_keys == ["strong_blow", "piercing_shot", None, "clone"]
    play.do(AssignSkill(0, "piercing_shot"))
    assert play.progress.skill_keys == ["piercing_shot", "strong_blow", None, "clone"]


def test_the_fourth_key_takes_only_the_clone_branch(play):
    play.learn("strong_blow")
    assert play.do(AssignSkill(CLONE_KEY, "strong_blow")) == [Refused(Reason.CLONE_BRANCH_ONLY)]
    play.do(AssignSkill(2, "clone"))
    assert play.progress.skill_keys == ["strong_blow", None, "clone", "clone"]


def test_points_are_experience_even_once_spent(play):
    play.game.campaign.earn(14)
    play.do(Unlock("strong_blow"))
    play.game.campaign.earn(3)
    assert LevelGained(2) in play.do()
    assert play.sheet["health"] == 106


def test_another_skill_on_the_fourth_key_never_leaves_clon_without_one(play):
    play.learn("release_1", "paralysis")
    play.do(AssignSkill(CLONE_KEY, "paralysis"))
    assert play.progress.skill_keys == ["clone", None, None, "paralysis"]
