"""The catalog's rows of whispers and omens."""

from collections.abc import Iterator

from doppleganger.campaign.campaign import Campaign
from doppleganger.content.phrasing import Phrasing
from doppleganger.game.voyage_wording import whisper_or_omen_text


def whisper_rows(say: Phrasing, campaign: Campaign) -> Iterator[dict[str, object]]:
    kinds = campaign.rules.whispers
    for whisper, kind in kinds.items():
        text = whisper_or_omen_text(say, campaign, whisper)
        if kind.pair:
            text += " · " + say("catalog/pair", one=say.name(kind.pair[0]), other=say.name(kind.pair[1]))
        thirds = [third for third, other in kinds.items() if whisper in (other.pair or ())]
        yield {"id": whisper, "name": say.name(whisper), "text": text, "pair": kind.pair, "unlocks": thirds}


def omen_rows(say: Phrasing, campaign: Campaign) -> Iterator[dict[str, object]]:
    for omen, kind in campaign.rules.omens.items():
        terms = say("catalog/omen", mark=kind.mark, reward=kind.reward)
        text = f"{whisper_or_omen_text(say, campaign, omen)} · {terms}"
        yield {"id": omen, "name": say.name(omen), "text": text, "mark": kind.mark, "reward": kind.reward}
