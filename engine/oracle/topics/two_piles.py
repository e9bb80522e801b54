"""Separating objects into two piles (700.3)."""

from dataclasses import replace

from engine.abilities import actions
from engine.abilities.piles import CHOSEN_PILE, ONE_PILE, REST, Separate
from engine.oracle.phrases import action, objects, thing, whose
from engine.oracle.topics.nouns import head

action.add("separate* $ into (two piles|a face-down pile and a face-up pile)", Separate, objects)
action.means("choose* (a pile|one of (those|the) piles|one pile)", actions.Select(ONE_PILE))
thing.means("(one pile|one of (those|the) piles)", ONE_PILE)
thing.means("(that|the chosen) pile", CHOSEN_PILE)
thing.add("the pile of $ choice", lambda who: replace(ONE_PILE, chooser=who), whose)
thing.add("all $ in the pile of $ choice", lambda _, who: replace(ONE_PILE, chooser=who), head, whose)
thing.means("the other pile", REST)
