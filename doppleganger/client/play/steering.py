"""The mouse and the walking keys in the zone, turned into commands. A held button goes on giving them."""

from pymunk import Vec2d

from doppleganger.client.app.screen import Button
from doppleganger.client.input import keys
from doppleganger.client.play.session import Session
from doppleganger.client.scene.scene import Target
from doppleganger.client.scene.things import SHOT_HEIGHT
from doppleganger.content.binds import Bind
from doppleganger.core.clock import ticks
from doppleganger.core.commands import Attack, Command, ShootAt, Stride, StrikeAt, Use, WalkTo
from doppleganger.core.words import AttackKind
from doppleganger.world.actors import Foe
from doppleganger.world.state import Thing

_HELD_AFTER = ticks(0.2)
_BETWEEN_STEERS = ticks(0.07)


class Steering:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._held_since: dict[Button, int] = {}
        self._quarry: Foe | None = None
        self.walking: set[str] = set()
        """The walking controls that are held."""

    @property
    def target(self) -> Target | None:
        hotspots = self._session.shell.ui.hotspots
        return None if hotspots.under_pointer() else self._session.scene.target_at(hotspots.pointer)

    @property
    def lit(self) -> Target | None:
        return self._quarry if self._quarry and self._quarry.alive else self.target

    def ground(self) -> Vec2d:
        return self._session.scene.camera.on_ground(self._session.shell.ui.hotspots.pointer)

    def press(self, button: Button) -> Command:
        self._held_since[button] = self._session.game.world.tick
        target = self.target
        if button is Button.RIGHT:
            return ShootAt(self._aim(SHOT_HEIGHT))
        if self._session.shell.shift_held:
            return StrikeAt(self._aim())
        if isinstance(target, Foe):
            self._quarry = target
            return Attack(target.id)
        if isinstance(target, Thing):
            del self._held_since[button]
            return Use(target.id)
        world = self._session.game.world
        self._session.scene.effects.mark_destination(
            world.captain_grid.nearest(world.captain.at, self.ground())
        )
        return WalkTo(self.ground())

    def release(self, button: Button) -> None:
        self._held_since.pop(button, None)
        if button is Button.LEFT:
            self._quarry = None

    def let_go(self) -> None:
        self.walking.clear()
        for button in Button:
            self.release(button)

    def held_commands(self) -> list[Command]:
        commands = self._held_buttons()
        captain = self._session.game.world.captain
        across, down = sum((keys.ARROWS[control.upper()] for control in self.walking), Vec2d.zero())
        attacking = any(isinstance(each, ShootAt | StrikeAt) for each in (captain.order, *commands))
        if (across or down) and captain.alive and not attacking:
            return self._strike_in_passing() or [Stride(Vec2d(down + across, down - across).normalized())]
        return commands

    def _strike_in_passing(self) -> list[Command]:
        """While the keys steer her, a click on an enemy strikes toward it without closing in."""
        world = self._session.game.world
        order = world.captain.order
        quarry = world.actors[order.enemy] if isinstance(order, Attack) else self._quarry
        ready = world.captain.ready_for(AttackKind.MELEE, world.tick)
        return [StrikeAt(quarry.at)] if quarry and quarry.alive and ready else []

    def _held_buttons(self) -> list[Command]:
        """An attack is repeated only once she is ready for it, so that letting go leaves none queued."""
        world = self._session.game.world
        captain, tick = world.captain, world.tick
        held = [button for button, since in self._held_since.items() if tick - since >= _HELD_AFTER]
        if not captain.alive or isinstance(captain.order, ShootAt):
            return []
        if (
            Button.RIGHT in held
            and captain.stat(Bind.SHOT_RANGE)
            and captain.ready_for(AttackKind.SHOT, tick)
        ):
            return [ShootAt(self._aim(SHOT_HEIGHT))]
        return self._held_left() if Button.LEFT in held else []

    def _held_left(self) -> list[Command]:
        world = self._session.game.world
        ready = world.captain.ready_for(AttackKind.MELEE, world.tick)
        if self._session.shell.shift_held:
            return [StrikeAt(self._aim())] if ready else []
        if self._quarry and not self._quarry.alive:
            self._quarry = target if isinstance(target := self.target, Foe) else None
        if self._quarry:
            return [Attack(self._quarry.id)] if ready and world.captain.order is None else []
        return [] if world.tick % _BETWEEN_STEERS else [WalkTo(self.ground())]

    def _aim(self, height: int = 0) -> Vec2d:
        """At the enemy pointed at, or so that what flies at this height passes under the pointer."""
        if isinstance(target := self.target, Foe):
            return target.at
        pointer = self._session.shell.ui.hotspots.pointer
        return self._session.scene.camera.on_ground(pointer + Vec2d(0, height))
