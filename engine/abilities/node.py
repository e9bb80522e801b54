"""The families of nodes that an ability is built from, and the walks over them."""

from collections.abc import Callable, Iterator
from dataclasses import field, fields
from functools import partial
from operator import attrgetter, is_not
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, TypeAlias, TypeVar, dataclass_transform

from engine.abilities.record import Record, replace
from engine.abilities.terms import Aspect, Layer

T = TypeVar("T")
N = TypeVar("N", bound="Node")


class _Kept(Generic[T]):
    """`cached_property` without the lock, which in Python 3.11 costs more than most of these values."""

    def __init__(self, work_out: Callable[[Any], T]) -> None:
        self.work_out = work_out

    def __get__(self, node: object, _: type) -> T:
        node.__dict__[self.work_out.__name__] = value = self.work_out(node)
        return value


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Node(Record):
    """A frozen dataclass. Fields stand in the order of the card's words, which is the order pronouns are bound in."""

    reads: ClassVar[frozenset[Aspect]] = frozenset()
    """What evaluating this node looks at, for dependency between continuous effects (613.8)."""

    one_by_one: ClassVar[bool] = False
    """Whether it binds `refs.EACH` to each of its objects, so that "its" can follow "each creature"."""

    _compared: ClassVar[tuple[str, ...]]
    _meaning: ClassVar[Callable[["Node"], object]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls._compared = tuple([part.name for part in fields(cls) if part.compare])
        cls._meaning = attrgetter("__class__", *cls._compared)

    @property
    def written_first(self) -> tuple[str, ...]:
        """Fields whose words come before the others', whatever their place in the class."""
        return ()

    @_Kept
    def parts(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in (*self.written_first, *self._compared)}

    @_Kept
    def _branches(self) -> "dict[str, Node | tuple[Any, ...]]":
        """The parts that are nodes, or may hold some."""
        found = {}
        for name in self.written_first + self._compared:
            if (value := getattr(self, name)) and isinstance(value, _BRANCHING):
                found[name] = value
        return found

    @_Kept
    def _hash(self) -> int:
        return hash(type(self)._meaning(self))

    @property
    def below(self) -> "tuple[Node, ...]":
        """What `walk` gives with its usual stop."""
        return (self, *self._descendants)

    @_Kept
    def _descendants(self) -> "list[Node]":
        """Without the node itself, which would make a cycle for the garbage collector to find."""
        found = []
        for child in children(self):
            found.append(child)
            if child._branches and not isinstance(child, Ability):
                found += child._descendants
        return found

    if TYPE_CHECKING:

        def __bool__(self) -> Literal[True]: ...

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        kind = type(self)
        return self is other or (type(other) is kind and kind._meaning(self) == kind._meaning(other))

    def __repr__(self) -> str:
        shown = (
            f"{part.name}={_show(value)}" if part.kw_only or part.default in (None, False, 0) else _show(value)
            for part in fields(self)
            if part.compare and (value := getattr(self, part.name)) != part.default
        )
        return f"{type(self).__name__}({', '.join(shown)})"


_BRANCHING = (Node, tuple)


def _show(value: object) -> str:
    if isinstance(value, frozenset):
        return "{" + ", ".join(sorted(map(str, value))) + "}"
    return str(value)


class Ref(Node):
    """Some objects or players."""


class Filter(Node):
    """A test of one object or player."""


class Quantity(Node):
    """A number that the game works out."""


Amount: TypeAlias = int | Quantity


class Condition(Node):
    """A test of the game."""


class Pattern(Node):
    """A kind of event. Triggers, replacement effects and "this turn" all use these."""

    @property
    def looks_back(self) -> bool:
        """Whether a trigger on this event looks back in time (603.10)."""
        return False

    @property
    def roles(self) -> tuple[tuple[str, Filter], ...]:
        """The parts of the event that later words can refer to, grammatical subject first."""
        return ()


class Effect(Node):
    """Something to do, as a one-shot effect or as a cost."""


class Instruction(Effect):
    """An effect that is one batch of simultaneous events."""


class Amendment(Effect):
    """A sentence that changes the one before it (608.2c). None is left after binding."""

    def amend(self, previous: Effect) -> Effect | None:
        raise NotImplementedError


class Mention(Node):
    """A node whose objects later words can refer to. Binding gives it its name."""

    name: str = field(default="", kw_only=True)

    @property
    def noun(self) -> Filter | None:
        """What is known about the objects, or None if only that they are objects."""
        return None


class Trait(Node):
    """One thing that a continuous effect does to its subject."""


class Change(Trait):
    """A change of characteristics or control, applied in the layers (613.1)."""

    layer: ClassVar[Layer]
    writes: ClassVar[frozenset[Aspect]]


class RuleChange(Trait):
    """A change to the rules of the game (613.11)."""


class Rewrite(Node):
    """What a replacement or prevention effect does to the event."""

    order: ClassVar[int] = 4
    """Lower numbers must be applied first (616.1a-e)."""
    commutes: ClassVar[bool] = False
    """Whether the order among such rewrites never matters."""


class Ability(Node):
    text: str = field(default="", kw_only=True, compare=False)
    rule: str = field(default="", kw_only=True, compare=False)
    """The rule that defines it, if it comes from a keyword."""


def children(node: Node) -> list[Node]:
    found = []
    for value in node._branches.values():
        if isinstance(value, Node):
            found.append(value)
        else:
            for item in value:
                if isinstance(item, Node):
                    found.append(item)
    return found


def walk(node: Node, stop: tuple[type, ...] = (Ability,)) -> Iterator[Node]:
    """The node and all below it. Nodes of the `stop` types are yielded but not entered."""
    yield node
    waiting = children(node)[::-1]
    while waiting:
        yield (node := waiting.pop())
        if node._branches and not isinstance(node, stop):
            waiting += children(node)[::-1]


def find(node: Node, kind: type[N]) -> list[N]:
    """The nodes of a kind in this ability or part of one, not counting abilities that it grants."""
    found = [node] if isinstance(node, kind) else []
    for below in node._descendants:
        if isinstance(below, kind):
            found.append(below)
    return found


def map_children(node: N, change: Callable[[Node], Any]) -> N:
    """The very same node, with all that it has cached, if no child changes."""
    changed = {}
    for name, value in node._branches.items():
        if isinstance(value, Node):
            if (new := change(value)) is not value:
                changed[name] = new
        else:
            items = tuple([change(item) if isinstance(item, Node) else item for item in value])
            if any(map(is_not, items, value)):
                changed[name] = items
    return replace(node, **changed) if changed else node


def substitute(node: N, swap: Callable[[Node], Any]) -> N:
    """The node with each part replaced for which `swap` gives a value. Granted abilities are left alone."""
    return map_children(node, partial(_swapped, swap))


def _swapped(swap: Callable[[Node], Any], part: Node) -> Any:
    if (swapped := swap(part)) is not None:
        return swapped
    return part if not part._branches or isinstance(part, Ability) else substitute(part, swap)


def amend_all(previous: Effect, kind: type[Effect], **changes: object) -> Effect | None:
    if isinstance(previous, kind):
        return replace(previous, **changes)
    if not find(previous, kind):
        return None
    return substitute(previous, lambda node: replace(node, **changes) if isinstance(node, kind) else None)
