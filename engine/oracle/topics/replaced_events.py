"""Replacing zone changes, draws, life, counters and the loss of the game."""

from dataclasses import replace

from engine.abilities import actions, amounts, conditions, filters, flow, keyworded, patterns, refs
from engine.abilities import replacements as rewrites
from engine.abilities.ability import Static
from engine.abilities.filters import every
from engine.abilities.node import Amount, Effect, Filter, Pattern, Rewrite
from engine.abilities.patterns import Does, Moves
from engine.abilities.replacements import DoInstead, Redirect, Replace, Resize
from engine.abilities.rule_changes.restrictions import CantGetCounters
from engine.abilities.terms import IN_HAND, Verb, Zone
from engine.oracle.grammar import Rule, mapped, maybe, table
from engine.oracle.phrases import (
    ability,
    any_such,
    clause,
    condition,
    counter_kind,
    counters,
    duration,
    noun,
    number,
    objects,
    sentence,
    statement,
    whose,
)
from engine.oracle.topics.conditions import simple, steps, timing, whose_turn
from engine.oracle.topics.replacements import (
    THAT_MUCH,
    Outcome,
    Would,
    add_replacement,
    lasting_rule,
    replacing,
)
from engine.oracle.topics.sentences import body, clauses


def _instead(effect: Effect) -> Outcome | None:
    first, *rest = flow.steps(effect)
    if isinstance(first, flow.By) and first.players == refs.YOU and isinstance(first.effect, flow.May):
        return None if rest else Outcome(rewrites.DoInstead(first.effect.effect), optional=True)
    return None if isinstance(first, flow.May) else Outcome(rewrites.DoInstead(effect))


instead_of: Rule[Outcome] = mapped("$ instead", _instead, body)
"""Something else altogether happens."""
instead_of.add("instead $", _instead, body)
instead_of.add("you may instead $", lambda effect: Outcome(rewrites.DoInstead(effect), optional=True), body)


def _qualified(event: Rule[Pattern]) -> Rule[Would]:
    would: Rule[Would] = Rule()
    would.add("$ $", Would, event, maybe(duration))
    would.add("$ (while|and) $", lambda found, test: Would(found).provided(test), event, condition)
    would.add("$ $", lambda found, test: Would(found).provided(test), event, timing)
    return would


def _as_outcome(rewrite: Rule[Rewrite]) -> Rule[Outcome]:
    outcome: Rule[Outcome] = mapped("$ instead", Outcome, rewrite)
    outcome.add("instead $", Outcome, rewrite)
    outcome.add("you may instead $", lambda found: Outcome(found, optional=True), rewrite)
    outcome.add("you may $ instead", lambda found: Outcome(found, optional=True), rewrite)
    return outcome


a_player: Rule[Filter] = mapped("$", lambda who: who if filters.admits_players(who) else None, any_such)
a_player.means("they", filters.Is(refs.Pronoun(filters.PLAYER)), penalty=1)

simple.means("your library has no cards in it", conditions.exists(filters.cards_in(Zone.LIBRARY, refs.YOU), "==", 0), 1)

# Zone changes
_mover: Rule[Filter] = Rule[Filter]().include(any_such)
_mover.means("a card or token", filters.either(filters.CARD, filters.Status("token")), penalty=-1)
_mover.means(
    "a black or red permanent , spell , or card not on the battlefield",
    filters.either(filters.HasColor("black"), filters.HasColor("red")),
)
_mover.means("a card you didn't control", every(filters.CARD, filters.Not(filters.YOURS)), penalty=-1)
_mover.add(
    "(a|an) $ not on the battlefield", lambda card: every(card.filter, filters.Not(filters.PERMANENT)), noun, penalty=1
)
_graveyard: Rule[Filter] = mapped(
    "$ graveyard", lambda who: who.filter if isinstance(who, refs.All) else filters.Is(who), whose
)
_graveyard.means("a graveyard", filters.PLAYER)


def _buried(what: Filter, owner: Filter, origin: Zone | None) -> Pattern:
    return Moves(what, origin, Zone.GRAVEYARD, None if owner == filters.PLAYER else owner)


