"""What a question takes to have been done, although nobody said so."""

import re
from collections.abc import Iterator

from engine.abilities import actions, patterns
from engine.abilities.ability import Activated, Triggered
from engine.abilities.node import find
from engine.abilities.record import replace
from engine.abilities.terms import Step, Zone
from rulings.scenario import script as said
from rulings.scenario.asked.mentions import (
    all_cast,
    all_named,
    among,
    held_in,
    is_a_body,
    is_a_commander,
)
from rulings.scenario.asked.referents import likeliest
from rulings.scenario.effects import FIRST
from rulings.scenario.implied.triggers import plainest_cause
from rulings.scenario.limits import repeats
from rulings.scenario.script import ME, OPP, UNTIMED, Holding, Item, Kind, Question, Statement, Thing, Who
from rulings.scenario.stand_ins import is_token, token_for
from rulings.scenario.story import Story, meant, opponent_of, plain, target_zones

_ABOUT_THE_END = frozenset({"wins", "loses", "survives", "happens", "legal", "life"})
_EARLY_STEPS = {Step.UNTAP, Step.UPKEEP}
_ATTEMPTS = {
    "countered": "Counter target spell.",
    "destroyed": "Destroy target permanent.",
    "killed": "Destroy target permanent.",
    "exiled": "Exile target permanent.",
    "bounced": "Return target permanent to its owner's hand.",
}
_CAN_BE = rf"can .* be ({'|'.join(_ATTEMPTS)})\W*$"
_YIELDS = frozenset({"tokens", "draws", "gains", "pays", "takes", "mills", "discards", "drains", "damage"})


