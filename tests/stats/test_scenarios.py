import contextlib
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stats import (
    CLASSIC,
    PackError,
    ScenarioRun,
    Sheet,
    Speech,
    Stage,
    check_scenario,
    load_pack,
    load_scenario,
    parse_scenario,
)

PACK = load_pack(CLASSIC)


class Loaded(Random):
    def __init__(self, face):
        super().__init__()
        self.face = face

    def randint(self, low, high):
        assert (low, high) == (1, 20)
        return self.face


def stage_for(**options):
    warrior, mage = (Sheet(PACK, archetype=f"classic/{name}") for name in ("warrior", "mage"))
    characters = {"rpg_hero": warrior, "friend": mage, "stranger": Sheet(PACK)}
    return Stage(characters, party=["rpg_hero", "friend"], **options)


@pytest.fixture
def script(tmp_path):
    def script(text, encoding="utf-8"):
        (tmp_path / "test.scenario").write_bytes(text.encode(encoding))
        return load_scenario(tmp_path / "test.scenario")

    return script


def test_the_stat_actions_and_a_condition_on_their_result(script):
    stage = stage_for()
    lines = """action stat.archetype who=rpg_hero id=classic/warrior
    action stat.add stat=cha value=1 who=rpg_hero
    action stat.exp value=35 who=rpg_hero
    when "stat(rpg_hero, cha) >= 8" -> :charming
    """
    scenario = script(lines + 'say "plain"\nend\n:charming\nsay "charming"')
    hero = stage.characters["rpg_hero"]
    assert (ScenarioRun(scenario, stage).speech.text, hero["cha"], hero.level, hero.experience) == (
        "plain",
        6,
        2,
        15,
    )
    hero.add_bonus("cha", 1)
    assert ScenarioRun(scenario, stage).speech.text == "charming"
    assert ScenarioRun(script(lines), stage_for()).speech is None


@pytest.mark.parametrize(
    ("who", "bonuses"),
    [("", [2, 0, 0]), ("who=player", [2, 0, 0]), ("who=party", [2, 2, 0]), ("who=stranger", [0, 0, 2])],
)
def test_who_is_an_id_the_player_or_the_party(script, who, bonuses):
    stage = stage_for()
    ScenarioRun(script(f"action stat.add stat=luk value=2 {who}"), stage)
    assert [stage.characters[name].bonus("luk") for name in ("rpg_hero", "friend", "stranger")] == bonuses


def test_restore_refills_health_and_pools(script):
    stage = stage_for()
    for sheet in stage.party:
        sheet.adjust("hp", -9)
        sheet.adjust("mp", -3)
    ScenarioRun(script("action stat.restore who=party"), stage)
    assert [(sheet.current("hp"), sheet.current("mp")) for sheet in stage.party] == [(42, 6), (29, 34)]


@pytest.mark.parametrize(("face", "who", "said"), [(6, "", "yes"), (5, "", "no"), (5, "who=party", "yes")])
def test_a_check_is_a_d20_plus_the_stat_at_or_above_the_number(script, face, who, said):
    scenario = script(f'check cha 10 {who} -> :made\nsay "no"\n:made\nsay "yes"')
    run = ScenarioRun(scenario, stage_for(rng=Loaded(face)))
    assert (run.speech.text, run.rolls[0].die, run.rolls[0].passed) == (said, face, said == "yes")


def test_speech_choices_and_jumps(script):
    scenario = script(
        """:top
        say cook "Well?"   # a comment
        choice "Again" -> :top
        choice "Cast" when "archetype(player, 'classic/mage')" -> :top
        choice "Say \\"#1\\"" when "level(friend) == 1 && str > 5" -> :out
        :out
        say "Done."
        """
    )
    run = ScenarioRun(scenario, stage_for())
    asked = Speech("cook", "Well?", ("Again", 'Say "#1"'))
    for wrong in (None, 2, -1):
        with pytest.raises(ValueError, match="not an answer"):
            run.answer(wrong)
    heard = [run.speech]
    for answer in (0, 1, None):
        run.answer(answer)
        heard.append(run.speech)
    assert heard == [asked, asked, Speech(None, "Done."), None]


