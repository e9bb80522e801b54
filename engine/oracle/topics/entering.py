"""How permanents enter (614.1c-d, 614.12)."""

from dataclasses import replace

from engine.abilities import amounts, changes, conditions, filters, flow, patterns, refs
from engine.abilities import replacements as rewrites
from engine.abilities.ability import Functioning, Group, Static, Triggered
from engine.abilities.actions import CopyOf, Counters
from engine.abilities.node import (
    Ability,
    Change,
    Condition,
    Effect,
    Filter,
    Node,
    Pattern,
    Ref,
    Rewrite,
    find,
    substitute,
    walk,
)
from engine.abilities.replacements import Alter, AsItHappens, EntersTapped, EntersWith, Modify, Replace
from engine.abilities.terms import Verb
from engine.oracle.binding import AFTER_BINDING
from engine.oracle.flaws import FLAWS
from engine.oracle.grammar import Rule, flag, list_of, mapped, maybe, run_of, table
from engine.oracle.phrases import (
    ability,
    action,
    amount,
    any_such,
    clause,
    compared,
    condition,
    costs,
    counter_kind,
    counters,
    granted,
    objects,
    paragraph,
    per,
    predicate,
    qualifier,
    sentence,
    stat,
    statement,
)
from engine.oracle.topics.forms import new_form
from engine.oracle.topics.numbers import scaled
from engine.oracle.topics.replacements import replacing
from engine.oracle.topics.tokens import copy_exceptions

Rewrites = tuple[Rewrite, ...]
_ON_IT = "on (it|them|him|her)"
qualifier.means("you already control", filters.YOURS)
qualifier.means("played by your opponents", filters.every(filters.CastFrom(), filters.CastBy(filters.OPPONENTS)))

_counted: Rule[Rewrites] = Rule()
_counted.add(
    f"$ {_ON_IT} $",
    lambda held, times: tuple(EntersWith(Counters(one.kind, scaled(one.amount, times))) for one in held),
    list_of(counters, "and"),
    maybe(per),
)
_counted.add(
    f"an additional x $ counters {_ON_IT}",
    lambda kind: (EntersWith(Counters(kind, amounts.X())),),
    counter_kind,
    penalty=1,
)
_counted.add(
    f"a number of [additional] $ counters {_ON_IT} equal to $",
    lambda kind, size: (EntersWith(Counters(kind, size)),),
    counter_kind,
    amount,
)


def _choice(kinds: tuple[str, ...]) -> Rewrites:
    return (AsItHappens(flow.OneOf(tuple(Alter(EntersWith(Counters(kind))) for kind in kinds), kinds)),)


_counted.add(f"your choice of $ {_ON_IT}", _choice, list_of(mapped("(a|an) $ counter", str, counter_kind), "or", 2))
_counted.add(f"your choice of (a|an) $ counter {_ON_IT}", _choice, list_of(counter_kind, "or", 2))

_manner: Rule[Rewrites] = table({"tapped": (EntersTapped(),), "untapped": (rewrites.EntersUntapped(),)})
_manner.add("with $", lambda found: sum(found, ()), run_of(_counted, "(and|plus)"))
_manner.add(
    "as $",
    lambda form: (rewrites.EntersChanged(form),) if all(isinstance(one, changes.AddTypes) for one in form) else None,
    new_form,
)
manner: Rule[Rewrites] = mapped("$", lambda found: sum(found, ()), run_of(_manner, "[and]"))
"""After "enters"."""
manner.means("under the control of an opponent of your choice", (rewrites.EntersUnder(refs.Choose(filters.OPPONENT)),))


def _enter(what: Filter, how: Rewrites) -> flow.Apply:
    each = [replacing(patterns.enters(what), one) for one in how]
    return replace(each[0], traits=tuple(trait for one in each for trait in one.traits))


def _itself(how: Rewrites) -> flow.Apply:
    return _enter(filters.ITSELF, how)


def _gains(abilities: tuple[Ability, ...]) -> Rewrite:
    return rewrites.EntersChanged((changes.Gain(abilities),))


