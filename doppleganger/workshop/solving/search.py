"""The search through every order of a zone's moves, on a first visit from the start."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from doppleganger.workshop.solving.moves import Move
from doppleganger.workshop.solving.outcomes import Situation, outcomes_of
from doppleganger.workshop.solving.rooms import Rooms, pieces_in

MOST_STATES = 5000


class State(NamedTuple):
    ground: int
    """These are the pieces that she can walk to."""
    situation: Situation
    made: frozenset[Move]
    """These moves have been made. Of those that repeat, it holds only the levers that stand thrown."""


class Step(NamedTuple):
    move: Move
    to: State
    is_sure: bool
    """This is false if the move's scenario could have gone another way."""


class Search:
    def __init__(
        self, rooms: Rooms, moves: Sequence[Move], boss: str, starts: Sequence[State], *, greedy: bool
    ) -> None:
        """A `greedy` search makes each harmless move at once, and so misses the risk in skipping one."""
        self._rooms, self._moves, self._boss = rooms, moves, boss
        shuttable = {name for move in moves for name in move.shuts}
        self._harmless = [move for move in moves if greedy and _is_harmless(move, shuttable)]
        self.steps: dict[State, list[Step]] = {}
        waiting = deque(starts)
        while waiting and len(self.steps) < MOST_STATES:
            if (state := waiting.popleft()) not in self.steps:
                self.steps[state] = self._steps_from(state)
                waiting += (step.to for step in self.steps[state])
        self.is_complete = all(state in self.steps for state in waiting)

    def futures(self) -> dict[State, int]:
        """Return the pieces that she can still come to from each state."""
        futures = {state: state.ground for state in self.steps}
        before: dict[State, list[State]] = {state: [] for state in self.steps}
        for state, steps in self.steps.items():
            for step in steps:
                before[step.to].append(state)
        waiting = list(self.steps)
        while waiting:
            state = waiting.pop()
            for earlier in before[state]:
                if futures[state] & ~futures[earlier]:
                    futures[earlier] |= futures[state]
                    waiting.append(earlier)
        return futures

    def _steps_from(self, state: State) -> list[Step]:
        first = next((move for move in self._harmless if _can_make(move, state)), None)
        moves = [first] if first else [move for move in self._moves if _can_make(move, state)]
        return [step for move in moves for step in self._make(move, state) if step.to != state]

    def _make(self, move: Move, state: State) -> Iterator[Step]:
        switch, situation, made = move.switch, state.situation, state.made
        stands_in = move.rooms & state.ground
        if switch and switch.must_be_held:
            # The ghost holds the plate, and may let go while she is anywhere.
            held = self._rooms.joined_to(next(pieces_in(stands_in)), situation.shut.difference(move.opens))
            stands_in = held & self._rooms.rooms
        elif switch and switch.shuts:
            lists = (switch.shuts, switch.opens) if move in made else (switch.opens, switch.shuts)
            situation, made = situation.moved(*lists), made ^ {move}
        elif not move.repeats:
            situation, made = situation.moved(move.opens).given(move.gives, 1), made | {move}
            situation = situation.given(switch.key, -1) if switch else situation
        ends = [situation.knowing(move.proves) if move.proves else situation]
        for scenario in move.scenarios:
            ends = list(
                dict.fromkeys(end for each in ends for end in outcomes_of(scenario, each, self._boss))
            )
        is_sure = len({end._replace(facts=_unflagged(end.facts)) for end in ends}) == 1
        for end in ends:
            for ground in dict.fromkeys(
                self._rooms.joined_to(piece, end.shut) for piece in pieces_in(stands_in)
            ):
                yield Step(move, State(ground, end, made), is_sure)


def _unflagged(facts: frozenset[str]) -> frozenset[str]:
    return frozenset(fact for fact in facts if not fact.startswith("flag/"))


def _can_make(move: Move, state: State) -> bool:
    if not move.rooms & state.ground or (move in state.made and not move.repeats):
        return False
    if move.needs and move.needs not in state.situation.facts:
        return False
    if move.switch and move.switch.key and (move.switch.key, 0) in state.situation.tokens:
        return False
    return not move.switch or bool(move.also_needs & state.ground)


def _is_harmless(move: Move, shuttable: set[str]) -> bool:
    """Such a move only gives, and what it gives cannot be undone or depend on when it is made."""
    spends = move.repeats or move.scenarios or (move.switch and move.switch.key)
    return not spends and shuttable.isdisjoint(move.opens)
