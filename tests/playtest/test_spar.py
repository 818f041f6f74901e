import json

import pytest

from doppleganger.core.errors import InputError
from doppleganger.core.events import BossRoared
from doppleganger.game.content import load_content
from doppleganger.playtest.builds import BUILDS, Build
from doppleganger.playtest.sparring.bout import Bout
from doppleganger.playtest.sparring.entrant import entrant_for
from doppleganger.playtest.sparring.opponents import Opponent, read_opponents
from doppleganger.playtest.sparring.result import Result
from tests.command_line import PROJECT, doppleganger
from tests.modding import ability, damage, do, gloves, on, skill_for, write_mod
from tests.test_manual import BLOCK

BURST = do("area", damage(), Radius=6)


@pytest.fixture(scope="module")
def modded(tmp_path_factory):
    abilities = [
        ability("thrust", do("dash", damage()), Hint={"Beyond": 2}),
        ability("mend", do("heal", Amount=9), Hint={"If": "0"}),
        ability("flee", do("teleport"), Range=3, Hint={"Purpose": "escape"}),
        ability("slow", BURST, Windup=0.8, Cooldown=0),
        ability("pets", do("summon", Enemy="wolf"), Cooldown=20),
        ability("smite", damage(1e6), Range=9),
        ability("doom", damage(1e6), Range=9),
        ability("never", damage(), Hint={"If": "0"}),
    ]
    gear = [
        gloves("toast", on("drink", BURST)),
        gloves("spite", on("hurt", damage(), If="left(health) < health / 2")),
        gloves("echo", on("use", do("use", Ability="slow"), Tags=["whirlwind"])),
        gloves("last_words", on("death", BURST)),
    ]
    reaper = {"Id": "reaper", "Look": "crab", "Radius": 0.3, "Stats": {"health": 1e5}, "Abilities": ["doom"]}
    enemies = [reaper, reaper | {"Id": "idler", "Abilities": ["never", "doom"]}]
    skills = [skill_for(name) for name in ("thrust", "mend", "flee")]
    folder = tmp_path_factory.mktemp("mod")
    return load_content(write_mod(folder, abilities=abilities, gear=gear, skills=skills, enemies=enemies))


def bout_of(content, *given, against="1 crab", seconds=4, build=None, level=6, seed=1):
    entrant = entrant_for(content, build, level, given, seed)
    return Bout(entrant, read_opponents(against, content.rules), seconds)


def spar(content, *given, **options):
    bout = bout_of(content, *given, **options)
    bout.fight_to_the_end()
    return Result.of(bout)


def test_the_manuals_example_adds_up_and_writes_nothing(tmp_path, home):
    for _, title, text in BLOCK.findall((PROJECT / "docs" / "abilities.md").read_text(encoding="utf-8")):
        if title.startswith("whaling/"):
            (tmp_path / title.removeprefix("whaling/")).write_text(text, encoding="utf-8")
    given = ("--with", "example_skill", "--with", "example_gloves", "--against", "3 example_whaler, 2 crab")
    result = json.loads(doppleganger("spar", "--mod", tmp_path, *given, "--seconds", 8, "--json").stdout)
    assert {"example_hook", "example_gloves"} <= result["by_source"].keys()
    assert result["fired"]["example_skill"] > 0
    assert sum(result["by_source"].values()) == result["dealt"]
    assert sum(result["taken_by_source"].values()) == result["taken"]
    assert result["enemies_fired"]["example_hook"] > result["fired"]["example_hook"]
    assert not home.exists()


def test_the_table_names_each_source():
    lines = doppleganger("spar", "--with", "whirlwind", "--seconds", 3, "--lang", "es").stdout.splitlines()
    assert any(line.split()[:2] == ["Torbellino", "spin"] for line in lines)


def test_a_seed_decides_the_fight(content):
    assert spar(content, seconds=3) == spar(content, seconds=3)
    assert spar(content, seconds=3).by_source != spar(content, seconds=3, seed=2).by_source


@pytest.mark.parametrize(
    ("given", "build", "source"),
    [
        ("whirlwind", "ranged", "spin"),
        ("cleon_sword", "ranged", "cleon_sword"),
        ("dragon_blunderbuss", "melee", "dragon_blunderbuss"),
        ("reflection", "bare", "reflection"),
        ("thorn_coat", "reckless", "thorn_coat"),
        ("hex_gloves", None, "ghost_shot"),
        ("thunderclap", None, "thunderclap"),
        ("thrust_skill", None, "thrust"),
        ("slow", None, "slow"),
        ("toast", None, "toast"),
        ("spite", "ranged", "spite"),
        ("echo", "clone", "echo"),
    ],
)
def test_she_uses_what_she_is_given_whatever_her_build(modded, given, build, source):
    result = spar(modded, given, build=build, against="skeleton", level=4)
    assert result.fired[given] > 0
    assert result.by_source[source] > 0


