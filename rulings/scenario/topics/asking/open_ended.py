"""Questions that begin with "what", "who", "where" or "how"."""

from engine.abilities.record import replace
from engine.oracle import phrases as oracle
from engine.oracle.grammar import Rule, maybe, table
from rulings.scenario.script import IT, ME, SOMEONE, Question, Thing
from rulings.scenario.topics.asking.predicates import TO, of_a_player
from rulings.scenario.topics.asking.yes_or_no import about, be, do, modal, question, topic
from rulings.scenario.topics.players import whose
from rulings.scenario.topics.things import thing

_WILL = "[will|would|should]"
for _words, _asks in {
    f"what {_WILL} [exactly] (happen|go on) [next]": "happens",
    "what is (going on|going to happen|the (result|outcome|ruling|verdict|interaction|board [state]|end result|deal))":
        "happens",
    "how (do|will|would|should) (this|that|it|these|they|combat) (work [out]|resolve|go [down]|interact|end)":
        "happens",
    "how (do|will|would|should) (this|that|it|these|they|combat) (play|shake|pan|turn) out":
        "happens",
    "(what is happen|then what|now what|what now|what then|what give|who is (right|correct)|what change)": "happens",
    "what (do|will|would) (i|they|he|she|we) (get [back]|gain|make)": "happens",
    "what (do|will|would) (i|they|he|she|we) end up with": "left",
    f"who {_WILL} (win [the game]|lose [the game])": "wins",
    f"(who|what|which [one*|creature*]) [all] {_WILL} (die|get (kill|destroyed))": "deaths",
    f"who {_WILL} win (the|that|this) (fight|combat)": "deaths",
    f"who {_WILL} win (that|this) [one]": "happens",
    f"(who|what|which [one*|creature*]) {_WILL} (survive|live|is left [standing|alive]|stay)": "left",
    "(what do (the|my) board look like|what do (i|they) (keep|have left))": "left",
    "(what|which [one*|creature*]) get (bounce|bounced|exile|exiled|countered|sacrifice|hit)": "happens",
    "(what|which [one*|creature*]) (come back|return*)": "happens",
    "(what|which [one*|card*]) (end up|go) (in|into|to) [my|their|the] (graveyard|hand|exile)": "happens",
    "who (gain|get|take|lose) what": "happens",
    "which [one*|creature*] do (i|they) [have to] (sacrifice|lose|discard)": "happens",
    "(what is (everyone|everybody) 's life [total]|who end up with more life|how much life is left)": "life",
    "(what is (i|we|they) left with|what do (i|we|they) (have|control) (on the (battlefield|board)|in play|after))":
        "left",
    "(what|(which|whose) [one|trigger|spell|ability]) (resolve|happen|trigger*|go) first": "order",
    "(what is|[in] (what|which)) [the] order [do (things|they|these|the triggers) (happen|resolve|go) [in]]": "order",
    "how do the (stack|triggers) resolve": "order",
    "what is (our|both|the) life totals": "life",
    "how many [creatures] do (i|they) have left": "left",
    "(what|which abilities) trigger*": "triggered",
    "[what is [the]] life (total|totals)": "life",
}.items():  # fmt: skip
    question.means(_words, Question(_asks))

question.means(f"who {_WILL} (die|lose) first", Question("wins"), penalty=-4)
question.means("how much [life] (is|get) drained", Question("drains", ME))
question.means("how many (permanents|things|creatures) (get|is) sacrifice", Question("sacrifices"))
question.means("what is the (total damage|damage total) [with the tokens]", Question("damage"))
question.means("who (draw|get) (what|how many [cards]|the cards)", Question("draws"), penalty=-1)
question.means("who (take|get) the (next|extra) turn", Question("happens"))
question.means("who (is|become|end up [as]) the monarch", Question("happens"))
question.means("who (draw|gain|take damage|trigger*|go) first [[,] me or (them|him|her|opp)]", Question("order"))
_WHO_DOES = {"draws", "gains", "pays", "takes", "discards", "mills", "sacrifices", "tokens", "receives"}


def _who(_: bool | None, asked: Question) -> Question | None:
    if asked.asks in ("keeps", "gets", "back"):
        return Question("controller", asked.about)
    return replace(asked, word="", amount=None) if asked.asks in _WHO_DOES else None


