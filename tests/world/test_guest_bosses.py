"""A boss of the story, placed on somebody's own island."""

import pytest

from doppleganger.core.events import ScenarioFailed
from doppleganger.core.words import ThingKind
from doppleganger.game.content import load_content
from tests.arena import BOAT, Play, gate, plain_game, shape, write_manifest, write_map


@pytest.fixture(params=[{}, {"Boss": "cleon"}])
def play(request, tmp_path):
    lair = write_map(
        tmp_path / "cove", shape("boss", 18, 15, enemy="cleon"), gate("door", 5, 5, is_open=False), BOAT
    )
    write_manifest(lair.parent, lair.name, **request.param)
    play = Play(plain_game(load_content(lair.parent), 1))
    play.sail("cove/1")
    return play


def bosses_in(play, zone):
    play.game.put_ashore(play.game.content.islands.zones[zone])
    return [enemy.kind_id for enemy in play.world.enemies if enemy.kind.boss]


def test_he_dies_there_alone_and_the_story_goes_on(play):
    play.slay_all()
    play.use(ThingKind.CHEST)
    play.wait(3)
    assert (play.progress.finished, play.game.speech, play.of(ScenarioFailed)) == (False, None, [])
    assert (play.progress.treasures, play.world.map.shut) == (["cove/cleon"], set())
    assert (bosses_in(play, "cove/1"), bosses_in(play, "volcanic/1")) == ([], ["cleon"])


def test_he_is_there_though_slain_in_the_caldera(play):
    play.progress.bosses, play.progress.cleared = ["cleon"], ["volcanic/1"]
    assert (bosses_in(play, "cove/1"), bosses_in(play, "volcanic/1")) == (["cleon"], [])


def test_a_save_that_has_him_slain_elsewhere_finds_him_in_the_caldera(content):
    play = Play(plain_game(content, 1))
    play.progress.bosses = ["cleon"]
    assert bosses_in(play, "volcanic/1") == ["cleon"]
