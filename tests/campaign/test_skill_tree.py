from random import Random

import pytest

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.skill_tree import price_of, price_of_giving_up, reset_price, reset_tree, unlockable
from doppleganger.core.commands import AssignSkill, GiveUp, Unlock
from doppleganger.core.errors import Reason
from doppleganger.core.events import LevelGained, Refused, StatChanged
from doppleganger.core.words import CLONE_KEY
from doppleganger.game.game import Game
from tests.arena import Play, plain_game


@pytest.fixture
def aboard(content):
    play = Play(plain_game(content, 1))
    play.progress.gold = 1000
    return play


def refusal(play, command):
    """A refusal changes nothing."""
    before = play.game.campaign.snapshot()
    [refused] = play.do(command)
    assert play.game.campaign.snapshot() == before
    return refused.reason


def test_a_skill_is_bought_for_its_points_and_only_once(play, rules):
    play.progress.points = rules.skills["strong_blow"].cost - 1
    assert refusal(play, Unlock("strong_blow")) is Reason.NO_POINTS
    play.progress.points, before = play.progress.points + 1, play.sheet["melee_damage"]
    events = play.do(Unlock("strong_blow"))
    assert StatChanged("melee_damage", before, play.sheet["melee_damage"], "skill/strong_blow") in events
    assert (play.progress.points, play.progress.points_spent) == (0, rules.skills["strong_blow"].cost)
    play.progress.points = 999
    assert {refusal(play, Unlock(node)) for node in ("strong_blow", "?")} == {Reason.NOT_POSSIBLE}


@pytest.mark.parametrize("branch", ["combat", "precision"])
def test_each_skill_of_a_branch_opens_one_more_step_of_it_and_at_last_its_keystones(play, rules, branch):
    play.progress.points, skills = 9999, rules.skills_on(branch)
    keystones = {name: kind.needs for name, kind in rules.keystones.items() if kind.branch == branch}
    needs = {skill: rules.step_of(skill) - 1 for skill in skills} | keystones
    assert refusal(play, Unlock(skills[-1])) is Reason.NEEDS_MORE_SKILLS
    for held, skill in enumerate(skills):
        on_offer = set(unlockable(play.game.campaign)) & set(needs)
        assert on_offer == {node for node in needs if needs[node] <= held} - set(skills[:held])
        play.do(Unlock(skill))
    assert on_offer > set(keystones) != set()


def test_a_fork_needs_its_skill(play, rules):
    play.progress.points = 999
    assert refusal(play, Unlock(rules.forks_of("lunge")[0])) is Reason.NEEDS_ITS_SKILL


@pytest.fixture(params=["forks", "keystones"])
def rivals(request, rules):
    return rules.forks_of("clone")[:2] if request.param == "forks" else list(rules.keystones)[::3][:2]


def test_ashore_a_choice_can_be_made_but_neither_changed_nor_given_up(play, rules, rivals):
    play.learn(*rules.skills)
    play.buy(rivals[0])
    play.progress.points = play.progress.gold = 999
    assert refusal(play, Unlock(rivals[1])) is refusal(play, GiveUp(rivals[0])) is Reason.ONLY_ABOARD


def test_aboard_a_choice_replaces_its_rival_for_gold_and_the_difference_in_points(aboard, rules, rivals):
    first, second = rivals
    aboard.learn(*rules.skills)
    aboard.buy(first)
    price = price_of(aboard.game.campaign, second)
    assert (price.points, price.gold > 0) == (rules.nodes[second].cost - rules.nodes[first].cost, True)
    aboard.progress.points, aboard.progress.gold = max(price.points, 0), price.gold - 1
    assert refusal(aboard, Unlock(second)) is Reason.NO_GOLD
    aboard.progress.gold += 1
    aboard.do(Unlock(second))
    assert (set(rivals) & set(aboard.progress.nodes), aboard.progress.gold) == ({second}, 0)
    assert set(rivals) & aboard.captain.loadout.granters == {second}


def test_aboard_a_choice_is_given_up_for_all_its_points_but_a_skill_is_not(aboard, rules, rivals):
    aboard.learn(*rules.skills)
    before = aboard.sheet.preview()
    aboard.buy(rivals[0])
    gold = aboard.progress.gold - price_of_giving_up(aboard.game.campaign, rivals[0]).gold
    assert {refusal(aboard, GiveUp(node)) for node in ("lunge", rivals[1], "?")} == {Reason.NOT_POSSIBLE}
    aboard.do(GiveUp(rivals[0]))
    assert (aboard.progress.points, aboard.progress.gold) == (rules.nodes[rivals[0]].cost, gold)
    assert (aboard.progress.nodes, aboard.sheet.preview()) == (list(rules.skills), before)


def test_a_choice_that_was_never_paid_for_gives_no_points_back(aboard):
    aboard.learn("thunderclap")
    aboard.do(GiveUp("thunderclap"))
    assert (aboard.progress.nodes, aboard.progress.points) == (["clone"], 0)


@pytest.mark.parametrize(("seed", "points", "gold"), [(1, 600, 700), (2, 3000, 9000)])
def test_no_sequence_of_changes_makes_or_loses_a_point_or_a_coin(content, rules, seed, points, gold):
    progress = plain_game(content, seed).progress
    progress.archetype, progress.points, progress.gold = "gunner", points, gold
    play, rng, done = Play(Game(content, progress)), Random(seed), set()
    campaign, progress, free = play.game.campaign, play.progress, set(play.progress.nodes)
    for turn in range(200):
        roll, before = rng.random(), progress.nodes
        if turn in {20, 150}:
            kind, price = "reset", reset_price(campaign)
            reset_tree(campaign)
        elif roll < 0.2:
            kind, price = "give up", price_of_giving_up(campaign, node := rng.choice(before)).gold
            play.do(GiveUp(node))
        else:
            price = price_of(campaign, node := rng.choice(list(rules.nodes))).gold
            kind = "change" if price else "buy"
            play.do(Unlock(node))
        if progress.nodes != before:
            gold -= price
            done.add(kind)
        worth = sum(rules.nodes[node].cost for node in set(progress.nodes) - free)
        assert (progress.points, progress.points_spent, progress.gold) == (points - worth, worth, gold)
        assert min(progress.points, gold) >= 0
    assert done == {"reset", "give up", "change", "buy"}
    assert Campaign(rules, campaign.snapshot(), lambda _: None).sheet.preview() == play.sheet.preview()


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
    health = play.sheet["health"]
    play.game.campaign.earn(14)
    play.do(Unlock("strong_blow"))
    play.game.campaign.earn(3)
    assert (play.progress.points_spent > 0, LevelGained(2) in play.do()) == (True, True)
    assert play.sheet["health"] > health


def test_another_skill_on_the_fourth_key_never_leaves_clon_without_one(play):
    play.learn("release_1", "paralysis")
    play.do(AssignSkill(CLONE_KEY, "paralysis"))
    assert play.progress.skill_keys == ["clone", None, None, "paralysis"]
