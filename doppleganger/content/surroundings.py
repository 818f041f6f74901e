"""The weather and the small creatures that a zone can have."""

from typing import Literal

Life = Literal[
    "gull",
    "parrot",
    "bat",
    "swallow",
    "leaf",
    "butterfly",
    "moth",
    "wisp",
    "fish",
    "bubble",
    "manta",
    "sprats",
    "lanternfish",
]
Weather = Literal["sun", "fog", "ash", "autumn", "salt", "plankton"]
