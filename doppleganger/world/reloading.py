"""A zone in play taking on its campaign's new rules."""

from doppleganger.content.binds import Bind, Pool, fill_alike
from doppleganger.world.actors import Actor, Boss, Enemy
from doppleganger.world.state import World
from stats import Sheet


def adopt_rules(world: World) -> None:
    """Everyone gets new numbers and keeps their share of health. A body keeps its size and mass."""
    world.rules = rules = world.campaign.rules
    world.level = world.enemy_level()
    for actor in (*world.actors.values(), *world.traps.values()):
        if actor is world.captain:
            actor.sheet = world.campaign.sheet
        elif actor.alive:
            actor.sheet = _sheet_again(world, actor)
        actor.health = Pool(actor.sheet, Bind.HEALTH)
    for enemy in world.enemies:
        enemy.heed_sheet()
        # A boss's body and plans are of another kind, so it stays one or the other until she returns.
        if bool((kind := rules.enemies[enemy.kind_id]).boss) == isinstance(enemy, Boss):
            enemy.kind = kind
            enemy.element = (
                rules.elite_traits[enemy.elite.trait].element if enemy.elite else None
            ) or kind.element
        if isinstance(enemy, Boss):
            enemy.phase = min(enemy.phase, len(enemy.plan.rests) - 1)


def _sheet_again(world: World, actor: Actor) -> Sheet:
    rules, saved = world.rules, actor.sheet.snapshot()
    is_ghost = actor is world.ghost
    saved["level"] = saved["level"] if is_ghost else world.level
    sheet = Sheet.from_snapshot(rules.pack, saved, {"owner": world.campaign.sheet} if is_ghost else None)
    for boost in ("elite", actor.elite.trait) if isinstance(actor, Enemy) and actor.elite else ():
        sheet.attach(boost, rules.traits(boost), name=rules.name(boost))
    fill_alike(sheet, actor.sheet)
    return sheet
