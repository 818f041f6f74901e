"""A save or a replay whose skills had ranks is brought up to date as plain data, before it is checked."""

from typing import Any

_FORK_OF_RANK_3 = {
    "clone": "thunderclap",
    "paralysis": "shared_chill",
    "self_destruct": "rebirth",
    "strong_blow": "momentum",
    "whirlwind": "maelstrom",
    "piercing_shot": "fan_shot",
    "ricochet": "rebound_shot",
}


def ranks_to_forks(saved: Any) -> None:
    """A third rank becomes the fork that does the same. The game then refunds all other ranks."""
    progress = saved.get("progress") if isinstance(saved, dict) else None
    if isinstance(progress, dict) and isinstance(ranks := progress.get("skills"), dict):
        progress["skills"] = {
            skill: _FORK_OF_RANK_3.get(skill) if rank == 3 else None for skill, rank in ranks.items()
        }
        progress["awaits_refund"] = True
