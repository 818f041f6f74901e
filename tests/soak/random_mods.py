"""Valid mods made at random. Their keys come from the schemas, so a new effect or key is tried unasked."""

import json
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin, get_type_hints

from doppleganger.content.abilities.ability import Ability, animations
from doppleganger.content.abilities.effect import EffectKeys
from doppleganger.content.abilities.facts import ActorFact, MomentFact, Who
from doppleganger.content.abilities.numbers import Number
from doppleganger.content.abilities.status import Status
from doppleganger.content.abilities.trigger import Trigger
from doppleganger.content.abilities.vocabulary import (
    AbilityId,
    CommonEnemyId,
    Picture,
    StatusId,
    Tags,
    pictures,
)
from doppleganger.content.art_index import looks
from doppleganger.content.kinds import Colour, Tactics
from doppleganger.content.record import Record, key_of
from doppleganger.content.sounds import Sound, baked
from doppleganger.core.folders import RESOURCES
from doppleganger.world.abilities.kinds import EFFECT_KINDS
from tests.modding import gloves, skill_for

ABILITIES = [f"ability_{number}" for number in range(16)]
STATUSES = [f"status_{number}" for number in range(6)]
ENEMIES = [f"enemy_{number}" for number in range(4)]
SKILLS = [f"{ability}_skill" for ability in ABILITIES[:4]]
FORKS, KEYSTONE = ["odd_fork", "odd_clone"], "odd_keystone"
_TAGS = ["melee", "shot", "attack", "ghost", "skill", "trigger", "over_time", *STATUSES[:2], *ABILITIES[:2]]
_TAGS += ["ring", "sidestep", "fire", "against_pincered", f"against_{STATUSES[0]}"]
_EXTREMES = [0, 1e-9, -1, 1e9, -1e9, 1e308]
_DEEPEST = 3


def _shipped(file):
    return {each["Id"]: each for each in json.loads((RESOURCES / "rules" / file).read_text("utf-8"))}


@cache
def _annotations(schema):
    hints = get_type_hints(schema, include_extras=True)
    return {name: hints[name] for name in schema.model_fields}


