"""Further plays that a question calls for: a little later, or with its action done."""

import re
from contextlib import suppress

from engine.abilities import patterns
from engine.abilities.ability import Triggered, expand
from engine.abilities.node import find
from engine.abilities.record import replace
from engine.abilities.terms import Step, Verb, Zone
from engine.game.errors import LimitExceeded, Unsupported
from engine.game.events import Move
from engine.game.trace import Name
from engine.game.wording import stack
from rulings import result
from rulings.referee.assuming import Revision
from rulings.referee.attempts import Void
from rulings.referee.comparing import ABOUT_LEGALITY, ABOUT_TRAITS, asked_in, gist_of, is_as_sure
from rulings.referee.doubts import doubt_about
from rulings.referee.playing import Play
from rulings.referee.questions.overview import in_vain
from rulings.referee.questions.prices import as_a_price
from rulings.referee.questions.reasons import by_the_legend_rule
from rulings.referee.questions.record import entries
from rulings.referee.replies import Reply
from rulings.referee.verdict import as_a_condition, summary_of, with_plain_names
from rulings.reference.library import Library
from rulings.result import Outcome
from rulings.scenario import script as said
from rulings.scenario.markers import A_SPELL
from rulings.scenario.script import UNTIMED, Action, Answer, Question, Respond, Script

_NOT_ITS_STEP = "nothing here fits “At the beginning"
_MOST_ROUNDS = 3
_COUNTING_DRAWS = frozenset({"draws", "receives", "hand"})


def _show_trace(outcome: Outcome, shown: Outcome, note: str) -> None:
    outcome["trace"] = [*shown["trace"], result.Step(kind="note", text=note, rules=[], weight="normal", stack=[])]
    outcome["deciding"] = shown["deciding"]


def _waits_for_a_step(play: Play) -> bool:
    game = play.game
    cards = (one for one in game.state.objects.values() if one.zone is not Zone.LIBRARY)
    triggers = (ability for one in cards for ability in expand(game.view(one.id).abilities))
    return any(find(one, patterns.Begins) for one in triggers if isinstance(one, Triggered))


def _until_it_differs(script: Script, library: Library, play: Play, last_turn: int) -> Play | None:
    """Failing that, until the trigger that the answer says hasn't happened has resolved."""
    later, awaited = play, None
    is_waiting = any(_NOT_ITS_STEP in one.text for one in play.director.replies.values())
    with suppress(Unsupported, LimitExceeded):
        for _ in range(_MOST_ROUNDS):
            resolved = later.game.resolutions
            later = Play.of(script, library, {}, (*play.table.revisions, Revision(lingers=(last_turn, resolved))))
            if later.game.resolutions == resolved or not is_as_sure(later, play):
                break
            if gist_of(later) != gist_of(play):
                return later
            if is_waiting and not any(_NOT_ITS_STEP in one.text for one in later.director.replies.values()):
                awaited = awaited or later
    return awaited


def _by_another_way(script: Script, library: Library, play: Play, later: Play) -> str:
    """What a coin or a choice on the way to the later moment could give instead."""
    forks = list(enumerate(later.answerer.forks.met))[len(play.answerer.forks.met) :]
    for place, fork in (one for one in forks[:_MOST_ROUNDS] if one[1].others):
        with suppress(Unsupported, LimitExceeded, Void):
            other = Play.of(script, library, {place: fork.others[0]}, later.table.revisions)
            if gist_of(other) != gist_of(later):
                return f" But if {as_a_condition(other.answerer.forks.met[place].words)}: {other.verdict}"
    return ""


def show_later(script: Script, library: Library, play: Play, outcome: Outcome) -> None:
    """If the answer changes once a waiting trigger has resolved, the verdict gives that too."""
    game, asks = play.game, asked_in(script)
    acts = any(isinstance(item.deed, Action) for item in script.items)
    timed = any(one.when != UNTIMED for one in script.items if isinstance(one.deed, Question | said.RunOn))
    if timed or asks <= ABOUT_LEGALITY | {"unknown", "makes"} or play.director.refused or len(game.in_turn_order()) < 2:
        return
    tapped = [one for one in game.permanents() if game[one].tapped and not acts and game.state.step is not Step.UPKEEP]
    if asks == {"times"} and any(one.steps for one in play.director.replies.values()):
        return  # What was done has been counted.
    delayed = any(find(one.event, patterns.Begins) for one in game.state.delayed)
    if not delayed and not _waits_for_a_step(play):
        return
    idle = not acts and not game.resolutions
    later = _until_it_differs(script, library, play, game.state.turn + len(game.in_turn_order()) * (delayed or idle))
    if later is None or any(later.game.exists(one) and not later.game[one].tapped for one in tapped):
        return  # What untaps on the way is no longer as it was told.
    state = later.game.state
    drew = state.step is not Step.DRAW and any(
        one.verb is Verb.DRAW and one.detail == "for the turn" for one in state.log[len(game.state.log) :]
    )
    asks_when = any(isinstance(one.deed, Question) and one.deed.asks_when for one in script.items)
    if drew and not asks_when and not asks.isdisjoint(_COUNTING_DRAWS):
        return
    shown, moment = later.outcome(), f"{Name(game.name(state.active)):'s} {state.step}"
    before = list(play.director.replies.values())
    nothing_yet = all(
        re.match(f"Not yet|.*{_NOT_ITS_STEP}", one.text) or (not acts and asks.isdisjoint(ABOUT_TRAITS - {"paid"}))
        for one in before
    )
    nothing_yet &= not any(isinstance(one, said.Now) and one.step is state.step for one in script.facts)
    opening = "In" if nothing_yet or asks_when or doubt_about(play.director) else f"{outcome['verdict']} Later, in"
    is_a_total = opening != "In" and asks <= {"gains", "draws", "takes", "pays"} and all(one.steps for one in before)
    outcome["verdict"] = f"{opening} {moment}{', in all' * is_a_total}: {shown['verdict']}"
    if gist_of(later) == gist_of(play) or any(
        isinstance(one.deed, Question) and one.deed.required for one in script.items
    ):
        outcome["verdict"] += _by_another_way(script, library, play, later)
    _show_trace(outcome, shown, f"The trace goes on to {moment}; the board is as it was before.")


