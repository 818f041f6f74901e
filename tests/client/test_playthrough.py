"""The game from its title, with only mouse and keys reaching it."""

import pytest
from pymunk import Vec2d

from doppleganger.client.input.actions import SKILL_ACTIONS
from doppleganger.core import commands as do
from doppleganger.core import events
from doppleganger.core.items import AffixRoll, Item
from doppleganger.core.words import ThingKind
from doppleganger.playtest.bot import Bot
from doppleganger.saves.controls import USUAL_KEYS
from doppleganger.world.zone.spawning import spawn
from tests.arena import Play
from tests.client.player import RIGHT


def click_toward(player, point):
    """What lies under the HUD cannot be clicked, so she walks halfway to it."""
    if any(spot.box.holds(point) for spot in player.shell.ui.hotspots.shown.values()):
        point = (point + player.on_ground(player.game.world.captain.at)) / 2
    player.click(point)


def by_hand(player, command):
    world = player.game.world
    # A click finds its target where the last frame showed it.
    player.look()
    match command:
        case do.WalkTo(at):
            click_toward(player, player.on_ground(at))
        case do.Attack(enemy):
            click_toward(player, player.on_target(world.actors[enemy]))
        case do.Use(thing):
            click_toward(player, player.on_target(world.things[thing]))
        case do.ShootAt(at):
            player.click(player.on_ground(at) - (0, 12), RIGHT)
        case do.Cast(key, at):
            player.point(player.on_ground(at))
            player.press(USUAL_KEYS[SKILL_ACTIONS[key]].lower())
        case do.Sidestep(toward):
            player.point(player.on_ground(toward))
            player.press("space")
        case do.Drink(potion):
            player.press(str(player.game.progress.potion_keys.index(potion) + 1))
        case do.Answer(choice):
            player.until(lambda: player.screen == "ConversationScreen")
            player.press("Escape" if choice is None else str(choice + 1))
        case _:
            in_a_panel(player, command)


def in_a_panel(player, command):
    match command:
        case do.Equip(place):
            player.press("i")
            player.click(f"place/{place}", RIGHT)
            player.press("Escape")
        case do.Unlock(skill):
            player.press("k")
            player.click(f"skill/{skill}", RIGHT)
            player.wait(0.6)
            player.click("skills/yes")
            player.press("k")
        case _:
            raise AssertionError(f"no hands for {command}")


def use_from_nearby(player, thing):
    Play(player.game).appear_by(thing.at + Vec2d(1, 1))
    player.wait(1)
    player.click(player.on_target(thing))
    player.until(lambda: player.game.world.captain.order is None)


def test_from_the_title_to_a_cleared_beach_a_save_and_back(launch_on_the_desktop):
    player = launch_on_the_desktop()
    player.click("title/new_game")
    player.click("slot/1")
    player.press("Escape")
    player.click("choice/0")
    player.click("conversation/skip")
    game, seen = player.game, []
    player.session.listeners.append(seen.append)
    player.land()
    world, play = game.world, Play(game)
    assert world.zone.id == "caribbean/1"

    player.point(player.on_ground(world.captain.at - (-2, 2)))
    player.press("r")
    ghost_stood = world.ghost.at
    player.press("r")
    assert world.captain.at == ghost_stood

    play.toughen()
    game.progress.points += 100
    by_hand(player, do.Unlock("strong_blow"))
    by_hand(player, do.Cast(game.progress.skill_keys.index("strong_blow"), world.captain.at))
    crab = spawn(world, "crab", world.captain.at + Vec2d(2, 0), pack=99)
    crab.health.adjust(1 - crab.health.current)
    by_hand(player, do.Attack(crab.id))
    player.until(lambda: not crab.alive)
    play.slay_all()
    player.wait(2)
    for chest in world.usable(ThingKind.CHEST):
        use_from_nearby(player, chest)
    gear = game.content.rules.gear
    by_hand(
        player, do.Equip(next(at for at, item in enumerate(game.progress.bag) if item and item.id in gear))
    )
    assert {events.Died, events.GhostSwapped, events.GearChanged, events.StatusGained} <= set(map(type, seen))
    assert [event.kind for event in seen if isinstance(event, events.Used)].count(ThingKind.CHEST) == 2
    use_from_nearby(player, world.usable(ThingKind.BOAT)[0])
    player.until(lambda: game.aboard)
    assert game.progress.cleared == ["caribbean/1"]

    player.use(ThingKind.CABIN_DOOR)
    player.click("slot/2")
    player.type("ika 1")
    player.press("Return")
    game.campaign.sheet.detach("test")
    saved, stats = game.campaign.snapshot(), game.campaign.sheet.preview()
    player.press("Escape")
    player.click("pause/main_menu")
    player.click("title/quit")
    assert player.shell.quitting

    player = launch_on_the_desktop()
    player.click("title/load")
    player.click("slot/2")
    assert player.session.playthrough.name == "ika 1"
    assert player.game.campaign.snapshot() == saved
    assert player.game.campaign.sheet.preview() == stats


def test_the_feed_tells_of_each_stat_that_gear_changes(player, rules):
    player.start_new_game()
    raising = {kind.stat: affix for affix, kind in rules.affixes.items()}
    affixes = tuple(AffixRoll(id=raising[stat], roll=9) for stat in ("health", "critical_chance"))
    player.game.progress.bag[5] = Item(id="corsair_sabre", affixes=affixes)
    by_hand(player, do.Equip(5))
    told = {entry.subject for entry in player.shell.top.hud.feed.entries}
    assert {"melee_damage", "critical_chance", "health"} <= told


@pytest.mark.by_hand
def test_all_that_the_bot_does_on_the_beach_can_be_done_by_mouse_and_keys(player):
    player.start_new_game()
    player.land()
    game = player.game
    bot = Bot(game, "caribbean/1", save_slot=1)
    for _ in range(60 * 60 * 10):
        if game.aboard:
            break
        for command in bot.decide():
            if command != game.world.captain.order:
                by_hand(player, command)
        assert player.screen in {"PlayScreen", "ConversationScreen"}
        player.window.on_update(1 / 60)

    assert (game.progress.cleared, game.progress.quests) == (["caribbean/1"], {"stew": "done"})


def test_the_zone_map_shows_what_she_has_seen_since_it_was_last_open(player):
    def painted():
        player.press("Tab")
        colours = player.window.picture.photograph().getcolors(10**6)
        player.press("Tab")
        return sum(count for count, _ in sorted(colours)[:-1])

    player.start_new_game()
    player.land()
    player.wait(1)
    before, world = painted(), player.game.world
    for enemy in world.enemies:
        player.session.scene.explored.look_from(enemy.at, ())
    assert painted() > before * 1.2
