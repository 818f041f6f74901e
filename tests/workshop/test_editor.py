import json
import subprocess
import sys

import pytest

from doppleganger.core.errors import InputError
from doppleganger.workshop import editor


@pytest.fixture
def island(tmp_path):
    folder = tmp_path / "my cove"
    folder.mkdir()
    for name in ("a.tmx", "first.tmx", "islands.tiled-project"):
        (folder / name).touch()
    (folder / "island.json").write_text(
        '{"id": "a", "name": "Año", "zones": [{"map": "first.tmx", "name": "a"}]}', encoding="utf-8"
    )
    return folder.resolve()


@pytest.fixture(autouse=True)
def pretend_tiled(monkeypatch):
    """Starting a program gives its words and its environment."""
    monkeypatch.setenv("TILED", sys.executable)
    monkeypatch.setattr(subprocess, "Popen", lambda words, env, **_: (words, env))


def test_a_folder_opens_at_its_first_zone_with_its_project_and_this_python(island):
    words, variables = editor.open_in_tiled(island)
    assert words[1:] == ["--new-instance", str(island / "islands.tiled-project"), str(island / "first.tmx")]
    assert json.loads(variables[editor.COMMAND_VARIABLE]) == [sys.executable, "-m", "doppleganger"]


def test_a_broken_manifest_does_not_keep_the_maps_shut(island):
    (island / "island.json").write_text("{", encoding="utf-8")
    assert editor.open_in_tiled(island)[0][-1] == str(island / "a.tmx")


def test_the_session_names_the_project_and_keeps_the_rest(island):
    session = island / "islands.tiled-session"
    session.write_text('{"project": "", "activeFile": "a.tmx"}', encoding="utf-8")
    editor.open_in_tiled(island / "a.tmx")
    assert json.loads(session.read_bytes()) == {"project": "islands.tiled-project", "activeFile": "a.tmx"}


@pytest.mark.parametrize(("name", "cause"), [("nowhere", "no such map"), (".", "no map in this folder")])
def test_a_path_without_a_map_is_refused(tmp_path, name, cause):
    with pytest.raises(InputError, match=cause):
        editor.open_in_tiled(tmp_path / name)


def test_a_wrong_variable_is_told(monkeypatch, island):
    monkeypatch.setenv("TILED", str(island / "absent"))
    with pytest.raises(InputError, match="variable TILED"):
        editor.open_in_tiled(island)


@pytest.mark.parametrize(
    ("platform", "installer"), [("linux", "apt"), ("win32", "winget"), ("darwin", "brew")]
)
def test_without_tiled_each_system_is_told_how_to_install_it(monkeypatch, platform, installer):
    monkeypatch.delenv("TILED")
    monkeypatch.setattr(editor.shutil, "which", lambda _: None)
    monkeypatch.setattr(sys, "platform", platform)
    with pytest.raises(InputError, match=f"{installer} install"):
        editor.find_tiled()
