"""Steering turns the player's intents into commands. Walking and attacks repeat while they are held."""

from pymunk import Vec2d

from doppleganger.client.input.actions import POTION_ACTIONS, SKILL_ACTIONS, FixedAction, InputAction
from doppleganger.client.input.intent import Intent
from doppleganger.client.play.session import Session
from doppleganger.client.scene.scene import Target
from doppleganger.client.scene.things import SHOT_HEIGHT
from doppleganger.content.binds import Bind
from doppleganger.core.clock import ticks
from doppleganger.core.commands import (
    Attack,
    Cast,
    Command,
    Drink,
    ShootAt,
    Shout,
    Sidestep,
    Stride,
    StrikeAt,
    Use,
    WalkTo,
)
from doppleganger.core.words import AttackKind
from doppleganger.saves.controls import Control
from doppleganger.world.abilities.use import why_unusable
from doppleganger.world.actors import Foe
from doppleganger.world.orders import can_attack
from doppleganger.world.state import Thing

_HELD_AFTER = ticks(0.2)
_BETWEEN_REPEATED_WALKS = ticks(0.07)


class Steering:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._intent = Intent()
        self._pointer = session.shell.ui.hotspots.pointer
        self._held_since: dict[InputAction, int] = {}
        self._attack_target: Foe | None = None

    @property
    def hovered(self) -> Target | None:
        on_a_widget = self._session.shell.ui.hotspots.at(self._pointer)
        return None if on_a_widget else self._session.scene.target_at(self._pointer)

    @property
    def highlighted(self) -> Target | None:
        return self._attack_target if self._attack_target and self._attack_target.alive else self.hovered

    def update(self, intent: Intent) -> None:
        """Take in the move, the aim and the held actions. Each new press is given to `press` afterwards."""
        self._intent = intent
        if intent.aim is not None:
            self._pointer = intent.aim
        self._held_since = {
            action: tick for action, tick in self._held_since.items() if action in intent.held
        }
        if FixedAction.PRIMARY not in intent.held:
            self._attack_target = None

    def press(self, action: InputAction) -> Command | None:
        """Return the command that an action gives as it is pressed, if it gives one."""
        game = self._session.game
        self._held_since[action] = game.world.tick
        if action in SKILL_ACTIONS:
            return Cast(SKILL_ACTIONS.index(action), self._ground())
        if action in POTION_ACTIONS:
            # An empty key drinks "", so that the rules say that there is no potion.
            return Drink(game.progress.potion_keys[POTION_ACTIONS.index(action)] or "")
        if action is Control.SIDESTEP:
            return self._sidestep()
        if action is Control.SHOUT:
            return Shout()
        if action is FixedAction.SECONDARY:
            return ShootAt(self._attack_point(SHOT_HEIGHT))
        return self._press_primary() if action is FixedAction.PRIMARY else None

    def let_go(self) -> None:
        self._session.shell.devices.let_go()
        self.update(Intent())

    def held_commands(self) -> list[Command]:
        commands = self._repeated()
        captain = self._session.game.world.captain
        across, down = self._intent.move
        attacking = any(isinstance(each, ShootAt | StrikeAt) for each in (captain.order, *commands))
        if (across or down) and captain.alive and not attacking:
            return self._strike_in_passing() or [Stride(_on_the_ground(across, down))]
        return commands

    def _sidestep(self) -> Command | None:
        """A press that comes too soon is dropped, because a refusal would nag in every fight."""
        world, (across, down) = self._session.game.world, self._intent.move
        captain = world.captain
        toward = captain.at + _on_the_ground(across, down) if across or down else self._ground()
        ability = captain.loadout.sidestep
        return Sidestep(toward) if ability and not why_unusable(world, captain, ability, toward) else None

    def _press_primary(self) -> Command:
        target = self.hovered
        if FixedAction.STAND_STILL in self._intent.held:
            return StrikeAt(self._attack_point())
        if isinstance(target, Foe):
            self._attack_target = target
            return Attack(target.id)
        if isinstance(target, Thing):
            # Holding the button on a thing must not turn into a walk.
            del self._held_since[FixedAction.PRIMARY]
            return Use(target.id)
        world, ground = self._session.game.world, self._ground()
        self._session.scene.effects.mark_destination(world.captain_grid.nearest(world.captain.at, ground))
        return WalkTo(ground)

    def _strike_in_passing(self) -> list[Command]:
        """While the player moves the captain directly, she strikes toward an enemy without closing in."""
        world = self._session.game.world
        order = world.captain.order
        enemy = world.actors[order.enemy] if isinstance(order, Attack) else self._attack_target
        ready = can_attack(world, AttackKind.MELEE)
        return [StrikeAt(enemy.at)] if enemy and enemy.alive and ready else []

    def _repeated(self) -> list[Command]:
        """An attack is repeated only once the captain is ready, so that letting go leaves none queued."""
        world = self._session.game.world
        captain, tick = world.captain, world.tick
        held = [action for action, since in self._held_since.items() if tick - since >= _HELD_AFTER]
        if not captain.alive or isinstance(captain.order, ShootAt):
            return []
        if (
            FixedAction.SECONDARY in held
            and captain.stat(Bind.SHOT_RANGE)
            and can_attack(world, AttackKind.SHOT)
        ):
            return [ShootAt(self._attack_point(SHOT_HEIGHT))]
        return self._repeated_primary() if FixedAction.PRIMARY in held else []

    def _repeated_primary(self) -> list[Command]:
        world = self._session.game.world
        ready = can_attack(world, AttackKind.MELEE)
        if FixedAction.STAND_STILL in self._intent.held:
            return [StrikeAt(self._attack_point())] if ready else []
        if self._attack_target and not self._attack_target.alive:
            self._attack_target = target if isinstance(target := self.hovered, Foe) else None
        if self._attack_target:
            return [Attack(self._attack_target.id)] if ready and world.captain.order is None else []
        return [] if world.tick % _BETWEEN_REPEATED_WALKS else [WalkTo(self._ground())]

    def _ground(self) -> Vec2d:
        return self._session.scene.camera.on_ground(self._pointer)

    def _attack_point(self, height: int = 0) -> Vec2d:
        """Return the enemy's place, or the spot that makes a shot at this height pass under the aim."""
        if isinstance(target := self.hovered, Foe):
            return target.at
        return self._session.scene.camera.on_ground(self._pointer + Vec2d(0, height))


def _on_the_ground(across: float, down: float) -> Vec2d:
    """Turn a direction on the screen into one on the map, whose axes run diagonally."""
    return Vec2d(down + across, down - across).normalized()
