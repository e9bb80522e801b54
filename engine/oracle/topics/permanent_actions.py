"""Keyword actions on permanents (701), and the events that they are."""

from engine.abilities import actions, amounts, changes, conditions, designations, filters, flow, patterns, refs, types
from engine.abilities import permanent_actions as keyword_actions
from engine.abilities.ability import Static
from engine.abilities.actions import Counters, PutCounters
from engine.abilities.damage import EXCESS
from engine.abilities.filters import HasType, every
from engine.abilities.node import Amount, Condition, Effect
from engine.abilities.permanent_actions import AsItAttacks, Performed
from engine.abilities.terms import Verb, Zone
from engine.oracle.grammar import Rule, mapped, maybe, table
from engine.oracle.phrases import (
    ability,
    action,
    adjective,
    amount,
    any_such,
    clause,
    condition,
    how_many,
    objects,
    paragraph,
    per,
    type_word,
)
from engine.oracle.predefined import predefined
from engine.oracle.topics.abilities import only_while
from engine.oracle.topics.conditions import definite, simple
from engine.oracle.topics.events import DOER, happening
from engine.oracle.topics.mana import PAYABLE
from engine.oracle.topics.references import single
from engine.oracle.topics.tokens import figure

_THEIRS = filters.ControlledBy(refs.ACTOR)
_OWN_CREATURE = every(filters.CREATURE, _THEIRS)
_ARMY, _BLIGHTED = refs.Bound("amassed Army"), refs.Bound("blighted creature")
PAYABLE.extend((keyword_actions.Exert, Performed))

_times: Rule[Amount] = table({"twice": 2, "(an additional time|again)": 1})
_times.add("a number of times equal to $", lambda count: count, amount)
_times.add("twice $", lambda count: amounts.times(2, count), per)
_times.add("$ times", lambda count: count, how_many)
_times.add("[once] $", lambda count: count, per)


def _repeated(effect: Effect | None, times: Amount | None) -> Effect | None:
    return effect if times is None or effect is None else flow.Repeat(effect, times)


def _grow(size: Amount, what: refs.Choose | refs.Target | refs.This) -> Effect:
    return PutCounters(Counters("+1/+1", size), what)


def _investigate() -> Effect | None:
    clue = predefined("Clue")
    return clue and Performed(actions.Create(1, clue), "investigate")


def _incubate(size: Amount) -> Effect | None:
    token = predefined("Incubator")
    return token and Performed(
        actions.Create(1, token, actions.Arrival(counters=(Counters("+1/+1", size),))), "incubate"
    )


def _amass(word: tuple[str, bool], size: Amount) -> Effect | None:
    """701.47a"""
    subtype, army = word[0], every(_OWN_CREATURE, HasType("Army"))
    token = actions.Token(frozenset({"Creature", "Army", subtype}), frozenset({"black"}), order=(subtype, "Army"))
    steps = flow.then(
        flow.If(conditions.exists(army, "==", 0), actions.Create(1, token)),
        _grow(size, refs.Choose(army, name=_ARMY.name)),
        flow.If(
            conditions.Fits(_ARMY, filters.Not(HasType(subtype))),
            flow.Apply(_ARMY, (changes.AddTypes(frozenset({subtype})),)),
        ),
    )
    return Performed(steps, "amass", _ARMY) if subtype in types.CREATURE_TYPES else None


