"""Words for objects: a noun, with whose it is and the state it is in."""

import re

from engine.abilities.record import replace
from engine.oracle import phrases as oracle
from engine.oracle.grammar import Rule, mapped, maybe, run_of, table, token
from engine.oracle.topics.words import digits, ordinal
from rulings.scenario.phrases import Likeliest, Narrowed, Words, checking, several
from rulings.scenario.script import ITS_TOKEN, ME, SOMEONE, Kind, Party, Status, Thing
from rulings.scenario.topics.kinds import kind
from rulings.scenario.topics.names import attachment, name, part_of_a_name, typed_as
from rulings.scenario.topics.numbers import counter_kind, how_many, number
from rulings.scenario.topics.players import player, whose

thing: Rule[Thing] = Likeliest()
noun: Rule[Thing] = Rule[Thing]().include(name)
noun.add("$", lambda described: Thing(kind=described), kind, penalty=4)
noun.add(
    "$ / $ $",
    lambda power, toughness, card: replace(card, state=(Status("size", word=f"{power}/{toughness}"),)),
    digits,
    digits,
    name,
    penalty=4,
)
noun.add("$ (spell|card)", lambda card: card, name, penalty=4)
noun.add("$ ['s] token*", lambda card: replace(card, state=(ITS_TOKEN,)), name, penalty=4)
noun.add("copy of [the] $", lambda card: replace(card, kind=Kind(marks=("copy",))), name)
noun.add("(token copy|copy token) of [the] $", lambda card: replace(card, state=(Status("token"),)), name)
noun.add(
    "$ copying $",
    lambda card, original: replace(card, state=(Status("copying", other=original),)),
    typed_as("as a copy of"),
    thing,
    penalty=6,
)

_chosen_word = mapped("$", lambda word: word[0].lower(), oracle.type_word).include(oracle.color)
noun.add(
    "$ on $",
    lambda card, word: replace(card, state=(Status("chosen", word=word),)),
    typed_as("enters, choose a (creature type|color)", name),
    _chosen_word,
    penalty=-2,
)


noun.add(
    "$ on $",
    lambda card, named: replace(card, state=(Status("chosen", other=named),)),
    typed_as("enters, choose a (nonland )?card name", name),
    name,
    penalty=-2,
)


def _just_flipped(text: Words, card: Thing) -> bool:
    """Whether it transforms by leaving and returning, and so is a new object."""
    faces = text.lexicon.library.printed(card.card).faces if card.face > 0 else ()
    return any(re.search(r"[Ee]xile [^.]*return [^.]*transformed", face.text) for face in faces)


noun.add(
    "$ [that|which] (transform*|transformed|flip*|flipped) this turn",
    lambda card: replace(card, state=(Status("summoning sick"),)),
    Narrowed(name, _just_flipped),
    penalty=-2,
)

