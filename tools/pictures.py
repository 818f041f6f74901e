"""Takes the pictures in `docs/pictures/` from the real game. It needs a display.

With a file name, it instead lays every scene of `doppleganger shot` side by side in that file.
"""

import sys
import tempfile
from pathlib import Path

from PIL import Image

from doppleganger.client.app.opening import open_window
from doppleganger.content.translations import Language
from doppleganger.core.isometric import VIEW_HEIGHT, VIEW_WIDTH
from doppleganger.game.content import load_content

_PICTURES = Path(__file__).resolve().parents[1] / "docs" / "pictures"
_STILLS = (
    "ship",
    "fight",
    "graveyard",
    "magordito",
    "citadel",
    "hermit",
    "task_dig",
    "whispers",
    "courses",
    "logbook_foes",
    "compare",
    "sheet",
    "forks",
    "options",
    "slots",
    "overlays",
    "paths",
    "console",
    "replay",
    "maze_tavern",
    "maze_fight",
    "maze_fire",
)
_FILMED = ("fight", "wrecks", "cleon")
_FRAMES_PER_SECOND, _SECONDS_EACH = 12, 2.5
_COLUMNS = 3


def main() -> None:
    window = open_window(visible=False)

    from doppleganger.client.devtools.shots.situations import SITUATIONS, stage
    from doppleganger.client.devtools.shots.staging import wait
    from doppleganger.client.launch.assembly import new_shell

    window.picture.fit((VIEW_WIDTH, VIEW_HEIGHT))
    content = load_content()

    def film(situation: str, frames: int) -> list[Image.Image]:
        with tempfile.TemporaryDirectory() as home:
            shell = new_shell(window.picture, content, Path(home), language=Language.ENGLISH, silent=True)
            shell.settings.lessons = False
            stage(shell, situation)
            pictures = []
            for _ in range(frames):
                pictures.append(window.picture.photograph())
                wait(shell, 1 / _FRAMES_PER_SECOND)
                shell.draw()
            return pictures

    if sys.argv[1:]:
        _side_by_side([film(situation, 1)[0] for situation in SITUATIONS]).save(sys.argv[1])
        return
    _save_gif([film(situation, round(_SECONDS_EACH * _FRAMES_PER_SECOND)) for situation in _FILMED])
    window.picture.fit((VIEW_WIDTH * 2, VIEW_HEIGHT * 2))
    for situation in _STILLS:
        film(situation, 1)[0].save(_PICTURES / f"{situation}.png", optimize=True)


def _side_by_side(pictures: list[Image.Image]) -> Image.Image:
    sheet = Image.new("RGB", (VIEW_WIDTH * _COLUMNS, VIEW_HEIGHT * -(-len(pictures) // _COLUMNS)))
    for number, picture in enumerate(pictures):
        sheet.paste(picture, (VIEW_WIDTH * (number % _COLUMNS), VIEW_HEIGHT * (number // _COLUMNS)))
    return sheet


def _save_gif(clips: list[list[Image.Image]]) -> None:
    """Each clip has one palette, so that its colours do not flicker."""
    frames = []
    for clip in clips:
        palette = _side_by_side(clip[::4]).quantize(160, Image.Quantize.FASTOCTREE)
        frames += [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in clip]
    frames[0].save(
        _PICTURES / "play.gif",
        save_all=True,
        append_images=frames[1:],
        duration=1000 // _FRAMES_PER_SECOND,
        loop=0,
    )


if __name__ == "__main__":
    main()
