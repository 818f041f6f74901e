import pytest
from pymunk import Vec2d

from doppleganger.campaign.tides import raise_tide
from doppleganger.core.commands import Attack, ShootAt, Use, WalkTo
from doppleganger.core.errors import Reason
from doppleganger.core.events import GoldWon, ItemWon, Refused
from doppleganger.core.words import ThingKind
from doppleganger.game.game import Game
from doppleganger.game.witness import Origin
from doppleganger.playtest.bot import Bot
from doppleganger.workshop.checking import check
from doppleganger.world.abilities.deaths import kill
from doppleganger.world.zone.curios.cursed_chests import keeper_of
from doppleganger.world.zone.curios.shrines import price_of
from tests.arena import BOAT, START, Play, shape, write_map

SHRINE = shape("shrine", 13, 13, blessings="ghost_blessing, swap_blessing, feet_blessing")
CHEST = shape("cursed_chest", 17, 15, enemies="1 monkey, 2 crab", curse="leaden_curse")
TREASURE = shape("buried_treasure", 15, 14)
BARREL, CRATE = shape("barrel", 17, 15), shape("crate", 15, 18)
FAR_PACK = shape("pack", 27, 27, 1, 1, enemies="1 crab")
PEN = [shape("wall", *box) for box in ((1, 1, 10, 4), (1, 7, 10, 4), (1, 5, 4, 2), (7, 5, 4, 2))]


def resumed(play):
    checkpoint = Origin.model_validate_json(play.game.checkpoint().model_dump_json())
    return Play(Game.begin(play.game.content, checkpoint))


def come_again(play):
    play.game.put_ashore(play.world.zone)


def take(play, blessing):
    play.do(Use(next(bowl.id for bowl in play.world.usable(ThingKind.OFFERING) if bowl.choice == blessing)))
    play.until(lambda: play.captain.order is None)


def dig(play):
    play.raise_ghost(play.world.usable(ThingKind.CLUE)[0].buried_at - START)
    play.wait(0.3)
    play.use(ThingKind.CROSS)


def open_the_chest(play):
    play.use(ThingKind.CURSED_CHEST)
    play.slay_all()


@pytest.mark.parametrize(
    ("blessing", "statuses"),
    [
        ("ghost_blessing", {"blessed_ghost"}),
        ("swap_blessing", {"blessed_swap"}),
        ("feet_blessing", {"blessed_feet", "fading_curse"}),
    ],
)
def test_a_shrine_gives_one_blessing_a_visit_for_its_price(arena, blessing, statuses):
    play = arena(SHRINE)
    play.progress.gold, health, price = 100, play.captain.health, price_of(play.world, blessing)
    take(play, blessing)
    assert set(play.statuses(play.captain)) == statuses
    assert play.progress.gold == 100 - price.gold
    assert health.maximum - health.current == pytest.approx(price.health, abs=0.5)
    assert not play.world.usable(ThingKind.OFFERING)
    come_again(play)
    assert len(play.world.usable(ThingKind.OFFERING)) == 3


@pytest.mark.parametrize(
    ("blessing", "reason"), [("swap_blessing", Reason.NO_GOLD), ("ghost_blessing", Reason.NO_HEALTH)]
)
def test_a_shrine_takes_nothing_from_one_who_cannot_pay(arena, blessing, reason):
    play = arena(SHRINE)
    play.progress.gold = 1
    play.captain.health.adjust(5 - play.captain.health.current)
    take(play, blessing)
    assert play.of(Refused) == [Refused(reason)]
    assert (play.progress.gold, play.statuses(play.captain)) == (1, {})
    assert len(play.world.usable(ThingKind.OFFERING)) == 3


def test_a_checkpoint_keeps_a_blessing_and_its_curse_for_the_time_that_they_had_left(arena):
    play = arena(SHRINE)
    take(play, "feet_blessing")
    play.wait(3)

    def ticks_left(play):
        return {name: each.ends - play.world.tick for name, each in play.world.statuses[play.captain].items()}

    again = resumed(resumed(play))
    assert ticks_left(again) == pytest.approx(ticks_left(play), abs=2)
    assert not again.world.usable(ThingKind.OFFERING)


def test_a_checkpoint_does_not_reroll_an_offer_a_curse_or_a_burial(arena):
    play = arena(shape("shrine", 9, 9), shape("cursed_chest", 20, 20, enemies="1 crab"), TREASURE)
    before, after = (
        [(thing.choice, thing.buried_at) for thing in each.world.things.values()]
        for each in (play, resumed(play))
    )
    assert before == after


def test_a_cursed_chest_curses_her_and_pays_only_when_its_last_guard_falls(arena):
    play = arena(CHEST, FAR_PACK)
    foretold = keeper_of(play.world, play.world.map.curios[0]).traits
    play.use(ThingKind.CURSED_CHEST)
    keeper, *others = guards = [enemy for enemy in play.world.enemies if enemy.is_summoned]
    assert [(each.kind_id, each.awake) for each in guards] == [("monkey", True), *[("crab", True)] * 2]
    assert keeper.elite.traits == foretold
    assert not any(each.elite for each in others)
    for guard in guards:
        assert "leaden_curse" in play.statuses(play.captain)
        assert not play.of(GoldWon)
        kill(play.world, guard)
        play.wait(0.1)
    assert "leaden_curse" not in play.statuses(play.captain)
    assert "rare" in {won.item.rarity for won in play.of(ItemWon)}


