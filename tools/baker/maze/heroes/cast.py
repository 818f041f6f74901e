"""The three people of each class. The first is a woman and the second a man; the third may be either."""

from collections.abc import Callable
from functools import partial

from baker.maze.heroes import casters, fighters, scouts
from baker.maze.heroes.hair import (
    bald,
    bobbed,
    braided,
    crested,
    cropped,
    curly,
    flowing,
    goatee,
    long_beard,
    moustache,
    short_beard,
    tailed,
    tousled,
)
from baker.maze.heroes.look import Look
from baker.maze.heroes.palette import (
    ASHEN,
    AZURE,
    BLACK,
    BLOND,
    BROWN,
    CHESTNUT,
    CRIMSON,
    DARK,
    FAIR,
    GINGER,
    MOSS,
    OCHRE,
    OLIVE,
    PINE,
    PLUM,
    RUDDY,
    RUST,
    SEA,
    SILVER,
    WINE,
)
from baker.solid import Model

_BLUE, _GREEN, _HAZEL, _GREY = "4888d8", "38a068", "a86828", "7884a4"
_woman, _man = partial(Look, woman=True), Look

CLASSES: dict[str, tuple[Callable[[Look], Model], tuple[Look, Look, Look]]] = {
    "bard": (
        casters.bard,
        (
            _woman(FAIR, GINGER, SEA, flowing, "blush winking grin", _GREEN),
            _man(OLIVE, BLACK, WINE, bobbed, "merry singing", _HAZEL, goatee),
            _woman(DARK, BLACK, PLUM, curly, "bright singing", _HAZEL),
        ),
    ),
    "warlock": (
        casters.warlock,
        (
            _woman(ASHEN, BLACK, PLUM, flowing, "burning smirk", _GREY, hatted=False, accent="f060e0"),
            _man(BROWN, SILVER, CRIMSON, bald, "burning grim", _GREY, goatee, accent="ffa030"),
            _man(FAIR, SILVER, PINE, cropped, "burning calm", _GREY, hatted=False, accent="58e078"),
        ),
    ),
    "cleric": (
        casters.cleric,
        (
            _woman(BROWN, BLACK, AZURE, bobbed, "bright smile", _HAZEL),
            _man(RUDDY, SILVER, CRIMSON, cropped, "merry calm", _BLUE, short_beard),
            _woman(FAIR, BLOND, SEA, braided, "blush serene smile", _BLUE, hatted=False),
        ),
    ),
    "warrior": (
        fighters.warrior,
        (
            _woman(OLIVE, CHESTNUT, CRIMSON, tailed, "scar fierce smirk", _GREEN, hatted=False),
            _man(RUDDY, GINGER, AZURE, cropped, "steady grim", _BLUE, moustache),
            _man(DARK, BLACK, OCHRE, cropped, "patched grim", _HAZEL, short_beard, hatted=False),
        ),
    ),
    "paladin": (
        fighters.paladin,
        (
            _woman(FAIR, BLOND, AZURE, flowing, "fierce pout", _BLUE, hatted=False),
            _man(DARK, BLACK, CRIMSON, bald, "steady calm", _HAZEL),
            _woman(OLIVE, SILVER, PLUM, bobbed, "bright pout", _GREY, hatted=False),
        ),
    ),
    "barbarian": (
        fighters.barbarian,
        (
            _woman(FAIR, GINGER, PINE, braided, "stripes fierce snarl", _GREEN, hatted=False),
            _man(RUDDY, BLOND, CRIMSON, flowing, "stern roar", _BLUE, long_beard),
            _man(
                BROWN,
                BLACK,
                RUST,
                crested,
                "stripes stern snarl",
                _HAZEL,
                goatee,
                hatted=False,
                accent="c83038",
            ),
        ),
    ),
    "ranger": (
        scouts.ranger,
        (
            _woman(RUDDY, CHESTNUT, MOSS, braided, "freckles bright smirk", _GREEN),
            _man(FAIR, BLOND, PINE, flowing, "steady calm", _BLUE, hatted=False),
            _man(BROWN, BLACK, RUST, cropped, "stern calm", _HAZEL, goatee),
        ),
    ),
    "rogue": (
        scouts.rogue,
        (
            _woman(OLIVE, SILVER, CRIMSON, cropped, "fierce", _HAZEL),
            _man(FAIR, CHESTNUT, PLUM, tousled, "patched grin", _GREEN, goatee, hatted=False),
            _woman(BROWN, WINE, SEA, bobbed, "sly smirk", _GREEN, hatted=False),
        ),
    ),
    "druid": (
        casters.druid,
        (
            _woman(DARK, SILVER, MOSS, flowing, "runes bright smile", _GREEN, accent="9cf070"),
            _man(OLIVE, CHESTNUT, PINE, flowing, "runes steady calm", _GREEN, long_beard, accent="58d8c0"),
            _woman(FAIR, GINGER, OCHRE, curly, "freckles bright pout", _GREEN, accent="ffc848"),
        ),
    ),
}
