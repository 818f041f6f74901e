"""The autosave decides when a game in the window writes its checkpoint."""

import logging

from doppleganger.client.drawing.palette import WORSE
from doppleganger.client.play.session import Session
from doppleganger.core.events import (
    Died,
    Event,
    IsletWon,
    ItemWon,
    SaveRequested,
    Used,
    WhisperTaken,
    ZoneEntered,
)
from doppleganger.core.words import Rarity
from doppleganger.game.witness import Origin
from doppleganger.saves.checkpoints import Playthrough, same_progress
from doppleganger.saves.format import Checkpoint
from doppleganger.saves.storage import now
from doppleganger.world.actors import Boss
from doppleganger.world.zone.resuming import is_calm

_AT_REST, _ASHORE = 3, 15
"""Checkpoints are this many seconds apart aboard or under a panel, and between fights ashore."""


class Autosave:
    """The autosave never writes on a timer in a fight, where a slow disk would be felt."""

    def __init__(self, session: Session, playthrough: Playthrough) -> None:
        self._session, self._shell, self._game, self.playthrough = (
            session,
            session.shell,
            session.game,
            playthrough,
        )
        self._kept: Origin | None = None
        self._due, self._waited, self._failing = True, 0.0, False

    def notice(self, event: Event) -> None:
        world = self._game.world
        match event:
            case ZoneEntered() | SaveRequested() | IsletWon() | WhisperTaken():
                self._due = True
            case Died(actor):
                self._due |= isinstance(world.actors.get(actor), Boss)
                self._due |= bool(world.voyage) and actor == world.captain.id
            case Used(thing):
                self._due |= thing in world.things and world.things[thing].boss is not None
            case ItemWon(item):
                self._due |= item.rarity is Rarity.UNIQUE

    def update(self, seconds: float) -> None:
        self._waited += seconds
        at_rest = self._game.aboard or len(self._shell.screens) > 1
        timely = self._waited > _AT_REST if at_rest else self._waited > _ASHORE and is_calm(self._game.world)
        if not (self._due or timely):
            return
        self._waited = 0
        if self._due or self._has_changed():
            failed_before, error = self._failing, self.keep()
            if error and not failed_before:
                notice = self._shell.say("checkpoint/failed", folder=self._shell.home, cause=error.strerror)
                self._shell.notices.queue_remark(notice, WORSE)

    def keep(self) -> OSError | None:
        """Write the checkpoint now, and return the error that stopped it, if any."""
        if (origin := self._game.checkpoint()) is None:
            return None
        self._due, scene = False, self._session.scene
        checkpoint = Checkpoint(
            name=self.playthrough.name,
            slot=self.playthrough.slot,
            saved_at=now(),
            progress=origin.progress,
            ashore=origin.ashore,
            visit=origin.visit,
            trail=scene.explored.trail() if origin.ashore == scene.world.zone.id else (),
        )
        try:
            self.playthrough.keep(checkpoint)
        except OSError as error:
            logging.getLogger(__name__).info("The checkpoint cannot be written: %s", error)
            self._failing = True
            return error
        self._kept, self._failing = origin, False
        return None

    def _has_changed(self) -> bool:
        kept, origin = self._kept, self._game.checkpoint()
        return not (
            kept and origin and kept.visit == origin.visit and same_progress(kept.progress, origin.progress)
        )
