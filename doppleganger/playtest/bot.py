"""The bot's plan: clear and search each zone up to its goal, do the quests, and resupply between zones."""

from pymunk import Vec2d

from doppleganger.campaign.quests import owes_a_reward
from doppleganger.core.clock import ticks
from doppleganger.core.commands import Answer, Command, Sail, Save, WalkTo
from doppleganger.core.words import ThingKind
from doppleganger.game.game import Game
from doppleganger.maps.islands import zone_of_landing
from doppleganger.maps.zone_map import LONGEST_STRETCH
from doppleganger.playtest.aboard import Errand, resupply, walk_up_to
from doppleganger.playtest.builds import BUILDS, USUAL_BUILD, Build
from doppleganger.playtest.dodging import Dangers
from doppleganger.playtest.fighting import choose_target, dodge, fight, walk_with_care
from doppleganger.playtest.navigation import Navigator
from doppleganger.playtest.outfitting import improvement, potions
from doppleganger.playtest.perception import Perception
from doppleganger.playtest.seen_ground import SeenGround
from doppleganger.playtest.talking import answer
from doppleganger.world.actors import Boss
from doppleganger.world.state import Thing

BETWEEN_CLICKS = ticks(0.1)
_SAVE_NAME = "Bot"


class Bot:
    """The bot reads the game and answers with commands. It never changes the game itself."""

    def __init__(
        self, game: Game, zone: str, save_slot: int | None = None, build: Build = BUILDS[USUAL_BUILD]
    ) -> None:
        self._game, self._save_slot, self._build = game, save_slot, build
        self._route = game.content.islands.route_to(zone)
        self.finished = False
        self._ground_seen: dict[str, SeenGround] = {}
        self._lairs: dict[str, Vec2d] = {}
        """This holds where the bot has seen the boss of each zone."""
        self._met: dict[str, str] = {}
        """This holds the zone in which the bot first talked to each person."""
        self._sailed_for: str | None = game.world.zone.id
        self._outfitted_with: object = None
        self._arrive()

    def decide(self) -> list[Command]:
        game = self._game
        if game.world is not self._world:
            self._ground_seen[self._world.zone.id] = self._perception.ground
            self._arrive()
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
        self._world = self._game.world
        self._perception = Perception(self._world, self._build, self._ground_seen.get(self._world.zone.id))
        self._navigator = Navigator(self._world, self._perception)
        self._errands = self._errands_aboard()

    def _next_zone(self) -> str | None:
        """Return the zone where a reward waits, or else the first that is not cleared."""
        owing = (zone for person, zone in self._met.items() if owes_a_reward(self._game.campaign, person))
        return next(owing, None) or self._next_to_clear()

    def _next_to_clear(self) -> str | None:
        return next((zone for zone in self._route if zone not in self._game.progress.cleared), None)

    def _errands_aboard(self) -> Errand:
        world, navigator = self._world, self._navigator
        if zone := self._next_zone():
            yield from resupply(world, self._perception, navigator, self._build)
            yield from walk_up_to(world, navigator, ThingKind.HELM)
            self._sailed_for = zone
            yield [Sail(self._landing_for(zone))]
        elif self._save_slot:
            yield from walk_up_to(world, navigator, ThingKind.CABIN_DOOR)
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
            if isinstance(enemy, Boss) and not enemy.awake:
                self._lairs[world.zone.id] = enemy.at
        targets = [enemy for enemy in perception.enemies if enemy.awake or not isinstance(enemy, Boss)]
        if (escape := dodge(world, perception, build, dangers)) or targets:
            self._navigator.stop()
            return escape or fight(world, perception, build, dangers, choose_target(world, targets))
        match self._upgrade() or self._travel_on():
            case [WalkTo(at) as walk]:
                return walk_with_care(world, dangers, at, walk)
            case commands:
                return commands

    def _upgrade(self) -> list[Command]:
        """Look for better gear or skills only when there is something new, since weighing them is slow."""
        owned = (self._game.progress.points, *self._game.progress.bag)
        if owned == self._outfitted_with:
            return []
        self._outfitted_with = owned
        return improvement(self._game.campaign, self._build)

    def _travel_on(self) -> list[Command]:
        world, navigator, here = self._world, self._navigator, self._world.zone.id
        if world.tick < world.scenarios_wait_until:
            return []
        self._note_who_is_met()
        if thing := self._worth_a_visit():
            return navigator.use(thing)
        wanted, came_for_this_zone = self._next_zone(), here == self._sailed_for
        if came_for_this_zone and wanted == here:
            return self._hunt()
        # A cleared zone is searched for caches before the bot goes on from it.
        has_an_exit = here != world.zone.island.zone_id(len(world.zone.island.zones))
        if came_for_this_zone and wanted and has_an_exit and navigator.has_more_to_see():
            return navigator.explore()
        must_walk_to_the_next = self._next_to_clear() not in {None, here, *self._game.landings()}
        if must_walk_to_the_next and has_an_exit:
            return navigator.use_nearest(ThingKind.EXIT)
        if (wanted or self._save_slot) and (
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
                self._met.setdefault(thing.person or "", world.zone.id)

    def _worth_a_visit(self) -> Thing | None:
        """Return a chest, a stranger, or someone who owes a reward once the fighting is over."""
        world, perception = self._world, self._perception
        for thing in perception.things(ThingKind.PERSON):
            person = thing.person or ""
            done_here = world.zone.id in self._game.progress.cleared
            if person not in self._met or (done_here and owes_a_reward(world.campaign, person)):
                return thing
        chests = (*perception.things(ThingKind.CHEST), *perception.things(ThingKind.CACHE))
        return next((chest for chest in chests if self._navigator.may_reach(chest)), None)
