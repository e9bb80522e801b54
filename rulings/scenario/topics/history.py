"""What happened earlier in the turn or the game, and letting time pass."""

import re
from functools import partial

from engine.abilities import actions, refs
from engine.abilities.record import replace
from engine.abilities.terms import Step, Zone
from engine.game.choices import Topic
from engine.oracle.grammar import Rule, mapped, maybe, table
from engine.oracle.topics.words import ordinal
from rulings.scenario.effects import FIRST
from rulings.scenario.markers import DEPARTURES
from rulings.scenario.phrases import Narrowed, Words, action, deeds, fact, item, items
from rulings.scenario.script import (
    ME,
    OPP,
    PLAIN,
    SAME_PLAYER,
    SUBJECT,
    Activate,
    Answer,
    Attack,
    Concede,
    Details,
    Happening,
    Holding,
    InState,
    Item,
    Kind,
    Now,
    Pending,
    Play,
    RunOn,
    Standing,
    Statement,
    Status,
    Thing,
    Timing,
    Use,
)
from rulings.scenario.story import opponent_of
from rulings.scenario.topics.ability_names import ability, thing_or_ability
from rulings.scenario.topics.actions import details, ending, joined
from rulings.scenario.topics.board import times
from rulings.scenario.topics.kinds import kind
from rulings.scenario.topics.mana import letters
from rulings.scenario.topics.names import aimed_name, name, typed_as
from rulings.scenario.topics.numbers import how_many, number
from rulings.scenario.topics.players import doer, known_player, player, subject, whose
from rulings.scenario.topics.shorthand import HAVE, HOLDS_A_CARD, NO_NEWS, ability_of, aimed, in_state, out
from rulings.scenario.topics.things import thing
from rulings.scenario.topics.timing import steps


def _may_be_a_commander(text: Words, one: Thing) -> bool:
    is_a_legend = not one.card or "Legendary" in text.lexicon.library.printed(one.card).faces[0].type_line
    return is_a_legend or "command" in text.lexicon.text.lower()


def _holds_cards(text: Words, one: Thing) -> bool:
    printed = text.lexicon.library.printed(one.card).faces[0].text if one.card else ""
    return bool(re.search(HOLDS_A_CARD, printed))


def _has_returned_by(keyword: str, text: Words, _: Thing) -> bool:
    """Whether the sentence tells that it has, of a card with that keyword."""
    told = re.search(r"(?i)\b(once|already|came back|persisted|used)\b", text.typed(0, text.length))
    is_asked = [one.word for one in text.lexicon.tokens[text.offset + text.length :][:1]] == ["?"]
    return bool(told) and not is_asked and text.lexicon.is_printed(rf"\b{keyword}\b")


items.add(
    "$ (have|control) $ ((with|that have) $ (exiled|under it)|(exiling|stealing) $)",
    lambda who, card, taken: (Item(who, Play(card, aimed(taken), as_spell=False)),),
    doer,
    name,
    thing,
)
items.add(
    "$ (have|control) $ with $ exiled (under|with|by) it",
    lambda who, card, taken: (Item(who, Use(card, aimed(taken))),),
    doer,
    name,
    thing,
)
items.add(
    "$ $ (have|hold*) $",
    lambda who, card, taken: (Item(who, Play(card, aimed(taken), as_spell=False)),) if taken.whose else None,
    whose,
    typed_as(r"enters, exile [^.]*target"),
    thing,
)
items.add(
    "$ (have|control) $ holding $",
    lambda who, card, taken: (Item(who, Play(card, aimed(taken), as_spell=False)),),
    doer,
    aimed_name,
    thing,
    penalty=-2,
)
items.add(
    "$ have $ (exiled|under it)",
    lambda card, taken: (
        Item(card.whose or SAME_PLAYER, Play(replace(card, whose=None), aimed(taken), as_spell=False)),
    ),
    thing,
    thing,
)
items.add(
    "$ (is|get) ([exiled] under|exiled (with|by)) $",
    lambda taken, card: (
        Item(card.whose or opponent_of(taken.whose), Play(replace(card, whose=None), aimed(taken), as_spell=False)),
    ),
    thing,
    Narrowed(thing, _holds_cards),
    penalty=2,
)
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

