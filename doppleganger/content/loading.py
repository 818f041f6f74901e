"""Reading the pirate rules from the game's folder and from mods."""

from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

from doppleganger.content.abilities.ability import Ability
from doppleganger.content.abilities.status import Status
from doppleganger.content.binds import Bind
from doppleganger.content.curios import BlessingKind, CurioKind
from doppleganger.content.gear import AffixKind, GearKind
from doppleganger.content.kinds import (
    EliteTrait,
    EnemyKind,
    Grants,
    MealKind,
    PersonKind,
    PotionKind,
    TokenKind,
    Tuning,
)
from doppleganger.content.logbook import DeedKind, FittingKind
from doppleganger.content.mods import NOT_RULES, is_not_rules, rule_folders
from doppleganger.content.quests import QuestKind
from doppleganger.content.record import Record, host_keys_of, records_in
from doppleganger.content.references import lost_essentials, missing_references, removals
from doppleganger.content.rules import Rules
from doppleganger.content.small_talk import BanterKind, RemarkKind
from doppleganger.content.tree import BranchKind, ForkKind, KeystoneKind, SkillKind
from doppleganger.content.voyages import GuardianKind, OmenKind, PrizeKind, TaskKind, WatersKind, WhisperKind
from doppleganger.core.folders import RESOURCES
from stats import Pack, PackError, Problem, load_pack
from stats.problems import rationed_hints

SCHEMAS: dict[str, type[Record]] = {
    "ability": Ability,
    "status": Status,
    "skill": SkillKind,
    "fork": ForkKind,
    "keystone": KeystoneKind,
    "branch": BranchKind,
    "upgrade": Grants,
    "gear": GearKind,
    "affix": AffixKind,
    "potion": PotionKind,
    "token": TokenKind,
    "meal": MealKind,
    "curio": CurioKind,
    "blessing": BlessingKind,
    "enemy": EnemyKind,
    "elite_trait": EliteTrait,
    "character": Grants,
    "archetype": Grants,
    "person": PersonKind,
    "remark": RemarkKind,
    "banter": BanterKind,
    "quest": QuestKind,
    "whisper": WhisperKind,
    "omen": OmenKind,
    "task": TaskKind,
    "prize": PrizeKind,
    "waters": WatersKind,
    "guardian": GuardianKind,
    "deed": DeedKind,
    "fitting": FittingKind,
    "tuning": Tuning,
}
"""These are the game's own keys for each kind of entity."""


def read_pack(path: Path, *mods: Path) -> Pack:
    """Read any pack, with the game's own keys and binds allowed in it."""
    return load_pack(
        path,
        *rule_folders(mods),
        host_keys=host_keys_of(SCHEMAS),
        binds=list(Bind),
        ignore=NOT_RULES,
        skip=is_not_rules,
    )


@lru_cache(maxsize=1)
def unmodded_pack(own: Path) -> Pack:
    """Return the game's own pack, to compare mods with. It is read once, since that takes half of a load."""
    return read_pack(own)


def _with_advice(problem: Problem) -> Problem:
    """A mod for an earlier version may have a key that is gone."""
    if not problem.message.casefold().startswith("unknown key 'ranks'"):
        return problem
    return replace(problem, message="skills no longer have Ranks; write each as a fork, in forks.json")


@rationed_hints()
def load_rules(*mods: Path, own: Path = RESOURCES, replacing: Pack | None = None) -> Rules:
    """Raise PackError for what the game cannot run with. What it can is left to `Pack.check`.

    `own` holds the game's own rules. `replacing` is the pack of a running game that is to adopt these.
    """
    try:
        pack = read_pack(own, *mods)
    except PackError as error:
        raise PackError(map(_with_advice, error.problems)) from None
    if replacing and (problems := list(removals(pack, replacing))):
        raise PackError(problems)
    model = replacing or (unmodded_pack(own) if mods else None)
    problems = list(lost_essentials(pack, model)) if model else []

    records = partial(records_in, pack, problems)
    tunings = records("tuning", Tuning)
    rules_with = partial(
        Rules,
        pack,
        gear=records("gear", GearKind),
        potions=records("potion", PotionKind),
        tokens=records("token", TokenKind),
        meals=records("meal", MealKind),
        curios=records("curio", CurioKind),
        blessings=records("blessing", BlessingKind),
        affixes=records("affix", AffixKind),
        skills=records("skill", SkillKind),
        forks=records("fork", ForkKind),
        keystones=records("keystone", KeystoneKind),
        branch_entities=records("branch", BranchKind),
        upgrades=records("upgrade", Grants),
        enemies=records("enemy", EnemyKind),
        remarks=records("remark", RemarkKind),
        banter=records("banter", BanterKind),
        people=records("person", PersonKind),
        quests=records("quest", QuestKind),
        elite_traits=records("elite_trait", EliteTrait),
        whispers=records("whisper", WhisperKind),
        omens=records("omen", OmenKind),
        tasks=records("task", TaskKind),
        prizes=records("prize", PrizeKind),
        waters=records("waters", WatersKind),
        guardians=records("guardian", GuardianKind),
        deeds=records("deed", DeedKind),
        fittings=records("fitting", FittingKind),
        characters=records("character", Grants) | records("archetype", Grants),
    )
    if problems:
        raise PackError(problems)
    rules = rules_with(tuning=tunings["pirate"])
    if problems := missing_references(rules):
        raise PackError(problems)
    return rules
