"""A tableau is how things stood at one moment. The rules run a round at once, and it is shown bit by bit."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from doppleganger.client.drawing.sprites import Sprite, frames
from doppleganger.client.ui.wording import Wording
from doppleganger.content.maze_kinds import MazeBind
from doppleganger.maze.fighter import Fighter
from doppleganger.maze.state import Facing, Floor, Square
from doppleganger.maze.table import Table


@dataclass(frozen=True)
class Figure:
    id: int
    kind: str
    name: str
    look: str
    face: int
    is_hero: bool
    level: int
    health: int
    most_health: int
    mana: int
    most_mana: int
    states: Mapping[str, int]

    @classmethod
    def of(cls, fighter: Fighter) -> Self:
        being = fighter.being
        look = "beast" if fighter.claws else (fighter.monster or fighter.rules.callings[being.kind]).look
        return cls(
            being.id,
            being.kind,
            being.name,
            look,
            being.face,
            fighter.monster is None,
            fighter.sheet.level,
            being.health,
            fighter[MazeBind.HEALTH],
            being.mana,
            fighter[MazeBind.MANA],
            dict(being.states),
        )

    def picture(self, family: str) -> Sprite:
        """Return the figure's picture in a family of sprites, `portrait` or `maze/face`."""
        faces = frames(f"{family}/{self.look}")
        return faces[self.face % len(faces)]

    def called(self, say: Wording) -> str:
        return self.name if self.is_hero else f"{say.name(self.kind)} {self.name}".strip()


@dataclass(frozen=True)
class Place:
    floor: Floor
    at: Square
    facing: Facing
    groups: Mapping[Square, tuple[str, ...]]

    @property
    def engaged(self) -> bool:
        return self.at in self.groups


@dataclass(frozen=True)
class Tableau:
    gold: int
    party: tuple[Figure, ...]
    monsters: tuple[Figure, ...]
    """The monsters include the fallen."""
    order: tuple[int, ...]
    """The order of turns starts with whoever acts now."""
    place: Place | None
    """The place is None in the tavern."""

    @classmethod
    def of(cls, table: Table) -> Self:
        expedition, fight, place = table.state.expedition, table.fight, None
        if expedition:
            groups = {group.at: tuple(group.monsters) for group in expedition.floor.groups}
            place = Place(expedition.floor, expedition.at, expedition.facing, groups)
        monsters = tuple(Figure.of(table.fighter(being)) for being in fight.monsters) if fight else ()
        order = (*fight.order[fight.turn :], *fight.order[: fight.turn]) if fight else ()
        return cls(table.state.gold, tuple(map(Figure.of, table.party)), monsters, order, place)
