"""Filters in plain words, for reasons and for the trace."""

import re

from engine.abilities import amounts, conditions, filters, patterns, refs, types
from engine.abilities.node import Filter, Ref, find
from engine.abilities.terms import Verb, Zone
from engine.game.context import Context, fits, number, select
from engine.game.game import is_player
from engine.game.objects import Id
from engine.game.trace import Name, listed

_COMPARISONS = {"<": "less than {}", "<=": "{} or less", "==": "{}", ">=": "{} or more", ">": "more than {}"}
_PARTICIPLES = {
    Verb.CAST: "cast",
    Verb.PLAY_LAND: "played",
    Verb.DAMAGE: "dealt damage",
    Verb.ATTACH: "enchanted or equipped",
    Verb.COPY: "copied",
    Verb.PUT_COUNTERS: "given counters",
    Verb.TAP: "tapped",
    Verb.UNTAP: "untapped",
    Verb.TURN_FACE_UP: "turned face up",
}
_COLOR_COUNTS = {("==", 0): "colorless", ("==", 1): "monocolored", (">", 1): "multicolored"}
_UNDESCRIBED = "of the kind that the text asks for"
_DEEDS = {Verb.ATTACK: "attacked", Verb.BLOCK: "blocked", Verb.DAMAGE: "dealt damage"}


def zone_words(zone: Zone) -> str:
    special = {Zone.BATTLEFIELD: "on the battlefield", Zone.EXILE: "in exile", Zone.STACK: "on the stack"}
    return special.get(zone, "in the command zone" if zone is Zone.COMMAND else f"in a {zone}")


def participle(verb: Verb) -> str:
    return _PARTICIPLES.get(verb, verb.removesuffix("e") + "ed")


def with_article(noun: str) -> str:
    return f"{'an' if re.match(r'(?i)[aeio]|u(?!ni)|8|1[18](?![0-9])', noun) else 'a'} {noun}"


def _type_noun(word: str) -> str:
    if word in types.SUPERTYPES:
        return word.lower()
    return with_article(word.lower() if word in types.CARD_TYPES else word)


def who(ref: Ref, context: Context) -> str:
    if find(ref, refs.Choose):
        return "it"
    return listed([context.game.name(entity) for entity in select(ref, context)], "or") or "anyone"


def failed_part(wanted: Filter, entity: Id, context: Context) -> Filter:
    """The smallest part of a filter that the entity doesn't fit."""
    if isinstance(wanted, filters.And):
        return next(
            (failed_part(part, entity, context) for part in wanted.filters if not fits(part, entity, context)), wanted
        )
    return wanted


def compared(comparison: filters.Comparison, value: int) -> str:
    return _COMPARISONS[comparison].format(value)


def described(wanted: Filter, context: Context) -> str:
    """Words that complete "it is …"."""
    match wanted:
        case filters.And(parts):
            telling = [part for part in parts if part != filters.PERMANENT] or parts
            return " and ".join(described(part, context) for part in telling) or "anything"
        case filters.Or(parts):
            return listed([described(part, context) for part in parts], "or")
        case filters.Not(part):
            return f"not {described(part, context)}"
        case filters.HasType(word):
            return _type_noun(word)
        case filters.HasColor(word) | filters.Designated(word):
            return word
        case filters.Status(word):
            return f"a {word}" if word in ("token", "card", "commander") else word
        case filters.OnStackAs(kind):
            return with_article(kind)
        case filters.InZone(zone):
            return zone_words(zone)
        case filters.IsPlayer():
            return "a player"
        case filters.Is(ref):
            return who(ref, context)
        case filters.OpponentOf(ref):
            return f"{Name(who(ref, context)):'s} opponent"
        case filters.ControlledBy(ref):
            return f"controlled by {who(ref, context)}"
        case filters.OwnedBy(ref):
            return f"owned by {who(ref, context)}"
        case filters.FromSource(source):
            return described(source, context)
    return _by_quality(wanted, context) or _by_relation(wanted, context) or _UNDESCRIBED


