"""Check a fresh clone: installs what is needed, then runs lint, types, layers and all tests.

Arguments go to pytest.
"""

from __future__ import annotations

import subprocess
import sys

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
        "tests": [*_virtual_display(), python, "-m", "pytest", "-q", *sys.argv[1:]],
    }
    failed = []
    for name, command in checks.items():
        print(f"== {name}", flush=True)
        if subprocess.call(command, cwd=environment.PROJECT):
            failed.append(name)
    print(f"Failed: {', '.join(failed)}" if failed else "All checks passed.")
    return 1 if failed else 0


def _virtual_display() -> list[str]:
    """Even beside a real display, where the tests would fight its owner for the mouse."""
    if sys.platform != "linux":
        return []
    return ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1440x900x24"]


if __name__ == "__main__":
    sys.exit(main())
