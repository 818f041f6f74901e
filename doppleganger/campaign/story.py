"""What the game's scenarios can ask of a campaign and do to it, beside the engine's own `stat.*` actions."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

from doppleganger.campaign import quests, relics
from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.deeds import deed_conditions, names_in_deeds
from doppleganger.campaign.loot import find
from doppleganger.campaign.skill_tree import reset_price, reset_tree
from doppleganger.campaign.voyages.conditions import names_in_voyages, voyage_conditions
from doppleganger.content.art_index import PICTURE, looks
from doppleganger.content.binds import LARGEST_NUMBER
from doppleganger.core.events import Ended, ItemGiven
from doppleganger.core.items import Item
from doppleganger.core.words import ANY_UNIQUE, COUNTERS, Mood, QuestState, ThingKind
from stats import Stage

CAPTAIN = "captain"
PROLOGUE = "prologue"
MAKE_REMARK = "remark.make"
_MOST_GIVEN = 999


@dataclass(frozen=True)
class Surroundings:
    """A scenario needs these of the zone that it runs in. The defaults serve where there is none."""

    aboard: bool = True
    zone: str = ""
    tier: int = 1
    """This is the tier of the furthest island charted."""
    leave_on_ground: Callable[[Item], object] = lambda _: None
    open_counter: Callable[[ThingKind], object] = lambda _: None
    spawn_hidden_pack: Callable[[str], object] = lambda _: None
    move_gate: Callable[[str, bool], object] = lambda _name, _shut: None
    wake_boss: Callable[[], object] = lambda: None
    show_picture: Callable[[str | None], object] = lambda _: None
    speak_aside: Callable[[], object] = lambda: None
    make_remark: Callable[[], object] = lambda: None
    boss_record: Callable[[str], str] = lambda boss: boss
    """This gives the name that a save knows a boss by, which differs away from its own island."""


def stage_of(campaign: Campaign, rng: Random, here: Surroundings) -> Stage:
    """Return the `Stage` that scenarios run on: the actions and conditions that they can name."""
    progress, rules, actions = campaign.progress, campaign.rules, _Actions(campaign, rng, here)
    return Stage(
        {CAPTAIN: campaign.sheet},
        rng=rng,
        actions={
            "stat.exp": actions.gain_experience,
            "picture.show": lambda name: here.show_picture(name),
            "picture.hide": lambda: here.show_picture(None),
            "talk.aside": here.speak_aside,
            MAKE_REMARK: here.make_remark,
            "gold.add": actions.add_gold,
            "item.give": actions.give_item,
            "item.take": actions.take_item,
            "relic.give": actions.give_relics,
            "flag.set": actions.set_flag,
            "quest.take": actions.take_quest,
            "quest.finish": actions.finish_quest,
            **{f"{counter}.open": partial(here.open_counter, counter) for counter in COUNTERS},
            "pack.spawn": lambda name: here.spawn_hidden_pack(name),
            "gate.open": lambda name: here.move_gate(name, False),
            "gate.shut": lambda name: here.move_gate(name, True),
            "boss.wake": here.wake_boss,
            "game.end": actions.end_game,
            "tree.reset": lambda: reset_tree(campaign),
        },
        conditions={
            **speech_variables(campaign),
            **deed_conditions(campaign),
            **voyage_conditions(campaign),
            "in_zone": lambda zone: zone == here.zone,
            "aboard": lambda: here.aboard,
            "carries": campaign.carried,
            "relics_due": lambda: len(relics.due(campaign)),
            "cleared": lambda zone: zone in progress.cleared,
            "slain": lambda boss: here.boss_record(boss) in progress.bosses,
            # A boss's chest holds a piece of the map, which stays found when the tide rises.
            "charted": lambda boss: boss in progress.treasures or progress.highest_tide > 0,
            "flag": lambda name: name in progress.flags,
            "quest_taken": lambda quest: quest in progress.quests,
            "quest_step": lambda quest: quests.step_number(campaign, quest),
            "quest_ready": lambda quest: quests.is_ready(campaign, quest),
            "quest_done": lambda quest: progress.quests.get(quest) is QuestState.DONE,
        },
        known={
            **names_in_deeds(rules),
            **names_in_voyages(rules),
            "say": {"mood": [mood.value for mood in Mood]},
            "picture.show": {"name": looks(PICTURE)},
            "item.give": {"id": [*rules.gifts, ANY_UNIQUE]},
            "item.take": {"id": rules.gifts},
            "slain": {"boss": rules.enemies},
            "charted": {"boss": rules.enemies},
            "carries": {"item_id": rules.gifts},
            **{name: {"id": rules.quests} for name in ("quest.take", "quest.finish")},
            **{
                name: {"quest": rules.quests}
                for name in ("quest_taken", "quest_step", "quest_ready", "quest_done")
            },
        },
    )


def speech_variables(campaign: Campaign) -> dict[str, Callable[[], int]]:
    """Return the conditions that a line of speech may also quote, as `{gold}`."""
    return {
        "gold": lambda: campaign.progress.gold,
        "tide": lambda: campaign.progress.tide,
        "reset_price": lambda: reset_price(campaign),
    }


def _check_count(count: int) -> None:
    if not 1 <= count <= _MOST_GIVEN:
        raise ValueError(f"count must be from 1 to {_MOST_GIVEN}, not {count}")


class _Actions:
    """Each method is an action of the scenarios, whose parameters are named as they write them."""

    def __init__(self, campaign: Campaign, rng: Random, here: Surroundings) -> None:
        self._rng = rng
        self._campaign, self._progress, self._here = campaign, campaign.progress, here

    def gain_experience(self, value: int, who: str = CAPTAIN) -> None:
        """`who` is ignored, because only the captain gains experience."""
        self._campaign.gain_experience(value)

    def add_gold(self, value: int) -> None:
        self._progress.gold = max(0, min(self._progress.gold + value, LARGEST_NUMBER))

    def give_item(self, id: str, count: int = 1) -> None:
        _check_count(count)
        if (found := find(self._campaign, id, self._here.tier, self._rng)) is None:
            return
        item = found.counted(count)
        if rest := self._campaign.receive(item):
            self._here.leave_on_ground(rest)
        some_fitted = rest != item
        if some_fitted:
            self._campaign.emit(ItemGiven(item))

    def take_item(self, id: str, count: int = 1) -> None:
        _check_count(count)
        self._campaign.hand_over(id, count)

    def give_relics(self) -> None:
        for relic in relics.due(self._campaign):
            self.give_item(relics.hand_over(self._campaign, relic, self._here.tier))

    def end_game(self) -> None:
        self._progress.finished = True
        self._campaign.emit(Ended())

    def set_flag(self, name: str) -> None:
        if name not in self._progress.flags:
            self._progress.flags.append(name)

    def take_quest(self, id: str) -> None:
        quests.take(self._campaign, id, self._here.zone)

    def finish_quest(self, id: str) -> None:
        quests.finish(self._campaign, id)
