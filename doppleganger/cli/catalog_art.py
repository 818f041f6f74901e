"""The names of the baked art and sound that a mod may use, each with the keys that take it."""

from collections.abc import Callable, Iterable

from doppleganger.content.art_index import PICTURE, cuts, looks, weapon_looks
from doppleganger.content.sounds import SOUND


def _sounds(folder: str, suffix: str = ".ogg") -> list[str]:
    return [file.name.removesuffix(suffix) for file in (SOUND / folder).glob(f"*{suffix}")]


def _figures(pose: str) -> list[str]:
    """A name with a full stop is a layer or a variant of another figure."""
    return [look for look in looks("", pose) if "." not in look and "/" not in look]


def _animations() -> dict[str, Iterable[str]]:
    drawn: dict[str, list[str]] = {}
    for figure, _, animation in (look.rpartition("/") for look in looks("", ".windup/s")):
        drawn.setdefault(figure.partition(".")[0], []).append(animation)
    return {**drawn}


ART_KINDS: dict[str, Callable[[], dict[str, Iterable[str]]]] = {
    "looks": lambda: {
        "enemy Look": _figures("/attack.windup/s"),
        "elite": _figures(".elite/idle/s"),
        "boss Look": _figures("/cast.strike/s"),
        "boss Chest": looks("", "/opening"),
        "weapon Look": weapon_looks(),
        "gear Cut": cuts(),
        "person Look": looks("portrait/"),
        "person Beside": _figures("/idle"),
    },
    "icons": lambda: {
        "gear Icon, armour or potion Look": looks("item/"),
        "skill, keystone or status Look, ability Icon": looks("skill/"),
        "fork Look": looks("fork/"),
        "whisper Look": looks("whisper/"),
        "omen Look": looks("omen/"),
    },
    "pictures": lambda: {
        "cue Look, Missile": [look for look in looks("fx/") if "/" not in look],
        "picture.show": looks(PICTURE),
    },
    "sounds": lambda: {
        "cue Sound": _sounds("effects"),
        "enemy Voice": _sounds("effects", "_windup.ogg"),
        "zone or boss Music": _sounds("music"),
    },
    "animations": _animations,
}
"""Each kind has its names by what they are for. An animation is for the figures that have it."""


def art_rows(kind: str) -> list[dict[str, object]]:
    uses: dict[str, list[str]] = {}
    for use, names in ART_KINDS[kind]().items():
        for name in set(names):
            uses.setdefault(name, []).append(use)
    return [
        {"id": name, "name": name, "text": "; ".join(uses[name]), "for": uses[name]} for name in sorted(uses)
    ]
