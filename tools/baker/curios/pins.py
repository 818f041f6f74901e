"""The curios' pins on the maps."""

from baker.effects.canvas import Canvas
from baker.sheet import Frame

_COLOURS = {"t": "58e0c0", "g": "ffd048", "v": "b058f0", "w": "f8f0d8", "r": "ff4050", "b": "c08848"}
_PINS = {
    "shrine": "g.g.g ggggg twtwt ttttt t.t.t",
    "cursed_chest": "w...w vvvvv vvwvv vvvvv",
    "clue": "bbb .b. .b. www www .w.",
    "cross": "r...r rr.rr .rrr. rr.rr r...r",
}


def pins() -> dict[str, list[Frame]]:
    return {f"pin/{name}": [_pin(rows.split())] for name, rows in _PINS.items()}


def _pin(rows: list[str]) -> Frame:
    canvas = Canvas(6)
    for down, row in enumerate(rows):
        for across, key in enumerate(row):
            if key in _COLOURS:
                pixel = canvas.disc(across - len(row) // 2 + 0.5, down - len(rows) // 2 + 0.5, 0.5)
                canvas.paint(pixel, _COLOURS[key])
    canvas.outline("20142c")
    return canvas.frame()
