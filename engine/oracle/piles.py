"""Binding "from among them", "one of them" and "the rest" to the cards that they are about."""

from dataclasses import replace
from typing import Any, cast

from engine.abilities import actions, filters, flow, refs
from engine.abilities.node import (
    Ability,
    Effect,
    Filter,
    Mention,
    Node,
    Quantity,
    Ref,
    find,
    map_children,
    substitute,
    walk,
)
from engine.abilities.piles import Dig, Pile, Separate
from engine.abilities.terms import Zone
from engine.oracle.pronouns import Unbound

_IN_ORDER = (flow.Sequence, flow.By, flow.May, flow.If, flow.Later, flow.Together)
_EXILED_WITH_THIS = filters.Is(refs.Linked("exiled"))


def _is_pick(what: Ref) -> bool:
    """Whether it takes some of the cards that were named before."""
    if isinstance(what, refs.Several):
        return all(map(_is_pick, what.refs))
    return isinstance(what, refs.Affected | Pile) or (
        isinstance(what, refs.Described)
        and any(
            isinstance(part, filters.ThisWay) or (isinstance(part, filters.Is) and _is_pick(part.ref))
            for part in walk(what.filter, stop=(Ref, Quantity))
        )
    )


def _named(what: Ref) -> Ref:
    if isinstance(what, refs.Several):
        return refs.Several(tuple(map(_named, what.refs)))
    return refs.Bound(what.name) if isinstance(what, Mention) else what


def _is_several(what: Ref) -> bool:
    if isinstance(what, refs.Counted):
        return what.most != 1
    return isinstance(what, refs.All | refs.TopCards | refs.EndOfPile | refs.Several | refs.Linked)


def _chosen_from(what: Ref) -> Filter | None:
    """Everything that a choice was made among, which "the rest" is the remainder of."""
    choices = what.refs if isinstance(what, refs.Several) else (what,)
    if not all(isinstance(one, refs.Choose) for one in choices):
        return None
    wanted = cast(refs.Choose, choices[0]).filter
    for part in filters.conjuncts(wanted):
        if isinstance(part, filters.Is) and isinstance(part.ref, refs.All):
            return part.ref.filter
    return wanted if len(choices) == 1 else None


