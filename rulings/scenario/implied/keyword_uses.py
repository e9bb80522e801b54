"""What a keyword used as a verb stands for: an activation, a way to cast, or the choices for a trigger."""

from engine.abilities.ability import Activated
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from rulings.scenario.errors import Unreadable
from rulings.scenario.mentions import all_named, held_in
from rulings.scenario.script import (
    ME,
    AbilityName,
    Activate,
    Answer,
    ByKeyword,
    Details,
    Item,
    Play,
    Question,
    Statement,
    Thing,
    Use,
)
from rulings.scenario.story import Story, meant
from rulings.scenario.topics.actions import WAYS, joined
from rulings.scenario.topics.shorthand import BURIED

_WAYS_TO_PAY = ("convoke", "delve", "improvise")


def _pays_for_the_last(story: Story, item: Item, use: ByKeyword, card: Thing) -> bool:
    """In "I cast it and delve them all" the cast is amended."""
    match story.items[-1:]:
        case [Item(who, Play() as cast) as last] if story.is_alike(card, cast.what):
            paid = use.details.paid_with or ((use.what,) if use.what and not story.is_alike(card, use.what) else ())
            if use.word == "delve":
                own = tuple(one for one in held_in(story, Zone.GRAVEYARD) if one.whose == who)
                paid = own if use.what and use.what.pronoun == "them" else paid
                paid = tuple(replace(one, state=(BURIED,)) for one in paid)
            how = joined(cast.details, Details(keywords=(use.word,), paid_with=paid))
            story.items[-1] = replace(last, deed=replace(cast, details=how), asked=item.asked)
            return True
    return False


def by_keyword(story: Story, statement: Statement) -> list[Statement] | None:
    if not isinstance(statement, Item) or not isinstance(deed := statement.deed, ByKeyword):
        return None
    who, word, how = statement.who or ME, deed.word, deed.details
    named = (deed.what.antecedents or (deed.what,)) if deed.what else ()
    cards = [
        one for one in (*named, *how.paid_with, *story.cards_of(who), *all_named(story)) if word in story.text(one)
    ]
    if not cards:
        raise Unreadable(f"I can't tell which card has {word}.", "Say where that card is first.", word)
    card = cards[0]
    if card in how.paid_with and deed.what and story.has_an_enters_trigger(card):  # "…with Badgermole Cub"
        return [*story.put(deed.what, who), replace(statement, deed=Use(card, Details(targets=(deed.what,))))]
    if word in _WAYS_TO_PAY and _pays_for_the_last(story, statement, deed, card):
        return []
    others = (deed.what,) if deed.what and card not in named else ()
    if any(word in one.text.lower() for one in story.abilities(card, Activated)):
        aimed = replace(how, targets=others + how.targets)
        return [replace(statement, deed=Activate(replace(card, ability=AbilityName(about=word)), aimed))]
    if word in WAYS and card in named:
        return [replace(statement, deed=Play(card, replace(how, keywords=(word, *how.keywords))))]
    if not (story.is_in_play(card) or story.fights(card)):
        raise Unreadable(
            f"I can't tell what makes {meant(card).label} {word}.", "Say that it is cast, or attacks.", word
        )
    chosen = [one for one in (deed.what, *how.targets, *how.paid_with) if isinstance(one, Thing)]
    hidden = [one for one in chosen if any(story.is_listed(one, zone) for zone in (Zone.HAND, Zone.LIBRARY))]
    there = [fact for one in chosen if one not in hidden for fact in story.put(one, who)]
    answers = [
        Item(who, Answer(word="yes"), implied=True),
        *(Item(who, Answer(one), implied=one in hidden) for one in chosen),
    ]
    result = Question("chosen", chosen[0], other=who) if chosen else Question("does", who, word=word)
    return [*there, *answers, *[Item(None, result)] * statement.asked]
