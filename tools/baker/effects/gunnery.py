"""The skills of the precision branch. The anchor is on the ground."""

import math

import numpy as np

from baker.effects.canvas import WHITE, Spot, ease_out, polar, scatter
from baker.effects.debris import DUST, SMOKE
from baker.effects.motifs import GOLD, STEEL, Tones, between, emboss
from baker.effects.stage import TILE, Stage
from baker.effects.strokes import (
    CHIP,
    EMBER,
    IRON,
    ROCK,
    SLIVER,
    SUN,
    WOOD,
    around,
    cracks,
    dart,
    debris,
    flame,
    flash,
    lives,
    puff,
    rays,
    shine,
    solid,
    spark,
    spread,
    strewn,
    swell,
    wave,
)
from baker.interface.shapes import box, disc, polygon

_COOLING = (
    ("ffc440", "fff8c0", WHITE),
    EMBER[1:],
    ("b86428", "f08420", "ffc440"),
    ("74688c", "9c90b0", "dcd8ec"),
    SMOKE,
)
_BLAZE = Tones(*EMBER[1:], WHITE)
_DIRT = ("6c4838", "a87848", "dcb480")
_STAVE = polygon((-1, -0.25), (1, -0.3), (0.6, 0), (0.9, 0.3), (-1, 0.3))


def _fireball(stage: Stage, spot: Spot, radius: float, cooled: float) -> None:
    tones = _COOLING[min(max(int(cooled * len(_COOLING)), 0), len(_COOLING) - 1)]
    puff(stage, spot, radius, tones, 1.15 * between(cooled, 0.55, 1.05))


def _ball(stage: Stage, spot: Spot, radius: float) -> None:
    window = stage.near(spot, radius + 1)
    window.paint(window.disc(0, 0, radius + 1), IRON.rim)
    for shift, size, colour in ((0, 1, IRON.shade), (0.2, 0.72, IRON.body), (0.42, 0.22, IRON.light)):
        window.paint(window.disc(-shift * radius, -shift * radius, size * radius), colour)


def keg_blast(stage: Stage, age: float) -> None:
    """A fan of fire bursts the keg, whose staves and hoop fly off."""
    reach = 1.7 * TILE
    wave(stage, reach * spread(age, 0.55, 2.5), 13 - 11 * age, EMBER, wear=age**2)
    for step in (0.3, 0.62, 1) if age else ():
        for jet, lean in enumerate((-1.15, 1.15, -0.6, 0.6, 0)):
            spot = polar(
                step * (50 + 5 * jet / 2) * spread(age, 0.4, 1.2), math.pi / 2 + lean, 1, 4 + 12 * age**2
            )
            _fireball(
                stage, spot, (4 + 9 * step) * (1 - 0.35 * age), age + 0.22 * (0.6 - step) + 0.03 * (jet % 3)
            )
    flash(stage, (0, -12), 58 - 170 * age, EMBER)
    debris(stage, _STAVE, WOOD, age, count=8, reach=reach * 1.05, height=50, size=6.5)
    if 0 < age < 1:
        hoop = stage.near((12 * age, -28 - 62 * swell(age * 0.7)), 12).turned(age * 3, 1)
        emboss(hoop, np.abs(np.hypot(hoop.x, hoop.y * 2) - 9) < 1.3, IRON)


def small_blast(stage: Stage, age: float) -> None:
    """A sharp pop, which leaves a ring of smoke to float off."""
    wave(stage, TILE * spread(age, 0.6, 3), 7 - 6 * age, EMBER, 9, age)
    for bearing, chance in around(8, seed=2) if age > 0.15 else ():
        _fireball(
            stage, polar(10 + 11 * ease_out(age), bearing, 0.5, 6 + 22 * age), 5.5 + chance - 2.5 * age, age
        )
    for bearing, chance in scatter(7, seed=4) if age < 0.8 else ():
        head, tail = (
            polar(TILE * (0.6 + 0.4 * chance) * at, bearing, 0.5, 6 + 14 * swell(at))
            for at in (0.4 + 0.75 * age, 0.2 + 0.85 * age)
        )
        dart(stage, head, tail, 1.5 - age, EMBER)
    flash(stage, (0, -9), 30 - 70 * age, EMBER, 8)


def parting_smoke(stage: Stage, age: float) -> None:
    """A low bank of powder smoke, with sparks dying in it."""
    for (x, y), chance in strewn(9, 12 + 20 * ease_out(age), seed=3):
        spot = (x, y - 8 - 16 * age * chance)
        puff(
            stage,
            spot,
            (5 + 4 * chance) * (0.75 + 0.45 * swell(age * 0.9)),
            _COOLING[3] if chance < 0.4 else SMOKE,
            1.2 * age**1.5,
        )
    for bearing, chance in scatter(6, seed=1):
        spark(stage, polar(12 + 22 * age, bearing, 0.6, 16), (2 + 3 * chance) * (1 - age * 1.3), EMBER)


