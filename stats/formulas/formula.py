"""A formula as games use it: made from text, evaluated many times, and never raising."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import lru_cache
from weakref import WeakValueDictionary

from stats.formulas.compiler import Evaluate, compile_tree
from stats.formulas.functions import FUNCTIONS, LEFT, LEVEL, Dice, DiceError, Links, left_name
from stats.formulas.parser import parse
from stats.formulas.tokens import FormulaError
from stats.formulas.tree import Call, Left, Link, Name, Node, Number, Question, walk
from stats.problems import unknown, warn_once

ARCHETYPE = "<archetype>"

_QUOTED_LENGTH = 80


class Formula:
    """Arithmetic over named numbers, such as `12 + vit * 3`.

    `evaluate(names, rng=None, links=None)` gives its value. `rand` and `chance` draw from `rng`,
    and `stat(who, …)`, `left(who, …)`, `level(who)` and `archetype(who, …)` read the sheets in `links`.
    `left(health)` reads `names["left(health)"]`.

    A formula cannot stop a game: an unknown name is 0 and a broken formula is 0, and each is
    logged once, to the `stats` logger.
    """

    __slots__ = ("_compiled", "evaluate")

    def __init__(self, text: str) -> None:
        self._compiled = compiled(text)
        self.evaluate: Evaluate = self._evaluate_first

    def _evaluate_first(self, names: Mapping[str, float], rng: Dice = None, links: Links = None) -> float:
        self.evaluate = self._compiled.function()
        return self.evaluate(names, rng, links)

    @property
    def text(self) -> str:
        return self._compiled.text

    @property
    def names(self) -> tuple[str, ...]:
        """The names that it reads, in the order written."""
        return self._compiled.names

    @property
    def linked(self) -> tuple[str, ...]:
        """Each `who` that it reads, in the order written."""
        links = self._compiled.links
        return tuple(dict.fromkeys(who for who, _ in links)) if links else ()

    @property
    def pools(self) -> tuple[str, ...]:
        """The pools that it reads with `left(pool)`, in the order written."""
        return self._compiled.pools

    def faults(
        self, names: Collection[str], linked_stats: Collection[str] = (), pools: Collection[str] = ()
    ) -> list[str]:
        """What is wrong with it, given the names, others' stats and pools that it may read."""
        return list(self._compiled.faults(names, linked_stats, pools))

    def evaluate_or_raise(self, names: Mapping[str, float], rng: Dice = None) -> float:
        """For tools: a broken formula raises ValueError with the cause. An unknown name is still 0."""
        return self._compiled.evaluate_or_raise(names, rng)

    def __repr__(self) -> str:
        return f"Formula({self.text!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Formula) and other.text == self.text

    def __hash__(self) -> int:
        return hash(self.text)

    def __reduce__(self) -> tuple[type["Formula"], tuple[str]]:
        return Formula, (self.text,)


