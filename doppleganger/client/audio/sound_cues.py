"""What each event sounds like."""

from doppleganger.client.audio.mixer import has_effect
from doppleganger.core import events
from doppleganger.core.words import AttackKind, Rarity, Slot, ThingKind
from doppleganger.world.actors import Actor, Boss, Enemy, Ghost, Keg
from doppleganger.world.state import World

ALWAYS: dict[type[events.Event], str] = {
    events.Refused: "refuse",
    events.ZoneCleared: "cleared",
    events.SkillCharged: "charge",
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
    events.ItemGiven: "pickup",
    events.BossExposed: "paralysis",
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
        case events.WoundUp(actor) if isinstance(enemy := world.actors[actor], Enemy):
            calls_guns = isinstance(enemy, Boss) and enemy.last_move and enemy.last_move.manner == "bombard"
            return "cannonball" if calls_guns else _voice(enemy, "windup")
        case events.BossRoared(boss) if isinstance(enemy := world.actors[boss], Enemy):
            return _voice(enemy, "roar") or "roar"
        case events.Attacked():
            return _attack(event, world)
        case events.Hit():
            return _hit(event, world)
        case events.ItemWon(item) | events.ItemGiven(item) if item.rarity is Rarity.UNIQUE:
            return "unique"
        case events.Died(actor):
            return _death(world.actors[actor])
        case events.ShotEnded(sprite=missile) if missile != "bullet":
            return missile
        case events.Erupted(look):
            return next((name for name in (look, look.rpartition("_")[2]) if has_effect(name)), None)
        case events.Burst(look):
            return look.removeprefix("swap_")
        case events.Used(kind=ThingKind.CHEST | ThingKind.CACHE | ThingKind.STASH):
            return "chest"
        case _:
            return ALWAYS.get(type(event))


def _voice(enemy: Enemy, cry: str) -> str | None:
    name = f"{enemy.kind.voice or enemy.kind.look}_{cry}"
    return name if has_effect(name) else None


def _hit(event: events.Hit, world: World) -> str:
    if event.target == world.captain.id:
        return "hurt"
    if event.shielded:
        return "blocked"
    return "critical" if event.critical else "hit"


def _attack(event: events.Attacked, world: World) -> str | None:
    actor = world.actors[event.actor]
    if isinstance(actor, Enemy):
        return _voice(actor, "attack")
    if event.kind is AttackKind.MELEE:
        return "heavy_blow" if event.charged else "swing"
    firearm = world.campaign.progress.gear.get(Slot.FIREARM)
    return world.rules.gear[firearm.id].look if firearm and firearm.id in world.rules.gear else None


def _death(actor: Actor) -> str | None:
    if isinstance(actor, Enemy):
        return _voice(actor, "death")
    if isinstance(actor, Keg):
        return "bombardier_windup"
    return "ghost_fade" if isinstance(actor, Ghost) else "death"
