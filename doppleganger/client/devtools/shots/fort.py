"""A fight in each zone of the archers' fort. She is put beside a pack, and the bot takes it from there."""

from collections.abc import Callable
from functools import partial

from pymunk import Vec2d

from doppleganger.client.app.shell import Shell
from doppleganger.client.devtools.shots.staging import quietly_ashore, watch_best_moment
from doppleganger.game.game import Game
from doppleganger.playtest.bot import Bot
from doppleganger.world.abilities.motion import teleport


def _at_the_showcase(zone: str, offset: Vec2d, shell: Shell) -> None:
    def approach() -> tuple[Game, Bot]:
        game = quietly_ashore(shell, zone)
        world = game.world
        spot = next(pack.area.centre for pack in world.map.packs if pack.name == "showcase") + offset
        teleport(world, world.captain, world.captain_grid.nearest(spot, spot))
        return game, Bot(game, zone)

    watch_best_moment(shell, approach)


FORT_SITUATIONS: dict[str, Callable[[Shell], object]] = {
    "approach": partial(_at_the_showcase, "fort/1", Vec2d(1, 3.5)),
    "citadel": partial(_at_the_showcase, "fort/2", Vec2d(-3, 1)),
}
