"""The HUD puts its parts together and lays them out."""

import math
from collections.abc import Callable
from functools import partial

from doppleganger.campaign.skill_tree import unlockable
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY, BODY_OUTLINED
from doppleganger.client.drawing.palette import CREAM, DANGER, GOLD, INK, NIGHT, Colour
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.hud.announcements import announce
from doppleganger.client.hud.bagging import Bagging
from doppleganger.client.hud.bubbles import Bubbles
from doppleganger.client.hud.feed import Feed
from doppleganger.client.hud.finds import Finds
from doppleganger.client.hud.guide import Guide
from doppleganger.client.hud.lesson_marks import Caption, draw_lesson_ring
from doppleganger.client.hud.markers import draw_boss_bar, draw_markers, draw_practice, draw_shout
from doppleganger.client.hud.minimap import draw_minimap
from doppleganger.client.hud.name_plate import draw_name_plate, fresh_elite
from doppleganger.client.hud.practice import Practice
from doppleganger.client.hud.quest_marks import draw_quest_marks, draw_quest_rings
from doppleganger.client.hud.remark_marks import RemarkMarks
from doppleganger.client.hud.task_marks import draw_task_ground, draw_task_marks
from doppleganger.client.hud.task_tracker import TaskTracker
from doppleganger.client.hud.tracker import Tracker
from doppleganger.client.hud.tray import draw_tray
from doppleganger.client.hud.unique_cards import UniqueCards
from doppleganger.client.hud.voyage_badge import draw_voyage_badge
from doppleganger.client.input.actions import FixedAction, InputAction
from doppleganger.client.play.session import Session
from doppleganger.client.scene.scene import Target
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.widgets import Ui
from doppleganger.client.ui.wording import Line
from doppleganger.core import events
from doppleganger.game.game import WAKES_AFTER
from doppleganger.saves.controls import Control
from doppleganger.world.actors import Foe

_MARGIN = 5
_SHOUT_SECONDS = 1.3
_PROMPT_WIDTH = 270
_IN_DANGER = 0.3
_PRAISE = Colour.of("14561f")
_REFUND_STAYS = 40.0
_UNDER_THE_BOSS_BAR, _UNDER_THE_PURSE, _UNDER_THE_MINIMAP = 40, 42, 103
_MENU: tuple[tuple[str, str, InputAction], ...] = (
    ("hud/inventory", "bag", Control.INVENTORY),
    ("hud/skills", "tree", Control.SKILL_TREE),
    ("sheet/title", "sheet", Control.SHEET),
    ("journal/title", "journal", Control.JOURNAL),
    ("map/title", "map", Control.ZONE_MAP),
    ("hud/pause", "pause", FixedAction.BACK),
)


