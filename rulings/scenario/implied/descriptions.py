"""What is said of a thing after it was first named: "it's Flooded Strand", "it has trample"."""

import re
from collections.abc import Callable
from typing import TypeVar

from engine.abilities import types
from engine.abilities.ability import Functioning
from engine.abilities.node import Node, find, substitute
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from engine.rules.targets import is_harmful
from rulings.scenario import script as said
from rulings.scenario.errors import Unreadable
from rulings.scenario.mentions import all_cast, all_named, among, held_in
from rulings.scenario.script import ME, Holding, Item, Kind, Statement, Status, Thing
from rulings.scenario.story import Story, meant, opponent_of, plain

_OF_ATTACKERS = ("trample", "menace", "vigilance", "haste", "fear", "intimidate")
_HOLDS_IT_BACK = r"enchanted \w+ (can't attack|doesn't untap)"
_MARKS = ("counters", "damage", "summoning sick", "token")
S = TypeVar("S", bound=Statement)


def _holders(part: Statement) -> dict[Thing, said.Who | None]:
    """Whose each thing is that the statement lists, uses or sends into combat."""
    deed = getattr(part, "deed", None)
    own = getattr(part, "things", getattr(deed, "blockers", getattr(deed, "attackers", (getattr(deed, "what", None),))))
    return {one: one.whose or getattr(part, "who", None) for one in own if isinstance(one, Thing)}


def redescribe(story: Story, thing: Thing, change: Callable[[Thing], Thing], only_listed: bool = False) -> None:
    """Change every mention of it. If both players have one like it, the other's stays as it is."""

    def is_like(one: Thing) -> bool:
        return (one.card, one.kind) == (thing.card, thing.kind)

    parts = (*story.facts, *story.items)
    holders = {who for part in parts for one, who in _holders(part).items() if is_like(one)}
    holders |= {one.whose for part in parts for one in find(part, Thing) if is_like(one)}
    is_shared = len(holders - {None}) > 1

    def changed(part: S) -> S:
        def swap(node: Node) -> Node | None:
            if not isinstance(node, Thing) or not is_like(node) or (only_listed and not isinstance(part, Holding)):
                return None
            whose = node.whose or _holders(part).get(node)
            return change(node) if not (is_shared and thing.whose) or whose == thing.whose else None

        if isinstance(part, Item) and isinstance(part.deed, said.Block) and is_shared and thing.whose:
            blockers = tuple(swap(one) or one for one in part.deed.blockers)
            theirs = part.who != thing.whose
            attackers = tuple(change(one) if theirs and is_like(one) else one for one in part.deed.attackers)
            return replace(part, deed=said.Block(attackers, tuple(one for one in blockers if isinstance(one, Thing))))
        return substitute(part, swap)

    story.facts[:] = map(changed, story.facts)
    story.items[:] = map(changed, story.items)
    if not is_shared and (thing.kind or change(thing).card != thing.card):
        story.renamed[thing.kind or thing.card] = replace(change(thing), state=())


def turned_into(thing: Thing, new: Thing) -> Thing:
    state = thing.state + new.state * (not thing.definite or bool(thing.whose))
    return replace(thing, card=new.card, face=new.face, kind=new.kind, label=new.label, typed="", state=state)


def _could_use(story: Story, thing: Thing, keyword: str) -> bool:
    """Trample is an attacker's, reach a blocker's, and "also" adds to what has something already."""
    role = "attackers" if keyword in _OF_ATTACKERS else "blockers" if keyword == "reach" else ""
    if role:
        deeds = (
            one.deed for one in story.items if isinstance(one.deed, said.Attack if role == "attackers" else said.Block)
        )
        return any(story.is_alike(thing, one) for deed in deeds for one in getattr(deed, role))
    return bool(keyword and re.search(r"\b(also|too|as well)\b", story.supposed or story.words) and story.text(thing))


