"""Targets that are left unsaid."""

import re

from engine.abilities import filters
from engine.abilities.ability import Activated, Functioning, Triggered
from engine.abilities.node import find
from engine.abilities.record import replace
from engine.game.choices import Topic
from engine.rules.targets import is_harmful
from rulings.scenario import script as said
from rulings.scenario.mentions import all_creatures
from rulings.scenario.script import ME, Activate, Details, Holding, Item, Play, Statement, Thing
from rulings.scenario.story import Story, meant, opponent_of


def _may_outlive(story: Story, creature: Thing) -> bool:
    shielded = any(one.word == "shield" for fact in story.facts for one in find(fact, said.Status))
    return shielded or bool(re.search("indestructible|undying|persist|regenerate", story.text(creature)))


def same_target(story: Story, statement: Statement) -> list[Statement] | None:
    """Shock in response to Giant Growth is aimed at the same creature, and so is Giant Growth in response to Shock."""
    match statement, story.items[-1:]:
        case Item(who, Play(card, Details(targets=()) as how) as deed, said.AT_ONCE), [
            Item(other, Play(first, Details(targets=(Thing() as one,))))
        ] if who != other and story.aims_at_permanents(card) and story.aims_at_permanents(first):
            harms = [any(map(is_harmful, story.abilities(spell, Functioning))) for spell in (card, first)]
            wanted = story.targets(card)
            types = {part.type for target in wanted for part in find(target, filters.HasType)}
            fits = not types or not types.isdisjoint(story.face(one).types)
            if harms[0] != harms[1] and len(wanted) == 1 and fits:
                aimed = replace(how, targets=(replace(one, definite=True, state=()),))
                return [replace(statement, deed=replace(deed, details=aimed))]
        case Item(who, Play(card, Details(targets=())), said.AT_ONCE, False), [
            Item(other, Play(first, Details(targets=(), modes=()) as how) as deed) as earlier
        ] if (
            who != other and story.wants_a_result and story.aims_at_permanents(card) and story.aims_at_permanents(first)
        ):
            bodies, wanted = all_creatures(story), story.targets(first)
            if [one.count for one in bodies] == [1] and len(wanted) == 1 and "target creature" in story.text(first):
                only = replace(bodies[0], definite=True)
                story.items[-1] = replace(earlier, deed=replace(deed, details=replace(how, targets=(only,))))
                return same_target(story, statement)
        case Item(who, Play(card, Details(targets=()) as how) as deed, said.UNTIMED, False), [
            Item(other, Play(first, Details(targets=(Thing() as one,))))
        ] if (
            who == other
            and (
                (first.typed or first.label).lower() in story.words
                or (story.goes_on and any(asked.asks in ("dies", "survives") for asked in story.questions))
            )
            and story.aims_at_permanents(card)
            and story.aims_at_permanents(first)
        ):
            # "They cast Ovinize on it, then Gut Shot."
            hostile = any(map(is_harmful, story.abilities(card, Functioning)))
            if (
                hostile
                and story.controller(one) == opponent_of(who)
                and (not re.search("destroy|exile", story.text(first)) or _may_outlive(story, one))
            ):
                return [replace(statement, deed=replace(deed, details=replace(how, targets=(one,))))]
    return None


def hit_again(story: Story, statement: Statement) -> list[Statement] | None:
    """In "it got Bolted last turn and Shocked this turn" both are aimed alike, by one player."""
    casts = [one for one in story.items if isinstance(one.deed, said.Action)]
    match statement, casts[-1:]:
        case Item(_, Play(card, Details(targets=()) as how) as deed, asked=False), [
            Item(caster, Play(first, Details(targets=(Thing(),) as hit)))
        ] if (story.goes_on and all(one.typed.endswith(("ed", "'d")) for one in (card, first))) or (
            statement.who == caster and card.card == first.card and "again" in story.words and story.wants_a_result
        ):
            if story.aims_at_permanents(card):
                return [replace(statement, who=caster, deed=replace(deed, details=replace(how, targets=hit)))]
    return None


def aimed_from_the_stack(story: Story, statement: Statement) -> list[Statement] | None:
    """In "I kill it with its trigger on the stack targeting my 3/3" the last target is the trigger's."""
    match statement:
        case Item(deed=said.Use(_, Details(targets=(Thing() as source, Thing() as victim)) as how) as use) if re.search(
            "on the stack,? (targeting|aimed at)", story.words
        ) and story.has_targets(source, Triggered):
            owner = story.controller(source) or ME
            chosen = Item(owner, said.Answer(victim, topic=Topic.TARGET))
            rest = replace(statement, deed=replace(use, details=replace(how, targets=(source,))))
            return [*story.put(victim, opponent_of(owner)), chosen, rest]
    return None


