"""Zone order and landings, on the shipped island."""

from doppleganger.core.commands import Sail
from doppleganger.core.errors import Reason
from doppleganger.core.events import Refused
from doppleganger.core.words import ThingKind
from doppleganger.game.game import Game
from tests.arena import Play, plain_game


def appear_by(play, at):
    play.captain.at = play.world.captain_grid.nearest(at, at)
    play.world.physics.teleport(play.captain.circle, play.captain.at)


def test_zones_are_entered_in_order_and_then_offered_at_the_helm(setting):
    play = Play(plain_game(setting, 1))
    play.use(ThingKind.HELM)
    assert play.do(Sail("caribbean/2")) == [Refused(Reason.NOT_POSSIBLE)]
    play.do(Sail("caribbean/1"))
    for zone in ("caribbean/2", "caribbean/3"):
        appear_by(play, play.world.usable(ThingKind.EXIT)[0].at)
        play.captain.health.adjust(-5)
        play.use(ThingKind.EXIT)
        assert (play.world.zone.id, play.captain.health.share < 1) == (zone, True)
    cove = play.world.map.landings[0].at
    appear_by(play, cove)
    play.wait(0.1)

    loaded = Play(Game(setting, play.game.campaign.snapshot()))
    assert loaded.game.landings() == ["caribbean/1", "caribbean/2", "caribbean/3", "caribbean/3#arena"]
    loaded.sail("caribbean/3#arena")
    assert loaded.captain.at == cove
