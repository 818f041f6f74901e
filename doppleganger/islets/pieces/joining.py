"""A setting is a set piece in its place on an islet. Joining copies its overlays and objects to the draft."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from pymunk import Vec2d

from doppleganger.core.isometric import TILE_HEIGHT, to_tiles
from doppleganger.islets.draft import LIGHTS, LITTER, PROPS, RULES, Draft
from doppleganger.islets.fields import Corner, Mask, Shape
from doppleganger.islets.palette import Gids, source_of
from doppleganger.islets.pieces.piece import PAD, SetPiece
from doppleganger.maps.properties import class_of, flag, names_in, optional_text
from doppleganger.maps.tiled.reader import MapObject
from doppleganger.maps.tiled.tiles import GID_MASK

_ONLY_HINTS = ("pack", "elite", "route")


@dataclass(frozen=True, slots=True)
class Setting:
    piece: SetPiece
    corner: Corner
    """The piece's first cell lies here."""

    def place(self, at: Vec2d) -> Vec2d:
        return at + self.corner

    def spread(self, mask: Mask, shape: Shape) -> Mask:
        """Return one of the piece's masks as a mask of the whole islet."""
        whole, (left, top) = np.zeros(shape, dtype=bool), (along - PAD for along in self.corner)
        whole[top : top + mask.shape[0], left : left + mask.shape[1]] = mask
        return whole


def join(setting: Setting, draft: Draft, sites: Collection[str], guards: Sequence[str]) -> None:
    """Of its sites only those named are kept. With no guards, it has no cursed chest."""
    piece, tiled = setting.piece, setting.piece.zone.tiled
    draft.add_overlays([_renumbered(layer.gids, piece, draft) for layer in tiled.layers[1:]], setting.corner)
    gids = _renumbered(np.array([node.gid for node in piece.nodes], np.uint32), piece, draft).tolist()
    for node, gid, placed in zip(piece.nodes, gids, tiled.objects, strict=True):
        what = class_of(placed)
        is_spare = placed.node.name.strip() not in sites if what == "site" else what in _ONLY_HINTS
        if is_spare or (what == "cursed_chest" and not guards):
            continue
        x, y = (round(along * TILE_HEIGHT, 2) for along in setting.place(to_tiles(placed.origin)))
        changes: dict[str, Any] = {"x": x, "y": y, "gid": gid}
        if node.template:
            changes["template"] = source_of((tiled.file.parent / node.template).resolve())
        if what:
            changes |= _own_names(placed, tiled.file.stem, node.properties)
        if what == "cursed_chest":
            changes["properties"] |= {"enemies": ", ".join(guards)}
        layer = LIGHTS if what == "light" else RULES if what else LITTER if flag(placed, "flat") else PROPS
        draft.add_copy(layer, node, changes)


def _own_names(placed: MapObject, prefix: str, properties: dict[str, Any]) -> dict[str, Any]:
    """Two pieces may each have a gate called `gate`, so gates and pairs take their piece's name too."""
    prefix = prefix.replace(",", " ")
    named = {key: [f"{prefix} {name}" for name in names_in(placed, key)] for key in ("opens", "shuts")}
    named["pair"] = [f"{prefix} {pair}"] if (pair := optional_text(placed, "pair")) else []
    changes: dict[str, Any] = {
        "properties": properties | {key: ", ".join(names) for key, names in named.items() if names}
    }
    if class_of(placed) == "gate":
        changes["name"] = f"{prefix} {placed.node.name.strip()}"
    return changes


def _renumbered(gids: Gids, piece: SetPiece, draft: Draft) -> Gids:
    """Return a piece's gids as the draft numbers the same tiles. Only the tilesets in use join the draft."""
    numbers, result = gids & GID_MASK, gids.astype(np.int64)
    unclaimed = numbers > 0
    for first_gid, file in sorted(piece.tilesets, reverse=True):
        if (own := unclaimed & (numbers >= first_gid)).any():
            result[own] += draft.palette.first_gid(file) - first_gid
            unclaimed &= ~own
    return result.astype(np.uint32)
