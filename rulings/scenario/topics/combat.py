"""Attacks and blocks, as chat tells them."""

from engine.abilities.record import replace
from engine.oracle.grammar import Rule, mapped, maybe, table
from rulings.scenario.phrases import Narrowed, Words, action, deeds, fact, item, items
from rulings.scenario.script import (
    A_CREATURE,
    ME,
    OPP,
    SOURCE,
    SUBJECT,
    Attack,
    Block,
    Details,
    Involved,
    Item,
    Kills,
    Kind,
    Play,
    Question,
    Statement,
    Thing,
    Who,
)
from rulings.scenario.story import opponent_of
from rulings.scenario.topics.ability_names import party
from rulings.scenario.topics.hits import hitting, is_a_creature
from rulings.scenario.topics.kinds import keyword_text, kind
from rulings.scenario.topics.names import spell_name, typed_as
from rulings.scenario.topics.numbers import number
from rulings.scenario.topics.players import doer, player, subject
from rulings.scenario.topics.relative_clauses import UNSAID
from rulings.scenario.topics.shorthand import NO_NEWS, out
from rulings.scenario.topics.things import thing, things
from rulings.scenario.topics.timing import timing

_ATTACK = "(attack|swing [in|out]|go to combat and attack|alpha [strike])"
_BLOCK = "([chump|double|triple|gang] (block*|blocked)|chump*)"
_ALONE = "[alone|by itself|and nothing else]"


def _is_after_a_block(text: Words, _: int) -> bool:
    """ "It blocked a 2/2 and took 2"."""
    return not {"block", "blocks", "blocked"}.isdisjoint(text.tokens)


def _could_attack(_: Words, attackers: tuple[Thing, ...]) -> bool:
    return not any(one.kind and "copy" in one.kind.marks for one in attackers)


_on_the_table = Narrowed(
    things,
    lambda _, held: (
        not any(one.kind and "card" in one.kind.marks for one in held)
        and all(one.pronoun != "them" for one in held[1:])
    ),
)
action.add(f"{_ATTACK} [alone] with $ {_ALONE}", Attack, _on_the_table)
action.add(
    f"{_ATTACK} [at] $ with $ {_ALONE}", lambda defender, attackers: Attack(attackers, defender), party, _on_the_table
)
deeds.add(
    f"{_ATTACK} $ with $ [,] and $ with $",
    lambda first, one, second, other: (Attack(one, first), Attack(other, second)),
    party,
    _on_the_table,
    party,
    things,
    penalty=1,
)
items.add(
    f"can $ {_ATTACK} $ with $ [,] and $ with $",
    lambda who, first, one, second, other: (
        Item(who, Attack(one, first)),
        Item(who, Attack(other, second), asked=True),
    ),
    subject,
    party,
    _on_the_table,
    party,
    things,
    penalty=-2,
)
action.means(f"{_ATTACK} with (all|everyone|everybody)", Attack((SOURCE,)), penalty=3)
action.add(f"{_ATTACK} with $ at $", Attack, things, party)
action.add("(swing|send*|throw*) $ (at|in at) $", Attack, Narrowed(things, _could_attack), party)
action.add("swing [in] $", lambda attackers: Attack(attackers), things, penalty=2)
action.means(_ATTACK, Attack((SOURCE,)), penalty=3)
action.means("declare* (attackers|attack)", Attack((SOURCE,)), penalty=3)
action.add("(attack|swing at) $", lambda defender: Attack((SOURCE,), defender), player, penalty=3)
action.add("(attack|swing at) $", lambda defender: Attack((SOURCE,), defender), thing, penalty=5)
action.add(f"{_ATTACK} for $", lambda power: Attack((Thing(kind=Kind((power, power))),)), number)
items.add(f"$ have $ {_ATTACK}", lambda who, attackers: (Item(who, Attack(attackers)),), subject, things, penalty=4)
item.add(
    f"$ [try to|want to|go to] ({_ATTACK}|[is] (attacking|swinging [in])) $ {_ALONE}",
    lambda attackers, defender: Item(None, Attack(attackers, defender)),
    things,
    maybe(party),
)

