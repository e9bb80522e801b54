"""What a spell or ability is used for: "to save it from Murder", "choosing creatures"."""

from engine.abilities.record import replace
from engine.game.choices import Topic
from engine.oracle import phrases as oracle
from engine.oracle.grammar import Rule, mapped, maybe, table
from rulings.scenario.phrases import Narrowed, action, gerund, several
from rulings.scenario.script import (
    EVERY_MODE,
    FREELY,
    HER,
    HIM,
    IT,
    ME,
    PLAIN,
    SOUGHT,
    UNAIMED,
    Activate,
    Answer,
    Details,
    Question,
    Thing,
)
from rulings.scenario.topics.ability_names import party, thing_or_ability
from rulings.scenario.topics.actions import delving, ending
from rulings.scenario.topics.choices import NO_MORE
from rulings.scenario.topics.effect_verbs import base_effect
from rulings.scenario.topics.kinds import kind, rules_text
from rulings.scenario.topics.names import name
from rulings.scenario.topics.numbers import number
from rulings.scenario.topics.shorthand import BURIED, FROM_HAND, aimed, in_state
from rulings.scenario.topics.things import thing, things


def _duel(one: Thing, other: Thing) -> Details | None:
    """The caster's own creature is the first target."""
    if one.whose == other.whose:
        return None
    return Details(targets=(other, one) if other.whose == ME else (one, other), mode_words=("fight",))


_foiled = maybe(mapped("(from|against) $", lambda threat: threat, thing_or_ability))
_SAVE = "(save|protect|keep|rescue)"
ending.add(
    f"[in order|just] to {_SAVE} $ [alive] $",
    lambda saved, threat: Details(targets=(saved,), against=threat, purpose=Question("survives", saved)),
    thing,
    _foiled,
)
ending.add("to (kill|destroy|finish off) $", lambda at: Details(targets=(at,), purpose=Question("dies", at)), thing)
ending.add(
    "to $",
    lambda use: replace(
        use.details,
        purpose=Question("survives", use.details.targets[0]) if use.verb == "save" and use.details.targets else None,
    ),
    Narrowed(base_effect, lambda _, use: use.verb != "save" or use.details.targets not in ((HIM,), (HER,))),
    penalty=1,
)
ending.add("to stop $", lambda spell: Details(targets=(spell,), purpose=Question("countered", spell)), thing_or_ability)
ending.add(
    "$",
    lambda use: replace(use.details, mode_words=(use.verb,) * (use.verb in ("destroy", "exile", "counter"))),
    gerund(base_effect),
    penalty=2,
)
_GISTS = {"gain [the|some] life": "gain", "draw [a card|cards]": "draw", "scry": "scry", "(make|get) a token": "create"}
ending.add("to $", lambda word: Details(gist=word), table(_GISTS))
ending.add("(to gain|gaining) $ [life]", lambda amount: Details(gist="gain", figure=amount), number)
ending.add("to deal $ [damage]", lambda amount: Details(gist="damage", figure=amount), number, penalty=-2)
ending.add("to draw $ [card*]", lambda count: Details(gist="draw", figure=count), number)
ending.means(
    "(for free|without paying [(its|the) [mana] cost|mana|for it]|for its alt cost)", Details(keywords=("alternative",))
)
ending.means("[and] attaching it", Details(answers=(Answer(word="yes"),)), penalty=2)
ending.means(
    "without (having|paying) the (extra [mana]|ward [cost]|mana for [the] ward)", Details(answers=(Answer(word="no"),))
)
ending.means("tapped out", Details(answers=(Answer(word="no", every_time=True),)), penalty=-2)
ending.means("untapped", Details(answers=(Answer(word="yes"),)))
ending.means(
    "(paying [the] life|and pay [the] life|with life)", Details(answers=(Answer(word="yes", every_time=True),))
)
ending.means(
    "(tapped|without paying [the] [2] life|(paying|for) [the] full (mana|cost|price))",
    Details(answers=(Answer(word="no"),)),
)
ending.add(
    "(with|using|having|making) $ (on|against|at|fight|hit|bite|targeting) $",
    lambda one, other: None if other == IT and not one.whose else aimed(one, other),
    thing,
    party,
    penalty=1,
)
ending.add("to fight $ (with|against|and) $", _duel, thing, thing, penalty=-3)
ending.add(
    "(with|between) $ and $",
    lambda one, other: aimed(one, other) if one.whose and other.whose not in (None, one.whose) else None,
    thing,
    thing,
)
ending.add(
    "[,] all [the copies|of them] (at|on|targeting) $",
    lambda at: Details(targets=(at,), answers=(Answer(word="no", every_time=True),)),
    party,
)
ending.add("[by] (delving|and delve) [away] $", delving, number)
ending.add("(so [that] it target*|(to make|making) it target) $", aimed, party, penalty=-2)
ending.add("for $", lambda text: Details(mode_words=text), rules_text, penalty=1)
ending.add(
    "$ and drawing [a card]",
    lambda use: replace(use.details, mode_words=(use.verb, "draw")),
    Narrowed(gerund(base_effect), lambda text, _: text.lexicon.is_printed("• draw")),
    penalty=-2,
)
ending.add(
    "to $ and $",
    lambda use, word: replace(use.details, mode_words=(use.verb, word)),
    base_effect,
    table({"draw [a card]": "draw"}),
)
ending.add(
    "(for a|fetching [a]|finding [a]|to (get|fetch|find) [a]) $",
    lambda found: Details(answers=(Answer(in_state(found, SOUGHT)),)),
    name,
)
ending.add(
    "for $",
    lambda found: Details(answers=tuple(Answer(in_state(one, SOUGHT)) for one in found)),
    Narrowed(several(name), lambda text, _: text.lexicon.is_printed("search your library")),
    penalty=7,
)
action.add(
    "regenerate from $ with $",
    lambda threat, saved: Activate(saved, Details(against=threat, purpose=Question("survives", saved))),
    thing,
    thing,
    penalty=-2,
)
action.add(
    "regenerate $ from $",
    lambda saved, threat: Activate(saved, Details(against=threat, purpose=Question("survives", saved))),
    thing,
    thing,
)

