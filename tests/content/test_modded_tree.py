"""A mod's branches and forks."""

import pytest
from pymunk import Vec2d

from doppleganger.content.loading import load_rules
from doppleganger.core.commands import AssignSkill, Unlock
from doppleganger.core.errors import Reason
from doppleganger.core.events import Hit, Refused
from doppleganger.core.words import CLONE_KEY
from stats import PackError
from tests.modding import ability, damage, do, modded_rules, write_mod

SKILL = {"Id": "hex", "Look": "swap", "Branch": "Voodoo", "Step": 1, "Cost": 3, "Abilities": ["jinx"]}
FORK = {"Id": "wild_spin", "Skill": "whirlwind", "Cost": 4, "Abilities": ["jinx"]}
KEYSTONE = {"Id": "doll", "Look": "swap", "Branch": "voodoo", "Cost": 5, "Needs": 2}


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    return modded_rules(
        tmp_path_factory,
        branches=[{"Id": "voodoo", "GhostKey": True}],
        abilities=[ability("jinx", do("area", damage(77)))],
        skills=[SKILL, {"Id": "curse", "Look": "swap", "Branch": "voodoo", "Step": 2, "Cost": 3}],
        forks=[FORK],
        keystones=[KEYSTONE],
    )


def test_a_mods_branch_opens_by_its_own_skills_and_may_go_on_the_ghosts_key(play, rules):
    play.learn(*rules.skills_on("combat"))
    play.progress.points = 11
    for node, closed in (("hex", "curse"), ("curse", "doll")):
        assert play.do(Unlock(closed)) == [Refused(Reason.NEEDS_MORE_SKILLS)]
        play.do(Unlock(node))
    play.do(Unlock("doll"), AssignSkill(CLONE_KEY, "hex"))
    assert (play.progress.keystone, play.progress.points) == ("doll", 0)
    assert play.progress.skill_keys[CLONE_KEY] == "hex"


def test_a_mods_fork_replaces_a_shipped_skills_ability_and_excludes_its_forks(play, rules):
    play.learn("whirlwind")
    play.buy("wild_spin")
    play.dummy(Vec2d(1, 0))
    play.cast("whirlwind")
    assert [hit.base for hit in play.of(Hit)] == [77]
    assert play.do(Unlock(rules.forks_of("whirlwind")[0])) == [Refused(Reason.ONLY_ABOARD)]


@pytest.mark.parametrize(
    ("file", "entity", "told"),
    [
        ("skills", SKILL | {"Branch": "combt"}, r"'hex', Branch: .*did you mean 'combat'"),
        ("keystones", KEYSTONE | {"Branch": "combt"}, r"'doll', Branch: .*did you mean 'combat'"),
        ("forks", FORK | {"Skill": "whirlwnd"}, r"'wild_spin', Skill: .*did you mean 'whirlwind'"),
        ("skills", SKILL | {"Branch": "combat", "Ranks": ["more"]}, r"'hex'.*Ranks.*forks\.json"),
    ],
)
def test_a_fault_is_told_with_its_place_and_its_cure(tmp_path, file, entity, told):
    with pytest.raises(PackError, match=rf"{file}\.json.*{told}"):
        load_rules(write_mod(tmp_path / "mod", **{file: [entity | {"Abilities": []}]}))


def test_a_passive_skills_fork_can_have_no_abilities(tmp_path):
    fork = FORK | {"Skill": "invincible", "Abilities": ["spin"]}
    with pytest.raises(PackError, match="'wild_spin', Abilities: 'invincible' is passive"):
        load_rules(write_mod(tmp_path / "mod", forks=[fork]))