status: Rule[Status] = table(
    {
        "tapped": Status("tapped"),
        "untapped": Status("untapped"),
        "[a] token": Status("token"),
        "(summoning sick|summoning sickness|sick|cast this turn|play this turn)": Status("summoning sick"),
        "(face down|facedown)": Status("face down"),
        "(transformed|flipped)": Status("transformed"),
        "[been] on the battlefield since (last|my last) turn": Status("untapped"),
        "phased out": Status("phased out"),
        "[as] [my|their|a] commander": Status("commander"),
        "(uncrewed|not crewed|unanimated|not animated|no other counters [on it])": Status(""),
        "[as] a creature": Status("", word="creature"),
        "[have] been (out|in play|here) [since (last|my last) turn|[for] a (while|few turns)|all game]": Status(""),
        "(not summoning sick|no summoning sickness|[that] (can [all|both]|is able to|able to) attack)": Status(""),
        "no counters [on it]": Status("counters"),
        "as (my|their|his|her) (creature|permanent|attacker|blocker)": Status(""),
    }
)
adjective = table({word: Status(word) for word in ("tapped", "untapped", "summoning sick", "attacking")})
status.add(
    "$ $ counter* [on it|on them|on him|on her|each|left|on top [of that]] [from before]",
    lambda count, word: Status("counters", count, word),
    how_many,
    counter_kind,
)
status.add("loyalty [:] $", lambda count: Status("counters", count, "loyalty"), number)
status.add("[at|on] $ [starting] loyalty", lambda count: Status("counters", count, "loyalty"), number)
status.add("$ damage [marked] [on it]", lambda count: Status("damage", count), number)
_host: Rule[Party] = Rule[Party]().include(thing).include(player)
status.add("(attached to|enchanting|equipping|equipped to) $", lambda host: Status("attached to", other=host), _host)
status.add(
    "((enchanted|equipped) (by|with)|wearing|carrying|holding|wielding) $",
    lambda worn: Status("wearing", other=worn),
    thing,
)
status.add("(copying|[as] a copy of) $", lambda original: Status("copying", other=original), thing)
status.add("owned by $", lambda who: Status("owned by", other=who), player)
status.add("protected by $", lambda who: Status("protected by", other=who), player)
_CHOSEN = "(naming|choosing|chosen [:]|set to)"
status.add("$ (chosen|named)", lambda party: Status("chosen", other=party), player)
status.add(f"{_CHOSEN} $", lambda party: Status("chosen", other=party), _host)
status.add(f"{_CHOSEN} $", lambda word: Status("chosen", word=word), _chosen_word)
status.add(f"{_CHOSEN} $", lambda count: Status("chosen", count), number)
status.means(
    "(that|which) (come in|come into play|enter [the battlefield]|is (make|create|cast)) this turn",
    Status("summoning sick"),
    -4,
)
_just = checking(
    lambda text, at: [(True, at)] * ("just" in text.typed(max(0, at - 1), at + 1).lower()),
    {"come", "enter"}.__contains__,
)
status.add("(that|which) $ (come in|come down|enter)", lambda _: Status("summoning sick"), _just, penalty=-4)
status.add("(on|at) $", lambda count: Status("counters", count), number, penalty=3)
status.add("(on|at) chapter $", lambda count: Status("counters", count, "lore"), number)
status.add("[at] level $", lambda level: Status("level", level), number)
status.include(table({word: Status("designated", word=word) for word in ("monstrous", "renowned", "solved")}))
status.add(
    "$ counter* [on (it|them|him|her)|left|remaining]", lambda count: Status("counters", count), how_many, penalty=1
)
status.add(
    "a $ / $ [right now|now]", lambda power, toughness: Status("size", word=f"{power}/{toughness}"), digits, digits
)
statuses: Rule[tuple[Status, ...]] = mapped(
    "$",
    lambda state: None if state[1:] and any(one.word == "creature" for one in state) else state,
    several(status, "(,|[,] and|[,] plus|with)"),
)
opening, closing = token(lambda word: word == "(" or None), token(lambda word: word == ")" or None)
_state: Rule[tuple[Status, ...]] = mapped("(that is|which is|that have|which have) $", lambda state: state, statuses)
_state.add(
    "with $",
    lambda state: None if state[0].what in ("size", "commander") or state[0].word == "creature" else state,
    statuses,
)
_state.add("$ $ $", lambda _, state, __: state, opening, statuses, closing)
_state.add(
    "$",
    lambda one: (one,) if one.what not in ("token", "copying", "damage", "size") else None,
    status,
    penalty=2,
)
_state.add(
    ", $",
    lambda one: (one,) if one.what in ("tapped", "untapped", "summoning sick", "face down", "transformed") else None,
    status,
    penalty=3,
)
_state.add(
    "(that|which) [each|both|all] [have] (take|taken) $ damage [each]", lambda count: (Status("damage", count),), number
)
worn: Rule[tuple[Status, ...]] = Rule()
worn.add(
    "$ [(on|attached to|equipped to) (it|him|her)|equipped|attached|on]",
    lambda cards: tuple(Status("wearing", other=one) for one in cards),
    several(attachment, "(and|[,] plus)"),
)
_state.add("(with|that have|which have|that is get|that have get) $", lambda state: state, worn, penalty=1)
_state.add("with $", lambda state: state if state[1:] else None, worn)
_state.add("(with|that have|which have) $ and $", lambda state, more: state + more, statuses, worn)
_state.add(
    "$ $ / $ $",
    lambda _, power, toughness, __: (Status("size", word=f"{power}/{toughness}"),),
    opening,
    digits,
    digits,
    closing,
)
_state.add(
    "(as a|at|which is a) $ / $",
    lambda power, toughness: (Status("size", word=f"{power}/{toughness}"),),
    digits,
    digits,
)

