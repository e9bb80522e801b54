"""Which question the words ask, where the cards or the actions decide that."""

import re
from collections.abc import Callable

from engine.abilities import actions, filters
from engine.abilities.ability import Triggered
from engine.abilities.node import find
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from rulings.scenario import script as said
from rulings.scenario.asked import pricing
from rulings.scenario.markers import ABOUT_SPELLS
from rulings.scenario.mentions import (
    all_acted_on,
    all_cast,
    all_creatures,
    all_named,
    all_texts,
    among,
    held_in,
    is_a_body,
    last_deed,
    tokens_made,
)
from rulings.scenario.script import ME, OPP, Kind, Question, Thing, Who
from rulings.scenario.story import Story, opponent_of, plain

Sense = Callable[[Story, Question], Question | None]
_OF_A_PERSON = frozenset({"deals", "takes", "adds"})


def _person(story: Story, question: Question) -> Question | None:
    """ "How much does she deal?" is about a legend, if no opponent has come up."""
    if question.asks == "attacks" and question.other == OPP and re.search(r"\bs?he\b", story.words):
        bodies = [one for one in story.cards_of(ME) if is_a_body(story, one)]
        if len(bodies) == 1 and not story.cards_of(OPP):
            return Question("attacks", bodies[0])
    only_of_a_card = question.asks == "does" and question.word in ("fight", "connive", "explore", "regenerate")
    own_legends = (one for one in story.cards_of(ME) if "Legendary" in story.face(one).types and is_a_body(story, one))
    if (question.asks, question.about) == ("triggered", OPP) and re.search(r"\bs?he ping", story.words):
        return next((Question("triggers", one) for one in own_legends if "damage" in story.text(one)), None)
    if question.asks == "does" and question.about == OPP and re.search(r"\bs?he\b", story.words) and not only_of_a_card:
        return next((replace(question, about=one) for one in own_legends if question.word in story.text(one)), None)
    if question.about != OPP or (
        not only_of_a_card and (question.word not in ("", "any") or question.asks not in _OF_A_PERSON)
    ):
        return None
    makers = [one for one in story.cards_of(ME) if question.asks == "adds" and "{t}: add" in story.text(one)]
    if (
        makers
        and re.search(r"\bs?he\b", story.words)
        and not any("add " in story.text(one) for one in story.cards_of(OPP))
    ):
        return replace(question, about=min(makers, key=lambda one: "Legendary" not in story.face(one).types))
    people = [one for one in all_named(story) if is_a_body(story, one) and "Legendary" in story.face(one).types]
    alone = not any(OPP in find(one, Who) for one in (*story.facts, *story.items))
    alone |= question.asks == "deals" and any(" deals " in story.text(one) for one in people[-1:])
    if people and (alone or only_of_a_card) and re.search(r"\bs?he\b", story.words):
        return replace(question, about=replace(people[-1], state=()))
    return None


def _gain(story: Story, question: Question) -> Question | None:
    """What is got, in "do I get another one?", "do I get it?" and "do I get a copy?"."""
    about, tokens = question.about, Kind(marks=("token",))
    if question.word == "copy a spell" and "token that's a copy" in all_texts(story):
        return Question("tokens", about, Kind(marks=("token", "copy")), "any")
    if (
        question.asks == "tokens"
        and question.kind == Kind(marks=("copy",))
        and re.search(r"storm|copy (target|that|it)|replicate", all_texts(story))
    ):
        return replace(question, asks="copies", kind=None)
    if question.asks == "combats" and "combat" not in story.words and "additional combat" not in all_texts(story):
        return Question("tokens", None, tokens, "any") if "create" in all_texts(story) else Question("happens")
    if question.asks == "tokens" and (kind := question.kind) and kind.size and re.search(r"get the \d", story.words):
        wanted = Thing(kind=kind, definite=True)  # "Do I get the 5/5?" is about the one that is being stolen.
        if story.takes_control() and story.is_targeted(wanted):
            return Question("keeps", wanted, word="now", other=about)
    if question.asks != "gets":
        return None
    if re.search(r"get (one|another)\b", story.words) and "create" in all_texts(story):
        return Question("tokens", question.other, tokens, "any")
    known = isinstance(about, Thing) and (about.pronoun or among([about], all_named(story)))
    return replace(question, asks="keeps", word="now") if known else Question("happens")


