import json
import shutil
from pathlib import Path

import pytest

from doppleganger.saves.settings import Settings
from doppleganger.saves.settings_file import load_settings, save_changes

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "settings.json"


def typed(file, **values):
    file.write_text(json.dumps(values), encoding="utf-8")
    return load_settings(file.parent)


def change(home, settings, **values):
    save_changes(home, settings, settings.model_copy(update=values))


@pytest.mark.parametrize("name", ["settings.json", "settings1.json"])
def test_a_real_settings_file_opens_whole(file, name):
    shutil.copy(FIXTURES / name, file)
    written, loaded = json.loads(file.read_bytes()), load_settings(file.parent)
    assert loaded.settings.model_dump(mode="json", include=set(written)) == written
    assert (loaded.settings != Settings(), loaded.faults, loaded.damage) == (True, [], None)


@pytest.mark.parametrize(
    ("values", "meant"),
    [
        (
            {"difficulty": "Hard", "animation_speed": " FAST"},
            {"difficulty": "hard", "animation_speed": "fast"},
        ),
        (
            {"Shake": False, "Music Volume": "3", "largeText": "yes"},
            {"shake": False, "music_volume": 3, "large_text": True},
        ),
        ({"Shake": False, "shake": True}, {"shake": False}),
        ({"Keys": {"Ghost": "g", "Skill 1": "z"}}, {"keys": {"ghost": "G", "skill_1": "Z"}}),
        *(({"language": name}, {"language": "es"}) for name in ("es-ES", "ES_mx.UTF-8", "Español")),
    ],
)
def test_what_people_type_is_simply_right(file, values, meant):
    loaded = typed(file, **values)
    assert (loaded.settings, loaded.faults) == (Settings(**meant), [])


@pytest.mark.parametrize(
    ("bad", "place"),
    [
        ({"music_volume": 11}, "music_volume"),
        ({"difficulty": "nightmare"}, "difficulty"),
        ({"language": ["es"]}, "language"),
        ({"keys": {"ghost": "G", "shout": "escape"}}, "keys, shout"),
    ],
)
def test_a_bad_value_alone_falls_back_and_is_named(file, caplog, bad, place):
    loaded = typed(file, **{"flashes": False, "keys": {"ghost": "G"}} | bad)
    assert loaded.settings == Settings(flashes=False, keys={"ghost": "G"})
    assert [fault.where for fault in loaded.faults] == [place]
    assert f"settings.json: {place}" in caplog.text


def test_a_misspelt_name_is_told_with_the_right_one(file):
    faults = typed(file, flashs=False, keys={"gohst": "G"}).faults
    assert [fault.cause.rpartition("mean ")[2] for fault in faults] == ["'flashes'?", "'ghost'?"]


@pytest.mark.parametrize("slip", ['{\n"muted": tru}', "[]", ""])
def test_after_a_slip_the_last_good_settings_serve_and_the_file_is_kept(file, home, slip):
    typed(file, flashes=False)
    file.write_text(slip, encoding="utf-8")
    loaded = load_settings(home)
    assert (loaded.settings, "settings.json" in str(loaded.damage)) == (Settings(flashes=False), True)
    change(home, loaded.settings, muted=True)
    assert load_settings(home).settings == Settings(flashes=False, muted=True)
    assert (home / "settings.json.unreadable1").read_text(encoding="utf-8") == slip


def test_what_a_later_version_wrote_survives_a_change(file, home):
    change(home, typed(file, gamepad=3, language="fr").settings, muted=True)
    assert json.loads(file.read_bytes()).items() >= {"gamepad": 3, "language": "fr", "muted": True}.items()


def test_two_copies_each_keep_what_the_other_changed(file, home):
    first = second = typed(file, keys={"shout": "U"}).settings
    change(home, first, keys={"shout": "U", "ghost": "G"})
    change(home, second, muted=True)
    change(home, second, keys={"inventory": "B"})
    assert load_settings(home).settings == Settings(muted=True, keys={"ghost": "G", "inventory": "B"})