determiner: Rule[Thing] = table(
    {"(the|that|this|those|these)": Thing(definite=True), "(the other|another)": Thing(other=True)}
)
determiner.add("$ [x|copies of|other|more]", lambda count: Thing(count=count), how_many)
determiner.add("(at least|exactly) $", lambda count: Thing(count=count), number)
determiner.add("[the] $", lambda place: Thing(place=place, definite=True), ordinal)
determiner.add("$", lambda who: Thing(whose=who, definite=True), whose)
determiner.add("(one of $ other|another [one] of $)", lambda who: Thing(whose=who, other=True), whose)
determiner.add("$ $ other", lambda who, count: Thing(whose=who, count=count, other=True), whose, number, penalty=1)
determiner.add("$ other", lambda who: Thing(whose=who, other=True), whose)
determiner.add("$ $", lambda who, place: Thing(whose=who, place=place, definite=True), whose, ordinal)
determiner.add("$ $", lambda who, count: Thing(whose=who, count=count, definite=True), whose, number)
determiner.add("(the|all) $", lambda count: Thing(count=count, definite=True), number)
determiner.means("both [of] [the|my|their|his|her]", Thing(count=2, definite=True))


def _whole(how: Thing | None, adjective: Status | None, noun: Thing, state: tuple[Status, ...] | None) -> Thing:
    how, all_state = how or Thing(), (*noun.state, *([adjective] if adjective else ()), *(state or ()))
    return replace(
        noun,
        whose=how.whose,
        place=how.place,
        other=how.other,
        count=how.count,
        definite=how.definite,
        plural=how.plural
        or (how.definite and how.count == 1 and not how.place and bool(noun.kind and noun.kind.plural)),
        state=how.state + all_state,
    )


