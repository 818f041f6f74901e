import pytest

import baker_types

FILES = {
    "tools/baker/art/crab.py": "CLAWS = 2\n",
    "constraints.txt": "mypy==1\n",
    "pyproject.toml": "[tool.mypy]\nstrict = true\n\n[tool.ruff]\nline-length = 110\n",
}


@pytest.mark.parametrize(
    ("file", "text", "still_holds"),
    [
        ("tools/baker/art/crab.py", "CLAWS = 3\n", False),
        ("tools/baker/art/wolf.py", "", False),
        ("constraints.txt", "mypy==2\n", False),
        ("pyproject.toml", "[tool.mypy]\nstrict = false\n\n[tool.ruff]\nline-length = 110\n", False),
        ("pyproject.toml", "[tool.mypy]\nstrict = true\n\n[tool.ruff]\nline-length = 80\n", True),
    ],
)
def test_a_pass_holds_until_something_that_mypy_reads_changes(tmp_path, monkeypatch, file, text, still_holds):
    monkeypatch.setattr(baker_types, "PROJECT", tmp_path)
    monkeypatch.setattr(baker_types, "_STAMP", tmp_path / "stamp.txt")
    (tmp_path / "tools/baker/art").mkdir(parents=True)
    for name, contents in FILES.items():
        (tmp_path / name).write_text(contents, encoding="utf-8")
    assert not baker_types.has_passed()
    baker_types.note_a_pass()
    (tmp_path / file).write_text(text, encoding="utf-8")
    assert baker_types.has_passed() is still_holds
