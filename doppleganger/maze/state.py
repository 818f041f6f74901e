"""All that a game of the maze is, as plain data. Its save holds exactly this, even in mid-fight."""

from enum import IntEnum, StrEnum, auto
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, PositiveInt

from doppleganger.core.elements import Element
from doppleganger.core.items import Item

PARTY_SIZE = 4
BAG_PLACES = 24
WALL, OPEN, EXIT = "#", ".", "E"
Square = tuple[int, int]


class Facing(IntEnum):
    """The facings go clockwise, with north up the map."""

    NORTH = 0
    EAST = 1
    SOUTH = 2
    WEST = 3

    def beyond(self, square: Square) -> Square:
        across, down = ((0, -1), (1, 0), (0, 1), (-1, 0))[self]
        return square[0] + across, square[1] + down

    def turned(self, quarters: int) -> "Facing":
        return Facing((self + quarters) % 4)


class FixtureKind(StrEnum):
    CHEST = auto()
    HOARD = auto()
    """The hoard is the chest of a guarded room."""
    FOUNTAIN = auto()
    CAGE = auto()
    MASON = auto()
    """The mason counts as used once she has done her favour, and still talks after that."""


class _Data(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class Being(_Data):
    """A being is a hero or a monster."""

    id: int
    kind: str
    name: str = ""
    """This is a hero's name, or a letter that tells a monster from others of its kind."""
    face: NonNegativeInt = 0
    level: Annotated[int, Field(ge=1, le=99)] = 1
    """This is a monster's level, or the one at which a hero was hired."""
    experience: NonNegativeInt = 0
    talents: dict[str, int] = {}
    """This is what a hero has over others of the class."""
    health: NonNegativeInt = 0
    mana: NonNegativeInt = 0
    weapon: Item | None = None
    armour: Item | None = None
    training: dict[str, PositiveInt] = {}
    """These are the ranks bought for each skill."""
    states: dict[str, NonNegativeInt] = {}
    """Each state lasts this many more of the being's turns."""
    turns_taken: NonNegativeInt = 0
    price: NonNegativeInt = 0
    summoned: bool = False


class Fixture(_Data):
    """A fixture fills its square, and is used from the next."""

    kind: FixtureKind
    at: Square
    used: bool = False

    @property
    def answers(self) -> bool:
        """Tell whether using the fixture now does anything."""
        return self.kind is FixtureKind.MASON or not self.used


class Group(_Data):
    at: Square
    monsters: list[str]
    level: PositiveInt


class Floor(_Data):
    number: PositiveInt
    element: Element
    rows: list[str]
    start: Square
    fixtures: list[Fixture]
    groups: list[Group]
    seen: list[Square] = []
    trodden: list[Square] = []

    def ground(self, square: Square) -> str:
        x, y = square
        return self.rows[y][x] if 0 <= y < len(self.rows) and 0 <= x < len(self.rows[y]) else WALL

    def fixture_at(self, square: Square) -> Fixture | None:
        return next((each for each in self.fixtures if each.at == square), None)

    def group_at(self, square: Square) -> Group | None:
        return next((each for each in self.groups if each.at == square), None)

    def is_walkable(self, square: Square) -> bool:
        return self.ground(square) == OPEN and self.fixture_at(square) is None


class Fight(_Data):
    monsters: list[Being]
    """The fallen monsters are listed too."""
    order: list[int]
    turn: NonNegativeInt = 0
    """This is the place in `order` of whoever acts."""
    corpses: NonNegativeInt = 0
    """This counts the heroes' corpses that are not yet eaten."""


class Expedition(_Data):
    floor: Floor
    at: Square
    came_from: Square
    facing: Facing
    fight: Fight | None = None


class MazeState(_Data):
    seed: int
    moves: NonNegativeInt = 0
    """This counts the commands carried out. With the seed, it is the whole random state."""
    next_id: PositiveInt = 1
    gold: NonNegativeInt = 0
    party: Annotated[list[Being], Field(max_length=PARTY_SIZE)] = []
    bag: Annotated[list[Item | None], Field(min_length=BAG_PLACES, max_length=BAG_PLACES)] = [
        None
    ] * BAG_PLACES
    recruits: list[Being] = []
    stock: list[Item] = []
    elements: list[Element] = []
    """These are the elements of the floors, in this expedition or the next."""
    expedition: Expedition | None = None
    expeditions: NonNegativeInt = 0
    heroes_lost: NonNegativeInt = 0
    deepest: NonNegativeInt = 0
    victories: NonNegativeInt = 0
    score: NonNegativeInt = 0
    deeds: dict[str, PositiveInt] = {}
    achievements: list[str] = []
    relics: list[str] = []
    cue: str | None = None
    """This scenario has yet to be heard out."""
    talks: dict[str, PositiveInt] = {}
    """This counts how often each person has been spoken to."""
