"""These checks ask whether each translation key that an island uses has a line in every language."""

from collections.abc import Iterator
from pathlib import Path

from doppleganger.content.rules import Rules
from doppleganger.content.translations import Language
from doppleganger.maps.findings import Finding
from doppleganger.maps.islands import Island
from doppleganger.maps.properties import optional_text
from doppleganger.maps.zone_map import ZoneMap
from doppleganger.workshop.locating import is_translation_key


def check_island_texts(island: Island, manifest: Path, rules: Rules) -> Iterator[Finding]:
    """Check the texts of the manifest, and of the entities and scenarios in the island's folder."""
    named = {"Name": island.name, "Description": island.description, "Goal": island.goal}
    named |= {f"zone {number}, Name": entry.name for number, entry in enumerate(island.zones, start=1)}
    used = [(manifest, where, text) for where, text in named.items()]
    for entity in rules.pack.entities.values():
        used += [
            (entity.file, entity.where, text) for text in (entity.name, entity.description) if entity.file
        ]
    for quest, kind in rules.quests.items():
        entity = rules.pack.entities[quest]
        cries = [wave.cry.says for step in kind.steps for wave in step.waves if wave.cry]
        used += [(entity.file, entity.where, text) for text in (*(step.text for step in kind.steps), *cries)]
    for scenario in rules.pack.scenarios.values():
        used += [(scenario.file, f"line {line}", text) for line, text in scenario.texts()]
    for name, text in rules.small_talk_texts():
        used.append((rules.pack.entities[name].file, rules.pack.entities[name].where, text))
    for file, where, text in used:
        if (lack := _lack(rules, text)) and file.resolve().is_relative_to(manifest.parent.resolve()):
            yield Finding("warning", file, lack, where)


def check_map_texts(zone: ZoneMap, rules: Rules) -> Iterator[Finding]:
    for marker in zone.markers:
        if marker.what in {"elite", "landing"} and (
            lack := _lack(rules, optional_text(marker.placed, "name"))
        ):
            yield Finding.at("warning", zone.tiled, marker, lack)


def _lack(rules: Rules, text: str) -> str | None:
    """A text that either language has a line for is a key, whatever it looks like."""
    missing = [language for language in Language if text not in rules.pack.texts.get(language, {})]
    if missing and (is_translation_key(text) or len(missing) < len(Language)):
        return f"{text!r} has no line in {' or '.join(f'text/{language}.json' for language in missing)}"
    return None
