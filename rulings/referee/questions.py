"""Answering questions about what has happened, and about what things are."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from engine.abilities import types
from engine.abilities.ability import Triggered, expand
from engine.abilities.terms import Layer, Verb, Zone
from engine.effects.filtering import stat_of
from engine.game import events
from engine.game.errors import IllegalAction, Reason
from engine.game.event import Event
from engine.game.game import Game, is_player
from engine.game.objects import NOBODY, Id
from engine.game.trace import counted, listed
from engine.game.wording import stack as say
from engine.game.wording.nodes import trait_words, with_article
from engine.rules import casting
from engine.rules.activation_limits import is_summoning_sick
from engine.rules.in_force import forbidden
from engine.rules.permission import NORMALLY
from rulings.referee.attempts import Attempts
from rulings.referee.replies import Reply, because_of, causes, entry_of, reply, telling_miss, why_missed
from rulings.referee.table import ZONES, Table
from rulings.scenario.script import Question, Thing, Who
from rulings.scenario.stand_ins import described

WHAT_CHANGED = Reply(None, "")
"""Stands for the summary of the outcome."""
NOT_UNDERSTOOD = Reply(None, "I didn't understand that question.")

_ZONES_ASKED = {"countered": Zone.STACK, "resolves": Zone.STACK, "fizzles": Zone.STACK}
_LAYER_NAMES = {71: "7a", 72: "7b", 73: "7c", 74: "7d"}


def answer(table: Table, attempts: Attempts, question: Question, refused: Sequence[Reason]) -> Reply:
    game, about = table.game, question.about
    if question.asks in ("happens", "unknown"):
        return WHAT_CHANGED if question.asks == "happens" else NOT_UNDERSTOOD
    if question.asks == "legal":
        return reply(False, refused[-1].text, refused[-1].rules) if refused else reply(True, "All of that is legal.")
    if about is None:
        return _result(game, None, None) if question.asks == "wins" else _combat_total(game, question)
    if isinstance(about, Thing) and (about.pronoun == "them" or about.count > 1):
        each = [answer(table, attempts, replace(question, about=one), refused) for one in _singly(about)]
        yes = None if each[0].yes is None else all(one.yes for one in each)
        text = " ".join(dict.fromkeys(one.text if yes is None else one.text.partition(" ")[2] for one in each))
        rules, steps = (
            tuple(dict.fromkeys(rule for one in each for rule in one.rules)),
            sum((one.steps for one in each), ()),
        )
        return Reply(None, text, rules, steps) if yes is None else reply(yes, text, rules, steps)
    if isinstance(about, Who):
        subjects = [table.namer.player(about)]
    elif question.asks == "cost":
        return _cost(table, attempts, about)
    elif not (subjects := _history(table, about, question)):
        return Reply(None, f"{table.namer.words_for(about)} isn't in this scenario.")
    if question.asks in _MEASURES:
        return _measure(game, subjects, question)
    if is_player(subjects[0]) and question.asks in ("loses", "wins", "survives"):
        return _result(game, subjects[0], question.asks)
    return _ANSWERS[question.asks](table, subjects, question)


def _singly(several: Thing) -> list[Thing]:
    things = several.antecedents or (several,)
    return [
        replace(one, count=1, place=place * (one.count > 1))
        for one in things
        for place in range(1, min(one.count, 8) + 1)
    ]


def _combat_total(game: Game, question: Question) -> Reply:
    """ "How much damage?", "Does any go through?"."""
    dealt = [event for event in game.state.log if event.verb is Verb.DAMAGE]
    to_players = [event for event in dealt if is_player(event.subject)]
    counted_here = to_players if question.asks == "through" or to_players else dealt
    takers = list(dict.fromkeys(event.subject for event in counted_here)) or game.opponents(game.state.active)[:1]
    each = [_measure(game, [one], Question("takes")) for one in takers]
    found = each[0]._replace(text=" ".join(one.text for one in each))
    return reply(bool(counted_here), found.text, found.rules, found.steps) if question.word else found


def _history(table: Table, thing: Thing, question: Question) -> list[Id]:
    """The objects that the one card meant has been, the oldest first."""
    game, namer = table.game, table.namer
    if thing.card and not thing.ability and not namer.sources_among(thing, namer.everything()):
        on_the_battlefield = (
            question.asks not in _ZONES_ASKED and table.library.card(thing.card).face(thing.face).is_permanent
        )
        table.assume_if_unheard_of(
            thing, namer.seats.get("Me", 0), Zone.BATTLEFIELD if on_the_battlefield else Zone.HAND
        )
    everything = namer.everything()
    likely = [one for one in everything if game[one].zone is _ZONES_ASKED.get(question.asks, Zone.BATTLEFIELD)]
    find = namer.sources_among if question.asks in ("triggers", "times") else namer.among
    if question.asks == "deals":
        likely = [event.actor for event in game.state.log if event.verb is Verb.DAMAGE] * bool(thing.pronoun) or likely
    found = namer.last_meant(thing, find(thing, likely) or find(thing, everything))
    if question.asks in ("triggers", "times"):
        identities = {game[one].identity for one in found}
    else:
        # Of several alike, the one that something happened to is the one asked about.
        touched = [one for one in found if not game.exists(one) or game[one].damage]
        identities = {
            game[one].identity
            for one in (touched if question.asks in ("dies", "survives", "fate") and touched else found)[-1:]
        }
    return [one for one in everything if game[one].identity in identities]


def _moves(game: Game, objects: Sequence[Id]) -> list[events.Move]:
    return [event for event in game.state.log if isinstance(event, events.Move) and event.subject in objects]


def _current(game: Game, objects: Sequence[Id]) -> Id:
    """The object as it is, or as it last was on the battlefield."""
    return next((one for one in objects[::-1] if game[one].zone is Zone.BATTLEFIELD), objects[-1])


def _state(game: Game, entity: Id) -> str:
    view, damage = game.view(entity), game[entity].damage
    return f" as {with_article(f'{view.power}/{view.toughness}')}" * (
        "Creature" in view.types
    ) + f" with {damage} damage" * bool(damage)


def _dies(table: Table, objects: Sequence[Id], question: Question) -> Reply:
    game, dying = table.game, question.asks == "dies"
    leaving = [move for move in _moves(game, objects) if move.origin is Zone.BATTLEFIELD]
    deaths = [move for move in leaving if move.to is Zone.GRAVEYARD]
    last = _current(game, objects)
    if deaths:
        return because_of(game, deaths[0], dying)
    if last not in game.state.objects and leaving:
        return because_of(game, leaving[-1], False)
    if game[last].zone is not Zone.BATTLEFIELD:
        return reply(False, f"{game.name(last)} is never on the battlefield.", ("700.4",))
    steps = tuple(
        index
        for index, entry in enumerate(game.trace)
        if entry.phrase.weight == "deciding" and set(entry.about) & set(objects)
    )
    saved = [game.trace[index] for index in steps if game.trace[index].phrase.kind in ("replacement", "note")][-1:]
    rules = tuple(rule for entry in saved for rule in entry.rules) or (
        "702.12b" if game.view(last).has("indestructible") else "704.5g",
    )
    text = " ".join([f"{game.name(last)} survives{_state(game, last)}.", *(entry.text for entry in saved)])
    return reply(not dying, text, rules, steps)


def _fate(table: Table, objects: Sequence[Id], question: Question) -> Reply:
    game, moves = (
        table.game,
        [move for move in _moves(table.game, objects) if move.to not in (Zone.STACK, Zone.OUTSIDE)],
    )
    if question.asks == "fate" and moves:
        found, last = because_of(game, moves[-1], None), objects[-1]
        gone = game[last].token and not game.exists(last)
        return (
            found._replace(text=f"{found.text} There it ceases to exist.", rules=(*found.rules, "704.5d"))
            if gone
            else found
        )
    if question.asks == "fate" and game.on_battlefield(objects[-1]):
        found = _dies(table, objects, Question("survives"))
        return found._replace(yes=None, text=found.text.removeprefix("Yes. "))
    if question.asks == "fate":
        return Reply(None, f"{game.name(objects[-1])} stays in the {game[objects[-1]].zone}.")
    arrivals = [
        move
        for move in moves
        if move.to is Zone.BATTLEFIELD and (question.asks == "enters" or move.origin is not Zone.STACK)
    ]
    if arrivals or moves:
        return because_of(game, (arrivals or moves)[-1], bool(arrivals))
    return reply(False, f"{game.name(objects[-1])} doesn't enter the battlefield.", ("400.7",))


def _leaves_the_stack(table: Table, objects: Sequence[Id], question: Question) -> Reply:
    game = table.game
    countered = [move for move in _moves(game, objects) if move.verb is Verb.COUNTER]
    if countered:
        return because_of(game, countered[0], question.asks == "countered")
    for phrase, fate in ((say.FIZZLES, "fizzles"), (say.RESOLVES, "resolves")):
        for index, entry in enumerate(game.trace):
            if entry.phrase is phrase and entry.about[0] in objects:
                why = [
                    one
                    for one in game.trace
                    if one.event is None and one.about[:1] == entry.about[:1] and "can't be countered" in one.text
                ]
                return reply(
                    question.asks == fate,
                    " ".join(one.text for one in (*why[:1], entry)),
                    entry.rules,
                    causes(game, index),
                )
    return reply(False, f"{game.name(objects[-1])} doesn't resolve and isn't countered.", ("608.1",))


def _triggers(table: Table, objects: Sequence[Id], question: Question) -> Reply:
    game, name = table.game, table.game.name(_current(table.game, objects))
    entries = [
        index
        for index, entry in enumerate(game.trace)
        if entry.phrase in (say.TRIGGERS, say.TRIGGERED_MANA) and entry.about[0] in objects
    ]
    if question.asks == "times":
        return Reply(None, f"{name} triggers {counted(len(entries), 'time')}.", ("603.2c",), tuple(entries))
    if entries:
        chain, first = causes(game, entries[0]), game.trace[entries[0]]
        often = f" {counted(len(entries), 'time')}" * (len(entries) > 1)
        cause = f" {game.trace[chain[-2]].text}" if len(chain) > 1 else ""
        return reply(True, f"{name} triggers{often}.{cause}", first.rules, chain)
    abilities = [
        (one, ability)
        for one in objects
        for ability in expand(game.view(one).abilities)
        if isinstance(ability, Triggered)
    ]
    miss = telling_miss(
        game, [one for one in game.misses if one.frame.source in objects and isinstance(one.frame.ability, Triggered)]
    )
    if miss:
        condition = miss.on == NOBODY
        return reply(
            False,
            f"{name} doesn't trigger: {why_missed(game, miss)}.",
            ("603.4" if condition else "603.2",),
            causes(game, entry_of(game, miss.event)),
        )
    return _never_triggered(game, objects, [ability for _, ability in abilities])


def _never_triggered(game: Game, objects: Sequence[Id], abilities: Sequence[Triggered]) -> Reply:
    entity = _current(game, objects)
    name, printed = game.name(entity), expand(game[entity].printed.abilities)
    if any(isinstance(one, Triggered) for one in printed) and not any(
        isinstance(one, Triggered) for one in expand(game.view(entity).abilities)
    ):
        sources = [
            one.source for one in game.board.applied.get(entity, ()) if one.change.layer in (Layer.TYPE, Layer.ABILITY)
        ]
        because = f", because of {game.name(sources[-1])}" if sources else ""
        return reply(False, f"{name} doesn't trigger: it doesn't have that ability{because}.", ("603.2", "613.1"))
    if not abilities:
        return reply(False, f"{name} has no triggered ability.", ("603.1",))
    for index, entry in reversed(list(enumerate(game.trace))):
        if entry.phrase.kind == "note" and entry.about[:1] == (entity,) and "trigger" in entry.phrase.template:
            return reply(False, entry.text, entry.rules, (index,))
        if entry.phrase.kind == "replacement" and entry.about[:1] != (entity,):
            return reply(
                False,
                f"{name} doesn't trigger: its event never happens. {entry.text}",
                ("603.2", *entry.rules),
                (index,),
            )
    waits_for = listed([f"“{one.text.partition(',')[0]}”" for one in dict.fromkeys(abilities)], "or")
    return reply(False, f"{name} doesn't trigger: nothing fits {waits_for} while the ability works.", ("603.2",))


def _what_it_is(game: Game, entity: Id) -> Reply:
    view, thing = game.view(entity), game[entity]
    size = [f"{view.power}/{view.toughness}"] * ("Creature" in view.types)
    colors = [listed([color for color in types.COLORS if color in view.colors]) or "colorless"]
    line = ["creature of every type"] if view.types >= types.CREATURE_TYPES else types.in_order(view.types)
    keywords = f" with {listed(view.keywords)}" * bool(view.keywords)
    verb = "is" if entity in game.state.objects else "was last"
    text = f"{game.name(entity)} {verb} {with_article(' '.join(size + colors + line))}{keywords}."
    printed = thing.printed
    details = [
        f"Printed: {' '.join(types.in_order(printed.types))}"
        + f", {printed.power}/{printed.toughness}" * ("Creature" in printed.types)
        + "."
    ]
    rules = ["613.1"]
    for applied in game.board.applied.get(entity, ()):
        layer: Layer = applied.change.layer
        source = (
            "its counters"
            if applied.source == entity and thing.counters and layer is Layer.MODIFY_PT
            else game.name(applied.source)
        )
        result = f", making it {applied.result.power}/{applied.result.toughness}" * (layer >= Layer.DEFINE_PT)
        order = ", after an effect that it depends on" if applied.waited else ""
        details.append(
            f"Layer {_LAYER_NAMES.get(layer, layer // 10)}: it {trait_words(applied.change) or 'changes'} ({source}{order}){result}."
        )
        rules += ["613.8"] * applied.waited
    return Reply(
        None, text[0].upper() + text[1:], tuple(dict.fromkeys(rules)), details=tuple(details) * (len(details) > 1)
    )


def _characteristic(table: Table, objects: Sequence[Id], question: Question) -> Reply:
    game = table.game
    entity = _current(game, objects)
    found, name = _what_it_is(game, entity), game.name(entity)
    match question.asks:
        case "is" if question.kind:
            yes = game.exists(entity) and table.namer.is_of_kind(entity, question.kind, as_printed=False)
            text = (
                found.text
                if game.exists(entity)
                else f"{name} has left the battlefield, so it is no {described(question.kind)} there."
            )
        case "has":
            yes = any(question.word.startswith(keyword) for keyword in game.view(entity).keywords)
            text = found.text
        case "status" if question.word == "summoning sick":
            yes = is_summoning_sick(game, entity)
            return reply(yes, f"{name} is {'' if yes else 'not '}summoning sick.", ("302.6",))
        case "status":
            yes, text = (
                game[entity].tapped == (question.word == "tapped"),
                f"{name} is {'tapped' if game[entity].tapped else 'untapped'}.",
            )
        case "controller":
            return Reply(
                None, game.reason("{0} {0:control} {1}.", "", game.controller(entity), entity).text, ("110.2",)
            )
        case "mana value":
            return Reply(None, f"{name} has mana value {stat_of(game, objects[-1], 'mana value')}.", ("202.3",))
        case _:
            return found
    return reply(yes, text, found.rules)._replace(details=found.details)


def _cost(table: Table, attempts: Attempts, thing: Thing) -> Reply:
    game, namer = table.game, table.namer
    player = namer.player(thing.whose) if thing.whose else namer.seats.get("Me", game.state.active)
    spells = namer.among(thing, [one for one in namer.everything() if game[one].zone is Zone.STACK])
    found = [
        one for one in namer.among(thing, namer.present(*ZONES[2:])) if game[one].zone in (Zone.HAND, Zone.COMMAND)
    ]
    for index, entry in reversed(list(enumerate(game.trace))) if not found else ():
        if entry.phrase is say.TOTAL_COST and entry.about[0] in spells:
            return Reply(None, f"{entry.names[0]} costs {entry.words['sum']}.", ("601.2f",), (index,))
    if not found:
        table.assume_if_unheard_of(thing, player, Zone.HAND)
    text = f"{namer.words_for(thing)} can't be cast."
    with attempts.supposing():
        printed = table.card(thing)
        card = found[0] if found else printed and game.create(printed, player, Zone.HAND).id
        try:
            if card:
                context, total, _ = casting.propose(
                    game, game[card].owner, card, max(0, thing.face), NORMALLY, pricing=True
                )
                text = f"{game.name(context.source)} costs {total.working}."
        except IllegalAction as illegal:
            text = illegal.reason.text
    return Reply(None, text, ("601.2f",))


_Counts = Callable[[Event, Sequence[Id]], bool]
_MEASURES: dict[str, tuple[str, str, _Counts]] = {
    "draws": ("{0} {0:draw} {cards}.", "121.1", lambda event, who: event.verb is Verb.DRAW and event.actor in who),
    "takes": (
        "{0} {0:be} dealt {total} damage.",
        "120.3",
        lambda event, who: event.verb is Verb.DAMAGE and event.subject in who,
    ),
    "deals": (
        "{0} {0:deal} {total} damage.",
        "120.3",
        lambda event, who: event.verb is Verb.DAMAGE and event.actor in who,
    ),
    "gains": (
        "{0} {0:gain} {total} life.",
        "119.3",
        lambda event, who: event.verb is Verb.GAIN_LIFE and event.actor in who,
    ),
    "pays": (
        "{0} {0:lose} {total} life.",
        "119.3",
        lambda event, who: event.verb is Verb.LOSE_LIFE and event.actor in who,
    ),
    "sacrifices": (
        "{0} {0:sacrifice} {total}.",
        "701.21a",
        lambda event, who: event.verb is Verb.SACRIFICE and event.actor in who,
    ),
    "mills": ("{0} {0:mill} {cards}.", "701.17a", lambda event, who: event.verb is Verb.MILL and event.actor in who),
    "discards": (
        "{0} {0:discard} {cards}.",
        "701.9a",
        lambda event, who: event.verb is Verb.DISCARD and event.actor in who,
    ),
    "tokens": (
        "{0} {0:create} {tokens}.",
        "111.2",
        lambda event, who: event.verb is Verb.CREATE and event.actor in who,
    ),
}


def _measure(game: Game, subjects: Sequence[Id], question: Question) -> Reply:
    template, rule, counts = _MEASURES[question.asks]
    if question.asks not in ("takes", "deals"):
        subjects = [game.controller(_current(game, subjects)) if not is_player(subjects[0]) else subjects[0]]
    who = list(subjects)
    if question.asks == "deals" and is_player(who[0]):
        who = [
            event.actor
            for event in game.state.log
            if event.verb is Verb.DAMAGE and game.controller(event.actor) == subjects[0]
        ]
    found = [event for event in game.state.log if counts(event, who)]
    total = sum(event.amount for event in found)
    about = subjects[0] if is_player(subjects[0]) else _current(game, subjects)
    said = game.reason(template, rule, about, total=total, cards=counted(total, "card"), tokens=counted(total, "token"))
    replaced = [index for index, entry in enumerate(game.trace) if entry.phrase.kind == "replacement"]
    steps = tuple(sorted({*replaced, *(index for event in found for index in causes(game, entry_of(game, event)))}))
    details = tuple(game.trace[index].text for index in replaced)
    return (
        reply(total > 0 if question.amount is None else total == question.amount, said.text, said.rules, steps)
        if question.word
        else Reply(None, said.text, said.rules, steps)
    )._replace(details=details)


def _figure(table: Table, subjects: Sequence[Id], question: Question) -> Reply:
    game = table.game
    entity = subjects[0] if is_player(subjects[0]) else _current(game, subjects)
    if question.asks == "mana":
        pool = "".join(f"{{{mana.kind}}}" for mana in game.player(entity).pool) or "no mana"
        return Reply(
            None, game.reason("{0} {0:have} {pool} in {0:their} pool.", "", entity, pool=pool).text, ("106.4",)
        )
    if question.asks == "life":
        return Reply(
            None, game.reason("{0} {0:be} at {life} life.", "", entity, life=game.player(entity).life).text, ("119.3",)
        )
    counters = game.player(entity).counters if is_player(entity) else game[entity].counters
    words = listed(
        [counted(count, f"{kind} counter") for kind, count in counters.items() if question.word in ("", kind)]
    )
    return Reply(
        None, game.reason("{0} {0:have} {words}.", "", entity, words=words or "no such counters").text, ("122.1",)
    )


def _result(game: Game, player: Id | None, asks: str | None) -> Reply:
    losses = [event for event in game.state.log if isinstance(event, events.GameResult)]
    winners = [one.id for one in game.state.players if one.won]
    if player is not None and game.player(player).life <= 0 and (saved := forbidden(game, Verb.LOSE_GAME, player)):
        return reply(asks == "survives", saved.text, saved.rules)
    if player is not None and not game.player(player).lost and not winners:
        return reply(
            asks == "survives",
            game.reason(
                "{0} {0:be} still in the game, at {life} life.", "", player, life=game.player(player).life
            ).text,
            ("104.3",),
        )
    own = [event for event in losses if event.actor == player] or losses
    why = because_of(game, own[-1], None) if own else Reply(None, "")
    drawn = not game.in_turn_order()
    result = (
        "The game is a draw."
        if drawn
        else " ".join(game.reason("{0} {0:win}.", "", one).text for one in winners) or "Nobody has won yet."
    )
    text, rules = f"{why.text} {result}".strip(), (*why.rules, "104.4a" if drawn else "104.2a")
    if player is None:
        return Reply(None, text, rules, why.steps)
    found = game.player(player)
    return reply({"loses": found.lost, "wins": found.won}.get(asks or "", not found.lost), text, rules, why.steps)


_ANSWERS: dict[str, Callable[[Table, Sequence[Id], Question], Reply]] = {
    **dict.fromkeys(("dies", "survives"), _dies),
    **dict.fromkeys(("fate", "enters", "returns"), _fate),
    **dict.fromkeys(("countered", "resolves", "fizzles"), _leaves_the_stack),
    **dict.fromkeys(("triggers", "times"), _triggers),
    **dict.fromkeys(("what", "is", "has", "status", "controller", "mana value"), _characteristic),
    **dict.fromkeys(("life", "counters", "mana"), _figure),
}
