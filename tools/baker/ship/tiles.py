"""The ship at anchor, cut into props for her deck's map.

She lies along the map's +y axis, bow to the lower left. All that is built into her is rendered in one
space, so each piece has the properties `offset_x` and `offset_y`: where its anchor belongs on screen,
in pixels from the middle of the cabin wall's foot.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from PIL import Image

from baker import solid
from baker.illustrations.canvas import Field, Mask, grown
from baker.sheet import Frame
from baker.ship import castle, furniture, hull, lines, rigging, sails
from baker.ship.lines import FAR, NEAR
from baker.ship.raster import View
from baker.ship.rigging import FORE, MAIN, MASTS, MIZZEN, Mast
from baker.ship.shading import Picture, Sun, render
from baker.ship.surfaces import Model, ball, joined, tube, unit, vectors
from baker.ship.wash import Wash
from baker.tiled.props import Circle, Polygon, Prop, rectangle

ISOMETRIC = View(azimuth=45, elevation=30)
# The ray-marcher's two lights, in the ship's space.
LIGHT = unit((0.594, -0.085, 0.8))
SHADOWS_FROM = View(azimuth=128, elevation=59)

RATLINE_GAP = 12
RAIL_STRIP, FOAM_STRIP = 32, 128
FLAG_FRAMES = 8
# A little inside the wall, so that someone beside the door is still drawn in front of it.
DOOR_FOOT = vectors(-4, 0, 0)
FLAGSTAFF = lines.side_point(-2, lines.QUARTERDECK, NEAR, -3)
FLAG_HOIST = FLAGSTAFF + vectors(0, 0, 84)


def ship_props() -> list[Prop]:
    body = hull.hull() + castle.castle() + hull.anchor_cable()
    sun = Sun(LIGHT, SHADOWS_FROM, body + joined(_rigged(mast) for mast in MASTS))
    far_shrouds = joined(rigging.shrouds(mast, FAR, RATLINE_GAP) for mast in (MIZZEN, MAIN))
    picture = render(body + far_shrouds, ISOMETRIC, sun)
    wash = Wash(picture.frame, ISOMETRIC)
    door = render(castle.cabin_door(), ISOMETRIC, sun).frame
    return [
        *_furniture(),
        replace(_piece("hull", [wash.hull_on_its_shadow(sun)], lines.side_point(230, 0, 0)), flat=True),
        replace(_piece("cabin_door", [door], DOOR_FOOT), object_class="cabin_door"),
        *_masts(sun, body),
        _flag(sun),
        *(replace(strip, flat=True, frame_ms=240) for strip in _strips("foam", wash.foam(), FOAM_STRIP)),
        *_strips("rail", [_masked(picture.frame, _near_rails(picture))], RAIL_STRIP),
    ]


def _rigged(mast: Mast) -> Model:
    return rigging.pole(mast) + sails.half_furled(mast) + rigging.topmast_shrouds(mast)


def _masts(sun: Sun, body: Model) -> list[Prop]:
    props = []
    for name, mast in (("mizzen", MIZZEN), ("main", MAIN), ("fore", FORE)):
        model = _rigged(mast) + rigging.stays(mast)
        if mast is FORE:
            model += rigging.shrouds(mast, FAR, RATLINE_GAP)
        prop = _piece(
            f"{name}_mast", [render(model, ISOMETRIC, sun, body).frame], vectors(mast.station, 0, 0)
        )
        props.append(replace(prop, footprint=[Circle(0.33)], blocks="shots") if mast is MAIN else prop)
        ladder = render(rigging.shrouds(mast, NEAR, RATLINE_GAP), ISOMETRIC, sun, _rigged(mast)).frame
        props.append(_piece(f"{name}_shrouds", [ladder], lines.side_point(mast.station, 0, NEAR)))
    return props


def _flag(sun: Sun) -> Prop:
    truck = FLAG_HOIST + vectors(0, 0, 4)
    staff = tube([FLAGSTAFF + vectors(0, 0, 20), truck], 1.5, hull.OAK) + ball(truck, 2.8, hull.GOLD)
    cloths = [sails.flag(FLAG_HOIST, 135, 38, step / FLAG_FRAMES) for step in range(FLAG_FRAMES)]
    frames = [render(staff + cloth, ISOMETRIC, sun).frame for cloth in cloths]
    return replace(_piece("flag", frames, FLAGSTAFF * (1, 1, 0)), frame_ms=110)


def _near_rails(picture: Picture) -> Mask:
    """The pixels that can come between the viewer and someone on the deck."""
    station, across, height = np.moveaxis(picture.raster.point, -1, 0)
    bulwark = (across > lines.half_breadth(station) - 9) & (station > 4) & (station < lines.FORECASTLE)
    forecastle = np.abs(station - lines.FORECASTLE - 8) < 12
    return grown((bulwark | forecastle) & (height > 2) & (height < 60))


def _masked(frame: Frame, mask: Mask) -> Frame:
    return Frame(Image.fromarray(np.array(frame.image) * mask[..., None]), frame.anchor)


def _strips(name: str, frames: Sequence[Frame], width: int) -> list[Prop]:
    """Upright slices, each anchored at its lowest pixel."""
    first = frames[0]
    props: list[Prop] = []
    for left in range(0, first.image.width, width):
        slices = [frame.image.crop((left, 0, left + width, first.image.height)) for frame in frames]
        if bounds := slices[0].getbbox():
            cut = [Frame(image, (first.anchor[0] - left, first.anchor[1])) for image in slices]
            offset = (left + (bounds[0] + bounds[2]) // 2 - first.anchor[0], bounds[3] - first.anchor[1])
            props.append(_anchored(f"{name}_{len(props)}", cut, offset))
    return props


def _piece(name: str, frames: Sequence[Frame], ground_point: Field) -> Prop:
    right, down, _ = ISOMETRIC.project(ground_point)
    return _anchored(name, frames, (round(right), round(down)))


def _anchored(name: str, frames: Sequence[Frame], offset: tuple[int, int]) -> Prop:
    """Move the frames' anchor from the ship's origin to `offset` pixels away from it."""
    moved = [
        Frame(frame.image, (frame.anchor[0] + offset[0], frame.anchor[1] + offset[1])) for frame in frames
    ]
    return Prop(name, moved, properties={"offset_x": offset[0], "offset_y": offset[1]})


def _furniture() -> list[Prop]:
    return [
        replace(_solid("helm", furniture.wheel(), Circle(0.4)), object_class="helm"),
        _solid("cannon_far", furniture.cannon().turned(z=-90), rectangle(0.85, 0.5)),
        _solid("cannon_near", furniture.cannon().turned(z=90), rectangle(0.85, 0.5)),
        _solid("capstan", furniture.capstan(), Circle(0.42)),
        _solid("barrel", furniture.barrel(), Circle(0.25)),
        _solid("barrels", furniture.barrels(), Circle(0.5)),
        _solid("crate", furniture.crate(), rectangle(0.5, 0.5)),
        _solid("crates", furniture.crates(), rectangle(0.8, 1.05, (0.1, 0))),
        _solid("cannonballs", furniture.cannonballs(), Circle(0.22)),
        replace(_solid("rope_coil", furniture.rope_coil()), flat=True),
    ]


def _solid(name: str, model: solid.Model, *footprint: Circle | Polygon) -> Prop:
    frame = solid.render(model, solid.Camera(yaw=-45), self_shadow=True, ground_shadow=True)
    return Prop(name, [frame], footprint)
