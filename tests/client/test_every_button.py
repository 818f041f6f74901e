"""Each button of each menu is clicked in the real window, from a fresh start, and must change something."""

import shutil
from unittest.mock import Mock, patch

import pytest

from doppleganger.campaign.loot import named_item
from doppleganger.campaign.shop import restock
from doppleganger.client.app.screen import Screen
from doppleganger.client.maze.entrance import enter_the_maze
from doppleganger.client.maze.screen import MazeScreen
from doppleganger.client.screens.daily.catching_up import CatchingUpScreen
from doppleganger.client.screens.daily.screen import DailyScreen
from doppleganger.client.screens.title import start_playing
from doppleganger.client.ui.transitions import Iris
from doppleganger.client.ui.widgets import Ui
from doppleganger.core.commands import TurnForHome
from doppleganger.core.events import CounterOpened, Ended, Used
from doppleganger.core.items import Item
from doppleganger.core.words import COUNTERS, ThingKind
from doppleganger.game.maze_game import MazeGame
from doppleganger.saves import slots
from tests.arena import plain_game
from tests.maze.delve import Delve
from tests.voyages.sailor import Sailor

MENUS = {
    "TitleScreen": "",
    "SlotChoice": "title/new_game",
    "ControlsScreen": "title/controls",
    "CreditsScreen": "title/credits",
    "OptionsScreen": "options/title",
    "KeysScreen": "options/title options/keys",
    "PlayScreen": "aboard",
    "PauseScreen": "aboard hud/pause",
    "Question": "aboard cabin_door slot/1",
    "UnsavedWarning": "aboard full_disk hud/pause pause/main_menu",
    "LoadScreen": "aboard hud/pause pause/main_menu title/load",
    "CheckpointList": "aboard hud/pause pause/main_menu title/load checkpoint/all_1",
    "InventoryScreen": "aboard hud/inventory place/1",
    "InventoryScreen gear": "aboard hud/inventory place/2",
    "InventoryScreen worn": "aboard hud/inventory place/melee",
    "SkillsScreen": "aboard hud/skills",
    "CharacterSheetScreen": "aboard sheet/title",
    "JournalScreen": "aboard journal/title",
    "LogbookPanel": "aboard journal/title logbook/title",
    "ZoneMapScreen": "aboard map/title",
    "ChartScreen": "aboard helm",
    "LandingChoice": "aboard helm island/caribbean",
    "HarbourScreen": "aboard helm chart/sea danger/2",
    "CodePrompt": "aboard helm chart/sea code/enter code",
    "WhispersScreen": "islet beacon",
    "ThirdScreen": "islet partner beacon card/1",
    "CoursesScreen": "islet beacon card/1",
    "HomecomingScreen": "islet home",
    DailyScreen.__name__: "daily/title",
    "CatchingUpScreen": "daily/title harbour/set_out hud/pause pause/main_menu daily/title title/continue",
    "CabinScreen": "aboard cabin_door",
    "NamePrompt": "aboard cabin_door slot/2 name",
    "ShopScreen": "aboard shop potions/0",
    "ShopScreen selling": "aboard shop bag/2",
    "StashScreen": "aboard stash bag/0",
    "RerollScreen": "aboard reroll place/3",
    "RerollScreen choosing": "aboard reroll place/3 reroll/pay",
    "SmithyScreen": "aboard smithy place/3",
    "GalleyScreen": "aboard galley",
    "ConversationScreen": "aboard old_man",
    "ConversationScreen choosing": "aboard old_man conversation/skip",
    "EndingScreen": "aboard ending",
    "MazeMenuScreen": "tavern maze/menu maze/pause/to_menu",
    "MazeScreen": "tavern",
    "MazeScreen walking": "corridor",
    "MazeScreen fighting": "fight maze/button/spell",
    "HiringScreen": "tavern maze/button/hire",
    "BagScreen": "tavern maze/bag bag/0",
    "StairwayScreen": "stairs maze/button/interact",
    "MazePauseScreen": "corridor maze/menu",
    "LastWarning": "corridor maze/menu maze/abandon",
    "HelpScreen": "tavern maze/help",
    "AchievementsScreen": "tavern maze/menu maze/achievements",
}
ALREADY_SO = {"logbook/voyages", "inventory/to_key 2"}
"""That page is open, and the potion is on that key, from the start."""


