"""No text overflows, in either language or text size, in any window."""

from unittest.mock import patch

import pytest
from pymunk import Vec2d

from doppleganger.campaign.loot import named_item
from doppleganger.client.devtools.shots.situations import SITUATIONS, stage
from doppleganger.client.devtools.shots.voyage_panels import VOYAGE_PANELS
from doppleganger.client.devtools.spectating import SpectatorScreen
from doppleganger.client.drawing.lettering import Face
from doppleganger.client.panels.conversation import ConversationScreen
from doppleganger.client.screens.ending import EndingScreen
from doppleganger.client.screens.play import PlayScreen
from doppleganger.client.screens.skills.branches import Branches
from doppleganger.client.screens.title import start_playing
from doppleganger.content.translations import Language
from doppleganger.core.clock import ticks
from doppleganger.core.elements import Element
from doppleganger.core.events import WoundUp
from doppleganger.core.items import AffixRoll
from doppleganger.core.words import Rarity
from doppleganger.game.game import Game
from doppleganger.game.witness import Origin
from doppleganger.playtest.replays.format import read_replay
from doppleganger.playtest.replays.playback import Playback
from doppleganger.playtest.voyages.single_islet import on_an_islet
from doppleganger.workshop.trial import captain_for
from doppleganger.world.ai.bosses import wake_boss
from stats import Speech
from tests.arena import Play
from tests.client.overflow import WINDOWS, overflows, overflows_anywhere
from tests.playtest.test_replays import fight

LEAST = WINDOWS[:1]
FAR_OFF = {
    *("elite", "horde", "chests", "zone_map", "replay", "stockade", "cliffs", "wrecks", "ruins", "caldera"),
    *("plant", "magordito", "cleon", "ending", "approach", "citadel", "shallows", "trench"),
    *("kraken", "albatross", "figurehead", "mood"),
    *(name for name in SITUATIONS if name.startswith("task_")),
}
"""These take long to reach, so CI builds their screens in the tests below, or in a quicker situation."""
SCREENS = {
    **{
        name: f"{name.title().replace('_', '')}Screen"
        for name in ["title", "controls", "credits", "options", "keys", "chart"]
    },
    **{
        name: f"{name.title().replace('_', '')}Screen"
        for name in ["inventory", "skills", "pause", "shop", "stash", "journal", "reroll", "smithy", "galley"]
    },
    **dict.fromkeys(["prologue", "remark", "old_man", "cook", "morty", "cartographer"], "ConversationScreen"),
    **dict.fromkeys(["sheet", "ghost_sheet"], "CharacterSheetScreen"),
    **dict.fromkeys(["forks", "keystone"], "SkillsScreen"),
    **dict.fromkeys(["courses", "guardians", "guardian_double"], "CoursesScreen"),
    **dict.fromkeys(["homecoming", "homecoming_sunk"], "HomecomingScreen"),
    **{name: f"{name.title()}Screen" for name in ["harbour", "whispers", "daily"]},
    **{name: "LogbookPanel" for name in SITUATIONS if name.startswith("logbook_")},
    "voyage_code": "CodePrompt",
    "voyage_pause": "PauseScreen",
    "third_whisper": "ThirdScreen",
    "compare": "InventoryScreen",
    "console": "ConsoleScreen",
    "replay": "SpectatorScreen",
    "ending": "EndingScreen",
    "zone_map": "ZoneMapScreen",
    "whole_chart": "ChartScreen",
    "landing_choice": "LandingChoice",
    "slots": "LoadScreen",
    "checkpoints": "CheckpointList",
    "save": "CabinScreen",
    **{name: "MazeScreen" for name in SITUATIONS if name.startswith("maze_")},
    **{
        f"maze_{name}": f"{name.title()}Screen"
        for name in ["hiring", "bag", "stairway", "help", "achievements"]
    },
    **dict.fromkeys(["maze_opening", "maze_ending", "maze_keeper", "maze_mason"], "ConversationScreen"),
    "maze_menu": "MazeMenuScreen",
    "maze_shop": "BagScreen",
    "maze_sheet": "CharacterSheetScreen",
    "maze_pause": "MazePauseScreen",
}


@pytest.fixture
def rich(player):
    player.start_new_game()
    player.game.progress.gold, player.game.progress.points = 999_999, 9_999
    return player


def assert_shows(player, screen):
    assert player.screen == screen
    assert player.window.picture.photograph().getcolors(40) is None, "it has 40 colours or fewer"
    assert overflows_anywhere(player.shell) == []


def ashore_in(player, zone):
    content = player.shell.content
    progress = captain_for(content, content.islands.zones[zone], seed=1)
    game = Game.begin(content, Origin(progress=progress, ashore=zone))
    game.world.pending_scenarios.clear()
    return Play(game)


@pytest.mark.parametrize(
    "situation", [pytest.param(name, marks=[pytest.mark.by_hand] * (name in FAR_OFF)) for name in SITUATIONS]
)
def test_each_situation_shows_its_screen_with_no_text_overflowing(launch, situation, request):
    if situation in VOYAGE_PANELS:
        request.getfixturevalue("bare_islets")
    player = launch(Language.SPANISH)
    stage(player.shell, situation)
    assert_shows(player, SCREENS.get(situation, "PlayScreen"))


