""" "What does it cost?" and "How much do I pay?"."""

from engine.abilities.record import replace
from engine.oracle.grammar import Rule, maybe, table
from rulings.scenario.phrases import Narrowed, Reworded, action, gerund, items
from rulings.scenario.script import IT, ME, Activate, Answer, Details, Item, Play, Question, Thing, Who
from rulings.scenario.topics.ability_names import ability
from rulings.scenario.topics.actions import delving, ending, way_as_a_verb
from rulings.scenario.topics.asking.yes_or_no import do, modal, question, topic
from rulings.scenario.topics.names import name
from rulings.scenario.topics.numbers import number
from rulings.scenario.topics.players import player, subject

_HOW_MUCH = "(how much [mana]|how many mana|what)"
_GERUNDS = {"pitch": "pitching", "exile": "exiling", "delve": "delving"}
_to_cast = maybe(table({"to (cast|play|recast)": True}))


def _cost(what: Thing, who: Who | None = None) -> Question | None:
    return None if what.ability else Question("cost", what if what.pronoun else replace(what, whose=what.whose or who))


_cost_of: Rule[Question] = Rule()
_cost_of.add("$ cost $ $", lambda what, who, _: _cost(what, who), topic, maybe(player), _to_cast)
_cost_of.add("it (cost|take) $ to (cast|play|recast) $", lambda who, what: _cost(what, who), maybe(player), topic)
_PAY = "(pay|need|spend|owe)"
_cost_of.add(f"$ $ {_PAY} (for|to (cast|play|recast)) $", lambda who, _, what: _cost(what, who), subject, modal, topic)
_cost_of.add(
    f"$ $ {_PAY} [to attack|per attacker|for each attacker]", lambda who, _: Question("paid", who), subject, modal
)
_cost_of.add("(it|that) cost $ to attack", lambda who: Question("paid", who or ME), maybe(player))
_way = table({word: word for word in ("flashback", "overload", "escape", "evoke", "dash", "madness")})
_priced: Rule[Item] = Rule()
_priced.add("$ it (cost|take) $ to $", lambda _, who, deed: Item(who or ME, deed), do, maybe(player), action)
_priced.add(f"$ $ $ {_PAY} [[in] total] to $", lambda _, who, __, deed: Item(who, deed), do, subject, modal, action)
_priced.add(
    "$ $ cost [me] to (flash back|flashback)",
    lambda _, card: Item(ME, Play(card, Details(keywords=("flashback",)))),
    do,
    topic,
)
_priced.add(
    "$ $ ['s] $ cost [me|them]",
    lambda _, card, word: Item(card.whose or ME, Play(card, Details(keywords=(word,)))) if card.card else None,
    do,
    topic,
    _way,
)
_priced.add("$ the $ cost [me|them]", lambda _, word: Item(ME, Play(IT, Details(keywords=(word,)))), do, _way)
_if_cast: Rule[Details] = Rule[Details]().include(
    Narrowed(ending, lambda _, how: bool(how.keywords or how.paid_with or how.x is not None))
)
_if_cast.add(
    "(if|when) (i|you|they) $",
    lambda how: how,
    Reworded(ending, lambda word: (_GERUNDS[word],) if word in _GERUNDS else ()),
)
_priced.add("is $ $", lambda card, how: Item(card.whose or ME, Play(card, how)), topic, _if_cast, penalty=-3)
_if_cast.add("(if|when) (i|you|they) (exile|delve) $ [card*] [from (my|the) graveyard]", delving, number, penalty=-2)
_if_cast.add("(if|when) (i|you|they) $ it", lambda word: Details(keywords=(word,)), way_as_a_verb)
_priced.add(
    "$ $ cost [me|them] $",
    lambda _, card, how: Item(card.whose or ME, Play(card, how)),
    do,
    topic,
    _if_cast,
    penalty=-3,
)
_priced.add(
    f"$ $ $ {_PAY} for $ $",
    lambda _, who, __, card, how: Item(who, Play(card, how)),
    do,
    subject,
    modal,
    name,
    _if_cast,
    penalty=-3,
)
_if_cast.means("(if|when) (i|you|they) pay [with|the] life", Details(answers=(Answer(word="yes", every_time=True),)))
_priced.add(
    "$ $ cost [me]",
    lambda _, deed: Item(ME, deed) if isinstance(deed, Play | Activate) else None,
    do,
    gerund(action),
    penalty=2,
)
_priced.add("[is it] to $", lambda deed: Item(ME, deed), action)
_priced.add("$ $ cost [me|them]", lambda _, what: Item(what.whose or ME, Activate(what)), do, ability)
items.add(
    "$ $ (have|need) to pay [anything|extra] $ to $",
    lambda _, who, __, deed: (Item(who, deed), Item(None, Question("paid", who))),
    do,
    subject,
    maybe(number),
    action,
    penalty=2,
)
items.add(f"{_HOW_MUCH} $", lambda done: (done, Item(None, Question("paid", done.who))), _priced, penalty=3)
question.add(f"{_HOW_MUCH} [more|extra|less] $ $", lambda _, asked: asked, do, _cost_of)
question.add(
    "(how much [mana]|how many mana|how expensive) is $ $", lambda what, _: _cost(what), topic, _to_cast, penalty=1
)
question.add("(how much [mana]|what) is it to (cast|play|recast) $", _cost, topic)
question.add(
    "what is the (least|minimum) [mana] [that] $ can pay for $", lambda who, what: _cost(what, who), subject, topic
)
question.add("$ cost (what|how much)", _cost, topic)
question.means("how much mana [is that]", Question("cost", IT, word="mana"))
question.means("(total|final) cost", Question("cost", IT))
question.means("how much to cast [it]", Question("cost", IT)).means("how much", Question("how much"))
question.means("(how much|what) is the commander tax", Question("cost", IT))
question.means("(how much|what) is the tax", Question("cost", IT, word="tax"))
