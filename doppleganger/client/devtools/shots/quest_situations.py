"""The steps of the side quests. The captain is put beside each, since play would take long to get there."""

from collections.abc import Callable
from functools import partial

from pymunk import Vec2d

from doppleganger.campaign import quests
from doppleganger.client.app.shell import Shell
from doppleganger.client.devtools.shots.staging import quietly_ashore, wait, watch
from doppleganger.client.screens.play import PlayScreen
from doppleganger.core.clock import ticks
from doppleganger.core.commands import Use
from doppleganger.core.words import ThingKind
from doppleganger.maps.sites import sites_named
from doppleganger.world.abilities.deaths import kill

_BESIDE = Vec2d(1.5, 1.0)
_OUT_OF_EARSHOT = 14


def at_step(quest: str, number: int, shell: Shell) -> PlayScreen:
    """Every quest is taken, so that the tracker is at its fullest."""
    step = shell.content.rules.quests[quest].steps[number - 1]
    game = quietly_ashore(shell, step.zone or "")
    world = game.world
    for each in world.rules.quests:
        quests.take(game.campaign, each, world.zone.id)
    game.progress.quest_records[quest].steps_done = number - 1
    site = sites_named(world.map, step.site or step.ghost_site or "")[0]
    world.captain.at = world.captain_grid.nearest(site, site + _BESIDE)
    world.physics.teleport(world.captain.circle, world.captain.at)
    for enemy in [each for each in world.enemies if each.gap_to(world.captain) < _OUT_OF_EARSHOT]:
        if enemy not in world.bosses:
            kill(world, enemy)
    for _ in range(ticks(4)):
        game.step()
    return watch(shell, game)


def _guarding(quest: str, number: int, shell: Shell) -> None:
    session = at_step(quest, number, shell).session
    session.submit(Use(session.game.world.usable(ThingKind.SITE)[0].id))
    wait(shell, 3.4)


QUEST_SITUATIONS: dict[str, Callable[[Shell], object]] = {
    "quest_parrot": partial(at_step, "vacancy", 1),
    "quest_guard": partial(_guarding, "debts", 3),
}
