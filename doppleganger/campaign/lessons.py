"""The lessons that the player has done are kept among a save's flags, so that none is taught twice."""

from doppleganger.campaign.progress import Progress

_LEARNED = "lesson/"


def learned(progress: Progress) -> set[str]:
    return {flag.removeprefix(_LEARNED) for flag in progress.flags if flag.startswith(_LEARNED)}


def learn(progress: Progress, lesson: str) -> None:
    if _LEARNED + lesson not in progress.flags:
        progress.flags.append(_LEARNED + lesson)
