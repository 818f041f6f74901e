"""The files that rules are made from, as bytes: to tell when they differ, and for a replay to carry."""

import re
import tempfile
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from doppleganger.content.loading import load_rules
from doppleganger.content.mods import NOT_RULES, is_not_rules, rule_folders
from doppleganger.content.rules import Rules
from doppleganger.core.folders import RESOURCES
from stats import Pack, PackError
from stats.json_text import read_text

RuleFiles = Mapping[str, bytes]
"""Each file has a name such as `0/resources/rules/gear.json`: the pack's number, its folder, and the path."""

RULE_SUFFIXES = {".json", ".scenario"}
# No step of it can leave a folder, or name a drive or a stream on Windows.
_SAFE_NAME = re.compile(r"\d{1,3}(/[^/\\:\0.][^/\\:\0]*){2,}")
_DEVICE = re.compile(r"/(con|prn|aux|nul|com\d|lpt\d) *[./]", re.IGNORECASE)


def may_be_rules(file: Path) -> bool:
    """Tell by a file's path within its pack. Editors and macOS leave hidden files about."""
    return file.suffix.casefold() in RULE_SUFFIXES and not any(part.startswith(".") for part in file.parts)


def _is_safe(name: str) -> bool:
    return bool(_SAFE_NAME.fullmatch(name)) and may_be_rules(Path(name)) and not _DEVICE.search(name)


def find_rule_files(mods: Iterable[Path]) -> dict[str, Path]:
    """Return the files that may be rules, without opening any."""
    found = {}
    for number, root in enumerate(folder.resolve() for folder in (RESOURCES, *rule_folders(mods))):
        folder, tops = (root, sorted(root.iterdir())) if root.is_dir() else (root.parent, [root])
        for top in (top for top in tops if top.name.casefold() not in NOT_RULES):
            for file in sorted(top.rglob("*")) if top.is_dir() else [top]:
                parts = file.relative_to(folder).parts
                if may_be_rules(file.relative_to(folder)):
                    found["/".join((str(number), folder.name.strip(".") or "mod", *parts))] = file
    return found


def read_rule_files(mods: Iterable[Path]) -> dict[str, bytes]:
    """Return the files in UTF-8 with Unix line ends. The loader reports a faulty one."""
    files = {}
    for name, file in find_rule_files(mods).items():
        with suppress(PackError):
            if file.is_file() and not is_not_rules(file):
                files[name] = read_text(file).encode()
    return files


def rules_from(files: RuleFiles, replacing: Pack | None = None) -> Rules:
    """Raise ValueError if they do not make rules. The loader reads folders, so they go by way of one."""
    with tempfile.TemporaryDirectory() as temporary:
        roots = {}
        try:
            for name, data in files.items():
                if not _is_safe(name):
                    raise ValueError(f"{name!r} is not the name of a rule file")
                number, folder, *_ = name.split("/")
                roots[int(number)] = Path(temporary, number, folder)
                Path(temporary, name).parent.mkdir(parents=True, exist_ok=True)
                Path(temporary, name).write_bytes(data)
            own, *mods = (roots[number] for number in sorted(roots))
            return load_rules(*mods, own=own, replacing=replacing)
        except (OSError, PackError) as error:
            raise ValueError(str(error).replace(temporary, "")) from None
