"""What a question is about: its pronoun picks something that the question could be asked of."""

import re
from collections.abc import Sequence

from engine.abilities import actions
from engine.abilities.ability import Triggered
from engine.abilities.node import find
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from rulings.scenario import script as said
from rulings.scenario.asked.narrowing import TOO, narrowed
from rulings.scenario.markers import ABOUT_SPELLS, ABOUT_TRIGGERS, POSSESSION
from rulings.scenario.mentions import (
    all_acted_on,
    all_cast,
    all_creatures,
    all_named,
    among,
    each_once,
    has_died,
    held_in,
    is_a_body,
    is_put_in,
    is_same,
)
from rulings.scenario.script import ME, Kind, Question, Thing, Who
from rulings.scenario.story import Story, meant

_MOST_MEANINGS = 3
_ABOUT_BODIES = frozenset({"dies", "survives", "takes", "what", "boosted", "has", "lacks", "counters", "gets counters"})
_GATHERS = re.compile(r"put \w+ \w+ counters? on (?!equipped|target|each|that)")
_ABOUT_ANY_CARD = frozenset({"cost", "mana value", "deals", "acts", "fate", "goes", "in", "back", "keeps"})
_ABOUT_WHAT_IS_CAST = frozenset({"what", "is", "counters", "gets counters", "enters", "status", "has"})
_ABOUT_WHERE = frozenset({"fate", "goes", "in"})


def _permanents(story: Story, found: list[Thing], asks: str) -> list[Thing]:
    """Those that are on the battlefield, or on their way there, if any is."""
    used = (
        all_acted_on(story) + all_cast(story) + held_in(story, Zone.GRAVEYARD) * (asks in ("returns", "enters", "back"))
    )
    used += [one for one in found if is_put_in(story, one)]
    away = [one for one in held_in(story, Zone.GRAVEYARD, Zone.HAND, Zone.LIBRARY) if not among([one], used)]
    permanents = [one for one in found if story.face(one).is_permanent]
    return [one for one in permanents if not among([one], away)] or permanents


def _bodies(story: Story, permanents: list[Thing]) -> list[Thing]:
    """The creatures and planeswalkers, with what has been made a creature."""
    animated = [
        one for one in all_acted_on(story, or_activated=True) if re.search(r"becomes an? |crew", story.text(one))
    ]
    crewed = (meant(one.deed.what) for one in story.items if isinstance(one.deed, said.Activate))
    animated += [replace(one, ability=None) for one in crewed if story.face(one).has("crew")]
    used_on = (one.deed for one in story.items if isinstance(one.deed, said.Play | said.Activate))
    animating = (one for one in used_on if re.search(r"target [^.]*becomes an? [^.]*creature", story.text(one.what)))
    animated += [meant(one) for use in animating for one in use.details.targets if isinstance(one, Thing)]
    return [one for one in permanents if is_a_body(story, one) or among([one], animated)]


def _wherever_it_is(story: Story, found: list[Thing], asks: str) -> list[Thing]:
    """For a question that can be asked of a card in any zone."""
    permanents = _permanents(story, found, asks)
    bodies = _bodies(story, permanents)
    if asks == "back" and any(
        find(item.deed.effect, actions.Counter) for item in story.items if isinstance(item.deed, said.Happening)
    ):
        return among(found, all_cast(story)) or found
    if asks == "back" and any("exile that card instead" in story.text(one) for one in all_named(story)):
        return among(found, all_cast(story)) or found
    if asks == "back":
        return among(found, all_acted_on(story)) + (bodies or permanents) + among(found, all_cast(story)) or found
    if asks == "goes" and "discard" in story.words:
        in_hand = [one for one in among(found, held_in(story, Zone.HAND)) if not story.was_used(one)]
        if in_hand:
            return in_hand
    hidden = among(found, held_in(story, Zone.GRAVEYARD, Zone.LIBRARY))
    blocked = any(one.blockers for item in story.items for one in find(item, said.Block))
    is_looked_at = among(found[:1], held_in(story, Zone.LIBRARY))
    if (
        asks in _ABOUT_WHERE
        and hidden
        and not (all_acted_on(story) or blocked)
        and (is_looked_at or not all_cast(story))
    ):
        return hidden
    spells = [one for one in among(found, all_cast(story)) if not story.face(one).is_permanent and asks != "deals"]
    acted_on = among(found, all_acted_on(story))
    first = [] if acted_on else spells
    return acted_on + (bodies + first if asks in _ABOUT_WHERE else bodies or first) + permanents * (not bodies) or found


