import json
import zipfile
from random import Random
from typing import get_args

import msgpack
import pytest
from pymunk import Vec2d

from doppleganger.content.rule_files import rules_from
from doppleganger.core import commands as do
from doppleganger.core.errors import InputError
from doppleganger.core.words import Difficulty, Shelf, Slot
from doppleganger.game.content import load_content
from doppleganger.game.game import Game
from doppleganger.game.witness import Origin, Reload
from doppleganger.playtest.replays.entries import Entry, decode, encode
from doppleganger.playtest.replays.format import IN_A_BUNDLE, read_replay
from doppleganger.playtest.replays.playback import Playback
from doppleganger.playtest.replays.recorder import Recorder
from tests.arena import Play, plain_game
from tests.command_line import doppleganger
from tests.game.test_swapping_rules import changed


def fight(content, file, midway=lambda play: None):
    """She stands among crabs for 6 s."""
    game = Game.begin(content, Origin(progress=plain_game(content, 5).progress, ashore="ship/1"))
    play, recorder = Play(game), Recorder(game, file)
    play.do(do.Console("spawn crab 2", game.world.captain.at + Vec2d(2, 0)))
    play.wait(3)
    midway(play)
    play.wait(3)
    recorder.close()
    return play


def played(file, content):
    playback = Playback(read_replay(file), content)
    while not playback.finished:
        playback.skip()
    return playback


def rewrite(file, change):
    unpacker = msgpack.Unpacker()
    unpacker.feed(file.read_bytes())
    change(parts := list(unpacker))
    file.write_bytes(b"".join(map(msgpack.packb, parts)))


@pytest.fixture
def file(tmp_path):
    return tmp_path / "a game é.replay"


def test_other_content_is_named_with_the_very_tick_that_differs(content, file, tmp_path):
    fight(content, file)
    mod = changed(tmp_path / "mod", "formulas.json", "damage_taken", Formula="damage * 3")
    unhurt = Playback(read_replay(file), content)
    while unhurt.game.world.captain.health.share == 1:
        unhurt.skip()
    result = doppleganger("replay", file, "--json", "--mod", mod)
    outcome = json.loads(result.stdout)
    assert (result.returncode, outcome["matches"], outcome["first_difference"]) == (1, False, unhurt.tick)
    assert "recorded with other content: mod/formulas.json" in result.stderr
    assert f"first differs at tick {unhurt.tick} " in result.stderr


def test_a_change_that_shows_nowhere_is_caught_by_the_next_hash(content, file):
    fight(content, file, lambda play: play.progress.flags.append("unrecorded"))
    assert "tick 300 (0:05), in something that has had no effect yet; all agreed at tick 0" in str(
        played(file, content).difference
    )


def test_another_version_platform_or_map_says_so_and_still_plays(content, file):
    def from_elsewhere(parts):
        parts[0]["made_with"] |= {"version": "0.0.9+abc", "platform": "amiga"}
        parts[1][2] = "other"

    fight(content, file)
    rewrite(file, from_elsewhere)
    playback = played(file, content)
    assert playback.difference is None
    for warning, words in zip(
        playback.warnings, ("version, 0.0.9+abc", "amiga", "map of ship/1"), strict=True
    ):
        assert words in warning


def test_a_reload_is_replayed_from_the_files_that_it_carries(content, file, tmp_path):
    mod = changed(tmp_path / "mod", "formulas.json", "damage_taken", Formula="3")

    def edit(play):
        changed(mod, "formulas.json", "damage_taken", Formula="11")
        play.do(Reload(load_content(mod)))

    play = fight(load_content(mod), file, edit)
    playback = played(file, content)
    assert set(play.hits_on(play.captain)) == {3, 11}
    assert (playback.difference, playback.warnings, playback.game.state_hash()) == (
        None,
        [],
        play.game.state_hash(),
    )


@pytest.mark.parametrize(
    "name", ["0/../../x.json", "/tmp/x.json", "0/a/..\\x.json", "0/C:/x.json", "0/a/x.py", "0/a/CON.json"]
)
def test_carried_rules_cannot_name_a_file_elsewhere(name):
    with pytest.raises(ValueError, match="is not the name of a rule file"):
        rules_from({name: b"{}"})