def test_the_host_adds_actions_and_conditions(script):
    purse, flags = [5], set()

    def pay(value: int):
        purse[0] -= value

    stage = stage_for(
        actions={"gold.pay": pay, "flag.set": lambda name: flags.add(name)},
        conditions={"gold": lambda: purse[0], "flag": lambda name: name in flags},
    )
    scenario = script(
        """when "flag('cook/paid') || gold < 3" -> :done
        action gold.pay value="gold / 2"
        action flag.set name=cook/paid
        :done"""
    )
    assert check_scenario(scenario, stage) == []
    for _ in range(2):
        ScenarioRun(scenario, stage)
    assert (purse, flags) == ([2], {"cook/paid"})


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_people_save_it_reads_as_a_clean_one(script, encoding):
    scenario = script("WHEN “1”->: Fin\r\nend\r\n\t:fin \r\nSay\u00a0“¿Qué año?”\r\n", encoding)
    assert ScenarioRun(scenario, stage_for()).speech == Speech(None, "¿Qué año?")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("acton stat.exp value=1", "unknown command 'acton'; did you mean 'action'"),
        ('say "oops', "a closing quote is missing"),
        ("check cha ten -> :a", "write it as: check STAT 10 .who=ID. -> :label"),
        ("action stat.exp value=1 VALUE=2", "'VALUE' is given twice"),
        (":A", "the label ':a' is already used"),
        ("say " + "x" * 4000, "longer than 4000"),
    ],
)
def test_a_line_that_cannot_be_read_is_told_with_file_line_and_cause(script, line, message):
    with pytest.raises(PackError, match=rf"test\.scenario: line 2: .*{message}"):
        script(f":a\n{line}")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("jump :strat", "unknown label 'strat'; did you mean 'start'"),
        ("jump :start", "a loop with no speech"),
        ("action stat.ad", "unknown action 'stat.ad'; did you mean 'stat.add'"),
        ("action stat.add stat=cha", "stat.add needs value="),
        ("action stat.exp valeu=1", "did you mean 'value'"),
        ("action stat.add stat=chaa value=1", "did you mean 'cha'"),
        ("action stat.restore who=rpg_heroe", "did you mean 'rpg_hero'"),
        ("action stat.archetype id=classic/warior", "did you mean 'classic/warrior'"),
        ("check luck 10 -> :out", "did you mean 'luk'"),
    ],
)
def test_a_fault_is_found_beforehand_and_stops_a_run(script, line, message):
    scenario = script(f":start\n{line}\n:out")
    [problem] = check_scenario(scenario, stage_for())
    assert (problem.where, message in problem.message) == ("line 2", True)
    with pytest.raises(PackError, match=f"line 2: .*{message}"):
        ScenarioRun(scenario, stage_for())


@pytest.mark.parametrize(
    ("condition", "message"),
    [
        ("str >", "column 6"),
        ("strr", "did you mean 'str'"),
        ("flagg(x)", "did you mean 'flag'"),
        ("flag(x, y)", "flag: too many"),
        ("stat(freind, str)", "did you mean 'friend'"),
        ("archetype(player, 'classic/maje')", "did you mean 'classic/mage'"),
    ],
)
def test_a_faulty_condition_is_found_beforehand_and_counts_as_false(script, condition, message):
    scenario, stage = (
        script(f'when "{condition}" -> :x\nsay "no"\n:x'),
        stage_for(conditions={"flag": lambda _: 1}),
    )
    [problem] = check_scenario(scenario, stage)
    assert message in problem.message
    assert ScenarioRun(scenario, stage).speech.text == "no"


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(
    st.lists(
        st.lists(
            st.sampled_from(
                [
                    "say",
                    "choice",
                    "when",
                    "check",
                    "jump",
                    "action",
                    "end",
                    ":a",
                    ":b",
                    "-> :a",
                    "-> :b",
                    '"1"',
                    '"',
                    '"flag(x)"',
                    "cha",
                    "10",
                    "stat.add",
                    "stat.exp",
                    "value=-1",
                    "value=1e308",
                    "stat=cha",
                    "who=party",
                    "#",
                ]
            ),
            max_size=4,
        ).map(" ".join),
        max_size=3,
    )
)
def test_any_jumble_of_words_ends_or_speaks_or_is_refused(tmp_path_factory, lines):
    file = tmp_path_factory.getbasetemp() / "jumble.scenario"
    file.write_text("\n".join(lines), encoding="utf-8")
    with contextlib.suppress(PackError):
        scenario = load_scenario(file)
        assert all(problem.file == file for problem in check_scenario(scenario, stage_for()))
        assert isinstance(ScenarioRun(scenario, stage_for()).speech, Speech | None)


def test_parameters_get_what_their_annotations_ask_for_and_any_answer_is_a_number(script):
    given = []

    def switch(on: bool, times: int | None = None, late: "float" = 0, note=""):
        given.append((on, times, late, note))

    stage = stage_for(actions={"switch": switch}, conditions={"unset": lambda: None, "word": lambda: "x"})
    ScenarioRun(
        script('action switch on=false times=3 note=0\naction switch on="word + unset" late=1/2'), stage
    )
    assert given == [(False, 3, 0, "0"), (True, None, 0.5, "")]


def test_the_host_can_name_the_values_that_it_accepts(script):
    known = {"give": {"item": ["rope"]}, "has": {"item": ["rope"]}}
    stage = stage_for(actions={"give": lambda item: None}, conditions={"has": lambda item: 1}, known=known)
    problems = check_scenario(script('action give item=rop\nwhen "has(ropes) || has(rope)" -> :x\n:x'), stage)
    assert ["did you mean 'rope'" in problem.message for problem in problems] == [True, True]


def test_a_scenario_can_be_parsed_from_text():
    assert parse_scenario('say "Ahoy"\r\nend').texts() == [(1, "Ahoy")]
    with pytest.raises(PackError, match="typed: line 2: unknown command 'sya'"):
        parse_scenario("end\nsya", "typed")


def test_a_mood_reaches_the_host_and_one_that_it_does_not_know_is_found_beforehand():
    scenario = parse_scenario('say pilot ( Glad ) "a"\nsay pilot(gald)"b"\nsay pilot "c"')
    stage = Stage({"hero": Sheet(PACK)}, known={"say": {"mood": ["glad"]}})
    assert ScenarioRun(scenario, stage).speech == Speech("pilot", "a", mood="glad")
    [problem] = check_scenario(scenario, stage)
    assert (problem.where, problem.message) == ("line 2", "say: unknown mood 'gald'; did you mean 'glad'?")
