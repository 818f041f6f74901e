"""Files that were plainly meant for a pack, but whose names keep the loader from reading them."""

from pathlib import Path

ARCHIVES = frozenset({".zip", ".7z", ".rar", ".tar", ".gz", ".tgz"})
_READ = (".json", ".scenario")
_DOCUMENTS = frozenset({".txt", ".rtf", ".doc", ".docx", ".odt"})
_TABLES = frozenset({".csv", ".tsv", ".xls", ".xlsx", ".ods", ".xml", ".ini"})
_LIKE_JSON = frozenset({".toml", ".yaml", ".yml", ".json5", ".jsonc", ".jsonl", ".hjson", ".jsn", ".jason"})
_LIKE_SCENARIO = frozenset({".scenarios", ".senario", ".escenario"})
_OF_OTHER_TOOLS = frozenset({"pyproject.toml", "mkdocs.yml", "_config.yml"})


def why_unread(file: Path, expected_suffix: str | None = None) -> str | None:
    """What to do about the file, or None for notes, pictures, backups and the like.

    `expected_suffix` is the one that the loader would read a file of this stem under, if the stem tells.
    """
    suffix = file.suffix.casefold()
    if suffix in _DOCUMENTS and Path(file.stem).suffix.casefold() in _READ:
        return _advice(suffix, file.stem)
    if suffix in _LIKE_SCENARIO:
        expected_suffix = ".scenario"
    elif suffix in _LIKE_JSON and file.name.casefold() not in _OF_OTHER_TOOLS:
        expected_suffix = ".json"
    elif suffix and suffix not in _DOCUMENTS | _TABLES:
        return None
    # Beside the file that is read, it is only what that one was made from.
    if expected_suffix is None or file.with_suffix(expected_suffix).exists():
        return None
    return _advice(suffix, file.stem + expected_suffix)


def _advice(suffix: str, name: str) -> str:
    if suffix == ".txt":
        return f"it is not read, as its name ends in .txt, which Windows may hide; rename it to {name}"
    if not suffix or suffix in _LIKE_SCENARIO:
        return f"it is not read under this name; rename it to {name}"
    form = "JSON" if name.casefold().endswith(".json") else "plain text"
    return f"{suffix} files are not read; write it as {form}, in {name}"
