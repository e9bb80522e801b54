"""Instructions after an activated ability, keywords that add such instructions, and rules about activating."""

from dataclasses import replace
from typing import Any

from engine.abilities import activation, amounts, conditions, filters, flow, patterns, refs, types
from engine.abilities.ability import Activated, Keyword
from engine.abilities.activation import AbilityKind, Activates, ActivationPermit, ItsTargets
from engine.abilities.mana import FREE, ManaCost
from engine.abilities.node import Ability, Amount, Condition, Effect, Filter, Node, Pattern, find, substitute
from engine.abilities.rule_changes import Cant
from engine.abilities.rule_changes.paying import CantActivate, CostChange, MayNotActivate
from engine.abilities.terms import EVERYWHERE, TURN, Step, Verb
from engine.oracle.grammar import Rule, flag, list_of, mapped, run_of, table
from engine.oracle.phrases import (
    Costs,
    ability,
    amount,
    any_such,
    clause,
    color,
    condition,
    keyword,
    mana_cost,
    noun,
    number,
    objects,
    per,
    predicate,
    qualifier,
    restriction,
    statement,
)
from engine.oracle.topics.abilities import activated, activation_cost, effect
from engine.oracle.topics.ability_kinds import ANY_SOURCE, Abilities, abilities, ability_kind
from engine.oracle.topics.conditions import simple, timing
from engine.oracle.topics.events import DOER, happening, plain_event
from engine.oracle.topics.modes import modes
from engine.oracle.topics.words import less

Terms = tuple[tuple[str, Any], ...]
"""Fields of `Activated` and their values. Those that hold tuples add up."""

_times: Rule[int] = table({"once": 1, "twice": 2})
_times.add("$ times", lambda count: count, number)
_limit: Rule[Terms] = mapped("$", lambda test: (("only_if", (test,)),), restriction)
_limit.add("$ each turn", lambda count: (("per_turn", count),), _times)
_limit.means("once", (("per_game", 1),))


def _joined(groups: tuple[Terms, ...]) -> Terms:
    return tuple(term for group in groups for term in group)


_limits: Rule[Terms] = mapped("only $", _joined, run_of(_limit, "([,] and|,) only"))
mana_kinds: Rule[tuple[str, ...]] = mapped(
    "$ mana", lambda colors: tuple(types.LETTER_OF[one] for one in colors), list_of(color, "and/or")
)


def _about_its_targets(node: Condition | Amount) -> Any:
    """In a sentence about the ability, "it" is the ability."""
    if isinstance(node, conditions.Fits) and node.what == refs.Pronoun() and isinstance(node.filter, filters.Targets):
        return conditions.Fits(ItsTargets(), node.filter.target)
    return None if isinstance(node, Node) and find(node, refs.Pronoun) and not find(node, refs.Described) else node


def _change(mana: ManaCost, lower: bool, times: Amount | None = 1, test: Condition | None = None) -> CostChange | None:
    return None if "X" in mana.symbols or times is None else CostChange(mana, lower, times, test)


_x_value: Rule[Amount] = mapped("$", _about_its_targets, amount)
_x_value.means("the power of the creature it targets", amounts.StatOf(ItsTargets(), "power"), penalty=-1)
_if: Rule[Condition] = mapped("if $", _about_its_targets, condition)
_if.add("if it targets $", lambda target: conditions.Fits(ItsTargets(), target), any_such)
_if.include(timing)
_per: Rule[Amount] = mapped("$", _about_its_targets, per)
activation_change: Rule[CostChange] = Rule()
activation_change.add("$ $ to activate", _change, mana_cost, less)
activation_change.add("$ $ to activate $", _change, mana_cost, less, _per)
activation_change.add(
    "$ $ to activate $", lambda mana, lower, test: _change(mana, lower, 1, test), mana_cost, less, _if
)
activation_change.add(
    "{x} $ to activate , where x is $", lambda lower, count: CostChange(ManaCost(1), lower, count), less, _x_value
)

