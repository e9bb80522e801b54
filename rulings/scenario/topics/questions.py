"""Questions about a result. "Can I…?" is in `sentences`, since any action can follow it."""

from dataclasses import replace

from engine.abilities.terms import Step
from engine.oracle import phrases as oracle
from engine.oracle.grammar import Rule, maybe, table
from rulings.scenario.phrases import action, item
from rulings.scenario.script import ME, Item, Kind, Party, Question, Respond, Thing, Timing
from rulings.scenario.topics.players import subject, whose
from rulings.scenario.topics.things import (
    ability,
    counter_kind,
    how_many,
    keyword_text,
    kind,
    name,
    number,
    party,
    signed,
    thing,
    thing_or_ability,
)

_DO = "(do|will|would)"
_IS = "(is|(will|would) be)"
_STILL = "[even|then]"

question: Rule[Question] = table(
    {
        (
            "(what (happen|is the (result|outcome|ruling)) [now|next|here|then]|what (will|would) happen"
            "|how do (this|that|it) (work|resolve))"
        ): Question("happens"),
        "(who win [the game]|who lose|is (it|the game) a draw)": Question("wins"),
    }
)
_anyone: Rule[Party] = Rule[Party]().include(thing).include(subject)

_fate = table(
    {
        "(die [too|as well|anyway]|get (destroyed|kill)|go to the graveyard)": "dies",
        "(survive|live|stay [on the battlefield|in play|alive])": "survives",
        "(get|be) countered": "countered",
        "resolve": "resolves",
        "fizzle": "fizzles",
        "enter [the battlefield]": "enters",
        "(trigger|go off|happen|get triggered|go on the stack)": "triggers",
        "(come back|return) [to the battlefield]": "returns",
    }
)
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
    f"how many $ counters {_DO} $ (have|get|(enter|come in|end up) with)",
    lambda word, about: Question("counters", about, word=word or ""),
    maybe(counter_kind),
    _anyone,
)
_measure = table(
    {
        "draw [a card|cards|any cards|anything|the card]": "draws",
        "gain [any|the] life": "gains",
        "lose [any|the] life": "pays",
        "take [any|the] damage": "takes",
        "deal [any|its] [combat] damage": "deals",
        "discard [a card|cards|anything]": "discards",
    }
)
question.add(f"{_DO} $ {_STILL} $", lambda about, asks: Question(asks, about, word="any"), _anyone, _measure)

