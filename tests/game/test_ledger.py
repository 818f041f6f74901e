"""No sequence of play makes or loses an item, a coin or a piece of scrap against the rules."""

from collections import Counter
from random import Random

from doppleganger.campaign.crew.galley import meal_price
from doppleganger.campaign.crew.rerolling import possible_results, reroll_price
from doppleganger.campaign.crew.smithy import breaking_price, scrap_range, temper_price
from doppleganger.campaign.gear import junk_places
from doppleganger.campaign.loot import find, roll_gear
from doppleganger.campaign.shop import asking_price, sale_price, wares
from doppleganger.core import commands as do
from doppleganger.core.events import BrokeDown, GoldWon, ItemWon, Refused, Tempered
from doppleganger.core.words import ANY_UNIQUE, QuestState, Rarity, Shelf, Slot, ThingKind
from doppleganger.game.game import Game
from doppleganger.saves import slots
from doppleganger.world.abilities.deaths import kill
from tests.arena import Play, plain_game

TALKS = {
    "shop": ("merchant", "merchant/wares"),
    "reroll": ("old_man", "old_man/reroll"),
    "smithy": ("smith", "smith/smithy"),
    "galley": ("cook", "cook/galley"),
}


def plain(item):
    """Marks are no part of what an item is."""
    return item.changed(count=1, new=False, locked=False)


class Ledger:
    """What she ought to own, kept apart from the game by the rules as a player knows them."""

    def __init__(self, play):
        self.items, self.gold, self.scrap = self.holdings(play)
        self.done = Counter()

    @staticmethod
    def holdings(play):
        progress = play.progress
        items = Counter(plain(item) for item in progress.belongings for _ in range(item.count))
        return items, progress.gold + progress.stashed_gold, progress.scrap

    def check(self, play):
        assert min(self.items.values()) >= 0
        assert self.holdings(play) == (+self.items, self.gold, self.scrap)
        assert min(play.progress.gold, play.progress.stashed_gold, play.progress.scrap) >= 0

    def count_winnings(self, events):
        self.gold += sum(event.amount for event in events if isinstance(event, GoldWon))
        self.items.update(plain(event.item) for event in events if isinstance(event, ItemWon))

    def try_out(self, play, command):
        campaign, rules = play.game.campaign, play.world.rules
        held = {**dict(enumerate(play.progress.bag)), **play.progress.gear}
        junk = [held[place] for place in junk_places(campaign)]
        offered = list(wares(campaign, command.shelf)) if isinstance(command, do.Buy) else []
        if Refused in map(type, events := play.do(command)):
            return
        self.done[type(command)] += 1
        match command:
            case do.Buy(shelf, place):
                self.items[plain(offered[place])] += 1
                self.gold -= asking_price(rules, offered[place], shelf)
            case do.Sell() | do.SellJunk():
                for item in self._give_up(junk if command == do.SellJunk() else [held[command.place]]):
                    self.gold += sale_price(rules, item)
            case do.BreakDown() | do.BreakJunk():
                broken = self._give_up(junk if command == do.BreakJunk() else [held[command.place]])
                [report] = [event for event in events if isinstance(event, BrokeDown)]
                least, most = scrap_range(rules, broken)
                assert least <= report.scrap <= most
                self.scrap += report.scrap
                self._pay(breaking_price(rules, broken))
            case do.Reroll(holder, line):
                old, offer = held[holder], campaign.item_in(holder).offer
                assert {each.id for each in offer.choices} <= set(possible_results(rules, old, line))
                self._change(old, old.changed(offer=offer, rerolls=old.rerolls + 1))
                self._pay(reroll_price(rules, old))
            case do.KeepRoll(holder, choice):
                old, new = held[holder], campaign.item_in(holder)
                rolls = {each.id: each for each in rules.rolls_of(old)}
                rolls |= {} if choice is None else {old.offer.replaces: old.offer.choices[choice]}
                assert rules.rolls_of(new) == list(rolls.values())
                self._change(old, old.changed(offer=None, affixes=new.affixes, roll=new.roll))
            case do.Temper(holder):
                [(old, new)] = [(held[holder], event.item) for event in events if isinstance(event, Tempered)]
                self._change(old, old.changed(tier=new.tier, affixes=new.affixes))
                self._pay(temper_price(rules, old, new))
            case do.Eat(meal):
                self._pay(meal_price(campaign, meal, play.game.charted_tier))

    def _give_up(self, items):
        assert not any(item.locked for item in items)
        self.items.subtract(map(plain, items))
        return items

    def _change(self, old, new):
        self.items[plain(old)] -= 1
        self.items[plain(new)] += 1

    def _pay(self, price):
        self.gold -= price.gold
        self.scrap -= price.scrap