_one_move: Rule[Pattern] = mapped("$ would die", patterns.dies, _mover)
_one_move.add("$ would leave the battlefield", patterns.leaves, _mover)
_one_move.add("$ would enter [the battlefield]", patterns.enters, _mover)
_one_move.add("$ would be put into $ from anywhere", lambda what, owner: _buried(what, owner, None), _mover, _graveyard)
_one_move.add(
    "$ would be put into $ from the battlefield",
    lambda what, owner: _buried(what, owner, Zone.BATTLEFIELD),
    _mover,
    _graveyard,
)
_one_move.add(
    "$ would be put into $",
    lambda what, owner: _buried(what, owner, Zone.BATTLEFIELD if what == filters.ITSELF else None),
    _mover,
    _graveyard,
    penalty=1,
)
would_move: Rule[Pattern] = Rule[Pattern]().include(_one_move)
would_move.add("$ or $", lambda *moves: patterns.AnyEvent(moves), _one_move, _one_move)

_IT = "(it|them|him|her|~|that card|that creature|that spell|that permanent)"
_SHUFFLE = actions.Shuffle(refs.OwnerOf(refs.EVENT_SUBJECT))
elsewhere: Rule[Redirect] = table(
    {
        f"exile {_IT}": Redirect(Zone.EXILE),
        f"(return|put) {_IT} (to|into) its owner's hand": Redirect(Zone.HAND),
        f"put {_IT} on top of its owner's library": Redirect(Zone.LIBRARY),
        f"put {_IT} on the bottom of its owner's library": Redirect(Zone.LIBRARY, -1),
        f"[reveal ~ and] shuffle {_IT} into its owner's library": Redirect(Zone.LIBRARY, then=_SHUFFLE),
        "that card is revealed and put on the bottom of that player's library": Redirect(Zone.LIBRARY, -1),
    }
)
elsewhere.add(f"exile {_IT} with $ on it", lambda held: Redirect(Zone.EXILE, counters=(held,)), counters)
_redirection: Rule[Rewrite] = Rule[Rewrite]().include(elsewhere)
_redirection.add("$ and $", lambda moved, then: None if moved.then else replace(moved, then=then), elsewhere, clauses)
_moved = _as_outcome(_redirection)
_moved.add("$ instead of putting (it|them) anywhere else", Outcome, _redirection)
add_replacement(_qualified(would_move), _moved)
clause.add(
    "if $ would leave the battlefield , $",
    lambda what, outcome: (
        lasting_rule(Replace(patterns.leaves(filters.Is(what)), outcome.rewrite), flow.Duration("game"))
        if isinstance(what, refs.Pronoun) or what == refs.THIS
        else None
    ),
    objects,
    _moved,
)

_destroyed: Rule[Pattern] = mapped("$ would be destroyed", lambda what: Does(Verb.DESTROY, subject=what), any_such)
_saved: Rule[Outcome] = Rule[Outcome]().include(instead_of)
_saved.means("regenerate it", Outcome(rewrites.RegenerationShield()))
_saved.means("remove all damage marked on it instead", Outcome(DoInstead(keyworded.RemoveDamage(refs.EVENT_SUBJECT))))
add_replacement(_qualified(_destroyed), _saved)

# What players do
_THEY = "(you|they|that player)"
_more: Rule[Amount] = Rule()
"""twice that many, that many plus one"""
_more.means("twice that (many|much)", amounts.times(2, THAT_MUCH))
_more.add("$ times that (many|much)", lambda times: amounts.times(times, THAT_MUCH), number)
_offset: Rule[Amount] = mapped("plus $", lambda more: amounts.Sum((THAT_MUCH, more)), number)
_offset.add("minus $", lambda less: amounts.Sum((THAT_MUCH, -less)), number)
_more.add("that (many|much) $", lambda size: size, _offset)


def _resizable(event: Rule[Pattern], verb: str, unit: str) -> Rule[Outcome]:
    """ "You gain twice that much life instead" is the same event, bigger."""
    resized: Rule[Rewrite] = mapped(f"[{_THEY}] {verb} $ {unit}", Resize, _more)
    resized.add(f"[{_THEY}] {verb} that (many|much) {unit} $", Resize, _offset)
    resized.means(f"[{_THEY}] {verb} no {unit}", DoInstead())
    outcome = _as_outcome(resized).include(instead_of, penalty=3)
    add_replacement(_qualified(event), outcome)
    return outcome


