"""Words for cards, stand-ins, other objects and their abilities."""

import re
from collections.abc import Iterator

from engine.abilities import types
from engine.abilities.record import replace
from engine.oracle import phrases as oracle
from engine.oracle.grammar import Rule, flag, mapped, maybe, run_of, starting, table, token
from engine.oracle.topics.words import digits, ordinal
from rulings.scenario.lexicon import Sureness
from rulings.scenario.phrases import Likeliest, Narrowed, Words, checking, reading, several
from rulings.scenario.script import SOMEONE, AbilityName, Kind, Party, Status, Thing
from rulings.scenario.topics.players import player, whose

number: Rule[int] = Rule[int]().include(oracle.number)
how_many: Rule[int] = table({"a": 1, "no": 0, "a (pair|couple) of": 2}).include(number)
quotation = token(lambda word: word[1:-1].strip() if len(word) > 2 and word[0] == '"' else None)
signed: Rule[int] = mapped("[+] $", lambda value: value, digits)
signed.add("- $", lambda value: -value, digits)
counter_kind: Rule[str] = table({"+ 1": "+1/+1", "- 1": "-1/-1"})
counter_kind.add("$", lambda word: None if word in ("extra", "more", "other") else word, oracle.counter_kind)


def _names(sureness: Sureness) -> Rule[Thing]:
    def read(text: Words, at: int) -> Iterator[tuple[Thing, int]]:
        for thing, end, found in text.lexicon.names_at(text.offset + at):
            if found is sureness and end - text.offset <= text.length:
                yield thing, end - text.offset

    return reading(read, needs=sureness)


# Each name costs something, so that one long name beats two short ones.
name: Rule[Thing] = Rule[Thing]().include(_names(Sureness.GIVEN))
for _sureness, _penalty in ((Sureness.FULL, 1), (Sureness.PART, 2), (Sureness.SHORT, 3), (Sureness.DOUBTFUL, 5)):
    name.include(_names(_sureness), _penalty)


_verb_name: Rule[Thing] = Rule[Thing]().include(name).include(_names(Sureness.VERB), 3)


def typed_as(pattern: str) -> Rule[Thing]:
    """The names of cards whose type line or text matches."""

    def matches(text: Words, thing: Thing) -> bool:
        face = thing.card and text.lexicon.library.printed(thing.card).faces[max(0, thing.face)]
        return bool(face and re.search(pattern, f"{face.type_line}\n{face.text}"))

    return Narrowed(_verb_name, matches)


spell_name = typed_as(r"\A(?!.*(Land|Creature))|copy of")
"""Those that players use as verbs."""
instant_name = typed_as(r"\A.*(Instant|Aura)[\s\S]*(([Tt]arget|Enchant) creature|any target)")
ignorable_name = typed_as("ignore this effect")
aimed_name = typed_as(r"\A.*(Land|Creature)[\s\S]*\btarget\b")
attachment: Rule[Thing] = Rule()
attachment.add("(the|my|their|a second|another) $ [aura]", lambda card: card, typed_as(r"\A.*(Aura|Equipment)"))
attachment.add("$ $", lambda who, card: replace(card, whose=who), whose, typed_as(r"\A.*(Aura|Equipment)"), penalty=1)
_host_words = table(
    {"equipment": ("Equipment", "Equipped", "Equip {1}"), "aura": ("Aura", "Enchanted", "Enchant creature")}
)
attachment.add("a $", lambda words: Thing(kind=Kind(types=words[:1])), _host_words, penalty=2)
attachment.add(
    "a $ / $ $",
    lambda power, toughness, words: Thing(
        kind=Kind(types=words[:1], text=(words[2], f"{words[1]} creature gets {power:+}/{toughness:+}."), name=words[0])
    ),
    signed,
    signed,
    _host_words,
)
attachment.add(
    "$ $ [aura]",
    lambda count, card: replace(card, count=count or 1),
    maybe(how_many),
    typed_as(r"\A.*(Aura|Equipment)"),
)
_part_of_a_name = _names(Sureness.PART)