action.add(f"{_BLOCK} $ (with|using) $", Block, things, things)
action.add(f"{_BLOCK} with $", lambda blockers: Block((), blockers), things)
action.add(f"{_BLOCK} with $ (against|on) $", lambda blockers, attackers: Block(attackers, blockers), things, things)
item.add(
    "$ (attack|[is] attacking) (with|alongside|along with) $",
    lambda one, others: Item(None, Attack((one, *others))) if one.card or one == SUBJECT else None,
    thing,
    things,
    penalty=3,
)
action.add(f"{_BLOCK} $", lambda attackers: Block(attackers, (SOURCE,)), things, penalty=3)
action.means(_BLOCK, Block((), (SOURCE,)), penalty=4)
action.add("declare* $ as [a] blocker*", lambda blockers: Block((), blockers), things)
item.add("$ is (declare*|declared) as [a] attacker", lambda one: Item(None, Attack((one,))), thing)
item.add("$ is (declare*|declared) as [a] blocker", lambda one: Item(None, Block((), (one,))), thing)
action.add("declare* $ as [a] attacker*", Attack, things)
action.means("double (block*|blocked) [it]", Block((), (replace(A_CREATURE, count=2),)))
action.add("(throw*|put) $ in front of $", lambda blockers, attackers: Block(attackers, blockers), things, things)
action.means(
    "(block* (neither|none|nothing) [of them]|(do not|will not|can not|choose not to) block [it|them|anything]|"
    "take (it|the hit|the damage)"
    "|(declare*|declared|say*|have|make) no (blocks|block)|declare* no blockers|let* (it|them) through)",
    Block(),
)
action.add("(do not|choose not to) block $", lambda attackers: Block(attackers, ()), things, penalty=1)
action.add(
    "(do not|choose not to) block [it|them] with $",
    lambda _: Block(),
    Narrowed(things, lambda _, held: bool(held[0].pronoun or held[0].definite)),
)
items.add(
    "$ (do not|choose not to) block [it|them] with $",
    lambda who, held: (out(who, held), Item(who, Block())),
    doer,
    things,
    penalty=1,
)
item.add(
    f"$ [try to|want to] ({_BLOCK}|[is] blocking) $",
    lambda blockers, attackers: Item(None, Block(attackers or (), blockers)),
    things,
    maybe(things),
)
item.add(
    "$ [is|get|have been] ([chump|double] blocked [and kill]|chumped) $",
    lambda attackers, blockers: Item(None, Block(attackers, blockers or (A_CREATURE,))),
    things,
    maybe(mapped("(by|with) $", lambda blockers: blockers, things)),
    penalty=1,
)
item.add("([chump|double] blocked|chumped) by $", lambda blockers: Item(None, Block((), blockers)), things, penalty=2)
item.add("$ (is|get) attack by $", lambda defender, attackers: Item(None, Attack(attackers, defender)), thing, things)
items.add(
    "$ [,] (no (blocks|blockers)|unblocked)",
    lambda one: (Item(None, Attack((one,))), Item(None, Block())) if one.card else None,
    thing,
    penalty=6,
)
fact.add("$ take $", lambda *_: NO_NEWS, table({UNSAID: True}), Narrowed(number, _is_after_a_block), penalty=2)
item.means(
    "(no (blocks|blockers|block)|(nobody|no one|nothing) block*|(none|neither) blocked|unblocked|go through"
    "|(neither|none|nothing) (is|get) blocked)",
    Item(None, Block()),
)
item.add(
    "$ ([is|go|get|attack [alone]|[is] attacking] unblocked|(is|do) not [get] blocked|(go|get) (through|in)"
    "|connect*|(swing|hit*|connect*) unblocked)",
    lambda attackers: Item(None, Block(attackers, ())),
    things,
)


def _meeting(who: Who | None, attackers: tuple[Thing, ...], blockers: tuple[Thing, ...]) -> tuple[Statement, ...]:
    """They are there to block, whether or not they do."""
    theirs = tuple(replace(one, whose=None, definite=False) for one in blockers if not one.pronoun)
    return Item(who, Attack(attackers)), out(blockers[0].whose or (ME if who == OPP else OPP), theirs)


