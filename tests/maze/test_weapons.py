import pytest

from doppleganger.core.elements import BEATS, WEAK_TO, Element
from doppleganger.core.errors import Reason
from doppleganger.core.items import Item
from doppleganger.core.words import Slot
from doppleganger.maze import commands as do
from doppleganger.maze.events import (
    AttackRolled,
    Damaged,
    Tidings,
)
from tests.maze.delve import FUMBLE

BRIEF = {
    "mace": "simple blunt 6",
    "staff": "simple blunt 6 8",
    "dagger": "simple piercing 6",
    "spear": "simple piercing 6 8 12",
    "handaxe": "simple slashing 6",
    "club": "simple slashing 6 8",
    "light_bow": "simple area 4",
    "light_crossbow": "simple area 8",
    "fists": "martial blunt 8",
    "warhammer": "martial blunt 10 12",
    "short_sword": "martial slashing 8",
    "long_sword": "martial slashing 10 12",
    "morning_star": "martial piercing 8",
    "halberd": "martial piercing 10 12",
    "longbow": "martial area 6",
    "heavy_crossbow": "martial area 10",
}


def test_there_are_the_briefs_sixteen_each_with_an_icon_of_its_own(maze):
    assert set(maze.weapons) == set(BRIEF)
    assert len({kind.look for kind in maze.weapons.values()}) == 16


@pytest.mark.parametrize("weapon", BRIEF)
def test_each_weapon_fights_as_the_brief_says(delve, weapon):
    _, kind, *dice = BRIEF[weapon].split()
    for style, sides in zip(do.Style, [*map(int, dice), None, None], strict=False):
        game = delve("warrior").arm(weapon).meet("skeleton", "skeleton", level=9)
        if sides is None:
            assert game.strike(style=style).refusal is Reason.NOT_POSSIBLE
            continue
        if "crossbow" in weapon or style is do.Style.LUNGE:
            assert game.strike(style=style).news(Tidings.LOADS)
            assert not game.seen(Damaged)
        game.strike(*[15, 1, sides] * (1 + (kind == "area")), style=style)
        damage = (sides + 3) * {"blunt": 4, "piercing": 1}.get(kind, 2) // 2
        assert [each.amount for each in game.seen(Damaged)] == [damage] * (1 + (kind == "area"))
        assert game.dice.thrown[2] == sides
        assert game.seen(AttackRolled)[0].check.total == (16 if style is do.Style.STRONG else 18)


@pytest.mark.parametrize("weapon", BRIEF)
def test_a_martial_weapon_needs_a_martial_class(delve, weapon):
    game = delve("warlock", "barbarian")
    game.state.bag[:2] = [Item(id=weapon)] * 2
    refusals = [game.do(do.Give(place, hero.id)).refusal for place, hero in enumerate(game.table.party)]
    assert refusals == [Reason.NOT_MARTIAL if BRIEF[weapon].startswith("martial") else None, None]


def test_a_crossbow_is_loaded_before_every_shot(delve):
    game = delve("ranger").arm("light_crossbow").meet("skeleton", level=9)
    assert [bool(game.strike().news(Tidings.LOADS)) for _ in range(4)] == [True, False, True, False]


@pytest.mark.parametrize("element", Element)
def test_an_elemental_weapons_extra_is_doubled_or_lost(delve, element):
    extras = []
    for foe in (f"{BEATS[element]}_elemental", "ghoul", f"{element}_elemental"):
        game = delve("warrior").arm("short_sword", element).meet(foe, level=5).strike(19, 1, 4, 3)
        extras.append(game.seen(Damaged)[0].amount - 7)
    assert extras == [6, 3, 0]


@pytest.mark.parametrize("element", Element)
def test_elemental_armour_stops_or_doubles_an_elements_damage(delve, element):
    taken = []
    for attacker, armour in ((element, element), (element, None), (WEAK_TO[element], element)):
        game = delve("warrior").meet(f"{attacker}_elemental")
        game.hero.wear(Slot.CHEST, Item(id="robe", element=armour))
        taken.append(game.strike(FUMBLE, 19, 1, 4).seen(Damaged)[0].amount)
    assert taken == [0, 4, 8]