simple_thing: Rule[Thing] = Likeliest()
named_card = Narrowed(thing, lambda _, card: bool(card.card))
no_pronoun = Narrowed(thing, lambda _, one: not one.pronoun)
bare_card = Narrowed(simple_thing, lambda _, card: bool(card.card) and not card.state)
"""A named card, perhaps with whose it is, and with nothing told of its state."""
_states = mapped("$", lambda several: sum(several, ()), run_of(_state, penalty=2))
noun.add("$ 's $", lambda card, face: face if face.card == card.card else None, name, name)
_two_faced = Narrowed(
    name, lambda text, card: bool(card.card) and len(text.lexicon.library.printed(card.card).faces) == 2
)
noun.add("(adventure|omen|back|land) (side|half|face) of $", lambda card: replace(card, face=1), _two_faced)
noun.add("$ as a (land|adventure|omen)", lambda card: replace(card, face=1), _two_faced)
noun.add(
    "$ [[that is|when (it is|its)] [being] cast] as $",
    lambda card, face: face if face.card == card.card else None,
    name,
    name,
)
noun.add("$ (from|off|half of|side of) $", lambda face, card: face if face.card == card.card else None, name, name)
noun.add(
    "[white|blue|black|red|green] (saga|planeswalker|creature|artifact|enchantment|land|equipment|aura|spell) $",
    lambda card: card,
    name,
    penalty=6,
)
_named_noun: Rule[Thing] = Rule[Thing]().include(noun)
_named_noun.add("commander [,] $", lambda card: replace(card, state=(Status("commander"),)), name)
_named_noun.add(
    "$ $ $ $", lambda one, _, card, __: card if one.card in ("", card.card) else None, noun, opening, name, closing
)
_named_noun.add(
    "$ [-] (equipped|enchanted) $",
    lambda card, host: replace(host, state=(*host.state, Status("wearing", other=card))),
    typed_as(r"\A.*(Aura|Equipment)", name),
    noun,
)
simple_thing.add("$ $ $ $", _whole, maybe(determiner), maybe(adjective), _named_noun, maybe(_states))
thing.include(simple_thing)
thing.add("(my|their|his|her) (last|only) card [in hand] [,] $ [,]", lambda card: card, name)
thing.add("[the|my] $ (itself|herself|himself)", lambda card: card, name)
thing.add("the $", lambda card: replace(card, definite=True), part_of_a_name)
thing.add("$ x $", lambda card, count: replace(card, count=count), name, digits)
thing.means("it", Thing(pronoun="it"), penalty=1).means("(itself|herself|himself)", Thing(pronoun="itself"))
thing.means("(he himself|she herself|it itself)", Thing(pronoun="it"), penalty=2)
thing.means("they", Thing(pronoun="them"), penalty=6)
thing.means("(them|both|both of them|they both|both creatures|both of these)", Thing(pronoun="them"), penalty=2)
thing.means(
    "(everything|all [of] [my|their] creatures|the team)",
    Thing(kind=Kind(types=("Creature",)), definite=True, plural=True),
)
_THE_TOKENS = Thing(kind=Kind(marks=("token",)), definite=True, plural=True)
thing.means("(the|their) tokens", _THE_TOKENS).means("my tokens", replace(_THE_TOKENS, whose=ME))
thing.means("(another|a (second|third|fourth)) [one|copy [of it]]", Thing(pronoun="another")).means(
    "(he|she)", Thing(pronoun="it", kind=SOMEONE), penalty=6
)
thing.means("(him|her)", Thing(pronoun="it", kind=SOMEONE), penalty=3)
thing.means("the other one", Thing(pronoun="it", other=True))


def _mixed(group: Thing, other: Kind) -> tuple[Thing, ...] | None:
    """ "Five instants and sorceries" are five in all."""
    if not (group.count > 1 and group.kind and group.kind.plural and other.plural and not group.state):
        return None
    return replace(group, count=group.count - 1), Thing(kind=other, whose=group.whose)


things = several(thing)
things.add("$ (and|or|/) $", _mixed, thing, kind, penalty=-1)
_after_an_article = checking(lambda text, at: [(True, at)], "a".__eq__)
things.add(
    "$ $ $",
    lambda one, _, rest: (
        (one, *rest)
        if rest[1:] and all(part.kind and not (part.definite or part.kind.size) for part in (one, *rest))
        else None
    ),
    thing,
    _after_an_article,
    things,
    penalty=6,
)
things.add("$ + $", lambda one, rest: (one, *rest) if one.card and rest[0].card else None, thing, things)
things.add(
    "$ $ (,|:) $",
    lambda count, _, named: named if len(named) == count > 1 and all(one.card for one in named) else None,
    number,
    table({"(triome*|shockland*|dual*|lords|shrines)": True}),
    things,
    penalty=-2,
)
_TRON = tuple(Thing(card, label=card) for card in ("Urza's Mine", "Urza's Power Plant", "Urza's Tower"))
things.means("([all] [three|3] tron (lands|pieces)|[full|natural] tron [online|assembled])", _TRON)
_is_singular = checking(
    lambda text, at: [(text.typed(at, at + 1).lower().endswith("s"), at)] if at < text.length else []
)
subjects: Rule[tuple[Thing, ...]] = Rule()
"""In "I have A and B and C dies" the verb shows that only C does."""
subjects.add("$ $", lambda several, singular: None if singular and several[1:] else several, things, _is_singular)
subjects.include(things, penalty=4)
