"""The bot's plan: clear and search each zone up to its goal, do the quests, and resupply between zones."""

from pymunk import Vec2d

from doppleganger.core.clock import ticks
from doppleganger.core.commands import Answer, Attack, Command, Sail, Save, WalkTo
from doppleganger.core.words import ThingKind
from doppleganger.game.game import Game
from doppleganger.maps.islands import zone_of_landing
from doppleganger.maps.zone_map import LONGEST_STRETCH
from doppleganger.playtest.aboard import Errand, resupply, walk_up_to
from doppleganger.playtest.builds import BUILDS, USUAL_BUILD, Build
from doppleganger.playtest.dodging import Dangers
from doppleganger.playtest.fighting import choose_target, dodge, fight, walk_with_care
from doppleganger.playtest.navigation import Navigator
from doppleganger.playtest.outfitting import improvement, make_room, potions
from doppleganger.playtest.perception import Perception
from doppleganger.playtest.questing import QuestPlanner
from doppleganger.playtest.seen_ground import SeenGround
from doppleganger.playtest.sidetracks import Sidetracks
from doppleganger.playtest.stuck import Headway, Stuck, stuck_at
from doppleganger.playtest.switching import Switching
from doppleganger.playtest.talking import answer
from doppleganger.world.actors import Boss, Enemy
from doppleganger.world.state import Thing

BETWEEN_CLICKS = ticks(0.1)
_GOES_ROUND_FOR = ticks(8)
_SAVE_NAME = "Bot"


