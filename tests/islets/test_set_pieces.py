import pytest

from doppleganger.core.errors import InputError
from doppleganger.core.folders import ISLANDS
from doppleganger.core.words import Goal
from doppleganger.islets.brief import Brief
from doppleganger.islets.generator import Generator
from doppleganger.islets.pieces.piece import Role
from doppleganger.islets.shelf import Shelf
from doppleganger.workshop.piece_checks import check_pieces

CARIBBEAN = ISLANDS / "set_pieces" / "caribbean"
NOOK = CARIBBEAN / "x_marks_the_spot.tmx"


def saved(original, file, old="", new=""):
    text = original.read_text(encoding="utf-8").replace('"../../', f'"{ISLANDS.as_posix()}/')
    assert old in text
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text.replace(old, new), encoding="utf-8")
    return file


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ('value="nook"', 'value="nok"', "did you mean 'nook'"),
        ('name="role"', 'name="part"', "map: a set piece needs the map property 'role'"),
        ('value="nook"', 'value="hold"', "needs one site named 'hold', and this has 0"),
        ('name="door"', 'name="dor"', "object 37"),
        ('x="353" y="313"', 'x="200" y="230"', "too far inside"),
        ("buried_treasure.tx", "start.tx", "a set piece can have no start"),
        ("buried_treasure.tx", "crate.tx", "a nook must pay"),
    ],
)
def test_a_broken_piece_is_told_by_file_place_and_cause(tmp_path, rules, old, new, told):
    file = saved(NOOK, tmp_path / "set_pieces" / "caribbean" / "mine.tmx", old, new)
    errors = [str(finding) for finding in check_pieces(file, rules) if finding.severity == "error"]
    assert any("mine.tmx" in error and told in error for error in errors), errors


def test_a_piece_in_a_misspelt_folder_is_not_passed_over_in_silence(tmp_path, rules):
    [finding] = check_pieces(saved(NOOK, tmp_path / "set_pieces" / "carribean" / "mine.tmx"), rules)
    assert "'caribbean'" in finding.message


def test_a_mod_adds_a_theme_and_its_arena_by_files_alone(tmp_path, rules):
    folder = tmp_path / "set_pieces" / "mine"
    saved(CARIBBEAN / "theme.json", folder / "theme.json")
    [arena, *_] = Shelf().pieces("caribbean", Role.ARENA)
    keg = '<object id="900" type="keg" name="my keg" x="40" y="40"/>'
    saved(arena, folder / "ring.tmx", "</map>", f"<objectgroup>{keg}</objectgroup></map>")
    islet = Generator(rules, [tmp_path]).map_for(Brief(1, "mine", Goal.GUARDIAN, (), (), ()))
    assert "my keg" in [marker.name for marker in islet.markers]


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [("whale_skull", "wale_skull", "'whale_skull'"), ("whale_skull", "boat_beached", "has the class 'boat'")],
)
def test_a_theme_is_refused_for_scenery_that_cannot_stand(tmp_path, old, new, told):
    saved(CARIBBEAN / "theme.json", tmp_path / "set_pieces" / "caribbean" / "theme.json", old, new)
    with pytest.raises(InputError, match=f"theme.json.*{told}"):
        Shelf([tmp_path]).theme("caribbean")
