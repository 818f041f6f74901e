"""What each event looks like in the zone."""

import math
from functools import partial, singledispatchmethod
from random import Random

from pymunk import Vec2d

from doppleganger.client.drawing.lettering import HEADING_OUTLINED
from doppleganger.client.drawing.palette import BETTER, CREAM, GHOST, GOLD, WHITE, WORSE, Colour
from doppleganger.client.drawing.sprites import frames, has_sprite
from doppleganger.client.scene.camera import Camera
from doppleganger.client.scene.depth import depth_of
from doppleganger.client.scene.figures import Figures
from doppleganger.client.scene.headings import pointing
from doppleganger.client.scene.numbers import Numbers
from doppleganger.client.scene.particles import Flash, Flight, Flourish, Particles, is_flat
from doppleganger.client.scene.poses import dying_time, facing_name, height_of, slashes, trail_of
from doppleganger.client.scene.things import SHOT_HEIGHT
from doppleganger.client.scene.words import Word, Words
from doppleganger.client.ui.widgets import Ui
from doppleganger.content.abilities.trigger import Moment
from doppleganger.content.binds import Bind
from doppleganger.core import events
from doppleganger.core.clock import TICK
from doppleganger.core.elements import Affinity
from doppleganger.core.isometric import to_pixels
from doppleganger.core.words import AttackKind
from doppleganger.world.abilities.statuses import statuses_of
from doppleganger.world.actors import (
    Actor,
    Captain,
    Double,
    Enemy,
    Ghost,
    Monster,
    Shade,
    Trap,
    double_behind,
)
from doppleganger.world.state import World

_FLASH_SECONDS = 0.25
_MUZZLE = 0.55
_MOST_COINS = 14
_GOLD_PER_COIN = 2


