"""What shrines, cursed chests, buried treasure and things that break give."""

from typing import Annotated

from pydantic import BeforeValidator, Field, NonNegativeInt

from doppleganger.content.kinds import Drops
from doppleganger.content.record import Record, as_list


class CurioKind(Record):
    """There is one for each of the classes `cursed_chest`, `buried_treasure`, `barrel` and `crate`."""

    drops: Drops
    """What it gives."""
    curses: Annotated[tuple[str, ...], BeforeValidator(as_list)] = ()
    """The ids of the statuses from which a cursed chest takes one."""


class BlessingKind(Record):
    """A shrine offers three blessings. The captain takes one, and pays all of its prices."""

    status: str
    """The id of the status that it gives, whose name, `Seconds` and `Look` the shrine shows."""
    gold: NonNegativeInt = 0
    """The gold that it costs, for each level of the zone's enemies."""
    health: Annotated[float, Field(ge=0, lt=100)] = 0
    """The percentage of her full health that it costs."""
    curse: str | None = None
    """The id of a status that she bears for as long as the blessing."""
