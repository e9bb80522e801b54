"""Questions about the game as a whole: who wins, what dies, what is left, and in what order."""

from collections import Counter
from collections.abc import Sequence

from engine.abilities.terms import Verb, Zone
from engine.game.errors import Reason
from engine.game.events import GameResult, Move
from engine.game.game import Game
from engine.game.objects import NOBODY, Id
from engine.game.trace import listed
from engine.game.wording import events, stack
from engine.rules.in_force import forbidden
from rulings.referee.questions.fates import moved, story_of
from rulings.referee.questions.reasons import obstacle, thwarted
from rulings.referee.questions.record import entries, histories, steps_to
from rulings.referee.replies import WHAT_CHANGED, Reply, called, causes, entry_of, own_findings, saying, told

_MOST_NAMES = 6


def names(game: Game, entities: Sequence[Id]) -> str:
    counts = Counter(called(game, one) for one in entities)
    words = [name + f" (×{count})" * (count > 1) for name, count in counts.items()]
    return listed(words if len(words) <= _MOST_NAMES else [*words[:_MOST_NAMES], "more"])


def _loss(game: Game, event: GameResult) -> Reply:
    chain = causes(game, entry_of(game, event))
    check = next((game.trace[step] for step in chain[-2:] if game.trace[step].phrase.kind == "sba"), None)
    if check:
        text = own_findings(check, game.name(event.actor) if game.in_turn_order() else "")
        return Reply(None, text, tuple(event.rule.split()), chain)
    text = "{0} {0:win} the game" if event.verb is Verb.WIN_GAME else "{0} {0:lose} the game"
    text += "." if event.source == NOBODY else ", because of {1}."
    return saying(game, text, event.rule or "104.2b", event.actor, event.source)._replace(steps=chain)


def life_totals(game: Game, players: Sequence[Id]) -> Reply:
    each = [saying(game, "{0} {0:be} at {life} life.", "119.3", one, life=game.player(one).life) for one in players]
    return each[0].then(*each[1:])


def game_result(game: Game, player: Id | None, asks: str) -> Reply:
    results = [event for event in game.state.log if isinstance(event, GameResult)]
    winners = [one.id for one in game.state.players if one.won]
    everyone = [one.id for one in game.state.players]
    for one in everyone if player is None or asks == "wins" else [player]:
        if game.player(one).life <= 0 and (saved := forbidden(game, Verb.LOSE_GAME, one)):
            return Reply(None, saved.text, saved.rules).answering(None if player is None else asks == "survives")
    drawn = not game.in_turn_order() or (
        not winners and any("draw" in one.text for one in game.trace[-1:] if one.rules[:1] == ("104.4b",))
    )
    if not winners and not drawn and not (game.player(player).lost if player is not None else results):
        found = Reply(None, "Nobody has won yet." * (asks == "wins"), ("104.3",))
        found = found.then(life_totals(game, everyone if player is None or asks == "wins" else [player]))
        if asks == "wins":
            found = found.then(obstacle(game, "wins? the game"))
        elif player is not None and not game.zone(Zone.LIBRARY, player):
            found = found.then(Reply(None, "An empty library only loses the game at the next draw.", ("704.5b",)))
        return found.answering(None if player is None else asks == "survives")
    own = [one for one in results if one.verb is Verb.WIN_GAME and one.source != NOBODY]
    own = own or [one for one in results if one.actor == player and one.verb is not Verb.WIN_GAME]
    own = own or [one for one in results if one.verb is not Verb.WIN_GAME]
    found = _loss(game, own[-1]) if own else told(game, len(game.trace) - 1)
    if drawn:
        found = found.then(Reply(None, "The game is a draw.", ("104.4a",)) if "a draw" not in found.text else None)
    elif " win" not in found.text:
        found = found.then(*(saying(game, "{0} {0:win}.", "104.2a", one) for one in winners))
    if player is None:
        return found
    state = game.player(player)
    return found.answering({"loses": state.lost, "wins": state.won}.get(asks, not state.lost))


def deaths(game: Game, wants_a_yes: bool) -> Reply:
    died = [
        one
        for one in game.state.log
        if isinstance(one, Move) and (one.origin, one.to) == (Zone.BATTLEFIELD, Zone.GRAVEYARD)
    ]
    involved = {
        party
        for one in game.state.log
        if one.verb in (Verb.BLOCK, Verb.DAMAGE, Verb.TARGET, Verb.FIGHT) or isinstance(one, Move)
        for party in (one.subject, *[one.actor] * (one.verb is Verb.BLOCK))
    } - {one.subject for one in died}
    others = [
        objects
        for objects in histories(game)
        if any(one in involved and game[one].zone is Zone.BATTLEFIELD for one in objects)
    ]
    if len(died) == 1:
        found = moved(game, died[0])
    else:
        text = f"{names(game, [one.subject for one in died])} die." if died else "Nothing dies."
        rules = tuple(dict.fromkeys(rule for one in died for rule in one.rule.split())) or ("700.4",)
        found = Reply(None, text, rules, steps_to(game, died))
    return found.then(*(story_of(game, objects) for objects in others[:2])).answering(
        bool(died) if wants_a_yes else None
    )


def what_is_left(game: Game) -> Reply:
    found = Reply(None, "", ("400.1",))
    for player in game.in_turn_order():
        own = names(game, game.permanents(player))
        found = found.then(
            saying(game, "{0} {0:be} left with {own}.", "", player, own=own or "nothing that was listed")
        )
    return found if found.text else WHAT_CHANGED


def order(game: Game) -> Reply:
    resolved = list(entries(game, stack.RESOLVES, stack.FIZZLES))
    if len(resolved) < 2:
        return WHAT_CHANGED
    first, *rest = (called(game, entry.about[0]) for _, entry in resolved[:_MOST_NAMES])
    text = f"{first} resolves first, then {', then '.join(rest)}{', and so on' * (len(resolved) > _MOST_NAMES)}."
    return Reply(None, text, ("405.5",), tuple(index for index, _ in resolved), summed_up=True).answering(None)


def legal(game: Game, refused: Sequence[Reason], to_any_end: bool) -> Reply:
    """ "Is that legal?", or with `to_any_end`, "Does that work?"."""
    if refused:
        return Reply(None, refused[-1].text, refused[-1].rules).answering(False)
    last = [entry.about[1] for _, entry in entries(game, stack.CASTS, stack.ACTIVATES)][-1:]
    vain = thwarted(game, last) or next((told(game, index) for index, _ in entries(game, events.IMPOSSIBLE)), None)
    if vain:
        return Reply(None, "It is legal, but to no avail.").then(vain).answering(None if to_any_end else True)
    return Reply(True, "Yes. All of that is legal.", summed_up=True)
