"""Choosing, counting and swapping by the words of a type line."""

from engine.abilities import changes, filters, flow, refs, types
from engine.abilities.ability import Keyword
from engine.abilities.amounts import TypeWords
from engine.abilities.choosing import OneOfEachType
from engine.abilities.node import Amount, Effect, Ref
from engine.oracle.grammar import Rule, run_of
from engine.oracle.phrases import Traits, action, duration, each, keyword, noun, objects, sentence, type_word
from engine.oracle.topics.abilities import effect
from engine.oracle.topics.tokens import size

action.add(
    "choose* a $ of each basic land type",
    lambda described: OneOfEachType(described.filter, tuple(types.BASIC_LAND_MANA)),
    noun,
    penalty=5,
)
each.add("supertype , card type , and subtype $ has", TypeWords, objects)

_OF_THE_FIRST = refs.All(filters.every(filters.permanent("Land"), filters.HasChosen("type")))
sentence.add(
    "$ and a basic land type . each land of the first chosen type becomes the second chosen type $",
    lambda first, until: flow.then(
        first, flow.Apply(_OF_THE_FIRST, (changes.Asking("basic land type"), changes.ChosenType()), until)
    ),
    action,
    duration,
)


def _shape(stats: tuple[Amount, Amount], word: tuple[str, bool], gained: Keyword) -> Traits:
    return changes.SetSize(*stats), changes.SetTypes(frozenset({word[0]})), changes.Gain((gained,))


def _one_shape(until: flow.Duration, what: Ref, shapes: tuple[Traits, ...]) -> Effect:
    return flow.Modal(tuple(flow.Mode(flow.Apply(what, traits, until)) for traits in shapes))


_listed_shape: Rule[Traits] = Rule()
_listed_shape.add("• $ $ with $ .", _shape, size, type_word, keyword)
effect.add(
    "choose one . $ , $ has that base power and toughness , becomes that creature type , and gains that ability . $",
    _one_shape,
    duration,
    objects,
    run_of(_listed_shape),
)
