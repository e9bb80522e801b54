"""More about a thing that was named before."""

from engine.abilities import actions
from engine.abilities.record import replace
from engine.oracle import phrases as oracle
from rulings.scenario.effects import FIRST, effect_of
from rulings.scenario.phrases import Narrowed, fact, items
from rulings.scenario.script import (
    IT,
    ME,
    ON_ANYONES,
    OPP,
    SAME_PLAYER,
    SOMEONE,
    Happening,
    Identified,
    InState,
    Involved,
    Item,
    Kind,
    Status,
    Thing,
    Who,
)
from rulings.scenario.topics.events import by_player, gained
from rulings.scenario.topics.kinds import kind, rules_text
from rulings.scenario.topics.names import attachment, name, typed_as
from rulings.scenario.topics.numbers import counter_kind, how_many, number
from rulings.scenario.topics.players import doer, player, subject, whose
from rulings.scenario.topics.shorthand import NO_NEWS, in_state, out, user_of
from rulings.scenario.topics.things import closing, no_pronoun, opening, statuses, thing, things, worn


def _wearing(who: Who, card: Thing, host: Thing) -> InState:
    worn = Status("wearing", word="" if host.whose else ON_ANYONES, other=replace(card, whose=who))
    return InState(in_state(host, worn))


fact.add("$ is (mine|my own)", lambda one: InState(replace(one, whose=ME)), thing)
fact.add("$ is (theirs|his|hers)", lambda one: InState(replace(one, whose=OPP)), thing)
fact.add("$ have $", lambda host, state: InState(in_state(host, *state)), thing, worn)
fact.add(
    "$ have $ (from|thanks to|because of|off) $",
    lambda host, _, card: InState(in_state(host, Status("wearing", other=card))),
    thing,
    rules_text,
    attachment,
)
fact.add("$ is on $", lambda card, host: InState(in_state(card, Status("attached to", other=host))), name, thing)
fact.add(
    "$ is on $", lambda card, host: InState(in_state(host, Status("wearing", other=card))), attachment, thing, penalty=1
)
fact.add(
    "$ (is|get) (enchanted|equipped) (with|by) $",
    lambda host, cards: InState(in_state(host, *(Status("wearing", other=card) for card in cards))),
    thing,
    things,
)
fact.add(
    "$ (have [get]|'s get|control) [a] $ (on|equipped to|attached to|enchanting) $",
    _wearing,
    subject,
    attachment,
    thing,
)
fact.add(
    "$ (have|control) $ $ $ $ on $",
    lambda who, card, _, state, __, host: _wearing(who, in_state(card, *state), host),
    subject,
    attachment,
    opening,
    statuses,
    closing,
    thing,
)
fact.add("$ name* $", lambda one, named: InState(in_state(one, Status("chosen", other=named))), thing, thing)
items.add(
    "$ (have|is) $",
    lambda one, text: (
        (deed := gained(one, text, ""))
        and (Identified(one, Thing(kind=Kind(text=text)), Item(None, replace(deed, all_along=True))),)
    ),
    thing,
    rules_text,
    penalty=1,
)
items.add(
    "$ is $",
    lambda one, color: (
        (effect := effect_of(f"~ becomes {color}"))
        and (Identified(one, Thing(kind=Kind(colors=(color,))), Item(None, Happening((one,), effect))),)
    ),
    thing,
    oracle.color,
    penalty=2,
)
items.add(
    "(its (mana value|cmc|mv) is|it have (mana value|cmc|mv) [of]) $",
    lambda value: (Identified(IT, Thing(kind=Kind(mana_value=value))),),
    number,
)
items.add(
    "$ give $ a (regeneration|regenerate|regen) shield",
    lambda who, one: (Item(who, Happening((one,), actions.Regenerate(FIRST))),),
    doer,
    thing,
)
fact.add(
    "$ (get|gain) [the] protection",
    lambda _: NO_NEWS,
    Narrowed(doer, lambda text, _: text.lexicon.is_printed("you gain protection")),
)
items.add(
    "$ is not (tapped|summoning sick|attacking|blocking|a token|a copy [of anything])",
    lambda one: (Involved(one, one.whose) if one.card and one.whose else NO_NEWS,),
    thing,
)

