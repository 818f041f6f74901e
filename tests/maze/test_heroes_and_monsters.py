import pytest

from doppleganger.content.maze_kinds import MazeBind
from doppleganger.core.errors import Reason
from doppleganger.core.items import Item
from doppleganger.game.content import load_content
from doppleganger.maze import commands as do
from doppleganger.maze.events import (
    AttackRolled,
    Damaged,
    Healed,
    Tidings,
)
from tests.maze.delve import FUMBLE, Delve

CALLINGS = ["bard", "warlock", "cleric", "warrior", "paladin", "barbarian", "ranger", "rogue", "druid"]
LANDS = [19, 1]


def test_there_are_nine_classes_with_three_skills_or_more(delve, maze):
    assert list(maze.callings) == CALLINGS
    assert min(len(delve(calling, level=8).hero.skills) for calling in CALLINGS) == 3


@pytest.mark.parametrize(
    ("bind", "best", "worst"),
    [
        (MazeBind.EVASION, {"bard", "ranger", "rogue"}, {"warlock", "cleric", "paladin"}),
        (MazeBind.DAMAGE, {"warrior", "paladin", "barbarian"}, {"bard", "warlock", "druid"}),
    ],
)
def test_the_classes_are_strong_and_weak_where_the_brief_says(delve, bind, best, worst):
    ranked = sorted(CALLINGS, key=lambda calling: delve(calling).hero[bind])
    assert (set(ranked[-3:]), set(ranked[:3])) == (best, worst)


@pytest.mark.parametrize("calling", CALLINGS)
def test_every_skill_does_to_its_targets_what_it_says(delve, maze, calling):
    for skill in delve(calling, level=8).hero.skills:
        kind, game = (
            maze.skills[skill],
            delve(calling, "bard", level=8).meet("ghoul", "ghoul", level=30, initiative=[20, 5]),
        )
        game.hero.being.turns_taken = kind.after_turns
        for hero in game.table.party:
            hero.being.health = 5
        everybody = [*game.table.party, *game.table.monsters]
        before = [each.being.health for each in everybody]
        one = [*LANDS, *[1] * (1 + (kind.dice.number if kind.dice else 0))] if kind.roll == "weapon" else []
        faces = one * 2 if kind.target == "enemies" else LANDS if kind.roll in {"spell", "weapon"} else []
        game.perform(skill, *faces, on=game.foe if kind.hostile else game.table.party[1])
        wanted = {"enemy": [2], "enemies": [2, 3], "ally": [1], "party": [0, 1], "self": [0]}[kind.target]
        changed = [at for at, each in enumerate(everybody) if each.being.health != before[at]]
        in_the_state = [at for at, each in enumerate(everybody) if kind.state in each.being.states]
        assert in_the_state == wanted * bool(kind.state), skill
        assert changed == wanted * bool(kind.dice or skill == "beast_form"), skill
        assert all((everybody[at].being.health < before[at]) is kind.hostile for at in changed), skill


def test_a_state_changes_the_sheet_for_its_turns_and_ends_with_the_fight(delve):
    game = delve("barbarian").meet("skeleton", level=30)
    game.perform("rage", on=game.hero)
    damage = [game.hero[MazeBind.DAMAGE], *(game.strike().hero[MazeBind.DAMAGE] for _ in range(4))]
    assert damage == [8, 8, 8, 8, 4]
    game.perform("rage", on=game.hero)
    game.foe.being.health = 1
    assert game.strike(20).hero.being.states == {}


def test_poison_hurts_at_the_start_of_each_turn(delve):
    game = delve("rogue").meet("skeleton", level=9).perform("poison_blade", *LANDS)
    rounds = [game.seen(Damaged), *(game.do(do.Defend()).seen(Damaged) for _ in range(3))]
    assert [sum(each.state == "poisoned" for each in hurts) for hurts in rounds] == [1, 1, 1, 0]


def test_a_paladin_on_guard_draws_the_attacks(delve):
    game = delve("bard", "paladin").meet("wolf")
    paladin = game.table.party[1]
    game.do(do.Defend()).do(do.Perform(paladin.id, "guard"))
    assert game.seen(AttackRolled)[0].target == paladin.id


def test_the_druid_may_become_the_beast_after_three_turns(delve):
    game = delve("druid").meet("skeleton", level=30)
    druid, health, damage = game.hero, game.hero[MazeBind.HEALTH], game.hero[MazeBind.DAMAGE]
    for _ in range(3):
        assert game.perform("beast_form").refusal is Reason.TOO_SOON
        game.do(do.Defend())
    game.perform("beast_form")
    assert (druid[MazeBind.HEALTH], druid[MazeBind.DAMAGE]) == (health + 4, damage + 6)
    assert game.perform("ember").refusal is Reason.BEAST_CANNOT_CAST
    assert game.strike(*LANDS, 8, 8).seen(Damaged)[0].amount == 16 + damage + 6