class CompiledFormula:
    """A formula's function, and what the engine needs to know about it without running it."""

    def __init__(self, text: str, *, asks_host: bool = False) -> None:
        self.text = text
        self._syntax_error: str | None = None
        self.evaluate: Evaluate = self._evaluate_first
        self._function: Evaluate | None = None
        self._root: Node = Number(0.0)
        try:
            self._root = parse(text, asks_host=asks_host)
        except FormulaError as error:
            self._syntax_error, self._function = str(error), self._refuse
        self._nodes = [node for node, _ in walk(self._root)]
        self.names = tuple(dict.fromkeys(node.name for node in self._nodes if isinstance(node, Name)))
        self.links = tuple(dict.fromkeys(_asked(node) for node in self._nodes if isinstance(node, Link)))
        self.archetypes = tuple(
            node.subject.name
            for node in self._nodes
            if isinstance(node, Link) and node.function == "archetype" and node.subject
        )
        self.questions = tuple(node for node in self._nodes if isinstance(node, Question))
        self.pools = tuple(dict.fromkeys(node.pool.name for node in self._nodes if isinstance(node, Left)))
        self.linked_pools = tuple(
            _asked(node) for node in self._nodes if isinstance(node, Link) and node.function == LEFT
        )
        self.reads_pools = bool(self.pools or self.linked_pools)
        self.needs = self.names + self.pools
        """The character's own values that come before it. What is left in a pool falls with its maximum."""
        self.reads = self.needs + tuple(linked_name(who, subject) for who, subject in self.links)
        if self.reads_pools:
            self.reads += tuple(map(left_name, self.pools))
            self.reads += tuple(linked_name(who, left_name(pool)) for who, pool in self.linked_pools)
        self.is_random = any(map(_is_random, self._nodes))

    @property
    def linked_values(self) -> list[tuple[str, str]]:
        """Each `who` and subject that it reads with `stat` or `level`."""
        return [_asked(n) for n in self._nodes if isinstance(n, Link) and n.function in ("stat", "level")]

    def function(self) -> Evaluate:
        """Made when it is first needed, since that is most of a formula's cost and a check needs none."""
        self.evaluate = self._function = self._function or compile_tree(
            self._root, self._unknown_name, self._broken
        )
        return self._function

    def faults(
        self, names: Collection[str], linked_stats: Collection[str] = (), pools: Collection[str] = ()
    ) -> Iterator[str]:
        """What is wrong whatever values `names` take."""
        if self._syntax_error:
            yield self._syntax_error
        elif not (self.reads or self.is_random or self.questions):
            yield from self._constant_faults()
        for node in self._nodes:
            match node:
                case Name(name, column) if name not in names:
                    yield f"column {column}: {unknown('name', name, names)}"
                case Link("stat", _, Name(name, column)) if name not in linked_stats:
                    yield f"column {column}: {unknown('stat', name, linked_stats)}"
                case Left(Name(name, column)) | Link("left", _, Name(name, column)) if name not in pools:
                    cause = f"'{name}' is not a pool" if name in names else unknown("pool", name, pools)
                    yield f"column {column}: {cause}"

    def evaluate_or_raise(self, names: Mapping[str, float], rng: Dice = None) -> float:
        def refuse(error: Exception) -> float:
            raise ValueError(f"in {self}: {_reason(error)}") from None

        if self._syntax_error:
            raise ValueError(f"in {self}, {self._syntax_error}")
        return compile_tree(self._root, self._unknown_name, refuse)(names, rng)

    def __str__(self) -> str:
        return f'"{self.text[:_QUOTED_LENGTH]}{"..." if len(self.text) > _QUOTED_LENGTH else ""}"'

    def __reduce__(self) -> tuple[Callable[[str], "CompiledFormula"], tuple[str]]:
        return compiled, (self.text,)

    def _constant_faults(self) -> list[str]:
        faults: list[str] = []

        def note(error: Exception) -> float:
            faults.append(_reason(error))
            return 0.0

        compile_tree(self._root, self._unknown_name, note)({})
        return faults

    def _evaluate_first(self, names: Mapping[str, float], rng: Dice = None, links: Links = None) -> float:
        return self.function()(names, rng, links)

    def _refuse(self, names: Mapping[str, float], rng: Dice = None, links: Links = None) -> float:
        return self._zero(str(self._syntax_error))

    def _broken(self, error: Exception) -> float:
        return self._zero(_reason(error))

    def _unknown_name(self, name: str) -> float:
        return self._zero(f"unknown name '{name}'")

    def _zero(self, reason: str) -> float:
        warn_once(f"formula {self}: {reason}; it counts as 0")
        return 0.0


_in_use: WeakValueDictionary[str, CompiledFormula] = WeakValueDictionary()


@lru_cache(maxsize=4096)
def compiled(text: str) -> CompiledFormula:
    """Compiles each text once, however many traits and sheets use it, and however many a pack holds."""
    formula = _in_use[text] = _in_use.get(text) or CompiledFormula(text)
    return formula


def linked_name(who: str, subject: str) -> str:
    """The name under which a sheet tracks a linked character's stat, LEVEL or ARCHETYPE."""
    return f"{who}.{subject}"


def _asked(link: Link) -> tuple[str, str]:
    if link.function == "archetype":
        return link.who.name, ARCHETYPE
    return link.who.name, link.subject.name if link.subject else LEVEL


def _is_random(node: Node) -> bool:
    return isinstance(node, Call) and FUNCTIONS[node.function].kind == "random"


def _reason(error: Exception) -> str:
    if isinstance(error, ZeroDivisionError):
        return "division by zero"
    if isinstance(error, OverflowError):
        return "the result is too large"
    return str(error) if isinstance(error, DiceError) else "the result is not a real number"
