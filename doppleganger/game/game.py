"""The game without its window: every change to it is a command, and every result an event."""

import hashlib
from collections.abc import Iterable
from typing import Self

from pymunk import Vec2d

from doppleganger.campaign import lessons, relics
from doppleganger.campaign.campaign import Campaign, new_progress
from doppleganger.campaign.crew.galley import set_meal
from doppleganger.campaign.logbook import write_deeds
from doppleganger.campaign.objectives import Objective, objectives
from doppleganger.campaign.potions import hand_out_rations
from doppleganger.campaign.progress import Progress
from doppleganger.campaign.skill_tree import settle_refund
from doppleganger.campaign.story import PROLOGUE, speech_variables
from doppleganger.campaign.tides import can_raise_tide, lower_tide, raise_tide
from doppleganger.campaign.visit import Visit
from doppleganger.campaign.voyages.passage import end_voyage, outcome_of_falling, outcome_of_leaving
from doppleganger.content.abilities.trigger import Moment
from doppleganger.core import commands as do
from doppleganger.core.clock import ticks
from doppleganger.core.dice import Dice
from doppleganger.core.errors import Reason, RefusalError
from doppleganger.core.events import (
    Event,
    Refused,
    RulesSwapped,
    SaveRequested,
    WokeAboard,
    ZoneEntered,
)
from doppleganger.core.garbage import collector_paused
from doppleganger.core.words import SAVE_SLOTS, ThingKind
from doppleganger.game.banter import banter_if_idle
from doppleganger.game.console.verbs import run_console_line
from doppleganger.game.content import Content
from doppleganger.game.conversation import Conversation
from doppleganger.game.dispatch import act, manage, trade
from doppleganger.game.voyaging import navigate, resume_voyage
from doppleganger.game.witness import Origin, Reload, Witness
from doppleganger.maps.islands import Island, Zone
from doppleganger.maps.lairs import Lairs
from doppleganger.maps.placements import Landing
from doppleganger.maps.zone_map import CAPTAIN_RADIUS, ZoneMap
from doppleganger.world.abilities.interrupts import call_truce
from doppleganger.world.abilities.kinds import library_of
from doppleganger.world.abilities.triggers import queue_triggers
from doppleganger.world.fingerprint import fingerprint
from doppleganger.world.reloading import adopt_rules
from doppleganger.world.state import World
from doppleganger.world.step import run_triggers_and_deaths, step_world
from doppleganger.world.travel import carry_over, leave_zone
from doppleganger.world.voyages.tasks import set_out_task
from doppleganger.world.zone.ground import items_on_ground, leave_on_ground, salvage
from doppleganger.world.zone.resuming import is_calm, lull_of, take_up, visit_of
from doppleganger.world.zone.spawning import populate
from stats import Scenario, Speech

WAKES_AFTER = ticks(3)
_BETWEEN_LULLS = ticks(0.5)


