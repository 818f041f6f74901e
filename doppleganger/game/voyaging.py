"""Carrying out the commands of a voyage, and taking one up again."""

import logging
from typing import Protocol

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.crew.smithy import scrap_range
from doppleganger.campaign.logbook import write_deeds
from doppleganger.campaign.potions import hand_out_rations
from doppleganger.campaign.visit import Visit
from doppleganger.campaign.voyage import Voyage
from doppleganger.campaign.voyages.codes import CodeError, charter_of
from doppleganger.campaign.voyages.fittings import buy_fitting, fitted
from doppleganger.campaign.voyages.passage import (
    embark,
    end_voyage,
    forget_the_islet,
    going_on,
    is_sailable,
    is_sea_open,
    planned,
)
from doppleganger.campaign.voyages.whispers import take_whisper
from doppleganger.core import commands as do
from doppleganger.core.errors import InputError, Reason, RefusalError
from doppleganger.core.words import Outcome, Rarity, ThingKind
from doppleganger.game.content import Content
from doppleganger.game.islets import islet_of
from doppleganger.maps.islands import Zone
from doppleganger.maps.placements import Landing
from doppleganger.maps.zone_map import ZoneMap
from doppleganger.world.state import World
from doppleganger.world.zone.ground import leave_on_ground


class Voyager(Protocol):
    """This is as much of the game as a voyage needs."""

    content: Content
    campaign: Campaign
    world: World

    @property
    def charted_tier(self) -> int: ...

    def enter(
        self,
        zone: Zone,
        landing: Landing | None = None,
        visit: Visit | None = None,
        islet: ZoneMap | None = None,
    ) -> None: ...


def navigate(game: Voyager, command: do.VoyageCommand) -> None:
    if isinstance(command, do.WeighAnchor):
        _set_out(game, command.code)
        return
    if isinstance(command, do.BuyFitting):
        buy_fitting(game.campaign, command.fitting, aboard=game.world.zone.island.home)
        write_deeds(game.campaign)
        return
    if (voyage := game.world.voyage) is None or game.world.using not in {ThingKind.BEACON, ThingKind.BOAT}:
        raise RefusalError(Reason.NOT_POSSIBLE)
    if isinstance(command, do.TakeWhisper):
        take_whisper(game.campaign, voyage, command.whisper)
    elif isinstance(command, do.TurnForHome):
        _scrap_what_is_left(game.world, voyage)
        game.enter(game.content.islands.ship)
    elif 0 <= command.course < len(voyage.courses):
        _scrap_what_is_left(game.world, voyage)
        _land(game, going_on(voyage, command.course))
    else:
        raise RefusalError(Reason.NOT_POSSIBLE)


def resume_voyage(game: Voyager, voyage: Voyage, visit: Visit | None) -> None:
    """If a mod that the voyage needs is gone or broken, the crew bring her home with all that she had."""
    try:
        if is_sailable(game.content.rules, voyage):
            _land(game, voyage, visit)
            return
    except InputError as error:
        logging.getLogger(__name__).warning("%s", error)
    is_over = voyage.won and not voyage.courses
    end_voyage(game.campaign, voyage, Outcome.WON if is_over else Outcome.TURNED_BACK)
    game.enter(game.content.islands.ship)
    for item, _ in visit.loot if visit else ():
        leave_on_ground(game.world, item, game.world.captain.at)


def _set_out(game: Voyager, code: str) -> None:
    if game.world.using is not ThingKind.HELM:
        raise RefusalError(Reason.NOT_AT_HELM)
    if not is_sea_open(game.campaign.progress):
        raise RefusalError(Reason.NOT_POSSIBLE)
    try:
        charter = charter_of(game.content.rules, code)
    except CodeError:
        raise RefusalError(Reason.BAD_CODE) from None
    _land(game, planned(game.campaign, charter, game.charted_tier))
    hand_out_rations(game.campaign)
    game.campaign.progress.rations += sum(kind.rations for kind in fitted(game.campaign).values())


def _scrap_what_is_left(world: World, voyage: Voyage) -> None:
    """The crew break up the gear that she had no room for. A unique is salvaged whole, as anywhere."""
    for loot in list(world.usable(ThingKind.LOOT)):
        if (item := loot.item) and item.id in world.rules.gear and item.rarity is not Rarity.UNIQUE:
            voyage.scrap += scrap_range(world.rules, [item])[0]
            world.remove_thing(loot)


def _land(game: Voyager, voyage: Voyage, visit: Visit | None = None) -> None:
    # The map is made first, because a broken set piece must leave the captain where she is.
    zone, zone_map = islet_of(game.content, voyage)
    if game.world.voyage:
        forget_the_islet(game.campaign.progress)
    embark(game.campaign, voyage)
    game.enter(zone, visit=visit, islet=zone_map)