def _as_a_whole(deed: str) -> Rule[Pattern]:
    whole: Rule[Pattern] = Rule()
    whole.add(f"$ would {deed} (one or more|a number of) cards", lambda who: rewrites.Intends(deed, who), a_player)
    several = conditions.Holds(THAT_MUCH, ">=", 2)
    whole.add(
        f"$ would {deed} two or more cards", lambda who: patterns.While(rewrites.Intends(deed, who), several), a_player
    )
    return whole


_resizable(mapped("$ would gain life", lambda who: Does(Verb.GAIN_LIFE, who), a_player), "gain*", "life")
_resizable(mapped("$ would lose life", lambda who: Does(Verb.LOSE_LIFE, who), a_player), "lose*", "life")
for _deed, _verb in (("draw", "draw*"), ("mill", "mill*"), ("scry", "(scry|scries)")):
    _resizable(_as_a_whole(_deed), _verb, "cards")

statement.add(
    "skip $ $", lambda who, when: replacing(patterns.Begins(when, who), DoInstead()), whose_turn, steps, penalty=1
)

_draws: Rule[Pattern] = mapped("$ would draw a card", lambda who: Does(Verb.DRAW, who), a_player)
_draws.add(
    "$ would draw a card except the first one (you|they) draw in each of (your|their) draw steps",
    lambda who: patterns.ExtraDraw(Does(Verb.DRAW, who)),
    a_player,
)
_skipped: Rule[Rewrite] = table({f"[{_THEY}] skip* that draw": DoInstead()})
_skipped.add(f"[{_THEY}] skip* that draw and $", DoInstead, clauses)
_not_drawn = _as_outcome(_skipped).include(instead_of)
_not_drawn.means("instead you may skip that draw", Outcome(DoInstead(), optional=True))
add_replacement(_qualified(_draws), _not_drawn)

_other: Rule[Pattern] = mapped("$ would lose the game", lambda who: Does(Verb.LOSE_GAME, who), a_player)
_other.add("$ would proliferate", lambda who: rewrites.Intends("proliferate", who), a_player)
_other.add(
    "$ would counter $",
    lambda cause, what: patterns.CausedBy(Does(Verb.COUNTER, subject=what), cause),
    any_such,
    any_such,
)
_other.add("$ would learn", lambda who: rewrites.Intends("learn", who), a_player)
_other.add("$ would explore", lambda what: rewrites.Intends("explore", None, what), any_such)
_other.add("$ would untap", lambda what: Does(Verb.UNTAP, subject=what), any_such)
add_replacement(_qualified(_other), instead_of)

statement.means(
    "if you would flip a coin , instead flip two coins and ignore one",
    replacing(rewrites.Intends("flip", filters.IS_YOU), Resize(amounts.times(2, THAT_MUCH))),
)
statement.means(
    "if you would roll one or more dice , instead roll that many dice plus one and ignore the lowest roll",
    replacing(rewrites.Intends("roll", filters.IS_YOU), Resize(amounts.Sum((THAT_MUCH, 1)))),
)
statement.means(
    "damage doesn't cause you to lose life",
    replacing(Does(Verb.LOSE_LIFE, filters.IS_YOU, detail="damage"), DoInstead()),
)
statement.add(
    "damage that would reduce your life total to less than $ reduces it to $ instead",
    lambda floor, least: (
        replacing(Does(Verb.LOSE_LIFE, filters.IS_YOU, detail="damage"), rewrites.KeepLife(least))
        if floor == least
        else None
    ),
    number,
    number,
)

