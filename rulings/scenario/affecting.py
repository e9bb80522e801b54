"""Playing out "does X kill Y?" and its kin, which are an action and a question in one."""

import re
from collections.abc import Iterator

from engine.abilities import actions, filters
from engine.abilities.ability import Activated, Functioning, SpellAbility, Triggered
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from rulings.scenario import script as said
from rulings.scenario.causes import plainest_cause
from rulings.scenario.effects import FIRST
from rulings.scenario.implied.sources import just_cast
from rulings.scenario.mentions import all_acted_on, all_cast, all_named, is_a_body
from rulings.scenario.script import (
    ME,
    Details,
    Item,
    Kind,
    Question,
    Statement,
    Thing,
    Who,
)
from rulings.scenario.staging import fetches, fetching, shielding, shields_a_creature
from rulings.scenario.stand_ins import described
from rulings.scenario.story import Story, opponent_of, plain

_HARM = ("dies", "survives")
_AS_IT_DIES = r"would (die|be put into [^.,]*graveyard[^.,]*), (instead )?exile"
_AT_OPPONENTS = "henever an opponent|^Cumulative upkeep"
_BY_A_SOURCE = frozenset({"takes", "affected", "boosted"})


def affects(story: Story, asked: said.Affects) -> Iterator[Statement]:
    source, other = asked.source, _named_for(story, asked.other)
    who = source.whose or (opponent_of(other.whose) if other.whose and "my own" not in story.words else ME)
    if not source.whose and not story.controller(other) and _is_helped(story, other) and asked.verb in _HARM:
        who = opponent_of(ME)
    if not other.whose and not other.card and asked.verb == "affected" and "you control" in story.text(source):
        other = replace(other, whose=who) if not story.has_targets(source) else other
    if responders := [one.who for one in story.items[:1] if one.when == said.AT_ONCE and one.who]:
        who = source.whose or opponent_of(responders[0])
    if asked.verb == "dies" and source.antecedents and other.antecedents and story.fights(source):
        yield Item(None, Question("deaths"))  # Either of the two may be "it".
        return
    if source.antecedents:
        source = _likeliest_source(story, source, other)

    counters_by_itself = asked.verb == "stops" and "counter that spell." in story.text(source) and not other.ability
    if counters_by_itself or (asked.verb == "affected" and story.text(source).startswith("counter target")):
        asked = replace(asked, verb="countered")
    is_a_spell = other.card and not story.face(other).is_permanent and not story.items
    if asked.verb == "affected" and is_a_spell and story.face(source).is_permanent and not story.has_targets(source):
        caster = other.whose or (who if re.search("you (cast|control)", story.text(source)) else opponent_of(who))
        yield from (*story.put(source, who), Item(caster, said.Play(plain(other))))
        yield Item(None, Question("paid", caster) if " to cast" in story.text(source) else Question("happens"))
        return
    if asked.verb in ("countered", "stops") and (cast := tuple(filter(story.was_used, other.antecedents))):
        other = replace(other, antecedents=cast)
    if asked.verb == "affected" and fetches(story, source, other):
        yield from fetching(story, source, other, who)
    elif asked.verb == "stops" and shields_a_creature(story, source, other):
        yield from shielding(story, source, other, who)
    elif (
        other.pronoun == "them"
        and sum(one.count + one.plural for one in other.antecedents if story.face(one).is_permanent) < 2
    ):
        yield Item(None, Question("happens"))  # "Them" is the opponent.
    elif (
        asked.verb == "saves"
        and story.face(source).is_permanent
        and not story.has_actions()
        and not _is_in_danger(story)
    ):
        yield Item(None, Question("unknown"))  # Nothing says from what.
    elif asked.verb == "triggers" and other.kind and other.ability and story.face(source).has(other.ability.start):
        yield from (
            *story.put(source, source.whose or ME),
            Item(None, Question("triggers", source, word=other.ability.start)),
        )
    elif asked.verb == "triggers" and _is_there_already(story, source):
        yield Item(None, Question("triggers", other))
    elif asked.verb == "triggers" and not story.has_actions() and (event := _setting_off(story, source, other)):
        yield from (*story.put(other, other.whose or ME), *event, Item(None, Question("triggers", other)))
    elif asked.verb == "saves":
        others = tuple(one for one in other.antecedents if not story.is_alike(source, one))
        other = replace(other, antecedents=others or other.antecedents)
        if not story.face(source).is_permanent and not story.was_used(source):
            aims = story.has_targets(source)
            yield Item(other.whose or ME, said.Play(plain(source), Details(targets=(other,) * aims)), said.AT_ONCE)
        yield from story.put(source, other.whose or ME) if story.face(source).is_permanent else ()
        yield Item(None, Question("survives", other))
    elif not story.face(source).types:
        yield Item(None, Question("unknown"))
    elif asked.verb == "triggers":
        yield from _triggering(story, asked, source, other)
    elif asked.verb in ("stops", "countered"):
        yield from _foiling(story, asked, source, other, who)
    else:
        yield from _acting_on(story, asked, source, other, who)


