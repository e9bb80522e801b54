"""Other costs and times for spells, wherever they are cast from, and permissions for once each turn."""

from dataclasses import replace
from functools import partial

from engine.abilities import conditions, filters, flow, refs, types
from engine.abilities.ability import Static
from engine.abilities.filters import every
from engine.abilities.node import Condition, Filter, Ref, find
from engine.abilities.permissions import NO_TERMS, joined
from engine.abilities.rule_changes import CastOnlyIf, MayPlay, Way
from engine.abilities.rule_changes.casting import CastAsThoughFlash
from engine.abilities.terms import Zone
from engine.oracle.grammar import Rule, mapped, run_of, table
from engine.oracle.phrases import (
    Noun,
    ability,
    amount,
    clause,
    costs,
    noun,
    player,
    statement,
)
from engine.oracle.topics.abilities import static, with_x
from engine.oracle.topics.casting_terms import (
    FLASH,
    Terms,
    of_the_spell,
    spell_kind,
    spell_test,
    term,
    terms_given,
)
from engine.oracle.topics.conditions import YOUR_TURN
from engine.oracle.topics.permissions import Played, permission_to, played_cards


def _on_spells(spells: Filter, way: Way, until: flow.Duration | None = None) -> flow.Apply | None:
    if way == NO_TERMS:
        return None
    plain = way == Way("", traits=way.traits)
    traits = way.traits if plain else (replace(way, name="alternative"),)
    return flow.Apply(refs.All(spells), traits, until or flow.FOREVER)


def _any_spells(who: Ref, described: Noun, terms: Terms | None, lasting: bool) -> flow.Apply | None:
    test = spell_test(described)
    if not test or not terms or terms.only or terms.when or not described.plural or lasting != bool(terms.until):
        return None
    caster = filters.ControlledBy(refs.All(who.filter) if isinstance(who, refs.Choose) else who)
    return _on_spells(every(test, caster), terms.way, terms.until)


statement.add("$ may cast $ $", partial(_any_spells, lasting=False), player, noun, terms_given, penalty=-2)
clause.add("$ may cast $ $", partial(_any_spells, lasting=True), player, noun, terms_given, penalty=-1)


def _this_spell(way: Way) -> flow.Apply:
    trait = CastAsThoughFlash() if way == Way("", traits=(FLASH,)) else replace(way, name="alternative")
    return flow.Apply(refs.THIS, (trait,))


def _all_of(ways: tuple[Way, ...]) -> Way:
    return ways[0] if len(ways) == 1 else joined(ways[0], _all_of(ways[1:]))


ways: Rule[Way] = mapped("$", _all_of, run_of(term))
statement.add("you may cast (~|it) $", _this_spell, ways)

_once = table({"once during each of your turns ,": YOUR_TURN, "once each turn ,": conditions.AllOf(())})
_limited: Rule[Static] = Rule()


def _once_each_turn(when: Condition, played: Played, terms: Terms | None) -> Static | None:
    found = permission_to(refs.YOU, played, terms)
    if not found or played.most != 1 or found.duration != flow.FOREVER:
        return None
    return Static(found.subject, tuple(replace(one, each_turn=True) for one in find(found, MayPlay)), when)


def _one_spell_each_turn(when: Condition, spells: Filter, way: Way) -> Static:
    return Static(
        refs.All(every(spells, filters.YOURS)), (replace(way, name="alternative", once_each_turn=True),), when
    )


_limited.add("$ you may $ $", _once_each_turn, _once, played_cards, terms_given)
_limited.add("$ you may cast (a|an) $ $", _one_spell_each_turn, _once, spell_kind, ways)
_limited.add(
    "$ you may $ rather than pay the mana cost for (a|an) $",
    lambda when, paid, spells: (
        _one_spell_each_turn(when, filters.as_cast(spells.filter), Way("", of_the_spell(paid)))
        if filters.zones_of(filters.as_cast(spells.filter)) == {Zone.STACK}
        else None
    ),
    _once,
    costs,
    noun,
)


def _one_of_each_type() -> Static:
    each = tuple(
        MayPlay(
            refs.YOU, word == "Land", word != "Land", Way(word.lower()), filters.HasType(word), most=1, each_turn=True
        )
        for word in sorted(types.PERMANENT_TYPES)
    )
    return Static(refs.All(filters.cards_in(Zone.GRAVEYARD, refs.YOU)), each, YOUR_TURN)


_limited.means(
    "during each of your turns , you may play a land "
    "and cast a permanent spell of each permanent type from your graveyard",
    _one_of_each_type(),
)
static.include(_limited)
static.add("$ , where x is $", with_x, _limited, amount)
ability.means(
    "you may cast ~ from your graveyard , but not from anywhere else .",
    Static(
        refs.THIS,
        (
            MayPlay(lands=False, origins=frozenset({Zone.GRAVEYARD})),
            CastOnlyIf(conditions.Fits(refs.THIS, filters.CastFrom(Zone.GRAVEYARD))),
        ),
    ),
)
