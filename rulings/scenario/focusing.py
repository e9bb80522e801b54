"""What a question is about: its pronoun picks something that the question could be asked of."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.abilities.ability import Triggered
from engine.abilities.node import find
from engine.abilities.terms import Step, Zone
from rulings.scenario import script as said
from rulings.scenario.errors import Unreadable
from rulings.scenario.script import OPP, UNTIMED, Holding, Item, Kind, Question, Statement, Thing, Who
from rulings.scenario.story import Story, meant

ABOUT_SPELLS = frozenset({"countered", "resolves", "fizzles"})
ABOUT_TRIGGERS = frozenset({"triggers", "times"})
SOMEONE = Kind(types=("Legendary",))
"""The kind of a pronoun that was "he" or "she"."""
_ABOUT_BODIES = frozenset({"dies", "survives", "takes", "what", "boosted", "has", "lacks", "counters", "gets counters"})
_ABOUT_ANY_CARD = frozenset({"cost", "mana value", "deals", "acts", "fate", "goes", "back", "keeps"})
_ABOUT_WHAT_IS_CAST = frozenset({"what", "is", "counters", "gets counters", "enters", "status", "has"})


def focused(story: Story, item: Item) -> Iterator[Statement]:
    question = item.deed
    assert isinstance(question, Question)
    about = question.about
    if question.asks == "given" and question.kind:
        _check_given(story, question.kind)
        return
    if question.asks == "gets":
        known = isinstance(about, Thing) and (about.pronoun or _among([about], _named(story)))
        about = about if known else None
        question = replace(question, asks="keeps") if known else Question("happens")
    last = story.items[-1].deed if story.items else None
    if question.word == "mana" and question.asks == "cost":
        question = Question("adds") if isinstance(last, said.Activate) else replace(question, word="")
        about = question.about
    if isinstance(about, Who) and question.word in ("he", "she", "they"):
        question = _player_or_creature(story, question)
    elif question.asks in ("paid", "how much") and (card := _card_to_price(story)):
        question = Question("cost", card)
    elif question.asks == "how much":
        question = Question("happens")
    elif question.asks in ("legal", "works") and story.items and story.items[-1].asked:
        return  # It only repeats "Can I…?".
    elif question.asks in ("legal", "works") and not any(isinstance(one.deed, said.Action) for one in story.items):
        question = Question("unknown" if question.asks == "legal" else "happens")
    elif (
        question.asks in ("triggered", "times")
        and _has_a_trigger(story, question.other)
        and not isinstance(about, Thing)
    ):
        question = Question("triggers" if question.asks == "triggered" else "times", question.other)
    elif isinstance(about, Thing) and about.pronoun == "them":
        question = replace(question, about=replace(about, antecedents=_several(story, about, question)))
    elif isinstance(about, Thing) and about.antecedents:
        question = replace(question, about=replace(about, kind=None, antecedents=_likeliest(story, about, question)))
    elif isinstance(about, Thing) and _is_a_stray_word(story, about):
        question = Question("unknown")
    if isinstance(source := question.other, Thing) and source.pronoun == "it" and question.asks == "takes":
        likeliest = _likeliest(story, source, Question("deals", other=question.about))[:1]
        question = replace(question, other=replace(source, kind=None, antecedents=likeliest))
    if item.when == UNTIMED and isinstance(question.about, Thing) and _is_settled_later(story, question):
        item = replace(item, when=said.Timing(steps=(Step.CLEANUP,)))
    if item.when == UNTIMED and question.asks == "cost" and (step := _step_of_combat(story)):
        item = replace(item, when=said.Timing(steps=(step,)))
    yield replace(item, deed=question)


def _step_of_combat(story: Story) -> Step | None:
    """Where a combat that was only just declared has got to."""
    last = story.items[-1].deed if story.items else None
    return (
        Step.DECLARE_ATTACKERS
        if isinstance(last, said.Attack)
        else Step.DECLARE_BLOCKERS
        if isinstance(last, said.Block)
        else None
    )


def _has_a_trigger(story: Story, party: said.Party | None) -> bool:
    return isinstance(party, Thing) and bool(story.abilities(party, Triggered))


def _is_settled_later(story: Story, question: Question) -> bool:
    """ "Does it come back?" looks as far as the end of the turn, if what was used waits for that."""
    used = [deed.what for item in story.items if isinstance(deed := item.deed, said.Play | said.Activate)]
    texts = " ".join(story.text(one) for one in used)
    waits = {
        r"return [^.]*next end step": ("returns", "back", "keeps", "has counters", "counters", "gone"),
        r"(sacrifice|exile) [^.]*next end step": ("keeps", "sacrificed"),
        r"gain control [^.]*until end of turn": ("back", "keeps", "returns"),
    }
    return any(question.asks in asks and re.search(words, texts) for words, asks in waits.items())


def _named(story: Story) -> list[Thing]:
    statements = (*story.facts, *(item for item in story.items if not isinstance(item.deed, Question)))
    return [one for statement in statements for one in find(statement, Thing) if one.card or one.kind]


def _is_a_stray_word(story: Story, thing: Thing) -> bool:
    """In "does the drain happen?" no card is meant, whatever cards are called."""
    short = " " not in (thing.typed or thing.label) and thing.definite and not thing.whose
    if not thing.card or not short or not story.items:
        return False
    texts = (ability.text for one in _named(story) for ability in story.face(one).abilities)
    return all(one.card != thing.card for one in _named(story)) and not any(thing.label in text for text in texts)


def _check_given(story: Story, given: Kind) -> None:
    """ "Even with hexproof" may be left out only if it is no news."""
    (word,) = (*given.text, *given.marks)
    for thing in _named(story):
        described = (*(thing.kind.marks if thing.kind else ()), *(one.what for one in thing.state))
        if word in described or any(word in one.text.lower() for one in story.face(thing).abilities):
            return
    if not any(word in repr(item.deed.effect).lower() for item in story.items if isinstance(item.deed, said.Happening)):
        example = "a 2/2 token" if given.marks else f"a 2/2 with {word}"
        raise Unreadable(f"I can't tell what “{word}” describes.", f"Say it where it is listed: “{example}”.", word)


def _is_a_body(story: Story, thing: Thing) -> bool:
    return not story.face(thing).types.isdisjoint(("Creature", "Planeswalker"))


def _same(one: Thing, other: Thing) -> bool:
    owners_fit = not one.whose or not other.whose or one.whose == other.whose
    return (one.card, one.kind) == (other.card, other.kind) and owners_fit


def _acted_on(story: Story, or_activated: bool = False) -> list[Thing]:
    """The latest first."""
    found: list[Thing] = []
    for deed in (item.deed for item in reversed(story.items) if not isinstance(item.deed, Question)):
        details = getattr(deed, "details", said.PLAIN)
        parties = [*(details.targets[::-1] or details.paid_with), *getattr(deed, "parties", ())]
        parties += [one for one in find(deed, Thing) if one.pronoun == "it"]
        parties += [deed.what] if or_activated and isinstance(deed, said.Activate) and not parties else []
        for party in (one for one in parties if isinstance(one, Thing)):
            found.append(next((one for one in party.antecedents if story.face(one).is_permanent), meant(party)))
    return found


def _cast(story: Story) -> list[Thing]:
    return [meant(item.deed.what) for item in reversed(story.items) if isinstance(item.deed, said.Play)]


def _held(story: Story, *zones: Zone) -> list[Thing]:
    holdings = (fact for fact in reversed(story.facts) if isinstance(fact, Holding) and fact.zone in zones)
    return [replace(one, whose=one.whose or fact.who, state=()) for fact in holdings for one in fact.things[::-1]]


def _among(things: Sequence[Thing], others: Sequence[Thing]) -> list[Thing]:
    """In the order of the others."""
    return list(dict.fromkeys(one for other in others for one in things if _same(one, other)))


def _suitable(story: Story, things: Sequence[Thing], question: Question) -> list[Thing]:
    asks, source = question.asks, question.other
    found = [one for one in things if not (isinstance(source, Thing) and _same(one, source))]
    if asks not in ABOUT_SPELLS | ABOUT_TRIGGERS:
        found = [replace(one, ability=None) for one in found if one.card or one.kind]
    if asks in ABOUT_SPELLS:
        return _among(found, _cast(story)) + [one for one in found if one.ability]
    if asks == "cost":
        return _among(found, _held(story, Zone.HAND, Zone.COMMAND, Zone.OUTSIDE) + _cast(story)) or found
    if asks in ABOUT_TRIGGERS:
        return [one for one in found if story.abilities(one, Triggered)]
    if asks == "deals":
        return [one for one in found if _is_a_body(story, one) or " deals " in story.text(one)]
    used = _acted_on(story) + _cast(story)
    away = [one for one in _held(story, Zone.GRAVEYARD, Zone.HAND, Zone.LIBRARY) if not _among([one], used)]
    permanents = [one for one in found if story.face(one).is_permanent]
    permanents = [one for one in permanents if not _among([one], away)] or permanents
    bodies = [one for one in permanents if _is_a_body(story, one)]
    if question.word == "loyalty":
        return [one for one in permanents if "Planeswalker" in story.face(one).types]
    if asks in ("acts", "mana value"):
        return found
    if asks in _ABOUT_ANY_CARD:
        return _among(found, _acted_on(story)) + (bodies or permanents) or found
    if asks == "makes":
        return [one for one in permanents if "Land" in story.face(one).types or "add " in story.text(one)] or permanents
    if asks == "status":
        return [one for one in permanents if "Aura" not in story.face(one).types] or permanents
    return (bodies if asks in _ABOUT_BODIES else []) or permanents


def _likeliest(story: Story, pronoun: Thing, question: Question) -> tuple[Thing, ...]:
    """One meaning, or two if the words leave it open."""
    found, asks = _suitable(story, pronoun.antecedents, question), question.asks
    found = [one for one in found if one.count == 1 and not one.plural] or [one for one in found if one.count]
    if asks in ("returns", "survives", "triggers") and question.word:
        found = [one for one in found if question.word in story.text(one)] or found
    if asks == "dies" and question.word:
        # "Does deathtouch kill it?" is about the other side's creature.
        armed = [
            story.controller(replace(one, definite=True))
            for one in _named(story)
            if any(question.word in story.text(part) for part in (one, *find(one, Thing)))
        ]
        found = [one for one in found if story.controller(one) not in set(armed) - {None}] or found
    if asks == "keeps" and _among(pronoun.antecedents[:1], _held(story, Zone.LIBRARY, Zone.GRAVEYARD)):
        return pronoun.antecedents[:1]
    if asks == "sacrificed" and isinstance(question.other, Who):
        found = [one for one in found if story.controller(one) == question.other] or found
    if pronoun.kind == SOMEONE:
        found = [one for one in found if "Legendary" in story.face(one).types] or found
    if not found or pronoun.ability or pronoun.other or pronoun.whose:
        return tuple(found) or pronoun.antecedents[:1]
    cast, in_play = _cast(story), [one for item in story.items for one in find(item.deed, Thing)]
    if asks in ABOUT_SPELLS:
        likely = _among(found, [one for one in _acted_on(story) if not story.is_listed(one)])[:1]
        likely = likely or _among(found, cast[::-1]) or found
    elif asks in ABOUT_TRIGGERS:
        likely = [one for one in found if not _among([one], cast)] + found
    elif asks == "deals":
        likely = _among(found, [one for one in _acted_on(story) if story.fights(one)] + in_play) or found
    elif asks in ("cost", "acts", "mana value"):
        likely = found[:1]
    elif not _among(found[:1], in_play):
        arrived = _among(found, cast[:1]) * (asks in _ABOUT_WHAT_IS_CAST)
        likely = arrived + found[:1] + _among(found, _acted_on(story))
    else:
        describes = asks in _ABOUT_WHAT_IS_CAST
        sure = _among(found, cast[:1]) * describes + _among(found, _acted_on(story, or_activated=describes))
        likely = sure or _among(found, in_play[::-1])
    second = [one for one in likely if not _same(one, likely[0])]
    return (likely[0], *second[:1])


def _creatures(story: Story) -> tuple[Thing, ...]:
    """The last group that one player has, or else all that were named."""
    holdings = [fact for fact in story.facts if isinstance(fact, Holding) and fact.zone is Zone.BATTLEFIELD]
    for fact in reversed(holdings):
        bodies = [replace(one, whose=fact.who, state=()) for one in fact.things if _is_a_body(story, one)]
        if sum(one.count for one in bodies) > 1:
            return tuple(bodies)
    named = [replace(one, state=()) for one in _named(story) if _is_a_body(story, one)]
    return _each_once(named)


def _each_once(things: Sequence[Thing]) -> tuple[Thing, ...]:
    return tuple(one for place, one in enumerate(things) if not _among([one], things[:place]))


def _several(story: Story, pronoun: Thing, question: Question) -> tuple[Thing, ...]:
    found = tuple(dict.fromkeys(_suitable(story, pronoun.antecedents, question)))
    if question.asks == "dies" and isinstance(killer := question.other, Who):
        victims = tuple(
            one for one in (*found, *_creatures(story)) if story.controller(replace(one, definite=True)) != killer
        )
        return _each_once(victims) or found or pronoun.antecedents
    if sum(one.count + one.plural for one in found) > 1:
        return found
    if question.asks in _ABOUT_BODIES and sum(one.count for one in _creatures(story)) > 1:
        return _creatures(story)
    return tuple(replace(one, plural=True) for one in found or pronoun.antecedents)


def _player_or_creature(story: Story, question: Question) -> Question:
    """ "Do they survive?", "Does he die?": the opponent, if their life is in question."""
    standings = (fact for fact in story.facts if isinstance(fact, said.Standing) and fact.who == OPP)
    at_stake = any(fact.what in ("life", "counters", "commander damage") for fact in standings)
    bodies = [replace(one, state=()) for one in _named(story)[::-1] if _is_a_body(story, one)]
    hit = _among(bodies, _acted_on(story))
    asks = "dies" if question.asks == "loses" else question.asks
    if question.word == "they":
        if not at_stake and sum(one.count for one in _creatures(story)) > 1:
            return Question(asks, Thing(pronoun="them", antecedents=_creatures(story)))
    elif someone := hit or (
        [] if at_stake else [one for one in bodies if "Legendary" in story.face(one).types] or bodies
    ):
        return Question(asks, Thing(pronoun="it", antecedents=(someone[0],)))
    return replace(question, word="")


def _card_to_price(story: Story) -> Thing | None:
    """ "What do I pay?" when nothing has been done."""
    if any(isinstance(item.deed, said.Action) for item in story.items):
        return None
    held = _held(story, Zone.HAND, Zone.COMMAND, Zone.OUTSIDE)
    out = [one for one in _held(story, Zone.BATTLEFIELD) if one.card and "this spell costs" in story.text(one)]
    return next((replace(one, whose=None) if out and not held else one for one in held or out), None)
