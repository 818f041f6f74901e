"""Times the stats engine and the game beside fixed references, in one run.

Use the Python in `.venv`, after check.py. The game's part needs a display of 1280x720 or more.
"""

import argparse
import os
import platform

from benchmarks import game, stats_engine

_PARTS = {"stats": stats_engine.report, "game": game.report}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=list(_PARTS), help="by default, both")
    part = parser.parse_args().part
    machine = f"{platform.system()} {platform.machine()} with {os.cpu_count()} cores"
    print(f"Python {platform.python_version()} on {machine}; targets in brackets")
    for name, report in _PARTS.items():
        if part in {None, name}:
            report()


if __name__ == "__main__":
    main()