def test_a_potion_takes_the_turn_and_may_go_to_another(delve):
    game = delve("rogue", "paladin").meet("skeleton")
    paladin, game.state.bag[0] = game.table.party[1], Item(id="health_potion")
    paladin.being.health = 1
    game.do(do.Quaff("health_potion", paladin.id))
    assert (paladin.being.health, game.table.acting, game.state.bag[0]) == (14, paladin, None)


def test_between_fights_heroes_can_be_healed_and_strengthened(delve):
    game = delve("cleric").underground()
    cleric, game.state.bag[0] = game.hero, Item(id="might_potion")
    cleric.being.health = 1
    assert game.perform("heal", 2, 3, on=cleric).seen(Healed)[0].amount == 7
    damage = cleric[MazeBind.DAMAGE]
    assert game.do(do.Quaff("might_potion", cleric.id)).meet("ghoul").hero[MazeBind.DAMAGE] == damage + 2


def test_a_won_fight_pays_gold_and_experience_and_levels_teach_skills(delve):
    game = delve("warrior").meet("ghoul", level=12)
    gold, game.foe.being.health = game.state.gold, 1
    game.strike(20)
    assert (game.table.fight, game.table.expedition.floor.groups) == (None, [])
    assert game.state.gold > gold
    assert game.state.score > 0
    assert (game.hero.sheet.level, game.hero.skills) == (2, ("shield_bash", "second_wind"))


def test_a_dead_hero_is_gone_for_good_and_a_ghoul_heals_by_eating_them(delve):
    game = delve("bard", "warrior").arm("dagger").meet("ghoul", level=3)
    game.hero.being.health, game.foe.being.health = 1, 2
    game.strike().strike(FUMBLE, 20)
    assert [each.kind for each in game.state.party] == ["warrior"]
    assert (game.state.heroes_lost, any(game.state.bag)) == (1, False)
    assert game.strike().news(Tidings.EATS)
    assert game.foe.health_share == 1
    game.foe.being.health = 2
    assert not game.strike().news(Tidings.EATS)


def test_a_wiped_party_leaves_only_its_gold(delve):
    game = delve("bard").meet("wolf")
    game.hero.being.health, game.state.gold, game.state.bag[3] = 1, 77, Item(id="plate")
    game.strike(FUMBLE, 20)
    assert (game.state.party, any(game.state.bag), game.state.gold, game.state.expedition) == (
        [],
        False,
        77,
        None,
    )
    assert game.game.speech.speaker == "lich"


def test_the_lich_acts_twice_cannot_be_stunned_and_takes_his_servants_with_him(delve):
    game = delve("rogue").meet("lich", "skeleton").perform("sap", 1)
    assert game.news(Tidings.IMMUNE)
    assert [each.who for each in game.seen(AttackRolled)].count(game.foe.id) == 2
    game.foe.being.health = 1
    game.strike(20)
    assert (game.state.victories, game.state.expedition) == (1, None)
    assert game.state.relics == ["tide_gauntlets", "gale_boots", "lich_mantle"]
    assert game.game.speech.text == "maze/story/last_words"


def test_a_second_victory_has_its_own_ending(delve):
    game = delve("rogue").meet("lich")
    game.state.victories, game.foe.being.health = 1, 1
    assert game.strike(20).game.speech.text == "maze/story/once_more"


def test_every_monster_skill_can_be_used(delve, maze):
    for monster, skill in ((name, skill) for name, kind in maze.monsters.items() for skill in kind.skills):
        game = delve("paladin", level=8).meet(monster)
        game.dice.luck, game.dice.choice = (
            0,
            lambda options, skill=skill: skill if skill in options else options[0],
        )
        game.strike(FUMBLE, *LANDS * (maze.skills[skill].roll in {"spell", "weapon"}))
        assert game.seen(Damaged) or len(game.table.monsters) > 1, skill


def test_fights_take_their_numbers_through_binds(tmp_path):
    (tmp_path / "maze").mkdir()
    (tmp_path / "maze" / "stats.json").write_text(
        '[{"Id": "attack"}, {"Id": "luck", "Default": 9, "Binds": "attack"}]'
    )
    game = Delve(load_content(tmp_path), "warrior").meet("skeleton").strike(5)
    assert game.seen(AttackRolled)[0].check.total == 14
