"""The reef's wildlife, and its picture on the Mapatata."""

from pathlib import Path

from baker.effects import air_fish
from baker.effects.motifs import loop
from baker.illustrations.dry_reef import draw_dry_reef
from baker.sheet import Frame, write_sheet


def bake() -> list[Path]:
    island = draw_dry_reef()
    sprites = {
        "life/manta": air_fish.manta(frames=10),
        "life/sprats": loop(32, 22, air_fish.sprats),
        "life/lanternfish": loop(32, 22, air_fish.lanternfish),
        "chart/reef": [Frame(island, (island.width // 2, island.height // 2))],
    }
    return write_sheet("reef_life", sprites)
