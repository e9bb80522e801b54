"""What "that much" and "the difference" stand for at each point of an ability."""

from engine.abilities import actions, amounts, conditions, filters, flow, patterns, refs
from engine.abilities.damage import ExcessDealt
from engine.abilities.node import Amount, Effect, Filter, Node, Pattern, find
from engine.abilities.terms import Verb
from engine.oracle.pronouns import Unbound, same_as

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


def written_size(effect: Node) -> Amount | None:
    """The number in an instruction's words, if it would come to the same again."""
    sized = [one for one in effect.below if type(one) in SIZED_EFFECTS]
    size = getattr(sized[-1], "amount", None) if sized else None
    parts = size.below if isinstance(size, Node) else ()
    return None if refs.EACH in parts or amounts.Blank() in parts else size


class Quantities:
    def __init__(self) -> None:
        self.size: Amount | None = None
        self.size_before: Amount | None = None
        """What `size` was before the last instruction."""
        self.damage_size: Amount | None = None
        self.difference: Amount | None = None
        self.defining_x = False
        """Whether the words being read have an X that is defined after them."""

    def meaning(self, words: amounts.ThatMuch | amounts.TheDifference) -> Amount:
        if isinstance(words, amounts.TheDifference):
            found = self.difference
        else:
            found = self.damage_size if words.of_damage and self.damage_size is not None else self.size
        if found is None:
            raise Unbound("an amount")
        return found

    def note_event(self, event: Pattern, replaced: bool) -> None:
        if any(one.verb is Verb.DAMAGE for one in find(event, patterns.Does)):
            self.damage_size = amounts.EventAmount()
        if replaced or not _has_no_size(event):
            self.size = amounts.EventAmount()
        elif size := _size_in(getattr(event, "subject", None) or filters.ANYTHING):
            self.size = size

    def note_effect(self, written: Node, bound: Node) -> None:
        verb = SIZED_EFFECTS.get(type(bound))
        if verb is Verb.DAMAGE:
            self.damage_size = amounts.AmountThisWay(verb)
        if verb is None or find(written, amounts.ThatMuch):
            return
        stated = written_size(bound) if verb is Verb.DAMAGE and not self.defining_x else None
        if getattr(bound, "what", None) != refs.THIS or verb is Verb.REMOVE_COUNTERS:
            self.size = stated or amounts.AmountThisWay(verb)

    def note_step(self, step: Effect, previous: Effect | None) -> None:
        """After "instead" or "otherwise", the instruction before didn't happen, so its words give the number."""
        if isinstance(step, flow.Instead | flow.Otherwise) and previous and self.size != amounts.EventAmount():
            self.size = written_size(previous) or self.size_before
        self.size_before = self.size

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

    def note_condition(self, test: Node) -> None:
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
