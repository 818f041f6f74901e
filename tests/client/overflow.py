"""Finds text that leaves its box, runs under a widget or lies on other text."""

from itertools import combinations, product
from unittest.mock import patch

from pymunk import Vec2d

from doppleganger.client.app import shell as shell_module
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import Face
from doppleganger.client.hud import hud
from doppleganger.client.maze.view import view
from doppleganger.client.maze.view.corridors import Corridors
from doppleganger.client.scene.scene import Scene
from doppleganger.client.ui.notices import Notices
from doppleganger.client.ui.transitions import Iris
from doppleganger.client.ui.widgets import Ui
from doppleganger.content.translations import Language

WINDOWS = [(1280, 720), (1366, 768), (1920, 1080), (2560, 1080)]
_WIDGETS = ("button", "inset")


def overflows_anywhere(shell, windows=WINDOWS):
    """In each language, text size and window."""
    canvas, found, boxes = shell.ui.canvas, set(), set()
    size, language = canvas.window_size, shell.say.translator.language
    for window in windows:
        canvas.fit(window)
        # A window that only enlarges another's canvas has the same layout, except on the glass.
        if canvas.box in boxes and not canvas.has_glass:
            continue
        boxes.add(canvas.box)
        for shell.say.translator.language, shell.settings.large_text in product(Language, (True, False)):
            found |= set(overflows(shell))
    canvas.fit(size)
    shell.say.translator.language = language
    return sorted(found)


def overflows(shell):
    """A layer is a screen, the remark or the tooltip. What is pinned to the zone has no box."""
    layers, window = [[]], shell.ui.canvas.box

    def then_a_new_layer(original):
        return lambda *arguments: (layers.append([]), original(*arguments))

    def note_text(face, _canvas, text, x, top, _colour):
        # The capitals' own rows, without the leading above and below.
        ink = Box(x, top + face.ascent // 3, face.width(text.rstrip()) - 1, face.ascent - face.ascent // 3)
        layers[-1] += [("text", text, ink)] * bool(text.strip())

    with (
        patch.object(Face, "draw", note_text),
        patch.object(Ui, "frame", lambda _ui, name, box, *_: layers[-1].append(("frame", name, box))),
        patch.object(Ui, "dim", lambda _: layers.append([])),
        patch.object(Scene, "draw", _skip),
        patch.object(Iris, "draw", _skip),
        patch.object(hud, "draw_markers", _skip),
        # These are pictures without text, and nobody sees this frame.
        patch.object(Corridors, "paint", _skip),
        patch.multiple(view, draw_sights=_skip, draw_motes=_skip),
        patch.object(Notices, "draw_remark", then_a_new_layer(Notices.draw_remark)),
        patch.object(shell_module, "draw_tooltip", then_a_new_layer(shell_module.draw_tooltip)),
    ):
        shell.draw()
    for layer in layers:
        yield from _faults(layer, window)


def _skip(*_):
    return None


def _faults(layer, window):
    frames = [(at, name, box) for at, (kind, name, box) in enumerate(layer) if kind == "frame"]
    widgets, texts = [frame for frame in frames if frame[1].startswith(_WIDGETS)], []
    for number, (kind, text, ink) in enumerate(layer):
        if kind != "text":
            continue
        middle = Vec2d(ink.centre_x, ink.centre_y)
        holder = next((at for at, _, box in reversed(frames) if at < number and box.holds(middle)), None)
        if ink.overlap(window) != ink or (holder is not None and ink.overlap(layer[holder][2]) != ink):
            yield f"{text!r} leaves its box"
        for at, name, box in widgets:
            if at > (holder or 0) and _meet(ink, box):
                yield f"{text!r} runs into a {name}"
        texts.append((text, ink, holder))
    for (text, ink, holder), (other, other_ink, other_holder) in combinations(texts, 2):
        if holder == other_holder and _meet(ink, other_ink):
            yield f"{text!r} lies on {other!r}"


def _meet(one, other):
    (_, top, _, height), (_, other_top, _, other_height) = one, other
    return top < other_top + other_height and other_top < top + height and all(one.overlap(other)[2:])
