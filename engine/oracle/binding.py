"""Binding "it", "that creature" and "that much" to what they stand for, and naming each mention."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar, cast

from engine.abilities import actions, amounts, conditions, filters, flow, patterns, refs
from engine.abilities.ability import Group, Keyword, SpellAbility
from engine.abilities.damage import ExcessDealt
from engine.abilities.node import (
    Ability,
    Amendment,
    Amount,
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
from engine.abilities.terms import ON_BATTLEFIELD, Verb, Zone
from engine.oracle.antecedents import Antecedent, about_itself, implied
from engine.oracle.pronouns import CHOSEN_OBJECT, GONE, Discourse, same_as
from engine.oracle.pronouns import Unbound as Unbound

N = TypeVar("N", bound=Node)
_SIZED_EVENTS = (Verb.DAMAGE, Verb.GAIN_LIFE, Verb.LOSE_LIFE, Verb.PUT_COUNTERS, Verb.REMOVE_COUNTERS)
SIZED_EFFECTS: dict[type[Node], Verb] = {
    actions.DealDamage: Verb.DAMAGE,
    actions.Destroy: Verb.DESTROY,
    actions.Discard: Verb.DISCARD,
    actions.Draw: Verb.DRAW,
    actions.GainLife: Verb.GAIN_LIFE,
    actions.LoseLife: Verb.LOSE_LIFE,
    actions.Mill: Verb.MILL,
    actions.PayLife: Verb.LOSE_LIFE,
    actions.Put: Verb.MOVE,
    actions.RemoveCounters: Verb.REMOVE_COUNTERS,
    actions.Sacrifice: Verb.SACRIFICE,
    actions.Tap: Verb.TAP,
}
"""The effects that a following "that many" counts."""


_UNSIZED = (Verb.CAST, Verb.ATTACK, Verb.BLOCK)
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


def _of_each_player(choice: refs.Counted) -> filters.OwnedBy | None:
    owners = (part for part in filters.conjuncts(choice.filter) if isinstance(part, filters.OwnedBy))
    return next((part for part in owners if isinstance(part.player, refs.All) and part.player.each), None)


def _has_no_size(event: Pattern) -> bool:
    if isinstance(event, patterns.AnyEvent):
        return all(map(_has_no_size, event.events))
    if isinstance(event, patterns.Qualified) and not isinstance(event, patterns.OneOrMore):
        return _has_no_size(event.event)
    return isinstance(event, patterns.Begins | patterns.Moves) or getattr(event, "verb", None) in _UNSIZED


def _size_in(subject: Filter) -> Amount | None:
    """ "A spell with one or more targets", "a creature with counters on it"."""
    for part in filters.conjuncts(subject):
        match part:
            case filters.HasCounters(kind):
                return amounts.CountersOn(kind, refs.EVENT_SUBJECT)
            case filters.Compare(stat):
                return amounts.StatOf(refs.EVENT_SUBJECT, stat)
            case filters.Targets(target):
                return amounts.Count(refs.TargetsOf(refs.EVENT_SUBJECT, target))
            case filters.Where(conditions.Holds(amounts.TargetCount())):
                return amounts.TargetCount(refs.EVENT_SUBJECT)
    return None


def _written_size(effect: Node) -> Amount | None:
    """The number in an instruction's words, if it would come to the same again."""
    sized = [one for one in effect.below if type(one) in SIZED_EFFECTS]
    size = getattr(sized[-1], "amount", None) if sized else None
    parts = size.below if isinstance(size, Node) else ()
    return None if refs.EACH in parts or amounts.Blank() in parts else size


