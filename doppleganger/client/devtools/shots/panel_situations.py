"""The situations of `doppleganger shot` in which a panel or a conversation is open over the game."""

from collections.abc import Callable

from doppleganger.client.app.shell import Shell
from doppleganger.client.devtools.shots.staging import (
    CALDERA,
    ashore,
    back_from_the_beach,
    click,
    played_until,
    point_at,
    use_thing,
    wait,
    watch,
)
from doppleganger.client.input.actions import FixedAction, Pick
from doppleganger.core.commands import Save, Use
from doppleganger.core.words import ThingKind
from doppleganger.game.game import Game
from doppleganger.saves.controls import Control

_POINTS_IN_HAND = 40


def _inventory(shell: Shell) -> None:
    game = back_from_the_beach(shell)
    watch(shell, game).act(Control.INVENTORY)
    gear = [
        place for place, item in enumerate(game.progress.bag) if item and item.id in game.content.rules.gear
    ]
    point_at(shell, f"place/{gear[-1]}")


def _sheet(shell: Shell) -> None:
    watch(shell, back_from_the_beach(shell)).act(Control.SHEET)
    point_at(shell, "stat/melee_damage")


def _ghost_sheet(shell: Shell) -> None:
    watch(shell, back_from_the_beach(shell)).act(Control.SHEET)
    click(shell, "member/ghost")
    point_at(shell, "stat/health")


def _tree(shell: Shell) -> None:
    watch(shell, back_from_the_beach(shell)).act(Control.SKILL_TREE)


def _grown_tree(shell: Shell) -> Game:
    """The captain has half of the first branch, its first keystone, and a fork on each skill that has any."""
    game, rules = back_from_the_beach(shell), shell.content.rules
    keystone, kind = next(iter(rules.keystones.items()))
    for skill in rules.skills_on(kind.branch)[: kind.needs + 1]:
        game.campaign.grant(next(iter(rules.forks_of(skill)), skill))
    game.campaign.grant(keystone)
    game.progress.points = _POINTS_IN_HAND
    game.progress.points_spent = sum(rules.nodes[node].cost for node in game.progress.nodes)
    watch(shell, game).act(Control.SKILL_TREE)
    return game


def _forks(shell: Shell) -> None:
    rules = _grown_tree(shell).content.rules
    click(shell, f"skill/{rules.forks_of(rules.tuning.start_skill)[-1]}")


def _keystone(shell: Shell) -> None:
    click(shell, f"skill/{list(_grown_tree(shell).content.rules.keystones)[1]}")


def _talk_to(shell: Shell, game: Game, person: str) -> None:
    screen = watch(shell, game)
    screen.session.submit(
        Use(next(thing.id for thing in game.world.things.values() if thing.person == person))
    )
    wait(shell, 6)
    shell.top.act(FixedAction.BACK)
    wait(shell, 2)


def _meeting(zone: str, speaker: str) -> Callable[[Shell], None]:
    def meet(shell: Shell) -> None:
        watch(
            shell,
            played_until(shell, lambda game, _: bool(game.speech and game.speech.speaker == speaker), zone)[
                0
            ],
        )
        wait(shell, 1)

    return meet


def _journal(shell: Shell) -> None:
    _talk_to(shell, ashore(shell), "cook")
    shell.top.act(Pick(1))
    shell.top.act(FixedAction.BACK)
    shell.top.act(Control.JOURNAL)


def _shop(shell: Shell) -> None:
    _talk_to(shell, back_from_the_beach(shell), "merchant")
    shell.top.act(Pick(1))
    wait(shell, 0.1)
    point_at(shell, "gear/1")


def save_in_the_cabin(shell: Shell) -> None:
    game = back_from_the_beach(shell)
    use_thing(shell, game, ThingKind.CABIN_DOOR).session.submit(Save(1, "Barbacana"))
    shell.notices.clear()
    use_thing(shell, game, ThingKind.CABIN_DOOR)


PANEL_SITUATIONS: dict[str, Callable[[Shell], object]] = {
    "inventory": _inventory,
    "sheet": _sheet,
    "ghost_sheet": _ghost_sheet,
    "skills": _tree,
    "forks": _forks,
    "keystone": _keystone,
    "old_man": lambda shell: _talk_to(shell, back_from_the_beach(shell), "old_man"),
    "cook": lambda shell: _talk_to(shell, ashore(shell), "cook"),
    "morty": _meeting("ghost/1", "morty"),
    "cartographer": _meeting(CALDERA, "cartographer"),
    "journal": _journal,
    "shop": _shop,
    "stash": lambda shell: use_thing(shell, back_from_the_beach(shell), ThingKind.STASH),
    "pause": lambda shell: watch(shell, ashore(shell)).act(FixedAction.BACK),
    "save": save_in_the_cabin,
}
