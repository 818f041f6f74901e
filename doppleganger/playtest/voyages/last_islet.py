"""A game that begins on the last islet of a voyage, for trying its guardian."""

from doppleganger.campaign.potions import hand_out_rations
from doppleganger.campaign.progress import Progress
from doppleganger.campaign.voyage import Charter
from doppleganger.campaign.voyages.courses import roll_courses
from doppleganger.campaign.voyages.passage import planned
from doppleganger.game.content import Content
from doppleganger.game.game import Game
from doppleganger.game.witness import Origin


def at_the_guardian(content: Content, captain: Progress, danger: int, guardian: str | None = None) -> Game:
    """She has taken the first course each time, and has her rations but no whisper."""
    aboard, charter = Game(content, captain), Charter(seed=captain.seed, danger=danger)
    voyage = planned(aboard.campaign, charter, aboard.charted_tier)
    while courses := roll_courses(content.rules, charter, voyage.route):
        voyage.route.append(courses[0])
    if guardian:
        voyage.route[-1] = voyage.course.model_copy(update={"guardian": guardian})
    hand_out_rations(aboard.campaign)
    progress = aboard.campaign.snapshot().model_copy(update={"voyage": voyage})
    return Game.begin(content, Origin(progress=progress))
