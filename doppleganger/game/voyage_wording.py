"""What is said about a whisper or an omen, with its numbers from the data. It needs no window."""

from doppleganger.campaign.campaign import Campaign
from doppleganger.content.phrasing import Phrasing
from doppleganger.game.describing import filled
from doppleganger.world.abilities.figures import Figures
from doppleganger.world.abilities.voyage_figures import voyage_figures


def whisper_or_omen_text(say: Phrasing, campaign: Campaign, granter: str) -> str:
    """Tell what it does, with the captain's numbers. One with no description lists its traits."""
    rules = campaign.rules
    figures = voyage_figures(rules, Figures(rules, campaign.sheet), granter)
    about = filled(say, rules.pack.entities[granter].description, figures)
    return about or ", ".join(map(say.trait, rules.traits(granter)))
