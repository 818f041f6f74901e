"""Mods written from Python values, for tests of abilities."""

import json

from doppleganger.content.loading import load_rules


def write_mod(folder, **files):
    """Each keyword is a kind's file, such as `abilities`."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, entities in files.items():
        (folder / f"{name}.json").write_text(json.dumps(entities, indent=1), encoding="utf-8")
    return folder


def modded_rules(tmp_path_factory, **files):
    return load_rules(write_mod(tmp_path_factory.mktemp("mod"), **files))


def do(kind, *effects, **keys):
    return {"Do": kind, **({"Effects": list(effects)} if effects else {}), **keys}


def damage(amount=10, **keys):
    return do("damage", Amount=amount, **keys)


def ability(name, *effects, **keys):
    return {"Id": name, "Effects": list(effects), **keys}


def skill_for(granted):
    """The skill is named like its ability, with `_skill` after it."""
    return {
        "Id": f"{granted}_skill",
        "Look": "whirlwind",
        "Branch": "combat",
        "Cost": 0,
        "Abilities": [granted],
    }


def gloves(name, *triggers, **keys):
    return {"Id": name, "Slot": "gloves", "Look": "gloves", "Tier": 0, "Triggers": list(triggers), **keys}


def on(moment, *effects, **keys):
    return {"On": moment, "Effects": list(effects), **keys}


def enemy(name, *abilities, **keys):
    stats = {"health": 200, "melee_damage": 10, "critical_chance": 0}
    return {"Id": name, "Look": "crab", "Radius": 0.3, "Stats": stats, "Abilities": list(abilities), **keys}
