"""The types of mana that is only taken as paid. They are a choice when some ability cares."""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, islice

from engine.abilities import amounts, conditions, types
from engine.abilities.ability import expand
from engine.abilities.mana import ManaCost, braced
from engine.abilities.node import Ability, find
from engine.abilities.spending import Rider
from engine.game import ask, limits
from engine.game.choices import Option
from engine.game.context import Context
from engine.game.errors import LimitExceeded
from engine.game.objects import Frame, Mana
from engine.rules.ability_kinds import is_casting, pays_for
from engine.rules.mana_solver import plain_costs
from engine.rules.spending import Bill

UNKNOWN = "?"
_VARIED = 5
"""Generic mana beyond this is one of the types already spent, or colourless."""
_HYBRID_WAYS = 12
_OFFERED = 8
Interest = tuple[str, int | None]
"""The `kind` of an `amounts.ManaSpent`, and the number that it is compared with, if any."""


def _interests(abilities: Sequence[Ability]) -> list[Interest]:
    found: list[Interest] = []
    for ability in abilities:
        tests = {test.left: test for test in find(ability, conditions.Holds) if isinstance(test.right, int)}
        for spent in find(ability, amounts.ManaSpent):
            if spent.kind not in (None, "snow"):
                test = tests.get(spent)
                least = test.right if test and isinstance(test.right, int) and test.comparison == ">=" else None
                found.append((spent.kind or "", 1 if test and test.right == 0 else least))
    return list(dict.fromkeys(found))


def _measure(interest: Interest, kinds: Sequence[str]) -> int:
    kind, least = interest
    value = len(set(kinds) & types.COLOR_OF.keys()) if kind == "colors" else sum(one in kind for one in kinds)
    return value if least is None else value >= least


def _fillings(unpaid: ManaCost) -> Iterator[tuple[str, ...]]:
    varied = min(unpaid.generic, _VARIED)
    for plain in islice(plain_costs(unpaid), _HYBRID_WAYS):
        symbols = tuple(UNKNOWN if symbol == "S" else symbol for symbol in plain.symbols)
        for chosen in combinations_with_replacement("WUBRGC", varied):
            yield symbols + chosen + (chosen[-1:] or ("C",)) * (plain.generic - varied)


def _note_unused_riders(context: Context, bill: Bill) -> None:
    """Mana that is taken as paid comes from no source, so what a source's mana would have done is lost (106.6)."""
    game = context.game
    for source in game.permanents(context.actor):
        own = Context(game, Frame(source, context.actor))
        riders = (rider for ability in expand(game.view(source).abilities) for rider in find(ability, Rider))
        if not game[source].tapped and any(pays_for(rider.purpose, bill.frame, own) for rider in riders):
            game.assumed[f"No mana from {game.name(source)} is spent on {game.name(bill.purpose)}."] = None


def assume_spent(context: Context, bill: Bill, spent: tuple[Mana, ...], unpaid: ManaCost) -> tuple[Mana, ...]:
    """The mana really spent, and then the rest."""
    game, known = context.game, [mana.kind for mana in spent]
    if unpaid.value > limits.MANA:
        raise LimitExceeded(f"A cost of more than {limits.MANA:,} mana can't be paid here.")
    if unpaid.value:
        _note_unused_riders(context, bill)
    watching = (
        [*expand(game.view(bill.purpose).abilities), *(one for _, one in game.board.triggers)]
        if is_casting(bill.frame)
        else []
    )
    interests = _interests(watching) if unpaid.value else []
    if not interests:
        plain = next(plain_costs(unpaid))
        sure = [symbol for symbol in plain.symbols if symbol in unpaid.symbols and symbol != "S"]
        return (*spent, *map(Mana, sure), *[Mana(UNKNOWN)] * (plain.value - len(sure)))
    ways: dict[tuple[int, ...], tuple[str, ...]] = {}
    for filling in _fillings(unpaid):
        ways.setdefault(tuple(_measure(one, (*known, *filling)) for one in interests), filling)
    best = [ways[result] for result in sorted(ways, key=lambda result: -sum(result))[:_OFFERED]]
    choices = [(Option(braced(filling)), filling) for filling in best]
    prompt = f"as the mana spent on {game.name(bill.purpose)}"
    return (*spent, *map(Mana, ask.one_of(game, context.actor, prompt, choices, bill.purpose)))
