"""Finding items in the stash by the words on their cards."""

import re

from doppleganger.campaign.campaign import Campaign
from doppleganger.client.ui.descriptions import item_heading
from doppleganger.client.ui.search_box import folded
from doppleganger.client.ui.wording import Wording
from doppleganger.content.translations import Language
from doppleganger.core.items import Item
from doppleganger.game.describing import affix_text

_PLACEHOLDER = re.compile(r"{\w+}")


class StashSearch:
    def __init__(self, say: Wording, campaign: Campaign) -> None:
        self._say, self._campaign = say, campaign
        self._texts: dict[tuple[Item, Language], str] = {}

    def places(self, words: list[str]) -> list[int]:
        """Return the places, on any page, of the items that have all of those folded words."""
        stash = enumerate(self._campaign.progress.stash)
        return [place for place, item in stash if item and all(word in self._text_of(item) for word in words)]

    def _text_of(self, item: Item) -> str:
        if (key := (item, self._say.translator.language)) not in self._texts:
            self._texts[key] = folded(" ".join(self._phrases(item)))
        return self._texts[key]

    def _phrases(self, item: Item) -> list[str]:
        """A power is searched without its numbers, which are slow to work out for a whole stash."""
        say, rules = self._say, self._campaign.rules
        kinds = [rules.gear[name] for name in (rules.base_of(item), item.id) if name and name in rules.gear]
        affixes = [affix for affix in item.affixes if affix.id in rules.affixes]
        return [
            *(line.text for line in item_heading(say, rules, item)),
            *(_PLACEHOLDER.sub("", say(text)) for kind in kinds for text in (kind.power, kind.perk) if text),
            *map(say.trait, rules.own_traits(item)),
            *(f"{say.name(affix.id)} {affix_text(say, self._campaign, affix)}" for affix in affixes),
            say(f"element/{item.element}") if item.element else "",
        ]
