"""What the captain's quests have in one visit to a zone. No checkpoint holds it, since it is set out anew."""

from dataclasses import dataclass, field

from doppleganger.content.quests import QuestStep
from doppleganger.world.actors import Enemy, Ward


@dataclass(slots=True, eq=False)
class Defence:
    """A defence is a try at a `protect` step."""

    quest: str
    step: QuestStep
    ward: Ward
    next_wave_at: int
    waves_sent: int = 0
    raiders: list[Enemy] = field(default_factory=list)
    is_lost: bool = False


@dataclass(slots=True, eq=False)
class Questing:
    set_out_for: dict[str, tuple[int, int]] = field(default_factory=dict)
    """This holds the step, and the headway in it, for which each quest's things were set out."""
    held_since: dict[str, int] = field(default_factory=dict)
    """This holds the tick since which the sites of each quest's `reach` step have been stood on."""
    defence: Defence | None = None
