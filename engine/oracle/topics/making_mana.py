"""Mana of types that the game works out, what it may be spent on, and tapping for mana."""

from dataclasses import replace

from engine.abilities import actions, conditions, filters, flow, making_mana, patterns, refs, types
from engine.abilities.actions import ANY_COLOR, AddMana
from engine.abilities.actions.mana import KeepMana
from engine.abilities.activation import AbilityKind, PaymentFor
from engine.abilities.making_mana import (
    ColorsOf,
    CouldProduce,
    Palette,
    ProduceInstead,
    TappedForMana,
    TimesFromCommandZone,
)
from engine.abilities.node import Amount, Effect, Filter, Ref
from engine.abilities.replacements import Replace
from engine.abilities.rule_changes import CantBe
from engine.abilities.rule_changes.paying import KeepsMana, PayLifeFor, SpendAsThough
from engine.abilities.spending import Rider, SpellEntersWith, WhenSpent
from engine.abilities.terms import Verb
from engine.oracle.grammar import Rule, flag, list_of, mapped, maybe, table
from engine.oracle.phrases import (
    action,
    amount,
    any_such,
    color,
    compared,
    counter_kind,
    counters,
    each,
    event,
    how_many,
    its,
    mana_cost,
    noun,
    number,
    objects,
    per,
    player,
    predicate,
    qualifier,
    sentence,
    statement,
)
from engine.oracle.topics.ability_kinds import ability_kind
from engine.oracle.topics.conditions import simple
from engine.oracle.topics.events import DOER, happening
from engine.oracle.topics.mana import produced
from engine.oracle.topics.nouns import head, someone
from engine.oracle.topics.numbers import scaled
from engine.oracle.topics.sentences import body

one_kind: Rule[str] = mapped("$", lambda mana: mana[0] if len(mana) == 1 else None, produced)
_kind_word: Rule[str] = mapped("$", types.LETTER_OF.get, color).means("colorless", "C")

# Adding


def _any_of(ref: Ref) -> Ref:
    return refs.All(ref.filter) if isinstance(ref, refs.Choose) else ref


_things: Rule[Ref] = mapped("$", _any_of, objects)
_palette: Rule[Palette] = table(
    {
        "any color in your commander's color identity": making_mana.CommanderIdentity(),
        "~ 's last noted type": making_mana.Noted(),
    }
)
_palette.add("any type that $ produced", lambda _: making_mana.JustProduced(), head)
_palette.add(
    "any $ [that] $ could produce",
    lambda colors, what: CouldProduce(what, colors),
    table({"color": True, "type": False}),
    _things,
)
_palette.add("any color among $", ColorsOf, _things)
_palette.add("any of $ colors", ColorsOf, its)

_mana: Rule[AddMana] = mapped("mana of $", lambda palette: AddMana((), palette=palette), _palette)
"""After a number."""
_mana.add(
    "mana in any combination of $", lambda kinds: AddMana(kinds, mixed=True), list_of(produced, "and/or", least=2)
)
_mana.add("mana in any combination of $ colors", lambda what: AddMana((), mixed=True, palette=ColorsOf(what)), its)
_mana.means("mana of different colors", AddMana(ANY_COLOR, different=True))
_usual_mana: Rule[AddMana] = table(
    {
        "mana of any [one] color": AddMana(ANY_COLOR),
        "mana in any combination of colors": AddMana(ANY_COLOR, mixed=True),
        "mana of (that|the chosen) color": AddMana(((),)),
    }
)
_any_mana: Rule[AddMana] = Rule[AddMana]().include(_mana).include(_usual_mana)


def _times(mana: AddMana, count: Amount, times: Amount | None = None) -> AddMana:
    return replace(mana, times=scaled(count, times))


action.add("add* [an additional] $ [additional] $", lambda count, mana: _times(mana, count), how_many, _any_mana)
action.add(
    "add* [an additional] $ $ $",
    lambda count, mana, times: replace(_times(mana, count, times), mixed=mana.mixed or mana.options == ANY_COLOR),
    how_many,
    _any_mana,
    per,
)
action.add("add* an amount of $ equal to $", _times, _any_mana, amount)
action.add(
    "add* $ $ or $ $",
    lambda count, first, same, second: AddMana((first, second), count) if count == same != 1 else None,
    how_many,
    produced,
    how_many,
    produced,
)
action.add(
    "add* $", lambda runs: AddMana((tuple(kind for run in runs for kind in run),)), list_of(produced, "and", least=2)
)
sentence.add(
    "for each color among $ , add one mana of that color",
    lambda what: AddMana((), palette=ColorsOf(what), one_of_each=True),
    _things,
    penalty=-1,
)
sentence.add(
    "choose a color of $ . add one mana of that color", lambda what: AddMana((), palette=ColorsOf(what)), _things
)
action.means("lose* all unspent mana", making_mana.LoseMana())
action.means("double the amount of each type of unspent mana you have", making_mana.DoubleMana())
action.means("note the type of mana spent to pay this activation cost", making_mana.NoteSpentMana())

