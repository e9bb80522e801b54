"""Sacrifices, discards and taps that are the costs of something, though they were told as events."""

import re

from engine.abilities import actions, refs, types
from engine.abilities.ability import Activated, Functioning
from engine.abilities.mana import ManaCost
from engine.abilities.node import Effect, find
from engine.abilities.record import replace
from engine.abilities.rule_changes import ExtraCost
from engine.abilities.terms import Zone
from engine.oracle.topics.words import NUMBER_WORDS
from rulings.scenario import script as said
from rulings.scenario.errors import Unreadable
from rulings.scenario.limits import repeats
from rulings.scenario.markers import RIDER
from rulings.scenario.mentions import all_named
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
from rulings.scenario.story import Story, meant, plain, target_zones

_COMMANDER = Thing(kind=Kind(marks=("commander",)))
_TOKEN = Thing(kind=Kind(marks=("token",)))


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


def card_to_pitch(story: Story, statement: Statement) -> list[Statement] | None:
    """Whoever evokes Solitude has the white card that it takes, unless their hand is listed."""
    match statement:
        case Item(_, said.Play(card, Details(keywords=(), paid_with=(pitch,)) as how) as deed) if (
            said.IN_HAND in pitch.state and re.search("from your hand rather than pay", story.text(card))
        ) or (statement.asked and re.search(r"you may (sacrifice|return|tap) [^.]*rather than pay", story.text(card))):
            return [replace(statement, deed=replace(deed, details=replace(how, keywords=("alternative",))))]
        case Item(
            who, said.Play(card, Details(keywords=(_, *_), paid_with=() | (Thing(kind=Kind(None, (), ())),))) as deed
        ):
            if "bargain" in deed.details.keywords and not deed.details.paid_with and not story.is_listed(_TOKEN):
                return [Holding(who, Zone.BATTLEFIELD, (_TOKEN,)), statement]
            needs_a_commander = "if you control a commander" in story.text(card) and not statement.asked
            if needs_a_commander and not any(story.is_alike(_COMMANDER, one) for one in all_named(story)):
                return [Holding(who, Zone.BATTLEFIELD, (_COMMANDER,)), statement]
            color = re.search(r"exile an? (\w+) card from your hand", story.text(card))
            if color and color[1] in types.COLORS and not story.has_a_hand(who):
                pitched = (Thing(kind=Kind(colors=(color[1],), marks=("card",), name=f"{color[1]} card")),)
                paid = replace(deed, details=replace(deed.details, paid_with=pitched))
                return [Holding(who, Zone.HAND, pitched), replace(statement, deed=paid)]
    return None


def free_of_itself(story: Story, statement: Statement) -> list[Statement] | None:
    """ "Can I cast Ornithopter for free?" is about its cost, if nothing here offers another."""
    match statement:
        case Item(_, Play(card, Details(keywords=("alternative",), targets=(Thing() as one,)) as how) as cast) if (
            story.words.endswith("without paying")
            and "ward" in story.text(one)
            and "rather than" not in story.text(card)
        ):
            return [
                replace(
                    statement, deed=replace(cast, details=replace(how, keywords=(), answers=(said.Answer(word="no"),)))
                )
            ]
        case Item(who, Play(card, how), asked=True) if (
            how == Details(keywords=("alternative",)) and "free" in story.words
        ):
            texts = " ".join(map(story.text, (card, *all_named(story))))
            if story.face(card).mana_cost == ManaCost(0) and not re.search("rather than|without paying", texts):
                return [Item(None, said.Question("cost", replace(card, whose=who), word="free"))]
        case Item(Who() as who, Play(card, Details(keywords=(), paid_with=()) as how) as free, asked=True) if (
            said.Standing(who, "mana") in story.facts and "rather than pay this spell" in story.text(card)
        ):
            if not any("Land" in story.face(one).types for one in story.cards_of(who)):  # It is the only way.
                return [replace(statement, deed=replace(free, details=replace(how, keywords=("alternative",))))]
        case Item(Who() as who, Play(card, Details(keywords=(), paid_with=()) as how) as free, asked=True) if (
            price := re.search(r"pay (\d+) life[^.]* rather than pay this spell", story.text(card))
        ):
            if said.Standing(who, "life", int(price[1])) in story.facts:  # That is why the total was told.
                paid = replace(free, details=replace(how, keywords=("alternative",)))
                return [replace(statement, deed=paid)]
        case Item(_, Activate(_, Details(keywords=("alternative",)) as how) as deed, asked=False) if (
            story.words.endswith("without paying")
        ):
            return [replace(statement, deed=replace(deed, details=replace(how, keywords=())))]
        case Item(who, Activate(_, Details(keywords=("alternative",)) as how) as deed, asked=True):
            if not re.search("rather than|without paying", " ".join(map(story.text, all_named(story)))):
                done = replace(statement, deed=replace(deed, details=replace(how, keywords=())), asked=False)
                return [done, Item(None, said.Question("paid", who))]
        case Item(_, Play(card, Details(keywords=("alternative",)) as how) as cast, asked=True) if (
            "mana" in story.words
        ):
            cost = story.face(card).mana_cost
            if cost and not cost.generic and cost.symbols and all(one.endswith("/P") for one in cost.symbols):  # 107.4f
                with_life = replace(how, keywords=(), life=2 * len(cost.symbols))
                return [replace(statement, deed=replace(cast, details=with_life))]
    return None


