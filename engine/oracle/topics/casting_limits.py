"""When and how many spells players may cast, and effects on a spell by its place in the turn or the game."""

from engine.abilities import casting as nodes
from engine.abilities import changes, conditions, filters, flow, patterns, refs
from engine.abilities.ability import Static
from engine.abilities.conditions import Holds
from engine.abilities.filters import every
from engine.abilities.node import Condition, Filter, Ref
from engine.abilities.rule_changes import CastOnlyIf, SpellLimit, Way
from engine.abilities.rule_changes.casting import MoreCopies, NextSpell
from engine.abilities.terms import Verb, Zone
from engine.keywords.table import plain
from engine.oracle.grammar import Rule, list_of, table, token
from engine.oracle.phrases import (
    ability,
    card_name,
    clause,
    costs,
    each,
    event,
    granted,
    number,
    objects,
    predicate,
    qualifier,
    statement,
)
from engine.oracle.topics.casting_terms import FLASH, of_the_spell, spell_kind
from engine.oracle.topics.conditions import ITS_CONTROLLERS_TURN, YOUR_TURN, simple
from engine.oracle.topics.nouns import someone
from engine.oracle.topics.stack import of_a_spell
from engine.oracle.topics.words import ordinal

_window: Rule[Condition] = table(
    {
        "any time (they|you) could cast a sorcery": conditions.SorceryTiming(),
        "during (their own turns|their own turn|your turn)": ITS_CONTROLLERS_TURN,
    }
)


def _spells_of(who: Ref, kind: Filter = filters.SPELL) -> Ref:
    return refs.All(every(kind, filters.ControlledBy(who)))


statement.add(
    "$ can cast spells only $", lambda who, when: flow.Apply(_spells_of(who), (CastOnlyIf(when),)), someone, _window
)
predicate.add("can cast no more than $ spells each turn", lambda most: (SpellLimit(filters.SPELL, most),), number)
ability.add(
    "each player who has cast (a|an) $ this turn can't cast additional $ .",
    lambda kind, same: Static(refs.All(filters.PLAYER), (SpellLimit(kind, 1),)) if kind == same else None,
    spell_kind,
    spell_kind,
)
clause.means("you can cast only one more spell this turn", nodes.LimitFurtherSpells(1))
clause.means("you can't cast additional spells this turn", nodes.LimitFurtherSpells(0))

_every_turn: Rule[Condition | bool] = table({"each turn": True, "during each of your turns": YOUR_TURN})


def _nth_of_yours(nth: int, kind: Filter, more: Filter | None, when: Condition | bool) -> Filter:
    wanted = filters.as_cast(every(kind, more or filters.ANYTHING))
    return every(wanted, filters.YOURS, nodes.NthCast(wanted, nth, filters.IS_YOU, when is not True))


_nth: Rule[Filter] = Rule()
_nth.add(
    "the $ $ you cast $", lambda nth, kind, when: _nth_of_yours(nth, kind, None, when), ordinal, spell_kind, _every_turn
)
_nth.add("the $ $ you cast $ $", _nth_of_yours, ordinal, spell_kind, qualifier, _every_turn)
statement.add(
    "$ $",
    lambda spells, each: flow.Apply(refs.All(spells), tuple(trait for traits in each for trait in traits)),
    _nth,
    list_of(of_a_spell, "and"),
    penalty=3,
)
statement.add("you may cast $ as though it had flash", lambda spells: flow.Apply(refs.All(spells), (FLASH,)), _nth)
statement.add(
    "$ gain $ as you cast them",
    lambda spells, gained: (
        flow.Apply(spells, (changes.Gain(gained),))
        if isinstance(spells, refs.All) and filters.SPELL in filters.conjuncts(spells.filter)
        else None
    ),
    objects,
    granted,
)
_cascades = token(lambda word: 2 if word == '"Cascade, cascade."' else None)
predicate.add("have $", lambda times: (changes.Gain((plain.keywords["cascade"](),) * times),), _cascades)

qualifier.add("(that's|that is) the $ spell cast this turn", lambda nth: nodes.NthCast(filters.SPELL, nth), ordinal)
qualifier.means(
    "from anywhere other than (their hands|their hand|your hand)",
    every(filters.CastFrom(), filters.Not(filters.CastFrom(Zone.HAND))),
    penalty=3,
)
qualifier.means("cast from a graveyard", filters.CastFrom(Zone.GRAVEYARD), penalty=1)
event.means(
    "a spell you've cast is countered",
    patterns.Does(Verb.COUNTER, subject=every(filters.SPELL, filters.YOURS, filters.CastFrom())),
    penalty=1,
)
each.add(
    "other $ you've cast before it this turn",
    lambda kind: nodes.SpellsBefore(every(kind, filters.YOURS), refs.Pronoun()),
    spell_kind,
)

simple.means("~ is the first spell you've cast this game", Holds(nodes.CastThisGame(filters.OTHER), "==", 0))
simple.add(
    "you've cast another spell named $ this game",
    lambda name: Holds(nodes.CastThisGame(every(filters.OTHER, filters.Named(name))), ">=", 1),
    card_name,
)

clause.add(
    "rather than pay the mana cost of the next spell you cast this turn , you may $",
    lambda paid: flow.Apply(
        _spells_of(refs.YOU), (NextSpell((Way("alternative", of_the_spell(paid)),)),), flow.THIS_TURN
    ),
    costs,
)
ability.add(
    "rather than pay the mana cost for a spell , its controller may $ .",
    lambda paid: Static(refs.All(filters.SPELL), (Way("alternative", of_the_spell(paid)),)),
    costs,
)
ability.means(
    "if you would copy a spell one or more times , instead copy it that many times plus an additional time . "
    "you may choose new targets for the additional copy .",
    Static(refs.YOU, (MoreCopies(),)),
)
