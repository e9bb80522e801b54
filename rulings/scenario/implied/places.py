"""Where the cards are that were only named, or placed in passing."""

import re
from collections.abc import Iterator
from itertools import pairwise

from engine.abilities import actions
from engine.abilities.ability import Activated, Triggered
from engine.abilities.node import Effect, Node, find, map_children, substitute
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from engine.game.choices import Topic
from rulings.scenario import script as said
from rulings.scenario.causes import plainest_cause
from rulings.scenario.effects import FIRST
from rulings.scenario.mentions import all_cast, all_named, among, each_once
from rulings.scenario.script import ME, Holding, Item, Kind, Statement, Status, Thing, Who
from rulings.scenario.stand_ins import is_token
from rulings.scenario.story import Story, opponent_of, plain

_VERBS_ASKED = {"draws": "draw", "tokens": "create", "gains": "gain", "mills": "mill", "discards": "discard"}
_IN_PASSING = ("in", "second", "")

_COUNTS_A_GRAVEYARD = r"cards? (you own in exile and )?in (all|your) graveyard"


def _only_enters(story: Story, card: Thing) -> bool:
    """Whether all that it does is done as it enters, so that "does it drain?" needs it played."""
    able = [*story.abilities(card, Triggered), *story.abilities(card, Activated)]
    own = [one for one in able if not one.text.startswith("Evoke")]
    asked = any(card in (one.about, one.other) and one.asks not in ("deals", "takes") for one in story.questions)
    own = [one for one in own if Zone.BATTLEFIELD in one.zones]
    verbs = [verb for one in story.questions if (verb := _VERBS_ASKED.get(one.asks))]
    telling = [one for one in own if any(verb in one.text.lower() for verb in verbs)]
    own = (
        telling
        if [re.match(r"(\w+ — )?When [^,]* enters,", one.text) is not None for one in telling] == [True]
        else own
    )
    return asked and len(own) == 1 and story.has_an_enters_trigger(card)


def _lone_target(story: Story) -> said.Party | None:
    """In "if I target it, do I draw from Remand?" the target is told before the spell."""
    match story.items:
        case [Item(deed=said.Answer(party, topic=Topic.TARGET))]:
            return party
    return None


def named_alone(story: Story, statement: Statement) -> list[Statement] | None:
    match statement:
        case said.Listed(things, who):
            zones = [Zone.BATTLEFIELD if story.face(one).is_permanent else Zone.HAND for one in things]
            return [Holding(one.whose or who, zone, (one,)) for one, zone in zip(things, zones, strict=True)]
        case said.Involved(thing, who) if "command zone" in story.words and "in the command zone or" in story.text(
            thing
        ):
            return [Holding(thing.whose or who, Zone.COMMAND, (plain(thing),))] * (
                not story.is_listed(thing, Zone.COMMAND)
            )
        case said.Involved(thing, who) if (
            thing.ability and not story.items and not story.is_listed(thing) and story.has_an_enters_trigger(thing)
        ):
            return [Item(thing.whose or who, said.Play(plain(thing), as_spell=False), implied=True)]
        case said.Involved(thing, who) if not story.items and not story.is_listed(thing) and _only_enters(story, thing):
            return [Item(thing.whose or who, said.Play(plain(thing), as_spell=False), implied=True)]
        case said.Involved(thing, who) if "Equipment" in story.face(thing).types and not among(
            [thing], all_named(story)
        ):
            hosts = each_once([one for one in all_named(story) if "Creature" in story.face(one).types])
            worn = Status("wearing", other=plain(thing))
            if len(hosts) == 1 and hosts[0].whose in (None, who) and "whenever equipped" in story.text(thing):
                return [said.InState(replace(hosts[0], whose=who, state=(worn,)))]
            return list(story.put(thing, who))
        case said.Involved(thing, who) if "pay for" in story.words and "whenever an opponent" in story.text(thing):
            holder = thing.whose or opponent_of(who)  # Whoever doesn't pay has set it off.
            cause = [] if story.has_actions() else plainest_cause(story, plain(thing), holder) or []
            implied = (replace(one, implied=True) if isinstance(one, Item) else one for one in cause)
            return [*story.put(thing, holder), *implied]
        case said.Involved(thing, who) if story.face(thing).is_permanent:
            hurts_its_own = not story.items and re.search(r"you lose|damage to you\b", story.text(thing))
            return list(story.put(thing, ME if hurts_its_own else who))
        case said.Standing(who, "commander damage", thing=Thing() as dealer) if not story.is_in_play(dealer):
            told = (one for item in story.items for one in find(item, Thing) if not one.pronoun)
            dealer = next((one for one in told if story.is_alike(dealer, one)), dealer)
            crowned = [*story.put(dealer, opponent_of(who))] * (
                not any(one.zone is Zone.OUTSIDE for fact in story.facts for one in find(fact, Holding))
            )
            return [*crowned, statement]
        case said.Involved(thing, who) if (
            thing.card and not story.was_used(thing) and [one.when for one in story.items] == [said.AT_ONCE]
        ):
            response = story.items.pop()  # It has had nothing to respond to.
            saved = [
                replace(one, whose=one.whose or response.who)
                for one in find(response.deed, Thing)
                if "Creature" in story.face(one).types
            ]
            aimed = said.Details(targets=tuple(saved[:1]) * story.aims_at_permanents(thing))
            return [Item(thing.whose or who, said.Play(plain(thing), aimed)), response]
        case said.Involved(thing, _) if thing.card and (aim := _lone_target(story)) and story.has_targets(thing):
            return [Item(story.items.pop().who, said.Play(plain(thing), said.Details(targets=(aim,))))]
        case said.Involved(thing, who):
            unheard_of = bool(thing.card) and not story.was_used(thing)
            is_own = not re.search("player|opponent|controller|target", story.text(thing)) and re.search(
                "discard|you lose", story.text(thing)
            )
            return [Item(thing.whose or (ME if is_own else who), said.Play(plain(thing)))] * unheard_of
    return None


