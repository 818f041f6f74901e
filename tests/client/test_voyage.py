"""The whole game through the real window. The bot decides, but only mouse and keys reach the game."""

from doppleganger.client.input import keys
from doppleganger.core import commands as do
from doppleganger.core import events
from doppleganger.core.words import ThingKind
from doppleganger.playtest.bot import Bot
from doppleganger.saves.controls import USUAL_KEYS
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
            player.press(USUAL_KEYS[keys.SKILLS[key]].lower())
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
            player.click(f"skill/{skill}")
            player.click(f"skills/unlock {player.game.content.rules.skills[skill].cost}")
            player.click("skills/yes")
            player.press("k")
        case _:
            raise AssertionError(f"no hands for {command}")


def test_from_the_title_to_a_cleared_beach_a_save_and_back(launch):
    player = launch()
    player.start_new_game()
    game, seen, told = player.game, [], set()
    player.session.listeners.append(seen.append)
    player.land()
    assert game.world.zone.id == "caribbean/1"

    player.point(player.on_ground(game.world.captain.at - (-2, 2)))
    player.press("r")
    ghost_stood = game.world.ghost.at
    player.press("r")
    assert game.world.captain.at == ghost_stood

    bot = Bot(game, "caribbean/1", save_slot=1)
    for _ in range(60 * 60 * 10):
        if game.aboard:
            break
        for command in bot.decide():
            if command != game.world.captain.order:
                by_hand(player, command)
        assert player.screen in {"PlayScreen", "ConversationScreen"}
        told |= {entry.subject for entry in player.shell.screens[0].hud.feed.entries}
        player.window.on_update(1 / 60)

    assert (game.progress.cleared, game.progress.deaths) == (["caribbean/1"], 0)
    assert {"strong_blow", "invincible"} <= set(game.progress.skills)
    assert game.progress.quests == {"stew": "done"}
    assert {"melee_damage", "critical_chance", "health"} <= told
    happened = {type(event) for event in seen}
    assert {
        events.Died,
        events.GhostSwapped,
        events.GearChanged,
        events.StatusGained,
    } <= happened
    assert [event.kind for event in seen if isinstance(event, events.Used)].count(ThingKind.CHEST) == 2

    player.use(ThingKind.CABIN_DOOR)
    player.click("slot/2")
    player.type("ika 1")
    player.press("Return")
    saved, stats = game.campaign.snapshot(), game.campaign.sheet.preview()
    player.press("Escape")
    player.click("pause/main_menu")
    player.click("title/quit")
    assert player.shell.quitting

    player = launch()
    player.click("title/load")
    player.click("slot/2")
    assert player.game.campaign.snapshot() == saved
    assert player.game.campaign.sheet.preview() == stats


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
