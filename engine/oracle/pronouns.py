"""What has been spoken of so far in an ability, and which of it a pronoun means."""

from dataclasses import replace

from engine.abilities import actions, amounts, conditions, filters, flow, refs, types
from engine.abilities.node import Filter, Node, Ref, find
from engine.abilities.terms import ON_BATTLEFIELD, Verb
from engine.oracle.antecedents import Antecedent, is_targeting_spell, side_of, suits, type_words

GONE = (Verb.SACRIFICE, Verb.DISCARD)
NOT_YOU = filters.Not(filters.IS_YOU)
CHOSEN_OBJECT = "chosen permanent"
_FOR_PERMANENTS = (actions.PutCounters, actions.Tap, actions.Untap, actions.Sacrifice, actions.Destroy, flow.Apply)


class Unbound(Exception):
    """The words refer to nothing, so this reading is wrong."""


def same_as(ref: Ref) -> Ref:
    """A reference to the same things, that chooses nothing anew."""
    return refs.Bound(ref.name) if isinstance(ref, refs.Counted | refs.TopCards | refs.EndOfPile) else ref


class Discourse:
    def __init__(self, spell: bool) -> None:
        self.spell = spell
        self.antecedents: list[Antecedent] = []
        self.faint: list[Antecedent] = []
        """Things mentioned in passing, which a pronoun means only if it can mean nothing else."""
        self.removed: set[Ref] = set()
        """What has been taken off the battlefield."""
        self.spent: set[Ref] = set()
        """What has been sacrificed or discarded."""
        self.selected: list[Ref] = []
        self.tested: Ref | None = None
        """The subject of the condition or move being read, which isn't compared with or attached to itself."""
        self.damage: actions.DealDamage | None = None
        self.dealing = self.watches_a_death = False
        self.quiet = 0
        """1 in a condition, where only a named object can be meant later; 2 in a filter or amount, where none can."""

    def _one_for_each(self, since: int) -> None:
        """What each of several players chose or made can be "those creatures" afterwards."""
        self.antecedents[since:] = [
            one._replace(plural=None) if isinstance(one.ref, refs.Bound) and one.ref != refs.EACH else one
            for one in self.antecedents[since:]
        ]

    def _has_named_itself(self) -> bool:
        return any(one.ref == refs.THIS for one in self.antecedents + self.faint)

    def _other_than(self, wanted: Filter) -> Ref | None:
        """What "other" leaves out: the last such thing spoken of. None if there is none, or if it is this object."""
        if not filters.zones_of(wanted):
            players = (one for one in reversed(self.antecedents) if one.is_player and not one.plural)
            return next((one.ref for one in players if one.topic or isinstance(one.ref, refs.Bound)), None)
        for one in reversed(self.antecedents):
            as_source = self.damage or self.dealing
            if (
                one.ref == refs.THIS
                and not (self.spell or find(wanted, refs.Linked))
                and (not as_source or wanted == filters.ANY_TARGET)
            ):
                break
            if one.plural is None and one.ref in (refs.EVENT_ACTOR, refs.EVENT_SUBJECT):
                continue
            if one.is_player or one.noun is None or filters.OTHER in filters.conjuncts(one.noun) or one.made:
                continue
            words, own = type_words(wanted), type_words(one.noun)
            same_kind = not words or (words & own and words - types.CARD_TYPES <= own)
            sides = side_of(wanted), side_of(one.noun)
            same_side = sides[0] is None or sides[0] == sides[1] or (sides[1] is None and not one.targeted)
            followed = one.ref == refs.EVENT_SUBJECT and self.watches_a_death
            if (
                same_kind
                and (same_side or self.spell)
                and (followed or filters.zones_of(wanted) & filters.zones_of(one.noun))
            ):
                return one.ref
        return None

    def _with_other_bound(self, wanted: Filter) -> Filter:
        parts = filters.conjuncts(wanted)
        rest = filters.without(wanted, filters.OTHER, NOT_YOU)
        other = self._other_than(rest) if filters.OTHER in parts or NOT_YOU in parts else None
        if other is None and filters.OTHER in parts and not filters.zones_of(rest):
            other = refs.YOU
        elif other is None and filters.OTHER in parts and self.spell and filters.zones_of(rest) == ON_BATTLEFIELD:
            # A spell is no permanent, so they are other than whatever it last made or spoke of.
            spoken = (one for one in reversed(self.antecedents) if one.noun and not one.is_player and not one.is_spell)
            other = next((one.ref for one in spoken if one.ref not in (refs.THIS, refs.EACH)), None)
        return wanted if other is None else filters.every(rest, filters.Not(filters.Is(other)))

    def _another_target(self, target: refs.Target) -> refs.Target:
        """Unless an earlier target could be the same, "another" is about something that isn't a target."""
        zones, player = filters.zones_of(target.filter), filters.admits_players(target.filter)
        earlier = [one.noun for one in self.antecedents if one.targeted and one.noun]
        if any(zones & filters.zones_of(noun) or (player and filters.admits_players(noun)) for noun in earlier):
            return target
        other = self._other_than(target.filter) or (refs.THIS if earlier else None)
        if other is None or other in self.spent:
            return target
        return replace(target, filter=filters.every(target.filter, filters.Not(filters.Is(other))), other=False)

    def _resolve(self, pronoun: refs.Pronoun, siblings: list[Ref], parent: Node) -> Ref:
        if pronoun.reflexive and siblings:
            each = any(one.ref == refs.EACH for one in self.antecedents[-1:])
            return refs.EACH if each else siblings[0]
        is_source = isinstance(parent, actions.DealDamage | actions.Divided) and not siblings
        if is_source and pronoun == refs.Pronoun() and self.damage:
            return same_as(self.damage.source)
        if pronoun.personal and self._has_named_itself() and not any(one.made for one in self.antecedents[-1:]):
            return refs.THIS
        if pronoun.which == "chosen" and pronoun.plural and len(chosen := self._chosen_so_far(pronoun)) > 1:
            return refs.Several(chosen)
        if pronoun.which in ("both", "other"):
            return self._of_a_pair(pronoun, siblings)
        for candidates in (self.antecedents, self.faint):
            known = [one for one in reversed(candidates) if one.ref not in siblings or one.is_player or pronoun.plural]
            if fitting := self._fitting(pronoun, known, parent, is_source):
                break
        else:
            return self._last_resort(pronoun)
        meant = fitting[0]
        if pronoun == refs.Pronoun() and meant.weak and meant.plural is None and self._has_named_itself():
            return refs.THIS  # "One or more creatures" aren't "it".
        if isinstance(parent, refs.ControllerOf | refs.OwnerOf) and pronoun.noun is not None:
            self.antecedents.append(meant)  # "That creature's controller sacrifices it."
        elif self.quiet < 2 and not meant.is_player and meant.ref != refs.EACH:
            self.antecedents.append(
                meant._replace(topic=True, token=False, weak=False)
            )  # "Counter that spell unless its controller pays."
        return meant.ref

    def _chosen_so_far(self, pronoun: refs.Pronoun) -> tuple[Ref, ...]:
        noun = pronoun.noun or filters.ANYTHING
        fitting = {one.ref for one in self.antecedents if suits(noun, one, strictly=False)}
        return tuple(one for one in self.selected if one in fitting)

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
        if pronoun.noun is not None:
            counted = [one for one in known if one.plural in (None, pronoun.plural) or one.is_player]
            now_cards = self.removed if pronoun.noun == filters.CARD else set()
            strict = [one for one in counted if one.ref in now_cards or suits(pronoun.noun, one, strictly=True)]
            loose = [one for one in counted if suits(pronoun.noun, one, strictly=False)]
            loose.sort(key=lambda one: one.is_spell)
            fitting = sorted(strict, key=lambda one: self._is_unlikely(pronoun, one, parent)) + loose
            if pronoun.noun == filters.ANYTHING and not any(one.made for one in known):
                fitting.sort(key=lambda one: not one.deals_damage)
            if pronoun.opponent and fitting and fitting[0].ref == refs.ACTOR:
                fitting.sort(key=lambda one: not (one.ref == refs.EVENT_SUBJECT and one.noun == filters.OPPONENT))
            if pronoun.which == "chosen":
                fitting.sort(key=lambda one: one.ref not in self.selected)
            if pronoun.which == "event":
                fitting = [one for one in fitting if one.ref == refs.EVENT_SUBJECT]
            return fitting
        if pronoun.plural:
            return [one for one in known if one.plural is not False or one.is_player]
        fitting = [one for one in known if not one.plural and one.topic and not one.is_player]
        if isinstance(parent, actions.Transform | actions.Tap | actions.Untap):
            fitting = [one for one in fitting if one.ref not in self.removed]
        if isinstance(parent, _FOR_PERMANENTS) and fitting and is_targeting_spell(fitting[0]):
            fitting = [one for one in known if isinstance(one.ref, refs.TargetsOf)]  # Or else ~, which it targets.
        if self.spell and not is_source:  # A spell is "it" only as a source of damage.
            fitting.sort(key=lambda one: one.ref == refs.THIS)
        return sorted(fitting, key=lambda one: self._is_unlikely(pronoun, one, parent))

    def _is_unlikely(self, pronoun: refs.Pronoun, known: Antecedent, parent: Node) -> bool:
        """Whether the sentence would be idle or odd with this meaning, so that an earlier one is taken first."""
        if known.is_player:
            return False
        spent = known.ref in self.spent or getattr(known.ref, "verb", None) in GONE
        if known.ref == self.tested or (spent and isinstance(parent, _FOR_PERMANENTS)):
            return True
        if pronoun.noun is not None:
            if filters.admits_players(pronoun.noun) and not (known.noun and filters.admits_players(known.noun)):
                return True
            part = [one for one in filters.conjuncts(pronoun.noun) if one in filters.FIGHTING]
            if part and not (known.noun and part[0] in known.noun.below):
                return True
            if isinstance(parent, amounts.StatOf) and (
                known.noun == filters.ANY_TARGET or (known.made and not known.topic)
            ):
                return True
            asks = isinstance(parent, conditions.Fits | amounts.StatOf | refs.ControllerOf)
            return (known.weak and not pronoun.plural) or (asks and known.token)
        match parent:
            case conditions.Fits(_, wanted):
                asks_kind = type_words(wanted) or isinstance(wanted, filters.HasColor)
                return known.token or (known.ref == refs.THIS and bool(asks_kind) and not self.spell)
            case refs.ControllerOf():  # A player is never told who controls their own ability.
                return known.ref == refs.THIS
            case refs.AttackedBy():
                return known.ref != refs.EVENT_ACTOR
            case actions.Sacrifice() | amounts.StatOf():
                return known.noun == filters.ANY_TARGET
            case actions.Copy():
                return known.made and known.noun is None
        return False
