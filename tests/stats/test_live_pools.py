"""Formulas that read what is left in a pool, and listeners that hear it move."""

import json

import pytest

from stats import (
    Change,
    Formula,
    PoolChange,
    ScenarioRun,
    Sheet,
    Stage,
    Trait,
    check_scenario,
    parse_scenario,
)
from stats.propagation import Propagator

WOUNDED = "left(health) < health / 2"


@pytest.fixture
def pack(make_pack):
    return make_pack(
        stats=[
            {"Id": "mana", "Formula": "left(health) < 20 ? 80 : 30", "Pool": True},
            {"Id": "health", "Default": 100, "Binds": "health"},
            {"Id": "damage", "Default": 10},
            {"Id": "cost"},
        ],
        characters=[
            {"Id": "ghost", "Stats": {"damage": "floor(left(owner, health) / 10)", "mana": 0}},
            {"Id": "crab", "Stats": {"mana": 5}},
        ],
    )


def test_a_condition_follows_the_pool_and_its_maximum(pack):
    hero, heard = Sheet(pack), []
    hero.attach("rage", [Trait("damage", multiply=2, condition=WOUNDED)])
    hero.listen(heard.append)
    hero.adjust("health", -50)
    hero.adjust("health", -1, "crab")
    assert heard == [Change("damage", 10, 20, "crab")]
    curse = {"curse": [Trait("health", override=40)]}
    assert (hero.preview(curse)["damage"], hero.current("health")) == (10, 49)
    hero.attach("curse", curse["curse"])
    assert (hero["damage"], hero.current("health")) == (10, 40)


def test_a_follower_reads_its_owners_pool_until_it_is_closed(pack):
    hero = Sheet(pack, "crab")
    ghost = Sheet(pack, "ghost", links={"owner": hero})
    hero.spend("health", 35)
    assert ghost["damage"] == 6
    assert [(each.source, each.value) for each in ghost.explain("damage").children[0].children] == [
        ("owner.left(health)", 65)
    ]
    ghost.close()
    hero.restore()
    assert ghost["damage"] == ghost.explain("damage").children[0].value == 6


def test_pool_listeners_hear_every_move_and_stat_listeners_none(pack):
    hero, pools, stats = Sheet(pack, "crab"), [], []
    stop = hero.listen_to_pools(pools.append)
    hero.listen(stats.append)
    hero.adjust("health", 5)
    hero.adjust("health", -10)
    assert (hero.spend("mana", 2), hero.spend("mana", 9), hero.spend("mana", 0)) == (True, False, True)
    hero.set_current("health", 80)
    hero.attach("curse", [Trait("health", percent=-50)])
    hero.detach("curse")
    hero.restore()
    stop()
    hero.adjust("health", -1)
    assert pools == [
        PoolChange("health", 100, 90, "adjust"),
        PoolChange("mana", 5, 3, "spend"),
        PoolChange("health", 90, 80, "set_current"),
        PoolChange("health", 80, 50, "curse"),
        PoolChange("mana", 3, 5, "restore"),
        PoolChange("health", 50, 100, "restore"),
    ]
    assert stats == [Change("health", 100, 50, "curse"), Change("health", 50, 100, "curse")]


def test_a_listener_may_move_the_pool_and_all_hear_it_in_order(pack):
    hero, heard = Sheet(pack, "crab"), []
    hero.listen_to_pools(lambda change: change.new == 0 and hero.set_current("health", 1, "second wind"))
    hero.listen_to_pools(heard.append)
    assert hero.adjust("health", -500) == -100
    assert [change[1:] for change in heard] == [(100, 0, "adjust"), (0, 1, "second wind")]


