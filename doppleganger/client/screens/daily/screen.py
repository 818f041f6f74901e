"""This panel shows the day's captain, voyage and best scores, and sets out or continues."""

import logging
from functools import partial

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.voyages.courses import roll_courses
from doppleganger.client.app.layer import Actions
from doppleganger.client.app.screen import Screen
from doppleganger.client.app.shell import Shell
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY, HEADING
from doppleganger.client.drawing.palette import FAINT, GOLD
from doppleganger.client.input.actions import FixedAction
from doppleganger.client.panels.dialogs import LastWarning
from doppleganger.client.screens.daily.catching_up import CatchingUpScreen, Trail
from doppleganger.client.screens.daily.columns import draw_bests, draw_lent_captain, draw_terms
from doppleganger.client.screens.daily.play import DailyPlayScreen, DailyPlaythrough
from doppleganger.client.screens.voyage.choices import PANEL
from doppleganger.client.screens.voyage.codes import draw_code
from doppleganger.client.screens.voyage.course_card import CARD_HEIGHT, CARD_WIDTH, draw_first_islet
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, Ui
from doppleganger.client.ui.wording import Line
from doppleganger.core.errors import InputError
from doppleganger.game.content import load_content
from doppleganger.game.daily import Daily
from doppleganger.game.game import Game
from doppleganger.playtest.replays.format import Replay, read_replay
from doppleganger.playtest.replays.playback import Playback
from doppleganger.playtest.replays.proof import daily_of
from doppleganger.playtest.replays.recorder import Recorder
from doppleganger.saves.daily import daily_bests, daily_folder, under_way_file
from doppleganger.saves.storage import now

_CAPTAIN_HEIGHT, _GAP, _BUTTON_HEIGHT = 150, 3, 28


class DailyScreen(Screen):
    ignores_double_click = True

    def __init__(self, shell: Shell, to_title: Action) -> None:
        """The player's mods and islands are put aside until this panel or its game is left."""
        super().__init__(shell)
        self._to_title, self._own_content = to_title, shell.content
        self._content = load_content() if shell.content.mods else shell.content
        rules = self._content.rules
        self._daily = Daily.on(rules, now().date())
        self._origin = self._daily.origin(self._content)
        self._campaign = Campaign(rules, self._origin.progress.model_copy(deep=True), lambda _: None)
        self._course = roll_courses(rules, self._daily.charter, [])[0]
        self._bests = daily_bests(shell.home)
        self._under_way = self._find_under_way()
        self.first_widget = "title/continue" if self._under_way else "harbour/set_out"
        shell.adopt(self._content)

    def actions(self) -> Actions:
        go = partial(self._continue, *self._under_way) if self._under_way else self._set_out
        return super().actions() | {FixedAction.ACCEPT: go}

    def close(self) -> None:
        self.shell.adopt(self._own_content)
        super().close()

    def draw(self, ui: Ui) -> None:
        daily, inside = self._daily, ui.panel(*PANEL, ui.say("daily/title"))
        ui.paragraph(ui.say("daily/about", day=daily.day), inside, align="centre")
        card = Box(inside.x + CARD_WIDTH + _GAP, inside.y + 34, CARD_WIDTH, CARD_HEIGHT)
        left = Box(inside.x, card.y, CARD_WIDTH - _GAP, _CAPTAIN_HEIGHT)
        right = card._replace(x=card.right + 2 * _GAP, width=left.width)
        draw_lent_captain(ui, self._campaign, daily.build, left)
        draw_terms(ui, self._campaign, daily.charter, left._replace(y=left.bottom + 2))
        draw_first_islet(ui, self._campaign, daily.charter, self._course, card)
        draw_bests(ui, self._bests, daily.day, right)
        code = right._replace(y=right.bottom - BUTTON_HEIGHT, height=BUTTON_HEIGHT)
        ui.heading(ui.say("code/title"), code.moved(0, -16))
        draw_code(ui, self.shell, daily.charter, code)
        self._draw_folder(ui, inside._replace(y=card.bottom + 10))
        self._draw_buttons(ui, Box(inside.x, inside.bottom - _BUTTON_HEIGHT, CARD_WIDTH, _BUTTON_HEIGHT))

    def _draw_buttons(self, ui: Ui, first: Box) -> None:
        middle, last = (first.moved(column * (CARD_WIDTH + _GAP), 0) for column in (1, 2))
        ui.button("common/back", first, self.close, HEADING)
        if self._under_way is None:
            ui.button("harbour/set_out", last, self._set_out, HEADING)
            return
        daily, replay = self._under_way
        ask = LastWarning(
            self.shell, ui.say("daily/over_warning", day=daily.day), "daily/anew", self._set_out
        )
        ui.button("daily/anew", middle, partial(self.shell.push, ask), HEADING)
        if ui.button("title/continue", last, partial(self._continue, daily, replay), HEADING):
            ui.tooltip = [Line(ui.say("daily/under_way", day=daily.day), GOLD)]

    def _draw_folder(self, ui: Ui, room: Box) -> None:
        today = self._bests.get(self._daily.day)
        place = str(today.file if today else daily_folder(self.shell.home))
        ui.text(ui.say("daily/proof"), room.centre_x, room.y, FAINT, align="centre")
        # A long path loses its beginning, which says the least.
        ui.text(BODY.shortened(place[::-1], room.width)[::-1], room.centre_x, room.y + 13, align="centre")

    def _find_under_way(self) -> tuple[Daily, Replay] | None:
        if not (file := under_way_file(self.shell.home)).exists():
            return None
        try:
            replay = read_replay(file)
        except InputError as error:
            logging.getLogger(__name__).warning("%s", error)
            return None
        return (daily, replay) if (daily := daily_of(replay, self._content)) else None

    def _set_out(self) -> None:
        self.shell.audio.play("set_sail")
        game = Game.begin(self._content, self._origin)
        self._play(self._daily, game, self.shell.black_box.record_daily(game))

    def _continue(self, daily: Daily, replay: Replay) -> None:
        playback = Playback(replay, self._content)
        if isinstance(game := playback.game, Game):
            playback.witness_with(recorder := self.shell.black_box.record_daily(game))

            def go_on_paused(trail: Trail) -> None:
                scene = self._play(daily, game, recorder).session.scene
                scene.explored.retrace(trail, scene.landmarks())
                if not game.aboard:
                    self.shell.top.act(FixedAction.BACK)

            self.shell.push(CatchingUpScreen(self.shell, playback, game, go_on_paused))

    def _play(self, daily: Daily, game: Game, recorder: Recorder) -> DailyPlayScreen:
        shell, playthrough = self.shell, DailyPlaythrough(self.shell.home, daily, game, recorder)
        shell.notices.clear()
        shell.show(screen := DailyPlayScreen(shell, playthrough, self._leave, self._again))
        return screen

    def _leave(self) -> None:
        self.shell.black_box.stop()
        self.shell.notices.clear()
        self.shell.adopt(self._own_content)
        self._to_title()

    def _again(self) -> None:
        """The panel opens anew, since the day may have changed."""
        self._leave()
        self.shell.push(DailyScreen(self.shell, self._to_title))
