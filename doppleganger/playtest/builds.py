"""The ways in which the bot can play."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Build:
    archetype: str
    unlocks: tuple[str, ...] = ()
    """These are the skills, forks and keystone that she buys, in order."""
    sword_share: float = 0.8
    """How much of her damage she expects from the sword. With less than half, she keeps her distance."""
    ghost_fights: bool = False
    """Whether the ghost is raised within reach of a boss, rather than as bait."""
    outfits: bool = True
    """Whether she equips, buys and unlocks."""
    reaction: float = 0.25
    """The seconds that she takes to notice an enemy or an attack."""
    dodges: float = 1
    """The share of the attacks that she tries to avoid."""
    remembers_ghost: float = 1
    """The share of the time in which she thinks of raising the ghost, or of swapping with it."""
    insists_on: frozenset[str] = frozenset()
    """The skills, gear or single abilities that she uses whenever they reach, whatever a hint advises."""
    withholds: frozenset[str] = frozenset()
    """The abilities that she does not use, unless she insists on them."""
    finishes: bool = True
    """Whether it is meant to finish the story."""

    @property
    def keeps_distance(self) -> bool:
        return self.sword_share < 0.5


def _named(nodes: str) -> tuple[str, ...]:
    return tuple(nodes.split())


_MELEE = Build(
    "duellist",
    _named(
        "lunge strong_blow whirlwind invincible release_1 skewer rhythm fissure vice maelstrom reflection "
        "blood_money thunderclap bloodlust release_2 sunder sea_legs cornered"
    ),
)
BUILDS = {
    "melee": _MELEE,
    "ranged": Build(
        "gunner",
        _named(
            "keg_toss piercing_shot ricochet quick_draw long_shot harpoon crossfire tar release_1 vice "
            "heated_shot splinters sea_legs strong_blow invincible reflection bulwark rolling_reload"
        ),
        sword_share=0.1,
    ),
    "clone": Build(
        "ring_touched",
        _named(
            "ambush release_1 paralysis self_destruct vice backstab rebirth shatter release_2 till_death "
            "sea_legs invincible cold_wake last_rites sleight rhythm bloodlust cornered sunder reflection"
        ),
        ghost_fights=True,
    ),
    "brawler": Build(
        "duellist",
        _named(
            "lunge parry anchor invincible release_1 disarm afterimage aftershock rhythm vice sunder "
            "no_quarter release_2 bulwark cornered bloodlust sea_legs reflection last_rites"
        ),
        ghost_fights=True,
    ),
    "artillery": Build(
        "gunner",
        _named(
            "keg_toss long_shot flare broadside quick_draw cluster beacon great_ball alchemy storm_glass "
            "release_1 vice crossfire sea_legs invincible reflection bulwark"
        ),
        sword_share=0.1,
    ),
    "puppeteer": Build(
        "ring_touched",
        _named(
            "ambush release_1 rope second_ghost sea_legs invincible vice lit_fuse twin_gunner reap release_2 "
            "one_soul cold_wake sleight last_rites rhythm bloodlust cornered sunder reflection"
        ),
        ghost_fights=True,
    ),
    "novice": replace(_MELEE, reaction=0.5, dodges=1 / 3, remembers_ghost=1 / 3),
    "solo": replace(
        _MELEE,
        unlocks=_named(
            "lunge strong_blow whirlwind invincible skewer rhythm fissure maelstrom sea_legs no_quarter "
            "sunder cornered long_shot quick_draw"
        ),
        remembers_ghost=0,
    ),
    "bare": Build("duellist", outfits=False, finishes=False),
    "reckless": replace(_MELEE, dodges=0, remembers_ghost=0, finishes=False),
}
USUAL_BUILD = "melee"
VETERANS = ("melee", "ranged", "clone", "brawler", "artillery", "puppeteer")
"""Each of these builds has a captain who has finished the story. Any other borrows the first one's."""
