"""Which of the meanings of "it" a spell or ability could be aimed at."""

import re

from engine.abilities import actions, filters
from engine.abilities.ability import Activated, Functioning
from engine.abilities.node import find
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from engine.rules.targets import is_harmful
from rulings.scenario import script as said
from rulings.scenario.errors import Unreadable
from rulings.scenario.mentions import is_put_in
from rulings.scenario.script import (
    Activate,
    Details,
    Item,
    Play,
    Statement,
    Thing,
    Who,
)
from rulings.scenario.story import Story, meant, target_zones


def fitting_target(story: Story, statement: Statement) -> list[Statement] | None:
    """The "it" of a spell for creatures is a creature, if one was named. Stifle is for a trigger."""
    match statement:
        case Item(_, Play(card, Details(targets=(Thing(ability=None) as target,)) as how) as deed) if (
            story.asks
            and not statement.when.responding_to
            and story.text(card).startswith("counter target activated or triggered ability.")
            and story.has_an_enters_trigger(target)
            and not story.abilities(target, Activated)
        ):
            trigger = replace(meant(target), ability=said.AbilityName("trigger"))
            return [replace(statement, deed=replace(deed, details=replace(how, targets=(trigger,))))]
        case Item(
            _,
            Activate(card, Details(targets=(Thing(pronoun="it") as target,)) as how) as deed,
            said.Timing(responding_to=Thing() as spell),
        ) if (
            spell.card
            and story.is_alike(spell, target)
            and not story.face(spell).is_permanent
            and Zone.STACK not in target_zones(story.abilities(card, Activated))
        ):  # "…in response to their Bolt on it"
            return [replace(statement, deed=replace(deed, details=replace(how, targets=())))]
        case Item(deed=said.Happening((Thing(pronoun="it", ability=None) as target,), zone=Zone.STACK) as event):
            cast = tuple(one for one in target.antecedents if story.was_used(one))
            if cast and cast != target.antecedents:
                return [replace(statement, deed=replace(event, parties=(replace(target, antecedents=cast),)))]
        case Item(
            _,
            Activate(
                Thing(ability=said.AbilityName(start="Equip")), Details(targets=(Thing(pronoun="it") as target,)) as how
            ) as deed,
        ):
            hosts = tuple(one for one in target.antecedents if story.face(one).types.isdisjoint(("Equipment", "Aura")))
            if hosts and hosts != target.antecedents:
                return [
                    replace(
                        statement,
                        deed=replace(deed, details=replace(how, targets=(replace(target, antecedents=hosts),))),
                    )
                ]
        case Item(who, Activate(_, Details(targets=(Thing(pronoun="it") as target,)) as how) as deed) if (
            re.search("save|protect", story.words) and story.is_threatened(who) and target.antecedents[1:]
        ):
            threatened = tuple(filter(story.is_targeted, target.antecedents))[:1]
            aimed = replace(how, targets=(replace(target, antecedents=threatened),))
            return [replace(statement, deed=replace(deed, details=aimed))] if threatened else None
        case Item(
            _,
            Activate(card, Details(targets=(Thing(pronoun="it", ability=None) as target,)) as how)
            | Play(card, Details(targets=(Thing(pronoun="it", ability=None) as target,)) as how) as deed,
        ) if target_zones(story.abilities(card, Activated if isinstance(deed, Activate) else Functioning)) == {
            Zone.STACK
        }:
            cast = tuple(one for one in target.antecedents if story.was_used(one))
            if statement.asked and is_put_in(story, target.antecedents[0]) and "abilit" not in story.text(card):
                return [Item(None, said.Question("countered", target.antecedents[0]))]
            if cast and cast != target.antecedents and "abilit" not in story.text(card) * isinstance(deed, Play):
                aimed = replace(how, targets=(replace(target, antecedents=cast),))
                return [replace(statement, deed=replace(deed, details=aimed))]
        case Item(_, Play(card, Details(targets=(Thing(pronoun="it", ability=None) as target,)) as how) as deed):
            wanted = story.targets(card)
            types = {part.type for one in wanted for part in find(one, filters.HasType)}
            if (
                wanted
                and types <= {"Creature", "Planeswalker"}
                and "Creature" in types
                and story.aims_at_permanents(card)
            ):
                unfit = [one for one in target.antecedents if story.face(one).types == {"Enchantment"}]
                fitting = tuple(one for one in target.antecedents if one not in unfit)
                if unfit and any("Creature" in story.face(one).types for one in fitting):
                    aimed = replace(how, targets=(replace(target, antecedents=fitting),))
                    return [replace(statement, deed=replace(deed, details=aimed))]
    return None


