"""Restrictions, requirements, permissions and cost changes."""

import sys

from engine.abilities import actions, amounts, causes, conditions, filters, flow, patterns, refs
from engine.abilities import rule_changes as rules
from engine.abilities.ability import Group, SpecialAction, Static
from engine.abilities.casting import Announce
from engine.abilities.filters import every
from engine.abilities.mana import ManaCost
from engine.abilities.node import Ability, Effect, Filter, RuleChange
from engine.abilities.rule_changes import restrictions
from engine.abilities.terms import IN_HAND, ON_STACK, Verb, Zone
from engine.oracle.grammar import Rule, flag, list_of, mapped, maybe, table, token
from engine.oracle.phrases import (
    ability,
    amount,
    any_such,
    clause,
    counter_kind,
    mana_cost,
    noun,
    number,
    objects,
    paragraph,
    per,
    predicate,
    statement,
    whose,
)
from engine.oracle.topics.moving import arrival
from engine.oracle.topics.nouns import head
from engine.oracle.topics.words import less

predicate.add(
    "can't have more than $ $ counters on it",
    lambda most, kind: (rules.CounterLimit(kind, most),),
    number,
    counter_kind,
)
predicate.add(
    "can't (have $ counters put on (it|them)|get $ counters)",
    lambda kind: (restrictions.CantGetCounters(kind),),
    maybe(counter_kind),
)
statement.add(
    "$ counters can't be put on $",
    lambda kind, what: flow.Apply(what, (restrictions.CantGetCounters(kind),)),
    maybe(counter_kind),
    objects,
)

_deed: Rule[RuleChange] = table(
    {
        "gain life": rules.Cant(Verb.GAIN_LIFE),
        "lose life": rules.Cant(Verb.LOSE_LIFE),
        "draw cards": rules.Cant(Verb.DRAW),
        "lose the game": rules.Cant(Verb.LOSE_GAME),
        "win the game": rules.Cant(Verb.WIN_GAME),
        "search libraries": rules.Cant(Verb.SEARCH),
        "play lands": rules.Cant(Verb.PLAY_LAND),
        "be countered": rules.CantBe(Verb.COUNTER),
        "be copied": rules.CantBe(Verb.COPY),
        "be cast": rules.CantBe(Verb.CAST),
        "be regenerated": rules.CantBe(Verb.REGENERATE),
        "be sacrificed": rules.CantBe(Verb.SACRIFICE),
        "be turned face up": rules.CantBe(Verb.TURN_FACE_UP),
        "be equipped": rules.CantBe(Verb.ATTACH, filters.HasType("Equipment")),
        "be enchanted": rules.CantBe(Verb.ATTACH, filters.HasType("Aura")),
        "be enchanted by other auras": rules.CantBe(Verb.ATTACH, every(filters.HasType("Aura"), filters.OTHER)),
        "(become untapped|untap)": rules.CantBe(Verb.UNTAP),
        "phase in": rules.CantBe(Verb.PHASE_IN),
        "phase out": rules.CantBe(Verb.PHASE_OUT),
        "transform": rules.CantBe(Verb.TRANSFORM),
        "enter the battlefield": restrictions.CantEnter(),
    }
)
_deed.add(
    "play $",
    lambda lands: (
        rules.Cant(Verb.PLAY_LAND, filters.without(lands.filter, filters.PERMANENT))
        if filters.HasType("Land") in filters.conjuncts(lands.filter) and lands.filter != filters.permanent("Land")
        else None
    ),
    noun,
)
_deed.add(
    "be countered by $",
    lambda cause: rules.CantBe(Verb.COUNTER, filters.Where(conditions.Fits(causes.Resolving(), cause.filter))),
    noun,
)
_deed.add("cast $", lambda spells: rules.Cant(Verb.CAST, spells), any_such)
_deed.add("cast more than $ $ each turn", lambda most, spells: rules.SpellLimit(spells.filter, most), number, head)
_deed.add("draw more than $ card* each turn", lambda most: restrictions.TurnLimit(Verb.DRAW, most), number)
statement.add(
    "$ can't be played",
    lambda lands: flow.Apply(
        refs.All(filters.without(lands.filter, filters.PERMANENT)), (rules.CantBe(Verb.PLAY_LAND),)
    ),
    noun,
)
predicate.add("can't $", lambda deeds: deeds, list_of(_deed, "or"))
statement.add(
    "$ life total can't change",
    lambda who: flow.Apply(who, (rules.Cant(Verb.GAIN_LIFE), rules.Cant(Verb.LOSE_LIFE))),
    whose,
)

clause.add(
    "$ you cast this turn can't be countered",
    lambda spells: flow.Apply(
        refs.All(every(spells.filter, filters.YOURS)), (rules.CantBe(Verb.COUNTER),), flow.THIS_TURN
    ),
    head,
    penalty=-1,
)

