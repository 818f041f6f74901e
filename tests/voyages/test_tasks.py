"""The rules of each task, on a small field, and that a checkpoint neither loses nor repeats any of it."""

import pytest
from pymunk import Vec2d

from doppleganger.core.clock import ticks
from doppleganger.core.commands import Use
from doppleganger.core.events import FloodCame, Hit
from doppleganger.core.words import ThingKind
from doppleganger.islets.generator import Generator
from doppleganger.maps.zone_map import load_zone_map
from doppleganger.playtest.builds import BUILDS, USUAL_BUILD
from doppleganger.playtest.voyages.bot import VoyageBot
from doppleganger.playtest.voyages.single_islet import on_an_islet
from doppleganger.world.abilities.deaths import kill
from doppleganger.world.actors import SUMMONED
from doppleganger.world.fingerprint import fingerprint
from doppleganger.world.monsters import rouse
from doppleganger.world.voyages.common import has_paid_for
from doppleganger.world.voyages.hold import STAGES
from doppleganger.world.voyages.tasks import task_marks
from tests.arena import BOAT, START, gate, shape, write_map
from tests.voyages.sailor import Sailor

CHIEF = shape("elite", 3, 27, enemy="crab", name="task/hunt/quarry")
FAR = Vec2d(25, 25)


def sites(name, *places):
    return [shape("site", *at, name=name) for at in places]


class Islander(Sailor):
    marks = property(lambda self: task_marks(self.world))
    report = property(lambda self: self.world.task.report(self.world))
    kind = property(lambda self: self.world.rules.tasks[self.voyage.course.task])
    raiders = property(lambda self: [each for each in self.world.enemies if each.pack == SUMMONED])

    def beat_a_wave(self, seconds=3):
        self.until(lambda: self.raiders, seconds)
        while self.raiders:
            kill(self.world, self.raiders[0])
        self.wait(0.05)
        for offspring in [each for each in self.raiders if each.summoner]:
            kill(self.world, offspring)
        self.wait(0.05)

    def continued(self):
        again = self.resumed()
        again.world.awaits_player = False
        again.toughen()
        return again


@pytest.fixture
def land(content, rules, tmp_path, monkeypatch):
    def land(task, *objects, omens=()):
        field = load_zone_map(write_map(tmp_path, BOAT, *objects), rules)
        monkeypatch.setattr(Generator, "map_for", lambda *_: field)
        her = Islander(on_an_islet(content, task, 1, omens=omens))
        her.world.awaits_player = False
        her.toughen()
        return her

    return land


def test_chiefs_call_for_more_until_they_fall_and_the_last_foe_wins_the_islet(land):
    her = land("clear_task", CHIEF, shape("pack", 27, 2, 1, 1, enemies="crab"))
    her.beat_a_wave(her.kind.wave_seconds + 1)
    assert her.continued().voyage.steps_done == 1
    kill(her.world, next(each for each in her.world.enemies if each.elite))
    her.wait(her.kind.wave_seconds + 1)
    assert her.raiders == her.marks == []
    assert not her.voyage.won
    her.slay_all()
    assert her.voyage.won
    assert her.continued().world.usable(ThingKind.BEACON)


@pytest.mark.parametrize("is_cut_off", [True, False])
def test_the_ghost_catches_a_quarry_and_one_that_gets_away_calls_for_help(land, is_cut_off):
    her = land("hunt_task", *sites("refuge", (20, 20), (27, 20)))
    her.appear_by(Vec2d(17.5, 20))
    if is_cut_off:
        her.raise_ghost(Vec2d(22, 20.7) - START)
    her.beat_a_wave(her.kind.seconds + 4)
    her.until(lambda: her.voyage.steps_done == 1)
    assert has_paid_for(her.world, "catch0") == is_cut_off
    her = her.continued()
    quarry = her.world.enemies[0]
    assert quarry.at.get_distance((27, 20)) < 1
    quarry.awake = True
    her.wait(0.1)
    assert bool(her.raiders) != is_cut_off
    kill(her.world, quarry)
    her.wait(0.1)
    assert her.voyage.won
    assert not her.raiders


def test_a_cross_shows_only_close_by_is_not_dug_among_foes_and_is_dug_once(land):
    her = land("dig_task", *sites("dig", (20, 20), (8, 24)))
    her.wait(0.1)
    circle = her.marks[0]
    assert 1 < circle.at.get_distance(circle.scrap) < circle.radius
    assert not her.world.usable(ThingKind.CROSS)
    her.appear_by(Vec2d(19.5, 20))
    crab = her.dummy(Vec2d(21, 20) - START)
    crab.awake = True
    her.wait(0.1)
    her.do(Use(her.world.usable(ThingKind.CROSS)[0].id))
    her.wait(1)
    assert her.marks[0].share is None
    while not her.voyage.steps_done and her.world.tick < 1000:
        her.slay_all()
    assert [mark.scrap.int_tuple for mark in her.continued().marks] == [(8, 24)]


