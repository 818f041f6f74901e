"""The rows of the catalog. Their numbers are those of a new captain, and of enemies of level 1."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from random import Random

from doppleganger.campaign.campaign import Campaign, new_progress
from doppleganger.campaign.loot import named_item
from doppleganger.campaign.story import CAPTAIN
from doppleganger.cli.catalog_tasks import task_rows
from doppleganger.cli.catalog_voyages import omen_rows, whisper_rows
from doppleganger.cli.sheet_text import plain
from doppleganger.content.abilities.trigger import Trigger
from doppleganger.content.binds import Bind
from doppleganger.content.phrasing import Phrasing
from doppleganger.content.translations import Language
from doppleganger.core.items import AffixRoll
from doppleganger.game.content import Content
from doppleganger.game.describing import (
    affix_text,
    filled,
    listed,
    meal_texts,
    node_text,
    power_text,
    restoration_text,
    status_text,
)
from doppleganger.game.quest_wording import step_text
from doppleganger.playtest.builds import BUILDS
from doppleganger.world.abilities.figures import Figures
from doppleganger.world.abilities.kinds import EFFECT_KINDS, library_of
from doppleganger.world.loadout import loadout_from
from stats import Sheet

Row = dict[str, object]
_DO: dict[type, str] = {kind: name for name, kind in EFFECT_KINDS.items()}


class Catalog:
    def __init__(self, content: Content, language: Language) -> None:
        rules = self._rules = content.rules
        self._content, self._islands = content, content.islands
        self._library, self._say = library_of(rules), Phrasing(rules, language)
        self._campaign = Campaign(
            rules, new_progress(rules, 0, content.islands.ship.island.id), lambda _: None
        )
        self._figures = Figures(rules, self._campaign.sheet)

    def skills(self) -> Iterator[Row]:
        rules = self._rules
        for skill, kind in rules.skills.items():
            yield self._node(
                skill,
                [self._say("skills/passive")] * (not kind.active),
                active=kind.active,
                branch=kind.branch,
                step=rules.step_of(skill),
                abilities=kind.abilities,
                forks=rules.forks_of(skill),
            )

    def forks(self) -> Iterator[Row]:
        return (self._node(fork, [], skill=kind.skill) for fork, kind in self._rules.forks.items())

    def keystones(self) -> Iterator[Row]:
        return (self._node(name, [], branch=kind.branch) for name, kind in self._rules.keystones.items())

    def abilities(self) -> Iterator[Row]:
        rules, say, users = self._rules, self._say, self._users_of_abilities()
        for ability, kind in self._library.abilities.items():
            user = next(iter(users.get(ability, ())), CAPTAIN)
            figures = self._figures_of(user).of_ability(ability, user)
            about = filled(say, rules.pack.entities[ability].description, figures)
            mana, cooldown = figures.pop("mana"), figures.pop("cooldown")
            key = "catalog/cost" if mana else "catalog/cooldown"
            cost = say(key, mana=say.figure(mana), seconds=say.figure(cooldown)) * bool(mana or cooldown)
            does = list(dict.fromkeys(_DO[type(each)] for effect in kind.effects for each in effect.walk()))
            yield self._row(
                ability,
                [about, cost, listed(say, figures), ", ".join(does)],
                tags=sorted(kind.tags),
                granted_by=users.get(ability, []),
                mana=plain(mana),
                cooldown=plain(round(cooldown, 2)),
            )

    def statuses(self) -> Iterator[Row]:
        say = self._say
        for status, kind in self._library.statuses.items():
            yield self._row(
                status,
                [
                    status_text(say, self._campaign, status),
                    self._traits(status),
                    say("catalog/stuns") * kind.stuns,
                    listed(say, self._figures.of_status(status)),
                    say("catalog/until_removed") * (kind.seconds is None),
                    say("catalog/stacks", count=kind.stacks) * (kind.stacks > 1),
                    *self._triggers(kind.triggers),
                ],
                stacks=kind.stacks,
            )

    def gear(self) -> Iterator[Row]:
        rules, say, campaign = self._rules, self._say, self._campaign
        for gear, kind in rules.gear.items():
            item = named_item(rules, gear)
            power, affixes = (
                power_text(say, campaign, item),
                (affix_text(say, campaign, each) for each in item.affixes),
            )
            about, _, *rest = self._grants(gear, self._figures)
            nature = [say(f"slot/{kind.slot}"), say(f"element/{kind.element}") if kind.element else ""]
            traits = ", ".join([*map(say.trait, rules.own_traits(item)), *affixes])
            yield self._row(
                gear,
                [power, *nature, traits, *([] if power else rest), about],
                slot=kind.slot,
                tier=kind.tier,
                unique=bool(kind.power),
                element=kind.element,
                family=say(kind.family) if kind.family else None,
                suits=kind.suits,
                relic=kind.relic,
            )

    def uniques(self) -> Iterator[Row]:
        return (row for row in self.gear() if row["unique"])

    def affixes(self) -> Iterator[Row]:
        rules, say = self._rules, self._say
        for affix, kind in rules.affixes.items():
            rolls = tuple(AffixRoll(id=affix, roll=roll) for roll in (kind.low, kind.high))
            low, high = (affix_text(say, self._campaign, each) for each in rolls)
            about, *rest = self._grants(affix, self._figures)
            slots = ", ".join(say(f"slot/{slot}") for slot in kind.slots)
            roll = say("catalog/roll", low=low, high=high) if low != high else low
            yield self._row(
                affix,
                [about, roll, *([] if kind.perk else rest), slots],
                stat=kind.stat,
                tags=kind.tags,
                condition=kind.if_,
                triggered=bool(kind.triggers),
                slots=kind.slots,
                low=kind.low,
                high=kind.high,
            )

    def meals(self) -> Iterator[Row]:
        for meal, kind in self._rules.meals.items():
            about = self._say(self._rules.pack.entities[meal].description)
            yield self._row(meal, [*meal_texts(self._say, self._campaign, meal), about], price=kind.price)

    def potions(self) -> Iterator[Row]:
        say = self._say
        for potion, kind in self._rules.potions.items():
            lasts = say("figure/seconds", value=say.figure(kind.seconds))
            restores = restoration_text(say, self._campaign, potion)
            effects = [restores] if restores else [self._traits(potion), lasts]
            yield self._row(potion, [*effects, self._about(potion)], seconds=kind.seconds, price=kind.price)

    def enemies(self) -> Iterator[Row]:
        return self._monsters(ghostly=False)

    def allies(self) -> Iterator[Row]:
        return self._monsters(ghostly=True)

    def _monsters(self, *, ghostly: bool) -> Iterator[Row]:
        rules, say = self._rules, self._say
        health = rules.pack.binds[Bind.HEALTH]
        for enemy, kind in (each for each in rules.enemies.items() if each[1].ghostly == ghostly):
            sheet, own = self._sheet_of(enemy), rules.pack.entities[enemy].stats
            abilities = [each.id for each in loadout_from(rules, self._library, [enemy]).abilities]
            figures = Figures(rules, sheet)
            yield self._row(
                enemy,
                [
                    self._about(enemy, figures.of_grants(enemy)),
                    say("catalog/boss") * bool(kind.boss),
                    say(f"element/{kind.element}") if kind.element else "",
                    f"{say.stat_name(health)} {say.figure(sheet[health])}",
                    self._traits(enemy),
                    ", ".join(map(say.name, abilities)),
                    *self._triggers(self._library.triggers.get(enemy, ())),
                ],
                boss=bool(kind.boss),
                stats={
                    name: plain(sheet[name])
                    for name, stat in rules.pack.stats.items()
                    if name in own or not stat.hidden
                },
                abilities=abilities,
                element=kind.element,
                tactics=None if kind.boss else kind.tactics,
            )

    def elite_traits(self) -> Iterator[Row]:
        """Yield each trait, with its numbers for the first enemy."""
        figures = self._figures_of(next(iter(self._rules.enemies)))
        for trait, kind in self._rules.elite_traits.items():
            element = self._say(f"element/{kind.element}") if kind.element else ""
            yield self._row(trait, [*self._grants(trait, figures), element], element=kind.element)

    def whispers(self) -> Iterator[Row]:
        return whisper_rows(self._say, self._campaign)

    def omens(self) -> Iterator[Row]:
        return omen_rows(self._say, self._campaign)

    def tasks(self) -> Iterator[Row]:
        return task_rows(self._say, self._rules)

    def quests(self) -> Iterator[Row]:
        say = self._say
        for quest, kind in self._rules.quests.items():
            steps = [
                step_text(say, self._content, step) + f" ×{step.count}" * (step.count > 1)
                for step in kind.all_steps
            ]
            reward = say("catalog/reward", points=kind.points, gold=kind.gold)
            yield self._row(quest, [self._about(quest), *steps, reward], **kind.model_dump(mode="json"))

    def zones(self) -> Iterator[Row]:
        say = self._say
        for zone in sorted(
            self._islands.zones.values(), key=lambda zone: zone.island.tier - zone.island.home
        ):
            island, level = zone.island, zone.entry.level
            text = _joined([say(island.name), say("hud/level", level=level) * (not island.home)])
            about = {"island": island.id, "level": level, "tier": island.tier, "home": island.home}
            yield {"id": zone.id, "name": say(zone.entry.name), "text": text, **about}

    def builds(self) -> Iterator[Row]:
        say = self._say
        for name, build in BUILDS.items():
            skills = list(build.unlocks)
            lacks = [
                say("catalog/no_outfit") * (not build.outfits),
                say("catalog/no_care") * (not build.dodges),
            ]
            yield {
                "id": name,
                "name": say.name(build.archetype),
                "text": _joined([*lacks, ", ".join(map(say.name, skills))]),
                "finishes": build.finishes,
                "archetype": build.archetype,
                "skills": skills,
                "keys": [
                    skill
                    for skill in skills
                    if skill in self._rules.skills and self._rules.skills[skill].active
                ],
            }

    def _row(self, entity: str, parts: Iterable[str], /, **more: object) -> Row:
        return {"id": entity, "name": self._say.name(entity), "text": _joined(parts), **more}

    def _node(self, node: str, notes: list[str], /, **more: object) -> Row:
        text = node_text(self._say, self._campaign, node)
        triggers = [] if text.about else self._triggers(self._library.triggers.get(node, ()))
        parts = [text.about, text.cost, *notes, *text.effects, *text.other_uses, *triggers]
        return self._row(node, parts, **more, cost=self._rules.nodes[node].cost)

    def _about(self, entity: str, figures: Mapping[str, float] | None = None) -> str:
        return filled(self._say, self._rules.pack.entities[entity].description, figures or {})

    def _traits(self, entity: str) -> str:
        return ", ".join(map(self._say.trait, self._rules.traits(entity)))

    def _triggers(self, triggers: Iterable[Trigger]) -> list[str]:
        return [
            self._say("catalog/trigger", event=event) for event in dict.fromkeys(each.on for each in triggers)
        ]

    def _grants(self, entity: str, whose: Figures) -> list[str]:
        """Return an entity's description, its traits, and then the rest of what it grants."""
        rules = self._rules
        figures = whose.of_grants(entity)
        return [
            self._about(entity, figures),
            self._traits(entity),
            ", ".join(map(self._say.name, rules.grants[entity].abilities)),
            *self._triggers(self._library.triggers.get(entity, ())),
            listed(self._say, figures),
        ]

    def _users_of_abilities(self) -> dict[str, list[str]]:
        users: dict[str, list[str]] = {}
        for granter in self._rules.grants:
            for each in loadout_from(self._rules, self._library, [granter]).abilities:
                users.setdefault(each.id, []).append(granter)
        for fork, kind in self._rules.forks.items():
            for ability in kind.abilities:
                users.setdefault(ability, []).append(fork)
        return users

    def _sheet_of(self, enemy: str) -> Sheet:
        links = {"owner": self._campaign.sheet} if self._rules.enemies[enemy].ghostly else None
        return Sheet(self._rules.pack, enemy, level=1, rng=Random(0), links=links)

    def _figures_of(self, user: str) -> Figures:
        return Figures(self._rules, self._sheet_of(user)) if user in self._rules.enemies else self._figures


def _joined(parts: Iterable[str]) -> str:
    return " · ".join(filter(None, parts))


CONTENT_KINDS: dict[str, Callable[[Catalog], Iterable[Row]]] = {
    rows.__name__: rows
    for rows in (
        Catalog.skills,
        Catalog.forks,
        Catalog.keystones,
        Catalog.abilities,
        Catalog.statuses,
        Catalog.gear,
        Catalog.uniques,
        Catalog.affixes,
        Catalog.potions,
        Catalog.meals,
        Catalog.enemies,
        Catalog.allies,
        Catalog.elite_traits,
        Catalog.whispers,
        Catalog.omens,
        Catalog.tasks,
        Catalog.quests,
        Catalog.zones,
        Catalog.builds,
    )
}