# Modes, by what they do
_MODE_WORDS = """
    artifact counter creature damage destroy discard draw enchantment exile graveyard indestructible life nontoken
    planeswalker tap token
"""
_mode_word = table({f"{word}*": word for word in _MODE_WORDS.split()}).means("bounce*", "return")
_mode_word.means("non token", "nontoken").means("double strike", "double strike")
_mode: Rule[str] = Rule[str]().include(_mode_word)
_mode.add("$ [all|a|target] $", lambda first, second: f"{first} {second}", _mode_word, _mode_word)
ending.add(
    "(choosing|picking|with|on|using|for) [the] $ mode*", lambda words: Details(mode_words=words), several(_mode)
)
ending.add("(choosing|picking) [to] $", lambda words: Details(mode_words=words), several(_mode), penalty=3)
ending.add("(exiling|destroying) [all] $", lambda words: Details(mode_words=words), several(_mode_word), penalty=-1)
ending.means(
    "(choosing|picking|with|using|,) (all [the|four|4|three|3] modes|every mode)", Details(mode_words=(EVERY_MODE,)), -2
)
ending.add(
    "by giving $ protection from $", lambda _, color: Details(answers=(Answer(word=color),)), thing, oracle.color
)
ending.add("for [the] $", lambda word: Details(mode_words=(word,)), _mode_word, penalty=5)
ending.add("for $ damage", lambda amount: Details(mode_words=("damage",), figure=amount), number)
ending.add("[,] $ mode*", lambda words: Details(mode_words=words), several(_mode), penalty=1)
ending.add("(making|giving) $ $", lambda _, text: Details(mode_words=text[:1]), thing, rules_text)
ending.add("for $ life", lambda life: Details(life=life), number)
ending.add(
    "(for|with|paying) $ [mana] (and|plus|+) $ life", lambda _, life: Details(life=life), number, number, penalty=-2
)
ending.add("for $ mana", lambda price: Details(purpose=Question("paid", amount=price)), number)
ending.add("into [a] $", lambda _: PLAIN, kind, penalty=2)
ending.add("to get $ (through|in)", lambda at: Details(targets=(at,), purpose=Question("connects", at)), thing)
ending.means("from (exile|there|[my|the|their] (graveyard|yard)|the command zone)", PLAIN, penalty=9)
ending.add(
    "to make $ unblocked",
    lambda at: Details(targets=(at,), purpose=Question("status", at, word="unblocked")),
    thing,
    penalty=-4,
)
ending.add(
    "(putting|with) (all [the|of the]|the) counters on $",
    lambda at: Details(answers=(Answer(at, topic=Topic.TARGET, every_time=True),)),
    thing,
)
ending.add("as my $", lambda _: PLAIN, kind, penalty=4)
ending.add("(1|one) and (1|one) (on|to|at) $", lambda at: aimed(*at), things)
ending.add("(on top of|under) $", aimed, thing, penalty=2)
ending.add("(splitting|split) [it|the damage] (between|among) $", lambda at: aimed(*at), things)
ending.means("((on|at) (0|zero)|with (0|zero|no) counters [on it])", PLAIN)
ending.means("for (the win|lethal|game)", Details(purpose=Question("wins", ME)))
ending.means("[right] back", PLAIN, penalty=8)
ending.means("(for (life|value|a card|the trigger)|with the trigger)", PLAIN)
ending.means(
    "((off [of]|from|with|via|through) cascade|(off [of]|from|out of) suspend)", Details(keywords=(FREELY,)), penalty=-1
)
ending.add(
    "to (trigger|set off) [prowess on] $", lambda one: Details(purpose=Question("triggers", one)), thing, penalty=3
)
ending.means("(for its (normal|regular|mana) cost|myself|[as my land] for [the] turn)", PLAIN)
ending.add(
    "[by] delving [away] $",
    lambda cards: Details(keywords=("delve",), paid_with=tuple(in_state(one, BURIED) for one in cards)),
    things,
)
ending.add(
    "[,] [for|dealing|with] $ [damage] (each (on|to|at)|(on|to|at) each of) $",
    lambda amount, at: Details(targets=at, figure=amount),
    number,
    things,
)
ending.means("(for|to (get|fetch|find)) a (basic [land]|land)", PLAIN)
ending.add(
    "([,] $ [damage] (on|to|at)|for $ [damage] [on|to|at]) each",
    lambda amount: Details(targets=(Thing(pronoun="them"),), figure=amount),
    number,
    penalty=3,
)
ending.add(
    "(to put|putting) [in] $ [in|into play|onto the battlefield]",
    lambda card: Details(answers=(Answer(word="yes"), Answer(in_state(card, FROM_HAND)))),
    Narrowed(thing, lambda _, card: not card.pronoun and not card.whose),
)
_AT_NOTHING = Details(keywords=(UNAIMED,), answers=(Answer(word=NO_MORE, topic=Topic.TARGET),))
ending.means("(with no (target|targets)|without (a target|[any] targets|targeting anything))", _AT_NOTHING)
ending.add(
    "with no (target|targets) [just|only] to trigger $",
    lambda _: _AT_NOTHING,
    Rule[object]().include(thing).include(oracle.keyword_name),
)
ending.add(
    "without paying [the] $",
    lambda _: PLAIN,
    Narrowed(number, lambda text, _: text.lexicon.is_printed("ignore this effect")),
)
