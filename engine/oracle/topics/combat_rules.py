"""Restrictions on and requirements for attacking and blocking (508.1, 509.1)."""

from engine.abilities import actions, amounts, filters, flow, patterns, refs
from engine.abilities.actions.continuous import Confront
from engine.abilities.actions.permanents import BecomeBlocked
from engine.abilities.actions.turns import InAdded
from engine.abilities.durations import DuringNextTurn, OnlyWhile
from engine.abilities.filters import every
from engine.abilities.node import Filter, Ref, RuleChange
from engine.abilities.rule_changes import restrictions as rules
from engine.abilities.terms import Step, Verb
from engine.oracle.grammar import Rule, mapped, maybe, table
from engine.oracle.phrases import (
    Traits,
    action,
    adjective,
    any_such,
    clause,
    keyword_name,
    noun,
    number,
    objects,
    per,
    player,
    predicate,
    statement,
    whose,
)
from engine.oracle.topics.characteristics import timed_within
from engine.oracle.topics.references import IT

_THEY = "(it|they|he|she)"
_ITS = "(its|their|his|her)"
GOADING = flow.Duration("next turn begins", refs.YOU)
CREATURES = refs.All(filters.CREATURE)

combat_verbs: Rule[tuple[Verb, ...]] = table(
    {"attack*": (Verb.ATTACK,), "block*": (Verb.BLOCK,), "attack* or block*": (Verb.ATTACK, Verb.BLOCK)}
)
foes: Rule[Filter] = mapped("$", lambda test: None if test == filters.Is(IT) else test, any_such)
"""A bare "it" would be bound to the subject itself; see `Confront`."""
foes.means("a player other than you", every(filters.PLAYER, filters.Not(filters.IS_YOU)), penalty=-3)
_blockers: Rule[Filter] = Rule[Filter]().include(foes)
_blockers.add("$ and/or $", filters.either, foes, foes, penalty=3)
_blockers.add("$ or by $", filters.either, foes, foes)
_STRONGER = every(filters.CREATURE, filters.Compare("power", ">", amounts.StatOf(refs.EACH, "power")))
_blockers.means("creatures with greater power", _STRONGER, penalty=-3)

_within: Rule[flow.Duration] = table({"[each combat] this turn": flow.THIS_TURN, "this combat": flow.THIS_COMBAT})
_their_next_turn: Rule[flow.Duration] = table(
    {"during its controller's next turn": DuringNextTurn("next turn ends", refs.ControllerOf(refs.EACH))}
)
_their_next_turn.add("during $ next turn", lambda who: DuringNextTurn("next turn ends", who), whose, penalty=1)
_within.include(_their_next_turn)
_within.means(
    "during its controller's next combat phase",
    flow.Duration("next step ends", refs.ControllerOf(refs.EACH), Step.END_OF_COMBAT),
)
_within.means("[during] that combat", OnlyWhile("turn", only_while=InAdded("combat")))
timed_within.add("$ $", lambda traits, until: (traits, until), predicate, _their_next_turn)

# Restrictions
predicate.add("can't $ $", lambda verbs, to: tuple(rules.Cant(verb, to) for verb in verbs), combat_verbs, maybe(foes))
predicate.add("can't $ alone", lambda verbs: tuple(rules.Company(verb, alone=False) for verb in verbs), combat_verbs)
predicate.add("can only $ alone", lambda verbs: tuple(rules.Company(verb, alone=True) for verb in verbs), combat_verbs)
predicate.add("can block only $", lambda attackers: (rules.Cant(Verb.BLOCK, filters.Not(attackers)),), foes)
predicate.add(
    "can't block or be blocked by $", lambda foe: (rules.Cant(Verb.BLOCK, foe), rules.CantBe(Verb.BLOCK, foe)), foes
)
predicate.means(
    "can't attack , block , or transform",
    (rules.Cant(Verb.ATTACK), rules.Cant(Verb.BLOCK), rules.CantBe(Verb.TRANSFORM)),
)
predicate.add(
    "can't attack $ or block $", lambda to, foe: (rules.Cant(Verb.ATTACK, to), rules.Cant(Verb.BLOCK, foe)), foes, foes
)
statement.add(
    "$ can't $ with $",
    lambda who, verbs, described: flow.Apply(
        refs.All(every(described.filter, filters.ControlledBy(who))), tuple(rules.Cant(verb) for verb in verbs)
    ),
    player,
    combat_verbs,
    noun,
    penalty=1,
)
predicate.means("can't attack or be blocked", (rules.Cant(Verb.ATTACK), rules.CantBe(Verb.BLOCK)))
predicate.means("can't block or be blocked", (rules.Cant(Verb.BLOCK), rules.CantBe(Verb.BLOCK)))
predicate.means("can't attack with creatures", (rules.Cant(Verb.ATTACK),))

