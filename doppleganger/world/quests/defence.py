"""A `protect` step: waves go for a ward, and the ghost or a blow of hers draws them off it."""

import math

from pymunk import Vec2d

from doppleganger.campaign.quests import record_steps
from doppleganger.content.quests import QuestStep, Wave
from doppleganger.content.rules import Rules
from doppleganger.core.clock import ticks
from doppleganger.core.events import QuestStepFailed, Spoke
from doppleganger.core.words import ThingKind
from doppleganger.world.abilities.deaths import kill
from doppleganger.world.abilities.statuses import remove_statuses
from doppleganger.world.actors import SUMMONED, Ward
from doppleganger.world.monsters import rouse, spawn
from doppleganger.world.physics.space import Layer
from doppleganger.world.questing import Defence
from doppleganger.world.state import World
from stats import Sheet

_RADIUS = 0.3
_BETWEEN_WAVES, _BEFORE_ANOTHER_TRY = ticks(1.5), ticks(3)
_ABANDONED_BEYOND = 12.0
"""No enemy attacks off the screen, so a ward that she left would never fall."""
_WAVES_FROM, _WAVES_WITHIN = 5.0, 7.0


def look_of_ward(rules: Rules, step: QuestStep) -> str:
    return step.look or rules.people[step.person or ""].looks(aboard=False)


def begin_defence(world: World, quest: str, step: QuestStep, at: Vec2d) -> None:
    number = next(world.ids)
    ward = world.actors[number] = Ward(
        id=number,
        look=look_of_ward(world.rules, step),
        sheet=Sheet(world.rules.pack, step.ward, level=world.level, rng=world.dice.spawns),
        circle=world.physics.add_body(number, at, _RADIUS, math.inf, Layer.ALLY),
        at=at,
        foes=Layer.ENEMY,
    )
    world.questing.defence = Defence(quest, step, ward, world.tick)


def advance_defence(world: World, defence: Defence) -> None:
    ward = defence.ward
    if ward.alive and ward.gap_to(world.captain) > _ABANDONED_BEYOND:
        kill(world, ward)
    if ward.died_at is not None:
        _lose(world, defence, ward.died_at)
    elif any(raider.alive for raider in defence.raiders):
        defence.next_wave_at = world.tick + _BETWEEN_WAVES
    elif defence.waves_sent == len(defence.step.waves):
        _win(world, defence)
    elif world.tick >= defence.next_wave_at:
        _send(world, defence, defence.step.waves[defence.waves_sent])


def approaches_to(world: World, at: Vec2d, nearest: float, furthest: float) -> list[Vec2d]:
    """Return the spots between those distances on foot, or else those as far as the ground allows."""
    grid = world.captain_grid
    distances = grid.distances_from(at, furthest)
    near = distances <= furthest
    spots = grid.places[near & (distances >= min(nearest, distances[near].max()))]
    return [Vec2d(*spot) for spot in spots.tolist()]


def _send(world: World, defence: Defence, wave: Wave) -> None:
    """They come from about the edge of the view."""
    spots = approaches_to(world, defence.ward.at, _WAVES_FROM, _WAVES_WITHIN)
    defence.waves_sent += 1
    defence.raiders = [
        spawn(world, enemy, world.dice.spawns.choice(spots), SUMMONED)
        for enemy, count in wave.enemies.items()
        for _ in range(count)
    ]
    for raider in defence.raiders:
        rouse(world, raider)
    if cry := wave.cry:
        world.emit(Spoke(cry.who, cry.says, cry.mood))


def _win(world: World, defence: Defence) -> None:
    """A person who was protected stays there, for the rest of this visit."""
    remove_statuses(world, defence.ward, lambda _: True)
    world.physics.remove(defence.ward.circle)
    defence.ward.died_at = world.tick
    _end(world, defence)
    if defence.step.person:
        world.add_thing(ThingKind.PERSON, defence.ward.at).person = defence.step.person
    world.pending_scenarios += record_steps(world.campaign, defence.quest, one_more=True)


def _lose(world: World, defence: Defence, fell_at: int) -> None:
    """The raiders leave at once, and the ward is back a moment later."""
    if not defence.is_lost:
        defence.is_lost = True
        world.emit(QuestStepFailed(defence.quest))
    for raider in defence.raiders:
        if raider.alive:
            kill(world, raider)
    if world.tick >= fell_at + _BEFORE_ANOTHER_TRY:
        _end(world, defence)


def _end(world: World, defence: Defence) -> None:
    world.remains[defence.ward] = world.tick
    world.questing.defence = None
    world.questing.set_out_for.clear()
