"""Things that happen with no card named for them."""

import re
from collections.abc import Callable, Iterator

from engine.abilities import actions, flow, refs
from engine.abilities.node import Effect
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from engine.oracle import phrases as oracle
from engine.oracle.grammar import Rule, mapped, maybe, table
from rulings.scenario.effects import FIRST, FLICKER, SECOND, effect_of, gaining
from rulings.scenario.phrases import Narrowed, Words, action, checking, deeds, item, items, reading
from rulings.scenario.script import OPP, Answer, Attack, Block, Happening, Holding, Involved, Item, Kind, Thing, Use
from rulings.scenario.stand_ins import token_for
from rulings.scenario.topics.ability_names import party
from rulings.scenario.topics.kinds import kind
from rulings.scenario.topics.names import name
from rulings.scenario.topics.numbers import how_many, number
from rulings.scenario.topics.players import doer, player, subject, whose
from rulings.scenario.topics.shorthand import aimed
from rulings.scenario.topics.things import status, subjects, thing, things

_PLAYER_VERBS = """
    add airbend airbends amass attach become counter counters create destroy detain detains discard discover draw
    exile exiles gain get goad incubate investigate investigates lose mill populate proliferate proliferates put
    regenerate regenerates remove removes return returns sacrifice scries scry shuffle shuffles surveil surveils
    suspect suspects take tap taps transform transforms untap untaps venture
"""
_OBJECT_VERBS = "become connives explores gain get lose phases transforms untaps can"
_MOST_WORDS = 14
_AS_ON_A_CARD = {"my": "your", "their": "your", "scries": "scry", "is": "is"}


def _any_words(text: Words, at: int) -> Iterator[tuple[str, int]]:
    spoken = ""
    for end in range(at + 1, min(at + _MOST_WORDS, text.length) + 1):
        word = text.tokens[end - 1]
        if word == "then" or word.startswith("[["):
            return
        spoken = f"{spoken} {_AS_ON_A_CARD.get(word, word)}".strip()
        yield spoken, end


def _starting_with(verbs: str) -> Rule[str]:
    allowed = set(verbs.split())
    return reading(lambda text, at: _any_words(text, at) if text.tokens[at] in allowed else (), allowed.__contains__)


def by_player(words: str, what: Thing | None = None, rest: str | None = None) -> Happening | None:
    if words.startswith(("get", "gain")) and "/" in words:
        return None  # Only an object gets +1/+1, or such a counter.
    sentence = f"{words} ~ {rest or ''}".strip() if what else words
    effect = effect_of(sentence) or effect_of(f"you {sentence}")
    zone = Zone.HAND if words.startswith("discard") else Zone.STACK if words.startswith("counter") else Zone.BATTLEFIELD
    zone = Zone.GRAVEYARD if "graveyard to" in sentence or sentence.endswith("from your graveyard") else zone
    if isinstance(effect, actions.Put) and effect.to is Zone.BATTLEFIELD and zone is Zone.BATTLEFIELD:
        zone = Zone.GRAVEYARD if words.startswith("return") else Zone.OUTSIDE
    return effect and Happening((what,) if what else (), effect, zone)


def _changed(what: Thing, words: str) -> Happening | None:
    effect = effect_of(f"~ {words} until end of turn") or effect_of(f"~ {words}") or effect_of(f"put {words[4:]} on ~")
    return effect and Happening((what,), effect)


def _to_object(what: Thing, words: str) -> Item | None:
    return (deed := _changed(what, words)) and Item(None, deed)


def gained(what: Thing, abilities: tuple[str, ...], duration: str) -> Happening | None:
    effect = gaining(abilities, duration)
    return effect and Happening((what,), effect)


def pumped(what: Thing, power: str, toughness: str) -> Happening | None:
    effect = effect_of(f"~ gets {power}/{toughness} until end of turn")
    return effect and Happening((what,), effect)


def _created(count: int, described: Kind) -> Happening | None:
    token = token_for(described)
    return token and Happening((), actions.Create(count, token))


