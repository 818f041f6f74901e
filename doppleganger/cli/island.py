"""`doppleganger island` holds the level designer's commands."""

import json
import logging
from pathlib import Path
from typing import Annotated

import typer

from doppleganger.cli.options import (
    DebugOption,
    JsonOption,
    LanguageOption,
    ModsOption,
    SeedOption,
    all_mods,
    chosen_language,
    chosen_seed,
    engine_silenced,
)

app = typer.Typer(help="Make, check, picture and play islands.", no_args_is_help=True)

IslandPath = Annotated[Path, typer.Argument(metavar="PATH", help="A map, or an island's folder.")]
MapPath = Annotated[Path, typer.Argument(metavar="MAP", help="A Tiled map.")]


@app.command()
def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    theme: Annotated[
        str, typer.Option(metavar="NAME", help="caribbean, fort, ghost, reef or volcanic.")
    ] = "caribbean",
    sketch: Annotated[Path | None, typer.Option(metavar="FILE", help="A text file that draws it.")] = None,
    generate: Annotated[
        int | None, typer.Option(metavar="SEED", help="Write out a generated islet, as a voyage has them.")
    ] = None,
) -> None:
    """Make a small playable island to start from."""
    from doppleganger.workshop.new_island import create_island

    if sketch and generate is not None:
        raise typer.BadParameter("give either --sketch or --generate, and not both")
    print(f"Made {create_island(folder, theme, sketch, generate)}. Open it with `doppleganger island edit`.")


@app.command()
def edit(path: IslandPath) -> None:
    """Open it in Tiled, with Check and Play in the Map menu."""
    from doppleganger.workshop.editor import open_in_tiled

    open_in_tiled(path)


@app.command()
def play(
    context: typer.Context,
    path: IslandPath,
    language: LanguageOption = None,
    seed: SeedOption = None,
    mods: ModsOption = None,
    debug: DebugOption = False,
) -> None:
    """Drop into it with gear fit for it. It reloads on every save."""
    from doppleganger.client.launch.commands import play_island

    play_island(
        path,
        chosen_language(context, language),
        chosen_seed(context, seed) or 1,
        all_mods(context, mods),
        debug=debug or context.find_root().params["debug"],
    )


@app.command()
def check(
    context: typer.Context,
    paths: Annotated[
        list[Path], typer.Argument(metavar="PATH...", help="Maps, islands, or folders of them.")
    ],
    mods: ModsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Report every problem. Exits 1 if any is an error."""
    from doppleganger.workshop import checking

    context.with_resource(engine_silenced())
    findings = checking.check(paths, all_mods(context, mods))
    errors = sum(finding.severity == "error" for finding in findings)
    if as_json:
        keys = ("severity", "where", "message", "layer", "object", "tile")
        rows = [{"file": str(each.file), **{key: getattr(each, key) for key in keys}} for each in findings]
        print(json.dumps({"problems": rows}))
    else:
        for finding in findings:
            typer.echo(f"{finding.severity}: {finding}", err=True)
        print(f"Errors: {errors}, warnings: {len(findings) - errors}." if findings else "No problems.")
    raise typer.Exit(1 if errors else 0)


@app.command()
def info(file: MapPath, as_json: JsonOption = False) -> None:
    """Tell what was read from any isometric map, playable or not."""
    from doppleganger.maps.tiled.info import describe

    read = describe(file, lambda fault: logging.warning("%s", fault))
    if as_json:
        print(json.dumps(read))
        return
    for layer in read["layers"]:
        print(f"layer {layer['name']!r}: {layer['tiles']} tiles")
    for each in read["objects"]:
        print(f"object {each['id']}: {each['class'] or 'no class'} at {each['x']:.2f}, {each['y']:.2f}")


@app.command()
def preview(
    context: typer.Context,
    file: MapPath,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="PNG", help="Where to write.")],
    plain: Annotated[bool, typer.Option("--plain", help="Leave out collision, spawns and route.")] = False,
    mods: ModsOption = None,
) -> None:
    """Save the whole map as a picture."""
    from doppleganger.workshop.preview import preview_of

    picture = preview_of(file, all_mods(context, mods), plain=plain)
    output.parent.mkdir(parents=True, exist_ok=True)
    picture.save(output, "PNG")
