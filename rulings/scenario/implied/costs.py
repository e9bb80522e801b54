"""Sacrifices, discards and taps that are the costs of something, though they were told as events."""

import re

from engine.abilities import actions, refs
from engine.abilities.ability import Activated, Functioning
from engine.abilities.node import Effect, find
from engine.abilities.record import replace
from engine.abilities.rule_changes import ExtraCost
from engine.abilities.terms import Zone
from engine.oracle.topics.words import NUMBER_WORDS
from rulings.scenario import script as said
from rulings.scenario.errors import Unreadable
from rulings.scenario.limits import repeats
from rulings.scenario.script import (
    UNTIMED,
    AbilityName,
    Activate,
    Details,
    Happening,
    Holding,
    Item,
    Kind,
    Play,
    Statement,
    Thing,
    Who,
)
from rulings.scenario.story import Story, meant, plain


def additional_cost(story: Story, statement: Statement) -> list[Statement] | None:
    """ "I cast Fling and sacrifice the Bears", "I cast Faithless Looting and discard Fiery Temper"."""
    match statement, story.items[-1:]:
        case Item(who, Happening(parties, actions.Sacrifice() | actions.Discard() as effect), when), [
            Item(caster, said.Play(card, details) as play) as last
        ] if who == caster and when == UNTIMED and not details.paid_with:
            costs = (cost for one in story.abilities(card, Functioning) for cost in find(one, ExtraCost))
            if any(find(cost, type(effect)) for cost in costs if not cost.optional):
                paid = tuple(one for one in parties if isinstance(one, Thing))
                story.items[-1] = replace(last, deed=replace(play, details=replace(details, paid_with=paid)))
                return []
            named = tuple(one for one in parties if isinstance(one, Thing) and one.card)
            loots = isinstance(effect, actions.Discard) and re.search(r"draw [^.]*then discard", story.text(card))
            if loots and named and story.goes_on and not story.face(card).is_permanent:
                hand = [Holding(who, Zone.HAND, named)] * (not story.has_a_hand(who))
                return [*hand, *(Item(who, said.Answer(one), implied=True) for one in named)]
    return None


def discarded_on_demand(story: Story, statement: Statement) -> list[Statement] | None:
    """After their Liliana's +1, "I discard Loxodon Smiter" is the choice for that."""
    match statement, story.items[-1:]:
        case Item(Who() as who, Happening((Thing(pronoun="") as card,), actions.Discard()), said.UNTIMED, False), [
            Item(user, Play(source) | Activate(source))
        ] if who != user and story.runs_on and re.search("(player|opponent) discards", story.text(source)):
            return [
                *[Holding(who, Zone.HAND, (plain(card),))] * (not story.has_a_hand(who)),
                Item(who, said.Answer(card)),
            ]
    return None


def sacrificed_to_a_trigger(story: Story, statement: Statement) -> list[Statement] | None:
    """ "I attack with Korvold and sacrifice a Treasure"."""
    match statement, story.items[-1:]:
        case Item(Who() as who, Happening((Thing() as one,), actions.Sacrifice()), said.UNTIMED, False), [
            Item(user, said.Attack((card,)))
        ] if (
            who == user
            and story.goes_on
            and re.search(r"attacks, (you may )?sacrifice (an?|another) ", story.text(card))
        ):
            return [
                *story.put(one, who),
                *(Item(who, answer, implied=True) for answer in (said.Answer(word="yes"), said.Answer(one))),
            ]
    return None


def fed_another(story: Story, statement: Statement) -> list[Statement] | None:
    """In "I sacrifice a creature to Carrion Feeder" it isn't the Feeder, though that is a creature."""
    match statement:
        case Item(said.Who() as who, Activate(card, Details(paid_with=(Thing(kind=Kind()) as paid,)) as how) as deed):
            unnamed = not (paid.definite or paid.other or paid.state) and paid.count == 1
            unnamed &= (
                story.face(paid).is_permanent and not (paid.kind and paid.kind.size) and "discard" not in story.words
            )
            if story.wants_a_result and unnamed and meant(card).card and story.is_alike(paid, card):
                own = story.cards_of(who)
                others = [one for one in own if one.card != meant(card).card and story.is_alike(paid, one)]
                if len(others) < 2:
                    fed = replace(others[0], count=1) if others else replace(paid, other=True)
                    return [replace(statement, deed=replace(deed, details=replace(how, paid_with=(fed,))))]
    return None


