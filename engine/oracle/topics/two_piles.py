"""Separating objects into two piles (700.3)."""

from engine.abilities import refs
from engine.abilities.piles import CHOSEN_PILE, REST, OnePile, Separate
from engine.oracle.grammar import Rule
from engine.oracle.phrases import action, objects, thing, whose
from engine.abilities import actions
from engine.oracle.topics.nouns import head

action.add("separate* $ into (two piles|a face-down pile and a face-up pile)", Separate, objects)
action.means("choose* (a pile|one of (those|the) piles|one pile)", actions.Select(OnePile()))
thing.means("(one pile|one of (those|the) piles)", OnePile())
thing.means("(that|the chosen) pile", CHOSEN_PILE)
thing.add("the pile of $ choice", OnePile, whose)
thing.add("all $ in the pile of $ choice", lambda _, who: OnePile(who), head, whose)
thing.means("the other pile", REST)
