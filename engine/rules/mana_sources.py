"""Mana abilities (605), and finding out what a player's sources could produce."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.abilities import actions, flow, refs
from engine.abilities.ability import Activated, Triggered, expand
from engine.abilities.making_mana import TappedForMana
from engine.abilities.mana import FREE, ManaCost
from engine.abilities.node import find
from engine.abilities.replacements import Replace
from engine.abilities.rule_changes.paying import Surcharge
from engine.abilities.terms import Verb, Zone
from engine.game import ask, limits
from engine.game.choices import Chooser, Defaults, Number, Pick, Topic
from engine.game.context import Context, perform, possible
from engine.game.errors import IllegalAction, LimitExceeded, require
from engine.game.events import Activation, CounterChange, Damage, LifeChange, Move
from engine.game.game import Game
from engine.game.objects import NOBODY, Frame, Id, Mana
from engine.game.wording import stack as say
from engine.rules.activation_limits import cant_activate, count_activation
from engine.rules.announcing import has_x
from engine.rules.cost_changes import adjusted, surcharges, within_bans
from engine.rules.happen import happen

MOST_VARIANTS = 40


class Yield(NamedTuple):
    """One way to use one source."""

    source: Id
    mana: tuple[Mana, ...]
    ability: Activated | None = None
    """None for an object that pays through convoke or its kin."""
    answers: tuple[int, ...] = ()
    cost: ManaCost = FREE
    drawback: int = 0
    x: int | None = None
    slot: int = 0
    """0 if it taps the source. Uses with different slots can go together."""
    entangled: bool = False
    """Whether it uses up something that another source or cost might need."""


class Scripted(Defaults):
    """Answers the choices of colour in a mana ability from a list, and notes how many options each had."""

    def __init__(
        self, answers: tuple[int, ...], player: Chooser | None = None, needed: frozenset[Id] = frozenset()
    ) -> None:
        self.answers, self.player, self.needed = answers, player or Defaults(), needed
        self.widths: list[int] = []
        self.labels: list[str] = []
        """Those of the last choice of mana."""

    def _next(self, width: int) -> int:
        self.widths.append(width)
        return min(width - 1, self.answers[len(self.widths) - 1]) if len(self.widths) <= len(self.answers) else 0

    def pick(self, decision: Pick) -> tuple[int, ...]:
        if decision.topic is Topic.WORD:
            self.labels = [option.label for option in decision.options]
            return (self._next(len(decision.options)),)
        if decision.topic is not Topic.COST:
            return decision.default
        spare = sorted(range(len(decision.options)), key=lambda place: decision.options[place].entity in self.needed)
        return self.player.pick(decision._replace(default=tuple(spare[: len(decision.default)]), open=False))

    def number(self, decision: Number) -> int:
        most = decision.default if decision.most is None else decision.most
        return decision.least + self._next(max(0, most - decision.least) + 1)


def _price(context: Context, ability: Activated) -> ManaCost:
    own = sum((one.cost for one in ability.costs if isinstance(one, actions.PayMana)), FREE)
    return adjusted(own.with_x(context.frame.x or 0), context)[0]


def activate_for_mana(
    game: Game, player: Id, source: Id, ability: Activated, x: int | None = None, mana_paid: bool = False
) -> None:
    """605.3"""
    context = Context(game, Frame(source, player, ability, x=x))
    costs = [cost for cost in (*ability.costs, *surcharges(context)) if not isinstance(cost, actions.PayMana)]
    costs = [within_bans(cost, context) for cost in costs]
    if not mana_paid and (price := _price(context, ability)).value:
        costs.insert(0, actions.PayMana(price))
    with game.because(game.say(say.MANA_ABILITY, player, source)):
        context.paying = context.harmful = True
        for cost in costs:
            if (not game.exists(source) and cost is costs[0]) or not possible(cost, context):
                raise IllegalAction(
                    game.reason("{0} can't pay the cost of {1:'s} mana ability.", "602.2b 118.3", player, source)
                )
            perform(cost, context)
        context.paying = context.harmful = False
        count_activation(context, ability)
        happen(game, [Activation(actor=player, frame=context.frame)])
        perform(ability.effect, context)


def _sources(game: Game, player: Id) -> list[Id]:
    return [*game.permanents(player), *game.zone(Zone.HAND, player), *game.zone(Zone.GRAVEYARD, player)]


def mana_abilities(game: Game, player: Id) -> Iterator[tuple[Id, Activated]]:
    for source in _sources(game, player):
        for ability in expand(game.view(source).abilities):
            if isinstance(ability, Activated) and game[source].zone in ability.zones and ability.is_mana:
                yield source, ability


def _taps_source(ability: Activated) -> bool:
    return any(isinstance(cost, actions.TapSymbol) or cost == actions.Tap(refs.THIS) for cost in ability.costs)


def _memory(game: Game, source: Id) -> object:
    """What else can make a source differ from one that looks the same."""
    state = game.state
    return tuple(
        (key[1], value) for table in (state.chosen, state.linked) for key, value in table.items() if key[0] == source
    )


def yields(game: Game, player: Id, cost: ManaCost, reserved: frozenset[Id] = frozenset()) -> list[Yield]:
    """The ways in which sources could be used while the cost is being paid. Found by trying them."""
    found: list[Yield] = []
    wanted = min(cost.value, limits.USES_OF_ONE_MANA_ABILITY)
    tried: dict[object, list[Yield]] = {}
    undisturbed = _nothing_changes_mana(game)
    holder, game.state.priority = game.state.priority, NOBODY
    try:
        for number, (source, ability) in enumerate(list(mana_abilities(game, player))):
            if (source in reserved and _taps_source(ability)) or cant_activate(
                Context(game, Frame(source, player, ability)), ability
            ):
                continue
            kind = ask.likeness(game, source), ability, _memory(game, source)
            if kind not in tried:
                tried[kind] = (undisturbed and _plain_ways(game, player, source, ability)) or _ways(
                    game, player, source, ability, cost
                )
            found += [
                one._replace(source=source, slot=one.slot and one.slot + number * (wanted + 1)) for one in tried[kind]
            ]
    finally:
        game.state.priority = holder
    return found


def _nothing_changes_mana(game: Game) -> bool:
    """Whether tapping a permanent for mana is sure to give just what its ability says."""
    rules = game.board.rules
    watched = [node for one in rules.get(Replace, ()) for node in one.rule.below]
    return not (
        any(ability.is_mana for _, ability in game.board.triggers)
        or any(Triggered(one.event, one.effect).is_mana for one in game.state.delayed)
        or Surcharge in rules
        or any(
            isinstance(node, TappedForMana) or getattr(node, "verb", None) in (Verb.ADD_MANA, Verb.TAP)
            for node in watched
        )
    )


def _plain_ways(game: Game, player: Id, source: Id, ability: Activated) -> list[Yield]:
    """Those of an ability that needn't be tried out: "{T}: Add" a fixed choice, perhaps for mana."""
    add = ability.effect
    if not isinstance(add, actions.AddMana) or add != actions.AddMana(add.options) or not all(add.options):
        return []
    if [cost for cost in ability.costs if not isinstance(cost, actions.PayMana)] != [actions.TapSymbol()]:
        return []
    cost, snow = _price(Context(game, Frame(source, player, ability)), ability), game.is_a(source, "Snow")
    return [
        Yield(source, tuple(Mana(kind, source, snow) for kind in option), ability, (place,), cost)
        for place, option in enumerate(add.options)
    ]