_evasion: Rule[RuleChange] = mapped("by $", lambda by: rules.CantBe(Verb.BLOCK, by), _blockers)
_evasion.add("except by $", lambda by: rules.CantBe(Verb.BLOCK, filters.Not(by)), _blockers)
_evasion.add("except by $ or more creatures", rules.BlockerCount, number)
_evasion.add("by more than $ creature*", lambda most: rules.BlockerCount(most=most), number)
predicate.means("can't be blocked", (rules.CantBe(Verb.BLOCK),))
predicate.add("can't be blocked $ [each combat]", lambda rule: (rule,), _evasion)
timed_within.add("can't be blocked $ $", lambda until, rule: ((rule,), until), _within, _evasion)

predicate.add(
    "can't $ unless at least $ other creatures $",
    lambda verbs, least, same: (
        (rules.Escort(verbs[0], filters.CREATURE, least),) if verbs == same and len(verbs) == 1 else None
    ),
    combat_verbs,
    number,
    combat_verbs,
)
_escort: Rule[Filter] = mapped("(a|an) $", lambda described: described.filter, noun)
_escort.means("a creature with greater power", _STRONGER, penalty=-3)
predicate.add(
    "can't $ unless $ also $",
    lambda verbs, others, same: (rules.Escort(verbs[0], others),) if verbs == same and len(verbs) == 1 else None,
    combat_verbs,
    _escort,
    combat_verbs,
)
statement.add(
    "no more than $ creature* can $ $ each combat",
    lambda most, verbs, to: flow.Apply(CREATURES, tuple(rules.CombatLimit(verb, most, to) for verb in verbs)),
    number,
    combat_verbs,
    maybe(foes),
)
statement.add(
    "$ can't $ with more than $ creature*",
    lambda who, verbs, most: flow.Apply(
        refs.All(every(filters.CREATURE, filters.ControlledBy(who))),
        tuple(rules.CombatLimit(verb, most, each_player=True) for verb in verbs),
    ),
    player,
    combat_verbs,
    number,
)
statement.add(
    "only $ can attack",
    lambda described: flow.Apply(
        refs.All(every(filters.CREATURE, filters.Not(described.filter))), (rules.Cant(Verb.ATTACK),)
    ),
    noun,
)


def _cant_block_it(subject: Ref) -> flow.Apply | None:
    """ "Creatures with power less than ~'s power can't block it." """
    named = {node for node in subject.below if isinstance(node, refs.This | refs.Host)}
    if not isinstance(subject, refs.All) or len(named) != 1:
        return None
    return flow.Apply(subject, (rules.Cant(Verb.BLOCK, filters.Is(named.pop())),))


statement.add("$ can't block it", _cant_block_it, objects)
clause.add(
    "$ can't block it $",
    lambda what, until: None if isinstance(what, refs.All) else Confront(what, IT, Verb.BLOCK, False, until),
    objects,
    _within,
)

predicate.add("can't be attacked except by $", lambda by: (rules.CantBe(Verb.ATTACK, filters.Not(by)),), _blockers)
foes.means(
    "a player it has already attacked this turn",
    every(filters.PLAYER, filters.ThisTurn(patterns.Does(Verb.ATTACK, filters.Is(refs.EACH)))),
    penalty=-3,
)


def _declaring(verb: Verb, who: Ref = refs.YOU, until: flow.Duration = flow.FOREVER) -> flow.Apply:
    return flow.Apply(refs.YOU, (rules.Declares(verb, who),), until)


clause.add("you choose which creatures attack $", lambda until: _declaring(Verb.ATTACK, until=until), _within)
clause.add(
    "you choose which creatures block $ and how those creatures block",
    lambda until: _declaring(Verb.BLOCK, until=until),
    _within,
)
clause.means("you choose how those creatures block", _declaring(Verb.BLOCK, until=flow.THIS_TURN))
statement.means(
    "the attacking player chooses how each creature blocks each combat", _declaring(Verb.BLOCK, refs.ActivePlayer())
)

