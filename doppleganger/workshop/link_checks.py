"""These checks follow an island's links: zone to zone, and scenarios to gates, packs and the boss."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from doppleganger.content.rules import Rules
from doppleganger.core.errors import unknown
from doppleganger.maps.findings import Finding
from doppleganger.maps.islands import Island
from doppleganger.maps.properties import flag
from doppleganger.maps.zone_map import ZoneMap
from stats import Scenario

_NAMED_BY = {"pack.spawn": "hidden pack", "gate.open": "gate", "gate.shut": "gate"}


def check_zone_links(island: Island, manifest: Path, zones: Sequence[ZoneMap | None]) -> Iterator[Finding]:
    """A zone that was not read is None."""
    for number, zone in enumerate(zones, start=1):
        if zone is None:
            continue
        exits = [marker for marker in zone.markers if marker.what == "exit"]
        if number < len(zones) and not exits:
            yield Finding(
                "error", zone.tiled.file, f"it has no exit, so nothing leads to zone {number + 1}", "map"
            )
        for way_out in exits if number == len(zones) else ():
            message = f"this exit leads nowhere, because {manifest.name} lists no zone after this one"
            yield Finding.at("error", zone.tiled, way_out, message)
    placed = {post.who for zone in zones if zone for post in zone.posts}
    if island.boss and all(zones) and island.boss not in placed:
        yield Finding("error", manifest, f"{island.boss!r} is in none of its maps", "Boss")


def check_scenarios(zone: ZoneMap, rules: Rules, arrivals: Sequence[str]) -> Iterator[Finding]:
    known = {
        "hidden pack": [pack.name for pack in zone.packs if pack.hidden],
        "gate": [gate.name for gate in zone.gates],
    }
    done = {("gate.open", name) for switch in zone.switches for name in switch.gates}
    for scenario in filter(None, map(rules.pack.scenarios.get, scenarios_of(zone, rules, arrivals))):
        for line, action, arguments in scenario.actions():
            done.add((action, name := arguments.get("name", "")))
            if (what := _NAMED_BY.get(action)) and name not in known[what]:
                message = f"{scenario.file.name}, line {line}: {unknown(what, name, known[what])}"
                yield Finding("error", zone.tiled.file, message, "map")
    for marker in zone.markers:
        if (
            marker.what == "pack"
            and flag(marker.placed, "hidden")
            and ("pack.spawn", marker.name) not in done
        ):
            yield Finding.at("warning", zone.tiled, marker, "no scenario of this map spawns this hidden pack")
        elif (
            marker.what == "gate"
            and not flag(marker.placed, "open")
            and ("gate.open", marker.name) not in done
        ):
            yield Finding.at(
                "error",
                zone.tiled,
                marker,
                "it starts shut, and no lever, lock, plate or scenario of this map opens it",
            )
        elif marker.what == "boss" and ("boss.wake", "") not in done:
            message = "no scenario of this map has `action boss.wake`, and a sleeping boss cannot be hurt"
            yield Finding.at("error", zone.tiled, marker, message)


def scenarios_of(zone: ZoneMap, rules: Rules, arrivals: Sequence[str]) -> list[str]:
    names = [
        *arrivals,
        *(trigger.scenario for trigger in zone.triggers),
        *(pack.scenario for pack in zone.packs),
        *(switch.scenario for switch in zone.switches),
    ]
    for post in zone.posts:
        if post.what == "person":
            names.append(rules.people[post.who].scenario)
        elif post.what == "boss" and (plan := rules.enemies[post.who].boss):
            names += [plan.falls or "", plan.treasure or "", plan.last_phase or ""]
    return list(dict.fromkeys(names))


def items_given(rules: Rules, scenarios: Iterable[Scenario]) -> set[str]:
    """Return what those scenarios give, and what any quest lays on a site."""
    actions = (each for scenario in scenarios for each in scenario.actions())
    gifts = {given.get("id", "") for _, action, given in actions if action == "item.give"}
    steps = (step for quest in rules.quests.values() for step in quest.steps)
    return gifts | {step.item for step in steps if step.item and step.site}
