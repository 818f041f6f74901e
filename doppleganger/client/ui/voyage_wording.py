"""The icons and words of whispers and omens, for the HUD and the panels."""

from collections.abc import Iterable

from doppleganger.campaign.campaign import Campaign
from doppleganger.client.drawing.palette import CREAM, GHOST, GOLD, WORSE
from doppleganger.client.drawing.sprites import Sprite, sprite
from doppleganger.client.ui.wording import Line, Wording
from doppleganger.content.rules import Rules
from doppleganger.game.voyage_wording import whisper_or_omen_text


def known_granters(rules: Rules, granters: Iterable[str]) -> list[str]:
    """A save may hold whispers and omens from a mod that is gone."""
    return [each for each in granters if each in rules.whispers or each in rules.omens]


def granter_icon(rules: Rules, granter: str) -> Sprite:
    omen = rules.omens.get(granter)
    return sprite(f"omen/{omen.look}" if omen else f"whisper/{rules.whispers[granter].look}")


def granter_lines(say: Wording, campaign: Campaign, granter: str) -> list[Line]:
    about = Line(whisper_or_omen_text(say, campaign, granter), CREAM)
    if omen := campaign.rules.omens.get(granter):
        return [Line(say.name(granter), WORSE), about, Line(say("omens/reward", reward=omen.reward), GOLD)]
    return [Line(say.name(granter), GHOST), about]
