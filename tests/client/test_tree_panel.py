"""The hazaña tree's panel, used by the mouse and by the keys."""

from itertools import combinations, takewhile
from unittest.mock import patch

import pytest

from doppleganger.campaign.skill_tree import price_of, price_of_giving_up
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import Face
from doppleganger.client.drawing.palette import INK
from doppleganger.client.screens.skills import previews
from doppleganger.client.screens.skills.nodes import Standing, standing_of
from doppleganger.client.screens.title import start_playing
from doppleganger.core.words import CLONE_KEY
from doppleganger.game.content import load_content
from stats import Trait
from tests.arena import plain_game
from tests.client.overflow import WINDOWS, overflows_anywhere
from tests.modding import write_mod

LONG = "An interminably long-winded name, Supercalifragilisticexpialidociously so"


def at_the_tree(player, *nodes, points=500, gold=500, ashore=False):
    game = plain_game(player.shell.content, 1)
    if ashore:
        game.put_ashore(player.shell.content.islands.zones["caribbean/1"])
        game.world.pending_scenarios.clear()
    game.progress.points, game.progress.gold, game.progress.points_spent = points, gold, 1000
    for node in nodes:
        game.campaign.grant(node)
    start_playing(player.shell, game, slot=1)
    player.press("k")
    return game.progress


def words(player):
    """Return all the text in the frame, with its lines joined."""
    drawn = []
    with patch.object(Face, "draw", lambda _face, _canvas, text, *_: drawn.append(text)):
        player.look()
    return " ".join(filter(None, drawn))


def agree(player, button):
    player.wait(0.6)
    player.click(button)


def test_points_are_spent_only_after_a_question(player, rules):
    progress, cost = at_the_tree(player), rules.skills["strong_blow"].cost
    player.click("skill/strong_blow")
    player.click(f"skills/unlock {cost}")
    agree(player, "common/cancel")
    assert (progress.points, "strong_blow" in progress.skills) == (500, False)
    player.click("skill/strong_blow")
    agree(player, "skills/yes")
    assert (progress.points, "strong_blow" in progress.skills) == (500 - cost, True)


def test_a_node_is_held_affordable_too_dear_or_locked(player, rules):
    at_the_tree(player, points=rules.skills["ambush"].cost)
    nodes = ["clone", "ambush", "thunderclap", "till_death"]
    assert [standing_of(player.game.campaign, node) for node in nodes] == list(Standing)
    player.point("skill/till_death")
    assert f"Learn {rules.keystones['till_death'].needs - 1} more Clone skills" in words(player)
    assert not any(name.startswith("skills/unlock") for name in player.widgets)


def test_the_preview_shows_what_buying_then_does_whatever_passes_over_her(player):
    at_the_tree(player)
    sheet = player.game.campaign.sheet
    before = sheet["ghost_power"]
    sheet.attach("passing", [Trait("defence", add=77)], seconds=5)
    player.point("skill/release_1")
    shown = words(player)
    assert sheet["ghost_power"] == before
    player.game.campaign.grant("release_1")
    assert player.shell.say.change("ghost_power", before, sheet["ghost_power"]).figure in shown
    assert player.shell.say.stat_name("defence") not in shown


def test_a_preview_is_made_once_until_her_build_changes(player):
    at_the_tree(player)
    with patch.object(previews, "trial_with", wraps=previews.trial_with) as trials:
        for node in ("vice", "release_1", "vice"):
            player.point(f"skill/{node}")
        assert [call.args[1] for call in trials.mock_calls].count("vice") == 1
        player.game.campaign.grant("release_1")
        player.look()
        assert [call.args[1] for call in trials.mock_calls].count("vice") == 2


def test_a_fork_is_told_beside_the_others_of_its_skill(player, rules):
    at_the_tree(player)
    forks, say = rules.forks_of("whirlwind"), player.shell.say
    player.point(f"skill/{forks[0]}")
    shown = words(player)
    for fork in forks:
        assert say.name(fork) in shown
        assert say.description(fork).split("{")[0].strip() in shown


def test_a_fork_does_not_claim_what_its_skill_changes(player):
    at_the_tree(player)
    player.point("skill/strong_blow")
    assert "→" in words(player)
    player.point("skill/fissure")
    assert "→" not in words(player)


def test_aboard_a_fork_is_changed_and_given_up_for_the_price_that_is_asked(player, rules):
    old, new, *_ = rules.forks_of("clone")
    progress, campaign = at_the_tree(player, old), player.game.campaign
    player.click(f"skill/{new}")
    assert f"Replaces {player.shell.say.name(old)}" in words(player)
    change = price_of(campaign, new)
    player.click("tree/change")
    assert f"{change.gold} gold" in words(player)
    agree(player, "tree/change")
    assert (progress.skills["clone"], progress.gold) == (new, 500 - change.gold)
    back = price_of_giving_up(campaign, new)
    player.click("tree/give_up")
    assert f"You get {-back.points} hazaña points back" in words(player)
    agree(player, "tree/give_up")
    assert (progress.skills["clone"], progress.points) == (None, 500 - change.points - back.points)


@pytest.mark.parametrize("node", ["thunderclap", "cold_wake", "till_death", "one_soul"])
def test_ashore_it_says_why_a_choice_cannot_be_changed(player, rules, node):
    at_the_tree(player, *rules.skills_on("clone"), "thunderclap", "till_death", ashore=True)
    player.click(f"skill/{node}")
    assert "only aboard" in words(player)
    assert not {"tree/change", "tree/give_up"} & set(player.widgets)


