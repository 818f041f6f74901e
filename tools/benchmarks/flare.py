"""Flare's frame rate at 1280x720, idle in a goblin camp. It needs Linux and a C compiler."""

import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

RENDERERS = ("sdl", "sdl_hardware")
_LOADING, _COUNTING = 4, 6
# Loaded into Flare ahead of SDL: the file grows by a byte for each frame shown.
_TALLY = """
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <unistd.h>
static int tally;
static void (*original)(void *);
__attribute__((constructor)) static void begin(void) {
    tally = open("tally", O_WRONLY | O_CREAT | O_APPEND, 0600);
    original = dlsym(RTLD_NEXT, "SDL_RenderPresent");
}
void SDL_RenderPresent(void *renderer) { original(renderer); write(tally, ".", 1); }
"""
_OPTIONS = {
    "resolution_w": 1280,
    "resolution_h": 720,
    "fullscreen": 0,
    "vsync": 0,
    "max_fps": 240,
    "move_type_dimissed": 1,
}
_SAVE = {
    "name": "Peer",
    "option": "female,head_long,images/portraits/female13.png",
    "class": "Brute,Exiled",
    "xp": 6,
    "build": "5,1,1,2",
    "spawn": "maps/goblin_camp.txt,8,12",
    "campaign": ",empyrean_backstory,emp_arrival",
    "engine_version": "1.14",
    "questlog_dismissed": 1,
}


def program() -> str | None:
    return shutil.which("flare", path=f"{os.environ['PATH']}:/usr/games") if shutil.which("cc") else None


def frame_rate(flare: str, renderer: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        _write_keys(home / "flare/settings.txt", _OPTIONS | {"renderer": renderer})
        _write_keys(home / "flare/saves/empyrean/1/avatar.txt", _SAVE)
        subprocess.run(
            ["cc", "-w", "-shared", "-fPIC", "-x", "c", "-", "-o", "tally.so", "-ldl"],
            input=_TALLY,
            text=True,
            cwd=home,
            check=True,
        )
        own = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), folder)
        environment = os.environ | own | {"LD_PRELOAD": str(home / "tally.so"), "SDL_AUDIODRIVER": "dummy"}
        with subprocess.Popen(
            [flare, "--load-slot=1"],
            cwd=home,
            env=environment,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        ) as running:
            counts = []
            try:
                for seconds in (_LOADING, _COUNTING):
                    time.sleep(seconds)
                    counts.append((home / "tally").stat().st_size)
            finally:
                running.terminate()
        return (counts[1] - counts[0]) / _COUNTING


def _write_keys(file: Path, keys: dict[str, object]) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("".join(f"{key}={value}\n" for key, value in keys.items()), encoding="utf-8")
