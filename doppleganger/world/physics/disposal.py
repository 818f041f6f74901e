"""Taking shapes out of a space for good."""

from pymunk import Shape, Space


def dispose_of(space: Space, *shapes: Shape) -> None:
    """Each shape lets go of its body, or pymunk may free the body and then read it to free the shape."""
    space.remove(*shapes)
    for shape in shapes:
        shape.body = None
