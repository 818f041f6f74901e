"""`doppleganger save` looks into saves."""

import json
import logging
from pathlib import Path
from typing import Annotated

import typer

from doppleganger.cli.options import JsonOption
from doppleganger.core.errors import InputError
from doppleganger.core.folders import home
from doppleganger.core.words import SAVE_SLOTS
from doppleganger.saves import slots
from doppleganger.saves.format import Checkpoint, OtherModeError, Saved, SavedGame, SavedMaze
from doppleganger.saves.maze_save import maze_file
from doppleganger.saves.storage import load_as

app = typer.Typer(no_args_is_help=True, help="Look into saved games.")


@app.command()
def show(
    save: Annotated[str, typer.Argument(metavar="SLOT|FILE", help="1, 2, 3, maze or the path of a save.")],
    as_json: JsonOption = False,
) -> None:
    """Print what a save holds."""
    if save.isdigit() and save not in map(str, SAVE_SLOTS) and not Path(save).exists():
        raise InputError(save, "", f"the slots are 1 to {len(SAVE_SLOTS)}")
    named = {"maze": maze_file(home()), **{str(slot): slots.slot_file(home(), slot) for slot in SAVE_SLOTS}}
    file = named.get(save, Path(save))
    if not slots.is_used(file):
        raise InputError(file, "", "there is no save here")
    loaded = _any_kind(file)
    if loaded.from_backup:
        logging.warning("%s cannot be read, so this is its backup.", file)
    game = loaded.game.model_dump(mode="json")
    if as_json:
        print(json.dumps({"game": game, "from_backup": loaded.from_backup}))
    else:
        print(json.dumps(game, indent=2, ensure_ascii=False))


def _any_kind(file: Path) -> slots.Loaded[Saved]:
    """Load a save as whichever kind it is, which only its backup may be able to tell."""
    faults = []
    for kind in (SavedGame, SavedMaze, Checkpoint):
        try:
            loaded = load_as(kind, file)
            return slots.Loaded(loaded.game, loaded.from_backup)
        except InputError as fault:
            faults.append(fault)
    raise min(faults, key=lambda fault: isinstance(fault, OtherModeError))
