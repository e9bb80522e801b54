"""Choosing an object, a player, a colour, a type, a name or a number."""

from engine.abilities import actions, choosing, filters, flow, keyworded, refs, types
from engine.abilities.ability import Functioning
from engine.abilities.choosing import ChooseAmong, ChooseName, ChooseNumber, OneOfEachType
from engine.abilities.filters import HasType, Not, every
from engine.abilities.node import Ability, Effect, Node, find, map_children, substitute, walk
from engine.oracle.binding import AFTER_BINDING
from engine.oracle.flaws import FLAWS
from engine.oracle.grammar import Rule, list_of, mapped, table
from engine.oracle.phrases import (
    Noun,
    action,
    amount,
    color,
    noun,
    number,
    qualifier,
    sentence,
    stat,
    thing,
    type_word,
)
from engine.oracle.pronouns import Unbound
from engine.oracle.topics.moving import is_located
from engine.oracle.topics.nouns import head
from engine.oracle.topics.references import single

_CHOSEN_NUMBER = choosing.ChosenNumber()
_LAND_TYPES = (*types.BASIC_LAND_MANA, *sorted(types.SUBTYPES_OF["Land"] - types.BASIC_LAND_MANA.keys()))
_FAMILIES = {
    "creature": tuple(sorted(types.CREATURE_TYPES)),
    "card": tuple(sorted(types.CARD_TYPES)),
    "land": _LAND_TYPES,
    "nonbasic land": _LAND_TYPES[len(types.BASIC_LAND_MANA) :],
    "planeswalker": tuple(sorted(types.PLANESWALKER_TYPES)),
    "permanent": tuple(sorted(types.PERMANENT_TYPES)),
}
_words = mapped("$", lambda found: tuple(word for word, _ in found), list_of(type_word, "or"))


def _name(described: Noun) -> Effect | None:
    return ChooseName("name", described.filter) if filters.CARD in filters.conjuncts(described.filter) else None


action.means("choose* a color", actions.ChooseWord("color"))
action.means("choose* a creature type", actions.ChooseWord("creature type"))
action.means("choose* a basic land type", actions.ChooseWord("basic land type"))
action.means("choose* a card type", actions.ChooseWord("card type"))
action.means("choose* a card name", actions.ChooseWord("name"))
action.add(
    "choose* $",
    lambda what: (
        actions.Select(what, "chosen" if filters.names_players(what) else None)
        if isinstance(what, refs.Counted) and is_located(what)
        else None
    ),
    thing,
)

_choice: Rule[Effect] = Rule()
_choice.add("a color other than $", lambda no: ChooseAmong("color", tuple(c for c in types.COLORS if c != no)), color)
_choice.add("$", lambda colors: ChooseAmong("color", colors), list_of(color, "or", least=2))
_choice.add("$", lambda words: ChooseAmong("card type", words) if len(words) > 1 else None, _words)
_choice.add("a $ type", lambda words: ChooseAmong("card type", words), table(_FAMILIES))
_choice.add(
    "a $ type other than $",
    lambda words, barred: ChooseAmong("card type", tuple(word for word in words if word not in barred)),
    table(_FAMILIES),
    _words,
)
_choice.add("(a|an|any) $ name", _name, head)
_choice.means(
    "a card name other than a basic land card name", ChooseName("name", Not(every(HasType("Basic"), HasType("Land"))))
)
_choice.means("odd or even", choosing.ChooseQuality("parity", ("odd", "even")))
_choice.means("land or nonland", choosing.ChooseQuality("kind", ("nonland", "land")))
qualifier.means("of the chosen kind", choosing.OfChosenKind(), penalty=5)
_choice.means("a number", ChooseNumber())
_choice.add("a number between $ and $", ChooseNumber, number, number)
_choice.add("a number greater than $", lambda least: ChooseNumber(least + 1), number)
_choice.means("2 , 3 , or 4 at random", ChooseNumber(2, 4, random=True))
action.add("choose* $", lambda choice: choice, _choice, penalty=1)

_part: Rule[Effect] = Rule[Effect]().include(_choice)
_part.means("a color", actions.ChooseWord("color")).means(
    "an opponent", actions.Select(refs.Choose(filters.OPPONENT), "chosen")
)


def _both(first: Effect, second: Effect) -> Effect | None:
    """Two of one kind would share a record."""
    records = {one.kind.split()[-1] if isinstance(one, actions.ChooseWord) else type(one) for one in (first, second)}
    return None if len(records) == 1 else flow.then(first, second)


action.add("choose* $ and $", _both, _part, _part, penalty=1)

amount.means("the [last] chosen number", _CHOSEN_NUMBER)
qualifier.add("with $ of the chosen quality", choosing.OfChosenParity, stat)
qualifier.add("without $ of the chosen quality", lambda which: Not(choosing.OfChosenParity(which)), stat)
qualifier.add(
    "with $ equal to the chosen number",
    lambda stats: filters.either(*(filters.Compare(one, "==", _CHOSEN_NUMBER) for one in stats)),
    list_of(stat, "or", least=2),
    penalty=1,
)

_CHOOSING = (actions.ChooseWord, ChooseNumber, choosing.ChooseQuality)


def _loses_a_choice(found: Functioning) -> bool:
    """An object keeps one choice of each kind, so it can't hold one for each player."""
    each_player = (one for one in find(found, flow.By) if isinstance(one.players, refs.All | refs.Several))
    return any(isinstance(node, _CHOOSING) for one in each_player for node in walk(one))


FLAWS.append(_loses_a_choice)

qualifier.add("with $ of that quality", choosing.OfChosenParity, stat)
sentence.means("for each player , choose friend or foe", choosing.ChooseSides())
for _side in ("friend", "foe"):
    single.means(f"each {_side}", refs.All(every(filters.PLAYER, filters.Is(keyworded.Recorded(_side)))))
single.means("the last chosen player", refs.Linked("chosen"), penalty=5)

qualifier.means("of the creature type of your choice", choosing.ToBeChosen("creature type"), penalty=5)
qualifier.means("of the color of your choice", choosing.ToBeChosen("color"), penalty=5)


def _chosen_first(node: Node) -> Node:
    """The choice is made just before the innermost effect that depends on it."""
    if isinstance(node, Ability):
        return node
    node = map_children(node, _chosen_first)
    wanted = set(find(node, choosing.ToBeChosen))
    if (
        not isinstance(node, Effect)
        or len(wanted) != 1
        or any(wanted & set(walk(one)) for one in find(node, refs.Target))
    ):
        return node
    kind = wanted.pop().kind
    chosen = filters.HasChosen("color" if kind == "color" else "type")
    settled = substitute(node, lambda part: chosen if isinstance(part, choosing.ToBeChosen) else None)
    return flow.then(actions.ChooseWord(kind), settled)


def _with_choices_placed(found: Ability) -> Ability:
    if not find(found, choosing.ToBeChosen):
        return found
    placed = map_children(found, _chosen_first)
    if find(placed, choosing.ToBeChosen):
        raise Unbound("a choice")
    return placed


AFTER_BINDING.append(_with_choices_placed)


action.add(
    "choose* a $ of each basic land type",
    lambda described: OneOfEachType(described.filter, tuple(types.BASIC_LAND_MANA)),
    noun,
    penalty=5,
)