def test_a_fourth_active_skill_asks_for_a_key_and_takes_one_in_three_ways(player, rules):
    *three, fourth = [skill for skill in rules.skills_on("combat") if rules.skills[skill].active][:4]
    progress = at_the_tree(player, *three)
    player.click(f"skill/{fourth}")
    player.click(f"skill/{fourth}")
    assert "Your skill keys are full" in words(player)
    agree(player, "skills/yes")
    player.point("common/resume")
    assert "needs a key" in words(player)
    player.click("skill_key/0")
    assert "needs a key" not in words(player)
    player.drag(f"skill/{three[0]}", "skill_key/1")
    player.point(f"skill/{three[1]}")
    player.press("e")
    assert progress.skill_keys[:CLONE_KEY] == [fourth, three[0], three[1]]


def reached_by_arrows(player):
    hotspots, reached, waiting = player.shell.ui.hotspots, set(), ["common/resume"]
    while waiting:
        if (name := waiting.pop()) not in reached:
            reached.add(name)
            for arrow in ("UP", "DOWN", "LEFT", "RIGHT"):
                hotspots.focus(name)
                player.shell.key(arrow)
                player.shell.key_up(arrow)
                waiting.append(hotspots.under_pointer().name)
    return reached


def test_the_arrows_reach_every_node_and_enter_buys(player, rules):
    progress = at_the_tree(player)
    for key in ("Down", "Right", "Return"):
        player.press(key)
    node = player.shell.top.focus.chosen
    assert node not in progress.nodes
    player.press("Return")
    player.press("Return")
    assert node in progress.nodes
    assert reached_by_arrows(player) >= {f"skill/{node}" for node in rules.nodes}


def test_a_larger_canvas_has_larger_nodes_and_letters_that_fit(player):
    at_the_tree(player)
    small = player.widgets["skill/clone"].box
    player.shell.ui.canvas.fit((1900, 1000))
    player.shell.draw()
    assert player.widgets["skill/clone"].box.width > small.width * 1.5
    assert overflows_anywhere(player.shell, [(1900, 1000)]) == []


def test_a_card_with_no_room_for_its_forks_says_to_point_at_them(player):
    at_the_tree(player)
    player.point("skill/clone")
    assert "Point at these forks in the tree" in words(player)


def test_a_keystones_traits_are_in_plain_ink(player, rules):
    at_the_tree(player)
    page = player.shell.top.page
    player.look()
    for keystone in rules.keystones:
        rows = page._rows(player.shell.ui, keystone, brief=False)
        assert {row.colour for row in takewhile(lambda row: not row.leads, rows)} == {INK}


def sprawling_mod(folder):
    def node(name, **keys):
        return {"Id": name, "Name": LONG, "Description": f"{LONG}. " * 9, "Cost": 12345, **keys}

    passive = {"Look": "vice", "Traits": [{"Stat": "defence", "Add": 1}]}
    return write_mod(
        folder,
        branches=[{"Id": f"branch/{name}", "Name": LONG} for name in ("fourth", "fifth", "bare")],
        skills=[
            *(node(f"crowded_{number}", Branch="fourth", Step=1, **passive) for number in range(20)),
            node("deep", Branch="combat", Step=9, **passive),
            *(node(f"neighbour_{number}", Branch="fifth", **passive) for number in range(2)),
            node("forked", Branch="fifth", Look="whirlwind", Abilities=["cast_rope"]),
        ],
        forks=[node(f"tine_{number}", Skill="forked") for number in range(5)],
        keystones=[node("capstone", Branch="fifth", Look="till_death", Needs=40)],
    )


def test_every_node_of_a_sprawling_mod_is_reached_and_fits(launch, tmp_path):
    player = launch(content=load_content(sprawling_mod(tmp_path / "mod")))
    progress, seen = at_the_tree(player, "tine_3", points=99_999, gold=99_999), set()

    def survey():
        boxes = {name: spot.box for name, spot in player.widgets.items()}
        assert not [pair for pair in combinations(boxes, 2) if all(Box.overlap(*map(boxes.get, pair))[2:])]
        assert overflows_anywhere(player.shell, WINDOWS[:1]) == []
        seen.update(name.partition("/")[2] for name in boxes)

    for turn in ("branch/combat↓", "branches→"):
        survey()
        player.click(turn)
    player.click("more_forks/forked")
    for _ in range(player.shell.top.page.pager.pages):
        survey()
        player.click("page↓")
    assert seen >= set(player.game.content.rules.nodes)
    player.click("tree/change")
    agree(player, "tree/change")
    assert progress.skills["forked"] == "tine_2"


def test_the_character_sheet_shows_every_stat_at_once_and_every_skill_on_its_pages(player, rules):
    at_the_tree(player, *rules.skills, "till_death")
    player.press("c")
    assert {f"stat/{stat.id}" for group in rules.pack.groups.values() for stat in group} <= set(
        player.widgets
    )
    listed = set(player.widgets)
    while player.widgets["at_work↓"].click:
        player.click("at_work↓")
        listed |= set(player.widgets)
    assert sum(name.startswith("at_work/") for name in listed) == len(rules.skills) + 1
    assert overflows_anywhere(player.shell, WINDOWS[:1]) == []
