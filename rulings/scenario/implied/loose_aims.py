"""What is told as a target and is none: "I Wrath it", "I Fling a 7/7", "opp Stone Rains me"."""

import re

from engine.abilities import actions, filters
from engine.abilities.ability import Activated
from engine.abilities.node import find, substitute
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from rulings.scenario import script as said
from rulings.scenario.errors import Unreadable
from rulings.scenario.implied.uses import extra_costs
from rulings.scenario.limits import repeats
from rulings.scenario.script import UNTIMED, Activate, Answer, Holding, Item, Kind, Play, Statement, Thing, Who
from rulings.scenario.story import Story, meant, opponent_of, plain, target_zones


def aimed_at_each(story: Story, statement: Statement) -> list[Statement] | None:
    """ "Each player discards" has no target, whoever is told as being made to."""
    match statement:
        case Item(
            _, Activate(Thing(ability=said.AbilityName(about=word)) as card, said.Details(targets=(Who(),))) as deed
        ):
            own = [one for one in story.abilities(card, Activated) if word and word in one.text.lower()]
            if len(own) == 1 and "target" not in own[0].text.lower():
                return [replace(statement, deed=replace(deed, details=said.PLAIN))]
    return None


def _exiles_from_a_hand(story: Story, card: Thing) -> bool:
    """As in "Tidehollow Sculler exiling my card", where the target is the player."""
    return story.face(card).is_permanent and "target opponent reveals their hand" in story.text(card)


def thrown(story: Story, statement: Statement) -> list[Statement] | None:
    """In "I Fling a 7/7 at opp" the 7/7 is sacrificed. In "I cast Fiend Hunter exiling it" it is the target."""
    match statement:
        case Item(_, Play(card, said.Details(paid_with=(first, *_), keywords=()) as details) as deed) if (
            said.IN_HAND in first.state and "exiling" in story.words and story.face(card).has("delve")
        ):
            buried = tuple(replace(one, state=(said.Status("in", word=Zone.GRAVEYARD),)) for one in details.paid_with)
            delved = replace(details, keywords=("delve",), paid_with=buried)
            return [replace(statement, deed=replace(deed, details=delved))]
        case Item(Who() as who, Play(card, said.Details(targets=(Thing() as one,)) as details) as deed) if (
            _exiles_from_a_hand(story, card)
        ):
            victim = one.whose or opponent_of(who)
            held = plain(one) if one.card else Thing(kind=Kind(types=("Instant",)))
            details = replace(details, targets=(victim,), answers=(*details.answers, said.Answer(party=held)))
            return [said.Holding(victim, Zone.HAND, (held,)), replace(statement, deed=replace(deed, details=details))]
        case Item(who, Play(card, said.Details(targets=(), paid_with=(Thing() as one,)) as details) as deed) if (
            not details.keywords or one.whose == opponent_of(who)  # Evoke is paid for with one's own card.
        ):
            if said.IN_HAND in one.state and re.search(r"enters, exile [\w ]*target", story.text(card)):
                aimed = replace(details, targets=(replace(one, state=()),), paid_with=())
                return [replace(statement, deed=replace(deed, details=aimed))]
        case Item(_, Activate(card, said.Details(targets=(spell, _)) as details) as deed) if re.search(
            "change a target of .* to this", story.text(card)
        ):
            return [replace(statement, deed=replace(deed, details=replace(details, targets=(spell,))))]
        case Item(who, Play(card, said.Details(targets=(spell, *new)) as details) as deed) if new and re.search(
            "new targets|change the target", story.text(card)
        ):
            new = [who if who and isinstance(one, Thing) and one.pronoun == "itself" else one for one in new]
            copied = replace(details, targets=(spell,), answers=(Answer(word="yes"), *map(Answer, new)))
            there = [fact for one in new for fact in story.put(one, opponent_of(who))]
            return [*there, replace(statement, deed=replace(deed, details=copied))]
        case Item(
            who, Play(card, said.Details(targets=(Thing() as first, *rest), paid_with=()) as details) as deed
        ) if any(find(one, actions.Sacrifice) for one in extra_costs(story, card)):
            is_unowned = story.controller(first) is None and "Creature" in story.face(first).types
            is_stolen = story.takes_control() and story.is_targeted(first) and story.items[-1].who == who
            is_own = (
                (is_unowned or is_stolen or story.controller(first) == who)
                and "cast" not in story.words
                and "target" not in story.words
            )
            if is_own or len(rest) >= len(story.targets(card)):
                paid = first if first.pronoun or is_stolen else replace(first, whose=who)
                return [
                    replace(
                        statement, deed=replace(deed, details=replace(details, targets=tuple(rest), paid_with=(paid,)))
                    )
                ]
    return None


