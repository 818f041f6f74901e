"""A captain who has finished the story, for each of the bot's builds. `tools/veterans.py` writes them."""

from pathlib import Path

from doppleganger.campaign.progress import Progress
from doppleganger.content.mods import CAPTAINS
from doppleganger.core.folders import RESOURCES


def veteran_file(build: str) -> Path:
    return RESOURCES / CAPTAINS / f"{build}.json"


def veteran(build: str, seed: int) -> Progress:
    return Progress.model_validate_json(veteran_file(build).read_bytes()).model_copy(update={"seed": seed})


def veteran_builds() -> list[str]:
    return sorted(file.stem for file in (RESOURCES / CAPTAINS).glob("*.json"))
