"""Using a card, as chat tells it: "I kill it with Shock", "opp Bolts it", "I use Mom to save it from Murder"."""

from engine.abilities import actions
from engine.abilities.node import find
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from engine.oracle.grammar import Rule, mapped, maybe, table
from rulings.scenario.effects import FIRST, FLICKER
from rulings.scenario.phrases import Likeliest, Narrowed, action, deeds, gerund, in_any_tense, item, items
from rulings.scenario.script import (
    ANOTHER_PLAYER,
    AT_ONCE,
    HER,
    HIM,
    IT,
    ME,
    OPP,
    SAME_PLAYER,
    SOUGHT,
    SOURCE,
    SUBJECT,
    AbilityName,
    Activate,
    Answer,
    Deed,
    Details,
    Happening,
    Holding,
    Item,
    Kind,
    Party,
    Play,
    Question,
    Statement,
    Status,
    Thing,
    Timing,
    Use,
    Who,
)
from rulings.scenario.stand_ins import is_token
from rulings.scenario.topics.ability_names import ability, parties, party, thing_or_ability
from rulings.scenario.topics.actions import details, ending, joined
from rulings.scenario.topics.events import gained
from rulings.scenario.topics.kinds import kind, rules_text
from rulings.scenario.topics.names import aimed_name, attachment, instant_name, name, spell_name, typed_as
from rulings.scenario.topics.numbers import counter_kind, how_many, number, signed
from rulings.scenario.topics.players import doer, player, whose
from rulings.scenario.topics.shorthand import FROM_HAND, ability_of, aimed, in_state, out, user_of
from rulings.scenario.topics.things import thing, things

_VERBS = """
    counter target kill destroy exile bounce flicker blink reanimate steal ping pump burn shoot remove copy enchant tap
    untap return save protect zap shrink clone regenerate hit eat elk grab nuke blast buff fight drain redirect edict
    goad detain suspect
"""
_verb = table({verb: verb for verb in _VERBS.split()}).means("(bring|get) back", "return").means("blow up", "destroy")
_verb.means("(get rid of|finish [off]|take out|deal with)", "kill").means("tap down", "tap").means(
    "take control of", "steal"
)
_named_verb = Narrowed(
    spell_name, lambda _, card: card.label.lower() not in (*_VERBS.split(), "dredge", "flashback", "sacrifice")
)
effect_verb: Rule[str] = in_any_tense(_verb)


def _redirecting(spell: Thing, old: Party | None, new: Party) -> Use:
    if old:
        spell = replace(spell, definite=True, asides=(Item(spell.whose or OPP, Play(SUBJECT, aimed(old))),))
    return Use(SOURCE, aimed(spell, new), "redirect")


def _by(figure: int, *at: Party) -> Details:
    return Details(targets=at, figure=abs(figure))


def _giving(at: Thing, text: tuple[str, ...]) -> Use:
    colors = (Answer(word=one.removeprefix("protection from ")) for one in text if one.startswith("protection from "))
    return Use(SOURCE, Details(targets=(at,) * (not at.plural), mode_words=text[:1], answers=tuple(colors)), "save")


