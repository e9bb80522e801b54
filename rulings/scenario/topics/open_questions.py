"""Questions that begin with "what", "who", "where" or "how"."""

from dataclasses import replace

from engine.oracle import phrases as oracle
from engine.oracle.grammar import Rule, mapped, maybe, table
from rulings.scenario.phrases import action, gerund, items
from rulings.scenario.script import ME, OPP, SOMEONE, Activate, Item, Kind, Party, Question, Thing, Who
from rulings.scenario.topics.keyword_verbs import printed_keyword
from rulings.scenario.topics.players import player, subject, whose
from rulings.scenario.topics.predicates import DAMAGE, IT, TO, counters, deed, figures, made, mana_color, of_a_player
from rulings.scenario.topics.questions import about, be, do, modal, question, someone, topic
from rulings.scenario.topics.things import ability, kind, name, noun, thing

_WILL = "[will|would|should]"
for _words, _asks in {
    f"what {_WILL} [exactly] (happen|go on) [next]": "happens",
    "what is (going on|going to happen|the (result|outcome|ruling|verdict|interaction|board [state]|end result|deal))":
        "happens",
    "how (do|will|would|should) (this|that|it|these|they|combat) (work [out]|resolve|go [down]|interact|end)":
        "happens",
    "how (do|will|would|should) (this|that|it|these|they|combat) (play|shake|pan|turn) out":
        "happens",
    "(then what|now what|what now|what then|what give|who is (right|correct)|what change)": "happens",
    "what (do|will|would) (i|they|he|she|we) (get [back]|gain|make|end up with)": "happens",
    f"who {_WILL} (win [the game]|lose [the game])": "wins",
    f"(who|what|which [one*|creature*]) [all] {_WILL} (die|get (kill|destroyed))": "deaths",
    f"who {_WILL} win (the|that|this) (fight|combat)": "deaths",
    f"(who|what|which [one*|creature*]) {_WILL} (survive|live|is left [standing|alive]|stay)": "left",
    "(what do (the|my) board look like|what do (i|they) (keep|have left))": "left",
    "(what|which [one*|creature*]) get (bounce|bounced|exile|exiled|countered|sacrifice|hit)": "happens",
    "(what|which [one*|creature*]) (come back|return*)": "happens",
    "(what|which [one*|card*]) (end up|go) (in|into|to) [my|their|the] (graveyard|hand|exile)": "happens",
    "who (gain|get|take|lose) what": "happens",
    "(what is (everyone|everybody) 's life [total]|who end up with more life|how much life is left)": "life",
    "(what is (i|we|they) left with|what do (i|we|they) (have|control) (on the (battlefield|board)|in play))": "left",
    "(what|(which|whose) [one|trigger|spell|ability]) (resolve|happen|trigger*|go) first": "order",
    "(what is|[in] (what|which)) [the] order [do (things|they|these|the triggers) (happen|resolve|go) [in]]": "order",
    "how do the (stack|triggers) resolve": "order",
    "(what|which abilities) trigger*": "triggered",
    "[what is [the]] life (total|totals)": "life",
}.items():  # fmt: skip
    question.means(_words, Question(_asks))

question.means(f"who {_WILL} (die|lose) first", Question("wins"), penalty=-4)
question.means("what is the (total damage|damage total) [with the tokens]", Question("damage"))
question.means("who (take|get) the (next|extra) turn", Question("happens"))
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

# A thing's fate, and what it is

