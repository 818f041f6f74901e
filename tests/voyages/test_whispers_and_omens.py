"""What holds for every whisper and omen, and that a mod adds both by files alone."""

import json
import re

import pytest

from doppleganger.campaign.potions import are_potions_forbidden
from doppleganger.campaign.voyage import Charter
from doppleganger.campaign.voyages.courses import roll_courses
from doppleganger.campaign.voyages.packs import brief_of
from doppleganger.campaign.voyages.whispers import give_whisper, roll_offer
from doppleganger.content.phrasing import Phrasing
from doppleganger.content.translations import Language
from doppleganger.core.events import Triggered
from doppleganger.game.content import load_content
from doppleganger.game.voyage_wording import whisper_or_omen_text
from doppleganger.playtest.builds import BUILDS
from doppleganger.playtest.voyages.choices import choose_whisper
from tests.command_line import PROJECT, doppleganger
from tests.test_manual import BLOCK
from tests.voyages.sailor import CODE, Sailor
from tests.world.staged_fight import staged_fight


def test_every_whisper_acts_in_a_fight(arena, rules):
    play, _ = staged_fight(arena().game.content, "lunge", whispers=list(rules.whispers))
    # Those that wait for a walk, a wound or some seconds of the ghost get a bout.
    rest = rules.whispers.keys() - {each.source for each in play.of(Triggered)}
    call = [f"--with={whisper}" for whisper in sorted(rest)]
    bout = json.loads(doppleganger("spar", *call, "--seconds", 12, "--json").stdout)
    assert rest - bout["fired"].keys() == set()


@pytest.mark.parametrize("language", Language)
def test_every_text_is_filled_in(sailor, rules, language):
    say = Phrasing(rules, language)
    texts = [
        whisper_or_omen_text(say, sailor.game.campaign, each) for each in (*rules.whispers, *rules.omens)
    ]
    assert len(set(texts)) == 56
    assert [text for text in texts if re.search("[{}/]", text)] == []


def test_omens_change_the_packs_and_the_elites(rules):
    def brief(*omens):
        charter = Charter(seed=7, danger=1, omens=omens)
        return brief_of(rules, charter, roll_courses(rules, charter, [])[0])

    assert sum(map(len, brief("rats_aboard").packs)) > sum(map(len, brief().packs)) * 1.25
    assert [each.twinned for each in (*brief().elites[:1], *brief("two_magpies").elites[:1])] == [False, True]


def test_a_dry_ship_forbids_potions_until_she_is_home(sailor):
    sailor.set_out(f"{CODE}-A")
    assert are_potions_forbidden(sailor.game.campaign)
    while sailor.voyage:
        sailor.go_on()
    assert not are_potions_forbidden(sailor.game.campaign)


def test_the_bot_completes_a_pair_and_else_takes_what_suits_it(sailor):
    sailor.set_out()
    campaign, voyage = sailor.game.campaign, sailor.voyage
    voyage.offer = ["poltergeist", "sea_dog", "stern_chaser"]
    choices = [choose_whisper(campaign, voyage, BUILDS[build]) for build in ("clone", "melee", "ranged")]
    assert choices == ["poltergeist", "sea_dog", "stern_chaser"]
    give_whisper(campaign, voyage, "swivel_gun")
    assert choose_whisper(campaign, voyage, BUILDS["clone"]) == "stern_chaser"


def test_the_manuals_mod_adds_a_whisper_and_an_omen(sailor, tmp_path):
    (mod := tmp_path / "squall").mkdir()
    for _, title, text in BLOCK.findall((PROJECT / "docs" / "voyages.md").read_text(encoding="utf-8")):
        if title:
            (tmp_path / title).write_text(text, encoding="utf-8")
    modded = Sailor.aboard(load_content(mod))
    sailor.set_out()
    modded.set_out(f"{CODE}-M")
    assert modded.sheet.preview()["move_speed"] < sailor.sheet.preview()["move_speed"]
    offers = (
        roll_offer(modded.game.content.rules, modded.voyage.model_copy(update={"picks": picks}))
        for picks in range(100)
    )
    assert any("sea_spray" in offer for offer in offers)