class Inventor:
    def __init__(self, rng, *new_stats):
        self.rng, self.new_stats = rng, list(new_stats)
        self.stats = [*_shipped("stats.json"), *new_stats]
        self.keys_written = set()

    def files(self):
        """Return the keywords for `write_mod`. All such mods have the same ids, for reloading."""
        rng, characters = self.rng, _shipped("characters.json")
        abilities = [{"Id": name, **self.record(Ability)} for name in ABILITIES]
        abilities[4]["Tags"], abilities[5]["Tags"] = ["attack", rng.choice(["melee", "shot"])], ["ghost"]
        boss = {"Rests": [0.3, 0], "RoarSeconds": 0.2, "Shield": rng.choice([0, 120])}
        boss |= {"Falls": "nothing", "Treasure": "nothing"}
        return {
            "stats": [{"Id": name, "Default": 3, "Pool": True} for name in self.new_stats],
            "abilities": abilities,
            "statuses": [{"Id": name, **self.record(Status), "Traits": self.traits()} for name in STATUSES],
            "skills": [skill_for(name) | {"Triggers": self.triggers(1)} for name in ABILITIES[:4]],
            "forks": [
                {"Id": fork, "Skill": skill, "Cost": 1, "Traits": self.traits(), **self.grants()}
                for fork, skill in zip(FORKS, (SKILLS[0], "clone"), strict=True)
            ],
            "keystones": [{"Id": KEYSTONE, "Look": "swap", "Branch": "combat", "Cost": 1, **self.grants()}],
            "gear": [gloves("odd_gloves", *self.triggers(4), Abilities=ABILITIES[4:8], Power="{damage}")],
            "elite_traits": [{"Id": "odd", **self.grants()}],
            "enemies": [
                *(self.enemy(name, looks("", ".elite/idle/s")) for name in ENEMIES[:2]),
                *(self.enemy(name, looks("", "/attack.windup/s")) for name in ENEMIES[2:]),
                self.enemy("odd_boss", looks("", "/cast.strike/s")) | {"Boss": boss},
            ],
            "characters": [
                characters[name] | self.grants() for name in ("ghost", "dummy", "keg", "vent", "barrage")
            ],
        }

    def enemy(self, name, figures):
        pick = self.rng.choice
        stats = {"health": pick([1, 60, 400, 1e9]), "move_speed": pick([0, 2, 3, 9]), "shot_range": 6}
        return self.grants() | {
            "Id": name,
            "Ghostly": pick([False, True]),
            "Look": pick(figures),
            "Radius": pick([0.1, 0.3, 0.3, 0.5, 2]),
            "Tactics": pick(get_args(Tactics)),
            "Stats": stats | {"weight": pick([0.1, 1, 1, 50]), "shy": 50},
        }

    def grants(self):
        return {"Abilities": self.rng.sample(ABILITIES, 3), "Triggers": self.triggers(2)}

    def triggers(self, count):
        return [self.record(Trigger) for _ in range(count)]

    def traits(self):
        return [self.trait() for _ in range(self.rng.randrange(4))]

    def trait(self):
        pick = self.rng.choice
        change = {pick(["Add", "Percent", "Multiply", "Override"]): pick([-50, 0.5, 2, 30, pick(_EXTREMES)])}
        formula = {"Formula": f"{pick(self.stats)} + left(health) / 50"}
        narrowed = pick([{}, {}, {"Tags": [pick(_TAGS)]}, {"If": "left(health) < health"}])
        return {"Stat": pick(self.stats), **pick([change, change, formula]), **narrowed}

    def record(self, schema, depth=0):
        keys = {}
        for name, annotation in _annotations(schema).items():
            # A key that holds effects makes things happen, and most others can stop them.
            chance = 0.8 * (depth < _DEEPEST) if name in {"effects", "then", "crash", "triggers"} else 0.25
            if schema.model_fields[name].is_required() or self.rng.random() < chance:
                keys[key_of(name)] = self.value(name, annotation, depth)
                self.keys_written.add((schema, name))
        if schema is Trigger:
            keys["Seconds"] = keys.get("Seconds", 0.1) if keys["On"] == "every" else None
        if "Force" in keys:
            keys.pop("Tiles", None)
        return keys

    def effect(self, depth):
        kind = self.rng.choice(
            [*EFFECT_KINDS, "area", "area", "projectile", "damage", "damage", "status", "use"]
        )
        return {"Do": kind, **self.record(EFFECT_KINDS[kind], depth + 1)}

    def value(self, name, annotation, depth):
        rng, origin, parts = self.rng, get_origin(annotation), get_args(annotation)
        if annotation in (named := _named()):
            return rng.choice(named[annotation])
        if origin in {Union, UnionType}:
            return self.value(name, next(part for part in parts if part is not NoneType), depth)
        if origin is Annotated and parts[0] is Number:
            return self.number(parts[1].least, parts[1].most)
        if origin is Annotated and parts[0] in {int, float}:
            least, most = parts[1].metadata[0].ge, parts[1].metadata[1].le
            return rng.choice([least, least, 1, most])
        if origin is Annotated:
            return self.value(name, parts[0], depth)
        if origin is tuple:
            return [self.value(name, parts[0], depth) for _ in range(rng.randint(1, 3))]
        if origin is Literal or issubclass(annotation, Enum):
            return str(rng.choice(parts or list(annotation)))
        if issubclass(annotation, Record):
            return self.effect(depth) if annotation is EffectKeys else self.record(annotation, depth)
        return rng.random() < 0.5 if annotation is bool else rng.choice(_named()[name])

    def number(self, least, most):
        if (roll := self.rng.random()) < 0.3:
            return self.formula(2)
        usual = [0.1, 0.3, 1, 1, 2, 3, 5]
        number = self.rng.choice(usual if roll < 0.85 else [*_EXTREMES, least, most])
        return min(max(number, least), most)

    def formula(self, depth):
        pick = self.rng.choice
        if depth and self.rng.random() < 0.5:
            one, other = self.formula(depth - 1), self.formula(depth - 1)
            return f"({one} {pick(['+', '+', '*', '*', '-', '/', '%', '^', '<', '&&'])} {other})"
        about_an_actor = pick([pick(self.stats), pick(STATUSES), pick(list(ActorFact)), *self.new_stats])
        pool, who = pick(["health", "mana", *self.new_stats]), pick(list(Who))
        return str(
            pick(
                [
                    about_an_actor,
                    pick(["level", *MomentFact]),
                    f"stat({who}, {about_an_actor})",
                    pick([f"left({pool})", f"left({who}, {pool})", f"level({who})"]),
                    pick(["rand(0, 4)", "chance(50)"]),
                    # A fault between two constants, such as 1 / 0, would be refused as it is read.
                    f"(level * 0 + {pick([1, 2, *_EXTREMES[:-1]]):.9f})",
                ]
            )
        )


@cache
def _named():
    """Return the values of each kind of key that names something, by its annotation or else its field."""
    return {
        AbilityId: ABILITIES,
        StatusId: STATUSES,
        CommonEnemyId: ENEMIES,
        Picture: ["", *pictures()],
        Sound: ["", *baked("effects", ".ogg")],
        Tags: [[], *([tag] for tag in _TAGS)],
        Colour: ["#000000", "#ff8000"],
        "animation": animations(),
        "icon": looks("skill/"),
        "look": looks("skill/"),
        "says": ["Boo! {0} ñ"],
    }