def _on_the_battlefield(story: Story, found: list[Thing], question: Question) -> list[Thing]:
    asks, source, permanents = question.asks, question.other, _permanents(story, found, question.asks)
    bodies = _bodies(story, permanents)
    if question.word == "lore" and (sagas := [one for one in permanents if "Saga" in story.face(one).types]):
        return sagas
    if question.word == "loyalty":
        return [one for one in permanents if "Planeswalker" in story.face(one).types]
    if "counters" in asks:
        own = [one for one in permanents if question.word.isalpha() and f"{question.word} counter" in story.text(one)]
        gear = [one for one in permanents if "Equipment" in story.face(one).types and _GATHERS.search(story.text(one))]
        if gear and not question.word and not any(one.card for one in bodies) and not all_cast(story):
            return gear
        return list(each_once(among(permanents, all_acted_on(story)) + (own or bodies or permanents)))
    if asks == "makes":
        return [one for one in permanents if "Land" in story.face(one).types or "add " in story.text(one)] or permanents
    aimed_at = among(permanents, all_acted_on(story)[:1])
    may_be_animated = any(re.search(r"(is an?|are) [^.]*creatures? in addition", story.text(one)) for one in permanents)
    if asks in _ABOUT_BODIES and aimed_at and may_be_animated:
        return aimed_at
    if asks == "dies" and "destroy" in story.words and isinstance(source, Who):
        bodies = [one for one in bodies if not story.was_used(one)]
        permanents = [one for one in permanents if not story.was_used(one)] or permanents
    if asks == "dies" and ("destroy" in story.words or isinstance(source, Who)):
        return list(each_once(among(permanents, all_acted_on(story)) + (bodies or permanents)))
    if (asks, question.word) == ("status", "attacking"):
        return bodies or permanents
    if asks == "status":
        return [one for one in permanents if "Aura" not in story.face(one).types] or permanents
    return (bodies if asks in _ABOUT_BODIES else []) or permanents


def _suitable(story: Story, things: Sequence[Thing], question: Question) -> list[Thing]:
    asks, source = question.asks, question.other
    found = [one for one in things if not (isinstance(source, Thing) and is_same(one, source))]
    if asks not in ABOUT_SPELLS | ABOUT_TRIGGERS:
        found = [replace(one, ability=None) for one in found if one.card or one.kind]
    if "rebound" in story.words and (bouncing := [one for one in found if story.face(one).has("rebound")]):
        return bouncing
    gear = [one for one in found if story.face(one).types & {"Aura", "Equipment"}]
    if gear and re.search(r"(falls?|comes?|drops?) off", story.words):
        return gear
    is_bounced = any("owner's hand" in story.text(one) for one in all_cast(story) if one not in gear)
    returning = [one for one in gear if "return it to its owner's hand" in story.text(one)]
    if returning and question.zone is Zone.HAND and not is_bounced:
        return returning
    if asks in ABOUT_SPELLS:
        put_in = [one.party for item in story.items for one in find(item, said.Answer) if isinstance(one.party, Thing)]
        return among(found, all_cast(story)) + [one for one in found if one.ability] or among(found, put_in)
    chosen = [one.party for item in story.items[-1:] for one in find(item, said.Answer) if one.topic is None]
    fetched = among(found, [one for one in chosen if isinstance(one, Thing) and one.card])
    if fetched and asks in ("status", "arrives") and re.search(r"\b(enter|come in|untap)", story.words):
        return fetched  # "I fetch Steam Vents. Does it enter tapped?"
    if asks == "cost" and "graveyard" in story.words:
        return among(found, held_in(story, Zone.GRAVEYARD)) or found
    if asks == "cost":
        return among(found, held_in(story, Zone.HAND, Zone.COMMAND, Zone.OUTSIDE) + all_cast(story)) or found
    if asks in ABOUT_TRIGGERS:
        return [one for one in found if story.abilities(one, Triggered)]
    if asks == "deals":
        return [one for one in found if is_a_body(story, one) or story.fights(one) or " deals " in story.text(one)]
    if (asks, question.word) == ("keeps", "now") or asks in ("acts", "mana value", "chosen"):
        return found
    if asks in _ABOUT_ANY_CARD and question.word not in ("lore", "loyalty"):
        return _wherever_it_is(story, found, asks)
    return _on_the_battlefield(story, found, question)


