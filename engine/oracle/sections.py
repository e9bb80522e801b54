"""Text boxes in which a symbol or a word governs the lines after it: levelers, Classes, station cards, anchor words."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from engine.abilities import actions, changes, choosing, conditions, filters, refs
from engine.abilities.ability import Activated, Static
from engine.abilities.mana import ManaCost
from engine.abilities.node import Ability, Condition, Trait
from engine.abilities.replacements import AsItHappens, as_this_enters
from engine.abilities.terms import Layer
from engine.oracle.scoping import on_an_attachment

Size = tuple[int, int]
_LEVEL = re.compile(r"LEVEL (\d+)(?:-(\d+)|\+)")
_SIZE = re.compile(r"(\d+)/(\d+)")
_CLASS_LEVEL = re.compile(r"((?:\{[^}]+\})+): Level (\d)")
_STATION = re.compile(r"(\d+)\+ \| (.*)", re.DOTALL)
_ANCHORS = re.compile(r"(As [^,]+ enters, choose ([A-Z]\w+) or ([A-Z]\w+)\.)\n• \2 — (.*)\n• \3 — (.*)")


def applies_early(static: Static) -> bool:
    """Whether its effect begins before abilities are gained in the layers, so that gaining it would be too late."""
    return any(layer < Layer.ABILITY for layer in static.layers)


def as_long_as(test: Condition, static: Static) -> Static:
    return replace(static, only_if=conditions.both(static.only_if, test))


class Section(NamedTuple):
    """Lines whose abilities the object has while a condition holds."""

    lines: list[str]
    only_if: Condition | None = None
    heading: str = ""
    rule: str = ""
    traits: tuple[Trait, ...] = ()
    """What else is true of it then."""
    always: tuple[Ability, ...] = ()
    """What the heading itself stands for."""
    attached: bool = False
    """Whether its object is an Aura or Equipment, and no creature."""

    def abilities(self, read: Sequence[Ability]) -> Iterator[Ability]:
        yield from self.always
        read = [on_an_attachment(one) for one in read] if self.attached else read
        if self.only_if is None:
            yield from read
            return
        early = [one for one in read if isinstance(one, Static) and applies_early(one)]
        gained = tuple(one for one in read if one not in early)
        yield from (as_long_as(self.only_if, one) for one in early)
        if traits := (*self.traits, *[changes.Gain(gained)] * bool(gained)):
            yield Static(refs.THIS, traits, self.only_if, text=self.heading, rule=self.rule)


def sections(lines: list[str], types: frozenset[str], size: Size | None) -> list[Section]:
    """`size` is the printed power and toughness."""
    split: Callable[[list[str]], list[Section]] = _anchored
    if any(line.startswith("Level up") for line in lines):
        split = _levels
    elif "Class" in types:
        split = _class_levels
    elif has_station(lines):
        return _stations(lines, size)
    attached = "Creature" not in types and not types.isdisjoint(("Aura", "Equipment"))
    return [section._replace(attached=attached) for section in split(lines)]


def has_station(lines: list[str]) -> bool:
    return "Station" in lines


def _counters(kind: str, least: int, most: int | None = None) -> Condition:
    upper = [] if most is None else [filters.HasCounters(kind, "<=", most)]
    return conditions.Fits(refs.THIS, filters.every(filters.HasCounters(kind, ">=", least), *upper))


def _levels(lines: list[str]) -> list[Section]:
    found = [Section([])]
    for line in lines:
        if level := _LEVEL.fullmatch(line):
            found.append(
                Section([], _counters("level", int(level[1]), int(level[2]) if level[2] else None), line, "711.2")
            )
        elif (size := _SIZE.fullmatch(line)) and found[-1].only_if:
            found[-1] = found[-1]._replace(traits=(changes.SetSize(int(size[1]), int(size[2])),))
        else:
            found[-1].lines.append(line)
    return found


def _reached(level: int) -> Condition:
    """A Class keeps the designation of each level that it has reached."""
    return conditions.Fits(refs.THIS, filters.Designated(f"level {level}"))


def _class_levels(lines: list[str]) -> list[Section]:
    found = [Section([])]
    for line in lines:
        if bar := _CLASS_LEVEL.fullmatch(line):
            level = int(bar[2])
            limits = (
                *[_reached(level - 1)] * (level > 2),
                conditions.Untrue(_reached(level)),
                conditions.SorceryTiming(),
            )
            cost, advance = actions.PayMana(ManaCost.read(bar[1])), actions.Designate(refs.THIS, f"level {level}")
            gain = Activated((cost,), advance, limits, text=line, rule="716.2a")
            found.append(Section([], _reached(level), f"Level {level}", "716.2a", always=(gain,)))
        else:
            found[-1].lines.append(line)
    return found


def _stations(lines: list[str], size: Size | None) -> list[Section]:
    found = [Section([])]
    for line in lines:
        if symbol := _STATION.fullmatch(line):
            found.append(Section([symbol[2]], _counters("charge", int(symbol[1])), f"Station {symbol[1]}+", "721.2"))
        else:
            found[-1].lines.append(line)
    if size:  # The box is printed beside the last symbol.
        found[-1] = found[-1]._replace(traits=(changes.AddTypes(frozenset({"Creature"})), changes.SetSize(*size)))
    return found


def _anchored(lines: list[str]) -> list[Section]:
    found = [Section([])]
    for line in lines:
        if anchors := _ANCHORS.fullmatch(line):
            choose = as_this_enters(AsItHappens(choosing.ChooseAnchor((anchors[2], anchors[3]))))
            found.append(Section([], always=(Static(refs.THIS, (choose,), text=anchors[1]),)))
            found += [
                Section([text], choosing.AnchorIs(word), word, "614.12c")
                for word, text in ((anchors[2], anchors[4]), (anchors[3], anchors[5]))
            ]
        else:
            found[0].lines.append(line)
    return found