_FRAILEST = every(
    _OWN_CREATURE, filters.Compare("toughness", "==", amounts.StatOf(refs.All(_OWN_CREATURE), "toughness", "least"))
)
_UNGROWN = conditions.Fits(refs.THIS, filters.Not(filters.HasCounters("+1/+1")))
_POPULATE = actions.Create(1, actions.CopyOf(refs.Choose(every(_OWN_CREATURE, filters.Status("token")))))
_RECRUIT = flow.then(  # 701.70a
    actions.Draw(),
    actions.Discard(refs.Choose(filters.cards_in(Zone.HAND), name="recruit")),
    flow.If(
        conditions.Fits(refs.Bound("recruit"), filters.Not(HasType("Land"))),
        actions.Create(1, actions.Token(frozenset({"Creature", "Human", "Soldier"}), frozenset({"white"}), 1, 1)),
    ),
)
_repeatable: Rule[Effect] = table(
    {
        "proliferate*": keyword_actions.Proliferate(),
        "populate*": Performed(_POPULATE, "populate"),
        "time travel*": keyword_actions.TimeTravel(),
        "recruit*": Performed(_RECRUIT, "recruit"),
    }
)
_repeatable.add("$", lambda _: _investigate(), table({"investigate*": True}))
_repeatable.add("incubate* $", _incubate, figure)
action.add("$ $", _repeated, _repeatable, maybe(_times))
action.add("amass* $ $", _amass, type_word, figure)
action.add("bolster* $", lambda size: Performed(_grow(size, refs.Choose(_FRAILEST)), "bolster"), figure)
action.add(
    "support $", lambda most: _grow(1, refs.Target(every(filters.CREATURE, filters.OTHER), 0, most)), figure
)  # 701.41a
action.add("adapt $", lambda size: Performed(flow.If(_UNGROWN, _grow(size, refs.THIS)), "adapt", refs.THIS), figure)
action.add("monstrosity $", keyword_actions.Monstrosity, figure)
action.add(
    "earthbend* $",
    lambda size: keyword_actions.Earthbend(size, refs.Target(every(filters.permanent("Land"), filters.YOURS))),
    figure,
)
action.add(
    "blight* $",
    lambda size: Performed(
        PutCounters(Counters("-1/-1", size), refs.Choose(_OWN_CREATURE, name=_BLIGHTED.name)), "blight", _BLIGHTED
    ),
    figure,
)
action.add("detain $", keyword_actions.Detain, objects)
action.add("exert $", keyword_actions.Exert, objects)
action.add("suspect $", keyword_actions.Suspect, objects)
action.add("harness $", lambda what: actions.Designate(what, "harnessed"), objects)
clause.add("$ endure* $", keyword_actions.Endure, objects, figure)
clause.add("$ (is|are|'s) no longer suspected", lambda what: designations.Undesignate(what, "suspected"), objects)
action.add("have $ become no longer suspected", lambda what: designations.Undesignate(what, "suspected"), objects)
single.means("the (amassed army|army you amassed)", _ARMY).means("the blighted creature", _BLIGHTED)
adjective.include(table({word: filters.Designated(word) for word in ("monstrous", "suspected", "harnessed")}))
ability.add(
    "∞ — $", lambda found: only_while(conditions.Fits(refs.THIS, filters.Designated("harnessed")), found), ability
)


def _exerts_as_it_attacks(test: Condition | None, then: Effect | None) -> Static:
    """701.43d"""
    effect = flow.then(keyword_actions.Exert(), flow.Reflexive(then) if then else flow.NOTHING)
    return Static(refs.THIS, (AsItAttacks(effect),), test)


ability.add(
    "$ you may exert (~|it) as (it|he|she) attacks . $",
    _exerts_as_it_attacks,
    maybe(mapped("if $ ,", lambda test: test, condition)),
    maybe(mapped("when you do , $", lambda effect: effect, paragraph)),
)
_EXERTED = filters.ThisTurn(patterns.Does(Verb.KEYWORD_ACTION, detail="exert"))
simple.add("$ hasn't been exerted this turn", lambda what: conditions.Fits(what, filters.Not(_EXERTED)), definite)

for _name in ("proliferate", "investigate", "populate", "amass", "earthbend", "blight", "incubate", "time travel"):
    happening.means(f"{_name}*", patterns.Does(Verb.KEYWORD_ACTION, DOER, detail=_name))
happening.add("exert* $", lambda what: patterns.Does(Verb.KEYWORD_ACTION, DOER, what, "exert"), any_such)
happening.means("become* monstrous", patterns.Does(Verb.KEYWORD_ACTION, subject=DOER, detail="monstrous"))
for _words, _detail in {"": EXCESS, "noncombat": f"noncombat {EXCESS}"}.items():
    happening.means(
        f"(is|are) dealt excess {_words} damage", patterns.Does(Verb.KEYWORD_ACTION, subject=DOER, detail=_detail)
    )
clause.means("they're no longer suspected", designations.Undesignate(refs.Pronoun(plural=True), "suspected"))
