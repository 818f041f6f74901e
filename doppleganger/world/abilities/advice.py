"""What in a mod's abilities is no fault, but is most likely not what its author meant."""

from collections.abc import Iterator
from random import Random

from doppleganger.content.abilities.ability import AGAINST, ATTACK, GHOST_ONLY, OVER_TIME, SKILL, TRIGGER
from doppleganger.content.gear import ROLL
from doppleganger.content.rules import Rules
from doppleganger.content.translations import placeholders_in
from doppleganger.core.elements import Element
from doppleganger.core.errors import unknown
from doppleganger.world.abilities.figures import Figures
from doppleganger.world.abilities.kinds import library_of
from doppleganger.world.abilities.loops import loop_warnings
from doppleganger.world.abilities.voyage_figures import voyage_figures
from stats import Problem, Sheet
from stats.problems import rationed_hints


@rationed_hints()
def ability_warnings(rules: Rules) -> list[Problem]:
    """Raise PackError if the abilities cannot be read at all."""
    entities = rules.pack.entities
    found = (*_tags_that_nothing_has(rules), *_unfilled_placeholders(rules), *_hints_out_of_range(rules))
    return loop_warnings(rules) + [
        Problem(entities[name].file, entities[name].where, cause) for name, cause in found
    ]


def _tags_that_nothing_has(rules: Rules) -> Iterator[tuple[str, str]]:
    library = library_of(rules)
    given = dict.fromkeys([ATTACK, GHOST_ONLY, OVER_TIME, SKILL, TRIGGER, *map(str, Element)])
    given |= dict.fromkeys(AGAINST + status.casefold() for status in library.statuses)
    given |= dict.fromkeys(tag for ability in library.abilities.values() for tag in sorted(ability.tags))
    ids = set(map(str.casefold, rules.pack.entities))
    for name, entity in rules.pack.entities.items():
        triggers = (
            library.statuses[name].triggers if name in library.statuses else library.triggers.get(name, ())
        )
        asked = [trait.tags for trait in entity.traits] + [
            trigger.tags | trigger.except_ for trigger in triggers
        ]
        asked += [tuple(map(str.casefold, roll.tags)) for roll in filter(None, [rules.roll_of(name)])]
        for tag in sorted(set[str]().union(*asked) - ids):
            if tag not in given:
                yield name, f"no ability has this tag, so it never counts: {unknown('tag', tag, given)}"


def _unfilled_placeholders(rules: Rules) -> Iterator[tuple[str, str]]:
    figures, pack = Figures(rules, Sheet(rules.pack, rng=Random(0))), rules.pack
    texts = {
        **{
            name: pack.entities[name].description
            for name in (*rules.nodes, *rules.upgrades, *rules.whispers, *rules.omens, *rules.ids("status"))
        },
        **{name: kind.power or kind.perk or "" for name, kind in rules.gear.items()},
        **{name: kind.perk or "" for kinds in (rules.affixes, rules.meals) for name, kind in kinds.items()},
    }
    for name, key in texts.items():
        lines = (pack.translate(key, language) for language in pack.texts)
        if asked := {word for line in lines for word in placeholders_in(line)}:
            if name in rules.whispers or name in rules.omens:
                known = voyage_figures(rules, figures, name)
            else:
                known = figures.of_status(name) if name in rules.ids("status") else figures.of_grants(name)
            known |= {ROLL: 0} if rules.roll_of(name) else {}
            for word in sorted(asked - known.keys()):
                yield name, f"its text would show {{{word}}} as it is: {unknown('number', word, known)}"


def _hints_out_of_range(rules: Rules) -> Iterator[tuple[str, str]]:
    for name, ability in library_of(rules).abilities.items():
        limit, beyond = ability.hint.within or ability.range, ability.hint.beyond
        if limit and not (limit.formula or beyond.formula) and beyond.constant > limit.constant:
            yield (
                name,
                f"nobody will choose it, since its hint's Beyond is more than {limit.constant:g} tiles",
            )