statement.add("$ enter* $", _enter, any_such, manner)
ability.add(
    "~ enters $ . if $ , it enters $ .",
    lambda always, test, sometimes: Group(
        (Static(refs.THIS, _itself(always).traits), Static(refs.THIS, _itself(sometimes).traits, test))
    ),
    manner,
    condition,
    manner,
)
ability.add(
    "$ enter* $ if its $ is $ . otherwise , it enters $ .",
    lambda what, how, which, size, other: Group(
        tuple(
            Static(refs.YOU, _enter(filters.every(what, test), way).traits)
            for test, way in ((filters.Compare(which, *size), how), (filters.Not(filters.Compare(which, *size)), other))
        )
    ),
    any_such,
    manner,
    stat,
    compared,
    manner,
)
statement.add("(~|it) enters $ and with $", lambda how, gained: _itself((*how, _gains(gained))), manner, granted)
statement.add("(~|it) enters with $ and $", lambda gained, how: _itself((_gains(gained), *how)), granted, manner)
statement.add(
    "~ enters $ and $",
    lambda how, traits: flow.Apply(refs.THIS, (*_itself(how).traits, *traits)),
    manner,
    predicate,
    penalty=1,
)
statement.add(
    "$ enter as a copy of $",
    lambda what, original: (
        replacing(patterns.enters(what), rewrites.EntersAsCopy(CopyOf(original)))
        if original in (refs.THIS, refs.HOST)
        else None
    ),
    any_such,
    objects,
)
clause.add(
    "if $ would enter the battlefield under an opponent's control this turn , it enters under your control instead",
    lambda what: replace(
        replacing(
            patterns.enters(filters.every(what, filters.OPPOSING)),
            rewrites.EntersUnder(refs.YOU),
        ),
        duration=flow.THIS_TURN,
    ),
    any_such,
)


def _altering(effect: Effect) -> Effect | None:
    """In "as this enters, …", what is said of how it enters changes the event under way."""

    def alter(node: Node) -> Node | None:
        if not isinstance(node, flow.Apply) or node.duration != flow.FOREVER:
            return None
        own = [one.rewrite for one in node.traits if isinstance(one, Replace) and one.event in _IT_ENTERS]
        return flow.then(*map(Alter, own)) if len(own) == len(node.traits) else None

    if any(isinstance(node, Modify | rewrites.WillEnter) for node in walk(effect)):
        return None
    return flow.then(*substitute(flow.Sequence((effect,)), alter).effects)


_IT_ENTERS = (patterns.enters(), patterns.enters(filters.Is(refs.Pronoun())))
_meanwhile: Rule[Effect] = mapped("$", _altering, paragraph)


def _as(event: Pattern, effect: Effect) -> Static:
    return Static(refs.THIS, (Replace(event, AsItHappens(effect)),))


_TURNED_UP = patterns.Does(Verb.TURN_FACE_UP, subject=filters.ITSELF)
_moment = table(
    {
        "enters": patterns.enters(),
        "is turned face up": _TURNED_UP,
        "transforms into ~": patterns.Does(Verb.TRANSFORM, subject=filters.ITSELF),
        "becomes attached to a creature": patterns.Does(Verb.ATTACH, filters.ITSELF, filters.CREATURE),
        "enters or is turned face up": patterns.AnyEvent((patterns.enters(), _TURNED_UP)),
    }
)
ability.add("as ~ $ , $", _as, _moment, _meanwhile, penalty=1)
_price: Rule[tuple[Effect, ...]] = Rule[tuple[Effect, ...]]().include(costs)
_price.add("$", lambda effect: (effect,), action, penalty=1)
ability.add(
    "as ~ enters , you may $ . if you don't , (it|~) enters tapped .",
    lambda paid: Static(refs.THIS, (rewrites.as_this_enters(EntersTapped(flow.then(*paid))),)),
    _price,
    penalty=-1,
)
ability.add(
    "~ enters tapped . as it enters , $",
    lambda effect: Group((Static(refs.THIS, _itself((EntersTapped(),)).traits), _as(patterns.enters(), effect))),
    _meanwhile,
)
ability.add(
    "you may have ~ enter tapped . if you do , $",
    lambda effect: _as(patterns.enters(), flow.May(flow.then(Alter(EntersTapped()), effect))),
    paragraph,
)


def _shape(form: tuple[Change, ...]) -> tuple[str, Effect] | None:
    """The card types that it names are those it has already."""
    sizes = [f"{one.power}/{one.toughness}" for one in form if isinstance(one, changes.SetSize)]
    added = tuple(changes.AddTypes(one.types) if isinstance(one, changes.SetTypes) else one for one in form)
    return (sizes[0], Alter(rewrites.EntersShaped(added))) if sizes else None


