"""What each event sounds like."""

from doppleganger.client.audio.mixer import has_effect
from doppleganger.core import events
from doppleganger.core.items import Item
from doppleganger.core.words import AttackKind, Slot, ThingKind
from doppleganger.maps.switches import PLATE
from doppleganger.world.actors import Actor, Breakable, Double, Enemy, Ghost, Keg, Monster, Shade
from doppleganger.world.state import World

ALWAYS: dict[type[events.Event], str] = {
    events.Refused: "refuse",
    events.ZoneCleared: "cleared",
    events.IsletWon: "beacon",
    events.WhisperTaken: "whisper_taken",
    events.FloodCame: "foghorn",
    events.GhostRaised: "ghost_rise",
    events.GhostSwapped: "swap",
    events.ShotBounced: "ricochet",
    events.Traded: "coin",
    events.Rerolled: "reroll",
    events.BrokeDown: "anvil",
    events.Tempered: "anvil",
    events.Ate: "meal",
    events.Stowed: "equip",
    events.Rerolled: "reroll",
    events.BrokeDown: "anvil",
    events.Tempered: "anvil",
    events.Ate: "meal",
    events.QuestTaken: "quest",
    events.QuestStepDone: "quest",
    events.QuestFinished: "cleared",
    events.GateMoved: "gate",
    events.Blinked: "blink",
    events.Interrupted: "interrupted",
    events.TideRose: "set_sail",
    events.TideFell: "set_sail",
    events.LandingReached: "quest",
    events.Shouted: "yaaarr",
    events.GoldWon: "coin",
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
        case events.ItemGiven(item):
            return sound_of_find(item, world)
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
            return _otherwise(event, world)


def report_of(firearm: str) -> str:
    """A firearm sounds by its look. A mortar pops and whistles as a flare does."""
    return "flare" if firearm == "mortar" else firearm


def sound_of_find(item: Item, world: World) -> str:
    """An item that is won sounds as it lands, and a gift sounds at once."""
    if item.id in world.rules.tokens:
        return "drop.token"
    return f"drop.{item.rarity}" if item.id in world.rules.gear else "drop.potion"


def _voice(enemy: Monster, cry: str) -> str | None:
    name = f"{enemy.kind.voice or enemy.kind.look}_{cry}"
    return name if has_effect(name) else None


def _otherwise(event: events.Event, world: World) -> str | None:
    if isinstance(event, events.Appeared) and isinstance(world.actors[event.actor], Shade):
        return ALWAYS[events.GhostRaised]
    return _switch(event) if isinstance(event, events.SwitchMoved) else ALWAYS.get(type(event))


def _switch(event: events.SwitchMoved) -> str:
    return event.what if event.what != PLATE else "plate_down" if event.on else "plate_up"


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
    if isinstance(actor, Monster) and (AttackKind.MELEE in ability.tags or not isinstance(actor, Double)):
        return _voice(actor, "attack")
    if AttackKind.SHOT not in ability.tags:
        blow = ability.animation if has_effect(ability.animation) else "swing"
        return ("heavy_blow" if event.charged else blow) if AttackKind.MELEE in ability.tags else None
    firearm = world.campaign.progress.gear.get(Slot.FIREARM)
    kind = world.rules.gear.get(firearm.id) if firearm else None
    return report_of(kind.look) if kind else None


def _death(actor: Actor) -> str | None:
    if isinstance(actor, Monster):
        return "ghost_fade" if actor.kind.ghostly else _voice(actor, "death")
    if isinstance(actor, Breakable):
        return f"{actor.look}_breaks"
    if isinstance(actor, Keg):
        return "bombardier_windup"
    return "ghost_fade" if isinstance(actor, Ghost) else "death"
