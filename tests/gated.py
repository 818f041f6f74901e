"""A fenced field cut into three rooms by two walls, each with a gate, for tests of levers, locks and plates.

She starts in the middle room, by the boat. The gate `west` is at 9,15 and the gate `east` at 21,15.
"""

from tests.arena import BOAT, SIDE, gate, shape, write_manifest, write_map

FENCE = [
    shape("wall", *box) for box in ((0, 0, SIDE, 2), (0, 28, SIDE, 2), (0, 0, 2, SIDE), (28, 0, 2, SIDE))
]
CRAB_IN_THE_EAST = shape("pack", 25, 6, 1, 1, enemies="1 crab")


def wall_with_a_gate(name, x, *, is_open=False, gap=1.4):
    return [
        shape("wall", x - 0.25, 0, 0.5, 15 - gap / 2),
        shape("wall", x - 0.25, 15 + gap / 2, 0.5, 15 - gap / 2),
        gate(name, x, 15, is_open=is_open),
    ]


WEST, EAST = wall_with_a_gate("west", 9), wall_with_a_gate("east", 21)


def gated_island(folder, *objects, **scenarios):
    """Its objects are numbered from 1, in the order given."""
    write_manifest(folder, write_map(folder, *objects, *FENCE, BOAT).name)
    for name, lines in scenarios.items():
        (folder / f"{name}.scenario").write_text("\n".join(lines), encoding="utf-8")
    return folder
