"""Magordito, his portrait and his spells."""

from pathlib import Path

from baker.figures.bosses import eruptions
from baker.figures.bosses.fire import HEX
from baker.figures.bosses.magordito import poses, runes, sorcerer, spells
from baker.figures.rig import animate
from baker.sheet import write_sheet


def bake() -> list[Path]:
    return write_sheet(
        "magordito",
        {
            **animate(poses.ANIMATIONS, sorcerer.draw),
            **runes.shields(),
            "portrait/magordito": sorcerer.bust(),
            "fx/hex_bolt": eruptions.orb(HEX, 6.5),
            "fx/hex_bolt_burst": eruptions.burst(HEX, 15),
            "fx/curse": spells.curse(),
            "fx/curse_pool": runes.pool(),
            "fx/bones": spells.bones(),
            "fx/blink": spells.blink(),
            "fx/nova": spells.nova(),
        },
    )
