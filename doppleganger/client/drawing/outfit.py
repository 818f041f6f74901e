"""How the captain and the ghost look in the gear that she wears."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from doppleganger.client.drawing.dyeing import Dye, dyed
from doppleganger.client.drawing.sprites import Sprite, frame_afresh, frames
from doppleganger.content.art_index import CUT, WEAPON, art_index
from doppleganger.content.rules import Rules
from doppleganger.core.items import Item
from doppleganger.core.words import Slot

Layers = tuple[Sprite, ...]
"""These are a frame of her body, and then one of each weapon."""

_ARMS = (Slot.FIREARM, Slot.MELEE)
_USUAL_CUT = "coat"
_LEATHER = "#a8683c"
"""Gloves with no colour of their own must still differ from her bare hands."""
_BEHIND_HER = 254
"""A weapon's pixels with this alpha show only where she has none."""


class Garb(NamedTuple):
    look: str
    dyes: tuple[Dye, ...]


class Outfit(NamedTuple):
    body: Garb
    weapons: tuple[Garb, ...]
    ghost: Garb

    @classmethod
    def of(cls, rules: Rules, gear: Mapping[Slot, Item]) -> "Outfit":
        worn = {slot: rules.gear[item.id] for slot, item in gear.items() if item.id in rules.gear}

        def dyes(*slots: Slot) -> tuple[Dye, ...]:
            return tuple(
                Dye(slot, colour, glows=slot is Slot.STONE or (slot in _ARMS and bool(kind.power)))
                for slot in slots
                if (kind := worn.get(slot)) and (colour := kind.colour or (slot is Slot.GLOVES and _LEATHER))
            )

        chest = worn.get(Slot.CHEST)
        body = CUT + (chest.cut or _USUAL_CUT) if chest else "captain"
        return cls(
            Garb(body, dyes(Slot.CHEST, Slot.GLOVES, Slot.BOOTS, Slot.STONE)),
            tuple(Garb(WEAPON + worn[slot].look, dyes(slot)) for slot in _ARMS if slot in worn),
            Garb("ghost", tuple(Dye("ghost", stone.colour) for stone in dyes(Slot.STONE))),
        )

    @property
    def sheets(self) -> list[Path]:
        return [art_index()[f"{garb.look}/idle/s"][0] for garb in (self.body, *self.weapons)]

    def captain_in(self, pose: str, number: int = 0) -> Layers:
        """Return a frame of a pose, such as `walk/se`. The caller keeps it, for as long as it needs."""
        body = _frame_of(self.body, pose, number)
        held = (
            dyed(_held_by(body, frame_afresh(f"{garb.look}/{pose}", number)), garb.dyes)
            for garb in self.weapons
        )
        return body, *held

    def ghost_in(self, pose: str, number: int = 0) -> Layers:
        return (_frame_of(self.ghost, pose, number),)


def _frame_of(garb: Garb, pose: str, number: int) -> Sprite:
    name = f"{garb.look}/{pose}"
    return dyed(frame_afresh(name, number), garb.dyes) if garb.dyes else frames(name)[number]


def _held_by(body: Sprite, weapon: Sprite) -> Sprite:
    """Return what shows of the weapon."""
    pixels = weapon.pixels.copy()
    left, top = body.anchor_x - weapon.anchor_x, body.anchor_y - weapon.anchor_y
    over_her = pixels[max(-top, 0) :, max(-left, 0) :, 3]
    her = body.pixels[max(top, 0) :, max(left, 0) :, 3]
    both = tuple(slice(min(sides)) for sides in zip(over_her.shape, her.shape, strict=True))
    over_her[both][(over_her[both] == _BEHIND_HER) & (her[both] == 255)] = 0
    pixels[pixels[..., 3] == _BEHIND_HER, 3] = 255
    return Sprite(pixels, weapon.anchor_x, weapon.anchor_y)
