"""The tokens that a map holds: those that lie about, and those that a pack or an elite drops."""

from pymunk import Vec2d

from doppleganger.core.events import ItemWon
from doppleganger.core.items import Item
from doppleganger.core.words import ThingKind
from doppleganger.maps.placements import Token
from doppleganger.world.actors import Actor, Enemy
from doppleganger.world.state import World


def lay_out_tokens(world: World) -> None:
    for token in _unfound(world):
        if token.lies:
            loot = world.add_thing(ThingKind.LOOT, token.at)
            loot.item, loot.token = Item(id=token.item), token


def drop_token(world: World, fallen: Actor) -> None:
    """The last of a pack drops its token straight into her hands, so that it cannot be left behind."""
    if not isinstance(fallen, Enemy):
        return
    for token in _unfound(world):
        carrier = token.pack if token.elite is None else len(world.map.packs) + token.elite
        if carrier == fallen.pack and all(enemy.pack != carrier for enemy in world.enemies):
            take_token(world, token, fallen.at)


def take_token(world: World, token: Token, at: Vec2d) -> None:
    world.campaign.progress.tokens_found.append(world.record_of(token.id))
    world.campaign.receive(item := Item(id=token.item))
    world.emit(ItemWon(item, at))


def _unfound(world: World) -> list[Token]:
    found = world.campaign.progress.tokens_found
    return [token for token in world.map.tokens if world.record_of(token.id) not in found]
