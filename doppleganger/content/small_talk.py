"""The schemas of what is said only once: the crew's remarks, and the banter ashore."""

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from doppleganger.content.record import Record, as_list
from doppleganger.core.words import Mood


class RemarkKind(Record):
    """A remark is said once, aboard, in place of a person's greeting. They are marked until it is.

    Their scenario must run `action remark.make`. Of several that are due, the earliest is said first.
    """

    who: str
    """The id of the person who says it."""
    when: str = "1"
    """A [scenario's condition](mods.md#the-games-scenarios), which must hold."""
    says: str
    """The text of the remark."""
    mood: Mood | None = None
    """The face that it is said with."""
    reply: str | None = None
    """The text of an answer that the captain may choose, beside the person's usual choices."""
    retort: str | None = None
    """The text that the person says to that answer."""
    retort_mood: Mood | None = None
    """The face that the retort is said with."""

    @model_validator(mode="after")
    def _reply_has_a_retort(self) -> Self:
        if bool(self.reply) != bool(self.retort):
            raise ValueError("give both a Reply and a Retort, or neither")
        return self


class BanterLine(Record):
    """A line of banter is one speech bubble."""

    who: str
    """The speaker: `captain`, `ghost`, or the id of a person or an enemy."""
    says: str
    """Its text."""
    mood: Mood | None = None
    """The face that it is said with."""


class BanterKind(Record):
    """Banter is said once, ashore, in bubbles that do not pause the game.

    It waits until no enemy is awake or near, and for 40 seconds after the last. Of several that are due, the
    earliest is said first.
    """

    when: str = "1"
    """A [scenario's condition](mods.md#the-games-scenarios), which must hold."""
    lines: Annotated[tuple[BanterLine, ...], BeforeValidator(as_list), Field(min_length=1, max_length=8)]
    """Its [lines](#lines-of-banter), of which there may be 8."""
