"""Words and damage rise over a fighter. Hits in quick succession add up, to keep a crowd legible."""

from pymunk import Vec2d

from doppleganger.client.drawing.lettering import BODY_OUTLINED, HEADING_OUTLINED
from doppleganger.client.drawing.palette import GOLD, WHITE, WORSE, Colour
from doppleganger.client.scene.particles import Particles, Word
from doppleganger.client.scene.poses import height_of
from doppleganger.core.elements import Affinity
from doppleganger.core.events import Hit
from doppleganger.world.actors import Actor

_AFFINITY_MARKS = {Affinity.WEAK: "↑", Affinity.NEUTRAL: "", Affinity.RESISTANT: "↓"}
_ADDS_UP_FOR = 0.3
_STAYS = 0.8
_WORDS_ABOVE_NUMBERS = 22
_DRIFT = 16


class Numbers:
    def __init__(self, particles: Particles) -> None:
        self._particles = particles
        self._sums: dict[int, tuple[Word, int, bool]] = {}
        self._told: dict[int, Word] = {}

    def count(self, target: Actor, hit: Hit, *, on_captain: bool) -> None:
        word, damage, critical = self._sums.get(target.id, (None, 0, False))
        if word is None or word.age > _ADDS_UP_FOR:
            drift = -word.drift if word else _DRIFT
            word, damage, critical = self._rising(target, height_of(target) - 6, drift), 0, False
        damage, critical = damage + hit.damage, critical or hit.critical
        word.text = f"{damage}{'!' * critical}{_AFFINITY_MARKS[hit.affinity]}"
        word.colour = WORSE if on_captain else GOLD if critical else WHITE
        word.face = HEADING_OUTLINED if on_captain or critical else BODY_OUTLINED
        self._sums[target.id] = word, damage, critical

    def tell(
        self, actor: Actor, text: str, colour: Colour, *, loud: bool = False, at: Vec2d | None = None
    ) -> None:
        """Show a word over the actor, unless the same word is still showing."""
        if (last := self._told.get(actor.id)) and last.text == text and last.progress < 1:
            return
        word = self._told[actor.id] = self._rising(actor, height_of(actor) + _WORDS_ABOVE_NUMBERS - 6, 0)
        word.at = at or word.at
        word.text, word.colour, word.face = text, colour, HEADING_OUTLINED if loud else BODY_OUTLINED

    def _rising(self, actor: Actor, height: int, drift: float) -> Word:
        word = Word(
            at=actor.at, seconds=_STAYS, text="", face=BODY_OUTLINED, colour=WHITE, height=height, drift=drift
        )
        self._particles.add(word)
        return word