class _Binder(Discourse):
    def __init__(self, spell: bool) -> None:
        super().__init__(spell)
        self.size: Amount | None = None
        self.size_before: Amount | None = None
        self.damage_size: Amount | None = None
        self.defining_x = False
        self.difference: Amount | None = None
        self.exiled = False
        self.watched: set[Verb] = set()
        """What the trigger event does, which is "this way" until an instruction does it too."""
        self.chosen: set[str] = set()
        self.targets: list[Ref] = []
        self.mentions = 0
        self.within_by = 0
        self.in_condition = self.in_filter = self.replacing = False

    def visit_children(self, node: N) -> N:
        siblings: list[Ref] = []

        def visit(child: Node) -> Any:
            if isinstance(node, conditions.Fits | actions.Put) and siblings:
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
            if isinstance(bound, refs.All) and node.one_by_one:
                self.faint += implied(refs.EACH, bound.filter)
                weak = not isinstance(node, flow.ForEach) and bool(filters.zones_of(bound.filter))
                self.antecedents.append(Antecedent(refs.EACH, bound.filter, weak=weak))
            elif isinstance(node, flow.ForEach) and child is node.what:
                noun, players = getattr(bound, "filter", None), [one for one in self.antecedents if one.is_player]
                if isinstance(bound, refs.Affected) and filters.PERMANENT not in filters.conjuncts(
                    noun or filters.CARD
                ):
                    noun = filters.every(noun or filters.CARD, filters.CARD)
                if players and players[-1].plural and not filters.names_players(bound):
                    self.antecedents.append(Antecedent(refs.ControllerOf(refs.EACH), filters.PLAYER))
                self.antecedents.append(Antecedent(refs.EACH, noun, weak=getattr(bound, "verb", None) in GONE))
            return bound

        return map_children(node, visit)

    def visit(self, node: Node) -> Any:
        match node:
            case Ability():
                return node
            case amounts.ThatMuch(of_damage=True) if self.damage_size is not None:
                return self.damage_size
            case amounts.ThatMuch():
                if self.size is None:
                    raise Unbound("that much")
                return self.size
            case refs.SameRecipient():
                if self.damage is None:
                    raise Unbound("a recipient")
                return same_as(self.damage.to)
            case amounts.TheDifference():
                if self.difference is None:
                    raise Unbound("the difference")
                return self.difference
            case refs.Affected(verb) if verb in self.watched:
                return refs.EVENT_SUBJECT
            case refs.ChosenThisWay():
                if not self.selected:
                    raise Unbound("a choice")
                return self.selected[0] if len(self.selected) == 1 else refs.Several(tuple(self.selected))
            case Replace():
                return self._replacement(node)
            case filters.And() if (cast_from := filters.as_cast(node)) != node:
                return self.visit(cast_from)
            case flow.Repeat(effect, Quantity() as times):
                times, before = self.visit(times), len(self.antecedents)
                bound = replace(node, effect=self.visit(effect), times=times)
                self._one_for_each(before)
                return bound
            case flow.ForEach() | flow.Repeat():
                before = len(self.antecedents)
                bound = self.visit_children(node)
                self._one_for_each(before)
                return bound
            case filters.OfThatKind(kind):
                if kind not in self.chosen:
                    raise Unbound(f"that {kind}")
                return filters.HasChosen(kind)
            case filters.Compare() if (own := about_itself(node)) != node:
                return self.visit(own)
            case refs.LinkedTo(refs.Pronoun(), key) if self._has_named_itself():
                return refs.Linked(key)
            case refs.Linked("exiled") if self.exiled and not self.in_filter:
                just_now = refs.Affected(Verb.MOVE, Zone.EXILE)
                if self.quiet < 2:
                    self.antecedents.append(Antecedent(just_now, None, None))
                return just_now
            case refs.This() | refs.Host() | refs.Linked():
                noun = filters.PLAYER if filters.names_players(node) else getattr(node, "called", None)
                known = self.antecedents if self.quiet < 2 else self.faint
                if isinstance(node, refs.Linked) and self.in_filter:  # "Exiled with ~"
                    self.faint += [Antecedent(node, noun, None, topic=False), Antecedent(refs.THIS)]
                    return node
                known.append(Antecedent(node, noun, None if isinstance(node, refs.Linked) else False))
                return node
            case refs.Counted() if owners := _of_each_player(node):
                if not isinstance(node, refs.Choose):
                    raise Unbound("a target for each player")
                own = filters.every(filters.without(node.filter, owners), filters.OwnedBy(refs.TESTED))
                before = len(self.antecedents)
                bound = self.visit(replace(node, filter=own, per=owners.player))
                self._one_for_each(before)
                return bound
            case amounts.Occurrences(patterns.Does(Verb.CAST, _, Filter() as spell) as cast_) if (
                filters.OTHER in filters.conjuncts(spell)
            ):
                spells = [one.ref for one in self.antecedents if one.ref == refs.EVENT_SUBJECT and one.is_spell]
                this_one = filters.Is(spells[-1]) if spells else filters.CastAsThis()
                others = filters.every(filters.without(spell, filters.OTHER), filters.Not(this_one))
                return self.visit(replace(node, event=replace(cast_, subject=others)))
            case amounts.Occurrences(patterns.Moves() as move):
                move = replace(move, subject=self._with_other_bound(move.subject))
                return self._quietly(replace(node, event=move))
            case refs.All() | refs.Choose():
                return self._mention(
                    node, self.visit_children(replace(node, filter=self._with_other_bound(node.filter)))
                )
            case refs.Target(other=True):
                return self._mention(node, self.visit_children(self._another_target(node)))
            case flow.Sequence():
                return self._sequence(node)
            case flow.By():
                return self._by(node)
            case flow.Unless():
                effect, players = self.visit(node.effect), self._ref(node.players)
                self.size = _written_size(effect) or self.size
                return flow.Unless(effect, players, self._as_actor(node.cost))
            case flow.WhereX():
                return self._where(node)
            case flow.Mode():
                before = list(self.antecedents)
                bound = self.visit_children(node)
                self.antecedents = before
                return bound
            case Pattern():
                return self._pattern(node)
            case conditions.Fits(refs.This(), filters.Paid()) if self.antecedents and not self.spell:
                self.faint.append(Antecedent(refs.THIS))  # "If the gift was promised" doesn't make it the topic.
                return node
            case Filter() | Quantity() | Condition() | flow.Duration():
                return self._quietly(node)
        outer, self.dealing = self.dealing, self.dealing or isinstance(node, actions.DealDamage)
        bound = self.visit_children(node)
        self.dealing = outer
        return self._mention(node, bound)

    def _replacement(self, node: Replace) -> Node:
        """The roles of the event that is replaced mean nothing to later sentences."""
        size, before = self.size, len(self.antecedents)
        roles = [refs.Bound(role) for role, _ in node.event.roles]
        self.replacing = True
        bound = self.visit_children(node)
        self.replacing = False
        self.antecedents[before:] = [one for one in self.antecedents[before:] if set(one.ref.below).isdisjoint(roles)]
        self.size = size
        return bound

    def _note(self, node: Node) -> None:
        """What later words other than pronouns can refer to."""
        if isinstance(node, Effect):
            self.watched = set()
        if isinstance(node, actions.Put):
            moved = {same_as(node.what)} - {refs.THIS}
            self.removed = self.removed - moved if node.to is Zone.BATTLEFIELD else self.removed | moved
            self.spent.discard(same_as(node.what))
            self.exiled = self.exiled or (node.to is Zone.EXILE and node.what != refs.THIS)
            if node.to in (Zone.HAND, Zone.LIBRARY) and isinstance(node.what, refs.Target):
                self.faint.append(Antecedent(refs.OwnerOf(same_as(node.what)), filters.PLAYER))
        elif isinstance(node, actions.Sacrifice | actions.Discard):
            self.spent.add(same_as(node.what))
        elif isinstance(node, actions.Select) and isinstance(node.what, refs.Counted):
            self.selected.append(same_as(node.what))
        elif isinstance(node, refs.ControllerOf | refs.OwnerOf) and self.quiet > 1 and not find(node, Mention):
            self.faint += [Antecedent(node, filters.PLAYER)] * (refs.TESTED not in node.below)
        elif isinstance(node, refs.EndOfPile | refs.TopCards) and self.quiet == 1:
            self.faint.append(Antecedent(node, filters.CARD, node.count != 1))
        elif isinstance(node, actions.ChooseWord) and not self.within_by:
            self.chosen.add(node.kind.split()[-1])
        elif isinstance(node, refs.AttackedBy | refs.Affected) and self.quiet < 2:
            self.antecedents.append(Antecedent(node, node.filter, None))
        elif isinstance(node, refs.Affected):
            self.faint.append(Antecedent(node, node.filter, None))
        elif isinstance(node, refs.All) and self.in_condition and not self.in_filter and filters.zones_of(node.filter):
            self.faint.append(Antecedent(node, node.filter, None, topic=False))

    def _measured(self, test: Node) -> None:
        """ "If it had counters on it, put that many": a condition gives the number when nothing else does."""
        match test:
            case conditions.Fits(what, filters.HasCounters(kind)) if self.size != amounts.EventAmount():
                self.size = amounts.CountersOn(kind, same_as(what))
            case conditions.Fits(what, filters.Compare(stat)) if self.size is None:
                self.size = amounts.StatOf(same_as(what), stat)
            case conditions.Fits(refs.You(), filters.Where(conditions.Holds(left))) if self.size is None:
                self.size = amounts.Extreme(left, refs.YOU)
            case conditions.Holds(left) if self.size is None or isinstance(left, ExcessDealt | amounts.ManaSpent):
                self.size = left

    def _compared(self, test: Node) -> None:
        self._measured(test)
        match test:
            case conditions.Holds(left, _, right):
                self.difference = amounts.Difference(left, right)
            case conditions.Fits(what, filters.Compare(stat, _, right)):
                self.difference = amounts.Difference(amounts.StatOf(same_as(what), stat), right)
            case conditions.Fits(what, filters.Ranks(measure, _, other)) if not isinstance(other, refs.All):
                self.difference = amounts.Difference(
                    amounts.Extreme(measure, same_as(what)), amounts.Extreme(measure, same_as(other))
                )
            case conditions.Fits(what, filters.Where(conditions.Holds(left, _, right))):
                self.difference = amounts.Difference(amounts.Extreme(left, same_as(what)), right)

    def _mention(self, written: Node, node: Node) -> Node:
        self._note(node)
        if isinstance(node, actions.Select) and isinstance(node.what, refs.Counted) and node.record is None:
            node = replace(node, record=CHOSEN_OBJECT) if filters.zones_of(node.what.filter) == ON_BATTLEFIELD else node
        if isinstance(node, actions.DealDamage):
            self.damage, self.damage_size = node, amounts.AmountThisWay(Verb.DAMAGE)
        if isinstance(node, flow.Apply) and any(copy.original == node.subject for copy in find(node, actions.CopyOf)):
            node = replace(node, subject=refs.THIS)  # "It becomes a copy of that creature" can't mean the original.
        if (verb := SIZED_EFFECTS.get(type(node))) and not find(written, amounts.ThatMuch):
            stated = _written_size(node) if verb is Verb.DAMAGE and not self.defining_x else None
            if getattr(node, "what", None) != refs.THIS or verb is Verb.REMOVE_COUNTERS:
                self.size = stated or amounts.AmountThisWay(verb)
        if (
            isinstance(node, refs.ControllerOf | refs.OwnerOf | refs.DefendingPlayer | refs.ActivePlayer)
            and self.quiet < 2
        ):
            what = getattr(node, "what", None)
            again = substitute(
                node, lambda part: refs.Bound(part.name) if part is what and isinstance(part, Mention) else None
            )
            self.antecedents.append(Antecedent(again, filters.PLAYER))
        if not isinstance(node, Mention) or (self.quiet and not isinstance(node, refs.Target)):
            return node
        self.mentions += 1
        node = replace(node, name=node.name or str(self.mentions))
        many: bool | None = (
            node.parts.get("most", node.parts.get("count", node.parts.get("amount", node.parts.get("times", 2)))) != 1
        )
        if isinstance(node, refs.TopCards) and isinstance(node.player, refs.All):
            many = None
        topic = not isinstance(node, actions.Draw) or not self.antecedents
        if not many:
            self.antecedents += implied(refs.Bound(node.name), node.noun)
        targeted, made = isinstance(node, refs.Target), isinstance(node, Effect)
        token = isinstance(node, actions.Create) and not find(node, actions.CopyOf)
        self.antecedents.append(Antecedent(refs.Bound(node.name), node.noun, many, topic, False, targeted, made, token))
        if isinstance(node, refs.Target) and not self.antecedents[-1].is_player:
            self.targets.append(refs.Bound(node.name))
            if len(self.targets) > 1:  # Together they can be "those creatures".
                self.antecedents.insert(-1, Antecedent(refs.Several(tuple(self.targets)), node.noun, True))
        return node

    def _quietly(self, node: Node) -> Node:
        outer = self.quiet, self.in_condition, self.in_filter
        self.quiet = max(self.quiet, 1 if isinstance(node, Condition) else 2)
        self.in_condition |= isinstance(node, Condition)
        self.in_filter |= isinstance(node, Filter)
        bound = self.visit_children(node)
        self.quiet, self.in_condition, self.in_filter = outer
        if not self.in_filter:
            self._compared(bound)
        return bound

    def _ref(self, ref: Ref) -> Ref:
        return self._resolve(ref, [], ref) if isinstance(ref, refs.Pronoun) else cast(Ref, self.visit(ref))

    def _sequence(self, node: flow.Sequence) -> Effect:
        steps: list[Effect] = []
        for step in node.effects:
            each = [one for one in self.antecedents if one.ref == refs.EACH]
            if isinstance(step, flow.Instead | flow.Otherwise) and steps and self.size != amounts.EventAmount():
                self.size = _written_size(steps[-1]) or self.size_before  # The instruction before didn't happen.
            self.size_before = self.size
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
            if find(node.amount, refs.Pronoun):  # The amount is each player's own.
                return self._by(flow.By(node.effect.players, inner))
        before = len(self.antecedents)
        self.defining_x = True
        effect, amount = self.visit(node.effect), node.amount
        self.defining_x = False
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
        plural, topic = isinstance(bound, patterns.OneOrMore), True
        for role, noun in bound.roles:
            if noun == filters.IS_YOU:
                continue
            own = noun.ref if isinstance(noun, filters.Is) and isinstance(noun.ref, refs.This) else refs.Bound(role)
            unknown = isinstance(noun, filters.Is) and not filters.admits_players(noun)
            called = getattr(noun.ref, "called", None) if isinstance(noun, filters.Is) and unknown else noun
            deals = role == "actor" and any(one.verb is Verb.DAMAGE for one in find(bound, patterns.Does))
            rivalled = self.replacing and bool(self.selected or self.targets) and not isinstance(noun, filters.Is)
            antecedent = Antecedent(own, called, None if plural else False, topic, deals, weak=plural or rivalled)
            topic = topic and antecedent.is_player
            self.antecedents += [*implied(own, called), antecedent]
        if isinstance(bound, patterns.Moves) and bound.to in (Zone.GRAVEYARD, Zone.BATTLEFIELD):
            holder = refs.OwnerOf if bound.to is Zone.GRAVEYARD else refs.ControllerOf
            self.faint += [Antecedent(holder(refs.EVENT_SUBJECT), filters.PLAYER)] * (bound.subject != filters.ITSELF)
        self.watches_a_death = isinstance(bound, patterns.Moves) and bound.to is Zone.GRAVEYARD
        if any(one.verb is Verb.DAMAGE for one in find(bound, patterns.Does)):
            self.damage_size = amounts.EventAmount()
        self.watched = {one.verb for one in find(bound, patterns.Does) if one.subject} & {Verb.MILL, Verb.DISCARD}
        if self.replacing or plural or not _has_no_size(bound):
            self.size = amounts.EventAmount()
        elif size := _size_in(getattr(bound, "subject", None) or filters.ANYTHING):
            self.size = size
        return bound
