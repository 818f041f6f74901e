"""Small maps written as Tiled writes them, and a game on one, for tests of the rules."""

import json
from pathlib import Path

from PIL import Image
from pymunk import Vec2d

from doppleganger.campaign.campaign import new_progress
from doppleganger.campaign.loot import named_item
from doppleganger.campaign.skill_tree import price_of
from doppleganger.core.clock import ticks
from doppleganger.core.commands import Answer, AssignSkill, Cast, Equip, Sail, Unlock, Use
from doppleganger.core.events import Hit, Refused
from doppleganger.core.folders import ISLANDS
from doppleganger.core.words import CLONE_KEY, ThingKind
from doppleganger.game.content import Content
from doppleganger.game.game import Game
from doppleganger.maps.islands import Archipelago
from doppleganger.world.abilities.deaths import kill
from doppleganger.world.abilities.figures import Figures
from doppleganger.world.abilities.skills import refresh_loadout
from doppleganger.world.abilities.statuses import statuses_of
from doppleganger.world.monsters import spawn
from stats import Trait

SHIPPED_ZONES = [
    "ship/1",
    "caribbean/1",
    "caribbean/2",
    "caribbean/3",
    "ghost/1",
    "ghost/2",
    "ghost/3",
    "volcanic/1",
]
OPTIONAL_ZONES = ["fort/1", "fort/2", "reef/1", "reef/2"]
STORY_QUESTS = ["stew", "vacancy", "debts", "papers", "mug"]
SIDE = 30
START = Vec2d(15, 15)
BOAT = '<object id="ID" gid="3" x="400" y="400" width="64" height="32"/>'

TILESET = """<?xml version="1.0" encoding="UTF-8"?>
<tileset name="plain" tilewidth="64" tileheight="32" tilecount="3" columns="3" objectalignment="bottom">
 <image source="plain.png" width="192" height="32"/>
 <tile id="2" type="boat">
  <properties><property name="foot" type="int" value="16"/></properties>
  <objectgroup><object id="1" x="16" y="8" width="32" height="16"><ellipse/></object></objectgroup>
 </tile>
 <wangsets><wangset name="shore" type="corner">
  <wangcolor name="sand"><properties><property name="blocks" value="nothing"/></properties></wangcolor>
  <wangcolor name="sea"><properties><property name="blocks" value="feet"/></properties></wangcolor>
  <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
  <wangtile tileid="1" wangid="0,1,0,1,0,2,0,2"/>
 </wangset></wangsets>
</tileset>
"""


def shape(kind, x, y, width=0, height=0, *, name="", **properties):
    """An object, placed in tiles."""
    properties |= {"name": name} if kind == "elite" else {}
    listed = "".join(f'<property name="{key}" value="{value}"/>' for key, value in properties.items())
    place = f'x="{x * 32}" y="{y * 32}" width="{width * 32}" height="{height * 32}"'
    return f'<object id="ID" name="{name}" type="{kind}" {place}><properties>{listed}</properties></object>'


def gate(name, x, y, *, is_open):
    """Its footprint is a circle about 0.7 tiles across."""
    state = f'<properties><property name="open" value="{is_open}"/></properties>'
    place = f'x="{x * 32 + 16}" y="{y * 32 + 16}"'
    return f'<object id="ID" name="{name}" type="gate" gid="3" {place}>{state}</object>'


def write_map(folder: Path, *objects, cells=None, start=START) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    Image.new("RGBA", (192, 32), "tan").save(folder / "plain.png")
    (folder / "plain.tsx").write_text(TILESET, encoding="utf-8")
    objects = [*objects, *([shape("start", *start)] if start else [])]
    numbered = "\n".join(each.replace("ID", str(number)) for number, each in enumerate(objects, start=1))
    data = ",".join(str((cells or {}).get((x, y), 1)) for y in range(SIDE) for x in range(SIDE))
    file = folder / "arena.tmx"
    file.write_text(
        f"""<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="isometric" width="{SIDE}" height="{SIDE}" tilewidth="64" tileheight="32">
 <tileset firstgid="1" source="plain.tsx"/>
 <layer id="1" name="ground" width="{SIDE}" height="{SIDE}"><data encoding="csv">{data}</data></layer>
 <objectgroup id="2" name="rules">
{numbered}
 </objectgroup>
</map>
""",
        encoding="utf-8",
    )
    return file


def write_manifest(folder: Path, map_file, **keys):
    folder.mkdir(parents=True, exist_ok=True)
    manifest = {"Id": folder.name, "Name": folder.name, "Zones": [{"Map": str(map_file), "Name": "zone"}]}
    (folder / "island.json").write_text(json.dumps(manifest | keys), encoding="utf-8")


def plain_game(content, seed):
    """A new game without the prologue, so with no archetype's traits in her numbers."""
    return Game(content, new_progress(content.rules, seed, "caribbean"))


