"""Further plays that a question calls for: with what it takes for granted, a little later, or with its action done."""

import re
from contextlib import suppress

from engine.abilities import patterns
from engine.abilities.ability import Triggered, expand
from engine.abilities.node import find, substitute
from engine.abilities.record import replace
from engine.abilities.terms import Step, Verb, Zone
from engine.abilities.types import CARD_TYPES
from engine.game.errors import LimitExceeded, Unsupported
from engine.game.events import Move
from engine.game.trace import Name, listed
from rulings import result
from rulings.referee.assuming import Revision
from rulings.referee.director import SORCERY_TIMING
from rulings.referee.doubts import doubt_about
from rulings.referee.playing import Play
from rulings.referee.questions.overview import in_vain
from rulings.referee.replies import Reply
from rulings.referee.table import Table
from rulings.referee.verdict import summary_of, with_plain_names
from rulings.reference.library import Library
from rulings.result import Outcome
from rulings.scenario import script as said
from rulings.scenario.playback.parties import list_of
from rulings.scenario.script import UNTIMED, Action, Answer, Question, Respond, Script
from rulings.scenario.stand_ins import ANY_LAND

_MOST_ROUNDS = 3
_ABOUT_LEGALITY = frozenset({"happens", "legal", "works"})
_ABOUT_TRAITS = frozenset({"what", "is", "has", "cost", "mana value", "boosted", "left", "owns", "makes", "paid"})
_COUNTING_DRAWS = frozenset({"draws", "receives", "hand"})


def _asks(script: Script) -> set[str]:
    return {item.deed.asks for item in script.items if isinstance(item.deed, Question)}


def _gist(play: Play) -> list[object]:
    def gist(item: said.Item, reply: Reply) -> object:
        if reply.yes and isinstance(item.deed, Question) and item.deed.asks == "gets counters":
            return reply.body.partition(". ")[0].rstrip(".")
        if item.asked and "can't be paid in part" in reply.text:
            return "unpaid"
        return reply.text.partition(". ")[0].rstrip(".") if reply.yes is None else reply.yes

    return [gist(play.director.items[index], one) for index, one in sorted(play.director.replies.items())]


def _is_as_sure(other: Play, play: Play) -> bool:
    return set(other.unsimulated()) <= set(play.unsimulated())


def _show_trace(outcome: Outcome, shown: Outcome, note: str) -> None:
    outcome["trace"] = [*shown["trace"], result.Step(kind="note", text=note, rules=[], weight="normal", stack=[])]
    outcome["deciding"] = shown["deciding"]


def with_supplies(script: Script, library: Library, first: Play) -> tuple[Play, str]:
    """The play to rule on, and a sentence to add. Unlisted cards count only where they decide the answer."""
    play, asks = first, _asks(script)
    with suppress(Unsupported, LimitExceeded):
        for _ in range(_MOST_ROUNDS):
            # More permanents or graveyard cards could change what something is.
            hidden_only = not play.director.refused and not asks.isdisjoint(_ABOUT_TRAITS)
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
    if not _is_as_sure(play, first) or (_gist(play) == _gist(first) and not allows_more):
        return first, ""
    # Whether something can be done at all is answered for the board as it was given.
    turns_on_it = any(
        item.asked and play.director.replies[index].yes != first.director.replies[index].yes
        for index, item in enumerate(script.items)
    )
    was_implied = allows_more and any(script.items[index].implied for index in first.director.refused)
    if (turns_on_it and not allows_more) or (asks and asks <= _ABOUT_LEGALITY and not was_implied):
        supplied = [one.holding for one in play.table.revisions if one.holding and one not in first.table.revisions]
        what = listed([list_of(one.things) for one in supplied])
        return first, f"But with {what} to use: {play.outcome()['verdict']}"
    return play, ""


def _waits_for_a_step(play: Play) -> bool:
    game = play.game
    cards = (one for one in game.state.objects.values() if one.zone is not Zone.LIBRARY)
    triggers = (ability for one in cards for ability in expand(game.view(one.id).abilities))
    return any(find(one, patterns.Begins) for one in triggers if isinstance(one, Triggered))


def _until_it_differs(script: Script, library: Library, play: Play, last_turn: int) -> Play | None:
    later = play
    with suppress(Unsupported, LimitExceeded):
        for _ in range(_MOST_ROUNDS):
            resolved = later.game.resolutions
            later = Play.of(script, library, {}, (*play.table.revisions, Revision(lingers=(last_turn, resolved))))
            if later.game.resolutions == resolved or not _is_as_sure(later, play):
                break
            if _gist(later) != _gist(play):
                return later
    return None