_player_words = _starting_with(_PLAYER_VERBS)
action.add("$", by_player, _player_words, penalty=8)
action.add("$ $ $", by_player, _player_words, thing, maybe(reading(_any_words)), penalty=3)
item.add("$ $", _to_object, thing, _starting_with(_OBJECT_VERBS), penalty=3)
item.add("$", lambda words: _to_object(Thing(pronoun="it"), words), _starting_with(_OBJECT_VERBS), penalty=9)
change: Rule[str] = mapped("+ $", lambda amount: f"+{amount}", number)
change.add("- $", lambda amount: f"-{amount}", number)
action.add("(give|pump*) $ [by|with] $ / $ [until end of turn]", pumped, thing, change, change)
_after_and = checking(lambda text, at: [(True, at)] * (at > 0 and text.tokens[at - 1] == "and"), "draw".__eq__)
action.add("$ draw", lambda _: by_player("draw a card"), _after_and, penalty=9)
_after_when = checking(lambda text, at: [(True, at)] * ("when" in text.tokens[max(0, at - 2) : at]), "draw".__eq__)
action.add("$ draw", lambda _: by_player("draw a card"), _after_when, penalty=9)
_before_and = checking(lambda _, at: [(True, at)], "and".__eq__)
action.add("draw $", lambda _: by_player("draw a card"), _before_and, penalty=9)
action.add("draw $", lambda count: by_player(f"draw {count} cards"), number, penalty=4)
action.add(
    "$ [some] life", lambda verb: by_player(f"{verb} 1 life"), table({"gain": "gain", "lose": "lose"}), penalty=6
)
action.add(
    "gain $ life (from|off|with) (a|one|a single) (spell|source)", lambda life: by_player(f"gain {life} life"), number
)
action.add("pay [the] $ life", lambda life: by_player(f"lose {life} life"), number, penalty=2)
action.add("(create|make) $ $", _created, how_many, kind)
action.add(
    "get $ $", _created, how_many, Narrowed(kind, lambda _, one: bool(one.size) and "token" in one.marks), penalty=2
)
deeds.add(
    "$ $",
    lambda words, several: (one,) if len(several) > 1 and (one := _many(words, several)) else None,
    _player_words,
    things,
    penalty=3,
)


def _many(words: str, several: tuple[Thing, ...]) -> Happening | None:
    one = by_player(words, several[0])
    return one and Happening(several, one.effect, one.zone, together=True)


def _all(effect: Effect, zone: Zone = Zone.BATTLEFIELD) -> Callable[..., Item]:
    return lambda several, who=None: Item(who, Happening(several, effect, zone, together=True))


_BECOMES = "(is|get|have been)"
for _words, _happening in {
    "[both|all] (die|go to the graveyard) [itself|himself|herself|alone]": _all(actions.Put(FIRST, Zone.GRAVEYARD)),
    f"{_BECOMES} (destroyed|kill)": _all(actions.Destroy(FIRST)),
    f"{_BECOMES} exiled": _all(actions.Put(FIRST, Zone.EXILE)),
    f"{_BECOMES} sacrifice": _all(actions.Sacrifice(FIRST)),
    f"{_BECOMES} (bounced|(bounced|returned) [back] to [my|their|its owner 's] hand)": _all(
        actions.Put(FIRST, Zone.HAND)
    ),
    f"{_BECOMES} (flickered|blinked|flicker|blink)": _all(FLICKER),
    f"{_BECOMES} countered": _all(actions.Counter(FIRST), Zone.STACK),
    "(enter [the battlefield]|etbs|come into play|come in|coming in|entering|come down|hit* the battlefield)"
    " [itself|himself|herself]": _all(actions.Put(FIRST, Zone.BATTLEFIELD), Zone.OUTSIDE),
}.items():
    item.add(f"$ {_words}", _happening, subjects)
    if _words.startswith(_BECOMES):
        item.add(f"$ {_words} by $", _happening, subjects, player)
item.add(
    "$ die with $",
    lambda one, state: Item(None, Happening((replace(one, state=(state,)),), actions.Put(FIRST, Zone.GRAVEYARD))),
    thing,
    Narrowed(status, lambda _, state: state.what == "counters"),
)
item.add("$ (take|is dealt) lethal [damage]", lambda one: Item(None, Happening((one,), actions.Destroy(FIRST))), thing)

