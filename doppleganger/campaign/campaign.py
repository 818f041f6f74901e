"""A campaign in play: its progress, and the captain's sheet that follows from it."""

from collections.abc import Callable
from random import Random

from doppleganger.campaign.bag import Bag
from doppleganger.campaign.progress import Progress
from doppleganger.content.binds import LARGEST_NUMBER, Bind, Pool, fill_alike
from doppleganger.content.rules import Rules
from doppleganger.content.voyages import OmenKind
from doppleganger.core.elements import Element
from doppleganger.core.errors import Reason, RefusalError
from doppleganger.core.events import Event, ItemTaken, LevelGained, SkillUnlocked, StatChanged
from doppleganger.core.items import Item
from doppleganger.core.words import CLONE_KEY, POTION_KEYS, SKILL_KEYS, WEAPON_SLOTS, AttackKind, Holder, Slot
from stats import Change, Sheet, Trait

SKILL_SOURCE = "skill/"
POTION_SOURCE = "potion/"
CONSOLE_SOURCE = "set/"
MEAL_SOURCE = "meal"
VOYAGE_SOURCE = "voyage/"


def gear_source(slot: Slot) -> str:
    return f"gear/{slot}"


def first_skill_keys(rules: Rules) -> list[str | None]:
    return [rules.tuning.start_skill if key == CLONE_KEY else None for key in range(SKILL_KEYS)]


def new_progress(rules: Rules, seed: int, island: str) -> Progress:
    tuning = rules.tuning
    bag = Bag([None] * tuning.bag_places, rules)
    for item in tuning.start_bag:
        bag.add(Item(id=item.id, count=item.count))
    potions = [item.id for item in tuning.start_bag if item.id in rules.potions]
    return Progress(
        seed=seed,
        island=island,
        archetype=tuning.start_archetype,
        bag=bag.places,
        gear={rules.gear[gear].slot: Item(id=gear) for gear in tuning.start_gear},
        skills={tuning.start_skill: None},
        skill_keys=first_skill_keys(rules),
        potion_keys=[*potions, *[None] * POTION_KEYS][:POTION_KEYS],
    )


def captain_sheet(rules: Rules, progress: Progress) -> Sheet:
    """Build the captain's sheet afresh from her archetype, gear, skills and potions."""
    known = progress.archetype in rules.ids("archetype")
    archetype = progress.archetype if known else rules.tuning.start_archetype
    sheet = Sheet(rules.pack, archetype=archetype, rng=Random(progress.seed))
    sheet.gain_experience(progress.experience)
    for stat, amount in progress.bonuses.items():
        sheet.add_bonus(stat, amount)
    for slot, item in progress.gear.items():
        wear(sheet, rules, slot, item)
    for node in progress.nodes:
        learn(sheet, rules, node)
    digest(sheet, rules, progress.meal)
    for granter in progress.voyage.granters if progress.voyage else ():
        heed(sheet, rules, granter)
    for potion, seconds in progress.potions_at_work.items():
        feel(sheet, rules, potion, seconds)
    for stat, amount in progress.console.stats.items() if progress.console else ():
        if stat in rules.pack.stats:
            force(sheet, stat, amount)
    sheet.restore()
    return sheet


def unknown_ids(rules: Rules, progress: Progress) -> list[str]:
    """Return the ids that a save holds from a mod that is gone."""
    items = (item.id for item in progress.belongings)
    return [
        each
        for each in dict.fromkeys((progress.archetype, *progress.nodes, *items))
        if each not in rules.pack.entities
    ]


def wear(sheet: Sheet, rules: Rules, slot: Slot, item: Item) -> None:
    sheet.attach(gear_source(slot), rules.item_traits(item), name=rules.name(item.id))


def learn(sheet: Sheet, rules: Rules, node: str) -> None:
    sheet.attach(SKILL_SOURCE + node, rules.traits(node), name=rules.name(node))