question.add(
    f"{_DO} $ (get|create|make) [a|the|any|my|their] $",
    lambda who, made: Question("tokens", who, word="any") if "card" not in made.marks else None,
    subject,
    kind,
)
_counted = table(
    {"draw": "draws", "gain": "gains", "lose": "pays", "take": "takes", "deal": "deals", "discard": "discards"}
)
question.add(
    f"{_DO} $ $ [the] $ [life|damage|card*]",
    lambda about, asks, amount: Question(asks, about, word="any", amount=amount),
    _anyone,
    _counted,
    number,
)
question.add(
    f"{_DO} $ get [a|the] trigger* (for|from|off [of]) $", lambda _, about: Question("triggers", about), subject, thing
)
question.add(
    f"how many triggers {_DO} $ get (from|off [of]) $", lambda _, about: Question("times", about), subject, thing
)
question.add(
    f"{_DO} $ get [the] $",
    lambda _, about: Question("triggers", about) if about.ability else None,
    subject,
    thing_or_ability,
)
question.add(f"how many cards {_DO} $ (discard|have to discard)", lambda who: Question("discards", who), subject)
question.add(f"how much mana {_DO} $ (have|get|make|add)", lambda who: Question("mana", who), subject)
question.add("is $ (dead|out)", lambda who: Question("loses", who), subject)
question.add(
    f"(is|{_DO}) $ [get|be|stay] (exiled|bounced|sacrifice|in exile|in the graveyard)",
    lambda about: Question("fate", about),
    thing,
    penalty=1,
)
question.add(
    f"(whose|which) (graveyard|hand|zone) {_DO} $ (go to|go|end up in)", lambda about: Question("fate", about), thing
)
question.add(
    f"{_DO} $ (tap|get tapped|become tapped|(enter [the battlefield]|come in|come into play) tapped|stay tapped)",
    lambda about: Question("status", about, word="tapped"),
    thing,
)
question.add(
    f"{_DO} $ (untap|(enter [the battlefield]|come in|come into play) untapped|stay untapped)",
    lambda about: Question("status", about, word="untapped"),
    thing,
)
question.add(f"{_DO} $ (get|keep|have) $ / $", lambda about, *_: Question("what", about), thing, signed, signed)
question.add(
    f"{_DO} $ (get|keep|have|lose) (the|its) (bonus|buff|pump|abilities|counters)",
    lambda about: Question("what", about),
    thing,
)
question.add(
    f"{_DO} $ (become|stay|remain|count as) [a] $", lambda about, wanted: Question("is", about, wanted), thing, kind
)
question.add(f"what {_DO} $ (become|end up as|look like|turn into)", lambda about: Question("what", about), thing)
question.add(
    "what (is|type* is|color* is) the (size|power [(and|/) toughness]|toughness|p / t|stats|type*|color*) of $",
    lambda about: Question("what", about),
    thing,
)
question.add(
    f"how much loyalty {_DO} $ (have|get|(enter|come in|start|end up) with)",
    lambda about: Question("counters", about, word="loyalty"),
    thing,
)
question.add(
    f"how many $ counters (is on|go on|{_DO} i put on) $",
    lambda word, about: Question("counters", about, word=word or ""),
    maybe(counter_kind),
    thing,
)
_IT = Thing(pronoun="it")
question.means("how many counters", Question("counters", _IT)).means(
    "(dead|is that lethal for it)", Question("dies", _IT), penalty=3
)
question.means(
    "(how big|what size|what is its (power [(and|/) toughness]|toughness|p / t|size|stats))", Question("what", _IT)
)
question.means("how much damage [is dealt|total|is that|is it]", Question("damage")).means(
    "how many cards", Question("draws", ME)
).means("how much life", Question("life", ME))
_THROUGH = "(go through|get through|trample* (over|through)|carry over|carries over)"
question.means(f"how much [damage] [will] {_THROUGH}", Question("through")).means(
    f"{_DO} [any|the] (damage|thing) {_THROUGH}", Question("through", word="any")
)
question.means(
    "((who|what|which one|which creature*) (die|survive)|what is the (board|end result)|result|ruling)",
    Question("happens"),
)
question.means("(is (that|this|it) (lethal|game)|do (that|this|it) (win|end) the game)", Question("wins"))
question.means(
    (
        "(is (that|this|it) (legal|ok|okay|allowed|possible|fine|a legal play)|(can|could) (i|they|he|she"
        "|you|opp) do (that|this)|(do|will|would) (that|this|it) work|legal|ok|okay)"
    ),
    Question("legal"),
)
question.means(
    "(is (that|this) (right|correct|true)|right|correct|is i (right|wrong|correct)|who is right|is that how it works)",
    Question("happens"),
)

question.add(
    f"how many [permanents|creatures|lands|things] {_DO} $ [have to] sacrifice",
    lambda who: Question("sacrifices", who),
    subject,
)
question.add(f"how many cards {_DO} $ mill", lambda who: Question("mills", who), subject)
question.add(
    f"how much damage (go|get|is dealt|{_DO} it deal) [through] to $", lambda about: Question("takes", about), party
)
question.means("how much damage (go|get|is dealt) [through] to the player", Question("through")).means(
    "(total damage|damage)", Question("damage")
)
question.add(
    f"how much [mana] {_DO} $ (need|pay|have to pay) (to cast|for) $",
    lambda who, about: Question("cost", replace(about, whose=who)),
    subject,
    thing,
)
question.add(
    "(how much [mana] (do it cost|is it) to cast|what is the cost of) $", lambda about: Question("cost", about), thing
)
question.add(
    f"{_DO} $ (go|come|return) [back] to [my|their|its owner 's|the] (hand|library|command zone|exile)",
    lambda about: Question("fate", about),
    thing,
)
question.add(f"{_DO} $ (get|keep) $ [back]", lambda _, about: Question("fate", about), subject, name, penalty=3)
question.add(f"{_DO} $ get it back", lambda _: Question("fate", _IT), subject)
question.add("(is|was) $ summoning sick", lambda about: Question("status", about, word="summoning sick"), thing)
question.add(f"{_DO} $ have summoning sickness", lambda about: Question("status", about, word="summoning sick"), thing)
question.add(
    f"{_DO} $ (count as|keep) [being] $",
    lambda about, color: Question("is", about, Kind(colors=(color,))),
    thing,
    oracle.color,
)
question.add(
    f"{_DO} $ (trigger|go off) (once|twice|again|for (each|both|all) [of them|one|creature])",
    lambda about: Question("times", about),
    thing_or_ability,
)
question.add(f"{_DO} $ (work|go through|succeed)", lambda about: Question("resolves", about), name)
question.add(
    "(what life [total] is|where is|how much life is) $ (at|on|left with)", lambda who: Question("life", who), subject
)
question.add(f"{_DO} $ (lose|keep) $", lambda about, word: Question("what", about), thing, keyword_text, penalty=1)
question.means(
    "(who (gain|lose) life|who take damage|who draw|(what|which) (resolve|happen|triggers) first"
    "|(what is|in what) [the] order [do (things|they) (happen|resolve)]"
    "|how (will|would) (this|that|it) (work|resolve|play out|go)|how do (this|that|it) (play out|go)"
    "|what go on|then what|now what|what now)",
    Question("happens"),
)
question.means(
    "((can|could) (i|they|he|she|you|opp) even do (that|this)|(is i|is they|is he|is she) allowed to [do (that|this)])",
    Question("legal"),
)

