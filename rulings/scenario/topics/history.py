"""What happened earlier in the turn or the game."""

import re
from functools import partial

from engine.abilities import actions, refs
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from engine.game.choices import Topic
from engine.oracle.grammar import Rule, mapped, maybe, table
from rulings.scenario.effects import FIRST
from rulings.scenario.markers import DEPARTURES
from rulings.scenario.phrases import Narrowed, Words, deeds, fact, item, items
from rulings.scenario.script import (
    ME,
    OPP,
    PLAIN,
    SAME_PLAYER,
    Activate,
    Answer,
    Attack,
    Concede,
    Details,
    Happening,
    InState,
    Item,
    Kind,
    Pending,
    Play,
    Standing,
    Status,
    Thing,
    Timing,
    Use,
)
from rulings.scenario.story import opponent_of
from rulings.scenario.topics.ability_names import ability, thing_or_ability
from rulings.scenario.topics.actions import details, ending, joined
from rulings.scenario.topics.kinds import kind
from rulings.scenario.topics.mana import letters
from rulings.scenario.topics.names import name, typed_as
from rulings.scenario.topics.numbers import number
from rulings.scenario.topics.players import doer, known_player, subject, whose
from rulings.scenario.topics.shorthand import HAVE, NO_NEWS, ability_of, aimed, in_state, out
from rulings.scenario.topics.things import thing


def _has_returned_by(keyword: str, text: Words, _: Thing) -> bool:
    """Whether the sentence tells that it has, of a card with that keyword."""
    told = re.search(r"(?i)\b(once|already|came back|persisted|used)\b", text.typed(0, text.length))
    is_asked = [one.word for one in text.lexicon.tokens[text.offset + text.length :][:1]] == ["?"]
    return bool(told) and not is_asked and text.lexicon.is_printed(rf"\b{keyword}\b")


fact.add(
    "$ is under $",
    lambda one, aura: InState(in_state(one, Status("wearing", other=aura))),
    thing,
    typed_as("Enchant creature"),
    penalty=1,
)
item.add("$ (is|have been) crewed", lambda one: Item(one.whose or ME, Activate(ability_of(one, "Crew"))), thing)
item.add(
    "$ (take|have taken|is dealt|have been dealt) damage this turn",
    lambda who: Item(opponent_of(who), Happening((who,), actions.DealDamage(refs.THIS, 1, FIRST))),
    subject,
)
item.add(
    "$ have $ (on the stack|coming in|incoming) $",
    lambda who, card, how: Item(who, Pending(card, joined(how))),
    subject,
    thing_or_ability,
    details,
)
item.add("$ first spell [this turn|of the turn] is $", lambda who, card: Item(who, Play(card)), whose, thing)
item.add(
    "$ is on the stack $", lambda card, how: Item(card.whose, Pending(card, joined(how))), thing_or_ability, details
)
item.add("$ on the stack", lambda card: Item(card.whose, Pending(card)), ability, penalty=2)
_departure = table({word: word for word in DEPARTURES})
fact.add(f"$ {HAVE} $ [on|active|online]", Standing, doer, _departure)
fact.add("$ [is] (on|active|online)", lambda word: Standing(SAME_PLAYER, word), _departure)
ending.add("with $ [on|active|online]", lambda word: Details(keywords=(word,)), _departure)
fact.means("([with|i have] (no|without)|i do not have) (delirium|threshold|metalcraft|revolt|morbid)", NO_NEWS)
fact.add(
    "$ (drew|have drawn) (for [the|my|their|his|her] turn|[a card|once] this turn)",
    lambda who: Standing(who, "draws", 1),
    doer,
)
fact.add(
    "$ drew",
    lambda who: Standing(who, "draws", 1),
    Narrowed(doer, lambda text, _: "already drew" in text.lexicon.text.lower()),
)
fact.add(
    "$ [have] ((play|make|use) (my|their|his|her) land [drop] [this turn|for [the] turn]"
    "|play one [from [my] hand] this turn)",
    lambda who: Standing(who, "lands", 1),
    doer,
)
fact.add(
    "$ [have] play one",
    lambda who: Standing(who, "lands", 1),
    Narrowed(doer, lambda text, _: "land" in text.tokens),
    penalty=-3,
)
fact.add(
    "$ (have|do) not [yet] (gain [any] life|cast (anything|any spells|a spell)|play a land|attack|drawn [a card])"
    " [yet] [this turn] [yet]",
    lambda who: out(who, ()),
    doer,
)
ending.means("(of|for) the turn", PLAIN, penalty=3)
ending.means("(with no land drop|(without|[with] no) (landfall|revolt|morbid|delirium|raid|metalcraft))", PLAIN).means(
    "[,] [for] [the] first time", PLAIN
)
ending.means("without (escaping|evoking|overloading) [it]", PLAIN)
ending.means("(unkicked|without kicker|without kicking it)", Details(answers=(Answer(word="no"),)))
for _verb, _effect in (("gain", actions.GainLife(1)), ("lose", actions.LoseLife(1))):
    item.include(mapped(f"$ [have] {_verb} life this turn", partial(Item, deed=Happening((), _effect)), doer))