def _comparison(story: Story, question: Question) -> Question | None:
    """ "Is mine bigger?" compares two creatures."""
    if question.asks == "boosted" and re.match(r"is (mine|theirs|his|hers) (bigger|smaller)", story.words):
        return Question("what", Thing(pronoun="them", antecedents=all_creatures(story)))
    return None


def _the_fight(story: Story, question: Question) -> Question | None:
    """After a block, with no life total told, "who wins?" is about the creatures."""
    blocked = any(one.blockers for item in story.items for one in find(item, said.Block))
    blocked |= any(find(one.effect, actions.Fight) for item in story.items for one in find(item, said.Happening))
    at_stake = any(isinstance(one, said.Standing) for one in story.facts)
    return (
        Question("deaths")
        if story.words.startswith("who wins") and "game" not in story.words and blocked and not at_stake
        else None
    )


def _enough(story: Story, question: Question) -> Question | None:
    """After a spell at a creature, with no life total told, "is that enough?" is about killing it."""
    at_stake = any(isinstance(one, said.Standing) for one in story.facts)
    hit = [one for one in all_acted_on(story)[:1] if is_a_body(story, one) and not story.fights(one)]
    is_unsaid = question.asks == "wins" and re.search(r"(enough|lethal)$", story.words) and not at_stake
    return Question("dies", hit[0]) if is_unsaid and hit else None


def _dying(story: Story, question: Question) -> Question | None:
    """ "Can I cast it without dying?" is about the asker, if their life total is given."""
    at_stake = any(isinstance(one, said.Standing) and (one.who, one.what) == (ME, "life") for one in story.facts)
    return Question("survives", ME) if (question.asks, question.other) == ("survives", ME) and at_stake else None


def _losing_one(story: Story, question: Question) -> Question | None:
    """With a legend and its like, "do I lose one?" isn't about life."""
    if question.asks == "sacrifices" and "legend rule" in story.words:
        return Question("happens")  # 704.5j: that is no sacrifice.
    if question.asks != "pays" or not story.words.endswith("lose one"):
        return None
    legends = [one.card for one in all_named(story) if "Legendary" in story.face(one).types]
    doubled = any(story.copies(one) or one.card in legends for one in all_cast(story))
    return Question("left") if legends and doubled else None


def _counters_left(story: Story, question: Question) -> Question | None:
    """With one creature, and counters put on it, "what's left?" is about those."""
    bodies = all_creatures(story)
    had = any(part.what == "counters" for one in all_named(story) for part in one.state)
    is_put = any(find(one.effect, actions.PutCounters) for item in story.items for one in find(item, said.Happening))
    is_about_them = question.asks == "left" and had and is_put and len(bodies) == 1
    return Question("counters", replace(bodies[0], definite=True)) if is_about_them else None


def _tokens_to_come(story: Story, question: Question) -> Question | None:
    """With Bitterblossom and no Faerie creature, "my Faeries" are its tokens."""
    match question.about:
        case Thing(kind=said.Kind(types=(word,), marks=(), size=None) as kind, plural=True) as group:
            makes_them = re.search(rf"create [^.]*{word.lower()}[\w ]* token", all_texts(story))
            has_one = any(story.is_alike(group, one) for one in all_creatures(story))
            if question.asks in ("what", "dies", "survives") and makes_them and not has_one and not story.has_actions():
                return replace(question, about=replace(group, kind=replace(kind, marks=("token",)), plural=False))
    return None


def _falling_off(story: Story, question: Question) -> Question | None:
    """Equipment that falls off stays on the battlefield (704.5n)."""
    about = question.about
    if question.asks == "gone" and isinstance(about, Thing) and re.search(r"(falls?|comes?|drops?) off", story.words):
        types = [story.face(one).types & {"Aura", "Equipment"} for one in about.antecedents or (about,)]
        return (
            replace(question, asks="unattached")
            if next(filter(None, types), None) == frozenset({"Equipment"})
            else None
        )
    return None


