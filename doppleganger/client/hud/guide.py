"""One prompt at a time, for what to do next. Each lesson goes once the player has done it."""

from doppleganger.campaign.quests import owes_a_reward
from doppleganger.campaign.skill_tree import unlockable
from doppleganger.client.input.actions import POTION_ACTIONS, SKILL_ACTIONS
from doppleganger.client.play.session import Session
from doppleganger.core import events
from doppleganger.core.words import CLONE_KEY, AttackKind, ThingKind
from doppleganger.saves.controls import Control

_LESSONS = ("strike", "shoot", "ghost", "swap", "drink", "unlock", "equip")
_HURT = 0.6
_PROMPTED_KEYS = {
    "ghost": SKILL_ACTIONS[CLONE_KEY],
    "swap": SKILL_ACTIONS[CLONE_KEY],
    "drink": POTION_ACTIONS[0],
    "unlock": Control.SKILL_TREE,
    "equip": Control.INVENTORY,
}


class Guide:
    def __init__(self, session: Session) -> None:
        self._session = session
        progress, rules = session.game.progress, session.game.content.rules
        shown = {
            "unlock": len(progress.skills) > 1,
            "equip": any(item.id not in rules.tuning.start_gear for item in progress.gear.values()),
        }
        self._learned = {lesson for lesson in _LESSONS if shown.get(lesson, progress.experience > 0)}

    def notice(self, event: events.Event) -> None:
        match event:
            case events.AbilityUsed(actor, ability) if actor == self._session.game.world.captain.id:
                attacks = self._session.game.world.captain.loadout.basic_attacks
                for kind in (kind for kind, attack in attacks.items() if attack.id == ability):
                    self._learned.add("strike" if kind is AttackKind.MELEE else "shoot")
            case events.GhostRaised():
                self._learned.add("ghost")
            case events.GhostSwapped():
                self._learned.add("swap")
            case events.Drank():
                self._learned.add("drink")
            case events.SkillUnlocked():
                self._learned.add("unlock")
            case events.GearChanged():
                self._learned.add("equip")

    def destination(self) -> ThingKind | None:
        """Return what the captain should use next, for the HUD to point at."""
        game = self._session.game
        if game.aboard:
            unsaved = self._session.saved_on_visit != game.progress.visits
            return ThingKind.CABIN_DOOR if unsaved else ThingKind.HELM
        world = game.world
        if world.usable(ThingKind.CHEST):
            return ThingKind.CHEST
        if world.enemies:
            return None
        if any(owes_a_reward(game.campaign, thing.person or "") for thing in world.usable(ThingKind.PERSON)):
            return ThingKind.PERSON
        return ThingKind.EXIT if world.usable(ThingKind.EXIT) else ThingKind.BOAT

    def lesson(self) -> str | None:
        due = self._lessons_due() if self._session.shell.settings.lessons else {}
        return next((each for each in due if due[each] and each not in self._learned), None)

    def prompt(self) -> str | None:
        """After the first treasure the player knows the way, and the HUD only points."""
        progress = self._session.game.progress
        lesson = self.lesson() or (
            None if progress.treasures or progress.highest_tide else self.destination()
        )
        ui = self._session.shell.ui
        if not lesson:
            return None
        action = _PROMPTED_KEYS.get(lesson)
        return ui.say(f"guide/{lesson}", key=ui.key_label(action) if action else "")

    def _lessons_due(self) -> dict[str, bool]:
        game = self._session.game
        world, campaign = game.world, game.campaign
        fighting = any(enemy.awake for enemy in world.enemies)
        first_potion = game.progress.potion_keys[0] or ""
        new_ashore = bool(world.enemies) and "strike" not in self._learned
        return {
            "drink": world.captain.health.share < _HURT and campaign.drinks_of(first_potion) > 0,
            "swap": world.ghost is not None,
            "strike": fighting,
            "shoot": fighting,
            "ghost": fighting,
            "equip": not fighting
            and any(item and item.id in world.rules.gear for item in campaign.bag.places),
            "unlock": not fighting and bool(unlockable(campaign)),
            "walk": new_ashore,
        }
