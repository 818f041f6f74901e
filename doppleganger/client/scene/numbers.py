"""What is said over a fighter. The hits on one target add up to one running total."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pymunk import Vec2d

from doppleganger.client.drawing.lettering import BODY_OUTLINED, HEADING_OUTLINED
from doppleganger.client.drawing.palette import ELEMENT, GOLD, WHITE, WORSE, Colour
from doppleganger.client.scene.poses import height_of
from doppleganger.client.scene.words import Plate, Word, Words
from doppleganger.core.elements import Affinity
from doppleganger.core.events import Hit
from doppleganger.world.actors import Actor

_PLATES: dict[Affinity, Plate] = {Affinity.WEAK: "burst", Affinity.RESISTANT: "shield"}
_STEEL = Colour.of("66708c")
_QUIET = Colour.of("dcd0ff")
_STAYS, _LETTERS_A_SECOND = 0.9, 12
_CRITICAL_STAYS = 0.4
_WORDS_ABOVE_NUMBERS = 22
_HIGHEST_WORD = 76
"""Over a tall boss's head, a word would be off the screen or under its health bar."""


@dataclass(slots=True)
class _Total:
    word: Word
    damage: int = 0
    loud_until: float = 0.0
    """Until the word is this old, damage over time leaves its look as the last blow made it."""
    critical_until: float = 0.0


class Numbers:
    def __init__(self, words: Words, position: Callable[[Actor], Vec2d]) -> None:
        self._words, self._position = words, position
        self._totals: dict[int, _Total] = {}
        self._told: dict[int, Word] = {}

    def count(self, target: Actor, hit: Hit, *, on_captain: bool) -> None:
        total = self._totals.get(target.id)
        if total is None or total.word not in self._words.showing:
            self._totals = {
                key: each for key, each in self._totals.items() if each.word in self._words.showing
            }
            total = self._totals[target.id] = _Total(self._over(target, height_of(target) - 2))
            total.word.follows = partial(self._position, target)
        word = total.word
        if total.damage:
            # One addend at a time is enough to show what the numbers are, even in a crowd.
            for each in self._totals.values():
                each.word.addend = ""
            word.addend, word.added_at = f"+{hit.damage}", word.age
        total.damage += hit.damage
        word.text, word.seconds = str(total.damage), word.age + _STAYS
        if not hit.over_time:
            total.loud_until = word.seconds
            if hit.critical:
                total.critical_until = word.age + _CRITICAL_STAYS
            _dress(word, hit, critical=word.age < total.critical_until, on_captain=on_captain)
        elif word.age >= total.loud_until:
            word.face, word.colour, word.plate = BODY_OUTLINED, WORSE if on_captain else _QUIET, None

    def tell(
        self, actor: Actor, text: str, colour: Colour, *, loud: bool = False, at: Vec2d | None = None
    ) -> None:
        """Show a word over the actor, unless the same word is still showing."""
        if (last := self._told.get(actor.id)) and last.text == text and last in self._words.showing:
            return
        height = min(height_of(actor) + _WORDS_ABOVE_NUMBERS - 6, _HIGHEST_WORD)
        word = self._told[actor.id] = self._over(actor, height)
        word.at, word.seconds = at or word.at, max(_STAYS, len(text) / _LETTERS_A_SECOND)
        word.text, word.colour, word.face = text, colour, HEADING_OUTLINED if loud else BODY_OUTLINED

    def advise(self, actor: Actor, text: str, colour: Colour) -> None:
        """Show advice over one actor at a time, however many of a crowd call for it."""
        if all(word.text != text for word in self._words.showing):
            self.tell(actor, text, colour)

    def withdraw(self, actor: Actor) -> None:
        """Take down the last word over the actor, which is no longer true."""
        if (last := self._told.pop(actor.id, None)) and last in self._words.showing:
            self._words.showing.remove(last)

    def _over(self, actor: Actor, height: int) -> Word:
        word = Word(at=actor.at, seconds=_STAYS, text="", face=BODY_OUTLINED, colour=WHITE, height=height)
        self._words.add(word)
        return word


def _dress(word: Word, hit: Hit, *, critical: bool, on_captain: bool) -> None:
    word.colour = WORSE if on_captain else GOLD if critical else WHITE
    word.face = HEADING_OUTLINED if on_captain or critical else BODY_OUTLINED
    word.plate = _PLATES.get(hit.affinity)
    word.plate_colour = ELEMENT[hit.element] if hit.element and hit.affinity is Affinity.WEAK else _STEEL
