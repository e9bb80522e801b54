"""Finding sources that pay a mana cost. Pure: it never touches a game."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, combinations_with_replacement, islice, product

from engine.abilities.mana import FREE, ManaCost
from engine.game import limits
from engine.game.errors import LimitExceeded
from engine.game.objects import Mana
from engine.rules.mana_sources import Yield

Sources = Sequence[Sequence[Yield]]
_WAYS_COMPARED = 50


def plain_costs(cost: ManaCost) -> Iterator[ManaCost]:
    """Each way to announce the hybrid symbols (601.2b), cheapest first. Phyrexian symbols are paid with mana."""
    if "/" not in "".join(cost.symbols):
        yield ManaCost(cost.generic, tuple(sorted(cost.symbols)))
        return
    each = [
        combinations_with_replacement([half for half in symbol.split("/") if half != "P"], times)
        for symbol, times in Counter(cost.symbols).items()
    ]
    ways = {tuple(sorted(chain(*one))) for one in product(*each)}
    for chosen in sorted(ways, key=lambda one: (one.count("2"), one)):
        yield ManaCost(cost.generic + 2 * chosen.count("2"), tuple(symbol for symbol in chosen if symbol != "2"))


def spend(cost: ManaCost, pool: Sequence[Mana], keep: ManaCost = FREE) -> tuple[list[Mana], ManaCost]:
    """The mana that goes towards a plain cost, and what is left unpaid. The colours of `keep` are spent last."""
    left, spent, unpaid = list(pool), [], []
    for symbol in sorted(cost.symbols, key=lambda symbol: symbol == "S"):
        fitting = [one for one in left if one.kind == symbol or (symbol == "S" and one.snow)]
        if fitting:
            spent.append(
                min(fitting, key=lambda one: (one.only_for is None, not one.riders, bool(one.lasts), one.snow))
            )
            left.remove(spent[-1])
        else:
            unpaid.append(symbol)
    wanted = "/".join(keep.symbols).split("/")
    for _ in range(min(cost.generic, len(left))):
        have = [one.kind for one in left]
        scarce = {kind for kind in set(wanted) if have.count(kind) <= wanted.count(kind)}
        spent.append(min(left, key=lambda one: (one.only_for is None, one.kind in scarce, one.kind != "C")))
        left.remove(spent[-1])
    return spent, ManaCost(cost.generic - (len(spent) + len(unpaid) - len(cost.symbols)), tuple(unpaid))


def solutions(cost: ManaCost, pool: Sequence[Mana], sources: Sources) -> Iterator[tuple[ManaCost, list[Yield]]]:
    """Plain costs and the sources that cover them. Earlier sources are preferred."""
    if _most(pool, sources) < cost.generic + len(cost.symbols):
        return
    for plain in plain_costs(cost):
        for used in _cover(plain, list(pool), list(sources), [], set()):
            yield plain, used


def _most(pool: Sequence[Mana], sources: Sources) -> int:
    return len(pool) + sum(max(0, *(len(one.mana) - one.cost.value for one in ways)) for ways in sources)


def _shape(one: Yield) -> object:
    return tuple((mana.kind, mana.snow) for mana in one.mana), one.cost, one.drawback, one.ability is None


def _preference(one: Yield) -> tuple[int, bool, bool]:
    """Mana that does something more when it is spent is used first."""
    return one.drawback, one.cost.value > 0, not any(mana.riders and mana.only_for for mana in one.mana)


def _cover(
    cost: ManaCost, pool: list[Mana], sources: list[Sequence[Yield]], used: list[Yield], seen: set[object]
) -> Iterator[list[Yield]]:
    unpaid = spend(cost, pool)[1]
    if not unpaid.value:
        if _can_start(used, len(pool) - sum(len(one.mana) for one in used)):
            yield used
            return
        unpaid = ManaCost(1)
    state = (
        frozenset(Counter(map(_shape, used)).items()),
        frozenset(Counter(tuple(map(_shape, ways)) for ways in sources).items()),
    )
    if state in seen or _most(pool, sources) < cost.value:
        return
    seen.add(state)
    if len(seen) > limits.PAYMENTS_TRIED:
        raise LimitExceeded("There are too many ways to try paying that mana cost.")
    needed = unpaid.symbols[0] if unpaid.symbols else None
    options = [
        (place, one)
        for place, ways in enumerate(sources)
        for one in ways
        if needed is None or any(mana.kind == needed or (needed == "S" and mana.snow) for mana in one.mana)
    ]
    if needed is None:  # A source that gives no more than it costs only changes colours.
        options = [(place, one) for place, one in options if len(one.mana) > one.cost.value]
    for place, one in sorted(options, key=lambda option: _preference(option[1])):
        for price in plain_costs(one.cost):
            rest = sources[:place] + sources[place + 1 :]
            yield from _cover(cost + price, [*pool, *one.mana], rest, [*used, one._replace(cost=price)], seen)


def _can_start(used: list[Yield], floating: int) -> bool:
    """A source that costs mana can't be paid for with its own."""
    for one in sorted(used, key=lambda one: one.cost.value):
        if floating < one.cost.value:
            return False
        floating += len(one.mana) - one.cost.value
    return True


def payments(
    cost: ManaCost, pool: Sequence[Mana], sources: Sources, later: Sequence[ManaCost]
) -> Iterator[tuple[ManaCost, list[Yield]]]:
    """The ways to pay. The first leaves the later costs payable, as far as they can be."""
    every = solutions(cost, pool, sources)
    first = next(every, None)
    if first is None:
        return
    rest = FREE
    together = None
    # A later cost that can't be met as well is left out: its mana may come from somewhere that isn't there yet.
    for one in later if sources else ():
        if more := next(solutions(cost + rest + one, pool, sources), None):
            rest, together = rest + one, more
    for plain, used in (
        islice(solutions(cost, pool, [[one] for one in together[1]]), _WAYS_COMPARED) if together else ()
    ):
        floating = [*pool, *(mana for one in used for mana in one.mana)]
        for mana in spend(sum((one.cost for one in used), plain), floating, rest)[0]:
            floating.remove(mana)
        taken = {(one.source, one.slot) for one in used}
        if next(
            solutions(rest, floating, [ways for ways in sources if (ways[0].source, ways[0].slot) not in taken]), None
        ):
            yield plain, used
            break
    yield first
    yield from every