def flare_burst(stage: Stage, age: float) -> None:
    """A firework whose sparks droop to the edge of its light."""
    reach = 2.5 * TILE
    wave(stage, reach * spread(age, 0.5, 1.6), 7 - 5 * age, SUN, 18, age**3)
    for count, share in ((16, 1), (8, 0.5)):
        for bearing, chance in around(count, seed=count):
            path = [
                polar(
                    reach * share * ease_out(at),
                    bearing,
                    0.5,
                    52 * (1 - at**2) + (24 + 20 * chance) * swell(at) / (1 + share),
                )
                for at in (max(0.12 + 0.88 * age - 0.07 * back, 0) for back in range(4))
            ]
            for back in reversed(range(min(3, round(6 * (1 - age))))):
                dart(stage, path[back], path[back + 1], 1.7 - 0.5 * back, SUN)
            spark(stage, path[0], 3 + 2 * math.sin(age * 17 + chance * 9), SUN)
    flash(stage, (0, -52), 34 - 60 * age, SUN, 8, 1)


def blinding(stage: Stage, age: float) -> None:
    """A white star with spokes of light that wheel out across the ground."""
    reach = 3 * TILE * spread(age, 0.7, 3.5)
    distance, bearing = stage.on_ground()
    spoke = np.cos(bearing * 14 - age * 5)
    lit = (distance < reach) & (distance > reach * age**1.5 * 0.95)
    stage.paint(lit & (spoke > 0.1 + 0.8 * age), SUN.body, 110)
    stage.paint(lit & (spoke > 0.75 + 0.24 * age), WHITE, 200)
    shine(stage, (np.abs(distance - reach + 2) < 2.2 - 1.3 * age) & (spoke > 1.7 * age - 0.9), SUN)
    star = stage.near((0.5, -50.5), 80)
    size = 60 * swell(0.3 + age * 0.9)
    shine(star, np.abs(star.x) ** 0.5 + np.abs(star.y * 1.35) ** 0.5 < max(size, 0) ** 0.5, SUN)
    halo = np.hypot(star.x, star.y)
    shine(star, np.abs(halo - 14 - 26 * ease_out(age)) < 1.3 - 1.7 * age, SUN)


def beacon_flash(stage: Stage, age: float) -> None:
    """A lozenge of light opens round a level gleam."""
    heart = stage.near((0.5, -20.5), 36)
    lozenge = np.abs(heart.x) + np.abs(heart.y)
    corners = np.minimum(np.abs(heart.x), np.abs(heart.y)) < 16 - 14 * age
    shine(heart, (np.abs(lozenge - 8 - 15 * ease_out(age)) < 1.8 - age) & corners, SUN)
    shine(heart, (np.abs(heart.x) ** 0.6 + np.abs(heart.y * 4) ** 0.6 < max(34 - 42 * age, 0) ** 0.6), SUN)
    spark(heart, (-0.5, -0.5), 12 - 12 * age, SUN)


def broadside_hit(stage: Stage, age: float) -> None:
    """A ball slants in, and a spire of fire and earth stands where it lands."""
    reach = 1.3 * TILE
    distance, bearing = stage.on_ground()
    stage.paint(distance < (20 + 3 * np.sin(bearing * 9)) * (1 - age**4), ROCK.rim, 110)
    wave(stage, reach * spread(age, 0.5, 2.4), 9 - 7 * age, EMBER, wear=age)
    if not age:
        dart(stage, (-2, -12), (-48, -96), 4.5, SUN)
        flash(stage, (0, -6), 38, EMBER, 10, 0.7)
        _ball(stage, (-2, -12), 5)
        return
    for turn, chance in around(9, seed=2):
        spot = polar(12 + 26 * ease_out(age), turn, 0.5, 3 + 4 * age)
        puff(stage, spot, (4.5 + 2 * chance) * (1.1 - 0.5 * age), _DIRT, 1.2 * age**2)
    for level in range(7) if age > 0.3 else ():
        spot = (5 * math.sin(level * 2.3) + level * age, -(10 + level * 8.5) * spread(age, 0.6, 1) - 4 * age)
        _fireball(stage, spot, (9.5 - level * 0.75) * (1.15 - 0.5 * age), age + 0.1 + 0.03 * level)
    for lean, height in ((-0.75, 30), (0.7, 34), (-0.3, 48), (0.33, 44), (0, 76)):
        flame(
            stage, (lean * 12, -4 - 20 * age**2), height * swell(0.25 + age * 1.5), age + lean, _BLAZE, lean
        )
    debris(stage, CHIP, ROCK, age, count=7, reach=reach, height=44, size=2.8)