question.add(f"(who|which (player|of us)) {_WILL} $ $", _who, modal, of_a_player)
question.means(
    "who [get to] (pick|choose|decide) [(which [one|creature]|what) [(i|they|he) (lose|sacrifice|keep|discard)|die|go]"
    "|the (order|target*)]",
    Question("chooses"),
)
question.add("(who (control|end up with)|whose is) $", lambda what: Question("controller", what), thing, penalty=-3)

question.add(
    "who have $", lambda what: Question("controller", what) if what.definite or what.pronoun else None, thing, penalty=8
)
question.means("why no trigger*", Question("triggered"))

# A thing's fate, and what it is

question.add(f"what {_WILL} (happen to|become of|about) $", lambda what: Question("fate", what), topic)
question.add("how about $", lambda what: Question("fate", what), topic)
question.add("where $ $ (go|end up)", lambda _, what: Question("fate", what), do, topic)
question.add(f"what {_WILL} happen to $ life [total]", lambda who: Question("life", who), whose)
question.add("where is $", lambda what: Question("fate", what), topic)
question.add(
    f"(whose|who is|which|what) (graveyard|yard|hand|zone|library) $ $ (go|end up) [{TO}]",
    lambda _, what: Question("fate", what),
    do,
    topic,
)
question.add("what $ $ do", lambda _, what: Question("acts", what, word="what"), do, topic)

_SIZE = "(power [(and|/|,) toughness]|power toughness|toughness|p / t|pt|size|stats|statline)"
_aspect = table({
    f"({_SIZE}|[creature|card|land] type*|color*|abilities|characteristics)": Question("what"),
    "(mana value|cmc|mv|converted mana cost)": Question("mana value"),
    "[total|final] (cost|mana cost|price)": Question("cost"),
    "[starting] loyalty": Question("counters", word="loyalty"),
})  # fmt: skip
_aspect_of: Rule[Question] = Rule()
_aspect_of.add("$ ['s] $", about, topic, _aspect)
_aspect_of.add("(its|it is) $", lambda asked: about(IT, asked), _aspect)
_aspect_of.add("(his|her) $", lambda asked: about(replace(IT, kind=SOMEONE), asked), _aspect)
_aspect_of.add("their $", lambda asked: about(Thing(pronoun="them"), asked), _aspect)
_aspect_of.add("the $ (of|on|for|to cast) $", lambda asked, what: about(what, asked), _aspect, topic)
_aspect_of.add("the $", lambda asked: about(IT, asked), _aspect, penalty=2)
_aspect_of.add("$ (life [total]|total) [at]", lambda who: Question("life", who), whose)
_aspect_of.add("$ devotion to $", lambda who, color: Question("devotion", who, word=color), whose, oracle.color)
question.add(
    "what $ $ $ (start|enter|come in|end up) (at|with|on)",
    lambda asked, _, what: about(what, asked),
    _aspect,
    do,
    topic,
)
question.add("what (is|will be|would be) $", lambda asked: asked, _aspect_of)
question.add("what $ $ (be|become|end up (as|at|being))", lambda _, asked: asked, do, _aspect_of)

_BECOME = "(be|get|become|grow [to]|end up [as|being]|(come (in|back)|enter|return) [as|at])"
_is_it: Rule[Thing] = Rule()
_is_it.add("$ $ [going to be]", lambda _, what: what, be, topic)
_is_it.add(f"$ $ {_BECOME}", lambda _, what: what, do, topic)
_is_it.add(f"can $ {_BECOME}", lambda what: what, topic)
question.add("how (big|large) r $", lambda what: Question("what", what), topic)
question.add("(how (big|large|small)|what size) $", lambda what: Question("what", what or IT), maybe(_is_it))
question.add("what $", lambda what: Question("what", what) if not what.ability else None, _is_it, penalty=2)
question.add("what $ $ (look like|turn into|count as)", lambda _, what: Question("what", what), do, topic)
question.add("(what|which) $ $", lambda asked, what: about(what, asked), _aspect, _is_it)
question.add("(what|which|how much) $ $ $ have", lambda asked, _, what: about(what, asked), _aspect, do, topic)
question.add(
    "(what [color*] [of] [mana]|how much [mana]) (do|can|will|would) $ (make|produce|add|tap for)",
    lambda what: Question("makes", what),
    topic,
)