class _Piles:
    def __init__(self, ability: Ability) -> None:
        self.has_rest = any(pile.rest for pile in find(ability, Pile))
        self.pile: Pile | None = None
        self.of_cards = True
        self.kept: list[Ref] = []
        """What has been picked out of the pile and is still there."""
        self.unchosen: Pile | None = None
        """The rest, when it is what was not chosen rather than what is left of the chosen."""
        self.divided = False
        """Whether some of the pile has been set apart, so that there is a rest."""
        self.picked: list[Ref] = []
        self.superseded: list[Ref] = []
        """Picks that a pronoun would be bound to, although the rest was spoken of later."""
        self.dig: Dig | None = None
        self.made_by_each = self.each_has_own = False
        self.last_exiled: Ref | None = None

    def start(self, cards: Ref, zone: Zone | None = None) -> None:
        self.pile, self.kept, self.unchosen = Pile(of=_named(cards), zone=zone), [], None
        self.made_by_each = self.divided = False
        self.picked = []
        self.of_cards = not any(
            filters.PERMANENT in filters.conjuncts(one.filter)
            for one in (cards.refs if isinstance(cards, refs.Several) else (cards,))
            if isinstance(one, refs.Described)
        )

    def visit(self, node: Node) -> Any:
        if isinstance(node, Ability):
            return node
        if isinstance(node, Pile) and node.of is None:
            return self._resolved(node)
        before, pile, outer = self.unchosen, self.pile, self.each_has_own
        by_each = isinstance(node, flow.By) and isinstance(node.players, refs.All)
        self.each_has_own = outer or (by_each and self.made_by_each)
        if node in self.superseded:
            raise Unbound("which card is meant")
        in_order = isinstance(node, _IN_ORDER) or not isinstance(node, Effect)
        node = map_children(node, self.visit if in_order else self._alternative)
        self.each_has_own = outer
        if isinstance(node, flow.ForEach) and self.pile and self.pile.of != (pile and pile.of):
            self.pile = None  # Only the last round's is remembered.
        if by_each and self.pile is not pile:
            self.made_by_each = True
        if isinstance(node, filters.And):
            return self._adjusted(node)
        if isinstance(node, flow.By) and self.unchosen is not None and self.unchosen is not before:
            players = _named(node.players) if not isinstance(node.players, refs.All) else node.players
            self.unchosen = substitute(self.unchosen, lambda part: players if part == refs.ACTOR else None)
        return self._noted(node)

    def _alternative(self, node: Node) -> Any:
        """Where one of several results happens, each finds the cards where they were."""
        pile, visited = self.pile, self.visit(node)
        if pile and self.pile and self.pile.of == pile.of:
            self.pile = pile
        return visited

    def _resolved(self, written: Pile) -> Pile:
        if written.rest and self.unchosen:
            return self.unchosen
        if self.pile is None or (written.rest and not self.divided):
            raise Unbound("some cards")
        if not written.rest:
            self.unchosen, self.divided = None, True
        without = tuple(self.kept) if written.rest else ()
        return replace(self.pile, rest=written.rest, without=without, own=self.each_has_own and self.made_by_each)

    def _adjusted(self, wanted: filters.And) -> Filter:
        parts = wanted.filters
        if not self.of_cards and any(isinstance(part, filters.Is) and isinstance(part.ref, Pile) for part in parts):
            return filters.every(*(part for part in parts if part != filters.CARD))  # They may be tokens.
        if self.last_exiled and _EXILED_WITH_THIS in parts and filters.OTHER in parts:
            return filters.every(*parts, filters.Not(filters.Is(self.last_exiled)))  # Other than the one just exiled.
        return wanted

    def _noted(self, node: Node) -> Node:
        match node:
            case actions.Mill():
                self.start(refs.Bound(node.name))
            case actions.Search():
                self.start(refs.Bound(node.name))
                searched = filters.either(*(filters.cards_in(zone, _named(node.library)) for zone in node.zones))
                self.unchosen = Pile(True, refs.All(searched), without=(refs.Bound(node.name),))
            case actions.Draw() if self.pile is None:
                self.start(refs.Bound(node.name))
            case Dig():
                self.start(node.cards)
                self.kept, self.dig, self.divided = [refs.Bound(node.name)], node, True
            case actions.Select(what) | actions.Reveal(what):
                self._shown(what)
            case Separate(what) if isinstance(what, Mention) and not _is_pick(what):
                self.start(what)
            case actions.Put():
                return self._moved(node)
            case actions.Discard(what) if _is_several(what) and not _is_pick(what) and self.pile is None:
                self.start(what, Zone.GRAVEYARD)
            case flow.May(effect) if not find(effect, flow.Apply) and not isinstance(effect, actions.Reveal):
                # A card that its player declined to use goes with the rest.
                used = [one for one in self.kept if one in find(effect, refs.Bound)]
                self.kept = [one for one in self.kept if one not in used]
            case actions.Create(amount) if amount != 1 and not self.has_rest:
                self.pile = None
        return node

    def _shown(self, what: Ref) -> None:
        if _is_pick(what):
            found = self.dig and refs.Bound(self.dig.name)
            self.kept = [*(one for one in self.kept if one != found), _named(what)]
            self.picked.append(_named(what))
            self.unchosen, self.divided = None, True
        elif isinstance(what, Mention | refs.Several | refs.Linked) and not filters.names_players(what):
            scope = _chosen_from(what)
            if _is_several(what) or (scope and self.pile is None):
                self.start(what)
                self.unchosen = scope and Pile(True, refs.All(scope), without=(_named(what),))

    def _moved(self, put: actions.Put) -> actions.Put:
        what = put.what
        several_found = self.dig and self.dig.count != 1 and what == refs.Bound(self.dig.name)
        if self.dig and several_found and put.to is Zone.GRAVEYARD and not self.has_rest:
            # In "until they reveal four land cards, then puts those cards into their graveyard" it is all of them.
            return replace(put, what=_named(self.dig.cards))
        if self.pile and what == self.pile.of and self.kept and isinstance(self.kept[-1], refs.Several):
            # "Reveal a Warrior card and/or an Equipment card from among them and put them into your hand."
            put = replace(put, what=(what := self.kept[-1]))
        if isinstance(what, Pile) and put.to is Zone.BATTLEFIELD:
            self.superseded = self.picked
        self.divided = True
        self.kept = [one for one in self.kept if one != what]
        if _is_pick(what) and not isinstance(what, Pile):
            self.unchosen = None
        if put.to is Zone.EXILE:
            self.last_exiled = _named(what)
        if self.pile and what == self.pile.of and put.to is not Zone.LIBRARY:
            self.pile = replace(self.pile, zone=put.to)
        elif put.to in (Zone.EXILE, Zone.GRAVEYARD) and _is_several(what) and not _is_pick(what):
            self.start(what, put.to)
            self.of_cards = True
        return put


def bind_piles(ability: Ability) -> Ability:
    if not any(isinstance(node, Pile | Dig) or node == _EXILED_WITH_THIS for node in ability.below):
        return ability
    return map_children(ability, _Piles(ability).visit)