def likeliest(story: Story, pronoun: Thing, question: Question) -> tuple[Thing, ...]:
    """What it could mean, the likeliest first."""
    asks = question.asks
    if asks == "keeps" and among(pronoun.antecedents[:1], held_in(story, Zone.LIBRARY, Zone.GRAVEYARD)):
        return pronoun.antecedents[:1]
    if (
        asks == "keeps"
        and any(find(one, actions.Mill) for one in story.items[-1:])
        and (milled := among(pronoun.antecedents, held_in(story, Zone.LIBRARY)))
    ):
        return tuple(milled[:1])
    match story.items[-1:]:
        case [said.Item(deed=Question("cost", Thing() as last))] if asks == "cost":
            return (meant(last),)
        case [said.Item(deed=Question(about=Thing(ability=None) as last))] if story.runs_on and is_a_body(story, last):
            if asks in _ABOUT_BODIES and not pronoun.other:
                return (meant(last),)  # "Does the wolf come back, and how big?"
    if "counters" in asks and (watcher := _counting_deaths(story, pronoun)):
        return watcher
    if asks == "back" and (taken := _taken_from_hand(story)):
        return taken
    found = narrowed(story, _suitable(story, pronoun.antecedents, question), question)
    if not found or pronoun.ability or pronoun.other:
        return tuple(found) or pronoun.antecedents[:1]
    if story.just_described and among(found[:1], [story.just_described]):
        return tuple(found[:1])  # "The 3/3 has hexproof. Is it exiled?"
    cast, in_play = all_cast(story), [one for item in story.items for one in find(item.deed, Thing)]
    acted_on = all_acted_on(story, or_activated=asks in _ABOUT_WHAT_IS_CAST)
    fighters = set(filter(story.fights, set(in_play)))
    fighting = [one for one in in_play if one in fighters]
    if asks in ("cost", "acts", "mana value", "chosen"):
        return (found[0],)
    if asks in ABOUT_SPELLS:
        likely = [one for one in acted_on if not story.is_listed(one)][:1] + cast[::-1]
    elif asks in ABOUT_TRIGGERS:
        likely = [one for one in found if not among([one], cast)]
    elif asks == "deals":
        strikes_back = r"(is dealt damage|dies), (it|this creature) deals"
        avengers = [one for one in acted_on if "still" in story.words and re.search(strikes_back, story.text(one))]
        likely = avengers + [one for one in acted_on if story.fights(one)] + in_play
    elif asks == "returns":
        comes_back = [one for one in found if re.search(r"persist|undying|return (this|it)", story.text(one))]
        likely = held_in(story, Zone.GRAVEYARD, Zone.EXILE) + acted_on + comes_back + in_play[::-1]
    elif asks in ("dies", "survives") and (threatened := _threatened_and_not_spent(story, found)):
        return threatened
    elif asks in ("dies", "survives") and _is_a_bystander(story, found[0]):
        likely = acted_on
    else:
        fighting += [one for one in fighting[::-1] if story.controller(one) == ME and story.is_listed(one)][:1]
        leaves = (
            asks in _ABOUT_WHERE
            and not fighting
            and all(story.is_listed(one) for one in found if is_a_body(story, one))
            and (len({story.controller(one) for one in found}) == 1 or not any(_removes(story, one) for one in cast))
        )
        likely = (
            acted_on
            + cast[:1] * (leaves or asks in _ABOUT_WHAT_IS_CAST | {"sacrificed", "keeps", "drains"})
            + fighting[::-1]
        )
    first, *others = each_once(among(found, likely) + found)
    others = [one for one in others if story.face(one).is_permanent or asks not in _ABOUT_WHERE]
    return (first, *others)[:_MOST_MEANINGS]


