"""The frames of the captain, the ghost and her double in what she wears now. No other outfit is kept."""

from doppleganger.client.drawing.darkening import darkened, haunted
from doppleganger.client.drawing.outfit import Layers, Outfit
from doppleganger.client.drawing.sprites import frame_at, frame_numbers, free_sheets
from doppleganger.world.actors import Actor, Double, Ghost
from doppleganger.world.state import World


def outfit_in(world: World) -> Outfit:
    return Outfit.of(world.rules, world.campaign.progress.gear)


class Wardrobe:
    def __init__(self, world: World) -> None:
        self._world, self._outfit = world, outfit_in(world)
        self._made: dict[tuple[str, int, bool], Layers] = {}

    def follow_her_gear(self) -> None:
        if (outfit := outfit_in(self._world)) != self._outfit:
            free_sheets({*self._outfit.sheets} - {*outfit.sheets})
            self._outfit, self._made = outfit, {}

    def layers(self, actor: Actor, pose: str, progress: float) -> Layers:
        """A frame is dyed when it is first shown, since a whole animation at once would be a hitch."""
        name, is_double = f"{actor.look}/{pose}", isinstance(actor, Double)
        number = frame_at(frame_numbers(name), progress)
        if (layers := self._made.get((name, number, is_double))) is None:
            dress = self._outfit.ghost_in if isinstance(actor, Ghost) else self._outfit.captain_in
            layers = dress(pose, number)
            if is_double:
                layers = (darkened(layers[0]), *map(haunted, layers[1:]))
            self._made[name, number, is_double] = layers
        return layers
