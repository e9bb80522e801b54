"""What an amount of mana tells: which way a spell was cast, its X, or how many lands there are."""

import re

from engine.abilities.mana import ManaCost
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from engine.oracle.topics.words import NUMBER_WORDS
from rulings.scenario import script as said
from rulings.scenario.implied.granted import commander_for
from rulings.scenario.mentions import all_named
from rulings.scenario.script import ME, Details, Holding, Item, Play, Question, Statement, Thing
from rulings.scenario.stand_ins import ANY_LAND
from rulings.scenario.story import Story

_WAYS = re.compile(
    r"\b(evoke|spectacle|surge|prowl|overload|dash|blitz|bestow|warp|cleave|kicker|buyback|entwine)"
    r" ((?:\{[^}]+\})+)(?![,{]| and/or)"
)
_ADDITIONAL = frozenset({"kicker", "buyback", "entwine"})


def costs_are_changed(story: Story) -> bool:
    return any(re.search(r"costs? \S+ (more|less)", story.text(one)) for one in all_named(story))


def _paid_as(story: Story, card: Thing, price: int) -> Details | None:
    """The one way to cast it that comes to so much, if that isn't the plain one."""
    cost = story.face(card).mana_cost
    if cost is None or costs_are_changed(story):
        return None
    if times := cost.symbols.count("X"):
        x, rest = divmod(price - cost.value, times)
        return Details(x=x) if x >= 0 and not rest else None
    printed = " ".join(face.text for face in story.library.printed(card.card).faces).lower()
    values = [(way, ManaCost.read(own).value) for way, own in _WAYS.findall(printed)]
    ways = [way for way, value in values if value + cost.value * (way in _ADDITIONAL) == price]
    return Details(keywords=(ways[0],)) if len(ways) == 1 and price != cost.value else None


def price_told(story: Story, statement: Statement) -> list[Statement] | None:
    """ "Mulldrifter for 3" is evoked, and "Fireball for 5 mana" has X=4."""
    match statement:
        case Item(deed=Play(card, Details(answers=()) as details) as deed) if "for life" in story.words and "/P" in str(
            story.face(card).mana_cost
        ):
            in_life = replace(details, answers=(said.Answer(word="yes", every_time=True),))
            return [replace(statement, deed=replace(deed, details=in_life))]
        case Item(deed=Play(card, Details(keywords=()) as details) as deed) if card.card and (
            details.purpose or details.x is not None
        ):
            is_in_mana = isinstance(details.purpose, Question) and details.purpose.asks == "paid"
            price = details.purpose.amount if details.purpose and is_in_mana else details.x
            is_something_else = re.search(rf"\bx\b|\b{price} (damage|life)", story.text(card)) or "X" in str(
                story.face(card).mana_cost
            )
            if price is None or (details.x is not None and (is_in_mana or is_something_else)):
                return None
            if way := _paid_as(story, card, price):
                return [
                    replace(
                        statement,
                        deed=replace(deed, details=replace(details, x=way.x, keywords=way.keywords, purpose=None)),
                    )
                ]
    return None


def mana_left_over(story: Story, statement: Statement) -> list[Statement] | None:
    """After a cast, "I have 2 mana left" is besides what paid for it."""
    if not isinstance(statement, Holding) or not re.search(r"\bleft\b", story.words):
        return None
    cast = [one.deed for one in story.items if one.who == statement.who and isinstance(one.deed, said.Play)]
    is_for_mana = said.Standing(statement.who or ME, "mana") in story.facts[-1:] and all(
        "Land" in story.face(one).types for one in statement.things
    )
    if not cast or not is_for_mana or any(one.details.keywords or one.details.x for one in cast):
        return None
    if costs_are_changed(story):
        return None
    spent = sum(cost.value for one in cast if (cost := story.face(one.what).mana_cost))
    story.facts.append(Holding(statement.who, Zone.BATTLEFIELD, (Thing(kind=ANY_LAND, count=spent),) * bool(spent)))
    return [statement]


def _share_of(story: Story, source: Thing) -> int:
    """What it has to pay: all that it makes, or one mana if it is only "used to cast" the spell."""
    made = re.search(r"\{t\}: add (?:((?:\{\w\})+)|(\w+) mana)", story.text(source))
    if not made or story.words.startswith("can "):
        return 1
    return made[1].count("{") if made[1] else NUMBER_WORDS.get(made[2], 1)


def paid_by_a_source(story: Story, statement: Statement) -> list[Statement] | None:
    """ "Can I cast it with Sol Ring?" asks whether that mana will do, with any other that it takes."""
    match statement, story.items[-1:]:
        case Holding(things=(named,)), [
            said.Item(said.Who() as who, said.Play(card, said.Details(keywords=(), targets=aims)), asked=True)
        ] if re.match(r"(with|using|off) |can \w+ (use|tap) .* to (cast|pay for) ", story.words):
            cost = story.face(card).mana_cost
            sources = [one for one in named.antecedents or (named,) if re.search(r"\{t\}: add", story.text(one))][:1]
            others = [
                one for one in story.cards_of(who) if "add " in story.text(one) or "Land" in story.face(one).types
            ]
            is_alone = all(
                story.is_alike(one, source) or story.is_alike(one, card) for one in others for source in sources
            )
            is_first = not any(one.who == who for one in story.items[:-1]) and not costs_are_changed(story)
            is_first &= not (aims and "counter target" in story.text(card))  # It may be the other spell's mana.
            for source in sources if cost and "X" not in cost.symbols and is_alone and is_first else ():
                lacking = (cost.value if cost else 0) - _share_of(story, source)
                rest = (Thing(kind=ANY_LAND, count=lacking),) * (
                    lacking > 0 and source.count == 1 and not re.search("only|just|alone", story.words)
                )
                there = (*story.put(source, who), *commander_for(story, source, who))
                story.facts += [one for one in there if isinstance(one, Holding)]
                story.facts += [said.Standing(who, "mana"), Holding(who, Zone.BATTLEFIELD, rest)]
                return []
    return None