base_effect: Rule[Use] = Rule()
"""What is done, and to what, with the card left open."""
base_effect.add(
    "$ $",
    lambda verb, at: None if verb == "copy" and at[0] in (HIM, HER) else Use(SOURCE, aimed(*at), verb),
    _verb,
    parties,
)
base_effect.add("(bring|get|return) $ back", lambda at: Use(SOURCE, aimed(at), "return"), thing)
base_effect.add(
    "(bounce|return) $ to (my|their|his|her) hand", lambda at: Use(SOURCE, aimed(at), "bounce"), thing, penalty=2
)
base_effect.add("send $ to exile", lambda at: Use(SOURCE, aimed(at), "exile"), thing, penalty=-2)
base_effect.add("tap $ down", lambda at: Use(SOURCE, aimed(at), "tap"), thing)
base_effect.add("(finish $ off|blow $ up)", lambda at: Use(SOURCE, aimed(at), "kill"), thing)
base_effect.add(
    "give $ $",
    _giving,
    thing,
    rules_text,
)
base_effect.add("give $ to $", lambda text, at: _giving(at, text), rules_text, thing)
base_effect.add("make $ $", lambda at, word: _giving(at, (word,)), thing, table({"indestructible": "indestructible"}))
base_effect.add(
    "give $ (pro|protection from) (its|that|their|the attacker 's) color",
    lambda at: Use(SOURCE, aimed(at), "save"),
    thing,
)
base_effect.add(
    "give $ $ / $", lambda at, power, toughness: Use(SOURCE, _by(power or toughness, at)), thing, signed, signed
)
base_effect.add(
    "put $ $ [counter*] on $", lambda count, _, at: Use(SOURCE, _by(count, at)), how_many, counter_kind, thing
)
base_effect.add("deal $ [damage] to $", lambda amount, at: Use(SOURCE, _by(amount, at), "deal"), number, party)
base_effect.add("make $ (lose|gain|get) $", lambda at, _: Use(SOURCE, aimed(at)), thing, rules_text)
base_effect.add(
    "(redirect|change the target of) $ $ (to|onto|at) $",
    _redirecting,
    thing_or_ability,
    maybe(mapped("(from|off [of]) $", lambda old: old, party)),
    party,
    penalty=-2,
)
base_effect.add(
    "(send|point|aim) $ [back] (to|onto|at) $",
    lambda spell, new: _redirecting(spell, None, new),
    thing_or_ability,
    party,
    penalty=4,
)
base_effect.add(
    "return $ to ([my|their|his|her|its owner 's] hand|the battlefield|play)",
    lambda at: Use(SOURCE, aimed(at), "return"),
    thing,
    penalty=1,
)
base_effect.add("(turn*|make) $ into [a] $", lambda at, _: Use(SOURCE, aimed(at), "become"), thing, kind, penalty=6)
base_effect.add("make $ a $", lambda at, _: Use(SOURCE, aimed(at), "become"), thing, kind, penalty=6)
base_effect.add("phase* ($ out|out $)", lambda at: Use(SOURCE, aimed(at), "save"), thing)
base_effect.add("$ $ for $", lambda verb, at, amount: Use(SOURCE, _by(amount, at), verb), _verb, party, number)
effect: Rule[Use] = in_any_tense(base_effect)


def _with(use: Use, card: Thing, how: Details | None = None) -> Use:
    return replace(use, what=card, details=joined(use.details, how))


