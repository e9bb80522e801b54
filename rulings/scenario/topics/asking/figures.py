""" "How much?" and "How many?"."""

from engine.abilities.terms import Zone
from engine.oracle import phrases as oracle
from engine.oracle.grammar import Rule, mapped, maybe, table
from rulings.scenario.phrases import Narrowed, gerund, in_any_tense, items
from rulings.scenario.script import IT, ME, OPP, Involved, Item, Kind, Party, Question, Thing, Who
from rulings.scenario.topics.asking.figure_predicates import DAMAGE, counters, figures, made
from rulings.scenario.topics.asking.player_predicates import deed
from rulings.scenario.topics.asking.predicates import ANY, mana_color, of_a_player, of_a_thing
from rulings.scenario.topics.asking.yes_or_no import about, do, modal, question, someone, topic
from rulings.scenario.topics.board import zone
from rulings.scenario.topics.keyword_verbs import printed_keyword
from rulings.scenario.topics.kinds import kind
from rulings.scenario.topics.names import name
from rulings.scenario.topics.players import player, subject, whose
from rulings.scenario.topics.things import noun, thing, things

_HOW_MANY = "(how (much|many) [more|total|extra]|what is the (most|max|maximum))"
_does: Rule[Party] = Rule()
_does.add("[[in] total] $ $ $", lambda _, who, __: who, do, someone, modal)
_does.add("(can $|$ can|is $ going to)", lambda who: who, someone, penalty=1)
_COUNTED_ZONES = (Zone.GRAVEYARD, Zone.LIBRARY, Zone.EXILE)
_BOTH = "(do|will|would) (we [each|both]|each (player|of us)|both (players|of us)|everyone)"


def _ask_how_many(words: str, asks: str, penalty: int = 0) -> None:
    question.add(f"{_HOW_MANY} {words}", lambda who: about(who, Question(asks)), _does, penalty=penalty)


def _ask_figure(asks: str, verb: str, unit: str) -> None:
    _ask_how_many(f"[{unit}] $ {verb}", asks)
    doing = gerund(table({verb: Question(asks)}))
    question.add(f"{_HOW_MANY} [{unit}] is $ $", about, someone, doing)
    question.add(f"{_HOW_MANY} [{unit}] $ end up $", about, _does, doing)
    done = in_any_tense(table({verb: Question(asks)}))
    question.add(f"{_HOW_MANY} [{unit}] (should|would) $ have $", about, someone, done)
    question.means(f"{_HOW_MANY} [{unit}] {_BOTH} {verb}", Question(asks))


for _figure in figures:
    _ask_figure(*_figure)
for _figure in (
    ("deals", "(redirect|reflect|send back)", DAMAGE),
    ("deals", "ping for", DAMAGE),
    ("drains", "drain [for]", "life"),
    ("pays", "get drained [for]", "life"),
):
    _ask_figure(*_figure)
