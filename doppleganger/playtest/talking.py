"""What the bot answers."""

from doppleganger.core.words import COUNTERS
from doppleganger.playtest.builds import Build
from stats import Speech


def answer(speech: Speech, build: Build) -> int | None:
    """Choose by the endings of the choices' keys: the archetype, a quest, a counter, and else goodbye."""
    for wanted in (build.archetype, "accept", "wares", *COUNTERS, "leave"):
        for number, choice in enumerate(speech.choices):
            if choice.endswith(f"/{wanted}"):
                return number
    return 0 if speech.choices else None