def with_premises(story: Story, item: Item, question: Question) -> Iterator[Statement]:
    """The question comes last."""
    about = question.about
    if question.asks not in _ABOUT_THE_END and any(isinstance(one.deed, said.Concede) for one in story.items):
        yield said.Seating(seats=3)  # With two players, nothing more would happen.
    if question.asks in ("arrives", "untaps") and isinstance(about, Thing):
        yield from _about_being_tapped(story, item, question, about)
    elif question.asks in ("attacks", "commander damage") and isinstance(about, Thing):
        yield from _about_attacking(story, item, question, about)
    else:
        if (
            question.asks == "deals"
            and isinstance(about, Thing)
            and (not story.items or _is_to_hit(story) or _is_idle(story, about) or _was_stolen(story))
        ):
            yield from _dealing(story, likeliest(story, about, question)[0] if about.antecedents else about)
        elif (
            question.asks == "acts"
            and isinstance(about, Thing)
            and isinstance(question.other, Thing)
            and question.word == "with"
        ):
            yield from _together(story, about, question.other) if not story.items else ()
            is_aimed = not story.face(about).is_permanent and story.has_targets(about)
            question = Question("happens") if is_aimed else Question("acts", about, word="with")
        elif question.asks == "takes" and isinstance(about, Thing) and question.amount and _is_assigned(story, about):
            yield Item(opponent_of(story.controller(about)), said.Answer(about, number=question.amount), implied=True)
        elif (
            question.asks in ("back", "returns")
            and isinstance(about, Thing)
            and (jailer := _unused_jailer(story, about))
        ):
            yield from _jailed(story, jailer, about)
        elif (
            question.asks in ("acts", "counters", "gets counters", "what")
            and isinstance(about, Thing)
            and not story.items
        ):
            yield from _arriving(story, question, about)
        elif question.asks == "times" and isinstance(about, Thing) and "self" in story.words and not story.items:
            yield from _on_itself(story, about)
        elif question.asks == "adds" and isinstance(about, Who) and not story.items:
            yield from _tapping_all(story, about)
        elif question.asks == "adds" and isinstance(about, Who) and _only_played_lands(story):
            question = Question("unknown")  # The most that can be made takes a search that isn't made.
        elif (question.asks, question.word) == ("dies", "deathtouch") and isinstance(about, Thing) and not story.items:
            biter = Thing(kind=Kind(size=(1, 1), text=("deathtouch",)))
            who = story.controller(about) or OPP
            yield Item(opponent_of(who), said.Attack((biter,)), implied=True)
            yield Item(who, said.Block((biter,), (about,)), implied=True)
        elif question.asks == "gains" and isinstance(about, Who) and _is_only_forbidden(story):
            yield Item(
                about,
                said.Happening((), actions.GainLife(1)),
                said.Timing(steps=_after_any_combat(story)),
                implied=True,
            )
        elif question.asks in _YIELDS and not story.items and item.when == UNTIMED:
            yield from _only_source(story, about if isinstance(about, Who) else ME)
        elif question.asks == "tokens" and re.match(r"(can|could) ", story.words) and (asked := _again(story)):
            yield replace(item, who=story.items[-1].who, deed=asked, asked=True)
            return
        elif question.asks == "resolves" and isinstance(about, Thing) and _was_never_activated(story, about):
            yield Item(story.controller(about) or ME, said.Activate(about), asked=True)
            return
        elif question.asks == "cost" and isinstance(about, Thing) and (warded := _aimed_at(story, about)):
            who = opponent_of(warded.whose)
            yield replace(item, deed=replace(question, about=replace(about, whose=who)))
            yield Item(who, said.Play(plain(about), said.Details(targets=(warded,))), implied=True)
            question = Question("paid", who)
        elif question.asks == "paid" and isinstance(about, Who) and "to attack" in story.words and not story.items:
            yield Item(
                about,
                said.Attack(tuple(one for one in story.cards_of(about) if is_a_body(story, one)) or (said.A_CREATURE,)),
            )
        elif question.asks == "acts" and isinstance(about, Thing) and _is_a_bystander(story, about):
            yield from story.put(about, opponent_of(story.items[-1].who))
            question = Question("what", about)
        elif question.asks in ("dies", "survives", "deaths") and (block := _only_block(story)):
            yield block
        elif question.asks in ("counters", "has counters") and isinstance(about, Thing) and _is_bare(story, about):
            yield said.InState(replace(meant(about), state=(said.Status("counters", 1, question.word or "+1/+1"),)))
        elif re.search(r"when it leaves\W*$", story.words) and (leaver := _yet_to_leave(story)):
            dying = said.Happening((leaver,), actions.Destroy(FIRST), words=f"{leaver.label} is destroyed")
            yield Item(None, dying, implied=True)
        elif question.asks == "gets counters" and isinstance(about, Who) and "instead of" in story.words:
            yield replace(item, deed=replace(question, either=True))
            question = Question("pays", about)
        elif isinstance(about, Thing) and not story.items and (tried := re.match(_CAN_BE, story.words)):
            yield from _tried_on(story, meant(about), tried[1])
        elif (
            question.asks == "triggers"
            and isinstance(about, Thing)
            and item.when == said.Timing(whose=item.when.whose)
            and item.when.whose
            and _waits_for_an_event(story, about)
        ):
            cause = plainest_cause(story, plain(about), who := story.controller(about) or ME)
            yield from (*story.put(about, who), said.Now(item.when.whose), *cause) if cause else ()
            item, question = replace(item, when=UNTIMED), question if cause else Question("unknown")
        elif question.asks == "untapping":
            untold = not story.items and not any(isinstance(one, said.Now) for one in story.facts)
            yield from [said.Now(ME, Step.UNTAP)] * untold
            item = replace(item, when=said.Timing(steps=(Step.UPKEEP,), whose=ME))
        elif question.asks == "triggers" and isinstance(about, Thing) and _has_yet_to_enter(story, about):
            story.unlist(about)
            yield Item(about.whose or ME, said.Play(plain(about), as_spell=False), implied=True)
        elif question.asks == "chosen" and (putter := _able_to_put_in(story)):
            yield Item(putter[0].whose, said.Activate(putter[0]))
        elif question.asks == "attached" and isinstance(about, Thing) and about.card:
            yield from _worn(story, about)
        elif question.asks == "returns" and (able := _able_to_return(story)):
            yield Item(able[0].whose, said.Activate(able[0]), asked=True)
            return
        elif question.asks == "returns" and isinstance(about, Thing) and _returns_itself(story, about):
            yield Holding(about.whose or ME, Zone.GRAVEYARD, (plain(about),))
        elif question.asks == "makes" and isinstance(about, Thing) and (tapper := _tapping_others(story, about)):
            yield from story.put(about, ME)
            tapping = said.Activate(tapper, said.Details(paid_with=(about,)), for_mana=True)
            yield replace(item, who=story.controller(tapper), deed=tapping, asked=True)
            return
        elif question.asks == "returns" and isinstance(about, Thing) and about.kind and not about.pronoun:
            yield from _buried(story, about)
        yield replace(item, deed=question)


