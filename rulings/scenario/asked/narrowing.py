"""Telling apart the things that a pronoun could be, by the rest of its question."""

import re
from collections.abc import Callable

from engine.abilities import actions
from engine.abilities.ability import Triggered
from engine.abilities.node import find
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from rulings.scenario import script as said
from rulings.scenario.markers import ABOUT_SPELLS
from rulings.scenario.mentions import (
    all_acted_on,
    all_cast,
    all_named,
    among,
    has_died,
    is_a_body,
    is_put_in,
)
from rulings.scenario.script import ME, Question, Thing, Who
from rulings.scenario.story import Story, meant

TOO = r"\b(too|also|as well)\b"
Test = Callable[[Thing], object]


def _by_its_part(story: Story, question: Question) -> list[Test]:
    """Whether it was cast, copied or paid."""
    asks = question.asks
    tests: list[Test] = []
    if asks in ("counters", "gets counters", "what", "boosted") and "back" not in story.words:
        spent = [meant(one) for item in story.items for how in find(item, said.Details) for one in how.paid_with]
        tests.append(lambda one: not among([one], spent))
    if asks in ("does", "triggers"):
        clones = [one for item in story.items for one in find(item, said.Play) if story.copies(one.what)]
        originals = [one for clone in clones for one in find(clone.details, Thing)]
        tests.append(lambda one: not among([one], originals))
    if asks == "triggers" and any(map(story.has_an_enters_trigger, all_cast(story))):
        tests.append(lambda one: not story.is_listed(one) or "whenever" in story.text(one))
    if asks == "makes":
        tests.append(lambda one: story.controller(one) == ME or "can i" not in story.words)
    if asks in ABOUT_SPELLS:
        tests.append(lambda one: not story.is_listed(one) or among([one], all_cast(story)))
    if asks == "chosen":
        tests.append(lambda one: story.face(one).is_permanent or not story.was_used(one))
    return tests


def _by_what_befell_it(story: Story, found: list[Thing], question: Question) -> list[Test]:
    """Nobody asks about what they have just given up, or about the card that does the harm."""
    asks = question.asks
    tests: list[Test] = []
    if asks == "sacrificed":
        sacrifices = (item.deed for item in story.items if find(item, actions.Sacrifice))
        lost = [meant(one) for deed in sacrifices for one in find(deed, Thing)]
        tests.append(lambda one: not among([one], lost))
    if asks in ("gone", "sacrificed", "dies"):
        paid = [meant(one) for item in story.items for how in find(item, said.Details) for one in how.paid_with]
        paid = [one for one in paid if story.face(one).is_permanent and not story.is_listed(one, Zone.HAND)]
        if asks == "dies" and len(story.items) == 1 and not any(map(story.is_targeted, found)):
            tests.append(lambda one: among([one], paid))  # Nothing else could: "does it really die?"
        tests += [lambda one: not among([one], paid), lambda one: not story.was_used(one)] * bool(paid)
    if asks in ("dies", "survives") and "itself" not in story.words:
        spent = [meant(one.deed.what) for one in story.items if isinstance(one.deed, said.Activate)]
        given_up = (one for item in story.items for one in find(item, said.Happening) if one.voluntary)
        spent += [meant(one) for event in given_up for one in event.parties if isinstance(one, Thing)]
        aimed_at = [one for one in found if story.is_targeted(one)]
        tests += [lambda one: not among([one], spent) or among([one], aimed_at)] * bool(aimed_at)
        told = (one for item in story.items for one in find(item, said.Happening) if find(one, actions.Sacrifice))
        told = (one for one in told if not one.controller)  # What another player demands may yet be refused.
        gone = [meant(one) for event in told for one in event.parties if isinstance(one, Thing)]
        tests.append(lambda one: not among([one], gone))
    if asks == "dies" and not re.search("count|really|actually", story.words):
        tests.append(lambda one: not has_died(story, one))
    if asks == "fate" and not all_acted_on(story) and "to it" in story.words:
        # "I have Urza's Saga and they play Blood Moon. What happens to it?"
        cast = [one for one in all_cast(story) if story.face(one).types == {"Enchantment"}]
        tests += [lambda one: not among([one], cast)] * bool(cast)
    if asks in ("dies", "survives"):
        tests.append(lambda one: not (story.was_used(one) and "damage to each creature" in story.text(one)))
    return tests


def _by_how_it_leaves(story: Story, question: Question) -> list[Test]:
    """What exiles or returns another is not what comes or goes."""
    asks, word = question.asks, question.word
    tests: list[Test] = []
    if asks in ("returns", "back") or re.search(r"comes? back", story.words):
        holds = "exile [^.]*until this|return the exiled card"
        tests.append(lambda one: not (story.was_used(one) and re.search(holds, story.text(one))))
    if asks == "deals" and "trigger" in story.words:
        tests.append(lambda one: story.abilities(one, Triggered))
    if asks in ("sacrificed", "goes", "in"):
        removes = "sacrifices" if asks == "sacrificed" else "exile target"
        tests.append(
            lambda one: not (story.was_used(one) and story.face(one).is_permanent and removes in story.text(one))
        )
    if asks in ("goes", "in") and (done := re.search("(exile)d|bounced", story.words)):
        doing = done[1] or "return"  # "Is it exiled?" isn't about the spell that exiles.
        tests.append(lambda one: story.face(one).is_permanent or doing not in story.text(one))
    if asks == "dies" and re.search(r"(kill|destroy|shoot) itself", story.words):
        tests.append(lambda one: one.card and story.was_used(one))
    if asks == "unattached":
        tests.append(lambda one: "Equipment" in story.face(one).types)
    if asks == "returns" or re.search(r"(comes? back|returns?) (with|as)", story.words):
        paid = [meant(one) for item in story.items for how in find(item, said.Details) for one in how.paid_with]
        tests.append(lambda one: has_died(story, one) or among([one], paid))
    if word and (asks in ("returns", "survives", "triggers", "does") or (asks == "has" and "still" in story.words)):
        tests.append(lambda one: word in story.text(one))
    return tests


