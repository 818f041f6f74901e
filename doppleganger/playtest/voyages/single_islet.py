"""One islet of a chosen task, apart from any voyage, for tests, tables and pictures."""

from random import Random

from doppleganger.campaign.voyage import ISLETS, SEEDS, Charter, Course
from doppleganger.campaign.voyages.courses import roll_courses
from doppleganger.campaign.voyages.passage import planned
from doppleganger.game.content import Content
from doppleganger.game.game import Game
from doppleganger.game.veterans import veteran
from doppleganger.game.witness import Origin
from doppleganger.playtest.builds import USUAL_BUILD

_MOST_VOYAGES = 2000


def on_an_islet(
    content: Content,
    task: str,
    seed: int,
    build: str = USUAL_BUILD,
    waters: str | None = None,
    omens: tuple[str, ...] = (),
    danger: int = 1,
) -> Game:
    """Return a game in which that build's veteran has just landed."""
    aboard = Game(content, veteran(build, seed))
    charter, course = _course_to(content, task, waters, Charter(seed=seed, danger=danger, omens=omens))
    voyage = planned(aboard.campaign, charter, aboard.charted_tier).model_copy(update={"route": [course]})
    progress = aboard.campaign.snapshot().model_copy(update={"voyage": voyage})
    return Game.begin(content, Origin(progress=progress))


def _course_to(content: Content, task: str, waters: str | None, charter: Charter) -> tuple[Charter, Course]:
    """Look along one voyage after another for a course that the sea itself would offer."""
    rng = Random(f"{charter.seed}/{task}")
    for _ in range(_MOST_VOYAGES):
        charter, route = charter.model_copy(update={"seed": rng.randrange(SEEDS)}), list[Course]()
        for _ in range(ISLETS + 1):
            route.append(course := roll_courses(content.rules, charter, route)[0])
            if course.task == task and waters in {None, course.waters}:
                return charter, course
    raise ValueError(f"no course leads to {task!r} in {waters or 'any waters'}")