def _triggering(story: Story, asked: said.Affects, source: Thing, other: Thing) -> Iterator[Statement]:
    who = source.whose or _watched(story, other)
    yield from story.put(other, other.whose or ME)
    source = replace(source, whose=who)
    if source.place:
        yield from (Item(who, said.Play(source)), Item(None, Question("triggers", other)))
        return
    if source.kind and source.definite and "token" in source.kind.marks and story.items:
        source = asked.source  # It is one that has been made.
    elif any(story.is_alike(source, one) for one in all_acted_on(story)):
        yield from story.put(source, who)
    elif not story.was_used(source) and not (story.is_listed(source) and story.items):
        yield Item(who, said.Play(plain(source), as_spell=False))
    yield Item(None, Question("triggers", other, other=source))


def _foiling(story: Story, asked: said.Affects, source: Thing, other: Thing, who: Who) -> Iterator[Statement]:
    shields = [one for one in story.abilities(source, Activated) if "damage to you this turn, prevent" in one.text]
    if asked.verb == "stops" and shields and not story.face(other).is_permanent and not story.has_actions():
        at_them = Details(targets=(who,) * story.has_targets(other))
        yield from (*story.put(source, who), Item(opponent_of(who), said.Play(plain(other), at_them)))
        yield Item(who, said.Activate(source, Details(answers=(said.Answer(other),))), said.AT_ONCE)
        yield Item(None, Question("takes", who, word="any"), inverted=True)
    elif asked.verb == "stops" and story.face(source).is_permanent:
        yield from _stops(story, source, other, who)
    elif asked.verb == "countered" and story.face(source).is_permanent and not story.abilities(source, Activated):
        played = [
            one for one in story.items[-1:] if isinstance(one.deed, said.Play) and story.is_alike(source, one.deed.what)
        ]
        answers = story.face(source).has("flash") and not story.was_used(other)
        yield from story.put(source, who)
        flashed = [replace(story.items.pop(), when=said.AT_ONCE)] if played and answers else []
        if not story.was_used(other):
            needs_one = story.aims_at_permanents(other) and re.search("target (creature|nonland)", story.text(other))
            yield from story.put(said.A_CREATURE, who) if needs_one else ()
            yield from (Item(other.whose or opponent_of(who), said.Play(plain(other))), *flashed)
        yield Item(None, Question("countered", other))
    elif asked.verb == "stops" and not story.has_actions() and not story.has_targets(source):  # Fog counters nothing.
        user, aimed = (
            opponent_of(who),
            Details(targets=(who,) * any(filters.admits_players(one.filter) for one in story.targets(other))),
        )
        shield, threat = Item(who, said.Play(plain(source))), Item(user, said.Use(other, aimed))
        responds = "of your choice" in story.text(source)
        yield from (threat, replace(shield, when=said.AT_ONCE)) if responds else (shield, threat)
        yield Item(None, Question("happens"))
    elif asked.verb == "stops" and story.was_used(other) and re.search("you control gain", story.text(source)):
        own = replace(said.A_CREATURE, whose=who, definite=True)
        yield from story.put(own, who)
        yield from [Item(who, said.Play(plain(source)), said.AT_ONCE)] * (not story.was_used(source))
        yield Item(None, Question("survives", own))
    else:
        if not story.was_used(source):
            is_next = story.is_threatened(who) and story.was_used(other) and not other.ability
            yield Item(who, said.Use(source, Details(targets=(other,))), said.AT_ONCE if is_next else said.UNTIMED)
        removes = asked.verb == "stops" and "counter" not in story.text(source) and "spell" in story.text(source)
        yield Item(None, Question("resolves" if removes else "countered", other), inverted=removes)


