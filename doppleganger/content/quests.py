"""The schemas of quests and of their steps."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, NonNegativeInt, PositiveInt, model_validator

from doppleganger.content.record import Record, as_list, key_of
from doppleganger.content.small_talk import BanterLine

Task = Literal["kill", "clear", "fetch", "reach", "talk", "protect"]
_KEYS: dict[Task, tuple[str, ...]] = {
    "kill": ("enemy", "count"),
    "clear": (),
    "fetch": ("item", "count", "site"),
    "reach": ("site", "ghost_site", "seconds"),
    "talk": ("person",),
    "protect": ("site", "person", "look", "ward", "waves"),
}
"""Each task takes these keys, beside those that all take."""
_OF_EVERY_STEP = ("do", "text", "zone", "scenario")
_NEEDS: dict[Task, tuple[tuple[str, ...], ...]] = {
    "kill": (("enemy",),),
    "clear": (("zone",),),
    "fetch": (("item",),),
    "reach": (("site", "ghost_site"),),
    "talk": (("person",),),
    "protect": (("site",), ("person", "look"), ("waves",)),
}
"""Each task needs one key of each group."""


class Wave(Record):
    """A wave comes once the one before it is dead. Its enemies pay no bounty."""

    enemies: Annotated[dict[str, Annotated[int, Field(ge=1, le=20)]], Field(min_length=1)]
    """How many come of each enemy, by its id."""
    cry: BanterLine | None = None
    """What somebody says as it comes."""


class QuestStep(Record):
    """A step is one thing to do. [Quests](quests.md#steps) tells which keys each task takes."""

    do: Task
    """Its task."""
    text: str
    """What the journal and the tracker say. Keep it to a few words."""
    zone: str | None = None
    """The zone in which it is done, such as `caribbean/2`. For `kill` and `talk` this only tells where to
    look.
    """
    scenario: str | None = None
    """The scenario that runs when it is done. That of a `talk` runs in place of the person's own."""
    enemy: str | None = None
    """The id of the enemy to kill. Summoned ones do not count."""
    item: str | None = None
    """The id of the token to fetch."""
    count: PositiveInt = 1
    """How many to kill or to fetch."""
    site: str | None = None
    """The Name of an object of the class `site` in that zone's map."""
    ghost_site: str | None = None
    """The Name of the site on which the ghost must stand."""
    seconds: Annotated[float, Field(ge=0, le=8)] = 0
    """How long they must stand there."""
    person: str | None = None
    """The id of the person to talk to, or to protect."""
    look: str | None = None
    """The [figure](#wards) of a thing to protect."""
    ward: str = "ward"
    """The id of the character whose `Stats` the protected person or thing has, at the zone's level."""
    waves: Annotated[tuple[Wave, ...], BeforeValidator(as_list), Field(max_length=10)] = ()
    """The waves that attack."""

    @model_validator(mode="after")
    def _has_the_keys_of_its_task(self) -> Self:
        for name in sorted(self.model_fields_set - {*_OF_EVERY_STEP, *_KEYS[self.do]}):
            raise ValueError(f"a {self.do} step takes no {key_of(name)}")
        for group in _NEEDS[self.do]:
            if not any(getattr(self, name) for name in group):
                raise ValueError(f"a {self.do} step needs {' or '.join(map(key_of, group))}")
        if (self.site or self.ghost_site) and not self.zone:
            raise ValueError("a step with a site needs the Zone that the site is in")
        return self

    def sites(self) -> Iterator[tuple[str, str]]:
        """Yield each site that it names, after its key."""
        named = {"Site": self.site, "GhostSite": self.ghost_site}
        return ((key, name) for key, name in named.items() if name)


class QuestKind(Record):
    """A [quest](quests.md) has `Steps`. For one plain step it may instead have an `Enemy` and a `Count`, or a
    `Zone`.
    """

    steps: Annotated[tuple[QuestStep, ...], BeforeValidator(as_list), Field(max_length=6)] = ()
    """Its steps, which are done in order. There may be 6."""
    enemy: str | None = None
    """The id of the enemy that the captain must kill. Summoned ones do not count."""
    count: PositiveInt = 1
    """How many of that enemy the captain must kill."""
    zone: str | None = None
    """The zone that the captain must clear, such as `caribbean/2`."""
    after: str | None = None
    """The id of a boss. The giver has no mark, and makes no `Offer`, until its chest has been opened."""
    offer: str | None = None
    """The scenario that runs once in place of the giver's own, and starts the quest. Without it, a scenario
    must start it.
    """
    thanks: str | None = None
    """The scenario that runs in place of the giver's own when every step is done, and pays. Without it, a
    scenario must pay.
    """
    points: NonNegativeInt = 0
    """The hazaña points that it pays."""
    gold: NonNegativeInt = 0
    """The gold that it pays."""

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        forms = bool(self.steps) + bool(self.enemy) + bool(self.zone)
        if forms != 1 or (self.count > 1 and not self.enemy):
            raise ValueError("a quest needs either Steps, or an Enemy and a Count, or a Zone")
        return self

    @cached_property
    def all_steps(self) -> tuple[QuestStep, ...]:
        """The one step of the short form has no text, so the game words it."""
        if self.enemy:
            return (QuestStep.model_construct(do="kill", text="", enemy=self.enemy, count=self.count),)
        return self.steps or (QuestStep.model_construct(do="clear", text="", zone=self.zone),)

    def key_of_step(self, number: int, key: str) -> str:
        """Name a key of a step, counted from 0, for a message."""
        return f"step {number + 1}, {key}" if self.steps else key
