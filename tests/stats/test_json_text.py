import pytest

from stats import PackError, nearest, read_json

TEXT = '{\n  "Name": "Capitán “Ñu”",\n  "Price": 3\n}\n'


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_files_read_the_same_however_they_are_saved(tmp_path, encoding, line_end):
    file = tmp_path / "item.json"
    file.write_bytes(TEXT.replace("\n", line_end).encode(encoding))
    assert read_json(file) == {"Name": "Capitán “Ñu”", "Price": 3}


@pytest.mark.parametrize(
    ("text", "where", "message"),
    [
        ('{\r\n "a": 1\r\n "b": 2}', "line 3, column 2", "expecting ',' delimiter"),
        ('{"a": 1,\n}', "line 1, column 8", "remove this comma"),
        ("[1, 2, ]", "line 1, column 6", "remove this comma"),
        ('{\n // note\n "a": 1}', "line 2, column 2", "no comments"),
        ("{'a': 1}", "line 1, column 2", "straight double quotes"),
        ("{“a”: 1}", "line 1, column 2", "straight double quotes"),
        ('{"a": True}', "line 1, column 7", "in lower case"),
        ('{"a": 1,5}', "line 1, column 9", "with a point"),
        ('{"a": [1', "line 1, column 9", "ends too soon"),
        ('{"a": NaN}', "line 1, column 7", "NaN is not a number"),
        ('{"a": {"a": "{"},\n "a": 2}', "line 2, column 2", "the key 'a' is repeated"),
        ("```json\n{}\n```", "line 1, column 1", "Markdown fence"),
        (" \n", "", "the file is empty"),
        pytest.param("[" * 100_000, "", "nested too deeply", id="deep"),
    ],
)
def test_a_slip_is_placed_and_named(tmp_path, text, where, message):
    file = tmp_path / "item.json"
    file.write_bytes(text.encode())
    with pytest.raises(PackError) as caught:
        read_json(file)
    [problem] = caught.value.problems
    assert (problem.file, problem.where) == (file, where)
    assert message in problem.message


@pytest.mark.parametrize(
    ("data", "where"),
    [
        (TEXT.encode("cp1252"), "line 2, column 17"),
        (
            '{"Name": "Cañón",\r\n "Description": "It'.encode("utf-8-sig") + b'\x92s old"}',
            "line 2, column 20",
        ),
        (TEXT.encode("utf-16")[:-1], "line 4, column 2"),
    ],
    ids=["windows", "mixed", "torn"],
)
def test_text_that_is_not_unicode_is_placed_and_never_guessed_at(tmp_path, data, where):
    (file := tmp_path / "item.json").write_bytes(data)
    with pytest.raises(PackError, match=f"item.json: {where}: .*save the file as UTF-8"):
        read_json(file)


def test_a_missing_file_is_a_problem_too(tmp_path):
    with pytest.raises(PackError, match=r"gone\.json: cannot be read"):
        read_json(tmp_path / "gone.json")


def test_nearest_ignores_letter_case_and_gives_up_on_strangers():
    assert nearest("FORMUAL", ["Default", "Formula"]) == "Formula"
    assert nearest("banana", ["Default", "Formula"]) is None


def test_a_file_beyond_the_limit_is_refused(tmp_path):
    with (file := tmp_path / "huge.json").open("wb") as stream:
        stream.truncate((64 << 20) + 1)
    with pytest.raises(PackError, match=r"huge\.json: it is larger than 64 MB"):
        read_json(file)
