"""Becoming a copy, and exceptions to copy effects (707.9)."""

from dataclasses import replace

from engine.abilities import amounts, changes, filters, flow, refs
from engine.abilities.actions import CopyOf
from engine.abilities.node import Change, Filter
from engine.oracle.grammar import Rule, list_of, mapped, maybe, table
from engine.oracle.phrases import (
    card_name,
    copy_exception,
    counters,
    duration,
    granted,
    its,
    keyword_name,
    objects,
    predicate,
    type_word,
)
from engine.oracle.topics.characteristics import timed_within
from engine.oracle.topics.forms import Changes, new_form
from engine.oracle.topics.tokens import copy_exceptions, size

_COPY = "become* (a copy|copies) of"
predicate.add(
    f"{_COPY} $ $",
    lambda original, exceptions: (changes.BecomeCopy(CopyOf(original, exceptions or ())),),
    objects,
    maybe(copy_exceptions),
)
timed_within.add(
    f"{_COPY} $ $ $",
    lambda original, until, exceptions: (
        ((changes.BecomeCopy(CopyOf(original, exceptions)),), until) if until != flow.FOREVER else None
    ),
    objects,
    duration,
    copy_exceptions,
)

_IT = "(it|the token*|those creatures|[that] the (copy|copies)|they|he|she)"
_had: Rule[Changes] = mapped("$", lambda abilities: (changes.Gain(abilities),), granted)
_had.means("this ability", (changes.Keep("this ability"),))
_had.means("~ 's other abilities", (changes.Keep("other abilities"),))
_had.means("no mana cost", (changes.NoManaCost(),))
_had.add("base power and toughness $", lambda stats: (changes.SetSize(*stats),), size)
_is: Rule[Changes] = Rule[Changes]().include(new_form)
_is.add("[a] $", lambda stats: (changes.SetSize(*stats),), size)
_is.means("not legendary", (changes.RemoveTypes(frozenset({"Legendary"})),))
_is.add("named $", lambda name: (changes.Rename(name),), card_name)


def _joined(groups: tuple[Changes, ...]) -> Changes:
    """One exception for each ability gained, so that their grouping doesn't matter."""
    found: list[Change] = []
    for one in (one for group in groups for one in group):
        found += [changes.Gain((gained,)) for gained in one.abilities] if isinstance(one, changes.Gain) else [one]
    return tuple(found)


_said: Rule[Changes] = mapped("(has|have) $", _joined, list_of(_had, "and"))
_said.add("(is|are|'s) $", lambda found: _joined((found,)), _is)
_said.means(
    "(isn't|aren't) legendary [if (that|the chosen) creature is legendary]",
    (changes.RemoveTypes(frozenset({"Legendary"})),),
)
_said.means("doesn't copy that creature's color", (changes.Keep("colors"),))
_said.add("lose* $", lambda word: (changes.Lose((word,)),), keyword_name)
_said.add("enters with $ on it", lambda more: (changes.AlsoEntersWith(more),), counters)
_all_said: Rule[Changes] = mapped("$", _joined, list_of(_said, "and"))

copy_exception.add(f"{_IT} $", lambda found: found, _all_said)
copy_exception.add(
    f"{_IT} (is|'s) $ [,] and [it] loses all other card types",
    lambda found: _joined(
        (tuple(replace(one, only=True) if isinstance(one, changes.SetTypes) else one for one in found),)
    ),
    new_form,
)
copy_exception.add(
    "its power and toughness are equal to $ power and toughness",
    lambda other: (
        (changes.SetSize(amounts.StatOf(other, "power"), amounts.StatOf(other, "toughness")),)
        if other == refs.THIS
        else None
    ),
    its,
)
copy_exception.add("they're $", lambda found: _joined((found,)), _is)
copy_exception.means("(its|his|her) name is ~", (changes.Keep("name"),))
copy_exception.add("(its|his|her) name is $", lambda name: (changes.Rename(name),), card_name)
copy_exception.add(f"{_IT} $ if it's a $", lambda found, word: (changes.IfCopyIs(word[0], found),), _said, type_word)
copy_exception.add(
    f"[,] if it's a $ , {_IT} $", lambda word, found: (changes.IfCopyIs(word[0], found),), type_word, _all_said
)

_original_is: Rule[Filter] = table({"you control that creature": filters.YOURS})
_original_is.add("that creature doesn't have $", lambda name: filters.Not(filters.HasKeyword(name)), keyword_name)
copy_exception.add(
    f"{_IT} $ if $", lambda found, test: (changes.IfOriginal(test, found),), _said, _original_is, penalty=-2
)
