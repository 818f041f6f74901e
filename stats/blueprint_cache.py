"""Looks up a sheet's character and archetype in a pack, and makes their blueprint only once."""

from weakref import WeakKeyDictionary

from stats.blueprint import Blueprint
from stats.entities import Entity
from stats.pack import Pack
from stats.problems import unknown, warn_once

_blueprints: WeakKeyDictionary[Pack, dict[tuple[str | None, str | None], Blueprint]] = WeakKeyDictionary()


def blueprint_for(pack: Pack, character_id: str | None, archetype_id: str | None) -> Blueprint:
    """Without `archetype_id`, the character has its own. Raises KeyError for an unknown id."""
    made = _blueprints.setdefault(pack, {})
    key = character_id, archetype_id
    if key not in made:
        character = None if character_id is None else _character(pack, character_id)
        archetype = (
            _own_archetype(pack, character) if archetype_id is None else _archetype(pack, archetype_id)
        )
        made[key] = Blueprint(pack.stats, character, archetype)
    return made[key]


def _character(pack: Pack, character_id: str) -> Entity:
    if character_id not in pack.entities:
        raise KeyError(unknown("character", character_id, pack.entities))
    return pack.entities[character_id]


def _archetype(pack: Pack, archetype_id: str) -> Entity:
    found = pack.entities.get(archetype_id)
    if found is None or found.kind != "archetype":
        archetypes = (entity.id for entity in pack.entities.values() if entity.kind == "archetype")
        raise KeyError(unknown("archetype", archetype_id, archetypes))
    return found


def _own_archetype(pack: Pack, character: Entity | None) -> Entity | None:
    """An unknown id here is a slip in the data, not in the game's code, so the game goes on."""
    if character is None or character.archetype is None:
        return None
    try:
        return _archetype(pack, character.archetype)
    except KeyError as error:
        warn_once(f"'{character.id}' has an {error.args[0]}")
        return None
