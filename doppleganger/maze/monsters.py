"""What a monster does with its turn."""

from doppleganger.content.maze_kinds import MazeBind, Monster
from doppleganger.maze.commands import Style
from doppleganger.maze.events import Healed, Tidings
from doppleganger.maze.fighter import Fighter
from doppleganger.maze.skills import perform, why_unusable
from doppleganger.maze.table import Table
from doppleganger.maze.weapons import attack


def act(table: Table, monster: Fighter, kind: Monster) -> None:
    fight, rng = table.fight, table.rng
    if fight and kind.eats and fight.corpses and monster.health_share < 1:
        fight.corpses -= 1
        table.tell(Tidings.EATS, monster.id)
        table.emit(Healed(monster.id, monster.adjust(MazeBind.HEALTH, monster[MazeBind.HEALTH])))
        return
    taunting = [hero for hero in table.party if any(state.taunts for state in hero.states)]
    prey = rng.choice(taunting or table.party)
    skills = [skill for skill in kind.skills if _is_worth_using(table, monster, skill)]
    if skills and rng.random() * 100 < kind.skill_chance:
        skill = rng.choice(skills)
        perform(table, monster, skill, prey.id if table.rules.skills[skill].hostile else monster.id)
    else:
        attack(table, monster, prey, Style.QUICK)


def _is_worth_using(table: Table, monster: Fighter, skill: str) -> bool:
    kind = table.rules.skills[skill]
    idle_healing = not (kind.hostile or kind.state or kind.summons) and monster.health_share >= 1
    return not (idle_healing or why_unusable(table, monster, skill))