def test_a_checkpoint_among_the_guards_shuts_the_chest_again_and_it_still_pays(arena):
    play = arena(CHEST, FAR_PACK)
    play.use(ThingKind.CURSED_CHEST)
    kill(play.world, play.world.enemies[-1])
    play.wait(0.1)
    play = resumed(play)
    assert (len(play.world.enemies), play.statuses(play.captain)) == (1, {})
    open_the_chest(play)
    assert len(play.progress.caches) == 1


def test_only_the_ghost_finds_treasure_and_she_can_follow_its_lead(arena):
    play = arena(TREASURE)
    (clue,) = play.world.usable(ThingKind.CLUE)
    play.appear_by(clue.buried_at)
    play.wait(0.3)
    assert (clue.sensed_since, play.world.usable(ThingKind.CROSS)) == (None, [])
    play.appear_by(START)
    play.raise_ghost(Vec2d(0, -1))
    play.wait(0.3)
    assert clue.sensed_since is not None
    assert not play.world.usable(ThingKind.CROSS)
    play.do(WalkTo(clue.buried_at))
    play.until(lambda: play.world.usable(ThingKind.CROSS), 4)
    assert not play.of(GoldWon)
    play.use(ThingKind.CROSS)
    assert [won.at for won in play.of(GoldWon)] == [clue.buried_at]


@pytest.mark.parametrize(
    ("curio", "kind", "win"),
    [(CHEST, ThingKind.CURSED_CHEST, open_the_chest), (TREASURE, ThingKind.CLUE, dig)],
    ids=["chest", "treasure"],
)
def test_a_chest_or_a_treasure_pays_once_a_tide_and_a_checkpoint_keeps_its_pay(arena, curio, kind, win):
    play = arena(curio)
    before = play.progress.gold
    win(play)
    again = resumed(play)
    assert again.progress.gold == play.progress.gold > before
    assert again.progress.bag == play.progress.bag
    assert not again.world.usable(kind)
    come_again(play)
    assert not play.world.usable(kind)
    play.progress.finished = True
    raise_tide(play.game.campaign, [])
    come_again(play)
    assert play.world.usable(kind)


def test_a_blow_or_a_shot_breaks_what_is_whole_again_only_on_the_next_visit(arena):
    play = arena(BARREL, CRATE, shape("crate", 5, 5))
    barrel, crate, _ = play.world.breakables
    play.do(ShootAt(crate.at))
    play.until(lambda: not crate.alive, 2)
    play.do(Attack(barrel.id))
    play.until(lambda: not barrel.alive, 3)
    play.wait(0.1)
    assert (len(resumed(play).world.breakables), play.world.cleared) == (1, False)
    come_again(play)
    assert len(play.world.breakables) == 3


def test_some_crates_hold_gold_but_none_gives_points(arena):
    play = arena(*(shape("crate", 2 + n % 6, 2 + n // 6) for n in range(30)))
    points = play.progress.points
    for crate in list(play.world.breakables):
        kill(play.world, crate)
    play.wait(0.1)
    assert 0 < len(play.of(GoldWon)) < 30
    assert play.progress.points == points


def test_the_bot_uses_each_kind(arena):
    play = arena(SHRINE, shape("cursed_chest", 12, 18, enemies="1 crab"), TREASURE, BARREL, FAR_PACK, BOAT)
    play.toughen()
    bot, world = Bot(play.game, "arena/1"), play.world
    for _ in range(3600):
        play.game.step(bot.decide())
        if (used := (len(play.progress.caches), len(world.spent_curios))) == (2, 2):
            break
    assert used == (2, 2)


@pytest.mark.parametrize(
    ("objects", "message"),
    [
        ([shape("shrine", 6, 6, blessings="swap_blessing")], "at least two blessings"),
        ([shape("shrine", 6, 6, blessings="swap_blesing, feet_blessing")], "swap_blessing"),
        ([shape("shrine", 6, 6), shape("wall", 6.5, 6.5, 2, 2)], "no room for its bowls"),
        ([shape("cursed_chest", 6, 6, enemies="13 crab")], "from 1 to 12 enemies"),
        ([shape("cursed_chest", 6, 6, enemies="1 crab", curse="leaden")], "unknown curse 'leaden'"),
        ([shape("cursed_chest", 6, 6, enemies="1 crab"), *PEN], "no room to fight"),
        ([shape("buried_treasure", 6, 6, radius=20)], "at most 8 tiles"),
        ([shape("buried_treasure", 6, 6), *PEN], "nowhere to bury it"),
        ([shape("barrel", 6, 6), shape("wall", 5.5, 5.5, 1, 1)], "the barrel is in a wall"),
        ([shape("crate", 6, 6), *PEN], "cannot"),
        ([shape("elite", 6, 6, enemy="crab", name="It", trait="swift, flailing")], "unfair together"),
    ],
)
def test_the_check_tells_what_is_wrong_with_a_curio(tmp_path, objects, message):
    findings = [each for each in check([write_map(tmp_path, *objects, BOAT)]) if each.object == 1]
    assert message in " ".join(each.message for each in findings)
