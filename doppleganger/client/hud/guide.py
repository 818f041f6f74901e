"""The guide gives one prompt at a time. A lesson ends when the player does it, and never stops the game."""

from doppleganger.campaign import lessons
from doppleganger.campaign.quests import owes_a_reward
from doppleganger.client.drawing.lettering import HEADING_OUTLINED
from doppleganger.client.drawing.palette import GHOST
from doppleganger.client.hud.lessons import LESSONS, SWAP_TAG, Prompt, Situation, first_skill
from doppleganger.client.play.session import Session
from doppleganger.client.scene.poses import height_of
from doppleganger.client.scene.words import Word
from doppleganger.content.abilities.ability import RING, SIDESTEP
from doppleganger.content.binds import Bind
from doppleganger.core import events
from doppleganger.core.commands import LearnLesson
from doppleganger.core.words import AttackKind, ThingKind
from doppleganger.saves.controls import Control
from doppleganger.world.pincer import PINCER_FORMULA

_OF_OLDER_SAVES = {"walk", "strike", "shoot", "ghost", "swap", "drink"}
_PRAISES = {
    "ghost": "guide/ghost/done",
    "pincer": "guide/pincer/done",
    "swap": "guide/swap/done",
    "sidestep": "guide/sidestep/done",
    "skill": "guide/skill/done",
}
_FLEETING = ("swap", "sidestep")
"""The chance for these passes faster than their prompt can be read, so it lingers."""
_LINGERS, _PRAISE_STAYS, _CHEER_STAYS = 2.5, 3.0, 1.6
_BREATH = 1.0
"""After a lesson and its praise, nothing is said for this many seconds."""
_CANNOT_WAIT = "drink"
_NEVER_PUT_OFF = ("drink", "walk")
_PATIENCE = 20.0
"""A lesson that is ignored for this many seconds lets the others go first."""


