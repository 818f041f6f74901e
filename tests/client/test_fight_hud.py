"""What the HUD tells of the ghost, of mana and of statuses."""

import pytest
from pymunk import Vec2d

from doppleganger.client.audio.sound_cues import sound_of
from doppleganger.client.drawing.palette import WHITE
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.hud.markers import _draw_status_pips
from doppleganger.client.scene.numbers import Numbers
from doppleganger.client.scene.words import Words
from doppleganger.core.events import Dodged, SkillUnlocked
from doppleganger.world.abilities.motion import teleport
from tests.client.skirmish import ashore, drawn, give, open_way, sturdy_crab, words_on_screen


@pytest.fixture
def world(player):
    player.start_new_game()
    return ashore(player)


def raise_the_ghost(player, world):
    player.point(player.on_ground(world.captain.at + open_way(world) * 2))
    player.press("r")
    player.wait(0.1)


def test_the_reserve_dims_her_skill_but_not_the_ghost(player, world):
    assert drawn(player)[sprite("skill/lunge")] == WHITE
    world.captain.mana.adjust(12 - world.captain.mana.current)
    tints = drawn(player)
    assert tints[sprite("skill/lunge")] != WHITE == tints[sprite("skill/clone")]
    player.point("globe/mana")
    assert "The last 10 mana" in words_on_screen(player)


def test_a_far_ghost_is_pointed_to_and_its_key_turns_from_swap_to_recall(player, world):
    def icons():
        canvas, shown = player.shell.ui.canvas, []
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(canvas, "draw", lambda picture, *_, **__: shown.append(picture))
            player.look()
        return [shown.count(sprite(f"skill/{name}")) for name in ("swap", "recall", "clone")]

    raise_the_ghost(player, world)
    assert icons() == [1, 0, 1]
    teleport(world, world.ghost, world.captain.at + Vec2d(20, -20))
    assert icons() == [0, 1, 2]


def test_a_ghost_that_never_fades_is_not_counted_down(player, world):
    player.game.campaign.grant("till_death")
    raise_the_ghost(player, world)
    player.point("effect/0")
    said = words_on_screen(player)
    assert "does not fade" in said
    assert not any(word.isdigit() and int(word) > 999 for word in said.split())


def test_many_statuses_fill_two_rows_and_nothing_of_the_feed(player, world):
    names = ["braced", "in_rhythm", "rallied", "frenzied", "as_one", "spotting", "soaked", "cracked"]
    give(world, world.captain, *names, "weakened", "revealed")
    player.wait(0.1)
    assert sum(name.startswith("effect/") for name in player.widgets) == 8
    assert "+3" in words_on_screen(player).split()
    assert player.shell.top.hud.feed.entries == []


def test_the_enemy_pointed_at_lists_its_statuses(player, world):
    crab, icons = sturdy_crab(player), {sprite("skill/soaked"), sprite("skill/cracked")}
    give(world, crab, "soaked", "cracked")
    player.point(Vec2d(100, 100))
    assert not icons & set(drawn(player))
    player.point(player.on_target(crab))
    assert icons <= set(drawn(player))


@pytest.mark.parametrize(("status", "has_pips"), [("soaked", False), ("lamed", True)])
def test_only_a_status_with_no_aura_has_pips(player, world, monkeypatch, status, has_pips):
    crab, filled = sturdy_crab(player), []
    give(world, crab, status)
    monkeypatch.setattr(player.shell.ui.canvas, "fill", lambda *box: filled.append(box))
    _draw_status_pips(player.shell.ui, player.session.scene, crab)
    assert bool(filled) is has_pips


def test_a_keystone_has_its_own_picture_and_sound(player, world):
    player.game.campaign.grant("till_death")
    player.wait(0.1)
    playing = [getattr(each, "animation", "") for each in player.session.scene.effects.particles._passing]
    assert "fx/keystone" in playing
    assert [sound_of(SkillUnlocked(node), world) for node in ("till_death", "vice")] == ["keystone", "unlock"]


@pytest.mark.parametrize(("status", "said"), [("braced", ["Dodged!"]), ("on_guard", [])])
def test_a_dodge_is_not_named_while_a_status_answers_it(player, world, status, said):
    give(world, world.captain, status)
    player.session.scene.notice(Dodged(world.captain.id))
    assert [word.text for word in player.session.scene.effects.words.showing] == said


def test_advice_shows_over_one_of_a_crowd_and_goes_once_it_is_followed(player, world):
    words = Words(player.session.scene.camera)
    numbers, crabs = Numbers(words, lambda actor: actor.at), [sturdy_crab(player) for _ in range(2)]
    for crab in crabs:
        numbers.advise(crab, "Use the pincer", WHITE)
    assert [word.text for word in words.showing] == ["Use the pincer"]
    numbers.withdraw(crabs[0])
    assert words.showing == []


def test_an_elite_has_its_name_over_it_only_until_it_wakes(player, world):
    elite = next(enemy for enemy in world.enemies if enemy.elite)
    teleport(world, elite, world.captain.at + open_way(world) * 3)
    name = player.shell.say(elite.elite.name)
    assert words_on_screen(player).count(name) == 1
    player.until(lambda: elite.awake)
    assert words_on_screen(player).count(name) == 1, "The plate at the top has it instead."
