"""The overlays, the console and control of time, through the real window."""

import re
from itertools import combinations
from unittest.mock import patch

import pytest
from pymunk import Vec2d

from doppleganger.client.app.debug_state import Overlay
from doppleganger.client.app.frame_meter import Part
from doppleganger.client.devtools.overlays.paths import state_of
from doppleganger.client.devtools.overlays.widgets import OverlayGui
from doppleganger.client.devtools.reloading import Reloader
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.glass import Glass
from doppleganger.content.translations import Language
from doppleganger.core.commands import Console, Drink
from doppleganger.core.events import Hit
from doppleganger.core.words import ThingKind
from doppleganger.game.content import load_content
from tests.client.overflow import WINDOWS
from tests.game.test_swapping_rules import changed


@pytest.fixture
def tester(player):
    player.shell.debug_state.enabled = True
    player.start_new_game()
    return player


def cheat(player, line):
    player.session.submit(Console(line, player.game.world.captain.at + Vec2d(1.5, -0.5)))
    player.look()


def kit(player):
    return player.shell.screens[0].overlays


def written(player):
    """Each text on the glass, with its box."""
    found, real = [], Glass.text

    def noting(glass, text, x, top, *colour, right=False):
        width = real(glass, text, x, top, *colour, right=right)
        found.append((text, Box(x - width * right, top, width, glass.line_height)))
        return width

    with patch.object(Glass, "text", noting):
        player.shell.draw()
    return [(text, box) for text, box in found if text.strip()]


def press_button(player, name):
    box, _ = kit(player).gui.buttons[name]
    player.click(Vec2d(box.centre_x, box.centre_y) / player.window.picture.scale)
    player.look()


def test_each_overlay_comes_and_goes_by_its_key_in_a_normal_game_and_changes_nothing(player):
    player.start_new_game()
    player.wait(1)
    state, plain = player.game.state_hash(), player.window.picture.photograph()
    for key in ("F1", "F2", "F3", "F4", "F5", "F6"):
        player.press(key)
        assert player.window.picture.photograph() != plain
        player.press(key)
        assert player.window.picture.photograph() == plain
    assert player.game.state_hash() == state


def test_with_all_off_nothing_of_the_kit_is_drawn_or_timed(player):
    player.start_new_game()
    with (
        patch.object(OverlayGui, "__init__") as drawn,
        patch("doppleganger.client.app.frame_meter.perf_counter") as timed,
    ):
        player.wait(0.5)
        player.show_a_frame()
    assert (drawn.called, timed.called, player.window.picture.has_glass) == (False, False, False)


def test_the_console_and_the_pause_need_debug(player):
    player.start_new_game()
    for key in ("F7", "F8"):
        player.press(key)
    assert (player.screen, player.shell.debug_state.pace.paused) == ("PlayScreen", False)
    assert "--debug" in player.shell.notices.last_remark


def test_live_stats_show_each_source_with_its_time_and_flash_a_change(tester):
    tester.press("F2")
    tester.session.submit(Drink("damage_potion"))
    tester.wait(0.5)
    rows = kit(tester).stats.rows
    at = [row.text for row in rows].index("Melee damage")
    assert rows[at].figures == ("6", f"{tester.game.campaign.sheet['melee_damage']:g}")
    assert re.search(r"\+6 Rusty sword.*% .+ \(\d+\.5 s\)", rows[at + 1].text + rows[at + 2].text)
    assert [row.glow.alpha > 0 for row in (rows[0], rows[at])] == [False, True]
    tester.wait(2)
    assert kit(tester).stats.rows[at].glow.alpha == 0


def test_live_stats_follow_the_pointer_until_a_click_pins_an_enemy(tester):
    def title():
        return written(tester)[1][0]

    cheat(tester, "spawn crab")
    [crab] = tester.game.world.enemies
    tester.press("F2")
    tester.point(tester.on_target(crab))
    assert title() == f"Crab #{crab.id} · Level 1"
    tester.point(Vec2d(400, 20))
    assert title().startswith("The captain")
    tester.click(tester.on_target(crab))
    tester.point(Vec2d(400, 20))
    assert title().startswith("Crab")
    tester.press("r")
    press_button(tester, "tab/ghost")
    assert title().startswith("The ghost")


def test_the_log_opened_after_a_hit_tells_its_arithmetic_and_the_rates(tester):
    hits = []
    tester.session.listeners.append(lambda event: isinstance(event, Hit) and hits.append(event))
    for line in ("spawn crab", "set critical_chance 100", "set melee_damage 20"):
        cheat(tester, line)
    tester.click(tester.on_target(tester.game.world.enemies[0]))
    tester.until(lambda: hits)
    tester.press("F3")
    told = " ".join(row.text.strip() for row in kit(tester).log.rows)
    steps = (
        rf"Melee damage 20 +→ roll ×\S+ = \S+ +→ critical ×1.75 = \S+ +→ defence \d+.* = {hits[0].damage} "
    )
    assert re.search(rf"The captain → Crab #\d+ Blow: +{steps}.*Melee damage \d+ → 20 \(Console\)", told), (
        told
    )
    assert kit(tester).log.per_second(tester.game.progress.ticks) == (hits[0].damage / 5, 0)