def _place_of(thing: Thing) -> Status | None:
    return next((one for one in thing.state if one.what == "in"), None)


def _without_places(node: Node) -> Node:
    if isinstance(node, Effect):
        return node
    node = map_children(node, _without_places)
    if not isinstance(node, Thing) or all(one.what not in _IN_PASSING for one in node.state):
        return node
    holder = (place := _place_of(node)) and place.other
    state = tuple(one for one in node.state if one.what not in _IN_PASSING)
    return replace(node, state=state, whose=holder if isinstance(holder, Who) else node.whose)


def _holdings(story: Story, things: tuple[Thing, ...], who: Who | None, zone: Zone) -> Iterator[Holding]:
    """In "Forest and Opt in my yard" the place is that of both; "in theirs" repeats the zone before."""
    groups: list[tuple[list[Thing], Status | None]] = [([], None)]
    for thing in things:
        groups[-1] = [*groups[-1][0], thing], _place_of(thing)
        groups += [([], None)] * bool(groups[-1][1])
    for group, place in filter(lambda found: found[0], groups):
        earlier = [fact.zone for fact in story.facts if isinstance(fact, Holding) and fact.zone is not Zone.BATTLEFIELD]
        where = Zone(place.word) if place and place.word else earlier[-1] if place and earlier else zone
        holder = place.other if place and isinstance(place.other, Who) else who
        held = [one for one in map(_without_places, group) if isinstance(one, Thing)]
        # In "Maro and 3 cards in hand" only the cards are in hand.
        counted = where is not zone and (kind := held[-1].kind) is not None and "card" in kind.marks and not kind.types
        if counted and held[0].card:
            yield Holding(who, zone, tuple(held[:-1]))
            held = held[-1:]
        holder = holder or (None if where is Zone.BATTLEFIELD else ME)
        yield Holding(holder, where, tuple(replace(one, whose=None) if one.whose == holder else one for one in held))


