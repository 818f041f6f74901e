"""The title's letters, each drawn from its left edge on the baseline."""

from collections.abc import Mapping
from itertools import pairwise

from baker.interface.shapes import Shape, box, disc, oval, polygon, stroke

X_HEIGHT = 27
_KERNING = {"pp": 2, "eG": 2}


def stem(left: float, top: float, bottom: float, width: float = 7) -> Shape:
    """An upright with a flag at its head and a flared foot."""
    right = left + width
    head = [(left, top + 7), (left - 4, top + 4.5), (right, top - 1)]
    foot = [(right, bottom - 5), (right + 1, bottom - 2.5), (right + 3.5, bottom - 1), (right + 3.5, bottom)]
    return polygon(*head, *foot, *[(left + right - x, y) for x, y in reversed(foot)])


def spur(left: float, height: float, reach: float = 3.5) -> Shape:
    return polygon((left + 2, height - 4), (left - reach, height), (left + 2, height + 4))


def _capital_d() -> Shape:
    bowl = (oval((22, -22), 24, 23) - oval((20, -21.5), 15.5, 18.5, -8)) & box(14, -60, 60, 2)
    swash = stroke((22, -42.8, 2.2), (11, -43.5, 2.6), (2, -41, 2.7), (-1.5, -34.5, 2), (2.5, -31, 1))
    foot = stroke((22, -1.2, 2.2), (12, -2, 2.7), (3, 0, 2.2), (-3, 4, 0.5))
    return bowl | swash | foot | box(10, -43, 19, -1) | spur(10, -21, 5)


def _capital_g() -> Shape:
    bowl = oval((22, -22), 22, 24) - oval((25.5, -22.5), 15.5, 19, 8) - box(30, -36, 50, -12)
    beak = polygon((30, -42), (38, -42), (42, -47), (42, -29), (39.5, -29), (36, -37))
    jaw = polygon(
        (23, -22), (46, -22), (46, -21), (42, -17), (42, 0), (37, 8), (33, 11), (34, -16), (27, -18)
    )
    return (bowl & box(0, -50, 40, 5)) | beak | jaw | spur(1, -22, 5)


def _small_o() -> Shape:
    return oval((12.5, -13.5), 12.5, 14) - oval((12.5, -13.5), 5.4, 9.8, -12)


def _small_p() -> Shape:
    bowl = oval((15, -13.5), 11.5, 14) - oval((13.5, -13), 5.6, 9.6)
    return (bowl & box(6, -30, 30, 2)) | stem(2, -X_HEIGHT, 14) | spur(2, -12)


def _small_l() -> Shape:
    return stem(3, -44, 0) | spur(3, -20)


def _small_e() -> Shape:
    bowl = oval((12, -13.5), 12, 14) - oval((12.2, -13.5), 5, 10.2) - box(13, -13, 26, 2)
    bar = stroke((6, -12, 1.5), (22, -15, 1.8))
    return bowl | bar | stroke((10, -2.8, 2.8), (17, -2.6, 2.3), (23, -7.5, 0.7))


def _small_a() -> Shape:
    hood = stroke((4.5, -20, 3), (7, -24.5, 1.9), (13, -25.2, 2.2), (17, -20, 3.5))
    bowl = oval((9, -7.3), 9, 7.8, -15) - oval((11, -7.6), 4, 4.4)
    return hood | bowl | box(13.5, -20, 20.5, -4) | stroke((17, -5, 3.5), (20, -1.8, 2.3), (24.5, -4.5, 0.6))


def _small_n() -> Shape:
    arch = stroke((9, -19, 1.2), (14, -24.5, 2.2), (19.5, -24, 3.2), (21.5, -18, 3.5))
    return stem(3, -X_HEIGHT, 0) | arch | (stem(18, -40, 0) & box(0, -18, 40, 0))


def _small_g() -> Shape:
    bowl = (oval((11.5, -14), 11.5, 13.5) - oval((13, -14.3), 5.6, 9.2)) & box(0, -30, 20, 2)
    back = polygon((17, -24), (26, -29), (24, -22), (24, 3), (17, 3))
    return (
        bowl | back | stroke((20.5, 2, 3.5), (18, 10, 3), (10, 13, 2.1), (2.5, 10.5, 2.2)) | disc(3, 8.5, 3)
    )


def _small_r() -> Shape:
    return stem(3, -X_HEIGHT, 0) | stroke((9, -17, 1.2), (14, -23.5, 2), (19, -23.5, 3.9))


def alphabet() -> dict[str, tuple[Shape, int]]:
    """Each letter has its advance."""
    return {
        "D": (_capital_d(), 48),
        "G": (_capital_g(), 46),
        "a": (_small_a(), 26),
        "e": (_small_e(), 26),
        "g": (_small_g(), 27),
        "l": (_small_l(), 15),
        "n": (_small_n(), 29),
        "o": (_small_o(), 28),
        "p": (_small_p(), 28),
        "r": (_small_r(), 24),
    }


def spelt(text: str, letters: Mapping[str, tuple[Shape, int]]) -> Shape:
    """The whole word, starting at the origin."""
    word, pen = letters[text[0]]
    for before, letter in pairwise(text):
        pen += _KERNING.get(before + letter, 0)
        word |= letters[letter][0].placed((pen, 0))
        pen += letters[letter][1]
    return word
