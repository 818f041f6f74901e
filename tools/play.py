"""Play from a fresh clone: makes `.venv`, installs the game, and runs `doppleganger` with these arguments."""

import subprocess
import sys

import environment

if __name__ == "__main__":
    environment.prepare(for_development=False)
    try:
        sys.exit(subprocess.call([str(environment.PYTHON), "-m", "doppleganger", *sys.argv[1:]]))
    except KeyboardInterrupt:
        sys.exit(130)