def _shaped(shapes: tuple[tuple[str, Effect], ...]) -> Static:
    return _as(patterns.enters(), flow.OneOf(tuple(one for _, one in shapes), tuple(label for label, _ in shapes)))


_a_shape = mapped("$", _shape, new_form)
ability.add("as ~ enters , it becomes your choice of $ .", _shaped, list_of(_a_shape, "or", 2), penalty=-2)
ability.add(
    "as $ enters , it becomes $ .",
    lambda what, form: (
        None if what == filters.ITSELF else Static(refs.YOU, _enter(what, (rewrites.EntersChanged(form),)).traits)
    ),
    any_such,
    new_form,
)


def _paid_for(may: bool | None, cost: Effect) -> Static:
    return Static(refs.THIS, (rewrites.as_this_enters(rewrites.Toll(cost, bool(may))),))


ability.add(
    "if ~ would enter , $ $ instead . if you do , put ~ onto the battlefield . "
    "if you don't , put it into its owner's graveyard .",
    _paid_for,
    flag("you may"),
    action,
)


# Clones
def _clone(
    tapped: bool | None, original: Ref, exceptions: tuple[Change, ...] | None, then: Effect | None = None
) -> flow.Apply:
    also = (*[Alter(EntersTapped())] * bool(tapped), *([then] if then else []))
    copy = rewrites.EntersAsCopy(CopyOf(original, exceptions or ()), flow.then(*also) if also else None)
    return replacing(patterns.enters(), copy, optional=True)


_CLONE = "you may have ~ enter $ as a copy of $ $"
_tapped = flag("tapped")
statement.add(_CLONE, _clone, _tapped, objects, maybe(copy_exceptions))
ability.add(
    f"{_CLONE} . $",
    lambda tapped, original, exceptions, then: (
        Static(refs.THIS, _clone(tapped, original, exceptions, then).traits)
        if isinstance(then, flow.Reflexive) or (isinstance(then, flow.If) and then.condition == conditions.DID)
        else None
    ),
    _tapped,
    objects,
    maybe(copy_exceptions),
    paragraph,
)

# What an effect puts onto the battlefield, and what a spell becomes
_THEY_ENTER = "(it|they|each of them|that creature|that card|that permanent|those creatures) enter*"


def _modify(how: Rewrites, test: Condition | None = None) -> Effect:
    event = patterns.enters(filters.ANYTHING)
    return Modify(tuple(Replace(patterns.While(event, test) if test else event, one) for one in how), "entering")


sentence.add(f"{_THEY_ENTER} $", _modify, manner, penalty=1)
sentence.add(f"{_THEY_ENTER} $ if $", _modify, manner, condition, penalty=1)
sentence.add(f"if $ , {_THEY_ENTER} $", lambda test, how: _modify(how, test), condition, manner, penalty=1)
sentence.add(
    "if it enters as $ , it enters $",
    lambda what, how: _modify(how, conditions.Fits(refs.EVENT_SUBJECT, what)),
    any_such,
    manner,
    penalty=1,
)
sentence.add(
    "if $ enters this way , it enters $",
    lambda what, how: _modify(how, conditions.Fits(refs.EVENT_SUBJECT, what)),
    any_such,
    manner,
    penalty=1,
)
clause.add(
    "(it|that creature|that planeswalker) enters $",
    lambda how: rewrites.WillEnter(refs.Pronoun(filters.SPELL), how),
    manner,
    penalty=2,
)
clause.add("~ enters $", lambda how: rewrites.WillEnter(refs.THIS, how), manner, penalty=3)


_YOU_CAST_THIS = patterns.Does(Verb.CAST, filters.IS_YOU, filters.ITSELF)


def _is_no_spell(found: Functioning) -> bool:
    about_itself = any(one.spell == refs.THIS for one in find(found, rewrites.WillEnter))
    return about_itself and not (isinstance(found, Triggered) and found.event == _YOU_CAST_THIS)


FLAWS.append(_is_no_spell)


def _counting_its_spell_apart(found: Ability) -> Ability:
    """As it enters, "another spell" is one other than the spell that it is."""

    def own_spell(node: Node) -> Node | None:
        if not isinstance(node, patterns.Does) or node.verb is not Verb.CAST:
            return None
        return substitute(node, lambda part: rewrites.ItsSpell() if part == filters.ITSELF else None)

    entering = isinstance(found, Static) and any(one.event == patterns.enters() for one in find(found, Replace))
    return substitute(found, own_spell) if entering else found


AFTER_BINDING.append(_counting_its_spell_apart)
