"""Words for the players and things of a script."""

from collections.abc import Sequence
from textwrap import shorten

from engine.abilities.mana import ManaCost, spoken
from engine.abilities.record import replace
from engine.game.trace import Name, counted, listed
from engine.game.wording.nodes import with_article
from rulings.scenario import script as said
from rulings.scenario.script import Party, Who
from rulings.scenario.stand_ins import described

_ORDINALS = ("last", "", "first", "second", "third", "fourth", "fifth")


def name_of(party: Party | None) -> Name:
    return Name(words_for(party) if party else "it")


def _status(status: said.Status) -> str:
    if status.what == "counters":
        return counted(status.amount, f"{status.word} counter".strip())
    if status.what == "face down":
        return status.word or status.what
    if status.what == "out of":
        return f"of {status.amount}"
    other = words_for(status.other) if status.other else status.word
    return " ".join(
        filter(None, (str(status.amount) * bool(status.amount), status.what * (status.what != "designated"), other))
    )


def _rules_text(line: str) -> str:
    return line if line.islower() else f"“{shorten(line, 60, placeholder='…')}”"


def words_for(party: Party) -> str:
    if isinstance(party, Who):
        return "you" if party == said.ME else party.name
    if (
        (len(party.antecedents) == 1 or (party.antecedents and party.state))
        and party.pronoun != "them"
        and not party.other
    ):
        return words_for(replace(party.antecedents[0], ability=party.ability, state=party.state))
    if party.pronoun == "it" and party.other:
        return "the other one"
    noun = party.label or party.pronoun or (described(party.kind) if party.kind else "")
    noun += (
        f" with {listed(list(map(_rules_text, party.kind.text)))}"
        if party.kind and party.kind.text and not party.kind.name
        else ""
    )
    noun += f" with the mana cost {_cost(party.kind.cost)}" if party.kind and party.kind.cost else ""
    noun = " ".join(filter(None, ("other" * party.other, _ORDINALS[min(party.place, 5) + 1] * bool(party.place), noun)))
    if party.count != 1:
        noun = f"{party.count}× {noun}"
    elif party.kind and not party.whose and not party.label and not party.kind.name:
        noun = f"{'every' if party.plural else 'the'} {noun}" if party.definite else with_article(noun or "card")
        noun = noun.replace("an other ", "another ", 1)
    noun = f"{possessive(words_for(party.whose))} {noun}".strip() if party.whose else noun
    state = [one for one in party.state if one != said.SOUGHT]
    noun += f" ({', '.join(map(_status, state))})" * bool(state)
    if named := party.ability:
        if party.kind and party.kind.text == (named.start,):
            return named.start
        which = f"“{named.start}”" if named.start else f"{_ORDINALS[min(named.place, 5) + 1]} {named.kind}".strip()
        return f"{'its' if party.pronoun else possessive(noun)} {which}"
    return noun


def possessive(noun: str) -> str:
    return "the" if not noun else noun if noun.endswith(("'s", "your")) else format(Name(noun), "'s")


def list_of(parties: Sequence[Party]) -> str:
    return listed(list(map(words_for, parties)))


def _cost(printed: str) -> str:
    cost = ManaCost.read(printed)
    return printed if cost.generic else spoken(cost.symbols) or printed
