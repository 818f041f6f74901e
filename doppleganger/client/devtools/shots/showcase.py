"""A fight at a zone's pack named `showcase`, which may lie behind gates."""

from collections.abc import Callable

from doppleganger.client.app.shell import Shell
from doppleganger.client.devtools.shots.staging import quietly_ashore, watch_best_moment
from doppleganger.core.marks import TOWARD_VIEWER
from doppleganger.game.game import Game
from doppleganger.playtest.bot import Bot
from doppleganger.world.abilities.motion import teleport

_STANDS_OFF = 3.5


def fight_in(zone: str) -> Callable[[Shell], None]:
    def stage(shell: Shell) -> None:
        def approach() -> tuple[Game, Bot]:
            game = quietly_ashore(shell, zone)
            game.progress.cleared = shell.content.islands.route_to(zone)[:-1]
            world = game.world
            pack = next(pack for pack in world.map.packs if pack.name == "showcase")
            spot = pack.area.centre - TOWARD_VIEWER.perpendicular() * _STANDS_OFF
            teleport(world, world.captain, world.captain_grid.nearest(spot, spot))
            return game, Bot(game, zone)

        watch_best_moment(shell, approach)

    return stage
