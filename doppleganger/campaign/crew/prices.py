"""Paying the crew, and the dice that they roll."""

from random import Random
from typing import NamedTuple

from doppleganger.campaign.progress import Progress
from doppleganger.core.errors import Reason, RefusalError


class Price(NamedTuple):
    gold: int
    scrap: int = 0


def why_unaffordable(progress: Progress, price: Price) -> Reason | None:
    if progress.gold < price.gold:
        return Reason.NO_GOLD
    return Reason.NO_SCRAP if progress.scrap < price.scrap else None


def pay(progress: Progress, price: Price) -> None:
    if reason := why_unaffordable(progress, price):
        raise RefusalError(reason)
    progress.gold -= price.gold
    progress.scrap -= price.scrap


def next_dice(progress: Progress) -> Random:
    progress.crafts += 1
    return Random(f"{progress.seed}/craft/{progress.crafts}")
