"""A game of the maze with a chosen party, in a straight corridor, with dice that fall as the test says."""

from random import Random

from doppleganger.core.elements import Element
from doppleganger.core.events import Refused
from doppleganger.core.items import Item
from doppleganger.core.words import Slot
from doppleganger.game.maze_game import MazeGame
from doppleganger.maze.commands import Advance, Perform, Strike, Style
from doppleganger.maze.events import News
from doppleganger.maze.state import Expedition, Facing, Fixture, Floor, Group

FUMBLE = 1


class ScriptedDice(Random):
    """Each die takes the next face in the script, or else 1. No monster uses a skill unless `luck` is low."""

    def __init__(self):
        super().__init__(0)
        self.script, self.thrown, self.luck = [], [], 0.999

    def randint(self, low, high):
        face = self.script.pop(0) if self.script else low
        assert low <= face <= high, f"a d{high} has no face {face}"
        self.thrown.append(high)
        return face

    def random(self):
        return self.luck

    def choice(self, options):
        return options[0]


class Delve:
    def __init__(self, content, *callings, level=1):
        self.dice = ScriptedDice()
        state = MazeGame.new(content, 1).state.model_copy(update={"cue": None})
        self.game = MazeGame(content, state, lambda _: self.dice)
        self.table, self.state, self.events = self.game.table, self.game.state, []
        for calling in callings:
            self.state.party.append(self.table.bring_in(calling, level, name=calling, price=40).being)

    hero = property(lambda self: self.table.party[0])
    foe = property(lambda self: self.table.monsters[0])

    def do(self, command, *faces):
        self.dice.script, self.dice.thrown = list(faces), []
        self.events = self.game.step([command])
        assert not self.dice.script, f"{self.dice.script} were never thrown"
        return self

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def news(self, what):
        return [each for each in self.seen(News) if each.what == what]

    @property
    def refusal(self):
        return next((each.reason for each in self.seen(Refused)), None)

    def arm(self, weapon, element=None):
        self.hero.wear(Slot.MELEE, Item(id=weapon, element=element))
        return self

    def underground(self, number=1, ahead=None, row="#...E"):
        """At the west end, facing east. `ahead` is a kind of fixture."""
        fixtures = [Fixture(kind=ahead, at=(2, 1))] if ahead else []
        rows = ["#" * len(row), row, "#" * len(row)]
        floor = Floor(
            number=number, element=Element.FIRE, rows=rows, start=(1, 1), fixtures=fixtures, groups=[]
        )
        self.state.expedition = Expedition(floor=floor, at=(1, 1), came_from=(1, 1), facing=Facing.EAST)
        self.state.expeditions += 1
        return self

    def meet(self, *monsters, level=1, initiative=None):
        """By default the heroes go first."""
        self.underground(5 if "lich" in monsters else 1)
        self.table.expedition.floor.groups.append(Group(at=(2, 1), monsters=list(monsters), level=level))
        return self.do(Advance(), *(initiative or [20] * len(self.state.party)))

    def strike(self, *faces, style=Style.QUICK):
        return self.do(Strike(self.foe.id, style), *faces)

    def perform(self, skill, *faces, on=None):
        return self.do(Perform(self.hero.id, skill, (on or self.foe).id), *faces)
