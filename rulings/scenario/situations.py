"""The usual situations in which two cards could meet, for a question that names nothing else."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.abilities import actions, filters, flow, patterns
from engine.abilities.ability import Activated, Functioning, Triggered
from engine.abilities.node import find
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from rulings.scenario import script as said
from rulings.scenario.causes import plainest_cause
from rulings.scenario.effects import FIRST
from rulings.scenario.phrases import Clause
from rulings.scenario.script import AT_ONCE, ME, OPP, Details, Holding, Item, Kind, Play, Statement, Status, Thing, Who
from rulings.scenario.staging import ENOUGH_X
from rulings.scenario.story import Story, opponent_of, plain, target_zones

Situation = tuple[Statement, ...]
_BEAR = Thing(kind=Kind((2, 2)))
_A_GREEN_SPELL = Thing(kind=Kind((2, 2), ("green",), name="Green Creature", mana_value=2))
_MOST_WAYS = 4
ANY_DIFFERENCE = ("affected", "changes")
"""The verbs of a `Pair` that don't ask for something to be stopped."""


class Trial(NamedTuple):
    """One use of a card, with and without another that might get in its way."""

    without: Situation
    beside: Situation


def pair_in(clauses: Sequence[Clause], text: str) -> tuple[said.Pair, ...]:
    """If they are one question about two cards, and say nothing more."""
    told = [one for one in clauses if one.statements]
    things = list(dict.fromkeys(one for clause in told for one in find(clause, Thing)))
    items = [one for clause in told for one in find(clause, Item)]
    is_bare = all(one.card and not (one.state or one.ability or one.asides) for one in things)
    if len(told) != 1 or len(things) != 2 or not is_bare or any(one.when != said.UNTIMED for one in items):
        return ()
    first, second = sorted(things, key=lambda one: text.lower().find((one.typed or one.label).lower()[:5]))
    match told[0].statements:
        case (Item(deed=said.Affects(source, verb, other)),):
            return (said.Pair(source, verb, other),)
    if re.search(r"(?i)\b(gets? (around|past)|bypass|works? (under|through))\b", text):
        return (said.Pair(second, "stops", first, inverted=True),)
    return (said.Pair(first, "changes", second),) * bool(re.search(r"(?i)\b(double|(work|combo) with)\b", text))


def _out(who: Who, card: Thing) -> Holding:
    return Holding(who, Zone.BATTLEFIELD, (card,))


def _is_worn(story: Story, card: Thing) -> bool:
    return "Equipment" in story.face(card).types or "enchant creature" in story.text(card)


def _present(story: Story, card: Thing, who: Who, other: Thing) -> Situation:
    """On the battlefield, and set up to matter to the other card."""
    text, cost = story.text(card), story.face(other).mana_cost
    if _is_worn(story, card):
        return (_out(who, replace(_BEAR, state=(Status("wearing", other=card),))),)
    named = (Status("chosen", other=other),) * ("card name" in text)
    counts = "charge counters" in text and "counter that spell" in text
    charged = (Status("counters", cost.value if cost else 0, "charge"),) * counts
    return (_out(who, replace(card, state=named + charged)),)


def _stock(story: Story, card: Thing, who: Who) -> Situation:
    """Something for it to work on, where it doesn't ask for a target or a choice."""
    text, foe = story.text(card), opponent_of(who)
    swept = re.findall(r"(?:all|each) (?:nonland |other )?(creature|land|artifact|enchantment)", text)[:1]
    return (
        *(_out(foe, _BEAR if one == "creature" else Thing(kind=Kind(types=(one.title(),)))) for one in swept),
        *[_out(who, _BEAR)] * bool(re.search(r"sacrifice (a|another) creature|each creature you control", text)),
        *[Holding(who, Zone.LIBRARY, (_BEAR,))] * text.startswith("search your library for a card"),
        *[Holding(foe, Zone.GRAVEYARD, (_BEAR,))] * ("'s graveyard" in text),
        *[Holding(foe, Zone.HAND, (_BEAR,))] * ("their hand" in text),
        *[Holding(who, Zone.LIBRARY, (_BEAR,), on_top=True)] * bool(re.search(r"top \w+ cards", text)),
    )


def _casts(story: Story, card: Thing, how: Details) -> Iterator[Play]:
    modals = [one for ability in story.abilities(card, Functioning) for one in find(ability, flow.Modal)]
    is_a_spell = not story.face(card).is_permanent
    yield Play(card, how, as_spell="Land" not in story.face(card).types)
    if story.face(card).has("evoke"):
        yield Play(card, replace(how, keywords=("evoke",)))
    if "rather than pay this spell" in story.text(card):
        yield Play(card, replace(how, keywords=("alternative",)))
    for place, face in list(enumerate(story.library.card(card.card).faces))[1:]:
        yield from [Play(replace(card, face=place, label=face.name), how)] * bool(face.mana_cost)
    for modal in modals[:1] if is_a_spell else ():
        yield from (Play(card, replace(how, modes=(place + 1,))) for place in range(len(modal.modes))[:_MOST_WAYS])


