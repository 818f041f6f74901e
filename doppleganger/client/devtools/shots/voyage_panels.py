"""The situations of `doppleganger shot` in which a panel of a voyage is open."""

from collections.abc import Callable

from doppleganger.campaign.voyage import ISLETS, Charter
from doppleganger.campaign.voyages.passage import claim_islet, going_on, planned
from doppleganger.campaign.voyages.whispers import give_whisper, take_whisper
from doppleganger.client.app.shell import Shell
from doppleganger.client.devtools.shots.staging import SEED, click, point_at, use_thing, wait, watch
from doppleganger.client.input.actions import FixedAction, Pick
from doppleganger.client.screens.title import TitleScreen
from doppleganger.core.words import ThingKind
from doppleganger.game.game import Game
from doppleganger.game.veterans import veteran
from doppleganger.game.witness import Origin
from doppleganger.world.voyages.beacon import win_islet

_DANGER, _MIRRORED, _OMENS = 3, 5, 2


def aboard_after_the_story(shell: Shell) -> Game:
    game = Game(shell.content, veteran("melee", SEED))
    game.progress.logbook.best_danger = _DANGER - 1
    return game


def on_an_islet(shell: Shell, leg: int, danger: int = _DANGER) -> Game:
    """Return a game on that islet of a voyage. The islets before it are claimed without being played."""
    game = aboard_after_the_story(shell)
    campaign, omens = game.campaign, tuple(shell.content.rules.omens)[:_OMENS]
    voyage = planned(campaign, Charter(seed=SEED, danger=danger, omens=omens), game.charted_tier)
    for _ in range(leg - 1):
        claim_islet(campaign, voyage, game.world.dice.loot)
        while voyage.offer:
            take_whisper(campaign, voyage, voyage.offer[0])
        voyage = going_on(voyage, 0)
    return Game.begin(
        shell.content, Origin(progress=campaign.snapshot().model_copy(update={"voyage": voyage}))
    )


def at_the_beacon(shell: Shell, leg: int, danger: int = _DANGER) -> Game:
    game = on_an_islet(shell, leg, danger)
    if voyage := game.world.voyage:
        win_islet(game.world, voyage)
    return game


def _harbour(shell: Shell) -> None:
    use_thing(shell, aboard_after_the_story(shell), ThingKind.HELM)
    click(shell, "chart/sea")
    wait(shell, 1)
    for omen in list(shell.content.rules.omens)[1:5:3]:
        click(shell, f"omen/{omen}")


def _code(shell: Shell) -> None:
    _harbour(shell)
    click(shell, "code/enter")
    shell.top.typed("K7F3QX-5-Z9")


def _whispers(shell: Shell) -> None:
    """She holds the partner of a whisper that is on offer, which is put first."""
    game, rules = at_the_beacon(shell, 2), shell.content.rules
    if voyage := game.world.voyage:
        pairs = (kind.pair for kind in rules.whispers.values() if kind.pair)
        held, offered = next(pair for pair in pairs if not {*pair} & {*voyage.granters, *voyage.offer})
        give_whisper(game.campaign, voyage, held)
        voyage.offer[0] = offered
    use_thing(shell, game, ThingKind.BEACON)
    point_at(shell, "card/1")


def _third(shell: Shell) -> None:
    _whispers(shell)
    shell.top.act(Pick(1))
    wait(shell, 2)


def _courses(leg: int, danger: int = _DANGER) -> Callable[[Shell], None]:
    def stage(shell: Shell) -> None:
        game = at_the_beacon(shell, leg, danger)
        while (voyage := game.world.voyage) and voyage.offer:
            take_whisper(game.campaign, voyage, voyage.offer[0])
        use_thing(shell, game, ThingKind.BEACON)
        shell.draw()
        shell.ui.hotspots.focus("card/2")

    return stage


def _homecoming(shell: Shell) -> None:
    use_thing(shell, at_the_beacon(shell, ISLETS + 1), ThingKind.BEACON)


def _sunk(shell: Shell) -> None:
    game = on_an_islet(shell, ISLETS)
    use_thing(shell, game, ThingKind.BOAT)
    shell.top.act(FixedAction.ACCEPT)
    wait(shell, 2)


def _daily(shell: Shell) -> None:
    shell.show(TitleScreen(shell), transition=False)
    click(shell, "daily/title")
    wait(shell, 1)


VOYAGE_PANELS: dict[str, Callable[[Shell], object]] = {
    "harbour": _harbour,
    "voyage_code": _code,
    "voyage_pause": lambda shell: watch(shell, on_an_islet(shell, ISLETS)).act(FixedAction.BACK),
    "daily": _daily,
    "whispers": _whispers,
    "third_whisper": _third,
    "courses": _courses(3),
    "guardians": _courses(ISLETS),
    "guardian_double": _courses(ISLETS, _MIRRORED),
    "homecoming": _homecoming,
    "homecoming_sunk": _sunk,
}
