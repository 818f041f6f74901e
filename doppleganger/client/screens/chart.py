"""The chart, called the Mapatata in the game, opens at the helm."""

import math
from functools import partial

from doppleganger.campaign.voyages.passage import is_sea_open
from doppleganger.client.app.screen import Screen
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY_OUTLINED, HEADING_OUTLINED
from doppleganger.client.drawing.palette import BETTER, CREAM, FAINT, GOLD, WHITE, Colour
from doppleganger.client.drawing.sprites import halved, has_sprite, looped, sprite
from doppleganger.client.panels.dialogs import Question
from doppleganger.client.play.session import Session
from doppleganger.client.screens.landings import LandingChoice
from doppleganger.client.screens.voyage.harbour import HarbourScreen
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, Ui
from doppleganger.client.ui.wording import Line
from doppleganger.core.commands import LowerTide, RaiseTide, Sail
from doppleganger.maps.islands import Zone

# The second half of a double click on the helm must not choose the island under it.
_DOUBLE_CLICK = 0.35
_PIECES = ("chart/map", "chart/map.2", "chart/map.3")
_ANCHORAGE, _CLOSE_BY = (-80, 70), (-34, 10)
"""The ship lies at these offsets from the centre of its island."""
_HIGH, _LOW, _ABREAST = 70, 190, (-54, -18)
"""Beyond these lines there is no room under an island, so the ship lies abreast of it."""
_OPEN_SEA = ((135, 42), (218, 228), (130, 228), (45, 135), (320, 42), (320, 228), (420, 42))
_TOWER, _UNCHARTED = (206, 26), (54, 247)
_IN_FOG = Colour(0.5, 0.5, 0.58)
_ELBOW_ROOM = 60
_Spot = tuple[int, int]


def spread_out(wanted: list[_Spot]) -> list[_Spot]:
    """An island whose spot an earlier one has goes to the emptiest sea, so that each can be clicked."""
    taken: list[_Spot] = [_TOWER, _UNCHARTED]

    def room(spot: _Spot) -> float:
        return min((math.dist(spot, other) for other in taken), default=math.inf)

    for spot in wanted:
        crowded_sea = ((x, y) for x in range(70, 420, 35) for y in range(50, 245, 38))
        spare = next((each for each in _OPEN_SEA if room(each) >= _ELBOW_ROOM), max(crowded_sea, key=room))
        taken.append(spot if room(spot) >= _ELBOW_ROOM else spare)
    return taken[2:]


