from pymunk import Vec2d

from doppleganger.core.commands import Console
from doppleganger.core.words import ThingKind
from doppleganger.maps.placements import Elite
from doppleganger.world.monsters import rouse, spawn
from tests.client.skirmish import ashore, words_on_screen


def test_a_shrine_is_pointed_at_only_between_fights_and_an_elite_is_explained_unasked(player):
    player.start_new_game()
    world, say = ashore(player), player.shell.ui.say
    bowl = world.usable(ThingKind.OFFERING)[0]
    player.session.submit(Console("kill all", bowl.at))
    player.session.submit(Console("teleport", bowl.at + Vec2d(-1, 2)))
    player.wait(0.5)
    player.point(player.on_target(bowl))
    player.look()
    assert player.shell.ui.tooltip
    assert say("curio/shrine/prompt") in words_on_screen(player)
    at = world.captain.at + Vec2d(-2, 2)
    rouse(world, spawn(world, "crab", at, 99, Elite(at, "crab", ("veiled",), "It")))
    player.wait(0.3)
    words = words_on_screen(player)
    assert not player.shell.ui.tooltip
    assert say("curio/shrine/prompt") not in words
    assert say("trait/veiled/about") in words
