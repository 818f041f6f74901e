"""`doppleganger shot` takes a picture of the real game."""

import re
from pathlib import Path
from typing import Annotated

import typer

from doppleganger.cli.options import LanguageOption, ModsOption, all_mods, chosen_language
from doppleganger.core.errors import unknown
from doppleganger.core.isometric import VIEW_HEIGHT, VIEW_WIDTH

_LARGEST_SIDE = 7680


def shot(
    context: typer.Context,
    scene: Annotated[str | None, typer.Argument(help="One of the names from --list.")] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="PNG", help="Where to write.")
    ] = None,
    size: Annotated[str, typer.Option(metavar="WxH", help="The size of the window.")] = "1280x720",
    language: LanguageOption = None,
    mods: ModsOption = None,
    list_scenes: Annotated[bool, typer.Option("--list", help="Print the scenes' names.")] = False,
) -> None:
    """Save a frame of the real game in a named situation."""
    from doppleganger.client.launch.commands import situation_names, take_shot

    if list_scenes:
        print("\n".join(situation_names()))
        return
    if scene is None or output is None:
        raise typer.BadParameter("give a SCENE and -o PNG, or --list")
    if scene not in situation_names():
        raise typer.BadParameter(unknown("scene", scene, situation_names()))
    picture = take_shot(
        scene, _window_size(size), chosen_language(context, language), all_mods(context, mods)
    )
    output.parent.mkdir(parents=True, exist_ok=True)
    picture.save(output, "PNG")


def _window_size(size: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,5})[x×](\d{1,5})", size.strip().lower())
    width, height = map(int, match.groups()) if match else (0, 0)
    if not (VIEW_WIDTH <= width <= _LARGEST_SIDE and VIEW_HEIGHT <= height <= _LARGEST_SIDE):
        raise typer.BadParameter(
            f"--size is WxH, from {VIEW_WIDTH}x{VIEW_HEIGHT} up to {_LARGEST_SIDE} a side"
        )
    return width, height
