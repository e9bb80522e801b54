"""Filling in what is left to context: missing subjects and pronouns."""

import re
from collections.abc import Sequence
from typing import TypeVar

from engine.abilities import actions
from engine.abilities.node import Effect, Node, find, map_children, substitute
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from rulings.reference.library import Library
from rulings.scenario import script as said
from rulings.scenario.back_references import pointed_back_at
from rulings.scenario.errors import Unreadable
from rulings.scenario.implied.descriptions import whose_host
from rulings.scenario.implied.designations import as_it_is_made
from rulings.scenario.implied.final_board import final_facts
from rulings.scenario.implied.history import place_of, with_life_as_it_is_now
from rulings.scenario.implied.supposed import change_for
from rulings.scenario.implying import implied
from rulings.scenario.mistakes import refuse_exclusives
from rulings.scenario.ordering import asks
from rulings.scenario.phrases import Clause
from rulings.scenario.pronouns import Antecedents, recalled
from rulings.scenario.script import (
    HER,
    HIM,
    ME,
    OPP,
    SAME_PLAYER,
    THEM,
    Holding,
    Item,
    Script,
    Statement,
    Thing,
    Who,
)
from rulings.scenario.sequencing import Sequencer
from rulings.scenario.story import Story, meant, opponent_of
from rulings.scenario.supposing import last_questions

N = TypeVar("N", bound=Node)
_EITHER = (HIM, HER, THEM)


