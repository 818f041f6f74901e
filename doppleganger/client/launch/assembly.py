"""The shell knows no screen by name, so it is handed the options screen and the overlays here."""

from functools import partial

from doppleganger.client.app.layer import Layer, OverlayLayer
from doppleganger.client.app.shell import Shell
from doppleganger.client.panels.options import OptionsScreen


def _overlays_for(screen: Layer) -> OverlayLayer:
    """The imports are late, so that the title screen opens sooner."""
    from doppleganger.client.screens.play import PlayScreen

    if isinstance(screen, PlayScreen):
        from doppleganger.client.devtools.overlays.campaign import CampaignOverlays

        return CampaignOverlays(screen.session)

    from doppleganger.client.devtools.overlays.maze import MazeOverlays
    from doppleganger.client.maze.screen import MazeScreen

    if isinstance(screen, MazeScreen):
        return MazeOverlays(screen.session)
    raise TypeError(f"{type(screen).__name__} has no overlays")


new_shell = partial(Shell, options_screen=OptionsScreen, overlays_for=_overlays_for)