# A bare keyword does nothing to a target.
_means = Likeliest[Thing]().include(thing)
_means.include(Narrowed(ability, lambda _, one: not (one.kind and one.kind == Kind(text=one.kind.text))))
action.add(
    "$ (with|using|via) $ $",
    # In "I bounce it with Pacifism on it" the Aura is only worn.
    lambda use, card, how: None if how == aimed(IT) and use.details.targets else _with(use, card, how),
    effect,
    _means,
    details,
    penalty=1,
)
action.add(
    "$ (with|using) $ $", lambda verb, card, how: Use(card, joined(how), verb), effect_verb, thing, details, penalty=3
)
action.add(
    "$ $", lambda use, how: None if use.verb in ("hit", "deal") else _with(use, SOURCE, how), effect, details, penalty=8
)
action.add("redirect* [it] to $", lambda card: Activate(card, aimed(IT)), typed_as("Change a target"))
action.means(
    "([activate] regenerate|activate [the|its] (regeneration|regen))",
    Happening((IT,), actions.Regenerate(FIRST), voluntary=True),
    penalty=3,
)
action.add("(use|fire* off) $ $", lambda what, how: Use(what, joined(how)), thing_or_ability, details)
action.add("(crack*|pop*) $ $", lambda what, how: Use(what, joined(how), "crack"), thing_or_ability, details)
items.add(
    "$ $ in response (with|using) $ $",
    lambda who, use, card, how: (Item(who, _with(use, card, how), AT_ONCE),),
    doer, effect, thing_or_ability, details,
)  # fmt: skip
item.add(
    "$ [try to|want to|go to] $",
    lambda card, use: Item(card.whose, _with(use, card)) if use.verb not in ("hit", "kill", "fight") else None,
    thing_or_ability,
    effect,
    penalty=3,
)
action.add(
    "have $ (enter [the battlefield]|come in) $", lambda card, how: Play(card, joined(how), False), thing, details
)
action.add("use $ to equip $", lambda card, host: Use(card, aimed(host), "attach"), attachment, thing)
item.add(
    "$ (enter [the battlefield]|come in|etbs) $",
    lambda card, how: (
        Item(card.whose or SAME_PLAYER, Play(replace(card, whose=None, definite=False), how, as_spell=False))
        if how.targets or how.answers or how.x is not None
        else None
    ),
    thing,
    ending,
)
item.add(
    "$ get $ / $ from $",
    lambda at, power, toughness, card: Item(at.whose or SAME_PLAYER, Use(card, _by(power or toughness, at))),
    thing,
    signed,
    signed,
    spell_name,
)
item.add(
    "$ get $ $ counter* from $",
    lambda at, count, _, card: Item(card.whose, Use(card, _by(count, at))),
    thing,
    how_many,
    counter_kind,
    Rule[Thing]().include(spell_name).include(Narrowed(thing, lambda _, card: bool(card.card and card.whose))),
)
item.add("$ get $ from $", lambda at, card, who: Item(who, Use(card, aimed(at))), thing, spell_name, player)
action.add(
    "(make|create) $ (with|using|off) $", lambda _, card: Use(card, verb="create"), thing, thing_or_ability, penalty=1
)
action.add(
    "get $ (from|off) $",
    lambda made, card: Use(card, verb="create") if made.kind and is_token(made.kind) else None,
    thing,
    name,
    penalty=3,
)
item.add(
    "$ (triggers|triggered|goes off|went off)",
    lambda card: Item(card.whose, Use(card, verb="trigger")),
    thing,
    penalty=12,
)
action.add(
    "(make|create) a [token] copy of $ (with|using) $", lambda at, card: Use(card, aimed(at)), thing, thing_or_ability
)
action.add("pay $ [life|mana] to $", lambda _, use: use, number, base_effect, penalty=2)
_graveyard_exiler = typed_as("(?i)exile (all cards from )?target (player|opponent)'s graveyard")
action.add(
    "exile $ (graveyard|yard) (with|using) $",
    lambda who, card: Use(card, aimed(who), "exile"),
    whose,
    _graveyard_exiler,
    penalty=-2,
)
item.add(
    "can $ (exile|hit) $ (graveyard|yard)",
    lambda card, who: Item(ME, Use(card, aimed(who), "exile"), asked=True),
    _graveyard_exiler,
    whose,
)
action.add("spin* $", lambda top: Activate(replace(top, ability=AbilityName(about="look"))), thing)
deeds.add(
    "take $",
    lambda card: (Answer(in_state(card, replace(FROM_HAND, other=ANOTHER_PLAYER))),) if card.card else None,
    Narrowed(thing, lambda text, _: text.lexicon.is_printed(r"reveals their hand\. you choose")),
    penalty=1,
)
items.add(
    "$ (is|get) hit (by|with) $ (and [then]|then) $",
    lambda at, *cards: tuple(Item(user_of(card, at), Use(card, aimed(at))) for card in cards),
    thing,
    spell_name,
    spell_name,
    penalty=-2,
)
action.add("(give $ flashback)", lambda card: Use(SOURCE, aimed(card)), thing)


def _put_in(who: Who, put: Thing, card: Thing) -> tuple[Statement, ...]:
    return (Item(who, Use(card, Details(answers=(Answer(word="yes"), Answer(put))))),)


_BY_MEANS_OF = "(with|off [of]|using|via|through)"
_IN = "(in|into play|onto the battlefield|out)"
items.add(f"$ (put|cheat*) ($ {_IN}|in $) {_BY_MEANS_OF} $", _put_in, doer, thing, thing_or_ability)
_puts_in = typed_as("onto the battlefield")
items.add(
    f"$ (enter [the battlefield]|come in|is put {_IN}) (off [of]|via|through|from|with|by) $",
    lambda put, card: (
        Holding(put.whose or SAME_PLAYER, Zone.LIBRARY, (replace(put, whose=None),), on_top=True),
        *_put_in(put.whose or SAME_PLAYER, put, card),
    ),
    thing,
    typed_as(r"the top [^.]*\. (You may p|P)ut [^.]*onto the battlefield"),
    penalty=-1,
)
items.add(
    f"$ (enter [the battlefield]|come in|(is|get) put {_IN}) (off [of]|via|through|from|with|by) $",
    lambda put, card: _put_in(put.whose or SAME_PLAYER, put, card),
    thing,
    _puts_in,
)
items.add(f"$ put (in $|$ {_IN})", lambda card, put: _put_in(SAME_PLAYER, put, card), _puts_in, thing, penalty=-2)
action.add(
    "$ $ [life|card*] (from|off|with) $",
    lambda asks, count, card: Use(card, Details(purpose=Question(asks, word="any"), figure=count)),
    table({"gain": "gains", "draw": "draws"}),
    maybe(how_many),
    name,
)
action.add("have $ $", lambda card, use: _with(use, card), thing, effect, penalty=3)

