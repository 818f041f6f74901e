"""A voyage from its start to its end: setting out, winning an islet, going on, and coming home."""

from random import Random

from doppleganger.campaign.campaign import VOYAGE_SOURCE, Campaign, heed
from doppleganger.campaign.progress import Progress
from doppleganger.campaign.voyage import Charter, LogEntry, Voyage
from doppleganger.campaign.voyages.courses import roll_courses
from doppleganger.campaign.voyages.fittings import fitted
from doppleganger.campaign.voyages.plunder import haul, pay_prize
from doppleganger.campaign.voyages.whispers import roll_offer
from doppleganger.content.rules import Rules
from doppleganger.core.clock import TICK
from doppleganger.core.events import VoyageEnded
from doppleganger.core.words import Outcome

SEA = "~sea"
"""This begins the id of every islet. No island can have it, since an island's id has no tilde."""
BEST_KEPT = 10


def is_sea_open(progress: Progress) -> bool:
    """The sea opens with the first boss's chest, which holds the edge of the chart."""
    return bool(progress.treasures or progress.highest_tide)


def foe_level(rules: Rules, rank: int, danger: int, leg: int) -> int:
    return max(1, rules.whole("voyage_level", rank=rank, danger=danger, islet=leg))


def planned(campaign: Campaign, charter: Charter, tier: int) -> Voyage:
    rules, best = campaign.rules, campaign.progress.logbook.best_danger
    rank = max(1, rules.whole("voyage_rank", level=campaign.sheet.level, tier=tier))
    return Voyage(
        charter=charter,
        rank=rank,
        tier=tier,
        tide=rules.whole("voyage_tide", rank=rank, danger=charter.danger, best_danger=best),
        began=campaign.progress.ticks,
        route=roll_courses(rules, charter, []),
        fittings=list(fitted(campaign)),
    )


def going_on(voyage: Voyage, course: int) -> Voyage:
    """Return the voyage as it will stand on the islet of that course."""
    reset = {"steps_done": 0, "won": False, "offer": [], "picks": 0, "courses": []}
    return voyage.model_copy(update={"route": [*voyage.route, voyage.courses[course]], **reset}, deep=True)


def embark(campaign: Campaign, voyage: Voyage) -> None:
    campaign.progress.voyage = voyage
    for granter in voyage.granters:
        if not campaign.sheet.has(VOYAGE_SOURCE + granter):
            heed(campaign.sheet, campaign.rules, granter)


def claim_islet(campaign: Campaign, voyage: Voyage, rng: Random) -> None:
    """Pay for the islet, and roll the offers. They are kept, so that loading again changes none."""
    rules, logbook, course = campaign.rules, campaign.progress.logbook, voyage.course
    voyage.won = True
    pay_prize(campaign, voyage, rng)
    voyage.courses = roll_courses(rules, voyage.charter, voyage.route)
    if voyage.courses:
        voyage.picks = 1 + rules.prizes[course.prize].whispers
        voyage.offer = roll_offer(rules, voyage)
    _note(logbook.tasks, course.task)
    _note(logbook.guardians, *filter(None, [course.guardian]))


def outcome_of_leaving(voyage: Voyage) -> Outcome:
    if not voyage.won:
        return Outcome.ABANDONED
    return Outcome.TURNED_BACK if voyage.courses else Outcome.WON


def outcome_of_falling(voyage: Voyage) -> Outcome:
    """A guardian's last blow, or a stray shot after it, takes no win away."""
    return Outcome.WON if outcome_of_leaving(voyage) is Outcome.WON else Outcome.FELL


def end_voyage(campaign: Campaign, voyage: Voyage, outcome: Outcome) -> None:
    progress, entry = campaign.progress, _entry_for(campaign, voyage, outcome)
    if outcome.keeps_plunder:
        _unload(campaign, entry)
    else:
        sunk = {item.id for item in voyage.hold} - {item.id for item in progress.belongings}
        progress.uniques_found = [unique for unique in progress.uniques_found if unique not in sunk]
    logbook = progress.logbook
    logbook.voyages, logbook.latest = entry.number, entry
    if entry.score:
        logbook.best = sorted([*logbook.best, entry], key=lambda each: -each.score)[:BEST_KEPT]
    if outcome is Outcome.WON:
        logbook.wins += 1
        logbook.best_danger = max(logbook.best_danger, voyage.charter.danger)
        logbook.best_tide = max(logbook.best_tide, voyage.tide)
        _note(logbook.omens, *voyage.charter.omens)
    for granter in voyage.granters:
        campaign.sheet.detach(VOYAGE_SOURCE + granter)
    progress.voyage = None
    forget_the_islet(progress)
    campaign.emit(VoyageEnded(outcome))


def is_sailable(rules: Rules, voyage: Voyage) -> bool:
    """A saved voyage may name what came from a mod that is gone."""
    return all(
        course.task in rules.tasks
        and course.waters in rules.waters
        and course.prize in rules.prizes
        and course.guardian in {None, *rules.guardians}
        and all(foe in rules.enemies for foe in course.foes)
        for course in (voyage.course, *voyage.courses)
    ) and all(whisper in rules.whispers for whisper in voyage.offer)


def _entry_for(campaign: Campaign, voyage: Voyage, outcome: Outcome) -> LogEntry:
    rules, progress = campaign.rules, campaign.progress
    plunder, ticks = haul(rules, voyage), progress.ticks - voyage.began
    score = rules.whole("voyage_score", plunder=plunder, seconds=ticks * TICK, won=outcome is Outcome.WON)
    return LogEntry(
        number=progress.logbook.voyages + 1,
        charter=voyage.charter,
        outcome=outcome,
        route=voyage.route,
        islets_won=voyage.islets_won,
        whispers=voyage.whispers,
        plunder=plunder,
        hold=voyage.hold,
        scrap=voyage.scrap,
        felled_by=voyage.felled_by,
        ticks=ticks,
        score=score if outcome.keeps_plunder else 0,
    )


def _unload(campaign: Campaign, entry: LogEntry) -> None:
    """What the bag has no room for goes to the stash, and the rest on deck."""
    progress = campaign.progress
    progress.plunder += entry.plunder
    progress.logbook.plunder += entry.plunder
    progress.scrap += entry.scrap
    for item in entry.hold:
        if (rest := campaign.bag.add(item)) and (rest := campaign.stash.add(rest)):
            progress.on_deck.append(rest)


def forget_the_islet(progress: Progress) -> None:
    """She never comes back to an islet, so a save keeps nothing of its map."""
    for records in (progress.caches, progress.tokens_found, progress.locks_opened, progress.reached):
        records[:] = [record for record in records if not record.startswith(SEA)]


def _note(records: list[str], *names: str) -> None:
    records += [name for name in names if name not in records]
