"""At a higher tide, other kinds take the places of some of a pack, so that it mixes roles."""

from collections.abc import Sequence
from random import Random

from doppleganger.content.rules import Rules


def with_newcomers(rules: Rules, members: Sequence[str], tide: int, rng: Random) -> list[str]:
    """Return the kinds of a pack at that tide. With no kind yet due, it rolls no dice."""
    pack, kinds = list(members), rules.enemies
    due = [name for name, kind in kinds.items() if kind.from_tide and kind.from_tide <= tide]
    if not due:
        return pack
    places = [place for place, name in enumerate(pack) if not (kinds[name].role or kinds[name].boss)]
    chance = rules.whole("newcomer_chance", tide=tide)
    # At least half of a pack stay, so that a zone keeps its character and a healer has somebody to heal.
    for place in rng.sample(places, len(places) // 2):
        taken = {kinds[name].role or name for name in pack}
        free = [name for name in due if (kinds[name].role or name) not in taken]
        if free and rng.random() * 100 < chance:
            pack[place] = rng.choice(free)
    return pack