def aimed_by_a_stand_in(story: Story, statement: Statement) -> list[Statement] | None:
    """A plain creature kills only in combat: "I kill it with a 2/2", "I hit them with a Jitte on a 2/2"."""
    match statement:
        case Item(
            who, said.Use(Thing(card="", pronoun="") as others, Details(targets=(Thing() as source,)), "tap")
        ) if story.abilities(source, Activated) and not story.abilities(others, Activated):
            return [*story.put(others, who or ME), replace(statement, deed=Activate(source))]  # "…with 4 Goblins"
        case Item(
            who, said.Use(Thing(kind=said.Kind(size=(_, _)) as kind) as card, Details(targets=(Thing() as one,)))
        ):
            if story.abilities(card, Activated):
                return None
            own, victim = replace(card, kind=replace(kind, marks=())), replace(meant(one), state=())
            if "Planeswalker" in story.face(one).types:
                fight = [*story.put(one, opponent_of(who)), Item(who, said.Attack((own,), victim))]
            elif "blocking" in kind.marks or story.fights(one):
                fight = [Item(who, said.Block((victim,), (own,)))]
            else:
                fight = [Item(who, said.Attack((own,))), Item(opponent_of(who), said.Block((own,), (victim,)))]
            return [*fight, *[Item(None, said.Question("dies", victim))] * statement.asked]
        case Item(
            who, said.Use(Thing(kind=said.Kind(size=(_, _))) as one, Details(targets=(said.Who() as victim,)), "deal")
        ):
            if not story.abilities(one, Activated):
                return [Item(who, said.Attack((one,), victim)), Item(None, said.Block())]
        case Item(who, said.Use(card, Details(targets=(said.Who() as victim, Thing() as host)), "hit")):
            armed = replace(host, state=(*host.state, said.Status("wearing", other=card)))
            return [Item(who, said.Attack((armed,), victim)), Item(None, said.Block())]
        case Item(who, said.Use(Thing(card="") as land, said.PLAIN, "animate")) if "becomes" not in story.text(land):
            for card in (
                one for one in story.cards_of(who) if "becomes a" in story.text(one) and "target" in story.text(one)
            ):
                return [
                    *story.put(land, who or ME),
                    replace(statement, deed=said.Use(card, Details(targets=(land,)), "animate")),
                ]
    return None


def _is_a_duel(story: Story, spell: Thing) -> bool:
    return [filters.YOURS in one.below and not find(one, filters.Not) for one in story.targets(spell)] == [True, False]


def own_fighter(story: Story, statement: Statement) -> list[Statement] | None:
    """In "I cast Prey Upon to fight their 3/3" the first target is the caster's own creature."""
    match statement:
        case Item(said.Who() as who, Play(card, Details(targets=(Thing() as foe,)) as how) as deed):
            if (
                _is_a_duel(story, card)
                and story.controller(foe) == opponent_of(who)
                and "Creature" in story.face(foe).types
            ):
                own = [one for one in story.cards_of(who) if "Creature" in story.face(one).types]
                if len(own) < 2:
                    fighter = replace(own[0] if own else said.A_CREATURE, whose=who, count=1)
                    return [replace(statement, deed=replace(deed, details=replace(how, targets=(fighter, foe))))]
    return None


def target_in_question(story: Story, statement: Statement) -> list[Statement] | None:
    """ "Can they Murder it?" is about one permanent, even if another would be a legal target."""
    match statement:
        case Item(_, Play(card, Details(targets=(Thing(pronoun="it") as it,)) as how) as deed, asked=True):
            first = it.antecedents[0]
            can_fight = "Creature" in story.face(first).types or story.face(first).has("crew")
            only_creatures = re.search(
                r"target ([\w ]*creature(?! or| spell| card)|(nonland )?permanent)", story.text(card)
            )
            if it.antecedents[1:] and can_fight and only_creatures and story.aims_at_permanents(card):
                aimed = replace(how, targets=(replace(it, antecedents=(first,)),))
                return [replace(statement, deed=replace(deed, details=aimed))]
    return None


def own_biter(story: Story, statement: Statement) -> list[Statement] | None:
    """In "I cast Rabid Bite with my Rats" they are its first target, and the one creature across is its second."""
    match statement, story.items[-1:]:
        case Holding(things=(own,)), [
            Item(said.Who() as who, Play(card, Details(targets=()) as how) as deed) as cast
        ] if story.words.startswith("with ") and _is_a_duel(story, card):
            foes = [one for one in story.cards_of(opponent_of(who)) if "Creature" in story.face(one).types]
            if [one.count for one in foes] == [1] and "Creature" in story.face(own).types:
                pair = (replace(own, whose=who, definite=True, state=()), replace(foes[0], whose=opponent_of(who)))
                story.items[-1] = replace(cast, deed=replace(deed, details=replace(how, targets=pair)))
                return [statement]
    return None
