"""A session plays the maze in the window: each command is saved at once, and its events are shown in turn."""

from collections import deque
from collections.abc import Callable
from pathlib import Path

from doppleganger.client.app.frame_meter import Part
from doppleganger.client.app.shell import Shell
from doppleganger.client.drawing.palette import (
    WORSE,
)
from doppleganger.client.drawing.sprites import Sprite, has_sprite, sprite
from doppleganger.client.maze.animations import Animations
from doppleganger.client.maze.cues import SPEEDS, seconds_between, sound_of
from doppleganger.client.maze.event_log import EventLog
from doppleganger.client.maze.tableau import Figure, Tableau
from doppleganger.client.play.session import Tick
from doppleganger.client.ui.moods import in_a_mood
from doppleganger.core.errors import Reason
from doppleganger.core.events import Event, Refused, ScenarioFailed
from doppleganger.game.maze_game import MazeGame
from doppleganger.maze import commands as do
from doppleganger.maze.events import News, Tidings
from doppleganger.maze.story import ARCHMAGE
from doppleganger.saves.maze_save import save_maze

_BETWEEN_SHOWN_COMMANDS = 0.05
_BETWEEN_SHOWN_TURNS = 0.3
_HASTE = 4
_SHORTEST_TURN = 0.3
"""A turn lasts these seconds at any speed, so that a double click does not take the next hero's turn too."""