_SPELLS = "[other|previous] spell* [this turn|before (it|that)]"
fact.add(f"(after [casting]|having cast) $ {_SPELLS}", lambda count: Standing(SAME_PLAYER, "spells", count), how_many)
fact.add("[the|my] storm [count] (is|is at|at|of|=) $", lambda count: Standing(SAME_PLAYER, "spells", count), number)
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
ending.add(
    "as [my|their|his|her|the] $ spell [(of|for) the turn|this turn]",
    lambda place: Details(earlier_spells=place - 1),
    ordinal,
)
ending.add(
    ", [my|their|his|her] $ spell (this turn|of the turn)", lambda place: Details(earlier_spells=place - 1), ordinal
)
ending.means("(of|for) the turn", PLAIN, penalty=3)
action.add(
    "cast (my|their|his|her) $ $ [this turn|of the turn] (,|:|-) $ $",
    lambda place, _, card, how: Play(card, joined(Details(earlier_spells=place - 1), how)),
    ordinal,
    kind,
    name,
    details,
    penalty=-4,
)
ending.add("with $ [other] spell* [cast] before (it|that)", lambda count: Details(earlier_spells=count), how_many)
ending.means("(with no land drop|(without|[with] no) (landfall|revolt|morbid|delirium|raid|metalcraft))", PLAIN).means(
    "[,] [for] [the] first time", PLAIN
)
ending.means("without (escaping|evoking|overloading) [it]", PLAIN)
ending.means("(unkicked|without kicker|without kicking it)", Details(answers=(Answer(word="no"),)))
item.add(
    "it is $ next turn", lambda who: Item(None, RunOn(), Timing(steps=(Step.UPKEEP,), whose=who, next=True)), whose
)
fact.add("$ [have] cast $ [this turn]", lambda who, count: Standing(who, "spells", count), subject, number, penalty=-1)
items.add(
    "$ is $ $ spell [this turn|of the turn]",
    lambda card, who, place: (Item(who, Play(card, Details(earlier_spells=place - 1))),),
    name,
    whose,
    ordinal,
)
fact.add(
    "it is $ $ spell [this turn|of the turn]",
    lambda who, place: Standing(who, "spells", place - 1),
    whose,
    ordinal,
    penalty=2,
)
for _verb, _effect in (("gain", actions.GainLife(1)), ("lose", actions.LoseLife(1))):
    item.include(mapped(f"$ [have] {_verb} life this turn", partial(Item, deed=Happening((), _effect)), doer))
ending.add("(with|making|for) $ storm copies", lambda count: Details(earlier_spells=count), number, penalty=-4)
ending.add("[with] storm [count] [of|at|=] $", lambda count: Details(earlier_spells=count), number)
items.add(
    "$ [is|have] (die|[been] countered|been (cast|kill)|[been] cast [from the command zone]) $ [before|so far|this game"
    "|from the command zone]",
    lambda one, count: (
        Standing(one.whose or SAME_PLAYER, "tax", count),
        Holding(one.whose or SAME_PLAYER, Zone.OUTSIDE, (replace(one, whose=None),)),
    ),
    Narrowed(thing, _may_be_a_commander),
    times,
)
for _keyword, _counter in (("persist", "-1/-1"), ("undying", "+1/+1")):
    fact.add(
        f"$ [have] (die|persisted|(come|came) back [(from|with) {_keyword}]|(use|used) [its] {_keyword}) $ [before]",
        partial(lambda word, one, _: InState(in_state(one, Status("counters", 1, word))), _counter),
        Narrowed(thing, partial(_has_returned_by, _keyword)),
        maybe(table({"once": True})),
        penalty=-3,
    )