def _together(story: Story, card: Thing, other: Thing) -> Iterator[Statement]:
    """In "does Panharmonicon work with Mulldrifter?" the one is out, and the other does what it does."""
    other = replace(plain(other), plural=False, kind=other.kind and replace(other.kind, plural=False))
    if not story.face(card).is_permanent and story.has_targets(card) and story.face(other).is_permanent:
        zones = target_zones(story.face(card).abilities) & {Zone.GRAVEYARD, Zone.BATTLEFIELD}
        for zone in sorted(zones)[:1]:
            yield Holding(ME, zone, (other,))
            yield Item(ME, said.Play(plain(card), said.Details(targets=(replace(other, definite=True),))))
            return
    yield from story.put(card, ME) if story.face(card).is_permanent else set_off(story, card, ME)
    if "Equipment" in story.face(other).types and "attach it to target creature" in story.text(card):
        yield Holding(ME, Zone.BATTLEFIELD, (said.A_CREATURE,))
    if other.kind and is_token(other.kind) and (token := token_for(other.kind)):
        yield Item(ME, said.Happening((), actions.Create(1, token), words="You create one"))
    else:
        yield from set_off(story, other, ME)


def _tried_on(story: Story, card: Thing, done: str) -> Iterator[Statement]:
    """ "Can it be countered?" has the plainest spell that would do that try."""
    who, text = story.controller(card) or ME, _ATTEMPTS[done]
    spell = Thing(kind=Kind(types=("Instant",), text=(text,), name=text.partition(" ")[0] + " Spell"))
    attempt = said.Play(spell, said.Details(targets=(replace(plain(card), definite=True),)))
    if done == "countered":
        yield from (Item(who, said.Play(plain(card))), Item(opponent_of(who), attempt, said.AT_ONCE))
    else:
        yield from (*story.put(card, who), Item(opponent_of(who), attempt))


def _waits_for_an_event(story: Story, card: Thing) -> bool:
    """With nothing done, and no step that it would trigger in."""
    own = story.abilities(card, Triggered)
    return bool(own and card.card) and not story.items and not any(find(one, patterns.Begins) for one in own)


def _yet_to_leave(story: Story) -> Thing | None:
    match story.items:
        case [Item(deed=said.Play(card), asked=False)] if re.search("leaves the battlefield", story.text(card)):
            return replace(plain(card), definite=True)
    return None


def _is_bare(story: Story, creature: Thing) -> bool:
    """Whether "its counters" were never told, and can have come from nothing."""
    told = any(one.what == "counters" for part in (*story.facts, *story.items) for one in find(part, said.Status))
    given = any(
        "counter" in story.text(one) or not one.kind
        for one in (meant(creature), *filter(story.is_listed, all_named(story)))
    )
    given |= any(find(one.effect, actions.PutCounters) for item in story.items for one in find(item, said.Happening))
    return (
        bool(re.search(r"(lose|keep) (its|the) ", story.words))
        and not told
        and not given
        and "counter" not in " ".join(map(story.text, all_cast(story)))
    )


def _on_itself(story: Story, card: Thing) -> Iterator[Statement]:
    """What its trigger waits for happens to the card itself."""
    events, who = " ".join(one.text.partition(",")[0] for one in story.abilities(card, Triggered)), card.whose or ME
    if "enters" in events or not re.search("dies|sacrifice", events):
        story.unlist(card)
        yield Item(who, said.Play(plain(card), as_spell=False), implied=True)
        return
    yield from story.put(card, who)
    event = actions.Put(FIRST, Zone.GRAVEYARD) if "dies" in events else actions.Sacrifice(FIRST)
    words = f"{story.face(card).name} {'dies' if 'dies' in events else 'is sacrificed'}"
    yield Item(who, said.Happening((card,), event, words=words), implied=True)


