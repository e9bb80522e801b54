"""An X that nobody announced: the verdict says which was played, if a greater one changes the answer."""

from contextlib import suppress

from engine.abilities.record import replace
from engine.game.errors import LimitExceeded, Unsupported
from rulings.referee.comparing import MOST_WORK, gist_of, is_as_sure
from rulings.referee.playing import Play
from rulings.reference.library import Library
from rulings.scenario import script as said
from rulings.scenario.script import Script

_GREATEST_X = 16


def with_a_greater_x(script: Script, library: Library, play: Play, verdict: str) -> str:
    """A sentence to add, to a verdict that is about this one play."""
    answers = [one.yes for one in play.director.replies.values()]
    if len(play.answerer.open_xs) != 1 or verdict != play.verdict or not answers or None in answers:
        return ""
    [(index, played)] = play.answerer.open_xs.items()
    item, deed = script.items[index], script.items[index].deed
    if item.asked or play.director.refused or not isinstance(deed, said.Play | said.Activate):
        return ""

    opening = f"That is with X = {played}, since none was given."
    if play.game.work * _GREATEST_X > MOST_WORK:
        return opening
    for x in range(played + 1, _GREATEST_X + 1):
        announced = replace(item, deed=replace(deed, details=replace(deed.details, x=x)))
        items = (*script.items[:index], announced, *script.items[index + 1 :])
        with suppress(Unsupported, LimitExceeded):
            other = Play.of(script._replace(items=items), library, {}, play.table.revisions)
            if other.director.refused:
                break
            if is_as_sure(other, play) and not other.unreached and gist_of(other) != gist_of(play):
                return f"{opening} With X = {x}: {other.verdict}"
    return ""
