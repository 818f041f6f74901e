"""Checks on what the rules of voyages name."""

from collections.abc import Collection, Iterator

from doppleganger.content.rules import Rules
from stats import Problem


def named_by_voyages(rules: Rules) -> Iterator[tuple[str, str, str, Collection[str]]]:
    """Yield the entity that refers, its key, the name given there, and the names that exist."""
    commons = [enemy for enemy, kind in rules.enemies.items() if not kind.boss]
    bosses = [enemy for enemy, kind in rules.enemies.items() if kind.boss]
    offered = [whisper for whisper, kind in rules.whispers.items() if not kind.pair]
    for whisper, kind in rules.whispers.items():
        yield from ((whisper, "Pair", half, offered) for half in kind.pair or ())
    for name, omen in rules.omens.items():
        upgrades = {"Foes": omen.foes, "Elites": omen.elites, "Guardian": omen.guardian}
        yield from ((name, key, upgrade, rules.upgrades) for key, upgrade in upgrades.items() if upgrade)
    for name, task in rules.tasks.items():
        upgrades = {"Foes": task.foes, "Quarry": task.quarry}
        yield from ((name, key, upgrade, rules.upgrades) for key, upgrade in upgrades.items() if upgrade)
    for name, waters in rules.waters.items():
        yield from ((name, "Foes", foe, commons) for foe in waters.foes)
    for name, guardian in rules.guardians.items():
        yield name, "Enemy", guardian.enemy, bosses
        yield from ((name, "Waters", each, rules.waters) for each in guardian.waters)
        if guardian.mood:
            yield name, "Mood", guardian.mood, rules.upgrades


def shared_marks(rules: Rules) -> Iterator[Problem]:
    owners: dict[str, str] = {}
    for name, omen in rules.omens.items():
        if (owner := owners.setdefault(omen.mark, name)) != name:
            entity, cause = (
                rules.pack.entities[name],
                f"the omen {owner!r} already has the mark {omen.mark!r}",
            )
            yield Problem(
                entity.file, f"{entity.where}, Mark", f"{cause}; add digits, as in '{omen.mark[0]}17'"
            )