def _ways(game: Game, player: Id, source: Id, ability: Activated, cost: ManaCost) -> list[Yield]:
    wanted = min(cost.value, limits.USES_OF_ONE_MANA_ABILITY)
    values = range(1, wanted + 1) if any(map(has_x, ability.costs)) else (None,)
    ways = [one for x in values for one in _try_out(game, player, source, ability, x, cost)]
    if not ways or _taps_source(ability):
        return ways
    uses = _uses(game, player, ways[0], ability, wanted)
    return [one._replace(slot=use + 1, drawback=one.drawback + bool(use)) for use in range(uses) for one in ways]


def _uses(game: Game, player: Id, way: Yield, ability: Activated, wanted: int) -> int:
    """How often in a row an ability without {T} can be activated, up to `wanted`."""
    with game.trying():
        for done in range(wanted):
            try:
                if not game.exists(way.source):
                    return done
                require(cant_activate(Context(game, Frame(way.source, player, ability)), ability))
                game.chooser = Scripted(way.answers, needed=frozenset({way.source}))
                activate_for_mana(game, player, way.source, ability, way.x, mana_paid=True)
            except IllegalAction:
                return done
    return wanted


def _try_out(game: Game, player: Id, source: Id, ability: Activated, x: int | None, goal: ManaCost) -> Iterator[Yield]:
    cost = _price(Context(game, Frame(source, player, ability, x=x)), ability)
    queue: list[tuple[int, ...]] = [()]
    seen = set()
    mixed = any(one.mixed for one in find(ability, actions.AddMana))
    for answers in queue:
        chooser, logged = Scripted(answers), len(game.state.log)
        with game.trying(chooser):
            game.put_player(game.player(player)._replace(pool=()))
            try:
                activate_for_mana(game, player, source, ability, x, mana_paid=True)
            except IllegalAction:
                return
            mana, events = game.player(player).pool, game.state.log[logged:]
        if mixed and not answers:  # There are too many combinations to try, so those that the cost suggests come first.
            needed = [f"{{{symbol[-1]}}}" for symbol in (one.removesuffix("/P") for one in goal.symbols)]
            queue.append(tuple(chooser.labels.index(label) for label in needed if label in chooser.labels) or (0,))
            queue += [(other,) * len(chooser.widths) for other in range(1, len(chooser.labels))]
        for place in range(len(answers), len(chooser.widths)):
            prefix = (*answers, *[0] * (place - len(answers)))
            others = [
                (*prefix, other)
                for other in range(1, chooser.widths[place])
                if not (mixed and prefix) or other <= prefix[-1]
            ]
            queue += others[: max(0, MOST_VARIANTS - len(queue))]
        drawback = sum(
            3 if isinstance(one, Move) else isinstance(one, LifeChange | CounterChange | Damage) for one in events
        )
        tapped_others = sum(one.verb is Verb.TAP and one.subject != source for one in events)
        if mana and (kinds := tuple(sorted(one.kind for one in mana))) not in seen:
            seen.add(kinds)
            entangled = bool(drawback or tapped_others)
            yield Yield(source, mana, ability, answers, cost, drawback + tapped_others, x, 0, entangled)


def unread_mana_text(game: Game, player: Id) -> Iterator[tuple[str, str]]:
    """Abilities that weren't read and may make mana."""
    for source in (*game.permanents(player), *game.zone(Zone.HAND, player)):
        for ability in expand(game.view(source).abilities):
            for unread in find(ability, flow.UnreadEffect):
                if isinstance(ability, Activated) and "add " in unread.words.lower():
                    yield game[source].card.name, unread.words


def check_uses(game: Game, player: Id, cost: ManaCost) -> None:
    """Before a cost is called unpayable. Raises `LimitExceeded` if more uses of one ability might have paid it."""
    most = limits.USES_OF_ONE_MANA_ABILITY
    if cost.value > most and any(max(one.slot, len(one.mana)) >= most for one in yields(game, player, cost)):
        raise LimitExceeded(f"One mana ability would be used more than the limit of {most} times to pay one cost.")