def located(story: Story, statement: Statement) -> list[Statement] | None:
    things = [one for one in find(statement, Thing) if any(status.what in _IN_PASSING for status in one.state)]
    if not things or not isinstance(rest := _without_places(statement), Statement):
        return None
    if isinstance(statement, Holding):
        both = tuple(
            replace(one, count=2) if Status("second") in one.state and not story.is_in_play(one) else one
            for one in statement.things
        )
        return list(_holdings(story, both, statement.who, statement.zone))
    found: list[Statement] = []
    for thing in dict.fromkeys(things):
        who, card = thing.whose or getattr(statement, "who", None) or ME, replace(plain(thing), state=())
        zones = [one.zone for one in story.facts if isinstance(one, Holding) and one.zone is not Zone.BATTLEFIELD]
        place = _place_of(thing)
        place = replace(place, word=zones[-1]) if place and not place.word and zones else place
        is_a_land = "Land" in story.face(thing).types and not thing.card
        played = any(isinstance(one.deed, said.Play) and story.is_alike(card, one.deed.what) for one in story.items)
        found += [said.Standing(who, "lands", 1)] * (is_a_land and Status("second") in thing.state and not played)
        if place and place.word and not story.is_listed(thing, Zone(place.word)):
            aimed_at = any(thing in one.targets for one in find(statement, said.Details))
            theirs = aimed_at and place.word == Zone.BATTLEFIELD and not thing.whose
            holder = place.other if isinstance(place.other, Who) else opponent_of(who) if theirs else who
            found += [Holding(holder, Zone(place.word), (card,), place.word == Zone.LIBRARY)] * (
                not story.was_used(thing)
            )
        elif Status("second") in thing.state and not is_a_land and not story.was_used(thing):
            first = [Holding(who, Zone.HAND, (replace(card, count=2),)), Item(who, said.Play(card))]
            found += story.put(card, who) if story.face(thing).is_permanent else first
            if isinstance(getattr(statement, "deed", None), said.Special):
                found.append(Holding(who, Zone.HAND, (card,)))
    return [*found, rest]


def _asked_about(story: Story) -> Thing | None:
    asked = (one.about for one in story.questions if isinstance(one.about, Thing) and not one.about.pronoun)
    return next((one for one in asked if "Creature" in story.face(one).types), None)


def in_hand(story: Story, statement: Statement) -> list[Statement] | None:
    """What a player "has" is in their hand if it is no permanent, or if they go on to cast it."""
    match statement:
        case Holding(Who() as who, zone, (first, *rest), on_top) if (
            zone is not Zone.BATTLEFIELD and rest and ":" not in story.words
        ):
            host = [one for one in story.cards_of(who)[:1] if "Creature" in story.face(one).types]
            if host and story.words.startswith("with ") and story.face(first).types & {"Aura", "Equipment"}:
                worn = said.InState(replace(host[0], state=(Status("wearing", other=first),)))
                return [worn, replace(statement, things=tuple(rest))]
            counts_them = zone is Zone.GRAVEYARD and re.search(_COUNTS_A_GRAVEYARD, story.text(first))
            looks = (on_top and "have" in story.words) or counts_them
            is_out = bool(looks and first.card and story.face(first).is_permanent and rest[-1].kind)
            returns = re.search(r"at the beginning [^.]*target [^.]*from your graveyard", story.text(first))
            is_out |= zone is Zone.GRAVEYARD and "have" in story.words and bool(returns)
            if is_out or f"{first.label.lower()} attacking" in story.words or (first.kind and is_token(first.kind)):
                return [Holding(who, Zone.BATTLEFIELD, (first,)), replace(statement, things=tuple(rest))]
        case Holding(Who() as who, Zone.BATTLEFIELD, (gear, *rest)) if (
            story.words.startswith("with ")
            and "Equipment" in story.face(gear).types
            and not story.facts
            and (bearer := _asked_about(story))
        ):
            worn = said.InState(replace(bearer, whose=who, state=(Status("wearing", other=gear),)))
            return [worn, replace(statement, things=tuple(rest))]
        case Holding(Who() as who, Zone.BATTLEFIELD, things) if "control" not in story.words:
            spells = tuple(
                one
                for one in things
                if (one.kind and "card" in one.kind.marks and {*one.kind.types} <= {"Instant", "Sorcery"})
                or (one.card and not one.state and not story.may_be_a_permanent(one))
            )
            others = tuple(one for one in things if one not in spells)
            return [replace(statement, things=others), Holding(who, Zone.HAND, spells)] if spells else None
        case Item(who, said.Play(Thing(pronoun="it") as card) as deed):
            card = plain(card)
            if any(story.is_alike(card, one) for item in story.items for one in find(item, Thing)):
                return None
            for place, fact in enumerate(story.facts):
                if isinstance(fact, Holding) and any(story.is_alike(card, one) for one in fact.things):
                    if (fact.who, fact.zone, len(fact.things)) == (who, Zone.BATTLEFIELD, 1) and not story.items:
                        story.facts[place] = replace(fact, zone=Zone.HAND)
                    return None
            return [replace(statement, deed=replace(deed, what=card))]
    return None


