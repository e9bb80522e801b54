"""Playing again with the cards that a question takes for granted, and saying when the answer rests on them."""

from contextlib import suppress
from typing import NamedTuple

from engine.abilities.node import find
from engine.abilities.terms import Zone
from engine.game.errors import LimitExceeded, Unsupported
from engine.game.trace import listed
from rulings.referee.assuming import Revision
from rulings.referee.comparing import ABOUT_LEGALITY, ABOUT_TRAITS, asked_in, gist_of, is_as_sure
from rulings.referee.doubts import doubt_about
from rulings.referee.playing import Play
from rulings.referee.questions.reasons import fruitless_search
from rulings.reference.library import Library
from rulings.scenario import script as said
from rulings.scenario.playback.parties import list_of
from rulings.scenario.script import Script

_MOST_ROUNDS = 3


def _goes_without_saying(script: Script, supplied: said.Holding) -> bool:
    """A player who is tapped out has lands, though none is listed."""
    own = (one for one in script.facts if isinstance(one, said.Holding) and one.who == supplied.who)
    is_tapped = all(said.Status("tapped") in one.state for one in supplied.things)
    return is_tapped and not any(one.things for one in own if one.zone is Zone.BATTLEFIELD)


class Supplied(NamedTuple):
    play: Play
    """The one to rule on."""
    after: str = ""
    before: str = ""
    """Sentences for its verdict."""


def _is_about_something_else(script: Script) -> bool:
    """Whether the asker told of another card or a figure, and of nothing as lacking."""
    parts = (*script.facts, *script.items)
    things = [one for part in parts for one in find(part, said.Thing)]
    lacks = any(not one.count for one in things) or any(
        isinstance(one, said.Holding) and not one.things for one in script.facts
    )
    has_more = len({one.card for one in things if one.card}) > 1 or any(isinstance(one, said.Standing) for one in parts)
    return has_more and not lacks and said.Setting("mana tracked") not in script.facts


def _diverts_the_find(bare: Play, supplied: Play) -> bool:
    """Whether a replacement effect shows only once the search has something to find."""
    before, after = (sum(one.phrase.kind == "replacement" for one in play.game.trace) for play in (bare, supplied))
    return after > before and fruitless_search(bare.game) is not None and gist_of(supplied) == gist_of(bare)


def _averts_it(script: Script, bare: Play, supplied: Play) -> bool:
    """Whether what is asked about happens on the board as it was given, as a lone Clone's death does."""
    answers = [[one.yes for one in play.director.replies.values()] for play in (bare, supplied)]
    is_plain = not (any(one.asked for one in script.items) or bare.director.refused or doubt_about(bare.director))
    return answers == [[True], [False]] and is_plain


def with_supplies(script: Script, library: Library, first: Play) -> Supplied:
    """Unlisted cards count only where they decide the answer."""
    play, asks = first, asked_in(script)
    with suppress(Unsupported, LimitExceeded):
        for _ in range(_MOST_ROUNDS):
            # More permanents or graveyard cards could change what something is.
            hidden_only = not play.director.refused and not asks.isdisjoint(ABOUT_TRAITS)
            new = tuple(
                Revision(one)
                for one in play.supplier.missing.values()
                if Revision(one) not in play.table.revisions
                and (one.zone in (Zone.HAND, Zone.LIBRARY) or not hidden_only)
            )
            if not new:
                break
            play = Play.of(script, library, {}, play.table.revisions + new)
    allows_more = set(play.director.refused) < set(first.director.refused)
    supplied = [one.holding for one in play.table.revisions[len(first.table.revisions) :] if one.holding]
    if any(one.on_top for one in supplied) and asks == {"happens"} and is_as_sure(play, first):
        return Supplied(play, "That is with a card on top that fits, since none is listed.")
    if _diverts_the_find(first, play) and is_as_sure(play, first):
        return Supplied(play, "That is with a card to find, since none is listed.")
    if not is_as_sure(play, first) or (gist_of(play) == gist_of(first) and not allows_more):
        return Supplied(first)
    # Whether something can be done at all is answered for the board as it was given.
    turns_on_it = any(
        item.asked and not item.inverted and play.director.replies[index].yes != first.director.replies[index].yes
        for index, item in enumerate(script.items)
    )
    was_implied = allows_more and any(script.items[index].implied for index in first.director.refused)
    what = listed([list_of(one.things) for one in supplied])
    if turns_on_it and supplied and all(_goes_without_saying(script, one) for one in supplied):
        return Supplied(play, f"That takes {what}.")
    is_about_timing = first.table.is_bare and any(one.asked and one.when.steps for one in script.items)
    if (turns_on_it and not allows_more and not is_about_timing) or (
        asks and asks <= ABOUT_LEGALITY and not was_implied
    ):
        if turns_on_it and _is_about_something_else(script):
            return Supplied(first, before=f"With {what} to use: {play.verdict} With only what is listed:")
        return Supplied(first, f"But with {what} to use: {play.verdict}")
    if any(one.zone is Zone.BATTLEFIELD for one in supplied) and _averts_it(script, first, play):
        return Supplied(play, f"That is with {what} on the battlefield. With only what is listed: {first.verdict}")
    return Supplied(play)
