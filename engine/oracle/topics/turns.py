"""Extra and skipped turns, phases and steps, and controlling a player (500, 723)."""

from engine.abilities import actions, conditions, filters, flow, patterns, refs
from engine.abilities.ability import Static
from engine.abilities.actions import turns
from engine.abilities.actions.continuous import ApplyLater
from engine.abilities.durations import DuringNextTurn, OnlyWhile, UntilStep
from engine.abilities.node import Effect, Pattern, Ref, RuleChange
from engine.abilities.replacements import DoInstead, Replace
from engine.abilities.terms import COMBAT_PHASE, TURN, Step, Verb
from engine.oracle.grammar import Rule, flag, list_of, mapped, maybe, table
from engine.oracle.phrases import (
    ability,
    action,
    clause,
    condition,
    duration,
    how_many,
    paragraph,
    per,
    player,
    qualifier,
    sentence,
    statement,
    step_event,
    whose,
)
from engine.oracle.topics.conditions import YOUR_TURN, definite, simple, timing, whose_turn
from engine.oracle.topics.references import as_test
from engine.oracle.topics.sentences import later
from engine.oracle.topics.words import ordinal

_step: Rule[Step] = table(
    {
        "untap step*": Step.UNTAP,
        "upkeep* [step*]": Step.UPKEEP,
        "draw step*": Step.DRAW,
        "combat [phase*]": Step.BEGINNING_OF_COMBAT,
        "end step*": Step.END,
    }
)

action.means("end the turn", actions.EndTurn())
clause.means("it becomes day", actions.SetTime("day")).means("it becomes night", actions.SetTime("night"))

# Extra turns, phases and steps
action.means("take* an extra turn after this one", actions.ExtraTurn())
action.add("take* $ extra turns after this one", turns.ExtraTurn, how_many)
action.add("take* an extra turn after this one $", turns.ExtraTurn, per)
_BEGINNING_PHASE = TURN[:3]
_added: Rule[tuple[Step, ...]] = table(
    {
        "an additional combat phase": COMBAT_PHASE,
        "two additional combat phases": COMBAT_PHASE * 2,
        "an additional beginning phase": _BEGINNING_PHASE,
    }
)
_THERE = "there (is|'s|are)"
_THEN_MAIN = "[,] followed by an additional main phase"
_main = flag(_THEN_MAIN)


def _phases(steps: tuple[Step, ...], main: bool | None, only_after_main: bool = False) -> Effect:
    return actions.ExtraSteps((*steps, *[Step.SECOND_MAIN] * bool(main)), only_after_main)


clause.add(f"after this (phase|combat phase|one) , {_THERE} $ $", _phases, _added, _main)
clause.add(f"after this main phase , {_THERE} $ $", lambda steps, main: _phases(steps, main, True), _added, _main)
clause.add(f"{_THERE} $ after this (phase|one) $", _phases, _added, _main)
clause.means(f"{_THERE} an additional end step after this step", actions.ExtraSteps((Step.END,), after_step=True))
action.means(
    "get* an additional upkeep step after this step",
    actions.ExtraSteps((Step.UPKEEP,), after_step=True, own_turn_only=True),
)

action.add(
    "get* $ additional upkeep steps after this phase",
    lambda times: flow.Repeat(actions.ExtraSteps((Step.UPKEEP,), own_turn_only=True), times),
    how_many,
)

_THAT_TURN, _THAT_COMBAT = turns.InAdded("turn"), turns.InAdded("combat")
later.means("at the beginning of that turn's end step", patterns.While(patterns.END_STEP, _THAT_TURN))
later.means(
    "at the beginning of that combat [phase]",
    patterns.While(patterns.Begins((Step.BEGINNING_OF_COMBAT,)), _THAT_COMBAT),
)
_during_added: Rule[flow.Duration] = table(
    {
        "during that combat [phase]": OnlyWhile("turn", only_while=_THAT_COMBAT),
        "during that turn": OnlyWhile("game", only_while=_THAT_TURN),
    }
)


def _only_then(effect: flow.Apply, until: flow.Duration) -> Effect | None:
    rules_only = all(isinstance(trait, RuleChange) for trait in effect.traits)
    return flow.Apply(effect.subject, effect.traits, until) if rules_only else None


