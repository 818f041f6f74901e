"""Each hero's last attack is remembered, so that one press repeats it."""

from doppleganger.client.maze.hud import choices
from doppleganger.client.maze.hud.choices import Choice
from doppleganger.client.ui.wording import Wording
from doppleganger.content.maze_kinds import MazeBind
from doppleganger.maze.fighter import Fighter
from doppleganger.maze.table import Table


class LastAttacks:
    def __init__(self) -> None:
        self._used: dict[int, list[str]] = {}
        """This holds the names of each hero's choices, the latest first."""

    def note(self, hero: Fighter, choice: Choice) -> None:
        earlier = [name for name in self._used.get(hero.id, ()) if name != choice.name]
        self._used[hero.id] = [choice.name, *earlier]

    def usual(self, say: Wording, table: Table, hero: Fighter, target: Fighter) -> Choice:
        """Return the latest choice that can be made now and would hurt the target.

        A caster begins with a spell.
        """
        attacks, skills = choices.attacks(say, table, hero, target), choices.skills(say, table, hero, target)
        options = skills + attacks if hero[MazeBind.SPELL_POWER] > hero[MazeBind.DAMAGE] else attacks + skills
        fitting = {each.name: each for each in options if each.command and each.hurts}
        return next(fitting[name] for name in (*self._used.get(hero.id, ()), *fitting) if name in fitting)