items.add(f"$ {_ATTACK} $ unblocked", lambda one, at: hitting(None, one, at), things, player)
items.add(f"$ {_ATTACK} with $ unblocked", hitting, doer, things, penalty=-1)
items.add(f"$ {_ATTACK} unblocked", lambda who: hitting(who, (SOURCE,)), doer, penalty=2)
items.add("$ have $ (attacking|swinging) into $", _meeting, subject, things, things)
items.add(f"$ ({_ATTACK} with|swing) $ into $", _meeting, doer, things, things)
items.add(f"$ {_ATTACK} into $", lambda attackers, blockers: _meeting(None, attackers, blockers), things, things)
items.add(
    f"$ {_ATTACK} into $ with $",
    lambda who, blockers, attackers: _meeting(who, attackers, blockers),
    doer,
    things,
    things,
)
items.add(
    "$ (block* each other|trade* [in combat]|fight in combat)",
    lambda both: (
        (
            Item(ME, Attack((replace(both[0], count=1, whose=ME),))),
            Item(OPP, Block((), (replace(both[-1], count=1, whose=OPP),))),
        )
        if sum(one.count for one in both) == 2
        else None
    ),
    things,
)
item.add(
    "$ [try to|want to|go to] kill $", lambda source, other: Item(None, Kills(source, other)), thing, thing, penalty=1
)
items.add(
    "$ [both|all] (die (to|from)|(is|get) kill by) $",
    lambda others, source: (*(Involved(one) for one in others if others[1:]), Item(None, Kills(source, others[0]))),
    things,
    thing,
)
items.add(
    "$ [both|all] (die (to|from)|(is|get) kill by) $ (for|with x =) $",
    lambda others, card, x: (*map(Involved, others), Item(opponent_of(others[0].whose), Play(card, Details(x=x)))),
    things,
    spell_name,
    number,
)
fact.add("$ kill it (with|in) [the] first strike [damage] [step]", lambda _: NO_NEWS, table({UNSAID: True}), penalty=-2)
items.add(
    f"$ {_BLOCK} and kill $",
    lambda blocker, attacker: (Item(None, Block((attacker,), (blocker,))),),
    thing,
    thing,
)
items.means("they trade", (Item(OPP, Block((), (SOURCE,))),))
items.add("$ (live*|survive)", lambda _: (NO_NEWS,), table({UNSAID: True}), penalty=2)
items.add("$ have no (blockers|creatures|responses|response|flyers|fliers)", lambda who: (out(who, ()),), doer)
items.add("(no|without) $", lambda _: (NO_NEWS,), keyword_text, penalty=1)
_fighter = Rule[Thing]().include(typed_as(r"\A.*Creature(?![\s\S]*(target|get -))"))
_fighter.add("[a] $", lambda sort: Thing(kind=sort) if sort.size else None, kind)
items.add(
    "$ against $ [in combat]",
    lambda one, other: (Item(ME, Attack((one,))), Item(OPP, Block((), (other,)))),
    _fighter,
    _fighter,
)
items.add(
    f"$ {_ATTACK} $ with $", lambda who, when, attackers: (Item(who, Attack(attackers), when),), doer, timing, things
)


def _in_a_duel(one: Thing, other: Thing) -> tuple[Statement, ...]:
    mine, theirs = (other, one) if one.whose == OPP or other.whose == ME else (one, other)
    return Item(ME, Attack((mine,))), Item(OPP, Block((mine,), (theirs,)))


_duellist = Narrowed(thing, is_a_creature)
items.add("$ (versus|against) $ [in combat]", _in_a_duel, _duellist, _duellist, penalty=2)
items.add(
    "(do|will|would|can) $ (trade with|beat) $ [in combat]",
    lambda one, other: (*_in_a_duel(one, other), Item(None, Question("deaths"))),
    _duellist,
    _duellist,
)
item.means("which [one|creature] win", Item(None, Question("deaths")))
items.means(f"they (all|both) {_ATTACK} [unblocked]", hitting(OPP, (SOURCE,)), penalty=2)
