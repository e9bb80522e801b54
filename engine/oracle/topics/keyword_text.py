"""The words that cards use about their keywords, and text about building a deck."""

from collections.abc import Iterator

from engine.abilities import actions, amounts, conditions, filters, flow, keyworded, patterns, refs
from engine.abilities.ability import Group, Static, Triggered
from engine.abilities.node import find
from engine.abilities.terms import IN_EXILE, Verb
from engine.keywords import deck_building, entering, upkeep
from engine.keywords.table import costed, plain
from engine.oracle.grammar import Rule, Text, list_of, table
from engine.oracle.phrases import ability, adjective, any_such, card_name, clause, each, mana_cost, number, predicate
from engine.oracle.topics.abilities import effect
from engine.oracle.topics.conditions import definite, simple
from engine.oracle.topics.events import DOER, happening, plain_event
from engine.oracle.topics.keywords import written
from engine.oracle.topics.nouns import head
from engine.oracle.topics.references import single

_rest: Rule[tuple[str, ...]] = Rule()
"""The rest of the line: a card's name, or a condition on a deck. Neither does anything once the game has begun."""


@_rest.terminal
def _to_the_end(text: Text, at: int) -> Iterator[tuple[tuple[str, ...], int]]:
    if rest := tuple(text.tokens[at:-1]):
        yield rest, at + len(rest)


written.add("partner with $", lambda name: None if "~" in name else deck_building.partner_with(name), _rest)
written.means("partner — (character select|father & son|friends forever|survivors)", plain.keywords["partner"]())
ability.add("companion — $", lambda words: deck_building.COMPANION if "deck" in words else None, _rest)
ability.means("~ can be your commander .", deck_building.DECK_RULE)
ability.add("a deck can have any number of cards named $ .", lambda _: deck_building.DECK_RULE, card_name)
ability.add("a deck can have up to $ cards named $ .", lambda *_: deck_building.DECK_RULE, number, card_name)

_UPKEEP = costed.keywords["cumulative upkeep"]
written.add(
    "cumulative upkeep $",
    lambda options: _UPKEEP(
        (flow.OneOf(tuple(map(actions.PayMana, options)), tuple(f"pay {one}" for one in options)),)
    ),
    list_of(mana_cost, "or", least=2),
)

written.add("cumulative upkeep $ .", lambda mana: _UPKEEP((actions.PayMana(mana),)), mana_cost)
written.add("cumulative upkeep — $ .", lambda cost: _UPKEEP((cost,)), clause, penalty=2)
written.add(
    "cumulative upkeep — pay $ and $ life .",
    lambda mana, life: _UPKEEP((actions.PayMana(mana), actions.PayLife(life))),
    mana_cost,
    number,
    penalty=1,
)
plain_event.means(
    "a player doesn't pay ~'s cumulative upkeep",
    patterns.Does(Verb.KEYWORD_ACTION, filters.PLAYER, filters.ITSELF, upkeep.UNPAID),
)
plain_event.means(
    "(you pay ~'s cumulative upkeep|~'s cumulative upkeep is paid|~'s echo cost is paid)",
    patterns.Does(Verb.KEYWORD_ACTION, subject=filters.ITSELF, detail=upkeep.PAID),
)

adjective.means("renowned", filters.Designated("renowned"))
happening.means("becomes renowned", patterns.Does(Verb.KEYWORD_ACTION, subject=DOER, detail="renowned"))

_DEVOURED = keyworded.Recorded(keyworded.DEVOURED)
written.add("devour $ $", lambda food, count: entering.devour_only(food.filter, count), head, number)
each.means("creature* (it|~) devoured", amounts.Count(_DEVOURED), penalty=-1)
each.add("$ (it|~) devoured", lambda kind: amounts.Count(keyworded.Recorded(keyworded.DEVOURED, kind.filter)), head)
simple.means("(it|~) devoured a creature", conditions.Holds(amounts.Count(_DEVOURED), ">", 0))
simple.means(
    "tribute wasn't paid", conditions.Holds(amounts.Count(keyworded.Recorded(keyworded.TRIBUTE_PAID)), "==", 0)
)

happening.add("exploit* $", lambda victim: keyworded.Exploits(DOER, victim), any_such)
single.means("the exploited creature", refs.EVENT_SUBJECT)
for _deed in ("evolve", "train"):
    happening.means(f"{_deed}s", patterns.Does(Verb.KEYWORD_ACTION, subject=DOER, detail=_deed))
happening.add(
    "$ $",
    lambda deed, other: patterns.Does(Verb.KEYWORD_ACTION, DOER, other, deed),
    table({"mentors": "mentor", "enlists": "enlist"}),
    any_such,
)

adjective.means("unpaired", filters.Not(keyworded.Paired()))
simple.add(
    "$ (is|'s) paired with $",
    lambda what, mate: conditions.Fits(what, keyworded.Paired(mate)) if find(mate, filters.HasKeyword) else None,
    definite,
    any_such,
)
_BOTH = refs.All(filters.every(filters.CREATURE, filters.Is(refs.Several((refs.THIS, keyworded.Soulmate())))))
ability.add(
    "as long as ~ is paired with another creature , (both creatures|each of those creatures) $ .",
    lambda traits: Static(_BOTH, traits, conditions.Fits(refs.THIS, keyworded.Paired())),
    predicate,
)

_HAUNTED_DIES = patterns.dies(filters.Is(keyworded.Recorded(keyworded.HAUNTED)))
ability.add("when the creature ~ haunts dies , $", lambda done: Triggered(_HAUNTED_DIES, done, zones=IN_EXILE), effect)
ability.add(
    "when ~ enters or the creature it haunts dies , $",
    lambda done: Group((Triggered(patterns.enters(), done), Triggered(_HAUNTED_DIES, done, zones=IN_EXILE))),
    effect,
)

simple.means("you have an enduring story", conditions.Fits(refs.YOU, filters.Designated(keyworded.ENDURING_STORY)))