qualifier.add("that could produce $", making_mana.CanMake, one_kind)
each.add("unspent $ mana $ (have|has)", lambda kind, who: making_mana.Unspent(who, kind), maybe(_kind_word), player)
amount.add("the amount of unspent mana $ (have|has)", making_mana.Unspent, player)
simple.add("you have $ unspent mana", lambda test: conditions.Holds(making_mana.Unspent(refs.YOU), *test), compared)

# Spending

_purpose: Rule[Filter] = mapped("[to] cast $", lambda spells: spells, any_such)
_to_activate: Rule[Filter] = mapped("[to] activate $", lambda kind: kind, ability_kind)
_to_activate.means("to activate those abilities", AbilityKind(filters.ITSELF, borrowed=True))
_purpose.include(_to_activate)
_purpose.add("[to] pay the activation costs of $", lambda kind: kind, ability_kind)
_purpose.add(
    "(on costs that contain|[to] pay a cost that contains) $",
    lambda mana: making_mana.CostContains(mana.symbols[0]) if len(mana.symbols) == 1 else None,
    mana_cost,
)
_purpose.include(
    table(
        {
            "[to] unlock (a door|doors)": PaymentFor("unlock"),
            "[to] turn (a permanent|permanents) face up": PaymentFor("turn face up"),
            "[to] foretell (a card from your hand|cards)": PaymentFor("foretell"),
            "[to] pay cumulative upkeep costs": PaymentFor("702.24"),
            "[to] pay a disturb cost": filters.Paid("disturb"),
            "[to] gain a class level": AbilityKind(rules=("716.2",)),
        }
    )
)
purposes: Rule[Filter] = mapped("$", lambda several: filters.either(*several), list_of(_purpose, "(or|and)"))
sentence.add("spend this mana only $", actions.SpendOnly, purposes)
sentence.add(
    "(this mana can't be spent|you can't spend this mana) $",
    lambda banned: actions.SpendOnly(filters.Not(banned)),
    purposes,
)
_KEPT = "(you|they) don't lose this mana as steps [and phases] end"
sentence.means(f"until end of turn , {_KEPT}", KeepMana("turn")).means(
    f"until end of combat , {_KEPT}", KeepMana("combat")
)


def _rider(spell: Filter, effect: Effect, triggers: bool = False) -> Rider:
    return Rider(patterns.Does(Verb.CAST, subject=spell), effect, triggers)


_UNCOUNTERABLE = flow.Apply(refs.EVENT_SUBJECT, (CantBe(Verb.COUNTER),), flow.THIS_TURN)
_on_the_spell: Rule[Effect] = Rule[Effect]().include(body, penalty=1)
_on_the_spell.means("(it|that spell) can't be countered", _UNCOUNTERABLE)
_on_the_spell.add("(it|that creature) enters with $ on it", SpellEntersWith, counters)
_on_the_spell.add(
    "(it|that creature) enters with a number of additional $ counters on it equal to $",
    lambda kind, count: SpellEntersWith(actions.Counters(kind, count)),
    counter_kind,
    amount,
)
_SPENT = "((that|this) mana is spent|you spend this mana) (on|to cast)"
sentence.add(
    "spend this mana only to cast $ , and that spell can't be countered",
    lambda spell: WhenSpent(_rider(spell, _UNCOUNTERABLE), restricts=True),
    any_such,
    penalty=-1,
)
sentence.add(f"if {_SPENT} $ , $", lambda spell, effect: WhenSpent(_rider(spell, effect)), any_such, _on_the_spell)
sentence.add(
    f"when {_SPENT} $ , $", lambda spell, effect: WhenSpent(_rider(spell, effect, True)), any_such, _on_the_spell
)

