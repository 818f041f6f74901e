"""Moves finished frames through the air. A sheet stores a picture once, so the added frames weigh nothing."""

from collections.abc import Mapping, Sequence

from baker.sheet import Frame
from baker.solid import FACINGS

_ANTICLOCKWISE = sorted(FACINGS, key=FACINGS.__getitem__)


def arced(frames: Sequence[Frame], height: int, steps: int) -> list[Frame]:
    """Carry all but the last frame over an arc, by their anchors. The last is the landing."""
    *airborne, landing = frames
    arc = []
    for step in range(steps):
        along = (step + 0.5) / steps
        frame, lift = airborne[int(along * len(airborne))], round(4 * height * along * (1 - along))
        arc.append(Frame(frame.image, (frame.anchor[0], frame.anchor[1] + lift)))
    return [*arc, landing]


def whirling(sprites: Mapping[str, list[Frame]]) -> dict[str, list[Frame]]:
    """Make each whirl's one frame into a full turn, which ends in the facing that it is named for."""
    spun = dict(sprites)
    for whirl in (name.removesuffix("/s") for name in sprites if name.endswith("/whirl.strike/s")):
        turn = [sprites[f"{whirl}/{facing}"][0] for facing in _ANTICLOCKWISE]
        for number, facing in enumerate(_ANTICLOCKWISE, 1):
            spun[f"{whirl}/{facing}"] = [*turn[number:], *turn[:number]]
    return spun
