"""The archers' fort on the Mapatata."""

from pathlib import Path

from baker.illustrations.fort_island import draw_fort_island
from baker.sheet import Frame, write_sheet


def bake() -> list[Path]:
    image = draw_fort_island()
    return write_sheet("fort_chart", {"chart/fort": [Frame(image, (image.width // 2, image.height // 2))]})