def convoked_by_name(story: Story, statement: Statement) -> list[Statement] | None:
    """ "Can I tap them for convoke?" is about the card with convoke that has come up."""
    match statement:
        case Item(who, Play(Thing(kind=Kind(text=("convoke",))), how)):
            for card in (one for one in all_named(story) if one.card and story.face(one).has("convoke")):
                return [replace(statement, who=who, deed=Play(replace(plain(card), state=()), how))]
    return None


def _takes_mana(story: Story, card: Thing) -> bool:
    cost = story.face(card).mana_cost
    return bool(cost and cost.value) and "/P" not in str(cost) and not re.search("cost|convoke|delve", story.text(card))


def no_mana_left(story: Story, statement: Statement) -> list[Statement] | None:
    """After a cast, "and have no mana left" only says that nothing more is paid."""
    match statement:
        case said.Standing(who, "mana") if re.search(r"no (more |extra )?mana left|no (more|extra) mana", story.words):
            paid = any(one.who == who and isinstance(one.deed, said.Play | Activate) for one in story.items)
            if paid or re.search("no (more|extra)", story.words):
                return [Item(who, said.Answer(word="no", every_time=True), implied=True)]
        case said.Standing(who, "mana") if "tapped out" in story.words and any(
            one.implied and one.who == who and isinstance(one.deed, Play) for one in story.items
        ):
            return [Item(who, said.Answer(word="no", every_time=True), implied=True)]
        case Item(said.Who() as who, said.Play(card, how), asked=False) if said.Standing(
            who, "mana"
        ) in story.facts and (
            statement.implied or (story.goes_on and who != said.ME and not how.keywords and _takes_mana(story, card))
        ):
            if not any("Land" in story.face(one).types for one in story.cards_of(who)):  # They tapped out for it.
                story.facts.remove(said.Standing(who, "mana"))
                return [statement, Item(who, said.Answer(word="no", every_time=True), implied=True)]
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


def paid_by_a_rider(story: Story, statement: Statement) -> list[Statement] | None:
    """ "I cast it with Cavern of Souls" spends Cavern's mana on it (106.6)."""
    if (
        not isinstance(statement, Holding)
        or not re.match(r"(with|using|off) |.*\bto (cast|pay for) ", story.words)
        or len(statement.things) != 1
    ):
        return None
    (named,) = statement.things
    for source in (one for one in named.antecedents or (named,) if re.search(RIDER, story.text(one))):
        for place, item in reversed(list(enumerate(story.items))):
            if (
                isinstance(item.deed, Play)
                and item.who
                and Zone.STACK not in target_zones(story.face(item.deed.what).abilities)
            ):
                mana = replace(plain(source), state=(), ability=said.AbilityName(about="mana"))
                story.next_place = place
                story.facts += [one for one in story.put(source, item.who) if isinstance(one, Holding)]
                return [Item(item.who, Activate(mana, for_mana=True), item.when)]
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
