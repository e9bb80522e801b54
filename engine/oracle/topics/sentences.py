"""How clauses make sentences: subjects, "may", "if", "unless", "then", delays and durations."""

from dataclasses import replace

from engine.abilities import conditions, filters, flow, patterns, refs
from engine.abilities.node import Effect, Node, Pattern, Ref, find, substitute
from engine.abilities.terms import EVERYWHERE, Step
from engine.oracle.grammar import Rule, mapped, run_of, starting
from engine.oracle.phrases import (
    action,
    amount,
    clause,
    condition,
    duration,
    event,
    noun,
    paragraph,
    player,
    sentence,
    statement,
)
from engine.oracle.topics.conditions import steps, whose_turn

AND_THEN = "(, then|, and|, and then|and|and then|,)"


def _is_third_person(word: str) -> bool:
    return word.endswith("s") and not word.endswith("ss")


imperative = starting(lambda word: not _is_third_person(word), action)
_third_person = starting(_is_third_person, action)


def _chain(step: Rule[Effect]) -> Rule[Effect]:
    return mapped("$", lambda steps: flow.then(*steps), run_of(step, AND_THEN))


imperatives = _chain(imperative)
payment: Rule[Effect] = Rule[Effect]().include(action)
"""After "unless [a player]"."""
payment.add(
    "$ or $",
    lambda first, second: flow.OneOf((first, second), ("do the first", "do the second")),
    action,
    action,
    penalty=2,
)
optional: Rule[Effect] = mapped("may $", flow.May, imperatives)
optional.add("may have $", flow.May, clause, penalty=1)

_their_step: Rule[Effect] = Rule[Effect]().include(_third_person).include(optional)
_their_step.add(
    "$ unless (they|that player) $", lambda effect, cost: flow.Unless(effect, refs.ACTOR, cost), _third_person, payment
)
_your_step: Rule[Effect] = Rule[Effect]().include(imperative).include(optional)

clause.include(imperative)
clause.add(
    "$ [each] $",
    lambda who, effect: None if who == refs.YOU or _anyone(who) else flow.By(who, effect),
    player,
    _chain(_their_step),
)
clause.add("(you) $", lambda effect: flow.By(refs.YOU, effect), _chain(_your_step))
clause.add("they $", lambda effect: flow.By(refs.Pronoun(filters.PLAYER), effect), _chain(_your_step))
clause.add("$ each $", flow.By, player, imperatives)
clause.add("$ $", lambda effect, until: replace(effect, duration=until), statement, duration)
clause.include(statement, penalty=1)


def _anyone(who: Ref) -> bool:
    """ "Any player may" and "a player" choose nobody."""
    return isinstance(who, refs.Choose) and who.filter == filters.PLAYER


later: Rule[Pattern] = Rule()
"""When a delayed trigger triggers."""
later.add(
    "at the beginning of $ next $",
    lambda who, when: patterns.Begins(when, None if who == filters.PLAYER else who),
    whose_turn,
    steps,
)
later.means(
    "at (end of combat|the end of combat|this turn's next end of combat)", patterns.Begins((Step.END_OF_COMBAT,))
)

_qualified: Rule[Effect] = Rule[Effect]().include(clause)
_qualified.add(
    "$ unless $ $",
    lambda effect, who, cost: flow.Unless(effect, refs.All(who.filter) if isinstance(who, refs.Choose) else who, cost),
    clause,
    player,
    payment,
    penalty=1,
)
_qualified.add("$ if $", flow.Provided, clause, condition, penalty=1)
_qualified.add(
    "$ unless $", lambda effect, test: flow.Provided(effect, conditions.Untrue(test)), clause, condition, penalty=2
)
_qualified.add(
    "$ $",
    lambda effect, when: None if find(effect, refs.Target) else flow.Delay(effect, when),
    clause,
    later,
    penalty=1,
)


def _joined(first: Effect, rest: Effect) -> Effect:
    """In "A gains flying and B gains haste until end of turn", both last that long."""
    following = flow.steps(rest)[0]
    if isinstance(first, flow.Apply) and first.duration == flow.FOREVER and isinstance(following, flow.Apply):
        first = replace(first, duration=following.duration)
    return flow.then(first, rest)


clauses: Rule[Effect] = Rule[Effect]().include(_qualified)
clauses.add(f"$ {AND_THEN} $", _joined, _qualified, clauses, penalty=2)


def lasting(until: flow.Duration, effect: Effect) -> Effect | None:
    def timed(node: Node) -> Node | None:
        return replace(node, duration=until) if isinstance(node, flow.Apply) and node.duration == flow.FOREVER else None

    done = substitute(flow.Sequence((effect,)), timed).effects[0]
    return None if done == effect else done


body: Rule[Effect] = Rule[Effect]().include(clauses)
"""A sentence without a leading "if" or "then"."""
body.add("$ , where x is $", flow.WhereX, clauses, amount)
body.add("$ , $", lasting, duration, body)
body.add("$ , $", lambda when, effect: flow.Delay(effect, when), later, sentence)
body.add(
    "for each $ , $",
    lambda described, effect: (
        flow.ForEach(refs.All(described.filter), effect)
        if filters.zones_of(described.filter) != EVERYWHERE and not find(effect, refs.Target)
        else None
    ),
    noun,
    body,
)

sentence.include(body)
sentence.add("then $", lambda effect: effect, sentence)
sentence.add("if $ , $", flow.If, condition, body)
sentence.add("if $ , $ instead", flow.Instead, condition, body)
sentence.add("if $ , instead $", flow.Instead, condition, body)
sentence.add("$ instead if $", lambda effect, test: flow.Instead(test, effect), body, condition)
sentence.add("otherwise , $", flow.Otherwise, body)
sentence.add("when you do , $", flow.Reflexive, sentence)
sentence.add(
    "when $ this turn , $", lambda when, effect: flow.When(when, effect, flow.THIS_TURN, once=True), event, sentence
)
sentence.add("whenever $ this turn , $", lambda when, effect: flow.When(when, effect, flow.THIS_TURN), event, sentence)
sentence.add(
    "$ , whenever $ , $", lambda until, when, effect: flow.When(when, effect, until), duration, event, sentence
)
sentence.add(
    "when $ , $",
    lambda when, effect: flow.When(when, effect) if isinstance(when, patterns.Moves) and when.origin else None,
    event,
    sentence,
)


def _paragraph(sentences: tuple[Effect, ...]) -> Effect:
    """A later sentence about the objects of a reflexive trigger, or of an "if you do", belongs to it."""
    for place, one in enumerate(sentences[:-1]):
        if isinstance(one, flow.Reflexive):
            return flow.then(
                *sentences[:place], flow.Reflexive(flow.then(one.effect, _paragraph(sentences[place + 1 :])))
            )
    return flow.then(*sentences)


paragraph.add("$ .", _paragraph, run_of(sentence, ".", penalty=1))
