"""The reference is generated, and these tests hold it to the schemas."""

import re

import pytest

from doppleganger.content.loading import SCHEMAS
from doppleganger.content.record import Record, key_of
from doppleganger.maps.islands import Island, ZoneEntry
from manual.keys import UndescribedError, section_of
from reference import DOCS, pages
from tests.command_line import PROJECT


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def test_the_pages_are_current(content):
    for name, text in pages(content).items():
        assert page(name) == text, "run tools/reference.py"


def test_every_key_of_every_file_has_a_row_in_its_section():
    sections = dict(part.split("\n", 1) for part in page("reference.md").split("\n## ")[1:])
    for kind, schema in SCHEMAS.items():
        [text] = [
            text
            for title, text in sections.items()
            if re.fullmatch(f"{kind}e?s?.json|{kind[:-1]}ies.json", title.replace("people", "person"))
        ]
        assert [name for name in schema.model_fields if f"`{key_of(name)}`" not in text] == []


class Hasty(Record):
    """One of its keys has no docstring."""

    told: int
    """It has one."""
    untold: int


def test_a_key_with_no_description_is_refused(rules):
    with pytest.raises(UndescribedError, match=r"Hasty\.untold"):
        section_of(Hasty, rules.pack)


def test_the_keys_that_are_described_by_hand_are_all_there():
    source = (PROJECT / "stats" / "schema.py").read_text(encoding="utf-8")
    engines = set(re.findall(r'record\.(?:get|require|each|mapping|records)\("(\w+)"', source))
    manifests = {key_of(name) for name in (*Island.model_fields, *ZoneEntry.model_fields)}
    assert len(engines) > 25
    assert [key for key in engines if f"`{key}`" not in page("reference.md")] == []
    assert [key for key in manifests if f"`{key}`" not in page("islands.md")] == []


@pytest.mark.parametrize("name", ["reference.md", "maze_reference.md"])
def test_every_link_leads_to_a_heading(name):
    def anchors(text):
        headings = re.findall(r"^#+ (.+)", text, re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}

    links = set(re.findall(r"\]\(([\w.]*)#([\w-]+)\)", page(name)))
    assert len(links) > 10
    assert [link for link in links if link[1] not in anchors(page(link[0] or name))] == []
