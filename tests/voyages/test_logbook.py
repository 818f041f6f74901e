from doppleganger.campaign.logbook import deed_counts
from doppleganger.campaign.small_talk import remark_due
from doppleganger.core.commands import BuyFitting
from doppleganger.core.errors import Reason
from doppleganger.core.events import DeedsDone, Refused
from doppleganger.game.game import Game
from doppleganger.game.veterans import veteran
from doppleganger.playtest.builds import BUILDS, VETERANS
from tests.command_line import doppleganger
from tests.modding import write_mod
from tests.voyages.sailor import Sailor


def test_a_deed_is_paid_once(sailor, rules):
    sailor.sail_it_all()
    sailor.sail_it_all()
    done = [deed for event in sailor.of(DeedsDone) for deed in event.deeds]
    assert done.count("maiden_deed") == 1
    assert sailor.progress.plunder == sailor.logbook.plunder + sum(rules.deeds[deed].plunder for deed in done)
    assert deed_counts(sailor.game.campaign)["regular_deed"] == 2


def test_the_best_voyages_are_kept_in_order(sailor):
    sailor.sail_it_all("K7F3QX-1")
    sailor.sail_it_all("K7F3QX-9")
    assert [entry.number for entry in sailor.logbook.best] == [2, 1]


def test_a_fitting_is_bought_once_aboard_and_counts_only_at_sea(sailor, rules):
    price, fortune = rules.fittings["cat_fitting"].price, sailor.sheet["fortune"]
    assert Refused(Reason.NO_PLUNDER) in sailor.do(BuyFitting("cat_fitting"))
    sailor.progress.plunder = 10**6
    sailor.do(BuyFitting("cat_fitting"), BuyFitting("cat_fitting"), BuyFitting("serpent_fitting"))
    deeds = sum(rules.deeds[deed].plunder for deed in sailor.logbook.deeds)
    assert (sailor.logbook.fittings, sailor.progress.plunder) == (["cat_fitting"], 10**6 - price + deeds)
    assert sailor.sheet["fortune"] == fortune
    sailor.set_out()
    assert sailor.sheet["fortune"] > fortune
    assert sailor.do(BuyFitting("hammock_fitting")) == [Refused(Reason.ONLY_ABOARD)]


def test_fittings_lend_potions_and_heal_after_an_islet(sailor, content, rules):
    plain = Sailor.aboard(content)
    sailor.logbook.fittings += ["hammock_fitting", "still_fitting"]
    for each in (plain, sailor):
        each.set_out()
        each.captain.health.adjust(1 - each.captain.health.current)
        each.win()
    assert sailor.progress.rations == plain.progress.rations + rules.fittings["still_fitting"].rations
    assert sailor.captain.health.share > plain.captain.health.share + 0.2


def test_the_crew_remark_on_a_voyage(sailor, rules):
    sailor.progress.heard += [name for name in rules.remarks if name != "merchant_on_plunder"]
    assert remark_due(sailor.game.campaign, "merchant") is None
    sailor.sail_it_all()
    assert remark_due(sailor.game.campaign, "merchant") == "merchant_on_plunder"


def test_a_deed_with_a_misspelt_count_is_named(tmp_path):
    mod = write_mod(tmp_path / "mod", deeds=[{"Id": "mine", "Count": "voyages_wom"}])
    said = doppleganger("stats", "check", "pirate", "--mod", mod)
    assert "'mine', Count" in said.stdout + said.stderr
    assert "voyages_won" in said.stdout + said.stderr


def test_each_veteran_has_finished_the_story_in_her_build(content):
    for build in VETERANS:
        progress = Game(content, veteran(build, 1)).progress
        assert progress.finished
        assert set(BUILDS[build].unlocks[:8]) <= set(progress.nodes) <= set(content.rules.nodes)
        assert all(item.id in content.rules.gifts for item in progress.belongings)
