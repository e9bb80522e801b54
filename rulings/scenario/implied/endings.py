"""What a cast or an activation is of, and which of its endings belong to it."""

import re

from engine.abilities.ability import Activated
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from rulings.scenario import script as said
from rulings.scenario.errors import Unreadable
from rulings.scenario.mentions import all_named
from rulings.scenario.script import (
    AbilityName,
    Activate,
    Answer,
    Details,
    Item,
    Kind,
    Play,
    Statement,
    Thing,
    Who,
)
from rulings.scenario.story import Story, meant, opponent_of, plain, target_zones


def has_an_x(story: Story, card: Thing) -> bool:
    printed = story.library.printed(meant(card).card).faces if meant(card).card else ()
    return any(re.search(r"\bX\b", f"{one.mana_cost} {one.text}") for one in printed)


def repeated_target(story: Story, statement: Statement) -> list[Statement] | None:
    """ "I Abrade it, destroying it" has one target."""
    if not isinstance(statement, Item) or not isinstance(deed := statement.deed, Play | Activate):
        return None
    *others, last = deed.details.targets or (None,)
    if not others or not isinstance(last, Thing) or last.pronoun != "it":
        return None
    if not any(isinstance(one, Thing) and story.is_alike(one, last) for one in others):
        return None
    return [replace(statement, deed=replace(deed, details=replace(deed.details, targets=tuple(others))))]


def equipping(story: Story, statement: Statement) -> list[Statement] | None:
    """ "I equip my Jitte" names the Equipment, and not what it goes on. "Jitte on Memnite" is attached already."""
    match statement:
        case Item(who, Play(card, Details(targets=(Thing() as host,))), asked=False) if "Equipment" in story.face(
            card
        ).types and not re.search(r"cast|play|flash", story.words):
            worn = said.Status("wearing", other=card)
            return [said.InState(replace(host, whose=host.whose or who, state=(*host.state, worn)))]
        case Item(
            who,
            Activate(
                Thing("", kind=None, pronoun="", ability=AbilityName(start="Equip")) as equip,
                Details(targets=(Thing() as one,)),
            ),
        ):
            if "Equipment" in story.face(one).types:
                creatures = [card for card in story.cards_of(who) if "Creature" in story.face(card).types]
                creatures += [card for card in story.involved if "Creature" in story.face(card).types]
                host = creatures[0] if creatures else Thing(kind=Kind(types=("Creature",)), whose=who)
                return [
                    replace(statement, deed=Activate(replace(one, ability=equip.ability), Details(targets=(host,))))
                ]
            if (
                not any("equip" in story.text(card) or "reconfigure" in story.text(card) for card in all_named(story))
                and statement.asked
            ):
                gear = Thing(kind=Kind(types=("Equipment",)))
                return [
                    *story.put(gear, who or said.ME),
                    replace(statement, deed=Activate(replace(gear, ability=equip.ability), Details(targets=(one,)))),
                ]
    return None


def own_card(story: Story, statement: Statement) -> list[Statement] | None:
    """In "can I recast it?", "it" is no other player's card."""
    match statement:
        case Item(_, said.Special("turn face up", Thing(pronoun="it") as card) as special):
            hidden = tuple(one for one in card.antecedents if story.controller(one) in (statement.who, None))
            hidden = tuple(one for one in hidden if not (one.kind and one.kind.size)) or hidden
            if (kind := next(iter(hidden), card).kind) and not kind.text:
                raise Unreadable("I can't tell which card is face down.", "Name it: “my face-down Willbender”.")
            if hidden and hidden != card.antecedents:
                return [replace(statement, deed=replace(special, what=replace(card, antecedents=hidden)))]
        case Item(Who() as who, Play(Thing(pronoun="it") as card) | Activate(Thing(pronoun="it") as card) as deed):
            own = tuple(one for one in card.antecedents if story.controller(one) in (who, None))
            if isinstance(deed, Play) and story.is_listed(meant(card), Zone.LIBRARY):
                own = card.antecedents[:1]
            elif isinstance(deed, Play):
                later = [
                    one
                    for one in own
                    if not story.is_in_play(one) and target_zones(story.face(one).abilities) == {Zone.STACK}
                ]
                own = (
                    tuple(one for one in own if one not in later or story.is_listed(one, Zone.HAND) or story.items)
                    or own
                )
                own = tuple(one for one in own if not story.is_listed(one)) or own
                if "alternative" in deed.details.keywords:
                    own = tuple(one for one in own if re.search("rather than|without paying", story.text(one))) or own
                own = (
                    tuple(one for one in own if deed.details.x is None or "X" in str(story.face(one).mana_cost)) or own
                )
            else:
                own = tuple(one for one in own or card.antecedents if story.abilities(one, Activated)) or own
                own = tuple(one for one in own if "target" in story.text(one) or not deed.details.targets) or own
                own = tuple(one for one in own if one.count == 1) or own
                own = tuple(one for one in own if "add " in story.text(one) or not deed.for_mana) or own
            if own and own != card.antecedents:
                return [replace(statement, deed=replace(deed, what=replace(card, antecedents=own)))]
    return None