def show_later(script: Script, library: Library, play: Play, outcome: Outcome) -> None:
    """If the answer changes once a waiting trigger has resolved, the verdict gives that too."""
    game, asks = play.game, _asks(script)
    acts = any(isinstance(item.deed, Action) for item in script.items)
    timed = any(one.when != UNTIMED for one in script.items if isinstance(one.deed, Question | said.RunOn))
    if (
        timed
        or asks <= _ABOUT_LEGALITY | {"unknown", "makes"}
        or play.director.refused
        or len(game.in_turn_order()) < 2
    ):
        return
    if not acts and any(game[one].tapped for one in game.permanents()) and game.state.step is not Step.UPKEEP:
        return  # It would untap on the way.
    if asks == {"times"} and any(one.steps for one in play.director.replies.values()):
        return  # What was done has been counted.
    delayed = any(find(one.event, patterns.Begins) for one in game.state.delayed)
    if not delayed and not _waits_for_a_step(play):
        return
    idle = not acts and not game.resolutions
    later = _until_it_differs(script, library, play, game.state.turn + len(game.in_turn_order()) * (delayed or idle))
    if later is None:
        return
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
        re.match("Not yet|.*nothing here fits “At the beginning", one.text)
        or (not acts and asks.isdisjoint(_ABOUT_TRAITS - {"paid"}))
        for one in before
    )
    opening = "In" if nothing_yet or asks_when or doubt_about(play.director) else f"{outcome['verdict']} Later, in"
    outcome["verdict"] = f"{opening} {moment}: {shown['verdict']}"
    _show_trace(outcome, shown, f"The trace goes on to {moment}; the board is as it was before.")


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
    if _is_as_sure(supposed, play):
        shown = supposed.outcome()
        note = "The last action was only asked about. The trace shows what would follow; the board is as it was before."
        _show_trace(outcome, shown, note)
        objections = [Reply(None, one.text) for one in supposed.director.answerer.standing_objections]
        is_a_use = isinstance(last.deed, said.Play | said.Activate)
        if catch := next(iter(objections), None) or in_vain(supposed.game) if is_a_use else None:
            why = with_plain_names(supposed.game, catch.body)
            outcome["verdict"] = f"{outcome['verdict'].removesuffix('.')}, but there is a catch. {why}"
        outcome["notes"].append(f"If it is done: {summary_of(shown['changes'])}")


def on_their_own_turn(script: Script, library: Library, play: Play) -> str:
    """A sentence to add, if "Can I…?" fails only because it was assumed to be another player's turn."""
    index, last = len(script.items) - 1, script.items[-1] if script.items else None
    told = any(isinstance(one, said.Now) for one in script.facts) or any(one.when.whose for one in script.items)
    if told or last is None or not (last.asked and last.who and last.when == UNTIMED):
        return ""
    found = play.director.replies[index]
    if found.yes or not re.search(r"it is \S+ turn", found.text) or SORCERY_TIMING.isdisjoint(found.rules):
        return ""
    with suppress(Unsupported, LimitExceeded):
        other = Play.of(script._replace(facts=(*script.facts, said.Now(last.who))), library, {}, play.table.revisions)
        if other.director.refused or other.game.state.turn > 1:  # What came before needs the other turn.
            later = replace(last, when=said.Timing(steps=(Step.FIRST_MAIN,), whose=last.who))
            other = Play.of(script._replace(items=(*script.items[:-1], later)), library, {}, play.table.revisions)
        if _is_as_sure(other, play) and not other.director.refused:
            player = Name(play.game.name(play.table.namer.player(last.who)))
            return f"In {player:'s} own turn: {other.outcome()['verdict']}"
    return ""


def with_the_listed_lands(script: Script, library: Library, play: Play) -> str:
    """A sentence to add, if "Can I cast it?" is a yes only because the plain lands that were listed aren't counted."""
    index, last = len(script.items) - 1, script.items[-1] if script.items else None
    if last is None or not (last.asked and isinstance(last.deed, said.Play) and play.director.replies[index].yes):
        return ""
    tracked, unnamed = said.Setting("mana tracked"), said.Kind(types=("Land",))
    held = (
        one
        for fact in script.facts
        if isinstance(fact, said.Holding) and (fact.who, fact.zone) == (last.who, Zone.BATTLEFIELD)
        for one in fact.things
    )
    is_plain = any(
        one.kind == unnamed or (one.card and "Basic" in library.card(one.card).face(0).types) for one in held
    )
    if (
        tracked in script.facts
        or not is_plain
        or any(one.who not in (None, last.who) and not one.implied for one in script.items)
    ):
        return ""
    facts = (substitute(fact, lambda node: ANY_LAND if node == unnamed else None) for fact in script.facts)
    with suppress(Unsupported, LimitExceeded):
        other = Play.of(script._replace(facts=(tracked, *facts)), library, {}, play.table.revisions)
        if not other.director.refused and "can't pay" in (found := other.director.replies[index]).text:
            return f"But if the mana has to come from what is listed: {found.text}"
    return ""


