"""Casts that are paid for with no mana, or with mana that does more."""

import re

from engine.abilities import types
from engine.abilities.mana import ManaCost
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from rulings.scenario import script as said
from rulings.scenario.markers import RIDER
from rulings.scenario.mentions import all_named, held_in
from rulings.scenario.script import (
    Activate,
    Details,
    Holding,
    Item,
    Kind,
    Play,
    Statement,
    Thing,
    Who,
)
from rulings.scenario.story import Story, plain, target_zones

_COMMANDER = Thing(kind=Kind(marks=("commander",)))
_TOKEN = Thing(kind=Kind(marks=("token",)))


def _commander_is_told(story: Story, who: said.Who | None) -> bool:
    """One that has a partner doesn't tell where the other is (702.124)."""
    homes = [one for one in held_in(story, Zone.COMMAND, Zone.OUTSIDE) if one.whose == who]
    is_alone = len(homes) > 1 or any(not re.search("partner|background|forever", story.text(one)) for one in homes)
    return is_alone or any(story.is_alike(_COMMANDER, one) for one in all_named(story))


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
            if needs_a_commander and not _commander_is_told(story, who):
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
