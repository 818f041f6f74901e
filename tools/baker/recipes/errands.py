"""The side quests' tokens, the cash box that is protected in one, and their pins on the maps."""

from pathlib import Path

from baker.figures.crew import errands
from baker.interface.text_art import drawings
from baker.sheet import Frame, write_sheet
from baker.solid import Camera, Model, render

_VIEW = Camera(yaw=-25, elevation=26)
_PIN = """
    ...W...
    ..WYY..
    .WYkYy.
    WYYkYyo
    .YYYyo.
    ..yko..
    ...o...
"""


def _icon(model: Model) -> list[Frame]:
    picture = render(model, _VIEW).image
    return [Frame(picture, (picture.width // 2, picture.height // 2))]


def bake() -> list[Path]:
    rattling = [errands.cash_box(lid).turned(y=lean) for lid, lean in ((14, 7), (22, -6), (6, 2))]
    bursting = [
        errands.cash_box(min(110, 40 + 130 * spilt), spilt) for spilt in (0.1, 0.3, 0.5, 0.7, 0.85, 1)
    ]
    poses = {"idle": [errands.cash_box()], "hurt": rattling, "death": bursting}
    return write_sheet(
        "errands",
        {
            **{
                f"cash_box/{name}/s": [render(each.scaled(1.15), _VIEW) for each in models]
                for name, models in poses.items()
            },
            "item/biscuit_tin": _icon(errands.biscuit_tin()),
            "item/cash_box": _icon(errands.cash_box().scaled(0.8)),
            "item/ghost_iron": _icon(errands.ghost_iron()),
            "pin/quest": [drawings("quest", _PIN)["quest"].centred()],
        },
    )