question.add(
    f"how many $ {_DO} $ (get|create|make)",
    lambda made, who: Question("tokens", who) if made.types else None,
    kind,
    subject,
)
question.add(f"{_DO} $ count as (dying|a death)", lambda about: Question("dies", about), thing)
question.add(f"{_DO} $ count as (dying|a death) for $", lambda _, about: Question("triggers", about), thing, thing)
question.add(f"{_DO} $ (have to|need to) sacrifice $", lambda _, about: Question("fate", about), subject, thing)
question.add(f"{_DO} $ get $ [+ 1 / + 1] counter*", lambda about, _: Question("counters", about), thing, how_many)

item.add("$", lambda asked: Item(None, asked), question)
item.add(
    f"{_DO} $ (get|have|receive) (priority|a chance to respond)",
    lambda who: Item(who, Respond(at_all=True), asked=True),
    subject,
)
action.means("respond [to (it|that|this)]", Respond())
question.means(f"{_DO} (he|she) (die|get kill)", Question("dies", _IT))
question.means(f"{_DO} (he|she) (survive|live)", Question("survives", _IT))
question.add(f"{_DO} $ bring $ back", lambda _, about: Question("returns", about), keyword_text, thing)
question.add(
    f"{_DO} $ [get to] $",
    lambda _, about: Question("triggers", about) if about.kind and about.ability else None,
    subject,
    ability,
)
question.add(
    f"how much {_DO} $ $",
    lambda who, asks: Question(asks, who),
    subject,
    table({"take": "takes", "lose": "pays", "gain": "gains"}),
)
question.add(
    f"how (much|many) $ [counters] {_DO} $ (get|have|end up with)",
    lambda word, who: Question("counters", who, word=word),
    table({"poison": "poison", "energy": "energy"}),
    subject,
)
question.add("how much is $", lambda about: Question("cost", about), thing)
question.add(f"how much [mana] {_DO} $ (have to|need to) pay", lambda who: Question("paid", who), subject)
question.add(
    "can $ (tap for|make|produce|add) $ [mana]",
    lambda about, color: Question("makes", about, word=color),
    thing,
    oracle.color,
)
question.add(
    f"(what [color*|mana]|how much mana) {_DO} $ (make|produce|add|tap for)",
    lambda about: Question("makes", about),
    thing,
)
question.add("can $ kill $", lambda _, about: Question("dies", about) if about.pronoun else None, subject, thing)
question.means(f"{_DO} (the|that|its) damage (happen|get dealt|resolve)", Question("damage", word="any"))
question.means("how many tokens", Question("tokens", ME))
# These add nothing to the question.
_EVEN = "(even (with|though it have|through)|despite)"
item.add(
    f"$ {_EVEN} $",
    lambda asked, _: Item(None, asked) if isinstance(asked.about, Thing) and asked.about.pronoun else None,
    question,
    keyword_text,
)
item.add(
    "$ (when|after|once) (the|that) (pump|buff|bonus|effect) (wears off|ends)",
    lambda asked: Item(None, asked, Timing(steps=(Step.CLEANUP,))),
    question,
)