def _has_yet_to_enter(story: Story, card: Thing) -> bool:
    """With nothing done, "does it trigger?" of a card that triggers only as it enters has it played."""
    is_timed = any(isinstance(one, said.Now) for one in story.facts)
    only = len(story.abilities(card, Triggered)) == 1 and story.has_an_enters_trigger(card)
    return bool(card.card) and only and not story.items and not is_timed and "another" not in story.text(card)


def _only_block(story: Story) -> Item | None:
    """One creature attacks into another: "does it die?" is about their fight."""
    match story.items:
        case [Item(Who() as who, said.Attack((Thing(count=1) as attacker,), None), asked=False)]:
            match story.cards_of(opponent_of(who)):
                case [Thing(count=1) as blocker] if "Creature" in story.face(blocker).types and story.is_listed(
                    blocker
                ):
                    if not any("attack" in story.text(one) for one in all_named(story)):
                        return Item(opponent_of(who), said.Block((attacker,), (blocker,)), implied=True)
    return None


def _aimed_at(story: Story, spell: Thing) -> Thing | None:
    """In "what does Murder cost on it?", one that asks for a price of its own."""
    is_aimed = re.search(r"\b(on|at|targeting) (it|him|her)\W*$", story.words) and story.aims_at_permanents(spell)
    out = [one for one in held_in(story, Zone.BATTLEFIELD) if is_aimed and one.whose == OPP and not story.items]
    return next((one for one in out if re.search(r"\bward\b|becomes the target[^.]*unless", story.text(one))), None)


def _is_a_bystander(story: Story, land: Thing) -> bool:
    """ "Does Urborg still work?" after Blood Moon takes it that Urborg is out."""
    is_static = "Land" in story.face(land).types and not story.abilities(land, Triggered)
    return is_static and bool(land.card) and story.has_actions() and not among([land], all_named(story))


def _is_assigned(story: Story, fighter: Thing) -> bool:
    return bool(re.match(r"can \w+ (deal|assign)", story.words)) and story.fights(fighter)


def _unused_jailer(story: Story, prisoner: Thing) -> Thing | None:
    """ "Do they get their creature back?" takes it that Banisher Priest has exiled it."""
    jailers = (
        one
        for one in all_named(story)
        if re.search(r"exile [^.]*target [^.]*until this|return the exiled card", story.text(one))
    )
    is_new = not prisoner.pronoun and not among([prisoner], all_named(story))
    return next((one for one in jailers if is_new and not story.was_used(one)), None)


def _jailed(story: Story, jailer: Thing, prisoner: Thing) -> Iterator[Statement]:
    who = story.controller(jailer) or ME
    story.unlist(jailer)
    yield Holding(opponent_of(who), Zone.BATTLEFIELD, (plain(prisoner),))
    yield Item(
        who, said.Play(plain(jailer), said.Details(targets=(prisoner,))), said.Timing(story="before"), implied=True
    )


def _was_never_activated(story: Story, ability: Thing) -> bool:
    """Then "does its ping still work?" asks whether it can be."""
    is_one = ability.ability is not None and ability.ability.kind == "ability" and story.abilities(ability, Activated)
    return bool(is_one) and not any(isinstance(one.deed, said.Activate) for one in story.items)


def _is_only_forbidden(story: Story) -> bool:
    """Whether "can they gain life?" is about a ban, with nothing named that would give them any."""
    texts = " ".join(map(story.text, all_named(story)))
    gives = re.search(r"lifelink|gains? (\w+|that much) life|gains? life equal", texts)
    return story.words.startswith("can ") and "can't gain life" in texts and not gives


def _after_any_combat(story: Story) -> tuple[Step, ...]:
    return (Step.SECOND_MAIN,) * any(isinstance(one.deed, said.Attack) for one in story.items)