items.add(
    "$ [have] cast $ $ from [my|their|his|her] hand",
    lambda who, card, _: (Standing(who, "tax", 0), Holding(who, Zone.OUTSIDE, (replace(card, whose=None),))),
    doer,
    Narrowed(thing, lambda text, _: "command zone" in text.lexicon.text.lower()),
    times,
    penalty=-3,
)
fact.add(
    "$ (have|is) (deal|dealt|done) $ [commander] damage to $ [so far|this game]",
    lambda source, amount, who: Standing(who, "commander damage", amount, thing=source),
    thing,
    number,
    player,
)
fact.add(
    "$ [have|is] (deal|dealt|done) $ to $ [so far|this game]",
    lambda source, amount, who: Standing(who, "commander damage", amount, thing=source),
    thing,
    Narrowed(number, lambda text, _: bool(re.search(r"(?is)commander.*(already|so far)", text.lexicon.text))),
    player,
    penalty=-3,
)
_a_commander = Narrowed(
    thing, lambda text, one: "commander" in (one.kind.marks if one.kind else text.tokens * (one == SUBJECT))
)
fact.add(
    "$ have (hit|deal|dealt) $ [for] $ [combat] damage [so far|this game]",
    lambda source, who, amount: Standing(who, "commander damage", amount, thing=source),
    _a_commander,
    player,
    number,
)
fact.add(
    "$ (have (deal|dealt)|dealt) $ combat damage to $ [so far|this game]",
    lambda source, amount, who: Standing(who, "commander damage", amount, thing=source),
    _a_commander,
    number,
    player,
)
fact.add(
    "$ [have] (hit|deal|dealt) $ [for] $ commander damage [so far|this game]",
    lambda source, who, amount: Standing(who, "commander damage", amount, thing=source),
    thing,
    player,
    number,
)
items.add(
    "$ [have] cast $ [from the command zone] $ [from the command zone] [before|so far|this game]",
    lambda who, card, count: ((Standing(who, "tax", count), Holding(who, Zone.OUTSIDE, (replace(card, whose=None),)))),
    doer,
    Narrowed(thing, lambda text, _: "command" in text.lexicon.text.lower() or "tax" in text.lexicon.text.lower()),
    times,
    penalty=-1,
)
items.add(
    "$ (tap*|tapped) out (to|for) $",
    lambda who, done: (*(Item(who, one) for one in done), Item(who, Answer(word="no", every_time=True), implied=True)),
    doer,
    deeds,
)
items.add(
    "$ cast $ [from the command zone] for the $ time [from the command zone]",
    lambda who, card, place: (
        Standing(who, "tax", place - 1),
        Holding(who, Zone.COMMAND, (replace(card, whose=None),)),
        Item(who, Play(card)),
    ),
    doer,
    Narrowed(thing, lambda text, _: "command" in text.lexicon.text.lower()),
    ordinal,
)
fact.add(
    "$ [have] (hit|deal|dealt) $ [for] $ commander damage",
    lambda by, who, amount: Standing(
        who, "commander damage", amount, thing=Thing(kind=Kind(marks=("commander",)), whose=by, definite=True)
    ),
    subject,
    player,
    number,
)
fact.add(
    "$ [have] (hit|deal|dealt) $ [for] $ commander damage (with|from) $",
    lambda by, who, amount, one: Standing(who, "commander damage", amount, thing=replace(one, whose=by)),
    subject,
    player,
    number,
    thing,
    penalty=-2,
)
fact.add(
    "$ (have|is at|is on|(have|is|'s) taken|take) $ commander damage",
    lambda who, amount: Standing(who, "commander damage", amount, thing=Thing(kind=Kind(marks=("commander",)))),
    doer,
    number,
)
item.add(
    "$ (draw [(my|their|his|her|a) card] for [the|my|their] turn"
    "|draw [(my|their) first card] (in|during|for) (my|their|his|her) draw step"
    "|(go to|take) [my|their|his|her] [normal|regular] draw [step]"
    "|untap* and draw|untap* for (my|their|his|her|the) turn)",
    lambda who: Item(who, RunOn(), Timing(steps=(Step.DRAW,), whose=who)),
    subject,
)
fact.add("after $ [normal|regular] draw [step|for [the] turn]", lambda who: Standing(who, "draws", 1), whose)
fact.means("(having drawn|after drawing) [for [the] turn]", Standing(SAME_PLAYER, "draws", 1))
item.add(
    "$ $ (start*|begin*|come*)",
    lambda who, step: Item(None, RunOn(), Timing(steps=step, whose=who)),
    whose,
    Rule[tuple[Step, ...]]().include(steps).means("turn", (Step.UPKEEP,)),
)
item.add(
    "$ (start*|begin*) (my|their|his|her) turn",
    lambda who: Item(None, RunOn(), Timing(steps=(Step.UPKEEP,), whose=who)),
    doer,
)
items.add(
    "$ go to $ [,] targeting $",
    lambda who, step, at: (Item(None, RunOn(), Timing(steps=step)), Item(who, Answer(at, topic=Topic.TARGET))),
    doer,
    steps,
    thing,
)
ending.add("[the|its] trigger target* $", aimed, thing)
item.add(
    "$ [more|full] turn* (pass*|go by)",
    lambda turns: Item(None, RunOn(), Timing(steps=(Step.CLEANUP,), turn=turns + 1)) if turns else None,
    how_many,
)
item.add("$ (start*|begin*)", lambda step: Item(None, RunOn(), Timing(steps=step)), steps)
item.add("$ (is|get) animated", lambda land: Item(land.whose or SAME_PLAYER, Use(land, verb="animate")), thing)
items.add(
    "$ (end*|pass*) [the|my|their|his|her] turn without casting (anything|a spell|any spells)",
    lambda _: (Item(None, RunOn(), Timing(steps=(Step.CLEANUP,))),),
    doer,
)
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
    "$ (manifest*|cloak*|cloaked) $", lambda who, card: out(who, (in_state(card, Status("face down")),)), doer, thing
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