def _keyword_text(text: Words, at: int) -> Iterator[tuple[str, int]]:
    if text.tokens[at] == "ward" and text.tokens[at + 1].isdigit():
        yield f"ward {{{text.tokens[at + 1]}}}", at + 2
    if text.tokens[at] == "pro":
        for found in oracle.color.read(text, at + 1):
            yield f"protection from {found.value}", found.end
    for found in (*oracle.keyword.read(text, at), *oracle.keyword_name.read(text, at)):
        yield text.typed(at, found.end).lower(), found.end


def _given_name(text: Words, at: int) -> Iterator[tuple[str, int]]:
    for end in range(at + 1, min(at + 3, text.length) + 1):
        if not text.tokens[end - 1].isalpha() or (end > at + 1 and text.tokens[end - 1] in text.lexicon.vocabulary):
            return
        yield text.typed(at, end).title(), end


def merged(parts: tuple[Kind, ...]) -> Kind | None:
    sizes = [part.size for part in parts if part.size]
    colors, words, marks, text = (
        tuple(one for part in parts for one in getattr(part, field)) for field in ("colors", "types", "marks", "text")
    )
    named = "".join(part.name for part in parts)
    whole = Kind(next(iter(sizes), None), colors, tuple(dict.fromkeys(words)), tuple(dict.fromkeys(marks)), text, named)
    return (
        None
        if len(sizes) > 1
        else replace(
            whole, mana_value=sum(part.mana_value for part in parts), plural=any(part.plural for part in parts)
        )
    )


keyword_text = reading(
    _keyword_text,
    lambda word: word == "pro" or oracle.keyword.may_start_at(word) or oracle.keyword_name.may_start_at(word),
)
rules_text = several(Rule[str]().include(keyword_text).include(quotation))
_COUNTED = ("annihilator", "toxic", "bushido", "afflict", "afterlife", "modular", "rampage", "fabricate")
_MARKS = {
    "token*": "token", "(copy|copies)": "copy", "spell*": "spell", "card*": "card", "permanent*": "permanent",
    "commander*": "commander", "(face down|facedown|morph)": "face-down", "attacking": "attacking",
    "blocking": "blocking",
}  # fmt: skip
quality: Rule[Kind] = table({words: Kind(marks=(mark,)) for words, mark in _MARKS.items()})
quality.means("attacker*", Kind(types=("Creature",), marks=("attacking",)))
quality.means("blocker*", Kind(types=("Creature",), marks=("blocking",)))
quality.add("$ / $ $", lambda power, toughness, s: Kind((power, toughness), plural=bool(s)), digits, digits, flag("s"))
quality.add("$ / $ 's", lambda power, toughness: Kind((power, toughness)), digits, digits, penalty=1)
quality.add(
    "$",
    lambda word: None if word[0] in types.PLANESWALKER_TYPES else Kind(types=(word[0],), plural=word[1]),
    oracle.type_word,
)
quality.add("$ [and]", lambda color: Kind(colors=(color,)), oracle.color)
quality.include(table({word.lower(): Kind(types=(word,)) for word in types.SUPERTYPES}))
quality.means("(vanilla|colorless)", Kind()).means("(flyer*|flier*)", Kind(types=("Creature",), text=("flying",)))
quality.means("(guy|dude|body|beater|vanilla creature)", Kind(types=("Creature",))).means(
    "(walker*|pw)", Kind(types=("Planeswalker",))
)
quality.means("deathtoucher*", Kind(types=("Creature",), text=("deathtouch",))).means(
    "lifelinker*", Kind(types=("Creature",), text=("lifelink",))
)
quality.means("double striker*", Kind(types=("Creature",), text=("double strike",)))
quality.means("trampler*", Kind(types=("Creature",), text=("trample",)))
quality.means("first striker*", Kind(types=("Creature",), text=("first strike",)))
quality.add("$", lambda word: Kind(text=(word,)), oracle.keyword_name, penalty=2)
quality.add("$", lambda words: Kind(text=(words,)), starting({"pro", "ward"}.__contains__, keyword_text), penalty=1)
quality.add(
    "$ $", lambda word, count: Kind(text=(f"{word} {count}",)), table({word: word for word in _COUNTED}), digits
)
quality.means("(uncounterable|can not be countered)", Kind(text=("This spell can't be countered.",)))
quality.means("unblockable", Kind(text=("This creature can't be blocked.",)))
quality.means("changeling*", Kind(types=("Creature",), text=("changeling",)), penalty=1)
_addition: Rule[Kind] = mapped("(with|that have|which have) $", lambda text: Kind(text=text), rules_text)
_addition.add("[with] (no|without) $", lambda _: Kind(), several(oracle.keyword_name, "(,|or)"))
_addition.add("that is not [a] $", lambda _: Kind(), oracle.type_word)
_addition.add("(with|of) (mana value|cmc|mv) $", lambda value: Kind(mana_value=value), number)
_addition.means("on the ground", Kind())
for _words in ("be blocked", "block", "attack"):
    _addition.means(f"(that|which) can not {_words}", Kind(text=(f"This creature can't {_words}.",)), penalty=-2)
