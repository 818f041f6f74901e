"""One short fight in which everything happens once, to show what a skill or a piece of gear changes."""

from pymunk import Vec2d

from doppleganger.campaign.campaign import new_progress
from doppleganger.campaign.voyages.whispers import try_out
from doppleganger.core.commands import Cast, ShootAt, Sidestep, StrikeAt
from doppleganger.core.events import Hit
from doppleganger.core.words import CLONE_KEY
from doppleganger.game.game import Game
from doppleganger.game.witness import Origin
from doppleganger.world.abilities.deaths import kill
from doppleganger.world.abilities.skills import refresh_loadout
from stats import Trait
from tests.arena import START, Play

EAST, SOUTH = Vec2d(1, 0), Vec2d(0, 1)


def staged_fight(content, skill, *nodes, gear=None, whispers=()):
    """She is hurt and always lucky, and does one of everything to a crowd, some of whom any hit kills."""
    origin = Origin(progress=new_progress(content.rules, 1, "arena"), ashore="arena/1")
    play = Play(Game.begin(content, origin))
    play.world.dice.combat.random = lambda: 0.0
    play.learn(skill, *nodes)
    if gear:
        play.wear(gear)
    try_out(play.game.campaign, whispers)
    refresh_loadout(play.world)
    stage = [Trait("health", add=900), Trait("cadence", override=3), Trait("element_chance", override=0)]
    play.sheet.attach("stage", stage)
    play.sheet.restore()
    play.captain.health.adjust(-500)
    figures = {node: play.figures(node) for node in (*nodes, *filter(None, [gear]))}
    offsets = (EAST * 1.1, EAST * 3.9, EAST * 2 + SOUTH * 2.6, -SOUTH * 4.5, -SOUTH * 3 - EAST * 2)
    near, behind, _, far, _ = sturdy = [play.dummy(offset) for offset in offsets]
    *_, shot = (
        play.frail(offset) for offset in (EAST * 0.8 + SOUTH * 0.7, EAST * 1.9, -SOUTH * 2 - EAST * 2)
    )
    for foe in sturdy:
        foe.sheet.attach("stage", [Trait("weight", override=1)])
    biter = play.enemy("crab", -EAST)
    biter.sheet.attach("stage", [Trait("health", add=9999)])
    biter.sheet.restore()
    play.do(ShootAt(shot.at))
    play.until(lambda: biter.casting and biter.casting.lands - play.world.tick < 15)
    play.raise_ghost(EAST * 2.8 + SOUTH * 0.2)
    if skill != "clone":
        play.use_skill(skill, near.at)
    play.wait(0.4)
    for command, seconds in (
        (StrikeAt(near.at), 0.4),
        (ShootAt(behind.at), 0.35),
        (Cast(CLONE_KEY, START), 0),
        (ShootAt(far.at), 0.4),
        (Sidestep(START - EAST), 0.05),
        (ShootAt(far.at), 0.5),
    ):
        play.do(command)
        play.wait(seconds)
    if play.world.ghost:
        kill(play.world, play.world.ghost)
    play.wait(0.05)
    return play, figures


def outcome(play):
    """This leaves out all names and pictures, which would differ even if nothing else did."""
    hits = [(hit.target, hit.damage) for hit in play.of(Hit)]
    bodies = [(actor.at, actor.health.current, actor.staggered_until) for actor in play.world.actors.values()]
    return hits, bodies, play.captain.mana.current, play.sheet.preview()
