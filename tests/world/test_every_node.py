"""What holds for every skill, fork and keystone of the shipped tree."""

import json
import re
from collections import Counter
from functools import cache

import pytest

from doppleganger.campaign.campaign import Campaign, new_progress
from doppleganger.content.phrasing import Phrasing
from doppleganger.content.sounds import baked
from doppleganger.content.translations import Language, placeholders_in
from doppleganger.core.events import Hit, Triggered
from doppleganger.core.folders import RESOURCES
from doppleganger.game.describing import node_text
from doppleganger.world.abilities.effects.status import GiveStatus
from doppleganger.world.abilities.kinds import library_of
from tests.world.staged_fight import outcome, staged_fight


def shipped(file):
    return json.loads((RESOURCES / "rules" / file).read_text(encoding="utf-8"))


CHANGES = [
    *(each["Id"] for each in shipped("forks.json") + shipped("keystones.json")),
    *(each["Id"] for each in shipped("skills.json") if "Triggers" in each and "Abilities" not in each),
]


def test_every_fork_keystone_and_triggered_passive_changes_a_fight_by_the_damage_that_it_quotes(arena, rules):
    content = arena().game.content
    without = cache(lambda skill: outcome(staged_fight(content, skill)[0]))
    idle, silent, misquoted = [], [], []
    for node in CHANGES:
        skill = rules.forks[node].skill if node in rules.forks else "strong_blow"
        play, figures = staged_fight(content, skill, node)
        if outcome(play) == without(skill):
            idle.append(node)
        if rules.nodes[node].triggers and node not in {event.source for event in play.of(Triggered)}:
            silent.append(node)
        quoted = placeholders_in(rules.pack.texts["en"][rules.pack.entities[node].description])
        dealt = {round(hit.base) for hit in play.of(Hit) if hit.target != play.captain.id}
        misquoted += [
            (node, name) for name in quoted if "damage" in name and round(figures[node][name]) not in dealt
        ]
    assert not any((idle, silent, misquoted)), f"{idle=}, {silent=}, {misquoted=}"


def sights_and_sounds(library, holder):
    """These are an ability's or a status's, with those of the statuses that it gives, except an element's."""
    groups = [holder.effects, *(trigger.effects for trigger in getattr(holder, "triggers", ()))]
    for part in (holder, *(each for effects in groups for effect in effects for each in effect.walk())):
        if cue := getattr(part, "cue", None):
            yield from (("picture", cue.look), ("sound", cue.look if cue.sound is None else cue.sound))
        yield from (("picture", getattr(part, key, "")) for key in ("aura", "tether", "missile"))
        if isinstance(part, GiveStatus) and not library.statuses[part.status].element:
            yield from sights_and_sounds(library, library.statuses[part.status])


def test_each_active_skill_has_an_animation_a_sound_a_picture_and_an_icon_of_its_own(rules):
    library, sounds, marks = library_of(rules), baked("effects", ".ogg"), {}
    for skill, kind in rules.skills.items():
        first = library.abilities[kind.abilities[0]] if kind.active else None
        found = [("animation", first.animation), *sights_and_sounds(library, first)] if first else []
        marks[skill] = {(what, name) for what, name in found if name and (what != "sound" or name in sounds)}
        marks[skill].add(("icon", kind.look))
    users = Counter(mark for each in marks.values() for mark in each)
    lacking = {
        skill: {"animation", "sound", "picture", "icon"} - {mark[0] for mark in each if users[mark] == 1}
        for skill, each in marks.items()
        if rules.skills[skill].active
    }
    # The ghost itself is the picture of the skill that raises it, and the client sounds its rising.
    lacking[rules.tuning.start_skill] -= {"sound", "picture"}
    assert {skill: kinds for skill, kinds in lacking.items() if kinds} == {}


@pytest.mark.parametrize("language", Language)
def test_every_nodes_text_is_filled_in(rules, language):
    say = Phrasing(rules, language)
    campaign = Campaign(rules, new_progress(rules, 1, ""), lambda _: None)
    for node in rules.nodes:
        if node not in campaign.progress.nodes:
            campaign.grant(node)
        for told in {node, rules.forks[node].skill if node in rules.forks else node}:
            cost, about, effects, other_uses = node_text(say, campaign, told)
            assert about
            assert not re.search(r"[{}]|[a-z]/[a-z]", " ".join((cost, about, *effects, *other_uses))), told
