"""The logbook's pages and the fitted ship, for a captain who has sailed for some hours."""

from collections.abc import Callable
from functools import partial
from random import Random

from doppleganger.campaign.logbook import write_deeds
from doppleganger.campaign.voyage import Charter
from doppleganger.campaign.voyages.passage import (
    claim_islet,
    embark,
    end_voyage,
    going_on,
    outcome_of_leaving,
    planned,
)
from doppleganger.campaign.voyages.whispers import take_whisper
from doppleganger.client.app.shell import Shell
from doppleganger.client.devtools.shots.staging import SEED, click, point_at, watch
from doppleganger.client.screens.logbook.panel import LogbookPanel
from doppleganger.core.clock import ticks
from doppleganger.game.game import Game
from doppleganger.game.veterans import veteran
from doppleganger.playtest.builds import USUAL_BUILD

_VOYAGES, _FITTED = 7, 3


def _seasoned(shell: Shell) -> Game:
    game = Game(shell.content, veteran(USUAL_BUILD, SEED))
    campaign, omens = game.campaign, tuple(shell.content.rules.omens)
    for number in range(1, _VOYAGES + 1):
        voyage = planned(
            campaign, Charter(seed=7919 * number**5, danger=number, omens=omens[: number % 4]), 1
        )
        while True:
            embark(campaign, voyage)
            claim_islet(campaign, voyage, Random(number))
            campaign.progress.ticks += ticks(150 + number)
            while voyage.offer:
                take_whisper(campaign, voyage, voyage.offer[0])
            if not voyage.courses or voyage.leg == number:
                break
            voyage = going_on(voyage, 0)
        end_voyage(campaign, voyage, outcome_of_leaving(voyage))
    write_deeds(campaign)
    campaign.progress.logbook.fittings = list(shell.content.rules.fittings)[:_FITTED]
    return Game(shell.content, campaign.snapshot())


def _logbook(page: str, shell: Shell) -> None:
    shell.push(LogbookPanel(watch(shell, _seasoned(shell)).session))
    click(shell, f"logbook/{page}")
    point_at(shell, "common/back")


def _fitted_ship(shell: Shell) -> None:
    game = _seasoned(shell)
    game.progress.logbook.fittings = list(shell.content.rules.fittings)
    watch(shell, game)


LOGBOOK_SITUATIONS: dict[str, Callable[[Shell], object]] = {
    **{
        f"logbook_{page}": partial(_logbook, page)
        for page in ("voyages", "ship", "deeds", "whispers", "uniques", "foes")
    },
    "fitted_ship": _fitted_ship,
}