class Bot:
    """The bot reads the game and answers with commands. It never changes the game itself."""

    def __init__(
        self, game: Game, zone: str | None, save_slot: int | None = None, build: Build = BUILDS[USUAL_BUILD]
    ) -> None:
        """The bot takes the shortest way to clearing `zone`. With none, it searches every zone to its end."""
        self._game, self._save_slot, self._build = game, save_slot, build
        self._route = game.content.islands.route_to(zone) if zone else game.content.islands.tour()
        self._plays_it_all = zone is None
        self.finished = False
        self.stuck: Stuck | None = None
        self._headway = Headway(game.progress.ticks)
        self._ground_seen: dict[str, SeenGround] = {}
        self._lairs: dict[str, Vec2d] = {}
        """This holds where the bot has seen the boss of each zone."""
        self._met: set[str] = set()
        self._quests = QuestPlanner(game, self._route, BETWEEN_CLICKS)
        self._sailed_for: str | None = game.world.zone.id
        self._outfitted_with: object = None
        self._arrive()

    def decide(self) -> list[Command]:
        game = self._game
        if game.world is not self._world:
            self._ground_seen[self._world.zone.id] = self._perception.ground
            self._arrive()
        if not self.finished and self._headway.has_stalled(game.world, self._perception):
            self.finished, self.stuck = True, stuck_at(game.world, self._perception, self._aim())
        if speech := game.speech:
            return [Answer(answer(speech, self._build))]
        if game.world.tick % BETWEEN_CLICKS or not game.world.captain.alive or self.finished:
            return []
        self._perception.look()
        if game.aboard:
            return next(self._errands, [])
        boss_fight = any(isinstance(enemy, Boss) and enemy.awake for enemy in self._perception.enemies)
        return potions(game.campaign, boss_fight=boss_fight) + self._decide_ashore()

    def _arrive(self) -> None:
        self._world, self._fought_at = self._game.world, 0
        self._perception = Perception(self._world, self._build, self._ground_seen.get(self._world.zone.id))
        self._navigator = Navigator(self._world, self._perception)
        self._switching = Switching(self._world, self._perception, self._navigator)
        self._sidetracks = Sidetracks(self._world, self._perception, self._navigator)
        self._errands = self._errands_aboard()

    def _aim(self) -> str:
        if self._game.aboard:
            return "finish its errands aboard"
        return "finish the zone" if self._next_zone() == self._world.zone.id else "leave the zone"

    def _next_zone(self) -> str | None:
        """Return a zone that a quest leads back to, or else the first that is not cleared."""
        return self._quests.next_zone() or self._next_to_clear()

    def _next_to_clear(self) -> str | None:
        return next((zone for zone in self._route if zone not in self._game.progress.cleared), None)

    def _errands_aboard(self) -> Errand:
        world, navigator = self._world, self._navigator
        while (commands := self._quests.pursue(self._perception, navigator, thorough=True)) is not None:
            yield commands
        if zone := self._next_zone():
            self._quests.set_sail_for(zone)
            yield from resupply(self._game, self._perception, navigator, self._build)
            yield from walk_up_to(world, navigator, ThingKind.HELM)
            self._sailed_for = zone
            yield [Sail(self._landing_for(zone))]
        else:
            yield from self._turn_in()

    def _turn_in(self) -> Errand:
        if self._save_slot:
            yield from walk_up_to(self._world, self._navigator, ThingKind.CABIN_DOOR)
            yield [Save(self._save_slot, _SAVE_NAME)]
        self.finished = True

    def _landing_for(self, zone: str) -> str:
        """Land by the zone's boss if the bot has met it, else at its start, else as far on as it can."""
        landings = self._game.landings_on(self._game.content.islands.zones[zone].island.id) or [zone]
        in_zone = [landing for landing in landings if zone_of_landing(landing) == zone]
        if not in_zone:
            return landings[-1]
        return in_zone[-1] if zone in self._lairs else in_zone[0]

    def _decide_ashore(self) -> list[Command]:
        world, perception, build = self._world, self._perception, self._build
        dangers = Dangers(world, perception)
        for enemy in perception.enemies:
            if isinstance(enemy, Boss) and not (enemy.awake and world.zone.id in self._lairs):
                self._lairs[world.zone.id] = enemy.at
        # A sleeper at the edge of the view can pull the bot one way for good, and its errand the other.
        lets_sleep = self._headway.is_wavering(self._game.progress.ticks)
        targets = [
            each for each in perception.enemies if each.awake or not (lets_sleep or isinstance(each, Boss))
        ]
        targets = self._worth_fighting(targets)
        if (escape := dodge(world, perception, build, dangers)) or targets:
            self._navigator.stop()
            self._fought_at = world.tick
            return escape or fight(world, perception, build, dangers, choose_target(world, targets))
        if self._is_going_round():
            return []
        match self._upgrade() or self._travel_on():
            case [WalkTo(at) as walk]:
                return walk_with_care(world, dangers, at, walk)
            case commands:
                return commands

    def _worth_fighting(self, targets: list[Enemy]) -> list[Enemy]:
        return self._quests.worth_leaving_the_ward_for(targets)

    def _is_going_round(self) -> bool:
        """The way to an enemy that was clicked may first lead away from it, round a wall and out of sight."""
        world, order = self._world, self._world.captain.order
        is_attacking = isinstance(order, Attack) and any(each.id == order.enemy for each in world.enemies)
        return is_attacking and not world.questing.defence and world.tick < self._fought_at + _GOES_ROUND_FOR

    def _upgrade(self) -> list[Command]:
        """Look for better gear or skills only when there is something new, since weighing them is slow."""
        owned = (self._game.progress.points, *self._game.progress.bag)
        if owned == self._outfitted_with:
            return []
        self._outfitted_with = owned
        return improvement(self._game.campaign, self._build) or make_room(self._game.campaign)

    def _travel_on(self) -> list[Command]:
        world, navigator, here = self._world, self._navigator, self._world.zone.id
        if world.tick < world.scenarios_wait_until:
            return []
        self._note_who_is_met()
        if (commands := self._switching.decide()) is not None:
            return commands
        if (aside := self._sidetracks.follow(BETWEEN_CLICKS)) is not None:
            return aside
        if thing := self._worth_a_visit():
            return navigator.use(thing)
        wanted, came_for_this_zone = self._next_zone(), here == self._sailed_for
        is_cleared = here in self._game.progress.cleared
        if (errand := self._quests.pursue(self._perception, navigator, thorough=is_cleared)) is not None:
            return errand
        if came_for_this_zone and wanted == here and (not is_cleared or self._quests.hunts_here()):
            return self._hunt()
        if is_cleared and wanted == here and not self._quests.hunts_here():
            self._quests.give_up_here()
        # A cleared zone is searched for caches before the bot goes on from it.
        has_an_exit = here != world.zone.island.zone_id(len(world.zone.island.zones))
        searches = self._plays_it_all or (wanted and has_an_exit)
        if came_for_this_zone and searches and navigator.has_more_to_see():
            return navigator.explore()
        must_walk_to_the_next = self._next_to_clear() not in {None, here, *self._game.landings()}
        if must_walk_to_the_next and has_an_exit:
            return navigator.use_nearest(ThingKind.EXIT)
        if (wanted or self._save_slot or self._quests.calls_aboard()) and (
            self._perception.things(ThingKind.BOAT) or navigator.has_more_to_see()
        ):
            return navigator.use_nearest(ThingKind.BOAT)
        self.finished = True
        return []

    def _hunt(self) -> list[Command]:
        """Head for the boss if the bot knows where it is. Else search the zone, and then follow the pins."""
        navigator, here, pinned = self._navigator, self._world.zone.id, self._perception.on_the_map()
        bosses = (enemy.at for enemy in pinned if isinstance(enemy, Boss) and enemy.awake)
        if (lair := next(bosses, self._lairs.get(here))) and here not in self._game.progress.cleared:
            return navigator.head_for(lair)
        if pinned and not navigator.has_more_to_see():
            return navigator.head_for(pinned[0].at)
        return navigator.explore()

    def _note_who_is_met(self) -> None:
        world = self._world
        for thing in self._perception.things(ThingKind.PERSON) if world.using is ThingKind.PERSON else ():
            if thing.at.get_distance(world.captain.at) <= LONGEST_STRETCH:
                self._met.add(thing.person or "")

    def _worth_a_visit(self) -> Thing | None:
        """Return a stranger or a chest."""
        perception = self._perception
        for thing in perception.things(ThingKind.PERSON):
            if thing.person not in self._met:
                return thing
        chests = (*perception.things(ThingKind.CHEST), *perception.things(ThingKind.CACHE))
        return next((chest for chest in chests if self._navigator.may_reach(chest)), None)