for _words, _asks in {
    "life $ pay": "pays", "pings $ take": "takes", "times $ cascade": "times",
    "life $ get [back]": "gains", "cards $ get": "receives", "mana $ get": "adds", "mana $ (make|add)": "adds",
    "mana $ (have|end up with) [floating|left|available]": "mana", "cards $ (have|end up with|hold) [in hand]": "hand",
    "life $ (have [left]|end [up] (with|at|on))": "life", "copies $ (get|make)": "copies",
    "(times|triggers|pings|drains) $ (trigger|get|go off|ping|happen)": "times",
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
question.add("how many $ $ (have|control|end [up] with)", lambda *_: Question("left"), name, _does)
question.means("(what|which) counters (is left|is on it|do it have|remain)", Question("counters", IT))
question.add("how many [of them] $ keep", lambda _: Question("left"), _does)
question.means(f"{_HOW_MANY} [of them] (untap|get (exile|exiled|bounced|tapped)|come back)", Question("happens"))
question.add("(who|which [one|creature]) get [the] $", lambda word: Question("gets counters", word=word), counters)
question.add("how many times $ $", lambda who, _: about(who, Question("times")), _does, of_a_player, penalty=3)
question.add(
    "how many [separate] times $ gain life",
    lambda who: Question("does", who, word="gain life", either=True) if isinstance(who, Who) else None,
    _does,
)
question.add("how many times $ $", lambda who, word: about(who, Question("does", word=word, either=True)), _does, deed)
question.add("how many $ [triggers] [do i get]", lambda word: Question("times", word=word), printed_keyword, penalty=2)
question.add("(which|what) (side|face) $ $ [enter|come in] [on|as]", lambda _, what: Question("what", what), do, topic)
question.add("how many cards is [left] in $ hand", lambda who: Question("hand", who), whose, penalty=-2)
question.add("what is $ speed", lambda who: Question("speed", who), whose)
question.add("(should|would) $ have $", about, subject, in_any_tense(of_a_player), penalty=2)
question.add("(should|would) $ have $", about, topic, in_any_tense(of_a_thing), penalty=2)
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
    f"{_HOW_MANY} {DAMAGE} $ (send|point|throw|reflect|redirect|shoot) (at|to|back at) $",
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
question.means(f"{_HOW_MANY} life (is|get) (gain|gained)", Question("gains"))
question.means(f"{_HOW_MANY} life (is|get) (lose|lost)", Question("pays"))
question.means(f"{_HOW_MANY} [cards] (is|get) (draw|drawn)", Question("draws"))
question.means(f"{_HOW_MANY} commander damage [is that]", Question("damage"))
question.means(f"{_HOW_MANY} {DAMAGE} to each (opp|opponent|player)", Question("damage"))
question.add(
    f"{_HOW_MANY} commander damage (have $ (taken|take)|do $ (have|take))",
    lambda _: Question("commander damage", either=True),
    subject,
)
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

_HAVE = "(have [left|on it]|get|gain|keep|take|lose|add|(enter|come in|come back|start|end [up]) (with|at|on))"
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
question.add("what loyalty is $ (at|on)", lambda what: Question("counters", what, word="loyalty"), topic)
question.means("how (much of|big) a (pump|buff|bonus) is (it|that)", Question("happens"))
question.means("how much is left", Question("counters", IT))
question.add(f"{_HOW_MANY} life and $ $ (get|gain)", lambda _, __: Question("happens"), counters, _does)

_WHICH = f"({_HOW_MANY}|what|which|what kind of)"
question.add(
    f"{_WHICH} $ $ (get|create|make)", lambda what, who: about(who, Question("tokens", kind=what)), made, _does
)
question.add(
    f"{_HOW_MANY} $ [is (that|it|make|create)|get (make|create)]",
    lambda what: Question("tokens", kind=what),
    made,
    penalty=1,
)
question.add("is (a|the) $ (make|create)", lambda what: Question("tokens", kind=what, word=ANY), made)
question.add("(what|which) $ (is|get) (make|create)", lambda what: Question("tokens", kind=what), made)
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
question.means("how many [of them] die", Question("deaths"))
question.add(f"{_HOW_MANY} $ (survive|is left)", lambda _: Question("left"), kind)
question.add("how many of $ (die|get (kill|destroyed))", lambda _: Question("deaths"), things)
question.add(
    "how many [more] lands $ play [this turn|per turn|a turn|each turn]", lambda who: Question("land plays", who), _does
)
question.means(f"{_HOW_MANY} {DAMAGE} (is|get) prevented", Question("prevented"))
question.add(f"{_HOW_MANY} {DAMAGE} $ prevent", lambda _: Question("prevented"), _does)
question.add(
    "what is $ at", lambda what: Question("counters", what, word="loyalty") if what.pronoun else None, topic, penalty=3
)
question.add(
    "how many $ is [left|there] in [the] $ $",
    lambda sort, who, where: Question("zone", who, sort, zone=where) if where in _COUNTED_ZONES else None,
    kind,
    maybe(whose),
    zone,
    penalty=-6,
)
question.add(
    "how many $ $ have [left] in [the] $ $",
    lambda sort, who, _, where: Question("zone", who, sort, zone=where) if where in _COUNTED_ZONES else None,
    kind,
    _does,
    maybe(whose),
    zone,
    penalty=-6,
)
question.add(
    "how many cards $ have left", lambda who: Question("hand", who) if isinstance(who, Who) else None, _does, penalty=2
)
question.means("(which|who) [one|creature] is (bigger|smaller|larger)", Question("what", Thing(pronoun="them")))
question.means("who (have|is at|is on) (more|less|the most|higher|lower) life", Question("life"))
question.add("how many $ untap", lambda _: Question("untapping", ME), maybe(kind), penalty=-3)
question.add(
    "how (much|many) $ $",
    lambda *_: Question("happens"),
    _does,
    table({"(connive|explore|amass|scry|surveil)": True}),
    penalty=-2,
)
question.add(f"{_HOW_MANY} {DAMAGE} come back at $", lambda who: Question("takes", who), player)
question.means(f"{_HOW_MANY} {DAMAGE} do the trigger* (do|deal)", Question("deals", ME, outside_combat=True))
question.add(
    f"{_HOW_MANY} [{DAMAGE}] (can i|i can|do i) (put|assign|push|send|trample over) (on|to|at) $",
    lambda to: Question("takes", to),
    _target,
)
question.add("what $ take", lambda who: Question("takes", who) if isinstance(who, Who) else None, _does)
question.add(
    f"{_HOW_MANY} [cards] $ (search|look at|see)",
    lambda _: Question("happens"),
    Narrowed(_does, lambda text, _: text.lexicon.is_printed("searches the top")),
    penalty=-2,
)
question.add(
    "do $ life [total] $",
    lambda who, asks: Question(asks, who, word="any"),
    whose,
    table({"(go down|drop|decrease)": "pays", "(go up|increase)": "gains"}),
)
items.add(
    f"{_HOW_MANY} {DAMAGE} do $ make $ (deal|do|hit for)",
    lambda helper, one: (Involved(helper), Involved(one), Item(None, Question("deals", one))),
    name,
    thing,
)
