"""The hermit crab, her portrait and her attacks."""

from pathlib import Path

from baker.effects.stage import as_effects, cycle, once
from baker.figures.bosses.hermit import crab, housework, poses
from baker.figures.reef.drawing import frames_of
from baker.sheet import Frame, write_sheet
from baker.solid import Camera, render

_PORTRAIT_VIEW, _PORTRAIT_SCALE = Camera(yaw=12, elevation=8), 1.5
_PORTRAIT_HALF_WIDTH, _PORTRAIT_HEIGHT = 65, 122
_FACE_HALF, _FACE_HEIGHT = 17, 36


def portraits() -> dict[str, list[Frame]]:
    """The lighthouse is drawn small, to fit over a face that must show above the speech."""
    model = crab.model(poses.PORTRAIT, _PORTRAIT_VIEW).scaled(_PORTRAIT_SCALE)
    whole = render(model, _PORTRAIT_VIEW, contact_gap=3)
    x, y = whole.anchor
    bust = whole.image.crop((x - _PORTRAIT_HALF_WIDTH, y - _PORTRAIT_HEIGHT, x + _PORTRAIT_HALF_WIDTH, y))
    small = render(model.scaled(1 / _PORTRAIT_SCALE), _PORTRAIT_VIEW)
    left, top = small.anchor[0] + 6 - _FACE_HALF, small.anchor[1] - _FACE_HEIGHT - _FACE_HALF
    face = small.image.crop((left, top, left + 2 * _FACE_HALF, top + 2 * _FACE_HALF))
    return {
        "portrait/hermit": [Frame(bust, (_PORTRAIT_HALF_WIDTH, _PORTRAIT_HEIGHT))],
        "face/hermit": [Frame(face, (_FACE_HALF, _FACE_HALF))],
    }


def effects() -> dict[str, list[Frame]]:
    return as_effects(
        {
            "teapot": housework.teapot(),
            "lighthouse": housework.falling_lighthouse(),
            "eviction": housework.rising_lighthouse(),
            "crockery": once(7, 70, housework.crockery),
            "claw_slam": once(7, 50, housework.claw_slam),
            "house_dust": once(6, 32, housework.house_dust),
            "homecoming": once(8, 110, housework.homecoming),
            "dazzle": once(8, 130, housework.dazzle),
            "aura.lamp": cycle(6, 136, housework.lamp),
            "aura.drinking": cycle(8, 60, housework.drinking),
            "aura.brimming": cycle(6, 70, housework.brimming),
        }
    )


def bake() -> list[Path]:
    return write_sheet(
        "hermit",
        {
            **frames_of("hermit", crab.model, poses.AT_HOME),
            **frames_of("hermit.dazzled", crab.model, poses.DAZZLED),
            **frames_of("hermit.unhoused", crab.model, poses.UNHOUSED),
            **portraits(),
            **effects(),
        },
    )
