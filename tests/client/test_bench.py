"""That the benchmark runs and measures what it says. How fast is for `tools/benchmark.py` to tell."""

import json

import pytest

from tests.command_line import doppleganger


@pytest.mark.parametrize(("scene", "fewest"), [(["fight"], 1), (["horde", "--enemies", 60], 58)])
def test_it_prints_the_promised_keys(window, scene, fewest):
    figures = json.loads(doppleganger("bench", *scene, "--seconds", 1, "--json").stdout)
    window.activate()
    assert min(figures[key] for key in ("fps", "p99_ms", "tick_ms", "peak_rss_mib")) > 0
    assert min(figures["awake_enemies"], figures["visible_enemies"]) >= fewest
