"""Binding "it", "that creature" and "that much" to what they stand for, and naming each mention."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar, cast

from engine.abilities import actions, amounts, changes, conditions, filters, flow, patterns, refs
from engine.abilities.ability import Group, Keyword, SpellAbility
from engine.abilities.node import (
    Ability,
    Amendment,
    Condition,
    Effect,
    Filter,
    Mention,
    Node,
    Pattern,
    Quantity,
    Ref,
    find,
    map_children,
    substitute,
)
from engine.abilities.replacements import Replace
from engine.abilities.terms import Verb
from engine.oracle.antecedents import Antecedent, about_itself
from engine.oracle.mentions import Mentions
from engine.oracle.pronouns import Unbound, same_as
from engine.oracle.quantities import Quantities, written_size

N = TypeVar("N", bound=Node)
_TESTING = (conditions.Fits, actions.Put, actions.Cast)
AFTER_BINDING: list[Callable[[Ability], Ability]] = []
"""Passes over a bound ability. They may raise `Unbound`."""


def bind(ability: Ability) -> Ability:
    """Raises `Unbound`."""
    if isinstance(ability, Keyword | Group):
        return replace(ability, abilities=tuple(bind(part) for part in ability.abilities))
    bound = _Binder(isinstance(ability, SpellAbility)).visit_children(ability)
    if any(one.name and refs.Bound(one.name) in one.below for one in find(bound, Mention) if isinstance(one, Ref)):
        raise Unbound("something described in terms of itself")
    for finish in AFTER_BINDING:
        bound = finish(bound)
    return bound


def _of_each_player(choice: refs.Counted) -> filters.OwnedBy | filters.ControlledBy | None:
    parts = filters.conjuncts(choice.filter)
    owners = (part for part in parts if isinstance(part, filters.OwnedBy | filters.ControlledBy))
    return next((part for part in owners if isinstance(part.player, refs.All) and part.player.each), None)


class _Binder(Mentions):
    def __init__(self, spell: bool) -> None:
        super().__init__(spell)
        self.quantities = Quantities()

    def visit_children(self, node: N) -> N:
        siblings: list[Ref] = []

        def visit(child: Node) -> Any:
            if isinstance(node, flow.Apply) and isinstance(child, flow.Duration) and child.as_long_as:
                return self._while(child, siblings[0])
            if siblings and (isinstance(node, _TESTING) or isinstance(child, changes.BecomeCopy)):
                outer, self.tested = self.tested, siblings[0]
                bound = self.visit(child)
                self.tested = outer
                return bound
            if isinstance(child, refs.Pronoun):
                bound = self._resolve(child, siblings, node)
                siblings.append(bound)
                if isinstance(node, flow.ForEach):
                    nouns = [one.noun for one in self.antecedents + self.faint if one.ref == bound]
                    self.antecedents.append(Antecedent(refs.EACH, nouns[-1] if nouns else None))
                return bound
            bound = self.visit(child)
            if isinstance(bound, Ref):
                siblings.append(refs.Bound(bound.name) if isinstance(bound, Mention) else bound)
                self._note_each(node, bound, child)
            return bound

        return map_children(node, visit)

    def visit(self, node: Node) -> Any:
        match node:
            case Ability():
                return node
            case amounts.ThatMuch() | amounts.TheDifference():
                return self.quantities.meaning(node)
            case Ref():
                return self._reference(node)
            case Pattern():
                return self._pattern(node)
            case Filter() | Quantity() | Condition() | flow.Duration():
                return self._description(node)
            case Replace():
                return self._replacement(node)
            case flow.ForEach() | flow.Repeat():
                return self._repetition(node)
            case flow.Sequence():
                return self._sequence(node)
            case flow.By():
                return self._by(node)
            case flow.Unless():
                effect, players = self.visit(node.effect), self._ref(node.players)
                self.quantities.size = written_size(effect) or self.quantities.size
                return flow.Unless(effect, players, self._as_actor(node.cost))
            case flow.WhereX():
                return self._where(node)
            case flow.Mode():
                before = list(self.antecedents)
                mode = self.visit_children(node)
                self.antecedents = before
                return mode
        outer, self.dealing = self.dealing, self.dealing or isinstance(node, actions.DealDamage)
        bound = self.visit_children(node)
        self.dealing = outer
        self.quantities.note_effect(node, bound)
        return self._named(bound)

    def _while(self, duration: flow.Duration, subject: Ref) -> flow.Duration:
        """In "for as long as ~ remains attached to it", "it" is what the effect applies to, not what that copies."""
        host = filters.AttachedTo(filters.Is(refs.Pronoun()))
        own = substitute(duration, lambda node: filters.AttachedTo(filters.Is(subject)) if node == host else None)
        return cast(flow.Duration, self.visit(own))

    def _reference(self, ref: Ref) -> Node:
        match ref:
            case refs.SameRecipient():
                if self.damage is None:
                    raise Unbound("a recipient")
                return same_as(self.damage.to)
            case refs.Affected(verb) if verb in self.watched:
                return refs.EVENT_SUBJECT
            case refs.ChosenThisWay():
                if not self.selected:
                    raise Unbound("a choice")
                return self.selected[0] if len(self.selected) == 1 else refs.Several(tuple(self.selected))
            case refs.LinkedTo(refs.Pronoun(), key) if self._has_named_itself():
                return refs.Linked(key)
            case refs.This() | refs.Host() | refs.Linked():
                return self._definite(ref)
            case refs.Counted() if owners := _of_each_player(ref):
                if not isinstance(ref, refs.Choose):
                    raise Unbound("a target for each player")
                own = filters.every(filters.without(ref.filter, owners), replace(owners, player=refs.TESTED))
                before = len(self.antecedents)
                bound = self._reference(replace(ref, filter=own, per=owners.player))
                self._one_for_each(before)
                return bound
            case refs.All() | refs.Choose():
                ref = replace(ref, filter=self._with_other_bound(ref.filter))
            case refs.Target(other=True):
                ref = self._another_target(ref)
        return self._named(self.visit_children(ref))

    def _description(self, node: Node) -> Node:
        """A filter, an amount or a condition."""
        match node:
            case filters.OfThatKind(kind):
                if kind not in self.chosen:
                    raise Unbound(f"that {kind}")
                return filters.HasChosen(kind)
            case conditions.Fits(refs.This(), filters.Paid()) if self.antecedents and not self.spell:
                self.faint.append(Antecedent(refs.THIS))  # "If the gift was promised" doesn't make it the topic.
                return node
            case filters.And():
                node = filters.as_cast(node)
            case filters.Compare():
                node = about_itself(node)
            case amounts.Occurrences(patterns.Does(Verb.CAST, _, Filter() as spell) as event):
                node = replace(node, event=replace(event, subject=self._other_spells(spell)))
            case amounts.Occurrences(patterns.Moves() as move):
                node = replace(node, event=replace(move, subject=self._with_other_bound(move.subject)))
        return self._quietly(node)

    def _other_spells(self, wanted: Filter) -> Filter:
        if filters.OTHER not in filters.conjuncts(wanted):
            return wanted
        triggering = any(one.ref == refs.EVENT_SUBJECT and one.is_spell for one in self.antecedents)
        this_one = filters.Is(refs.EVENT_SUBJECT) if triggering else filters.CastAsThis()
        return filters.every(filters.without(wanted, filters.OTHER), filters.Not(this_one))

    def _repetition(self, node: flow.ForEach | flow.Repeat) -> Node:
        if isinstance(node, flow.Repeat) and isinstance(node.times, Quantity):
            times, before = self.visit(node.times), len(self.antecedents)  # Its words come first.
            node = replace(node, effect=self.visit(node.effect), times=times)
        else:
            before = len(self.antecedents)
            node = self.visit_children(node)
        self._one_for_each(before)
        return node

    def _replacement(self, node: Replace) -> Node:
        """The roles of the event that is replaced mean nothing to later sentences."""
        size, before = self.quantities.size, len(self.antecedents)
        roles = [refs.Bound(role) for role, _ in node.event.roles]
        self.replacing = True
        bound = self.visit_children(node)
        self.replacing = False
        self.antecedents[before:] = [one for one in self.antecedents[before:] if set(one.ref.below).isdisjoint(roles)]
        self.quantities.size = size
        return bound

    def _quietly(self, node: Node) -> Node:
        outer = self.quiet, self.in_condition, self.in_filter
        self.quiet = max(self.quiet, 1 if isinstance(node, Condition) else 2)
        self.in_condition |= isinstance(node, Condition)
        self.in_filter |= isinstance(node, Filter)
        bound = self.visit_children(node)
        self.quiet, self.in_condition, self.in_filter = outer
        if not self.in_filter:
            self.quantities.note_condition(bound)
        return bound

    def _ref(self, ref: Ref) -> Ref:
        return self._resolve(ref, [], ref) if isinstance(ref, refs.Pronoun) else cast(Ref, self.visit(ref))

    def _sequence(self, node: flow.Sequence) -> Effect:
        steps: list[Effect] = []
        for step in node.effects:
            each = [one for one in self.antecedents if one.ref == refs.EACH]
            self.quantities.note_step(step, steps[-1] if steps else None)
            bound = self.visit(step)
            self.antecedents = [one for one in self.antecedents if one.ref != refs.EACH or one in each]
            if not isinstance(bound, Amendment):
                steps.append(bound)
            elif steps and (amended := bound.amend(steps[-1])):
                steps[-1] = amended
            else:
                raise Unbound("a sentence that changes the one before it")
        return flow.then(*steps)

    def _as_actor(self, effect: Effect) -> Effect:
        actor = Antecedent(refs.ACTOR, filters.PLAYER)
        self.antecedents.append(actor)
        self.within_by += 1
        bound = cast(Effect, self.visit(effect))
        self.within_by -= 1
        self.antecedents = [one for one in self.antecedents if one is not actor]
        return bound

    def _by(self, node: flow.By) -> Effect:
        if node.players == refs.YOU:
            effect = cast(Effect, self.visit(node.effect))
            return flow.By(refs.YOU, effect) if self.within_by else effect
        players = self._ref(node.players)
        before = len(self.antecedents)
        effect = self._as_actor(node.effect)
        if isinstance(players, refs.All):
            self._one_for_each(before)
        return flow.By(players, effect)

    def _where(self, node: flow.WhereX) -> Effect:
        if isinstance(node.effect, flow.By) and isinstance(node.effect.players, refs.All):
            inner = flow.WhereX(node.effect.effect, node.amount, node.variable)
            if isinstance(node.amount, Node) and find(node.amount, refs.Pronoun):  # The amount is each player's own.
                return self._by(flow.By(node.effect.players, inner))
        before = len(self.antecedents)
        self.quantities.defining_x = True
        effect, amount = self.visit(node.effect), node.amount
        self.quantities.defining_x = False
        after = self.antecedents
        variable = node.variable or amounts.X()
        sized = {refs.Bound(one.name) for one in find(effect, Mention) if variable in one.below}
        self.antecedents = after[:before] + [one for one in after[before:] if not one.made and one.ref not in sized]
        if isinstance(effect, actions.DealDamage) and amount == amounts.StatOf(refs.Pronoun(), "power"):
            powerless = (self.spell and effect.source == refs.THIS) or isinstance(effect.source, refs.All)
            amount = amount if powerless else amounts.StatOf(same_as(effect.source), "power")
        amount = self.visit(amount) if isinstance(amount, Node) else amount
        self.antecedents = after + [one for one in self.antecedents if one not in after]
        value = amount if node.variable else amounts.Once(amount)

        def swap(part: Node) -> Any:
            if isinstance(part, actions.PayMana) and "X" in part.cost.symbols and not node.variable:
                if part.cost.symbols != ("X",) or part.cost.generic:
                    raise Unbound("X")
                return actions.PayMana(type(part.cost)(1), value)
            return value if part == (node.variable or amounts.X()) else None

        done = substitute(flow.Sequence((effect,)), swap).effects[0]
        if done == effect:
            raise Unbound("X")
        return done

    def _pattern(self, node: Pattern) -> Pattern:
        if self.quiet:
            return self.visit_children(node)
        self.quiet += 2
        bound = self.visit_children(node)
        self.quiet -= 2
        self._note_roles(bound)
        self.quantities.note_event(bound, self.replacing)
        return bound
