"""Static abilities that say several things, or that refer back to their own subject."""

from dataclasses import replace
from typing import TypeVar

from engine.abilities import amounts, changes, conditions, filters, flow, refs
from engine.abilities.ability import Group, Keyword, Static
from engine.abilities.node import Ability, Amendment, Condition, Effect, Filter, Node, Ref, find, substitute
from engine.abilities.rule_changes.restrictions import Disregards
from engine.abilities.terms import Verb
from engine.keywords.table import plain
from engine.oracle.grammar import Rule, list_of, mapped, run_of
from engine.oracle.phrases import Traits, ability, condition, granted, keyword_name, objects, sentence, statement
from engine.oracle.topics.abilities import static
from engine.oracle.topics.characteristics import merged, predicates
from engine.oracle.topics.conditions import timing
from engine.oracle.topics.forms import retaining, still
from engine.oracle.topics.references import IT

N = TypeVar("N", bound=Node)
Statics = tuple[Static, ...]
_WITH_VARIANTS = ("protection", "landwalk", "hexproof")


def _named_in(test: Condition) -> Ref | None:
    """What "it" means after a condition about one object: "as long as ~'s power is 5 or more, it …"."""
    named = {node for node in test.below if isinstance(node, refs.This | refs.Host)}
    return next(iter(named)) if len(named) == 1 else None


def _only_one(test: Condition) -> Ref | None:
    """ "As long as you control exactly one creature, that creature …" """
    if (
        isinstance(test, conditions.Holds)
        and isinstance(test.left, amounts.Count)
        and (test.comparison, test.right) == ("==", 1)
    ):
        return test.left.what
    return None


def _under(test: Condition, said: tuple[flow.Apply, ...]) -> Statics:
    found = [Static(one.subject, one.traits, test, condition_first=True) for one in said]
    if isinstance(subject := found[0].subject, refs.Pronoun):
        meant = _named_in(test) if subject == IT else _only_one(test)
        if meant and subject == IT:
            test = substitute(test, lambda node: meant if node == IT else None)
            found = [replace(one, only_if=test) for one in found]
        found[0] = replace(found[0], subject=meant or subject)
    elif not isinstance(subject, refs.This | refs.Host) and (named := _named_in(test)):
        found = [replace(one, subject=named) if one.subject == IT else one for one in found]
    return tuple(found)


_statements = list_of(statement, "and")
_conditional: Rule[tuple[Traits, Condition]] = Rule()
_conditional.add("$ (as long as|if) $", lambda traits, test: (traits, test), predicates, condition)
_conditional.add("$ $", lambda traits, test: (traits, test), predicates, timing)

_conditional.add(
    "$ (as long as|if) $", lambda abilities, test: ((changes.Gain(abilities),), test), granted, condition, penalty=1
)

_said: Rule[Statics] = mapped("$", lambda one: (one,), static)
_said.add(
    "$",
    lambda several: tuple(Static(one.subject, one.traits) for one in several),
    list_of(statement, "and", least=2),
    penalty=1,
)
_said.add("(as long as|if) $ , $", _under, condition, _statements, penalty=1)
_said.add("$ , $", _under, timing, _statements, penalty=1)
_said.add(
    "$ , as long as $ , $",
    lambda when, test, said: _under(conditions.AllOf((when, test)), said),
    timing,
    condition,
    _statements,
)
_said.add(
    "$ $",
    lambda subject, parts: tuple(Static(subject, traits, test) for traits, test in parts),
    objects,
    list_of(_conditional, "and", least=2),
    penalty=1,
)
_said.add(
    "$ $ , and $",
    lambda subject, traits, part: (Static(subject, traits), Static(subject, *part)),
    objects,
    predicates,
    _conditional,
    penalty=2,
)
_said.add(
    "$ , and $",
    lambda first, second: (first, second) if second.only_if and not first.condition_first else None,
    static,
    static,
    penalty=3,
)


def _like(subject: Ref, found: Static) -> Static:
    """The static, with the pronouns that stand for the earlier subject made explicit."""
    if isinstance(found.subject, refs.Pronoun):
        found = replace(found, subject=subject, condition_first=False)
    return found


def _continued(earlier: Statics, later: Statics, same_sentence: bool = False) -> Statics | None:
    found = list(earlier)
    for one in later:
        last = found[-1]
        if not isinstance(one.subject, refs.Pronoun) or (
            one.only_if and one.only_if != last.only_if and _named_in(one.only_if)
        ):
            found.append(one)
        elif filters.names_players(one.subject) != filters.names_players(last.subject):
            return None
        elif one.only_if == last.only_if:  # One effect, so that it applies to one set of objects (613.6).
            found[-1] = replace(last, traits=merged(last.traits, one.traits))
        elif one.only_if is not None and not same_sentence:
            found.append(_like(last.subject, one))
        else:
            return None
    return tuple(found)


def _otherwise(earlier: Statics, said: flow.Apply) -> Statics | None:
    last = earlier[-1]
    if last.only_if is None:
        return None
    subject = last.subject if isinstance(said.subject, refs.Pronoun) else said.subject
    return (
        *earlier,
        Static(subject, said.traits, conditions.Untrue(last.only_if), condition_first=last.condition_first),
    )