_any_type = table({"color": False, "type": True})
statement.add(
    "$ may spend mana as though it were mana of any $ $",
    lambda who, any_type, purpose: flow.Apply(who, (SpendAsThough(any_type, purpose),)),
    someone,
    _any_type,
    maybe(purposes),
    penalty=1,
)
statement.add(
    "you can spend mana of any type $", lambda purpose: flow.Apply(refs.YOU, (SpendAsThough(True, purpose),)), purposes
)
statement.add(
    "for each $ in a cost , you may pay 2 life rather than pay that mana",
    lambda kind: flow.Apply(refs.YOU, (PayLifeFor(kind),)),
    one_kind,
)
predicate.add("don't lose unspent $ mana as steps and phases end", lambda kind: (KeepsMana(kind),), maybe(_kind_word))
statement.add(
    "if you would lose unspent mana , that mana becomes $ instead",
    lambda kind: flow.Apply(refs.YOU, (KeepsMana(becomes=kind),)),
    _kind_word,
)

# Tapping for mana

_for_mana: Rule[tuple[str | None, int]] = table(
    {"mana": (None, 1), "two or more mana": (None, 2), "mana of the chosen color": ("chosen", 1)}
)
_for_mana.add("$", lambda kind: (kind, 1), one_kind)
_tapped: Rule[TappedForMana] = Rule()
_tapped.add("$ is tapped for $", lambda what, mana: TappedForMana(what, None, *mana), any_such, _for_mana)
_tapped.add(
    "$ tap* $ for $",
    lambda who, what, mana: TappedForMana(what, who, *mana) if filters.admits_players(who) else None,
    any_such,
    any_such,
    _for_mana,
)
event.include(_tapped, penalty=2)
event.means(
    "a land's ability causes you to add one or more mana of the chosen color",
    TappedForMana(filters.permanent("Land"), filters.IS_YOU, "chosen", needs_tap=False),
)

_new_kinds: Rule[tuple[str, ...]] = mapped("$", lambda kind: (kind,), one_kind)
_new_kinds.means("colorless mana", ("C",)).means("[one] mana of a color of your choice", tuple("WUBRG"))
_instead: Rule[ProduceInstead] = Rule()
_instead.add(
    "$ instead of any other type $",
    lambda kinds, one: ProduceInstead(kinds, just_one=bool(one)),
    _new_kinds,
    flag("and amount"),
)
_instead.means("twice as much of that mana instead", ProduceInstead(times=2))
_instead.add("$ times as much of that mana instead", lambda times: ProduceInstead(times=times), number)


def _replacing(tapped: TappedForMana, rewrite: ProduceInstead) -> flow.Apply:
    return flow.Apply(refs.THIS, (Replace(replace(tapped, each_time=True), rewrite),))


statement.add("if $ , it produces $", _replacing, _tapped, _instead)
statement.add(
    "$ tapped for mana produce mana of the chosen color instead of any other color",
    lambda what: _replacing(TappedForMana(what.filter), ProduceInstead(("chosen",), colored_only=True)),
    noun,
)
amount.means("the number of times it's been cast from the command zone this game", TimesFromCommandZone(), penalty=1)
statement.add(
    "mana of any type can be spent $",
    lambda purpose: flow.Apply(refs.All(filters.PLAYER), (SpendAsThough(True, purpose),)),
    _to_activate,
)
action.means("add* one mana of any color they choose", AddMana(ANY_COLOR))
action.add("add* $ mana of any one color they choose", lambda count: AddMana(ANY_COLOR, count), how_many)
statement.add(
    "you may spend $ mana as though it were $ $",
    lambda kind, other, purpose: flow.Apply(refs.YOU, (SpendAsThough(False, purpose, kind, other or None),)),
    _kind_word,
    mapped("$ mana", lambda kind: kind, _kind_word).means("mana of any color", ""),
    maybe(purposes),
)
amount.means("the number of colors in your commanders ' color identity", making_mana.IdentitySize())
qualifier.add("using mana produced by $", making_mana.PaidWithManaFrom, any_such)
qualifier.add(
    "that (is|are) snow or could produce $",
    lambda kind: filters.either(filters.HasType("Snow"), making_mana.CanMake(kind)),
    one_kind,
)
_swap: Rule[Replace] = Rule()
_swap.add(
    "$ produce $",
    lambda lands, kind: Replace(TappedForMana(lands.filter, each_time=True), ProduceInstead((kind,))),
    head,
    one_kind,
)
statement.add(
    "if tapped for mana , $ instead of any other type",
    lambda swaps: flow.Apply(refs.THIS, swaps),
    list_of(_swap, "and"),
)
for _bending in ("waterbend", "firebend"):
    happening.means(f"{_bending}*", patterns.Does(Verb.KEYWORD_ACTION, DOER, None, _bending), penalty=4)
