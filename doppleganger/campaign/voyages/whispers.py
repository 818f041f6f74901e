"""The ring's offers, and the third whisper that a pair brings."""

from collections.abc import Collection, Sequence
from random import Random

from doppleganger.campaign.campaign import Campaign, heed
from doppleganger.campaign.voyage import Voyage
from doppleganger.content.rules import Rules
from doppleganger.core.errors import Reason, RefusalError
from doppleganger.core.events import WhisperTaken

_ON_OFFER = 3


def completed_by(rules: Rules, held: Collection[str], whisper: str) -> list[str]:
    """Return the thirds that would come with a whisper."""
    return [
        third
        for third, kind in rules.whispers.items()
        if kind.pair and third not in held and whisper in kind.pair and set(kind.pair) <= {*held, whisper}
    ]


def roll_offer(rules: Rules, voyage: Voyage) -> list[str]:
    rng, held = Random(f"{voyage.course.seed}/whispers/{voyage.picks}"), voyage.whispers
    weights = {
        whisper: kind.frequency
        for whisper, kind in rules.whispers.items()
        if kind.frequency and not kind.pair and whisper not in held
    }
    partners = [whisper for whisper in weights if completed_by(rules, held, whisper)]
    thirds = sum(bool(rules.whispers[each].pair) for each in held if each in rules.whispers)
    chance = rules.whole("partner_chance", waiting=len(partners), thirds=thirds)
    is_lucky = partners and rng.random() * 100 < chance
    offer = [rng.choice(partners)] if is_lucky else []
    while len(offer) < _ON_OFFER and (rest := [whisper for whisper in weights if whisper not in offer]):
        offer += rng.choices(rest, [weights[whisper] for whisper in rest])
    rng.shuffle(offer)
    return offer


def take_whisper(campaign: Campaign, voyage: Voyage, whisper: str) -> None:
    if whisper not in voyage.offer:
        raise RefusalError(Reason.NOT_POSSIBLE)
    give_whisper(campaign, voyage, whisper)
    voyage.picks -= 1
    voyage.offer = roll_offer(campaign.rules, voyage) if voyage.picks else []


def give_whisper(campaign: Campaign, voyage: Voyage, whisper: str) -> None:
    found = campaign.progress.logbook.whispers
    for each in (whisper, *completed_by(campaign.rules, voyage.whispers, whisper)):
        voyage.whispers.append(each)
        heed(campaign.sheet, campaign.rules, each)
        if each not in found:
            found.append(each)
        campaign.emit(WhisperTaken(each, by_pair=each != whisper))


def try_out(campaign: Campaign, whispers: Sequence[str]) -> None:
    """Lend her whispers with no voyage, as for a bout."""
    campaign.on_trial = tuple(whispers)
    for whisper in whispers:
        heed(campaign.sheet, campaign.rules, whisper)
