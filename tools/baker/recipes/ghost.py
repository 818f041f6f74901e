"""The captain's ghost."""

from pathlib import Path

from baker.figures.captain import ghost, sword_feats
from baker.figures.captain.flight import whirling
from baker.figures.rig import animate
from baker.sheet import write_sheet


def bake() -> list[Path]:
    whirl = {
        name: [ghost.Apparition(each.pose) for each in sword_feats.FEATS[name]]
        for name in ("whirl.windup", "whirl.strike")
    }
    return write_sheet("ghost", whirling(animate(ghost.ANIMATIONS | whirl, ghost.draw)))