class Game:
    def __init__(self, content: Content, progress: Progress) -> None:
        """A game always starts aboard, whether new or loaded."""
        self.content: Content = content
        self.origin = Origin(progress=progress.model_copy(deep=True))
        self.witness: Witness | None = None
        self._events: list[Event] = []
        aboard = progress.model_copy(update={"voyage": None}, deep=True)
        self.campaign = Campaign(content.rules, aboard, self._events.append)
        self.progress = self.campaign.progress
        settle_refund(self.campaign)
        self._conversation: Conversation | None = None
        self._before_talk: Origin | None = None
        self.world = self._built(content.islands.ship, content.islands.map_of(content.islands.ship))

    @classmethod
    def new(cls, content: Content, seed: int) -> Self:
        """Begin a game that opens with the prologue."""
        progress = new_progress(content.rules, seed, content.islands.first_zones[0].island.id)
        return cls.begin(content, Origin(progress=progress, prologue=True))

    @classmethod
    def begin(cls, content: Content, origin: Origin) -> Self:
        game = cls(content, origin.progress)
        game.origin = origin
        zone = content.islands.zones.get(origin.ashore or "")
        if origin.prologue:
            game.talk(content.rules.pack.scenarios[PROLOGUE])
            game._before_talk = None
        if voyage := origin.progress.voyage:
            resume_voyage(game, voyage.model_copy(deep=True), origin.visit)
        elif zone and origin.visit:
            game.enter(zone, visit=origin.visit)
        elif zone:
            game.put_ashore(zone, origin.near and Vec2d(*origin.near))
        elif origin.visit:
            # The island is gone, so the crew bring aboard all that lay on its ground.
            for item, _ in origin.visit.loot:
                leave_on_ground(game.world, item, game.world.captain.at)
        return game

    @property
    def speech(self) -> Speech | None:
        """Return what is being said. Until it is answered, the game takes no other command."""
        return self._conversation.speech if self._conversation else None

    @property
    def picture(self) -> str | None:
        """Return the name of the picture that fills the window behind what is being said."""
        return self._conversation.picture if self._conversation and self.speech else None

    @property
    def aboard(self) -> bool:
        return self.world.zone.island.home

    @property
    def objectives(self) -> list[Objective]:
        return objectives(self.campaign, self.content.islands.ship.id)

    @property
    def tide_can_rise(self) -> bool:
        return can_raise_tide(self.campaign, self.treasures_sought)

    @property
    def lairs(self) -> Lairs:
        return Lairs(self.content.islands.zones.values())

    @property
    def treasures_sought(self) -> list[str]:
        """Return the record of each boss of the story, as `Progress.treasures` has it."""
        lairs, islands = self.lairs, (zone.island for zone in self.content.islands.first_zones)
        return [lairs.record_of(boss, island) for island in islands if (boss := island.story_boss)]

    def has_treasure_of(self, island: Island) -> bool:
        return self.lairs.record_of(island.boss or "", island) in self.progress.treasures

    def checkpoint(self) -> Origin | None:
        """Return what would take this game up again. In the prologue there is nothing to keep yet.

        In mid-speech it is the game from just before, so that no scenario is cut short or paid twice.
        """
        if self.speech:
            return self._before_talk
        progress, world = self.campaign.snapshot(), self.world
        if self.aboard:
            return Origin(progress=progress)
        if not world.captain.alive:
            _pay_for_death(campaign := Campaign(world.rules, progress, lambda _: None))
            salvage(campaign, items_on_ground(world))
            return Origin(progress=progress)
        lull = lull_of(world) if is_calm(world) else self._lull
        return Origin(progress=progress, ashore=world.zone.id, visit=visit_of(world, lull))

    def charted(self) -> list[Zone]:
        """Return the first zone of each island that the Mapatata shows."""
        progress = self.progress
        return [
            zone
            for zone in self.content.islands.first_zones
            if progress.highest_tide or zone.island.after in {None, *progress.treasures}
        ]

    @property
    def charted_tier(self) -> int:
        return max((zone.island.tier for zone in self.charted()), default=1)

    def landings(self) -> list[str]:
        """Return where the ship can sail: each charted island's first zone, then the landings reached."""
        return [*(zone.id for zone in self.charted()), *self.progress.reached]

    def landings_on(self, island: str) -> list[str]:
        return [landing for landing in self.landings() if landing.startswith(f"{island}/")]

    def put_ashore(self, zone: Zone, near: Vec2d | None = None) -> None:
        """Land the captain for a trial or the console, at the start or as near that spot as she can stand."""
        zone_map = self.content.islands.map_of(zone)
        at = zone_map.walk_grid(CAPTAIN_RADIUS).nearest(zone_map.start, near or zone_map.start)
        self.enter(zone, Landing("", "", at))

    def talk(self, scenario: Scenario) -> bool:
        """Start a scenario, and tell whether it began without a fault."""
        self._before_talk = self.checkpoint()
        self._conversation = Conversation(self.world, scenario, shop_tier=self.charted_tier)
        if self.speech:
            call_truce(self.world)
        if self.speech and isinstance(self.world.captain.order, do.WalkTo):
            # The captain would otherwise walk on into whatever the speech warned of.
            self.world.captain.order = None
        return not self._conversation.failed

    def submit(self, commands: Iterable[do.Command | Reload]) -> list[Event]:
        """Carry out commands between two ticks, as a panel does while the world is paused."""
        for command in commands:
            if self.witness:
                self.witness.commanded(command)
            try:
                self._carry_out(command)
            except RefusalError as refusal:
                self._events.append(Refused(refusal.reason))
            run_triggers_and_deaths(self.world)
        return self._take_events()

    def step(self, commands: Iterable[do.Command] = ()) -> list[Event]:
        """Carry out commands, then advance one tick."""
        events = self.submit(commands)
        try:
            self._tick()
            return events + self._take_events()
        finally:
            if self.witness:
                self.witness.ticked()

    def _tick(self) -> None:
        world = self.world
        step_world(world)
        self.progress.ticks += 1
        # Nobody leaves before a scenario has been heard out, since the ending is one.
        may_leave = not (world.pending_scenarios or self.speech)
        if world.captain.died_at is not None and world.tick >= world.captain.died_at + WAKES_AFTER:
            self._wake_aboard()
        elif may_leave and world.using is ThingKind.BOAT and not world.voyage:
            self.enter(self.content.islands.ship)
        elif may_leave and world.using is ThingKind.EXIT:
            world.using = None
            self._go_on()
        world = self.world
        while (
            world.pending_scenarios
            and world.tick >= world.scenarios_wait_until
            and world.captain.alive
            and not self.speech
        ):
            self.talk(world.rules.pack.scenarios[world.pending_scenarios[0]])
            del world.pending_scenarios[0]
        if world.tick % _BETWEEN_LULLS == 0 and is_calm(world) and not self.speech:
            self._lull = lull_of(world)
            banter_if_idle(world)

    def figures(self) -> dict[str, int]:
        """Return what a line of speech may quote, as `{gold}`."""
        return {name: figure() for name, figure in speech_variables(self.campaign).items()}

    def vitals(self) -> list[float]:
        """Return a few numbers about the game, little enough to checksum at every tick."""
        world, progress = self.world, self.progress
        pools = world.captain.health.current, world.captain.mana.current
        flying = len(world.shots), len(world.hazards)
        return [progress.gold, progress.points, *pools, *flying, world.physics.checksum()]

    def state_hash(self) -> str:
        """The hash differs for two games that could go on differently."""
        state = (self.campaign.snapshot().model_dump_json(), self.speech, fingerprint(self.world))
        return hashlib.sha256(repr(state).encode()).hexdigest()[:16]

    def _carry_out(self, command: do.Command | Reload) -> None:
        if isinstance(command, Reload):
            self._adopt(command.content)
        elif isinstance(command, do.Console):
            run_console_line(self, command)
        elif isinstance(command, do.Answer) and self._conversation:
            self._conversation.answer(command.choice)
        elif isinstance(command, do.SetDifficulty):
            self.progress.difficulty = command.difficulty
            self.progress.easiest_here = min(
                self.progress.easiest_here, command.difficulty, key=lambda each: each.step
            )
        elif isinstance(command, do.EarnRelic):
            relics.earn(self.campaign, command.relic)
        elif isinstance(command, do.LearnLesson):
            lessons.learn(self.progress, command.lesson)
        elif isinstance(command, do.Answer) or self.speech or not self.world.captain.alive:
            raise RefusalError(Reason.NOT_POSSIBLE)
        else:
            self._play(command)

    def _play(self, command: do.Deed) -> None:
        if isinstance(command, do.CampaignCommand):
            manage(self.campaign, command, aboard=self.aboard)
            if isinstance(command, do.Drink):
                queue_triggers(
                    self.world, Moment.DRINK, self.world.captain, tags=frozenset({command.potion.casefold()})
                )
        elif isinstance(command, do.TradeCommand):
            trade(self.world, command, self.charted_tier)
        elif isinstance(command, do.VoyageCommand):
            navigate(self, command)
        elif isinstance(command, do.Sail):
            self._sail(command.landing)
        elif isinstance(command, do.RaiseTide):
            self._need_the_helm()
            raise_tide(self.campaign, self.treasures_sought)
        elif isinstance(command, do.LowerTide):
            self._need_the_helm()
            lower_tide(self.campaign, self.treasures_sought)
        elif isinstance(command, do.Save):
            self._save(command.slot, command.name)
        else:
            act(self.world, command)
        if self.aboard and isinstance(command, do.CampaignCommand | do.TradeCommand):
            self.world.captain.health.adjust(self.world.captain.health.maximum)

    def _adopt(self, content: Content) -> None:
        """Rules are not swapped in mid-speech, since a running scenario holds the captain's old sheet."""
        if self.speech:
            raise RefusalError(Reason.NOT_POSSIBLE)
        self.content, world = content, self.world
        self.campaign.adopt(content.rules)
        world.zone = content.islands.zones.get(world.zone.id, world.zone)
        adopt_rules(world)
        self._events.append(RulesSwapped())

    def _need_the_helm(self) -> None:
        if self.world.using is not ThingKind.HELM:
            raise RefusalError(Reason.NOT_AT_HELM)

    def _sail(self, landing: str) -> None:
        self._need_the_helm()
        if landing not in self.landings() or (found := self.content.islands.locate(landing)) is None:
            raise RefusalError(Reason.NOT_POSSIBLE)
        zone, place = found
        self.enter(zone, place)
        self.progress.island = zone.island.id
        hand_out_rations(self.campaign)

    def _go_on(self) -> None:
        if (zone := self.content.islands.after(self.world.zone)) is None:
            self._events.append(Refused(Reason.NOT_POSSIBLE))
            return
        self.enter(zone)
        if zone.id not in self.progress.reached:
            self.progress.reached.append(zone.id)

    def _save(self, slot: int, name: str) -> None:
        if self.world.using is not ThingKind.CABIN_DOOR:
            raise RefusalError(Reason.NOT_AT_CABIN)
        if slot not in SAVE_SLOTS:
            raise RefusalError(Reason.NOT_POSSIBLE)
        self._events.append(SaveRequested(slot, name))

    def _wake_aboard(self) -> None:
        lost = _pay_for_death(self.campaign)
        self.enter(self.content.islands.ship)
        self._events.append(WokeAboard(lost))

    def enter(
        self,
        zone: Zone,
        landing: Landing | None = None,
        visit: Visit | None = None,
        islet: ZoneMap | None = None,
    ) -> None:
        """Going anywhere but to an islet ends a voyage."""
        # The map is read first, because a broken one must leave the captain where she is.
        zone_map = islet or self.content.islands.map_of(zone)
        if (voyage := self.progress.voyage) and not islet:
            end_voyage(self.campaign, voyage, outcome_of_leaving(voyage))
        leave_zone(left := self.world, for_the_ship=zone.island.home)
        if self.aboard:
            self.campaign.sheet.restore()
        else:
            salvage(self.campaign, items_on_ground(self.world))
        self.progress.visits += 1
        self.progress.sold.clear()
        if not visit:
            self.progress.easiest_here = self.progress.difficulty
        if zone.island.home:
            self.progress.rations = 0
            set_meal(self.campaign, None)
        else:
            self.progress.just_fell = False
        self.world = self._built(zone, zone_map, landing, visit)
        carry_over(left, self.world)
        if self.aboard and not visit:
            write_deeds(self.campaign)
        if zone.entry.arrival and (seen := f"arrival/{zone.id}") not in self.progress.flags:
            self.progress.flags.append(seen)
            self.world.pending_scenarios.append(zone.entry.arrival)

    @collector_paused()
    def _built(
        self, zone: Zone, zone_map: ZoneMap, landing: Landing | None = None, visit: Visit | None = None
    ) -> World:
        voyage = self.progress.voyage
        dice = Dice(self.progress.seed, self.progress.visits, voyage.course.seed if voyage else None)
        landing = landing or Landing("", "", zone_map.start)
        world = World(
            zone, zone_map, self.campaign, library_of(self.campaign.rules), dice, landing, self.lairs
        )
        run_triggers_and_deaths(world)
        if visit:
            take_up(world, visit)
        else:
            populate(world)
        if voyage:
            set_out_task(world, voyage, visit)
        if zone.island.home:
            self.campaign.sheet.restore()
            for item in self.progress.on_deck:
                leave_on_ground(world, item, world.captain.at)
        self._lull = lull_of(world)
        self._events.append(ZoneEntered(zone.id))
        return world

    def _take_events(self) -> list[Event]:
        events = self._events.copy()
        self._events.clear()
        if events and self.witness:
            self.witness.happened(events)
        return events


def _pay_for_death(campaign: Campaign) -> int:
    """Take the captain's gold, and return how much it was. On a voyage she loses the plunder instead."""
    if voyage := campaign.progress.voyage:
        lost = 0
        end_voyage(campaign, voyage, outcome_of_falling(voyage))
    else:
        lost, campaign.progress.gold = campaign.progress.gold, 0
    campaign.progress.deaths += 1
    campaign.progress.just_fell = True
    set_meal(campaign, None)
    return lost
