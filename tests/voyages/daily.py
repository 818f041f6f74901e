"""A daily voyage that is played by commands alone, on bare islets, so that its replay is a true one."""

from datetime import date, timedelta

from doppleganger.campaign.voyages.courses import roll_courses
from doppleganger.core.commands import Attack, WalkTo
from doppleganger.core.words import Goal
from doppleganger.game.daily import Daily


def first_day_to_clear(rules):
    """Return a daily voyage whose first islet is won by killing its one crab."""
    mondays = (Daily.on(rules, date(2030, 1, 7) + timedelta(weeks=weeks)) for weeks in range(100))
    return next(
        each
        for each in mondays
        if rules.tasks[roll_courses(rules, each.charter, [])[0].task].goal is Goal.CLEAR
    )


def next_blow(world):
    foes = world.enemies
    if world.captain.order or not foes:
        return []
    return [Attack(foes[0].id) if world.captain.gap_to(foes[0]) < 5 else WalkTo(foes[0].at)]
