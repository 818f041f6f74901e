"""A course's card shows an islet: its shore with its foes or its guardian, its task and its prize."""

from collections.abc import Sequence
from functools import lru_cache

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.voyage import Charter, Course
from doppleganger.campaign.voyages.plunder import islet_plunder
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.darkening import darkened
from doppleganger.client.drawing.lettering import BODY, BODY_OUTLINED, HEADING, LARGE
from doppleganger.client.drawing.palette import (
    BLUE_INK,
    CREAM,
    FAINT,
    GOLD,
    GREEN_INK,
    INK,
    NIGHT,
    PALE_INK,
    RED_INK,
    WORSE,
    Colour,
)
from doppleganger.client.drawing.sprites import Sprite, has_sprite, looped, sprite
from doppleganger.client.screens.voyage.ornaments import draw_name
from doppleganger.client.ui.doll import captains_portrait
from doppleganger.client.ui.flow import Flow, faces_to_try
from doppleganger.client.ui.name_tags import draw_rim
from doppleganger.client.ui.widgets import Ui
from doppleganger.client.ui.wording import Line
from doppleganger.content.rules import Rules

CARD_WIDTH, CARD_HEIGHT = 198, 196
GUARDIAN_WIDTH = 298
_PADDING, _TITLE, _FOOTER = 7, 24, 20
_ICON, _PORTRAIT_WIDTH = 28, 104
_darkened = lru_cache(maxsize=1)(darkened)
_Entry = tuple[Sprite | None, list[Line]]


def draw_course_card(ui: Ui, campaign: Campaign, course: Course, box: Box, footer: Line) -> None:
    """The footer's figure is an amount of plunder."""
    rules, say, inside = campaign.rules, ui.say, box.inset(_PADDING)
    ui.frame("parchment", box)
    name = say.name(course.guardian) if course.guardian else say(course.name)
    line = Box(inside.x + 12, box.y + 4, inside.width - 24, _TITLE)
    draw_name(ui, name, line, RED_INK if course.guardian else INK, HEADING, LARGE, BODY)
    room = Box(inside.x, box.y + _TITLE, inside.width, box.height - _TITLE - _FOOTER - 2)
    prize = sprite(f"prize/{rules.prizes[course.prize].look}"), _told(ui, course.prize, GREEN_INK)
    if course.guardian:
        _draw_guardian(ui, campaign, course, course.guardian, room._replace(width=_PORTRAIT_WIDTH))
        room = room._replace(x=room.x + _PORTRAIT_WIDTH + 6, width=room.width - _PORTRAIT_WIDTH - 6)
        _draw_entries(ui, [(None, _about_guardian(ui, rules, course.guardian)), prize], room)
    else:
        below = _draw_shore(ui, campaign, course, room) + 2
        task = sprite(f"task/{rules.tasks[course.task].look}"), _told(ui, course.task, BLUE_INK)
        _draw_entries(ui, [task, prize], room._replace(y=below, height=room.bottom - below))
    top = box.bottom - _FOOTER
    ui.canvas.fill(Box(inside.x + 2, top - 1, inside.width - 4, 1), PALE_INK.faded(0.5))
    ui.text(footer.text, inside.x + 2, top, footer.colour)
    ui.marked("plunder", footer.figure, inside.right - 20 - BODY.width(footer.figure), top, INK)


def draw_first_islet(ui: Ui, campaign: Campaign, charter: Charter, course: Course, box: Box) -> None:
    plunder = islet_plunder(campaign.rules, charter, course)
    draw_course_card(ui, campaign, course, box, Line(ui.say("harbour/first_islet"), INK, str(plunder)))


def _told(ui: Ui, entity: str, colour: Colour) -> list[Line]:
    return [Line(ui.say.name(entity), colour), Line(ui.say.description(entity), INK)]


