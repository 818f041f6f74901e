"""What all curios do: appear, show something, give a status, and pay."""

from pymunk import Vec2d

from doppleganger.content.abilities.numbers import Number
from doppleganger.core.events import Cued
from doppleganger.core.marks import Mark
from doppleganger.core.words import ThingKind
from doppleganger.maps.curios import Curio
from doppleganger.world.abilities.statuses import give_status
from doppleganger.world.abilities.targeting import new_context
from doppleganger.world.actors import Actor
from doppleganger.world.state import Thing, World
from doppleganger.world.zone.loot import win

_CUE_SECONDS = 0.8


def add_part(world: World, curio: Curio, kind: ThingKind, at: Vec2d) -> Thing:
    thing = world.add_thing(kind, at)
    thing.curio = curio
    return thing


def play_cue(world: World, at: Vec2d, *, sound: str, look: str = "", says: str = "", shake: int = 0) -> None:
    world.emit(Cued(world.captain.id, Mark("circle", at, 0), look, sound, shake, _CUE_SECONDS, says))


def lay_on_the_captain(world: World, status: str, giver: Actor, seconds: Number | None = None) -> None:
    context = new_context(world, giver, status, status, frozenset(), world.captain.at)
    give_status(world, world.captain, status, context, seconds=seconds)


def has_paid(world: World, curio: Curio) -> bool:
    return world.record_of(curio.id) in world.campaign.progress.caches


def pay_once_a_tide(world: World, curio: Curio, at: Vec2d) -> None:
    world.campaign.progress.caches.append(world.record_of(curio.id))
    win(world, world.rules.curios[curio.what].drops, 0, at)
