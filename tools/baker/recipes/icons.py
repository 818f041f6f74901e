"""Icons of items, skills, menus and stats."""

from pathlib import Path

from baker.interface import gear, ghostly_gear, potions, symbols, unique_gear, volcanic_gear
from baker.interface.skills import badge, clone, combat, forks, keystones, precision, statuses
from baker.sheet import write_sheet


def bake() -> list[Path]:
    finer_gear = {
        f"item/{name}{tier}": [picture.centred()]
        for tier, items in (
            (".2", ghostly_gear.items()),
            (".3", volcanic_gear.items()),
            ("", unique_gear.items()),
        )
        for name, picture in items.items()
    }
    skills = {
        f"skill/{name}": [picture.centred()]
        for group in (clone, combat, precision, keystones, statuses)
        for name, picture in group.icons().items()
    }
    return write_sheet(
        "icons",
        gear.sprites()
        | finer_gear
        | potions.sprites()
        | skills
        | forks.sprites()
        | badge.sprites()
        | symbols.sprites(),
    )