class Guide:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._learned = lessons.learned(session.game.progress) or self._shown_by_the_save()
        self._unsaved = False
        self._order = list(LESSONS)
        self._seconds = self._ignored_for = 0.0
        self._lingering: dict[str, tuple[Prompt, float]] = {}
        self._praises: list[tuple[str, float]] = []
        """Each has the time at which it begins, so that lessons done in a rush are still told in turn."""
        self._rests_until = 0.0
        self._cheered_until = 0.0

    def notice(self, event: events.Event) -> None:
        world = self._session.game.world
        match event:
            case events.AbilityUsed() if event.actor == world.captain.id:
                self._used(event)
            case events.StatusGained(status=status) if status == world.rules.tuning.pincer_status:
                self._cheer("pincer", "guide/pincer/cheer")
            case events.Hit(attacker=world.captain.id, over_time=False):
                if any(step.formula == PINCER_FORMULA for step in event.working):
                    self._learn("pincer")
            case events.GhostSwapped():
                self._cheer("swap", "guide/swap/cheer")
                self._learn("swap")
            case events.Drank():
                self._learn("drink")
            case events.SkillUnlocked(node) if node not in world.campaign.sheet.learned:
                self._learn("unlock")
            case events.GearChanged():
                self._learn("equip")
            case events.ZoneEntered():
                self._lingering.clear()

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        if self._unsaved:
            self._unsaved = False
            new = self._learned - lessons.learned(self._session.game.progress)
            self._session.submit(*map(LearnLesson, sorted(new)))
        if due := self._due():
            self._go_on_teaching(*due, seconds)

    def destination(self) -> ThingKind | None:
        """Return what the captain should use next, for the HUD to point at."""
        game = self._session.game
        if game.aboard:
            unsaved = self._session.saved_on_visit != game.progress.visits
            return ThingKind.CABIN_DOOR if unsaved else ThingKind.HELM
        world = game.world
        if world.voyage:
            return ThingKind.BEACON if world.voyage.won else None
        if world.usable(ThingKind.CHEST):
            return ThingKind.CHEST
        if world.enemies:
            return None
        if any(owes_a_reward(game.campaign, thing.person or "") for thing in world.usable(ThingKind.PERSON)):
            return ThingKind.PERSON
        return ThingKind.EXIT if world.usable(ThingKind.EXIT) else ThingKind.BOAT

    def lesson(self) -> str | None:
        return due[0] if (due := self._due()) else None

    def prompt(self) -> Prompt | None:
        """After the first treasure the player knows the way, and the HUD only points."""
        due, progress = self._due(), self._session.game.progress
        if due:
            return due[1]
        if self._is_resting:
            return Prompt(praise) if (praise := self._praise()) else None
        destination = None if progress.treasures or progress.highest_tide else self.destination()
        return Prompt(f"guide/{destination}") if destination else None

    @property
    def is_praising(self) -> bool:
        return self._is_resting and self._praise() is not None and self._due() is None

    @property
    def _is_resting(self) -> bool:
        return self._session.shell.settings.lessons and self._seconds < self._rests_until

    def _praise(self) -> str | None:
        return next((text for text, at in self._praises if at <= self._seconds < at + _PRAISE_STAYS), None)

    def words(self, text: str, control: Control | None = None) -> str:
        ui, world = self._session.shell.ui, self._session.game.world
        skill = first_skill(world)
        return ui.say(
            text,
            key=ui.key_label(control) if control else "",
            skill=ui.say.name(skill) if skill else "",
            bonus=ui.say.figure(world.captain.stat(Bind.PINCER_DAMAGE)),
        )

    def _due(self) -> tuple[str, Prompt] | None:
        settings, situation = self._session.shell.settings, Situation(self._session.game.world)
        for lesson in (each for each in self._order if settings.lessons and each not in self._learned):
            if self._is_resting and lesson != _CANNOT_WAIT:
                continue
            prompt = LESSONS[lesson](situation) or self._lingerer(lesson, situation)
            # A prompt must not name a key that another control has taken.
            if prompt and not (
                prompt.control and settings.control_on_key_of(prompt.control) != prompt.control
            ):
                return lesson, prompt
        return None

    def _lingerer(self, lesson: str, situation: Situation) -> Prompt | None:
        """A late sidestep does no harm, but a late swap may put her among the ghost's attackers."""
        last, until = self._lingering.get(lesson, (None, 0))
        if self._seconds < until and (lesson != "swap" or situation.is_safer_at_the_ghost):
            return last
        self._lingering.pop(lesson, None)
        return None

    def _go_on_teaching(self, lesson: str, prompt: Prompt, seconds: float) -> None:
        situation = Situation(self._session.game.world)
        if lesson in _FLEETING and LESSONS[lesson](situation):
            self._lingering[lesson] = prompt, self._seconds + _LINGERS
        self._ignored_for += seconds * (lesson not in _NEVER_PUT_OFF)
        if self._ignored_for > _PATIENCE:
            self._ignored_for = 0
            # The pincer's lesson begins with the ghost's prompt, so the two are put off together.
            for each in [
                name for name in self._order if name == lesson or LESSONS[name](situation) == prompt
            ]:
                self._order.remove(each)
                self._order.insert(-1, each)

    def _shown_by_the_save(self) -> set[str]:
        """A save from before lessons were kept in it has only the new moves left to learn."""
        progress, rules = self._session.game.progress, self._session.game.content.rules
        shown = {
            "unlock": progress.points_spent > 0,
            "equip": any(item.id not in rules.tuning.start_gear for item in progress.gear.values()),
        } | dict.fromkeys(_OF_OLDER_SAVES, progress.experience > 0)
        return {lesson for lesson, known in shown.items() if known}

    def _used(self, use: events.AbilityUsed) -> None:
        world = self._session.game.world
        tags = world.library.abilities[use.ability].tags
        for kind, attack in world.captain.loadout.basic_attacks.items():
            if attack.id == use.ability:
                self._learn("strike" if kind is AttackKind.MELEE else "shoot")
                if not self._session.game.aboard:
                    self._learn("walk")
        if SIDESTEP in tags and self._is_in_a_fight():
            self._cheer("sidestep", "guide/sidestep/cheer")
            self._learn("sidestep")
        elif use.granter == world.rules.tuning.start_skill and RING in tags and SWAP_TAG not in tags:
            self._learn("ghost")
        elif use.granter == first_skill(world):
            self._learn("skill")

    def _is_in_a_fight(self) -> bool:
        """A stray Space after a speech shows nothing of what the sidestep is for."""
        return Situation(self._session.game.world).fighting

    def _learn(self, lesson: str) -> None:
        if lesson not in self._learned:
            self._learned.add(lesson)
            self._unsaved, self._ignored_for = True, 0
            if lesson in _PRAISES:
                after_the_last = self._praises[-1][1] + _PRAISE_STAYS + _BREATH if self._praises else 0
                begins = max(self._seconds, after_the_last)
                self._praises.append((_PRAISES[lesson], begins))
                self._rests_until = begins + _PRAISE_STAYS + _BREATH
            self._rests_until = max(self._rests_until, self._seconds + _BREATH)

    def _cheer(self, lesson: str, text: str) -> None:
        """It stands over her, where the screen's edge cannot cut it. One is enough for a whole pack."""
        captain = self._session.game.world.captain
        is_new = self._session.shell.settings.lessons and lesson not in self._learned
        if is_new and (lesson != "pincer" or self._seconds >= self._cheered_until):
            self._cheered_until = self._seconds + _CHEER_STAYS
            cheer = Word(
                at=captain.at,
                seconds=_CHEER_STAYS,
                text=self.words(text),
                face=HEADING_OUTLINED,
                colour=GHOST,
                height=height_of(captain) + 12,
            )
            self._session.scene.effects.words.add(cheer)