for _keyword, _counter in (("persist", "-1/-1"), ("undying", "+1/+1")):
    fact.add(
        f"$ [have] (die|persisted|(come|came) back [(from|with) {_keyword}]|(use|used) [its] {_keyword}) $ [before]",
        partial(lambda word, one, _: InState(in_state(one, Status("counters", 1, word))), _counter),
        Narrowed(thing, partial(_has_returned_by, _keyword)),
        maybe(table({"once": True})),
        penalty=-3,
    )
items.add(
    "$ (tap*|tapped) out (to|for) $",
    lambda who, done: (*(Item(who, one) for one in done), Item(who, Answer(word="no", every_time=True), implied=True)),
    doer,
    deeds,
)
fact.add("after $ [normal|regular] draw [step|for [the] turn]", lambda who: Standing(who, "draws", 1), whose)
fact.means("(having drawn|after drawing) [for [the] turn]", Standing(SAME_PLAYER, "draws", 1))
ending.add("[the|its] trigger target* $", aimed, thing)
item.add("$ (is|get) animated", lambda land: Item(land.whose or SAME_PLAYER, Use(land, verb="animate")), thing)
item.add(
    "$ (discard|go to discard) [a card|down] (to|for) hand size",
    lambda who: Item(who, Happening((Thing(kind=Kind(marks=("card",))),), actions.Discard(FIRST), Zone.HAND)),
    doer,
)
item.add(
    "$ discard $ (to|for) hand size",
    lambda who, card: Item(who, Happening((card,), actions.Discard(FIRST), Zone.HAND)),
    doer,
    name,
)
item.add(
    "$ (get knocked out|is knocked out|is eliminated|get eliminated|(leave*|left|lose) the game)",
    lambda who: Item(who, Concede()),
    subject,
    penalty=6,
)
item.add("$ die", lambda who: Item(who, Concede()), known_player, penalty=6)
item.add("$ have $ resolve $", lambda who, card, how: Item(who, Play(card, joined(how))), subject, name, details)
fact.means("([my|the] first (cast|time casting (it|him|her))|never [been] cast)", NO_NEWS)
fact.add("$ have not (animate*|crew*) $", lambda *_: NO_NEWS, subject, thing)
fact.add(
    "$ pay $ [mana] for (it|him|her)",
    lambda *_: NO_NEWS,
    doer,
    Rule[object]().include(letters).include(number),
    penalty=6,
)
fact.add(
    "$ (trample* (the rest [over]|(over|through) [for|with] the rest)|deal (its|their) damage)", lambda _: NO_NEWS, doer
)
items.add(
    "$ (have|control) $ on its $",
    lambda who, card, _: (Item(who, Play(card), Timing(story="last turn")),),
    doer,
    typed_as("Living weapon|For Mirrodin|Job select"),
    kind,
)
items.add(
    "$ (have|control) [a] $ ['s] germ [token]",
    lambda who, card: (Item(who, Play(card), Timing(story="last turn")),),
    doer,
    typed_as("Living weapon"),
)
items.add(
    "$ have $ (up|active)",
    lambda who, card: (Item(who, Play(card)),),
    doer,
    typed_as(r"\A.*Instant[\s\S]*Until your next turn"),
)
items.add(
    "$ (have|control) $ bestowed (on|onto) $",
    lambda who, card, host: (Item(who, Play(card, Details(targets=(host,), keywords=("bestow",)))),),
    doer,
    name,
    thing,
)
fact.add("$ trample* (over|through) [for] $", lambda *_: NO_NEWS, doer, number)
fact.add(
    "$ $ $",
    lambda who, how, card: out(who, (in_state(card, Status("face down", word=how)),)),
    doer,
    table({"manifest*": "manifested", "(cloak*|cloaked)": "cloaked"}),
    thing,
)
fact.add("(no|without) $", lambda none: NO_NEWS if none.kind else None, thing, penalty=5)
deeds.add(
    "exert* $ $",
    lambda one, at: (Attack((one,)), Answer(word="yes"), *[Answer(at, topic=Topic.TARGET)] * bool(at)),
    thing,
    maybe(mapped("[,] (targeting|at|to (hit|kill|shoot|target)) $", lambda at: at, thing)),
)
item.add(
    "$ (is in effect|is active)",
    lambda card: Item(card.whose or OPP, Play(replace(card, whose=None), as_spell=False)) if card.card else None,
    thing,
)
item.means(
    "with landfall", Item(SAME_PLAYER, Play(Thing(kind=Kind(types=("Land",))), as_spell=False), Timing(story="before"))
)
