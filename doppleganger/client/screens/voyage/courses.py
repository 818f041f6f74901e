"""The chart at the beacon: go on by one of the courses, or turn for home with the plunder."""

from collections.abc import Sequence
from functools import partial

from doppleganger.campaign.voyage import Voyage
from doppleganger.campaign.voyages.plunder import haul, haul_after, multiple
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import CREAM, DANGER, FAINT, GOLD, INK, WORSE
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.play.session import Session
from doppleganger.client.screens.leaving import warn_of_loot_left
from doppleganger.client.screens.voyage.cargo import Hold
from doppleganger.client.screens.voyage.choices import PANEL, CardChoice
from doppleganger.client.screens.voyage.course_card import (
    CARD_HEIGHT,
    CARD_WIDTH,
    GUARDIAN_WIDTH,
    draw_course_card,
)
from doppleganger.client.screens.voyage.ornaments import as_a_product
from doppleganger.client.screens.voyage.route import ROUTE_HEIGHT, draw_route
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, SLOT, Ui
from doppleganger.client.ui.wording import Line
from doppleganger.content.binds import Bind
from doppleganger.core.commands import SetCourse, TurnForHome, VoyageCommand

_BUTTONS_WIDTH, _HEALTH_WIDTH = 198, 120
_LOW_HEALTH = 0.4


class CoursesScreen(CardChoice):
    def __init__(self, session: Session, voyage: Voyage) -> None:
        super().__init__(session.shell)
        self._session, self._voyage = session, voyage
        self._hold = Hold(session.game.campaign)

    def picks(self) -> Sequence[Action]:
        return [partial(self._leave, SetCourse(number)) for number in range(len(self._voyage.courses))]

    def draw(self, ui: Ui) -> None:
        campaign, voyage = self._session.game.campaign, self._voyage
        rules, inside = campaign.rules, ui.panel(*PANEL, ui.say("course/title"))
        row = Box(inside.x, inside.y + ROUTE_HEIGHT - 1, inside.width, CARD_HEIGHT)
        cards = self.deal(ui, row, GUARDIAN_WIDTH if voyage.courses[0].guardian else CARD_WIDTH, GOLD)
        ahead = next(
            (course for course, (_, hovered) in zip(voyage.courses, cards, strict=True) if hovered), None
        )
        draw_route(ui, rules, voyage.route, voyage.islets_won, inside.y - 4, ahead)
        then = ui.say("course/if_won", multiple=ui.say.figure(multiple(rules, voyage.leg + 1)))
        for number, (course, (box, _)) in enumerate(zip(voyage.courses, cards, strict=True), start=1):
            draw_course_card(
                ui, campaign, course, box, Line(then, INK, str(haul_after(rules, voyage, course)))
            )
            self.draw_number(ui, number, box)
        below = Box(inside.x, row.bottom + 4, inside.width, inside.bottom - row.bottom)
        self._draw_stakes(ui, below._replace(width=below.width - _BUTTONS_WIDTH - _HEALTH_WIDTH - 16))
        self._draw_health(
            ui, below._replace(x=below.right - _BUTTONS_WIDTH - _HEALTH_WIDTH - 8, width=_HEALTH_WIDTH)
        )
        button = Box(below.right - _BUTTONS_WIDTH, below.y, _BUTTONS_WIDTH, BUTTON_HEIGHT + 6)
        if ui.button("course/home", button, partial(self._leave, TurnForHome()), plunder=haul(rules, voyage)):
            ui.tooltip = [Line(ui.say("course/home/about"))]
        ui.button("course/not_yet", button._replace(y=button.bottom + 2, height=BUTTON_HEIGHT), self.close)
        self._hold.draw_card(ui, inside._replace(height=row.bottom - inside.y))

    def _draw_stakes(self, ui: Ui, room: Box) -> None:
        voyage, rules = self._voyage, self._session.game.content.rules
        ui.heading(ui.say("course/at_stake"), room)
        top = room.y + 16
        ui.canvas.draw(sprite("voyage/plunder"), room.x + 13, top + SLOT // 2)
        ui.text(str(haul(rules, voyage)), room.x + 28, top + 3, GOLD)
        sums = as_a_product(ui, rules, haul(rules, voyage), voyage.islets_won)
        left = room.x + 36 + ui.text(sums, room.x + 28, top + 15, FAINT)
        if voyage.scrap:
            left += 6 + ui.marked("scrap", str(voyage.scrap), left, top + 9)
        self._hold.draw(ui, voyage.hold, Box(left, top, room.right - left, SLOT))

    def _draw_health(self, ui: Ui, room: Box) -> None:
        game = self._session.game
        health, stat = game.world.captain.health, game.content.rules.pack.binds[Bind.HEALTH]
        ui.heading(ui.say.stat_name(stat), room)
        points = f"{ui.say.whole_points(game.campaign.sheet, stat)}/{round(health.maximum)}"
        ui.marked("health", points, room.x + 2, room.y + 18, WORSE if health.share < _LOW_HEALTH else CREAM)
        ui.bar(Box(room.x + 2, room.y + 33, room.width - 4, 8), health.share, DANGER)

    def _leave(self, command: VoyageCommand) -> None:
        warn_of_loot_left(self._session, partial(sail_away, self._session, command))


def sail_away(session: Session, command: VoyageCommand) -> None:
    session.shell.close_panels()
    session.shell.audio.play("set_sail")
    session.submit(command)
