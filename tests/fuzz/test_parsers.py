"""Seeded damage to good files. `run.py` searches much further."""

import re
from random import Random

import pytest

from tests.fuzz.targets import TARGETS, feed, samples

AWKWARD = [
    b"0",
    b"-1",
    b"1e308",
    b"9" * 30,
    b"NaN",
    b"null",
    b'""',
    b"[]",
    b"{}",
    b"(" * 300,
    b"\xff\xfe",
    b"\0",
    b"../x",
]


def damaged(data, rng):
    data = bytearray(data)
    for _ in range(rng.randint(1, 2)):
        tokens = [match.span() for match in re.finditer(rb'-?[\d.]+|"\w*"', data)]
        at = rng.randrange(len(data))
        start, end = rng.choice(tokens) if tokens and rng.random() < 0.6 else (at, at + 1)
        data[start:end] = rng.choice(
            [rng.choice(AWKWARD), rng.randbytes(end - start), data[at : at + end - start]]
        )
    return bytes(data)


@pytest.mark.parametrize("name", TARGETS)
def test_damaged_input_is_read_or_refused_with_a_clear_error(name, tmp_path):
    rng, good = Random(1), samples(name, tmp_path)
    assert any(feed(name, each, tmp_path) for each in good[:3])
    outcomes = [
        feed(name, damaged(rng.choice(good), rng), tmp_path) for _ in range(15 if name == "mod" else 60)
    ]
    assert False in outcomes