def reach(player, path):
    """The way there is taken quickly, without the mouse."""
    shell = player.shell
    shell.choose(music_volume=5, effects_volume=5, keys={"shout": "U"})
    for step in path.split():
        if step == "aboard":
            start_playing(shell, well_off(shell), slot=1)
        elif step in {"tavern", "corridor", "stairs", "fight"}:
            enter_the_maze(shell, in_the_maze(shell, step), go_back=shell.quit, back_label="pause/main_menu")
        elif step == "full_disk":
            shell.screens[0].autosave.playthrough.keep = Mock(side_effect=OSError(28, "No space left"))
        elif step in _AT_SEA:
            _AT_SEA[step](player)
        elif step == "name":
            shell.top.typed("Ana")
        elif step == "old_man":
            player.game.world.pending_scenarios.append(step)
        elif step == "ending":
            player.game.campaign.emit(Ended())
        elif "/" not in step:
            player.game.world.using = ThingKind(step)
            player.game.campaign.emit(
                CounterOpened(ThingKind(step)) if step in COUNTERS else Used(0, ThingKind(step))
            )
        else:
            shell.draw()
            shell.ui.hotspots.shown[step.replace("all_", "all ")].click()
        for seconds in (0.02, 0.02, 3):
            shell.update(seconds if len(shell.screens) > 1 else 0.02)
    player.look()


def on_a_won_islet(player):
    sailor = Sailor.aboard(player.shell.content)
    sailor.set_out()
    sailor.win()
    sailor.voyage.picks = 1
    start_playing(player.shell, sailor.game, slot=1)


def hold_a_partner(player):
    voyage, pairs = (
        player.game.world.voyage,
        (kind.pair for kind in player.shell.content.rules.whispers.values()),
    )
    held, voyage.offer[0] = next(filter(None, pairs))
    voyage.whispers.append(held)


_AT_SEA = {
    "islet": on_a_won_islet,
    "partner": hold_a_partner,
    "home": lambda player: player.session.submit(TurnForHome()),
    "code": lambda player: player.shell.top.typed("K7F3QX-1"),
}


def well_off(shell):
    game = plain_game(shell.content, 1)
    progress = game.progress
    progress.gold = progress.stashed_gold = progress.points = progress.scrap = 5000
    progress.bag[3:5] = named_item(game.content.rules, "shark_sabre"), Item(id="rusty_sword")
    progress.stash[5] = Item(id="garnet")
    progress.bag[2], progress.bag[9] = Item(id="deck_boots"), Item(id="mana_potion")
    progress.finished, progress.treasures, progress.reached = (
        True,
        list(shell.content.islands.bosses),
        ["caribbean/2"],
    )
    restock(game.campaign, 1)
    slots.save(slots.slot_file(shell.home, 1), "Old", game.campaign.snapshot())
    return game


def in_the_maze(shell, place):
    delve = Delve(shell.content, "warlock", "cleric", "warrior").arm("spear")
    delve.state.bag[:2] = Item(id="mace"), Item(id="health_potion")
    if place == "fight":
        delve.meet("wolf", initiative=[20, 1, 1])
    elif place != "tavern":
        delve.underground(row="#.E" if place == "stairs" else "#...E")
    return MazeGame(shell.content, delve.state)


def condition(player):
    shell, first = player.shell, player.shell.screens[0]
    game = hasattr(first, "session") and first.session.game.state_hash()
    shown = list(shell.ui.hotspots.shown), shell.notices.last_remark
    in_the_maze = isinstance(first, MazeScreen) and shown
    return (
        list(shell.screens),
        getattr(shell.top, "waiting", None),
        getattr(shell.top, "page", None),
        getattr(shell.top, "charter", None),
        getattr(shell.top, "_tab", None),
        shell.notices.last_remark,
        shell.settings.model_dump(),
        shell.quitting,
        game,
        in_the_maze,
    )


def buttons_of(player):
    names, plank = [], Ui.plank

    def note(ui, name, box, action):
        names.extend([name] * bool(action and ui.hotspots.accepting))
        return plank(ui, name, box, action)

    with patch.object(Ui, "plank", note):
        player.look()
    return names


def every_kind_of(screen):
    return {kind for child in screen.__subclasses__() for kind in {child, *every_kind_of(child)}}


def test_no_screen_is_left_out():
    # The console and the spectator draw on the glass, and have tests of their own.
    others = {
        "CardChoice",
        "DailyPlayScreen",
        "ItemPanel",
        "ExchangeScreen",
        "Workbench",
        "ConsoleScreen",
        "SpectatorScreen",
    }
    assert {kind.__name__ for kind in every_kind_of(Screen)} - others == {menu.split()[0] for menu in MENUS}


@pytest.mark.parametrize("menu", MENUS)
def test_each_button_does_something(launch, home, menu, monkeypatch, bare_islets):
    # It is hundreds of strips in each frame, and no button depends on it.
    monkeypatch.setattr(Iris, "draw", lambda *_: None)
    monkeypatch.setattr(CatchingUpScreen, "update", lambda *_: None)

    def afresh():
        shutil.rmtree(home, ignore_errors=True)
        player = launch()
        reach(player, MENUS[menu])
        assert player.screen == menu.split()[0]
        return player

    buttons, idle = buttons_of(afresh()), set()
    for button in buttons:
        player = afresh()
        before = condition(player)
        player.click(button)
        idle |= {button} if condition(player) == before else set()
    assert buttons
    assert idle <= ALREADY_SO
