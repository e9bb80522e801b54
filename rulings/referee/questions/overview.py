"""Questions about the game as a whole: who wins, what dies, what is left, and in what order."""

from collections import Counter
from collections.abc import Sequence
from textwrap import shorten

from engine.abilities.terms import Verb, Zone
from engine.effects.searching import ONLY_THE_TOP
from engine.game.errors import Reason
from engine.game.events import GameResult, Move
from engine.game.game import Game
from engine.game.objects import NOBODY, Id
from engine.game.trace import counted, listed, plural
from engine.game.wording import events, stack
from engine.game.wording.turn import EXTRA_STEPS
from engine.rules.in_force import forbidden
from engine.rules.state_based import lethal_poison
from rulings.referee.questions.reasons import changed_by, limited, obstacle, passed_by, setback, stopping, thwarted
from rulings.referee.questions.record import entries, happened, histories, steps_to
from rulings.referee.questions.stories import did_nothing_to, moved, story_of
from rulings.referee.replies import (
    NOT_UNDERSTOOD,
    WHAT_CHANGED,
    Reply,
    called,
    causes,
    entry_of,
    own_findings,
    saying,
    told,
)

_MOST_NAMES = 6
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def names(game: Game, entities: Sequence[Id], of_one_player: bool = False) -> str:
    def several(name: str, count: int) -> str:
        nameless = (name[0].isdigit() or name.endswith("Token") or name.islower()) and count < len(_NUMBERS)
        words = name.replace("Token", "token")
        return name if count == 1 else f"{_NUMBERS[count]} {plural(words)}" if nameless else f"{name} (×{count})"

    each = [game.name(one) if of_one_player else called(game, one) for one in entities]
    words = [several(name, count) for name, count in Counter(each).items()]
    return listed(words if len(words) <= _MOST_NAMES else [*words[:_MOST_NAMES], "more"])


def _loss(game: Game, event: GameResult) -> Reply:
    chain = causes(game, entry_of(game, event))
    check = next((game.trace[step] for step in chain[-2:] if game.trace[step].phrase.kind == "sba"), None)
    if event.rule == "704.5a":
        each = [one.id for one in game.state.players if one.lost] if not game.in_turn_order() else [event.actor]
        return life_totals(game, each)._replace(rules=("704.5a",), steps=chain)
    if check:
        text = own_findings(check, game.name(event.actor) if game.in_turn_order() else "")
        return Reply(None, text, tuple(event.rule.split()), chain)
    text = "{0} {0:win} the game" if event.verb is Verb.WIN_GAME else "{0} {0:lose} the game"
    text += "." if event.source == NOBODY else ", because of {1}."
    return saying(game, text, event.rule or "104.2b", event.actor, event.source)._replace(steps=chain)


def _life(game: Game, player: Id) -> Reply:
    own = [one for one in happened(game) if one.actor == player]
    hits = [one.actor for one in happened(game) if one.verb is Verb.DAMAGE and one.subject == player]
    changes = []
    for verb, words, link, more in ((Verb.LOSE_LIFE, "losing", "to", hits), (Verb.GAIN_LIFE, "gaining", "from", [])):
        if found := [one for one in own if one.verb is verb]:
            sources = dict.fromkeys([*more, *(one.source for one in found)])
            known = list(dict.fromkeys(called(game, one) for one in sources if one != NOBODY))
            explained = known and len(known) < 3 and (more or NOBODY not in sources)
            changes.append(f"{words} {sum(one.amount for one in found)}" + f" {link} {listed(known)}" * bool(explained))
    after = f", after {listed(changes)}" * bool(changes)
    return saying(
        game, "{0} {0:be} at {life} life{after}.", "119.3", player, life=game.player(player).life, after=after
    )


def life_totals(game: Game, players: Sequence[Id]) -> Reply:
    each = [_life(game, one) for one in players]
    return each[0].then(*each[1:], changed_by(game, "life|damage"))


def game_result(game: Game, player: Id | None, asks: str) -> Reply:
    results = [event for event in game.state.log if isinstance(event, GameResult)]
    winners = [one.id for one in game.state.players if one.won]
    everyone = [one.id for one in game.state.players]
    for one in everyone if player is None or asks == "wins" else [player]:
        is_beaten = game.player(one).life <= 0 or game.player(one).counters.get("poison", 0) >= lethal_poison(game)
        if is_beaten and (saved := forbidden(game, Verb.LOSE_GAME, one)):
            return Reply(None, saved.text, saved.rules).answering(None if player is None else asks == "survives")
    drawn = not game.in_turn_order() or (
        not winners and any("draw" in one.text for one in game.trace[-1:] if one.rules[:1] == ("104.4b",))
    )
    if not winners and not drawn and not (game.player(player).lost if player is not None else results):
        found = Reply(None, "Nobody has won yet." * (asks == "wins"), ("104.3",))
        hurt = [one for one in everyone if any(e.verb is Verb.LOSE_LIFE and e.actor == one for e in happened(game))]
        shown = hurt if player is None or asks == "wins" else [player]
        found = found.then(life_totals(game, shown) if shown else None)
        for one in everyone if asks == "wins" or player is None else [player]:
            if poison := game.player(one).counters.get("poison"):
                text = "{0} {0:have} {poison}, and it takes {lethal}."
                counters = counted(poison, "poison counter")
                found = found.then(saying(game, text, "704.5c", one, poison=counters, lethal=lethal_poison(game)))
        if asks == "wins":
            found = found.then(obstacle(game, "wins? the game") or passed_by(game, "wins? the game"))
        elif player is not None and (kept := limited(game, "lose the game")):
            found = found.then(kept)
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