class Hud:
    def __init__(self, session: Session, act: Callable[[InputAction], None]) -> None:
        """The HUD's buttons give their actions to `act`."""
        self._session, self._act = session, act
        self.feed = Feed(session.shell.say, session.game.campaign)
        self.bagging, self.finds, self.cards = Bagging(session), Finds(), UniqueCards(session)
        self.guide = Guide(session)
        self.practice = Practice()
        self.bubbles, self.remark_marks = Bubbles(session), RemarkMarks(session)
        self._caption = Caption()
        self.tracker, self.task_tracker = Tracker(session), TaskTracker(session)
        self._shouting = 0.0
        self._refund, self._refund_stays = 0, 0.0

    def notice(self, event: events.Event) -> None:
        self.feed.notice(event)
        self.bagging.notice(event)
        self.cards.notice(event)
        self.bubbles.notice(event)
        self.guide.notice(event)
        self.practice.notice(event, self._session.game.world)
        announce(self._session, event)
        if isinstance(event, events.Shouted):
            self._shouting = _SHOUT_SECONDS
        elif isinstance(event, events.PointsRefunded):
            self._refund, self._refund_stays = event.points, _REFUND_STAYS

    def update(self, seconds: float) -> None:
        self.feed.update(seconds)
        self.finds.update(seconds)
        for item in self.bagging.update(seconds):
            if item.id in self._session.game.content.rules.gear:
                self.finds.add(item)
        self.cards.update(seconds)
        self.bubbles.update(seconds)
        self.remark_marks.update(seconds)
        self._session.scene.plates.under_the_hud = [
            *filter(None, [self.cards.box(), self._caption.box, self.tracker.box(), self.task_tracker.box()])
        ]
        self.guide.update(seconds)
        self.tracker.update(seconds, _UNDER_THE_PURSE)
        self.task_tracker.update(seconds, _UNDER_THE_PURSE)
        self._shouting -= seconds
        self._refund_stays -= seconds

    def draw_on_the_ground(self, ui: Ui) -> None:
        world = self._session.game.world
        draw_quest_rings(ui, self._session.scene)
        draw_task_ground(ui, self._session.scene)
        is_prompting = (
            world.captain.alive and not (world.boss and world.boss.awake) and self._refund_stays <= 0
        )
        if is_prompting and (prompt := self.guide.prompt()):
            draw_lesson_ring(ui, self._session.scene, prompt)

    def draw(self, ui: Ui, lit: Target | None) -> None:
        session, window = self._session, ui.canvas.box
        self._caption.box = None
        self._draw_low_health_warning(ui)
        self.bubbles.draw(ui)
        if session.game.world.captain.alive:
            draw_markers(ui, session.scene, lit, self.guide.destination())
            draw_quest_marks(ui, session.scene, lit)
            draw_task_marks(ui, session.scene)
            if (boss := session.game.world.boss) and boss.awake:
                draw_boss_bar(ui, session.game.world, boss)
                below = _UNDER_THE_BOSS_BAR
            else:
                below = self._draw_prompt(ui)
            if named := lit if isinstance(lit, Foe) else fresh_elite(session.scene):
                draw_name_plate(ui, session.game.world, named, below)
        if bout := self.practice.bout(session.game.world, ui.say.name):
            draw_practice(ui, session.scene, bout)
        self.remark_marks.draw(ui)
        if self._shouting > 0:
            draw_shout(ui, session.scene)
        draw_tray(ui, session, partial(self._act, Control.SKILL_TREE))
        self._draw_purse(ui)
        self.tracker.draw(ui)
        self.task_tracker.draw(ui)
        self._draw_whereabouts(ui)
        if not session.game.aboard:
            draw_minimap(ui, session.scene, partial(self._act, Control.ZONE_MAP))
        if voyage := session.game.world.voyage:
            draw_voyage_badge(ui, session, voyage, window.right - _MARGIN, _UNDER_THE_MINIMAP)
        self._draw_menu(ui)
        above_finds = self.finds.draw(ui, session.game.content.rules, _MARGIN, window.bottom - 66)
        self.feed.draw(ui, _MARGIN + 3, above_finds)
        self.cards.draw(ui)
        self.bagging.draw(ui, _menu_box(window, 0))
        session.shell.notices.draw_banner(ui)

    def _draw_purse(self, ui: Ui) -> None:
        game = self._session.game
        points, gold = str(game.progress.points), str(game.progress.gold)
        between = max(BODY.width(points), 15) + 19
        box = Box(_MARGIN, _MARGIN, between + max(BODY.width(gold), 20) + 28, 34)
        ui.frame("tooltip", box)
        ui.text(ui.say("hud/level", level=game.campaign.sheet.level), box.x + 7, box.y + 3)
        ui.marked("points", points, box.x + 6, box.y + 17)
        ui.marked("gold", gold, box.x + 6 + between, box.y + 17, GOLD)
        if ui.hotspots.add("purse", box):
            ui.tooltip = [Line(ui.say("hud/points"), CREAM, points), Line(ui.say("hud/gold"), GOLD, gold)]

    def _draw_whereabouts(self, ui: Ui) -> None:
        game = self._session.game
        name, enemies = ui.say(game.world.zone.entry.name), len(game.world.enemies)
        name += f" +{game.progress.foe_tide}" * bool(game.progress.foe_tide)
        tally = (
            ui.say("hud/cleared")
            if game.world.cleared or ((game.world.pending_scenarios or game.world.voyage) and not enemies)
            else ui.say("hud/enemies_left", count=enemies or "?")
        )
        width = max(BODY.width(name), 0 if game.aboard else BODY.width(tally) + 14) + 14
        box = Box(ui.canvas.box.right - _MARGIN - width, _MARGIN, width, 20 if game.aboard else 34)
        ui.frame("tooltip", box)
        ui.hotspots.add("whereabouts", box)
        ui.text(name, box.x + 7, box.y + 3, GOLD)
        if not game.aboard:
            ui.marked("skull", tally, box.x + 6, box.y + 17)

    def _draw_menu(self, ui: Ui) -> None:
        for number, (label, icon, action) in enumerate(_MENU):
            is_the_bag = action is Control.INVENTORY
            box = _menu_box(ui.canvas.box, number).moved(0, -self.bagging.bump * is_the_bag)
            ui.icon_button(label, icon, box, partial(self._act, action))
            ui.keycap(action, box.centre_x, box.y - 9, box.width + 3)
            if is_the_bag and any(item and item.new for item in self._session.game.campaign.bag.places):
                ui.canvas.draw(sprite("mark/new"), box.right - 4, box.y + 5)
            if action is Control.SKILL_TREE and unlockable(self._session.game.campaign):
                ui.text("+", box.right - 8, box.y + round(math.sin(ui.seconds * 6)), GOLD, BODY_OUTLINED)

    def _draw_prompt(self, ui: Ui) -> int:
        """Return the y below it."""
        if self._refund_stays > 0:
            text = ui.say("hud/refund", points=self._refund, key=ui.key_label(Control.SKILL_TREE))
            return _draw_parchment(ui, text, INK, ("hud/refund/close", self._close_refund))
        if (prompt := self.guide.prompt()) is None:
            return _MARGIN
        if prompt.caption:
            self._caption.draw(ui, self._session.scene, prompt, self.guide.words(prompt.caption))
        skip = "guide/skip/short", partial(self._session.shell.toggle, "lessons")
        text, ink = self.guide.words(prompt.text, prompt.control), _PRAISE if self.guide.is_praising else INK
        return _draw_parchment(ui, text, ink, skip if self.guide.lesson() else None)

    def _close_refund(self) -> None:
        self._refund_stays = 0

    def _draw_low_health_warning(self, ui: Ui) -> None:
        """Pulse the window's edge red when the captain is nearly dead, and darken it all when she dies."""
        world, window = self._session.game.world, ui.canvas.box
        if world.captain.died_at is not None:
            ui.canvas.fill(window, NIGHT.faded((world.tick - world.captain.died_at) / WAKES_AFTER))
        elif world.captain.health.share < _IN_DANGER:
            beat = DANGER.faded(0.11 + 0.05 * math.sin(ui.seconds * 6) * ui.settings.flashes)
            for depth in (3, 7, 13):
                inner = window.inset(depth)
                ui.canvas.fill(window._replace(height=depth), beat)
                ui.canvas.fill(window._replace(y=inner.bottom, height=depth), beat)
                ui.canvas.fill(inner._replace(x=0, width=depth), beat)
                ui.canvas.fill(inner._replace(x=inner.right, width=depth), beat)


def _menu_box(window: Box, number: int) -> Box:
    return Box(_MARGIN + number * 21, window.bottom - _MARGIN - 24, 21, 24)


def _draw_parchment(ui: Ui, text: str, ink: Colour, button: tuple[str, Action] | None) -> int:
    """Return the y below it."""
    lines = ui.reading.wrapped(text, _PROMPT_WIDTH)
    width, height = max(map(ui.reading.width, lines)) + 28, len(lines) * ui.reading.line_height + 16
    box = Box(ui.canvas.box.centre_x - width // 2, _MARGIN - 1, width, height)
    ui.frame("parchment", box)
    ui.hotspots.add("prompt", box)
    ui.paragraph("\n".join(lines), Box(box.x + 14, box.y + 7, width - 28, height), ink, "centre", ui.reading)
    if button:
        label, action = button
        ui.button(label, Box(box.right + 2, box.centre_y - 9, 40, 18), action)
    return box.bottom + 2
