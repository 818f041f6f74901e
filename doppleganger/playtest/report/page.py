"""Fills in the page. Jinja escapes every value, so names from mods stay text."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean

import jinja2
from pymunk import Vec2d

from doppleganger.content.translations import Language, Translator
from doppleganger.game.content import Content
from doppleganger.playtest.replays.provenance import Provenance
from doppleganger.playtest.report import tables
from doppleganger.playtest.report.curves import HEIGHT, WIDTH, curves
from doppleganger.playtest.report.death_maps import DeathMap, Pin, death_map
from doppleganger.playtest.report.loot import loot_tables
from doppleganger.playtest.report.voyages import voyage_tables
from doppleganger.playtest.runs import MOST_DEATHS, Plan, Run

_TEMPLATE = Path(__file__).with_name("page.html")
_KILLERS_NAMED = 3


@dataclass(frozen=True)
class _Outcome:
    build: str
    runs: int
    wins: int
    deaths: float
    level: float
    winning_times: list[float]
    killers: list[tuple[str, int]]


def report_page(runs: Sequence[Run], plan: Plan, content: Content) -> str:
    rules, say = content.rules, Translator(content.rules.pack, Language.ENGLISH)
    builds = {run.build: [each for each in runs if each.build == run.build] for run in runs}
    by_tier = sorted(content.islands.zones.values(), key=lambda zone: (zone.island.home, zone.island.tier))
    zones = {zone.id: f"{say(zone.entry.name)} ({zone.id})" for zone in by_tier}
    ashore = {zone: name for zone, name in zones.items() if zone != content.islands.ship.id}
    names = {entity: say(rules.name(entity)) for entity in rules.pack.entities}
    enemies = {
        (enemy, elite): names[enemy] + ", elite" * elite for elite in (False, True) for enemy in rules.enemies
    }
    bosses = {enemy: name for enemy, name in enemies.items() if rules.enemies[enemy[0]].boss}
    skills = {
        rules.name(ability): names[ability]
        for skill in (*rules.skills.values(), *rules.forks.values())
        for ability in skill.abilities
    }
    kill_times = tables.time_to_kill(
        builds, {enemy: name for enemy, name in enemies.items() if enemy not in bosses}
    )
    boss_times = replace(tables.time_to_kill(builds, bosses), title="Time to kill a boss")
    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters["clock"] = tables.clock
    return environment.from_string(_TEMPLATE.read_text(encoding="utf-8")).render(
        runs=runs,
        builds=list(builds),
        goal=_goal(plan, zones, names),
        from_a_save=plan.start is not None,
        most_deaths=MOST_DEATHS,
        made_with=Provenance.of(content),
        outcomes=[_outcome(build, each, names) for build, each in builds.items()],
        tables=[
            *voyage_tables(builds, rules, names),
            tables.time_by_zone(builds, zones),
            tables.damage_by_zone(builds, ashore),
            kill_times,
            boss_times,
            tables.skill_use(builds, skills),
            *loot_tables(builds, {gear: names[gear] for gear, kind in rules.gear.items() if kind.power}),
        ],
        charts=[
            curves("Gold over time", "In her purse and her stash.", builds, lambda sample: sample.gold),
            curves(
                "Hazaña points over time",
                "Earned so far, spent or not.",
                builds,
                lambda sample: sample.points,
            ),
        ],
        chart_size=(WIDTH, HEIGHT),
        maps=_death_maps(runs, content, zones, names),
    )


def _goal(plan: Plan, zones: dict[str, str], names: dict[str, str]) -> str:
    if cruise := plan.cruise:
        omens = "".join(f", under {names[omen]}" for omen in cruise.omens)
        return f"a voyage's guardian at danger {cruise.danger}{omens}"
    if plan.until:
        return zones[plan.until]
    return f"all of {plan.map.resolve().name}" if plan.map else "the ending"


def _outcome(build: str, runs: Sequence[Run], names: dict[str, str]) -> _Outcome:
    killers = Counter(names.get(death.killer, death.killer) for run in runs for death in run.tally.deaths)
    return _Outcome(
        build,
        len(runs),
        sum(run.won for run in runs),
        fmean(run.deaths for run in runs),
        fmean(run.level for run in runs),
        sorted(run.game_seconds for run in runs if run.won),
        killers.most_common(_KILLERS_NAMED),
    )


def _death_maps(
    runs: Sequence[Run], content: Content, zones: dict[str, str], names: dict[str, str]
) -> list[DeathMap]:
    """Islets have no maps here, since no two are alike."""
    pins: dict[str, list[Pin]] = {zone: [] for zone in zones}
    for run in runs:
        for zone, at, killer, seconds in (death for death in run.tally.deaths if death.zone in zones):
            story = f"{run.build}, seed {run.seed}, at {tables.clock(seconds)}: {names.get(killer, killer)}"
            pins[zone].append(Pin(Vec2d(*at), run.build, story))
    islands = content.islands
    return [
        death_map(zones[zone], islands.map_of(islands.zones[zone]), here)
        for zone, here in pins.items()
        if here
    ]
