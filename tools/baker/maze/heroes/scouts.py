"""The ranger and the rogue."""

from baker.figures.crew.palette import GOLD
from baker.figures.rig import strand
from baker.maze.heroes import props
from baker.maze.heroes.body import arms, baldric, belt, cape, head, hood, legs, mantle, skirt, trunk
from baker.maze.heroes.look import Look
from baker.maze.heroes.palette import CRIMSON, FLAX, HIDE, OCHRE, SLATE, glowing
from baker.maze.heroes.props import held
from baker.solid import Model, Part, blend, box, capsule, cylinder, ellipsoid, torus


def ranger(look: Look) -> Model:
    crown = blend([ellipsoid((0, 0, 5), (7, 7, 4)), capsule((0, 0, 7), (-4.4, 4, 11), 3.4, 0.6)])
    brim = blend([torus((0, 0, 5), 6.8, 1.1), capsule((0, -6, 5.2), (1.4, -10.4, 5.4), 1.6, 0.4)])
    cap = Model.of(
        Part(crown.sliced((0, 0, 4.4), (0, 0, -1)), look.cloth),
        Part(brim, look.cloth),
        Part(strand([(-5, -4.4, 5.6), (-7, -2, 10), (-9.6, 0, 13)], [0.5, 1.3, 0.3]), CRIMSON),
    )
    quiver = Model.of(
        Part(cylinder((0, 0, -9), (0, 0, 2), 1.8, 2.4), HIDE),
        Part(torus((0, 0, 2), 2.2, 0.6), OCHRE),
        (props.arrow(FLAX).turned(y=lean) for lean in (-15, 0, 15)),
    )
    return Model.of(
        head(look, cap.turned(x=-8) if look.hatted else Model(), pointed_ears=True),
        held(quiver, (-7, 4, 25), -32),
        cape(look.cloth, 7, 9),
        trunk(HIDE),
        mantle(look.cloth, OCHRE),
        Part(ellipsoid((0, -5, 25), 1.1), GOLD),
        skirt(look.cloth, OCHRE, 12, 5.6),
        belt(SLATE),
        legs(FLAX),
        arms((-5.8, -3.4, 17), (13.4, -4, 20), FLAX, HIDE, look.skin),
        held(props.bow(), (13.6, -4, 20), 4),
    )


def rogue(look: Look) -> Model:
    mask = ellipsoid((0, -1.4, -3), (6.6, 5.4, 4.8)).sliced((0, -6, -1.6), (0, 0, 1))
    masked = Model.of(hood(SLATE, look.cloth), Part(mask, look.cloth), look.hairdo(look.hair).scaled(0.94))
    earring = Part(torus((-7, -1.4, -3.4), 1.1, 0.4, (0.3, 1, 0)), GOLD)
    scarf = strand([(-3, 2, 27), (-8, 3, 27.4), (-12, 3, 29.4), (-16, 3, 28)], [1.4, 1.6, 1.4, 0.4])
    dagger = props.blade(11, 1.3, 2)
    return Model.of(
        head(look, masked, hair=False) if look.hatted else head(look, earring),
        cape(SLATE, 9, 8),
        trunk(SLATE, 4.8),
        Part(torus((0, -0.8, 26.4), 3.4, 1.6), look.cloth),
        Part(scarf, look.cloth),
        baldric(radius=4.3),
        skirt(SLATE, look.cloth, 13, 5.4),
        belt(),
        Part(box((-3.4, -4.4, 14.6), (1.5, 1, 1.6), 0.9), HIDE),
        Part(capsule((3, -5, 14), (3, -5, 16), 1.3, 0.5), glowing("8ce058")),
        legs(SLATE, tops=look.cloth, stance=4.8),
        arms((-10.4, -4.4, 19), (11, -5, 22), SLATE, HIDE, look.skin),
        held(dagger, (-10.4, -4.4, 19), -160),
        held(dagger, (11, -5, 22), 20),
    )
