"""Sentences that a verdict adds, where the answer turns on something that the words left open."""

import re
from collections.abc import Iterator
from contextlib import suppress

from engine.abilities.node import find, substitute
from engine.abilities.record import replace
from engine.abilities.terms import Step, Verb, Zone
from engine.abilities.types import CARD_TYPES
from engine.game.errors import LimitExceeded, Unsupported
from engine.game.events import Move
from engine.game.objects import NOBODY
from engine.game.trace import Name
from engine.rules.in_force import forbidden
from rulings import result
from rulings.referee.comparing import ABOUT_LEGALITY, asked_in, gist_of, is_as_sure
from rulings.referee.director import SORCERY_TIMING
from rulings.referee.doubts import doubt_about
from rulings.referee.playing import Play
from rulings.referee.questions.reasons import thwarted
from rulings.referee.table import Table
from rulings.reference.library import Library
from rulings.scenario import script as said
from rulings.scenario.script import UNTIMED, Script
from rulings.scenario.stand_ins import ANY_LAND, ENOUGH_LANDS

_MOST_TYPES_TRIED = 3
_OF_A_RESULT = frozenset({"happens", "fate", "dies", "survives", "takes", "deals", "draws", "gains", "tokens"})
_EDICT = re.compile("Target (player|opponent) sacrifices")
_OTHER_COST = r"rather than pay this spell's mana cost|cast this spell without paying"


def _on_their_own_turn(script: Script, library: Library, play: Play) -> str:
    """A sentence to add, if "Can I…?" fails only because it was assumed to be another player's turn."""
    index, last = len(script.items) - 1, script.items[-1] if script.items else None
    told = any(isinstance(one, said.Now) for one in script.facts) or any(one.when.whose for one in script.items)
    if told or last is None or not (last.asked and last.who and last.when == UNTIMED):
        return ""
    found = play.director.replies[index]
    is_too_soon = re.search(r"it is \S+ turn", found.text) and not SORCERY_TIMING.isdisjoint(found.rules)
    is_not_active = isinstance(last.deed, said.Attack) and play.table.namer.player(last.who) != play.game.state.active
    if found.yes or not (is_too_soon or is_not_active):
        return ""
    with suppress(Unsupported, LimitExceeded):
        other = Play.of(script._replace(facts=(*script.facts, said.Now(last.who))), library, {}, play.table.revisions)
        if other.director.refused or other.game.state.turn > 1:  # What came before needs the other turn.
            step = Step.DECLARE_ATTACKERS if is_not_active else Step.FIRST_MAIN
            later = replace(last, when=said.Timing(steps=(step,), whose=last.who))
            other = Play.of(script._replace(items=(*script.items[:-1], later)), library, {}, play.table.revisions)
        if is_as_sure(other, play) and not other.director.refused:
            player = Name(play.game.name(play.table.namer.player(last.who)))
            return f"In {player:'s} own turn: {other.verdict}"
    return ""


def _with_the_listed_lands(script: Script, library: Library, play: Play) -> str:
    """A sentence to add, if "Can I cast it?" is a yes only because the plain lands that were listed aren't counted."""
    index, last = len(script.items) - 1, script.items[-1] if script.items else None
    if last is None or not (
        last.asked and isinstance(last.deed, said.Play | said.Activate) and play.director.replies[index].yes
    ):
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
    if tracked in script.facts or not is_plain:
        return ""
    facts = [substitute(fact, lambda node: ANY_LAND if node == unnamed else None) for fact in script.facts]
    others = dict.fromkeys(one.who for one in script.items if one.who not in (None, last.who))
    facts += [said.Holding(who, Zone.BATTLEFIELD, ENOUGH_LANDS) for who in others]
    with suppress(Unsupported, LimitExceeded):
        other = Play.of(script._replace(facts=(tracked, *facts)), library, {}, play.table.revisions)
        if not other.director.refused and "can't pay" in (found := other.director.replies[index]).text:
            return f"But if the mana has to come from what is listed: {found.text}"
    return ""


def _without_its_other_cost(script: Script, library: Library, play: Play) -> str:
    """A sentence to add, if "Can I cast it?" is a yes only for the mana cost of a card that is known for another."""
    match script.items[-1:]:
        case (said.Item(deed=said.Play(card, said.Details(keywords=()) as how) as cast, asked=True) as last,):
            text = " ".join(one.text for one in library.card(card.card).face(card.face).abilities) if card.card else ""
            if not play.director.replies[len(script.items) - 1].yes or not re.search(_OTHER_COST, text):
                return ""
            freely = replace(last, deed=replace(cast, details=replace(how, keywords=("alternative",))))
            with suppress(Unsupported, LimitExceeded):
                other = Play.of(script._replace(items=(*script.items[:-1], freely)), library, {}, play.table.revisions)
                found = other.director.replies[len(script.items) - 1]
                is_unsaid = other.supplier.missing or ("commander" in found.text and not play.game.settings.commander)
                if not (found.yes or is_unsaid or last.inverted):
                    return f"But only for its mana cost. {found.body}"
    return ""