def test_a_game_that_is_killed_leaves_all_but_its_last_second(content, file):
    play = Play(plain_game(content, 1))
    Recorder(play.game, file)
    play.wait(2.5)
    playback = played(file, content)
    assert (playback.tick, playback.difference, playback.complete) == (120, None, False)


def test_a_tick_that_crashed_crashes_again(content, file, monkeypatch):
    def fails_late(world):
        if world.tick == 70:
            raise ZeroDivisionError

    monkeypatch.setattr("doppleganger.world.step.settle_zone", fails_late)
    play = Play(plain_game(content, 1))
    recorder = Recorder(play.game, file)
    with pytest.raises(ZeroDivisionError):
        play.wait(2)
    recorder.close(crashed=True)
    with pytest.raises(ZeroDivisionError):
        played(file, content)


def test_a_folder_that_cannot_be_written_stops_nothing(content, tmp_path, caplog):
    assert fight(content, tmp_path / "missing" / "x.replay").world.tick == 360
    assert caplog.text.count("the replay cannot be written") == 1


def test_every_command_comes_back_as_it_went():
    samples = {Vec2d: Vec2d(1, 0.1 + 0.2), int: 3, int | None: None, str: "ñ 🏴", Slot: Slot.BOOTS}
    samples |= {Shelf: Shelf.SOLD, Difficulty: Difficulty.HARD, int | Slot: Slot.STONE, bool: True}
    for kind in get_args(do.Command):
        command = kind(*(samples[each] for each in kind.__annotations__.values()))
        assert repr(decode(msgpack.unpackb(encode(command)))) == repr(command)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda parts: parts.clear(), "header: it is damaged, or is not a DoppleGanger replay"),
        (lambda parts: parts[0].update(version=2), "header: it has format 2 .* update the game"),
        (lambda parts: parts[0]["origin"]["progress"].update(gold=-1), "header, origin, progress, gold"),
        (
            lambda parts: parts[0]["origin"].update(ashore="cove/1"),
            "unknown zone 'cove/1'.*give --mod or --map",
        ),
        (lambda parts: parts.insert(2, ["Explode"]), "entry 2: .*no entry that this version knows"),
        (lambda parts: parts.insert(2, ["WalkTo", [float("nan"), 0]]), "entry 2: the replay is damaged"),
        (lambda parts: parts.insert(2, ["Reloaded", b"x", None]), "reloaded rules: its rules are damaged"),
    ],
)
def test_a_damaged_replay_is_refused_with_the_place(content, file, spoil, message):
    fight(content, file)
    rewrite(file, spoil)
    with pytest.raises(InputError, match=message):
        played(file, content)


def test_no_flipped_byte_gives_anything_but_a_verdict_or_a_message(content, file):
    fight(content, file)
    whole, rng, outcomes = file.read_bytes(), Random(3), set()
    for _ in range(60):
        at = rng.randrange(len(whole) - 1800, len(whole))
        file.write_bytes(whole[:at] + bytes([rng.randrange(256)]) + whole[at + 1 :])
        try:
            outcomes.add(played(file, content).difference is None)
        except InputError:
            outcomes.add("refused")
    assert outcomes >= {False, "refused"}


def test_a_zip_without_a_replay_says_so(tmp_path):
    with zipfile.ZipFile(tmp_path / "bug.zip", "w") as bundle:
        bundle.writestr("log.txt", "")
    result = doppleganger("replay", tmp_path / "bug.zip", "--headless")
    assert (result.returncode, "the bundle has no replay" in result.stderr) == (1, True)


def test_a_bundle_that_cannot_be_unpacked_within_bounds_is_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "bug.zip", "w", zipfile.ZIP_BZIP2) as bundle:
        bundle.writestr(IN_A_BUNDLE, b"")
    with pytest.raises(InputError, match="not packed with Deflate"):
        read_replay(tmp_path / "bug.zip")


def test_no_two_kinds_of_entry_share_a_name():
    names = [kind.__name__ for kind in get_args(Entry)]
    assert sorted(names) == sorted(set(names))
