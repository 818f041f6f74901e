"""The catalog's rows of the tasks of an islet."""

from collections.abc import Iterator

from doppleganger.content.phrasing import Phrasing
from doppleganger.content.rules import Rules


def task_rows(say: Phrasing, rules: Rules) -> Iterator[dict[str, object]]:
    for task, kind in rules.tasks.items():
        about = rules.pack.entities[task].description
        numbers = {"goal": kind.goal.value, "packs": kind.packs, "elites": kind.elites}
        yield {"id": task, "name": say.name(task), "text": say(about) if about else ""} | numbers
