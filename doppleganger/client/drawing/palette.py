"""The palette holds the interface's colours."""

from typing import NamedTuple

from doppleganger.core.elements import Element
from doppleganger.core.words import Rarity


class Colour(NamedTuple):
    red: float
    green: float
    blue: float
    alpha: float = 1.0

    @classmethod
    def of(cls, code: str) -> "Colour":
        return cls(*(channel / 255 for channel in bytes.fromhex(code.removeprefix("#"))))

    def under(self, other: "Colour") -> "Colour":
        red, green, blue = (
            own + (over - own) * other.alpha for own, over in zip(self[:3], other[:3], strict=True)
        )
        return Colour(red, green, blue, self.alpha)

    def faded(self, alpha: float) -> "Colour":
        return Colour(self.red, self.green, self.blue, self.alpha * max(0.0, min(1.0, alpha)))


WHITE = Colour(1, 1, 1)
CLEAR = Colour(0, 0, 0, 0)
NIGHT = Colour.of("1a1028")
CREAM = Colour.of("fbefd0")
FAINT = Colour.of("b3a195")
INK = Colour.of("4f2c22")
PALE_INK = Colour.of("85603f")
RED_INK = Colour.of("a8231c")
GREEN_INK = Colour.of("22661f")
BLUE_INK = Colour.of("1f4f96")
PLUM_INK = Colour.of("6a2480")
GOLD = Colour.of("ffd35c")
BETTER = Colour.of("8ee66b")
WORSE = Colour.of("ff7d6b")
DANGER = Colour.of("e8283c")
CAPTAIN = Colour.of("ffcb1f")
MANA = Colour.of("7cc0ff")
GHOST = Colour.of("7df5e6")
DOUBLE = Colour.of("ff2a7c")
RARITY = {
    Rarity.COMMON: CREAM,
    Rarity.FINE: Colour.of("6fb7ff"),
    Rarity.RARE: Colour.of("ffc93d"),
    Rarity.UNIQUE: Colour.of("ff8a3d"),
}
ELEMENT = {
    Element.WATER: Colour.of("3f9bff"),
    Element.FIRE: Colour.of("ff5a2e"),
    Element.AIR: Colour.of("a5f2d4"),
    Element.EARTH: Colour.of("b98a3c"),
    Element.LIGHT: Colour.of("fff3a0"),
    Element.DARK: Colour.of("a45cf0"),
}
