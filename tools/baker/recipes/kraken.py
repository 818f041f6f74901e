"""The kraken's baby, its arms and its portrait."""

from pathlib import Path

from baker.figures.guardians.acting import portraits, sprites_of
from baker.figures.guardians.kraken import arm, baby, poses
from baker.sheet import write_sheet


def bake() -> list[Path]:
    return write_sheet(
        "kraken",
        {
            **sprites_of("kraken", baby.model, poses.BABY),
            **sprites_of("kraken_arm", arm.model, poses.ARM),
            **sprites_of("kraken_arm.cuddling", arm.model, poses.ARM_WITH_THE_GHOST),
            **portraits("kraken", baby.model, poses.REST, baby.FACE, (1.1, 0.7)),
        },
    )