def test_she_uses_a_heal_and_an_escape_and_is_told_of_what_cannot_fire(modded):
    result = spar(modded, "mend_skill", "flee_skill", "last_words", seconds=2)
    assert result.healed_by_source["mend"] == 9 * result.fired["mend"] > 0
    assert result.unused == ["last_words"]


def test_she_is_told_of_an_enemys_ability_that_never_came(modded):
    assert spar(modded, against="idler", seconds=4).unused_by_enemies == ["never"]


def test_a_ghost_that_is_needed_is_not_blown_up_at_once(content, monkeypatch):
    bomber = Build("greenhorn", ("release_1", "vice", "self_destruct"), ghost_fights=True)
    monkeypatch.setitem(BUILDS, "bomber", bomber)
    crowd = {"against": "5 crab", "build": "bomber", "seconds": 3, "level": 9}
    assert "ghost_blast" in spar(content, **crowd).fired
    assert "ghost_blast" not in spar(content, "thorn_coat", **crowd).fired
    assert "ghost_blast" in spar(content, "thorn_coat", "self_destruct", **crowd).fired


def test_the_build_suits_what_is_given(content):
    suited = {"quick_draw": "ranged", "release_2": "clone", "drowned_boots": "clone", "invincible": "melee"}
    assert {name: entrant_for(content, None, 1, [name], 1).build_name for name in suited} == suited


def test_one_firing_counts_once_under_an_id(modded):
    fired = spar(modded, "shared_chill", against="1 skeleton:armoured", seconds=8).fired
    assert fired["paralysis"] == fired["shared_chill"] == fired["twofold_chill"] == 1
    fired = spar(modded, "echo").fired
    assert fired["echo"] == fired["slow"] == 1


def test_kills_change_nothing_of_hers_and_a_crowd_leaves_room_for_summons(modded):
    bout = bout_of(modded, "smite", "pets", against="70 seedling", seconds=1.5, level=1)
    before = bout.game.progress.model_dump(exclude={"ticks"})
    bout.fight_to_the_end()
    assert Result.of(bout).kills > 0
    assert (len(bout.game.world.enemies), len(bout.game.world.allies)) == (70, 1)
    assert bout.game.progress.model_dump(exclude={"ticks"}) == before


def test_a_blow_beyond_her_health_is_counted_and_she_stands(modded):
    bout = bout_of(modded, against="reaper", build="bare", seconds=1)
    bout.fight_to_the_end()
    assert bout.game.world.captain.alive
    assert (bout.score.falls, Result.of(bout).taken > 1e5) == (1, True)


def test_a_boss_goes_through_its_phases_and_is_replaced_with_no_story(modded):
    bout = bout_of(modded, "smite", against="cleon", seconds=6)
    boss, things = bout.game.world.boss, dict(bout.game.world.things)
    boss.health.adjust(-boss.health.maximum * 0.9)
    events = [event for _ in range(bout.length) for event in bout.step()]
    assert BossRoared(boss.id) in events
    assert Result.of(bout).kills_by_enemy["cleon"] > 0
    assert bout.game.world.boss.awake
    assert (bout.game.speech, bout.game.progress.bosses, bout.game.world.things) == (None, [], things)


def test_enemies_are_read_as_people_type_them(rules):
    read = read_opponents(" 2 Crab;1x wolf : SWIFT, seedling:swift + blazing+swift,", rules)
    assert read == [
        *[Opponent("crab")] * 2,
        Opponent("wolf", ("swift",)),
        Opponent("seedling", ("swift", "blazing")),
    ]


@pytest.mark.parametrize(
    ("given", "options", "cause"),
    [
        ([], {"against": "3 crabs"}, "did you mean 'crab'"),
        ([], {"against": "crab:swfit"}, "did you mean 'swift'"),
        ([], {"against": "crab wolf"}, "cannot read 'crab wolf'"),
        ([], {"against": "0 crab"}, "names no enemy"),
        ([], {"against": "200 crab, wolf"}, "at most 200"),
        ([], {"against": "wolf:swift+thorny+hexing+blazing"}, "at most 3 traits"),
        ([], {"against": "plant:swift"}, "cannot be an elite"),
        ([], {"level": 13}, "highest level of a duellist is 12"),
        (["whirlwnd"], {}, "did you mean 'whirlwind'"),
        (["crab"], {}, "of the kind 'enemy'"),
        (["deck_boots", "drowned_boots"], {}, "both go in the slot 'boots'"),
        (["whirlwind", "ricochet", "paralysis", "strong_blow"], {}, "3 free skill keys"),
    ],
)
def test_a_slip_is_named(content, given, options, cause):
    with pytest.raises(InputError, match=cause):
        bout_of(content, *given, **options)


@pytest.mark.parametrize("seconds", ["0", "601", "nan"])
def test_seconds_out_of_range_are_a_wrong_call(seconds):
    assert doppleganger("spar", "--seconds", seconds).returncode == 2
