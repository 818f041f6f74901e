"""The Mapatata, her treasure map."""

from pathlib import Path

from PIL import Image

from baker.illustrations.caribbean import draw_caribbean
from baker.illustrations.chart_marks import draw_token
from baker.illustrations.ghost_island import draw_ghost_island
from baker.illustrations.map_piece import draw_map_piece
from baker.illustrations.parchment import draw_map
from baker.illustrations.volcanic_island import draw_volcanic_island
from baker.sheet import Frame, write_sheet


def bake() -> list[Path]:
    sprites = {
        "chart/map": [_centred(draw_map(pieces=1))],
        "chart/map.2": [_centred(draw_map(pieces=2))],
        "chart/map.3": [_centred(draw_map(pieces=3))],
        "chart/caribbean": [_centred(draw_caribbean())],
        "chart/ghost": [_centred(draw_ghost_island())],
        "chart/volcanic": [_centred(draw_volcanic_island())],
        "chart/ship": [_centred(draw_token(phase)) for phase in range(4)],
        "item/map_piece": [_centred(draw_map_piece())],
    }
    return write_sheet("chart", sprites)


def _centred(image: Image.Image) -> Frame:
    return Frame(image, (image.width // 2, image.height // 2))