def feel(sheet: Sheet, rules: Rules, potion: str, seconds: float) -> None:
    sheet.attach(POTION_SOURCE + potion, rules.traits(potion), name=rules.name(potion), seconds=seconds)


def digest(sheet: Sheet, rules: Rules, meal: str | None) -> None:
    if meal:
        sheet.attach(MEAL_SOURCE, rules.traits(meal), name=rules.name(meal))
    else:
        sheet.detach(MEAL_SOURCE)


def heed(sheet: Sheet, rules: Rules, granter: str) -> None:
    """Attach a whisper, or an omen with the fortune that it pays."""
    omen = rules.omens.get(granter)
    fortune = [Trait(rules.pack.binds[Bind.FORTUNE], add=omen.reward)] if omen else []
    sheet.attach(VOYAGE_SOURCE + granter, [*rules.traits(granter), *fortune], name=rules.name(granter))


def force(sheet: Sheet, stat: str, amount: float) -> None:
    sheet.attach(CONSOLE_SOURCE + stat, [Trait(stat, add=amount)], name="console/title")


class Campaign:
    def __init__(self, rules: Rules, progress: Progress, emit: Callable[[Event], None]) -> None:
        self.rules = rules
        self.progress = progress
        self.emit = emit
        self.bag = Bag(progress.bag, rules)
        self.stash = Bag(progress.stash, rules)
        self.sheet = captain_sheet(rules, progress)
        self.on_trial: tuple[str, ...] = ()
        """She has these whispers with no voyage, and no save keeps them."""
        self._archetype_on_sheet = self.sheet.archetype
        self.grant_learnings()
        self.sheet.listen(self._report)

    @property
    def invulnerable(self) -> bool:
        return bool(self.progress.console and self.progress.console.god)

    @property
    def omens(self) -> list[OmenKind]:
        """These are the omens of the voyage under way."""
        voyage, known = self.progress.voyage, self.rules.omens
        return [known[omen] for omen in voyage.charter.omens if omen in known] if voyage else []

    def adopt(self, rules: Rules) -> None:
        """Go on under other rules, with a new sheet that has the old one's pools and passing effects."""
        old, self.rules = self.sheet, rules
        self.bag, self.stash = Bag(self.progress.bag, rules), Bag(self.progress.stash, rules)
        self.sheet = captain_sheet(rules, self.snapshot())
        for source in old.snapshot()["sources"]:
            if not self.sheet.has(source["source"]):
                traits = [Trait(**trait) for trait in source["traits"]]
                self.sheet.attach(
                    source["source"], traits, name=source["name"], seconds=source["seconds_left"]
                )
        fill_alike(self.sheet, old)
        self.sheet.listen(self._report)

    def earn(self, points: int) -> None:
        """Hazaña points are also experience."""
        self.progress.points += points
        self.gain_experience(points)

    def gain_experience(self, amount: int) -> None:
        """A new level fills her health and mana, unless she fell before her last blow told."""
        is_alive = Pool(self.sheet, Bind.HEALTH).current > 0
        if self.sheet.gain_experience(amount):
            if is_alive:
                self.sheet.restore()
            self.emit(LevelGained(self.sheet.level))
        self.progress.experience = min(self.progress.experience + amount, LARGEST_NUMBER)
        self.grant_learnings()

    def grant(self, node: str) -> None:
        """Give a skill, a fork with its skill, or a keystone, in place of any that it excludes."""
        progress, rules = self.progress, self.rules
        if rival := self.rival_of(node):
            self.revoke(rival)
        if fork := rules.forks.get(node):
            if fork.skill not in progress.skills:
                self.grant(fork.skill)
            progress.skills[fork.skill] = node
        elif node in rules.keystones:
            progress.keystone = node
        elif node not in progress.skills:
            progress.skills[node] = None
            if rules.skills[node].active and None in progress.skill_keys[:CLONE_KEY]:
                progress.skill_keys[progress.skill_keys.index(None)] = node
        learn(self.sheet, rules, node)
        self.emit(SkillUnlocked(node))

    def revoke(self, choice: str) -> None:
        """Take away a fork or a keystone."""
        progress = self.progress
        progress.skills = {skill: None if fork == choice else fork for skill, fork in progress.skills.items()}
        progress.keystone = None if progress.keystone == choice else progress.keystone
        self.sheet.detach(SKILL_SOURCE + choice)

    def rival_of(self, node: str) -> str | None:
        """Return the fork or the keystone that the captain holds in the place that this one would take."""
        if fork := self.rules.forks.get(node):
            return self.progress.skills.get(fork.skill)
        return self.progress.keystone if node in self.rules.keystones else None

    def record_sheet(self) -> None:
        """Copy into the progress what a scenario's `stat.*` actions did to the sheet directly."""
        self.progress.bonuses = self.sheet.bonuses
        if self.sheet.archetype and self.sheet.archetype != self._archetype_on_sheet:
            self.progress.archetype = self._archetype_on_sheet = self.sheet.archetype
        self.grant_learnings()

    def item_in(self, holder: Holder) -> Item:
        if not isinstance(holder, Slot):
            return self.bag.at(holder)
        if holder not in self.progress.gear:
            raise RefusalError(Reason.NOT_POSSIBLE)
        return self.progress.gear[holder]

    def put(self, holder: Holder, item: Item) -> None:
        """Put an item in the place of whatever is there."""
        if isinstance(holder, Slot):
            self.progress.gear[holder] = item
            wear(self.sheet, self.rules, holder, item)
        else:
            self.bag.places[holder] = item

    def receive(self, item: Item) -> Item | None:
        """Take an item, and return what does not fit in the bag. A token always fits."""
        if item.id not in self.rules.tokens:
            return self.bag.add(item)
        self.progress.tokens[item.id] = self.carried(item.id) + item.count
        return None

    def carried(self, item_id: str) -> int:
        """Return how many of an item are in the bag or among her tokens. What she wears does not count."""
        return self.progress.tokens.get(item_id, 0) + self.bag.count(item_id)

    def hand_over(self, item_id: str, count: int = 1) -> None:
        """Give up that many of an item, or all that she carries if that is fewer."""
        tokens, count = self.progress.tokens, min(count, self.carried(item_id))
        for _ in range(count):
            if item_id not in tokens:
                self.bag.use_one(item_id)
            elif tokens[item_id] > 1:
                tokens[item_id] -= 1
            else:
                del tokens[item_id]
        if count:
            self.emit(ItemTaken(Item(id=item_id, count=count)))

    def rations_of(self, potion: str) -> int:
        lent = self.rules.tuning.rations
        return self.progress.rations if lent and lent.id == potion else 0

    def drinks_of(self, potion: str) -> int:
        """Return how many she could drink: those in the bag, and those that the crew lent."""
        return self.bag.count(potion) + self.rations_of(potion)

    def weapon_element(self, kind: AttackKind) -> Element | None:
        weapon = self.progress.gear.get(WEAPON_SLOTS[kind])
        return weapon.element if weapon else None

    def armour_elements(self) -> list[Element]:
        armour = (item for slot, item in self.progress.gear.items() if slot not in WEAPON_SLOTS.values())
        return [item.element for item in armour if item.element]

    def potions_at_work(self) -> dict[str, float]:
        return {
            effect.source.removeprefix(POTION_SOURCE): effect.seconds_left
            for effect in self.sheet.timed()
            if effect.source.startswith(POTION_SOURCE)
        }

    def snapshot(self) -> Progress:
        return self.progress.model_copy(update={"potions_at_work": self.potions_at_work()}, deep=True)

    def grant_learnings(self) -> None:
        """Unlock the skills that the archetype gives for free by this level."""
        for skill in self.sheet.learned:
            if skill in self.rules.skills and skill not in self.progress.skills:
                self.grant(skill)

    def _report(self, change: Change) -> None:
        self.emit(StatChanged(*change))