def _may_be_a_response(table: Table, earlier: said.Item, item: said.Item) -> bool:
    """Players often leave out "in response"."""
    match earlier, item:
        case (
            said.Item(first, said.Play(card) | said.Activate(card) as deed, asked=False),
            said.Item(who, said.Play(own) | said.Activate(own) as answer, said.UNTIMED, False),
        ) if who != first and (theirs := table.card(card)) and (mine := table.card(own)):
            fleeting = isinstance(deed, said.Activate) or not theirs.face(card.face).is_permanent
            face = mine.face(own.face)
            return fleeting and (isinstance(answer, said.Activate) or "Instant" in face.types or face.has("flash"))
    return False


def as_a_response(script: Script, library: Library, play: Play) -> tuple[Script, Play, str]:
    """What to rule on, and a sentence to add if the answer turns on whether an action waited for another's spell."""
    items = script.items
    doubtful = [at for at in range(1, len(items)) if _may_be_a_response(play.table, items[at - 1], items[at])]
    for at in doubtful[-1:] if _asks(script) else ():
        with suppress(Unsupported, LimitExceeded):
            sooner = (*items[:at], replace(items[at], when=said.AT_ONCE), *items[at + 1 :])
            other = Play.of(script._replace(items=sooner), library, {}, play.table.revisions)
            if other.director.refused or not _is_as_sure(other, play):
                break
            is_alike = _gist(other) == _gist(play)
            if at in play.director.refused and is_alike and _asks(script).isdisjoint(_ABOUT_LEGALITY):
                other.table.assumptions.append(f"“{result.quoted(at)}” is in response: afterwards it isn't legal.")
                return script._replace(items=sooner), other, ""
            if not is_alike or at in play.director.refused:
                return script, play, f"But if it was in response: {other.outcome()['verdict']}"
    return script, play, ""


def with_other_types(script: Script, library: Library, play: Play) -> str:
    """A sentence to add, if the answer turns on which card types are among those that were only counted."""
    if (unsaid := said.Setting("types unsaid")) not in script.facts:
        return ""
    place = script.facts.index(unsaid) + 1
    counted, game = script.facts[place], play.game
    assert isinstance(counted, said.Holding)
    buried = (one.new for one in game.state.log if isinstance(one, Move) and one.to is Zone.GRAVEYARD)
    for word in sorted({word for one in buried for word in game[one].printed.types & CARD_TYPES})[:_MOST_ROUNDS]:
        card = said.Thing(kind=said.Kind(types=(word,)))
        instead = replace(counted, things=(*counted.things[:-1], card))
        with suppress(Unsupported, LimitExceeded):
            if counted.things and card not in counted.things:
                facts = (*script.facts[:place], instead, *script.facts[place + 1 :])
                other = Play.of(script._replace(facts=facts), library, {}, play.table.revisions)
                if _gist(other) != _gist(play):
                    return f"But if {word.lower()} is one of those types: {other.outcome()['verdict']}"
    return ""


def with_the_other_controller(script: Script, library: Library, play: Play) -> str:
    """A sentence to add, if a permanent that nobody was said to control would matter only on the other side."""
    assumed = [one for one in play.table.revisions if one.holding and one.holding.zone is Zone.BATTLEFIELD]
    asked_about = {
        one.card for item in script.items if item.is_question for one in find(item, said.Thing) if not one.whose
    }
    acted_on = {one.card for item in script.items if not item.is_question for one in find(item, said.Thing)}
    unowned = [
        *(
            one
            for one in script.facts
            if isinstance(one, said.Holding) and not one.who and one.zone is Zone.BATTLEFIELD
        ),
        *(one.holding for one in assumed if one.holding and one.holding.things[0].card in asked_about),
    ]
    for held in (
        unowned if _asks(script) and len(play.game.state.players) == 2 and "Opp" in play.table.namer.seats else ()
    ):
        card, *others = held.things
        if others or not card.card or card.whose or card.card in acted_on or held.who == said.OPP:
            continue
        facts = (*(one for one in script.facts if one != held), replace(held, who=said.OPP))
        with suppress(Unsupported, LimitExceeded):
            kept = tuple(one for one in play.table.revisions if one.holding != held)
            other = Play.of(script._replace(facts=facts), library, {}, kept)
            verdict, first = other.outcome()["verdict"], play.outcome()["verdict"]
            matters = verdict.startswith("Yes") if card.card in asked_about else card.label not in first
            if matters and _gist(other) != _gist(play) and _is_as_sure(other, play) and not doubt_about(other.director):
                return f"But if {card.label} is Opp's: {verdict}"
    return ""