def _by_quality(wanted: Filter, context: Context) -> str | None:
    match wanted:
        case filters.HasKeyword(word):
            return f"one with {word}"
        case filters.Named(name):
            return f"named {name}"
        case filters.Compare(stat, comparison, amount):
            return f"of {stat} {compared(comparison, number(amount, context))}"
        case filters.HasCounters(kind, comparison, amount):
            return f"one with {compared(comparison, number(amount, context))} {f'{kind} ' if kind else ''}counters"
        case filters.ColorCount(comparison, count):
            return _COLOR_COUNTS.get((comparison, count), f"of {compared(comparison, count)} colors")
        case filters.HasChosen(kind):
            return f"of the chosen {kind}"
        case filters.HasX():
            return "one with {X} in its mana cost"
        case filters.HasCost(cost):
            return f"one with mana cost {cost}"
        case filters.Modified():
            return "modified"
        case filters.Paid(cost):
            return "kicked" if cost == "kicker" else f"cast with {cost}"
        case filters.CastFrom(zone):
            return f"cast from {zone_words(zone).partition(' ')[2]}" if zone else "one that was cast"
    return None


def _by_relation(wanted: Filter, context: Context) -> str | None:
    match wanted:
        case filters.Shares(quality, other):
            return f"one that shares {with_article(quality)} with {who(other, context)}"
        case filters.AttachedTo(host):
            return f"attached to something that is {described(host, context)}"
        case filters.HasAttached(attachment):
            return f"one with {described(attachment, context)} attached"
        case filters.InCombatWith(relation, other):
            return f"{relation} {described(other, context)}"
        case filters.Targets(target, only):
            return f"one that targets {'only ' * only}{described(target, context)}"
        case filters.CastBy(player):
            return f"one that {who(player, context)} cast"
        case filters.ThisWay(Verb() as verb) if verb is not Verb.MOVE:
            return f"{participle(verb)} this way"
        case filters.ThisTurn(patterns.Does(verb), role, period) if verb in _DEEDS:
            return f"one that {_DEEDS[verb] if role == 'actor' else f'was {participle(verb)}'} {period}"
        case filters.ThisTurn(patterns.Moves(to=Zone.BATTLEFIELD), _, period):
            return f"one that entered {period}"
        case filters.Ranks(amounts.StatOf(_, stat), ">=" | "<=" as end, refs.All()):
            return f"one with the {'greatest' if end == '>=' else 'least'} {stat}"
    return None


def is_not(wanted: Filter, entity: Id, context: Context) -> str:
    """A clause saying how the entity fails the filter."""
    part, name = failed_part(wanted, entity, context), Name(context.game.name(entity))
    if isinstance(part, filters.Or) and len(rest := [one for one in part.filters if one != filters.ITSELF]) == 1:
        return is_not(rest[0], entity, context)
    if isinstance(part, filters.Is) and is_player(entity):
        return f"it has to be {who(part.ref, context)}, not {name}"
    if part in (filters.OTHER, filters.OTHER_THAN_THIS) or part == filters.Not(filters.Is(refs.EVENT_SUBJECT)):
        return f"it has to be something other than {name} itself"
    if isinstance(part, filters.Not):
        return _is(name, described(part.filter, context))
    if isinstance(part, filters.Compare):
        value = number(amounts.StatOf(refs.Exactly((entity,)), part.stat), context)
        return f"{name:'s} {part.stat} is {value}, not {compared(part.comparison, number(part.amount, context))}"
    match part:
        case filters.Where(conditions.Holds(amounts.Sum(terms), comparison, limit)) if stats := [
            one.stat for one in terms if isinstance(one, amounts.StatOf) and one.what == refs.TESTED
        ]:
            total = sum(number(amounts.StatOf(refs.Exactly((entity,)), stat), context) for stat in stats)
            if len(stats) == len(terms):
                allowed = compared(comparison, number(limit, context))
                return f"{name:'s} total {' and '.join(stats)} is {total}, not {allowed}"
    return _is(name, f"not {described(part, context)}")


def _is(name: Name, words: str) -> str:
    if words == f"not {_UNDESCRIBED}":
        return f"{name} {name:be} outside what the text allows"
    if words.startswith("not one with "):
        return f"{name} doesn't have {words.removeprefix('not one with ')}"
    return (
        f"{name} has {words.removeprefix('one with ')}"
        if words.startswith("one with ")
        else f"{name} {name:be} {words}"
    )