clause.add("$ $", _only_then, statement, _during_added)
clause.add("$ , $", lambda until, effect: _only_then(effect, until), _during_added, statement)
simple.add("it's the first $ of the turn", turns.FirstOfTurn, _step, penalty=1)
simple.add(
    "it's the first $ of your turn",
    lambda step: conditions.AllOf((turns.FirstOfTurn(step), YOUR_TURN)),
    _step,
    penalty=1,
)
simple.add(
    "it's your $ turn of the game", lambda places: turns.OwnTurnNumber(places), list_of(ordinal, "or"), penalty=1
)
timing.add("during your $ turns of the game", turns.OwnTurnNumber, list_of(ordinal, "or"))
simple.means("it's your combat phase", conditions.During(COMBAT_PHASE, filters.IS_YOU), penalty=2)
step_event.add(
    "the beginning of $ first $ each turn",
    lambda who, step: patterns.While(patterns.Begins((step,), who), turns.FirstOfTurn(step)),
    whose_turn,
    _step,
    penalty=2,
)
simple.means("it's an extra turn", turns.InExtraTurn())
timing.means("during extra turns", turns.InExtraTurn())

action.means("end the combat phase", turns.EndCombat())
_last_turn: Rule[turns.AttackedLastTurn] = table(
    {
        "attacked during your last turn": turns.AttackedLastTurn(refs.YOU),
        "attacked during (its|their) controller's last turn": turns.AttackedLastTurn(),
    }
)
qualifier.add("that $", lambda test: test, _last_turn, penalty=1)
simple.add("$ $", conditions.Fits, definite, _last_turn, penalty=1)

# Skipping (614.10)
action.add("skip* (your|their) next $", turns.SkipNext, _step)
action.add("skip* (your|their) next $ this turn", lambda step: turns.SkipNext(step, this_turn=True), _step)
action.means("skip* (your|their) next turn", turns.SkipNext(None))
action.add("skip* (your|their) next $ turns", lambda times: turns.SkipNext(None, times), how_many)


def _skipping(who: Ref, step: Step) -> Replace | None:
    test = as_test(who)
    return test and Replace(patterns.Begins((step,), test), DoInstead())


statement.add(
    "$ skip* (their|your) $",
    lambda who, step: (rule := _skipping(who, step)) and flow.Apply(refs.THIS, (rule,)),
    player,
    _step,
)
clause.means(
    "skip the untap step of that turn",
    flow.Apply(
        refs.THIS, (Replace(patterns.Begins((Step.UNTAP,)), DoInstead()),), OnlyWhile("game", only_while=_THAT_TURN)
    ),
)
action.means(
    "skip* all combat phases of their next turn",
    flow.Apply(
        refs.ACTOR,
        (Replace(patterns.Begins((Step.BEGINNING_OF_COMBAT,)), DoInstead()),),
        DuringNextTurn("next turn ends", refs.ACTOR),
    ),
)
statement.add(
    "if $ would begin an extra turn , that player skips that turn instead",
    lambda who: (
        (test := as_test(who))
        and flow.Apply(
            refs.THIS, (Replace(patterns.While(patterns.Does(Verb.TAKE_TURN, test), turns.InExtraTurn()), DoInstead()),)
        )
    ),
    player,
)

_your_next: Rule[Pattern] = table({"turn": patterns.Does(Verb.TAKE_TURN, filters.IS_YOU)})
_your_next.add("$", lambda step: patterns.Begins((step,), filters.IS_YOU), _step)
ability.add(
    "if you would begin your $ $ , you may skip that (turn|step) instead . if you do , $",
    lambda event, test, effect: Static(refs.THIS, (Replace(event, DoInstead(effect), optional=True),), test),
    _your_next,
    maybe(mapped("while $", lambda test: test, condition)),
    paragraph,
    penalty=-2,
)

# Durations
duration.add(
    "until [the beginning of] $ next $", lambda who, step: UntilStep("game", who, step), whose, _step, penalty=1
)
duration.add(
    "until [the beginning of] the next $", lambda step: UntilStep("game", step=step, anyones=True), _step, penalty=1
)
duration.add(
    "until the end of $ next $",
    lambda who, step: None if step in COMBAT_PHASE else flow.Duration("next step ends", who, step),
    whose,
    _step,
)

sentence.add(
    "during $ next turn , $",
    lambda who, said: (
        ApplyLater(said.subject, said.traits, DuringNextTurn("next turn ends", who))
        if all(isinstance(trait, RuleChange) for trait in said.traits)
        else None
    ),
    whose,
    statement,
    penalty=2,
)

# Controlling a player
_then_extra = flag(". after that turn , that player takes an extra turn")
clause.add(
    "you (gain control of|control) $ during (that player's|their) next turn $",
    lambda who, extra: turns.ControlPlayer(who, bool(extra)),
    player,
    _then_extra,
)