class Binder:
    def __init__(self, library: Library, clauses: Sequence[Clause]) -> None:
        questions = [one for clause in clauses for one in find(clause, said.Question)]
        self.story = Story(library, questions, any(map(asks, clauses)))
        self.story.affects = [one for part in clauses for one in find(part, said.Affects)]
        self.story.involved = [one.thing for part in clauses for one in find(part, said.Involved)]
        self.story.wants_a_result |= any(one.verb == "saves" for one in self.story.affects)
        self.sequence = Sequencer(self.story)
        self.typed = self.sequence.typed
        self._players: dict[str, None] = {}
        self._antecedents = Antecedents(self.story)
        self._subject = ME
        self._asks_again = False

    def script(self) -> Script:
        with_life_as_it_is_now(self.story, self.typed)
        facts, items = tuple(final_facts(self.story)), tuple(self.story.items)
        # A rewriting may have brought a player into an earlier statement.
        players = self._players | {who.name: None for one in (*facts, *items) for who in find(one, Who)}
        return Script(facts, items, tuple(players))

    def suppose(self, words: str, asks_afresh: bool) -> None:
        """The clauses that follow change the story. Its last questions are kept, unless they ask their own."""
        kept = [] if asks_afresh else last_questions(self.story.items)
        self.sequence.drop({at for at, one in enumerate(self.story.items) if one.is_question and at not in kept})
        self.story.supposed, self.story.added, self._asks_again = words.lower(), [], not asks_afresh

    def foresee(self, clause: Clause) -> None:
        """Let "it" mean what a clause names that was typed earlier, and is played later."""
        self._antecedents.note([recalled(one) for one in find(clause, Thing) if one.card or one.kind])

    def add(self, clause: Clause, typed: str) -> None:
        self.story.words, self.story.runs_on, self.story.follows = typed.lower(), clause.runs_on, clause.follows
        refuse_exclusives(clause, typed)
        supposed = self.story.supposed
        if clause.corrects and not supposed and not asks(clause) and (self.story.items or self.story.facts):
            self.story.supposed = self.story.words + " instead" * any(
                isinstance(one, Item) for one in clause.statements
            )
            self.story.added = []
        told: set[Thing] = set()
        for statement in clause.statements:
            if isinstance(statement, Item) and isinstance(statement.deed, said.Likewise):
                if not isinstance(self.sequence.last, Item | Holding | said.Standing):
                    raise Unreadable(f"I can't tell what “{typed}” repeats.", "Say it in full.", typed)
                statement = _repeated(self.story, self.sequence.last, statement, statement.deed)
            self.sequence.last = statement
            who = getattr(statement, "who", None)
            self._subject = self._player(who) if who and who not in _EITHER else self._subject
            self._add_with_asides(statement, typed, told)
        self.sequence.next_at_once |= clause.holds_priority
        self.story.supposed = supposed

    def _add_with_asides(self, statement: Statement, typed: str, played: set[Thing]) -> None:
        """What a relative clause tells has happened before, but after its thing was listed, and only once."""
        known = {one: pointed_back_at(self.story, one) for one in find(statement, Thing) if one.asides}
        statement = substitute(statement, lambda node: known.get(node) if isinstance(node, Thing) else None)
        told = [one for one, earlier in known.items() if earlier is None]
        holds = isinstance(statement, Holding | said.Listed)
        is_cast = {one: any(part.zone is Zone.STACK for part in find(one.asides[0], said.Happening)) for one in told}
        bare = {one: replace(one, asides=(), definite=one.definite or not (holds or is_cast[one])) for one in told}
        main = substitute(statement, lambda node: bare.get(node) if isinstance(node, Thing) else None)
        attacks = isinstance(main, Item) and isinstance(main.deed, said.Attack) and bool(told)
        foiled = any(is_cast.values())
        if (attacks and all(find(one.asides[0], said.Block) for one in told)) or (foiled and find(main, said.Play)):
            self._add(main, typed)
            holds = True
        if isinstance(main, Holding | said.Listed):
            cast = [bare[one] for one in told if _arrives(one.asides[0])]
            self._add(replace(main, things=tuple(one for one in main.things if one not in cast)), typed)
        if told and not holds:
            self._antecedents.note(
                [recalled(one) for one in find(main, Thing) if one not in bare.values()][
                    not any(isinstance(one, said.Activate | said.Use) for one in main.below) :
                ]
            )
        for thing in (one for one in told if one not in played):
            played.add(thing)
            owner = thing.whose or (self._subject if holds else None)
            for aside in thing.asides:
                self._antecedents.subject = replace(as_it_is_made(self.story, thing), asides=(), whose=owner, state=())
                if isinstance(aside, Item) and aside.who == SAME_PLAYER and owner and isinstance(aside.deed, said.Play):
                    aside = replace(aside, who=owner)
                elif isinstance(aside, Item) and not aside.who and isinstance(aside.deed, said.Play | said.Activate):
                    priced = any(one.asks == "cost" for one in find(main, said.Question))
                    hit = [one.other.whose for one in find(main, said.Affects) if one.source == bare[thing]]
                    is_own = (
                        hit == [OPP]
                        or priced
                        or "my own" in self.story.words
                        or "Equipment" in self.story.face(thing).types
                    )
                    aside = replace(aside, who=owner or (OPP if self._subject == ME and not is_own else ME))
                elif isinstance(aside, Item) and not aside.who and isinstance(aside.deed, said.Use) and _strikes(main):
                    aside = replace(aside, who=getattr(main, "who", None))
                elif isinstance(aside, Item) and isinstance(aside.deed, said.Made):
                    aside = replace(aside, who=owner)
                self._add(aside, typed)
                if find(aside, said.Made):
                    self._antecedents.note([recalled(replace(thing, asides=(), whose=owner))])
        if not holds:
            self._add(main, typed)

    def _add(self, statement: Statement, typed: str) -> None:
        named: list[Thing] = []
        if isinstance(statement, Item) and (awaited := statement.when.responding_to) and not self.story.items:
            is_the_response = isinstance(statement.deed, said.Play) and bool(statement.deed.what.pronoun)
            self._antecedents.note([recalled(awaited)] * bool(awaited.card and not is_the_response))
        bound = self._bound(statement, named, typed)
        if hosted := whose_host(self.story, bound):
            bound = self._bound(hosted, named := [], typed)
        if isinstance(bound, said.Identified):
            named = [one for one in named if one != recalled(bound.card) or one.card]
        # A second "it" means what the first one did.
        used = [one.what for one in find(bound, said.Activate) if one.details.paid_with]
        its = (one for one in find(bound, Thing) if one.pronoun == "it" and (not one.ability or one in used))
        named += [first for one in its for first in one.antecedents[:1]]
        copies = re.search(r"\b(make|made|create)\w* a (token )?copy", self.story.words)
        makes = any(copies or one.verb == "create" for one in find(bound, said.Use))
        if makes or any(isinstance(one.effect, actions.Create) for one in find(bound, said.Happening)):
            named.append(Thing(kind=said.Kind(marks=("token",)), definite=True, plural=True))
        minor = [recalled(one) for part in _in_passing(self.story, bound) for one in find(part, Thing)]
        self._antecedents.note(sorted(named, key=lambda one: one not in minor))
        if isinstance(bound, said.Standing) and bound.what == "tax":
            self._antecedents.note([Thing(kind=said.Kind(marks=("commander",)), whose=bound.who, definite=True)])
        if not (isinstance(bound, Holding) and self.story.words.startswith("with ") and self._antecedents.subject):
            self._antecedents.subject = _subject_of(bound)
        self.story.goes_on = getattr(statement, "who", None) == SAME_PLAYER
        self._players.update((one.name, None) for one in find(bound, Who))
        if not self.story.supposed:
            self._insert(bound, typed, place_of(self.story, bound))
            return
        statements, place = change_for(self.story, bound)
        self.sequence.drop(set() if place is None else {place})
        for one in statements:
            questions = [at for at, item in enumerate(self.story.items) if item.is_question and self._asks_again]
            describes_a_card = isinstance(one, said.Identified | said.Lacks) and not meant(one.thing).kind
            start = questions[0] if questions and (isinstance(one, Item) or describes_a_card) else len(self.story.items)
            before = list(self.story.items)
            self._insert(one, typed, start if place is None else place)
            self.story.added += [item for item in self.story.items if item not in before]
            self.sequence.drop(self.story.dropped)
            self.story.dropped.clear()

    def _insert(self, bound: Statement, typed: str, start: int) -> None:
        present, as_typed = self.story.items[start:], self.typed[start : len(self.story.items)]
        del self.story.items[start:]
        for one in implied(self.story, bound):
            self._players.update((who.name, None) for who in find(one, Who))
            if isinstance(one, Item):
                self.sequence.add(one, typed + "?" * one.is_question)
            elif isinstance(one, said.Fact):
                self.story.facts.append(one)
                is_life = isinstance(one, said.Standing) and one.what == "life"
                self.story.present_life += [one] * (
                    is_life and not re.search(r"\b(was|were|had|start|beg)", self.story.words)
                )
        if isinstance(bound, Item) and self.story.asks:
            self._keep_the_turn(bound.when)
        described = bound.thing if isinstance(bound, said.Identified) and self.story.items else None
        self.story.just_described = described and self.story.renamed.get(described.kind or said.Kind(), described)
        del self.typed[len(self.story.items) :]
        self.story.items += present
        self.typed += as_typed

    def _keep_the_turn(self, when: said.Timing) -> None:
        """If a clause only told more of the action before it, the turn that it names is that action's."""
        items, stated = self.story.items, any(isinstance(one, said.Now) for one in self.story.facts)
        if when.whose and when == said.Timing(whose=when.whose) and not stated:
            acts = [one for one in items if isinstance(one.deed, said.Action | said.RunOn)]
            if acts and all(one.when.whose is None for one in items if not isinstance(one.deed, said.Answer)):
                self.story.facts.append(said.Now(when.whose))

    def _player(self, who: Who) -> Who:
        if who == said.ITS_CONTROLLER:
            return self._antecedents.controller() or ME
        if who == said.ANOTHER_PLAYER:
            return opponent_of(self._subject)
        return self._subject if who == SAME_PLAYER else OPP if who in _EITHER else who

    def _bound(self, node: N, named: list[Thing], typed: str) -> N:
        if isinstance(node, Effect):
            return node

        def child_bound(child: Node) -> Node:
            if isinstance(child, said.Details) and (card := getattr(node, "what", None)):
                known, saves = self._antecedents, getattr(node, "verb", "") in ("save", "protect")
                aimed = [
                    (known.saved(one) if saves else None) or known.targeted(one, card, self._subject)
                    if isinstance(one, Who) and one in _EITHER
                    else one
                    for one in child.targets
                ]
                child = replace(child, targets=tuple(aimed))
            if isinstance(node, said.Attack) and isinstance(child, Who) and child in (HIM, HER):
                return self._antecedents.attacked(child, self._subject)
            if isinstance(child, Who):
                return self._player(child)
            if isinstance(child, Thing) and child.antecedents:
                return child
            bound = self._bound(child, named, typed)
            if isinstance(bound, Thing):
                known = self._antecedents
                bound = known.bound(bound, named, typed) if bound.pronoun else known.described(bound)
            if isinstance(bound, Thing) and not bound.pronoun and (bound.card or bound.kind or bound.ability):
                named.append(recalled(bound))
            return bound

        return map_children(node, child_bound)


