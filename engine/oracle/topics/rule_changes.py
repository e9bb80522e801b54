"""Restrictions, requirements, permissions and cost changes."""

from engine.abilities import actions, filters, flow, refs
from engine.abilities import rule_changes as rules
from engine.abilities.ability import Static
from engine.abilities.filters import every
from engine.abilities.node import Effect, Filter, RuleChange
from engine.abilities.terms import EVERYWHERE, IN_HAND, Step, Verb, Zone
from engine.oracle.grammar import Rule, flag, list_of, mapped, maybe, table
from engine.oracle.phrases import (
    ability,
    any_such,
    clause,
    costs,
    counter_kind,
    mana_cost,
    number,
    objects,
    paragraph,
    per,
    predicate,
    restriction,
    statement,
)
from engine.oracle.topics.moving import arrival
from engine.oracle.topics.nouns import head

_combat_verbs: Rule[tuple[Verb, ...]] = table(
    {"attack*": (Verb.ATTACK,), "block*": (Verb.BLOCK,), "attack* or block*": (Verb.ATTACK, Verb.BLOCK)}
)
predicate.add(
    "can't $ $", lambda verbs, to: tuple(rules.Cant(verb, to) for verb in verbs), _combat_verbs, maybe(any_such)
)
predicate.add("can't $ alone", lambda verbs: tuple(rules.Company(verb, alone=False) for verb in verbs), _combat_verbs)
predicate.add("can only $ alone", lambda verbs: tuple(rules.Company(verb, alone=True) for verb in verbs), _combat_verbs)
predicate.add(
    "$ each combat if able", lambda verbs: (rules.Must(verbs[0]),) if len(verbs) == 1 else None, _combat_verbs
)
predicate.add("can block only $", lambda attackers: (rules.Cant(Verb.BLOCK, filters.Not(attackers)),), any_such)
predicate.add(
    "can't be blocked $", lambda by: (rules.CantBe(Verb.BLOCK, by),), maybe(mapped("by $", lambda by: by, any_such))
)
predicate.add("can't be blocked except by $", lambda by: (rules.CantBe(Verb.BLOCK, filters.Not(by)),), any_such)
predicate.add("can't be blocked except by $ or more creatures", lambda least: (rules.BlockerCount(least),), number)
predicate.add("can't be blocked by more than $ creature*", lambda most: (rules.BlockerCount(most=most),), number)
predicate.add(
    "can't have more than $ $ counters on it",
    lambda most, kind: (rules.CounterLimit(kind, most),),
    number,
    counter_kind,
)
predicate.add("can't cast $", lambda spells: (rules.Cant(Verb.CAST, spells),), any_such)
predicate.add(
    "can't cast more than $ $ each turn", lambda most, spells: (rules.SpellLimit(spells.filter, most),), number, head
)
predicate.add(
    "can't attack $ unless their controller pays $ for each creature they control that's attacking you",
    lambda to, mana: (rules.CombatTax(Verb.ATTACK, to, actions.PayMana(mana)),) if to == filters.IS_YOU else None,
    any_such,
    mana_cost,
)
_ITS_UNTAP_STEP = "(its controller's|their controllers'|your) untap step*"
_TRAITS: dict[str, RuleChange] = {
    "can block any number of creatures": rules.ExtraBlocks(None),
    "can block an additional creature [each combat]": rules.ExtraBlocks(1),
    "must be blocked if able": rules.MustBeBlocked(),
    "can attack as though (it|they) didn't have defender": rules.AsThough("it had no defender"),
    "assign* no combat damage": rules.AssignsDamage("nothing"),
    "assign* combat damage equal to (its|their) toughness rather than (its|their) power": rules.AssignsDamage(
        "toughness"
    ),
    "can't be countered": rules.CantBe(Verb.COUNTER),
    "can't be cast": rules.CantBe(Verb.CAST),
    "can't be regenerated": rules.CantBe(Verb.REGENERATE),
    "can't be sacrificed": rules.CantBe(Verb.SACRIFICE),
    f"(doesn't|don't) untap during {_ITS_UNTAP_STEP}": rules.StaysTapped(),
    "can't gain life": rules.Cant(Verb.GAIN_LIFE),
    "can't lose the game": rules.Cant(Verb.LOSE_GAME),
    "can't win the game": rules.Cant(Verb.WIN_GAME),
    "can't search libraries": rules.Cant(Verb.SEARCH),
    "can't play lands": rules.Cant(Verb.PLAY_LAND),
    "(have|has) no maximum hand size": rules.HandSize(None),
    "may play an additional land [on each of (your|their) turns]": rules.ExtraLands(1),
}
for _words, _trait in _TRAITS.items():
    predicate.means(_words, (_trait,))

