from random import Random

import pytest

from doppleganger.campaign.voyage import HIGHEST_DANGER, SEEDS, Charter
from doppleganger.campaign.voyages.codes import CodeError, charter_of, code_of


def test_a_code_gives_back_its_charter(rules):
    rng, omens = Random(1), sorted(rules.omens, key=lambda omen: rules.omens[omen].mark)
    for _ in range(200):
        chosen = tuple(omen for omen in omens if rng.random() < 0.3)
        charter = Charter(seed=rng.randrange(SEEDS), danger=rng.randint(1, HIGHEST_DANGER), omens=chosen)
        assert charter_of(rules, code_of(rules, charter)) == charter


@pytest.mark.parametrize(
    "typed",
    [
        "k7f1q0-5-ac",
        " K7F1Q0 5 AC\r\n",
        "K7FlQO-5-CA",
        "K7F1Q0\u20135\u2013AC",
        "\u201cK7F1Q0-5-AC\u201d.",
        "K7F1Q05AC",
        "\ufeffK7F1Q0\u00a05 A C",
    ],
)
def test_a_code_reads_the_same_however_it_is_typed_or_pasted(rules, typed):
    assert code_of(rules, charter_of(rules, typed)) == "K7F1Q0-5-AC"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "unreadable"),
        ("K7F3QX", "unreadable"),
        ("K7F3QX-0", "danger"),
        ("K7F3QX-100", "danger"),
        ("K7F3QX-1-Z9", "omen"),
        ("K7F3QX-1-" + "A " * 9999, "unreadable"),
    ],
    ids=range(6),
)
def test_a_wrong_code_is_told_why(rules, typed, cause):
    with pytest.raises(CodeError, match=f"code/{cause}"):
        charter_of(rules, typed)