# Counters
_kind = maybe(counter_kind)
_holder: Rule[Filter] = Rule[Filter]().include(any_such)
_holder.add("$ or on yourself", lambda what: filters.either(what, filters.IS_YOU), any_such)
_placing: Rule[Pattern] = Rule()
_placing.add(
    "one or more $ counters would be put on $", lambda kind, on: Does(Verb.PUT_COUNTERS, None, on, kind), _kind, _holder
)
_placing.add(
    "$ would put one or more $ counters on $",
    lambda who, kind, on: Does(Verb.PUT_COUNTERS, who, on, kind),
    a_player,
    _kind,
    _holder,
)
_placing.add(
    "an effect would put one or more $ counters on $",
    lambda kind, on: rewrites.ByEffect(Does(Verb.PUT_COUNTERS, None, on, kind)),
    _kind,
    _holder,
)
_placing.add(
    "$ would get one or more $ counters", lambda who, kind: Does(Verb.PUT_COUNTERS, None, who, kind), a_player, _kind
)
_placing.add("$ would get one or more {e}", lambda who: Does(Verb.PUT_COUNTERS, None, who, "energy"), a_player)
_THOSE = "(of those counters|of each of those kinds of counters|{e})"
_ON_IT = "on (it|him|her|~|that creature|that permanent|that permanent or player)"
_so_many: Rule[Amount] = mapped(f"$ {_THOSE}", lambda size: size, _more)
_so_many.add("$ $ counters", lambda size, _: size, _more, counter_kind)
_so_many.add("that many $ counters $", lambda _, size: size, counter_kind, _offset)
_placed: Rule[Rewrite] = mapped(f"$ are put {_ON_IT}", Resize, _so_many)
_placed.add(f"[it|they|you] put* $ {_ON_IT}", Resize, _so_many)
_placed.add(f"{_THEY} get* $", Resize, _so_many)
_counters_outcome = _as_outcome(_placed)
_counters_outcome.means(
    f"they put half that many {_THOSE} {_ON_IT} instead , rounded down", Outcome(Resize(amounts.Half(THAT_MUCH, False)))
)
_counters_outcome.means(
    "instead you get one poison counter and you can't get additional poison counters this turn",
    Outcome(
        DoInstead(
            flow.then(
                actions.PutCounters(actions.Counters("poison"), refs.YOU),
                flow.Apply(refs.YOU, (CantGetCounters("poison"),), flow.THIS_TURN),
            )
        )
    ),
)
add_replacement(_qualified(_placing), _counters_outcome)


# Discards and resolving spells


def _forced_discard(what: Filter, cause: Filter) -> Pattern:
    return patterns.CausedBy(Does(Verb.DISCARD, filters.IS_YOU, what), cause)


ability.add(
    "if a spell or ability an opponent controls causes you to discard ~ , put it onto the battlefield $ "
    "instead of putting it into your graveyard .",
    lambda held: Static(
        refs.THIS,
        (Replace(_forced_discard(filters.ITSELF, filters.OPPOSING), Redirect(Zone.BATTLEFIELD, counters=held or ())),),
        zones=IN_HAND,
    ),
    maybe(mapped("with $ on it", lambda held: (held,), counters)),
)
statement.means(
    "if a spell or ability an opponent controls causes you to discard a card , "
    "you may reveal that card and put it on top of your library instead of putting it anywhere else",
    replacing(_forced_discard(filters.CARD, filters.OPPOSING), Redirect(Zone.LIBRARY), optional=True),
)
statement.means(
    "if an effect causes you to discard a card , discard it , "
    "but you may put it on top of your library instead of into your graveyard",
    replacing(
        rewrites.ByEffect(Does(Verb.DISCARD, filters.IS_YOU, filters.CARD)), Redirect(Zone.LIBRARY), optional=True
    ),
)


def _as_it_resolves(moved: Redirect, then: Effect | None = None) -> Effect:
    resolving = keyworded.Resolved(Moves(filters.Is(refs.Pronoun(filters.SPELL)), Zone.STACK, Zone.GRAVEYARD))
    return lasting_rule(Replace(resolving, replace(moved, then=then)), flow.THIS_TURN)


_AS_IT_RESOLVES = "$ instead of putting it into (a|your|its owner's) graveyard as it resolves"
_simply = mapped("$", lambda moved: None if moved.then else moved, elsewhere)
clause.add(_AS_IT_RESOLVES, _as_it_resolves, _simply)
sentence.add(f"{_AS_IT_RESOLVES} . (if you do ,|then) $", _as_it_resolves, _simply, sentence, penalty=-2)

clause.means(
    "if a permanent dealt damage by ~ would die this turn , exile it instead",
    lasting_rule(
        Replace(patterns.dies(every(filters.PERMANENT, filters.ThisWay(Verb.DAMAGE))), Redirect(Zone.EXILE)),
        flow.THIS_TURN,
    ),
    penalty=1,
)
