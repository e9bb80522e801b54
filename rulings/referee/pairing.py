"""A question about two cards and no board: a "no" in one situation is checked against the other usual ones."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from engine.abilities.record import replace
from engine.abilities.terms import Verb, Zone
from engine.game.errors import LimitExceeded, Unsupported
from engine.game.trace import Phrase
from engine.game.wording import events, stack
from engine.game.wording.stack import TRIGGERS_AGAIN
from rulings.referee.assuming import Revision
from rulings.referee.doubts import doubt_about
from rulings.referee.playing import Play
from rulings.referee.questions.reasons import setback
from rulings.referee.questions.record import entries
from rulings.referee.search import referee
from rulings.referee.verdict import summary_of, with_plain_names
from rulings.reference.library import Library
from rulings.result import Ruling, quoted, with_quotations
from rulings.scenario import script as said
from rulings.scenario.playback.statements import played_back
from rulings.scenario.script import Fact, Item, Pair, Question, Script
from rulings.scenario.situations import ANY_DIFFERENCE, Situation, acting_on, in_the_way
from rulings.scenario.story import Story, plain

_MOST_SITUATIONS = 24
_SUPPLY_ROUNDS = 2
_ANYTHING = Item(None, Question("happens"))
_NONE_FOUND = "I found no usual situation in which it does."
_HAS_A_REASON = re.compile(r"I |No\.(?! Opp can activate|.* triggers when)")
"""Or a warning of its own."""
_MADE_UP = "The question gives no board, so this is one on which the two cards meet."


def _script(situation: Situation, question: Item) -> Script:
    facts = tuple(one for one in situation if isinstance(one, Fact))
    return Script(facts, (*(one for one in situation if isinstance(one, Item)), question), ("Me", "Opp"))


def _supplied(situation: Situation, library: Library) -> Situation | None:
    """With the cards that it looks for. None if it makes no sense even so."""
    revisions: tuple[Revision, ...] = ()
    play = Play.of(_script(situation, _ANYTHING), library, {})
    for _ in range(_SUPPLY_ROUNDS):
        if new := tuple(Revision(one) for one in play.supplier.missing.values() if Revision(one) not in revisions):
            play = Play.of(_script(situation, _ANYTHING), library, {}, revisions := play.table.revisions + new)
    supplies = (one.holding for one in play.table.revisions if one.holding)
    return None if play.director.refused else (*supplies, *situation)


def _is_a_yes(play: Play) -> bool:
    answers = [one.yes for one in play.director.replies.values()]
    return answers == [True] and not play.director.refused and not doubt_about(play.director)


def _is_left_in_a_library(play: Play, card: str) -> bool:
    return any(play.game[one].card.full_name == card for one in play.game.zone(Zone.LIBRARY))


def _ruling_on(script: Script, library: Library) -> Ruling:
    asked = (quoted(0),) * len(script.items)
    ruling: Ruling = with_quotations(referee(script, library), asked)
    ruling["read_as"] = played_back(script, [""] * len(script.items))
    ruling["assumptions"].insert(0, _MADE_UP)
    return ruling


def _is_so_anyway(situation: Situation, question: Item, library: Library) -> bool:
    facts = tuple(one for one in situation if isinstance(one, Fact))
    return _is_a_yes(Play.of(_script(facts, question), library, {}))


def _where_it_does(story: Story, pair: Pair) -> Iterator[Ruling]:
    source, other = (replace(plain(one), definite=True) for one in (pair.source, pair.other))
    for situation in islice(acting_on(story, pair), _MOST_SITUATIONS):
        deeds = [one.deed for one in situation if isinstance(one, Item)]
        is_the_only_cause = pair.verb != "affected" and all(
            getattr(one, "what", said.IT).card == source.card for one in deeds
        )
        question = Item(
            None, Question(pair.verb, other, other=None if is_the_only_cause or pair.verb == "dies" else source)
        )
        with suppress(Unsupported, LimitExceeded):
            whole = _supplied(situation, story.library)
            if not whole or (pair.verb != "affected" and _is_so_anyway(whole, question, story.library)):
                continue
            play = Play.of(script := _script(whole, question), story.library, {})
            if _is_a_yes(play) and not (pair.verb == "affected" and _is_left_in_a_library(play, other.card)):
                yield _ruling_on(script, story.library)


def _changes(play: Play, card: str) -> list[str]:
    """Apart from what becomes of the card itself."""
    return [one for one in play.changes if card not in one]


def _price(play: Play, card: str) -> str:
    """As a sum, of casting the card or of its ability."""
    costs = (entry for _, entry in entries(play.game, stack.TOTAL_COST) if card in play.game.name(entry.about[0]))
    return next((f"{play.game.name(one.about[0])} costs {one.words['sum']}." for one in costs), "")


def _is_hindered(card: str, without: Play, beside: Play, lost: list[str], new: list[str]) -> bool:
    """Whether the trace shows something being stopped, and not only coming out otherwise."""

    def count(play: Play, *phrases: Phrase) -> int:
        return sum(1 for _ in entries(play.game, *phrases))

    def resolves(play: Play) -> int:
        return sum(play.game.name(entry.about[0]) == card for _, entry in entries(play.game, stack.RESOLVES))

    def targets(play: Play) -> int:
        return sum(one.verb is Verb.TARGET for one in play.game.state.log)

    is_diverted = (
        count(beside, events.REPLACED) > count(without, events.REPLACED)
        and any(re.search("enters|returns", one) for one in lost)
        and not any(re.search("enters|returns", one) for one in new)
    )
    is_set_back = setback(beside.game) is not None and setback(without.game) is None
    return is_diverted or is_set_back or targets(beside) < targets(without) or resolves(beside) < resolves(without)


def _difference(pair: Pair, without: Play, beside: Play) -> str:
    """The verdict, if the card makes one."""
    name = pair.source.label
    refusals = [(beside.director.items[at], one) for at, one in sorted(beside.director.refused.items())]
    if any(getattr(item.deed, "what", said.IT).card == pair.source.card for item, _ in refusals):
        return ""
    if refusals:
        return f"Yes. {with_plain_names(beside.game, refusals[0][1].text)}" * (pair.verb != "countered")
    before, after, told = _changes(without, name), _changes(beside, name), beside.verdict
    lost, new = [one for one in before if one not in after], [one for one in after if one not in before]
    again = [one.text for one in beside.game.trace if one.phrase is TRIGGERS_AGAIN]
    is_any = pair.verb in ANY_DIFFERENCE
    if pair.verb == "countered":
        return f"Yes. {told}" * (f"{name} counters {pair.other.label}." in told)
    if f"{name} counters " in told or (again and is_any):
        return " ".join(["Yes.", *again[:1], told])
    usual, price = (_price(one, pair.other.label) for one in (without, beside))
    if usual and price and usual.split()[-1] != price.split()[-1]:
        return f"{'Yes. ' * is_any}With {name}: {price} Without it: {usual}"
    if not (lost or (new and is_any)) or f"{name} is sacrificed" in told:
        return ""
    is_so = is_any or _is_hindered(pair.other.label, without, beside, lost, new)
    otherwise = with_plain_names(without.game, summary_of(lost or before))
    return f"{'Yes. ' * is_so}With {name}: {told} Without it: {otherwise}"


def _where_it_matters(story: Story, pair: Pair) -> Iterator[Ruling]:
    """A "yes" comes before a mere difference."""
    library, differences = story.library, list[tuple[Script, str]]()
    for trial in islice(in_the_way(story, pair), _MOST_SITUATIONS):
        with suppress(Unsupported, LimitExceeded):
            if whole := _supplied(trial.without, library):
                script = _script((*whole[: len(whole) - len(trial.without)], *trial.beside), _ANYTHING)
                plays = Play.of(_script(whole, _ANYTHING), library, {}), Play.of(script, library, {})
                verdict = _difference(pair, *plays)
                differences += [(script, verdict)] * bool(verdict)
                if verdict.startswith("Yes"):
                    break
    for script, verdict in sorted(differences, key=lambda one: not one[1].startswith("Yes"))[:1]:
        ruling = _ruling_on(script, library)
        ruling["verdict"] = verdict
        yield ruling


def _is_settled(pair: Pair, script: Script, verdict: str) -> bool:
    """Whether the first situation already shows the card at work."""
    name = re.escape(pair.source.label)
    is_the_reason = re.search(f"because of {name}|{name} says", verdict.partition("But with")[0])
    is_the_reason = None if verdict.startswith("Nothing changes") else is_the_reason
    is_in_combat = any(isinstance(one.deed, said.Attack) for one in script.items)
    return (
        verdict.startswith("Yes")
        or "additional time" in verdict
        or (pair.verb == "stops" and bool(is_the_reason or is_in_combat))
    )


def _others(story: Story, pair: Pair) -> Iterator[Ruling]:
    if pair.verb in ("triggers", "dies", "affected"):
        yield from _where_it_does(story, pair)
    if pair.verb in ("stops", "countered") or (pair.verb in ANY_DIFFERENCE and story.face(pair.source).is_permanent):
        yield from _where_it_matters(story, pair)


def with_other_situations(script: Script, library: Library, first: Ruling) -> Ruling:
    pair = next((one for one in script.facts if isinstance(one, Pair)), None)
    if (
        pair is None
        or first["status"] != "ruled"
        or (not pair.inverted and _is_settled(pair, script, first["verdict"]))
    ):
        return first
    found = next(_others(Story(library, (), asks=True), pair), None)
    if pair.inverted:
        if not found or not found["verdict"].startswith("Yes."):
            return first
        found["verdict"] = "No." + found["verdict"].removeprefix("Yes.")
    elif not found and pair.verb == "stops" and not _HAS_A_REASON.match(first["verdict"]):
        first["verdict"] = f"{_NONE_FOUND} {first['verdict'].removeprefix('No. ')} Describe yours to be sure."
    return found or first