def _way_out(play: Play, deed: Action) -> str:
    """The price that a spell such as Mana Leak names."""
    card = play.table.card(deed.what) if isinstance(deed, said.Play) else None
    texts = [one.text for one in card.whole.abilities if "ounter target" in one.text] if card else []
    found = re.fullmatch(r"Counter target [\w ]*spell unless its controller pays (\{\d+\})\.", "".join(texts))
    return found[1] if found else ""


def _surcharge(done: Play, before: Play, deed: Action) -> str:
    """What another card makes the action cost, since a bare "yes" would hide that."""
    phrase = stack.PAYS if isinstance(deed, said.Attack | said.Block) else stack.TOTAL_COST
    earlier = sum(1 for _ in entries(before.game, phrase))
    for _, entry in list(entries(done.game, phrase))[earlier:][:1]:
        if phrase is stack.PAYS:
            return f"It takes {entry.words['mana']}."
        taxing = [one for one in done.game.permanents() if f"({done.game.name(one)}" in str(entry.words["sum"])]
        working = str(entry.words["sum"])
        price = as_a_price(deed.what, working) if isinstance(deed, said.Play) else working
        return f"It costs {price}." * (bool(taxing) and " + " in working)
    return ""


def _lost_twin(done: Play, undone: Play) -> Reply | None:
    """A second legend can be cast, but one of the two then goes (704.5j)."""
    before, after = (
        [one for one in play.game.state.log if isinstance(one, Move) and one.rule == "704.5j"]
        for play in (undone, done)
    )
    return by_the_legend_rule(done.game, after[-1].subject) if len(after) > len(before) else None


def show_what_would_follow(script: Script, library: Library, play: Play, outcome: Outcome) -> None:
    """After a last question "Can I…?" whose answer is yes, the trace goes on as though they did."""
    index, last = next(
        ((index, item) for index, item in reversed(list(enumerate(script.items))) if not isinstance(item.deed, Answer)),
        (0, None),
    )
    if (
        last is None
        or not last.asked
        or isinstance(last.deed, Respond)
        or not isinstance(last.deed, Action)
        or not play.director.replies[index].yes
    ):
        return
    items = (*script.items[:index], replace(last, asked=False), *script.items[index + 1 :])
    try:
        supposed = Play.of(script._replace(items=items), library, {}, play.table.revisions)
    except (Unsupported, LimitExceeded):
        return
    if is_as_sure(supposed, play):
        shown = supposed.outcome()
        note = "The last action was only asked about. The trace shows what would follow; the board is as it was before."
        _show_trace(outcome, shown, note)
        objections = [Reply(None, one.text) for one in supposed.director.answerer.standing_objections]
        is_a_use = isinstance(last.deed, said.Play | said.Activate)
        is_made_up = any(one.implied and one.deed == said.Play(A_SPELL) for one in script.items)
        vain = None if is_made_up else in_vain(supposed.game)
        if catch := next(iter(objections), None) or vain if is_a_use else None:
            why = with_plain_names(supposed.game, catch.body)
            outcome["verdict"] = f"{outcome['verdict'].removesuffix('.')}, but there is a catch. {why}"
            if re.search("trigger can't target|^The targets of", why):  # That target was the point of asking.
                outcome["verdict"] = outcome["verdict"].replace("Yes.", "Not with that result.", 1)
        elif price := _way_out(play, last.deed):
            outcome["verdict"] += f" Paying {price} keeps that from being countered."
        if twin := _lost_twin(supposed, play):
            outcome["verdict"] += f" {with_plain_names(supposed.game, twin.body)}"
        if surcharge := _surcharge(supposed, play, last.deed):
            outcome["verdict"] = f"{outcome['verdict'].replace('Nothing stops', 'Only a cost stops')} {surcharge}"
        outcome["notes"].append(f"If it is done: {summary_of(shown['changes'])}")
