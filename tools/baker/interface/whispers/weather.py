"""The whispers of fire, storm, ice and fog."""

from baker.interface.canvas import Canvas
from baker.interface.materials import glint
from baker.interface.palette import (
    BLUE,
    BONE,
    BRASS,
    GLASS,
    GREEN,
    INK,
    IRON,
    LEATHER,
    ORANGE,
    PARCHMENT,
    RED,
    ROPE,
    STEEL,
    TEAL,
    VIOLET,
    WHITE,
    WOOD,
)
from baker.interface.shapes import box, disc, oval, polygon, ring, stroke, union
from baker.interface.skills.motifs import FLAME, blast, burn, small_ghost
from baker.interface.whispers.frames import (
    DUSK_SKY,
    EMBER_SKY,
    GRASS_SKY,
    SEA_SKY,
    STORM_SKY,
    flat,
    part,
    third,
    whisper,
)
from baker.interface.whispers.motifs import BOLT, BOOT, BOTTLE, CLOUD, WAVE, ball, eyes


def icons() -> dict[str, Canvas]:
    return {
        "slow_match": whisper(EMBER_SKY, _slow_match),
        "hot_heels": whisper(EMBER_SKY, _hot_heels),
        "krakatoa": third(EMBER_SKY, _krakatoa),
        "cats_fur": whisper(STORM_SKY, _cats_fur),
        "lightning_rod": whisper(STORM_SKY, _lightning_rod),
        "tempest": third(STORM_SKY, _tempest),
        "seventh_wave": whisper(SEA_SKY, _seventh_wave),
        "cold_shoulder": whisper(SEA_SKY, _cold_shoulder),
        "iceberg": third(SEA_SKY, _iceberg),
        "close_shave": whisper(DUSK_SKY, _close_shave),
        "pea_soup": whisper(DUSK_SKY, _pea_soup),
        "stopped_clock": third(DUSK_SKY, _stopped_clock),
        "firewater": whisper(GRASS_SKY, _firewater),
        "ship_in_a_bottle": whisper(GRASS_SKY, _ship_in_a_bottle),
        "open_bar": third(GRASS_SKY, _open_bar),
    }


def _slow_match(picture: Canvas) -> None:
    flat(picture, stroke((11, 11, 1), (12.5, 7, 0.9), (16, 6.5, 0.8)), ROPE[3])
    ball(picture, 10, 14.5, 5.8)
    blast(picture, (17.5, 6.5), 6, 4.6)


def _hot_heels(picture: Canvas) -> None:
    burn(picture, FLAME.placed((8, 13), -35, 0.85))
    part(picture, BOOT.placed((13.5, 13), 0, 0.9), LEATHER)
    picture.fill(box(10, 16.4, 20, 17.6), BRASS[3])


def _krakatoa(picture: Canvas) -> None:
    burn(picture, FLAME.placed((12, 7.5), 0, 0.7))
    part(picture, polygon((9, 10), (15, 10), (21, 20.5), (3, 20.5)), IRON, 2.4)
    picture.fill(
        stroke((10, 10.5, 1.3), (11, 14, 1), (9, 18, 0.6)) | stroke((14, 10.5, 1.3), (15, 15.5, 0.6)),
        ORANGE[3],
    )
    for x, y in ((5, 8), (19, 7)):
        flat(picture, disc(x, y, 1.6), ORANGE[3])


def _cats_fur(picture: Canvas) -> None:
    part(picture, oval((12, 14), 7, 5.6) | polygon((5.2, 13), (5.5, 4.5), (11, 9.5)).paired(12), ORANGE)
    eyes(picture, WHITE, 13, 3, 1.6)
    picture.fill(box(8.4, 12, 9.6, 14.6).paired(12) | polygon((10.6, 15.4), (13.4, 15.4), (12, 17.6)), INK)
    flat(picture, BOLT.placed((12, 5), 0, 0.5), BRASS[4])


def _lightning_rod(picture: Canvas) -> None:
    small_ghost(picture, (4, 9))
    part(picture, BOLT.placed((15, 10), 10, 1.05), BRASS, 3.6)


