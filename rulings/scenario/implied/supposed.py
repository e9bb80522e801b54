"""What a statement of a "what if" changes in the story that it varies."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from engine.abilities.ability import Triggered
from engine.abilities.node import Node, substitute
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from rulings.scenario import script as said
from rulings.scenario.errors import Unreadable
from rulings.scenario.implied.descriptions import described_one, redescribe, turned_into
from rulings.scenario.markers import SOME
from rulings.scenario.mentions import all_named, among, is_a_body
from rulings.scenario.script import AT_ONCE, UNTIMED, Activate, Holding, Item, Play, Question, Statement, Thing, Use
from rulings.scenario.story import Story, meant, plain

_BESIDES = re.compile(r"\b(also|too|as well|then|again|another|second|after|afterwards|first|before|next|later)\b")


def _in_question(story: Story) -> list[Thing]:
    deeds = [one.deed for one in story.items if one.is_question]
    parties = [
        party
        for deed in deeds
        for party in (
            getattr(deed, "about", None),
            *getattr(deed, "blockers", ()),
            *getattr(deed, "attackers", ()),
            *getattr(deed, "details", said.PLAIN).targets,
            getattr(deed, "what", None),
        )
    ]
    return [replace(meant(one), ability=None) for one in parties if isinstance(one, Thing)]


def _pinned(story: Story, statement: Statement) -> Statement:
    """ "What if it's a token?" is about what the question was."""
    if not isinstance(statement, said.InState | said.Identified | said.Lacks) or statement.thing.pronoun != "it":
        return statement
    it = statement.thing
    new = statement.card.kind if isinstance(statement, said.Identified) else None
    if isinstance(statement, said.InState) and any(one.word == "creature" for one in it.state):
        statement = said.Identified(it := replace(it, state=()), said.A_CREATURE)
        new = said.A_CREATURE.kind
    if new and new.types and (vague := [one for one in it.antecedents if one.kind and not one.kind.size]):
        return replace(statement, thing=replace(it, antecedents=(vague[0],)))
    asked = [
        one for one in _in_question(story) if story.face(one).is_permanent or isinstance(statement, said.Identified)
    ]
    return replace(statement, thing=replace(it, antecedents=(asked[0],))) if asked else statement


class Change(NamedTuple):
    statements: list[Statement]
    place: int | None = None
    """Of the item that they stand instead of."""


def _last(story: Story, fits: Callable[[Item], object]) -> int | None:
    return next(
        (at for at in range(len(story.items))[::-1] if story.items[at] not in story.added and fits(story.items[at])),
        None,
    )


def _aims_alike(story: Story, one: said.Details, other: said.Details) -> bool:
    return any(
        first == second or (isinstance(first, Thing) and isinstance(second, Thing) and story.is_alike(first, second))
        for first in one.targets
        for second in other.targets
    )


def _same_card(story: Story, card: Thing, other: Thing) -> bool:
    cards = [one for one in card.antecedents if story.was_used(one)][:1] or [card]
    return bool(meant(other).card or meant(other).kind) and story.is_alike(other, cards[0])


def _use_instead(story: Story, item: Item, deed: Play | Activate | Use) -> Change | None:
    """Another way to use the same card, or another card for the same purpose."""
    instead = "instead" in story.supposed

    def fits(earlier: Item) -> bool:
        if not isinstance(old := earlier.deed, Play | Activate | said.Happening):
            return False
        if isinstance(old, said.Happening):
            return instead and earlier.who in (None, item.who)
        if type(deed) in (type(old), Use) and _same_card(story, deed.what, old.what):
            return earlier.who == item.who or bool(deed.what.pronoun) or instead
        is_unaimed = not deed.details.targets and story.aims_at_permanents(deed.what) and bool(old.details.targets)
        return earlier.who == item.who and (instead or is_unaimed or _aims_alike(story, deed.details, old.details))

    responds = item.when.at_once or item.when.responding_to
    if (_BESIDES.search(story.supposed) and not instead) or (place := _last(story, fits)) is None:
        return None
    old = story.items[place]
    if isinstance(old.deed, Play | Activate):
        is_same = _same_card(story, deed.what, old.deed.what)
        if responds and not (is_same or instead):
            return None
        aims = is_same or story.has_targets(deed.what)
        how = replace(deed.details, targets=deed.details.targets or old.deed.details.targets * aims)
        deed = replace(
            deed, what=replace(old.deed.what, ability=deed.what.ability) if is_same else deed.what, details=how
        )
    return Change([replace(old, who=item.who, deed=deed, when=old.when if item.when == UNTIMED else item.when)], place)


def _action(story: Story, item: Item) -> Change:
    deed = item.deed
    if isinstance(deed, Play | Activate | Use):
        if found := _use_instead(story, item, deed):
            return found
        done = [one for one in story.items if isinstance(one.deed, said.Action) and not one.asked]
        threat = any(one.who != item.who and isinstance(one.deed, Play | Activate) for one in done[-1:])
        face = story.face(deed.what)
        is_quick = isinstance(deed, Activate) or "Instant" in face.types or face.has("flash")
        if threat and is_quick and item.when == UNTIMED and not re.search("then|after|later", story.supposed):
            return Change([replace(item, when=AT_ONCE)])
    elif isinstance(deed, said.Attack | said.Block) and not _BESIDES.search(story.supposed):
        if (place := _last(story, lambda one: type(one.deed) is type(deed))) is not None:
            is_asked = story.items[place].asked and deed != said.Block()
            return Change([replace(item, asked=is_asked)], None if story.items[place].asked and not is_asked else place)
    elif isinstance(deed, said.Happening) and not _BESIDES.search(story.supposed):
        place = _last(story, lambda one: isinstance(one.deed, Play | Activate | said.Happening) and not one.asked)
        old = story.items[place].deed if place is not None else None
        is_rival = isinstance(old, said.Happening) and (type(old.effect) is type(deed.effect) or bool(deed.parties))
        if not deed.all_along and (is_rival or "instead" in story.supposed):
            return Change([item], place)
    elif isinstance(deed, said.Answer):
        rival = ("yes", "no") if deed.word in ("yes", "no") else ("",)
        return Change(
            [item],
            _last(
                story,
                lambda one: one.who == item.who and getattr(one.deed, "word", None) in rival and not one.is_question,
            ),
        )
    return Change([item])


def _counterpart(story: Story, new: Thing) -> Thing:
    """The one thing that "what about X?" could put X in the place of."""
    face = story.face(new)

    def is_like(one: Thing) -> bool:
        return (is_a_body(story, one), story.face(one).is_permanent) == (is_a_body(story, new), face.is_permanent)

    priced = [one.deed.about for one in story.items if isinstance(one.deed, Question) and one.deed.asks == "cost"]
    named = [one for one in all_named(story) if face.is_permanent == story.face(one).is_permanent]
    watching = any(getattr(one.deed, "asks", "") == "triggers" for one in story.items)
    if watching and not story.abilities(new, Triggered):  # It is what might set the trigger off.
        named = [one for one in named if not story.abilities(one, Triggered)]
    tiers = (
        [one for one in priced if isinstance(one, Thing)],
        [one for one in _in_question(story) if is_like(one) and (not watching or among([one], named))][:1],
        [one for one in named if is_like(one)],
        [one.deed.what for one in story.items if isinstance(one.deed, Play)],
    )
    found = {(meant(one).card, meant(one).kind): meant(one) for one in next(filter(None, tiers), [])}
    if len(found) != 1:
        raise Unreadable("I can't tell what that stands instead of.", "Ask it in full.")
    return next(iter(found.values()))


def _in_place_of(story: Story, old: Thing, new: Thing, node: Node) -> Thing | None:
    return new if isinstance(node, Thing) and story.is_alike(old, node) else None


def _what_about(story: Story, new: Thing, how: said.Details) -> Change:
    if new.pronoun or new.whose or new.definite or any(new.card and one.card == new.card for one in all_named(story)):
        subject = next(iter(_in_question(story)), None)
        for at, item in enumerate(story.items):
            if isinstance(item.deed, Question) and isinstance(item.deed.about, Thing):
                story.items[at] = replace(item, deed=replace(item.deed, about=new))
            elif item.asked and subject:
                story.items[at] = substitute(item, partial(_in_place_of, story, subject, new))
        return Change([])
    return _in_its_place(story, new, how)


def _in_its_place(story: Story, new: Thing, how: said.Details) -> Change:
    old = _counterpart(story, new)
    place = _last(story, lambda one: isinstance(one.deed, Play) and story.is_alike(old, one.deed.what))
    redescribe(story, old, lambda one: turned_into(one, new))
    if place is None or not isinstance(cast := story.items[place].deed, Play):
        return Change([])
    how = replace(how, targets=how.targets or cast.details.targets * story.has_targets(new))
    if story.aims_at_permanents(new) and not how.targets:
        how = replace(how, targets=tuple(one for one in _in_question(story) if story.face(one).is_permanent)[:1])
    return Change([replace(story.items[place], deed=replace(cast, details=how))], place)


def _fact(story: Story, fact: Statement) -> Change:
    match fact:
        case said.Standing(who, what, word=word):
            story.facts[:] = [
                one
                for one in story.facts
                if not (isinstance(one, said.Standing) and (one.who, one.what, one.word) == (who, what, word))
            ]
        case said.Now() | said.Seating():
            story.facts[:] = [one for one in story.facts if type(one) is not type(fact)]
            for at, item in enumerate(story.items if isinstance(fact, said.Now) else ()):
                story.items[at] = replace(item, when=replace(item.when, whose=None, steps=()))
        case Holding(_, zone, (new,)) if (
            meant(new).card
            and story.is_listed(new)
            and (
                new.definite
                or new.pronoun
                or zone is not Zone.BATTLEFIELD
                or any(one.what == "in" for one in new.state)
            )
        ):
            story.unlist(new)  # It is that same card, somewhere else.
            return Change([replace(fact, things=(replace(plain(new), state=new.state),))])
        case Holding(_, Zone.BATTLEFIELD, (new,)) if "instead" in story.supposed or (
            new.card and not story.face(new).is_permanent and re.search(r"(about|and|but|or) with", story.supposed)
        ):
            return _what_about(story, plain(new), said.PLAIN)
        case Holding(who, zone, things) if zone is not Zone.BATTLEFIELD and not _BESIDES.search(story.supposed):
            is_a_count = not any(one.card for one in things)
            story.facts[:] = [
                one
                for one in story.facts
                if not (isinstance(one, Holding) and (one.who, one.zone) == (who, zone))
                or not (is_a_count or "instead" in story.supposed)
            ]
        case Holding(who, _, (Thing(state=(only,)) as new,)) if only == SOME:
            own = [one for one in story.cards_of(who) if story.is_listed(one)]
            own = [one for one in own if one.count > 1] or own
            if len(own) != 1:
                raise Unreadable("I can't tell what there are so many of.", "Name it.")
            redescribe(story, replace(own[0], whose=who), lambda one: replace(one, count=new.count), only_listed=True)
            return Change([])
        case Holding(who, _, (new,)) if new.count > 1 and story.is_listed(replace(new, whose=who)):
            if not re.search(r"\b(more|other)\b", story.supposed) and not _BESIDES.search(story.supposed):
                redescribe(story, replace(new, whose=who), lambda one: replace(one, count=new.count), only_listed=True)
                return Change([])
        case said.InState(Thing(state=(said.Status("size", word=size),)) as thing) if kind := meant(thing).kind:
            power, toughness = map(int, size.split("/"))
            redescribe(story, meant(thing), lambda one: replace(one, kind=replace(kind, size=(power, toughness))))
            return Change([])
        case said.InState(Thing(whose=said.Who() as who, state=()) as thing):
            _hand_over(story, meant(thing), who)
            return Change([])
        case said.InState(thing) if thing.state:
            kinds = {(one.what.removeprefix("un"), one.word) for one in thing.state if one.what != "wearing"}

            def without_the_old(one: Thing) -> Thing:
                kept = (part for part in one.state if (part.what.removeprefix("un"), part.word) not in kinds)
                return replace(one, state=tuple(kept))

            redescribe(story, meant(thing), without_the_old)
        case said.Identified(thing, new) if (
            new.card or (new.kind and new.kind.size) or _is_another_type(story, thing, new)
        ):
            redescribe(story, described_one(story, thing, strictly=False), lambda one: turned_into(one, new))
            return Change([])
    return Change([fact])


def _hand_over(story: Story, thing: Thing, who: said.Who) -> None:
    """With all that its controller is told as doing with it."""

    def is_theirs(part: Node) -> bool:
        own = [getattr(part, "what", None), *getattr(part, "attackers", ()), *getattr(part, "parties", ())]
        return any(isinstance(one, Thing) and story.is_alike(thing, one) for one in own)

    story.items[:] = [replace(one, who=who) if one.who and is_theirs(one.deed) else one for one in story.items]
    redescribe(story, replace(thing, whose=None), lambda one: replace(one, whose=who))


def _is_another_type(story: Story, thing: Thing, new: Thing) -> bool:
    """ "What if it's a sorcery?", of an instant."""
    kind = meant(thing).kind
    return bool(
        kind and not kind.size and kind.types and new.kind and new.kind.types and not story.is_alike(new, thing)
    )


def _ask_of(story: Story, who: said.Who) -> None:
    """ "What about my opponent?"."""
    for at, item in enumerate(story.items):
        match item.deed:
            case Question(about=said.Who()) as asked:
                story.items[at] = replace(item, deed=replace(asked, about=who))
            case Question("cost", Thing() as card) as asked:
                story.items[at] = replace(item, deed=replace(asked, about=replace(meant(card), whose=who)))
            case _ if item.asked and item.who:
                story.items[at] = replace(item, who=who)


def change_for(story: Story, statement: Statement) -> Change:
    """What a supposed statement comes to. Whatever it contradicts is taken out of the story."""
    match statement := _pinned(story, statement):
        case Item(deed=Question("fate", Thing() as new)) if re.search(r"\babout\b|^and ", story.words):
            return _what_about(story, new, said.PLAIN)
        case Item(deed=said.Meant(new)):
            return _in_its_place(story, replace(new, whose=None, definite=False), said.PLAIN)
        case Item(deed=Play(new, how)) if re.search(r"\babout\b", story.words) and not new.pronoun:
            return _what_about(story, new, how)
        case Item(None, said.Amended(said.PLAIN), when) if (
            place := _last(story, lambda one: one.is_question)
        ) is not None:
            return Change([replace(story.items[place], when=when)], place)
        case Item(said.Who() as who, said.Amended(said.PLAIN)):
            _ask_of(story, who)
            return Change([])
        case Item(deed=said.Amended()):
            return Change([statement])
        case Item(deed=Question("happens")) if any(one.is_question for one in story.items):
            return Change([])
        case Item() if not statement.is_question:
            return _action(story, statement)
    return _fact(story, statement)