def listed_already(story: Story, statement: Statement) -> list[Statement] | None:
    """ "…while I had one" adds none."""
    if not isinstance(statement, Holding) or statement.zone is not Zone.BATTLEFIELD:
        return None
    new = tuple(
        one
        for one in statement.things
        if not (one.pronoun == "them" and all(map(story.is_listed, one.antecedents)))
        and not (
            one.card
            and not statement.who
            and not one.whose
            and not one.other
            and story.is_in_play(one)
            and "Legendary" in story.face(one).types
        )
        and not (one.definite and one.card and story.has_entered(one))
        and not (one.definite and story.is_listed(one) and story.controller(plain(one)) == (one.whose or statement.who))
    )
    return None if new == statement.things else [replace(statement, things=new)]


def counters_of_a_player(_: Story, statement: Statement) -> list[Statement] | None:
    """In "Meren with 3 experience counters" they are her controller's."""
    theirs = [one for one in find(statement, Status) if one.what == "counters" and one.word in ("experience", "energy")]
    if not theirs or not isinstance(statement, Holding):
        return None
    things = tuple(
        replace(one, state=tuple(part for part in one.state if part not in theirs)) for one in statement.things
    )
    standings = [said.Standing(statement.who or ME, "counters", one.amount, one.word) for one in theirs]
    return [replace(statement, things=things), *standings] if things != statement.things else None


def with_their_owners(story: Story, statement: Statement) -> list[Statement] | None:
    """ "My Krenko is in the command zone", whoever was spoken of before."""
    match statement:
        case Holding(Who() as who, Zone.BATTLEFIELD, (Thing(pronoun="it") as it,)):  # "…and opp controls the original."
            for place, fact in enumerate(story.facts):
                if (
                    isinstance(fact, Holding)
                    and not fact.who
                    and len(fact.things) == 1
                    and among(fact.things, it.antecedents)
                ):
                    story.facts[place] = replace(fact, who=who)
                    return []
                if (
                    isinstance(fact, Holding)
                    and fact.who != who
                    and fact is story.facts[-1]
                    and "control" in story.words
                ):
                    *others, last = fact.things or (it,)
                    if story.runs_on and not others and fact.zone is Zone.BATTLEFIELD and among([last], it.antecedents):
                        lent = replace(last, state=(*last.state, Status("owned by", other=fact.who)))
                        story.facts[place] = replace(fact, who=who, things=(lent,))  # "I own it, but opp controls it."
                        return []
        case Holding(Who() as who, zone, (first, *_) as things) if zone is not Zone.BATTLEFIELD:
            if first.whose not in (None, who) and all(one.whose in (None, first.whose) for one in things):
                return [replace(statement, who=first.whose)]
    return None


def own_token(story: Story, statement: Statement) -> list[Statement] | None:
    """In "I have Urza and his Construct" the token is Urza's, and not the opponent's."""
    if not isinstance(statement, Holding) or statement.who != ME or statement.zone is not Zone.BATTLEFIELD:
        return None
    for maker, token in pairwise(statement.things):
        its_own = token.whose == said.OPP or (token.count == 1 and "a 0/0" in story.text(maker))
        word = " ".join(token.kind.types).lower() if token.kind and its_own and not token.kind.size else ""
        if word and re.search(rf"create an? [^.]*{word}[^.]* token", story.text(maker)):
            others = tuple(one for one in statement.things if one is not token)
            return [Item(ME, said.Made(maker)), replace(statement, things=others)]
    return None


