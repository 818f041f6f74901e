import errno
import multiprocessing
import os
import shutil
import sys
import time
from itertools import count
from pathlib import Path
from random import Random

import pytest
from filelock import FileLock

from doppleganger.game.game import Game
from doppleganger.saves import slots
from doppleganger.saves.format import SavedGame, read_as
from doppleganger.saves.storage import keep
from tests.saves.saver import KINDS, gold_in, richer, save_dying_at, save_for_ever

FIXTURES = Path(__file__).parent / "fixtures"
# A server that has already imported the game forks each victim, which makes many of them quick.
PROCESSES = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
PROCESSES.set_forkserver_preload(["tests.saves.saver"])
KILLS = int(os.environ.get("SOAK_KILLS", "20"))


@pytest.fixture(params=KINDS)
def saved(request, home):
    """A real save, copied to a file of its own."""
    home.mkdir()
    original = FIXTURES / ("late_game.sav" if request.param == "slot" else "maze_format1.sav")
    shutil.copy(original, home / "game.sav")
    return read_as(KINDS[request.param], original)


def on_disk(saved, home):
    """The file itself, without the help of its backup."""
    return gold_in(read_as(type(saved), home / "game.sav"))


def test_killed_at_each_step_it_holds_the_old_game_or_the_new(saved, home):
    outcomes = []
    for step in count(1):
        keep(home / "game.sav", saved)
        victim = PROCESSES.Process(target=save_dying_at, args=(step, home / "game.sav", saved))
        victim.start()
        victim.join()
        outcomes.append(on_disk(saved, home) - gold_in(saved))
        assert gold_in(read_as(type(saved), home / "game.sav.bak")) - gold_in(saved) in {0, 1}
        if victim.exitcode == 0:
            break
    assert outcomes == sorted(outcomes)
    assert (set(outcomes), len(outcomes) > 12) == ({0, 1}, True)
    assert not list(home.glob("*.tmp"))


def test_killed_at_random_moments_it_holds_the_last_game_saved_or_the_next(saved, home):
    rng = Random(1)
    for _ in range(KILLS):
        reports, to_the_test = PROCESSES.Pipe(duplex=False)
        latest = read_as(type(saved), home / "game.sav")
        victim = PROCESSES.Process(target=save_for_ever, args=(home / "game.sav", latest, to_the_test.send))
        victim.start()
        finished = reports.recv()
        time.sleep(rng.uniform(0, 0.01))
        victim.kill()
        victim.join()
        while reports.poll():
            finished = reports.recv()
        assert on_disk(saved, home) - finished in {0, 1}


def test_while_another_copy_saves_this_one_is_refused_and_the_old_save_stands(saved, home):
    with FileLock(home / "saving.lock"), pytest.raises(OSError, match="another copy") as refusal:
        keep(home / "game.sav", richer(saved))
    assert (refusal.value.errno, on_disk(saved, home)) == (errno.EBUSY, gold_in(saved))


def test_in_a_read_only_folder_the_old_save_stands(saved, home, monkeypatch):
    """By refusing to create files, since root may write anywhere."""
    opening = Path.open

    def only_reading(path, mode="r", *arguments, **options):
        if "r" not in mode:
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        return opening(path, mode, *arguments, **options)

    monkeypatch.setattr(Path, "open", only_reading)
    with pytest.raises(PermissionError):
        keep(home / "game.sav", richer(saved))
    assert on_disk(saved, home) == gold_in(saved)


def test_a_late_game_save_opens_whole_and_sails_on(content):
    progress = read_as(SavedGame, FIXTURES / "late_game.sav").progress
    game = Game(content, progress)
    tree = {"skills", "points", "points_spent", "awaits_refund"}
    assert game.campaign.snapshot().model_dump(exclude=tree) == progress.model_dump(exclude=tree)
    assert game.progress.skills.items() >= progress.skills.items()
    assert progress.treasures == ["plant", "magordito"]
    assert {"volcanic/1", "fort/1", "reef/1"} <= set(game.landings())


@pytest.mark.parametrize("name", ["../../x", "C:\\con", "Ñandú 🏴‍☠️", "a/b\0c"])
def test_a_name_is_never_a_path(home, name):
    slots.save(slots.slot_file(home, 2), name, read_as(SavedGame, FIXTURES / "late_game.sav").progress)
    assert {file.name for file in home.parent.rglob("*") if file.is_file()} <= {"slot2.sav", "saving.lock"}
    assert slots.load(slots.slot_file(home, 2)).game.name == name
