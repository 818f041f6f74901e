import pytest

from stats import PackError, Sheet, load_pack


def progress(sheet):
    return sheet.level, sheet.experience, sheet.experience_needed


def test_experience_carries_over_and_raises_stats(rules):
    hero = Sheet(rules, "hero")
    assert progress(hero) == (1, 0, 20)
    assert [hero.gain_experience(amount) for amount in (19, 1, 185)] == [0, 1, 2]
    assert progress(hero) == (4, 5, 200)
    assert hero["str"] == 15


def test_the_archetype_sets_the_curve_and_the_last_level(rules):
    mage = Sheet(rules, archetype="mage")
    assert progress(mage) == (1, 0, 100)
    assert [mage.gain_experience(10**9) for _ in range(2)] == [2, 0]
    assert progress(mage) == (3, 0, None)


def test_a_characters_level_and_archetype_can_be_overridden(rules):
    assert Sheet(rules, "veteran").level == 4
    recruit = Sheet(rules, "veteran", archetype="mage", level=1)
    assert (recruit.level, recruit.archetype, recruit["str"], recruit["vit"]) == (1, "mage", 20, 5)


@pytest.mark.parametrize(("leveling", "expected"), [("archetype", (1, 0, None)), ("all", (2, 5, 60))])
def test_the_leveling_setting_decides_for_those_without_an_archetype(rules_folder, leveling, expected):
    villager = Sheet(load_pack(rules_folder, leveling=leveling), "villager")
    villager.gain_experience(25)
    assert progress(villager) == expected


def test_a_misspelt_leveling_setting_is_refused(rules_folder):
    with pytest.raises(ValueError, match="'archetype' or 'all'"):
        load_pack(rules_folder, leveling="everyone")


def test_a_broken_curve_gives_no_levels(make_pack):
    sheet = Sheet(make_pack(archetypes={"Id": "odd", "ExpCurve": "level *"}), archetype="odd")
    assert sheet.gain_experience(50) == 0


def test_actions_are_learned_by_level(rules):
    hero = Sheet(rules, "hero")
    assert hero.learned == ("power_strike",)
    hero.gain_experience(80)
    assert hero.learned == ("power_strike", "guard_break")


def test_a_new_archetype_replaces_the_old_one_whole(rules):
    hero = Sheet(rules, "hero")
    hero.set_archetype("mage")
    assert (hero.archetype, hero["str"], hero["hp"], hero.learned) == ("mage", 3, 29, ())


def test_a_pack_sets_leveling_and_a_later_pack_or_the_host_wins(rules_folder, write_pack):
    everyone = write_pack(settings={"Stats.Leveling": "All"})
    assert Sheet(load_pack(rules_folder, everyone), "villager").gain_experience(25) == 1
    assert load_pack(everyone, rules_folder).leveling == "all"
    assert load_pack(everyone, write_pack(stats=[{"stats.leveling": "archetype"}])).leveling == "archetype"
    assert load_pack(everyone, leveling="archetype").leveling == "archetype"


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"stats.leveling": "everyone"}, "stats.leveling: expected 'archetype' or 'all'"),
        ({"stats.levelling": "all"}, "did you mean 'stats.leveling'"),
    ],
)
def test_a_slip_in_a_packs_settings_is_told(make_pack, settings, message):
    with pytest.raises(PackError, match=f"settings.json: line 1.*{message}"):
        make_pack(settings=settings)
