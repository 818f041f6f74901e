"""Questions that stop her from losing something unawares."""

from doppleganger.client.screens.dialogs import Question
from doppleganger.client.session import Session
from doppleganger.client.ui.hotspots import Action
from doppleganger.core.words import ThingKind


def leave_the_game(session: Session, to_title: Action) -> None:
    shell = session.shell
    if session.has_unsaved_progress():
        shell.push(Question(shell, shell.say("pause/unsaved_warning"), "pause/leave", to_title))
    else:
        to_title()


def mind_the_loot(session: Session, go_on: Action) -> None:
    """What lies on the ground is neither saved nor carried to another zone."""
    shell, lying = session.shell, session.game.world.usable(ThingKind.LOOT)
    if lying:
        shell.push(Question(shell, shell.say("loot/left_behind", count=len(lying)), "loot/go_on", go_on))
    else:
        go_on()