def _worn(story: Story, card: Thing) -> Iterator[Statement]:
    """ "Does Rancor stay on it?" takes it that Rancor is on it."""
    named = all_named(story)
    if not among([card], named) and (host := next((one for one in named[::-1] if is_a_body(story, one)), None)):
        yield said.InState(replace(host, definite=True, state=(said.Status("wearing", other=plain(card)),)))


def _again(story: Story) -> said.Activate | None:
    """After "I +1 Garruk", "can I make a Beast?" is about another of its abilities."""
    match story.items[-1:]:
        case [Item(deed=said.Activate(Thing(ability=said.AbilityName(start=start)) as source))] if start:
            making = [one for one in story.abilities(source, Activated) if "create" in one.text.lower()]
            if making and not making[0].text.replace("−", "-").startswith(start):
                return said.Activate(replace(source, ability=said.AbilityName(about="create")))
    return None


def _able_to_put_in(story: Story) -> list[Thing]:
    """ "Can I put it in?" has Stoneforge Mystic activated, if nothing else is done."""
    out = (one for one in held_in(story, Zone.BATTLEFIELD) if not story.has_actions())
    return [one for one in out if any("from your hand onto" in own.text for own in story.abilities(one, Activated))]


def _able_to_return(story: Story) -> list[Thing]:
    """With nothing done, "can it come back?" is about a buried card's own ability."""
    buried = held_in(story, Zone.GRAVEYARD) if re.match("(can|could) ", story.words) and not story.items else []
    return [one for one in buried if any(Zone.GRAVEYARD in own.zones for own in story.abilities(one, Activated))]


def _returns_itself(story: Story, card: Thing) -> bool:
    """Whether it hasn't come up, and works from a graveyard."""
    works_there = any(
        Zone.BATTLEFIELD not in one.zones and Zone.GRAVEYARD in one.zones for one in story.abilities(card, Triggered)
    )
    return works_there and not among([meant(card)], all_named(story))


def _tapping_others(story: Story, thing: Thing) -> Thing | None:
    """What makes mana by tapping it, if it makes none itself."""
    idle = "Land" not in story.face(thing).types and "add " not in story.text(thing) and "tap" in story.words
    able = (one for one in story.cards_of(ME) if re.search(r"tap an untapped \w+ you control: add", story.text(one)))
    return next(able, None) if idle else None


def _buried(story: Story, cards: Thing) -> Iterator[Statement]:
    """What is hoped back from Living End is in a graveyard."""
    unheard_of = not any(story.is_alike(cards, one) for one in all_named(story))
    if unheard_of and any("graveyard" in story.text(one) for one in all_cast(story)):
        yield Holding(cards.whose or ME, Zone.GRAVEYARD, (Thing(kind=cards.kind),))


def set_off(story: Story, card: Thing, who: Who) -> Iterator[Statement]:
    """What makes a card do what it does: it dies or attacks, or else it is played."""
    card, text = plain(card), story.text(card)
    if story.face(card).is_permanent and not story.has_an_enters_trigger(card) and re.search(r"when [^.]* dies,", text):
        yield from story.put(card, who)
        yield Item(None, said.Happening((card,), actions.Put(FIRST, Zone.GRAVEYARD)), implied=True)
    elif (
        not story.has_an_enters_trigger(card)
        and story.face(card).is_permanent
        and (cause := plainest_cause(story, card, who))
    ):
        yield from (*story.put(card, who), *cause)
    else:
        yield Item(who, said.Play(card, as_spell=False), implied=True)


def _arriving(story: Story, question: Question, card: Thing) -> Iterator[Statement]:
    """ "What does it enter with?" and "Does it do anything?" have it played, if nothing else is done."""
    enters = re.search(r"\b(enter|comes? in|get its counters)", story.words)
    if (
        card.card
        and not story.is_in_play(card)
        and (enters or (question.asks == "acts" and story.has_an_enters_trigger(card)))
    ):
        yield from set_off(story, card, card.whose or ME)


