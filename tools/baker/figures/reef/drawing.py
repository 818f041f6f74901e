"""Drawing every frame of one of the reef's figures."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache

from baker.figures.rig import PoseT, animate
from baker.sheet import Frame
from baker.solid import Camera, Model, render


def frames_of(
    look: str, model: Callable[[PoseT, Camera], Model], animations: Mapping[str, Sequence[PoseT]]
) -> dict[str, list[Frame]]:
    """A pose that an animation repeats is drawn once."""

    @cache
    def draw(pose: PoseT, camera: Camera) -> dict[str, Frame]:
        return {look: render(model(pose, camera), camera)}

    return animate(animations, draw)
