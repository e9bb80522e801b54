"""Predicates that change characteristics, and copy effects."""

from engine.abilities import amounts, changes, filters, flow, refs, types
from engine.abilities.ability import Keyword, Static, expand
from engine.abilities.actions import CopyOf
from engine.abilities.node import Amendment, Amount, Change, Effect, Ref, RuleChange, substitute
from engine.oracle.grammar import Rule, flag, list_of, mapped, maybe
from engine.oracle.phrases import (
    Traits,
    ability,
    amount,
    clause,
    copy_exception,
    duration,
    granted,
    keyword_name,
    objects,
    per,
    player,
    predicate,
    sentence,
    statement,
)
from engine.oracle.topics.numbers import scaled
from engine.oracle.topics.tokens import colors, copy_exceptions, figure, size, type_words
from engine.oracle.topics.words import sign

_signed: Rule[Amount] = Rule()
_signed.add("$ $", lambda direction, count: amounts.times(1 if direction == "+" else -1, count), sign, figure)


def _pump(power: Amount, toughness: Amount, times: Amount | None) -> Traits:
    return (changes.Pump(scaled(power, times), scaled(toughness, times)),)


predicate.add("get* [an additional] $ / $ $", _pump, _signed, _signed, maybe(per))
predicate.add("(gain*|has|have) $", lambda abilities: (changes.Gain(abilities),), granted)
predicate.add("lose* $", lambda names: (changes.Lose(names),), list_of(keyword_name, "and"))
predicate.means("lose* all abilities", (changes.Lose(),))
predicate.add("(has|have) base power and toughness $", lambda stats: (changes.SetSize(*stats),), size)
predicate.means("(is|are|'s) every creature type", (changes.AddTypes(types.CREATURE_TYPES),))

BE = "(is|are|'s|become*)"
_ADDING = flag(
    "(in addition to (its|their) other [colors and|creature|land] types|(that's|that are) still [a] (land*|planeswalker))"
)
_with: Rule[tuple[Change, ...]] = mapped("with $", lambda abilities: (changes.Gain(abilities),), granted)
_with.add("with base power and toughness $", lambda stats: (changes.SetSize(*stats),), size)


def _becomes(
    stats: tuple[Amount, Amount] | None,
    own: frozenset[str] | None,
    words: tuple[str, ...],
    extras: tuple[Change, ...] | None,
    adding: bool | None,
) -> tuple[Change, ...]:
    """205.1a-b. Setting a size without naming "creature" can't make one."""
    named = frozenset(words)
    only_supertypes = named <= types.SUPERTYPES
    found: list[Change] = [changes.AddTypes(named) if adding or only_supertypes else changes.SetTypes(named)]
    found += [changes.SetColors(own)] if own is not None else []
    found += [changes.SetSize(*stats)] if stats else []
    return (*found, *(extras or ()))


new_form: Rule[tuple[Change, ...]] = Rule()
"""a 3/3 red Dragon creature with flying in addition to its other types"""
new_form.add(
    "[a|an] $ $ $ $ $",
    lambda stats, own, words, extras, adding: (
        None if adding and own is not None and stats is None else _becomes(stats, own, words, extras, adding)
    ),
    maybe(size),
    maybe(colors),
    type_words,
    maybe(_with),
    _ADDING,
)
new_form.add("$", lambda own: (changes.SetColors(own),), colors)
predicate.add(f"{BE} $", lambda found: found, new_form)

predicates: Rule[Traits] = mapped(
    "$", lambda groups: tuple(trait for group in groups for trait in group), list_of(predicate, "and")
)


def _for_players(subject: Ref, traits: Traits) -> flow.Apply | None:
    """613.10: a player has no abilities; a keyword's rules apply to them directly."""
    found: list[RuleChange] = []
    for trait in traits:
        if (
            isinstance(trait, changes.Gain)
            and subject == refs.YOU
            and all(
                isinstance(one, Keyword) and one.name in ("hexproof", "shroud", "protection") for one in trait.abilities
            )
        ):
            statics = [one for one in expand(trait.abilities) if isinstance(one, Static)]
            found += [
                substitute(rule, lambda node: refs.YOU if node == refs.THIS else None)
                for one in statics
                for rule in one.traits
                if isinstance(rule, RuleChange)
            ]
        elif isinstance(trait, RuleChange):
            found.append(trait)
        else:
            return None
    return flow.Apply(subject, tuple(found))


statement.add(
    "$ [each] $",
    lambda subject, traits: None if filters.names_players(subject) else flow.Apply(subject, traits),
    objects,
    predicates,
)
statement.add("$ $", _for_players, player, predicates)
statement.add(
    "you control $", lambda what: flow.Apply(what, (changes.Control(refs.YOU),)) if what == refs.HOST else None, objects
)


def _pumped_for_each(effect: flow.Apply, until: flow.Duration, times: Amount) -> flow.Apply | None:
    if len(effect.traits) != 1 or not isinstance(pump := effect.traits[0], changes.Pump):
        return None
    return flow.Apply(effect.subject, _pump(pump.power, pump.toughness, times), until)


clause.add("$ $ $", _pumped_for_each, statement, duration, per)
clause.add(
    "switch $ ('s|') power and toughness $",
    lambda what, until: flow.Apply(what, (changes.SwitchSize(),), until),
    objects,
    duration,
)


def _two_durations(
    effect: flow.Apply, until: flow.Duration, more: Traits, also_until: flow.Duration
) -> flow.Apply | None:
    return flow.Apply(effect.subject, effect.traits + more, until) if until == also_until else None


clause.add("$ $ and $ $", _two_durations, statement, duration, predicates, duration)


class StillA(Amendment):
    """ "It's still a land." (205.1b)"""

    def amend(self, previous: Effect) -> Effect | None:
        done = substitute(
            flow.Sequence((previous,)),
            lambda node: changes.AddTypes(node.types) if isinstance(node, changes.SetTypes) else None,
        ).effects[0]
        return None if done == previous else done


sentence.means("(it's|they're|he's|she's) still [a|an] (land*|planeswalker|enchantment|artifact)", StillA(), penalty=-3)

_DEFINES = {"power and toughness are each": (True, True), "power is": (True, False), "toughness is": (False, True)}
for _words, (_power, _toughness) in _DEFINES.items():
    ability.add(
        f"~ 's {_words} equal to $ .",
        lambda count, power=_power, toughness=_toughness: Static(
            refs.THIS, (changes.DefineSize(count if power else None, count if toughness else None),), defining=True
        ),  # type: ignore[misc]
        amount,
    )

predicate.add(
    "become* a copy of $ $",
    lambda original, exceptions: (changes.BecomeCopy(CopyOf(original, exceptions or ())),),
    objects,
    maybe(copy_exceptions),
)
_IT = "(it|the token|they|he|she)"
copy_exception.add(f"{_IT} (has|have) $", lambda abilities: (changes.Gain(abilities),), granted)
copy_exception.means(f"{_IT} has this ability", (changes.Keep("this ability"),))
copy_exception.means(f"{_IT} doesn't copy that creature's color", (changes.Keep("colors"),))
copy_exception.means(
    f"({_IT} (isn't|is not|'s not|aren't)|they're not) legendary", (changes.RemoveTypes(frozenset({"Legendary"})),)
)
copy_exception.add(f"{_IT} (is|'s) $", lambda found: found, new_form)
copy_exception.add(f"{_IT} (is|'s) $", lambda stats: (changes.SetSize(*stats),), size)