def described_one(story: Story, it: Thing, strictly: bool, by_a_kind: bool = True, word: str = "") -> Thing:
    """The one that is spoken of."""
    named = it.antecedents or (it,)
    stand_ins = list({one.kind: one for one in reversed(named) if one.kind}.values())[::-1]
    permanents = stand_ins or list({one.card: one for one in named if story.face(one).is_permanent}.values())
    permanents = [one for one in permanents if _could_use(story, one, word)] or permanents
    if len(permanents) > 1 and strictly:
        raise Unreadable("“It” could be several permanents.", "Name the one meant: “the 2/2 has trample”.", "it")
    thing = (permanents or named)[0]
    if (
        thing.kind and not thing.kind.size and (by_a_kind or {"attacking", "blocking"} & {*thing.kind.marks})
    ):  # "The attacker" was given a size before.
        role = "blockers" if "blocking" in thing.kind.marks else "attackers" if "attacking" in thing.kind.marks else ""
        fighters = [one for item in story.items for one in getattr(item.deed, role, ())]
        others = fighters if role else story.cards_of(story.controller(thing))
        return next((meant(one) for one in others if (kind := meant(one).kind) and (kind.size or role)), thing)
    return thing


def as_named(thing: Thing, card: Thing) -> Thing:
    kind = thing.kind or Kind()
    if card.kind:
        more = {part: getattr(kind, part) + getattr(card.kind, part) for part in ("colors", "types", "marks", "text")}
        return replace(
            thing,
            kind=replace(
                kind, size=kind.size or card.kind.size, mana_value=kind.mana_value or card.kind.mana_value, **more
            ),
        )
    state = thing.state + (Status("face down"),) * ("face-down" in kind.marks)
    return replace(thing, kind=None, card=card.card, face=card.face, label=card.label, state=state)


def identified(story: Story, statement: Statement) -> list[Statement] | None:
    if not isinstance(statement, said.Identified):
        return None
    card, named = statement.card, statement.thing.antecedents or (statement.thing,)
    known = [one for one in named[: 1 if story.supposed else None] if one.card and story.is_alike(card, one)]
    if card.kind and card.kind.colors and any(one.kind and not one.kind.text for one in named):
        known = [one for one in known if "Creature" in story.face(one).types]  # "I Doom Blade his 2/2. It's black."
    if card.kind and card.kind.mana_value and any(one.kind for one in named):
        known = []  # Nobody tells a named card's.
    if card.kind and known:
        return []
    word = card.kind.text[0] if card.kind and card.kind.text else ""
    thing = described_one(story, statement.thing, statement.otherwise is not None, card.kind is not None, word)
    if thing.kind is None:
        match statement.otherwise:
            case Item(deed=said.Happening() as deed) as item:
                return [
                    *story.put(thing, story.controller(thing) or ME),
                    replace(item, deed=replace(deed, parties=(thing,), all_along=not among([thing], all_cast(story)))),
                ]
        raise Unreadable(f"{thing.label} isn't what that says.", "Say which card makes it so.")
    if "commander" in thing.kind.marks and card.card:
        story.facts[:] = [one for one in story.facts if not (isinstance(one, Holding) and one.zone is Zone.OUTSIDE)]
        return [Holding(thing.whose or ME, Zone.OUTSIDE, (card,))]

    if re.search(r"\bone (of|has|is)\b", story.words) and any(
        one.kind == thing.kind and one.count > 1 for one in all_named(story)
    ):
        raise Unreadable("I can't tell those apart.", "List each: “a 2/2 and a 2/2 with deathtouch”.", "one of")

    if not any(one.kind == thing.kind for part in (*story.facts, *story.items) for one in find(part, Thing)):
        return [Holding(thing.whose or ME, Zone.BATTLEFIELD, (replace(as_named(thing, card), whose=None),))]
    fuller = [one for one in story.cards_of(story.controller(thing)) if one.kind and story.is_alike(thing, one)]
    for one in (thing, *[one for one in fuller if one.kind != thing.kind] * (len(fuller) == 1)):
        redescribe(story, one, lambda other: as_named(other, card))  # It may have been told more of since.
    return []


