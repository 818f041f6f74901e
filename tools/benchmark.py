"""Times the stats engine and the game beside fixed references, in one run.

Use the Python in `.venv`, after check.py. The game's part takes 6 to 9 minutes,
and needs a display of 1280x720 or more.
"""

import argparse
import os
import platform
import sys


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=["stats", "game"], help="by default, both")
    part = parser.parse_args().part
    try:
        from benchmarks import game, stats_engine
    except ModuleNotFoundError as error:
        sys.exit(f"{error.name} is not installed here. Run tools/check.py, then use the Python in .venv.")
    machine = f"{platform.system()} {platform.machine()} with {os.cpu_count()} cores"
    print(f"Python {platform.python_version()} on {machine}; targets in brackets")
    if part != "game":
        stats_engine.report()
    if part != "stats":
        game.report()


if __name__ == "__main__":
    main()