def _on_itself(ability: Activated, effect: Effect) -> bool:
    if isinstance(effect, actions.Regenerate | actions.Untap):
        return type(effect)(refs.THIS) in ability.effect.below
    if isinstance(effect, actions.Tap):
        return actions.TapSymbol() in ability.costs
    return any(type(cost) is type(effect) and refs.THIS in cost.parts.values() for cost in ability.costs)


def _on_another(ability: Activated, effect: Effect) -> bool:
    return any(type(cost) is type(effect) and refs.THIS not in cost.parts.values() for cost in ability.costs)


def _activations(story: Story, item: Item, thing: Thing, effect: Effect) -> list[Activate]:
    """That the event would be a part of, if there is just one such ability."""
    permanents = [one for one in thing.antecedents if story.face(one).is_permanent]
    card = next((one for one in permanents if story.controller(one) in (None, item.who)), next(iter(permanents), thing))
    if story.controller(card) not in (None, item.who) and not isinstance(effect, actions.Discard):
        return []
    abilities = [one for one in story.abilities(card, Activated) if isinstance(one, Activated)]
    if own := [one for one in abilities if _on_itself(one, effect)]:
        named = AbilityName(start=own[0].text.partition(":")[0]) if len(own) == 1 < len(abilities) else None
        return [Activate(replace(thing, ability=named, count=1), for_mana=all(one.is_mana for one in own))]
    if isinstance(effect, actions.Tap) and "Land" in story.face(card).types and not abilities:
        return [Activate(replace(thing, count=1), for_mana=True)]
    outlets = [
        (source, ability)
        for source in story.cards_of(item.who)
        for ability in story.abilities(source, Activated)
        if isinstance(ability, Activated)
        and _on_another(ability, effect)
        and Zone.BATTLEFIELD in ability.zones
        and isinstance(effect, actions.Sacrifice | actions.Discard)
    ]
    if len(outlets) != 1:
        return []
    ((source, ability),) = outlets
    named = AbilityName(start=ability.text.partition(":")[0])
    return [Activate(replace(source, ability=named), Details(paid_with=(replace(thing, count=1),)))]


def own_ability(story: Story, statement: Statement) -> list[Statement] | None:
    """Only an ability can be used in response, or be asked about. Otherwise it may be one or the other."""
    match statement:
        case Item(
            said.Who(),
            Happening(
                (Thing() as thing,),
                actions.Sacrifice() | actions.Discard() | actions.Tap() | actions.Untap() | actions.Regenerate(),
            ) as deed,
            when,
        ) if deed.voluntary or not deed.or_else:
            groups = [one for one in thing.antecedents if one.count > 1]
            if thing.pronoun == "them" and "both" in story.words and [one.count for one in groups] == [2]:
                thing = groups[0]
            found = _activations(story, statement, thing, deed.effect)
            if deed.or_else:
                found = [
                    replace(one, details=replace(deed.or_else.details, paid_with=one.details.paid_with))
                    for one in found
                ]
            if not found and (statement.asked or deed.or_else):
                words = meant(thing).label or "it"
                raise Unreadable(f"I can't tell what would let you do that with {words}.", "Name the card that does.")
            saves = deed.voluntary or isinstance(deed.effect, actions.Regenerate)
            if found and when == UNTIMED and saves and story.is_threatened(statement.who):
                statement = replace(statement, when=(when := said.AT_ONCE))
            if found and statement.asked and isinstance(deed.effect, actions.Regenerate) and when == said.AT_ONCE:
                found[0] = replace(found[0], details=Details(purpose=said.Question("survives", thing)))
            own_tap = isinstance(deed.effect, actions.Tap | actions.Regenerate) and (
                story.controller(thing) == statement.who or all(one.for_mana for one in found)
            )
            for_damage = any(one.asks in ("takes", "deals", "damage") for one in story.questions) and any(
                re.search(": [^.]*damage", story.text(one.what)) for one in found
            )
            if found and (statement.asked or when != UNTIMED or deed.voluntary or own_tap or for_damage):
                again = replace(statement, deed=found[0], when=said.AT_ONCE if when != UNTIMED else when)
                unlisted = isinstance(deed.effect, actions.Discard) and not story.has_a_hand(statement.who)
                hand = [Holding(statement.who, Zone.HAND, (replace(thing, whose=None),))] * (
                    unlisted and not thing.pronoun
                )
                held = story.put(thing, statement.who) if thing.count > 1 and not unlisted and statement.who else ()
                return [
                    *hand,
                    *held,
                    replace(statement, deed=found[0]),
                    *[again] * (repeats(thing.count) - 1),
                ]
            if found and thing.count == 1 and not found[0].for_mana and "this turn" not in story.words:
                return [replace(statement, deed=replace(deed, or_else=found[0]))]
    return None


