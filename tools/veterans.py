"""Have the bot play the story with each build, and keep the captains for voyages and for the daily voyage.

Run it after a change to the story's balance, or to what a save holds.
"""

from doppleganger.campaign.progress import Progress
from doppleganger.game.veterans import veteran_file
from doppleganger.playtest.builds import VETERANS
from doppleganger.playtest.pool import on_all_cores
from doppleganger.playtest.runs import Attempt, Plan

_LAST_ZONE = "volcanic/1"


def after_the_story(build: str) -> Progress:
    attempt = Attempt(Plan(seed=1, until=_LAST_ZONE, build=build))
    while not attempt.finished:
        attempt.step()
    if not attempt.end().won:
        raise SystemExit(f"{build} did not finish the story")
    return attempt.game.campaign.snapshot()


def keep(build: str, captain: Progress) -> None:
    veteran_file(build).write_bytes(f"{captain.model_dump_json(exclude_defaults=True)}\n".encode())


if __name__ == "__main__":
    for name, progress in zip(VETERANS, on_all_cores(after_the_story, VETERANS), strict=True):
        keep(name, progress)
