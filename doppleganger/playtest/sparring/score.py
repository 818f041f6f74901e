"""What is counted in a bout."""

from collections import Counter
from dataclasses import dataclass, field

from doppleganger.core.events import AbilityUsed, Died, Drank, Event, Healed, Hit, StatusGained, Triggered
from doppleganger.playtest.sparring.opponents import Opponent
from doppleganger.world.abilities.statuses import statuses_of
from doppleganger.world.abilities.targeting import is_on_captains_side
from doppleganger.world.actors import Actor, Enemy, Ghost
from doppleganger.world.state import World


class Firings:
    """One side's uses, triggers and statuses. Those of one id in one tick are the same firing."""

    def __init__(self) -> None:
        self.total: Counter[str] = Counter()
        self._this_tick: Counter[tuple[type[Event], str]] = Counter()

    def add(self, event: Event, *names: str) -> None:
        self._this_tick.update((type(event), name) for name in dict.fromkeys(names))

    def end_tick(self) -> None:
        most: Counter[str] = Counter()
        for (_, name), times in self._this_tick.items():
            most[name] = max(most[name], times)
        self.total.update(most)
        self._this_tick.clear()


@dataclass
class Score:
    by_source: Counter[str] = field(default_factory=Counter)
    by_dealer: Counter[str] = field(default_factory=Counter)
    taken_by_source: Counter[str] = field(default_factory=Counter)
    taken_by_enemy: Counter[str] = field(default_factory=Counter)
    kills_by_enemy: Counter[str] = field(default_factory=Counter)
    healed_by_source: Counter[str] = field(default_factory=Counter)
    ours: Firings = field(default_factory=Firings)
    theirs: Firings = field(default_factory=Firings)
    ghost_taken: int = 0
    falls: int = 0
    """The times that the captain would have died."""
    _last_hit_by_us: set[int] = field(default_factory=set)

    def notice(self, event: Event, world: World) -> None:
        """This must hear each event as it happens, since a status's giver is read from the world."""
        match event:
            case Hit():
                self._count_hit(event, world)
            case AbilityUsed(actor, ability, granter):
                user = world.actor(actor)
                self._side_of(user).add(event, ability, *_behind_ability(world, user, ability, granter))
            case Triggered(actor, source):
                holder = world.actor(actor)
                status = statuses_of(world, holder).get(source)
                side = self._side_of(status.context.caster if status else holder)
                side.add(event, source)
            case StatusGained(actor, name):
                self._side_of(world.statuses[world.actor(actor)][name].context.caster).add(event, name)
            case Drank(potion):
                self.ours.add(event, potion)
            case Healed(actor, amount, source) if actor == world.captain.id:
                self.healed_by_source[source] += amount
            case Died(actor) if actor in self._last_hit_by_us:
                if (fallen := world.actor(actor)).health.current <= 0:
                    self.kills_by_enemy[_kind_of(world, fallen)] += 1

    def end_tick(self) -> None:
        self.ours.end_tick()
        self.theirs.end_tick()

    def _side_of(self, actor: Actor) -> Firings:
        return self.ours if is_on_captains_side(actor) else self.theirs

    def _count_hit(self, hit: Hit, world: World) -> None:
        attacker, target = world.actor(hit.attacker), world.actor(hit.target)
        if target is world.captain:
            self.taken_by_source[hit.source] += hit.damage
            self.taken_by_enemy[_kind_of(world, attacker)] += hit.damage
        elif isinstance(target, Ghost):
            self.ghost_taken += hit.damage
        elif isinstance(target, Enemy) and is_on_captains_side(attacker):
            self.by_source[hit.source] += hit.damage
            self.by_dealer[_kind_of(world, attacker)] += hit.damage
            self._last_hit_by_us.add(target.id)
        else:
            self._last_hit_by_us.discard(target.id)


def _kind_of(world: World, actor: Actor) -> str:
    if isinstance(actor, Enemy) and actor.elite:
        return str(Opponent(actor.kind_id, actor.elite.traits))
    return world.character_of(actor.id)


def _behind_ability(world: World, user: Actor, ability: str, granter: str) -> list[str]:
    """Return the skill, gear or fork that was used. What a use only leads to is no use of theirs."""
    rules = world.rules
    is_held = any((each.id, each.granter) == (ability, granter) for each in user.loadout.abilities)
    if not is_held or granter in rules.characters or granter in rules.enemies:
        return []
    fork = world.campaign.progress.skills.get(granter) or ""
    return [granter, fork] if fork in rules.forks and ability in rules.forks[fork].abilities else [granter]