def _acting_on(story: Story, asked: said.Affects, source: Thing, other: Thing, who: Who) -> Iterator[Statement]:
    is_bare = not story.facts and not story.items and not re.search("(un|not )animated", story.words)
    if other.kind and "blocking" in other.kind.marks and not story.fights(source) and is_a_body(story, source):
        other = replace(other, kind=replace(other.kind, marks=()))  # It has yet to block.
    is_made = other.kind and other.definite and "token" in other.kind.marks and _makes_tokens(story)
    if not is_made and "reveals their hand" not in story.text(source):
        yield from story.put(other, who if asked.verb == "boosted" else opponent_of(who))
    aims = story.has_targets(source)
    is_a_manland = "Creature" not in story.face(other).types and "this land becomes" in story.text(other)
    if is_a_manland and is_bare and re.search("target creature|any target|(all|each) creature", story.text(source)):
        yield Item(other.whose or opponent_of(who), said.Use(plain(other), verb="animate"), implied=True)
    fights = "Creature" in story.face(source).types and not aims and asked.verb in ("dies", "survives", "takes")
    fights &= not re.search(r"enters, [^.]*(damage to each|get -|destroy all)", story.text(source))
    static = story.face(source).is_permanent and not aims and not story.abilities(source, Activated)
    if fights and not any(isinstance(one.deed, said.Attack) for one in story.items):
        yield from (Item(who, said.Attack((source,))), Item(opponent_of(who), said.Block((source,), (other,))))
    elif story.has_entered(source):
        pass
    elif static and not fights and not story.has_an_enters_trigger(source):
        yield from story.put(source, who)
        if asked.verb == "affected" and not story.items and other.kind and re.search(_AS_IT_DIES, story.text(source)):
            yield Item(None, said.Happening((other,), actions.Destroy(FIRST), words="It is destroyed"), implied=True)
            yield Item(None, Question("goes", other, zone=Zone.EXILE))
            return
    elif not fights and aims and just_cast(story, source) and not story.face(source).is_permanent:
        last = story.items.pop()
        yield replace(
            last,
            deed=said.Play(plain(source), replace(getattr(last.deed, "details", said.PLAIN), targets=(other,))),
        )
    elif not fights and not story.was_used(source):
        verb = next(iter(re.findall(r"\b(exile|destroy|bounce)\b", story.words)), "")
        how = Details(targets=(other,) * aims, modes=() if aims else _mode_for(story, source, other))
        yield Item(who, story.used(said.Use(source, how, verb)))
    word = "any" * (asked.verb == "takes")
    cause = source if asked.verb in _BY_A_SOURCE else None
    yield from [Item(None, Question(asked.verb, other, word=word, other=cause))] * bool(asked.verb)


def _mode_for(story: Story, sweeper: Thing, other: Thing) -> tuple[int, ...]:
    """The one mode, if there is one, that speaks of its type."""
    words, lines = [one.lower() for one in story.face(other).types], story.text(sweeper).split("•")[1:]
    fitting = [at for at, line in enumerate(lines, 1) if any(f"all {word}" in line for word in words)]
    return tuple(fitting) * (len(fitting) == 1 and "choose two" not in story.text(sweeper))


