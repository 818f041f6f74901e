"""A voyage in the window, from the helm to the homecoming."""

from unittest.mock import Mock

import pytest
from pyglet.window import key
from pymunk import Vec2d

from doppleganger.campaign.voyage import ISLETS
from doppleganger.campaign.voyages.codes import code_of
from doppleganger.campaign.voyages.plunder import haul
from doppleganger.client.screens.load import card_of
from doppleganger.client.screens.title import start_playing
from doppleganger.client.ui.widgets import Ui
from doppleganger.core.commands import Use
from doppleganger.core.events import Used
from doppleganger.core.words import Goal, Outcome, ThingKind
from doppleganger.saves.checkpoints import find_checkpoints
from doppleganger.world.abilities.deaths import kill
from doppleganger.world.voyages.beacon import win_islet
from tests.client.overflow import WINDOWS, overflows_anywhere
from tests.voyages.sailor import Sailor


@pytest.fixture
def captain(player, sailor):
    start_playing(player.shell, sailor.game, slot=1)
    return player


@pytest.fixture
def sailor(content, bare_islets):
    return Sailor.aboard(content)


def use(player, kind):
    player.session.submit(Use(player.game.world.usable(kind)[0].id))
    player.until(lambda: len(player.shell.screens) > 1)
    player.wait(0.6)


def to_the_harbour(player):
    use(player, ThingKind.HELM)
    player.click("chart/sea")
    player.wait(0.6)


def set_out(player):
    to_the_harbour(player)
    player.click("harbour/set_out")
    player.wait(0.05)
    return player.game.world.voyage


def win(player):
    win_islet(player.game.world, player.game.world.voyage)
    player.wait(0.05)
    use(player, ThingKind.BEACON)


def take_whispers(player):
    while player.screen != "CoursesScreen":
        player.press("1" if player.screen == "WhispersScreen" else "Return")
        player.wait(0.6)


def kept(home):
    return find_checkpoints(home)[0][0].checkpoint.progress


def test_the_sea_is_shut_with_a_hint_until_the_first_treasure(captain):
    captain.game.progress.treasures = []
    use(captain, ThingKind.HELM)
    captain.point("chart/sea")
    captain.click("chart/sea")
    assert captain.screen == "ChartScreen"
    assert "first boss" in captain.shell.ui.tooltip[-1].text


def test_the_harbour_sets_out_with_what_is_chosen_and_remembers_it(captain, rules):
    omen = list(rules.omens)[3]
    captain.game.progress.logbook.best_danger = 6
    to_the_harbour(captain)
    assert captain.shell.top.charter.danger == 7
    for widget in ("danger/10", "danger→", f"omen/{omen}", "code/copy", "harbour/set_out"):
        captain.click(widget)
    charter = captain.game.world.voyage.charter
    assert (charter.danger, charter.omens) == (11, (omen,))
    assert captain.shell.clipboard.get_clipboard_text() == code_of(rules, charter)

    use(captain, ThingKind.BOAT)
    captain.click("common/cancel")
    assert captain.game.world.voyage
    use(captain, ThingKind.BOAT)
    captain.click("course/abandon")
    captain.wait(0.6)
    assert captain.game.progress.logbook.latest.outcome is Outcome.ABANDONED
    captain.click("homecoming/again")
    captain.until(lambda: captain.screen == "HarbourScreen")
    again = captain.shell.top.charter
    assert (again.danger, again.omens) == (11, (omen,))
    assert again.seed != charter.seed


def test_a_code_is_typed_or_pasted_and_a_wrong_one_is_not_taken(captain, rules, monkeypatch):
    to_the_harbour(captain)
    captain.click("code/enter")
    captain.type("k7f3qx 100")
    captain.press("Return")
    assert captain.screen == "CodePrompt"
    captain.send("on_text_motion", key.MOTION_BACKSPACE)
    monkeypatch.setattr(captain.window, "get_clipboard_text", lambda: "-b\n")
    captain.send("on_text_motion", key.MOTION_PASTE)
    captain.press("Return")
    assert code_of(rules, captain.shell.top.charter) == "K7F3QX-10-B"

    captain.shell.clipboard.set_clipboard_text(" 00000Z-2 ")
    captain.wait(0.6)
    captain.click("code/enter")
    captain.click("code/paste")
    captain.click("code/use")
    captain.wait(0.6)
    captain.click("harbour/set_out")
    assert code_of(rules, captain.game.world.voyage.charter) == "00000Z-2"


def test_a_whole_voyage_is_sailed_by_keys(captain):
    set_out(captain)
    for _ in range(ISLETS):
        win(captain)
        take_whispers(captain)
        chosen = captain.game.world.voyage.courses[1]
        captain.press("2")
        assert captain.game.world.voyage.course == chosen
    win(captain)
    assert (captain.screen, captain.game.progress.logbook.latest.outcome) == ("HomecomingScreen", Outcome.WON)
    captain.press("Return")
    captain.until(lambda: captain.screen == "HarbourScreen")
    captain.press("Return")
    assert captain.game.world.voyage.charter.danger == 2


