"""What the bot chooses at a beacon."""

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.voyage import Voyage
from doppleganger.campaign.voyages.whispers import completed_by
from doppleganger.content.binds import Bind, Pool
from doppleganger.content.rules import Rules
from doppleganger.playtest.builds import Build
from doppleganger.playtest.sparring.needs import NeedsSurvey

_HURT_BELOW = 0.5


def choose_whisper(campaign: Campaign, voyage: Voyage, build: Build) -> str:
    """Complete a pair, or else take what suits her way of fighting. A tie goes to the first on offer."""
    rules = campaign.rules

    def appeal(whisper: str) -> tuple[bool, int]:
        return bool(completed_by(rules, voyage.whispers, whisper)), _fit(rules, build, whisper)

    return max(voyage.offer, key=appeal)


def _fit(rules: Rules, build: Build, whisper: str) -> int:
    """Count for a whisper each thing that it waits for and she often does, and against it each other one."""
    survey = NeedsSurvey(rules)
    survey.add(whisper, rules.traits(whisper))
    habits = (survey.needs.ghost, build.ghost_fights), (survey.needs.captain_is_hit, not build.keeps_distance)
    return sum(1 if is_usual else -1 for is_needed, is_usual in habits if is_needed)


def choose_course(campaign: Campaign, voyage: Voyage) -> int:
    """Take a prize that heals when she is hurt, and else the first course, which chance has placed."""
    is_hurt = Pool(campaign.sheet, Bind.HEALTH).share < _HURT_BELOW
    heals = [campaign.rules.prizes[course.prize].heals for course in voyage.courses]
    return heals.index(max(heals)) if is_hurt else 0
