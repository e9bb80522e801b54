"""Whether abilities triggered, and whether a card or a keyword made a difference."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from engine.abilities import refs
from engine.abilities.ability import SpellAbility, Triggered, expand
from engine.abilities.node import find
from engine.abilities.terms import Verb, Zone
from engine.game.context import Context
from engine.game.errors import Reason
from engine.game.game import Game, is_player
from engine.game.objects import Id
from engine.game.trace import listed
from engine.game.wording import events, stack, turn
from engine.game.wording.stack import TRIGGERS_AGAIN
from engine.rules.targets import why_not
from rulings.referee.questions.reasons import (
    TRIGGERING,
    abilities_of,
    limit_of,
    obstacle,
    setback,
    thwarted,
    why_no_trigger,
)
from rulings.referee.questions.record import (
    aimed_at,
    current,
    entries,
    histories,
    leads_back_to,
    steps_to,
    without_filler,
)
from rulings.referee.questions.stories import story_of
from rulings.referee.replies import NOT_UNDERSTOOD, WHAT_CHANGED, Reply, called, causes, saying, told
from rulings.scenario.script import Question, Thing


def often(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def _occasion(game: Game, index: int) -> str:
    """ " when you cast Opt"."""
    cause = game.trace[index].cause
    if cause is None or game.trace[cause].phrase.kind in ("sba", "resolve"):
        return ""
    entry = game.trace[cause]
    text = re.sub(
        r"( under \S+ control| and goes to .*|, to -?\d+| \(turn \d+\)|,? targeting .*|, which .*|: .*)?\.$",
        "",
        entry.text,
    )
    starts_with_a_name = bool(entry.names) and text.startswith(entry.names[0].text)
    starts_with_a_name |= any(text.startswith(f"{one.name} ") for one in game.state.players)
    return f" when {text if starts_with_a_name else text[0].lower() + text[1:]}"


def _occasions(game: Game, own: Sequence[int]) -> str:
    each = list(dict.fromkeys(_occasion(game, index).strip() for index in own[:4]))
    if "" in each or len(own) > 3 or len({game.trace[index].about[0] for index in own}) > 1:
        return ""
    return f"{': ' if len(each) > 1 else ' '}{listed(each)}"


def triggers(game: Game, objects: Sequence[Id] | None, question: Question, cause: Sequence[Id] | None) -> Reply:
    """Of some cards, of one player, or of anything."""
    named = question.about.ability if isinstance(question.about, Thing) else None
    topic = re.escape(question.word or (named.start if named and named.start.isalpha() else ""))
    player = objects[0] if objects and is_player(objects[0]) else None
    cards = None if player is not None else objects
    player = None if question.word == "ward" else player  # The one who pays doesn't control it.
    found = [
        index
        for index, entry in entries(game, *TRIGGERING)
        if (cards is None or entry.about[0] in cards)
        and (player is None or is_player(entry.about[0]) or game.controller(entry.about[0]) == player)
        and re.search(topic, str(entry.words.get("text", topic)), re.IGNORECASE)
    ]
    own = [index for index in found if cause is None or leads_back_to(game, game.trace[index].cause, cause)]
    counting = question.asks == "times"
    if not own:
        why = _none_triggers(game, cards, player, topic)
        if found and cause and "lost that ability" not in why.text:
            return saying(game, "Nothing about {0} triggers it.", "603.2", cause[0]).answering(
                None if counting else False
            )
        return why.then(limit_of(question.word)).answering(None if counting else question.amount == 0)
    names = Counter(called(game, game.trace[index].about[0]) for index in own)
    each = [f"{name} triggers" + f" {often(count)}" * (counting or count > 1) for name, count in names.items()]
    text = listed(each[:4]) + _occasions(game, own) + "."
    text = text.replace(f"when {next(iter(names))} ", "when it ") if len(names) == 1 else text
    steps = tuple(sorted({step for index in own[:20] for step in causes(game, index)}))
    sources = [game.trace[index].about[0] for index in own]
    again = [at for at, entry in enumerate(game.trace) if entry.phrase is TRIGGERS_AGAIN]
    answer = Reply(None, text, ("603.2c",) if counting else game.trace[own[0]].rules, steps)
    answer = answer.then(*(told(game, at) for at in again[:1]), thwarted(game, abilities_of(game, sources)))
    return answer.answering(None if counting else question.amount in (None, len(own)))


def _none_triggers(game: Game, cards: Sequence[Id] | None, player: Id | None, topic: str) -> Reply:
    if cards is not None:
        return why_no_trigger(game, cards, topic)
    for objects in histories(game):
        entity = current(game, objects)
        able = [one for one in expand(game[entity].printed.abilities) if isinstance(one, Triggered)]
        in_play = game[entity].zone is Zone.BATTLEFIELD and player in (None, game.controller(entity))
        if in_play and any(re.search(topic, one.text, re.IGNORECASE) for one in able):
            return why_no_trigger(game, objects, topic)
    return Reply(None, "Nothing triggers.", ("603.2",))


_VERBS = {
    "gain life": Verb.GAIN_LIFE,
    "scry": Verb.SCRY, "surveil": Verb.SURVEIL, "search": Verb.SEARCH, "shuffle": Verb.SHUFFLE, "fight": Verb.FIGHT,
    "transform": Verb.TRANSFORM, "phase out": Verb.PHASE_OUT, "phase in": Verb.PHASE_IN, "copy a spell": Verb.COPY,
    "reveal": Verb.REVEAL,
}  # fmt: skip
_PHRASES = {"regenerate": events.REGENERATES, "take an extra turn": turn.EXTRA_TURN_ADDED}
_TOPICS = {"take an extra turn": "extra turn", "become the monarch": "monarch", "copy a spell": "copy|storm"}


def _skipped_extra_turn(game: Game, players: Sequence[Id]) -> Reply | None:
    """An extra turn can be given and yet never begin (614.10)."""
    turns = [(at, one) for at, one in entries(game, turn.EXTRA_TURN, turn.SKIPPED) if one.about[0] in players]
    skipped = [
        at
        for (_, before), (at, one) in pairwise(turns)
        if before.phrase is turn.EXTRA_TURN and one.words.get("what") == "turn"
    ]
    given = [at for at, one in entries(game, turn.EXTRA_TURN_ADDED) if one.about[0] in players]
    if not skipped:
        return None
    why = [told(game, at) for at, _ in entries(game, events.REPLACED) if at < skipped[0]][-1:]
    text = "{0:'s} extra turn is skipped." if len(given) == 1 else "Of {0:'s} {given} extra turns, {lost} skipped."
    lost = f"{len(skipped)} {'is' if len(skipped) == 1 else 'are'}"
    found = saying(game, text, "614.10", players[0], given=len(given), lost=lost)
    return found._replace(steps=(*given, *skipped)).then(*why).answering(len(given) > len(skipped))


def does(game: Game, objects: Sequence[Id], question: Question, source: Sequence[Id] | None) -> Reply:
    """A keyword action, or another event that has no amount."""
    word, entity = question.word, current(game, objects)
    topic = _TOPICS.get(word, word.split()[0].removesuffix("e"))

    def is_theirs(*parties: Id) -> bool:
        owners = [game.controller(one) for one in parties[:1] if one >= 0 and not is_player(one)]
        return any(one in objects for one in (*parties, *owners))

    amounts: list[int] = []
    if word == "take an extra turn" and (skipped := _skipped_extra_turn(game, objects)):
        return skipped
    if word in _PHRASES:
        steps = tuple(index for index, entry in entries(game, _PHRASES[word]) if is_theirs(entry.about[0]))
        count = len(steps)
    else:
        alike = [
            event
            for event in game.state.log
            if (event.verb is _VERBS[word] if word in _VERBS else event.detail == word.split()[-1])
        ]
        on_itself = word in ("transform", "phase out", "phase in", "become the monarch")
        found = [
            one
            for one in alike
            if (
                is_theirs(one.subject)
                if on_itself
                else is_theirs(one.actor, one.source)
                or (word != "fight" and not is_player(entity) and one.subject in objects)
            )
        ]
        steps, count = steps_to(game, found), len(found)
        amounts = [one.amount for one in found] * (question.amount is not None)
    verb, _, rest = word.partition(" ")
    if count and word == "transform" and not is_player(entity) and game.on_battlefield(entity):
        was = next((face.name for face in game[entity].card.faces if face.name != game.name(entity)), "")
        if was and count == 1:
            return (
                saying(game, "{was} transforms into {0}.", "701.27a", entity, was=was)
                ._replace(steps=steps)
                .answering(True)
            )
    if count:
        third = "scries" if verb == "scry" and game.name(entity) != "you" else f"{{0:{verb}}}"
        text = (
            " ".join(filter(None, ("{0}", third, rest, listed(list(map(str, amounts))) or often(count) * (count > 1))))
            + "."
        )
        return (
            saying(game, text, "608.2c", entity)
            ._replace(steps=steps)
            .answering(not amounts or question.amount in (*amounts, sum(amounts)))
        )
    return saying(game, f"{{0}} {{0:don't}} {word}.", "", entity).then(obstacle(game, topic, source)).answering(False)


def acts(game: Game, objects: Sequence[Id], question: Question, refused: Sequence[Reason]) -> Reply:
    """ "Does Blood Artist do anything?", "Does Fatal Push work?"."""
    entity = current(game, objects)
    name, plain = game.name(entity), question.word == "what"
    if stopped := thwarted(game, [*objects, *abilities_of(game, objects)]):
        return stopped.answering(None if plain else False)
    abilities = list(expand(game[entity].printed.abilities))
    done = [
        event
        for event in game.state.log
        if event.source in objects and event.verb not in (Verb.TARGET, Verb.CAST, Verb.RESOLVE)
    ]
    fired = any(entry.about[0] in objects for _, entry in entries(game, *TRIGGERING))
    lasting = any(one.source in objects for applied in game.board.applied.values() for one in applied)
    named = [at for at, one in entries(game, events.REPLACED, events.PREVENTED) if one.about[0] in objects]
    named = [at for at in named if not re.search(r"This \w+ enters tapped\.”", game.trace[at].text)]
    named += [at for at, one in entries(game, events.IMPOSSIBLE) if f"{name} says" in one.text]
    blocked = [told(game, at) for at, _ in entries(game, events.IMPOSSIBLE) if leads_back_to(game, at, objects)]
    if refusal := next((one for one in refused if name in one.text), None):
        return Reply(None, refusal.text, refusal.rules).answering(True if f"{name} says" in refusal.text else None)
    if named:
        return told(game, named[0]).answering(None if plain else True)
    if blocked:
        return blocked[0]._replace(summed_up=True)
    if done or lasting:
        return WHAT_CHANGED if plain else Reply(True, "Yes.", ("608.2c",), steps_to(game, done), summed_up=True)
    if not fired and question.word != "with" and abilities and all(isinstance(one, Triggered) for one in abilities):
        return why_no_trigger(game, objects).answering(None if plain else False)
    resolved = [at for at, entry in entries(game, stack.RESOLVES) if entry.about[0] in objects]
    if resolved and any(isinstance(one, SpellAbility) for one in abilities):
        return told(game, resolved[0])._replace(summed_up=True)
    is_shown = any(entries(game, *TRIGGERING)) if question.word == "with" else plain or fired or game.resolutions
    return WHAT_CHANGED if is_shown else NOT_UNDERSTOOD


def _is_printed(game: Game, pattern: str) -> bool:
    abilities = (one for thing in without_filler(game) for face in thing.card.faces for one in face.abilities)
    return any(re.search(pattern, one.text, re.IGNORECASE) for one in abilities)


def protects(game: Game, keyword: str, refused: Sequence[Reason]) -> Reply:
    """ "Does hexproof matter?"."""
    pattern = "summoning sick|continuously" if keyword == "summoning sickness" else re.escape(keyword)
    if refusal := next((one for one in refused if re.search(pattern, one.text, re.IGNORECASE)), None):
        return Reply(None, refusal.text, refusal.rules).answering(True)
    holders = [
        objects
        for objects in histories(game)
        if any(one.startswith(keyword) for one in game.view(current(game, objects)).keywords)
    ]
    verbs = {one.verb for one in game.state.log}
    if keyword in ("first strike", "double strike") and Verb.FIGHT in verbs and Verb.ATTACK not in verbs:
        text = f"The damage of a fight isn't combat damage, so {keyword} does nothing there."
        return Reply(None, text, ("701.14d",), summed_up=True).answering(False)
    fates = [story_of(game, objects) for objects in holders]
    limit = limit_of(keyword)
    if not any(re.search(pattern, one.text, re.IGNORECASE) for one in game.trace) and not (
        holders or _is_printed(game, pattern)
    ):
        return NOT_UNDERSTOOD  # Nothing here has it.
    if not limit or not fates:
        return WHAT_CHANGED
    for found in fates:
        if re.search(pattern, found.text.replace(limit.text, ""), re.IGNORECASE):
            return found.answering(True)
    return fates[-1].then(limit).answering(False)


def targeted(game: Game, player: Id) -> Reply:
    """Whether the last trigger could be aimed at the player."""
    for ability in aimed_at(game, [player])[-1:]:
        return saying(game, "{0} targets {1}.", "603.3d", ability, player).answering(True)
    for _, entry in list(entries(game, stack.ON_THE_STACK))[-1:]:
        stacked = game[entry.about[1]].stacked
        for wanted in (one for part in (stacked.parts if stacked else ()) for one in find(part.effect, refs.Target)):
            if stacked and (reason := why_not(wanted, player, Context(game, stacked.frame))):
                return Reply(None, reason.text, reason.rules).answering(False)
    return setback(game) or WHAT_CHANGED
