"""A fight from its initiative to its end: whose turn it is, defending, fleeing and the spoils."""

from string import ascii_uppercase

from doppleganger.content.maze_kinds import MazeBind
from doppleganger.core.errors import Reason, RefusalError
from doppleganger.maze import monsters
from doppleganger.maze.blows import harm, wound
from doppleganger.maze.dice import check
from doppleganger.maze.events import FleeRolled, InitiativeRolled, Tidings, Walked
from doppleganger.maze.fighter import UNTIL_IT_ENDS, Fighter
from doppleganger.maze.homecoming import lose_everything, triumph
from doppleganger.maze.state import PARTY_SIZE, Fight, Group
from doppleganger.maze.table import Table

DEFENDING = "defending"


def begin_fight(table: Table, group: Group) -> None:
    """Initiative is rolled once. On a tie, a hero goes first."""
    foes = [
        table.bring_in(
            kind,
            group.level,
            name=ascii_uppercase[group.monsters[:place].count(kind)] * (group.monsters.count(kind) > 1),
        )
        for place, kind in enumerate(group.monsters)
    ]
    table.expedition.fight = fight = Fight(monsters=[foe.being for foe in foes], order=[])
    rolls = {each.id: check(table.rng, each[MazeBind.INITIATIVE]) for each in (*table.party, *foes)}
    fight.order = sorted(rolls, key=lambda who: -rolls[who].total)
    table.tell(Tidings.AMBUSH, foes[0].id)
    for who in fight.order:
        table.emit(InitiativeRolled(who, rolls[who]))
    _play_on(table, fight)


def end_turn(table: Table, hero: Fighter) -> None:
    """The monsters then act, until it is a hero's turn again or the fight is over."""
    if fight := table.fight:
        hero.being.turns_taken += 1
        fight.turn = (fight.turn + 1) % len(fight.order)
        _play_on(table, fight)


def defend(table: Table, hero: Fighter) -> None:
    hero.gain(DEFENDING, 0)
    regained = hero.adjust(MazeBind.MANA, table.rules.whole("mana_for_defending", level=hero.sheet.level))
    table.tell(Tidings.DEFENDS, hero.id, regained)


def flight_difficulty(table: Table) -> int | None:
    """Return what a roll to flee must exceed, or None where there is no fleeing."""
    foes = table.monsters
    if any(foe.is_boss for foe in foes):
        return None
    return table.rules.whole(
        "flight_difficulty", level=max(foe.being.level for foe in foes), monsters=len(foes)
    )


def flee(table: Table, hero: Fighter) -> None:
    """The party goes back to the square that it came from. The monsters stay, and recover."""
    if (difficulty := flight_difficulty(table)) is None:
        raise RefusalError(Reason.NO_ESCAPE)
    roll, expedition = check(table.rng, hero[MazeBind.INITIATIVE]), table.expedition
    table.emit(FleeRolled(hero.id, roll, difficulty, roll.total > difficulty))
    if roll.total > difficulty:
        if group := expedition.floor.group_at(expedition.at):
            group.monsters = [foe.being.kind for foe in table.monsters]
        _stand_down(table)
        expedition.at = expedition.came_from
        table.emit(Walked(expedition.at, expedition.facing))
        table.count_deed("fled")


def _play_on(table: Table, fight: Fight) -> None:
    while table.party and _foes_stand(table, fight):
        if (fighter := table.acting) and _begin_turn(table, fighter):
            if fighter.monster is None:
                table.tell(Tidings.TURN, fighter.id)
                return
            for _ in range(min(fighter[MazeBind.ACTIONS], 9)):
                if table.party:
                    monsters.act(table, fighter, fighter.monster)
            fighter.being.turns_taken += 1
        fight.turn = (fight.turn + 1) % len(fight.order)
    if table.party:
        _win(table, fight)
    else:
        lose_everything(table)


def _foes_stand(table: Table, fight: Fight) -> bool:
    """A boss's servants fall with it."""
    return bool(table.monsters) and not any(
        table.fighter(being).is_boss and not being.health for being in fight.monsters
    )


def _begin_turn(table: Table, fighter: Fighter) -> bool:
    """Count a fighter's states down, and tell whether it gets to act."""
    for state, turns in list(fighter.being.states.items()):
        if turns == 0:
            fighter.lose(state)
        elif turns != UNTIL_IT_ENDS:
            fighter.gain(state, turns - 1)
    for state in list(fighter.being.states):
        if fighter.alive and (dice := table.rules.states[state].hurts):
            wound(table, fighter, [harm(table, fighter, dice)], state)
    stuns = [state for state in fighter.being.states if table.rules.states[state].stuns]
    if stuns and fighter.alive:
        table.tell(Tidings.STUNNED, fighter.id)
    for state in (state for state in stuns if not fighter.being.states[state]):
        fighter.lose(state)
    return fighter.alive and not stuns


def _win(table: Table, fight: Fight) -> None:
    expedition, slain = (
        table.expedition,
        [table.fighter(being) for being in fight.monsters if not being.summoned],
    )
    for servant in table.monsters:
        servant.adjust(MazeBind.HEALTH, -servant.being.health)
        table.tell(Tidings.FELL, servant.id)
    gold = sum(table.rules.whole("gold_roll", table.rng, bounty=each[MazeBind.BOUNTY_GOLD]) for each in slain)
    experience = max(sum(each[MazeBind.BOUNTY_EXPERIENCE] for each in slain), 0)
    expedition.floor.groups = [group for group in expedition.floor.groups if group.at != expedition.at]
    _stand_down(table)
    table.tell(Tidings.WON, amount=experience)
    table.earn(gold)
    table.tell(Tidings.GOLD, amount=gold)
    table.score("score_fight", experience=experience, gold=gold)
    for hero in table.party:
        _reward(table, hero, experience)
    if len(table.party) == PARTY_SIZE and not any(hero.being.price for hero in table.party):
        table.count_deed("won_unpaid")
    if any(each.is_boss for each in slain):
        triumph(table)


def _reward(table: Table, hero: Fighter, experience: int) -> None:
    known = hero.skills
    hero.adjust(MazeBind.MANA, table.rules.whole("mana_for_winning", level=hero.sheet.level))
    if hero.gain_experience(experience):
        table.tell(Tidings.LEVEL, hero.id, hero.sheet.level)
    for skill in hero.skills[len(known) :]:
        table.tell(Tidings.LEARNED, hero.id, thing=skill)


def _stand_down(table: Table) -> None:
    table.expedition.fight = None
    table.forget_the_absent()
    for hero in table.party:
        hero.being.turns_taken = 0
        for state, turns in list(hero.being.states.items()):
            if not (turns and table.rules.states[state].lingers):
                hero.lose(state)
