"""Changing an object's text (612)."""

from engine.abilities.actions.continuous import ChangeText
from engine.oracle.grammar import Rule, flag, mapped, maybe, run_of, table
from engine.oracle.phrases import clause, objects, type_word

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