def after_the_draw(script: Script, library: Library, play: Play) -> str:
    """A sentence to add, if a limit on draws is met in a turn whose own draw wasn't played."""
    game, history = play.game, play.table.history
    draws = [one for one in game.state.log if one.verb is Verb.DRAW]
    is_counted = any(one.detail == "for the turn" or one in game.state.log[:history] for one in draws)
    is_limited = any("more than one card each turn" in one.text for one in play.director.replies.values())
    if (
        is_counted
        or not is_limited
        or game.state.turn_began_at > history
        or all(one.actor != game.state.active for one in draws)
    ):
        return ""
    drawn = said.Standing(said.Who(game.player(game.state.active).name), "draws", 1)
    with suppress(Unsupported, LimitExceeded):
        other = Play.of(script._replace(facts=(*script.facts, drawn)), library, {}, play.table.revisions)
        brief = re.match(r"((Yes|No)\. )?[^.]*\.", other.verdict)
        return f"But after the usual draw in the draw step: {brief[0]}" if brief else ""
    return ""


def _after_the_rest(script: Script, library: Library, play: Play) -> str:
    """A sentence to add, if the one question comes before actions that would change its answer."""
    items = script.items
    places = [at for at, one in enumerate(items) if one.is_question]
    if (
        len(places) != 1
        or (asked := items[places[0]]).asked
        or asked.when != UNTIMED
        or asked_in(script) & ABOUT_LEGALITY
    ):
        return ""
    if any(isinstance(one.deed, said.Action) for one in items[places[0] + 1 :]):
        with suppress(Unsupported, LimitExceeded):
            last = (*items[: places[0]], *items[places[0] + 1 :], asked)
            other = Play.of(
                script._replace(items=last), library, {}, tuple(one for one in play.table.revisions if one.holding)
            )
            if gist_of(other) != gist_of(play) and is_as_sure(other, play) and not other.director.refused:
                return f"But after the rest: {other.verdict}"
    return ""


def _once_it_is_done(script: Script, library: Library, play: Play) -> str:
    """A sentence to add, if a result is asked for after "Can I…?", which by itself does nothing."""
    match script.items[-2:]:
        case (
            said.Item(deed=said.Play() | said.Activate() | said.Attack(), asked=True, inverted=False) as able,
            said.Item(deed=said.Question(asks)) as last,
        ) if asks in _OF_A_RESULT and play.director.replies[len(script.items) - 2].yes:
            with suppress(Unsupported, LimitExceeded):
                before, done = script.items[:-2], replace(able, asked=False)
                other, undone = (
                    Play.of(script._replace(items=items), library, {}, play.table.revisions)
                    for items in ((*before, done, last), (*before, last))
                )
                differs = other.verdict != undone.verdict if asks == "happens" else gist_of(other) != gist_of(undone)
                if differs and is_as_sure(other, play) and not other.director.refused:
                    return f"Once that is done: {other.verdict}"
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
    for at in doubtful[-1:] if asked_in(script) else ():
        with suppress(Unsupported, LimitExceeded):
            sooner = (*items[:at], replace(items[at], when=said.AT_ONCE), *items[at + 1 :])
            other = Play.of(script._replace(items=sooner), library, {}, play.table.revisions)
            if other.director.refused or not is_as_sure(other, play):
                break
            is_alike = gist_of(other) == gist_of(play)
            if at in play.director.refused and is_alike and asked_in(script).isdisjoint(ABOUT_LEGALITY):
                other.table.assumptions.append(f"“{result.quoted(at)}” is in response: afterwards it isn't legal.")
                return script._replace(items=sooner), other, ""
            if not is_alike or at in play.director.refused:
                return script, play, f"But if it was in response: {other.verdict}"
    return script, play, ""


def _with_other_types(script: Script, library: Library, play: Play) -> str:
    """A sentence to add, if the answer turns on which card types are among those that were only counted."""
    if (unsaid := said.Setting("types unsaid")) not in script.facts:
        return ""
    place = script.facts.index(unsaid) + 1
    counted, game = script.facts[place], play.game
    assert isinstance(counted, said.Holding)
    buried = (one.new for one in game.state.log if isinstance(one, Move) and one.to is Zone.GRAVEYARD)
    for word in sorted({word for one in buried for word in game[one].printed.types & CARD_TYPES})[:_MOST_TYPES_TRIED]:
        card = said.Thing(kind=said.Kind(types=(word,)))
        instead = replace(counted, things=(*counted.things[:-1], card))
        with suppress(Unsupported, LimitExceeded):
            if counted.things and card not in counted.things:
                facts = (*script.facts[:place], instead, *script.facts[place + 1 :])
                other = Play.of(script._replace(facts=facts), library, {}, play.table.revisions)
                if gist_of(other) != gist_of(play):
                    return f"But if {word.lower()} is one of those types: {other.verdict}"
    return ""