_targeter: Rule[Filter] = mapped(
    "$", lambda described: None if filters.zones_of(described.filter) != ON_STACK else described.filter, noun
)
_targeter.means(
    "spells or activated abilities", filters.either(filters.SPELL, filters.OnStackAs("activated ability")), -1
)
_targeter.means("abilities your opponents control", every(filters.ABILITY, filters.OPPOSING), -1)
_targeter.add(
    "abilities from $", lambda sources: every(filters.ABILITY, filters.FromSource(sources.filter)), noun, penalty=-1
)
_targeters: Rule[Filter] = Rule[Filter]().include(_targeter)
_targeters.add("$ or $", filters.either, _targeter, _targeter, penalty=4)
predicate.add("can't be the target* of $", lambda by: (rules.CantBe(Verb.TARGET, by),), _targeters)
predicate.add(
    "can be the target* of $ as though (it|they) didn't have $",
    lambda by, name: (restrictions.Disregards(Verb.TARGET, name, by, passive=True),),
    _targeters,
    table({"hexproof": "hexproof", "shroud": "shroud"}),
)

_made_to: Rule[tuple[Verb, Filter | None]] = table({"discard cards": (Verb.DISCARD, None)})
_made_to.add("sacrifice $", lambda described: (Verb.SACRIFICE, described.filter), noun)
statement.add(
    "$ can't cause you to $",
    lambda cause, deeds: flow.Apply(refs.YOU, tuple(restrictions.CantBeMadeTo(verb, cause, to) for verb, to in deeds)),
    _targeter,
    list_of(_made_to, "or"),
)

_THEMSELVES = filters.Is(refs.EACH)
statement.add(
    "$ can't cause their controller to search their library",
    lambda cause: flow.Apply(
        refs.All(filters.PLAYER),
        (restrictions.CantBeMadeTo(Verb.SEARCH, every(cause, filters.ControlledBy(refs.EACH)), _THEMSELVES),),
    ),
    _targeter,
)

_NO_LEGEND_RULE = (restrictions.NoLegendRule(),)
_legend_rule = token(lambda word: word.lower() == '"legend rule"' or None)
statement.add("the $ doesn't apply", lambda _: flow.Apply(refs.All(filters.PERMANENT), _NO_LEGEND_RULE), _legend_rule)
statement.add("the $ doesn't apply to $", lambda _, what: flow.Apply(what, _NO_LEGEND_RULE), _legend_rule, objects)

predicate.means("(don't|doesn't) lose the game for having 0 or less life", (restrictions.SurvivesWithoutLife(),))
predicate.means("(have|has) no maximum hand size", (rules.HandSize(None),))
_hand_size: Rule[RuleChange] = mapped("[equal to] $", lambda most: rules.HandSize(most, sets=True), amount)
_hand_size.add("increased by $", rules.HandSize, amount)
_hand_size.add("reduced by $", lambda less: rules.HandSize(amounts.times(-1, less)), amount)
statement.add("$ maximum hand size is $", lambda who, rule: flow.Apply(who, (rule,)), whose, _hand_size)
_more_lands: Rule[int] = table({"an additional land": 1, "any number of lands": sys.maxsize})
_more_lands.add("[up to] $ additional lands", lambda more: more, number)
predicate.add(
    "may play $ [(on|during) each of (your|their) turns]", lambda more: (rules.ExtraLands(more),), _more_lands
)
statement.means("damage can't be prevented", flow.Apply(refs.All(filters.ANYTHING), (rules.CantBe(Verb.PREVENT),)))

predicate.add(
    "cost* $ $ to cast $",
    lambda mana, less, times: None if "X" in mana.symbols else (rules.CostChange(mana, less, times or 1),),
    mana_cost,
    less,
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


_OPENING = "if ~ is in your opening hand $ , you may begin the game with (it|~) on the battlefield $ ."
_not_starting = flag("and you're not the starting player")


def _begins_in_play(unless_starting: bool | None, how: actions.Arrival | None, then: Effect | None) -> Static:
    effect = flow.then(actions.Put(refs.THIS, Zone.BATTLEFIELD, how or actions.PLAINLY), then or flow.NOTHING)
    return Static(refs.THIS, (rules.BeginsInPlay(effect, bool(unless_starting)),), zones=IN_HAND)


ability.add(f"{_OPENING} $", _begins_in_play, _not_starting, maybe(arrival), maybe(paragraph))

# 116.2d
_IGNORING = filters.ThisTurn(patterns.Does(Verb.KEYWORD_ACTION, subject=filters.ITSELF, detail="ignore"), "actor")


def _may_be_ignored(applied: flow.Apply, mana: ManaCost) -> Ability | None:
    if applied.subject != filters.EVERYONE:
        return None
    action = SpecialAction("ignore effect", (actions.PayMana(mana),), Announce("ignore"), rule="116.2d")
    return Group((Static(refs.All(every(filters.PLAYER, filters.Not(_IGNORING))), applied.traits), action))


ability.add(
    "$ . any player may pay $ for that player to ignore this effect until end of turn .",
    _may_be_ignored,
    statement,
    mana_cost,
)
ability.means(
    "you may discard ~ any time you could cast an instant .",
    SpecialAction("discard", (), actions.Discard(refs.THIS), zones=IN_HAND, rule="116.2e"),
)
