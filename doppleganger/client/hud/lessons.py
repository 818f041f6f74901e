"""What each lesson asks of the player at this moment of a fight, and where."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pymunk import Vec2d

from doppleganger.campaign.skill_tree import unlockable
from doppleganger.client.input.actions import POTION_ACTIONS, SKILL_ACTIONS
from doppleganger.content.binds import Bind
from doppleganger.saves.controls import Control
from doppleganger.world.abilities.skills import ability_of
from doppleganger.world.abilities.use import preview_context, why_unusable
from doppleganger.world.actors import Actor, Dummy
from doppleganger.world.ai.choosing import target_of
from doppleganger.world.pincer import is_in_the_pincer
from doppleganger.world.state import World

SWAP_TAG = "swap"
_HURT = 0.6
_ENEMY_WITHIN, _DUMMY_WITHIN = 7.0, 2.5
_BESETS = 2.0
_GHOST_BEHIND, _CAPTAIN_BEHIND = 1.3, 0.7
_TURNS = (0, 20, -20, 40, -40, 60, -60)
"""A spot is tried at these angles from straight behind, and then nearer, in case it is not open ground."""


class Prompt(NamedTuple):
    text: str
    """This is a translation key."""
    control: Control | None = None
    ghost_spot: Vec2d | None = None
    captain_spot: Vec2d | None = None
    foe: Actor | None = None
    """This is the enemy that the lesson is about."""
    caption: str = ""
    """This key's word or two stand with the control's key by the spot, or else by the captain."""
    at_the_foe: bool = False
    """The caption stands by the enemy instead."""


@dataclass
class Situation:
    """Each lesson's method returns its prompt if the player could do it now."""

    world: World

    @cached_property
    def fighting(self) -> bool:
        return any(enemy.awake for enemy in self.world.active_enemies)

    @cached_property
    def foe(self) -> Actor | None:
        """Return the nearest enemy, or the dummy beside her. A sleeper counts, to give time for reading."""
        world, captain = self.world, self.world.captain
        near: list[Actor] = [
            each
            for each in world.active_enemies
            if each.alive
            and captain.gap_to(each) < _ENEMY_WITHIN
            and (each.awake or world.physics.in_plain_sight(captain.at, each.at))
        ]
        if world.zone.island.home:
            dummies = (each for each in world.actors.values() if isinstance(each, Dummy))
            near += [each for each in dummies if captain.gap_to(each) < _DUMMY_WITHIN]
        return min(near, key=captain.gap_to, default=None)

    def drink(self) -> Prompt | None:
        campaign = self.world.campaign
        has_one = campaign.drinks_of(campaign.progress.potion_keys[0] or "") > 0
        prompt = Prompt("guide/drink", POTION_ACTIONS[0], caption="guide/caption/drink")
        is_hurt = self.world.captain.health.share < _HURT
        return prompt if is_hurt and has_one else None

    def strike(self) -> Prompt | None:
        return Prompt("guide/strike") if self.fighting or self.foe else None

    def ghost(self) -> Prompt | None:
        world, foe = self.world, self.foe
        if world.task or world.ghost or not foe:
            return None
        if not (key := self._ready_key(world.rules.tuning.start_skill)):
            return None
        granted = ability_of(world, world.rules.tuning.start_skill)
        if granted is None or (spot := self._behind(foe, world.captain, _GHOST_BEHIND)) is None:
            return None
        # Beyond its range, the ghost would rise short of the ring.
        if world.captain.at.get_distance(spot) > preview_context(world, world.captain, granted, spot).reach:
            return Prompt("guide/ghost/far", key, ghost_spot=spot)
        return Prompt("guide/ghost", key, ghost_spot=spot, foe=foe, caption="guide/caption/ghost")

    def pincer(self) -> Prompt | None:
        world, ghost = self.world, self.world.ghost
        if ghost is None or self.foe is None:
            return self.ghost()
        if caught := [each for each in world.statuses if each.alive and is_in_the_pincer(world, each)]:
            nearest = min(caught, key=world.captain.gap_to)
            return Prompt("guide/pincer/closed", foe=nearest, caption="guide/caption/strike", at_the_foe=True)
        foe = world.nearest_foe(ghost, ghost.at, world.captain.stat(Bind.PINCER_RANGE))
        # Its ring would be taken for the one that an islet's task asks her to stand in.
        spot = self._behind(foe, ghost, _CAPTAIN_BEHIND) if foe and not world.task else None
        return (
            Prompt("guide/pincer", captain_spot=spot, foe=foe, caption="guide/caption/stand")
            if spot
            else None
        )

    @cached_property
    def is_safer_at_the_ghost(self) -> bool:
        """Return whether an enemy goes for her, while none is at the ghost and no mark lies under it."""
        world, ghost = self.world, self.world.ghost
        if ghost is None or self._marked_by(ghost.at):
            return False
        targets = {each: target_of(world, each) for each in world.active_enemies if each.alive and each.awake}
        is_beset = any(
            (target is ghost and ghost.gap_to(each) < _BESETS) or _is_attacking(world, each, ghost)
            for each, target in targets.items()
        )
        return world.captain in targets.values() and not is_beset

    def swap(self) -> Prompt | None:
        world, skill = self.world, self.world.rules.tuning.start_skill
        attackers = (each for each in world.active_enemies if _is_attacking(world, each, world.captain))
        foe = self._marked_by(world.captain.at) or next(attackers, None)
        if foe is None or not self.is_safer_at_the_ghost:
            return None
        granted, key = ability_of(world, skill), self._ready_key(skill)
        swaps = granted and SWAP_TAG in granted.tags
        return Prompt("guide/swap", key, foe=foe, caption="guide/caption/swap") if key and swaps else None

    def sidestep(self) -> Prompt | None:
        foe = self._marked_by(self.world.captain.at)
        prompt = Prompt("guide/sidestep", Control.SIDESTEP, foe=foe, caption="guide/caption/sidestep")
        return prompt if foe and self.world.captain.loadout.sidestep else None

    def skill(self) -> Prompt | None:
        key = self._ready_key(first_skill(self.world)) if self.foe else None
        prompt = Prompt("guide/skill", key, foe=self.foe, caption="guide/caption/skill", at_the_foe=True)
        return prompt if key else None

    def shoot(self) -> Prompt | None:
        is_armed = self.world.captain.stat(Bind.SHOT_RANGE)
        return Prompt("guide/shoot") if is_armed and (self.fighting or self.foe) else None

    def equip(self) -> Prompt | None:
        gear, places = self.world.rules.gear, self.world.campaign.bag.places
        has_some = not self.fighting and any(item and item.id in gear for item in places)
        return Prompt("guide/equip", Control.INVENTORY) if has_some else None

    def unlock(self) -> Prompt | None:
        can = not self.fighting and unlockable(self.world.campaign)
        return Prompt("guide/unlock", Control.SKILL_TREE) if can else None

    def walk(self) -> Prompt | None:
        return Prompt("guide/walk") if self.world.enemies else None

    def _marked_by(self, spot: Vec2d) -> Actor | None:
        """Return whoever has marked the ground so that she would be hurt on that spot."""
        dangers = (each for each in self.world.hazards if each.endangers_captain)
        radius = self.world.captain.radius
        return next((each.context.caster for each in dangers if each.mark.touches(spot, radius)), None)

    def _ready_key(self, skill: str | None) -> Control | None:
        world, keys = self.world, self.world.campaign.progress.skill_keys
        granted = ability_of(world, skill) if skill and skill in keys else None
        if granted is None or why_unusable(world, world.captain, granted, (self.foe or world.captain).at):
            return None
        return SKILL_ACTIONS[keys.index(skill)]

    def _behind(self, foe: Actor, seen_from: Actor, gap: float) -> Vec2d | None:
        away = (foe.at - seen_from.at).normalized()
        spots = (
            foe.at + away.rotated_degrees(turn) * (foe.radius + gap * share)
            for share in (1, 0.5)
            for turn in _TURNS
        )
        fits, in_sight = self.world.captain_grid.fits, self.world.physics.in_plain_sight
        return next((spot for spot in spots if fits(spot) and in_sight(seen_from.at, spot)), None)


def _is_attacking(world: World, enemy: Actor, target: Actor) -> bool:
    casting = enemy.casting
    return enemy.alive and casting is not None and casting.target is target and world.tick < casting.lands


LESSONS: dict[str, Callable[[Situation], Prompt | None]] = {
    "drink": Situation.drink,
    "ghost": Situation.ghost,
    "pincer": Situation.pincer,
    "strike": Situation.strike,
    "swap": Situation.swap,
    "sidestep": Situation.sidestep,
    "skill": Situation.skill,
    "shoot": Situation.shoot,
    "equip": Situation.equip,
    "unlock": Situation.unlock,
    "walk": Situation.walk,
}
"""Of the lessons that are due, the first here is taught. The ghost leads, as it draws the blows."""


def first_skill(world: World) -> str | None:
    """Return the skill that her archetype gave her, if it is on a key."""
    campaign = world.campaign
    own = (skill for skill in campaign.sheet.learned if skill != world.rules.tuning.start_skill)
    return next((skill for skill in own if skill in campaign.progress.skill_keys), None)