def test_a_potion_key_pressed_as_the_cards_are_dealt_takes_none(captain):
    voyage = set_out(captain)
    win_islet(captain.game.world, voyage)
    captain.game.world.using = ThingKind.BEACON
    captain.game.campaign.emit(Used(0, ThingKind.BEACON))
    captain.wait(0.1)
    captain.press("1")
    assert (captain.screen, voyage.whispers) == ("WhispersScreen", [])


def test_a_crash_at_each_step_continues_at_the_islet_with_the_same_offers(captain, launch, home):
    voyage = set_out(captain)
    assert kept(home).voyage == voyage
    win_islet(captain.game.world, voyage)
    captain.wait(0.05)
    assert kept(home).voyage.offer == voyage.offer != []
    use(captain, ThingKind.BEACON)
    captain.press("Escape")
    use(captain, ThingKind.BEACON)
    captain.click("card/2")
    captain.wait(0.05)

    player = launch()
    assert card_of(player.shell, find_checkpoints(home)[0][0]).place == voyage.course.name
    player.click("title/continue")
    assert player.game.world.voyage == voyage
    assert len(voyage.whispers) == 1
    use(player, ThingKind.BEACON)
    take_whispers(player)
    plunder = haul(player.game.content.rules, player.game.world.voyage)
    player.click(f"course/home {plunder}")
    player.wait(0.05)
    assert (kept(home).voyage, kept(home).logbook.plunder) == (None, plunder)


def test_a_death_is_kept_at_once_and_costs_no_gold(captain, home):
    set_out(captain)
    gold, world = captain.game.progress.gold, captain.game.world
    world.captain.health.adjust(-world.captain.health.maximum)
    kill(world, world.captain, None)
    captain.wait(0.05)
    assert (kept(home).logbook.latest.outcome, kept(home).gold) == (Outcome.FELL, gold)
    captain.until(lambda: captain.screen == "HomecomingScreen")


def test_the_homecoming_accounts_for_the_plunder_that_deeds_paid(captain, monkeypatch):
    set_out(captain)
    purse = captain.game.progress.plunder
    use(captain, ThingKind.BOAT)
    captain.click("course/abandon")
    captain.wait(0.6)
    monkeypatch.setattr(Ui, "text", written := Mock(return_value=0))
    captain.look()
    progress = captain.game.progress
    told = captain.shell.say(
        "homecoming/deeds", count=len(progress.logbook.deeds), plunder=progress.plunder - purse
    )
    assert told in [call.args[0] for call in written.call_args_list]


def test_a_pair_brings_its_third_to_a_panel_of_its_own(captain, rules):
    voyage = set_out(captain)
    third, (held, offered) = next((name, kind.pair) for name, kind in rules.whispers.items() if kind.pair)
    win(captain)
    voyage.whispers[:], voyage.offer[0], voyage.picks = [held], offered, 1
    captain.press("1")
    assert (captain.screen, voyage.whispers) == ("ThirdScreen", [held, offered, third])
    captain.press("Space")
    assert captain.screen == "CoursesScreen"


def test_the_badge_tells_an_omen_and_takes_no_click(captain, rules):
    to_the_harbour(captain)
    captain.click(f"omen/{(omen := next(iter(rules.omens)))}")
    captain.click("harbour/set_out")
    icon = Vec2d(captain.shell.ui.canvas.box.right - 92, 137)
    captain.point(icon)
    assert captain.shell.ui.tooltip[0].text == captain.shell.say.name(omen)
    assert captain.shell.ui.hotspots.at(icon) is None


def test_every_whisper_fits_its_card(captain, rules):
    voyage = set_out(captain)
    win(captain)
    offered = [name for name, kind in rules.whispers.items() if not kind.pair]
    captain.point("card/1")
    for first in range(0, len(offered), 3):
        voyage.offer = offered[first : first + 3]
        assert overflows_anywhere(captain.shell, WINDOWS[:1]) == []


def test_every_task_prize_guardian_and_omen_fits_its_place(captain, rules):
    to_the_harbour(captain)
    for omen in rules.omens:
        captain.point(f"omen/{omen}")
        assert overflows_anywhere(captain.shell, WINDOWS[:1]) == []
    captain.click("harbour/set_out")
    win(captain)
    take_whispers(captain)
    voyage = captain.game.world.voyage
    course, tasks = (
        voyage.courses[0],
        [name for name, kind in rules.tasks.items() if kind.goal is not Goal.GUARDIAN],
    )
    prizes = [name for name, kind in rules.prizes.items() if not kind.for_guardians]
    for changes in (
        *(
            [{"task": task, "prize": prize} for prize in prizes[first : first + 3]]
            for task in tasks
            for first in (0, 3)
        ),
        *([{"guardian": guardian}] for guardian in rules.guardians),
    ):
        voyage.courses = [course.model_copy(update=change) for change in changes]
        assert overflows_anywhere(captain.shell, WINDOWS[:1]) == []
