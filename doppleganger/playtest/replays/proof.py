"""A replay of the daily voyage proves a score, if it began as everybody's did and was played fairly."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from doppleganger.core.commands import Console, EarnRelic, SetDifficulty
from doppleganger.game.content import Content
from doppleganger.game.daily import Daily, result_of
from doppleganger.game.game import Game
from doppleganger.game.witness import Origin
from doppleganger.playtest.replays.entries import Reloaded
from doppleganger.playtest.replays.format import Replay
from doppleganger.playtest.replays.playback import Playback

_UNFAIR = {
    Console: "the console was used",
    SetDifficulty: "the difficulty was changed",
    EarnRelic: "a relic was brought from the maze",
    Reloaded: "the rules were reloaded",
}


@dataclass(frozen=True)
class Proof:
    day: date
    score: int | None
    """There is a score only if there is no fault."""
    faults: list[str]

    def __str__(self) -> str:
        if self.faults:
            return f"It proves no score in the daily voyage of {self.day}: {'; '.join(self.faults)}."
        return f"It proves a score of {self.score} in the daily voyage of {self.day}."


def daily_of(replay: Replay, content: Content) -> Daily | None:
    origin = replay.header.origin
    return Daily.begun_by(content.rules, origin) if isinstance(origin, Origin) else None


def unfairness(replay: Replay, content: Content, daily: Daily) -> Iterator[str]:
    """Yield what is wrong with a replay that can be told without playing it."""
    if replay.header.made_with.mods or content.mods:
        yield "mods were in use"
    elif replay.header.origin != daily.origin(content):
        yield "it does not begin with that day's captain and code"
    kinds = set(map(type, replay.entries))
    yield from (fault for kind, fault in _UNFAIR.items() if kind in kinds)


def proof_by(playback: Playback, content: Content) -> Proof | None:
    """Return what a finished playback proves, if it is of a daily voyage. No score is read from the file."""
    game = playback.game
    if not isinstance(game, Game) or (daily := daily_of(playback.replay, content)) is None:
        return None
    faults, result = list(unfairness(playback.replay, content, daily)), result_of(game)
    faults += ["it does not play as it was recorded"] * bool(playback.difference)
    faults += ["it does not end with that voyage"] * (result is None)
    return Proof(daily.day, result.score if result and not faults else None, faults)