_NEXT_UNTAP = (
    "(doesn't|don't) untap during (its controller's|their controller's|their controllers'|your) next untap step*"
)
clause.add(
    f"$ {_NEXT_UNTAP}",
    lambda what: flow.Apply(
        what, (rules.StaysTapped(),), flow.Duration("next step ends", refs.ControllerOf(refs.EACH), Step.UNTAP)
    ),
    objects,
)
clause.add(
    "$ $ this turn if able",
    lambda what, verbs: flow.Apply(what, (rules.Must(verbs[0]),), flow.THIS_TURN) if len(verbs) == 1 else None,
    objects,
    _combat_verbs,
)
statement.add(
    "all creatures able to block $ do so",
    lambda attacker: flow.Apply(refs.All(filters.CREATURE), (rules.Must(Verb.BLOCK, attacker),)),
    any_such,
)
statement.means("damage can't be prevented", flow.Apply(refs.All(filters.ANYTHING), (rules.CantBe(Verb.PREVENT),)))

_less = table({"less": True, "more": False})
predicate.add(
    "cost* $ $ to cast $",
    lambda mana, less, times: None if "X" in mana.symbols else (rules.CostChange(mana, less, times or 1),),
    mana_cost,
    _less,
    maybe(per),
)
statement.add(
    "each spell that would cost less than $ mana to cast costs $ mana to cast",
    lambda below, minimum: (
        flow.Apply(refs.All(filters.SPELL), (rules.MinimumCost(minimum),)) if below == minimum else None
    ),
    number,
    number,
)


def _as_cards(spells: Filter) -> Filter:
    """Whether a card may be cast is asked before it is a spell."""
    return every(*(part for part in filters.conjuncts(spells) if part not in (filters.SPELL, filters.PERMANENT)))


statement.add(
    "you may cast $ as though they had flash",
    lambda spells: (
        flow.Apply(refs.All(every(_as_cards(spells), filters.YOURS)), (rules.AsThough("it had flash"),))
        if filters.zones_of(_as_cards(spells)) == EVERYWHERE
        else None
    ),
    any_such,
)
statement.means(
    "you may play lands from your graveyard",
    flow.Apply(refs.All(filters.cards_in(Zone.GRAVEYARD, refs.YOU)), (rules.MayPlay(spells=False),)),
)

ability.add("as an additional cost to cast ~ , $ .", lambda paid: Static(refs.THIS, (rules.ExtraCost(paid),)), costs)
ability.add(
    "cast ~ only $ .",
    lambda tests: Static(refs.THIS, tuple(map(rules.CastOnlyIf, tests))),
    list_of(restriction, "and only"),
)
statement.add(
    "you may $ rather than pay ~ 's mana cost",
    lambda paid: flow.Apply(refs.THIS, (rules.Way("alternative", paid),)),
    costs,
)

_OPENING = "if ~ is in your opening hand $ , you may begin the game with (it|~) on the battlefield $ ."
_not_starting = flag("and you're not the starting player")


def _begins_in_play(unless_starting: bool | None, how: actions.Arrival | None, then: Effect | None) -> Static:
    effect = flow.then(actions.Put(refs.THIS, Zone.BATTLEFIELD, how or actions.PLAINLY), then or flow.NOTHING)
    return Static(refs.THIS, (rules.BeginsInPlay(effect, bool(unless_starting)),), zones=IN_HAND)


ability.add(f"{_OPENING} $", _begins_in_play, _not_starting, maybe(arrival), maybe(paragraph))