def _fetched_from(story: Story, means: Thing, card: Thing) -> Zone | None:
    """In "I Entomb it" and "I Sneak Attack it", where the card comes from."""
    text, is_new = story.text(means), bool(card.card) and not story.is_in_play(card)
    if is_new and re.search("from (your|their) hand onto", text):
        return None if story.is_listed(card, Zone.HAND) else Zone.HAND
    return Zone.LIBRARY if is_new and text.startswith("search your library for a card") else None


def aimed_loosely(story: Story, statement: Statement) -> list[Statement] | None:
    """ "Opp Stone Rains me" is aimed at a land, and "I Wrath it" at nothing."""
    match statement:
        case Item(_, Activate(card, said.Details(targets=(Thing() as buried,)) as details) as use) if (
            "exile target player's graveyard" in story.text(card)
            and not re.search(r"target (card|creature|\w+ card)", story.text(card))
            and "target" not in story.words
        ):
            owner = meant(buried).whose or story.controller(buried) or opponent_of(statement.who)
            return [replace(statement, deed=replace(use, details=replace(details, targets=(owner,))))]
        case Item(_, Play(card, said.Details(targets=(_,))), asked=True) if re.search(r"^can .* target ", story.words):
            if meant(card).card and not story.face(card).is_permanent and "target" not in story.text(card):
                message = f"No: {story.face(card).name} has no target at all (115.1)."
                raise Unreadable(message, "Ask what it does instead: “Does Wrath of God kill it?”")
        case Item(_, Play(card, said.Details(targets=(target,)) as details) as deed) if "target" not in story.words:
            wanted, face = story.targets(card), story.face(card)
            if face.is_permanent or not meant(card).card or ("target" in story.text(card) and not wanted):
                return None
            if not wanted:
                unaimed = replace(statement, deed=replace(deed, details=replace(details, targets=())))
                chosen = [Item(statement.who, Answer(target))] * (
                    isinstance(target, Thing) and "choose" in story.text(card)
                )
                if (
                    isinstance(target, Thing)
                    and target.kind
                    and (target.kind.plural or target.plural)
                    and "•" in story.text(card)
                ):
                    words = tuple(word.lower() for word in target.kind.types)  # "…on creatures"
                    return [
                        replace(statement, deed=replace(deed, details=replace(details, targets=(), mode_words=words)))
                    ]
                if isinstance(target, Who) or story.copies(card):
                    return [unaimed] if isinstance(target, Who) else None
                if zone := _fetched_from(story, card, target):
                    picks = (Item(statement.who, one, implied=True) for one in (Answer(word="yes"), Answer(target)))
                    return [Holding(statement.who, zone, (plain(target),)), unaimed, *picks]
                if "the top" in story.text(card) and not target.pronoun:
                    return [Holding(statement.who, Zone.LIBRARY, (target,), on_top=True), unaimed]
                if (
                    "graveyard" in story.text(card)
                    and "destroy" not in story.text(card)
                    and not target.pronoun
                    and not ((target.card or target.definite) and story.is_listed(target))
                ):
                    return [
                        Holding(target.whose or statement.who, Zone.GRAVEYARD, (replace(target, whose=None),)),
                        unaimed,
                    ]
                fate = [Item(None, details.purpose or said.Question("affected", target, other=card))] * statement.asked
                return [*story.put(target, said.OPP), replace(unaimed, asked=False), *chosen, *fate]
            if (
                isinstance(target, Thing)
                and all(one.filter in (filters.PLAYER, filters.OPPONENT) for one in wanted)
                and not re.search(r"\bcast", story.words)
            ):
                victim = story.controller(target) or opponent_of(statement.who)
                if "reveals their hand" in story.text(card) and not target.pronoun:  # "They Duress my Opt."
                    cast = replace(
                        statement, deed=replace(deed, details=replace(details, targets=(victim,))), asked=False
                    )
                    taken = replace(plain(target), state=())
                    held = [Holding(victim, Zone.HAND, (taken,))] * (not story.is_listed(target, Zone.HAND))
                    asked = [Item(None, said.Question("chosen", taken, other=statement.who))] * statement.asked
                    return [*held, cast, Item(statement.who, Answer(taken), implied=True), *asked]
                aimed = replace(statement, deed=replace(deed, details=replace(details, targets=(victim,))))
                return (
                    [*story.put(target, victim), aimed]
                    if re.search("sacrifice|target player controls", story.text(card))
                    else None
                )
            if isinstance(target, Who) and not any(filters.admits_players(one.filter) for one in wanted):
                types = tuple(one.type for one in find(wanted[0], filters.HasType))[:1]
                theirs = Thing(kind=Kind(types=types, marks=("permanent",) * (not types)), whose=target)
                loosely = "cast" not in story.words or types == ("Land",)
                if loosely and filters.zones_of(wanted[0].filter) == {Zone.BATTLEFIELD}:
                    return [replace(statement, deed=replace(deed, details=replace(details, targets=(theirs,))))]
    return None