def _tempest(picture: Canvas) -> None:
    for x in (7.5, 15.5):
        flat(picture, BOLT.placed((x, 16), 0, 0.72), BRASS[4])
    part(picture, CLOUD.placed((12, 8), 0, 1.1), STEEL, 1.9, 2.5)


def _seventh_wave(picture: Canvas) -> None:
    part(picture, WAVE.placed((11.5, 12), 0, 0.98), BLUE, 3, 2.5)
    picture.fill(ring(11.5, 12, 5.6, 8) & box(4, 0, 24, 10), WHITE)
    picture.dots(WHITE, (18, 11), (19, 13), (16, 12))


def _cold_shoulder(picture: Canvas) -> None:
    arm = box(-0.9, -9, 0.9, 0) | stroke((0, -4.4, 0.8), (2.6, -7, 0.7)).paired(0)
    flat(picture, union([arm.placed((12, 12), turn) for turn in range(0, 360, 60)]), BLUE[4])
    picture.fill(disc(12, 12, 2), WHITE)


def _iceberg(picture: Canvas) -> None:
    flat(
        picture, polygon((3.5, 17), (4.5, 10), (8, 8), (10, 4), (14, 3), (16, 9), (19, 9), (20.5, 17)), WHITE
    )
    picture.fill(polygon((13, 4), (14, 3.5), (16, 9), (19, 9), (20.5, 17), (15, 17), (11.5, 11)), BLUE[3])
    picture.fill(polygon((7, 9), (9, 11), (7.5, 17), (6.5, 17)), BLUE[4])
    flat(picture, stroke((4, 18, 1), (8, 17, 1), (12, 18.5, 1), (16, 17, 1), (20, 18, 1)), TEAL[3])


def _close_shave(picture: Canvas) -> None:
    part(picture, box(-1, -1.5, 11, 1.5, 1.4).placed((6, 17), 8), RED)
    part(picture, (box(0, -1, 15, 1) | box(4, -1, 15, 4, 1)).placed((5.5, 16), -50), STEEL, 3)
    picture.dots(BRASS[4], (6, 16))
    glint(picture, 18, 10, VIOLET[4], 2)


def _pea_soup(picture: Canvas) -> None:
    part(picture, CLOUD.placed((12, 10), 0, 1.05), GREEN, 3.2, 2.5)
    eyes(picture, INK, 10, 2.5)
    flat(picture, box(4, 15, 15, 17, 1) | box(9, 18, 18, 20, 1), GREEN[4])


def _stopped_clock(picture: Canvas) -> None:
    part(picture, disc(12, 13, 8) | box(10, 2, 14, 6), STEEL, 2.2)
    picture.fill(disc(12, 13, 6.2), BONE[3])
    picture.fill(box(11, 8, 13, 14) | stroke((12, 13, 0.9), (16, 15.5, 0.7)), INK)
    picture.dots(RED[2], (7, 13), (12, 18), (17, 12))


def _firewater(picture: Canvas) -> None:
    part(picture, BOTTLE.placed((9, 14), 35, 0.9), WOOD, 3)
    picture.fill(box(-3, 1, 3, 5).placed((9, 14), 35, 0.9), PARCHMENT[4])
    burn(picture, FLAME.placed((16.5, 7.5), 30, 0.62), 0.8)


def _ship_in_a_bottle(picture: Canvas) -> None:
    part(picture, box(2.5, 6, 18, 18.5, 4) | box(16, 10, 21, 14.5), GLASS, 2)
    flat(picture, box(21, 10, 23, 14.5), WOOD[4])
    picture.fill(polygon((5, 14), (16, 14), (14, 17), (7, 17)), WOOD[1])
    picture.fill(polygon((11, 7), (15, 13), (11, 13)) | polygon((10, 8), (10, 13), (6, 13)), WHITE)


def _open_bar(picture: Canvas) -> None:
    part(picture, ring(17, 14, 2, 4.2), STEEL)
    part(picture, box(5, 8, 16, 20.5, 1), WOOD, 3)
    picture.fill(box(5, 11, 16, 12) | box(5, 17, 16, 18), STEEL[3])
    part(picture, CLOUD.placed((10.5, 6.5), 0, 0.85), BONE, 3.6)