def named_by_a_pronoun(story: Story, statement: Statement) -> list[Statement] | None:
    """In "they cast Pithing Needle naming it" the name is that of the card meant."""
    match statement:
        case Item(deed=said.Play(card, said.Details(answers=(said.Answer(Thing() as it),)) as how) as deed) if (
            it.pronoun and "card name" in story.text(card)
        ):
            if named := next((one for one in it.antecedents if one.card and one.card != card.card), None):
                chosen = said.Answer(plain(named), named.label.lower())
                return [replace(statement, deed=replace(deed, details=replace(how, answers=(chosen,))))]
    return None


def sized_afterwards(story: Story, statement: Statement) -> list[Statement] | None:
    """In "I tap their blocker. It's a 3/3" the size is that of the one that had none."""
    match statement:
        case said.InState(Thing(pronoun="it", state=(said.Status("size", word=size),)) as it):
            bodies = [one for one in it.antecedents if one.kind and "Creature" in story.face(one).types]
            if len(unsized := [one for one in bodies if one.kind and not one.kind.size]) == 1 and story.items:
                power, toughness = map(int, size.split("/"))
                return [said.Identified(unsized[0], Thing(kind=Kind((power, toughness))))]
    return None


def whose_host(story: Story, statement: Statement) -> Statement | None:
    """In "Opp has Pacifism on it" the creature stays whose it was. A new one is Opp's, unless the Aura pins it."""
    if not isinstance(statement, said.InState) or not (state := statement.thing.state):
        return None
    host, worn = statement.thing, state[-1]
    if worn.word != said.ON_ANYONES or not isinstance(card := worn.other, Thing):
        return None
    likely = opponent_of(card.whose) if re.search(_HOLDS_IT_BACK, story.text(card)) else card.whose
    named = [one for one in host.antecedents if story.face(one).is_permanent] or [meant(host)]
    named.sort(key=lambda one: "Creature" not in story.face(one).types)
    held = [one for one in named if one.whose in (None, likely) and among([one], story.cards_of(likely))]
    harms = "Aura" in story.face(card).types and any(map(is_harmful, story.abilities(card, Functioning)))
    is_known = not held and (harms or host.pronoun or host.definite)
    one = (held or named)[0]
    whose = (story.controller(one) if is_known else None) or likely
    return said.InState(replace(one, whose=whose, state=(*state[:-1], replace(worn, word=""))))


def worn_in_passing(story: Story, statement: Statement) -> list[Statement] | None:
    """ "Isamaru with Bonesplitter attacks" tells more of an Isamaru that is listed already."""
    if not isinstance(statement, Item):
        return None
    for thing in (
        one for one in find(statement, Thing) if one.state and (one.card or one.definite) and story.is_listed(one)
    ):
        known = {one.card for fact in story.facts for one in find(fact, Thing)}
        worn = tuple(
            one for one in thing.state if one.what == "wearing" and getattr(one.other, "card", "") not in known
        )
        if worn and not any(story.was_used(part) for one in worn for part in find(one, Thing)):
            return [said.InState(replace(thing, state=worn, ability=None)), statement]
    return None


def marked_in_passing(story: Story, statement: Statement) -> list[Statement] | None:
    """In "I have a 2/2 and it dies with a counter on it" the counter was there, if nothing can have put it there."""
    if not isinstance(statement, Item) or isinstance(statement.deed, said.Question):
        return None
    for thing in (one for one in find(statement, Thing) if one.state and (one.card or one.definite or one.pronoun)):
        marks = tuple(one for one in thing.state if (one.what in _MARKS[:2] and one.amount) or one.what in _MARKS[2:])
        alike = [one for one in all_named(story) if story.is_alike(thing, one)] if marks else []
        is_plain = sum(one.count for one in held_in(story, Zone.BATTLEFIELD) if among([one], alike)) == 1
        is_news = all(part.what not in _MARKS for one in alike for part in one.state)
        could_come = any(isinstance(one.deed, said.Happening | said.Block) for one in story.items) or any(
            re.search("counter|damage|fight", story.text(one)) for one in all_named(story) if story.has_actions()
        )
        if is_plain and is_news and not could_come:
            return [said.InState(replace(meant(thing), state=marks, ability=None)), statement]
    return None


