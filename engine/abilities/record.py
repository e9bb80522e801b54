"""What nodes and events have in common: they are frozen dataclasses that are cheap to define and to copy."""

from dataclasses import MISSING, Field, FrozenInstanceError, dataclass, fields
from typing import TYPE_CHECKING, Any, ClassVar


class Record:
    """All records share the methods here: to generate them for each of 700 classes would take half of a cold start."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]
    _names: ClassVar[frozenset[str]]
    _positional: ClassVar[tuple[str, ...]]
    _defaults: ClassVar[dict[str, Any]]
    _by_name_only: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        cls.__doc__ = cls.__doc__ or cls.__name__  # Or `dataclass` works one out, slowly.
        own = fields(dataclass(init=False, eq=False, repr=False, kw_only=cls._by_name_only)(cls))
        cls._names = frozenset([part.name for part in own])
        cls._positional = tuple([part.name for part in own if not part.kw_only])
        cls._defaults = {part.name: part.default for part in own if part.default is not MISSING}

    if not TYPE_CHECKING:

        def __init__(self, *given: object, **named: object) -> None:
            values = self._defaults | named
            if given:
                for place, value in enumerate(given):
                    values[self._positional[place]] = value
            if len(values) != len(self._names):
                raise _misfit(self, values)
            _fill(self, values)

        def __setattr__(self, name: str, value: object) -> None:
            raise FrozenInstanceError(name)


_fill = vars(Record)["__dict__"].__set__


def _misfit(record: Record, values: dict[str, Any]) -> TypeError:
    return TypeError(f"{type(record).__name__} lacks, or has no field for, {values.keys() ^ record._names}")


if TYPE_CHECKING:  # mypy checks the field names only for the standard function.
    from dataclasses import replace as replace
else:

    def replace(record, /, **changes):
        """`dataclasses.replace` for a record, in a third of the time."""
        values, names = record.__dict__, record._names
        if len(values) != len(names):  # It has cached something that may not hold for the copy.
            values = {name: values[name] for name in names}
        values = values | changes
        if len(values) != len(names):
            raise _misfit(record, values)
        twin = object.__new__(type(record))
        _fill(twin, values)
        return twin
