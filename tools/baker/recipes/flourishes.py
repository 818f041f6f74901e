"""An effect of its own for each potion, for the skills that are readied, and for each element's hit."""

from pathlib import Path

from baker.effects import elements, potions, skills
from baker.effects.motifs import animation
from baker.sheet import write_sheet

_OVER_THE_CAPTAIN = {
    "potion.health_potion": potions.health,
    "potion.mana_potion": potions.mana,
    "potion.speed_potion": potions.speed,
    "potion.damage_potion": potions.damage,
    "potion.defence_potion": potions.defence,
    "potion.critical_potion": potions.critical,
    "skill.strong_blow": skills.strong_blow,
    "skill.piercing_shot": skills.piercing_shot,
    "skill.ricochet": skills.ricochet,
}
_ELEMENTS = {
    "water": elements.water,
    "fire": elements.fire,
    "air": elements.air,
    "earth": elements.earth,
    "light": elements.light,
    "dark": elements.dark,
}


def bake() -> list[Path]:
    return write_sheet(
        "flourishes",
        {
            **{f"fx/{name}": animation(10, 96, paint) for name, paint in _OVER_THE_CAPTAIN.items()},
            **{f"fx/element.{name}": animation(5, 24, paint) for name, paint in _ELEMENTS.items()},
            "fx/bounce": animation(4, 14, elements.bounce),
        },
    )
