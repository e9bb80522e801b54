"""What does and doesn't untap in the untap step (502.3)."""

from engine.abilities import filters, flow, refs
from engine.abilities.ability import Static
from engine.abilities.actions.continuous import ApplyLater
from engine.abilities.node import Ref
from engine.abilities.rule_changes import restrictions as rules
from engine.abilities.terms import Step
from engine.oracle.grammar import Rule, list_of, table
from engine.oracle.phrases import (
    ability,
    clause,
    condition,
    noun,
    number,
    objects,
    predicate,
    sentence,
    statement,
    type_word,
    whose,
)
from engine.oracle.topics.characteristics import timed_within
from engine.oracle.topics.references import THAT_PLAYER

_WONT = "(doesn't|don't) untap during"
_ITS_CONTROLLERS = "(its controller's|their controller's|their controllers')"
_NEXT_UNTAP = flow.Duration("next step ends", refs.ControllerOf(refs.EACH), Step.UNTAP)
predicate.means(f"{_WONT} {_ITS_CONTROLLERS} untap step*", (rules.StaysTapped(),))
predicate.means(f"{_WONT} your untap step*", (rules.StaysTapped(whose=refs.YOU),))
timed_within.means(f"{_WONT} {_ITS_CONTROLLERS} next untap step*", ((rules.StaysTapped(),), _NEXT_UNTAP))
_named_player: Rule[Ref] = table({"your": refs.YOU, "(their|that player's)": refs.Pronoun(filters.PLAYER)})
timed_within.add(
    f"{_WONT} $ next untap step",
    lambda who: ((rules.StaysTapped(whose=who),), flow.Duration("next step ends", who, Step.UNTAP)),
    _named_player,
)
statement.add(
    "you may choose not to untap $ during your untap step",
    lambda what: flow.Apply(what, (rules.StaysTapped(optional=True),)),
    objects,
)
statement.add(
    "untap $ during each other player's untap step", lambda what: flow.Apply(what, (rules.UntapsWithOthers(),)), objects
)
predicate.add(
    "can't untap more than $ $ during (their|your) untap step*",
    lambda most, described: (rules.UntapLimit(described.filter, most),),
    number,
    noun,
)

sentence.add(
    "during your next untap step , as you untap your permanents , $",
    lambda effect: flow.Apply(
        refs.YOU, (rules.AsTheyUntap(effect),), flow.Duration("next step ends", refs.YOU, Step.UNTAP)
    ),
    clause,
)

ability.add(
    "as long as $ , each player chooses $ during their untap step . that player can untap only permanents of the "
    "chosen type this step .",
    lambda test, words: Static(
        refs.All(filters.PLAYER), (rules.UntapsOneType(tuple(word for word, _ in words)),), test
    ),
    condition,
    list_of(type_word, "or", least=2),
)
sentence.add(
    "during $ next untap step , $ don't untap",
    lambda who, what: ApplyLater(
        what, (rules.StaysTapped(whose=THAT_PLAYER),), flow.Duration("next step ends", who, Step.UNTAP)
    ),
    whose,
    objects,
)
clause.add(
    f"$ {_WONT} target player's next untap step",
    lambda what: ApplyLater(
        what,
        (rules.StaysTapped(whose=THAT_PLAYER),),
        flow.Duration("next step ends", refs.Target(filters.PLAYER), Step.UNTAP),
    ),
    objects,
)