def _instead(earlier: Statics, said: Static) -> Statics | None:
    """ "Enchanted creature gets -2/-0. It gets -6/-0 instead as long as …" """
    last = earlier[-1]
    if last.only_if or said.only_if is None or not isinstance(said.subject, refs.Pronoun):
        return None
    if [type(one) for one in last.traits] != [type(one) for one in said.traits]:
        return None
    return (*earlier[:-1], replace(last, only_if=conditions.Untrue(said.only_if)), _like(last.subject, said))


def with_keyword(model: N, name: str) -> N | None:
    """The same words with another keyword, where the model both tests for one keyword and grants it."""
    tested = {one.keyword for one in find(model, filters.HasKeyword)}
    gained = [one for gain in find(model, changes.Gain) for one in gain.abilities]
    if len(tested) != 1 or len(gained) != 1 or not isinstance(gained[0], Keyword) or gained[0].name not in tested:
        return None
    test = filters.HasKeyword(gained[0].name)
    holders = [one.what for one in find(model, conditions.Fits) if one.filter == test]
    holders += [
        refs.All(filters.every(*(part for part in filters.conjuncts(one.filter) if part != test)))
        for one in find(model, refs.All)
        if test in filters.conjuncts(one.filter)
    ]
    if (
        name in _WITH_VARIANTS
        and len(holders) == 1
        and refs.EACH not in holders[0].below
        and not find(holders[0], refs.Pronoun)
    ):
        taken = changes.GainFrom(holders[0], (name,))

        def whichever(node: Node) -> Node | None:
            return taken if isinstance(node, changes.Gain) else filters.ANYTHING if node == test else None

        return substitute(model, whichever)
    if name not in plain.keywords:
        return None

    def swap(node: Node) -> Node | None:
        if isinstance(node, changes.Gain):
            return changes.Gain((plain.keywords[name](),))
        return filters.HasKeyword(name) if isinstance(node, filters.HasKeyword) else None

    return substitute(model, swap)


def _same_for_keywords(earlier: Statics, names: tuple[str, ...]) -> Statics | None:
    more = [with_keyword(earlier[-1], name) for name in names]
    return None if None in more else (*earlier, *(one for one in more if one))


class SameForKeywords(Amendment):
    names: tuple[str, ...]

    def amend(self, previous: Effect) -> Effect | None:
        more = [with_keyword(flow.Sequence((previous,)), name) for name in self.names]
        if None in more or find(previous, refs.Counted):
            return None
        return flow.then(previous, *(one for one in more if one))


_SAME = "the same is true for"
_keywords = list_of(Rule[str]().include(keyword_name).means("landwalk", "landwalk"), "and")
sentence.add(f"{_SAME} $", SameForKeywords, _keywords)


class _Sequel(Node):
    """A sentence that needs the one before it."""

    said: Statics = ()
    otherwise: flow.Apply | None = None
    also: Ref | None = None
    keywords: tuple[str, ...] = ()
    spared: Filter | None = None
    instead: Static | None = None

    def after(self, earlier: Statics) -> Statics | None:
        last = earlier[-1]
        if self.said:
            return _continued(earlier, self.said)
        if self.otherwise:
            return _otherwise(earlier, self.otherwise)
        if self.instead:
            return _instead(earlier, self.instead)
        if self.also:
            return (*earlier, replace(last, subject=self.also))
        if self.keywords:
            return _same_for_keywords(earlier, self.keywords)
        if self.spared:
            gained = [one for gain in find(last, changes.Gain) for one in gain.abilities]
            protects = any(isinstance(one, Keyword) and one.name == "protection" for one in gained)
            rule = Disregards(Verb.ATTACH, "protection", self.spared, passive=True, granted_here=True)
            return (*earlier[:-1], replace(last, traits=(*last.traits, rule))) if protects else None
        kept = substitute(last, retaining)
        return None if kept == last else (*earlier[:-1], kept)


_sequel: Rule[_Sequel] = mapped("$", _Sequel, _said)
_sequel.add(
    "$ instead (as long as|if) $",
    lambda said, test: _Sequel(instead=Static(said.subject, said.traits, test)),
    statement,
    condition,
)
_sequel.add(
    "(as long as|if) $ , $ instead",
    lambda test, said: _Sequel(instead=Static(said.subject, said.traits, test)),
    condition,
    statement,
)
_sequel.add("otherwise , $", lambda said: _Sequel(otherwise=said), statement)
_sequel.add(f"{_SAME} $", lambda others: _Sequel(also=others), objects)
_sequel.add(f"{_SAME} $", lambda names: _Sequel(keywords=names), _keywords)
_sequel.means("this effect doesn't remove ~", _Sequel(spared=filters.ITSELF))  # 702.16n
_sequel.means("this effect doesn't remove auras", _Sequel(spared=filters.HasType("Aura")))
_WORN = filters.either(filters.HasType("Aura"), filters.HasType("Equipment"))
_sequel.means(
    "this effect doesn't remove auras and equipment you control that are already attached to it",
    _Sequel(spared=filters.every(_WORN, filters.YOURS, filters.AttachedTo(filters.Is(refs.HOST)))),
)
_sequel.add("$", lambda _: _Sequel(), still)


def _paragraph(first: Statics, sequels: tuple[_Sequel, ...] = ()) -> Ability | None:
    found = _continued(first[:1], first[1:], same_sentence=True)
    for sequel in sequels:
        found = found and sequel.after(found)
    if not found:
        return None
    return found[0] if len(found) == 1 else Group(found)


ability.add("$ .", _paragraph, _said, penalty=3)
ability.add("$ . $ .", _paragraph, _said, run_of(_sequel, "."), penalty=3)