class Play:
    """A game, and all the events that it has given."""

    def __init__(self, game):
        self.game = game
        self.events = []

    @classmethod
    def in_arena(cls, rules, folder, *objects, seed=1):
        write_manifest(folder / "arena", write_map(folder / "arena", *objects).name)
        write_manifest(folder / "ship", ISLANDS / "ship" / "ship.tmx", Home=True)
        play = cls(plain_game(Content(rules, Archipelago(rules, folder)), seed))
        play.sail("arena/1")
        play.events.clear()
        return play

    world = property(lambda self: self.game.world)
    captain = property(lambda self: self.game.world.captain)
    progress = property(lambda self: self.game.progress)
    sheet = property(lambda self: self.game.campaign.sheet)
    bag = property(lambda self: self.game.campaign.bag)

    def do(self, *commands):
        events = self.game.submit(commands)
        self.events += events
        return events

    def wait(self, seconds):
        for _ in range(ticks(seconds)):
            self.events += self.game.step()

    def until(self, happened, seconds=30):
        for _ in range(ticks(seconds)):
            if happened():
                return
            self.events += self.game.step()
        raise AssertionError(f"it did not happen within {seconds} s")

    def use(self, kind):
        self.do(Use(self.world.usable(kind)[0].id))
        self.until(lambda: self.captain.order is None)

    def sail(self, zone):
        self.use(ThingKind.HELM)
        self.do(Sail(zone))
        if self.world.pending_scenarios:
            self.hear_out()

    def hear_out(self):
        """Waits for a scenario without choices, and returns the keys of all that was said."""
        self.until(lambda: self.game.speech)
        said = []
        while speech := self.game.speech:
            said.append(speech.text)
            self.do(Answer())
        return said

    def appear_by(self, at):
        self.captain.at = self.world.captain_grid.nearest(at, at)
        self.world.physics.teleport(self.captain.circle, self.captain.at)

    def slay_all(self):
        for enemy in list(self.world.enemies):
            if enemy.alive:
                kill(self.world, enemy)
        self.wait(0.1)

    def toughen(self):
        self.sheet.attach("test", [Trait("health", add=10**6)])
        self.sheet.restore()

    def of(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def hits_on(self, actor):
        return [hit.damage for hit in self.of(Hit) if hit.target == actor.id]

    def enemy(self, kind, offset):
        return spawn(self.world, kind, START + offset, pack=len(self.world.actors))

    def dummy(self, offset):
        """A crab that neither sees, moves, hurts nor dies."""
        crab = self.enemy("crab", offset)
        stats = {"health": 9999, "move_speed": -99, "reach": -99, "weight": 9999}
        stats["defence"] = -crab.sheet["defence"]
        crab.sheet.attach("dummy", [Trait(stat, add=amount) for stat, amount in stats.items()])
        crab.sheet.restore()
        crab.staggered_until = 10**9
        return crab

    def frail(self, offset):
        """A dummy that any hit kills."""
        crab = self.dummy(offset)
        crab.health.adjust(1 - crab.health.current)
        return crab

    def wear(self, gear, **rolled):
        item = named_item(self.world.rules, gear).model_copy(update=rolled)
        self.bag.add(item)
        self.do(Equip(self.progress.bag.index(item)))

    def learn(self, *nodes):
        """Gives skills, forks and keystones free, whatever their step."""
        for node in nodes:
            self.game.campaign.grant(node)
        refresh_loadout(self.world)
        self.do()

    def buy(self, *nodes):
        """Gives her the points for each in turn, and spends them on it."""
        for node in nodes:
            self.progress.points += price_of(self.game.campaign, node).points
            assert Refused not in map(type, self.do(Unlock(node)))

    def figures(self, node):
        """The numbers that a node's text would quote, so that no test pins a tuned one."""
        return Figures(self.world.rules, self.sheet).of_grants(node)

    def cost_of(self, ability):
        """Its mana and its cooldown, for her as she is."""
        figures = Figures(self.world.rules, self.sheet).of_ability(ability, "")
        return figures["mana"], figures["cooldown"]

    def steady(self):
        """No luck adds a critical hit or an element's status, and no mana comes back by itself."""
        stats = ("critical_chance", "element_chance", "mana_regen")
        self.sheet.attach("steady", [Trait(stat, override=0) for stat in stats])
        self.do()

    def cast(self, skill):
        return self.do(Cast(self.progress.skill_keys.index(skill), START))

    def use_skill(self, skill, at=START):
        """Grants the skill if need be, puts it on the first key, and presses that."""
        if skill not in self.progress.skills:
            self.game.campaign.grant(skill)
        self.do(AssignSkill(0, skill))
        return self.do(Cast(0, at))

    def statuses(self, actor):
        return {status.id: status.stacks for status in statuses_of(self.world, actor).values()}

    def talk(self, person, *choices):
        """Through to the end, and returns the keys of all that was said."""
        self.do(Use(next(thing.id for thing in self.world.things.values() if thing.person == person)))
        self.until(lambda: self.game.speech)
        said, choices = [], iter(choices)
        while speech := self.game.speech:
            said.append(speech.text)
            self.do(Answer(speech.choices.index(next(choices)) if speech.choices else None))
        return said

    def raise_ghost(self, offset):
        self.do(Cast(CLONE_KEY, START + offset))
        return self.world.ghost
