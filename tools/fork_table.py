"""Spar every fork against a swarm, a mixed pack and one tough foe, and show where each is its skill's best.

Arguments: the number of seeds (10), and then the skills to try (all).
"""

from __future__ import annotations

import sys
from functools import cache
from itertools import product
from statistics import fmean

from doppleganger.game.content import load_content
from doppleganger.playtest.pool import on_all_cores
from doppleganger.playtest.sparring.bout import Bout
from doppleganger.playtest.sparring.entrant import entrant_for
from doppleganger.playtest.sparring.opponents import read_opponents

FIGHTS = {
    "swarm": "12 seedling",
    "pack": "2 crab, 1 monkey, 1 wolf, 1 skeleton, 1 bombardier",
    "tough": "1 skeleton:swift",
}
_LEVEL, _SECONDS = 6, 30
_content = cache(load_content)


def spar(trial: tuple[str, str, int]) -> tuple[int, int]:
    """Return the damage dealt and taken. A skill's forks are all tried by the build that suits the skill."""
    fork, fight, seed = trial
    content = _content()
    build = entrant_for(content, None, _LEVEL, [content.rules.forks[fork].skill], seed).build_name
    entrant = entrant_for(content, build, _LEVEL, [fork], seed)
    bout = Bout(entrant, read_opponents(FIGHTS[fight], content.rules), _SECONDS)
    bout.fight_to_the_end()
    return bout.score.by_source.total(), bout.score.taken_by_source.total()


def main(seeds: str = "10", *skills: str) -> int:
    rules = _content().rules
    forks = [fork for fork, kind in rules.forks.items() if kind.skill in skills or not skills]
    trials = list(product(forks, FIGHTS, range(1, int(seeds) + 1)))
    # A score is higher for the better fork, so the damage taken counts against it.
    scores: dict[tuple[str, str], list[int]] = {}
    for (fork, fight, _), (dealt, taken) in zip(trials, on_all_cores(spar, trials), strict=True):
        scores.setdefault((fork, f"{fight} dealt"), []).append(dealt)
        scores.setdefault((fork, f"{fight} taken"), []).append(-taken)
    means = {key: fmean(each) for key, each in scores.items()}
    measures = list(dict.fromkeys(measure for _, measure in means))
    print(f"{'':30}", *(f"{measure:>12}" for measure in measures))
    never_best = []
    for fork in forks:
        skill = rules.forks[fork].skill
        rivals = [each for each in rules.forks_of(skill) if each != fork]
        wins = [each for each in measures if all(means[fork, each] > means[rival, each] for rival in rivals)]
        cells = (f"{abs(means[fork, each]):11.0f}{'*' if each in wins else ' '}" for each in measures)
        print(f"{skill:14} {fork:15}", *cells)
        never_best += [fork] * (not wins)
    print(f"{len(forks) - len(never_best)} of {len(forks)} forks are best (*) in something.", *never_best)
    return 1 if never_best else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
