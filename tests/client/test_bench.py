"""That the benchmark runs and measures what it says. How fast is for `tools/benchmark.py` to tell."""

import json
from itertools import count
from unittest.mock import patch

import pyglet
import pytest
from pyglet.window import key

from doppleganger.client.devtools import benchmark
from tests.command_line import in_a_new_process


def test_it_prints_the_promised_keys():
    result = in_a_new_process("--seed", 2, "bench", "horde", "--enemies", 60, "--seconds", 1, "--json")
    figures = json.loads(result.stdout)
    assert "--seed does not count" in result.stderr
    assert "does not fit" not in result.stderr
    assert min(figures[key] for key in ("fps", "p99_ms", "tick_ms", "peak_rss_mib")) > 0
    assert min(figures["awake_enemies"], figures["visible_enemies"]) >= 58


def test_the_fight_is_a_busy_one(window, player, monkeypatch):
    monkeypatch.setattr(benchmark, "perf_counter", count(step=0.17).__next__)
    figures = benchmark.measure(window, window.shell, horde=None, seconds=1)
    assert min(figures.awake_enemies, figures.visible_enemies) >= 5


def test_a_frame_that_outlasts_the_run_still_leaves_one_to_time(window, player, monkeypatch):
    monkeypatch.setattr(benchmark, "perf_counter", count(step=5).__next__)
    assert benchmark.measure(window, window.shell, horde=3, seconds=1).awake_enemies == 3


def test_a_screen_smaller_than_the_window_is_warned_of(window, player, monkeypatch, caplog):
    monkeypatch.setattr(window.screen, "height", window.height - 1)
    window.shell.quit()
    benchmark.measure(window, window.shell, horde=3, seconds=1)
    assert "does not fit on the screen" in caplog.text


def sent_in_mid_run(window, monkeypatch, *events):
    """The run takes ten frames by its clock, and the events come in the fifth."""
    frames = count()

    def dispatch_events():
        for event in events if next(frames) == 4 else ():
            pyglet.event.EventDispatcher.dispatch_event(window, *event)

    monkeypatch.setattr(benchmark, "perf_counter", count(step=0.17).__next__)
    with patch.object(window, "dispatch_events", dispatch_events):
        return benchmark.measure(window, window.shell, horde=3, seconds=1)


@pytest.mark.parametrize("event", [("on_close",), ("on_key_press", key.ESCAPE, 0)])
def test_a_run_that_is_stopped_gives_no_figures(window, player, monkeypatch, event):
    assert sent_in_mid_run(window, monkeypatch, event) is None


def test_other_input_does_not_reach_the_game(window, player, monkeypatch):
    reached = []
    monkeypatch.setattr(window.shell, "key", reached.append)
    monkeypatch.setattr(window.shell, "press", reached.append)
    assert sent_in_mid_run(window, monkeypatch, ("on_key_press", key.F6, 0), ("on_mouse_press", 9, 9, 1, 0))
    assert reached == []
    player.press("F6")
    assert reached == ["F6"]