question.add(f"what {_WILL} (happen to|become of|about) $", lambda what: Question("fate", what), topic)
question.add("where $ $ (go|end up)", lambda _, what: Question("fate", what), do, topic)
question.add("where is $", lambda what: Question("fate", what), topic)
question.add(
    f"(whose|which|what) (graveyard|yard|hand|zone|library) $ $ (go|end up) [{TO}]",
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
_aspect_of.add("its $", lambda asked: about(IT, asked), _aspect)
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

# Costs

_HOW_MUCH = "(how much [mana]|how many mana|what)"
_to_cast = maybe(table({"to (cast|play|recast)": True}))


def _cost(what: Thing, who: Who | None = None) -> Question | None:
    return None if what.ability else Question("cost", what if what.pronoun else replace(what, whose=what.whose or who))


_cost_of: Rule[Question] = Rule()
_cost_of.add("$ cost $ $", lambda what, who, _: _cost(what, who), topic, maybe(player), _to_cast)
_cost_of.add("it (cost|take) $ to (cast|play|recast) $", lambda who, what: _cost(what, who), maybe(player), topic)
_PAY = "(pay|need|spend|owe)"
_cost_of.add(f"$ $ {_PAY} (for|to (cast|play|recast)) $", lambda who, _, what: _cost(what, who), subject, modal, topic)
_cost_of.add(f"$ $ {_PAY} [to attack]", lambda who, _: Question("paid", who), subject, modal)
_cost_of.add("(it|that) cost $ to attack", lambda who: Question("paid", who or ME), maybe(player))
_priced: Rule[Item] = Rule()
_priced.add("$ it (cost|take) $ to $", lambda _, who, deed: Item(who or ME, deed), do, maybe(player), action)
_priced.add(f"$ $ $ {_PAY} to $", lambda _, who, __, deed: Item(who, deed), do, subject, modal, action)
_priced.add("is it to $", lambda deed: Item(ME, deed), action)
_priced.add("$ $ cost [me|them]", lambda _, what: Item(what.whose or ME, Activate(what)), do, ability)
items.add(
    "$ $ (have|need) to pay [anything|extra] to $",
    lambda _, who, deed: (Item(who, deed), Item(None, Question("paid", who))),
    do,
    subject,
    action,
    penalty=2,
)
items.add(f"{_HOW_MUCH} $", lambda done: (done, Item(None, Question("paid", done.who))), _priced, penalty=3)
question.add(f"{_HOW_MUCH} [more|extra] $ $", lambda _, asked: asked, do, _cost_of)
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
question.means("(how much|what) is the [commander] tax", Question("cost", IT))

# Figures

_HOW_MANY = "(how (much|many) [more|total|extra]|what is the (most|max|maximum))"
_does: Rule[Party] = Rule()
_does.add("$ $ $", lambda _, who, __: who, do, someone, modal)
_does.add("(can $|$ can|is $ going to)", lambda who: who, someone, penalty=1)
_BOTH = "(do|will|would) (we [each|both]|each (player|of us)|both (players|of us)|everyone)"


def _ask_how_many(words: str, asks: str, penalty: int = 0) -> None:
    question.add(f"{_HOW_MANY} {words}", lambda who: about(who, Question(asks)), _does, penalty=penalty)


def _ask_figure(asks: str, verb: str, unit: str) -> None:
    _ask_how_many(f"[{unit}] $ {verb}", asks)
    doing = gerund(table({verb: Question(asks)}))
    question.add(f"{_HOW_MANY} [{unit}] is $ $", about, someone, doing)
    question.add(f"{_HOW_MANY} [{unit}] $ end up $", about, _does, doing)
    question.means(f"{_HOW_MANY} [{unit}] {_BOTH} {verb}", Question(asks))


for _figure in figures:
    _ask_figure(*_figure)
for _figure in (
    ("deals", "(redirect|reflect|send back)", DAMAGE),
    ("drains", "drain [for]", "life"),
    ("pays", "get drained [for]", "life"),
):
    _ask_figure(*_figure)
for _words, _asks in {
    "life $ pay": "pays", "times $ cascade": "times",
    "life $ get [back]": "gains", "cards $ get": "receives", "mana $ get": "adds", "mana $ (make|add)": "adds",
    "mana $ (have|end up with) [floating|left]": "mana", "cards $ (have|end up with|hold) [in hand]": "hand",
    "life $ (have [left]|end [up] (with|at|on))": "life", "copies $ (get|make)": "copies",
    "(times|triggers|pings) $ (trigger|get|go off|ping|happen)": "times",
}.items():  # fmt: skip
    _ask_how_many(_words, _asks, penalty=1)
question.add(f"{_HOW_MANY} {DAMAGE} is [marked] on $", lambda what: Question("takes", what), topic)
question.add("how (low|high) $ go", lambda who: Question("life", who) if isinstance(who, Who) else None, _does)
question.means(f"{_HOW_MANY} (drains|triggers (go on the stack|happen))", Question("times"))
question.means(f"{_HOW_MANY} [life] do (he|she) drain [for]", Question("drains", IT), penalty=-1)
question.add("how many $ lose", lambda _: Question("left"), _does, penalty=-1)
question.add(f"{_HOW_MANY} [cards] $ (look at|see)", lambda _: Question("unknown"), _does)
question.add(f"{_HOW_MANY} [cards] $ reveal", lambda who: about(who, Question("reveals")), _does)
question.add(f"{_HOW_MANY} mana $ (give|get|make) $", lambda what, _: about(what, Question("adds")), _does, player)
question.add("how many $ triggers [is (that|there)|do i get]", lambda what: Question("times", what), noun)
question.add(
    "how many $ have", lambda what: Question("counters", what) if isinstance(what, Thing) else None, _does, penalty=4
)
question.add(f"{_HOW_MANY} $ [mana] $ (get|add|make)", lambda _, who: about(who, Question("adds")), mana_color, _does)
question.add("how many $ $ (have|control|end up with)", lambda *_: Question("left"), name, _does)
question.means("(what|which) counters (is left|is on it|do it have|remain)", Question("counters", IT))
question.means(f"{_HOW_MANY} [of them] (untap|get (exile|exiled|bounced|tapped)|come back)", Question("happens"))
question.add("(who|which [one|creature]) get [the] $", lambda word: Question("gets counters", word=word), counters)
question.add("how many times $ $", lambda who, _: about(who, Question("times")), _does, of_a_player, penalty=3)
question.add("how many times $ $", lambda who, word: about(who, Question("does", word=word, either=True)), _does, deed)
question.add("how many $ [triggers] [do i get]", lambda word: Question("times", word=word), printed_keyword, penalty=2)
question.add("(which|what) (side|face) $ $ [enter|come in] [on|as]", lambda _, what: Question("what", what), do, topic)
question.add("what is $ speed", lambda who: Question("speed", who), whose)
question.add("how often $ trigger", lambda what: Question("times", what), _does)
question.add("how hard $ hit", lambda what: Question("deals", what), _does)
question.add("what $ (draw|discard|sacrifice|mill|lose)", lambda _: Question("happens"), _does)
_target = Rule[Party]().include(player).include(thing).means("the player", OPP)
question.add(
    f"{_HOW_MANY} [{DAMAGE}] $ ((deal|do) to $|hit $ for)",
    lambda source, to: Question("takes", to, other=source if isinstance(source, Thing) else None),
    _does,
    _target,
)
question.add(
    f"{_HOW_MANY} {DAMAGE} $ (send|point|throw|reflect|redirect) (at|to|back at) $",
    lambda _, to: Question("takes", to),
    _does,
    _target,
)
question.add(f"{_HOW_MANY} [life] $ drain $ for", lambda _, who: Question("pays", who), _does, player)
_THROUGH = "((go|get|come) (through|over|in)|trample* [over|through]|(carry|carries|spill) over)"
_gets_through = table({f"{_HOW_MANY} [{DAMAGE}] [that|will|would|can|i can] {_THROUGH}": True})
question.add("$", lambda _: Question("through"), _gets_through)
question.add("$ to $", lambda _, to: Question("takes", to), _gets_through, _target)
question.means(
    f"{_HOW_MANY} [{DAMAGE}] (can i|i can|do i) (put|push|get|trample) (through|over|in)", Question("through")
)
question.add(f"{_HOW_MANY} [cards] (go [back]|return*) to $ hand", lambda who: Question("receives", who), whose)
question.means(f"{_HOW_MANY} [cards] (get|is) (mill|milled)", Question("mills"))
question.means(f"{_HOW_MANY} commander damage [is that]", Question("damage"))
question.means(f"{_HOW_MANY} {DAMAGE} to each (opp|opponent|player)", Question("damage"))
question.add("is (that|it) $ commander damage", lambda _: Question("commander damage"), oracle.number)
question.add(f"{_HOW_MANY} {DAMAGE} to $", lambda to: Question("takes", to), _target)
question.add(f"{_HOW_MANY} times $ (hit|deal damage)", lambda what: Question("deals", what), _does)
question.add(
    f"{_HOW_MANY} [{DAMAGE}] [i can|can|will] (go|get|is dealt) to $", lambda to: Question("takes", to), _target
)
_IS_THAT = "[is (that|it|this|there)]"
for _words, _asks in {
    f"{DAMAGE} ({_IS_THAT}|(is|get) (dealt|done))": "damage", f"cards {_IS_THAT}": "draws",
    f"(triggers|times|pings) {_IS_THAT}": "times", f"life {_IS_THAT}": "life", f"copies {_IS_THAT}": "copies",
}.items():  # fmt: skip
    question.means(f"{_HOW_MANY} {_words}", Question(_asks))

_at: Rule[Who] = mapped("is $ [left] (at|on)", lambda who: who, subject)
_at.add("$ $ ((go|drop|fall) [down|up] to|(end [up]|be|finish) (at|on))", lambda _, who: who, do, subject)
_at.add("$ (that|this|it) (put|leave) $ (at|on|to)", lambda _, who: who, do, player)
question.add("(what [life [total]]|where|how much life) $", lambda who: Question("life", who), _at)

_HAVE = "(have [left|on it]|get|gain|keep|take|lose|(enter|come in|come back|start|end up) (with|at|on))"
question.add(f"{_HOW_MANY} $ $ {_HAVE}", lambda word, who: about(who, Question("counters", word=word)), counters, _does)
question.add(
    f"{_HOW_MANY} $ ([is [left]|[can] go|end up] on|(do|can) i put on) $",
    lambda word, what: Question("counters", what, word=word),
    counters,
    topic,
)
question.add(
    f"{_HOW_MANY} $ [is (that|it|left)|left]",
    lambda word: Question("counters", {"poison": OPP, "energy": ME}.get(word, IT), word=word),
    counters,
)
question.add(
    "(how (much|many)|what) $ (enter|come in|come back) with", lambda what: about(what, Question("counters")), _does
)
question.means("how much is left", Question("counters", IT))
question.add(f"{_HOW_MANY} life and $ $ (get|gain)", lambda _, __: Question("happens"), counters, _does)

_WHICH = f"({_HOW_MANY}|what|which|what kind of)"
question.add(
    f"{_WHICH} $ $ (get|create|make)", lambda what, who: about(who, Question("tokens", kind=what)), made, _does
)
question.add(
    f"{_HOW_MANY} $ [is (that|it|made|create)|get (make|create)]",
    lambda what: Question("tokens", kind=what),
    made,
    penalty=1,
)
question.add(
    "how many $ (get|create|make)",
    lambda who: Question("tokens", who, Kind(marks=("token",))) if isinstance(who, Who) else Question("counters", who),
    _does,
    penalty=2,
)
question.add(
    f"{_WHICH} $ $ (have [left]|control|end up with)",
    lambda what, who: Question("owns", who, what) if isinstance(who, Who) and "card" not in what.marks else None,
    kind,
    _does,
)
question.add(
    f"{_HOW_MANY} $ $ (give|get|make) $", lambda what, _, who: Question("tokens", who, what), made, _does, player
)
question.add(f"{_HOW_MANY} $ (die|get (kill|destroyed))", lambda _: Question("deaths"), kind)
question.add(f"{_HOW_MANY} $ (survive|is left)", lambda _: Question("left"), kind)
