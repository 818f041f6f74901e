from pathlib import Path

import pytest

from doppleganger.saves.settings import Settings, load_settings, save_settings


def test_a_real_settings_file_opens():
    assert load_settings(Path(__file__).parent / "fixtures") == Settings(language="es", muted=True)


def test_a_damaged_file_gives_the_defaults_says_where_and_is_kept(home, caplog):
    home.mkdir()
    (home / "settings.json").write_text('{\n"muted": tru}', encoding="utf-8")
    assert load_settings(home) == Settings()
    assert "settings.json: line 2" in caplog.text
    assert load_settings(home, on_damage=pytest.fail) == Settings()
    assert "tru}" in (home / "settings.json.unreadable1").read_text(encoding="utf-8")


def test_keys_from_a_later_version_survive(home):
    home.mkdir()
    (home / "settings.json").write_text('{"volume": 3}', encoding="utf-16")
    save_settings(home, load_settings(home))
    assert '"volume": 3' in (home / "settings.json").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ('{"music_volume": 11}', "music_volume"),
        ('{"keys": {"shout": "escape"}}', "keys, shout"),
        ("[]", "settings.json"),
    ],
)
def test_a_value_out_of_bounds_is_damage_too(home, caplog, text, place):
    home.mkdir()
    (home / "settings.json").write_text(text, encoding="utf-8")
    assert load_settings(home) == Settings()
    assert place in caplog.text
