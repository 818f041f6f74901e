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
    with ThreadPoolExecutor() as pool:
        packages = pool.submit(system_packages.require)
        environment.prepare(for_development=True)
        packages.result()
    python = str(environment.PYTHON)
    checks = {
        "lint": [python, "-m", "ruff", "check"],
        "format": [python, "-m", "ruff", "format", "--check"],
        "types": [python, "-m", "mypy"],
        "layers": [python, "-c", _IMPORT_LINTER],
    }
    pytest = [python, "-m", "pytest", "-q"]
    if sys.platform == "linux" and not sys.argv[1:]:
        halves = {"tests of the window": "tests/client", "other tests": "--ignore=tests/client"}
        tests = {
            name: [*_virtual_display(number), *pytest, half]
            for number, (name, half) in enumerate(halves.items())
        }
        failed = _failed_beside(checks, tests)
    else:
        failed = _failed(checks | {"tests": [*_virtual_display(0), *pytest, *sys.argv[1:]]})
    print(f"Failed: {', '.join(failed)}" if failed else "All checks passed.")
    return 1 if failed else 0


def _failed(checks: dict[str, list[str]]) -> list[str]:
    failed = []
    for name, command in checks.items():
        print(f"== {name}", flush=True)
        if subprocess.call(command, cwd=environment.PROJECT):
            failed.append(name)
    return failed


def _failed_beside(checks: dict[str, list[str]], others: dict[str, list[str]]) -> list[str]:
    """The others all run at once, while the checks do, and report after them."""
    with ThreadPoolExecutor() as pool:
        results = pool.map(_run_quietly, others.values())
        failed = _failed(checks)
        for name, result in zip(others, results, strict=True):
            print(f"== {name}", result.stdout, sep="\n", flush=True)
            failed += [name] * bool(result.returncode)
    return failed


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
