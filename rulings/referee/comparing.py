"""Whether two plays of a script give the same answers, and as surely."""

from engine.game import limits
from rulings.referee.playing import Play
from rulings.referee.replies import Reply
from rulings.scenario import script as said
from rulings.scenario.script import Question, Script

MOST_WORK = limits.WORK // 3
"""For all the replays of one search together."""
ABOUT_LEGALITY = frozenset({"happens", "legal", "works"})
ABOUT_TRAITS = frozenset({"what", "is", "has", "cost", "mana value", "boosted", "left", "owns", "makes", "paid"})


def asked_in(script: Script) -> set[str]:
    return {item.deed.asks for item in script.items if isinstance(item.deed, Question)}


def gist_of(play: Play) -> list[object]:
    def gist(item: said.Item, reply: Reply) -> object:
        if reply.yes and isinstance(item.deed, Question) and item.deed.asks == "gets counters":
            return reply.body.partition(". ")[0].rstrip(".")
        if item.asked and "can't be paid in part" in reply.text:
            return "unpaid"
        return reply.text.partition(". ")[0].rstrip(".") if reply.yes is None else reply.yes

    return [gist(play.director.items[index], one) for index, one in sorted(play.director.replies.items())]


def is_as_sure(other: Play, play: Play) -> bool:
    return other is play or set(other.unsimulated()) <= set(play.unsimulated())
