"""The banners and remarks that events call for."""

import logging

from doppleganger.campaign.voyage import Voyage
from doppleganger.campaign.voyages.passage import outcome_of_falling
from doppleganger.client.drawing.palette import GHOST, GOLD, MANA, WORSE
from doppleganger.client.play.session import Session
from doppleganger.core import events
from doppleganger.core.errors import Reason
from doppleganger.core.words import ThingKind
from doppleganger.saves.controls import Control


def announce(session: Session, event: events.Event) -> None:
    _remark_on(session, event)
    if isinstance(event, events.Used) and event.kind is ThingKind.CHEST:
        _announce_map_piece(session, session.game.world.things[event.thing].boss)
    say, notices = session.shell.say, session.shell.notices
    if isinstance(event, events.ZoneEntered):
        notices.drop_banners()
    if voyage := session.game.world.voyage:
        _announce_on_an_islet(session, voyage, event)
    match event:
        case events.ZoneEntered() if not (session.game.aboard or voyage):
            zone = session.game.world.zone
            notices.announce(say(zone.entry.name), say(zone.island.name))
        case events.ZoneCleared():
            notices.announce(say("banner/cleared"), say("banner/cleared/detail"))
        case events.QuestTaken(quest) | events.QuestFinished(quest):
            news = "banner/quest_taken" if isinstance(event, events.QuestTaken) else "banner/quest_done"
            notices.announce(say.name(quest), say(news, key=session.shell.ui.key_label(Control.JOURNAL)))
        case events.LevelGained(level):
            notices.announce(say("hud/level", level=level), say("banner/level/detail"))
        case events.Died(actor) if actor == session.game.world.captain.id:
            notices.announce(say("banner/fallen"), _cost_of_falling(session), WORSE)
        case events.WokeAboard(gold_lost):
            detail = say("banner/woke/gold_lost", gold=gold_lost) if gold_lost else ""
            notices.announce(say("banner/woke"), detail)
        case events.BossRoared() if (boss := session.game.world.boss) and not boss.phase:
            title = session.game.world.title_of(boss.kind_id)
            notices.announce(say.name(title), say.description(title), WORSE)
        case events.TideRose(tide) | events.TideFell(tide):
            news = "tide/rose" if isinstance(event, events.TideRose) else "tide/fell"
            notices.announce(say("tide/name", tide=tide), say(news))


def _announce_on_an_islet(session: Session, voyage: Voyage, event: events.Event) -> None:
    say, notices = session.shell.say, session.shell.notices
    match event:
        case events.ZoneEntered() if not voyage.won:
            notices.announce(say.name(voyage.course.task), say.description(voyage.course.task))
        case events.ZoneEntered() | events.IsletWon():
            news = "task/won" if voyage.courses else "task/won/last"
            notices.drop_banners()
            notices.announce(say(news), say(f"{news}/detail"), GHOST)
        case events.FloodCame():
            notices.remark(say("flood/came"), MANA)


def _remark_on(session: Session, event: events.Event) -> None:
    say, notices = session.shell.say, session.shell.notices
    match event:
        case events.Refused(Reason.NO_GOLD) if stashed := session.game.progress.stashed_gold:
            notices.remark(say("refused/gold_in_stash", gold=stashed), WORSE)
        case events.Refused(reason):
            notices.remark(say(f"refused/{reason}"), WORSE)
        case events.ScenarioFailed(message):
            logging.getLogger(__name__).warning("%s", message)
            notices.remark(message, WORSE)
        case events.Salvaged(to_deck):
            notices.remark(say("hud/salvaged_to_deck" if to_deck else "hud/salvaged"), GOLD)
        case events.RationsGiven(potion, count):
            notices.remark(say("hud/rations", potion=say.name(potion), count=count), GOLD)
        case events.GateMoved(at, shut, by_a_switch) if not (
            by_a_switch and (shut or session.scene.camera.shows(at))
        ):
            notices.remark(say("hud/gate_shut" if shut else "hud/gate_open"), GOLD)
        case events.DeedsDone(deeds):
            plunder = sum(session.game.content.rules.deeds[deed].plunder for deed in deeds)
            news = "hud/deed" if len(deeds) == 1 else "hud/deeds"
            notices.remark(say(news, name=say.name(deeds[0]), count=len(deeds), plunder=plunder), GOLD)
        case events.FittingBought():
            session.shell.audio.play("anvil")
        case events.QuestStepFailed():
            notices.remark(say("quest/step/failed"), WORSE)
        case events.LandingReached(name):
            notices.remark(say("hud/landing", name=say(name)), GOLD)


def _announce_map_piece(session: Session, boss: str | None) -> None:
    game, shell = session.game, session.shell
    for zone in game.charted() if boss and not game.progress.highest_tide else ():
        if zone.island.after == boss:
            detail = shell.say("banner/map_piece/detail", island=shell.say(zone.island.name))
            shell.notices.announce(shell.say("banner/map_piece"), detail)
            shell.audio.play("map_piece")
    if game.progress.treasures == [boss] and not (game.progress.highest_tide or game.world.voyage):
        shell.notices.announce(shell.say("sea/name"), shell.say("banner/sea_open"))


def _cost_of_falling(session: Session) -> str:
    voyage = session.game.world.voyage
    loses_plunder = voyage and not outcome_of_falling(voyage).keeps_plunder
    return session.shell.say("banner/fallen/at_sea") if loses_plunder else ""
