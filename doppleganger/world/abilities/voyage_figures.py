"""The numbers that a whisper or an omen quotes. Its card has no list of traits, so it quotes those too."""

from collections.abc import Iterator

from doppleganger.content.rules import Rules
from doppleganger.world.abilities.effects.area import Area
from doppleganger.world.abilities.figures import Figures, numbered
from doppleganger.world.abilities.kinds import library_of


def voyage_figures(rules: Rules, figures: Figures, granter: str) -> dict[str, float]:
    """An omen's figures go on with those of the upgrades that it gives to her foes."""
    omen = rules.omens.get(granter)
    owners = [granter, *filter(None, (omen.foes, omen.elites, omen.guardian) if omen else ())]
    own = ("more_foes", omen.more_foes) if omen else ("plunder", rules.whispers[granter].plunder)
    return numbered([own, *(pair for owner in owners for pair in _of_owner(rules, figures, owner))])


def _of_owner(rules: Rules, figures: Figures, owner: str) -> Iterator[tuple[str, float]]:
    library, abilities = library_of(rules), rules.grants[owner].abilities
    yield from figures.in_grants(owner)
    yield from (("every", each.seconds) for each in library.triggers.get(owner, ()) if each.seconds)
    areas = (each for each in figures.effects_of(abilities, owner) if isinstance(each, Area))
    yield from (("areas", area.count.constant) for area in areas if area.count.constant > 1)
    statuses = figures.statuses_given(abilities, owner)
    yield from (("stacks", most) for status in statuses if (most := library.statuses[status].stacks) > 1)
    for holder in (owner, *statuses):
        yield from (("trait", abs(trait.add or trait.percent)) for trait in rules.traits(holder))
