"""Put generated islets of every theme and goal through `island check`, and time them.

Arguments: the number of islets (100), and the first seed (1). It exits 1 if any islet has a problem.
"""

from __future__ import annotations

import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle, product
from random import Random
from statistics import median
from time import process_time

from doppleganger.content.loading import load_rules
from doppleganger.content.rules import Rules
from doppleganger.core.garbage import collector_paused
from doppleganger.islets.brief import SITES, Brief, EliteBrief
from doppleganger.islets.generator import Generator
from doppleganger.maps.sites import sites_named
from doppleganger.maps.tiled.reader import TiledMap
from doppleganger.maps.zone_map import CAPTAIN_RADIUS, ZoneMap
from doppleganger.workshop.checking import check_made

_EVERY_PIECE = 1000


def briefs(rules: Rules, seeds: range) -> Iterator[Brief]:
    """Each brief has as many foes as its task, drawn from all the waters.

    A guardian is brought by its task and is not on the map, so one pack stands in for it.
    """
    foes = sorted({foe for waters in rules.waters.values() for foe in waters.foes})
    for seed, (task, waters) in zip(seeds, cycle(product(rules.tasks.values(), rules.waters.values()))):
        dice = Random(seed)
        packs = tuple(tuple(dice.choices(foes, k=4)) for _ in range(task.packs or 1))
        elites = tuple(
            EliteBrief(dice.choice(foes), "Elite", twinned=seed % 2 == 0) for _ in range(task.elites)
        )
        yield Brief(seed, waters.theme, task.goal, packs, elites, guards=tuple(dice.choices(foes, k=4)))


def longest_walk(zone: ZoneMap, brief: Brief) -> float:
    """Return the walk from the start to the furthest site, or with none to the furthest pack."""
    goals = [at for name in SITES[brief.goal] for at in sites_named(zone, name)]
    grid = zone.walk_grid(CAPTAIN_RADIUS)
    return max(
        grid.walking_distance(zone.start, at) for at in goals or (pack.area.centre for pack in zone.packs)
    )


def main(count: int = 100, first: int = 1) -> int:
    rules, faulty = load_rules(), 0
    generator = Generator(rules, pieces_kept=_EVERY_PIECE)
    rows: dict[str, list[tuple[float, float]]] = defaultdict(list)

    def maps() -> Iterator[TiledMap]:
        for brief in briefs(rules, range(first, first + count)):
            began = process_time()
            with collector_paused():
                zone = generator.map_for(brief)
            rows[brief.goal].append((process_time() - began, longest_walk(zone, brief)))
            yield zone.tiled

    for number, findings in enumerate(check_made(maps()), start=1):
        faulty += bool(findings)
        if number % 100 == 0:
            print(f"{number} checked", file=sys.stderr, flush=True)
        for finding in findings:
            print(f"{finding.severity}: {finding}", flush=True)
    print("| Goal | Islets | Median seconds | Slowest | Shortest walk | Median | Longest |")
    print("|---|---|---|---|---|---|---|")
    for goal, figures in rows.items():
        seconds, walks = zip(*figures, strict=True)
        times = (f"{pick(seconds):.2f}" for pick in (median, max))
        tiles = (f"{pick(walks):.0f}" for pick in (min, median, max))
        print("|", " | ".join((goal, str(len(figures)), *times, *tiles)), "|")
    print(f"{faulty} of {count} islets have a problem.")
    return 1 if faulty else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