def _combat_damage(story: Story, question: Question) -> Question | None:
    if question.asks == "deals" and re.search("redirect|reflect|send back", story.words):
        return replace(question, outside_combat=True)
    of_damage = question.asks in ("damage", "takes", "deals") and "combat damage" in story.words
    fought = any(isinstance(one.deed, said.Attack) for one in story.items)
    return replace(question, combat_only=True) if of_damage and fought else None


def _pings(story: Story, question: Question) -> Question | None:
    """Of all that triggers, only what deals damage is a ping."""
    is_a_count = question.asks in ("times", "triggered") and not question.word and re.search(r"\bpings\b", story.words)
    return replace(question, word="damage") if is_a_count and "damage" in all_texts(story) else None


def _healing(story: Story, question: Question) -> Question | None:
    """A creature has no life to gain."""
    is_of_a_creature = question.asks == "gains" and isinstance(question.about, Thing) and "heal" in story.words
    return Question("fate", question.about) if is_of_a_creature else None


def _triggering(story: Story, question: Question) -> Question | None:
    if question.asks == "triggered" and "to ping" in story.words and isinstance(last_deed(story), said.Activate):
        return Question("damage", word="any")
    if question.asks == "triggers" and re.search(r"\bagain\b|second time", story.words):
        return replace(question, asks="times")
    source, last = question.other, last_deed(story)
    if question.asks == "triggers" and "still" in story.words and not source and isinstance(last, said.Play):
        supposed = last.what.kind and not last.what.definite and len(all_cast(story)) > 1  # "…when they cast a spell?"
        return replace(question, other=replace(last.what, definite=True)) if supposed else None
    if question.asks in ("triggered", "times") and isinstance(source, Thing) and not isinstance(question.about, Thing):
        asks = "triggers" if question.asks == "triggered" else "times"
        return Question(asks, source) if story.abilities(source, Triggered) else None
    return None


def _for_one_of_them(story: Story, question: Question) -> Question | None:
    """ "Does it trigger for the second one?" is about that cast alone."""
    found = re.search(r"\b(?:for|on|off|from) the (first|second|third) (one|spell|land)\W*$", story.words)
    if not found or question.other:
        return None
    place = ("first", "second", "third").index(found[1])
    cast = [one.deed.what for one in story.items if isinstance(one.deed, said.Play)]
    if question.asks not in ("triggers", "times") or place >= len(cast):
        return Question("unknown")
    alike = [one for one in cast[: place + 1] if story.is_alike(cast[place], one)]
    return replace(
        question,
        other=replace(plain(cast[place]), place=len(alike) * (len(cast) > 1 and bool(alike[1:])), definite=True),
    )


def _an_ability_by_its_gist(story: Story, question: Question) -> Question | None:
    """ "Does the pump fizzle?" is about the spell that pumps, if nothing was activated."""
    about = question.about
    if question.asks not in ABOUT_SPELLS or not isinstance(about, Thing) or about != Thing(ability=about.ability):
        return None
    gist = about.ability.about if about.ability and about.ability.kind == "ability" else ""
    if not gist or any(isinstance(one.deed, said.Activate) for one in story.items):
        return None
    spells = (one for one in all_cast(story)[::-1] if gist in story.text(one) and not story.face(one).is_permanent)
    return next((replace(question, about=one) for one in spells), None)


