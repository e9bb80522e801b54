"""Signs that the scenario that was played isn't the one that was meant."""

import re
from collections import Counter
from collections.abc import Iterator

from engine.abilities.cards import Card
from engine.abilities.node import find
from engine.abilities.terms import Verb, Zone
from engine.game.errors import Reason
from engine.game.objects import NOBODY, Id
from engine.game.wording import stack
from rulings.referee.director import Director
from rulings.referee.questions.figures import MEASURES
from rulings.referee.questions.reasons import TRIGGERING
from rulings.referee.questions.record import entries, source_of
from rulings.referee.replies import NOT_FOUND
from rulings.scenario.script import Action, Activate, Happening, Holding, Party, Play, Question, RunOn, Script, Thing
from rulings.scenario.stand_ins import described, stand_in

_MEASURED = (Verb.DAMAGE, Verb.DRAW, Verb.GAIN_LIFE, Verb.LOSE_LIFE, Verb.PUT_COUNTERS)
_OF_A_FATE = frozenset({"dies", "goes", "sacrificed", "countered", "gone", "returns"})
_COUNTS_LANDS = re.compile(r"number of ((?:snow )?(?:lands|Plains|Islands|Swamps|Mountains|Forests)) you control")
_COUNTS_A_HAND = re.compile(
    r"(number of cards|for each card) in [\w' ]+ hand|hand, then draws? (cards equal|that many)"
)
_INCOHERENT = frozenset({"113.6", "400.1", "405.1", "602.1", "602.2"})
"""The rules by which there is no such object, nothing to respond to, or no such ability for that player."""
_UNLIKELY = re.compile(
    "that many targets|isn't in a hand|Only the active player's|isn't a creature that can|are declared once"
    "|needs a legal target, and there is none|be attacked by"
    r"|: (you are|[^:]+(?<!ability)(?<!trigger) is) not (a spell|on the battlefield)"
    r"|\d+/\d+( creature)? is not (monocolored|multicolored|white|blue|black|red|green|legendary)"
    r"|\d+/\d+( creature)?'s mana value is 0"
    "|can't be paid in part|condition for that cost|is no declare blockers"
    "|Nothing lets you do that with|is a land, and|for its (spectacle|prowl|surge|freerunning) cost only"
)
"""Refusals of what nobody would tell as having happened."""


_BESIDE_THE_POINT = re.compile(
    r"isn't there now|many targets|battlefield from the start|\d+/\d+( creature)?'s mana value is 0"
    r"|resolve and isn't countered"
    r"|in a hand, or|no such ability now|copy of .* has no such triggered|isn't attacking \w+ or anything"
)
"""Reasons for a "no" to something that nobody would ask."""


_A_LESSON = re.compile(
    r"says “|(?<!n't )\b(has|have) (?!no )|can't pay|continuously|under \S+ control|is tapped|already|land play"
    r"|can't (target|be blocked)(?!.* is not (in|on) )"
)
"""Refusals that an asker may well have overlooked. Any other, beside a question of what results, is a bad sign."""


def _is_senseless(reason: Reason) -> bool:
    return not _INCOHERENT.isdisjoint(reason.rules) or bool(_UNLIKELY.search(reason.text))


def settles_it(director: Director) -> bool:
    """Whether the one question is about what the refused action was to do."""
    actions = [index for index, one in enumerate(director.items) if isinstance(one.deed, Action)]
    return (
        list(director.refused) == actions[-1:]
        and [one.yes for one in director.replies.values()] == [False]
        and min(director.replies) > actions[-1]
        and not director.items[min(director.replies)].asked
    )


def _unmet_figures(director: Director) -> Iterator[str]:
    """If a card was told as doing some amount, and nothing that changes amounts explains why it did another."""
    game, totals = director.game, Counter[tuple[Verb, Id]]()
    measured = [one for one in game.state.log if one.verb in _MEASURED]
    for event in measured:
        totals[event.verb, event.source] += event.amount
    if not measured or any(entry.phrase.kind == "replacement" for entry in game.trace):
        return
    sources = [source_of(game, one.source) for one in measured if one.source != NOBODY]
    amounts = {None, *totals.values(), *(one.amount for one in measured)}
    for deed in (one.deed for one in director.items if isinstance(one.deed, Play | Activate) and not one.asked):
        if deed.details.figure not in amounts and director.namer.sources_among(deed.what, sources):
            yield f"Nothing that {director.namer.words_for(deed.what)} does here comes to {deed.details.figure}."


def _missing_triggers(director: Director) -> Iterator[str]:
    triggered = [entry.about[0] for entry in director.game.trace if entry.phrase in TRIGGERING]
    if not any("doesn't trigger" in one.text for one in director.replies.values()):
        for card in director.table.said_to_trigger:
            if not director.namer.sources_among(card, triggered):
                yield f"Nothing here makes {director.namer.words_for(card)} trigger."


