"""This module says which key gives which action. A key's name is what is printed on it, in capitals."""

from doppleganger.client.input.actions import FixedAction, InputAction, Pick
from doppleganger.client.input.intent import InputContext
from doppleganger.saves.controls import Control
from doppleganger.saves.settings import Settings

ESCAPE, BACKSPACE = "ESCAPE", "BACKSPACE"

_BEFORE_CONTROLS: dict[str, InputAction] = {
    ESCAPE: FixedAction.BACK,
    "ENTER": FixedAction.ACCEPT,
    "SPACE": FixedAction.ALTERNATIVE,
    "UP": FixedAction.UP,
    "LEFT": FixedAction.LEFT,
    "DOWN": FixedAction.DOWN,
    "RIGHT": FixedAction.RIGHT,
}
_AFTER_CONTROLS: dict[str, InputAction] = {
    "SHIFT": FixedAction.STAND_STILL,
    "HOME": FixedAction.TO_START,
    "END": FixedAction.TO_END,
    BACKSPACE: FixedAction.ERASE,
    "DELETE": FixedAction.ERASE_AHEAD,
    "TAB": FixedAction.COMPLETE,
    "R": FixedAction.REPEAT_ATTACK,
    "L": FixedAction.MAZE_LOG,
    "F1": FixedAction.SHOW_HELP,
    "F2": FixedAction.SHOW_STATS,
    "F3": FixedAction.SHOW_LOG,
    "F4": FixedAction.SHOW_SHAPES,
    "F5": FixedAction.SHOW_PATHS,
    "F6": FixedAction.SHOW_FRAMES,
    "F7": FixedAction.CONSOLE,
    "F8": FixedAction.PAUSE_TIME,
    "F9": FixedAction.STEP,
    "F11": FixedAction.FULL_SCREEN,
    "F12": FixedAction.REPORT_BUG,
    "PAGEUP": FixedAction.FASTER,
    "PAGEDOWN": FixedAction.SLOWER,
    **{str(number): Pick(number) for number in range(1, 10)},
}
_AMONG_ITEMS: dict[str, InputAction] = {"L": FixedAction.LOCK}
_IN_THE_MAZE: dict[str, InputAction] = {
    "W": FixedAction.UP,
    "A": FixedAction.LEFT,
    "S": FixedAction.DOWN,
    "D": FixedAction.RIGHT,
    "E": FixedAction.ACCEPT,
}
"""In the maze and its panels, these keys mean nothing else."""

_USUAL_KEYS = {
    action: key
    for key, action in (*_BEFORE_CONTROLS.items(), *_AFTER_CONTROLS.items(), *_AMONG_ITEMS.items())
}
_MAZE_KEYS = _USUAL_KEYS | {action: key for key, action in _IN_THE_MAZE.items()}


def action_on(key: str, settings: Settings, context: InputContext) -> InputAction | None:
    """A key may have several meanings. It gives the first that is on offer."""
    meanings = (
        [_IN_THE_MAZE[key]]
        if context.in_the_maze and key in _IN_THE_MAZE
        else [
            _BEFORE_CONTROLS.get(key),
            *settings.controls_on(key)[:1],
            _AFTER_CONTROLS.get(key),
            _AMONG_ITEMS.get(key),
        ]
    )
    return next((action for action in meanings if action and context.offers(action)), None)


def key_for(action: InputAction, settings: Settings, *, in_the_maze: bool = False) -> str:
    """Return the key to show the player for an action."""
    if isinstance(action, Control):
        return settings.key_of(action)
    return (_MAZE_KEYS if in_the_maze else _USUAL_KEYS)[action]
