"""Explore, connive, manifest, discover and the other keyword actions that move cards."""

from collections.abc import Iterator

from engine.abilities import actions, card_actions, changes, filters, flow, refs
from engine.abilities.ability import SpecialAction
from engine.abilities.filters import every
from engine.abilities.node import Filter, Ref
from engine.abilities.piles import Dig, Dug
from engine.abilities.rule_changes import Enchant, MayPlay, Way
from engine.abilities.terms import Verb, Zone
from engine.effects.control_flow import repeats
from engine.effects.filtering import stat_of
from engine.effects.playing import may_cast_free
from engine.effects.references import available
from engine.game import ask, events
from engine.game.choices import Number, Topic
from engine.game.context import Context, count, fits, known, perform, possible, present, select
from engine.game.event import Event
from engine.game.game import Game, is_player
from engine.game.objects import NOBODY, Id, Lasting
from engine.game.trace import Phrase
from engine.keywords.table import costed
from engine.rules import activating
from engine.rules.happen import do, intended
from engine.rules.in_force import rules_on
from engine.rules.moving import cant_attach, move
from engine.rules.resolution import NOTHING_OUTSIDE
from engine.rules.totals import choose_totalling

EXPLORES = Phrase("event", "{0} explores.", "701.44a")
CONNIVES = Phrase("event", "{0} connives.", "701.50a")
NO_LESSON = Phrase("note", "{0} {0:have} no Lesson outside the game to learn.", "701.48a", "detail")
MANIFESTS = Phrase("event", "{0} {0:manifest} {1}.", "701.40a")
CLOAKS = Phrase("event", "{0} {0:cloak} {1}.", "701.58a")
DISCOVERS = Phrase("event", "{0} {0:discover} {amount}.", "701.57a")
COLLECTS = Phrase("event", "{0} {0:collect} evidence {amount}.", "701.59a")
BEHOLDS = Phrase("event", "{0} {0:behold} {1}.", "701.4a")
AIRBENT = Phrase("event", "{0} may cast {1} for {{2}} while it stays exiled.", "701.65a")
_TOP_CARD = refs.TopCards(refs.ACTOR)
_DISCARD_ONE = actions.Discard(refs.Choose(filters.cards_in(Zone.HAND)))


def _announce(context: Context, action: str, subject: Id = NOBODY, amount: int = 1) -> None:
    do(context, [Event(verb=Verb.KEYWORD_ACTION, actor=context.actor, subject=subject, detail=action, amount=amount)])


def _one_at_a_time(what: Ref, verb: str, context: Context) -> Iterator[tuple[Id, Context]]:
    """701.44c-d, 701.50b-c: each permanent, with its last controller as the actor."""
    game = context.game
    things = [one for one in known(what, context) if not is_player(one)]
    for player in game.in_turn_order():
        own = [one for one in things if game.controller(one) == player]
        if len(own) > 1:
            own = ask.some(game, player, f"to {verb} first", own, len(own), None, context.source, open=False)
        for one in own:
            inner = Context(game, context.frame._replace(actor=player))
            yield one, inner
            context.frame = context.frame._replace(done=inner.frame.done)


def _grow(permanent: Id, amount: int, context: Context) -> None:
    if amount and context.game.on_battlefield(permanent):
        perform(actions.PutCounters(actions.Counters("+1/+1", amount), refs.Exactly((permanent,))), context)


@perform.register
def _explore(effect: card_actions.Explore, context: Context) -> None:
    game = context.game
    for explorer, inner in _one_at_a_time(effect.what, "explore", context):
        if not intended(inner, "explore", subject=explorer):
            continue
        game.say(EXPLORES, explorer)
        cards = tuple(select(_TOP_CARD, inner))
        top = refs.Exactly(cards)
        perform(actions.Reveal(top), inner)
        is_land = bool(cards) and game.is_a(cards[0], "Land")
        if is_land:
            perform(actions.Put(top, Zone.HAND), inner)
        else:
            _grow(explorer, 1, inner)
            action = f"put {game.name(cards[0])} into the graveyard" if cards else ""
            if cards and ask.yes_or_no(game, inner.actor, action, context.source, default=False):
                perform(actions.Put(top, Zone.GRAVEYARD), inner)
        _announce(inner, "explore", explorer)
        if cards:
            _announce(inner, f"explore a {'land' if is_land else 'nonland'} card", explorer)