_term: Rule[Terms] = mapped("activate [this ability] $", lambda terms: terms, _limits)
_term.add("activate no more than $ each turn", lambda count: (("per_turn", count),), _times)
_term.add("this ability costs $", lambda change: (("adjustments", (change,)),), activation_change)
_term.add("spend only $ on x", lambda kinds: (("x_paid_with", kinds),), mana_kinds)
_term.add("x is $", lambda count: (("x_is", count),), amount)
_term.add("you can't activate this ability $", lambda when: (("only_if", (conditions.Untrue(when),)),), timing)
_term.means("x can't be 0", (("least_x", 1),))
_who: Rule[Terms] = table(
    {
        "any player": (("anyone", True),),
        "only your opponents": (("anyone", True), ("only_by", filters.OPPONENT)),
        "only (~ 's|this creatures) owner": (("anyone", True), ("only_by", filters.Is(refs.OwnerOf(refs.THIS)))),
        "only the controller of the enchanted creature": (
            ("anyone", True),
            ("only_by", filters.Is(refs.ControllerOf(refs.HOST))),
        ),
    }
)
_term.add("$ may activate this ability", lambda who: who, _who)


def _for_the_activator(who: Terms, limits: Terms) -> Terms:
    """ "Their turn" is that of the player who activates it."""

    def as_you(node: Node) -> Node | None:
        return refs.YOU if node == refs.Pronoun(filters.PLAYER) else None

    return who + tuple(
        (name, tuple(substitute(test, as_you) for test in value) if name == "only_if" else value)
        for name, value in limits
    )


_term.add("$ may activate this ability (but|and) $", _for_the_activator, _who, _limits)
terms: Rule[Terms] = mapped("$ .", _joined, run_of(_term, "."))


timing.means("before combat", conditions.During(TURN[: TURN.index(Step.BEGINNING_OF_COMBAT)], first=True), penalty=4)
timing.means("before the end step", conditions.During(TURN[: TURN.index(Step.END)]), penalty=1)
timing.means(
    "before the end of combat step", conditions.During(TURN[: TURN.index(Step.END_OF_COMBAT)], first=True), penalty=1
)


def _with_terms(found: Activated, added: Terms) -> Activated:
    for name, value in added:
        found = replace(found, **{name: getattr(found, name) + value if isinstance(value, tuple) else value})
    return found


def _activated(paid: Costs, done: Effect, added: Terms) -> Activated:
    return _with_terms(Activated(paid, done), added)


activated.add("$ : $ $", _activated, activation_cost, effect, terms)
activated.add(
    "$ : choose one . $ $",
    lambda paid, added, found: _activated(paid, flow.Modal(found), added),
    activation_cost,
    terms,
    modes,
    penalty=1,
)


def _keyword_with_terms(found: Keyword, added: Terms) -> Ability | None:
    (only,) = found.abilities if len(found.abilities) == 1 else (None,)
    return replace(found, abilities=(_with_terms(only, added),)) if isinstance(only, Activated) else None


ability.add("$ . $", _keyword_with_terms, keyword, terms)

_ATTACKED = conditions.Fits(refs.THIS, filters.ThisTurn(patterns.Does(Verb.ATTACK), "actor"))
_JUST_ENTERED = conditions.Fits(refs.THIS, filters.ThisTurn(patterns.enters(filters.ANYTHING)))
_POWER_UP = CostChange(FREE, less=True, only_if=_JUST_ENTERED, own_mana_cost=True)
_prefix: Rule[Terms] = table(
    {
        "boast": (("rule", "702.142"), ("only_if", (_ATTACKED,)), ("per_turn", 1)),
        "exhaust": (("rule", "702.177"), ("per_game", 1)),
        "power-up": (("rule", "702.193"), ("per_game", 1), ("adjustments", (_POWER_UP,))),
    }
)
ability.add("$ — $", lambda added, found: _with_terms(found, added), _prefix, activated)

# Abilities that can't be activated

but_not_mana = flag("unless they're mana abilities")


def _ban(found: Abilities, spares_mana: bool | None) -> CantActivate:
    return CantActivate(filters.EVERYONE, not spares_mana, found.kind)


