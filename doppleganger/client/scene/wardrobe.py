"""The frames of the captain and the ghost in what she wears now. No other outfit is kept."""

from doppleganger.client.drawing.outfit import Layers, Outfit
from doppleganger.client.drawing.sprites import frame_at, frame_numbers, free_sheets
from doppleganger.world.actors import Actor, Ghost
from doppleganger.world.state import World


def outfit_in(world: World) -> Outfit:
    return Outfit.of(world.rules, world.campaign.progress.gear)


class Wardrobe:
    def __init__(self, world: World) -> None:
        self._world, self._outfit = world, outfit_in(world)
        self._made: dict[tuple[str, int], Layers] = {}

    def follow_her_gear(self) -> None:
        if (outfit := outfit_in(self._world)) != self._outfit:
            free_sheets({*self._outfit.sheets} - {*outfit.sheets})
            self._outfit, self._made = outfit, {}

    def layers(self, actor: Actor, pose: str, progress: float) -> Layers:
        """A frame is dyed when it is first shown, since a whole animation at once would be a hitch."""
        name = f"{actor.look}/{pose}"
        number = frame_at(frame_numbers(name), progress)
        if (layers := self._made.get((name, number))) is None:
            dress = self._outfit.ghost_in if isinstance(actor, Ghost) else self._outfit.captain_in
            layers = self._made[name, number] = dress(pose, number)
        return layers
