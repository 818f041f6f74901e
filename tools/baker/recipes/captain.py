"""The captain in each cut, and each weapon. Each has a sheet, so that the game holds only what she wears."""

from pathlib import Path

from baker.figures.captain import feat, ghostly_feats, living, poses, powder_feats, sword_feats
from baker.figures.captain.flight import arced, whirling
from baker.figures.rig import animate
from baker.sheet import Frame, write_sheet

_ARCS = {"leap.strike": (30, 15), "recoil.strike": (13, 9), "sidestep.strike": (5, 6)}
"""Each has a height in pixels and a number of steps."""


def bake() -> list[Path]:
    feats = animate(ghostly_feats.FEATS | sword_feats.FEATS | powder_feats.FEATS, feat.draw)
    sheets: dict[str, dict[str, list[Frame]]] = {}
    for name, frames in (animate(poses.ANIMATIONS, living.draw) | whirling(feats)).items():
        look, animation, _ = name.split("/")
        sheet = sheets.setdefault(look.replace(".", "_"), {})
        sheet[name] = arced(frames, *_ARCS[animation]) if animation in _ARCS else frames
    return [file for name, sprites in sheets.items() for file in write_sheet(name, sprites)]
