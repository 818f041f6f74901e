"""The merchant, the old man and the cook with their portraits; the dummy, the stash and the cauldron."""

from pathlib import Path

from baker.figures.crew import cook, dummy, furnishings, merchant, old_man, person
from baker.sheet import write_sheet


def bake() -> list[Path]:
    return write_sheet(
        "crew",
        {
            **person.sprites("merchant", merchant.figure),
            **person.sprites("old_man", old_man.figure),
            **person.sprites("cook", cook.figure),
            **dummy.sprites(),
            "stash/closed": furnishings.stash(),
            "cauldron/idle": furnishings.cauldron(),
        },
    )
