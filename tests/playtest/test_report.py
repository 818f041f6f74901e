import json
import re
from html.parser import HTMLParser
from unittest.mock import patch

import pytest
from pymunk import Vec2d

from doppleganger.core.commands import Cast, StrikeAt
from doppleganger.core.words import CLONE_KEY
from doppleganger.playtest import runs
from doppleganger.playtest.builds import BUILDS
from doppleganger.playtest.tally import Tally
from tests.arena import BOAT, START, shape, write_manifest, write_map
from tests.command_line import doppleganger
from tests.modding import damage, on

DEATHS = 2
NASTY = '<script>alert("x")</script> & {{ 7 * 7 }}'


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.texts.append(data.strip())


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    """Of an island whose one enemy kills her as it strikes, however she dodges."""
    folder = tmp_path_factory.mktemp("report") / "lair"
    write_map(folder, shape("pack", 17, 15, 1, 1, enemies="brute, crab"), BOAT)
    write_manifest(folder, "arena.tmx", Zones=[{"Map": "arena.tmx", "Name": NASTY}])
    stats = {"health": 10**6, "melee_damage": 10**4, "reach": 9, "arc": 360, "windup": 90, "melee_speed": 0.9}
    brute = {"Id": "brute", "Name": NASTY, "Look": "crab", "Radius": 0.3, "Stats": stats}
    brute["Triggers"] = [on("use", damage(10**4, At="captain"))]
    (folder / "enemies.json").write_text(json.dumps(brute), encoding="utf-8")
    file = folder.parent / "new folder" / "out.html"
    games = ("--runs", 2, "--build", "melee", "--build", "reckless")
    with patch.object(runs, "MOST_DEATHS", DEATHS), patch.object(runs, "on_all_cores", map):
        result = doppleganger("playtest", "--map", folder, *games, "--report", file, "--json")
    return result, Page(file.read_text(encoding="utf-8"))


def test_it_shows_progress_and_has_every_section(report):
    result, page = report
    assert re.findall(r"\[(\d)/4\] (\w+), seed (\d)", result.stderr) == [
        ("1", "melee", "1"), ("2", "melee", "2"), ("3", "reckless", "1"), ("4", "reckless", "2"),
    ]  # fmt: skip
    titles = {"Wins and deaths by build", "Time by zone", "Damage taken by zone", "Time to kill", "Skill use"}
    assert titles | {"Gold over time", "Hazaña points over time", "Deaths on the maps", "0 of 2"} <= set(
        page.texts
    )


def test_each_death_is_a_pin_inside_its_map(report):
    result, page = report
    [picture] = [attributes for tag, attributes in page.tags if tag == "image"]
    pins = [attributes for tag, attributes in page.tags if tag == "circle"]
    assert [(run["won"], run["deaths"]) for run in json.loads(result.stdout)["runs"]] == [(False, DEATHS)] * 4
    assert len(pins) == 4 * DEATHS
    # She falls by the start, which is the middle of the map.
    for pin in pins:
        assert abs(float(pin["cx"]) / int(picture["width"]) - 0.5) < 0.3
        assert abs(float(pin["cy"]) / int(picture["height"]) - 0.5) < 0.3


def test_a_mods_names_stay_text_and_nothing_is_fetched(report):
    _, page = report
    assert {NASTY, f"{NASTY} (lair/1)"} <= set(page.texts)
    assert "script" not in dict(page.tags)
    links = [
        value for _, attributes in page.tags for key, value in attributes.items() if key in {"href", "src"}
    ]
    assert {link[:5] for link in links} == {"data:"}


def test_the_tally_times_a_kill_from_its_first_hit_and_counts_only_casts_that_work(play):
    crab, tally, hit_at = play.dummy(Vec2d(1, 0)), Tally(), []
    play.steady()
    crab.health.adjust(play.sheet["melee_damage"] * 1.5 - crab.health.current)
    while crab.alive:
        commands = (
            [Cast(CLONE_KEY, START), Cast(0, START)] if play.world.tick in {0, 5, 6} else [StrikeAt(crab.at)]
        )
        tally.before_tick(play.game)
        health = crab.health.current
        for event in play.game.step(commands):
            tally.notice(event, play.world, BUILDS["melee"])
        hit_at += [play.world.tick] * (crab.health.current < health)
    assert tally.kills == {("crab", False): [pytest.approx((hit_at[-1] - hit_at[0]) / 60)]}
    assert (len(hit_at), tally.casts) == (2, {"skill/clone": 1, "ability/swap_places": 1})


def test_a_report_that_cannot_be_written_is_refused_before_any_run(tmp_path):
    result = doppleganger("playtest", "--report", tmp_path)
    assert (result.returncode, result.stdout, "it is a folder" in result.stderr) == (1, "", True)