def _unsuspended(card: Thing) -> tuple[Statement, ...]:
    waiting = replace(card, whose=None, definite=False, state=(Status("counters", 1, "time"),))
    who = card.whose or ME
    return Holding(who, Zone.EXILE, (waiting,)), Now(who, Step.UPKEEP)


items.add("$ (lose its last [time] counter|come (off|out of) suspend)", _unsuspended, thing)
items.add(
    "$ (suspended|have suspended) $",
    lambda who, card: _unsuspended(replace(card, whose=who)),
    subject,
    Narrowed(name, lambda text, _: "last counter" in text.lexicon.text),
    penalty=-3,
)
items.add(
    "$ phase* [back] in",
    lambda one: (
        None
        if one.pronoun or one.definite
        else (
            out(one.whose or ME, (in_state(one, Status("phased out")),)),
            Now(one.whose or ME, Step.UNTAP),
            Item(None, RunOn(), Timing(steps=(Step.UPKEEP,))),
        )
    ),
    thing,
)
fact.means("the last [time] counter (come off|is removed)", NO_NEWS, penalty=3)
items.add("[the] last [time] counter (come off [of]|is removed from) $", _unsuspended, thing)
items.add(
    "$ commander cost $ [mana] and have (die|been cast) $",
    lambda who, price, count: (
        Standing(who, "tax", count),
        Holding(who, Zone.OUTSIDE, (Thing(kind=Kind(marks=("commander",), mana_value=price)),)),
    ),
    whose,
    number,
    times,
)
items.add(
    "$ [have] hit* $ with $ for $ [so far|earlier|before]",
    lambda by, who, one, amount: (Standing(who, "commander damage", amount, thing=replace(one, whose=by)), out(by, ())),
    subject,
    player,
    _a_commander,
    Narrowed(
        number,
        lambda text, amount: bool(re.search(rf"for {amount} (already|so far|earlier|before)", text.lexicon.text)),
    ),
    penalty=-6,
)