class Effects:
    def __init__(self, world: World, camera: Camera, figures: Figures, ui: Ui) -> None:
        self._world, self._camera, self._figures, self._wording = world, camera, figures, ui.say
        self._settings = ui.settings
        self.particles = Particles(camera)
        self.words = Words(camera)
        self._numbers = Numbers(self.words, figures.position)
        self._rng = Random(0)

    def mark_destination(self, at: Vec2d) -> None:
        self.particles.add(Flourish(at=at, seconds=0.4, animation="fx/marker", nearer=-math.inf))

    def kick_up_dust(self) -> None:
        captain = self._world.captain
        behind = captain.at - captain.facing * captain.radius
        self.particles.add(Flourish(at=behind, seconds=0.35, animation="fx/dust", nearer=-0.5))

    def trail_dashes(self) -> None:
        for actor, motion in self._world.motions.items():
            if motion.lane and self._world.tick % 2:
                self.particles.add(Flourish(at=actor.at, seconds=0.4, animation="fx/dust", nearer=-0.5))

    @singledispatchmethod
    def notice(self, event: events.Event) -> None:
        """Most events have no picture."""

    @notice.register
    def _ability_used(self, event: events.AbilityUsed) -> None:
        """An ability with no cue of its own looks like its caster's usual attack."""
        actor, ability = self._world.actor(event.actor), self._world.library.abilities[event.ability]
        if ability.cue or isinstance(actor, Trap):
            return
        if isinstance(actor, Monster) and not isinstance(actor, Double):
            if AttackKind.SHOT not in ability.tags:
                self._flourish("fx/dust", actor.at + actor.facing * actor.radius * 2.5, 0.3)
                self._camera.shake(3 if isinstance(actor, Enemy) and actor.strong else 0)
        elif trail := trail_of(actor, ability):
            self._trail(actor, trail, 0.4 if AttackKind.SHOT in ability.tags else 0.2)
            self._camera.shake(3 * event.charged)
        elif AttackKind.SHOT in ability.tags:
            muzzle = actor.at + actor.facing * _MUZZLE
            self._flourish(f"fx/muzzle/{facing_name(actor.facing)}", muzzle, 0.3, height=SHOT_HEIGHT + 2)
            self._camera.shake(3 * event.charged)
        elif AttackKind.MELEE in ability.tags and slashes(actor, ability):
            self._smear(actor, heavy=event.charged)

    def _trail(self, actor: Actor, animation: str, seconds: float) -> None:
        tint = WHITE if isinstance(actor, Captain | Double) else GHOST
        trail = Flourish(at=actor.at, seconds=seconds, animation=animation, tint=tint)
        trail.nearer, trail.hostile = depth_of(actor.facing) / 2 + 0.1, isinstance(actor, Double)
        self.particles.add(trail)

    def _smear(self, actor: Actor, *, heavy: bool) -> None:
        smear = "heavy_slash" if heavy else self._figures.acting(actor).slash
        self._trail(actor, f"fx/{smear}/{facing_name(actor.facing)}", 0.2)
        if heavy:
            self._camera.shake(3)
            self.particles.add(
                Flourish(at=actor.at, seconds=0.35, animation="fx/shockwave", nearer=-math.inf)
            )

    @notice.register
    def _cued(self, event: events.Cued) -> None:
        actor, mark = self._world.actor(event.actor), event.mark
        on_the_actor = not mark.size and mark.at == actor.at
        follows = partial(self._figures.position, actor) if on_the_actor else None
        tint = GHOST if isinstance(actor, Ghost) else WHITE
        if mark.size and not event.look:
            self.particles.add(Flash(at=mark.at, seconds=_FLASH_SECONDS, mark=mark))
        animation = pointing(event.look or "dust", *to_pixels(mark.facing))
        lies = bool(mark.size and event.look) and is_flat(animation)
        for spot in mark.spots() if event.look or mark.size else ():
            flourish = Flourish(at=spot, seconds=event.seconds, animation=animation, tint=tint, lies=lies)
            flourish.follows, flourish.hostile = follows, bool(double_behind(actor))
            self.particles.add(flourish)
        if event.says and not isinstance(actor, Trap):
            self._numbers.tell(actor, self._wording(event.says), GOLD, loud=True, at=mark.at)
        self._camera.shake(event.shake)

    @notice.register
    def _healed(self, event: events.Healed) -> None:
        if self._settings.damage_numbers and (actor := self._world.actors.get(event.actor)):
            self._numbers.tell(actor, f"+{event.amount}", BETTER)

    @notice.register
    def _hit(self, event: events.Hit) -> None:
        target = self._world.actors[event.target]
        if isinstance(target, Ghost):
            # Its bar tells enough, and a crowd's numbers would bury it.
            self._flourish("fx/sparkle", target.at, 0.3, self._rng.randint(12, 36), GHOST)
            return
        elemental = event.element and event.affinity is not Affinity.RESISTANT
        sparks = "fx/critical" if event.critical else f"fx/element.{event.element}" if elemental else "fx/hit"
        on_captain = target is self._world.captain
        if event.shielded and target.stat(Bind.BLOCK):
            self._flourish("fx/block", target.at + target.facing * target.radius, 0.3, height_of(target) // 2)
            self._numbers.advise(target, self._wording("hud/needs_pincer"), CREAM)
            return
        if not event.over_time:
            self._flourish(sparks, target.at, 0.25, height=height_of(target) // 2)
            self._camera.shake(3 if event.critical else 2 if on_captain else 0)
        if event.shielded:
            self._numbers.tell(target, self._wording("hud/blocked"), CREAM)
        elif self._settings.damage_numbers:
            self._numbers.count(target, event, on_captain=on_captain)

    @notice.register
    def _status_gained(self, event: events.StatusGained) -> None:
        actor = self._world.actors[event.actor]
        if event.status == self._world.rules.tuning.pincer_status and actor.stat(Bind.BLOCK):
            self._numbers.withdraw(actor)
            self._numbers.tell(actor, self._wording("hud/exposed"), GOLD, loud=True)

    @notice.register
    def _interrupted(self, event: events.Interrupted) -> None:
        self._numbers.tell(self._world.actors[event.actor], self._wording("hud/interrupted"), GOLD)

    @notice.register
    def _alerted(self, event: events.Alerted) -> None:
        enemy = self._world.actors[event.enemy]
        height = height_of(enemy) - 8
        self.words.add(
            Word(at=enemy.at, seconds=0.5, text="!", face=HEADING_OUTLINED, colour=WORSE, height=height)
        )

    @notice.register
    def _dodged(self, event: events.Dodged) -> None:
        """A status that answers her dodge has its own words for it."""
        actor = self._world.actors[event.actor]
        held = statuses_of(self._world, actor).values()
        if actor is not self._world.captain:
            self._numbers.tell(actor, self._wording("hud/unharmed"), GHOST)
        elif not any(trigger.on is Moment.DODGE for status in held for trigger in status.kind.triggers):
            self._numbers.tell(actor, self._wording("hud/dodged"), GHOST)

    @notice.register
    def _appeared(self, event: events.Appeared) -> None:
        if isinstance(actor := self._world.actors[event.actor], Shade):
            self._haunt("fx/ghost_rise", actor.at, 0.55)
        else:
            self._flourish("fx/poof", actor.at, 0.5, height=10)

    @notice.register
    def _blinked(self, event: events.Blinked) -> None:
        if double_behind(self._world.actor(event.actor)):
            self._haunt("fx/swap", event.left, 0.4)
        else:
            self._flourish("fx/blink", event.left, 0.5)

    @notice.register
    def _gate_moved(self, event: events.GateMoved) -> None:
        self._flourish("fx/poof", event.at, 0.6, height=14)
        self._camera.shake(3)

    @notice.register
    def _boss_roared(self, event: events.BossRoared) -> None:
        self._flourish("fx/shockwave", (boss := self._world.actors[event.boss]).at, 0.7)
        if isinstance(boss, Double):
            self._haunt("fx/keystone", boss.at, 1.2)
        self._camera.shake(9)

    @notice.register
    def _shot_ended(self, event: events.ShotEnded) -> None:
        burst = f"fx/{event.sprite}_burst"
        self._flourish(burst if has_sprite(burst) else "fx/dust", event.at, 0.3, height=SHOT_HEIGHT - 4)

    @notice.register
    def _died(self, event: events.Died) -> None:
        actor = self._world.actors[event.actor]
        if isinstance(actor, Double):
            self._haunt("fx/keystone", actor.at, 1.4)
        if isinstance(actor, Monster) and not isinstance(actor, Shade):
            delay = dying_time(actor) * TICK + 0.45
            self.particles.add(Flourish(at=actor.at, seconds=0.4, age=-delay, animation="fx/poof", height=8))

    @notice.register
    def _ghost_raised(self, event: events.GhostRaised) -> None:
        self._flourish("fx/ghost_rise", event.at, 0.55)

    @notice.register
    def _ghost_swapped(self, event: events.GhostSwapped) -> None:
        self._camera.glide(event.ghost_at, event.captain_at)
        for end in (event.captain_at, event.ghost_at):
            self._flourish("fx/swap", end, 0.4)
        sparkles = int(event.captain_at.get_distance(event.ghost_at) * 3)
        for step in range(1, sparkles):
            at = event.ghost_at.interpolate_to(event.captain_at, step / sparkles)
            self._flourish("fx/sparkle", at, 0.25 + step / sparkles / 4, self._rng.randint(12, 28), GHOST)

    @notice.register
    def _drank(self, event: events.Drank) -> None:
        kind = self._world.rules.potions[event.potion]
        self._over_the_captain(f"fx/potion.{kind.look}", Colour.of(kind.colour))

    @notice.register
    def _shot_bounced(self, event: events.ShotBounced) -> None:
        self._flourish("fx/bounce", event.at, 0.25, height=SHOT_HEIGHT)

    @notice.register
    def _level_gained(self, event: events.LevelGained) -> None:
        self._flourish("fx/level_up", self._world.captain.at, 0.9)

    @notice.register
    def _unlocked(self, event: events.SkillUnlocked) -> None:
        is_a_keystone = event.skill in self._world.rules.keystones
        self._flourish("fx/keystone" if is_a_keystone else "fx/level_up", self._world.captain.at, 1)

    @notice.register
    def _chest_appeared(self, event: events.ChestAppeared) -> None:
        self._flourish("fx/poof", event.at, 0.5, height=10)

    @notice.register
    def _gold_won(self, event: events.GoldWon) -> None:
        for coin in range(min(math.ceil(event.amount / _GOLD_PER_COIN), _MOST_COINS)):
            lands = event.at + Vec2d(self._rng.uniform(0.3, 0.9), 0).rotated(self._rng.uniform(0, math.tau))
            self.particles.add(
                Flight(at=event.at, seconds=0.75, age=-coin * 0.04, frames=frames("fx/coin"), lands=lands)
            )

    def _over_the_captain(self, name: str, otherwise: Colour) -> None:
        """A mod's potion with no effect of its own gets a plain one in its colour."""
        animation, tint = (name, WHITE) if has_sprite(name) else ("fx/drink", otherwise)
        captain = self._world.captain
        self.particles.add(
            Flourish(
                at=captain.at,
                seconds=0.75,
                animation=animation,
                tint=tint,
                follows=partial(self._figures.position, captain),
            )
        )

    def _flourish(self, name: str, at: Vec2d, seconds: float, height: int = 0, tint: Colour = WHITE) -> None:
        self.particles.add(Flourish(at=at, seconds=seconds, animation=name, height=height, tint=tint))

    def _haunt(self, name: str, at: Vec2d, seconds: float) -> None:
        self.particles.add(Flourish(at=at, seconds=seconds, animation=name, hostile=True))
