"""Bodies in the space: finding them, and taking them out."""

import math
from random import Random

from pymunk import Vec2d

from doppleganger.world.physics.space import Layer, Physics


def physics_of_the_beach(content):
    return Physics(content.islands.map_of(content.islands.zones["caribbean/1"]).obstacles)


def test_the_bodies_near_a_spot_are_those_that_measuring_to_each_would_find(content):
    physics, dice, bodies, found = physics_of_the_beach(content), Random(1), {}, 0

    def anywhere():
        return Vec2d(dice.uniform(20, 30), dice.uniform(20, 30))

    for owner in range(150):
        layer = dice.choice([Layer.ENEMY, Layer.KEG])
        bodies[owner] = physics.add_body(owner, anywhere(), dice.choice([0.2, 0.4, 1.5]), 1, layer), layer
        if owner % 3 == 2:
            physics.remove(bodies.pop(dice.choice(list(bodies)))[0])
        for change in (
            physics.step,
            lambda: physics.teleport(dice.choice([*bodies.values()])[0], anywhere()),
        ):
            change()
            spot, distance = anywhere(), dice.choice([0, 0.5, 3])
            layers = dice.choice([Layer.ENEMY, Layer.ENEMY | Layer.KEG])
            near = {
                each: circle.body.position - spot
                for each, (circle, layer) in bodies.items()
                if layer in layers and math.dist(circle.body.position, spot) - circle.radius < distance
            }
            assert physics.bodies_near(spot, distance, layers) == sorted(near)
            facing = Vec2d(1, 0).rotated(dice.uniform(0, 7))
            sides = [
                -1 if facing.cross(offset) > 0 else 1 for offset in near.values() if facing.dot(offset) > 0
            ]
            assert physics.crowding(spot, facing, distance, layers) == sum(sides)
            found += len(near)
    assert found > 1000


def test_a_removed_circle_lets_go_of_its_body_and_can_no_longer_be_moved(content):
    physics, here, there = physics_of_the_beach(content), Vec2d(20, 20), Vec2d(25, 25)
    circle = physics.add_body(1, here, 0.3, 1, Layer.ENEMY)
    body = circle.body
    physics.remove(circle)
    physics.teleport(circle, there)
    assert circle.body is None
    assert body.position == here
    assert physics.bodies_near(here, 10, Layer.ENEMY) == []