def _named_for(story: Story, thing: Thing) -> Thing:
    """In "does hexproof stop it?" the creature is one that was named, if any has that keyword."""
    kind = thing.kind
    if not kind or thing.definite or thing.whose or kind != Kind((2, 2), text=kind.text[:1]) or not kind.text:
        return thing
    having = (one for one in all_named(story) if kind.text[0] in story.text(one) and is_a_body(story, one))
    return next(
        (
            replace(one, whose=story.controller(one), definite=True, state=())
            for one in having
            if "2/2" not in story.words
        ),
        thing,
    )


def _watched(story: Story, watcher: Thing) -> Who:
    """The player whose deeds it waits for."""
    holder, own = watcher.whose or story.controller(watcher) or ME, story.abilities(watcher, Triggered)
    watches_others = bool(own) and all(re.search(_AT_OPPONENTS, one.text) for one in own) and not story.items
    return opponent_of(holder) if watches_others else watcher.whose or ME


def _is_helped(story: Story, thing: Thing) -> bool:
    """Whoever mentions their Anthem has the creature that it helps."""
    helpers = (one for one in story.cards_of(ME) if re.search(r"you control (get \+|have )", story.text(one)))
    return "Creature" in story.face(thing).types and any(not story.is_alike(thing, one) for one in helpers)


def _is_in_danger(story: Story) -> bool:
    """With nothing done, by the board alone."""
    return any(isinstance(one, said.InState | said.Now) for one in story.facts) or len(all_named(story)) > 1


def _token_entering(who: Who, token: Thing) -> Item:
    put = actions.Put(FIRST, Zone.BATTLEFIELD)
    return Item(who, said.Happening((token,), put, Zone.OUTSIDE, words="A token enters"))


def _setting_off(story: Story, source: Thing, watcher: Thing) -> list[Statement]:
    """What one such creature or spell has to do, in "does it trigger off tokens?" and "…off their spells?"."""
    if not source.kind or source.place:
        return []
    who, one = source.whose or _watched(story, watcher), Thing(kind=replace(source.kind, plural=False))
    events = " ".join(trigger.text.partition(",")[0] for trigger in story.abilities(watcher, Triggered))
    if " dies" in events and not re.search("enters|cast", events) and "Creature" in story.face(one).types:
        dies = said.Happening(
            (replace(one, whose=who, definite=True),),
            actions.Put(FIRST, Zone.GRAVEYARD),
            words=f"The {described(source.kind)} dies",
        )
        worn = (said.Status("wearing", other=replace(watcher, definite=True)),) * ("equipped creature" in events)
        return [said.Holding(who, Zone.BATTLEFIELD, (replace(one, state=worn),)), Item(None, dies)]
    if "token" in source.kind.marks:
        return [_token_entering(who, one)] if "enters" in events else []
    return [Item(who, said.Play(one, as_spell=False))] * (source.plural and source.whose is not None)


def _is_there_already(story: Story, group: Thing) -> bool:
    """Whether it is among what the actions so far have brought."""
    if not group.kind or not story.has_actions():
        return False
    return (group.plural and (group.definite or "spell" in group.kind.marks)) or (
        "token" in group.kind.marks and _makes_tokens(story)
    )


def _makes_tokens(story: Story) -> bool:
    return any("create" in story.text(one) for one in all_cast(story))


def _likeliest_source(story: Story, pronoun: Thing, other: Thing) -> Thing:
    """In "does it kill the Bears?", "it" is not the Bears."""
    found = [one for one in pronoun.antecedents if other.pronoun or not story.is_alike(other, one)]
    used = sorted((one for one in found if story.was_used(one)), key=lambda one: not one.card)
    return next(iter(used or found[bool(other.pronoun) :]), pronoun)