def _unanswerable(story: Story, question: Question) -> Question | None:
    match question:
        case Question("dies", other=Who() as who) if _does_nothing(story, who):
            return Question("unknown")  # "Can they kill it?" doesn't say how.
        case Question("dies", Thing(), word=word) if word not in ("", "deathtouch") and not story.items:
            return Question("unknown")  # "Does infect kill it?" doesn't say what has infect.
        case Question("back", Thing(kind=Kind(types=(), marks=("card",)))) if not held_in(
            story, Zone.HAND, Zone.GRAVEYARD
        ):
            return Question("happens")
        case Question("does", said.ME) if story.words.startswith("can ") and _holds_an_unused_instant(story):
            return Question("unknown")  # It is to be brought about with that card, and they haven't said how.
        case Question("chosen", Thing(state=(said.Status("untapped"),))):
            return Question("unknown")  # That is about how it enters.
        case Question("makes", Thing(kind=Kind(types=("Land",)), definite=True)) if "basic land card" in all_texts(
            story
        ):
            return Question("unknown")  # It turns on which one is found.
        case Question("triggers", Thing() as card) if "count for" in story.words and not story.abilities(
            card, Triggered
        ):
            return Question("unknown")
        case Question("is") if re.search(r"\bnon-?\w+ spell", story.words):
            return Question("what", question.about)
        case Question("tokens") if re.search("non-?basic", story.words):
            return Question("unknown")
        case Question("zone", zone=Zone.LIBRARY) if not held_in(story, Zone.LIBRARY):
            return Question("unknown")  # Its size is only assumed.
        case Question("legal" | "works") if not story.has_actions():
            return Question("unknown" if question.asks == "legal" else "happens")
        case Question(about=Thing() as about) if _is_a_stray_word(story, about):
            return Question("unknown")
    return None


def _player_or_creature(story: Story, question: Question) -> Question | None:
    """ "Do they survive?", "Does he die?": the opponent, if their life is in question."""
    if not isinstance(question.about, Who) or question.word not in ("he", "she", "they"):
        return None
    standings = (fact for fact in story.facts if isinstance(fact, said.Standing) and fact.who == OPP)
    at_stake = any(fact.what in ("life", "counters", "commander damage") for fact in standings)
    bodies = [replace(one, state=()) for one in all_named(story)[::-1] if is_a_body(story, one)]
    hit = [one for one in among(bodies, all_acted_on(story)) if not at_stake or story.controller(one) != ME]
    asks = "dies" if question.asks == "loses" else question.asks
    if question.word == "they":
        groups = [one for one in all_creatures(story) if one.plural]
        if not at_stake and groups:
            return Question(asks, groups[0])
        if not at_stake and sum(one.count for one in all_creatures(story)) > 1:
            return Question(asks, Thing(pronoun="them", antecedents=all_creatures(story)))
        if not at_stake and (tokens := tokens_made(story)):
            return Question(asks, tokens)
    elif someone := hit or (
        [] if at_stake else [one for one in bodies if "Legendary" in story.face(one).types] or bodies
    ):
        return Question(asks, Thing(pronoun="it", antecedents=(someone[0],)))
    return replace(question, word="")


def _holds_an_unused_instant(story: Story) -> bool:
    return any("Instant" in story.face(one).types and not story.was_used(one) for one in held_in(story, Zone.HAND))


def _does_nothing(story: Story, who: Who) -> bool:
    acts = (item for item in story.items if not isinstance(item.deed, said.RunOn))
    fights = any(story.fights(one) for one in story.cards_of(who))
    return not fights and not any(item.who == who or isinstance(item.deed, said.Block) for item in acts)


def _is_a_stray_word(story: Story, thing: Thing) -> bool:
    """In "does the drain happen?" no card is meant, whatever cards are called."""
    short = " " not in (thing.typed or thing.label) and thing.definite and not thing.whose
    if not thing.card or not short or not story.items:
        return False
    texts = (ability.text for one in all_named(story) for ability in story.face(one).abilities)
    return all(one.card != thing.card for one in all_named(story)) and not any(thing.label in text for text in texts)


def _change_of_counters(story: Story, question: Question) -> Question | None:
    """With some there already, "how many does it get?" isn't about the total."""
    if question.asks != "counters":
        return None
    hit = any(isinstance(one.deed, said.Attack) or "damage" in all_texts(story) for one in story.items)
    if question.word == "loyalty" and re.search(r"\blose\W*$", story.words):
        return (
            Question("takes", question.about) if hit and not find(last_deed(story) or question, said.Activate) else None
        )
    had = any(part.what == "counters" for one in all_named(story) for part in one.state)
    had |= any(isinstance(one, said.Standing) and one.what == "counters" for one in story.facts)
    is_a_gain = had and story.has_actions() and re.search(r"\b(get|gain|add)\W*$", story.words)
    return replace(question, asks="gets counters", either=True) if is_a_gain else None


