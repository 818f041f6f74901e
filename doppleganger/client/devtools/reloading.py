"""In `island play` and with `--debug`, the game takes up each rule or map as soon as it is saved."""

import logging
from collections.abc import Iterator
from pathlib import Path

from doppleganger.campaign.vetting import rule_problems
from doppleganger.client.app.shell import Shell
from doppleganger.client.devtools.overlays.console import ConsoleScreen
from doppleganger.client.devtools.watching import Watch
from doppleganger.client.drawing.palette import BETTER
from doppleganger.client.input.actions import FixedAction
from doppleganger.client.maze.menu import MazeMenuScreen
from doppleganger.client.maze.screen import MazeScreen
from doppleganger.client.screens.pause import PauseScreen
from doppleganger.client.screens.play import PlayScreen
from doppleganger.content.mods import MANIFEST
from doppleganger.content.rule_files import RULE_SUFFIXES, find_rule_files
from doppleganger.core.errors import InputError, briefly
from doppleganger.core.folders import ISLANDS
from doppleganger.game.content import Content, load_content
from doppleganger.game.game import Game
from doppleganger.game.witness import Origin, Reload
from doppleganger.saves.checkpoints import Playthrough
from doppleganger.workshop.trial import Trial
from stats import PackError

_log = logging.getLogger(__name__)


class Reloader:
    """Rules are swapped in mid-fight. A new map, or any change in a trial, begins the zone again."""

    def __init__(self, shell: Shell, trial: Trial | None = None) -> None:
        self._shell, self._trial = shell, trial
        self._pending: set[Path] = set()
        """These files have been saved, and are not yet loaded."""
        self._untried = False
        self._world: object = None

    def begin(self, game: Game | None = None) -> None:
        shell = self._shell
        if game:
            shell.show(
                PlayScreen(
                    shell, shell.black_box.record(game), Playthrough(shell.home, slot=1), to_title=shell.quit
                ),
                transition=False,
            )
        self._watch = Watch(self._files)
        shell.each_frame, shell.debug_state.watching_files = self._update, True

    @property
    def _screen(self) -> PlayScreen | None:
        return bottom if isinstance(bottom := self._shell.screens[0], PlayScreen) else None

    def _files(self) -> Iterator[Path]:
        content = self._shell.content
        yield from find_rule_files(content.mods).values()
        yield from ISLANDS.glob(f"*/{MANIFEST}")
        yield from (zone.file for zone in content.islands.zones.values())
        yield from self._screen.session.game.world.map.tiled.sources if self._screen else ()

    def _update(self, seconds: float) -> None:
        if (world := self._screen and self._screen.session.game.world) is not self._world:
            self._world = world
            self._watch.watch_new_files()
        if saved := self._watch.saved(seconds):
            self._pending, self._untried = self._pending | saved, True
        in_the_maze = isinstance(self._shell.screens[0], MazeScreen | MazeMenuScreen)
        if self._untried and not in_the_maze and (self._trial or self._at_rest()):
            self._untried = False
            self._try_to_reload()
            self._watch.watch_new_files()

    def _at_rest(self) -> bool:
        """Return whether rules can be swapped now.

        Other panels, and a conversation, hold on to the old ones.
        """
        panels = self._shell.screens[1:]
        speaking = self._screen and self._screen.session.game.speech
        return not speaking and all(isinstance(panel, PauseScreen | ConsoleScreen) for panel in panels)

    def _try_to_reload(self) -> None:
        """If anything is wrong, all stays as it was, under the error."""
        shell, names = self._shell, ", ".join(sorted(file.name for file in self._pending)[:3])
        try:
            self._reload()
        except (InputError, PackError) as error:
            _log.warning("%s", error)
            shell.notices.pin(shell.say("workshop/kept", error=briefly(error)))
            return
        _log.info("Reloaded %s", names)
        self._pending = set()
        shell.notices.pin("")
        shell.notices.remark(shell.say("workshop/reloaded", names=names), BETTER)

    def _reload(self) -> None:
        screen, suffixes = self._screen, {file.suffix.casefold() for file in self._pending}
        old = self._shell.content
        content = self._loaded(old) if suffixes & RULE_SUFFIXES else old
        here = screen.session.game.world if screen else None
        begins_again = bool(
            here and (self._trial or self._pending & {here.zone.file, *here.map.tiled.sources})
        )
        for zone in content.islands.zones.values():
            if zone.file in self._pending or (begins_again and here and zone.id == here.zone.id):
                content.islands.read_again(zone)
        if screen and begins_again:
            self._begin_again(screen, content)
        elif screen and content is not old:
            screen.session.submit(Reload(content))
        self._shell.adopt(content)

    def _loaded(self, old: Content) -> Content:
        if self._trial:
            return Trial.of(self._trial.path, self._trial.mods).content
        content = load_content(*old.mods, replacing=old.rules.pack)
        known = {problem.message for problem in rule_problems(old.rules)}
        if new := [problem for problem in rule_problems(content.rules) if problem.message not in known]:
            raise PackError(new)
        return content

    def _begin_again(self, screen: PlayScreen, content: Content) -> None:
        """Restart the zone with the captain where she stood and every enemy back, in a new replay."""
        shell, old, paused = self._shell, screen.session.game, len(self._shell.screens) > 1
        zone = old.world.zone.id if old.world.zone.id in content.islands.zones else None
        game = Game.begin(
            content, Origin(progress=old.campaign.snapshot(), ashore=zone, near=old.world.captain.at)
        )
        again = screen.with_game(shell.black_box.record(game, trial=True))
        shell.notices.clear()
        shell.show(again, transition=False)
        if paused:
            again.act(FixedAction.BACK)
