"""Signs that the scenario that was played isn't the one that was meant."""

import re
from collections import Counter
from collections.abc import Iterator

from engine.abilities.terms import Verb
from engine.game.errors import Reason
from engine.game.objects import NOBODY, Id
from engine.game.trace import Name
from engine.game.wording import stack
from rulings.referee.director import Director
from rulings.referee.questions.figures import MEASURES
from rulings.referee.questions.reasons import TRIGGERING
from rulings.referee.questions.record import entries, source_of
from rulings.referee.replies import NOT_FOUND
from rulings.scenario.script import Action, Activate, Attack, Block, Happening, Party, Play, Question, RunOn

_MEASURED = (Verb.DAMAGE, Verb.DRAW, Verb.GAIN_LIFE, Verb.LOSE_LIFE, Verb.PUT_COUNTERS)
_OF_A_FATE = frozenset({"dies", "goes", "sacrificed", "countered", "gone", "returns"})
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


def _late_payments(director: Director) -> Iterator[str]:
    """A "yes" that was told only after the decision had taken its default."""
    answerer = director.answerer
    for offer in (
        one for one in answerer.offers if one.item >= 0 and one.answer.word == "yes" and one.player != NOBODY
    ):
        name = director.game.name(offer.player)
        if any(one.words.startswith(f"{name} ") and "not to pay" in one.words for one in answerer.forks.met):
            yield f"{Name(name):'s} choice to pay comes too late. Tell it right after the action that calls for it."


def _senseless_refusals(director: Director) -> Iterator[str]:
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
        is_gone = "400.7" in reason.rules and isinstance(items[index].deed, Attack | Block)
        senseless |= (
            not asks_if_legal and not settles_it(director) and (is_gone or "is not a creature, a" in reason.text)
        )
        if items[index].implied or (replies and (senseless or isinstance(items[index].deed, Happening))):
            yield reason.text
    yield from (
        one.text
        for one in director.answerer.standing_objections
        if replies and "is not in a graveyard" in one.text and not asks_if_legal
    )


def _senseless_replies(director: Director) -> Iterator[str]:
    items, replies = director.items, director.replies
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


def _nothing_to_show(director: Director) -> Iterator[str]:
    """A question about a result, where a choice went unused or nothing was done."""
    items, replies = director.items, director.replies
    questions = [items[index].deed for index in replies]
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
    signs = (
        _senseless_refusals,
        _senseless_replies,
        _unmet_figures,
        _missing_triggers,
        _nothing_to_show,
        _late_payments,
    )
    return next((doubt for sign in signs for doubt in sign(director)), "")
