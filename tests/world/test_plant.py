import pytest
from pymunk import Vec2d

from doppleganger.core.commands import Answer, ShootAt, WalkTo
from doppleganger.core.events import BossRoared, ScenarioFailed, StatusGained, WoundUp
from doppleganger.core.words import ThingKind
from doppleganger.world.abilities.deaths import kill
from tests.arena import BOAT, START, gate, shape

EAST = Vec2d(1, 0)


@pytest.fixture
def lair(arena):
    gates = gate("arena", 3, 3, is_open=True), gate("arena_out", 3, 27, is_open=False)
    wakes = shape("trigger", 16, 0, 1, 30, scenario="plant_wakes")
    play = arena(*gates, wakes, shape("boss", 20, 15, enemy="plant"), BOAT)
    play.toughen()
    return play


def hush(play):
    play.wait(0.1)
    play.until(lambda: not play.world.pending_scenarios)
    while play.game.speech:
        play.do(Answer())
    assert play.of(ScenarioFailed) == []


def wake(play):
    play.do(WalkTo(START + EAST * 2.5))
    play.wait(1)
    hush(play)
    return play.world.boss


def test_it_cannot_be_hurt_or_woken_before_its_entrance(lair):
    boss = lair.world.boss
    lair.do(ShootAt(boss.at))
    lair.wait(3)
    assert (boss.health.share, boss.awake) == (1, False)
    wake(lair)
    assert (boss.awake, lair.world.map.shut) == (True, {"arena", "arena_out"})


def test_it_is_rooted_and_has_three_phases_that_use_all_its_moves(lair):
    boss, used = wake(lair), set()
    for phase in range(3):
        for seedling in lair.world.enemies[1:]:
            kill(lair.world, seedling)
        for _ in range(40):
            lair.do(WalkTo(START + EAST * 3))
            lair.wait(1)
            casting = (hazard.context for hazard in lair.world.hazards if hazard.context.caster is boss)
            used |= {(phase, boss.kind.abilities.index(context.source)) for context in casting}
        assert boss.phase == phase
        boss.health.adjust(-boss.health.maximum * 0.34 * (phase < 2))
    assert ({move for phase, move in used if phase == 0}, len(used)) == ({0, 1, 2, 3}, 14)
    assert (len(lair.of(BossRoared)), boss.at) == (3, Vec2d(20, 15))
    assert 0 < sum(enemy.kind_id == "seedling" for enemy in lair.world.enemies) <= 6


def test_biting_the_ghost_leaves_it_open(lair):
    boss = wake(lair)
    lair.wait(2)
    armour = boss.sheet["defence"]
    lair.raise_ghost(Vec2d(5, 2))
    lair.until(lambda: lair.of(StatusGained), seconds=8)
    lair.events.clear()
    lair.wait(3)
    assert (boss.sheet["defence"], lair.of(WoundUp)) == (armour - 80, [])
    lair.wait(1)
    assert boss.sheet["defence"] == armour


def test_it_stays_dead_and_its_chest_stays_until_it_is_opened(lair):
    def come_back():
        lair.use(ThingKind.BOAT)
        lair.sail("arena/1")
        return [chest.boss for chest in lair.world.usable(ThingKind.CHEST)]

    boss = wake(lair)
    boss.health.adjust(-boss.health.maximum * 0.5)
    lair.until(lambda: len(lair.world.enemies) > 1)
    kill(lair.world, boss)
    hush(lair)
    assert (lair.world.enemies, lair.world.hazards, lair.world.map.shut) == ([], [], set())
    assert (come_back(), lair.world.boss) == (["plant"], None)
    lair.use(ThingKind.CHEST)
    hush(lair)
    assert (lair.progress.treasures, lair.world.map.shut, come_back()) == (["plant"], set(), [])


def test_she_cannot_leave_or_die_before_its_treasures_scenario(lair):
    kill(lair.world, wake(lair))
    hush(lair)
    lair.use(ThingKind.CHEST)
    lair.world.using = ThingKind.BOAT
    assert lair.captain.untouchable_until == lair.world.scenarios_wait_until
    assert "plant/treasure" in lair.hear_out()
    lair.wait(0.1)
    assert lair.game.aboard


def test_if_both_fall_together_its_chest_waits(lair):
    kill(lair.world, wake(lair))
    kill(lair.world, lair.captain)
    lair.until(lambda: lair.game.aboard)
    lair.sail("arena/1")
    assert [chest.boss for chest in lair.world.usable(ThingKind.CHEST)] == ["plant"]