statement.add(
    "$ can't be activated $",
    lambda found, spares: flow.Apply(found.of, (_ban(found, spares),)),
    abilities,
    but_not_mana,
)
predicate.add(
    "$ can't be activated $",
    lambda found, spares: (_ban(found, spares),) if found.of in (refs.Pronoun(), refs.Pronoun(plural=True)) else None,
    abilities,
    but_not_mana,
)
predicate.means("can't cycle cards", (MayNotActivate(AbilityKind(rules=("702.29",))),), penalty=4)
predicate.add("can't activate $", lambda kind: (MayNotActivate(kind),), ability_kind)
predicate.add(
    "can't cast $ or activate $",
    lambda spells, kind: (Cant(Verb.CAST, spells), MayNotActivate(kind)),
    any_such,
    ability_kind,
)

# Allowances

_BOAST_IN_YOUR_TURN = AbilityKind(
    rules=("702.142",), player=filters.every(filters.IS_YOU, filters.Is(refs.ActivePlayer()))
)
_allowance = table(
    {
        "[on any player's turn] any time you could cast an instant": "instant timing",
        "as though (those creatures|they) had haste": "no summoning sickness",
        "twice each turn rather than only once": "two uses",
    }
)


def _permit(found: Abilities, allows: Any) -> flow.Apply:
    return flow.Apply(found.of, (ActivationPermit(replace(found.kind, player=filters.IS_YOU), allows),))


statement.add("you may activate $ $", _permit, abilities, _allowance)
statement.add("$ can be activated an additional time", lambda found: _permit(found, "another use"), abilities)
statement.add(
    "$ can boast twice during each of your turns rather than once",
    lambda who: flow.Apply(who, (ActivationPermit(_BOAST_IN_YOUR_TURN, "two uses"),)),
    objects,
)
_LOYALTY = AbilityKind(loyalty=True)
clause.add(
    "you may activate $ twice this turn rather than only once",
    lambda found: replace(_permit(found, "two uses"), duration=flow.THIS_TURN),
    abilities,
)
clause.means(
    "for each planeswalker you control , you may activate one of its loyalty abilities once this turn "
    "as though none of its loyalty abilities have been activated this turn",
    flow.Apply(
        refs.All(filters.every(filters.permanent("Planeswalker"), filters.YOURS)),
        (ActivationPermit(_LOYALTY, "another use"),),
        flow.THIS_TURN,
    ),
)

# Having and triggering on abilities

qualifier.add(
    "(with|that has) $",
    lambda found: activation.HasActivated(found.kind) if found.of == ANY_SOURCE and not found.kind.player else None,
    abilities,
    penalty=3,
)


_not_mana = flag(", if it isn't a mana ability")


def _activates(who: Filter, kind: AbilityKind, not_mana: bool | None = None) -> Pattern | None:
    return Activates(who, replace(kind, mana=False) if not_mana else kind) if filters.admits_players(who) else None


plain_event.add(
    "$ is activated $", lambda kind, not_mana: _activates(filters.PLAYER, kind, not_mana), ability_kind, _not_mana
)
plain_event.add("$ activate* $ $", _activates, any_such, ability_kind, _not_mana, penalty=-2)
simple.add(
    "you (didn't activate|haven't activated) $ this turn",
    lambda kind: conditions.Holds(amounts.Occurrences(Activates(filters.IS_YOU, kind)), "==", 0),
    ability_kind,
    penalty=4,
)
_source: Rule[Filter] = mapped("(a|an) $", lambda described: described.filter, noun)
_source.add("another $", lambda described: filters.every(described.filter, filters.OTHER), noun)
qualifier.add(
    "from $",
    lambda source: (
        filters.FromSource(source)
        if filters.zones_of(source) == EVERYWHERE and filters.CARD not in source.below
        else None
    ),
    _source,
    penalty=4,
)
happening.add("activate* $", lambda kind: Activates(DOER, kind), ability_kind, penalty=4)
plain_event.add("you next activate $", lambda kind: Activates(filters.IS_YOU, kind), ability_kind)
