"""Check a fresh clone: installs what is needed, then runs lint, types, layers and the tests.

Arguments go to pytest.
"""

from __future__ import annotations

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import baker_types
import environment
import system_packages

_IMPORT_LINTER = "from importlinter.cli import lint_imports_command; lint_imports_command()"
# A file's tests stay together and in order, since they share what they load.
_ON_ALL_CORES = ["--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile", "--no-loadscope-reorder"]


def main() -> int:
    # NumPy's idle threads would spin on the cores that the other checks need.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Where this is set, each process would compile the tests, and whatever the install left out, again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with ThreadPoolExecutor() as pool:
        packages = pool.submit(system_packages.require)
        environment.prepare(for_development=True)
        packages.result()
        reports = pool.submit(_check_the_source)
        tests = [str(environment.PYTHON), "-m", "pytest", "-q", *(sys.argv[1:] or _ON_ALL_CORES)]
        failed = ["tests"] if subprocess.call(tests, cwd=environment.PROJECT) else []
    for name, report in reports.result().items():
        print(f"== {name}", report.stdout, sep="\n", end="")
        failed += [name] if report.returncode else []
    print(f"Failed: {', '.join(failed)}" if failed else "All checks passed.")
    return 1 if failed else 0


def _check_the_source() -> dict[str, subprocess.CompletedProcess[str]]:
    return {
        "lint": _python("-m", "ruff", "check"),
        "format": _python("-m", "ruff", "format", "--check"),
        "types": _check_types(),
        "layers": _python("-c", _IMPORT_LINTER),
    }


def _check_types() -> subprocess.CompletedProcess[str]:
    if baker_types.has_passed():
        return _python("-m", "mypy", "--exclude", "^tools/baker/")
    report = _python("-m", "mypy")
    if report.returncode == 0:
        baker_types.note_a_pass()
        report.stdout += "The baker was checked too. Commit its new stamp, and the next check is quicker.\n"
    return report


def _python(*arguments: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        [environment.PYTHON, *arguments],
        cwd=environment.PROJECT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )


if __name__ == "__main__":
    sys.exit(main())
