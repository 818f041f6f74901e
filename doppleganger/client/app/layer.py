"""The shell asks these things of each screen in its stack, and of the overlays above them."""

from collections.abc import Mapping
from typing import ClassVar, Protocol

from doppleganger.client.input.intent import Intent
from doppleganger.client.input.keys import Button
from doppleganger.client.ui.widgets import Ui


class OverlayLayer(Protocol):
    """Overlays lie over all of a game's screens. They are offered input first, and say if they took it."""

    def key(self, name: str) -> bool: ...

    def press(self, button: Button) -> bool: ...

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
    takes_intents = False
    """Input that no widget takes reaches this layer through `follow`, and not as keys and buttons."""
    is_menu = True
    """The arrows move among this layer's widgets."""
    first_widget: str | None = ""
    """The arrows start at this widget, or at the first clickable one. With None, they wait for one."""
    plain_keys = False
    """This layer is told the keys' own names, rather than the controls that they are bound to."""
    key_aliases: ClassVar[Mapping[str, str]] = {}
    """These keys stand for others, in this layer and in every panel over it."""
    takes_every_key = False
    """This layer gets even the keys that would otherwise work anywhere, as when a name is typed."""

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> None:
        """Time passes for the top layer."""

    def update_always(self, seconds: float) -> None:
        """Time passes for the bottom layer, even under a panel."""

    def follow(self, intent: Intent) -> None:
        """The devices report what the player wants, each frame and whenever that changes."""

    def key(self, name: str) -> None:
        """A key went down, named as in `input/keys.py`."""

    def key_up(self, name: str) -> None:
        """A key came up."""

    def typed(self, text: str) -> None:
        """Letters were typed."""

    def press(self, button: Button) -> None:
        """A button of the pointer went down where there is no widget."""

    def scroll(self, lines: int) -> None:
        """The wheel turned."""

    def covered(self) -> None:
        """Another layer opened over this one."""

    def lost_focus(self) -> None:
        """The player went to another window."""

    def asked_to_quit(self) -> None:
        """The window's close button was pressed, with this layer at the bottom."""