def _tapping_all(story: Story, who: Who) -> Iterator[Statement]:
    """ "How much mana can I make?"."""
    for one in held_in(story, Zone.BATTLEFIELD)[::-1]:
        if one.whose == who and ("Land" in story.face(one).types or "{t}: add" in story.text(one)):
            tap = Item(
                who, said.Activate(replace(one, count=1, state=(said.Status("untapped"),)), for_mana=True), implied=True
            )
            yield from [tap] * repeats(one.count)


def _only_source(story: Story, who: Who) -> Iterator[Statement]:
    """With nothing done, a result comes of the one card that could give any."""
    out = [one for one in held_in(story, Zone.BATTLEFIELD) if one.card]
    if any(isinstance(one, said.Now) for one in story.facts) or any(
        "at the beginning" in story.text(one) for one in out
    ):
        return
    usable = [one for one in out if one.whose == who and story.abilities(one, Activated)]
    striking = [
        one
        for one in out
        if "Creature" in story.face(one).types
        and re.search(r"whenever [^,]*(attacks|deals combat damage)", story.text(one))
    ]
    if len(usable) == 1 and re.match(r"(can|could) ", story.words):
        yield Item(who, said.Activate(usable[0]))
    elif len(striking) == 1:
        yield Item(striking[0].whose, said.Attack((striking[0],)), implied=True)


def _about_being_tapped(story: Story, item: Item, question: Question, about: Thing) -> Iterator[Statement]:
    """ "Does it enter tapped?" has it played. "Does it untap?" waits for the untap step, unless something untaps it."""
    about = replace(about, state=()) if about.plural and about.state == (said.Status("tapped"),) else about
    status = Question("status", about, word=question.word or "untapped", on_arrival=question.asks == "arrives")
    card = likeliest(story, about, status)[0] if about.antecedents else about
    used = " ".join(
        story.text(one) for one in all_named(story) if story.was_used(one) or story.abilities(one, Triggered)
    )
    used += story.text(card) * story.has_actions() * bool(story.abilities(card, Triggered))
    untapped = any(find(one.effect, actions.Untap) for item in story.items for one in find(item, said.Happening))
    who = story.controller(card) or ME
    if question.asks == "arrives" and not story.has_actions():
        new = replace(card, whose=None, definite=False, plural=False)
        enters = said.Happening((new,), actions.Put(FIRST, Zone.BATTLEFIELD), Zone.OUTSIDE)
        yield Item(who, enters if new.kind and is_token(new.kind) else said.Play(new, as_spell=False))
    elif question.asks == "untaps" and item.when.whose and {*item.when.steps} <= _EARLY_STEPS and not story.items:
        yield said.InState(replace(card, plural=False, state=(said.Status("tapped"),)))
        yield from [said.Now(item.when.whose, Step.UNTAP)] * (not any(isinstance(one, said.Now) for one in story.facts))
        item = replace(item, when=said.Timing(steps=(Step.UPKEEP,), whose=item.when.whose))
    elif question.asks == "untaps" and item.when.steps == (Step.END,) and not story.items:
        yield said.InState(replace(card, plural=False, state=(said.Status("tapped"),)))
        has_begun = any(isinstance(one, said.Now) for one in story.facts)
        yield from [said.Now(item.when.whose or who, Step.SECOND_MAIN)] * (not has_begun)
    elif (
        question.asks == "untaps"
        and item.when == UNTIMED
        and not untapped
        and not re.search(r"(?<!n't )untap (?!step|during)", used)
    ):
        begun = [one.whose for one in story.facts if isinstance(one, said.Now) and one.step is Step.UNTAP]
        reached = any(isinstance(one.deed, said.RunOn) and one.when.steps == (Step.UPKEEP,) for one in story.items[-1:])
        when = said.Timing(steps=(Step.UPKEEP,), whose=next(filter(None, begun), who))
        item = item if reached else replace(item, when=when)
        yield from [said.InState(replace(card, state=(said.Status("tapped"),)))] * (not story.items and not card.plural)
    elif question.asks == "untaps" and card.card and not story.is_in_play(card) and not story.is_targeted(card):
        yield said.InState(replace(card, state=(said.Status("tapped"),)))
    yield replace(item, deed=status)


