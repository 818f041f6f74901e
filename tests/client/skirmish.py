"""A fight on the beach against enemies that the test places."""

import pytest
from pymunk import Vec2d

from doppleganger.client.drawing.palette import WHITE
from doppleganger.content.binds import Bind
from doppleganger.core.commands import Console
from doppleganger.world.abilities.statuses import give_status
from doppleganger.world.context import Context
from doppleganger.world.monsters import spawn
from stats import Trait


def ashore(player):
    player.session.submit(Console("teleport caribbean/1", Vec2d.zero()))
    player.wait(0.6)
    if player.screen == "ConversationScreen":
        player.press("Escape")
    player.wait(0.1)
    return player.game.world


def open_way(world, tiles=5):
    """Return a direction in which she has that much clear ground."""
    her, ways = world.captain.at, (Vec2d(1, 0).rotated_degrees(turn) for turn in range(0, 360, 15))
    return next(way for way in ways if world.captain_grid.is_clear(her, her + way * tiles))


def sturdy_crab(player, tiles=2):
    """It is awake, and outlives any test."""
    world = player.game.world
    crab = spawn(world, "crab", world.captain.at + open_way(world) * tiles, pack=99)
    crab.sheet.attach("test", [Trait(crab.sheet.pack.binds[Bind.HEALTH], add=9000)])
    crab.sheet.restore()
    player.until(lambda: crab.awake)
    return crab


def give(world, actor, *statuses):
    her, sheet = world.captain, world.captain.sheet.frozen()
    for status in statuses:
        give_status(
            world, actor, status, Context(her, sheet, sheet, "", "", frozenset(), her.at, Vec2d.zero())
        )


def words_on_screen(player):
    """Return all the text of a frame, joined by spaces."""
    ui, words = player.shell.ui, []
    draw = ui.text
    ui.text = lambda text, *rest, **named: words.append(text) or draw(text, *rest, **named)
    player.look()
    del ui.text
    return " ".join(words)


def drawn(player):
    """Return the tint of each sprite of a frame."""
    canvas, tints = player.shell.ui.canvas, {}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            canvas, "draw", lambda picture, x, y, tint=WHITE, *_, **__: tints.update({picture: tint})
        )
        player.look()
    return tints
