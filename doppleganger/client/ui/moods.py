"""A mood is a patch over a plain portrait's face, so one patch serves the captain in any gear."""

from functools import lru_cache

from doppleganger.client.drawing.sprites import Sprite, has_sprite, sprite
from doppleganger.client.ui.doll import stacked


@lru_cache(maxsize=4)
def in_a_mood(portrait: Sprite, look: str, mood: str | None) -> Sprite:
    """A figure with no picture of that mood keeps its plain face."""
    patch = f"mood/{look}/{mood}"
    return stacked((portrait, sprite(patch))) if has_sprite(patch) else portrait


def face_of(look: str, mood: str | None) -> Sprite | None:
    """Return the small picture of a head that goes in a speech bubble."""
    return next((sprite(name) for name in (f"face/{look}/{mood}", f"face/{look}") if has_sprite(name)), None)
