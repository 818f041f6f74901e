"""Pictures each element's litter."""

from baker.maze.places.props.litter import air, dark, earth, fire, light, water
from baker.maze.places.props.studio import picture
from baker.sheet import Frame

_GLOWS = (earth.GEM, dark.AMETHYST, water.FUNGUS)


def litter() -> dict[str, list[Frame]]:
    models = {
        "fire": fire.models(),
        "water": water.models(),
        "air": air.models(),
        "earth": earth.models(),
        "light": light.models(),
        "dark": dark.models(),
    }
    return {element: [picture(model, glows=_GLOWS) for model in three] for element, three in models.items()}
