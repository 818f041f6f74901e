"""Finds the recipes, and knows which of them are out of date.

A recipe's stamp holds a hash of all the baker code that it imports, then the files that it wrote.
"""

import ast
import hashlib
import importlib
from functools import cache
from pathlib import Path

from baker.folders import PROJECT
from baker.indexing import index_colours

BAKER = Path(__file__).resolve().parent


def recipe_names() -> list[str]:
    return sorted(path.stem for path in (BAKER / "recipes").glob("[!_]*.py"))


def is_stale(name: str) -> bool:
    stamp = _stamp(name)
    if not stamp.exists():
        return True
    fingerprint, *files = stamp.read_text(encoding="utf-8").splitlines()
    return fingerprint != _fingerprint(name) or not all((PROJECT / file).exists() for file in files)


def bake(name: str) -> list[Path]:
    fingerprint = _fingerprint(name)
    files: list[Path] = importlib.import_module(f"baker.recipes.{name}").bake()
    for picture in (file for file in files if file.suffix == ".png"):
        index_colours(picture)
    lines = [fingerprint, *sorted(file.relative_to(PROJECT).as_posix() for file in files)]
    _stamp(name).write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")
    return files


def _stamp(name: str) -> Path:
    return BAKER / "stamps" / f"{name}.txt"


def _fingerprint(name: str) -> str:
    sources: dict[str, str] = {}
    waiting = [f"baker.recipes.{name}"]
    while waiting:
        module = waiting.pop()
        stem = BAKER.parent.joinpath(*module.split("."))
        path = stem / "__init__.py" if stem.is_dir() else stem.with_suffix(".py")
        if module.startswith("baker.") and module not in sources and path.exists():
            sources[module] = path.read_text(encoding="utf-8")
            waiting += _imports(sources[module])
    return hashlib.sha256(repr(sorted(sources.items())).encode()).hexdigest()


@cache
def _imports(source: str) -> list[str]:
    modules: list[str] = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            modules += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            modules += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
    return modules