def swept(story: Story, statement: Statement) -> list[Statement] | None:
    """In "Sunfall exiles two 2/2s and a 5/5" they are only there."""
    match statement:
        case Item(who, Play(card, said.Details(targets=(_, *more) as hit) as details) as deed, asked=False):
            kinds = [one.kind for one in hit if isinstance(one, Thing) and one.plural and one.kind and not one.whose]
            if more and len(kinds) == len(hit) and "•" in story.text(card):  # "…all artifacts and all enchantments"
                words = tuple(f"all {word.lower()}" for kind in kinds for word in kind.types)
                return [replace(statement, deed=replace(deed, details=replace(details, targets=(), mode_words=words)))]
            sweeps = more and re.search(r"\b(all|each) ", story.text(card)) and "target" not in story.text(card)
            sweeps = (sweeps and not story.face(card).is_permanent) or "overload" in details.keywords
            if sweeps and "target" not in story.words and (story.wants_a_result or "overload" not in details.keywords):
                there = [one for target in hit for one in story.put(target, opponent_of(who))]
                return [*there, replace(statement, deed=replace(deed, details=replace(details, targets=())))]
    return None


def activated_loosely(story: Story, statement: Statement) -> list[Statement] | None:
    """Gavony Township has no target, and an altar takes one creature at a time."""
    if not isinstance(statement, Item) or not isinstance(deed := statement.deed, Activate):
        return None
    details, text, source = deed.details, story.text(deed.what), deed.what
    if source.kind and source.ability and source.ability.start == "Cycling" and not source.kind.text:
        card = replace(
            source, kind=replace(source.kind, types=source.kind.types or ("Instant",), text=("cycling {2}",))
        )
        return [Holding(statement.who, Zone.HAND, (plain(card),)), replace(statement, deed=replace(deed, what=card))]
    for one in (one for one in details.targets[:1] if isinstance(one, Thing) and "target" not in text):
        if zone := _fetched_from(story, source, one):
            picks = replace(details, targets=(), answers=(Answer(word="yes"), Answer(one)))
            return [Holding(statement.who, zone, (plain(one),)), replace(statement, deed=replace(deed, details=picks))]
    if details.targets and "tap an untapped" in text and "target" not in text:  # "I tap it with Springleaf Drum."
        tapped = tuple(one for one in details.targets if isinstance(one, Thing))
        return [replace(statement, deed=replace(deed, details=replace(details, targets=(), paid_with=tapped)))]
    if (
        details.targets
        and meant(deed.what).card
        and "Creature" not in story.face(deed.what).types
        and "target" not in text + story.words
        and "equip" not in text
    ):
        held = [one for target in details.targets for one in story.put(target, statement.who or said.ME)]
        return [*held, replace(statement, deed=replace(deed, details=replace(details, targets=())))]
    if len(details.paid_with) == 1 and (every := details.paid_with[0]).plural and every.kind:
        alike = [one for one in story.cards_of(statement.who) if one.count > 1 and story.is_alike(every, one)]
        details = replace(details, paid_with=tuple(alike) or details.paid_with)  # "I sacrifice all three to it."
    several = sum(one.count for one in details.paid_with) > 1
    if several and re.search(r"(sacrifice|discard) (an?|another) [\w ]+:", text) and not statement.asked:
        paid = [replace(one, count=1) for one in details.paid_with for _ in range(repeats(one.count))]
        held = [
            one
            for card in details.paid_with
            if card.count > 1 and "sacrifice" in text
            for one in story.put(card, statement.who or said.ME)
        ]
        discards = "discard" in story.words and not story.has_a_hand(statement.who)
        in_answer = statement.when == UNTIMED and story.is_threatened(statement.who) and story.is_targeted(source)
        each = replace(statement, when=said.AT_ONCE) if in_answer else statement
        return [
            *([Holding(statement.who, Zone.HAND, details.paid_with)] if discards else held),
            *(replace(each, deed=replace(deed, details=replace(details, paid_with=(one,)))) for one in paid),
        ]
    return None


