"""`doppleganger catalog` lists the content."""

import json
import shutil
from typing import Annotated

import typer

from doppleganger.cli.options import JsonOption, LanguageOption, ModsOption, all_mods, chosen_language
from doppleganger.content.translations import system_language
from doppleganger.core.errors import InputError


def catalog(
    context: typer.Context,
    kind: Annotated[
        str | None,
        typer.Argument(
            metavar="[KIND]",
            help="Such as skills, uniques or enemies; by default, all the content. "
            "The names that a mod may use are under looks, icons, pictures, sounds and animations.",
        ),
    ] = None,
    language: LanguageOption = None,
    mods: ModsOption = None,
    as_json: JsonOption = False,
) -> None:
    """List the skills, gear, enemies and the rest, with their ids."""
    from doppleganger.cli.catalog_art import ART_KINDS, art_rows
    from doppleganger.cli.catalog_rows import CONTENT_KINDS, Catalog
    from doppleganger.cli.tables import table_lines
    from doppleganger.game.content import load_content

    wanted, known = kind and kind.strip().casefold().replace("-", "_"), [*CONTENT_KINDS, *ART_KINDS]
    if wanted and wanted not in known:
        raise InputError("catalog", "", f"unknown kind {kind!r:.60}; choose from {', '.join(known)}")
    content = load_content(*all_mods(context, mods))
    listing = Catalog(content, chosen_language(context, language) or system_language())
    tables = {
        each: art_rows(each) if each in ART_KINDS else list(CONTENT_KINDS[each](listing))
        for each in ([wanted] if wanted else CONTENT_KINDS)
    }
    if as_json:
        print(json.dumps(tables))
        return
    width, blocks = shutil.get_terminal_size((120, 0)).columns - 1, []
    for title, rows in tables.items():
        columns = ("id", "text") if title in ART_KINDS else ("id", "name", "text")
        lines = table_lines([[str(row[column]) for column in columns] for row in rows], width=width)
        blocks.append("\n".join([title, "-" * len(title), *lines]))
    print("\n\n".join(blocks))