def any_command(play, rng):
    place, to = rng.randrange(-1, 25), rng.choice([None, rng.randrange(-1, 25), rng.randrange(200)])
    holder, slot = rng.choice([place, *Slot]), rng.choice(list(Slot))
    item = {**dict(enumerate(play.progress.bag)), **play.progress.gear}.get(holder)
    line = rng.choice([item.id, *(each.id for each in item.affixes)]) if item else "?"
    here = {
        ThingKind.SHOP: [do.Buy(rng.choice(list(Shelf)), place // 3, to)] * 3
        + [do.Sell(place), do.SellJunk()],
        ThingKind.REROLL: [do.Reroll(holder, line), do.KeepRoll(holder, rng.choice([None, 0, 1, 5]))],
        ThingKind.SMITHY: [do.Temper(holder)] * 4 + [do.BreakDown(place), do.BreakJunk()],
        ThingKind.GALLEY: [do.Eat(rng.choice([*play.world.rules.meals, "?"]))],
        ThingKind.STASH: [
            *(kind(place, to) for kind in (do.Stow, do.Fetch)),
            do.RearrangeStash(place, to or 0),
            do.StowGold(rng.randrange(-400, 900)),
            do.SortStash(),
        ],
    }
    anywhere = [do.Equip(place), do.Unequip(slot, to), do.Lock(holder, rng.random() < 0.5), do.LookAt(place)]
    misplaced = [rng.choice(each) for each in here.values()]
    return rng.choice(rng.choices([here.get(play.world.using, anywhere), anywhere, misplaced], [7, 2, 1])[0])


def well_off(content, seed):
    play, rng = Play(plain_game(content, seed)), Random(seed)
    progress = play.progress
    progress.treasures, progress.quests = ["plant"], {"stew": QuestState.DONE}
    progress.gold, progress.stashed_gold, progress.scrap = 9000, 3000, 90
    for rarity in [Rarity.COMMON, Rarity.FINE, Rarity.RARE] * 4:
        play.bag.add(roll_gear(content.rules, rng.choice([1, 2]), rarity, (), rng))
    for _ in range(5):
        play.bag.add(find(play.game.campaign, ANY_UNIQUE, 1, rng))
    return Play(Game(content, progress))


def fight_and_die(play, ledger):
    play.sail("caribbean/1")
    play.events.clear()
    for enemy in play.world.enemies[: min(play.progress.bag.count(None) // 3, 8)]:
        kill(play.world, enemy)
    play.wait(0.1)
    ledger.count_winnings(play.events)
    ledger.gold -= play.progress.gold
    kill(play.world, play.captain)
    play.wait(3.1)
    play.use(ThingKind.STASH)
    play.do(do.StowGold(-play.progress.stashed_gold))


def test_no_sequence_of_play_makes_or_loses_an_item_or_a_coin(content, home):
    done, file = Counter(), slots.slot_file(home, 1)
    for seed in range(3):
        play, rng = well_off(content, seed), Random(seed)
        ledger = Ledger(play)
        errands = [*TALKS, *TALKS, "stash", "stash", "die", "reload", "reload"]
        for errand in rng.sample(errands, len(errands)):
            if errand in TALKS:
                play.talk(*TALKS[errand])
            elif errand == "stash":
                play.use(ThingKind.STASH)
            elif errand == "die":
                fight_and_die(play, ledger)
            else:
                slots.save(file, "ledger", play.game.campaign.snapshot())
                play = Play(Game(content, slots.load(file).game.progress))
            for _ in range(70):
                ledger.try_out(play, any_command(play, rng))
                ledger.check(play)
        done += ledger.done
    assert set(do.TradeCommand.__args__) <= set(done)
