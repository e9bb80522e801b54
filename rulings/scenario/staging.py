"""The situation that a question about two cards has in mind: a search, or a shield against a spell."""

import re
from collections.abc import Iterator

from engine.abilities.ability import Activated
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from rulings.scenario import script as said
from rulings.scenario.script import Details, Item, Kind, Question, Statement, Thing, Who
from rulings.scenario.story import Story, opponent_of, plain

_REMOVAL = (
    r"(destroy|exile|return) (target|all) [\w ]*(creature|permanent)|damage to (any target|(target|each) creature)"
    r"|creatures? gets? -"
)
ENOUGH_X = 5
"""An X that kills most creatures."""
_ELUSIVE = "hexproof|shroud|protection from"
_SHIELDS = re.compile(
    r"((equipped|enchanted|target|this|that) creature|(^|[.:•,] |other )(creatures|permanents) you control)"
    rf"[^.:]*?\b(gains?|has|have) [^.]*({_ELUSIVE}|indestructible)"
)


def with_x_for(story: Story, tutor: Thing, card: Thing, how: Details) -> Details | None:
    """An X that is enough to find the card. None if something else sets the limit."""
    text, cost, wanted = story.text(tutor), story.face(tutor).mana_cost, story.face(card).mana_cost
    if how.x is not None or how.paid_with or not re.search("search .*mana value (x|equal)", text):
        return how
    return replace(how, x=wanted.value if wanted else 0) if cost and "X" in cost.symbols else None


def fetches(story: Story, source: Thing, card: Thing) -> bool:
    is_new = not card.pronoun and not story.is_in_play(card) and not story.was_used(source)
    is_asked = bool(re.search(r"\b(get|find|fetch|grab)", story.words))
    return is_new and is_asked and "search your library" in story.text(source)


def fetching(story: Story, source: Thing, card: Thing, who: Who) -> Iterator[Statement]:
    how = with_x_for(story, source, card, said.PLAIN)
    if how is None or "Saga" in story.face(source).types:
        yield Item(None, Question("unknown"))
        return
    yield said.Holding(who, Zone.LIBRARY, (plain(card),))
    yield Item(who, said.Use(source, verb="search") if how.x is None else said.Play(source, how))
    yield from (Item(who, one, implied=True) for one in (said.Answer(word="yes"), said.Answer(card)))
    yield Item(None, Question("chosen", card, other=who))


def shields_a_creature(story: Story, source: Thing, threat: Thing) -> bool:
    """Whether it could stop a spell by what it gives to a creature."""
    shield, text = _SHIELDS.search(story.text(source)), story.text(threat)
    if not shield or story.items or not threat.card or story.face(threat).is_permanent:
        return False
    return bool(re.search(_REMOVAL, text) or ("target creature" in text and re.search(_ELUSIVE, shield[0])))


def _ward(story: Story, source: Thing, who: Who) -> Thing:
    own = [
        one for one in story.cards_of(who) if "Creature" in story.face(one).types and not story.is_alike(source, one)
    ]
    shield = _SHIELDS.search(story.text(source))
    own = [plain(source)] if shield and shield[1] == "this creature" else own
    return replace(own[0] if own else Thing(kind=Kind((2, 2))), whose=who, definite=True, count=1)


def _response(story: Story, source: Thing, threat: Thing, ward: Thing) -> said.Action:
    text = story.text(source)
    if story.face(source).has("flash") and story.has_an_enters_trigger(source):
        return said.Play(plain(source), Details(targets=(ward,) * story.has_targets(source)))
    modes = ("indestructible",) * ("•" in text and "indestructible" in text)
    colors = [said.Answer(word=one) for one in sorted(story.face(threat).colors) if "of your choice" in text]
    how = Details(targets=(ward,) * ("target" in text and not modes), mode_words=modes, answers=tuple(colors[:1]))
    return story.used(said.Use(source, how))


def shielding(story: Story, source: Thing, threat: Thing, who: Who) -> Iterator[Statement]:
    face, ward, is_aimed = story.face(source), _ward(story, source, who), story.aims_at_permanents(threat)
    is_worn = not face.types.isdisjoint(("Aura", "Equipment"))
    is_cast = not face.is_permanent or (face.has("flash") and story.has_an_enters_trigger(source) and not is_worn)
    responds = is_cast or (not is_worn and bool(story.abilities(source, Activated)))
    yield from story.put(ward, who)
    yield from [said.InState(replace(ward, state=(said.Status("wearing", other=plain(source)),)))] * is_worn
    yield from () if is_cast else story.put(source, who)
    lines = story.text(threat).split("•")[1:]
    modes = tuple(place for place, line in enumerate(lines, 1) if "creature" in line)[:1]
    how = Details(
        targets=(ward,) * is_aimed, modes=modes, x=ENOUGH_X if re.search(r"\bx\b", story.text(threat)) else None
    )
    cast = Item(threat.whose or opponent_of(who), said.Play(plain(threat), how))
    if not responds and is_aimed and re.search(_ELUSIVE, story.text(source)):
        yield replace(cast, asked=True, inverted=True)
        return
    yield cast
    yield from [Item(who, _response(story, source, threat, ward), said.AT_ONCE)] * responds
    is_removal = re.search(_REMOVAL, story.text(threat))
    yield Item(None, Question("survives", ward) if is_removal else Question("fizzles", plain(threat)))
