"""The kinds of phrase that the topic modules add to and use. Declared here so that topics needn't import each other."""

from typing import NamedTuple

from engine.abilities import actions, flow
from engine.abilities.ability import Keyword
from engine.abilities.filters import Comparison, Stat
from engine.abilities.mana import ManaCost
from engine.abilities.node import Ability, Amount, Change, Condition, Effect, Filter, Pattern, Ref, Trait
from engine.abilities.terms import Zone
from engine.oracle.grammar import Rule

Traits = tuple[Trait, ...]
Costs = tuple[Effect, ...]


class Noun(NamedTuple):
    filter: Filter
    plural: bool = False


class Place(NamedTuple):
    zone: Zone
    owner: Ref | None = None


class Compared(NamedTuple):
    comparison: Comparison
    amount: Amount


class Destination(NamedTuple):
    zone: Zone
    how: actions.Arrival = actions.PLAINLY
    position: int = 0
    random_order: bool = False


# Words
number: Rule[int] = Rule()
"""3, three"""
mana_cost: Rule[ManaCost] = Rule()
color: Rule[str] = Rule()
type_word: Rule[tuple[str, bool]] = Rule()
"""A card type or subtype, and whether it is plural."""
counter_kind: Rule[str] = Rule()
"""+1/+1, charge"""
keyword_name: Rule[str] = Rule()
stat: Rule[Stat] = Rule()
card_name: Rule[str] = Rule()
"""After "named"."""

# Objects and players
adjective: Rule[Filter] = Rule()
"""tapped, nonblack, legendary"""
qualifier: Rule[Filter] = Rule()
"""you control, with flying, from your graveyard"""
fact: Rule[Filter] = Rule()
"""What is said of an object, after "that" or in a condition: has flying, attacked this turn, isn't a Demon"""
player_fact: Rule[Filter] = Rule()
"""The same of a player, after "who": controls more lands than you, lost life this turn"""
noun: Rule[Noun] = Rule()
"""tapped artifact or creature you control"""
thing: Rule[Ref] = Rule()
"""Objects or players: ~, it, target creature, each opponent, two lands"""
objects: Rule[Ref] = Rule()
"""A `thing` that isn't only players."""
player: Rule[Ref] = Rule()
whose: Rule[Ref] = Rule()
"""A player's possessive: your, target player's"""
its: Rule[Ref] = Rule()
"""An object's possessive: its, ~'s"""
any_such: Rule[Filter] = Rule()
"""A `thing` as a test: "a creature you control" is any that fits, and nothing is chosen."""
place: Rule[Place] = Rule()
"""your graveyard, exile"""
destination: Rule[Destination] = Rule()
"""to its owner's hand, onto the battlefield tapped"""

# Amounts and conditions
how_many: Rule[Amount] = Rule()
"""Before a noun: a, three, X, that many"""
amount: Rule[Amount] = Rule()
"""After "equal to" or "X is": its power, the number of Elves"""
each: Rule[Amount] = Rule()
"""After "for each": creature you control"""
per: Rule[Amount] = Rule()
"""for each creature you control"""
compared: Rule[Compared] = Rule()
"""3 or less, greater than its power"""
counters: Rule[actions.Counters] = Rule()
"""two +1/+1 counters"""
condition: Rule[Condition] = Rule()
duration: Rule[flow.Duration] = Rule()

# Effects
action: Rule[Effect] = Rule()
"""What a player does, without the subject, in either person: "draw a card", "draws a card"."""
clause: Rule[Effect] = Rule()
"""With its subject, or an imperative."""
sentence: Rule[Effect] = Rule()
paragraph: Rule[Effect] = Rule()
"""Sentences, each with its full stop."""
cost: Rule[Effect] = Rule()
costs: Rule[Costs] = Rule()

# Continuous effects
predicate: Rule[Traits] = Rule()
"""What is said of a subject: gets +1/+1, can't block"""
statement: Rule[flow.Apply] = Rule()
"""A continuous effect without its duration. It is a static ability alone, and an effect with a duration."""
copy_exception: Rule[tuple[Change, ...]] = Rule()

# Events and abilities
event: Rule[Pattern] = Rule()
"""After "when" or "whenever"."""
step_event: Rule[Pattern] = Rule()
"""After "at"."""
keyword: Rule[Keyword] = Rule()
granted: Rule[tuple[Ability, ...]] = Rule()
"""flying, haste, and "{T}: Draw a card." """
quotation: Rule[Ability] = Rule()
restriction: Rule[Condition] = Rule()
"""After "only": as a sorcery, during your upkeep, if you control an Elf"""
ability: Rule[Ability] = Rule()
"""A whole line of a permanent, or any line of a spell that isn't its effect."""
