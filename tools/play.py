"""Play from a fresh clone: makes `.venv`, installs the game, and runs `doppleganger` with these arguments."""

import os
import subprocess
import sys

import environment

if __name__ == "__main__":
    environment.prepare(for_development=False)
    command = [str(environment.PYTHON), "-m", "doppleganger", *sys.argv[1:]]
    if os.name == "posix":
        os.execv(command[0], command)
    try:
        sys.exit(subprocess.call(command))
    except KeyboardInterrupt:
        sys.exit(130)
