"""What a question is about: its pronoun picks something that the question could be asked of."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from engine.abilities import actions, refs
from engine.abilities.ability import Activated, Triggered
from engine.abilities.node import find
from engine.abilities.terms import Step, Zone
from rulings.scenario import script as said
from rulings.scenario.errors import Unreadable
from rulings.scenario.script import ME, OPP, UNTIMED, Holding, Item, Kind, Question, Statement, Thing, Who
from rulings.scenario.stand_ins import is_token
from rulings.scenario.story import Story, meant

ABOUT_SPELLS = frozenset({"countered", "resolves", "fizzles"})
ABOUT_TRIGGERS = frozenset({"triggers", "times"})
_MOST_MEANINGS = 3
_HAND_SIZE = 7
POSSESSION = Kind(types=("Creature",), marks=("permanent",))
"""The kind of "mine" and "theirs", until a card is found for them."""
_ABOUT_BODIES = frozenset({"dies", "survives", "takes", "what", "boosted", "has", "lacks", "counters", "gets counters"})
_ABOUT_ANY_CARD = frozenset({"cost", "mana value", "deals", "acts", "fate", "goes", "back", "keeps"})
_ABOUT_WHAT_IS_CAST = frozenset({"what", "is", "counters", "gets counters", "enters", "status", "has"})


def focused(story: Story, item: Item) -> Iterator[Statement]:
    question = item.deed
    assert isinstance(question, Question)
    about, last = question.about, story.items[-1].deed if story.items else None
    if question.asks == "given" and question.kind:
        _check_given(story, question.kind)
        return
    if isinstance(about, Thing) and about.kind == POSSESSION and about.whose:
        own = [replace(one, whose=about.whose) for one in story.cards_of(about.whose) if story.face(one).is_permanent]
        meant_by_it = _likeliest(story, Thing(pronoun="it", antecedents=tuple(own)), question)
        about = meant_by_it[0] if meant_by_it else replace(about, kind=Kind(types=("Creature",)))
        question = replace(question, about=about)
    if question.asks in ("arrives", "untaps") and isinstance(about, Thing):
        yield from _about_being_tapped(story, item, question, about)
        return
    if question.asks in ("attacks", "commander damage") and isinstance(about, Thing):
        yield from _about_attacking(story, item, question, about)
        return
    if (
        about == OPP
        and re.search(r"\bs?he\b", story.words)
        and not question.word
        and question.asks in ("deals", "takes")
    ):
        people = [one for one in _named(story) if _is_a_body(story, one) and "Legendary" in story.face(one).types]
        if people and not any(OPP in find(one, Who) for one in (*story.facts, *story.items)):
            question = replace(question, about=(about := replace(people[-1], state=())))
    if question.asks == "deals" and isinstance(about, Thing) and not story.items:
        yield from _dealing(story, _likeliest(story, about, question)[0] if about.antecedents else about)
    if question.asks == "paid" and about is None:
        question = replace(question, about=next((one.who for one in story.items[::-1] if one.who), ME))
    if question.asks == "makes" and not question.word and isinstance(last, said.Activate) and last.for_mana:
        question, about = Question("adds"), None
    if question.word == "copy a spell" and any("token that's a copy" in story.text(one) for one in _named(story)):
        question = Question("tokens", about, Kind(marks=("token", "copy")), "any")
    if question.asks == "gets":
        known = isinstance(about, Thing) and (about.pronoun or _among([about], _named(story)))
        about = about if known else None
        question = replace(question, asks="keeps", word="now") if known else Question("happens")
    if question.word == "mana" and question.asks == "cost":
        question = Question("adds") if isinstance(last, said.Activate) else replace(question, word="")
        about = question.about
    if isinstance(about, Who) and question.word in ("he", "she", "they"):
        question = _player_or_creature(story, question)
    elif question.asks in ("paid", "how much") and (card := _card_to_price(story)):
        question = Question("cost", card)
    elif question.asks == "dies" and isinstance(question.other, Who) and _does_nothing(story, question.other):
        question = Question("unknown")  # "Can they kill it?" doesn't say how.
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
    in_the_end_step = any(Step.END in one.when.steps for one in story.items[-1:])
    if item.when == UNTIMED and question.asks == "discards" and (in_the_end_step or _has_too_many_cards(story)):
        item = replace(item, when=said.Timing(steps=(Step.CLEANUP,)))
    if item.when == UNTIMED and question.asks == "cost" and (step := _step_of_combat(story)):
        item = replace(item, when=said.Timing(steps=(step,)))
    yield replace(item, deed=question)


def _about_being_tapped(story: Story, item: Item, question: Question, about: Thing) -> Iterator[Statement]:
    """ "Does it enter tapped?" has it played. "Does it untap?" waits for the untap step, unless something untaps it."""
    status = Question("status", about, word=question.word or "untapped")
    card = _likeliest(story, about, status)[0] if about.antecedents else about
    used = " ".join(story.text(one) for one in _named(story) if story.was_used(one) or story.abilities(one, Triggered))
    untapped = any(find(one.effect, actions.Untap) for item in story.items for one in find(item, said.Happening))
    who = story.controller(card) or ME
    if question.asks == "arrives" and not any(isinstance(one.deed, said.Action) for one in story.items):
        new = replace(card, whose=None, definite=False, plural=False)
        enters = said.Happening((new,), actions.Put(refs.Bound("0"), Zone.BATTLEFIELD), Zone.OUTSIDE)
        yield Item(who, enters if new.kind and is_token(new.kind) else said.Play(new, as_spell=False))
    elif (
        question.asks == "untaps"
        and item.when == UNTIMED
        and not untapped
        and not re.search(r"(?<!n't )untap (?!step|during)", used)
    ):
        item = replace(item, when=said.Timing(steps=(Step.UPKEEP,), whose=who))
    yield from focused(story, replace(item, deed=status))


def _about_attacking(story: Story, item: Item, question: Question, about: Thing) -> Iterator[Statement]:
    """ "Does it have to attack?" lets combat come. "Is that commander damage?" needs an attack."""
    status = Question("status", about, word="attacking")
    card = _likeliest(story, about, status)[0] if about.antecedents else about
    if isinstance(question.other, Who):
        card = replace(card, whose=question.other)
        status = replace(status, about=card)
    attacked = any(isinstance(one.deed, said.Attack) for one in story.items)
    if question.asks == "attacks":
        when = said.Timing(steps=(Step.END_OF_COMBAT,), whose=story.controller(card) or ME)
        yield from focused(story, replace(item, deed=status, when=item.when if attacked else when))
        return
    if not attacked and (
        commander := next((one for one in _named(story) if one.kind and "commander" in one.kind.marks), None)
    ):
        yield Item(story.controller(commander), said.Attack((replace(commander, state=()),)), implied=True)
    yield replace(item, deed=Question(question.asks))


def _dealing(story: Story, source: Thing) -> Iterator[Statement]:
    """ "How much does it deal?" when nothing has been done."""
    who = story.controller(source) or ME
    if not story.is_listed(source) or any(isinstance(one, said.Now) for one in story.facts):
        return
    if "combat" not in story.words and any("damage" in one.text for one in story.abilities(source, Activated)):
        yield Item(who, said.Activate(replace(source, ability=said.AbilityName(about="damage"))), implied=True)
    elif "Creature" in story.face(source).types and ("combat" in story.words or " deals " not in story.text(source)):
        yield Item(who, said.Attack((source,)), implied=True)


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


def _has_too_many_cards(story: Story) -> bool:
    return sum(one.count for one in _held(story, Zone.HAND)) > _HAND_SIZE


def _does_nothing(story: Story, who: Who) -> bool:
    fights = any(story.fights(one) for one in story.cards_of(who))
    return not fights and not any(item.who == who or isinstance(item.deed, said.Block) for item in story.items)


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
    return question.word != "now" and any(
        question.asks in asks and re.search(words, texts) for words, asks in waits.items()
    )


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
            on_the_stack = isinstance(deed, said.Happening) and deed.zone is Zone.STACK
            permanents = (one for one in party.antecedents if story.face(one).is_permanent and not on_the_stack)
            found.append(next(permanents, meant(party)))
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
    if asks == "cost" and "graveyard" in story.words:
        return _among(found, _held(story, Zone.GRAVEYARD)) or found
    if asks == "cost":
        return _among(found, _held(story, Zone.HAND, Zone.COMMAND, Zone.OUTSIDE) + _cast(story)) or found
    if asks in ABOUT_TRIGGERS:
        return [one for one in found if story.abilities(one, Triggered)]
    if asks == "deals":
        return [one for one in found if _is_a_body(story, one) or " deals " in story.text(one)]
    used = _acted_on(story) + _cast(story) + _held(story, Zone.GRAVEYARD) * (asks in ("returns", "enters", "back"))
    away = [one for one in _held(story, Zone.GRAVEYARD, Zone.HAND, Zone.LIBRARY) if not _among([one], used)]
    permanents = [one for one in found if story.face(one).is_permanent]
    permanents = [one for one in permanents if not _among([one], away)] or permanents
    animated = [one for one in _acted_on(story, or_activated=True) if re.search(r"becomes an? |crew", story.text(one))]
    bodies = [one for one in permanents if _is_a_body(story, one) or _among([one], animated)]
    if question.word == "loyalty":
        return [one for one in permanents if "Planeswalker" in story.face(one).types]
    if asks in ("acts", "mana value", "chosen"):
        return found
    if asks == "back" and any(
        find(item.deed.effect, actions.Counter) for item in story.items if isinstance(item.deed, said.Happening)
    ):
        return _among(found, _cast(story)) or found
    if asks == "back":
        return _among(found, _acted_on(story)) + (bodies or permanents) + _among(found, _cast(story)) or found
    if asks in _ABOUT_ANY_CARD:
        spells = [one for one in _among(found, _cast(story)) if not story.face(one).is_permanent and asks != "deals"]
        acted_on = _among(found, _acted_on(story))
        first = [] if acted_on else spells
        return (
            acted_on + (bodies + first if asks in ("fate", "goes") else bodies or first) + permanents * (not bodies)
            or found
        )
    if "counters" in asks:
        return list(_each_once(_among(permanents, _acted_on(story)) + (bodies or permanents)))
    if asks == "makes":
        return [one for one in permanents if "Land" in story.face(one).types or "add " in story.text(one)] or permanents
    if asks == "status":
        return [one for one in permanents if "Aura" not in story.face(one).types] or permanents
    return (bodies if asks in _ABOUT_BODIES else []) or permanents


def _narrowed(story: Story, found: list[Thing], question: Question) -> list[Thing]:
    """Those that the rest of the question points at."""
    asks, word, asker = question.asks, question.word, question.other
    tests: list[Callable[[Thing], object]] = [lambda one: one.count, lambda one: one.count == 1 and not one.plural]
    if asks in ("returns", "survives", "triggers", "does") and word:
        tests.append(lambda one: word in story.text(one))
    if asks == "dies" and word:
        # "Does deathtouch kill it?" is about the other side's creature.
        armed = [one for one in _named(story) if any(word in story.text(part) for part in (one, *find(one, Thing)))]
        sides = {story.controller(replace(one, definite=True)) for one in armed} - {None}
        tests.append(lambda one: story.controller(one) not in sides)
    if asks in ("dies", "sacrificed") and isinstance(asker, Who):
        tests.append(lambda one: (story.controller(one) == asker) == (asks == "sacrificed"))
    if asks == "back" and isinstance(asker, Who):
        tests.append(lambda one: story.controller(one) in (asker, None))
    if asks == "is" and question.kind and "still" in story.words.lower():
        wanted = {*question.kind.types}
        tests.append(lambda one: story.face(one).types >= wanted)
    if asks == "boosted":
        tests.append(lambda one: not story.was_used(one))
    if asks == "enters":
        tests.append(lambda one: not story.is_listed(one) or _among([one], _acted_on(story)))
    if asks == "status" and word in ("blocked", "unblocked"):
        attacks = [
            (item.who, one) for item in story.items for deed in find(item, said.Attack) for one in deed.attackers
        ]
        tests.append(lambda one: any(story.is_alike(one, other) and one.whose in (None, who) for who, other in attacks))
    if asks == "goes" and isinstance(asker, Who) and question.zone is Zone.HAND:
        tests.append(lambda one: story.controller(one) in (asker, None))
    for test in tests:
        found = list(filter(test, found)) or found
    return found


def _likeliest(story: Story, pronoun: Thing, question: Question) -> tuple[Thing, ...]:
    """What it could mean, the likeliest first."""
    asks = question.asks
    if asks == "keeps" and _among(pronoun.antecedents[:1], _held(story, Zone.LIBRARY, Zone.GRAVEYARD)):
        return pronoun.antecedents[:1]
    found = _narrowed(story, _suitable(story, pronoun.antecedents, question), question)
    if not found or pronoun.ability or pronoun.other:
        return tuple(found) or pronoun.antecedents[:1]
    cast, in_play = _cast(story), [one for item in story.items for one in find(item.deed, Thing)]
    acted_on = _acted_on(story, or_activated=asks in _ABOUT_WHAT_IS_CAST)
    fighting = [one for one in in_play if story.fights(one)]
    if asks in ("cost", "acts", "mana value", "chosen"):
        return (found[0],)
    if asks in ABOUT_SPELLS:
        likely = [one for one in acted_on if not story.is_listed(one)][:1] + cast[::-1]
    elif asks in ABOUT_TRIGGERS:
        likely = [one for one in found if not _among([one], cast)]
    elif asks == "deals":
        likely = [one for one in acted_on if story.fights(one)] + in_play
    elif asks == "returns":
        comes_back = [one for one in found if re.search(r"persist|undying|return (this|it)", story.text(one))]
        likely = _held(story, Zone.GRAVEYARD, Zone.EXILE) + acted_on + comes_back + in_play[::-1]
    else:
        fighting += [one for one in fighting[::-1] if story.controller(one) == ME and story.is_listed(one)][:1]
        leaves = (
            asks in ("fate", "goes")
            and not fighting
            and all(story.is_listed(one) for one in found if _is_a_body(story, one))
            and len({story.controller(one) for one in found}) == 1
        )
        likely = (
            acted_on + cast[:1] * (leaves or asks in _ABOUT_WHAT_IS_CAST | {"sacrificed", "keeps"}) + fighting[::-1]
        )
    first, *others = _each_once(_among(found, likely) + found)
    others = [one for one in others if story.face(one).is_permanent or asks not in ("fate", "goes")]
    return (first, *others)[:_MOST_MEANINGS]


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