def _both_aimed_at(story: Story, asked: Item) -> list[Statement]:
    """A response "to exile the target" is aimed where the spell is."""
    response = story.items.pop()
    told, *_ = last_target(story, replace(asked, who=response.who)) or [asked]
    match response.deed, find(told, Thing):
        case (Play() | Activate()) as deed, [target, *_] if not deed.details.targets:
            response = replace(response, deed=replace(deed, details=replace(deed.details, targets=(target,))))
    story.items.append(response)
    return [replace(told, who=asked.who) if isinstance(told, Item) else told]


def last_target(story: Story, statement: Statement) -> list[Statement] | None:
    """ "They sacrifice the target" is in response, and tells of a target if none was given."""
    named = [one for one in find(statement, Thing) if said.TARGETED in one.state]
    aimed = [place for place, one in enumerate(story.items) if isinstance(one.deed, Play | Activate)]
    if not named or not isinstance(statement, Item):
        return None
    if len(aimed) == 2 and statement.is_question and story.items[aimed[1]].when.responding_to:
        return _both_aimed_at(story, statement)
    deed = story.items[aimed[-1]].deed if aimed else None
    if not isinstance(deed, Play | Activate):
        raise Unreadable("I can't tell what that is the target of.", "Name it: “I cast Shock on their 2/2”.", "target")
    caster = story.items[aimed[-1]].who
    whose = caster if target_zones(story.face(deed.what).abilities) == {Zone.GRAVEYARD} else statement.who
    target = next(
        (one for one in deed.details.targets if isinstance(one, Thing)), replace(named[0], state=(), whose=whose)
    )
    if not deed.details.targets:
        story.items[aimed[-1]] = replace(
            story.items[aimed[-1]], deed=replace(deed, details=replace(deed.details, targets=(target,)))
        )
    told = substitute(statement, lambda node: replace(target, definite=True) if node in named else None)
    waits = said.Timing(responding_to=replace(plain(deed.what), ability=said.AbilityName("trigger")))
    when = waits if isinstance(deed, Play) and story.has_an_enters_trigger(deed.what) else said.AT_ONCE
    return [replace(told, when=when) if told.when == UNTIMED and not told.is_question else told]
