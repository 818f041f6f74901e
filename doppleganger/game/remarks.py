"""A remark stands in for a greeting and keeps its choices, so it never costs the player a click."""

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.small_talk import remark_due
from doppleganger.core.words import LEAVE
from stats import Speech

_MORE = "talk/more"


class Remarking:
    def __init__(self, campaign: Campaign, greeting: Speech, remark: str) -> None:
        self._campaign, self._greeting = campaign, greeting
        self._usual = greeting.choices or (LEAVE,)
        self._place = len(self._usual) - (self._usual[-1] == LEAVE)
        """The one choice of its own goes here, so that those before it keep their numbers."""
        self._retort: str | None = None
        self._next: str | None = None
        self._make(remark)

    def is_own(self, choice: int | None) -> bool:
        return choice == self._place and len(self.speech.choices) > len(self._usual)

    def go_on(self) -> None:
        """Answer its own choice, with the retort or the next remark."""
        if self._retort:
            self._retort = None
            self._say(self._remark.retort or "", self._remark.retort_mood, None)
        elif self._next:
            self._make(self._next)

    def for_the_greeting(self, choice: int | None) -> int | None:
        """Return the same choice, as the scenario numbers it."""
        if choice is None or not self._greeting.choices:
            return None
        return min(choice, len(self._usual) - 1)

    def _make(self, name: str) -> None:
        self._campaign.progress.heard.append(name)
        self._remark = remark = self._campaign.rules.remarks[name]
        self._retort, self._next = remark.retort, remark_due(self._campaign, remark.who)
        self._say(remark.says, remark.mood, remark.reply)

    def _say(self, text: str, mood: str | None, reply: str | None) -> None:
        own = [reply] if reply else [_MORE] if self._next else []
        choices = (*self._usual[: self._place], *own, *self._usual[self._place :])
        self.speech = Speech(self._greeting.speaker, text, choices, mood)
