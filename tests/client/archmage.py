"""Gives the maze's commands as a player does, by the mouse alone."""

from doppleganger.core.commands import Answer, Sell
from doppleganger.maze import commands as do
from doppleganger.maze.weapons import swings_of
from doppleganger.playtest.maze.bot import decide


def settle(player):
    for _ in range(200):
        player.window.on_update(0.25)
        if not player.session.busy:
            return player.look()
    raise AssertionError("the events never ended")


def play_by_mouse(player, done):
    """The bot decides, and each click must carry out just what it decided."""
    game, given = player.game, []
    record = game.witness.commanded
    game.witness.commanded = lambda command: (given.append(command), record(command))
    settle(player)
    while not done():
        given.clear()
        for widget in _widgets(player, command := decide(game)):
            player.click(widget)
        settle(player)
        assert (
            type(given[0]) is type(command)
            if isinstance(command, Answer)
            else command in _alike(given, command)
        )


def _alike(given, command):
    """Whom a skill for several is aimed at makes no difference."""
    if isinstance(command, do.Perform):
        return [do.Perform(each.hero, each.skill, command.target) for each in given]
    return given


def _widgets(player, command):
    table = player.game.table
    seats = [hero.id for hero in player.session.seats]
    if isinstance(command, Answer):
        yield "conversation/skip"
    elif table.fight:
        yield from _in_a_fight(player, command, seats)
    elif isinstance(command, do.WalkingCommand):
        yield from _walking(command)
    elif isinstance(command, do.Hire):
        yield "maze/button/hire"
        yield f"hire/{[each.id for each in table.state.recruits].index(command.recruit)}"
        yield "common/back"
    elif isinstance(command, do.SetOut):
        yield "maze/button/set_out"
        yield from ["maze/go_anyway"] * (player.screen == "Question")
    else:
        yield "maze/bag"
        *picks, deal = _in_the_bag(table, command, seats)
        yield from picks
        yield next(name for name in player.shell.ui.hotspots.shown if name.startswith(deal))
        yield "common/back"


def _walking(command):
    if isinstance(command, do.Turn):
        yield "maze/button/turn_right" if command.right else "maze/button/turn_left"
    else:
        yield "maze/button/forward" if isinstance(command, do.Advance) else "maze/button/interact"
        yield from {do.Leave: ["maze/leave"], do.Descend: ["maze/descend"]}.get(type(command), [])


def _in_a_fight(player, command, seats):
    table, fighting = player.game.table, player.shell.top.fighting
    monsters = [each.id for each in table.monsters]
    if (target := getattr(command, "target", None)) in monsters and target != fighting.target.id:
        yield f"monster/{monsters.index(target)}"
    match command:
        case do.Strike(_, style):
            yield from ["maze/button/attack", *[f"style/{style}"] * (len(swings_of(table.acting)) > 1)]
        case do.Perform(_, skill):
            yield from ["maze/button/spell", f"skill/{skill}"]
            yield from [f"hero/{seats.index(target)}"] if fighting.awaiting else []
        case do.Quaff(potion, hero):
            yield from ["maze/button/item", f"potion/{potion}", f"hero/{seats.index(hero)}"]
        case _:
            yield f"maze/button/{type(command).__name__.lower()}"


def _in_the_bag(table, command, seats):
    match command:
        case do.Purchase(place):
            return [f"stock/{place}", "maze/buy"]
        case Sell(place):
            return [f"bag/{place}", "maze/sell"]
        case do.Give(place, hero):
            return [f"hero/{seats.index(hero)}", f"bag/{place}", "maze/give"]
        case do.Quaff(potion, hero):
            place = [item and item.id for item in table.state.bag].index(potion)
            return [f"hero/{seats.index(hero)}", f"bag/{place}", "maze/drink"]
        case do.Train(hero, skill):
            return [f"skill/{seats.index(hero)}/{skill}", "maze/train"]
        case do.Perform(hero, skill, target):
            return [f"hero/{seats.index(target)}", f"skill/{seats.index(hero)}/{skill}", "maze/cast"]
