import json

import pytest
from PIL import Image

from baker import catalog, sheet
from baker.indexing import index_colours


@pytest.mark.parametrize("recipe", catalog.recipe_names())
def test_what_is_committed_was_baked_by_the_present_code(recipe):
    assert not catalog.is_stale(recipe), "run: python tools/bake.py"


def test_a_sheet_keeps_anchors_and_stores_equal_frames_once(tmp_path, monkeypatch):
    monkeypatch.setattr(sheet, "ART", tmp_path)
    picture = Image.new("RGBA", (10, 10))
    picture.paste("red", (2, 3, 6, 8))
    frame = sheet.Frame(picture, (5, 9)).trimmed()
    png, index = sheet.write_sheet("test", {"a": [frame, frame]})
    assert json.loads(index.read_text(encoding="utf-8")) == {"a": [[0, 0, 4, 5, 3, 6]] * 2}
    assert Image.open(png).size == (4, 5)


@pytest.mark.parametrize(("colours", "mode"), [(256, "P"), (257, "RGBA")])
def test_a_picture_gets_a_palette_only_if_nothing_is_lost(tmp_path, colours, mode):
    picture = Image.new("RGBA", (300, 300))
    for number in range(1, colours):
        picture.putpixel((number, 0), (number % 256, 7, 9, 255 - number // 2))
    picture.save(file := tmp_path / "sheet.png")
    index_colours(file)
    with Image.open(file) as stored:
        assert (stored.mode, stored.convert("RGBA").tobytes()) == (mode, picture.tobytes())