def _counting_deaths(story: Story, pronoun: Thing) -> tuple[Thing, ...]:
    """What gets a counter when another dies, unless the one that died could come back with one."""
    dead = [one for one in pronoun.antecedents[:1] if has_died(story, one)]
    if not dead or re.search("undying|persist|counter", story.text(dead[0])):
        return ()
    watchers = (one for one in all_named(story) if re.search(r"dies, [^.]*counter on this", story.text(one)))
    return tuple(replace(one, definite=True, state=()) for one in watchers if not has_died(story, one))[:1]


def _taken_from_hand(story: Story) -> tuple[Thing, ...]:
    picked = (one.party for item in story.items for one in find(item, said.Answer) if isinstance(one.party, Thing))
    return tuple(replace(one, definite=True) for one in picked if story.is_listed(one, Zone.HAND))[:1]


def _threatened_and_not_spent(story: Story, found: list[Thing]) -> tuple[Thing, ...]:
    """Nobody asks whether what they have just sacrificed lives."""
    spent = [one for item in story.items for details in find(item, said.Details) for one in details.paid_with]
    others = [one for one in found if is_a_body(story, one) and story.is_targeted(one) and not among([one], spent)]
    return tuple(others[:1]) if spent and not any(map(story.is_targeted, spent)) else ()


def _removes(story: Story, card: Thing) -> bool:
    return bool(re.search(r"destroy|exile|damage|sacrifice|return|gets? -", story.text(card)))


def _is_a_bystander(story: Story, thing: Thing) -> bool:
    """Nobody lists a stand-in last to ask whether an unblocked attacker dies."""
    blocked = any(one.blockers for item in story.items for one in find(item, said.Block))
    return thing.kind is not None and not blocked and not story.fights(thing)


def several_meant(story: Story, pronoun: Thing, question: Question) -> tuple[Thing, ...]:
    found = tuple(dict.fromkeys(_suitable(story, pronoun.antecedents, question)))
    if question.asks == "dies" and isinstance(killer := question.other, Who):
        victims = tuple(
            one for one in (*found, *all_creatures(story)) if story.controller(replace(one, definite=True)) != killer
        )
        return each_once(victims) or found or pronoun.antecedents
    if sum(one.count + one.plural for one in found) > 1:
        return found
    if question.asks in _ABOUT_BODIES and sum(one.count for one in all_creatures(story)) > 1:
        return all_creatures(story)
    return tuple(replace(one, plural=True) for one in found or pronoun.antecedents)


def possession(story: Story, question: Question) -> Question:
    """ "Does mine die?"."""
    about = question.about
    if not (isinstance(about, Thing) and about.kind == POSSESSION and about.whose):
        return question
    own = [replace(one, whose=about.whose) for one in story.cards_of(about.whose) if story.face(one).is_permanent]
    found = likeliest(story, Thing(pronoun="it", antecedents=tuple(own)), question)
    return replace(question, about=found[0] if found else replace(about, kind=Kind(types=("Creature",))))


def with_referents(story: Story, question: Question) -> Question:
    about, source = question.about, question.other
    if isinstance(about, Thing) and about.pronoun == "them":
        question = replace(question, about=replace(about, antecedents=several_meant(story, about, question)))
    elif isinstance(about, Thing) and about.antecedents:
        question = replace(question, about=replace(about, kind=None, antecedents=likeliest(story, about, question)))
    elif isinstance(about, Thing) and about.kind and about.definite and question.asks in ("dies", "survives"):
        alike = each_once([one for one in all_named(story) if one.card and story.is_alike(about, one)])
        living = [one for one in alike if not has_died(story, one)]  # Nobody asks what they have just told.
        is_killed = any(find(one, actions.Destroy) for one in story.items[-1:])
        if re.search(TOO, story.words) or (is_killed and not any("indestructible" in story.text(one) for one in alike)):
            living = [one for one in living if not among([one], all_acted_on(story)[:1])]
        if len(living) == 1 < len(alike) and not about.plural and not story.is_listed_as_such(about):
            question = replace(question, about=replace(living[0], state=()))
    if isinstance(source, Thing) and source.pronoun == "it" and question.asks == "draws":
        cast = among(source.antecedents, all_cast(story))[:1]
        question = replace(question, other=cast[0] if cast else None)
    if isinstance(source, Thing) and source.pronoun == "it" and question.asks == "takes":
        dealer = likeliest(story, source, Question("deals", other=question.about))[:1]
        question = replace(question, other=replace(source, kind=None, antecedents=dealer))
    return question
