"""This module decodes the tile layers, in any encoding, whole or in chunks, onto one grid."""

import base64
import re
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import zstandard
from numpy.typing import NDArray

from doppleganger.core.errors import InputError
from doppleganger.maps.tiled.files import Files
from doppleganger.maps.tiled.limits import MAX_BYTES, MAX_MEGABYTES, MAX_SIDE, LimitError
from doppleganger.maps.tiled.model import TileLayer
from doppleganger.maps.tiled.schema import ChunkNode, LayerNode, MapNode
from doppleganger.maps.tiled.tiles import GID_MASK
from doppleganger.maps.tiled.tilesets import Palette

_ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS
_BYTES_PER_CELL = 4
# Tiled grows an infinite map by squares of this side, whatever size of chunk it saves.
_GROWTH = 16
_MOST_UNKNOWN_TOLD = 20
_DIGITS, _LONGEST_CELL = re.compile(r"[0-9 \n]+"), 12


class UnreadableLayerError(InputError):
    """What the layer holds is unknown."""


class _Patch(NamedTuple):
    left: int
    top: int
    gids: NDArray[np.uint32]


class Cells:
    """The grid is the map's own, or for an infinite map the one that holds all its tiles."""

    def __init__(self, file: Path, document: MapNode, layers: Sequence[LayerNode], files: Files) -> None:
        self._file, self._document, self._files = file, document, files
        self.left, self.top, self.width, self.height = 0, 0, document.width, document.height
        if not document.infinite:
            self._refuse_too_wide()
        chunks = {id(layer): self._chunks(layer) for layer in layers}
        self._refuse_too_many(sum(chunk.width * chunk.height for each in chunks.values() for chunk in each))
        self._patches: dict[int, list[_Patch]] = {}
        for layer in layers:
            with files.reporting():
                self._patches[id(layer)] = [self._patch(layer, chunk) for chunk in chunks[id(layer)]]
        if document.infinite:
            self._enclose([patch for patches in self._patches.values() for patch in patches])
            self._refuse_too_wide()
        self._refuse_too_many(len(layers) * self.width * self.height)

    def layer(self, node: LayerNode, palette: Palette) -> TileLayer:
        gids = np.zeros((self.height, self.width), np.uint32)
        for left, top, patch in self._patches.get(id(node), ()):
            rows, columns = np.nonzero(patch & GID_MASK)
            down, across = rows + (top - self.top), columns + (left - self.left)
            inside = (down >= 0) & (down < self.height) & (across >= 0) & (across < self.width)
            gids[down[inside], across[inside]] = patch[rows, columns][inside]
        filled, numbers = int(np.count_nonzero(gids)), gids & GID_MASK
        unknown = [number for number in np.unique(numbers).tolist() if number and number not in palette.tiles]
        for number in [number for number in unknown if palette.fault_in(number)][:_MOST_UNKNOWN_TOLD]:
            row, column = np.argwhere(numbers == number)[0]
            where = f"layer {node.name!r}, cell {column + self.left},{row + self.top}"
            self._files.report(InputError(self._file, where, palette.fault_in(number)))
        gids[np.isin(numbers, unknown)] = 0
        return TileLayer(node, gids, filled)

    def _chunks(self, layer: LayerNode) -> Sequence[ChunkNode]:
        blank = layer.data is None or (isinstance(layer.data, str) and not layer.data.strip())
        if layer.chunks or layer.data is None or (blank and self._document.infinite):
            return layer.chunks
        # Old versions let a layer have a place and a size of its own.
        sized = layer if {"width", "height"} <= layer.model_fields_set else self._document
        left, top = int(layer.x), int(layer.y)
        return [ChunkNode(x=left, y=top, width=sized.width, height=sized.height, data=layer.data)]

    def _patch(self, layer: LayerNode, chunk: ChunkNode) -> _Patch:
        where, cells = f"layer {layer.name!r}", chunk.width * chunk.height
        if layer.chunks:
            where += f", chunk {chunk.x},{chunk.y}"
        try:
            gids = _decode(layer, chunk)
        except (TypeError, ValueError, OverflowError, zlib.error, zstandard.ZstdError) as error:
            raise UnreadableLayerError(self._file, where, f"its tile data cannot be read: {error}") from None
        if gids.size != cells:
            found = f"{gids.size} cells" if gids.size < cells else "too many cells,"
            cause = f"it has {found} where the {'chunk' if layer.chunks else 'map'} has {cells}"
            raise UnreadableLayerError(self._file, where, cause)
        return _Patch(chunk.x, chunk.y, gids.reshape(chunk.height, chunk.width))

    def _enclose(self, patches: Sequence[_Patch]) -> None:
        ends = []
        for left, top, gids in patches:
            if gids.any():
                columns, rows = np.flatnonzero(gids.any(axis=0)), np.flatnonzero(gids.any(axis=1))
                ends += [(left + columns[0], top + rows[0]), (left + columns[-1], top + rows[-1])]
        squares = np.array(ends or [(0, 0)]) // _GROWTH
        self.left, self.top = (squares.min(axis=0) * _GROWTH).tolist()
        self.width, self.height = ((np.ptp(squares, axis=0) + 1) * _GROWTH).tolist()

    def _refuse_too_wide(self) -> None:
        if not (0 < self.width <= MAX_SIDE and 0 < self.height <= MAX_SIDE):
            cause = f"it spans {self.width}x{self.height} tiles, and a side must be 1 to {MAX_SIDE:,}"
            raise LimitError(self._file, "map", cause)

    def _refuse_too_many(self, cells: int) -> None:
        if cells * _BYTES_PER_CELL > MAX_BYTES:
            raise LimitError(self._file, "map", f"its tile layers unpack to more than {MAX_MEGABYTES} MB")


def _decode(layer: LayerNode, chunk: ChunkNode) -> NDArray[np.uint32]:
    """Decode a chunk, unpacking at most one cell more than there should be."""
    cells = chunk.width * chunk.height
    if isinstance(chunk.data, list) or layer.encoding == "csv":
        return _listed(chunk.data, cells + 1)
    if layer.encoding != "base64":
        raise ValueError(f"the encoding {layer.encoding!r} is unknown; set Tile Layer Format to CSV")
    packed, most = base64.b64decode(chunk.data), (cells + 1) * _BYTES_PER_CELL
    if layer.compression in {"zlib", "gzip"}:
        packed = zlib.decompressobj(_ZLIB_OR_GZIP).decompress(packed, most)
    elif layer.compression == "zstd":
        packed = zstandard.ZstdDecompressor().stream_reader(packed).read(most)
    elif layer.compression:
        raise ValueError(f"it is packed with {layer.compression}; set Tile Layer Format to CSV")
    return np.frombuffer(packed, "<u4")


def _listed(data: str | list[Any], most: int) -> NDArray[np.uint32]:
    if isinstance(data, str):
        text = data.replace(",", " ").strip()
        # numpy reads it in a third of the time, but would pass over a fault.
        if 0 < len(text) < most * _LONGEST_CELL and _DIGITS.fullmatch(text):
            numbers = np.fromstring(text, np.uint64, sep=" ")
            if numbers.max() < 1 << 32:
                return numbers.astype(np.uint32)
        data = text.split(maxsplit=most)
    return np.fromiter(map(int, data[:most]), np.uint32)
