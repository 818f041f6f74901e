"""Icons of items, skills, menus and stats."""

from pathlib import Path

from baker.interface import gear, ghostly_gear, meals, potions, stones, symbols, volcanic_gear
from baker.interface.skills import badge, clone, combat, forks, keystones, precision, statuses
from baker.interface.uniques import boots, coats, firearms, gloves, melee
from baker.interface.uniques import stones as unique_stones
from baker.sheet import write_sheet


def bake() -> list[Path]:
    untiered = (stones, meals, melee, firearms, coats, gloves, boots, unique_stones)
    items = {
        f"item/{name}{tier}": [picture.centred()]
        for tier, groups in ((".2", [ghostly_gear]), (".3", [volcanic_gear]), ("", untiered))
        for group in groups
        for name, picture in group.items().items()
    }
    skills = {
        f"skill/{name}": [picture.centred()]
        for group in (clone, combat, precision, keystones, statuses)
        for name, picture in group.icons().items()
    }
    return write_sheet(
        "icons",
        gear.sprites()
        | items
        | potions.sprites()
        | skills
        | forks.sprites()
        | badge.sprites()
        | symbols.sprites(),
    )
