"""A screen is a layer that knows its shell. Every screen and panel derives from it."""

from functools import partial

from doppleganger.client.app.layer import Actions, Layer
from doppleganger.client.app.shell import Shell
from doppleganger.client.input.actions import PANEL_ACTIONS, FixedAction
from doppleganger.saves.controls import Control


class Screen(Layer):
    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    def actions(self) -> Actions:
        return {FixedAction.BACK: self.close}

    def asked_to_quit(self) -> None:
        self.shell.quit()

    def close(self) -> None:
        self.shell.pop()

    def panel_actions(self, own: Control) -> Actions:
        """Going back or this panel's own action closes it. Another panel's action opens that one instead."""
        others: Actions = {panel: partial(self._give_way_to, panel) for panel in PANEL_ACTIONS}
        return others | {FixedAction.BACK: self.close, own: self.close}

    def _give_way_to(self, panel: Control) -> None:
        self.close()
        self.shell.top.act(panel)
