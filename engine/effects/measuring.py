"""Amounts and tests that compare or sort several objects."""

from collections import Counter
from itertools import combinations

from engine.abilities import amounts, filters, refs, types
from engine.abilities.ability import Activated, expand
from engine.abilities.amounts import TypeWords
from engine.abilities.status import Another
from engine.effects.filtering import COMPARE, attachments, qualities
from engine.game.context import Context, fits, holds, known, number, players, select
from engine.game.game import is_player
from engine.game.objects import Id

PARTY = ("Cleric", "Rogue", "Warrior", "Wizard")


@number.register
def _kinds(amount: amounts.Kinds, context: Context) -> int:
    return len({kind for one in known(amount.what, context) for kind in qualities(context.game, one, amount.quality)})


@number.register
def _most_alike(amount: amounts.MostAlike, context: Context) -> int:
    each = (kind for one in known(amount.what, context) for kind in qualities(context.game, one, amount.quality))
    return max(Counter(each).values(), default=0)


@number.register
def _mana_symbols(amount: amounts.ManaSymbols, context: Context) -> int:
    letters = {types.LETTER_OF[color] for color in amount.colors}
    costs = (context.game.view(one).mana_cost for one in known(amount.what, context))
    return sum(not letters.isdisjoint(symbol.split("/")) for cost in costs if cost for symbol in cost.symbols)


@number.register
def _party(amount: amounts.Party, context: Context) -> int:
    """700.8b: the largest matching of roles to creatures, which falls short by the worst shortage of any roles."""
    game = context.game
    members = [
        game.view(one).types
        for player in players(amount.player, context)
        for one in game.permanents(player)
        if game.is_a(one, "Creature")
    ]
    shortages = (
        size - sum(not words.isdisjoint(roles) for words in members)
        for size in range(len(PARTY) + 1)
        for roles in combinations(PARTY, size)
    )
    return len(PARTY) - max(shortages)


@number.register
def _starting_life(amount: amounts.StartingLife, context: Context) -> int:
    settings = context.game.settings
    if settings.two_headed:
        return 60 if settings.commander else 30
    return 40 if settings.commander else 20


@number.register
def _extreme(amount: amounts.Extreme, context: Context) -> int:
    values = [number(amount.measure, context.testing(one)) for one in known(amount.what, context)] or [0]
    return max(values) if amount.greatest else min(values)


@number.register
def _greater(amount: amounts.Greater, context: Context) -> int:
    return max(number(option, context) for option in amount.options)


@number.register
def _difference(amount: amounts.Difference, context: Context) -> int:
    return abs(number(amount.left, context) - number(amount.right, context))


@fits.register
def _where(wanted: filters.Where, entity: Id, context: Context) -> bool:
    return holds(wanted.condition, context.testing(entity))


@fits.register
def _ranks(wanted: filters.Ranks, entity: Id, context: Context) -> bool:
    own, among = number(wanted.measure, context.testing(entity)), isinstance(wanted.others, refs.All)
    others = [one for one in known(wanted.others, context) if not among or one != entity]
    results = (COMPARE[wanted.comparison](own, number(wanted.measure, context.testing(one))) for one in others)
    return all(results) if wanted.of_each and among else any(results)


@fits.register
def _parity(wanted: filters.Parity, entity: Id, context: Context) -> bool:
    return number(wanted.measure, context.testing(entity)) % 2 == wanted.odd


@fits.register
def _modified(wanted: filters.Modified, entity: Id, context: Context) -> bool:
    game = context.game
    return not is_player(entity) and (
        bool(game[entity].counters)
        or any(
            game.is_a(one, "Equipment") or (game.is_a(one, "Aura") and game.controller(one) == game.controller(entity))
            for one in attachments(game, entity)
        )
    )


@fits.register
def _has_ability(wanted: filters.HasAbility, entity: Id, context: Context) -> bool:
    abilities = context.game.view(entity).abilities
    if wanted.kind == "any":
        return bool(abilities)
    return any(isinstance(one, Activated) and (wanted.kind == "activated" or one.is_mana) for one in expand(abilities))


@fits.register
def _has_cost(wanted: filters.HasCost, entity: Id, context: Context) -> bool:
    return context.game.view(entity).mana_cost == wanted.cost


@fits.register
def _another(wanted: Another, entity: Id, context: Context) -> bool:
    game = context.game
    rivals = [one for one in select(refs.TESTED, context) if game[one].zone is game[entity].zone]
    return entity not in (rivals or [context.source])


@number.register
def _type_words(amount: TypeWords, context: Context) -> int:
    return sum(len(context.game.view(one).types) for one in known(amount.what, context))