def great_ball(stage: Stage, age: float) -> None:
    """A huge ball buries itself, and a wall of fire and dust rolls away from it."""
    reach = 2.3 * TILE * spread(age, 0.4, 1.8)
    if age < 0.95:
        cracks(stage, 11, 18, reach * 0.85, 3 - 2 * age, seed=5)
    wave(stage, reach, 18 - 16 * age, EMBER, wear=age**2)
    wall = [
        (polar(reach * 0.9, bearing, 0.5, 5 + 12 * age * chance), chance)
        for bearing, chance in around(20, seed=3)
    ]
    for spot, chance in wall[:10] if age else ():
        _fireball(stage, spot, (6 + 4 * chance) * (1.1 - 0.4 * age), age + 0.15 * chance)
    if age < 0.2:
        dart(stage, (0, -30 - 200 * age), (-34, -116), 15 - 80 * age, SUN)
    flash(stage, (0, -8), 86 - 230 * age, EMBER, 16, 0.65)
    if age < 0.85:
        _ball(stage, (0, -22 if age == 0 else -11 + 6 * age), 17 * min(1, 5 * (0.95 - age)))
    for side in (-1, 1, -0.4, 0.4) if age else ():
        puff(stage, (side * (15 + 6 * age), 7 - 4 * abs(side) - 8 * age**3), 7, DUST, 1.2 * age**3)
    debris(stage, CHIP, ROCK, age, count=12, reach=96, height=64, size=5)
    for spot, chance in wall[10:] if age else ():
        _fireball(stage, spot, (6 + 4 * chance) * (1.1 - 0.4 * age), age + 0.15 * chance)


def splinters(stage: Stage, age: float) -> None:
    """Slivers of wood spray out, point first."""
    heart = stage.near((0, -18), 36)
    for bearing, chance in scatter(9, seed=6):
        spot = polar(5 + (12 + 12 * chance) * ease_out(age), bearing, 0.8, -9 * age**2)
        solid(
            heart,
            SLIVER,
            spot,
            (5 + 3 * chance) * (1 - 0.55 * age),
            WOOD,
            90 - math.degrees(bearing) + 70 * age**2,
        )
    spark(heart, (0, 0), 9 - 20 * age, GOLD)


def tar_pool(stage: Stage, time: float) -> None:
    """Glossy black puddles that bubble, with small flames on them."""
    reach = 1.8 * TILE
    distance, bearing = stage.on_ground()
    edge = reach - 5 + 3 * np.sin(bearing * 7) + 2 * np.sin(bearing * 12 + 1)
    lumps = np.sin(stage.x * 0.11 + 2 * np.sin(stage.y * 0.17)) + np.sin(
        stage.y * 0.27 + np.sin(stage.x * 0.09) * 2
    )
    tar = (distance < edge) & ((lumps > -1.25) | (distance > edge - 8))
    stage.paint(tar, "201830", 230)
    stage.paint(tar & (lumps > 1.2), "403860", 230)
    stage.paint(tar & (np.abs(lumps - 1.6) < 0.07), "8c84b8")
    stage.paint(tar & ~np.roll(tar, -1, 0), "140c20")
    stage.paint(tar & ~np.roll(tar, 1, 0), "d89838")
    for index, (spot, chance) in enumerate(strewn(19, reach - 10, seed=2)):
        life = (time + chance * 3) % 1
        if index % 3:
            flame(stage, spot, 8 + 5 * chance + 2.5 * math.sin(life * math.tau), life)
        else:
            solid(stage, disc(0, 0, 1) & box(-1, -1, 1, 0.3), spot, 1.5 + 3 * life, IRON)


def caltrops(stage: Stage, time: float) -> None:
    """Iron spikes lie strewn about, and catch the light in turn."""
    spikes = strewn(26, 1.6 * TILE - 4, seed=4)
    for (x, y), chance in spikes:
        spike = stage.near((round(x) + 0.5, round(y)), 9)
        spike.paint(np.hypot(spike.x, 2 * spike.y - 4) < 6, IRON.rim, 70)
        points = ((2 * chance - 1, -7), (-5, 1 + 2 * chance), (5, 3 - 2 * chance))
        mask = np.logical_or.reduce([spike.streak((0, -1), tip, 1.4, 0.4) for tip in points])
        emboss(spike, mask, STEEL._replace(rim=IRON.rim))
    for index, life in lives(5, time):
        x, y = spikes[index * 11 % len(spikes)][0]
        spark(stage, (x, y - 6), 4 * swell(life * 2), GOLD)


def flare_glow(stage: Stage, time: float) -> None:
    """A flare sputters in the middle of its pool of light, with motes round the rim."""
    reach = 2.5 * TILE
    distance, bearing = stage.on_ground()
    breath = math.sin(time * math.tau)
    stage.paint(distance < reach, SUN.body, 40)
    stage.paint((distance < reach) & (np.cos(bearing * 12 + time * math.tau) > 0.55), SUN.body, 70)
    stage.paint(distance < 34 + 2 * breath, SUN.body, 110)
    stage.paint(distance < 17 - breath, WHITE, 150)
    shine(
        stage, (np.abs(distance - reach + 2) < 0.9) & (np.cos(bearing * 24 + 2 * time * math.tau) > 0.2), SUN
    )
    emboss(stage, stage.streak((-5, 2), (0, -6), 1.8, 1.8), WOOD)
    star = stage.near((0.5, -8.5), 14)
    shine(star, rays(star, 8, 10 + 2 * breath, 2, turn=time * math.tau / 4), SUN)
    for spot, chance in strewn(10, reach - 12, seed=6):
        life = (time + chance) % 1
        spark(stage, (spot[0], spot[1] - 9 * life), 3 * swell(life), SUN)