def _unowned(script: Script, play: Play) -> Iterator[tuple[said.Holding, bool]]:
    """The lone cards that nobody was said to control or to use, and whether a question names each."""
    named = [(item.is_question, one) for item in script.items for one in find(item, said.Thing)]
    asked_about = {one.card for is_asked, one in named if is_asked and not one.whose}
    acted_on = {one.card for is_asked, one in named if not is_asked}
    stated = [one for one in script.facts if isinstance(one, said.Holding) and not one.who]
    for held in (*stated, *(one.holding for one in play.table.revisions if one.holding)):
        match held:
            case said.Holding(who, Zone.BATTLEFIELD, (card,)) if card.card and not card.whose and who != said.OPP:
                if card.card not in acted_on and (not who or card.card in asked_about):
                    yield held, card.card in asked_about


def _with_the_other_controller(script: Script, library: Library, play: Play) -> str:
    """A sentence to add, if a permanent that nobody was said to control would matter only on the other side."""
    is_a_duel = len(play.game.state.players) == 2 and "Opp" in play.table.namer.seats
    for held, is_asked_about in _unowned(script, play) if is_a_duel and asked_in(script) else ():
        facts = (*(one for one in script.facts if one != held), replace(held, who=said.OPP))
        kept, name = tuple(one for one in play.table.revisions if one.holding != held), held.things[0].label
        with suppress(Unsupported, LimitExceeded):
            other = Play.of(script._replace(facts=facts), library, {}, kept)
            verdict = other.verdict
            matters = verdict.startswith("Yes") if is_asked_about else name not in play.verdict
            differs = gist_of(other) != gist_of(play)
            if matters and differs and is_as_sure(other, play) and not doubt_about(other.director):
                return f"But if {name} is Opp's: {verdict}"
    return ""


def _only_at_themselves(script: Script, library: Library, play: Play) -> str:
    """A sentence to add, if a spell with no stated target went at its caster since no opponent could be targeted."""
    game = play.game
    casts = (one.deed for one in script.items if isinstance(one.deed, said.Play) and not one.deed.details.targets)
    unaimed = {one.what.card for one in casts}
    for event in (one for one in game.state.log if one.verb is Verb.TARGET and game.name(one.actor) in unaimed):
        caster = game.controller(event.actor)
        for other in game.opponents(caster) if event.subject == caster else ():
            if reason := forbidden(game, Verb.TARGET, event.actor, other):
                return f"But that is with its own caster as the target. {reason.text}"
    return ""


def _edict_at_a_permanent(script: Script, library: Library, play: Play) -> str:
    """A sentence to add, since a bare "no" would suggest that the permanent is safe from it."""
    for cast in (one.deed for one in script.items if isinstance(one.deed, said.Play) and one.deed.what.card):
        is_misaimed = any(isinstance(one, said.Thing) for one in cast.details.targets) and " is not a" in play.verdict
        if is_misaimed and _EDICT.match(library.printed(cast.what.card).faces[0].text):
            return "It targets a player, who chooses what to sacrifice. What is sacrificed needn't be a legal target."
    return ""


def _never_cast(script: Script, library: Library, play: Play) -> str:
    """A sentence to add, if the one card in a hand is an instant that was mentioned and then played no part."""
    game, told = play.game, {one.card for item in script.items for one in find(item, said.Thing)}
    hands = [fact.things for fact in script.facts if isinstance(fact, said.Holding) and fact.zone is Zone.HAND]
    is_a_result = asked_in(script) - ABOUT_LEGALITY and any(isinstance(one.deed, said.Action) for one in script.items)
    for card in (things[0] for things in hands if is_a_result and len(things) == 1 and things[0].card not in told):
        held = (one for one in game.state.objects.values() if one.zone is Zone.HAND and one.card.name == card.card)
        if any("Instant" in one.printed.types for one in held) and card.label not in play.verdict:
            return f"That is without casting {card.label}."
    return ""


def _lost_to_ward(script: Script, library: Library, play: Play) -> str:
    """A sentence to add, if ward countered something and the answer is about something else."""
    game = play.game
    for event in (one for one in game.state.log if one.verb is Verb.COUNTER and one.source != NOBODY):
        if (why := thwarted(game, [event.subject])) and "702.21a" in why.rules and "countered" not in play.verdict:
            return f"Unless ward is paid, {game.name(event.subject)} is countered."
    return ""


_PROVISOS = (
    _only_at_themselves,
    _edict_at_a_permanent,
    _on_their_own_turn,
    _with_other_types,
    _with_the_listed_lands,
    _without_its_other_cost,
    _with_the_other_controller,
    _after_the_rest,
    _once_it_is_done,
    _lost_to_ward,
    _never_cast,
)


def first_proviso(script: Script, library: Library, play: Play) -> str:
    return next(filter(None, (proviso(script, library, play) for proviso in _PROVISOS)), "")
