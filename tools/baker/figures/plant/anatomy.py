"""What the giant and its seedlings both grow: leaves, stems and thorns, and their colours."""

import itertools
import math
from dataclasses import dataclass

import numpy as np
from PIL import Image
from scipy.interpolate import CubicSpline

from baker.sheet import Frame
from baker.solid import Floats, Material, Model, Part, Point, Shape, Transform, capsule, unit

ROUNDED = (-0.1, 0.38, 0.84)
BARK = Material("8a5048", steps=ROUNDED)
VINE = Material("22887c", steps=ROUNDED, tones=("1c2848", "1a4058", "1a6468", "238c7c", "5cc890"))
IVORY = Material("fff2cc", steps=(-0.8, -0.25, 0.7))
THORN = Material("ffd890", steps=(-0.5, 0.1, 0.8))

_LEAF_THICKNESS = 0.7
_LEAF_FOLD = 0.3
_DEAD_TINT = (1.3, 0.92, 0.74)


@dataclass(frozen=True)
class Leaf:
    """A blade that leaves the origin toward -y and arches down through `arch` degrees."""

    length: float
    half_width: float
    arch: float

    def part(self, colour: str, heart: str, edge: str) -> Part:
        """`heart` colours its root and midrib."""
        paint = Material(
            colour, steps=(-0.3, 0.25, 0.8), shift=self._veins, pick=self._zones, others=(heart, edge)
        )
        turn, across = math.radians(self.arch), self.half_width + 1
        reach = self._radius * math.sin(min(turn, math.pi / 2))
        lift = _LEAF_FOLD * across + _LEAF_THICKNESS
        low = (-across, -reach - lift, self._radius * (math.cos(turn) - 1) - lift)
        return Part(Shape(self._distance, low, (across, 1, lift)), paint)

    @property
    def _radius(self) -> float:
        return self.length / math.radians(self.arch)

    def _flattened(self, points: Floats) -> tuple[Floats, Floats, Floats]:
        """Distance along the midrib, from the midrib, and beyond the blade's edge."""
        along = np.arctan2(-points[:, 1], points[:, 2] + self._radius) * self._radius
        across = np.abs(points[:, 0])
        share = np.clip(along / self.length, 0, 1)
        return along, across, across - self.half_width * np.sin(np.pi * share**0.9)

    def _distance(self, points: Floats) -> Floats:
        along, across, beyond = self._flattened(points)
        above = np.hypot(points[:, 1], points[:, 2] + self._radius) - self._radius - _LEAF_FOLD * across
        past_ends = np.abs(along - self.length / 2) - self.length / 2
        return np.maximum(np.maximum(np.abs(above) - _LEAF_THICKNESS, past_ends), beyond * 0.75)

    def _veins(self, points: Floats) -> Floats:
        along, across, beyond = self._flattened(points)
        return np.where(((along - across) % 7 < 1.5) & (beyond < -2), -1.0, 0.0)

    def _zones(self, points: Floats) -> Floats:
        along, across, beyond = self._flattened(points)
        heart = across < self.half_width * 0.26 * (0.85 - along / self.length)
        return np.where(beyond > -0.17 * self.half_width, 2.0, heart)


def curve(*knots: Point, joints: int) -> Floats:
    """Points along a smooth line through the knots."""
    spline = CubicSpline(np.linspace(0, 1, len(knots)), np.array(knots), bc_type="natural")
    return np.asarray(spline(np.linspace(0, 1, joints)), dtype=np.float64)


def stem(path: Floats, radius: float, end_radius: float, material: Material) -> Model:
    """One part for each link, because rays cross many small bounds faster than a single large one."""
    radii = itertools.pairwise(np.linspace(radius, end_radius, len(path)))
    links = zip(itertools.pairwise(path), radii, strict=True)
    return Model.of(Part(capsule(*ends, *end_radii), material) for ends, end_radii in links)


def thorns(path: Floats, radius: float, end_radius: float, length: float) -> Model:
    """A thorn at each inner joint of a stem, winding round it."""
    radii = np.linspace(radius, end_radius, len(path))
    spikes = []
    for joint in range(1, len(path) - 1):
        heading = unit(path[joint + 1] - path[joint - 1])
        outward = unit(np.cross(heading, Transform.turn(y=joint * 137, z=joint * 20).apply((1, 0, 0))))
        root = path[joint] + outward * radii[joint] * 0.85
        spikes.append(Part(capsule(root, root + (outward + heading * 0.4) * length, length / 3, 0.2), THORN))
    return Model.of(spikes)


def withered(frame: Frame, share: float) -> Frame:
    """Faded toward the brown of dead leaves."""
    pixels = np.array(frame.image)
    colours = pixels[..., :3]
    dead = (colours @ np.array([0.35, 0.5, 0.15]))[..., None] * _DEAD_TINT
    pixels[..., :3] = np.minimum(colours + (dead - colours) * share, 255)
    return Frame(Image.fromarray(pixels), frame.anchor)
