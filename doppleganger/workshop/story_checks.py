"""These checks ask whether an island's own quests can be done, and its scenarios' speakers exist."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from doppleganger.content.rules import Rules
from doppleganger.core.errors import unknown
from doppleganger.maps.findings import Finding
from doppleganger.maps.zone_map import ZoneMap
from stats import nearest


def check_story(folder: Path, rules: Rules, zones: Sequence[ZoneMap]) -> Iterator[Finding]:
    def is_own(file: Path) -> bool:
        return file.resolve().is_relative_to(folder.resolve())

    entities = rules.pack.entities
    placed = {kind for zone in zones for pack in zone.packs for kind in pack.enemies}
    placed |= {elite.enemy for zone in zones for elite in zone.elites} | {
        post.who for zone in zones for post in zone.posts
    }
    for quest, kind in rules.quests.items():
        if (
            kind.enemy
            and kind.enemy not in placed
            and is_own(entities[kind.enemy].file)
            and is_own(entities[quest].file)
        ):
            cause = f"no map of the island has the enemy {kind.enemy!r}, so the quest cannot be done"
            yield Finding("warning", entities[quest].file, cause, entities[quest].where)
    for scenario in (scenario for scenario in rules.pack.scenarios.values() if is_own(scenario.file)):
        for step in scenario.steps:
            # Any other name is a speaker without a portrait, which is allowed.
            if (
                (speaker := getattr(step, "speaker", None))
                and speaker not in entities
                and nearest(speaker, rules.people)
            ):
                yield Finding(
                    "warning", scenario.file, unknown("speaker", speaker, rules.people), f"line {step.line}"
                )