items.add("((it|that|this) is|its) [a] $", lambda card: (Identified(IT, card),), name, penalty=2)
items.add("$ is $", lambda one, card: (Identified(one, card),) if one.kind else None, thing, name, penalty=3)
items.add(
    "$ is [a] $",
    lambda one, sort: None if sort.size or one.pronoun == "one" else (Identified(one, Thing(kind=sort)),),
    thing,
    kind,
    penalty=6,
)
fact.add(
    "$ (have|'s) been (out|in play|on the battlefield) [since last turn|for a while|all game|for a few turns]",
    InState,
    thing,
)
fact.add(
    "$ (come in|come into play|come down|enter [the battlefield]) this turn",
    lambda one: InState(in_state(one, Status("summoning sick"))) if one.card else None,
    thing,
    penalty=-2,
)
fact.add(
    "$ (flipped|transformed) this turn",
    lambda saga: InState(in_state(saga, Status("transformed"), Status("summoning sick"))),
    typed_as("then return it to the battlefield transformed"),
    penalty=-6,
)
fact.add(
    "$ (is|have) (flipped|transformed) (into|to) $",
    lambda one, back: InState(in_state(one, Status("transformed"))) if back.card == one.card else None,
    thing,
    name,
    penalty=-4,
)
fact.add(
    "$ is (their|my|his|her|the) (creature|permanent|blocker|target)",
    lambda one: InState(one) if one.whose else NO_NEWS,
    thing,
    penalty=2,
)
items.add(
    "$ is [a] $",
    lambda one, sort: (
        (Identified(one, Thing(kind=sort)),)
        if sort.size and ((one.kind and one.kind.marks) or (one.pronoun == "it" and sort != Kind(sort.size)))
        else None
    ),
    thing,
    kind,
    penalty=-1,
)
items.add(
    "$ have [a] (regeneration|regenerate|regen) shield [on (it|him|her)|up]",
    lambda one: (Item(None, Happening((one,), actions.Regenerate(FIRST), all_along=True)),),
    thing,
)
items.add(
    "$ (is|get) goaded",
    lambda one: (deed := by_player("goad", one)) and (Item(user_of(Thing(), one), replace(deed, all_along=True)),),
    thing,
)
fact.add("the [other] $ is $", lambda _, held: out(None, held) if held[0].whose else None, kind, things, penalty=3)
fact.means("(nobody|no one) else (cast|play|do) anything", NO_NEWS)
fact.means(
    "([and] no (poison|energy|counters)|(on|with) a empty board|there is nothing (else|in play|out))",
    NO_NEWS,
)
fact.add(
    "$ (choose|name*) $", lambda one, who: InState(in_state(one, Status("chosen", other=who))), thing, player, penalty=1
)
fact.add(
    "there is [a] $ on $", lambda card, host: InState(in_state(host, Status("wearing", other=card))), attachment, thing
)
fact.add("(it|that|this) is $ [creature|permanent]", lambda who: InState(replace(IT, whose=who)), whose)
items.add(
    "$ (have [get]|'s get|control) [a] $ (on|equipped to|attached to|enchanting) $ (and|,|plus) $",
    lambda who, card, host, rest: (_wearing(who, card, host), out(who, rest)),
    subject,
    attachment,
    thing,
    things,
)
items.add(
    "$ is [a] $ / $ (because of|thanks to|due to|from|with|off) $",
    lambda one, power, toughness, card: (
        out(
            one.whose or SAME_PLAYER,
            (one, card)
            if one.kind and one.kind.size
            else (in_state(one, Status("size", word=f"{power}/{toughness}")), card),
        ),
    ),
    no_pronoun,
    number,
    number,
    typed_as(r"\A(?!.*(Instant|Sorcery|Aura|Equipment))[\s\S]* get \+", name),
)
fact.add(
    "(he|she) have $ on (him|her)",
    lambda card: InState(Thing(pronoun="it", kind=SOMEONE, state=(Status("wearing", other=card),))),
    attachment,
    penalty=-4,
)
fact.add(
    "$ have $ $ counter* on $",
    lambda who, count, word, host: InState(
        in_state(replace(host, whose=host.whose or who), Status("counters", count, word))
    ),
    subject,
    how_many,
    counter_kind,
    thing,
)
