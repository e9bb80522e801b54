"""Binding "it", "that creature" and "that much" to what they stand for, and naming each mention."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar, cast

from engine.abilities import actions, amounts, conditions, filters, flow, patterns, refs, types
from engine.abilities.ability import Group, Keyword, SpellAbility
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
from engine.oracle.antecedents import Antecedent, about_itself, implied, is_targeting_spell, side_of, suits, type_words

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


AFTER_BINDING: list[Callable[[Ability], Ability]] = []
"""Passes over a bound ability. They may raise `Unbound`."""
CHOSEN_OBJECT = "chosen permanent"
_FOR_PERMANENTS = (actions.PutCounters, actions.Tap, actions.Untap, actions.Sacrifice, actions.Destroy, flow.Apply)


class Unbound(Exception):
    """The words refer to nothing, so this reading is wrong."""


def bind(ability: Ability) -> Ability:
    """Raises `Unbound`."""
    if isinstance(ability, Keyword | Group):
        return replace(ability, abilities=tuple(bind(part) for part in ability.abilities))
    bound = _Binder(isinstance(ability, SpellAbility)).visit_children(ability)
    for finish in AFTER_BINDING:
        bound = finish(bound)
    return bound


def _again(ref: Ref) -> Ref:
    """A reference to the same things, that chooses nothing anew."""
    return refs.Bound(ref.name) if isinstance(ref, refs.Counted | refs.TopCards | refs.EndOfPile) else ref


class _Binder:
    def __init__(self, spell: bool) -> None:
        self.spell = spell
        self.antecedents: list[Antecedent] = []
        self.faint: list[Antecedent] = []
        """Things mentioned in passing, which a pronoun means only if it can mean nothing else."""
        self.size: Amount | None = None
        self.difference: Amount | None = None
        self.exiled = False
        self.removed: set[Ref] = set()
        """What has been taken off the battlefield."""
        self.watched: set[Verb] = set()
        """What the trigger event does, which is "this way" until an instruction does it too."""
        self.selected: list[Ref] = []
        self.chosen: set[str] = set()
        self.damage: actions.DealDamage | None = None
        self.targets: list[Ref] = []
        self.mentions = 0
        self.quiet = 0
        """1 in a condition, where only a named object can be meant later; 2 in a filter or amount, where none can."""
        self.within_by = 0
        self.in_condition = self.in_filter = self.dealing = False

    def visit_children(self, node: N) -> N:
        siblings: list[Ref] = []

        def visit(child: Node) -> Any:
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
                self.antecedents.append(Antecedent(refs.EACH, bound.filter))
            elif isinstance(node, flow.ForEach) and child is node.what:
                noun, players = getattr(bound, "filter", None), [one for one in self.antecedents if one.is_player]
                if players and players[-1].plural and not filters.names_players(bound):
                    self.antecedents.append(Antecedent(refs.ControllerOf(refs.EACH), filters.PLAYER))
                self.antecedents.append(Antecedent(refs.EACH, noun))
            return bound

        return map_children(node, visit)

    def visit(self, node: Node) -> Any:
        match node:
            case Ability():
                return node
            case amounts.ThatMuch():
                if self.size is None:
                    raise Unbound("that much")
                return self.size
            case refs.SameRecipient():
                if self.damage is None:
                    raise Unbound("a recipient")
                return _again(self.damage.to)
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
            case refs.All() | refs.Choose() if filters.OTHER in filters.conjuncts(node.filter):
                return self._mention(node, self._other_than(self.visit_children(node)))
            case flow.Sequence():
                return self._sequence(node)
            case flow.By():
                return self._by(node)
            case flow.Unless():
                effect, players = self.visit(node.effect), self._ref(node.players)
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
                return node  # "If the gift was promised" doesn't make this object "it".
            case Filter() | Quantity() | Condition():
                return self._quietly(node)
        outer, self.dealing = self.dealing, self.dealing or isinstance(node, actions.DealDamage)
        bound = self.visit_children(node)
        self.dealing = outer
        return self._mention(node, bound)

    def _replacement(self, node: Replace) -> Node:
        """The roles of the event that is replaced mean nothing to later sentences."""
        size, before = self.size, len(self.antecedents)
        roles = [refs.Bound(role) for role, _ in node.event.roles]
        bound = self.visit_children(node)
        self.antecedents[before:] = [one for one in self.antecedents[before:] if set(one.ref.below).isdisjoint(roles)]
        self.size = size
        return bound

    def _one_for_each(self, since: int) -> None:
        """What each of several players chose or made can be "those creatures" afterwards."""
        self.antecedents[since:] = [
            one._replace(plural=None) if isinstance(one.ref, refs.Bound) and one.ref != refs.EACH else one
            for one in self.antecedents[since:]
        ]

    def _has_named_itself(self) -> bool:
        return any(one.ref == refs.THIS for one in self.antecedents + self.faint)

    def _other_than(self, node: refs.All | refs.Choose) -> Ref:
        """ "Each other creature" leaves out the creature last spoken of, and only failing that, this object."""
        wanted = filters.without(node.filter, filters.OTHER)
        for one in reversed(self.antecedents):
            if one.ref == refs.THIS and not self.spell and not (self.damage or self.dealing):
                break
            if one.plural is None and one.ref in (refs.EVENT_ACTOR, refs.EVENT_SUBJECT):
                continue
            if one.is_player or one.noun is None or filters.OTHER in filters.conjuncts(one.noun) or one.made:
                continue
            words, own = type_words(wanted), type_words(one.noun)
            same_kind = not words or (words & own and words - types.CARD_TYPES <= own)
            sides = side_of(wanted), side_of(one.noun)
            same_side = sides[0] is None or sides[0] == sides[1] or (sides[1] is None and not one.targeted)
            if same_kind and (same_side or self.spell) and filters.zones_of(wanted) & filters.zones_of(one.noun):
                return replace(node, filter=filters.every(wanted, filters.Not(filters.Is(one.ref))))
        return node

    def _note(self, node: Node) -> None:
        """What later words other than pronouns can refer to."""
        if isinstance(node, Effect):
            self.watched = set()
        if isinstance(node, actions.Put):
            moved = {_again(node.what)} - {refs.THIS}
            self.removed = self.removed - moved if node.to is Zone.BATTLEFIELD else self.removed | moved
            self.exiled = self.exiled or (node.to is Zone.EXILE and node.what != refs.THIS)
            if node.to in (Zone.HAND, Zone.LIBRARY) and isinstance(node.what, refs.Target):
                self.faint.append(Antecedent(refs.OwnerOf(_again(node.what)), filters.PLAYER))
        elif isinstance(node, actions.Select) and isinstance(node.what, refs.Counted):
            self.selected.append(_again(node.what))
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

    def _compared(self, test: Node) -> None:
        match test:
            case conditions.Holds(left, _, right):
                self.difference = amounts.Difference(left, right)
            case conditions.Fits(what, filters.Compare(stat, _, right)):
                self.difference = amounts.Difference(amounts.StatOf(_again(what), stat), right)
            case conditions.Fits(what, filters.Ranks(measure, _, other)) if not isinstance(other, refs.All):
                self.difference = amounts.Difference(
                    amounts.Extreme(measure, _again(what)), amounts.Extreme(measure, _again(other))
                )
            case conditions.Fits(what, filters.Where(conditions.Holds(left, _, right))):
                self.difference = amounts.Difference(amounts.Extreme(left, _again(what)), right)

    def _mention(self, written: Node, node: Node) -> Node:
        self._note(node)
        if isinstance(node, actions.Select) and isinstance(node.what, refs.Counted) and node.record is None:
            node = replace(node, record=CHOSEN_OBJECT) if filters.zones_of(node.what.filter) == ON_BATTLEFIELD else node
        if isinstance(node, actions.DealDamage):
            self.damage = node
        if isinstance(node, flow.Apply) and any(copy.original == node.subject for copy in find(node, actions.CopyOf)):
            node = replace(node, subject=refs.THIS)  # "It becomes a copy of that creature" can't mean the original.
        if (verb := SIZED_EFFECTS.get(type(node))) and not find(written, amounts.ThatMuch):
            self.size = amounts.AmountThisWay(verb)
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
        self.antecedents.append(Antecedent(refs.Bound(node.name), node.noun, many, topic, targeted=targeted, made=made))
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
        effect, amount = self.visit(node.effect), node.amount
        if isinstance(effect, actions.DealDamage) and amount == amounts.StatOf(refs.Pronoun(), "power"):
            powerless = (self.spell and effect.source == refs.THIS) or isinstance(effect.source, refs.All)
            amount = amount if powerless else amounts.StatOf(_again(effect.source), "power")
        amount = self.visit(amount) if isinstance(amount, Node) else amount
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
            antecedent = Antecedent(own, called, None if plural else False, topic, deals)
            topic = topic and antecedent.is_player
            self.antecedents += [*implied(own, called), antecedent]
        if isinstance(bound, patterns.Moves) and bound.to in (Zone.GRAVEYARD, Zone.BATTLEFIELD):
            holder = refs.OwnerOf if bound.to is Zone.GRAVEYARD else refs.ControllerOf
            self.faint += [Antecedent(holder(refs.EVENT_SUBJECT), filters.PLAYER)] * (bound.subject != filters.ITSELF)
        self.watched = {one.verb for one in find(bound, patterns.Does) if one.subject} & {Verb.MILL, Verb.DISCARD}
        self.size = amounts.EventAmount()
        return bound

    def _resolve(self, pronoun: refs.Pronoun, siblings: list[Ref], parent: Node) -> Ref:
        if pronoun.reflexive and siblings:
            each = any(one.ref == refs.EACH for one in self.antecedents[-1:])
            return refs.EACH if each else siblings[0]
        is_source = isinstance(parent, actions.DealDamage | actions.Divided) and not siblings
        if is_source and pronoun == refs.Pronoun() and self.damage:
            return _again(self.damage.source)
        if pronoun.personal and self._has_named_itself() and not any(one.made for one in self.antecedents[-1:]):
            return refs.THIS
        if pronoun.which in ("both", "other"):
            return self._of_a_pair(pronoun, siblings)
        for candidates in (self.antecedents, self.faint):
            known = [one for one in reversed(candidates) if one.ref not in siblings or one.is_player or pronoun.plural]
            if fitting := self._fitting(pronoun, known, parent, is_source):
                break
        else:
            return self._last_resort(pronoun)
        meant = fitting[0]
        if isinstance(parent, refs.ControllerOf | refs.OwnerOf) and pronoun.noun is not None:
            self.antecedents.append(meant)  # "That creature's controller sacrifices it."
        elif self.quiet < 2 and not meant.is_player and meant.ref != refs.EACH:
            self.antecedents.append(meant._replace(topic=True))  # "Counter that spell unless its controller pays."
        return meant.ref

    def _singles(self, pronoun: refs.Pronoun, with_itself: bool) -> list[Ref]:
        """The different single things so far that the noun could be about, earliest first."""
        noun = pronoun.noun or filters.ANYTHING
        fitting = [
            one.ref
            for one in self.antecedents
            if one.plural is False and ((with_itself and one.ref == refs.THIS) or suits(noun, one, strictly=False))
        ]
        return list(dict.fromkeys(fitting))

    def _of_a_pair(self, pronoun: refs.Pronoun, siblings: list[Ref]) -> Ref:
        """ "Both creatures" are the only two so far, and "the other creature" isn't the one with the ability."""
        pair = self._singles(pronoun, with_itself=False)
        pair = pair if len(pair) == 2 else self._singles(pronoun, with_itself=not self.spell)
        if len(pair) != 2 and pronoun.which == "both":
            return self._resolve(replace(pronoun, which=""), siblings, pronoun)
        if len(pair) != 2 or (pronoun.which == "other" and refs.THIS not in pair and refs.HOST not in pair):
            raise Unbound("one of two")
        if pronoun.which == "both":
            return refs.Several(tuple(pair))
        return next(one for one in pair if one not in (refs.THIS, refs.HOST))

    def _last_resort(self, pronoun: refs.Pronoun) -> Ref:
        if pronoun.plural and pronoun.noun is not None and len(several := self._singles(pronoun, False)) > 1:
            return refs.Several(tuple(several))
        permanent = pronoun.noun is not None and type_words(pronoun.noun) & types.PERMANENT_TYPES
        if pronoun.which == "chosen" and permanent and not self.spell and not pronoun.plural:
            return refs.Linked(CHOSEN_OBJECT)  # 607.2d
        raise Unbound("a pronoun")

    def _fitting(
        self, pronoun: refs.Pronoun, known: list[Antecedent], parent: Node, is_source: bool
    ) -> list[Antecedent]:
        """What the pronoun could mean, likeliest first."""
        if pronoun.noun == filters.ANYTHING and not any(one.made for one in known):
            known = sorted(known, key=lambda one: not one.deals_damage)
        if pronoun.noun is not None:
            counted = [one for one in known if one.plural in (None, pronoun.plural) or one.is_player]
            fitting = [one for strictly in (True, False) for one in counted if suits(pronoun.noun, one, strictly)]
        elif pronoun.plural:
            fitting = [one for one in known if one.plural is not False or one.is_player]
        else:
            fitting = [one for one in known if not one.plural and one.topic and not one.is_player]
            if isinstance(parent, refs.AttackedBy):
                fitting.sort(key=lambda one: one.ref != refs.EVENT_ACTOR)
            if isinstance(parent, actions.Transform | actions.Tap | actions.Untap):
                fitting = [one for one in fitting if one.ref not in self.removed]
            if isinstance(parent, _FOR_PERMANENTS) and fitting and is_targeting_spell(fitting[0]):
                fitting = [one for one in known if isinstance(one.ref, refs.TargetsOf)]  # Or else ~, which it targets.
            # A spell is "it" only as a source of damage, and a player is never told who controls their own ability.
            others = [one for one in fitting if one.ref != refs.THIS]
            if others and ((self.spell and not is_source) or isinstance(parent, refs.ControllerOf)):
                fitting = others
        return fitting