def _exiled_from_the_top(story: Story, question: Question) -> Question | None:
    """Against Ulamog, "do I exile 20?" is about the library alone."""
    makers = [one for one in all_named(story) if re.search(r"(player|opponent) exiles the top", story.text(one))]
    is_made_to = question.asks == "exiles" and isinstance(question.about, Who) and not question.other
    if is_made_to and makers and story.controller(makers[0]) != question.about:
        return replace(question, zone=Zone.LIBRARY)
    return None


def _all_opponents(story: Story, question: Question) -> Question | None:
    """With several who have no names, each one's figure is given."""
    is_crowded = any(isinstance(one, said.Seating) and one.seats > 2 for one in story.facts)
    all_of_them = re.search(r"(each|every) opp|opponents", story.words) and question.about == OPP
    counts = question.asks in ("pays", "takes", "sacrifices", "discards", "draws", "mills")
    return Question(question.asks) if is_crowded and all_of_them and counts else None


def _theirs_too(story: Story, question: Question) -> Question | None:
    """ "What's my life total? What's theirs?"."""
    match question, last_deed(story):
        case Question("what", Thing(whose=Who() as who)), Question("life") if re.search(
            r"(theirs|his|hers|mine)\W*$", story.words
        ):
            return Question("life", who)
    return None


def _past_a_players_shield(story: Story, question: Question) -> Question | None:
    """Against Leyline of Sanctity, "does Bojuka Bog work?" is about its target."""
    if question.asks != "acts" or not isinstance(card := question.about, Thing):
        return None
    foe = opponent_of(story.controller(card))
    is_shielded = any(re.search("you have (hexproof|shroud)", story.text(one)) for one in story.cards_of(foe))
    is_aimed = any(filters.admits_players(one.filter) for one in story.targets(card, Triggered))
    if not (is_shielded and is_aimed):
        return None
    story.items += [said.Item(opponent_of(foe), said.Play(plain(card), as_spell=False))] * (not story.is_in_play(card))
    return Question("targeted", foe)


def _under_a_moon(story: Story, question: Question) -> Question | None:
    """Beside Blood Moon, what a land does is what it has become."""
    match question:
        case Question("acts", Thing() as land, word="what") if "Land" in story.face(land).types:
            return Question("what", land) if "nonbasic lands are" in all_texts(story) else None
    return None


def _taking(story: Story, question: Question) -> Question | None:
    """After Zealous Conscripts, "can I take it?" is about who controls it."""
    is_taken = question.asks == "chosen" and " take " in story.words and story.takes_control()
    return replace(question, asks="keeps", word="now") if is_taken else None


def _quantified(story: Story, question: Question) -> Question | None:
    """ "Does either survive?", "Does neither die?", "Does only the Bear die?"."""
    found = re.search(r"\b(?:do|does|did|will|would|is|are) (either|any of|neither|none of|only|just) ", story.words)
    if not found or not isinstance(question.about, Thing):
        return None
    if found[1] in ("only", "just"):
        return replace(question, which="only") if question.asks == "dies" else None
    return replace(question, which="none" if found[1].startswith("n") else "any")


_SENSES: tuple[Sense, ...] = (
    _person,
    pricing.paying_for_a_leak,
    pricing.a_later_spell,
    pricing.mana,
    pricing.cheaper_way,
    pricing.payment,
    _gain,
    pricing.commander,
    pricing.commander_again,
    _comparison,
    _the_fight,
    _enough,
    _dying,
    _losing_one,
    _counters_left,
    _tokens_to_come,
    _falling_off,
    _combat_damage,
    _for_one_of_them,
    _pings,
    _healing,
    _triggering,
    _an_ability_by_its_gist,
    _unanswerable,
    _player_or_creature,
    _change_of_counters,
    _exiled_from_the_top,
    _all_opponents,
    _theirs_too,
    _past_a_players_shield,
    _under_a_moon,
    _taking,
    _quantified,
)


def sense_of(story: Story, question: Question) -> Question:
    for sense in _SENSES:
        question = sense(story, question) or question
    return question
