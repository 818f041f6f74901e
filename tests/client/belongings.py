"""Helps the tests of the panels that show items."""

from unittest.mock import patch

from doppleganger.client.drawing.lettering import Face
from doppleganger.client.screens.play import PlayScreen
from doppleganger.client.screens.title import start_playing
from doppleganger.core.events import CounterOpened, Used
from doppleganger.core.items import AffixRoll, Item
from doppleganger.core.words import Rarity, ThingKind
from tests.arena import plain_game


def rare(gear, element=None, **rolls):
    affixes = tuple(AffixRoll(id=affix, roll=roll) for affix, roll in rolls.items())
    return Item(id=gear, rarity=Rarity.RARE, affixes=affixes, element=element)


def go_aboard(player, bag=(), worn=()):
    """The bag holds only these items, from its first place on."""
    game = plain_game(player.shell.content, 1)
    game.progress.gold, game.progress.scrap = 5000, 100
    game.progress.bag[:] = [*bag, *[None] * (len(game.progress.bag) - len(bag))]
    for item in worn:
        game.campaign.put(game.content.rules.gear[item.id].slot, item)
    start_playing(player.shell, game, slot=1)
    return game.progress


def open_counter(player, kind):
    player.game.world.using = kind
    player.game.campaign.emit(Used(0, kind) if kind is ThingKind.STASH else CounterOpened(kind))
    player.wait(0.05)


def inks(player):
    """Returns the rows of text on the panel, in order, each with its colour."""
    found = []
    with (
        patch.object(
            Face, "draw", lambda _face, _canvas, text, _x, _top, colour: found.append((text, colour))
        ),
        patch.object(PlayScreen, "draw"),
    ):
        player.look()
    return found


def words(player, colour=None):
    return " ".join(text for text, ink in inks(player) if text and colour in {None, ink})


def marks(player, widget):
    """Returns the names of the marks that are drawn on a slot."""
    found, box = set(), player.widgets[widget].box

    def note(_ui, mark, x, y):
        found.update([mark] * (box.x <= x < box.right and box.y <= y < box.bottom))

    with (
        patch("doppleganger.client.ui.item_widgets.draw_badge", note),
        patch("doppleganger.client.screens.item_panel.draw_badge", note),
    ):
        player.look()
    return found
