"""Targets that are left unsaid, or that only "other" tells apart."""

import re

from engine.abilities import filters
from engine.abilities.ability import Activated, Functioning, Triggered
from engine.abilities.node import Node, find, substitute
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from engine.game.choices import Topic
from engine.rules.targets import is_harmful
from rulings.scenario import script as said
from rulings.scenario.mentions import all_acted_on, all_creatures, is_put_in
from rulings.scenario.script import ME, Activate, Details, Holding, Item, Play, Statement, Thing
from rulings.scenario.stand_ins import described
from rulings.scenario.story import Story, meant, opponent_of, target_zones

_HELPS_OTHERS = r"(creatures|permanents) you control (get|gain|have|during)|on an artifact or creature you control"
_OF_THE_OTHERS = frozenset({"dies", "survives", "untaps", "boosted", "has", "what", "counters", "gets counters"})
_OF_OTHERS = r"players|opponents|\b(an)?other |creatures you control"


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


def _is_one_of_several(story: Story, thing: Thing) -> bool:
    """ "One of my Squirrels" isn't Chatterfang, if that is the only one named."""
    if not thing.kind or thing.kind.name or thing.other or not re.search(r"one of (my|their|his|her) ", story.words):
        return False
    fitting = [one for one in story.cards_of(thing.whose) if story.is_alike(thing, one)]
    return thing.whose is not None and len(fitting) == 1 and bool(fitting[0].card) and fitting[0].count == 1


def _would_be_gone(story: Story, item: Item, target: Thing) -> bool:
    """Ghost Quarter on "my own land" isn't aimed at itself, since it is sacrificed."""
    match item:
        case Item(who, Activate(card, Details(targets=aimed_at))) if target in aimed_at and target.whose == who:
            others = [one for one in story.cards_of(who) if story.is_alike(target, one) and one.card != card.card]
            is_a_sort = target.kind is not None and not target.kind.name and story.is_alike(target, card)
            return is_a_sort and not others and bool(re.search(r"sacrifice this \w+: [^.]*target", story.text(card)))
    return False


def _a_new_one(like: Thing) -> tuple[Thing, Holding]:
    """One that no card can be taken for, and its place on the battlefield."""
    kind = like.kind and replace(like.kind, name=f"other {described(like.kind)}", plural=False)
    new = replace(like, kind=kind, definite=True, other=False, plural=False)
    return new, Holding(like.whose, Zone.BATTLEFIELD, (replace(new, whose=None, definite=False),))


def told_apart(story: Story, statement: Statement) -> list[Statement] | None:
    """A card that acts on others isn't "their other creatures", nor "their creature" that was told of before it."""
    match statement:
        case Item(None, said.Question(about=Thing(other=True, kind=said.Kind(name=""), whose=said.Who()) as one)):
            known = [card for card in story.cards_of(one.whose) if story.is_alike(one, card)]
            creates = any("create" in story.text(card) for card in story.cards_of(one.whose))
            if not creates and [(bool(card.card), card.count) for card in known] == [(True, 1)]:
                new, held = _a_new_one(one)
                return [held, substitute(statement, dict[Node, Node]({one: new}).get)]
        case Item(None, said.Question(asks, Thing(kind=said.A_CREATURE.kind, whose=said.Who()) as one)) if (
            asks in _OF_THE_OTHERS and one.count == 1 and not one.state
        ):
            known = [card for card in story.cards_of(one.whose) if story.is_alike(one, card)]
            helps = len(known) == 1 and known[0].card and re.search(_HELPS_OTHERS, story.text(known[0]))
            if helps and (one.plural or not (story.is_targeted(known[0]) or story.fights(known[0]))):
                new, held = _a_new_one(one)
                return [held, substitute(statement, dict[Node, Node]({one: new}).get)]
        case Holding(said.Who() as who, Zone.BATTLEFIELD, (card,)) if card.card and "only" not in story.words:
            aimed_at = (one for item in story.items for how in find(item, Details) for one in how.targets)
            vague = [one for one in aimed_at if isinstance(one, Thing) and one.kind == said.A_CREATURE.kind]
            for one in (one for one in vague if one.whose == who and not story.is_listed(one)):
                if story.is_alike(one, card) and re.search(_OF_OTHERS, story.text(card)):
                    new, held = _a_new_one(one)
                    story.items[:] = [substitute(item, dict[Node, Node]({one: new}).get) for item in story.items]
                    return [held, statement]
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


def _another_attacker(story: Story, statement: Statement) -> list[Statement] | None:
    """ "I block their other attacker" adds one to a lone attacker."""
    match statement, story.items[-1:]:
        case Item(deed=said.Block((Thing(other=True, kind=said.Kind() as kind) as one,)) as block), [
            Item(deed=said.Attack((Thing(count=1, plural=False, pronoun="") as first,)) as attack) as earlier
        ]:
            name = f"other {described(replace(kind, marks=()))}".strip()
            new = replace(one, kind=replace(kind, marks=(), types=kind.types or ("Creature",), name=name), other=False)
            story.facts.append(Holding(earlier.who or one.whose, Zone.BATTLEFIELD, (replace(new, whose=None),)))
            story.items[-1] = replace(earlier, deed=replace(attack, attackers=(first, new)))
            return [replace(statement, deed=replace(block, attackers=(replace(new, definite=True),)))]
    return None


def another_one(story: Story, statement: Statement) -> list[Statement] | None:
    """ "Their other creature" is a new one, if only one such is known."""
    if not isinstance(statement, Item) or not isinstance(deed := statement.deed, Play | Activate | said.Happening):
        return _another_attacker(story, statement)
    parties = deed.parties if isinstance(deed, said.Happening) else (*deed.details.targets, *deed.details.paid_with)
    for one in (one for one in parties if isinstance(one, Thing) and one.kind and one.count > 1 and one.whose):
        is_event = isinstance(deed, said.Happening) and deed.zone is Zone.BATTLEFIELD
        if is_event and sum(card.count for card in story.cards_of(one.whose) if story.is_alike(one, card)) < one.count:
            new = replace(one, whose=None, definite=False)
            return [Holding(one.whose, Zone.BATTLEFIELD, (new,)), statement]  # "Two of my creatures die"
    for one in (one for one in parties if isinstance(one, Thing) and one.whose):
        if _is_one_of_several(story, one) or _would_be_gone(story, statement, one):
            new, held = _a_new_one(one)
            return [held, substitute(statement, dict[Node, Node]({one: new}).get)]
    for one in (one for one in parties if isinstance(one, Thing) and one.other and one.count == 1 and not one.plural):
        if (
            not one.kind
            or one.pronoun
            or not story.face(one).is_permanent
            or getattr(deed, "zone", None) is Zone.OUTSIDE
        ):
            continue
        who = one.whose or statement.who or ME
        known = [card for card in story.cards_of(who) if story.is_alike(one, card)]
        known = [card for card in known if not card.card or "the other" in story.words]
        if sum(card.count for card in known) <= 1:
            new = replace(one, kind=replace(one.kind, name=f"other {described(one.kind)}"), other=False, definite=True)
            held = Holding(who, Zone.BATTLEFIELD, (replace(new, whose=None, definite=False),))
            # An unlisted 2/2 that was aimed at would otherwise be taken for the new one.
            first = [card for card in all_acted_on(story) if card.whose == who and card.kind and card.kind.size]
            there = [fact for card in first for fact in story.put(card, who)]
            return [*there, held, substitute(statement, dict[Node, Node]({one: new}).get)]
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
