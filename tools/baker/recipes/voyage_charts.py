"""The charts, shores and icons of a voyage's panels."""

from pathlib import Path

from PIL import Image

from baker.illustrations.uncharted import charts, islets
from baker.interface.voyage_icons import icons
from baker.sheet import Frame, write_sheet

_FRAMES = 6


def bake() -> list[Path]:
    phases = [frame / _FRAMES for frame in range(_FRAMES)]
    pictures = {
        "voyage/scrap": [charts.draw_scrap(phase) for phase in phases],
        "voyage/halo": [charts.draw_halo(phase) for phase in phases],
        "voyage/strip": [charts.draw_strip()],
        "voyage/fog": [islets.draw_fog()],
        "voyage/lair": [islets.draw_lair()],
    }
    for theme, scenery in islets.SCENERIES.items():
        pictures[f"islet/{theme}"] = [islets.draw_islet(scenery)]
        pictures[f"shore/{theme}"] = [islets.draw_shore(scenery)]
    sprites = {name: [_centred(image) for image in frames] for name, frames in pictures.items()}
    return write_sheet("voyage_charts", sprites | {name: [icon.centred()] for name, icon in icons().items()})


def _centred(image: Image.Image) -> Frame:
    return Frame(image, (image.width // 2, image.height // 2))
