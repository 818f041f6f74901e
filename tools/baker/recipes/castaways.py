"""The people whom she finds on the islands, with their portraits: Morty and the cartographer."""

from pathlib import Path

from baker.figures.crew import cartographer, morty, person
from baker.sheet import write_sheet


def bake() -> list[Path]:
    return write_sheet(
        "castaways",
        {
            **person.sprites("morty", morty.figure),
            **person.sprites("cartographer", cartographer.standing),
            **person.sprites("cartographer.wounded", cartographer.wounded),
        },
    )
