"""Tooltips word a trait's multiplier, override, tags and condition."""

from unittest.mock import patch

import pytest

from doppleganger.client.drawing.palette import FAINT, WORSE
from doppleganger.client.ui.wording import Wording
from doppleganger.content.translations import Language
from stats import Sheet, Trait

WOUNDED = "left(health) < health / 2"


@pytest.mark.parametrize(
    ("trait", "english", "spanish"),
    [
        (Trait("defence", multiply=1.5), "×1.5 defence", "×1,5 de defensa"),
        (Trait("defence", override=0), "defence is 0", "defensa pasa a ser 0"),
        (Trait("defence", percent=-20, tags=("odd",)), "odd: -20% defence", "odd: -20% de defensa"),
        (
            Trait("defence", add=2, condition=WOUNDED),
            "+2 defence while health left < health / 2",
            "+2 de defensa mientras vida restante < vida / 2",
        ),
    ],
)
def test_a_trait_reads_in_both_languages(rules, trait, english, spanish):
    assert [Wording(rules, each).trait(trait) for each in (Language.ENGLISH, Language.SPANISH)] == [
        english,
        spanish,
    ]


def test_the_text_files_may_word_a_tag_and_a_condition(rules):
    trait = Trait("defence", add=2, tags=("odd",), condition=WOUNDED)
    with patch.dict(rules.pack.texts["en"], {"tag/odd": "oddities", f"condition/{WOUNDED}": "when wounded"}):
        assert Wording(rules, Language.ENGLISH).trait(trait) == "oddities: +2 defence when wounded"


def test_an_explanation_dims_the_traits_that_do_not_count(rules):
    sheet = Sheet(rules.pack)
    sheet.attach("a", [Trait("defence", add=3, tags=("odd",)), Trait("defence", multiply=0.5)], name="Charm")
    lines = Wording(rules, Language.ENGLISH).explanation(sheet.explain("defence"))
    first = lines.index(("Charm", FAINT, "+3"))
    assert lines[first + 1 : first + 3] == [("(only odd)", FAINT, ""), ("Charm", WORSE, "×0.5")]
