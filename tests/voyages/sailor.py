"""A captain after the story, on voyages whose islets are all one empty field."""

from doppleganger.core.commands import SetCourse, TakeWhisper, TurnForHome, WeighAnchor
from doppleganger.core.words import ThingKind
from doppleganger.game.game import Game
from doppleganger.game.veterans import veteran
from doppleganger.world.voyages.beacon import win_islet
from tests.arena import Play

CODE = "K7F3QX-1"


class Sailor(Play):
    voyage = property(lambda self: self.progress.voyage)
    logbook = property(lambda self: self.progress.logbook)

    @classmethod
    def aboard(cls, content, seed=1, build="melee"):
        return cls(Game(content, veteran(build, seed)))

    def set_out(self, code=CODE):
        self.world.using = ThingKind.HELM
        return self.do(WeighAnchor(code))

    def win(self):
        if not self.voyage.won:
            win_islet(self.world, self.voyage)
        self.world.using = ThingKind.BEACON

    def go_on(self, course=0):
        self.win()
        while self.voyage.offer:
            self.do(TakeWhisper(self.voyage.offer[0]))
        self.do(SetCourse(course % len(self.voyage.courses)) if self.voyage.courses else TurnForHome())

    def sail_it_all(self, code=CODE, course=0):
        self.set_out(code)
        while self.voyage:
            self.go_on(course)
        return self.logbook.latest

    def resumed(self, content=None):
        kept = self.game.checkpoint()
        return type(self)(
            Game.begin(content or self.game.content, type(kept).model_validate_json(kept.model_dump_json()))
        )
