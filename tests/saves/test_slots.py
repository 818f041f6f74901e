import os
import stat
from pathlib import Path

import msgpack
import pytest

from doppleganger.campaign.campaign import unknown_ids
from doppleganger.core.commands import Drink
from doppleganger.core.errors import InputError
from doppleganger.core.items import AffixRoll, Item
from doppleganger.core.words import STASH_PLACES, Slot
from doppleganger.game.game import Game
from doppleganger.saves import slots
from doppleganger.saves.format import FORMAT_VERSION, NewerSaveError, SavedGame, read_as
from tests.arena import Play, plain_game

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.fixture
def file(home):
    return slots.slot_file(home, 1)


@pytest.fixture
def progress(content):
    return plain_game(content, 1).progress


def test_a_loaded_game_is_the_same_game_and_goes_on_the_same_way(content, file):
    before = Play(plain_game(content, 9))
    before.game.campaign.earn(60)
    before.wear("sailcloth_coat")
    before.buy("strong_blow", "invincible", "momentum")
    before.learn("one_soul")
    before.do(Drink("damage_potion"))
    before.wait(2)
    slots.save(file, "Ñandú / 🏴‍☠️", before.game.campaign.snapshot())
    loaded = slots.load(file)
    after = Play(Game(content, loaded.game.progress))
    assert (loaded.game.name, loaded.from_backup) == ("Ñandú / 🏴‍☠️", False)
    assert after.game.campaign.snapshot() == before.game.campaign.snapshot()
    assert after.sheet.preview() == before.sheet.preview()
    for play in (before, after):
        play.sail("caribbean/1")
    assert [enemy.at for enemy in after.world.enemies] == [enemy.at for enemy in before.world.enemies]


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_a_real_save_of_each_format_opens_whole(content, version):
    fixture = FIXTURES / f"format{version}.sav"
    written = msgpack.unpackb(msgpack.unpackb(fixture.read_bytes())["game"])["progress"]
    game = Game(content, read_as(SavedGame, fixture).progress)
    now = game.campaign.snapshot().model_dump(mode="json", exclude_unset=True)
    assert now.pop("voyage") is None
    assert set(now["skills"]) >= set(written["skills"])
    assert all(old in {None, new} for old, new in zip(written["skill_keys"], now["skill_keys"], strict=True))
    assert now["points"] + now["points_spent"] == written["points"] + written.get("points_spent", 0)
    if "stash" in written:
        written["stash"] += [None] * (STASH_PLACES - len(written["stash"]))
    tree = {"skills", "skill_keys", "points", "points_spent", "awaits_refund"}
    assert {key: now[key] for key in set(now) - tree} == {key: written[key] for key in set(written) - tree}
    assert game.progress.cleared[:2] == ["caribbean/1", "caribbean/2"]
    assert {item.id for item in game.progress.belongings} <= {*content.rules.gear, *content.rules.potions}
    assert set(game.progress.skills) <= set(content.rules.skills)


def test_ids_that_are_no_longer_known_are_kept(content, progress):
    progress.gear[Slot.BOOTS] = Item(id="mod/seven_league_boots", affixes=(AffixRoll(id="mod/x", roll=1),))
    progress.skills["mod/kraken"], progress.archetype = "mod/ink", "mod/witch"
    progress.keystone = "mod/pact"
    assert Game(content, progress).campaign.snapshot() == progress
    assert unknown_ids(content.rules, progress) == [
        "mod/witch",
        "mod/kraken",
        "mod/ink",
        "mod/pact",
        "mod/seven_league_boots",
    ]


def test_every_cut_and_every_altered_byte_is_noticed(file, progress):
    slots.save(file, "a", progress)
    sound = file.read_bytes()
    for place in range(len(sound)):
        for damaged in (sound[:place], sound[:place] + bytes([sound[place] ^ 0x41]) + sound[place + 1 :]):
            file.write_bytes(damaged)
            with pytest.raises(InputError, match=r"slot1\.sav"):
                slots.load(file)


def test_the_save_before_serves_when_the_last_is_damaged_and_is_not_replaced_by_it(file, progress):
    slots.save(file, "first", progress)
    slots.save(file, "second", progress)
    file.write_bytes(b"rubbish")
    assert (slots.load(file).game.name, slots.load(file).from_backup) == ("first", True)
    slots.save(file, "third", progress)
    assert file.with_name("slot1.sav.unreadable1").read_bytes() == b"rubbish"
    file.unlink()
    assert slots.load(file).game.name == "first"


@pytest.mark.parametrize("failing_write", [1, 2])
def test_a_failed_write_leaves_the_old_save_and_no_litter(file, progress, monkeypatch, failing_write):
    slots.save(file, "old", progress)
    writes = iter(range(1, 9))

    def fsync(descriptor):
        if stat.S_ISREG(os.fstat(descriptor).st_mode) and next(writes) == failing_write:
            raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(OSError, match="No space"):
        slots.save(file, "new", progress)
    assert (slots.load(file).game.name, slots.load(file).from_backup) == ("old", False)
    assert not list(file.parent.glob("*.tmp"))


def test_a_newer_save_is_refused_rather_than_passed_over_for_its_backup(file, progress):
    slots.save(file, "a", progress)
    slots.save(file, "b", progress)
    file.write_bytes(msgpack.packb(msgpack.unpackb(file.read_bytes()) | {"version": FORMAT_VERSION + 1}))
    with pytest.raises(NewerSaveError, match="update the game"):
        slots.load(file)


def test_the_bot_replaces_its_own_save(file, progress):
    for name in ("one", "two", "three"):
        slots.save_as_bot(file, name, progress)
    assert slots.load(file).game.name == "three"


@pytest.mark.parametrize("there", ["a save", "a backup alone", "a damaged save"])
def test_the_bot_replaces_nothing_else(file, progress, there):
    slots.save(file, "bot", progress)
    if there == "a backup alone":
        file.rename(file.with_name("slot1.sav.bak"))
    elif there == "a damaged save":
        file.write_bytes(b"torn")
    before = {each: each.read_bytes() for each in file.parent.glob("slot*")}
    with pytest.raises(InputError, match=r"slot1\.sav.*only its own"):
        slots.save_as_bot(file, "bot", progress)
    assert {each: each.read_bytes() for each in file.parent.glob("slot*")} == before
