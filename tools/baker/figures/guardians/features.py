"""What the guardians' models share: materials, and great eyes with lids."""

from typing import Literal, NamedTuple, TypeAlias

from baker.figures.crew.palette import toned
from baker.figures.reef.features import INK, ROUNDED, SIDES, WHITE
from baker.solid import Camera, Material, Model, Part, Point, Transform, capsule, ellipsoid, unit, vector

Mood: TypeAlias = Literal["calm", "cross", "wide", "dazed", "shut"]

ROUND = Material("ffffff", steps=ROUNDED)
GOLD = Material("ffc83c", gloss=0.4, steps=ROUNDED, tones=("743818", "b86818", "e89c28", "ffc83c", "fff090"))
WOOD = toned("48242c 6c3c30 905434 b0703c d09450", ROUND)
RED = toned("5c1430 941c38 c82c3c f04848 ff8068", ROUND)
LINEN = toned("585888 9094bc c8d0e8 f4f4f8 ffffff", ROUND)
DARK = Material(INK, glow=True)
_GLINT = Material("ffffff", glow=True)
_FROM_BEHIND = 0.75
_LIDS = {"calm": (0.42, 0), "cross": (0.3, 0.7), "wide": (0.85, 0), "dazed": (0.45, -0.6), "shut": (-1.2, 0)}
"""These are the height of the lid's edge, as a share of the radius, and its slant."""


class Eyes(NamedTuple):
    at: Point
    """This is the centre of the one on the head's +x side."""
    radius: float
    lid: Material
    iris: Material
    lashes: bool = False


def eyes(kind: Eyes, mood: Mood, head: Transform, camera: Camera) -> Model:
    return Model.of(_eye(kind, side, mood, head, camera) for side in SIDES)


def _eye(kind: Eyes, side: int, mood: Mood, head: Transform, camera: Camera) -> Model:
    ball, radius, weld = head.apply(vector(kind.at) * (side, 1, 1)), kind.radius * head.scale, f"eye {side}"
    ahead, (height, slant) = head.rotation @ vector((0, -1, -0.1)), _LIDS[mood]
    if ahead @ camera.axes[2] > _FROM_BEHIND:
        return Model.of(Part(ellipsoid(ball, radius), kind.lid))
    # The pupil slides toward the viewer, so that it shows from the side as well.
    squint = head.rotation @ vector((side * 0.35, 0, side * 0.3 - 0.2)) * (mood == "dazed")
    gaze = unit(ahead * 0.8 - camera.axes[2] * 0.5 + squint)
    size = radius * (0.5 if mood in {"wide", "dazed"} else 0.62)
    shell, edge = ellipsoid((0, 0, 0), radius * 1.16), (0, 0, radius * height)
    lash = capsule((side * radius, -1, radius * 0.4), (side * radius * 1.6, -1.5, radius), 0.8, 0.4)
    crease = shell.grown(0.3).intersect(ellipsoid((0, -radius, -1), (radius * 2, radius, 0.9)))
    lid = Model.of(
        Part(shell.sliced(edge, (-side * slant, -0.25, -1)), kind.lid, weld),
        [Part(lash, DARK)] if kind.lashes else (),
        [Part(crease, DARK, weld)] if mood == "shut" else (),
    ).placed(Transform(head.rotation, ball))
    if mood == "shut":
        return lid

    def spot(toward: Point, width: float, material: Material, coat: int) -> Part:
        stencil = capsule(ball + unit(toward) * radius * 0.9, ball + unit(toward) * radius * 2, width)
        return Part(ellipsoid(ball, radius + 0.15 * coat).intersect(stencil), material, weld)

    return Model.of(
        Part(ellipsoid(ball, radius), WHITE, weld),
        spot(gaze, size, kind.iris, 1),
        spot(gaze, size * 0.62, DARK, 2),
        [spot(gaze - (camera.axes[0] + camera.axes[1]) * 0.22, 1.2, _GLINT, 3)] if radius > 7 else (),
        lid,
    )