def _by_its_side(story: Story, found: list[Thing], question: Question) -> list[Test]:
    """Whose it is, against who asks."""
    asks, word, asker = question.asks, question.word, question.other
    tests: list[Test] = []
    if asks == "dies" and word:
        # "Does deathtouch kill it?" is about the other side's creature.
        armed = [one for one in all_named(story) if any(word in story.text(part) for part in (one, *find(one, Thing)))]
        sides = {story.controller(replace(one, definite=True)) for one in armed} - {None}
        tests.append(lambda one: story.controller(one) not in sides)
    if asks in ("dies", "sacrificed", "gone") and isinstance(asker, Who):
        unowned = [one for one in found if story.controller(one) is None and story.is_targeted(one) and asks != "dies"]
        tests.append(lambda one: (story.controller(one) == asker) == (asks != "dies") or among([one], unowned))
    if (asks, word) == ("keeps", "now"):
        tests.append(lambda one: not story.is_listed(one) or story.controller(one) != asker)
    if asks == "back" and story.takes_control():
        tests.append(lambda one: is_a_body(story, one) and story.is_targeted(one))
    if asks == "back" and isinstance(asker, Who):
        tests.append(lambda one: story.controller(one) in (asker, None))
    return tests


def _by_its_traits(story: Story, question: Question) -> list[Test]:
    """For questions about types, size and counters."""
    asks = question.asks
    tests: list[Test] = []
    if asks == "is" and question.kind and "still" in story.words.lower():
        wanted = {*question.kind.types}
        tests.append(lambda one: story.face(one).types >= wanted)
    if asks == "what" and "how big" in story.words:
        tests.append(lambda one: not (one.kind and "card" in one.kind.marks))
    if asks == "what" and "was" not in story.words:
        tests.append(lambda one: one.card or not has_died(story, one))
    if "counters" in asks:
        had = [one for one in all_named(story) if any(part.what == "counters" for part in one.state)]
        tests += [lambda one: among([one], had)] * bool(re.search("(have|keep) (the|its) ", story.words))
        tests.append(lambda one: not has_died(story, one) or "counter" in story.text(one))
        tests += [lambda one: re.search("counter on|evolve|training", story.text(one))] * ("still" in story.words)
        tests += [lambda one: "counter on" in story.text(one)] * (
            not all_acted_on(story, or_activated=True) and not all_cast(story)
        )
        plain_ones = not any("counter" in story.text(one) for one in all_cast(story)) and not all_acted_on(story)
        tests += [lambda one: re.search("counter on this|evolve", story.text(one))] * plain_ones
    return tests


def _by_its_effect(story: Story, found: list[Thing], question: Question) -> list[Test]:
    """For questions about what it does, or what is done to it."""
    asks, word, asker = question.asks, question.word, question.other
    tests: list[Test] = []
    if asks == "deals" and re.search("hit|swing", story.words):
        tests.append(lambda one: is_a_body(story, one))
    elif asks == "deals" and not any(map(story.fights, found)):
        tests.append(lambda one: " deals " in story.text(one))
    if asks == "chosen" and "back" in story.words:
        tests.append(lambda one: story.is_listed(one, Zone.GRAVEYARD))
    if asks == "boosted":
        tests.append(lambda one: not story.was_used(one))
        harmed = not any(re.search(r"\+\d", story.text(one)) for one in all_cast(story))
        tests += [lambda one: re.search(r"prowess|gets \+", story.text(one))] * (harmed and word.startswith("+"))
    if asks == "dies" and re.search(TOO, story.words):
        tests.append(lambda one: not among([one], all_acted_on(story)[:1]))
    if asks == "dies" and any("deathtouch" in story.text(one) for one in found):
        tests.append(lambda one: story.face(one).has("indestructible"))
    if asks == "status" and re.search(r"\buntap\b", story.words):
        tapped = [one for one in all_named(story) if said.Status("tapped") in one.state]
        tests.append(lambda one: among([one], tapped) or "untap this" in story.text(one))
    if asks == "enters":
        tests.append(lambda one: not story.is_listed(one) or among([one], all_acted_on(story)))
        tests.append(lambda one: is_put_in(story, one))
    if asks == "status" and word in ("blocked", "unblocked"):
        attacks = [
            (item.who, one) for item in story.items for deed in find(item, said.Attack) for one in deed.attackers
        ]
        tests.append(lambda one: any(story.is_alike(one, other) and one.whose in (None, who) for who, other in attacks))
    if asks == "goes" and isinstance(asker, Who) and question.zone is Zone.HAND:
        tests.append(lambda one: story.controller(one) in (asker, None))
    return tests


def narrowed(story: Story, found: list[Thing], question: Question) -> list[Thing]:
    """Each test in turn keeps those that pass it, unless none does."""
    tests: list[Test] = [
        lambda one: one.count,
        lambda one: one.count == 1 and not one.plural,
        lambda one: not one.card or among([one], all_named(story)),  # Not "a token from Urza's Saga".
        *_by_its_part(story, question),
        *_by_what_befell_it(story, found, question),
        *_by_how_it_leaves(story, question),
        *_by_its_side(story, found, question),
        *_by_its_traits(story, question),
        *_by_its_effect(story, found, question),
    ]
    for test in tests:
        found = list(filter(test, found)) or found
    return found
