"""The pictures of the skills in the combat branch, of the sidestep, and of taking a keystone."""

from pathlib import Path

from baker.effects import swordplay
from baker.effects.stage import as_effects, once
from baker.sheet import write_sheet


def bake() -> list[Path]:
    sprites = {
        "riposte": once(8, 60, swordplay.riposte),
        "counterstorm": once(8, 122, swordplay.counterstorm),
        "anchor_slam": once(9, 100, swordplay.anchor_slam),
        "aftershock": once(9, 144, swordplay.aftershock),
        "anchor_chain": once(9, 170, swordplay.anchor_chain),
        "war_cry": once(8, 166, swordplay.war_cry),
        "terror": once(8, 164, swordplay.terror),
        "maelstrom": once(9, 130, swordplay.maelstrom),
        "fissure": once(8, 44, swordplay.fissure),
        "lunge_trail": once(6, 42, swordplay.lunge_trail),
        "sidestep": once(6, 34, swordplay.sidestep),
        "keystone": once(13, 112, swordplay.keystone),
    }
    return write_sheet("combat_skills", as_effects(sprites))
