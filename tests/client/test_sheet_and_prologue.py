import json

from pymunk import Vec2d

from doppleganger.core.items import Item
from doppleganger.core.words import Slot
from doppleganger.game.content import load_content
from tests.client.belongings import words


def tooltip(player):
    return {line.text.strip(): line.figure for line in player.shell.ui.tooltip}


def test_the_prologue_plays_by_mouse_alone(player):
    player.click("title/new_game")
    player.click("slot/1")
    for _ in range(30):
        if player.screen == "ConversationScreen":
            player.click("choice/1" if player.game.speech.choices else Vec2d(320, 100))
            player.look()
    assert (player.screen, player.game.progress.archetype) == ("PlayScreen", "gunner")
    assert player.game.world.captain.order is None


def test_the_prologue_plays_by_keys_alone(player):
    player.click("title/load")
    for key in ("space", "Return", "Escape", "Escape", "9", "3", "Escape"):
        assert player.screen == "ConversationScreen"
        player.press(key)
    assert (player.screen, player.game.progress.archetype) == ("PlayScreen", "ring_touched")


def test_every_stat_on_the_sheet_tells_its_sources(player, rules):
    player.start_new_game()
    player.click("sheet/title")
    for stat in (stat for group in rules.pack.groups.values() for stat in group):
        player.point(f"stat/{stat.id}")
        assert {player.shell.say(stat.name), "Base"} <= set(tooltip(player))
    player.point("stat/health")
    assert tooltip(player)["Duellist"] == "+10%"


def test_remove_takes_gear_off_as_its_tooltip_promised_and_the_ghost_follows(player):
    player.start_new_game()
    player.game.campaign.grant("release_1")
    player.press("c")
    player.point("worn/melee")
    assert tooltip(player)["Melee damage"] == "12 → 6"
    player.click("inventory/remove melee")
    assert Slot.MELEE not in player.game.progress.gear
    player.click("member/ghost")
    player.point("stat/melee_damage")
    assert (tooltip(player)["Melee damage"], tooltip(player)["Melee damage (hers)"]) == ("3", "(6)")


def test_pointing_at_a_weapon_shows_the_change_in_damage_per_second(player):
    player.start_new_game()
    player.game.campaign.bag.add(Item(id="corsair_sabre"))
    player.press("i")
    player.point("place/2")
    assert "Melee damage/s 21.0 → 28.4" in words(player)


def test_a_mods_many_stats_turn_onto_more_pages(launch, tmp_path):
    stats = [{"Id": f"virtue{number}", "Group": "soul", "Default": number} for number in range(30)]
    (tmp_path / "stats.json").write_text(json.dumps(stats), encoding="utf-8")
    player = launch(content=load_content(tmp_path / "stats.json"))
    player.start_new_game()
    player.press("c")
    player.click("sheet/page 1 3")
    player.click("sheet/page 2 3")
    assert "stat/virtue29" in player.shell.ui.hotspots.shown
