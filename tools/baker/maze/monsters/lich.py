"""The Lich: a crowned skeleton in a king's robes, who floats on green fire."""

from baker.figures.bosses.fire import Fire
from baker.figures.rig import middle_joint
from baker.maze.monsters import regalia
from baker.maze.monsters.acting import CAST, Beat
from baker.maze.monsters.regalia import GEM, GOLD, LINING, ROBE, SOUL
from baker.maze.monsters.sculpting import SIDES, shard, talons
from baker.maze.monsters.skull import BONE, ribcage, skull
from baker.maze.monsters.staging import NOTHING, Monster, layered, lunge, shot
from baker.maze.monsters.vapours import blaze, crumbled, haloed, motes, shockwave, sigil
from baker.sheet import Frame
from baker.solid import Floats, Model, Part, Transform, capsule, cylinder, ellipsoid, torus, unit, vector

_SOULFIRE = Fire("0c3c3c", "188c68", "30d088", "90fcb8", "f0fff0")
_PORTRAIT_SIZE = (100, 108)


def _head(beat: Beat) -> Model:
    bone = skull(
        beat.level(0.5 + 0.4 * beat.wave(), 1, 2.6, 2.4, 2.6), SOUL, beat.level(1, 1.2, 1.3, 0.6, 1.4)
    )
    return Model.of(bone.scaled(2.2), regalia.crown().moved((0, 0, 7)))


def _torso(beat: Beat) -> Model:
    """Measured from the middle of the chest."""
    return Model.of(
        Part(ellipsoid((0, 4, -4), (23, 11, 24)), ROBE),
        ribcage().scaled(2.7).moved((0, -6, -19)),
        Part(shard((0, -17, -12), (0, -17, 4), 4.4, 0.5), GEM),
        (Part(capsule((side * 15, -9, 14), (side * 9, -13, -24), 4.4, 3), LINING) for side in SIDES),
        (Part(capsule((side * 11, -13, 14), (side * 6, -16, -24), 1.1), GOLD) for side in SIDES),
        regalia.mantle(),
        Part(ellipsoid((0, 0, -26), (19, 15, 3.6)), GOLD),
        regalia.gown(-22, 96, (16, 36), beat.phase, ROBE),
        regalia.stole(2 * beat.wave(1)).moved((0, -17, -26)),
        Model.of(regalia.gown(12, 124, (28, beat.level(54, 56, 60, 50, 68)), beat.phase + 2, LINING)).moved(
            (0, 26, 0)
        ),
    )


def _sleeve(side: int, wrist: Floats, sway: float) -> Model:
    shoulder = vector((side * 26, 0, 6))
    elbow = middle_joint(shoulder, wrist, 23, (side * 0.6, 0.4, -1))
    along = unit(wrist - elbow)
    cuff = wrist - along * 6
    return Model.of(
        Part(capsule(shoulder, elbow, 7, 6.5), ROBE, f"sleeve {side}"),
        Part(cylinder(elbow, cuff, 6.5, 9), ROBE, f"sleeve {side}"),
        Part(torus(cuff, 8.4, 1.4, along), GOLD),
        Part(capsule(cuff, wrist, 2.2), BONE),
        (
            Part(
                shard(root + vector((0, 2, 4)), root + vector((sway, 2, -drop)), 6.5, 0.25),
                ROBE,
                f"sleeve {side}",
            )
            for root, drop in ((elbow, 28), ((elbow + cuff) / 2, 36), (cuff, 42))
        ),
    )


def _figure(beat: Beat, place: Transform) -> Frame:
    grip = beat.point(
        (-50, -20, -8), (-46, -4, 14), (-24, -44, -14), (-54, -8, 0), (-54, -14, 10)
    ) + beat.bob(1.5, 1)
    palm = beat.point((50, -20, -10), (44, -20, -14), (54, 0, 0), (52, -8, 8), (54, -14, 22)) + beat.bob(2, 2)
    held = Transform.move(grip) @ Transform.turn(
        x=beat.level(0, -15, 48, 0), y=beat.level(-2, -22, 30, -16, -8)
    )
    fingers = Model.of(
        Part(capsule((-3, -3, z), (3, -3.4, z - 0.6), 1.5), BONE) for z in (-4.5, -1.5, 1.5, 4.5)
    )
    head = _head(beat).turned(x=beat.level(6, 0, 4, -20, -10), y=beat.level(0, -5, 4, 16))
    figure = Model.of(
        _torso(beat),
        head.moved((0, -10, 36)),
        _sleeve(-1, grip, 2 * beat.wave(2)),
        _sleeve(1, palm, 2 * beat.wave(3)),
        Model.of(regalia.staff(), fingers).placed(held),
        talons(BONE, BONE, 1, 1.2, 1.3).scaled(0.85).turned(y=12).moved(palm),
    )
    flames = [
        ellipsoid(held.apply(regalia.STAFF_FLAME), beat.level(6.5, 9, 17, 4, 11)),
        ellipsoid(palm + vector((3, 0, 22)), beat.level(5, 4, 4, 2, 12)),
    ]
    staff_fire, palm_fire = (
        haloed(
            blaze(shot(Model.of(Part(flame, GEM)).placed(place), None), _SOULFIRE, beat.phase, 11, 6), SOUL
        )
        for flame in flames
    )
    body = shot(figure.placed(place), "78e8b8")
    return layered(palm_fire, body, staff_fire) if beat.strike > 0.3 else layered(staff_fire, palm_fire, body)


def _draw(beat: Beat) -> Frame:
    chest = beat.point((0, 0, 130), (0, 6, 132), (0, -6, 120), (4, 6, 130), (0, 0, 134)) + beat.bob(2.5)
    chest[2] -= 24 * beat.collapse
    place = lunge(beat, 0.12) @ Transform.move(chest) @ Transform.turn(y=beat.level(0, -3, 3, 6))
    hem = Model.of(Part(ellipsoid((0, 0, 17), (32, 10, 10)), GEM)).placed(lunge(beat, 0.12))
    wake = haloed(blaze(shot(hem, None), _SOULFIRE, beat.phase, 20 + 30 * beat.collapse, 16), SOUL)
    fallen = (
        regalia.crown().turned(x=10, y=14 * beat.collapse).moved((0, -20, 4 + 150 * (1 - beat.collapse**2)))
    )
    return layered(
        sigil(beat, SOUL, (0, 140)),
        crumbled(layered(wake, _figure(beat, place)), beat.collapse, SOUL),
        shot(fallen) if beat.collapse > 0.4 else NOTHING,
        motes(beat, SOUL, (0, 60), (62, 48), 14),
        shockwave(beat, SOUL, (2, 140)),
    )


def casting() -> list[Frame]:
    return [_draw(beat) for beat in CAST]


def portrait() -> Frame:
    """A bust, anchored at the middle of its lower edge like those of the other bosses."""
    beat, (width, height) = Beat(), _PORTRAIT_SIZE
    bust = Model.of(_torso(beat), _head(beat).scaled(1.1).turned(x=6, z=4).moved((0, -10, 37)))
    whole = shot(bust.turned(z=12).scaled(1.12), "78e8b8")
    left = whole.anchor[0] - width // 2
    return Frame(whole.image.crop((left, 0, left + width, height)), (width // 2, height)).trimmed()


LICH = Monster("lich", _draw, lambda: shot(_head(Beat()).scaled(0.52).moved((0, 0, -1)), None))
