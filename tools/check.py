"""Check a fresh clone: installs what is needed, then runs lint, types, layers and all tests.

Arguments go to pytest.
"""

from __future__ import annotations

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import environment
import system_packages

_IMPORT_LINTER = "from importlinter.cli import lint_imports_command; lint_imports_command()"


def main() -> int:
    system_packages.require()
    environment.prepare(for_development=True)
    python = str(environment.PYTHON)
    checks = {
        "lint": [python, "-m", "ruff", "check"],
        "format": [python, "-m", "ruff", "format", "--check"],
        "types": [python, "-m", "mypy"],
        "layers": [python, "-c", _IMPORT_LINTER],
    }
    failed = []
    for name, command in checks.items():
        print(f"== {name}", flush=True)
        if subprocess.call(command, cwd=environment.PROJECT):
            failed.append(name)
    print("== tests", flush=True)
    if not _tests_pass(python, sys.argv[1:]):
        failed.append("tests")
    print(f"Failed: {', '.join(failed)}" if failed else "All checks passed.")
    return 1 if failed else 0


def _tests_pass(python: str, arguments: list[str]) -> bool:
    """With no arguments on Linux, the window's tests and the rest run at once, each on its own display."""
    halves = (
        [["tests/client"], ["--ignore=tests/client"]]
        if sys.platform == "linux" and not arguments
        else [arguments]
    )
    commands = [
        [*_virtual_display(number), python, "-m", "pytest", "-q", *half] for number, half in enumerate(halves)
    ]
    if len(commands) == 1:
        return subprocess.call(commands[0], cwd=environment.PROJECT) == 0
    with ThreadPoolExecutor() as pool:
        results = list(pool.map(_run_quietly, commands))
    print(*(result.stdout for result in results), sep="\n")
    return not any(result.returncode for result in results)


def _run_quietly(command: list[str]) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command,
        cwd=environment.PROJECT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )


def _virtual_display(number: int) -> list[str]:
    """Even beside a real display, where the tests would fight its owner for the mouse."""
    if sys.platform != "linux":
        return []
    return [
        "xvfb-run",
        f"--server-num={100 + 50 * number}",
        "--auto-servernum",
        "--server-args=-screen 0 1440x900x24",
    ]


if __name__ == "__main__":
    sys.exit(main())
