"""The Commandant on his ballista, and his portrait."""

from pathlib import Path

from baker.figures.bosses.commandant import poses, siege
from baker.figures.rig import animate
from baker.sheet import write_sheet


def bake() -> list[Path]:
    return write_sheet(
        "commandant",
        {
            **animate(poses.ANIMATIONS, lambda pose, camera: {"commandant": siege.picture(pose, camera)}),
            **animate(
                poses.BREACHED, lambda pose, camera: {"commandant.breached": siege.picture(pose, camera)}
            ),
            "portrait/commandant": siege.bust(),
        },
    )
