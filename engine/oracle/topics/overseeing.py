"""Targets and searches that another player decides."""

from engine.abilities import actions, amounts, conditions, filters, flow, patterns, refs
from engine.abilities.ability import Static, Triggered
from engine.abilities.node import Ability, Effect, Filter, Node, substitute
from engine.abilities.overseeing import ActivePlayersTarget, ControlledWhileSearching, ExilesWhatIsFound
from engine.abilities.terms import Step, Zone
from engine.oracle.checking import FLAWS
from engine.oracle.grammar import Rule, mapped, starting
from engine.oracle.phrases import ability, paragraph, player, qualifier, thing
from engine.oracle.topics.conditions import simple

_FIRST, _SECOND = refs.Bound("first player"), refs.Bound("second player")
player.means("the first player", _FIRST)
thing.means("the second player", _SECOND)
simple.means("the first player does", conditions.DID)

_CREATURE_CARDS = filters.every(filters.cards_in(Zone.GRAVEYARD, refs.TESTED), filters.HasType("Creature"))
_ahead: Rule[Filter] = mapped("$", lambda test: test, starting(lambda word: word == "who", qualifier))
_ahead.means(
    "whose graveyard has fewer creature cards in it than their graveyard does",
    filters.Ranks(amounts.Count(refs.All(_CREATURE_CARDS)), "<", refs.Pronoun(filters.PLAYER)),
)


def _oath(test: Filter, effect: Effect) -> Ability:
    def that_player(node: Node) -> Node | None:
        return refs.EVENT_ACTOR if node in (_FIRST, refs.Pronoun(filters.PLAYER)) else None

    wanted = substitute(filters.every(filters.PLAYER, filters.OpponentOf(_FIRST), test), that_player)
    choice = actions.Select(ActivePlayersTarget(wanted, name=_SECOND.name))
    theirs = substitute(flow.Sequence((effect,)), that_player).effects[0]
    return Triggered(patterns.Begins((Step.UPKEEP,), filters.PLAYER), flow.then(choice, theirs))


ability.add(
    "at the beginning of each player's upkeep , that player chooses target player $ and is their opponent . $",
    _oath,
    _ahead,
    paragraph,
)
FLAWS.append(
    lambda found: (
        _FIRST in found.below
        or (_SECOND in found.below and not any(isinstance(node, ActivePlayersTarget) for node in found.below))
    )
)

ability.means(
    "you control your opponents while they're searching their libraries .",
    Static(filters.OPPONENTS, (ControlledWhileSearching(),)),
)
ability.means(
    "while an opponent is searching their library , they exile each card they find . "
    "you may play those cards for as long as they remain exiled , "
    "and you may spend mana as though it were mana of any color to cast them .",
    Static(filters.OPPONENTS, (ExilesWhatIsFound(),)),
)