def _stops(story: Story, source: Thing, other: Thing, who: Who) -> Iterator[Statement]:
    if not story.was_used(source) and not story.is_listed(source):
        names = any("card name" in one.text for one in story.abilities(source, Functioning))
        told = any(one.what == "chosen" for one in source.state)
        naming = (said.Status("chosen", other=plain(other)),) * (names and not told)
        yield from story.put(replace(source, state=source.state + naming), who)
    user = other.whose or opponent_of(who)
    triggers = other.ability.kind != "ability" if other.ability else not story.abilities(other, Activated)
    if "Land" in story.face(other).types and "lands are" in story.text(source) and not other.ability:
        yield from (*story.put(other, user), Item(None, Question("what", other)))
    elif other.kind and "token" in other.kind.marks and "enter" in story.text(source) and not story.items:
        yield _token_entering(user, Thing(kind=Kind((2, 2), marks=("token",))))
        yield Item(None, Question("happens"))
    elif "that spell can't be countered" in story.text(source) and story.was_used(other):
        yield Item(None, Question("unknown"))  # Nothing says that its mana was spent.
    elif triggers and story.abilities(other, Triggered):
        if story.has_an_enters_trigger(other) and not story.was_used(other):
            yield Item(user, said.Play(plain(other), as_spell=False))
        elif not story.has_actions() and (cause := plainest_cause(story, plain(other), user)):
            yield from (*story.put(other, user), *cause)
        elif not story.has_actions():
            yield Item(None, Question("unknown"))
            return
        yield Item(None, Question("triggers", other), inverted=True)
    elif story.abilities(other, Activated) and not story.abilities(other, SpellAbility):
        if other.ability and other.ability.start in ("channel", "cycling") and not story.has_a_hand(user):
            yield said.Holding(user, Zone.HAND, (plain(other),))
        forbids = re.search("activat|abilities(?! your opponents control can't)", story.text(source))
        if "can't search" in story.text(source) and "search" in story.text(other):
            yield Item(user, said.Activate(other))
            yield Item(None, Question("does", user, word="search"), inverted=True)
        elif forbids or not (other.ability and other.ability.start):
            yield Item(user, said.Activate(other), asked=True, inverted=True)
        else:
            yield from (Item(user, said.Activate(other)), Item(None, Question("happens")))
    elif "Creature" in story.face(other).types and "can't attack" in story.text(source) and not story.has_actions():
        yield from story.put(other, user)
        is_a_tax = "unless their controller pays" in story.text(source)
        attack = Item(user, said.Attack((other,)), asked=not is_a_tax, inverted=not is_a_tax)
        yield from (attack, *[Item(None, Question("paid", user))] * is_a_tax)
    elif story.copies(other) and story.face(other).is_permanent and not story.is_in_play(other):
        original = Thing(kind=Kind((2, 2)))
        yield from (
            *story.put(original, user),
            Item(user, said.Play(plain(other))),
            Item(None, Question("what", other)),
        )
    elif story.face(other).is_permanent and "spell" not in story.text(source):
        yield from (*story.put(other, user), Item(None, Question("what", other)))
    elif re.search("you have (hexproof|shroud)", story.text(source)) and story.was_used(other):
        yield Item(None, Question("legal"), inverted=True)
    elif re.search("you have (hexproof|shroud)", story.text(source)) and "target" not in story.text(other):
        yield from (Item(user, said.Play(plain(other))), Item(None, Question("resolves", other), inverted=True))
    elif re.search("you have (hexproof|shroud)", story.text(source)) and any(
        filters.admits_players(one.filter) for one in story.targets(other)
    ):
        yield Item(user, said.Play(plain(other), Details(targets=(who,))), asked=True, inverted=True)
    else:
        yield from (
            *[Item(user, said.Play(plain(other)))] * (not story.was_used(other)),
            Item(None, Question("happens")),
        )
