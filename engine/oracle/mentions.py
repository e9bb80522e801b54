"""What each part of an ability adds to the things that later words can refer to."""

from dataclasses import replace

from engine.abilities import actions, filters, flow, patterns, refs
from engine.abilities.node import Effect, Filter, Mention, Node, Pattern, Ref, find, substitute
from engine.abilities.terms import ON_BATTLEFIELD, Verb, Zone
from engine.oracle.antecedents import Antecedent, implied
from engine.oracle.pronouns import CHOSEN_OBJECT, GONE, Discourse, Unbound, same_as

_IN_COMBAT: dict[tuple[Verb | None, str], Filter] = {
    (Verb.ATTACK, "actor"): filters.Status("attacking"),
    (Verb.BLOCK, "actor"): filters.Status("blocking"),
    (Verb.BLOCK, "subject"): filters.Status("attacking"),
}


def _verb_of(event: Pattern) -> Verb | None:
    if isinstance(event, patterns.Qualified):
        return _verb_of(event.event)
    return Verb.ATTACK if isinstance(event, patterns.Unblocked) else getattr(event, "verb", None)


class Mentions(Discourse):
    def __init__(self, spell: bool) -> None:
        super().__init__(spell)
        self.exiled = False
        self.watched: set[Verb] = set()
        """What the trigger event does, which is "this way" until an instruction does it too."""
        self.chosen: set[str] = set()
        self.targets: list[Ref] = []
        self.mentions = 0
        self.within_by = 0
        self.in_condition = self.in_filter = self.replacing = False

    def _definite(self, ref: refs.This | refs.Host | refs.Linked) -> Ref:
        """ "The exiled card" is the one that this ability exiled, if it did, and otherwise a linked one (607.2a)."""
        noun = filters.PLAYER if filters.names_players(ref) else getattr(ref, "called", None)
        if isinstance(ref, refs.Linked) and self.in_filter:  # "Exiled with ~"
            self.faint += [Antecedent(ref, noun, None, topic=False), Antecedent(refs.THIS)]
            return ref
        meant = refs.Affected(Verb.MOVE, Zone.EXILE) if ref == refs.Linked("exiled") and self.exiled else ref
        known = self.antecedents if self.quiet < 2 else self.faint
        known.append(Antecedent(meant, noun, None if isinstance(ref, refs.Linked) else False))
        return meant

    def _note_each(self, node: Node, bound: Ref, child: Node) -> None:
        """A node that deals with its objects one by one brings up the one being dealt with."""
        if isinstance(bound, refs.All) and node.one_by_one:
            self.faint += implied(refs.EACH, bound.filter)
            weak = not isinstance(node, flow.ForEach) and bool(filters.zones_of(bound.filter))
            self.antecedents.append(Antecedent(refs.EACH, bound.filter, weak=weak))
        elif isinstance(node, flow.ForEach) and child is node.what:
            noun, players = getattr(bound, "filter", None), [one for one in self.antecedents if one.is_player]
            if isinstance(bound, refs.Affected) and filters.PERMANENT not in filters.conjuncts(noun or filters.CARD):
                noun = filters.every(noun or filters.CARD, filters.CARD)
            if players and players[-1].plural and not filters.names_players(bound):
                self.antecedents.append(Antecedent(refs.ControllerOf(refs.EACH), filters.PLAYER))
            self.antecedents.append(Antecedent(refs.EACH, noun, weak=getattr(bound, "verb", None) in GONE))

    def _note_roles(self, bound: Pattern) -> None:
        plural, topic = isinstance(bound, patterns.OneOrMore), True
        for role, noun in bound.roles:
            if noun == filters.IS_YOU:
                continue
            own = noun.ref if isinstance(noun, filters.Is) and isinstance(noun.ref, refs.This) else refs.Bound(role)
            unknown = isinstance(noun, filters.Is) and not filters.admits_players(noun)
            called = getattr(noun.ref, "called", None) if isinstance(noun, filters.Is) and unknown else noun
            if called and (status := _IN_COMBAT.get((_verb_of(bound), role))):
                called = filters.every(called, status)
            deals = role == "actor" and any(one.verb is Verb.DAMAGE for one in find(bound, patterns.Does))
            rivalled = self.replacing and bool(self.selected or self.targets) and not isinstance(noun, filters.Is)
            antecedent = Antecedent(own, called, None if plural else False, topic, deals, weak=plural or rivalled)
            topic = topic and antecedent.is_player
            self.antecedents += [*implied(own, called), antecedent]
        if isinstance(bound, patterns.Moves) and bound.to in (Zone.GRAVEYARD, Zone.BATTLEFIELD):
            holder = refs.OwnerOf if bound.to is Zone.GRAVEYARD else refs.ControllerOf
            self.faint += [Antecedent(holder(refs.EVENT_SUBJECT), filters.PLAYER)] * (bound.subject != filters.ITSELF)
        self.damage = self.damage if self.replacing else None
        self.watches_a_death = isinstance(bound, patterns.Moves) and bound.to is Zone.GRAVEYARD
        self.watched = {one.verb for one in find(bound, patterns.Does) if one.subject} & {
            Verb.MILL,
            Verb.DISCARD,
            Verb.DAMAGE,
        }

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

    def _named(self, node: Node) -> Node:
        """The node, with a name if later words can refer to its objects."""
        self._note(node)
        if isinstance(node, actions.Select) and isinstance(node.what, refs.Counted) and node.record is None:
            node = replace(node, record=CHOSEN_OBJECT) if filters.zones_of(node.what.filter) == ON_BATTLEFIELD else node
        if isinstance(node, actions.DealDamage):
            self.damage = node
        if isinstance(node, flow.Apply) and any(copy.original == node.subject for copy in find(node, actions.CopyOf)):
            if self.spell or node.subject == refs.THIS:
                raise Unbound("what is copied")
            node = replace(node, subject=refs.THIS)  # "It becomes a copy of that creature" can't mean the original.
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