def misplaced_details(story: Story, statement: Statement) -> list[Statement] | None:
    """The endings of "I Cancel a Shock targeting me" and of "I Bolt Clone copying Memnite" are the target's."""
    match statement:
        case Item(deed=Play(card, Details(targets=(Thing() as target,))) as deed) if (
            card.card and not story.face(card).is_permanent and any(one.word == "+1/+1" for one in card.state)
        ):
            aimed_at = replace(deed.details, targets=(replace(target, state=target.state + card.state),))
            return [replace(statement, deed=replace(deed, what=replace(card, state=()), details=aimed_at))]
        case Item(deed=Play(card, Details(targets=(Who() as user,), paid_with=(source,))) as deed) if target_zones(
            story.face(card).abilities
        ) == {Zone.STACK}:  # "…Stifle my opponent tapping it"
            ability = Details(targets=(replace(source, ability=AbilityName()),))
            if re.search(r"\{t\}: add", story.text(source)) and len(story.abilities(source, Activated)) == 1:
                return [
                    Item(user, Activate(source, for_mana=True)),
                    replace(statement, deed=said.Respond(), when=said.AT_ONCE),
                ]
            return [Item(user, Activate(source)), replace(statement, deed=replace(deed, details=ability))]
        case Item(
            deed=Play(card, Details(targets=(Thing() as target,), answers=(Answer(Thing() as original, ""),))) as deed
        ) if story.copies(target) and not story.copies(card):
            copy = replace(target, state=(*target.state, said.Status("copying", other=original)))
            return [replace(statement, deed=replace(deed, details=replace(deed.details, targets=(copy,), answers=())))]
        case Item(who, Play(card, Details(targets=(Thing() as spell, *others)) as details) as deed) if (
            target_zones(story.face(card).abilities) == {Zone.STACK} and not story.was_used(spell) and not spell.ability
        ):
            cost, aimed = (
                story.face(card).mana_cost,
                story.targets(card),
            )
            x = None if cost and "X" in cost.symbols else details.x
            if (others or x is not None) and len(aimed) == 1 and story.face(spell).types:
                theirs = Item(spell.whose or opponent_of(who), Play(plain(spell), Details(targets=tuple(others), x=x)))
                own = replace(details, targets=(spell,), x=details.x if x is None else None)
                return [theirs, replace(statement, deed=replace(deed, details=own))]
    return None


def loyalty_as_x(story: Story, statement: Statement) -> list[Statement] | None:
    """Ugin's "-4" is his "-X"."""
    match statement:
        case Item(deed=Activate(Thing(ability=said.AbilityName(start=start) as named) as walker) as deed):
            text = story.text(walker).replace("−", "-")
            if (cost := re.fullmatch(r"-(\d+):", start)) and start not in text and "-x:" in text:
                walker = replace(walker, ability=replace(named, start="-X:"))
                return [replace(statement, deed=Activate(walker, replace(deed.details, x=int(cost[1]))))]
    return None


def amended(story: Story, statement: Statement) -> list[Statement] | None:
    """ "It's kicked" and "X is 5" are endings of the last cast or activation that could have them."""
    if not isinstance(statement, Item) or not isinstance(statement.deed, said.Amended):
        return None
    more = statement.deed.details
    for place, item in reversed(list(enumerate(story.items))):
        if isinstance(deed := item.deed, Play | Activate) and (
            has_an_x(story, deed.what) if more.x is not None else all(map(story.face(deed.what).has, more.keywords))
        ):
            how = replace(
                deed.details,
                x=deed.details.x if more.x is None else more.x,
                keywords=() if more.answers else deed.details.keywords + more.keywords,
                answers=deed.details.answers + more.answers,
            )
            story.items[place] = replace(item, deed=replace(deed, details=how))
            return []
    asked = (one.about for one in story.questions if isinstance(one.about, Thing) and more.x is not None)
    for card in (one for one in asked if has_an_x(story, one) and not story.is_in_play(one)):
        return [Item(card.whose or said.ME, Play(plain(card), more))]
    raise Unreadable("I can't tell which spell that is about.", "Say it with the cast: “I cast Fireball with X=3”.")