@pytest.mark.usefixtures("bare_islets")
def test_each_task_is_drawn_where_it_is_done_and_its_tracker_fits(launch, content):
    player = launch(Language.SPANISH)
    for task in content.rules.tasks:
        play = Play(on_an_islet(content, task, 1))
        play.appear_by(Vec2d(24, 25))
        start_playing(player.shell, play.game, slot=1)
        player.wait(0.2)
        assert_shows(player, "PlayScreen")


@pytest.mark.parametrize("zone", ["caribbean/3", "ghost/3", "volcanic/1"])
def test_a_boss_in_its_last_phase_is_drawn_and_its_bar_fits(player, zone):
    play = ashore_in(player, zone)
    play.toughen()
    play.appear_by((boss := play.world.boss).at + Vec2d(3, 0))
    wake_boss(play.world)
    boss.health.adjust(-0.8 * boss.health.maximum)
    start_playing(player.shell, play.game, slot=1).session.listeners.append(play.events.append)
    for _ in range(50):
        player.wait(0.3)
        if player.screen == "ConversationScreen":
            player.press("Escape")
    assert boss.phase
    assert [event.actor for event in play.of(WoundUp)].count(boss.id) >= 3
    assert_shows(player, "PlayScreen")


def test_the_zone_map_and_the_ending_fit(player):
    session = start_playing(player.shell, ashore_in(player, "caribbean/2").game, slot=1).session
    player.wait(1)
    player.press("Tab")
    assert_shows(player, "ZoneMapScreen")
    player.press("Tab")
    progress = session.game.progress
    progress.ticks, progress.deaths, progress.gold, progress.kills["crab"] = (
        ticks(99 * 3600),
        99,
        99_999,
        9999,
    )
    player.shell.push(EndingScreen(session))
    player.wait(12)
    assert_shows(player, "EndingScreen")


def test_a_paused_replay_fits(player, content, tmp_path):
    fight(content, tmp_path / "x.replay")
    player.shell.show(SpectatorScreen(player.shell, Playback(read_replay(tmp_path / "x.replay"), content)))
    player.wait(3)
    player.press("space")
    assert_shows(player, "SpectatorScreen")


def test_the_check_finds_a_label_that_is_too_long(player):
    long = {"title/credits": "Credits, and a great many thanks"}
    with patch.dict(player.shell.content.rules.pack.texts["en"], long):
        assert f"{long['title/credits']!r} leaves its box" in overflows(player.shell)


def test_a_full_purse_fits_the_hud_and_the_panels(rich):
    found = overflows_anywhere(rich.shell)
    for key in "ikc":
        rich.press(key)
        found += overflows_anywhere(rich.shell, LEAST)
    assert found == []


def test_every_speech_fits_with_all_its_choices(rich, rules):
    screen, found = ConversationScreen(rich.session), []
    rich.shell.push(screen)
    screen.update(100)
    for scenario in rules.pack.scenarios.values():
        said = [step for step in scenario.steps if getattr(step, "text", "")]
        choices = tuple(step.text for step in said if not hasattr(step, "speaker"))[:6]
        for step in (step for step in said if hasattr(step, "speaker")):
            with patch.object(Game, "speech", Speech(step.speaker, step.text, choices)):
                found += overflows_anywhere(rich.shell, LEAST)
    assert found == []


def test_the_longest_remark_fits_over_eight_choices(rich, rules):
    rich.shell.push(screen := ConversationScreen(rich.session))
    screen.update(100)
    longest = max(rules.remarks.values(), key=lambda remark: len(rules.pack.texts["es"][remark.says]))
    with patch.object(Game, "speech", Speech(longest.who, longest.says, ("talk/more",) * 8)):
        assert overflows_anywhere(rich.shell, LEAST) == []


def test_every_item_fits_at_its_wordiest(rich, rules):
    """Spanish is the longer language, and large text gives way where it does not fit."""
    rich.shell.say.translator.language, rich.shell.settings.large_text = Language.SPANISH, True
    rich.press("i")
    found = []
    for item in (named_item(rules, name, tide=12) for name in rules.items):
        if item.id in rules.gear and item.rarity is not Rarity.UNIQUE:
            fitting = [
                affix for affix, kind in rules.affixes.items() if rules.gear[item.id].slot in kind.slots
            ]
            affixes = tuple(AffixRoll(id=affix, roll=88) for affix in fitting[-3:])
            item = item.model_copy(
                update={"rarity": Rarity.RARE, "affixes": affixes, "element": Element.DARK}
            )
        rich.game.progress.bag[5] = item
        rich.shell.top.chosen = "place/5"
        found += overflows(rich.shell)
    assert found == []


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("grown", [False, True])
def test_every_node_of_the_tree_fits_on_one_page_with_nothing_cut(rich, rules, language, grown):
    """Only the page differs from node to node, so the branches are left out."""
    for node in [*rules.skills, *rules.forks, *rules.keystones] * grown:
        rich.game.campaign.grant(node)
    rich.press("k")
    rich.shell.say.translator.language = language
    screen, found, shortened = rich.shell.top, [], Face.shortened

    def note_cut(face, text, width):
        found.extend([f"{text!r} is cut"] * (shortened(face, text, width) != text))
        return text

    with (
        patch.object(Branches, "draw"),
        patch.object(PlayScreen, "draw"),
        patch.object(Face, "shortened", note_cut),
    ):
        for node in rules.nodes:
            screen.focus.choose(node)
            found += overflows(rich.shell)
            found += [f"{node} runs over the page"] * (screen.page.pager.pages > 1)
    assert found == []