@perform.register
def _connive(effect: card_actions.Connive, context: Context) -> None:
    game = context.game
    for conniver, inner in _one_at_a_time(effect.what, "connive", context):
        if not (amount := count(effect.amount, inner)):  # 701.50e
            continue
        game.say(CONNIVES, conniver)
        perform(actions.Draw(amount), inner)
        before = len(inner.frame.done)
        perform(actions.Discard(refs.Choose(filters.cards_in(Zone.HAND), amount, amount)), inner)
        discarded = [event.subject for event in inner.frame.done[before:] if event.verb is Verb.DISCARD]
        _grow(conniver, sum(not game.is_a(card, "Land") for card in discarded), inner)
        _announce(inner, "connive", conniver)


@possible.register(card_actions.Explore)
@possible.register(card_actions.Connive)
def _even_if_gone(effect: card_actions.Explore | card_actions.Connive, context: Context) -> bool:
    return True


@perform.register
def _learn(effect: card_actions.Learn, context: Context) -> None:
    if not intended(context, "learn"):
        return
    perform(flow.May(_DISCARD_ONE), context)
    if context.did:
        perform(actions.Draw(), context)
    else:
        context.game.say(NO_LESSON, context.actor)
        context.game.assumed[NOTHING_OUTSIDE] = None
    _announce(context, "learn")


def _manifested(cards: list[Id], cloak: bool, context: Context) -> list[Id]:
    game, player = context.game, context.actor
    word = "cloak" if cloak else "manifest"
    entry = events.Entry(player, face_down=True, designations=frozenset({f"{word}ed"}))
    one_by_one = all(game[card].zone is Zone.LIBRARY for card in cards)  # 701.40e
    made: list[Id] = []
    for batch in [[card] for card in cards] if one_by_one else [cards]:
        moves = [move(game, card, Zone.BATTLEFIELD, Verb.MOVE, player, entry) for card in batch]
        for event in moves:
            game.say(CLOAKS if cloak else MANIFESTS, player, event.subject)
            if cloak:
                give_ward(event.new, context)
        made += [one.new for one in do(context, moves) if isinstance(one, events.Move) and one.to is Zone.BATTLEFIELD]
    for permanent in made:
        _announce(context, word, permanent)
    return made


def give_ward(permanent: Id, context: Context, designation: str = "cloaked") -> None:
    """701.58a, 702.168a. It is part of what the permanent is, so it comes before every other effect."""
    game, ward = context.game, changes.Gain((costed.keywords["ward"]((actions.pay("{2}"),)),))
    hidden = refs.All(every(filters.PERMANENT, filters.Is(refs.Exactly((permanent,))), filters.Designated(designation)))
    game.state.effects += (Lasting(0, context.frame, hidden, (ward,), flow.Duration("game"), game.state.turn),)
    game.changed()


@perform.register
def _manifest(effect: card_actions.Manifest, context: Context) -> None:
    cards = [one for one in present(effect.what, context) if not is_player(one)]
    context.name(effect.name, _manifested(cards, effect.cloak, context))


@perform.register
def _manifest_dread(effect: card_actions.ManifestDread, context: Context) -> None:
    game, made = context.game, []
    for _ in repeats(count(effect.times, context)):
        cards = select(refs.TopCards(refs.ACTOR, 2), context)
        made += _manifested(ask.some(game, context.actor, "to manifest", cards, source=context.source), False, context)
        perform(actions.Put(refs.Exactly(tuple(filter(game.exists, cards))), Zone.GRAVEYARD), context)
        _announce(context, "manifest dread")
    context.name(effect.name, made)


def _turning_up(game: Game, entity: Id) -> list[SpecialAction]:
    """701.40b, 701.58b"""
    thing = game[entity]
    if not thing.face_down or thing.designations.isdisjoint(("manifested", "cloaked")):
        return []
    card = thing.card.face(0)
    if "Creature" not in card.types or card.mana_cost is None:
        return []
    rule = "701.58b" if "cloaked" in thing.designations else "701.40b"
    turn = actions.TurnFace(refs.THIS, up=True)
    return [SpecialAction("turn face up", (actions.PayMana(card.mana_cost),), turn, text="Turn it face up", rule=rule)]


activating.RULE_ACTIONS.append(_turning_up)


@perform.register
def _discover(effect: card_actions.Discover, context: Context) -> None:
    game, limit = context.game, count(effect.amount, context)
    game.say(DISCOVERS, context.actor, amount=limit)
    cheap = filters.Compare("mana value", "<=", limit)
    wanted = every(filters.Not(filters.HasType("Land")), cheap)
    perform(Dig(refs.ACTOR, wanted, exile=True, cards=Dug(name="dug"), name="discovered"), context)
    found = refs.Bound("discovered")
    for card in select(found, context):
        may_cast_free(card, context, cheap)
    perform(actions.Put(found, Zone.HAND, origin=Zone.EXILE), context)
    perform(actions.Put(refs.Bound("dug"), Zone.LIBRARY, position=-1, random_order=True, origin=Zone.EXILE), context)
    _announce(context, "discover")


