"""What follows the thrust of a pike, and the shot of a hand mortar. Both are anchored at her feet."""

import math

from baker.effects.blows import SLASH
from baker.effects.canvas import WHITE, Ball, Canvas, Spot, polar, timeline
from baker.effects.debris import SMOKE
from baker.sheet import Frame

_FIRE = ("e8582c", "ffa838", "ffe870", WHITE)
# For each frame: how far out the streak's tail and tip are, in lengths of the pike, and its half width.
_STREAK = ((0.5, 1.6, 4.2), (0.9, 1.75, 3.6), (1.2, 1.8, 2.4), (1.55, 1.85, 1.4))


def streak(hand: Spot, point: Spot) -> list[Frame]:
    """A spearhead of light between two hairlines, which runs on from the pike's point to the lane's end."""
    run, drop = point[0] - hand[0], point[1] - hand[1]

    def along(distance: float, aside: float = 0) -> Spot:
        across = aside / math.hypot(run, drop)
        return hand[0] + run * distance - drop * across, hand[1] + drop * distance + run * across

    frames = []
    edge, body, _ = SLASH.tones
    for tail, tip, width in _STREAK:
        canvas, widest = Canvas(120), tip - (tip - tail) * 0.3
        for share, colour, alpha in ((1, edge, 190), (0.72, body, 235), (0.42, WHITE, 255)):
            for end in (tail, tip):
                canvas.paint(canvas.streak(along(widest), along(end), width * share, 0.4), colour, alpha)
        for aside in (-6, 6):
            canvas.paint(canvas.streak(along(widest, aside), along(tail, aside), 0.7, 0.4), WHITE, 200)
        canvas.paint(canvas.twinkle(*along(tip), width * 1.6), WHITE)
        frames.append(canvas.frame())
    return frames


def puff(muzzle: Spot, heading: float) -> list[Frame]:
    """A stubby flash, and then fat smoke that rolls along the `heading` on the screen."""

    def out(distance: float, swerve: float = 0, rise: float = 0) -> Spot:
        x, y = polar(distance, heading + swerve, lift=rise)
        return muzzle[0] + x, muzzle[1] + y

    frames = []
    for age in timeline(7):
        canvas = Canvas(72)
        if age:
            billows = ((4, 0, 3), (9, 0.6, 4.2), (9, -0.6, 4), (13, 0, 5.4))
            balls = [
                Ball(*out(far + 9 * age, swerve, 5 * age), radius * (1.1 - 0.4 * age))
                for far, swerve, radius in billows
            ]
            canvas.cloud(balls, SMOKE, thinning=age**2 * 1.1)
        if (size := 1 - 2.4 * age) > 0.3:
            for heat, colour in zip((1, 0.8, 0.58, 0.36), _FIRE, strict=True):
                for swerve, length in ((0, 17), (-0.65, 13), (0.65, 13)):
                    tip = out(3 + length * heat * size, swerve)
                    canvas.paint(canvas.streak(out(4), tip, 5 * heat * size), colour)
        frames.append(canvas.frame())
    return frames
