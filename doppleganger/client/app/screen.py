"""What every screen and panel has in common."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import TYPE_CHECKING, ClassVar, Protocol

from doppleganger.client.input import keys
from doppleganger.client.ui.widgets import Ui

if TYPE_CHECKING:
    from doppleganger.client.app.shell import Shell


class Button(Enum):
    LEFT = auto()
    RIGHT = auto()


class Over(Protocol):
    """What a game lays over all its screens. It is asked about input first, and says whether it took it."""

    def key(self, name: str) -> bool: ...

    def press(self, button: Button) -> bool: ...

    def scroll(self, lines: int) -> None: ...

    def draw(self, ui: Ui) -> None: ...


class Screen:
    """Only the one on top takes input and time, so a panel pauses the world under it."""

    fills_window = False
    dims = True
    """Whether what is under it is darkened."""
    kit: Over | None = None
    is_grave = False
    """Whether the second half of the double click that opened it must be kept from answering it."""
    hides_panels = True
    """False for a question that is asked over the panel below."""
    is_menu = True
    """Whether the arrows move among its widgets."""
    first_widget: str | None = ""
    """Where the arrows start: by default the first that can be clicked. With None, it waits for one."""
    plain_keys = False
    """Whether it is told the keys' own names, rather than the controls that they are bound to."""
    key_aliases: ClassVar[Mapping[str, str]] = {}
    """Keys that stand for others, here and in every panel over it."""
    takes_every_key = False
    """Even those that would otherwise work anywhere, as when a name is typed."""

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> None:
        """Time passes."""

    def update_always(self, seconds: float) -> None:
        """Time passes for the screen at the bottom, even under a panel."""

    def key(self, name: str) -> None:
        """A key went down, named as in `keys.py`."""
        if name == keys.BACK:
            self.close()

    def key_up(self, name: str) -> None:
        """A key came up."""

    def typed(self, text: str) -> None:
        """Letters were typed."""

    def press(self, button: Button) -> None:
        """A mouse button went down where there is no widget."""

    def release(self, button: Button) -> None:
        """A mouse button came up."""

    def scroll(self, lines: int) -> None:
        """The wheel turned."""

    def covered(self) -> None:
        """Another screen opened over this one."""

    def lost_focus(self) -> None:
        """The player went to another window."""

    def asked_to_quit(self) -> None:
        """The window's close button was pressed, with this screen at the bottom."""
        self.shell.quit()

    def close(self) -> None:
        self.shell.pop()

    def give_way(self, name: str, own_key: str) -> None:
        """Close on its own key or Esc. Another panel's key opens that one instead."""
        if name in {keys.BACK, *keys.PANELS}:
            self.close()
            if name not in {keys.BACK, own_key}:
                self.shell.top.key(name)
