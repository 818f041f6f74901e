"""The captain's animation for each skill, with her weapons' layers, and her ghost's whirl."""

from pathlib import Path

from baker.figures.captain import feat, ghost, ghostly_feats, powder_feats, sword_feats
from baker.figures.captain.flight import arced, spun
from baker.figures.rig import animate
from baker.sheet import write_sheet

_ARCS = {"leap.strike": (30, 15), "recoil.strike": (13, 9), "sidestep.strike": (5, 6)}
"""Each has a height in pixels and a number of steps."""


def bake() -> list[Path]:
    sprites = animate(ghostly_feats.FEATS | sword_feats.FEATS | powder_feats.FEATS, feat.draw)
    whirl = {name: sword_feats.FEATS[name] for name in ("whirl.windup", "whirl.strike")}
    sprites |= animate(whirl, lambda each, camera: ghost.draw(ghost.Apparition(each.pose), camera))
    for name, frames in list(sprites.items()):
        look, animation, facing = name.split("/")
        if animation in _ARCS:
            sprites[name] = arced(frames, *_ARCS[animation])
        elif (animation, facing) == ("whirl.strike", "s"):
            sprites |= spun(sprites, f"{look}/{animation}")
    return write_sheet("captain_skills", sprites)
