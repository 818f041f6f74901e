"""This module says what each verb does, and which words it takes."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from pymunk import Vec2d

from doppleganger.campaign.vetting import new_games_stage
from doppleganger.core.commands import Console
from doppleganger.game.console import belongings, field, numbers
from doppleganger.game.console.line import ConsoleGame, Line, LineError, one_of
from stats import PackError, check_scenario, parse_scenario

LONGEST_LINE = 200
_Words = Callable[[Line], Iterable[str]]


@dataclass(frozen=True)
class _Verb:
    """A verb's help is the translation under `console/help/` and its name."""

    run: Callable[[Line], None]
    words: Sequence[_Words] = ()
    """Each function lists the words that fit one argument. The last serves for any further arguments."""
    only_reads: bool = False


def run_console_line(game: ConsoleGame, command: Console) -> None:
    word, _, rest = " ".join(command.line[:LONGEST_LINE].split()).partition(" ")
    try:
        line = Line(game, one_of(word, VERBS), rest, command.at)
        if not VERBS[line.verb].only_reads and (game.speech or not game.world.captain.alive):
            raise LineError("console/not_now")
        VERBS[line.verb].run(line)
    except LineError as error:
        game.campaign.emit(error.reply)


def completions(game: ConsoleGame, before: str, begun: str) -> list[str]:
    """Return the words that start with `begun` and could follow `before`."""
    word, *arguments = before.casefold().split() or [""]
    known: Iterable[str] = VERBS if not word else ()
    if (verb := VERBS.get(word)) and verb.words:
        known = verb.words[min(len(arguments), len(verb.words) - 1)](
            Line(game, word, " ".join(arguments), Vec2d.zero())
        )
    return sorted(name for name in known if name.casefold().startswith(begun.casefold()))


def _help(line: Line) -> None:
    [verb] = line.arguments(0, 1)
    for each in [one_of(verb, VERBS)] if verb else VERBS:
        line.reply(f"console/help/{each}")


def _run(line: Line) -> None:
    """Run a scenario by its name, or run one line of scenario text."""
    if not line.rest:
        raise line.misuse()
    rules = line.game.content.rules
    try:
        scenario = (
            parse_scenario(line.rest, "run")
            if line.words[1:]
            else rules.pack.scenarios[one_of(line.rest, rules.pack.scenarios)]
        )
        if problems := check_scenario(scenario, new_games_stage(rules, seed=0)):
            raise PackError(problems)
    except PackError as error:
        raise LineError("console/fault", cause=error.problems[0].message) from None
    line.cheats()
    line.reply("console/ran" if line.game.talk(scenario) else "console/stopped")


def _nothing(_: Line) -> Iterable[str]:
    return ()


def _ordinary_enemies(line: Line) -> Iterable[str]:
    return (name for name, kind in line.game.content.rules.enemies.items() if not kind.boss)


def _actions(line: Line) -> Iterable[str]:
    return new_games_stage(line.game.content.rules, seed=0).actions if line.words == ["action"] else ()


VERBS: dict[str, _Verb] = {
    "give": _Verb(
        belongings.give, [lambda line: (*belongings.AMOUNTS, *line.game.content.rules.gifts), _nothing]
    ),
    "spawn": _Verb(field.spawn, [_ordinary_enemies, lambda line: line.game.content.rules.elite_traits]),
    "teleport": _Verb(field.teleport, [lambda line: line.game.content.islands.zones, _nothing]),
    "set": _Verb(
        numbers.set_stat, [lambda line: line.game.content.rules.pack.stats, lambda _: [numbers.OFF], _nothing]
    ),
    "unlock": _Verb(
        belongings.unlock, [lambda line: (belongings.ALL, *line.game.content.rules.skills), _nothing]
    ),
    "god": _Verb(numbers.god),
    "kill": _Verb(field.kill, [lambda _: [belongings.ALL], _nothing]),
    "run": _Verb(_run, [lambda line: ("action", "say", *line.game.content.rules.pack.scenarios), _actions]),
    "eval": _Verb(numbers.evaluate, [numbers.names_in_formulas], only_reads=True),
    "help": _Verb(_help, [lambda _: VERBS, _nothing], only_reads=True),
}
