"""The captain's twins: ghosts who walk, each in a colour of her own and with her own weapon."""

import colorsys
from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from baker.figures.captain import body, poses, weapons
from baker.figures.captain.ghost import Apparition
from baker.figures.captain.head import head
from baker.figures.captain.skeleton import RING_SIDE, Pose, Skeleton
from baker.figures.captain.wardrobe import SPECTRAL, Wardrobe, patterned
from baker.figures.dissolving import dissolved
from baker.figures.rig import aimed
from baker.sheet import Frame
from baker.solid import Camera, Colour, Material, Model, Part, ellipsoid, render, rgb, torus, vector

_HERS = poses.ANIMATIONS


def _dyed(turn: float, bend: float) -> Wardrobe:
    """Turn the ghost's hues, and her shadows by `bend` more. Her hair and face stay, so that they are kin."""

    def dye(colour: Colour) -> str:
        hue, saturation, value = colorsys.rgb_to_hsv(*(channel / 255 for channel in rgb(colour)))
        dyed = colorsys.hsv_to_rgb((hue + turn + bend * (1 - value)) % 1, saturation * 0.72, value**0.6)
        return bytes(round(channel * 255) for channel in dyed).hex()

    def cloth(material: Material) -> Material:
        darkest, dark, shade, base, light = map(dye, material.tones or ())
        return replace(material, colour=base, tones=(darkest, dark, shade, base, light))

    return replace(
        SPECTRAL, coat=cloth(SPECTRAL.coat), felt=cloth(SPECTRAL.felt), leather=cloth(SPECTRAL.leather)
    )


def _shield(wardrobe: Wardrobe) -> Model:
    face = patterned(wardrobe.coat, lambda points: np.abs(points[:, ::2]).min(axis=1) < 1, wardrobe.linen)
    return Model.of(
        Part(ellipsoid((0, -2, 0), (7.5, 2, 7.5)), face),
        Part(torus((0, -2, 0), 7.5, 1, axis=(0, 1, 0)), wardrobe.steel),
        Part(ellipsoid((0, -3.6, 0), 2.2), wardrobe.steel),
    ).welded("shield")


@dataclass(frozen=True)
class Twin:
    look: str
    wardrobe: Wardrobe
    attack: str
    """Which of the captain's attacks she makes."""
    shielded: bool = False

    @property
    def animations(self) -> Mapping[str, list[Apparition]]:
        living = {
            "idle": _HERS["idle"][::2],
            "walk": _HERS["walk"],
            "attack.windup": _HERS[f"{self.attack}.windup"][-2:],
            "attack.strike": _HERS[f"{self.attack}.strike"][:4],
            "hurt": _HERS["hurt"][:2],
        }
        return {
            **{name: [Apparition(self._armed(pose)) for pose in each] for name, each in living.items()},
            "death": [
                Apparition(self._armed(_HERS["hurt"][0]), faded) for faded in (0.15, 0.35, 0.55, 0.75, 1)
            ],
        }

    def _armed(self, pose: Pose) -> Pose:
        if self.shielded:
            return replace(pose, ring_hand=vector((5, -8, 4.5)) + vector(pose.ring_hand) * (0.2, 0.2, 0))
        if self.attack == "shoot" and pose.gun is None:
            return replace(pose, ring_hand=(10, -5, 7), gun=(0.35, -0.4, 0.85))
        return pose

    def draw(self, apparition: Apparition, camera: Camera) -> dict[str, Frame]:
        skeleton, wardrobe = Skeleton(apparition.pose), self.wardrobe
        if self.attack == "shoot":
            weapon = weapons.pistol().scaled(1.25).placed(weapons.gun_grip(skeleton))
        else:
            weapon = weapons.sword(wardrobe).placed(weapons.blade_grip(skeleton, camera))
        figure = Model.of(
            head(skeleton, wardrobe, camera),
            body.upper_body(skeleton, wardrobe),
            body.legs(skeleton, wardrobe),
            weapon,
            _shield(wardrobe).placed(aimed(skeleton.arm(RING_SIDE)[2], (0.45, -1, 0)))
            if self.shielded
            else (),
        )
        return {self.look: dissolved(render(figure, camera), apparition.faded)}


TWINS = (
    Twin("twin", _dyed(0.2, -0.1), "slash"),
    Twin("twin_gunner", _dyed(0.42, -0.25), "shoot"),
    Twin("twin_guard", _dyed(0.66, -0.3), "slash", shielded=True),
)
