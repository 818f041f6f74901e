"""Writes `docs/reference.md` and `docs/maze_reference.md` from the schemas, the rules and the art.

The prose is in `tools/manual/`, where each `${name}` stands for one of the parts that are made here.
"""

from collections.abc import Iterable, Mapping
from pathlib import Path
from string import Template

from doppleganger.content.abilities.ability import animations
from doppleganger.content.abilities.cue import Cue
from doppleganger.content.abilities.effect import EffectKeys, Place
from doppleganger.content.abilities.facts import ActorFact, MomentFact, Who
from doppleganger.content.abilities.hint import Hint
from doppleganger.content.abilities.trigger import Moment, Trigger
from doppleganger.content.abilities.vocabulary import pictures
from doppleganger.content.art_index import cuts, looks, ward_looks, weapon_looks
from doppleganger.content.bosses import BossPlan, Mirroring
from doppleganger.content.gear import Roll
from doppleganger.content.kinds import Drops, Grants, Rations, StartingItem
from doppleganger.content.loading import SCHEMAS
from doppleganger.content.maze_kinds import FloorPlan
from doppleganger.content.maze_rules import MAZE_SCHEMAS
from doppleganger.content.quests import QuestStep, Wave
from doppleganger.content.record import Record
from doppleganger.content.small_talk import BanterLine
from doppleganger.content.sounds import baked
from doppleganger.game.content import Content, load_content
from doppleganger.world.abilities.kinds import EFFECT_KINDS
from manual.keys import described, section_of, table, words_of
from stats import Pack, Stat

DOCS = Path(__file__).resolve().parents[1] / "docs"
_PROSE = Path(__file__).resolve().parent / "manual"
_GRANTS = "It also takes [`Triggers` and `Abilities`](#triggers-and-abilities)."


def pages(content: Content) -> dict[str, str]:
    """Return each page's text by its file's name. Raises UndescribedError."""
    parts = {"reference.md": _campaign(content.rules.pack), "maze_reference.md": _maze(content.maze.pack)}
    return {name: _filled(name, each) for name, each in parts.items()}


def _filled(page: str, parts: Mapping[str, str]) -> str:
    prose = Template((_PROSE / page).read_text(encoding="utf-8"))
    if left_out := parts.keys() - set(prose.get_identifiers()):
        raise KeyError(f"{_PROSE / page} has no place for {', '.join(sorted(left_out))}")
    return prose.substitute(parts)


def _campaign(pack: Pack) -> dict[str, str]:
    kinds = {kind: _kind(schema, pack) for kind, schema in SCHEMAS.items() if schema is not Grants}
    nested = (Grants, Trigger, EffectKeys, Cue, Hint, BossPlan, Mirroring, Roll, Drops, StartingItem, Rations)
    effects = (f"### `{do}`\n\n{section_of(kind, pack, EffectKeys)}" for do, kind in EFFECT_KINDS.items())
    return {
        **kinds,
        **{schema.__name__: section_of(schema, pack) for schema in nested},
        **{words.__name__: words_of(words) for words in (Moment, Place, Who, ActorFact, MomentFact)},
        **{schema.__name__: section_of(schema, pack) for schema in (QuestStep, Wave)},
        **_numbers(pack),
        "BanterLine": section_of(BanterLine, pack),
        "effect_links": ", ".join(f"[`{do}`](#{do})" for do in EFFECT_KINDS),
        "effects": "\n\n".join(effects),
        "pictures": _listed(pictures()),
        "sounds": _listed(baked("effects", ".ogg")),
        "voices": _listed(baked("effects", "_windup.ogg")),
        "tunes": _listed(baked("music", ".ogg")),
        "fork_emblems": _listed(looks("fork/")),
        "skill_icons": _listed(name for name in looks("skill/") if not name.startswith("maze.")),
        "item_icons": _listed(name for name in looks("item/") if not name.startswith("maze.")),
        "weapons": _listed(weapon_looks()),
        "cuts": _listed(cuts()),
        "animations": table(("Animation", "Figures that have it"), map(_figures_with, sorted(animations()))),
        "enemy_looks": _listed(look for look in looks("", "/attack.windup/s") if not look.endswith(".elite")),
        "elite_looks": _listed(looks("", ".elite/idle/s")),
        "boss_looks": _listed(looks("", "/cast.strike/s")),
        "chests": _listed(looks("", "/opening")),
        "people": _listed(look for look in looks("portrait/") if look in looks("", "/idle/s")),
        "wards": _listed(ward_looks()),
        "things": _listed(look for look in looks("", "/idle") if "/" not in look),
    }


def _maze(pack: Pack) -> dict[str, str]:
    sounds = baked("effects", "_attack.ogg")
    return {
        **{kind: section_of(schema, pack) for kind, schema in MAZE_SCHEMAS.items()},
        **_numbers(pack),
        "FloorPlan": section_of(FloorPlan, pack),
        "portraits": _listed(look for look in looks("maze/face/") if look in looks("portrait/")),
        "item_icons": _listed(f"maze.{name}" for name in looks("item/maze.")),
        "skill_icons": _listed(f"maze.{name}" for name in looks("skill/maze.")),
        "marks": _listed(looks("mark/")),
        "pictures": _listed(looks("maze/fx/")),
        "monster_looks": _listed(looks("maze/monster/", "/idle")),
        "voices": _listed(sounds),
    }


def _kind(schema: type[Record], pack: Pack) -> str:
    return section_of(schema, pack, Grants) + f"\n\n{_GRANTS}" * issubclass(schema, Grants)


def _numbers(pack: Pack) -> dict[str, str]:
    def about(name: str, description: str) -> str:
        return described(name, pack.texts["en"].get(description, description))

    stats = (
        (f"`{stat.id}`", _base(stat), _limits(stat), about(stat.id, stat.description))
        for stat in pack.stats.values()
    )
    formulas = (
        (f"`{each.id}`", _listed(each.inputs), f"`{each.formula.text}`", about(each.id, each.description))
        for each in pack.entities.values()
        if each.formula
    )
    return {
        "stats": table(("Stat", "Base", "Limits", "Meaning"), stats),
        "formulas": table(("Id", "Inputs", "Formula", "Meaning"), formulas),
    }


def _base(stat: Stat) -> str:
    return f"`{stat.formula.text}`" if stat.formula else f"{stat.default:g}{stat.unit}"


def _limits(stat: Stat) -> str:
    limits = (("from", stat.min), ("to", stat.max))
    return " ".join(f"{word} {limit:g}" for word, limit in limits if limit is not None)


def _figures_with(animation: str) -> tuple[str, str]:
    figures = [look for look in looks("", f"/{animation}.windup/s") if "." not in look]
    return f"`{animation}`", _listed(figures)


def _listed(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in sorted(names))


if __name__ == "__main__":
    for name, text in pages(load_content()).items():
        (DOCS / name).write_text(text, encoding="utf-8", newline="\n")
