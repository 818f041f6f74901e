"""These checks ask whether an island's own quests can be done, and its scenarios' speakers exist."""

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from doppleganger.content.rules import Rules
from doppleganger.core.errors import unknown
from doppleganger.maps.findings import Finding
from doppleganger.maps.islands import quest_zone_faults
from doppleganger.maps.sites import site_faults
from doppleganger.maps.zone_map import ZoneMap
from doppleganger.workshop.link_checks import items_given
from stats import nearest


def check_story(
    folder: Path, rules: Rules, zones_by_id: Mapping[str, ZoneMap], known_zones: Collection[str]
) -> Iterator[Finding]:
    """`known_zones` are those of the game and of the other mods."""

    def is_own(file: Path) -> bool:
        return file.resolve().is_relative_to(folder.resolve())

    entities, zones = rules.pack.entities, zones_by_id.values()
    found = {name for name, entity in entities.items() if not is_own(entity.file)}
    found.update(*map(_placed_in, zones), items_given(rules, rules.pack.scenarios.values()))
    for quest in rules.quests:
        entity = entities[quest]
        for zone_id, zone in zones_by_id.items():
            yield from map(Finding.of, site_faults(rules, quest, zone_id, zone))
        if not is_own(entity.file):
            continue
        for what, name in dict.fromkeys(_needs_of(rules, quest)):
            if name and name not in found:
                cause = f"no map of the island has the {what} {name!r}, so the quest cannot be done"
                yield Finding("warning", entity.file, cause, entity.where)
        yield from map(Finding.of, quest_zone_faults(rules, quest, [*zones_by_id, *known_zones]))
    for scenario in (scenario for scenario in rules.pack.scenarios.values() if is_own(scenario.file)):
        for statement in scenario.steps:
            # Any other name is a speaker without a portrait, which is allowed.
            if (
                (speaker := getattr(statement, "speaker", None))
                and speaker not in entities
                and nearest(speaker, rules.people)
            ):
                cause = unknown("speaker", speaker, rules.people)
                yield Finding("warning", scenario.file, cause, f"line {statement.line}")


def _placed_in(zone: ZoneMap) -> set[str]:
    enemies = {kind for pack in zone.packs for kind in pack.enemies} | {each.enemy for each in zone.elites}
    items = {each.item for each in zone.tokens} | {each.item for each in zone.caches if each.item}
    return enemies | items | {post.who for post in zone.posts}


def _needs_of(rules: Rules, quest: str) -> Iterator[tuple[str, str | None]]:
    yield from (("person", person) for person, who in rules.people.items() if who.quest == quest)
    for step in rules.quests[quest].all_steps:
        yield from (("enemy", step.enemy), ("token", step.item))
        yield "person", step.person if step.do == "talk" else None
