"""The families of nodes that an ability is built from, and the walks over them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Literal, TypeAlias, TypeVar, dataclass_transform

from engine.abilities.terms import Aspect, Layer

N = TypeVar("N", bound="Node")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
@dataclass(frozen=True, eq=False, repr=False)
class Node:
    """A frozen dataclass. Fields stand in the order of the card's words, which is the order pronouns are bound in."""

    reads: ClassVar[frozenset[Aspect]] = frozenset()
    """What evaluating this node looks at, for dependency between continuous effects (613.8)."""

    one_by_one: ClassVar[bool] = False
    """Whether it binds `refs.EACH` to each of its objects, so that "its" can follow "each creature"."""

    _compared: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, eq=False, repr=False)(cls)
        cls._compared = tuple(part.name for part in fields(cls) if part.compare)

    @property
    def written_first(self) -> tuple[str, ...]:
        """Fields whose words come before the others', whatever their place in the class."""
        return ()

    @cached_property
    def parts(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in (*self.written_first, *self._compared)}

    @cached_property
    def _hash(self) -> int:
        return hash((type(self), frozenset(self.parts.items())))

    @cached_property
    def below(self) -> "tuple[Node, ...]":
        """What `walk` gives with its usual stop."""
        return tuple(walk(self))

    if TYPE_CHECKING:

        def __bool__(self) -> Literal[True]: ...

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return self is other or (type(other) is type(self) and self.parts == other.parts)

    def __repr__(self) -> str:
        shown = (
            f"{part.name}={_show(value)}" if part.kw_only or part.default in (None, False, 0) else _show(value)
            for part in fields(self)
            if part.compare and (value := getattr(self, part.name)) != part.default
        )
        return f"{type(self).__name__}({', '.join(shown)})"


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


def children(node: Node) -> Iterator[Node]:
    for value in node.parts.values():
        if isinstance(value, Node):
            yield value
        elif isinstance(value, tuple):
            yield from (item for item in value if isinstance(item, Node))


def walk(node: Node, stop: tuple[type, ...] = (Ability,)) -> Iterator[Node]:
    """The node and all below it. Nodes of the `stop` types are yielded but not entered."""
    yield node
    for child in children(node):
        if isinstance(child, stop):
            yield child
        else:
            yield from walk(child, stop)


def find(node: Node, kind: type[N]) -> list[N]:
    """The nodes of a kind in this ability or part of one, not counting abilities that it grants."""
    return [found for found in node.below if isinstance(found, kind)]


def map_children(node: N, change: Callable[[Node], Any]) -> N:
    changed = {}
    for name, value in node.parts.items():
        if isinstance(value, Node):
            changed[name] = change(value)
        elif isinstance(value, tuple):
            changed[name] = tuple(change(item) if isinstance(item, Node) else item for item in value)
    return replace(node, **changed) if changed else node


def substitute(node: N, swap: Callable[[Node], Any]) -> N:
    """The node with each part replaced for which `swap` gives a value. Granted abilities are left alone."""

    def visit(part: Node) -> Any:
        swapped = swap(part)
        if swapped is not None:
            return swapped
        return part if isinstance(part, Ability) else map_children(part, visit)

    return map_children(node, visit)
