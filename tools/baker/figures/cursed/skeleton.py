"""The cursed skeleton."""

from dataclasses import replace

from baker.figures.cursed.curse import ASHEN, GLOW, HIDE, MAGENTA, WHITE_HOT, crystal, rim_lit
from baker.figures.skeleton.body import assembled, pieces
from baker.figures.skeleton.poses import Pose
from baker.figures.skeleton.ranks import GOLD, HOLLOW, RED, Rank
from baker.sheet import Frame
from baker.solid import Camera, Material, Model, Part, render

_RANK = Rank(
    "cursed_skeleton",
    bone=ASHEN,
    breeches=HIDE,
    features={"K": "140a24", "R": MAGENTA, "Y": WHITE_HOT, "k": "140a24", "W": "c8b0f0"},
)
_CURSED_MATERIALS = {RED: HIDE, GOLD: HIDE, HOLLOW: GLOW}
# The lightest tone is the cutting edge.
_BLADE_TONES = ("140a24", "201238", "301c50", "583c84", MAGENTA)
_GROWTHS = {
    "hat": Model.of(
        crystal((-3, 0, 4), (-7.5, 0, 13), 2),
        crystal((0.5, 1, 4), (1.5, 3, 15), 2.1),
        crystal((4, 0, 3), (8, -1, 9.5), 1.5),
    ),
    "chest": Model.of(crystal((4.5, 0.5, 10), (13, 2, 15), 1.8), crystal((0, 2, 8), (-1, 12, 12), 2)),
}


def draw(pose: Pose, camera: Camera) -> dict[str, Frame]:
    # His eyes blaze even at rest.
    pose = replace(pose, mood="furious") if pose.mood == "grim" else pose
    parts = pieces(_RANK, pose, camera)
    for name, growth in _GROWTHS.items():
        parts[name] = replace(parts[name], model=Model.of(parts[name].model, growth))
    model = assembled(parts, _RANK, pose, camera)
    cursed = tuple(replace(part, material=_cursed(part)) for part in model.parts)
    return {_RANK.name: rim_lit(render(replace(model, parts=cursed), camera))}


def _cursed(part: Part) -> Material:
    material = part.material
    if part.weld == "trail":
        return replace(GLOW, outline=False)
    if part.weld == "weapon":
        return replace(material, tones=_BLADE_TONES, pick=None) if material.glow else HIDE
    if HOLLOW.colour in material.others:
        return replace(HIDE, pick=material.pick, others=(MAGENTA,))  # light leaks between his ribs
    return _CURSED_MATERIALS.get(material, material)
