"""The manual's examples play as they are printed."""

import re
from pathlib import Path

import pytest
from pymunk import Vec2d

from doppleganger.content.loading import load_rules
from doppleganger.core.commands import StrikeAt
from doppleganger.core.events import Hit, WoundUp
from doppleganger.world.abilities.loops import loop_warnings
from doppleganger.world.ai.bosses import wake_boss
from doppleganger.world.monsters import rouse
from tests.arena import START

PAGE = Path(__file__).parents[3] / "docs" / "abilities.md"
EAST = Vec2d(1, 0)


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    folder = tmp_path_factory.mktemp("examples")
    for name, text in re.findall(
        r'```(?:json|text) title="(.+?)"\n(.*?)```', PAGE.read_text(encoding="utf-8"), re.DOTALL
    ):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return load_rules(*sorted(folder.iterdir()))


def test_they_have_no_fault_and_no_loop(rules):
    assert (rules.pack.check(), loop_warnings(rules)) == ([], [])


def test_the_captains_hook_wounds_and_drags_in_and_the_wound_runs_out(play):
    play.learn("example_skill")
    crab, mana = play.enemy("crab", EAST * 6), play.captain.mana.current
    crab.staggered_until = 10**9
    play.use_skill("example_skill", crab.at)
    assert play.captain.mana.current == mana - 10
    play.wait(1.1)
    assert (crab.at.x, crab.sheet["move_speed"]) == (pytest.approx(START.x + 3, abs=0.05), 1.8)
    play.wait(4)
    assert [(hit.source, hit.base) for hit in play.of(Hit)] == [
        ("example_hook", play.sheet["ranged_damage"] * 1.5)
    ] + [("example_wound", pytest.approx(play.sheet["melee_damage"] * 0.1))] * 8
    assert crab.sheet["move_speed"] == 2


def test_the_whaler_marks_its_hook_and_drags_her_in(play):
    play.enemy("example_whaler", EAST * 5)
    play.until(lambda: play.of(WoundUp))
    assert [hazard.mark.shape for hazard in play.world.hazards] == ["lane"]
    play.wait(1.2)
    assert (play.captain.at.x, play.statuses(play.captain)) == (
        pytest.approx(START.x + 3, abs=0.05),
        {"example_wound": 1},
    )


@pytest.mark.parametrize(("ghost", "bursts"), [(False, 0), (True, 2)])
def test_the_gloves_burst_the_ghost_at_most_once_a_second(play, ghost, bursts):
    play.wear("example_gloves")
    play.sheet.add_bonus("critical_chance", 100)
    near, far = play.dummy(EAST), play.dummy(-EAST * 6)
    if ghost:
        play.raise_ghost(-EAST * 4)
    for _ in range(3):
        play.do(StrikeAt(near.at))
        play.wait(0.7)
    assert [hit.source for hit in play.of(Hit) if hit.target == far.id] == ["example_gloves"] * bursts


def test_the_reef_crab_charges_from_afar_and_mauls_when_near(play):
    play.toughen()
    play.enemy("reef_crab", EAST * 5)
    play.wait(4)
    assert [event.ability for event in play.of(WoundUp)][:2] == ["shell_charge", "maul"]
    assert play.of(Hit)[0].source == "shell_charge"


def test_a_charger_that_has_just_appeared_waits_for_its_charge(play):
    rouse(play.world, play.enemy("reef_crab", EAST * 3.4))
    play.until(lambda: play.of(WoundUp))
    assert play.of(WoundUp)[0].ability == "shell_charge"


def test_the_crab_king_gains_a_move_in_its_second_phase(play):
    play.toughen()
    king = play.enemy("crab_king", EAST * 1.2)
    wake_boss(play.world)
    play.wait(6)
    assert {event.ability for event in play.of(WoundUp)} == {"maul"}
    king.health.adjust(-king.health.maximum * 0.6)
    play.wait(8)
    assert {event.ability for event in play.of(WoundUp)} == {"maul", "dark_nova"}
