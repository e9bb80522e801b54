"""Tapping, attaching, transforming and control."""

from dataclasses import replace

from engine.abilities import actions, changes, conditions, filters, flow, refs, status
from engine.abilities.replacements import RegenerateThen
from engine.abilities.rule_changes.restrictions import Cant, Goaded
from engine.abilities.terms import Verb
from engine.oracle.grammar import maybe, table
from engine.oracle.phrases import action, any_such, clause, duration, objects, per, player, predicate, sentence, thing
from engine.oracle.topics.combat_rules import GOADING
from engine.oracle.topics.conditions import simple
from engine.oracle.topics.mana import PAYABLE
from engine.oracle.topics.moving import among

_THEIRS = refs.All(
    filters.every(filters.PERMANENT, filters.HasChosen("type"), filters.ControlledBy(refs.Pronoun(filters.PLAYER)))
)

action.add("tap* $", actions.Tap, objects)
action.add("untap* $", actions.Untap, objects)
action.add(
    "tap* $ $",
    lambda what, times: (
        actions.Tap(replace(what, least=times, most=times))
        if isinstance(what, refs.Choose) and what.most == 1
        else None
    ),
    objects,
    per,
)
action.add(
    "tap or untap $",
    lambda what: flow.then(
        actions.Select(what), flow.OneOf((actions.Tap(refs.Pronoun()), actions.Untap(refs.Pronoun())), ("tap", "untap"))
    ),
    objects,
)
action.add("regenerate* $", actions.Regenerate, objects)
action.add("(transform*|convert*) $", actions.Transform, objects)
action.add("turn* $ face $", actions.TurnFace, objects, table({"up": True, "down": False}))
action.add("remove $ from combat", actions.RemoveFromCombat, objects)
action.add("attach* $ to $", actions.Attach, objects, thing)
action.add(
    "attach $ to another permanent of that type",
    lambda aura: actions.Attach(
        aura, refs.Choose(filters.every(filters.PERMANENT, filters.OtherHostFor(refs.Pronoun())))
    ),
    objects,
)
clause.add("$ phase* out", actions.PhaseOut, objects)
clause.add("$ phase* out until ~ leaves the battlefield", status.PhaseOutUntilThisLeaves, objects)
action.add("unattach $", lambda what: status.Unattach(among(what, filters.AttachedTo(filters.ANYTHING))), objects)
action.add(
    "unattach $ from $",
    lambda what, host: (
        status.Unattach(among(what, filters.AttachedTo(host))) if isinstance(what, refs.Choose | refs.All) else None
    ),
    objects,
    any_such,
)
PAYABLE.append(status.Unattach)
action.add(
    "gain* control of $ $",
    lambda what, until: flow.Apply(what, (changes.Control(refs.ACTOR),), until or flow.FOREVER),
    objects,
    maybe(duration),
)
action.add(
    "attach $ to another permanent it can enchant",
    lambda aura: actions.Attach(aura, refs.Choose(filters.every(filters.PERMANENT, status.NewHostFor(refs.Pronoun())))),
    objects,
)
action.add(
    "(tap and goad|goad and tap) $",
    lambda what: (
        flow.then(actions.Tap(what), flow.Apply(what, (Goaded(),), GOADING)) if isinstance(what, refs.Pronoun) else None
    ),
    objects,
)
action.add(
    "untap and goad $",
    lambda what: (
        flow.then(actions.Untap(what), flow.Apply(what, (Goaded(),), GOADING))
        if isinstance(what, refs.Pronoun)
        else None
    ),
    objects,
)
action.add(
    "simultaneously untap $ and tap $",
    lambda untapped, tapped: flow.Together((actions.Untap(untapped), actions.Tap(tapped))),
    objects,
    objects,
)
predicate.add("can be attached only to $", lambda host: (Cant(Verb.ATTACH, filters.Not(host)),), any_such)
sentence.add(
    "$ phase* out until ~ leaves the battlefield . tap that creature as it phases in this way",
    lambda what: status.PhaseOutUntilThisLeaves(what, returns_tapped=True),
    objects,
)
action.add(
    "tap all untapped permanents of the chosen type $ controls , or untap all tapped permanents of that type that"
    " player controls",
    lambda who: flow.then(
        actions.Select(who), flow.OneOf((actions.Tap(_THEIRS), actions.Untap(_THEIRS)), ("tap", "untap"))
    ),
    player,
)
simple.add(
    "~ is attached to $",
    lambda host: (
        conditions.Fits(refs.Host(host), host) if filters.HasType("Creature") in filters.conjuncts(host) else None
    ),
    any_such,
    penalty=4,
)

sentence.add(
    "regenerate $ . when it regenerates this way , $",
    lambda what, then: RegenerateThen(what, flow.Reflexive(then)),
    objects,
    sentence,
)


sentence.add("regenerate $ . $ if it regenerates this way", RegenerateThen, objects, clause)