def _repeated(story: Story, last: Item | Holding | said.Standing, again: Item, how: said.Likewise) -> Statement:
    last = replace(last, who=again.who or ME)
    if not isinstance(last, Item) or not (again.asked or how.for_real):
        return last
    if isinstance(last.deed, said.Play) and "Land" in story.face(last.deed.what).types and again.asked:
        last = replace(last, deed=replace(last.deed, what=replace(last.deed.what, other=True)))
    return replace(last, asked=again.asked, when=again.when)


def _arrives(aside: Statement) -> bool:
    return bool(find(aside, said.Play) or find(aside, said.Made)) or any(
        one.zone is Zone.OUTSIDE for one in find(aside, said.Happening)
    )


def _strikes(statement: Statement) -> bool:
    """Whoever attacks with a creature "with Giant Growth on it" has cast that."""
    return bool(find(statement, said.Attack)) or any(one.verb == "hit" for one in find(statement, said.Use))


def _in_passing(story: Story, statement: Statement) -> list[Node]:
    """What a later "it" is least likely to mean."""
    paid: list[Node] = [one for details in find(statement, said.Details) for one in details.paid_with]
    paid += [one for cast in find(statement, said.Play) for one in cast.details.answers]
    if "blocked by" in story.words:
        paid += [
            one
            for block in find(statement, said.Block)
            if block.attackers[:1] and block.attackers[0].whose
            for one in block.blockers
        ]
    paid += [one for use in find(statement, said.Use) if story.copies(use.what) for one in use.details.targets]
    return [*paid, *(one for one in find(statement, said.Status) if one.what in ("wearing", "copying", "chosen"))]


def _subject_of(statement: Statement) -> Thing | None:
    match statement:
        case said.InState(thing) | Holding(things=(thing,)) | Item(None, said.Happening((Thing() as thing, *_))):
            return recalled(thing)
        case Item(None, said.Attack((thing,))) | Item(None, said.Block(_, (thing,)) | said.Block((thing,), ())):
            return recalled(thing)
        case Item(_, said.Attack((thing,))):
            return recalled(thing)
    return None
