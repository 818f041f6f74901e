"""The maze's bot plays up to each of these situations for `doppleganger shot`."""

from collections import deque
from collections.abc import Callable
from functools import partial

from doppleganger.client.app.shell import Shell
from doppleganger.client.devtools.shots.staging import SEED, wait
from doppleganger.client.input.actions import FixedAction
from doppleganger.client.maze.entrance import enter_the_maze
from doppleganger.client.maze.screen import MazeScreen
from doppleganger.core.clock import TICK
from doppleganger.core.elements import Element
from doppleganger.game.content import Content
from doppleganger.game.maze_game import MazeGame
from doppleganger.maze.commands import Perform
from doppleganger.maze.exploring import ahead, faces_the_exit
from doppleganger.maze.state import Expedition, FixtureKind, MazeState
from doppleganger.maze.table import Table
from doppleganger.playtest.maze.bot import decide
from doppleganger.playtest.maze.runs import MOST_EXPEDITIONS

_Moment = Callable[[MazeGame], bool]
_LEAD_IN = 20
"""The last commands are played in the window, so that the log has lines."""


def _underground(test: Callable[[Table, Expedition], object]) -> _Moment:
    return lambda game: bool(game.state.expedition and test(game.table, game.state.expedition))


def _looks_down_a_corridor(element: Element) -> _Moment:
    def does(table: Table, here: Expedition) -> bool:
        line = [ahead(here)]
        line += [here.facing.beyond(line[-1]), here.facing.beyond(here.facing.beyond(line[-1]))]
        clear = all(map(here.floor.is_walkable, line[:2])) and not (
            table.fight or here.floor.group_at(line[0])
        )
        return (
            here.floor.element is element
            and clear
            and any(here.floor.group_at(each) or here.floor.fixture_at(each) for each in line[1:])
        )

    return _underground(does)


def _faces_the_mason(table: Table, here: Expedition) -> bool:
    fixture = here.floor.fixture_at(ahead(here))
    return bool(fixture and fixture.kind is FixtureKind.MASON and here.floor.number > 1 and not table.fight)


def _casts_at_a_crowd(game: MazeGame) -> bool:
    if len(game.table.monsters) < 3 or game.state.deepest < 2:
        return False
    return isinstance(command := decide(game), Perform) and game.table.rules.skills[command.skill].hostile


MOMENTS: dict[str, _Moment] = {
    "opening": lambda _: True,
    "hiring": lambda game: len(game.state.party) == 2,
    "tavern": lambda game: game.state.expeditions == 2 and not (game.state.expedition or game.speech),
    "fight": _casts_at_a_crowd,
    "stairway": _underground(lambda _, here: faces_the_exit(here) and here.floor.number == 2),
    "mason": _underground(_faces_the_mason),
    "lich": lambda game: any(each.is_boss for each in game.table.monsters),
    "ending": lambda game: bool(game.state.victories),
    **{str(element): _looks_down_a_corridor(element) for element in Element},
}


class _Scout:
    """One game passes nearly every moment, so it is played only once."""

    def __init__(self, content: Content) -> None:
        self.content, self._game = content, MazeGame.new(content, SEED)
        self._marks: deque[MazeState] = deque(maxlen=2)
        self._found: dict[str, tuple[MazeState, int]] = {}

    def before(self, moment: str) -> tuple[MazeState, int]:
        """Return a state, and how many commands it is short of that moment."""
        while moment not in self._found:
            game = self._game
            if game.state.expeditions > MOST_EXPEDITIONS:
                raise RuntimeError(f"the bot never met the situation {moment!r}")
            if game.state.moves % _LEAD_IN == 0:
                self._marks.append(game.state.model_copy(deep=True))
            for name, reached in MOMENTS.items():
                if name not in self._found and reached(game):
                    self._found[name] = self._marks[0], game.state.moves - self._marks[0].moves
            game.step([decide(game)])
        return self._found[moment]


_SCOUTS: list[_Scout] = []


def reach(shell: Shell, moment: str) -> MazeScreen:
    _SCOUTS[:] = [each for each in _SCOUTS if each.content is shell.content] or [_Scout(shell.content)]
    state, short_by = _SCOUTS[0].before(moment)
    game = MazeGame(shell.content, state)
    screen = enter_the_maze(shell, game, go_back=shell.quit, back_label="pause/main_menu")
    screen.session.hurry(lambda: game.step([decide(game)]), short_by)
    shell.close_panels()
    wait(shell, 2)
    return screen


def _pressing(moment: str, *widgets: str) -> Callable[[Shell], None]:
    def press(shell: Shell) -> None:
        reach(shell, moment)
        for widget in widgets:
            shell.draw()
            if click := shell.ui.hotspots.shown[widget].click:
                click()
            shell.update(TICK)

    return press


def _in_mid_spell(shell: Shell) -> None:
    session = reach(shell, "fight").session
    session.submit(decide(session.game))
    wait(shell, 0.3)


def _at_the_menu(shell: Shell) -> None:
    _pressing("stairway", "maze/menu", "maze/pause/to_menu")(shell)
    wait(shell, 2)


def _with_overlays(shell: Shell) -> None:
    reach(shell, "fight")
    shell.act(FixedAction.SHOW_STATS)
    shell.act(FixedAction.SHOW_LOG)


MAZE_SITUATIONS: dict[str, Callable[[Shell], object]] = {
    "maze_opening": partial(reach, moment="opening"),
    "maze_tavern": partial(reach, moment="tavern"),
    "maze_menu": _at_the_menu,
    "maze_keeper": _pressing("tavern", "maze/talk_to_keeper", "conversation/skip"),
    "maze_mason": _pressing("mason", "maze/button/talk", "conversation/skip"),
    "maze_hiring": _pressing("hiring", "maze/button/hire"),
    "maze_shop": _pressing("tavern", "maze/button/shop", "stock/6"),
    **{f"maze_{element}": partial(reach, moment=element) for element in Element},
    "maze_fight": _in_mid_spell,
    "maze_skills": _pressing("fight", "maze/button/spell"),
    "maze_log": _pressing("fight", "maze/log"),
    "maze_no_log": _pressing("fight", "maze/log/hide", "maze/button/spell"),
    "maze_sheet": _pressing("fight", "hero/1"),
    "maze_bag": _pressing("stairway", "maze/bag", "worn/0/melee"),
    "maze_stairway": _pressing("stairway", "maze/button/interact"),
    "maze_lich": partial(reach, moment="lich"),
    "maze_ending": partial(reach, moment="ending"),
    "maze_help": _pressing("stairway", "maze/help", "maze/help/dice"),
    "maze_pause": _pressing("stairway", "maze/menu"),
    "maze_achievements": _pressing("lich", "maze/menu", "maze/achievements"),
    "maze_overlays": _with_overlays,
}