def printed_loyalty(story: Story, statement: Statement) -> list[Statement] | None:
    """A planeswalker that is played "with 4 loyalty" has no counters yet."""
    match statement:
        case Item(
            deed=said.Play(Thing(kind=Kind() as kind, state=(Status("counters", amount, "loyalty"),)) as one) as deed
        ):
            printed = replace(kind, loyalty=amount, name=f"{amount}-loyalty planeswalker")
            return [replace(statement, deed=replace(deed, what=replace(one, kind=printed, state=())))]
    return None


def loyalty_told_as_life(story: Story, statement: Statement) -> list[Statement] | None:
    """In "I tick up Jace (he was at 3)" no opponent has come up yet."""
    match statement:
        case said.Standing(said.OPP, "life", amount) if re.fullmatch(r"s?he('?s| is| was) (at|on) \d+", story.words):
            walkers = [one for one in story.cards_of(said.ME)[:1] if "Planeswalker" in story.face(one).types]
            if not walkers and story.words.startswith("she"):
                asked = (one.about for one in story.questions if isinstance(one.about, Thing))
                walkers = [one for one in asked if "Planeswalker" in story.face(one).types and one.whose != said.OPP]
            is_alone = not any(said.OPP in find(one, said.Who) for one in (*story.facts, *story.items))
            if walkers and (is_alone or story.words.startswith("she")):
                loyalty = said.Status("counters", amount, "loyalty")
                return [said.InState(replace(walkers[0], whose=said.ME, state=(loyalty,)))]
    return None


def named_by_its_type(story: Story, statement: Statement) -> list[Statement] | None:
    """ "My Elves" and "the Giant" are the card of that name that has come up, if no other such is known."""
    match statement:
        case Item(deed=said.Play(Thing(kind=Kind() as kind) as one) | said.Activate(Thing(kind=Kind() as kind) as one)):
            if len(kind.types) != 1 or kind.size or not (one.definite or one.whose) or story.is_listed(one):
                return None
            for card in (card for part in (*story.facts, *story.items) for card in find(part, Thing) if card.card):
                front = story.library.card(card.card).faces[0]
                if kind.types[0] in front.types & types.SUBTYPES and not story.is_listed(card):
                    named = Thing(
                        card.card,
                        0,
                        whose=one.whose,
                        definite=True,
                        state=one.state,
                        ability=one.ability,
                        label=front.name,
                    )
                    return [substitute(statement, dict[Node, Node]({one: named}).get)]
    return None


def reanimated(story: Story, statement: Statement) -> list[Statement] | None:
    """Animate Dead is on a creature only by having returned it."""
    match statement:
        case said.InState(Thing(state=(said.Status("wearing", other=Thing() as aura),)) as host) if (
            "enchant creature card in a graveyard" in story.text(aura)
        ):
            who, card = aura.whose or host.whose or said.ME, replace(plain(host), state=())
            cast = said.Play(plain(aura), said.Details(targets=(card,)))
            return [said.Holding(who, Zone.GRAVEYARD, (card,)), Item(who, cast, said.Timing(story="last turn"))]
    return None


def as_its_maker_has_it(story: Story, statement: Statement) -> list[Statement] | None:
    """Beside Monastery Mentor, "a Monk token" is a 1/1 with prowess."""
    if not isinstance(statement, Holding) or statement.zone is not Zone.BATTLEFIELD:
        return None
    texts = " ".join(story.text(one) for one in (*statement.things, *story.cards_of(statement.who)) if one.card)

    def sized(thing: Thing) -> Thing:
        kind = thing.kind
        if not kind or kind.size or kind.text or kind.name or len(kind.types) != 1 or "token" not in kind.marks:
            return thing
        made = re.search(rf"([1-9]\d*)/(\d+) [\w ]*\b{kind.types[0].lower()} [\w ]*?tokens?(?: with (\w+)\.)?", texts)
        size, text = ((int(made[1]), int(made[2])), (made[3],) * bool(made[3])) if made else (None, ())
        return replace(thing, kind=replace(kind, size=size, text=text))

    things = tuple(map(sized, statement.things))
    return None if things == statement.things else [replace(statement, things=things)]
