"""The shell asks these things of each screen in its stack, and of the overlays above them."""

from typing import Protocol

from doppleganger.client.input.actions import InputAction
from doppleganger.client.input.intent import Intent
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.widgets import Ui

Actions = dict[InputAction, Action]
"""These are the actions on offer, each with what it does."""


class OverlayLayer(Protocol):
    """Overlays lie over all of a game's screens. They are offered input first."""

    def actions(self) -> Actions: ...

    def press(self) -> bool:
        """Return whether an overlay took the click."""

    def scroll(self, lines: int) -> None: ...

    def draw(self, ui: Ui) -> None: ...


class Layer:
    """Only the top layer takes input and time, so a panel pauses the world under it."""

    fills_window = False
    dims = True
    """The layers under this one are darkened."""
    wants_overlays = False
    """The shell gives this layer the debugging overlays when it is first shown."""
    overlays: OverlayLayer | None = None
    ignores_double_click = False
    """The second half of the double click that opened this layer must not answer it."""
    hides_panels = True
    """The panels under this layer are not drawn. A question that is asked over a panel turns this off."""
    is_menu = True
    """The directions move among this layer's widgets."""
    first_widget: str | None = ""
    """The directions start at this widget, or at the first clickable one. With None, they wait for one."""
    in_the_maze = False
    """The maze's own bindings hold in this layer, and in every panel over it."""
    takes_text = False
    """Letters are typed here, so they do not open the options or work as the maze's keys."""

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> None:
        """Time passes for the top layer."""

    def update_always(self, seconds: float) -> None:
        """Time passes for the bottom layer, even under a panel."""

    def actions(self) -> Actions:
        """Return what each action does here now. A click comes here only if no widget took it."""
        return {}

    def act(self, action: InputAction) -> None:
        """Do an action, if it is on offer here."""
        if do := self.actions().get(action):
            do()

    def follow(self, intent: Intent) -> None:
        """The devices report the move, the aim and what is held, each frame and before each action."""

    def capture_key(self, name: str) -> bool:
        """Return whether this layer took the key itself, to bind it. The key then gives no action."""
        return False

    def typed(self, text: str) -> None:
        """Letters were typed."""

    def scroll(self, lines: int) -> None:
        """The player scrolled."""

    def covered(self) -> None:
        """Another layer opened over this one."""

    def lost_focus(self) -> None:
        """The player went to another window."""

    def asked_to_quit(self) -> None:
        """The window's close button was pressed, with this layer at the bottom."""