def _about_attacking(story: Story, item: Item, question: Question, about: Thing) -> Iterator[Statement]:
    """ "Does it have to attack?" lets combat come. "Is that commander damage?" needs an attack."""
    status = Question("status", about, word="attacking")
    card = likeliest(story, about, status)[0] if about.antecedents else about
    if isinstance(question.other, Who):
        card = replace(card, whose=question.other)
        status = replace(status, about=card)
    attacked = any(isinstance(one.deed, said.Attack) for one in story.items)
    if question.asks == "attacks" and story.words.startswith("can ") and not item.inverted:
        yield Item(story.controller(card) or ME, said.Attack((card,)), item.when, asked=True)
        return
    if question.asks == "attacks":
        untold = not any(isinstance(one, said.Now) for one in story.facts)
        steps = [one.when.steps[0] for one in story.items[:1] if one.when.steps and not one.when.whose]
        story.facts += [said.Now(story.controller(card) or ME, step) for step in steps if untold]  # Of that same turn.
        is_tapped = any(said.Status("tapped") in find(one, said.Status) for one in story.facts)
        if (
            untold
            and story.items
            and all(isinstance(one.deed, said.Happening) and (one.deed.all_along or is_tapped) for one in story.items)
        ):
            story.facts.append(said.Now(story.controller(card) or ME))
        when = said.Timing(steps=(Step.END_OF_COMBAT,), whose=story.controller(card) or ME)
        yield replace(item, deed=status, when=item.when if attacked else when)
        return
    if not attacked and (
        commander := next((one for one in all_named(story) if one.kind and "commander" in one.kind.marks), None)
    ):
        yield Item(story.controller(commander), said.Attack((replace(commander, state=()),)), implied=True)
    elif not _has_a_commander(story):
        attackers = [
            meant(one) for deed in story.items for attack in find(deed, said.Attack) for one in attack.attackers
        ]
        yield from (said.InState(replace(one, state=(said.Status("commander"),))) for one in attackers[:1] if one.card)
    yield replace(item, deed=Question(question.asks))


def _has_a_commander(story: Story) -> bool:
    return any(map(is_a_commander, all_named(story))) or bool(held_in(story, Zone.OUTSIDE, Zone.COMMAND))


def _only_played_lands(story: Story) -> bool:
    cards = [getattr(one.deed, "what", None) if isinstance(one.deed, said.Play) else None for one in story.items]
    return " can " in story.words and all(one and "Land" in story.face(one).types for one in cards)


def _is_idle(story: Story, source: Thing) -> bool:
    """Whether it deals its damage by an ability that nobody has activated, with no combat told of."""
    fought = any(isinstance(one.deed, said.Attack | said.Block) for one in story.items)
    pings = any("damage" in one.text for one in story.abilities(source, Activated))
    quiet = not story.abilities(source, Triggered) and not story.is_targeted(source)
    return bool(source.card) and pings and quiet and not fought and not story.was_used(source)


def _was_stolen(story: Story) -> bool:
    return len(story.items) == 1 and story.takes_control()


def _is_to_hit(story: Story) -> bool:
    fought = any(isinstance(one.deed, said.Attack | said.Block) for one in story.items)
    fogged = any("all combat damage" in story.text(one) for one in all_cast(story))
    return not fought and (fogged or bool(re.search(r"(hit|swing) for|unblocked", story.words)))


def _dealing(story: Story, source: Thing) -> Iterator[Statement]:
    """ "How much does it deal?" when nothing has been done."""
    who = (story.items[0].who if _was_stolen(story) else story.controller(source)) or ME
    if source.kind and "unblocked" in story.words:
        yield from story.put(source, who)
    if not (story.is_listed(source) or story.is_targeted(source)) or any(
        isinstance(one, said.Now) for one in story.facts
    ):
        return
    if "combat" not in story.words and any("damage" in one.text for one in story.abilities(source, Activated)):
        yield Item(who, said.Activate(replace(source, ability=said.AbilityName(about="damage"))), implied=True)
    elif "Creature" in story.face(source).types and (
        re.search("combat|hit|swing", story.words) or " deals " not in story.text(source)
    ):
        yield Item(who, said.Attack((source,)), implied=True)
