"""Runs the docs' examples: files are written, Python sessions are doctests, and commands are compared."""

import doctest
import re
import shlex

import pytest

from tests.command_line import PROJECT, doppleganger

BLOCK = re.compile(r'^```(\w+)(?: title="(.+?)")?\n(.*?)^```', re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", ["stats.md", "mods.md", "islands.md"])
def test_the_examples_give_what_the_page_says(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = BLOCK.findall((PROJECT / "docs" / page).read_text(encoding="utf-8"))
    assert any(kind == "console" for kind, _, _ in blocks)
    for kind, title, text in blocks:
        if title:
            (tmp_path / title).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / title).write_text(text, encoding="utf-8")
        for each in text.split("$ doppleganger ")[1:] if kind == "console" else ():
            command, _, expected = each.partition("\n")
            result = doppleganger("--lang", "en", *shlex.split(command), cwd=tmp_path)
            assert (result.stderr + result.stdout).replace("\\", "/") == expected

    session = "\n".join(text for kind, _, text in blocks if kind == "pycon")
    python = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(session, {}, page, page, 0))
    assert python.failed == 0


def test_every_link_between_pages_leads_somewhere():
    pages = [PROJECT / "README.md", *(PROJECT / "docs").glob("*.md")]
    links = [
        (page, link) for page in pages for link in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text("utf-8"))
    ]
    assert len(links) > 10
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []
