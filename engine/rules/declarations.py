"""What declaring attackers and declaring blockers share: restrictions, requirements and costs (508.1c-j, 509.1b-f)."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice, product
from typing import NamedTuple

from engine.abilities import actions
from engine.abilities.node import Effect
from engine.abilities.rule_changes.restrictions import CombatLimit, CombatTax, Company, Declares, Escort
from engine.abilities.terms import Verb
from engine.game import ask, limits
from engine.game.choices import Option, Topic
from engine.game.context import Context, count, fits, players
from engine.game.errors import IllegalAction, LimitExceeded, Reason
from engine.game.game import Game
from engine.game.objects import Frame, Id
from engine.game.trace import listed
from engine.game.wording import turn as say
from engine.rules.costs import pay_total, total_cost
from engine.rules.in_force import rules_of, rules_on

Pair = tuple[Id, Id]
"""A creature, and what it attacks or blocks."""
Declaration = tuple[Pair, ...]
Requirement = Callable[[Declaration], bool]
Objection = tuple[Pair, Reason]
_MOST_OPTIONS = 12


class Rules(NamedTuple):
    """What governs one declaration."""

    verb: Verb
    rule: str
    options: Callable[[], Mapping[Id, Sequence[Declaration]]]
    """For each creature, the things it could legally do by itself."""
    requirements: Sequence[Requirement]
    objection: Callable[[Declaration], Objection | None]
    """The first restriction that the declaration as a whole breaks."""


def company_objection(game: Game, verb: Verb, declared: Declaration, rule: str) -> Objection | None:
    creatures = {creature for creature, _ in declared}
    for pair in declared:
        for found in rules_on(game, pair[0], Company):
            if found.rule.verb is verb and found.rule.alone != (len(creatures) == 1):
                return pair, found.reason(
                    "{0} can't {verb} {how}",
                    rule,
                    pair[0],
                    verb=verb,
                    how="with others" if found.rule.alone else "alone",
                )
        for escort in rules_on(game, pair[0], Escort):
            others = [one for one in creatures - {pair[0]} if fits(escort.rule.others, one, escort.context)]
            if escort.rule.verb is verb and len(others) < escort.rule.least:
                return pair, escort.reason("{0} can't {verb} without the right company", rule, pair[0], verb=verb)
    return _limit_objection(game, verb, declared, rule)


def _limit_objection(game: Game, verb: Verb, declared: Declaration, rule: str) -> Objection | None:
    counted: dict[object, set[Id]] = {}
    for creature, other in declared:
        for found in rules_on(game, creature, CombatLimit):
            limit = found.rule
            if limit.verb is verb and (limit.to is None or fits(limit.to, other, found.context)):
                group = counted.setdefault((found.origin.key, limit.each_player and game.controller(creature)), set())
                group.add(creature)
                if len(group) > limit.most:
                    return (creature, other), found.reason("{0} is one too many to {verb}", rule, creature, verb=verb)
    return None


def taxes(game: Game, verb: Verb, pair: Pair) -> list[Effect]:
    costs = []
    levied = [(tax, pair[1]) for tax in rules_on(game, pair[0], CombatTax) if not tax.rule.passive]
    levied += [(tax, pair[0]) for tax in rules_on(game, pair[1], CombatTax) if tax.rule.passive]
    for tax, other in levied:
        if tax.rule.verb is verb and (tax.rule.to is None or fits(tax.rule.to, other, tax.context)):
            cost = tax.rule.cost
            costs.append(
                actions.PayMana(cost.cost, count(cost.times, tax.context))
                if isinstance(cost, actions.PayMana)
                else cost
            )
    return [cost for cost in costs if not (isinstance(cost, actions.PayMana) and cost.times == 0)]


def pay_taxes(game: Game, verb: Verb, declared: Declaration) -> None:
    for player in game.in_turn_order():
        costs = [cost for pair in declared if game.controller(pair[0]) == player for cost in taxes(game, verb, pair)]
        if costs:
            if not ask.yes_or_no(game, player, f"pay to {verb}", player, open=False):
                rule = "508.1j" if verb is Verb.ATTACK else "509.1f"
                raise IllegalAction(game.reason("{0} {0:decline} to pay the cost to {verb}.", rule, player, verb=verb))
            context = Context(game, Frame(player, player))
            pay_total(context, total_cost(context, costs))


def legalize(game: Game, player: Id, stated: Declaration, rules: Rules) -> tuple[Declaration, list[Objection]]:
    """The legal declaration closest to the stated one, and why parts of that were left out."""
    declared, objections = stated, []
    for found in rules_of(game, Declares):
        if found.rule.verb is rules.verb:
            player = next(iter(players(found.rule.player, found.context)), player)
            game.say(say.DECLARES, player, found.context.source, verb=rules.verb)
    while objection := rules.objection(declared):
        objections.append(objection)
        declared = tuple(pair for pair in declared if pair != objection[0])
    if all(requirement(declared) for requirement in rules.requirements):
        return declared, objections
    best = _obeying_most(game, stated, declared, rules)
    if declared in best:
        return declared, objections
    choices = [
        (
            Option(
                _words(game, rules.verb, one) or f"no {rules.verb}",
                likeness=tuple(sorted(str(ask.likeness(game, creature)) + str(to) for creature, to in one)),
            ),
            one,
        )
        for one in best
    ]
    final = (
        ask.one_of(game, player, "to meet the requirements", choices, player, Topic.DECLARATION)
        if len(best) > 1
        else best[0]
    )
    if added := tuple(pair for pair in final if pair not in stated):
        game.say(say.REQUIRED, rule=rules.rule, change=_words(game, rules.verb, added))
    objections = [objection for objection in objections if objection[0] not in final]
    for pair in (pair for pair in declared if pair not in final):
        objections.append(
            (
                pair,
                game.reason(
                    "{0} can't {verb} {1}: that would obey fewer requirements than possible.",
                    rules.rule,
                    *pair,
                    verb=rules.verb,
                ),
            )
        )
    return final, objections


def _words(game: Game, verb: Verb, declared: Declaration) -> str:
    return listed([f"{game.name(creature)} {verb}s {game.name(to)}" for creature, to in declared])


def _obeying_most(game: Game, stated: Declaration, declared: Declaration, rules: Rules) -> list[Declaration]:
    """The legal declarations that obey most requirements and change least. Nobody has to pay a cost to obey one."""
    choices = {}
    for creature, options in rules.options().items():
        own = tuple(pair for pair in stated if pair[0] == creature)
        free = [option for option in options if not any(taxes(game, rules.verb, pair) for pair in option)]
        choices[creature] = list(dict.fromkeys([own, *free, ()]))
    singly = [option for options in choices.values() for option in options]
    rules = rules._replace(requirements=[one for one in rules.requirements if any(map(one, singly))])

    def score(one: Declaration) -> tuple[int, int]:
        return sum(requirement(one) for requirement in rules.requirements), -len(set(one) ^ set(stated))

    def alone(option: Declaration) -> int:
        return sum(requirement(option) for requirement in rules.requirements)

    # Usually each creature can simply do what is best for it.
    greedy = [
        [option for option in options if alone(option) == max(map(alone, options))] for options in choices.values()
    ]
    nearest = [
        [option for option in options if option == choices[creature][0]] or options
        for creature, options in zip(choices, greedy, strict=True)
    ]
    attainable = min(len(rules.requirements), sum(alone(options[0]) for options in greedy))
    quick = [
        one
        for one in islice(_combined(nearest), _MOST_OPTIONS)
        if rules.objection(one) is None and score(one)[0] == attainable
    ]
    if not quick:
        quick = list(islice(_combined(list(choices.values())), limits.DECLARATIONS_TRIED + 1))
        if len(quick) > limits.DECLARATIONS_TRIED:
            raise LimitExceeded(
                f"There are more than {limits.DECLARATIONS_TRIED:,} declarations to compare for that combat."
            )
        quick = [declared, *(one for one in quick if rules.objection(one) is None)]
    top = max(map(score, quick))
    return [one for one in dict.fromkeys(quick) if score(one) == top][:_MOST_OPTIONS]


def _combined(choices: Sequence[Sequence[Declaration]]) -> Iterator[Declaration]:
    return (tuple(pair for option in chosen for pair in option) for chosen in product(*choices))