# Requirements
_EVERY_COMBAT: Traits = (rules.Must(Verb.ATTACK), rules.Must(Verb.BLOCK))
_duty: Rule[Traits] = Rule()
_duty.add("$ $", lambda verbs, to: tuple(rules.Must(verb, to) for verb in verbs), combat_verbs, maybe(foes))
_duty.means("block* each attacking creature", (rules.MustBlockEach(),), penalty=-3)
_duty.add("must be blocked $", lambda by: (rules.MustBeBlocked(by),), maybe(mapped("by $", lambda by: by, foes)))
_duty.means("must attack with at least one creature", (rules.MustAttackWith(),))
predicate.add("$ each combat if able", lambda traits: traits, _duty)
predicate.add("$ if able", lambda traits: None if traits[0] in _EVERY_COMBAT else traits, _duty)
timed_within.add("$ $ if able", lambda traits, until: (traits, until), _duty, _within)
clause.add("$ block* it $ if able", lambda what, until: Confront(what, IT, Verb.BLOCK, True, until), objects, _within)
statement.add(
    "all $ able to block $ do so",
    lambda blockers, attacker: flow.Apply(refs.All(blockers.filter), (rules.Must(Verb.BLOCK, attacker),)),
    noun,
    foes,
)
clause.add(
    "all $ able to block $ $ do so",
    lambda blockers, attacker, until: Confront(refs.All(blockers.filter), attacker, Verb.BLOCK, True, until),
    noun,
    objects,
    _within,
)
statement.means("all creatures able to block it do so", flow.Apply(IT, (rules.BlockedByAll(),)))

action.add(
    "$ and goad $",
    lambda first, what: flow.then(
        first(what), flow.Apply(refs.Pronoun(plural=_is_plural(what)), (rules.Goaded(),), GOADING)
    ),
    table({"tap": actions.Tap, "untap": actions.Untap}),
    objects,
)


def _is_plural(what: Ref) -> bool:
    return (
        what.plural if isinstance(what, refs.Pronoun) else isinstance(what, refs.All) or getattr(what, "most", 1) != 1
    )


action.add("goad* $", lambda what: flow.Apply(what, (rules.Goaded(),), GOADING), objects)  # 701.15a
predicate.means("(is|are|'s) goaded", (rules.Goaded(),))
adjective.means("goaded", rules.IsGoaded())

# Allowances
_ALLOWED: dict[str, RuleChange] = {
    f"can attack % as though {_THEY} didn't have defender": rules.AsThough("it had no defender"),
    f"can attack % as though {_THEY} had haste": rules.AsThough("it could attack with haste"),
    f"can block % as though {_THEY} were untapped": rules.AsThough("it could block untapped"),
    f"assign* combat damage % equal to {_ITS} toughness rather than {_ITS} power": rules.AssignsDamage("toughness"),
}
for _words, _trait in _ALLOWED.items():
    predicate.means(_words.replace("%", ""), (_trait,))
    timed_within.means(_words.replace("%", "this turn"), ((_trait,), flow.THIS_TURN))
predicate.means("assign* no combat damage", (rules.AssignsDamage("nothing"),))
predicate.means("can block any number of creatures", (rules.ExtraBlocks(None),))
predicate.add(
    "can block an additional creature [each combat] $", lambda times: (rules.ExtraBlocks(times or 1),), maybe(per)
)
predicate.add(
    "can block (an additional $|up to $ additional) creatures [each combat]",
    lambda more: (rules.ExtraBlocks(more),),
    number,
)
_AS_UNBLOCKED = (rules.AsThough("it were unblocked"),)
_UNBLOCKED = f"assign {_ITS} combat damage % as though {_THEY} weren't blocked"
statement.add(f"you may have $ {_UNBLOCKED.replace('%', '')}", lambda what: flow.Apply(what, _AS_UNBLOCKED), objects)
statement.add(
    f"for each $ , you may have that creature {_UNBLOCKED.replace('%', '')}",
    lambda described: flow.Apply(refs.All(described.filter), _AS_UNBLOCKED),
    noun,
)
statement.means(
    f"enchanted creature's controller may have it {_UNBLOCKED.replace('%', '')}", flow.Apply(refs.HOST, _AS_UNBLOCKED)
)
clause.add(
    f"you may have $ {_UNBLOCKED.replace('%', 'this turn')}",
    lambda what: flow.Apply(what, _AS_UNBLOCKED, flow.THIS_TURN),
    objects,
)

predicate.add(
    f"can be blocked as though {_THEY} didn't have $",
    lambda name: (rules.Disregards(Verb.BLOCK, name, passive=True),),
    keyword_name,
)
statement.means(
    "creatures with landwalk abilities can be blocked as though they didn't have those abilities",
    flow.Apply(CREATURES, (rules.Disregards(Verb.BLOCK, "landwalk", passive=True),)),
    penalty=-1,
)
predicate.means(
    "can block creatures with landwalk abilities as though they didn't have those abilities",
    (rules.Disregards(Verb.BLOCK, "landwalk"),),
)
_answered: Rule[str] = table({f"{_THEY} had reach": "flying", f"({_THEY} had|they didn't have) shadow": "shadow"})
predicate.add("can block $ as though $", lambda foe, name: (rules.Disregards(Verb.BLOCK, name, foe),), foes, _answered)

clause.add("$ become* blocked", BecomeBlocked, objects)