def _draw_entries(ui: Ui, entries: Sequence[_Entry], room: Box) -> None:
    """Entries share the room equally where they can, so that cards side by side line up."""
    for face in faces_to_try(ui):
        flows = [Flow(room.width - _ICON * bool(icon), face) for icon, _ in entries]
        for flow, (_, lines) in zip(flows, entries, strict=True):
            flow.add_all(lines)
        heights = [max(flow.height, _ICON) for flow in flows]
        if sum(heights) <= room.height:
            break
    top = room.y
    for number, ((icon, _), flow) in enumerate(zip(entries, flows, strict=True)):
        top = max(
            top, min(room.y + room.height * number // len(entries), room.bottom - sum(heights[number:]))
        )
        if icon:
            ui.canvas.draw(icon, room.x + _ICON // 2 - 1, top + _ICON // 2)
        flow.draw(ui, room.right - flow.width, top)
        top += heights[number]


def _draw_shore(ui: Ui, campaign: Campaign, course: Course, room: Box) -> int:
    """Return the y below it."""
    rules = campaign.rules
    shore = sprite(f"shore/{rules.waters[course.waters].theme}")
    stage, foes = room._replace(height=shore.height), list(dict.fromkeys(course.foes))
    ui.canvas.draw_within(shore, stage.centre_x, stage.centre_y, stage)
    ui.text(ui.say.name(course.waters), stage.x + 3, stage.y, CREAM, BODY_OUTLINED)
    pitch = (stage.width - 30) // len(foes)
    for number, foe in enumerate(foes):
        figure = looped(
            f"{rules.enemies[foe].look}/idle/{'sw' if number else 'se'}", ui.seconds * 0.8 + number / 3
        )
        ui.canvas.draw_within(figure, stage.x + 15 + number * pitch + pitch // 2, stage.bottom - 8, stage)
    draw_rim(ui, stage.inset(-1), INK)
    if ui.hotspots.accepting and stage.holds(ui.hotspots.pointer):
        ui.tooltip = [Line(ui.say("course/foes"), FAINT), *(Line(ui.say.name(foe), GOLD) for foe in foes)]
    return stage.bottom


def _draw_guardian(ui: Ui, campaign: Campaign, course: Course, guardian: str, frame: Box) -> None:
    rules, kind = campaign.rules, campaign.rules.guardians[guardian]
    shore = sprite(f"shore/{rules.waters[course.waters].theme}")
    ui.canvas.fill(frame, NIGHT)
    ui.canvas.draw_within(shore, frame.centre_x, frame.centre_y, frame, zoom=3)
    ui.canvas.fill(frame, NIGHT.faded(0.4))
    glow = Colour.of(kind.colour) if kind.colour else WORSE
    ui.canvas.draw(looped("voyage/halo", ui.seconds * 0.6), frame.centre_x, frame.centre_y, glow)
    figure = _likeness(ui, campaign, kind.enemy)
    whole = figure.box_at(0, 0)
    ui.canvas.draw_within(figure, frame.centre_x - whole.centre_x, frame.bottom - whole.bottom, frame)
    ui.paragraph(ui.say(course.name), frame.inset(2), CREAM, "centre", BODY_OUTLINED)
    draw_rim(ui, frame.inset(-1), INK)


def _likeness(ui: Ui, campaign: Campaign, boss: str) -> Sprite:
    """A boss with no portrait is shown by its figure, and one that mirrors her by her own, darkened."""
    kind = campaign.rules.enemies[boss]
    if kind.boss and kind.boss.mirrors:
        return _darkened(captains_portrait(campaign.rules, campaign.progress.gear))
    portrait = f"portrait/{kind.look}"
    return sprite(portrait) if has_sprite(portrait) else looped(f"{kind.look}/idle/se", ui.seconds * 0.8)


def _about_guardian(ui: Ui, rules: Rules, guardian: str) -> list[Line]:
    kind = rules.guardians[guardian]
    about = Line(ui.say.description(guardian) or ui.say.description(kind.enemy), INK)
    words = [ui.say("course/greeting", words=ui.say(kind.greeting))] if kind.greeting else []
    return [about, *(Line(each, PALE_INK) for each in words)]
