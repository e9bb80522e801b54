"""Working back from a life total that the actions led to, to the one that they began with."""

from engine.abilities.terms import Step
from rulings.referee.playing import Play
from rulings.reference.library import Library
from rulings.scenario import script as said
from rulings.scenario.errors import Unreadable
from rulings.scenario.script import Item, Script

_AMPLE = 1000
"""Life enough that nobody loses on the way."""


def _starting_at(script: Script, who: said.Who, life: int) -> Script:
    others = (one for one in script.facts if not _is_life_of(one, who))
    return script._replace(facts=(*others, said.Standing(who, "life", life)))


def _is_life_of(fact: said.Fact, who: said.Who) -> bool:
    return isinstance(fact, said.Standing) and (fact.who, fact.what) == (who, "life")


def _life_after(script: Script, library: Library, place: int, who: said.Who) -> int:
    play = Play.of(script._replace(items=script.items[:place]), library, {})
    return play.game.player(play.table.namer.player(who)).life


def with_life_reckoned(script: Script, library: Library) -> Script:
    """Each such statement becomes a fact about the start, and a wait for the stack. Raises `Unreadable`."""
    for place, item in enumerate(script.items):
        if not isinstance(item.deed, said.Reached) or not (who := item.who):
            continue
        life = item.deed.life
        if not any(_is_life_of(one, who) for one in script.facts):
            lost = _AMPLE - _life_after(_starting_at(script, who, _AMPLE), library, place, who)
            script = _starting_at(script, who, max(1, life + lost))
        if (found := _life_after(script, library, place, who)) != life:
            raise Unreadable(
                f"What is told comes to {found} life, and not {life}.", "Give the life total before it: “I am at 5”."
            )
        deeds = [one.deed for one in script.items[:place] if not isinstance(one.deed, said.Answer)]
        waiting = Item(None, said.Resolves(), implied=True)
        if isinstance(deeds[-1], said.Attack | said.Block):
            waiting = Item(None, said.RunOn(), said.Timing(steps=(Step.END_OF_COMBAT,)), implied=True)
        script = script._replace(items=(*script.items[:place], waiting, *script.items[place + 1 :]))
    return script