def borrowed(story: Story, statement: Statement) -> list[Statement] | None:
    """In "I control their Sol Ring" they own it."""
    if not isinstance(statement, Holding) or statement.who is None or "control" not in story.words:
        return None
    first, *rest = statement.things or (Thing(),)
    if first.whose in (None, statement.who) or first.pronoun or story.takes_control() or story.is_in_play(first):
        return None
    holder, owner = statement.who, first.whose
    if re.search(r"\bowns? .* controls?$", story.words) and not rest:
        holder, owner = first.whose or holder, holder
    means = (one.other for one in first.state if isinstance(one.other, Thing) and one.other.whose)
    theirs: dict[Node, Node] = {
        one: replace(one, whose=holder) for one in means if "you control enchanted" in story.text(one)
    }
    first = substitute(first, theirs.get)
    own = replace(first, whose=None, definite=False, state=(*first.state, Status("owned by", other=owner)))
    return [replace(statement, who=holder, things=(own, *rest))]


def one_of_several(story: Story, statement: Statement) -> list[Statement] | None:
    """ "One of their three tokens" tells of all three, and "one of my three spells" of two more."""
    if not isinstance(statement, Item) or isinstance(statement.deed, said.Attack | said.Block):
        return None
    for thing in find(statement, Thing):
        for group in (one for one in thing.state if one.what == "out of" and not story.fights(thing)):
            one, who = replace(thing, state=tuple(part for part in thing.state if part != group)), thing.whose or ME
            rest: list[Statement] = [*story.put(replace(one, count=group.amount, definite=False), who)]
            if thing.kind and "spell" in thing.kind.marks:
                rest = [said.Standing(who, "spells", group.amount - thing.count)]
            return [*rest, substitute(statement, dict[Node, Node]({thing: one}).get)]
    return None


def where_it_is_now(story: Story, statement: Statement) -> list[Statement] | None:
    """A card that is exiled in response to its own return is in a graveyard. One that was cast is tapped after that."""
    match statement:
        case Item(deed=said.Happening((Thing() as card,), actions.Put(to=Zone.EXILE), Zone.BATTLEFIELD) as deed):
            zones = {zone for one in story.abilities(card, Activated) for zone in one.zones}
            if zones == {Zone.GRAVEYARD} and statement.when.responding_to and not story.is_listed(card):
                return [replace(statement, deed=replace(deed, zone=Zone.GRAVEYARD))]
        case said.InState(Thing(state=(Status("tapped"),)) as card) if card.pronoun and not story.is_listed(card):
            if any(story.is_alike(card, one) for one in all_cast(story)) and "Land" not in story.face(card).types:
                return [Item(None, said.Happening((replace(card, state=()),), actions.Tap(FIRST)))]
    return None


def their_own(story: Story, statement: Statement) -> list[Statement] | None:
    """A player sacrifices only what they control (701.21a), so "a creature" isn't one that another has listed."""
    match statement:
        case Item(
            Who() as who, said.Happening((Thing(kind=Kind(), whose=None, definite=False) as one,), actions.Sacrifice())
        ):
            has_one = any(story.is_alike(one, card) and story.face(card).is_permanent for card in story.cards_of(who))
            if not has_one and not statement.asked:
                own = substitute(statement, dict[Node, Node]({one: replace(one, whose=who)}).get)
                is_lacking = story.is_listed(one) or not story.has_actions()
                return [*[Holding(who, Zone.BATTLEFIELD, (one,))] * is_lacking, own]
        case Item(None, said.Happening((said.A_CREATURE,), actions.Put(to=Zone.GRAVEYARD))) if (
            "this turn" in story.words
        ):
            if not story.items and not story.is_listed_as_such(said.A_CREATURE):
                return [Holding(ME, Zone.BATTLEFIELD, (said.A_CREATURE,)), statement]
    return None


def for_the_card_that_counts(story: Story, statement: Statement) -> list[Statement] | None:
    """In "their Unholy Heat with delirium" the graveyard is theirs."""
    word = re.match(r"with (delirium|threshold|metalcraft)", story.words)
    if not word or not isinstance(statement, Holding):
        return None
    asked = (one for part in (*story.affects, *story.questions) for one in find(part, Thing))
    holders = {story.controller(one) for one in (*all_named(story), *asked) if word[1] in story.text(one)} - {None}
    return [replace(statement, who=holders.pop())] if len(holders) == 1 and statement.who not in holders else None
