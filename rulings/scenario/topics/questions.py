"""Questions about a result. "Can I…?" is in `sentences`, since any action can follow it."""

from engine.oracle import phrases as oracle
from engine.oracle.grammar import Rule, maybe, table
from rulings.scenario.phrases import action, item
from rulings.scenario.script import Item, Kind, Party, Question, Respond
from rulings.scenario.topics.players import subject, whose
from rulings.scenario.topics.things import counter_kind, keyword_text, kind, thing, thing_or_ability

_DO = "(do|will|would)"
_IS = "(is|(will|would) be)"
_STILL = "[still|also|even|actually]"

question: Rule[Question] = table({
    "(what (happen|is the (result|outcome|ruling)) [now|next|here|then]|what (will|would) happen|how do (this|that|it) (work|resolve))": Question("happens"),
    "(who win [the game]|who lose|is (it|the game) a draw)": Question("wins"),
})  # fmt: skip
_anyone: Rule[Party] = Rule[Party]().include(thing).include(subject)

_fate = table({
    "(die|get (destroyed|killed)|go to the graveyard)": "dies", "(survive|live|stay [on the battlefield|in play|alive])": "survives",
    "(get|be) countered": "countered", "resolve": "resolves", "fizzle": "fizzles",
    "enter [the battlefield]": "enters", "(trigger|go off)": "triggers", "(come back|return)": "returns",
})  # fmt: skip
question.add(f"{_DO} $ {_STILL} $", lambda about, asks: Question(asks, about), thing_or_ability, _fate)
question.add("is $ countered", lambda about: Question("countered", about), thing_or_ability)
question.add("is $ (dead|destroyed)", lambda about: Question("dies", about), thing)
question.add("is $ [still] (alive|on the battlefield|in play)", lambda about: Question("survives", about), thing)
question.add("how many times do $ trigger", lambda about: Question("times", about), thing_or_ability)
question.add("why (do not $|do $ not) trigger", lambda about: Question("triggers", about), thing_or_ability)
question.add(f"{_DO} $ {_STILL} (lose [the game]|die)", lambda who: Question("loses", who), subject)
question.add(f"{_DO} $ {_STILL} win [the game]", lambda who: Question("wins", who), subject)
question.add(f"{_DO} $ {_STILL} survive", lambda who: Question("survives", who), subject)
question.add("what [will] happen to $", lambda about: Question("fate", about), thing)
question.add("where do $ (go|end up)", lambda about: Question("fate", about), thing)

question.add("what is $ [now]", lambda about: Question("what", about), thing)
question.add(f"(how big|what size) {_IS} $ [now]", lambda about: Question("what", about), thing)
question.add(
    "what is $ 's (power [(and|/) toughness]|toughness|p / t|size|type*|color*)",
    lambda about: Question("what", about),
    thing,
)
question.add(f"is $ {_STILL} [a] $", lambda about, wanted: Question("is", about, wanted), thing, kind)
question.add(f"is $ {_STILL} $", lambda about, color: Question("is", about, Kind(colors=(color,))), thing, oracle.color)
question.add(
    f"is $ {_STILL} $",
    lambda about, word: Question("status", about, word=word),
    thing,
    table({"tapped": "tapped", "untapped": "untapped"}),
)
question.add(
    f"{_DO} $ {_STILL} (have|keep|gain|get) $",
    lambda about, word: Question("has", about, word=word),
    thing,
    keyword_text,
)
question.add("who control $", lambda about: Question("controller", about), thing)

question.add(f"(how much [mana]|what) {_DO} $ cost [to cast]", lambda about: Question("cost", about), thing)
question.add("what is $ 's (mana value|cmc|mv)", lambda about: Question("mana value", about), thing)
question.add("what is the (mana value|cmc|mv) of $", lambda about: Question("mana value", about), thing)
question.add(f"how many cards {_DO} $ draw", lambda who: Question("draws", who), subject)
question.add(f"how much damage {_DO} $ take", lambda about: Question("takes", about), _anyone)
question.add(f"how much damage {_DO} $ (deal|do)", lambda about: Question("deals", about), _anyone)
question.add(
    f"how much life {_DO} $ $",
    lambda who, asks: Question(asks, who),
    subject,
    table({"gain": "gains", "lose": "pays", "(have|end up (with|at))": "life"}),
)
question.add("what is $ life [total]", lambda who: Question("life", who), whose)
question.add(f"how many tokens {_DO} $ (get|create|make)", lambda who: Question("tokens", who), subject)
question.add(
    f"how many $ counters {_DO} $ (have|get|enter with|end up with)",
    lambda word, about: Question("counters", about, word=word or ""),
    maybe(counter_kind),
    _anyone,
)
_measure = table({
    "draw [a card|cards]": "draws", "gain [any|the] life": "gains", "lose [any|the] life": "pays",
    "take [any|the] damage": "takes", "deal [any|its] [combat] damage": "deals", "(get|create|make) (a token|[the] tokens|the token)": "tokens",
})  # fmt: skip
question.add(f"{_DO} $ {_STILL} $", lambda about, asks: Question(asks, about, word="any"), _anyone, _measure)

item.add("$", lambda asked: Item(None, asked), question)
item.add(
    f"{_DO} $ (get|have|receive) (priority|a chance to respond)", lambda who: Item(who, Respond(), asked=True), subject
)
action.means("respond [to (it|that|this)]", Respond())
