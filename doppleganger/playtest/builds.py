"""The ways in which the bot can play."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Build:
    archetype: str
    unlocks: tuple[str, ...] = ()
    """In order. A skill that is named again gains a rank."""
    sword_share: float = 0.8
    """How much of her damage she expects from the sword. With less than half, she keeps her distance."""
    ghost_fights: bool = False
    """Whether the ghost is raised within reach of an enemy, rather than as bait."""
    outfits: bool = True
    """Whether she equips, buys and unlocks."""
    careful: bool = True
    """Whether she dodges, and raises the ghost."""
    insists_on: frozenset[str] = frozenset()
    """The skills, gear or single abilities that she uses whenever they reach, whatever a hint advises."""
    withholds: frozenset[str] = frozenset()
    """The abilities that she does not use, unless she insists on them."""
    finishes: bool = True
    """Whether it is meant to finish the story."""

    @property
    def keeps_distance(self) -> bool:
        return self.sword_share < 0.5


def _named(skills: str) -> tuple[str, ...]:
    return tuple(skills.split())


_MELEE = Build(
    "duellist",
    _named(
        "strong_blow invincible whirlwind release_1 strong_blow whirlwind clone strong_blow paralysis "
        "reflection whirlwind clone paralysis"
    ),
)
BUILDS = {
    "melee": _MELEE,
    "ranged": Build(
        "gunner",
        _named(
            "piercing_shot quick_draw strong_blow invincible ricochet piercing_shot clone piercing_shot "
            "ricochet release_1 strong_blow ricochet"
        ),
        sword_share=0.1,
    ),
    "clone": Build(
        "ring_touched",
        _named(
            "release_1 paralysis clone reflection self_destruct release_2 strong_blow invincible "
            "self_destruct self_destruct clone paralysis strong_blow paralysis strong_blow"
        ),
        ghost_fights=True,
    ),
    "bare": Build("duellist", outfits=False, finishes=False),
    "reckless": replace(_MELEE, careful=False, finishes=False),
}
USUAL_BUILD = "melee"
