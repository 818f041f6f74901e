"""The six elements, and which beats which."""

from collections.abc import Collection
from enum import IntEnum, StrEnum, auto


class Element(StrEnum):
    WATER = auto()
    FIRE = auto()
    AIR = auto()
    EARTH = auto()
    LIGHT = auto()
    DARK = auto()


BEATS = {
    Element.WATER: Element.FIRE,
    Element.FIRE: Element.AIR,
    Element.AIR: Element.EARTH,
    Element.EARTH: Element.WATER,
    Element.LIGHT: Element.DARK,
    Element.DARK: Element.LIGHT,
}
WEAK_TO = {beaten: winner for winner, beaten in BEATS.items()}


class Affinity(IntEnum):
    """The elemental part of a hit is multiplied by this."""

    RESISTANT = 0
    NEUTRAL = 1
    WEAK = 2


def affinity(attack: Element | None, defences: Collection[Element]) -> Affinity:
    """In armour of several elements, a weakness and a resistance cancel out."""
    if attack is None:
        return Affinity.NEUTRAL
    return Affinity(Affinity.NEUTRAL + (BEATS[attack] in defences) - (attack in defences))