class MazeSession:
    lead = ARCHMAGE

    def __init__(self, shell: Shell, game: MazeGame, file: Path | None) -> None:
        """A session with no file is a spectator's, who neither commands nor saves."""
        self.shell, self.game, self.file, self.table, self.rules = (
            shell,
            game,
            file,
            game.table,
            game.table.rules,
        )
        self.event_log = EventLog(shell.say)
        self.animations = Animations(shell.say, self.rules, self.event_log)
        self.listeners: list[Callable[[Event], None]] = []
        self.shown = Tableau.of(game.table)
        self.seats: list[Figure] = []
        """The seats hold the party, including those who fell in this fight."""
        self.pointed_at: int | None = None
        """This is the id of the fighter under the pointer."""
        self._waiting: deque[tuple[Event, Tableau]] = deque()
        self._holding = self._turn_left = 0.0
        self._settled = True
        self._hastened = False
        self._unsaved = False
        game.onlooker = lambda event: self._waiting.append((event, Tableau.of(game.table)))
        shell.say.adopt(self.rules)
        self._show_tableau(self.shown, anew=True)

    @property
    def busy(self) -> bool:
        """Return whether what is shown lags behind the rules."""
        return not self._settled

    def submit(self, command: do.MazeCommand) -> None:
        """Carry out a command. No time passes under a panel, so there its results show at once."""
        if self.file is None:
            return
        moves, self._turn_left = self.game.state.moves, _SHORTEST_TURN if self.table.fight else 0
        self._tick(lambda: self.game.step([command]))
        if self.game.state.moves != moves:
            self._unsaved = True
            self.save()
        if len(self.shell.screens) > 1:
            self.catch_up()
        else:
            self.update(0)

    def update(self, seconds: float) -> None:
        speed = SPEEDS[self.shell.settings.animation_speed]
        speed *= _HASTE if self._hastened else 1
        self.animations.update(seconds, speed)
        self._holding -= seconds * speed
        self._turn_left -= seconds
        while self._waiting and self._holding <= 0:
            self._holding += self._show(*self._waiting.popleft())
        if max(self._holding, self._turn_left) <= 0 and not self._settled:
            self._settled, self._hastened = True, False
            self._show_tableau(Tableau.of(self.table))
        self.shell.audio.play_music(self._tune())

    def hasten(self) -> None:
        """What has yet to be shown goes by faster, up to the next order."""
        self._hastened = self.busy

    def save(self) -> bool:
        """Save the game, and return whether the file now holds it."""
        try:
            if self.file and self._unsaved:
                save_maze(self.file, self.game.state)
        except OSError as error:
            self.shell.report_failed_save(error)
            return False
        self._unsaved = False
        return True

    def catch_up(self, *, quietly: bool = False) -> None:
        while self._waiting:
            self._show(*self._waiting.popleft(), quietly=quietly)
        self._holding = self._turn_left = 0
        self.update(0)

    def run(self, seconds: float, tick: Tick, may_go_on: Callable[[], bool]) -> None:
        """Play for a spectator, taking the next command once the last has been shown."""
        pace = self.shell.debug_state.pace
        self.update(seconds * pace.speed)
        if not self.busy and may_go_on() and (pace.steps or not pace.paused):
            pace.steps = max(pace.steps - 1, 0)
            pause = _BETWEEN_SHOWN_TURNS if self.table.fight else 0
            self._tick(tick)
            self._holding = pause if self._waiting else _BETWEEN_SHOWN_COMMANDS

    def hurry(self, tick: Tick, count: int) -> None:
        for _ in range(count):
            self._tick(tick)
            self.catch_up(quietly=True)
            self.animations.update(seconds=10, speed=1)

    def portrait_of(self, who: str, mood: str | None) -> tuple[Sprite, int, int] | None:
        name = f"portrait/{who}"
        return (in_a_mood(sprite(name), who, mood), 2, 50) if has_sprite(name) else None

    def _tick(self, tick: Tick) -> None:
        self._settled, self._holding = False, max(self._holding, 0)
        with self.shell.debug_state.timing(Part.RULES):
            list(tick())

    def _show(self, event: Event, tableau: Tableau, *, quietly: bool = False) -> float:
        """Show an event, and return how long the next must wait."""
        self._show_tableau(tableau)
        self.event_log.note(event)
        self.animations.begin(event)
        if not quietly:
            self._announce(event)
            if sound := sound_of(event, self.rules, self.event_log.cast):
                self.shell.audio.play(sound)
        for listener in self.listeners:
            listener(event)
        return seconds_between(event, self._waiting[0][0] if self._waiting else None, self.event_log.cast)

    def _show_tableau(self, tableau: Tableau, *, anew: bool = False) -> None:
        before, place, self.shown = self.shown.place, tableau.place, tableau
        self.event_log.cast |= {each.id: each for each in (*tableau.party, *tableau.monsters)}
        seated = self.seats if tableau.monsters and not anew else tableau.party
        self.seats = [self.event_log.cast[each.id] for each in seated]
        elsewhere = (before and before.floor) is not (place and place.floor)
        if elsewhere:
            self.shell.fade_in()
        if place:
            self.animations.go_to(place, at_once=anew or elsewhere)
        if place and before and not elsewhere and place.at != before.at:
            self.shell.audio.play("maze_step")

    def _announce(self, event: Event) -> None:
        say, notices = self.shell.say, self.shell.notices
        match event:
            case Refused(reason):
                own = reason in {Reason.HEALTH_FULL, Reason.MANA_FULL}
                notices.remark(say("maze/not_needed" if own else f"refused/{reason}"), WORSE)
                self.shell.audio.play("refuse")
            case ScenarioFailed(cause):
                notices.remark(cause, WORSE)
            case News(Tidings.ENTERED, amount=number, thing=element):
                notices.announce(
                    say(f"maze/floor/{element}"),
                    say("maze/floor_of", number=number, floors=len(self.rules.tuning.floors)),
                )
            case News(Tidings.ACHIEVED, thing=feat):
                notices.announce(say.name(feat), say("maze/achieved", deed=say.description(feat)))
            case News(Tidings.RELIC, thing=relic):
                notices.announce(say(f"item/{relic}"), say("maze/relic_sent"))
            case News(Tidings.RETURNED, amount=number):
                state = self.game.state
                notices.announce(
                    say("maze/home_again"),
                    say("maze/home_again/about", number=number, heroes=len(state.party), gold=state.gold),
                )
            case News(Tidings.LICH_SLAIN):
                notices.announce(say("maze/news/lich_slain"))

    def _tune(self) -> str:
        return "tavern" if self.shown.place is None else "maze_fight" if self.shown.monsters else "maze"