action.add(
    "prevent (the|that|its) damage (with|using) $",
    lambda card: Use(card, Details(mode_words=("prevent",)), "save"),
    thing,
)
action.add(
    "remove $ from combat (with|using) $", lambda at, card: Use(card, aimed(at), "save"), thing, thing_or_ability
)
deeds.add(
    "exploit* $ with $",
    lambda one, card: (Play(card, Details(answers=(Answer(word="yes"), Answer(one)))),),
    thing,
    name,
)
deeds.add(
    "(fetch*|find*|tutor* [up|for]|search* [up|for]|grab*) $ (with|using|off) $",
    lambda found, card: (Use(card, verb="search"), *(Answer(in_state(one, SOUGHT)) for one in found)),
    things,
    typed_as("(?i)search your library"),
    penalty=-2,
)
items.add(
    "$ (fetch*|find*|tutor* [up|for]|search* [up|for]|grab*) $",
    lambda card, found: (
        Item(card.whose or SAME_PLAYER, Use(card, verb="search")),
        *(Item(card.whose or SAME_PLAYER, Answer(in_state(one, SOUGHT))) for one in found),
    ),
    typed_as("(?i)search your library"),
    things,
)

# A card's name as a verb
action.add(
    "$ [away] $ $", lambda card, at, how: Use(card, joined(aimed(at), how)), _named_verb, party, details, penalty=3
)
action.add("$ $ and $", lambda card, one, other: Use(card, aimed(one, other)), _named_verb, thing, thing, penalty=9)
action.add(
    "$ $ (with|from|off) $",
    lambda face, at, card: Use(face, aimed(at)) if face.card == card.card else None,  # An Adventure and its card.
    _named_verb,
    party,
    name,
)
deeds.add(
    "$ and $ $",
    lambda first, second, at: (Use(first, aimed(at)), Use(second, aimed(at))),
    Narrowed(_named_verb, lambda text, card: "target" in text.lexicon.library.printed(card.card).faces[0].text),
    _named_verb,
    party,
)
action.add("take $ (with|using) $", lambda at, card: Use(card, aimed(at), "steal"), thing, spell_name)
action.add("$ $", lambda card, how: Play(card, joined(how)), _named_verb, details, penalty=5)
action.add("$ $ $", lambda card, at, how: Use(card, joined(aimed(at), how)), aimed_name, party, details, penalty=5)
action.add(
    "$ in $",
    lambda card, put: Activate(
        card, Details(answers=(Answer(word="yes"), Answer(in_state(put, FROM_HAND))), purpose=Question("enters", put))
    ),
    Narrowed(
        name, lambda text, card: bool(card.card) and " put " in text.lexicon.library.printed(card.card).faces[0].text
    ),
    thing,
    penalty=3,
)
item.add(
    "$ (is|get) $ $",
    lambda at, card, who: Item(who, Use(card, aimed(at))),
    thing,
    spell_name,
    maybe(mapped("by $", lambda who: who, player)),
    penalty=4,
)
items.add(
    "$ [both|all] (is|get) $",
    lambda hit, card: (
        (out(hit[0].whose or SAME_PLAYER, hit), Item(user_of(card, hit[0]), Use(card))) if hit[1:] else None
    ),
    things,
    spell_name,
    penalty=4,
)
item.add(
    "$ [is|get] (hit|kill|destroyed|exiled|countered|bounced|targeted|stolen|pumped|copied|phased out|blinked"
    "|flickered|saved|tapped|returned|reanimated|tucked|shuffled (in|away)) (by|with) $ $",
    lambda at, card, how: Item(card.whose, Use(card, joined(aimed(at), how))),
    thing,
    _means,
    maybe(Narrowed(ending, lambda _, how: how.x is not None or bool(how.keywords))),
)
item.add(
    "$ (take|is dealt) $ [damage] from $",
    lambda at, amount, card: Item(user_of(card, at), Use(card, _by(amount, at))),
    party,
    number,
    spell_name,
)