def unused_choices(director: Director, only_for_abilities: bool = False) -> list[Party]:
    """The cards and players that were told as chosen, and that no decision had a use for."""
    answerer, found = director.answerer, list[Party]()
    for offer in (one for one in answerer.offers if one.item >= 0):
        item, party = director.items[offer.item], offer.answer.party
        # It paid for its own ability, or the verdict says why it is no legal target.
        is_explained = party == getattr(item.deed, "what", None) or offer.item in {
            *answerer.objections,
            *answerer.glanced_at,
        }
        if party and not (item.implied or is_explained) and (isinstance(item.deed, Activate) or not only_for_abilities):
            found.append(party)
    return found


def _doubts(director: Director) -> Iterator[str]:
    items, replies = director.items, director.replies
    questions = [items[index].deed for index in replies]
    asks_if_legal = any(isinstance(one, Question) and one.asks in ("legal", "works", "happens") for one in questions)
    for index, reason in sorted(director.refused.items()):
        senseless = (
            "400.1" in reason.rules or "Nothing in the game" in reason.text if asks_if_legal else _is_senseless(reason)
        )
        is_beside_it = (
            not asks_if_legal and not settles_it(director) and any(isinstance(one, Question) for one in questions)
        )
        senseless |= is_beside_it and not _A_LESSON.search(reason.text)
        if items[index].implied or (replies and (senseless or isinstance(items[index].deed, Happening))):
            yield reason.text
    yield from (
        one.text
        for one in director.answerer.standing_objections
        if replies and "is not in a graveyard" in one.text and not asks_if_legal
    )
    for one in replies.values():
        lost = one.yes is not None and one.rules in (("400.1",), ("405.1",)) and re.search("isn't|is never", one.text)
        is_stopped_anyway = one.yes and "has no triggered ability" in one.text
        if (
            lost
            or is_stopped_anyway
            or one.text.startswith(NOT_FOUND)
            or (one.yes is False and _BESIDE_THE_POINT.search(one.text))
        ):
            yield one.body
    for index, one in replies.items():  # The question was when, and it fails for what was only made up.
        if (
            director.table.is_bare
            and items[index].asked
            and items[index].when.whose
            and "needs a legal target" in one.text
        ):
            yield one.body
    yield from _unmet_figures(director)
    yield from _missing_triggers(director)
    only_reports = any(isinstance(one, Question) and one.asks in ("happens", "targeted") for one in questions)
    if not replies or only_reports or director.refused or any(one.asked for one in items):
        return
    # A choice goes unused for a good reason if something was countered or forbidden, and the answer then says so.
    explained = any(one.steps or "lost that ability" in one.text for one in replies.values())
    explained |= any(entries(director.game, stack.NO_TARGETS))
    for party in unused_choices(director, only_for_abilities=explained):
        yield f"Nothing here has a use for {director.namer.words_for(party)}."
    is_idle = not any(isinstance(one.deed, Action | RunOn) for one in items)
    is_idle &= not (director.table.told_no_attack and all("attack" in one.text for one in replies.values()))
    if is_idle and any(re.search("nothing here fits “(?!At )", one.text) for one in replies.values()):
        yield "Nothing is done in it."
    if is_idle and director.has_stood_still and any(isinstance(one, Question) and one.asks_when for one in questions):
        yield "Nothing is done in it."
    if (
        is_idle
        and director.has_stood_still
        and director.table.is_bare
        and any(one.yes is False for one in replies.values())
    ):
        yield from (
            "Nothing is done in it." for one in questions if isinstance(one, Question) and one.asks in _OF_A_FATE
        )
    counts = all(
        isinstance(one, Question) and one.asks in {*MEASURES, "paid", "life"} - {"sacrifices"} for one in questions
    )
    if counts and not any(isinstance(one.deed, Action) for one in items) and director.has_stood_still:
        yield "Nothing is done in it."


def doubt_about(director: Director) -> str:
    return next(_doubts(director), "")


def _counted_by(card: Card, pattern: re.Pattern[str]) -> re.Match[str] | None:
    return pattern.search(" ".join(one.text for one in card.whole.abilities))


def counted_and_unlisted(script: Script, director: Director) -> str:
    """A sentence to add, if lands, a size or a hand count, and none was given. "Can I…?" seldom turns on a hand."""
    table, items = director.table, script.items
    used = (one.deed.what for one in items if isinstance(one.deed, Play | Activate))
    for card in filter(None, map(table.card, used)) if director.replies else ():
        views = map(director.game.view, director.namer.everything())
        if (counted := _counted_by(card, _COUNTS_LANDS)) and not any("Land" in one.types for one in views):
            return f"{card.name} counts {counted[1]}, and none are listed."
    asks_a_size = any(isinstance(one.deed, Question) and one.deed.asks == "what" for one in items)
    tokens = (one.kind for fact in script.facts for one in find(fact, Thing) if one.kind and "token" in one.kind.marks)
    for kind in (one for one in tokens if asks_a_size and not one.size and stand_in(one).whole.power == 2):
        return f"No size was given for the {described(kind)}, so it starts as a 2/2."
    has_a_hand = any(isinstance(one, Holding) and one.zone is Zone.HAND for one in script.facts)
    named = (one for part in (*script.facts, *items) for one in find(part, Thing) if one.card)
    for card in () if has_a_hand or any(one.asked for one in items) else filter(None, map(table.card, named)):
        if _counted_by(card, _COUNTS_A_HAND):
            return f"{card.name} counts cards in hand, and none are listed."
    return ""