def _evidence(context: Context) -> dict[Id, int]:
    game = context.game
    cards = [card for card in game.zone(Zone.GRAVEYARD, context.actor) if not game[card].token]
    return {card: stat_of(game, card, "mana value") for card in cards}


@possible.register
def _evidence_possible(effect: card_actions.CollectEvidence, context: Context) -> bool:
    return sum(_evidence(context).values()) >= count(effect.amount, context)  # 701.59b


@perform.register
def _collect_evidence(effect: card_actions.CollectEvidence, context: Context) -> None:
    game, values, needed = context.game, _evidence(context), count(effect.amount, context)
    if sum(values.values()) < needed:
        return
    chosen = choose_totalling(context, values, needed, "to exile", "mana value", "701.59a")
    game.say(COLLECTS, context.actor, amount=needed)
    perform(actions.Put(refs.Exactly(tuple(chosen)), Zone.EXILE), context)
    _announce(context, "collect evidence")


_FORAGING = flow.OneOf(
    (
        actions.Put(refs.Choose(filters.cards_in(Zone.GRAVEYARD), 3, 3), Zone.EXILE),
        actions.Sacrifice(refs.Choose(every(filters.permanent("Food"), filters.ControlledBy(refs.ACTOR)))),
    ),
    ("exile three cards", "sacrifice a food"),
)


@possible.register
def _forage_possible(effect: card_actions.Forage, context: Context) -> bool:
    return possible(_FORAGING, context)


@perform.register
def _forage(effect: card_actions.Forage, context: Context) -> None:
    if possible(_FORAGING, context):
        perform(_FORAGING, context)
        _announce(context, "forage")


def _to_behold(effect: card_actions.Behold) -> refs.Choose:
    controlled: Filter = every(filters.PERMANENT, filters.ControlledBy(refs.ACTOR))
    wanted = every(filters.either(controlled, filters.cards_in(Zone.HAND)), effect.quality)
    return refs.Choose(wanted, effect.count, effect.count)


@possible.register
def _behold_possible(effect: card_actions.Behold, context: Context) -> bool:
    return available(_to_behold(effect), context) is not None


@perform.register
def _behold(effect: card_actions.Behold, context: Context) -> None:
    game, beheld = context.game, tuple(select(_to_behold(effect), context))
    for one in beheld:
        game.say(BEHOLDS, context.actor, one)
        _announce(context, "behold", one)
    perform(actions.Reveal(refs.Exactly(tuple(one for one in beheld if game[one].zone is Zone.HAND))), context)
    if effect.exile:
        perform(actions.Put(refs.Exactly(beheld), Zone.EXILE), context)


@perform.register
def _airbend(effect: card_actions.Airbend, context: Context) -> None:
    game, before = context.game, len(context.frame.done)
    perform(actions.Put(effect.what, Zone.EXILE), context)
    exiled = [one.new for one in context.frame.done[before:] if isinstance(one, events.Move) and one.to is Zone.EXILE]
    for card in exiled:
        if game.exists(card) and fits(filters.CARD, card, context):
            owner = game[card].owner
            permission = MayPlay(refs.Exactly((owner,)), lands=False, way=Way("airbend", (actions.pay("{2}"),)))
            game.say(AIRBENT, owner, card)
            perform(flow.Apply(refs.Exactly((card,)), (permission,), flow.Duration("game")), context)
    if exiled:  # 701.65b
        _announce(context, "airbend")


@fits.register
def _drawn_this_turn(wanted: card_actions.DrawnThisTurn, entity: Id, context: Context) -> bool:
    moves = (event for event in context.game.this_turn if isinstance(event, events.Move))
    return any(event.verb is Verb.DRAW and event.new == entity for event in moves)


@fits.register
def _could_enchant(wanted: card_actions.CouldEnchant, entity: Id, context: Context) -> bool:
    game = context.game
    if not game.is_a(entity, "Aura"):
        return False
    enchants = rules_on(game, entity, Enchant)
    return any(
        cant_attach(game, entity, host) is None
        if game.exists(host)
        else all(fits(found.rule.host, host, found.context) for found in enchants)  # 608.2h
        for host in known(wanted.host, context)
    )


@perform.register
def _draw_up_to(effect: card_actions.DrawUpTo, context: Context) -> None:
    most = count(effect.amount, context)
    decision = Number(context.actor, Topic.NUMBER, "as how many cards to draw", most, 0, most, context.source)
    perform(actions.Draw(context.game.chooser.number(decision)), context)
