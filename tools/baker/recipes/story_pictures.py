"""The pictures of the prologue and the ending. Each has a sheet, so that the game holds one at a time."""

from collections.abc import Callable
from pathlib import Path

from baker.illustrations.canvas import Canvas
from baker.illustrations.seascape import HEIGHT, WIDTH
from baker.illustrations.story import caldera, feast, harbour, hold, sea_cave
from baker.sheet import Frame, write_sheet

PICTURES: dict[str, Callable[[Canvas], None]] = {
    "chest": sea_cave.draw_chest,
    "ring": sea_cave.draw_ring,
    "harbour": harbour.draw_harbour,
    "stowaway": hold.draw_hold,
    "hoard": caldera.draw_hoard,
    "rim": caldera.draw_rim,
    "feast": feast.draw_feast,
}


def bake() -> list[Path]:
    files = []
    for name, draw in PICTURES.items():
        draw(canvas := Canvas(WIDTH, HEIGHT))
        picture = Frame(canvas.image(), (WIDTH // 2, HEIGHT // 2))
        files += write_sheet(f"picture_{name}", {f"picture/{name}": [picture]})
    return files
