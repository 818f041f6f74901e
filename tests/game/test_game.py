from random import Random

from pymunk import Vec2d

from doppleganger.core import commands as do
from doppleganger.core.errors import Reason
from doppleganger.core.events import Refused, SaveRequested, WokeAboard
from doppleganger.core.words import Shelf, Slot, ThingKind
from doppleganger.world.abilities.deaths import kill
from tests.arena import BOAT, START, Play, plain_game, shape


def test_dying_loses_her_gold_keeps_the_rest_and_wakes_her_aboard_healed(arena):
    play = arena(shape("pack", 16, 14, 2, 2, enemies="6 crab"))
    play.wear("deck_boots")
    play.progress.gold, play.progress.points = 77, 5
    belongings = play.progress.model_dump(include={"bag", "gear", "points", "island"})
    play.until(lambda: not play.captain.alive)
    assert play.do(do.Drink("health_potion")) == [Refused(Reason.NOT_POSSIBLE)]
    play.until(lambda: play.game.aboard, seconds=4)
    assert play.of(WokeAboard) == [WokeAboard(gold_lost=77)]
    assert (play.progress.gold, play.progress.deaths, play.captain.health.share) == (0, 1, 1)
    assert play.progress.model_dump(include=set(belongings)) == belongings


def test_the_boat_takes_her_aboard_which_heals_her_and_restores_the_enemies(arena):
    play = arena(BOAT, shape("pack", 25, 25, 3, 3, enemies="2 crab"))
    kill(play.world, play.world.enemies[0])
    play.captain.health.adjust(-50)
    play.use(ThingKind.BOAT)
    assert (play.game.aboard, play.captain.health.share) == (True, 1)
    play.sail("arena/1")
    assert len(play.world.enemies) == 2


def test_a_charge_goes_to_the_next_zone_and_is_spent_there(arena):
    play = arena(BOAT)
    play.learn("strong_blow")
    play.do(do.Cast(0, START))
    play.use(ThingKind.BOAT)
    assert play.sheet.value("melee_damage", ["strong_blow_charge"]) > play.sheet["melee_damage"]
    play.do(do.StrikeAt(play.captain.at + Vec2d(1, 0)))
    play.wait(1)
    assert play.sheet.value("melee_damage", ["strong_blow_charge"]) == play.sheet["melee_damage"]


def test_she_sails_only_from_the_helm_and_saves_only_at_the_cabin_door(content):
    play = Play(plain_game(content, 1))
    play.use(ThingKind.CABIN_DOOR)
    assert play.do(do.Sail("caribbean/1")) == [Refused(Reason.NOT_AT_HELM)]
    assert play.do(do.Save(2, "x")) == [SaveRequested(2, "x")]
    play.use(ThingKind.HELM)
    assert play.do(do.Save(2, "x")) == [Refused(Reason.NOT_AT_CABIN)]
    assert play.do(do.Sail("atlantis/1")) == [Refused(Reason.NOT_POSSIBLE)]


def random_command(rng, game):
    at = game.world.captain.at + Vec2d(rng.uniform(-8, 8), rng.uniform(-8, 8))
    number, rules = rng.randrange(-1, 30), game.content.rules
    skill, potion = rng.choice([*rules.nodes, "?"]), rng.choice([*rules.potions, "?"])
    return rng.choice(
        [
            *(do.WalkTo(at), do.StrikeAt(at), do.ShootAt(at), do.Cast(number % 5, at), do.Shout()),
            *(do.Sidestep(at), do.GiveUp(skill)),
            *(do.Attack(number), do.Use(number), do.Equip(number), do.Drop(number), do.Sail("arena/1")),
            *(do.Unequip(rng.choice(list(Slot))), do.Drink(potion), do.AssignPotion(number % 3, potion)),
            *(
                do.Unlock(skill),
                do.AssignSkill(number % 5, skill),
                do.Save(number, ""),
                do.Answer(number % 4),
                do.Answer(),
                do.Buy(Shelf.GEAR, number),
                do.Sell(number),
                do.Stow(number),
            ),
        ]
    )


def test_random_commands_never_raise_or_leave_anyone_in_a_wall_and_repeat_exactly(arena):
    def played(seed):
        walls = shape("wall", 10, 10, 1, 8), shape("wall", 18, 8, 4, 4, blocks="feet")
        game = arena(BOAT, *walls, shape("pack", 17, 17, 5, 5, enemies="3 crab, 2 monkey"), seed=seed).game
        game.progress.points, rng = 2000, Random(5)
        for tick in range(6000):
            game.step([random_command(rng, game)] if tick % 4 == 0 else [])
            living = [game.world.captain, *game.world.enemies]
            assert all(game.world.map.obstacles.clearance_at(*actor.at) > 0 for actor in living)
        return game.state_hash()

    assert played(1) == played(1) != played(2)


def test_the_state_hash_sees_mana_and_what_lies_on_the_ground(play):
    hashes = {play.game.state_hash()}
    play.captain.mana.spend(1)
    hashes.add(play.game.state_hash())
    play.world.add_thing(ThingKind.LOOT, START)
    assert len({*hashes, play.game.state_hash()}) == 3
