"""Questions that stop her from losing something unawares."""

from doppleganger.client.screens.dialogs import Question
from doppleganger.client.session import Session
from doppleganger.client.ui.hotspots import Action
from doppleganger.core.words import Rarity, ThingKind


def leave_the_game(session: Session, to_title: Action) -> None:
    shell = session.shell
    if session.has_unsaved_progress():
        warning = "pause/unsaved_warning" if session.last_saved else "pause/never_saved"
        shell.push(Question(shell, shell.say(warning), "pause/leave", to_title))
    else:
        to_title()


def mind_the_loot(session: Session, go_on: Action) -> None:
    """What lies on the ground is neither saved nor carried to another zone."""
    shell, world = session.shell, session.game.world
    lying = [loot.item for loot in world.usable(ThingKind.LOOT) if loot.item]
    if unique := next((item for item in lying if item.rarity is Rarity.UNIQUE), None):
        warning = shell.say("loot/unique_left", name=shell.say.item_name(unique))
    elif any(chest.boss for chest in world.usable(ThingKind.CHEST)):
        warning = shell.say("loot/treasure_left")
    elif lying:
        warning = shell.say("loot/left_behind", count=len(lying))
    else:
        go_on()
        return
    shell.push(Question(shell, warning, "loot/go_on", go_on))
