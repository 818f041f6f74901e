"""A line is what the console's verbs read, and how they answer."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

from pymunk import Vec2d

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.progress import Cheats, Progress
from doppleganger.core.events import ConsoleReplied
from doppleganger.game.content import Content
from doppleganger.maps.islands import Zone
from doppleganger.world.state import World
from stats import Scenario, Speech, nearest


class ConsoleGame(Protocol):
    """The console needs only this much of the game that runs it."""

    content: Content
    campaign: Campaign
    progress: Progress
    world: World

    @property
    def speech(self) -> Speech | None: ...

    @property
    def charted_tier(self) -> int: ...

    def figures(self) -> dict[str, int]: ...

    def put_ashore(self, zone: Zone) -> None: ...

    def talk(self, scenario: Scenario) -> bool: ...


class LineError(Exception):
    """This error is raised before anything has changed. `line` is a translation key."""

    def __init__(self, line: str, **values: object) -> None:
        super().__init__(line)
        self.reply = ConsoleReplied(line, values, failed=True)


@dataclass
class Line:
    game: ConsoleGame
    verb: str
    rest: str
    """This is all the text that follows the verb."""
    pointer: Vec2d

    @property
    def words(self) -> list[str]:
        return self.rest.split()

    def arguments(self, least: int, most: int) -> list[str]:
        """Return exactly `most` arguments, with an empty one for each that is left out."""
        if not least <= len(self.words) <= most:
            raise self.misuse()
        return [*self.words, *[""] * (most - len(self.words))]

    def misuse(self) -> LineError:
        return LineError(f"console/help/{self.verb}")

    def cheats(self) -> Cheats:
        """Return the cheats in force.

        A verb calls this before it changes the game, since it marks the saves.
        """
        progress = self.game.progress
        progress.console = progress.console or Cheats()
        return progress.console

    def reply(self, line: str, **values: object) -> None:
        self.game.campaign.emit(ConsoleReplied(line, values))


def one_of(word: str, known: Iterable[str]) -> str:
    """Return the known name that the word matches, in any letter case."""
    names = {name.casefold(): name for name in known}
    if word.casefold() in names:
        return names[word.casefold()]
    if close := nearest(word, names.values()):
        raise LineError("console/misspelt", word=word, nearest=close)
    raise LineError("console/unknown", word=word)


def number(word: str, least: float, most: float) -> float:
    """Read a number, with a decimal point or a decimal comma."""
    try:
        value = float(word.replace(",", "."))
    except ValueError:
        value = math.nan
    if not least <= value <= most:
        raise LineError("console/bad_number", word=word, least=f"{least:.0f}", most=f"{most:.0f}")
    return value


def count(word: str, most: int) -> int:
    """Read a count, which is 1 if it is left out."""
    return round(number(word, 1, most)) if word else 1