def test_a_point_is_held_by_her_or_the_ghost_and_a_checkpoint_keeps_each_stage(land):
    her = land("hold_task", *sites("hold", FAR))
    her.wait(0.5)
    assert not her.raiders
    her.appear_by(FAR)
    her.beat_a_wave()
    her.appear_by(FAR - Vec2d(her.kind.radius + 1, 0))
    share = her.report.share
    her.wait(0.5)
    assert her.report.share == share > 0
    her.raise_ghost(FAR - START)
    her.wait(0.5)
    assert her.report.share > share
    her.voyage.steps_done = STAGES - 1
    her = her.continued()
    her.appear_by(FAR)
    her.wait(0.1)
    assert her.report.share > (STAGES - 1) / STAGES
    assert any(raider.elite for raider in her.raiders)
    while not her.voyage.won and her.world.tick < 4000:
        her.slay_all()
    assert her.voyage.won


def test_caches_are_guarded_the_sea_takes_them_and_the_high_ground_is_fought_for(land):
    her = land("outrun_task", *sites("high_ground", FAR))
    caches = [mark.at for mark in her.marks if mark.asks == "grab"]
    her.appear_by(caches[0])
    her.beat_a_wave()
    her.world.flood.reach = her.world.flood.plain.high_water
    her.appear_by(FAR)
    her.wait(0.3)
    assert len(her.marks) - 1 < len(caches)
    assert her.world.flood.lead_at(FAR) > 0
    for _ in range(her.kind.waves):
        assert not her.voyage.won
        her.appear_by(FAR)
        her.beat_a_wave()
    assert her.voyage.won
    her.wait(4)
    assert her.world.flood is None


def test_the_omens_flood_batters_but_never_kills_and_a_checkpoint_keeps_its_reach(land, rules):
    omen = next(name for name, kind in rules.omens.items() if kind.floods)
    assert land("dig_task", *sites("dig", FAR)).world.flood is None
    her = land("dig_task", *sites("dig", FAR), omens=(omen,))
    her.world.flood.reach = -0.1
    her.wait(0.5)
    assert her.of(FloodCame)
    assert not her.of(Hit)
    her.world.flood.reach = 12
    her.captain.health.adjust(-0.8 * her.captain.health.maximum)
    her.wait(6)
    assert 0.1 < her.captain.health.share < 0.17
    assert her.resumed().world.flood.reach == her.world.flood.reach > 12


def test_the_vault_needs_both_plates_and_a_chief_left_alive_comes_to_its_defence(land):
    bars = [
        gate("vault", *(FAR + Vec2d(2, 0).rotated_degrees(turn)), is_open="false")
        for turn in range(0, 360, 15)
    ]
    plates = shape("plate", 20, 22, opens="vault", pair="a"), shape("plate", 22, 19, pair="a")
    her = land("plates_task", CHIEF, *sites("vault", FAR), *bars, *plates)
    chief = her.world.enemies[0]
    assert [mark.asks for mark in her.marks] == ["search", "chief"]
    her.appear_by(Vec2d(20, 22))
    her.wait(1)
    assert [mark.asks for mark in her.marks] == ["ghost", "captain", "chief"]
    her.raise_ghost(her.marks[0].at - START)
    her.beat_a_wave()
    assert chief.awake
    assert chief.gap_to(her.captain) < 8
    her.slay_all()
    her.appear_by(FAR)
    while her.voyage.steps_done <= her.kind.waves:
        assert not her.voyage.won
        her.beat_a_wave()
    assert her.voyage.won


@pytest.mark.parametrize(("task", "site"), [("hunt_task", "refuge"), ("outrun_task", "high_ground")])
def test_the_same_commands_give_the_same_islet(land, task, site):
    first, second = (land(task, *sites(site, (20, 20), (27, 20))) for _ in range(2))
    bot = VoyageBot(first.game, lambda: None, None, BUILDS[USUAL_BUILD])
    for _ in range(360):
        commands = bot.decide()
        first.events += first.game.step(commands)
        second.game.step(commands)
    assert first.of(Hit)
    assert fingerprint(first.world) == fingerprint(second.world)


def test_the_bot_goes_after_a_foe_that_has_long_kept_out_of_sight(land):
    her = land("plates_task", *sites("vault", START))
    her.voyage.steps_done = 1
    world, lurker = her.world, her.enemy("crab", Vec2d(6, 6))
    planner = VoyageBot(her.game, lambda: None, None, BUILDS[USUAL_BUILD])._task
    rouse(world, lurker)
    assert planner.lead_on() == []
    world.tick += ticks(15)
    (walk,) = planner.lead_on()
    assert walk.at.get_distance(lurker.at) < her.captain.at.get_distance(lurker.at) - 1


def test_raiders_pay_their_bounty_and_drop_nothing(land):
    her = land("outrun_task", *sites("high_ground", START))
    points, gold, belongings = her.progress.points, her.progress.gold, list(her.progress.belongings)
    her.beat_a_wave()
    assert her.progress.points > points
    assert her.progress.gold > gold
    assert list(her.progress.belongings) == belongings