def card_to_discard(story: Story, statement: Statement) -> list[Statement] | None:
    """ "I discard a card to it"."""
    match statement:
        case Item(who, Activate(source, Details(paid_with=(Thing(pronoun="", state=()) as card,)))):
            discarded = "discard" in story.words or (card.kind is not None and "card" in card.kind.marks)
            if discarded and "discard" in story.text(source) and not story.has_a_hand(who):
                return [Holding(who, Zone.HAND, (card,)), statement]
    return None


def tapped_for_another(story: Story, statement: Statement) -> list[Statement] | None:
    """ "I tap Winter Orb for mana" with Urza out, and "I tap my Elves for Heritage Druid"."""
    match statement:
        case Item(who, Activate(card, for_mana=True)) if meant(card).card and "add " not in story.text(card):
            for source in story.cards_of(who):
                if re.search(r"tap an untapped \w+ you control: add", story.text(source)):
                    paid = Activate(source, Details(paid_with=(card,)), for_mana=True)
                    return [*story.put(card, who or said.ME), replace(statement, deed=paid)]
        case Item(who, Activate(source, Details(paid_with=(card,)), for_mana=True) as deed) if re.search(
            r'have "\{t\}: add', story.text(source)
        ) and not story.abilities(source, Activated):
            there = (*story.put(source, who or said.ME), *story.put(card, who or said.ME))
            return [*there, replace(statement, deed=Activate(card, for_mana=True))]  # Cryptolith Rite only grants it.
        case Item(_, Activate(source, Details(paid_with=(Thing(count=1, plural=True) as group,)) as how) as deed):
            wanted = re.search(r"(?:tap|sacrifice) (two|three|four|five) ", story.text(source))
            if wanted and not story.is_listed(replace(group, whose=None)):
                several = replace(group, count=NUMBER_WORDS[wanted[1]], plural=False)
                return [replace(statement, deed=replace(deed, details=replace(how, paid_with=(several,))))]
    return None


def fed_one_by_one(story: Story, statement: Statement) -> list[Statement] | None:
    """With Tireless Tribe out, "I discard four cards" is four activations, if nothing else makes them discard."""
    match statement:
        case Item(
            said.Who(), Happening(parties, actions.Sacrifice() | actions.Discard() as effect) as deed, asked=False
        ):
            things = [one for one in parties if isinstance(one, Thing)]
            verb = "discard" if isinstance(effect, actions.Discard) else "sacrifice"
            used = (one.deed.what for one in story.items if isinstance(one.deed, said.Play | Activate))
            is_told = any(verb in story.text(one) for one in used)
            is_new = story.wants_a_result and sum(one.count for one in things) > 1 and not deed.voluntary
            if is_new and not is_told and all(_activations(story, statement, one, effect) for one in things):
                each = [replace(deed, parties=(one,), together=False, voluntary=True) for one in things]
                first = replace(statement, deed=each[0], when=statement.when if story.has_actions() else UNTIMED)
                alike = len({(one.card, one.kind) for one in things}) == 1 < len(things) and verb == "sacrifice"
                there = story.put(replace(things[0], count=len(things)), statement.who or said.ME) if alike else ()
                return [*there, first, *(replace(statement, deed=one) for one in each[1:])]
    return None


def fed_to_both(story: Story, statement: Statement) -> list[Statement] | None:
    """In "can I sacrifice it to both?" the one is done, and the other is asked."""
    match statement:
        case Item(who, Activate(Thing(pronoun="them") as both, Details(paid_with=(_,)) as how), asked=True):
            outlets = [one for one in both.antecedents if story.abilities(one, Activated)]
            if len(outlets) == 2:
                last = replace(statement, deed=Activate(outlets[1], how), when=said.AT_ONCE)
                return [Item(who, Activate(outlets[0], how)), last]
    return None


def discarded_to_theirs(story: Story, statement: Statement) -> list[Statement] | None:
    """In "I discard it to their Liliana" they activate her, and the card is a choice."""
    match statement:
        case Item(
            Who() as who, Activate(Thing(whose=Who() as user) as source, said.Details(paid_with=(card,))), asked=False
        ) if user != who and "discard" in story.words:
            held = [Holding(who, Zone.HAND, (replace(plain(card), state=()),))] * (not story.has_a_hand(who))
            return [
                *held,
                replace(statement, who=user, deed=Activate(source)),
                Item(who, said.Answer(replace(card, state=()))),
            ]
    return None