class ChartScreen(Screen):
    def __init__(self, session: Session, to_the_tower: Action) -> None:
        super().__init__(session.shell)
        self._session, self._to_the_tower = session, to_the_tower
        self._age = 0.0

    def update(self, seconds: float) -> None:
        self._age += seconds

    def draw(self, ui: Ui) -> None:
        game, window = self._session.game, ui.canvas.box
        charted = game.charted()
        pieces = min(
            sum(bool(zone.island.after) for zone in charted if not zone.island.optional), len(_PIECES) - 1
        )
        chart = sprite(_PIECES[pieces])
        box = chart.box_at(window.centre_x, window.centre_y - 4)
        ui.panel(box.width + 36, box.height + 58, ui.say("chart/title"))
        ui.canvas.draw(chart, window.centre_x, window.centre_y - 4)
        if not pieces:
            missing = Box(box.right - 150, box.centre_y - 24, 110, 0)
            ui.paragraph(ui.say("chart/missing"), missing, FAINT, "centre", BODY_OUTLINED)
        self._draw_uncharted_sea(ui, box.x + _UNCHARTED[0], box.y + _UNCHARTED[1])
        for zone, (x, y) in zip(charted, spread_out([zone.island.chart for zone in charted]), strict=True):
            self._draw_island(ui, zone, box.x + x, box.y + y)
        self._draw_tower(ui, box.x + _TOWER[0], box.y + _TOWER[1])
        row = Box.around(box.centre_x, box.bottom + 12, 120, BUTTON_HEIGHT)
        ui.button("common/resume", row, self.close)
        if game.progress.highest_tide:
            tide = ui.say("tide/of", tide=game.progress.tide, highest=game.progress.highest_tide)
            ui.canvas.draw(sprite("icon/tide"), box.x + 10, box.y - 6)
            ui.text(tide, box.x + 22, box.y - 12, GOLD)
        if game.progress.tide:
            ui.button("tide/lower", row._replace(x=box.x), partial(self._session.submit, LowerTide()))
        if game.tide_can_rise:
            is_new = game.progress.tide == game.progress.highest_tide
            rise = self._ask_about_the_tide if is_new else partial(self._session.submit, RaiseTide())
            ui.button("tide/raise", row._replace(x=box.right - row.width), rise)

    def _draw_uncharted_sea(self, ui: Ui, x: int, y: int) -> None:
        progress = self._session.game.progress
        is_open = is_sea_open(progress)
        picture = looped("voyage/scrap", ui.seconds * 0.5 * is_open)
        go = self._open_the_harbour if is_open and self._age > _DOUBLE_CLICK else None
        hovered = ui.hotspots.add("chart/sea", picture.box_at(x, y).inset(4), go)
        if hovered and is_open:
            ui.canvas.outline(picture, x, y, WHITE)
            ui.cursor = "use"
        if hovered:
            hint = Line(ui.say("chart/sea/enter"), GOLD) if is_open else Line(ui.say("chart/sea/shut"), FAINT)
            ui.tooltip = [Line(ui.say("chart/sea/about")), hint]
        ui.canvas.draw(picture, x, y, WHITE if is_open else _IN_FOG)
        colour = FAINT if not is_open else GOLD if hovered else CREAM
        ui.text(ui.say("chart/sea"), x - 2, y + 12, colour, HEADING_OUTLINED, "centre")
        if not is_open:
            ui.canvas.draw(sprite("icon/lock"), x + 32, y - 2)
        elif not progress.logbook.voyages:
            ui.canvas.draw(sprite("mark/quest"), x + 34, y - 4 + round(2 * math.sin(ui.seconds * 5)))

    def _open_the_harbour(self) -> None:
        self.shell.push(HarbourScreen(self._session))

    def _draw_tower(self, ui: Ui, x: int, y: int) -> None:
        picture = sprite("chart/tower")
        box = picture.box_at(x, y).inset(-6)
        if hovered := ui.hotspots.add(
            "tower", box, self._to_the_tower if self._age > _DOUBLE_CLICK else None
        ):
            ui.canvas.outline(picture, x, y, WHITE)
            ui.tooltip = [Line(ui.say("chart/archmage/about")), Line(ui.say("chart/archmage/enter"), GOLD)]
            ui.cursor = "use"
        ui.canvas.draw(picture, x, y)
        label = Box(x - _ELBOW_ROOM // 2, box.bottom - 8, _ELBOW_ROOM, 0)
        ui.paragraph(ui.say("chart/archmage"), label, GOLD if hovered else CREAM, "centre", BODY_OUTLINED)

    def _ask_about_the_tide(self) -> None:
        question = self.shell.say("tide/confirm", tide=self._session.game.progress.tide + 1)
        self.shell.push(Question(self.shell, question, "tide/raise", self._raise_the_tide))

    def _raise_the_tide(self) -> None:
        self.close()
        self._session.submit(RaiseTide())

    def _draw_island(self, ui: Ui, zone: Zone, x: int, y: int) -> None:
        island, progress = zone.island, self._session.game.progress
        drawn = has_sprite(f"chart/{island.id}")
        # A designer's island is drawn at half the size, so that several fit.
        picture = (
            sprite(f"chart/{island.id}") if drawn else halved(sprite(self._similar_island_picture(zone)))
        )
        box = picture.box_at(x, y)
        sail = partial(self._choose_landing, zone) if self._age > _DOUBLE_CLICK else None
        hovered = ui.hotspots.add(f"island/{island.id}", box._replace(height=box.height + 18), sail)
        if hovered:
            ui.canvas.outline(picture, x, y, WHITE)
            cleared = [
                Line(f"✓ {ui.say(entry.name)}", BETTER)
                for number, entry in enumerate(island.zones, start=1)
                if island.zone_id(number) in progress.cleared
            ]
            ui.tooltip = [
                Line(ui.say(island.description or island.name)),
                *cleared,
                Line(ui.say("chart/land"), GOLD),
            ]
            ui.cursor = "use"
        ui.canvas.draw(picture, x, y)
        if any((each.zone or "").startswith(f"{island.id}/") for each in self._session.game.objectives):
            ui.canvas.draw(sprite("mark/quest"), box.right - 6, box.y + 8)
        if island.story_boss and not self._session.game.has_treasure_of(island):
            ui.canvas.draw(sprite("ui/pointer"), x, box.y - 6 + round(3 * math.sin(ui.seconds * 5)))
        name = (
            ui.say(island.name) if drawn else BODY_OUTLINED.shortened(ui.say(island.name), _ELBOW_ROOM + 20)
        )
        ui.text(
            name,
            x,
            box.bottom,
            GOLD if hovered else CREAM,
            HEADING_OUTLINED if drawn else BODY_OUTLINED,
            "centre",
        )
        if island.id == progress.island:
            anchorage = _ANCHORAGE if _HIGH <= island.chart[1] <= _LOW else _ABREAST
            across, down = anchorage if drawn else _CLOSE_BY
            ui.canvas.draw(looped("chart/ship", ui.seconds), x + across, y + down)

    def _similar_island_picture(self, zone: Zone) -> str:
        """Return the picture of the game's own island that is nearest to this zone in tier."""
        islands = (first.island for first in self._session.game.content.islands.first_zones)
        tiers = {name: each.tier for each in islands if has_sprite(name := f"chart/{each.id}")}
        return min(tiers, key=lambda name: abs(tiers[name] - zone.island.tier), default="chart/caribbean")

    def _choose_landing(self, first: Zone) -> None:
        game = self._session.game
        here = game.landings_on(first.island.id)
        if len(here) == 1:
            self._sail(first.id)
        else:
            names = {landing: name for landing in here if (name := game.content.islands.name_of(landing))}
            self.shell.push(LandingChoice(self.shell, names, self._sail))

    def _sail(self, landing: str) -> None:
        self.close()
        self.shell.audio.play("set_sail")
        self._session.submit(Sail(landing))