item.add(
    "$ (get|have) $ (cast|put) on (it|him|her)", lambda at, card: Item(None, Use(card, aimed(at))), thing, spell_name
)
item.add(
    "$ hit* $",
    lambda card, at: Item(user_of(card, at), Use(card, aimed(at))),
    typed_as(r"\A.*(Instant|Sorcery)"),
    thing,
    penalty=3,
)
item.add("$ hit* a player", lambda card: Item(ME, Use(card, aimed(OPP))), spell_name)
item.add("$ have [a|one] $ on it", lambda at, card: Item(None, Use(card, aimed(at))), thing, instant_name, penalty=3)
deeds.add(
    "make $ (discard|sacrifice) $ with $",
    lambda who, lost, card: (Use(card, aimed(who)),) if lost.pronoun or lost.kind else None,
    player,
    thing,
    thing,
)

# Auras and Equipment


def _as_it_is_now(host: Thing) -> Thing:
    """What already wears something isn't cast again, though it is "the one I just cast"."""
    is_new = any(find(one, Play) for one in host.asides)
    return in_state(replace(host, asides=()), Status("summoning sick")) if is_new else host


action.add(
    "(put|stick*|slap*|throw*) $ (on|onto) $", lambda card, host: Use(card, aimed(host), "attach"), attachment, party
)
action.add(
    "put it (on|onto) $",
    lambda host: Use(IT, aimed(host), "attach"),
    Narrowed(thing, lambda text, _: text.lexicon.is_printed(r"(?m)^enchant ")),
    penalty=4,
)
action.add("give $ [a] $", lambda host, card: Use(card, aimed(host), "attach"), thing, spell_name, penalty=1)
action.add("(equip|equipped) $", lambda host: Activate(ability_of(Thing(), "Equip"), aimed(host)), thing, penalty=2)
action.add(
    "(move*|attach*|swap*) $ $ (to|onto|over to) $",
    lambda what, old, to: Use(replace(what, state=what.state + (old or ())), aimed(to), "attach"),
    thing,
    maybe(mapped("from $", lambda host: (Status("attached to", other=_as_it_is_now(host)),), thing)),
    thing,
    penalty=2,
)

# In response
_responding = maybe(mapped("to $", lambda what: Timing(responding_to=what), thing_or_ability))
response: Rule[tuple[Deed, ...]] = Rule()
response.add("with $ $", lambda what, how: (Use(what, joined(how)),), thing_or_ability, details)
response.add("by $", lambda done: done, gerund(deeds))
items.add(
    "$ [try to|want to] (respond|answer*|react*) $ $",
    lambda who, when, done: tuple(Item(who, deed, (when or AT_ONCE)) for deed in done),
    doer,
    _responding,
    response,
)

# With no card named
action.add("give $ $", lambda what, text: gained(what, text, "until end of turn"), thing, rules_text)
action.add("(flicker*|blink*) $", lambda what: Happening((what,), FLICKER), thing, penalty=2)
deeds.means(
    "(put|send*|move*|return*) (it|my commander|them|him|her) [back] (in|into|to) the command zone",
    (Answer(word="yes"),),
)
deeds.add(
    "(put|drop*|cheat*) ((in|down) $|$ (in|into play|onto the battlefield)) [[tapped and] attacking]",
    lambda cards: (Answer(word="yes"), *map(Answer, cards)),
    things,
    penalty=1,
)
action.add("mill $ (with|using) $", lambda who, card: Use(card, aimed(who)), player, spell_name)
action.add(
    "put a card (in|into) [my|their|his|her] hand (with|from|off) $", lambda card: Use(card, verb="set off"), name
)
action.means("pump", Use(SOURCE, aimed(IT), "pump"), penalty=8)
deeds.add(
    "play and crack* $",
    lambda land: (Play(land, as_spell=False), Use(replace(land, definite=True), verb="crack")),
    thing,
)