_addition.add("(named|called) $", lambda given: Kind(name=given), reading(_given_name))


def _described(qualities: tuple[Kind, ...], additions: tuple[Kind, ...] | None) -> Kind | None:
    found = merged(qualities)
    return merged(qualities + (additions or ())) if found and (found.size or found.types or found.marks) else None


kind: Rule[Kind] = Likeliest()
kind.add("$ $", _described, run_of(quality), maybe(run_of(_addition)))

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
noun.add("$ token*", lambda card: replace(card, state=(Status("token"),)), name, penalty=4)
noun.add("copy of [the] $", lambda card: replace(card, kind=Kind(marks=("copy",))), name)
noun.add("(token copy|copy token) of [the] $", lambda card: replace(card, state=(Status("token"),)), name)
noun.add(
    "$ copying $",
    lambda card, original: replace(card, state=(Status("copying", other=original),)),
    typed_as("as a copy of"),
    thing,
    penalty=6,
)

status: Rule[Status] = table(
    {
        "tapped": Status("tapped"),
        "untapped": Status("untapped"),
        "[a] token": Status("token"),
        ("(summoning sick|summoning sickness|sick|cast this turn|play this turn)"): Status("summoning sick"),
        "(face down|facedown)": Status("face down"),
        "(transformed|flipped)": Status("transformed"),
        "[been] on the battlefield since (last|my last) turn": Status("untapped"),
        "phased out": Status("phased out"),
        "[as] [my|their|a] commander": Status("commander"),
        "(uncrewed|not crewed|unanimated|not animated|no other counters [on it]|[as] a creature)": Status(""),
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
status.add(f"{_CHOSEN} $", lambda party: Status("chosen", other=party), _host)
status.add(f"{_CHOSEN} $", lambda word: Status("chosen", word=word[0].lower()), oracle.type_word)
status.add(f"{_CHOSEN} $", lambda color: Status("chosen", word=color), oracle.color)
status.add(f"{_CHOSEN} $", lambda count: Status("chosen", count), number)
status.means("(that|which) (come in|come into play|enter [the battlefield]) this turn", Status("summoning sick"))
status.add("(on|at) $", lambda count: Status("counters", count), number, penalty=3)
status.add("(on|at) chapter $", lambda count: Status("counters", count, "lore"), number)
status.add("[at] level $", lambda level: Status("level", level), number)
status.include(table({word: Status("designated", word=word) for word in ("monstrous", "renowned", "solved")}))
status.add("$ counter* [on it|on them|left|remaining]", lambda count: Status("counters", count), how_many, penalty=1)
status.add(
    "a $ / $ [right now|now]", lambda power, toughness: Status("size", word=f"{power}/{toughness}"), digits, digits
)
statuses = several(status, "(,|[,] and|[,] plus|with)")
opening, closing = token(lambda word: word == "(" or None), token(lambda word: word == ")" or None)
_state: Rule[tuple[Status, ...]] = mapped("(that is|which is|that have|which have) $", lambda state: state, statuses)
_state.add("with $", lambda state: None if state[0].what in ("size", "commander") else state, statuses)
_state.add("$ $ $", lambda _, state, __: state, opening, statuses, closing)
_state.add(
    "$",
    lambda one: (one,) if one.what not in ("token", "copying", "damage", "size") else None,
    status,
    penalty=2,
)
_state.add("(that|which) [have] (take|taken) $ damage", lambda count: (Status("damage", count),), number)
worn: Rule[tuple[Status, ...]] = Rule()
worn.add(
    "$ [(on|attached to|equipped to) (it|him|her)|equipped|attached|on]",
    lambda cards: tuple(Status("wearing", other=one) for one in cards),
    several(attachment, "(and|[,] plus)"),
)
_state.add("(with|that have|which have) $", lambda state: state, worn, penalty=1)
_state.add("with $", lambda state: state if state[1:] else None, worn)
_state.add("(with|that have|which have) $ and $", lambda state, more: state + more, statuses, worn)
_state.add("as a $ / $", lambda power, toughness: (Status("size", word=f"{power}/{toughness}"),), digits, digits)

determiner: Rule[Thing] = table(
    {"(the|that|this|those|these)": Thing(definite=True), "(the other|another)": Thing(other=True)}
)
determiner.add("$ [x|copies of|other|more]", lambda count: Thing(count=count), how_many)
determiner.add("[the] $", lambda place: Thing(place=place, definite=True), ordinal)
determiner.add("$", lambda who: Thing(whose=who, definite=True), whose)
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
_states = mapped("$", lambda several: sum(several, ()), run_of(_state, penalty=2))
noun.add("$ 's $", lambda card, face: face if face.card == card.card else None, name, name)
_two_faced = Narrowed(
    name, lambda text, card: bool(card.card) and len(text.lexicon.library.printed(card.card).faces) == 2
)
noun.add("(adventure|omen|back|land) (side|half|face) of $", lambda card: replace(card, face=1), _two_faced)
noun.add("$ as a (land|adventure|omen)", lambda card: replace(card, face=1), _two_faced)
noun.add("$ as $", lambda card, face: face if face.card == card.card else None, name, name)
noun.add("$ (from|off|half of|side of) $", lambda face, card: face if face.card == card.card else None, name, name)
noun.add(
    "(saga|planeswalker|creature|artifact|enchantment|land|equipment|aura|spell) $", lambda card: card, name, penalty=6
)
_named_noun: Rule[Thing] = Rule[Thing]().include(noun)
_named_noun.add("commander [,] $", lambda card: replace(card, state=(Status("commander"),)), name)
_named_noun.add(
    "$ $ $ $", lambda one, _, card, __: card if one.card in ("", card.card) else None, noun, opening, name, closing
)
simple_thing.add("$ $ $ $", _whole, maybe(determiner), maybe(adjective), _named_noun, maybe(_states))
thing.include(simple_thing)
thing.add("[the|my] $ (itself|herself|himself)", lambda card: card, name)
thing.add("the $", lambda card: replace(card, definite=True), _part_of_a_name)
thing.add("$ x $", lambda card, count: replace(card, count=count), name, digits)
thing.means("it", Thing(pronoun="it"), penalty=1).means("(itself|herself|himself)", Thing(pronoun="itself"))
thing.means("they", Thing(pronoun="them"), penalty=6)
thing.means("(them|both|both of them|they both|both creatures|both of these)", Thing(pronoun="them"), penalty=2)
thing.means(
    "(everything|all [of] [my|their] creatures|the team)",
    Thing(kind=Kind(types=("Creature",)), definite=True, plural=True),
)
thing.means("(the|my|their) tokens", Thing(kind=Kind(marks=("token",)), definite=True, plural=True))
thing.means("(another|a (second|third|fourth)) [one|copy [of it]]", Thing(pronoun="another")).means(
    "(he|she)", Thing(pronoun="it", kind=SOMEONE), penalty=6
)
thing.means("(him|her)", Thing(pronoun="it", kind=SOMEONE), penalty=3)
thing.means("the other one", Thing(pronoun="it", other=True))
things = several(thing)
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

_TRIGGERED_KEYWORDS = {
    "annihilator",
    "cascade",
    "evolve",
    "exalted",
    "extort",
    "persist",
    "prowess",
    "storm",
    "undying",
    "ward",
}
_TRIGGER = "(trigger*|triggered ability|chapter (trigger|ability))"
_ability_name: Rule[AbilityName] = table({
    "([activated] (ability|effect)|activation)": AbilityName(), _TRIGGER: AbilityName("trigger"),
    "delayed trigger": AbilityName("delayed trigger"), "(ultimate|ult)": AbilityName(place=-1),
})  # fmt: skip
_ABOUT = {
    "(etb|enter [the battlefield])": "enters", "(death|die)": "dies", "(leave* [the battlefield]|ltb)": "leaves",
    **{word: word for word in ("attack", "cast", "combat", "damage", "draw", "end step", "exile", "landfall")},
    **{word: word for word in ("sacrifice", "token", "upkeep", "shuffle", "discard", "return", "counter", "mill")},
    "(life gain|lifegain|drain)": "life",
}  # fmt: skip
_ability_name.add("$ (trigger*|ability|effect)", lambda word: AbilityName("trigger", about=word), table(_ABOUT))
_ability_name.means("etb*", AbilityName("trigger", about="enters"))
_ability_name.means("(plus [ability]|uptick)", AbilityName(start="+")).means(
    "(minus [ability]|downtick)", AbilityName(start="-")
)
_ability_name.means("(firebreathing|pump [ability])", AbilityName(about=" get"))
_ability_name.means("ping [ability]", AbilityName(about="damage")).means("mana ability", AbilityName(about="add"))
_ability_name.means("[own] tap ability", AbilityName(about="{t}")).means("own ability", AbilityName())
_ACTIVATED_BY_VERB = ("untap", "regenerate", "search", "copy", "scry")
_ability_name.add("$ ability", lambda word: AbilityName(about=word), table({word: word for word in _ACTIVATED_BY_VERB}))
_ability_name.add("$ [activated] ability", lambda place: AbilityName(place=place), ordinal)
_ability_name.add("$ trigger", lambda place: AbilityName("trigger", place), ordinal)
_ability_name.add("$ [ability]", lambda cost: AbilityName(start=f"{cost:+}:" if cost else "0:"), signed)
_ability_name.means("- x [ability]", AbilityName(start="-X:"))
_ability_name.add("$ (ability|trigger)", lambda word: AbilityName(start=word), oracle.keyword_name)

_ACTIVATED_KEYWORDS = table({word: word for word in ("channel", "cycling", "ninjutsu")})
ability: Rule[Thing] = Likeliest()
ability.add("$ ['s] $", lambda source, named: replace(source, ability=named), thing, _ability_name)
ability.add("$ ['s] $", lambda source, start: replace(source, ability=AbilityName(start=start)), thing, quotation)
ability.add(
    "$ [trigger]",
    lambda word: Thing(kind=Kind(text=(word,)), definite=True, ability=AbilityName("trigger", start=word)),
    starting(_TRIGGERED_KEYWORDS.__contains__, oracle.keyword_name),
)
ability.add("$ $", lambda source, word: replace(source, ability=AbilityName(start=word)), name, _ACTIVATED_KEYWORDS)
ability.add("(a|the) $ trigger", lambda word: Thing(ability=AbilityName("trigger", start=word)), oracle.keyword_name)
ability.add("its $", lambda named: Thing(pronoun="it", ability=named), _ability_name)
ability.add("(his|her) $", lambda named: Thing(pronoun="it", ability=named), _ability_name)
ability.add("(the|that) $", lambda named: Thing(ability=named), _ability_name)
ability.add("the $ (of|from|on) $", lambda named, source: replace(source, ability=named), _ability_name, thing)
ability.add("$ $", lambda who, named: Thing(whose=who, ability=named), whose, _ability_name, penalty=1)
ability.add("$", lambda start: Thing(ability=AbilityName(start=start)), quotation)

thing_or_ability: Rule[Thing] = Likeliest[Thing]().include(thing).include(ability)
party: Rule[Party] = Likeliest[Party]().include(thing_or_ability).include(player)
parties = several(party)