def test_a_pool_that_nothing_follows_any_more_moves_without_any_work(pack, monkeypatch):
    hero = Sheet(pack, "crab")
    hero.attach("rage", [Trait("damage", add=1, condition=WOUNDED)])
    hero.detach("rage")
    hero.listen_to_pools(print)()
    Sheet(pack, "ghost", links={"owner": hero}).close()
    monkeypatch.delattr(Propagator, "commit_pools")
    assert (hero.adjust("health", -60), hero.spend("mana", 1), hero["damage"]) == (-60, True, 10)


@pytest.mark.parametrize("tags", [(), ("shot",)])
def test_a_frozen_view_lasts_until_the_pool_changes_one_of_its_answers(pack, tags):
    hero = Sheet(pack)
    hero.attach("thrift", [Trait("cost", multiply=0.5, tags=tags, condition=WOUNDED)])
    ghost = Sheet(pack, "crab", links={"owner": hero})
    then = hero.frozen(), ghost.frozen()
    hero.adjust("health", -50)
    assert (hero.frozen(), ghost.frozen()) == then
    hero.adjust("health", -1)
    assert (then[0].value("cost", tags, 12), hero.value("cost", tags, 12)) == (12, 6)


def test_pools_whose_maximum_reads_another_are_saved_and_restored_whole(pack):
    hero = Sheet(pack)
    hero.set_current("health", 10)
    hero.set_current("mana", 70)
    again = Sheet.from_snapshot(pack, json.loads(json.dumps(hero.snapshot())))
    assert (again.current("health"), again.current("mana")) == (10, 70)
    again.restore()
    assert (again.current("health"), again.current("mana")) == (100, 30)


def test_a_hosts_formula_reads_a_live_pool_and_a_frozen_view_holds_none(pack, caplog):
    hero, formula = Sheet(pack), Formula("left(target, health) + left(mana)")
    hero.adjust("health", -1)
    assert formula.evaluate({"left(mana)": 3}, links={"target": hero}) == 102
    assert formula.evaluate({"left(mana)": 3}, links={"target": hero.frozen()}) == 3
    assert "which 'target' does not hold" in caplog.text


def test_a_scenario_reads_pools_unless_the_host_has_a_condition_of_that_name(pack):
    hero = Sheet(pack)
    hero.set_current("health", 40)
    scenario = parse_scenario('when "left(health) + left(player, mana) == 70" -> :on\nend\n:on\nsay "Hurt"')
    assert check_scenario(scenario, Stage({"hero": hero})) == []
    assert ScenarioRun(scenario, Stage({"hero": hero})).speech.text == "Hurt"
    assert ScenarioRun(scenario, Stage({"hero": hero}, conditions={"left": lambda *_: 0})).speech is None
    slips = parse_scenario('when "left(helth) + left(nobody, mana) + left()" -> :on\n:on\nend')
    assert len(check_scenario(slips, Stage({"hero": hero}))) == 3


@pytest.mark.parametrize(
    ("trait", "message"),
    [
        ({"If": "left(helth)"}, "column 6: unknown pool 'helth'; did you mean 'health'?"),
        ({"Stat": "health", "If": "left(damage)"}, "'damage' is not a pool"),
        ({"If": "left(health / 2)"}, "left takes a pool, as in left(health) or left(owner, health)"),
        ({"If": "healht > 1"}, "unknown name 'healht'"),
        ({"If": "damage > 1"}, "cycle: damage depends on itself"),
        (
            {"Stat": "health", "If": "left(health) < 5"},
            "cycle: health depends on itself (left(health) depends on health, its maximum)",
        ),
    ],
)
def test_the_check_finds_a_faulty_condition_which_then_never_holds(make_pack, trait, message):
    stats = [{"Id": "health", "Default": 3, "Pool": True}, {"Id": "damage", "Default": 3}]
    pack = make_pack(stats=stats, items={"Id": "ring", "Traits": {"Stat": "damage", "Add": 1, **trait}})
    (problem,) = pack.check()
    assert message in problem.message
    sheet = Sheet(pack, "ring")
    assert sheet.preview() == {"health": 3, "damage": 3}