def _dying(game: Game) -> list[Move]:
    moves = (one for one in happened(game) if isinstance(one, Move))
    return [one for one in moves if (one.origin, one.to) == (Zone.BATTLEFIELD, Zone.GRAVEYARD)]


def others_died(game: Game, subjects: Sequence[Sequence[Id]]) -> bool:
    creatures = (one.subject for one in _dying(game) if "Creature" in game.view(one.subject).types)
    return any(all(one not in objects for objects in subjects) for one in creatures)


def deaths(game: Game, wants_a_yes: bool) -> Reply:
    died = _dying(game)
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
    reasons: list[Reply | None] = [story_of(game, objects) for objects in others[:2]] or [setback(game)]
    return found.then(*reasons).answering(bool(died) if wants_a_yes else None)


def what_is_left(game: Game) -> Reply:
    found = Reply(None, "", ("400.1",))
    for player in game.in_turn_order():
        own = names(game, game.permanents(player), of_one_player=True)
        found = found.then(saying(game, "{0} {0:be} left with {own}.", "", player, own=own or "nothing"))
    return found if found.text else WHAT_CHANGED


def who_chooses(game: Game) -> Reply:
    choices = [told(game, index) for index, _ in entries(game, stack.CHOOSES)][:2]
    return Reply(None, "", summed_up=True).then(*choices)


def _told_apart(game: Game, entity: Id, among: Sequence[Id]) -> str:
    """With the start of its text, if another ability has the same name."""

    def text(one: Id) -> str:
        stacked = game[one].stacked
        return stacked.frame.ability.text if stacked and stacked.frame.ability else ""

    name = called(game, entity)
    alike = any(called(game, one) == name and text(one) != text(entity) for one in among)
    return f"{name} (“{shorten(text(entity), 45, placeholder='…')}”)" if alike else name


def order(game: Game) -> Reply:
    resolved = list(entries(game, stack.RESOLVES, stack.FIZZLES))
    if len(resolved) < 2:
        return WHAT_CHANGED
    first, *rest = (
        _told_apart(game, entry.about[0], [one.about[0] for _, one in resolved]) for _, entry in resolved[:_MOST_NAMES]
    )
    text = f"{first} resolves first, then {', then '.join(rest)}{', and so on' * (len(resolved) > _MOST_NAMES)}."
    return Reply(None, text, ("405.5",), tuple(index for index, _ in resolved), summed_up=True).answering(None)


def in_vain(game: Game) -> Reply | None:
    """Why the last spell or ability doesn't do what it was meant to."""
    for _, entry in list(entries(game, stack.CASTS, stack.ACTIVATES))[-1:]:
        last = entry.about[1]
        own = [
            at
            for at, one in entries(game, events.IMPOSSIBLE, events.PREVENTED, ONLY_THE_TOP)
            if _is_part_of(game, at, last)
        ]
        targets = [one.subject for one in game.state.log if one.verb is Verb.TARGET and one.actor == last]
        idle = (did_nothing_to(game, one, [last]) for one in targets if game.on_battlefield(one))
        if game.player(entry.about[0]).lost:
            return game_result(game, entry.about[0], "loses").answering(None)
        if kept := next((at for at, _ in entries(game, stack.SAME_TARGETS) if _is_part_of(game, at, last)), None):
            return told(game, kept)
        return thwarted(game, [last]) or (stopping(game, own[0]) if own else next(filter(None, idle), None))
    return None


def _is_part_of(game: Game, index: int, resolving: Id) -> bool:
    return game.trace[index].stack[-1:] == (resolving,) and game.trace[index].about[:1] != (resolving,)


def legal(game: Game, refused: Sequence[Reason], to_any_end: bool) -> Reply:
    """ "Is that legal?", or with `to_any_end`, "Does that work?"."""
    if refused:
        return Reply(None, refused[-1].text, refused[-1].rules).answering(False)
    vain = in_vain(game)
    if vain:
        return Reply(None, "It is legal, but to no avail.").then(vain).answering(None if to_any_end else True)
    return Reply(True, "Yes. All of that is legal.", summed_up=True)


def combats(game: Game) -> Reply:
    """ "Do I get another combat?"."""
    added = [at for at, one in enumerate(game.trace) if one.phrase is EXTRA_STEPS and "combat" in one.text]
    if added:
        text = f"{counted(len(added), 'combat phase')} {'are' if added[1:] else 'is'} added."
        return Reply(None, text, ("500.8",), causes(game, added[-1])).answering(True)
    return (
        Reply(None, "No combat phase is added.", ("500.8",)).then(obstacle(game, "additional combat")).answering(False)
    )


def commander_damage(game: Game) -> Reply:
    for player in (one for one in game.state.players if one.commander_damage):
        text = "{0} {0:have} taken {amount} combat damage from that commander, whoever controls it and whatever it is."
        return saying(game, text, "903.10a 903.3", player.id, amount=max(player.commander_damage.values())).answering(
            True
        )
    if not any(one.verb is Verb.DAMAGE for one in game.state.log):
        return NOT_UNDERSTOOD
    return Reply(
        None, "Only combat damage that the commander itself deals to a player counts.", ("903.10a",)
    ).answering(False)


def priority(game: Game) -> Reply:
    """ "Who has priority?", right after the last action."""
    rule = next((one.rules[0] for one in game.trace[::-1] if one.phrase.kind == "priority" and one.rules), "117.3a")
    why = {"117.3c": ", having just acted", "117.3d": ", after a pass"}.get(rule, ", as the active player")
    holder = game.state.active if game.state.priority == NOBODY else game.state.priority
    return saying(game, "{0} {0:get} priority{why}.", rule, holder, why=why)
