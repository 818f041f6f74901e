"""What each event sounds like."""

from doppleganger.client.audio.mixer import has_effect
from doppleganger.core import events
from doppleganger.core.words import AttackKind, Rarity, Slot, ThingKind
from doppleganger.world.actors import Actor, Enemy, Ghost, Keg, Monster
from doppleganger.world.state import World

ALWAYS: dict[type[events.Event], str] = {
    events.Refused: "refuse",
    events.ZoneCleared: "cleared",
    events.GhostRaised: "ghost_rise",
    events.GhostSwapped: "swap",
    events.ShotBounced: "ricochet",
    events.Traded: "coin",
    events.Stowed: "equip",
    events.QuestTaken: "quest",
    events.QuestFinished: "cleared",
    events.GateMoved: "gate",
    events.Blinked: "blink",
    events.TideRose: "set_sail",
    events.TideFell: "set_sail",
    events.ItemGiven: "pickup",
    events.LandingReached: "quest",
    events.Shouted: "yaaarr",
    events.GoldWon: "coin",
    events.ItemWon: "pickup",
    events.GearChanged: "equip",
    events.Drank: "drink",
    events.SkillUnlocked: "unlock",
    events.LevelGained: "level_up",
}


def sound_of(event: events.Event, world: World) -> str | None:
    match event:
        case events.WoundUp(actor, ability) if isinstance(monster := world.actor(actor), Monster):
            return None if world.library.abilities[ability].windup_cue else _voice(monster, "windup")
        case events.BossRoared(boss) if isinstance(enemy := world.actors[boss], Enemy):
            return _voice(enemy, "roar") or "roar"
        case events.AbilityUsed():
            return _attack(event, world)
        case events.Hit(over_time=False):
            return _hit(event, world)
        case events.ItemWon(item) | events.ItemGiven(item) if item.rarity is Rarity.UNIQUE:
            return "unique"
        case events.SkillUnlocked(node) if node in world.rules.keystones:
            return "keystone"
        case events.Died(actor):
            return _death(world.actors[actor])
        case events.ShotEnded(sprite=missile) if has_effect(missile):
            return missile
        case events.Cued(look=look, sound=None):
            return next((name for name in (look, look.rpartition("_")[2]) if has_effect(name)), None)
        case events.Cued(sound=sound):
            return sound
        case events.Used(kind=ThingKind.CHEST | ThingKind.CACHE | ThingKind.STASH):
            return "chest"
        case _:
            return ALWAYS.get(type(event))


def _voice(enemy: Monster, cry: str) -> str | None:
    name = f"{enemy.kind.voice or enemy.kind.look}_{cry}"
    return name if has_effect(name) else None


def _hit(event: events.Hit, world: World) -> str:
    if event.target == world.captain.id:
        return "hurt"
    if event.shielded:
        return "blocked"
    return "critical" if event.critical else "hit"


def _attack(event: events.AbilityUsed, world: World) -> str | None:
    """An ability with no cue of its own sounds like its caster's usual attack."""
    actor, ability = world.actor(event.actor), world.library.abilities[event.ability]
    if ability.cue:
        return None
    if isinstance(actor, Monster):
        return _voice(actor, "attack")
    if AttackKind.SHOT not in ability.tags:
        return ("heavy_blow" if event.charged else "swing") if AttackKind.MELEE in ability.tags else None
    firearm = world.campaign.progress.gear.get(Slot.FIREARM)
    return world.rules.gear[firearm.id].look if firearm and firearm.id in world.rules.gear else None


def _death(actor: Actor) -> str | None:
    if isinstance(actor, Monster):
        return "ghost_fade" if actor.kind.ghostly else _voice(actor, "death")
    if isinstance(actor, Keg):
        return "bombardier_windup"
    return "ghost_fade" if isinstance(actor, Ghost) else "death"
