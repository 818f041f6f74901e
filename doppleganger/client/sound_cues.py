"""What each event sounds like."""

from doppleganger.core import events
from doppleganger.core.words import AttackKind, Slot, ThingKind
from doppleganger.world.actors import Actor, Enemy, Ghost, Keg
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
    events.BossRoared: "roar",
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
            return f"{enemy.kind.look}_windup"
        case events.Attacked():
            return _attack(event, world)
        case events.Hit(target=target, critical=critical):
            return "hurt" if target == world.captain.id else "critical" if critical else "hit"
        case events.Died(actor):
            return _death(world.actors[actor])
        case events.ShotEnded(sprite=missile) if missile != "bullet":
            return missile
        case events.Erupted(look) if "explosion" in look:
            return "explosion"
        case events.Burst(look):
            return look.removeprefix("swap_")
        case events.Used(kind=ThingKind.CHEST | ThingKind.STASH):
            return "chest"
        case _:
            return ALWAYS.get(type(event))


def _attack(event: events.Attacked, world: World) -> str | None:
    actor = world.actors[event.actor]
    if isinstance(actor, Enemy):
        return f"{actor.kind.look}_attack"
    if event.kind is AttackKind.MELEE:
        return "heavy_blow" if event.charged else "swing"
    firearm = world.campaign.progress.gear.get(Slot.FIREARM)
    return world.rules.gear[firearm.id].look if firearm and firearm.id in world.rules.gear else None


def _death(actor: Actor) -> str:
    if isinstance(actor, Enemy):
        return f"{actor.kind.look}_death"
    if isinstance(actor, Keg):
        return "bombardier_windup"
    return "ghost_fade" if isinstance(actor, Ghost) else "death"
