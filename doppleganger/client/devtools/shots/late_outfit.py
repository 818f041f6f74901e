"""The situation of `doppleganger shot` that shows the captain in a unique for every slot."""

from pymunk import Vec2d

from doppleganger.campaign.loot import named_item
from doppleganger.client.app.shell import Shell
from doppleganger.client.devtools.shots.staging import CALDERA, quietly_ashore, wait, watch
from doppleganger.content.gear import GearKind
from doppleganger.core.commands import Cast, StrikeAt
from doppleganger.core.words import CLONE_KEY, Slot

_SHOWY = {"admiral", "pike", "mortar"}
_GHOSTS_PLACE, _AHEAD = Vec2d(-1, 1.5), Vec2d(2, 0)


def late_outfit(shell: Shell) -> None:
    """She thrusts at the air, beside her ghost."""
    game, rules = quietly_ashore(shell, CALDERA), shell.content.rules
    for slot in Slot:
        fitting = (gear for gear, kind in rules.gear.items() if kind.slot is slot)
        grandest = max(fitting, key=lambda gear: _grandeur(rules.gear[gear]))
        game.campaign.put(slot, named_item(rules, grandest, tier=game.world.zone.island.tier))
    game.step()
    captain, screen = game.world.captain, watch(shell, game)
    screen.session.submit(Cast(CLONE_KEY, captain.at + _GHOSTS_PLACE))
    wait(shell, 1)
    screen.session.submit(StrikeAt(captain.at + _AHEAD))
    wait(shell, 0.28)


def _grandeur(kind: GearKind) -> tuple[bool, bool]:
    return bool(kind.power), (kind.cut or kind.look) in _SHOWY
