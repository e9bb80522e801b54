"""Changing an object's text (612)."""

from engine.abilities import filters, refs
from engine.abilities.actions.continuous import ChangeText, ExchangeText
from engine.abilities.changes import FullTextOf
from engine.oracle.grammar import Rule, flag, mapped, maybe, run_of, table
from engine.oracle.phrases import action, clause, condition, granted, noun, objects, predicate, type_word

_CHANGE = "change the text of $ by replacing all instances of"
_kinds = run_of(
    table({f"one {kind} with another": kind for kind in ("color word", "basic land type", "creature type")}), "or"
)
_type: Rule[str] = mapped("$", lambda word: word[0], type_word)
clause.add(
    f"{_CHANGE} $ $ $",
    lambda what, kinds, this_turn, barred: ChangeText(what, kinds, bool(this_turn), barred=barred),
    objects,
    _kinds,
    flag("until end of turn"),
    maybe(mapped(". the new creature type can't be $", lambda word: word, _type)),
)
clause.add(
    f"{_CHANGE} one creature type with $",
    lambda what, new: ChangeText(what, ("creature type",), new=new),
    objects,
    _type,
)


predicate.add(
    "has the full text of $ and has the text $", lambda other, also: (FullTextOf(other, also),), objects, granted
)
clause.add(
    "for as long as $ , exchange the text boxes of $", lambda test, what: ExchangeText(what, test), condition, objects
)
action.add(
    "exchange (its|his|her) text box and another $ 's",
    lambda other: ExchangeText(refs.Several((refs.THIS, refs.Choose(filters.every(other.filter, filters.OTHER))))),
    noun,
)
