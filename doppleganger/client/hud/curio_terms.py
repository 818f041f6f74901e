"""What pointing at a curio tells: what it gives, and all that it will cost."""

from collections.abc import Iterator

from doppleganger.client.drawing.palette import BETTER, FAINT, GOLD, WORSE, Colour
from doppleganger.client.ui.wording import Line, Wording
from doppleganger.core.words import ThingKind
from doppleganger.game.describing import status_text
from doppleganger.maps.curios import Curio
from doppleganger.world.state import Thing, World
from doppleganger.world.zone.curios.cursed_chests import keeper_of
from doppleganger.world.zone.curios.shrines import price_of, why_unaffordable


def terms_of(say: Wording, world: World, thing: Thing, curio: Curio) -> list[Line]:
    if thing.kind is ThingKind.OFFERING and thing.choice:
        return list(_blessing(say, world, thing.choice))
    lines = [Line(say(f"curio/{thing.kind}/name"), GOLD), Line(say(f"curio/{thing.kind}/about"))]
    if thing.kind is ThingKind.CURSED_CHEST:
        keeper = keeper_of(world, curio)
        kind, traits = say.name(keeper.enemy), ", ".join(map(say.name, keeper.traits))
        lines.append(Line(say("curio/guards", count=len(curio.guards), kind=kind, traits=traits), WORSE))
        lines += _curse(say, world, thing.choice)
    return lines


def _blessing(say: Wording, world: World, blessing: str) -> Iterator[Line]:
    terms, price = world.rules.blessings[blessing], price_of(world, blessing)
    yield Line(say.name(terms.status), GOLD)
    yield from _effects(say, world, terms.status, BETTER)
    if (seconds := world.library.statuses[terms.status].seconds) and not seconds.formula:
        yield Line(say("curio/lasts", seconds=say.figure(seconds.constant)), FAINT)
    if price.gold:
        yield Line(say("curio/costs_gold", gold=price.gold), WORSE)
    if price.health:
        yield Line(say("curio/costs_health", health=price.health), WORSE)
    yield from _curse(say, world, terms.curse)
    if reason := why_unaffordable(world, blessing):
        yield Line(say(f"refused/{reason}"), FAINT)
    else:
        yield Line(say("curio/take"), FAINT)


def _curse(say: Wording, world: World, curse: str | None) -> Iterator[Line]:
    if curse:
        yield Line(say("curio/curse", curse=say.name(curse)), WORSE)
        yield from _effects(say, world, curse, WORSE)


def _effects(say: Wording, world: World, status: str, colour: Colour) -> list[Line]:
    texts = [status_text(say, world.campaign, status), *map(say.trait, world.rules.traits(status))]
    return [Line(text, colour) for text in texts if text]