def uses_of(story: Story, card: Thing, who: Who, other: Thing, how: Details = said.PLAIN) -> Iterator[Situation]:
    """It is cast, activated, set off or killed."""
    face, it = story.face(card), replace(card, definite=True)
    if target_zones(face.abilities) == {Zone.STACK} and not face.is_permanent:
        yield Item(opponent_of(who), Play(_A_GREEN_SPELL)), Item(who, Play(card), AT_ONCE)
        yield Item(opponent_of(who), Play(Thing(kind=Kind(types=("Sorcery",))))), Item(who, Play(card), AT_ONCE)
        return
    yield from ((Item(who, one),) for one in _casts(story, card, how))
    if not face.is_permanent:
        return
    there = _present(story, card, who, other)
    for ability in story.abilities(card, Activated)[:_MOST_WAYS]:
        named = replace(it, ability=said.AbilityName(start=ability.text.partition(":")[0]))
        place = there if Zone.BATTLEFIELD in ability.zones else (Holding(who, min(ability.zones), (card,)),)
        yield *place, Item(who, said.Activate(named, replace(how, x=None)))
    for begins in [one for ability in story.abilities(card, Triggered) for one in find(ability, patterns.Begins)][:1]:
        yield *there, Item(None, said.RunOn(), said.Timing(steps=begins.steps[:1], whose=who))
    if cause := plainest_cause(story, it, who):
        yield *there, *cause
    elif any(re.search("dies|persist|undying", one.text.lower()) for one in story.abilities(card, Triggered)):
        dying = said.Happening((it,), actions.Put(FIRST, Zone.GRAVEYARD), words=f"{card.label} dies")
        yield *there, Item(None, dying)


def _places_for(story: Story, card: Thing, who: Who, user: Thing, out: bool) -> Iterator[tuple[Situation, Details]]:
    """Where it would have to be for another card to do something to it."""
    text, it = story.text(user), replace(card, definite=True)
    aimed = Details(targets=(it,)) if story.has_targets(user) else said.PLAIN
    chosen = Details(answers=(said.Answer(word="yes"), said.Answer(it)))
    if story.face(card).is_permanent and out:
        yield _present(story, card, who, user), said.PLAIN
        yield from [(_present(story, card, who, user), aimed)] * bool(aimed.targets)
    if "graveyard" in text and not re.search(r"all (creatures|artifacts|enchantments)", text):
        yield (Holding(who, Zone.GRAVEYARD, (card,)),), aimed
    if re.search(r"(your|their) hand\b", text):
        yield (Holding(who, Zone.HAND, (card,)),), chosen
    if "library" in text or story.face(user).has("cascade"):
        yield (Holding(who, Zone.LIBRARY, (card,), on_top=True),), chosen


def _sides(card: Thing, likelier: Who) -> tuple[Who, ...]:
    return (card.whose,) if card.whose else (likelier, opponent_of(likelier))


def acting_on(story: Story, pair: said.Pair) -> Iterator[Situation]:
    """The first card is used where the second could notice."""
    source, other = plain(pair.source), plain(pair.other)
    toughness, cost = story.face(other).toughness, story.face(other).mana_cost
    has_x = bool(re.search(r"\bx\b", story.text(source)))
    x = toughness if pair.verb == "dies" and isinstance(toughness, int) else cost.value if cost else 0
    is_gear = "Equipment" in story.face(source).types
    if pair.verb == "triggers":
        sides = [(user, pair.other.whose or ME) for user in _sides(pair.source, ME)]
    else:
        holders = _sides(pair.other, OPP)[: 2 if is_gear or pair.verb != "dies" else 1]
        sides = [(pair.source.whose or ME, holder) for holder in holders]
    for user, holder in sides:
        # Nobody asks whether their removal hits their own creature.
        out = (
            pair.verb == "triggers"
            or holder != user
            or is_gear
            or bool(pair.other.whose)
            or not story.has_targets(source)
        )
        for place, how in _places_for(story, other, holder, source, out):
            for use in uses_of(story, source, user, other, replace(how, x=x if has_x else None)):
                yield *(_stock(story, source, user) if pair.verb == "triggers" else ()), *place, *use


def _responses(story: Story, card: Thing, who: Who, other: Thing) -> Iterator[Situation]:
    spell = replace(other, definite=True)
    trigger = replace(spell, ability=said.AbilityName("trigger"))
    aims = story.targets(card)
    if any(Zone.STACK in filters.zones_of(one.filter) for one in aims):
        yield (Item(who, Play(card, Details(targets=(spell,))), AT_ONCE),)
        if "triggered ability" in story.text(card) and story.has_an_enters_trigger(other):
            yield (Item(who, Play(card, Details(targets=(trigger,))), said.Timing(responding_to=trigger)),)
    yield from ((Item(who, one, AT_ONCE),) for one in _casts(story, card, said.PLAIN))


def in_the_way(story: Story, pair: said.Pair) -> Iterator[Trial]:
    """The second card is used, while the first is out or in answer."""
    source, other, who = plain(pair.source), plain(pair.other), pair.source.whose or ME
    face = story.face(source)
    responds = "Instant" in face.types or (face.has("flash") and story.has_an_enters_trigger(source))
    if not responds and not face.is_permanent:
        return
    there = _present(story, source, who, other)
    bare = (_out(who, _BEAR),) * _is_worn(story, source)
    likelier = who if pair.verb == "changes" else opponent_of(who)
    for user in _sides(pair.other, likelier)[: 2 if pair.verb in ANY_DIFFERENCE else 1]:
        at_them = (opponent_of(user),) * any(filters.admits_players(one.filter) for one in story.targets(other)[:1])
        hows = [*[Details(targets=at_them)] * bool(at_them), said.PLAIN]
        turn = (said.Now(who),) * ("during your turn" in story.text(source))
        hows = [replace(how, x=ENOUGH_X) for how in hows] if "-x/-x" in story.text(other) else hows
        uses = (one for how in hows for one in uses_of(story, other, user, source, how))
        for use in ((*turn, *_stock(story, other, user), *one) for one in uses):
            if responds:
                yield from (Trial(use, (*use, *answer)) for answer in _responses(story, source, who, other))
            else:
                yield Trial((*bare, *use), (*there, *use))
