"""What the bot chooses at a beacon."""

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.voyage import Voyage
from doppleganger.content.binds import Bind, Pool
from doppleganger.playtest.builds import Build

_HURT_BELOW = 0.5


def choose_whisper(campaign: Campaign, voyage: Voyage, build: Build) -> str:
    return voyage.offer[0]


def choose_course(campaign: Campaign, voyage: Voyage) -> int:
    """Take a prize that heals when she is hurt, and else the first course, which chance has placed."""
    is_hurt = Pool(campaign.sheet, Bind.HEALTH).share < _HURT_BELOW
    heals = [campaign.rules.prizes[course.prize].heals for course in voyage.courses]
    return heals.index(max(heals)) if is_hurt else 0
