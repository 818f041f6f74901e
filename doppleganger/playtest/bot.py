"""The bot's plan: clear each zone up to its goal, open the chests and, if asked, go home and save."""

from doppleganger.core.clock import ticks
from doppleganger.core.commands import Answer, Command, Sail, Save
from doppleganger.core.words import ThingKind
from doppleganger.game.game import Game
from doppleganger.playtest.eyes import Eyes
from doppleganger.playtest.fighting import dodge_hazards, fight
from doppleganger.playtest.legs import Legs
from doppleganger.playtest.outfitting import improvement, potions

_BETWEEN_CLICKS = ticks(0.1)
_SAVE_NAME = "Bot"


class Bot:
    """It reads the game and answers with commands; it never changes the game itself."""

    def __init__(self, game: Game, zone: str, save_slot: int | None = None) -> None:
        self._game, self._zone, self._save_slot = game, zone, save_slot
        self.finished = False
        self._arrive()

    def decide(self) -> list[Command]:
        game = self._game
        if game.world is not self._world:
            self._arrive()
        if speech := game.speech:
            # By the seed, so that a batch of runs tries every archetype.
            return [Answer(game.progress.seed % len(speech.choices) if speech.choices else None)]
        if game.world.tick % _BETWEEN_CLICKS or not game.world.captain.alive or self.finished:
            return []
        self._eyes.look()
        if enemies := self._eyes.enemies():
            self._legs.stop()
            hard_fight = any(enemy.formidable and enemy.awake for enemy in enemies)
            return potions(game.campaign, hard_fight=hard_fight) + fight(game.world, self._eyes)
        if escape := dodge_hazards(game.world, self._eyes):
            self._legs.stop()
            return escape
        return improvement(game.campaign) or (self._aboard() if game.aboard else self._ashore())

    def _arrive(self) -> None:
        self._world = self._game.world
        self._eyes = Eyes(self._world)
        self._legs = Legs(self._world, self._eyes)

    def _aboard(self) -> list[Command]:
        if self._zone not in self._game.progress.cleared:
            furthest = self._game.landings_on(self._zone.partition("/")[0])[-1]
            return [Sail(furthest)] if self._world.using is ThingKind.HELM else self._use(ThingKind.HELM)
        if self._save_slot and self._world.using is not ThingKind.CABIN_DOOR:
            return self._use(ThingKind.CABIN_DOOR)
        self.finished = True
        return [Save(self._save_slot, _SAVE_NAME)] if self._save_slot else []

    def _ashore(self) -> list[Command]:
        arrived = self._zone in self._game.progress.cleared
        if self._eyes.nearest(ThingKind.CHEST):
            return self._use(ThingKind.CHEST)
        # The HUD counts the enemies left.
        if self._world.enemies and not arrived:
            return self._legs.explore()
        if not arrived:
            self.finished = not self._world.usable(ThingKind.EXIT)
            return self._use(ThingKind.EXIT)
        self.finished = self._save_slot is None or not self._world.usable(ThingKind.BOAT)
        return [] if self.finished else self._use(ThingKind.BOAT)

    def _use(self, kind: ThingKind) -> list[Command]:
        thing = self._eyes.nearest(kind)
        return self._legs.use(thing) if thing else self._legs.explore()
