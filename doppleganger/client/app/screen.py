"""A screen is a layer that knows its shell. Every screen and panel derives from it."""

from doppleganger.client.app.layer import Layer
from doppleganger.client.app.shell import Shell
from doppleganger.client.input import keys


class Screen(Layer):
    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    def key(self, name: str) -> None:
        if name == keys.BACK:
            self.close()

    def asked_to_quit(self) -> None:
        self.shell.quit()

    def close(self) -> None:
        self.shell.pop()

    def close_on_panel_key(self, name: str, own_key: str) -> None:
        """Close on Esc or on this panel's own key. Another panel's key opens that panel instead."""
        if name in {keys.BACK, *keys.PANELS}:
            self.close()
            if name not in {keys.BACK, own_key}:
                self.shell.top.key(name)
