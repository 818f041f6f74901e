"""The zone and the map of the islet that a voyage has come to."""

from pathlib import Path

from doppleganger.campaign.voyage import Voyage
from doppleganger.campaign.voyages.packs import brief_of
from doppleganger.campaign.voyages.passage import SEA, foe_level
from doppleganger.core.garbage import collector_paused
from doppleganger.game.content import Content
from doppleganger.maps.islands import Island, Zone, ZoneEntry
from doppleganger.maps.zone_map import ZoneMap


@collector_paused()
def islet_of(content: Content, voyage: Voyage) -> tuple[Zone, ZoneMap]:
    rules, course = content.rules, voyage.course
    waters = rules.waters[course.waters]
    entry = ZoneEntry.model_construct(
        map="",
        name=course.name,
        level=foe_level(rules, voyage.rank, voyage.charter.danger, voyage.leg),
        music=waters.music,
        life=waters.life,
        weather=waters.weather,
    )
    island = Island.model_construct(id=SEA, name="sea/name", tier=voyage.tier, zones=(entry,))
    zone_map = content.generator.map_for(brief_of(rules, voyage.charter, course))
    return Zone(island.zone_id(voyage.leg), island, entry, Path()), zone_map
