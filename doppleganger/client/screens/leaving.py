"""These questions stop the player from losing something unawares."""

from doppleganger.client.app.shell import Shell
from doppleganger.client.panels.dialogs import LastWarning, Question
from doppleganger.client.play.autosave import Autosave
from doppleganger.client.play.session import Session
from doppleganger.client.ui.hotspots import Action
from doppleganger.core.words import Rarity, ThingKind
from doppleganger.world.zone.ground import items_on_ground


class UnsavedWarning(LastWarning):
    """The checkpoint could not be written, so leaving would lose progress."""


def leave_the_game(shell: Shell, autosave: Autosave, leave: Action) -> None:
    """Nothing is asked unless the checkpoint cannot be written. Only the warning's own button then leaves."""
    if (error := autosave.keep()) is None:
        leave()
    elif not isinstance(shell.top, UnsavedWarning):
        warning = shell.say("checkpoint/leave_unkept", folder=shell.home, cause=error.strerror)
        shell.push(UnsavedWarning(shell, warning, "pause/leave", leave))


def warn_of_loot_left(session: Session, go_on: Action) -> None:
    """Warn of loot that would stay behind. Uniques do not count, because the crew bring them aboard."""
    shell, world = session.shell, session.game.world
    lying = [item for item in items_on_ground(world) if item.rarity is not Rarity.UNIQUE]
    rares = [item for item in lying if item.rarity is Rarity.RARE]
    if any(chest.boss for chest in world.usable(ThingKind.CHEST)):
        warning = shell.say("loot/treasure_left")
    elif world.voyage and rares:
        warning = shell.say("loot/to_be_scrapped", count=len(rares))
    elif lying and not world.voyage:
        warning = shell.say("loot/left_behind", count=len(lying))
    else:
        go_on()
        return
    shell.push(Question(shell, warning, "loot/go_on", go_on))
