import pytest

from doppleganger.core.errors import InputError
from doppleganger.islets.sketches.layout import lay_out
from doppleganger.islets.sketches.sketch import LONGEST_SIDE, Sign, parse_sketch, read_sketch

COVE = "~~TT~~\n~.,P,~\nBS=,,.\n~~..~~\n"


def layout_of(text):
    return lay_out(parse_sketch(text, "cove.txt"))


@pytest.mark.parametrize(
    "saved",
    [
        COVE.encode("utf-8-sig"),
        COVE.encode("utf-16"),
        COVE.replace("\n", "\r\n").encode(),
        COVE.replace("\n", " \t \n").encode(),
        COVE.lower().encode(),
        COVE.replace("~", "\N{NO-BREAK SPACE}").encode(),
        b"\n\n  TT\n .,P,\nBS=,,.\n  ..",
        b"\t  TT\n         .,P,\n\tBS=,,.\n\t  ..",
        b"\t\tT\tT\n\t.\t,\tP\t,\t\nB\tS\t=\t,\t,\t.\n\t\t.\t.",
        b"; My cove\n~~TT~~ ; a wood\n~.,P,~\n; the landing\nBS=,,.\n~~..~~\n",
    ],
)
def test_a_sketch_reads_the_same_however_it_is_saved(tmp_path, saved):
    (tmp_path / "cove.txt").write_bytes(saved)
    signs = read_sketch(tmp_path / "cove.txt").signs
    assert signs == parse_sketch(COVE, "").signs
    assert (len(signs), signs[3, 1], signs[0, 2]) == (14, Sign.PACK, Sign.BOAT)


@pytest.mark.parametrize(
    ("text", "where", "cause"),
    [
        ("; cove\n...\n\t.?.", "line 3, column 3", "'?' means nothing; the signs are"),
        ("." * (LONGEST_SIDE + 1), f"line 1, column {LONGEST_SIDE + 1}", "at most"),
        (".\n" * (LONGEST_SIDE + 1), f"line {LONGEST_SIDE + 1}, column 1", "at most"),
        ("~~~\n", "", "no land"),
        ("TTT", "", "no sand, grass or path"),
        ("SP", "", "no free ground for a chest area"),
        ("S..\n..S", "line 2, column 3", "already a start, at line 1, column 1"),
        ("S..T.C", "line 1, column 6", "cannot walk to this cache"),
        ("S...~~B", "line 1, column 7", "a boat must lie in the water beside"),
        ("TTTTT\nTS..T\nTTTTT", "line 2, column 2", "cannot walk from here to the sea"),
    ],
)
def test_a_fault_is_told_where_it_is(text, where, cause):
    with pytest.raises(InputError) as caught:
        layout_of(text)
    assert (caught.value.file, caught.value.where) == ("cove.txt", where)
    assert cause in caught.value.cause


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"cove\.txt: cannot be read"):
        read_sketch(tmp_path / "cove.txt")


def test_a_missing_start_is_put_beside_the_boat():
    layout = layout_of("....\n...P\nB...")
    [(shore, water)] = layout.moorings
    assert (layout.marks[shore], water) == (Sign.START, (0, 2))


def test_what_is_missing_goes_on_the_main_island():
    layout = layout_of("....\n....\n....\n\n      ..")
    assert set(layout.marks.values()) == {Sign.START, Sign.PACK, Sign.CHEST_AREA}
    assert all(row < 3 for _, row in layout.marks)