def not_at_itself(story: Story, statement: Statement) -> list[Statement] | None:
    """In "I have Naturalize. Can I cast it on it?" the two are different things."""
    match statement:
        case Item(_, Play(card, details) | Activate(card, details) as deed) if details.targets:
            (target, *rest), card = details.targets, meant(card)
            if (
                isinstance(deed, Play)
                and story.words.rstrip("?").endswith("itself")
                and target_zones(story.face(card).abilities) == {Zone.STACK}
            ):
                raise Unreadable("No: a spell can't target itself (115.5).", "Name another spell for it to target.")
            is_a_spell = isinstance(deed, Play) and bool(re.search("himself|herself", story.words))
            if isinstance(target, Thing) and target.pronoun == "itself" and is_a_spell and statement.who:
                return [
                    replace(statement, deed=replace(deed, details=replace(details, targets=(statement.who, *rest))))
                ]
            if (
                not isinstance(target, Thing)
                or target.pronoun != "it"
                or (
                    isinstance(deed, Activate)
                    and story.is_listed(card)
                    and "Creature" in story.face(card).types
                    and not re.search("destroy|kill", story.words)
                )
            ):
                return None
            others = tuple(one for one in target.antecedents if not card.card or one.card != card.card)
            if not card.card and card.ability and card.ability.start[:1] in ("+", "-"):
                others = tuple(one for one in others if "Planeswalker" not in story.face(one).types)
            if others and others != target.antecedents and not (card.card and story.was_used(card)):
                targets = (replace(target, antecedents=others), *rest)
                return [replace(statement, deed=replace(deed, details=replace(details, targets=targets)))]
    return None


def own_target(story: Story, statement: Statement) -> list[Statement] | None:
    """Ephemerate's "it" is a creature of its caster's, and what a player kills is another's."""
    match statement:
        case Item(Who() as who, said.Happening((Thing(pronoun="it") as target,), actions.Destroy()) as event):
            theirs = tuple(one for one in target.antecedents if story.controller(one) != who)
            if any(story.face(one).is_permanent for one in theirs) and theirs != target.antecedents:
                return [replace(statement, deed=replace(event, parties=(replace(target, antecedents=theirs),)))]
        case Item(
            deed=said.Happening((Thing(pronoun="it") as target,), actions.Put(to=Zone.EXILE), Zone.BATTLEFIELD) as event
        ):
            buried = [
                one for one in target.antecedents if story.is_targeted(one) and story.is_listed(one, Zone.GRAVEYARD)
            ]
            if buried and statement.when.at_once:
                return [replace(statement, deed=replace(event, parties=(buried[0],), zone=Zone.GRAVEYARD))]
        case Item(who, Play(card, Details(targets=(Thing(pronoun="it") as target,))) as deed):
            wanted = story.targets(card)
            theirs = tuple(one for one in target.antecedents if story.was_used(one) and story.controller(one) != who)
            if (
                "counter target" in story.text(card)
                and theirs
                and story.was_used(target)
                and target.antecedents[0] not in theirs
            ):
                details = replace(deed.details, targets=(replace(target, antecedents=theirs),))
                return [replace(statement, deed=replace(deed, details=details))]
            own = tuple(one for one in target.antecedents if story.controller(one) in (who, None))
            own = tuple(one for one in own if story.face(one).is_permanent or not story.aims_at_permanents(card))
            # In combat, a trick is for one's own creature, and removal for the other one.
            bodies = [one for one in target.antecedents if story.face(one).is_permanent]
            fighting = story.wants_a_result and len(bodies) > 1 and all(map(story.fights, bodies[:2]))
            just_used = any(
                isinstance(one.deed, Activate) and one.who == who and story.is_alike(target, one.deed.what)
                for one in story.items[-1:]
            )
            answers_a_trigger = (statement.when.responding_to is not None or just_used) and len(bodies) > 1
            is_restricted = all(filters.YOURS in one.below for one in wanted)
            harms = not is_restricted and any(map(is_harmful, story.abilities(card, Functioning)))
            harms &= not (story.goes_on and "owner's hand" in story.text(card))  # "I block with it and bounce it."
            if (fighting or answers_a_trigger) and harms:
                own, fighting = tuple(one for one in bodies if story.controller(one) != who), True
            if wanted and (is_restricted or fighting) and own and own != target.antecedents:
                details = replace(deed.details, targets=(replace(target, antecedents=own),))
                return [replace(statement, deed=replace(deed, details=details))]
    return None