def test_an_enemys_state_and_target_are_named(tester):
    tester.session.submit(Console("spawn crab", tester.game.world.captain.at + Vec2d(-1, 3)))
    tester.press("F5")
    world, states = tester.game.world, set()
    for _ in range(200):
        tester.window.on_update(1 / 60)
        states.add(state_of(world, world.enemies[0]))
    assert states == {"chasing", "waiting", "winding_up", "recovering"}
    tester.point(tester.on_ground(world.enemies[0].at + Vec2d(0, 1)))
    tester.press("r")
    assert any(re.fullmatch(r"#\d+ .* → Ghost", text) for text, _ in written(tester))


def test_the_frame_graph_times_each_part(tester):
    tester.press("F6")
    tester.wait(0.1)
    tester.show_a_frame()
    frame = tester.shell.debug_state.meter.frames[-1]
    assert (frame.ticks, [part for part in Part if frame.seconds[part] <= 0]) == (6, [])


@pytest.mark.parametrize("language", Language)
def test_no_two_texts_overlap_or_leave_the_window_at_any_size(launch, language):
    player = launch(language)
    player.shell.debug_state.enabled = True
    player.start_new_game()
    for line in ("unlock all", "god", "spawn skeleton 3"):
        cheat(player, line)
    for overlay in (Overlay.STATS, Overlay.LOG, Overlay.FRAMES):
        player.shell.debug_state.toggle(overlay)
    player.wait(4)
    player.wait(0.3)
    player.press("F8")
    for size in [(640, 360), (1000, 700), *WINDOWS, (3840, 2160)]:
        player.window.picture.fit(size)
        player.shell.ui.seconds += 1
        texts = written(player)
        assert player.window.picture.glass.text_size >= max(11, size[1] / 70)
        assert [text for text, box in texts if box.overlap(Box(0, 0, *size)) != box] == []
        assert [
            (a, b) for (a, one), (b, other) in combinations(texts, 2) if min(one.overlap(other)[2:])
        ] == []


def test_the_console_completes_recalls_and_marks_the_slot(tester):
    tester.press("F7")
    tester.type("gi")
    tester.press("Tab")
    tester.type("gol")
    tester.press("Tab")
    tester.type("25")
    tester.press("Return")
    for key in ("Up", "Left", "Delete", "Return", "F7"):
        tester.press(key)
    assert (tester.game.progress.gold, tester.screen) == (27, "PlayScreen")
    assert tester.shell.debug_state.transcript[:2] == [
        ("typed", "> give gold 25"),
        ("reply", "Given: 25 × gold"),
    ]
    tester.use(ThingKind.CABIN_DOOR)
    tester.click("slot/1")
    tester.type("a")
    tester.press("Return")
    tester.use(ThingKind.CABIN_DOOR)
    with patch.object(tester.shell.ui, "text", wraps=tester.shell.ui.text) as text:
        tester.look()
    assert "Console used" in [call.args[0] for call in text.call_args_list]


def test_pause_step_and_speed(tester):
    def ticks_in(seconds):
        before = tester.game.progress.ticks
        tester.wait(seconds)
        return tester.game.progress.ticks - before

    tester.press("F8")
    assert ticks_in(1) == 0
    tester.press("F9")
    assert ticks_in(1) == 1
    press_button(tester, "slower")
    press_button(tester, "pause")
    tester.shell.key("PAGEDOWN")
    assert ticks_in(2) == 30


def test_saved_rules_take_effect_in_mid_fight_and_broken_ones_change_nothing(launch, tmp_path):
    mod = changed(tmp_path / "mod", "enemies.json", "crab", Stats={"health": 50})
    player = launch(content=load_content(mod))
    Reloader(player.shell).begin()
    player.start_new_game()
    cheat(player, "spawn crab")
    [crab] = player.game.world.enemies
    for broken in (
        '{"Id": "crab",',
        '{"Id": "crab", "Look": "crab", "Radius": 0.3, "Stats": {"health": "5 +"}}',
    ):
        (mod / "enemies.json").write_text(broken, encoding="utf-8")
        player.wait(0.2)
        assert (crab.health.maximum, player.shell.notices.pinned.startswith("enemies.json: line 1")) == (
            50,
            True,
        )
    player.press("i")
    changed(mod, "enemies.json", "crab", Stats={"health": 700})
    player.wait(0.2)
    player.press("i")
    player.wait(0.2)
    assert (player.game.world.enemies, crab.health.maximum, player.shell.notices.pinned) == ([crab], 700, "")
