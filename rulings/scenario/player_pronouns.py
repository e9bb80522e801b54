"""Who "he", "she", "they" and an implied opponent are, when the players have names."""

import re
from itertools import chain

from engine.abilities import actions
from engine.abilities.node import Node, find, substitute
from engine.abilities.record import replace
from rulings.reference.library import Library
from rulings.scenario import script as said
from rulings.scenario.phrases import Clause
from rulings.scenario.script import (
    HER,
    HIM,
    ME,
    OPP,
    SAME_PLAYER,
    Item,
    Question,
    Script,
    Statement,
    Thing,
    Who,
)
from rulings.scenario.seating import (
    BY_CONTEXT,
    GROUPS,
    THIRD_PERSON,
    Sentences,
    doer_of,
    is_a_further_seat,
    named_in,
    players_in,
    renamed,
)

_FIGURES = ("draws", "takes", "gains", "pays", "tokens", "discards", "mills", "sacrifices", "life")
_HELPS = r"^(Target|Enchanted|Equipped) [\w ]+ (gets \+|gains (hexproof|indestructible|protection))"


def _about_everyone(node: Node) -> Node | None:
    """Names tell no gender, so "does she gain life?" is answered for whoever does."""
    if isinstance(node, Question) and node.about == OPP and node.asks in _FIGURES:
        return replace(node, about=None, either=True)
    return None


def _answers_back(clause: Clause) -> bool:
    return any(isinstance(one.deed, said.Block) or one.when.at_once for one in find(clause, Item)[:1])


class _Table:
    """The named players so far."""

    def __init__(self, library: Library, asked_about: set[str]) -> None:
        self.library, self.asked_about = library, asked_about
        self.latest_last: list[Who] = []
        self.holders: dict[str, list[Who]] = {}
        self.doer: Who | None = None

    def bound(self, clause: Clause) -> Clause:
        doer, own = doer_of(clause), named_in([clause])
        self.latest_last = [*(who for who in self.latest_last if who not in own), *own[::-1]]
        others = [who for who in self.latest_last if who != doer]
        self.doer = self.doer if doer == SAME_PLAYER else doer
        if self.doer in self.latest_last:
            clause = self._with_their_own(clause, self.doer)
        if len(self.latest_last) > 1:
            clause = substitute(substitute(clause, _about_everyone), self._with_its_holder)
        if doer == OPP and others:
            earlier = [who for who in others if who not in own] or others
            subject = earlier[-2] if earlier[1:] and _answers_back(clause) and not own else earlier[-1]
            self.latest_last = (
                [*(who for who in self.latest_last if who != subject), subject] if own else self.latest_last
            )
            clause = renamed(clause, (OPP,), subject)
            others = [who for who in others if who != subject]
            clause = renamed(clause, (HIM, HER), others[-1]) if others and not find(clause, Thing)[1:] else clause
        elif others:
            clause = renamed(clause, THIRD_PERSON if doer in self.latest_last else (OPP,), others[-1])
        for one, who in (held for part in clause.statements for held in _possessions(part) if held[0].card):
            self.holders.setdefault(one.card, []).append(who)
        return clause

    def _with_their_own(self, clause: Clause, doer: Who) -> Clause:
        """ "Her creature" is the subject's if she uses it, or aims something helpful at it."""
        own: list[said.Party] = []
        for deed in (one.deed for one in find(clause, Item)):
            match deed:
                case said.Attack(things) | said.Block(blockers=things):
                    own += things
                case said.Happening(parties, actions.Sacrifice() | actions.Discard()):
                    own += parties
                case said.Play(card, how) | said.Activate(card, how) | said.Use(card, how):
                    abilities = self.library.card(card.card).face(card.face).abilities if card.card else ()
                    helps = any(re.search(_HELPS, one.text) for one in abilities)
                    is_anothers = any(doer not in self.holders.get(one, [doer]) for one in self.asked_about)
                    own += [card, *how.paid_with, *how.targets * (helps and not is_anothers)]
        hers: dict[Node, Node] = {
            one: replace(one, whose=doer)
            for one in own
            if isinstance(one, Thing) and one.whose == OPP and doer in self.holders.get(one.card, [doer])
        }
        return substitute(clause, hers.get)

    def _with_its_holder(self, node: Node) -> Node | None:
        if isinstance(node, Thing) and node.whose == OPP and node.card in self.holders:
            return replace(node, whose=min(self.holders[node.card][::-1], key=lambda who: who == self.doer))
        return None


def _possessions(statement: Statement) -> list[tuple[Thing, Who]]:
    if isinstance(statement, said.Holding) and statement.who and statement.who not in BY_CONTEXT:
        return [(one, statement.who) for one in statement.things]
    if isinstance(statement, Item) and statement.who and statement.who not in BY_CONTEXT:
        deed = statement.deed
        used = (
            (deed.what,) if isinstance(deed, said.Play) else getattr(deed, "blockers", getattr(deed, "attackers", ()))
        )
        return [(one, statement.who) for one in used]
    return []


def with_pronouns_named(sentences: Sentences, library: Library) -> tuple[Sentences, Who | None]:
    """A lone named player is given back, and is the opponent until `with_opponent_named`.

    Among several, "he" is the last to have been named, or the one before if he blocks or responds. "Him" or "his" is
    the last one other than the subject, unless the subject can only mean their own.
    """
    clauses = list(chain(*sentences))
    named = named_in(clauses)
    players = players_in(clauses)
    is_one_of_many = any(map(is_a_further_seat, named)) and not set(GROUPS).isdisjoint(players)
    if len(named) == 1 < len(players) and not is_one_of_many:
        return [[renamed(one, named, OPP) for one in sentence] for sentence in sentences], named[0]
    if not named or set(THIRD_PERSON).isdisjoint(players):
        return sentences, None
    table = _Table(
        library, {one.card for part in clauses for asked in find(part, Question) for one in find(asked, Thing)}
    )
    return [list(map(table.bound, sentence)) for sentence in sentences], None


def with_opponent_named(script: Script, who: Who) -> Script:
    def swap(node: Node) -> Node | None:
        return who if node == OPP else None

    return Script(
        tuple(substitute(one, swap) for one in script.facts),
        tuple(substitute(one, swap) for one in script.items),
        tuple(who.name if name == OPP.name else name for name in script.players),
        tuple(with_opponent_named(one, who) for one in script.what_ifs),
    )


def without_a_stranger(script: Script, sentences: Sentences) -> Script:
    """Where every player has a name, the "opponent" that shorthand implies is one of them."""
    told = players_in(list(chain(*sentences)))
    if OPP.name not in script.players or OPP in told or ME in told or len(told) < 2:
        return script
    first = next((one for one in (*script.facts, *script.items) if OPP in find(one, Who)), None)
    beside = find(first, Who) if first else ()
    named = with_opponent_named(script, next((who for who in told if who not in beside), told[-1]))
    return named._replace(players=tuple(dict.fromkeys(named.players)))
