"""The carnivorous giant and its hazards."""

from pathlib import Path

from baker.figures.plant import giant, hazards, poses
from baker.figures.rig import animate
from baker.sheet import write_sheet


def bake() -> list[Path]:
    effects = {"fx/roots": hazards.roots(), "fx/spores": hazards.pool(), "fx/spore": hazards.spore()}
    return write_sheet("plant", animate(poses.ANIMATIONS, giant.draw) | effects)