_abbreviated = reading(
    lambda text, at: [(True, at + 1)] * (len(text.typed(at, at + 1)) < len("sacrifice")), "sacrifice".__eq__
)
action.add(
    "$ $", lambda _, what: Happening((what,), actions.Sacrifice(FIRST), voluntary=True), _abbreviated, thing, penalty=2
)
action.add(
    "(flip*|transform*) $", lambda what: Happening((what,), actions.Transform(FIRST)) if what.whose else None, thing
)
action.add("kill $", lambda several: Happening(several, actions.Destroy(FIRST), together=True), things, penalty=2)
action.add(
    "bounce* $", lambda several: Happening(several, actions.Put(FIRST, Zone.HAND), together=True), things, penalty=2
)
item.add(
    "$ ((is|have been) dealt|[have] (take|taken)) $ damage [in combat|from (blocking|combat|attacking)]",
    lambda to, amount: Item(None, Happening((to,), actions.DealDamage(refs.THIS, amount, FIRST))),
    thing,
    number,
)
action.add(
    "(is dealt|take) $ damage",
    lambda amount: Happening((), actions.DealDamage(refs.THIS, amount, refs.YOU)) if amount else None,
    how_many,
)
action.add(
    "deal $ [damage] to $",
    lambda amount, to: Happening((to,), actions.DealDamage(refs.THIS, amount, FIRST)),
    number,
    party,
)
item.add(
    "$ deal $ damage to $",
    lambda source, amount, to: Item(None, Happening((source, to), actions.DealDamage(FIRST, amount, SECOND))),
    thing,
    number,
    party,
)
item.add(
    "$ fight $", lambda one, other: Item(None, Happening((one, other), actions.Fight(FIRST, SECOND))), thing, thing
)
item.add(
    "$ (flip*|transform*)", lambda what: Item(None, Happening((what,), actions.Transform(FIRST))), thing, penalty=2
)
item.add(
    "$ fight [each other]",
    lambda both: (
        Item(None, Happening(both, actions.Fight(FIRST, SECOND)))
        if len(both) == 2 or both[0].pronoun == "them"
        else None
    ),
    things,
)
item.add(
    "$ (enter [the battlefield]|come in|come into play) on the other side",
    lambda one: Item(OPP, Happening((replace(one, whose=OPP),), actions.Put(FIRST, Zone.BATTLEFIELD), Zone.OUTSIDE)),
    thing,
)
item.add(
    "$ (enter [the battlefield]|come in|come into play) (under $ control|on $ (side|board))",
    lambda one, who: Item(
        who, Happening((replace(one, whose=who),), actions.Put(FIRST, Zone.BATTLEFIELD), Zone.OUTSIDE)
    ),
    thing,
    whose,
    penalty=2,
)
items.add(
    "$ make $ $ (with|using) $",
    lambda by, who, verb, card: (Item(by, Use(card, aimed(who), verb)),),
    doer,
    player,
    table({"discard": "discard", "sacrifice": "edict"}),
    name,
)
items.add(
    "$ make $ discard $",
    lambda by, who, card: (Item(who, Happening((card,), actions.Discard(FIRST), Zone.HAND, controller=by)),),
    doer,
    player,
    thing,
    penalty=-2,
)
items.add(
    "$ make $ sacrifice $",
    lambda by, who, one: (
        Item(who, Happening((one,), flow.By(refs.ControllerOf(FIRST), actions.Sacrifice(FIRST)), controller=by)),
    ),
    doer,
    player,
    thing,
)
item.add(
    "(everyone|everybody|each player|all players|both players|we (both|all|each)|both of us) $",
    lambda words: (
        (effect := effect_of(re.sub(r"\w+", r"each player \g<0>s", words, count=1)))
        and Item(None, Happening((), effect))
    ),
    _player_words,
    penalty=8,
)
_possessed: Rule[Thing] = mapped("$ 's", lambda one: one, thing).means("its", Thing(pronoun="it"))
action.add(
    "(remove*|take away) $ $",
    lambda one, word: _changed(one, f"loses {word}"),
    _possessed,
    oracle.keyword_name,
)
action.add("(remove*|take away) $ from $", lambda word, one: _changed(one, f"loses {word}"), oracle.keyword_name, thing)
action.add(
    "(shrink*|turn*|make) $ (to|into) [a] $ / $",
    lambda one, power, toughness: _changed(one, f"has base power and toughness {power}/{toughness}"),
    thing,
    number,
    number,
)
items.add(
    "$ populate $",
    lambda who, token: (
        (deed := by_player("populate"))
        and (Involved(token, who), Item(who, deed), Item(who, Answer(token), implied=True))
    ),
    doer,
    thing,
)
item.add(
    "$ (lose|have lose) [all] [of] (its|his|her) abilities",
    lambda one: _to_object(one, "loses all abilities"),
    thing,
)
action.add(
    "(make|create) a [token] copy of $",
    lambda one: (effect := effect_of("create a token that's a copy of ~")) and Happening((one,), effect),
    thing,
    penalty=9,
)
action.add(
    "put (another|one more) [+ 1 / + 1] counter on $", lambda one: by_player("put a +1/+1 counter on", one), thing
)
items.add(
    "$ (draw|have to draw|try to draw) (from|with) a empty (library|deck)",
    lambda who: (Holding(who, Zone.LIBRARY, ()), Item(who, Happening((), actions.Draw(1)))),
    doer,
)
item.add("$ get tapped", _all(actions.Tap(FIRST)), subjects, penalty=2)
items.add(
    "$ (hit*|swing at|attack) $ for $ [damage]",
    lambda by, who, amount: (
        Item(by, Attack((Thing(kind=Kind((amount, amount)), whose=by),), who)),
        Item(None, Block()),
    ),
    subject,
    player,
    number,
    penalty=8,
)
items.add(
    "$ [both|each|all] (deal [combat] damage|hit|connect) [at once|at the same time|simultaneously]",
    lambda group: (Item(group.whose, Attack((group,))), Item(None, Block())),
    Narrowed(thing, lambda _, group: group.kind is not None and group.count > 1),
    penalty=4,
)
items.add(
    "$ mill $ for $ [cards]",
    lambda _, who, count: (Item(who, Happening((), actions.Mill(count))),),
    doer,
    player,
    number,
)
