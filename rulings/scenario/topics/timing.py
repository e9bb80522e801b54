"""Words for steps, and for when an action happens."""

from engine.abilities.record import replace
from engine.abilities.terms import COMBAT_PHASE, MAIN_PHASES, Step
from engine.oracle.grammar import Rule, flag, mapped, maybe, run_of, table
from rulings.scenario.phrases import Narrowed
from rulings.scenario.script import AT_ONCE, ME, OPP, UNTIMED, AbilityName, Thing, Timing
from rulings.scenario.topics.ability_names import thing_or_ability
from rulings.scenario.topics.numbers import number
from rulings.scenario.topics.players import whose

steps: Rule[tuple[Step, ...]] = table({
    "untap [step]": (Step.UNTAP,),
    "upkeep [step]": (Step.UPKEEP,),
    "draw step": (Step.DRAW,),
    "((first|precombat|pre combat) main [phase]|main [phase] (1|one))": (Step.FIRST_MAIN,),
    "main [phase]": MAIN_PHASES,
    "(beginning|start) of combat [step]": (Step.BEGINNING_OF_COMBAT,),
    "combat [phase]": COMBAT_PHASE,
    "(declare attackers [step]|attack step)": (Step.DECLARE_ATTACKERS,),
    "declare blockers [step]": (Step.DECLARE_BLOCKERS,),
    "first strike [combat] (damage [step]|step)": (Step.FIRST_STRIKE_DAMAGE,),
    "([regular] combat damage [step]|damage step)": (Step.COMBAT_DAMAGE,),
    "end of combat [step]": (Step.END_OF_COMBAT,),
    "((second|postcombat|post combat) main [phase]|main [phase] (2|two))": (Step.SECOND_MAIN,),
    "(end step|endstep|end of [the] turn [step]|end phase|eot)": (Step.END,),
    "(cleanup|clean up) [step]": (Step.CLEANUP,),
})  # fmt: skip
EARLIER = Timing(story="before")
_next = flag("(next|following)")

moment: Rule[Timing] = Rule()
moment.add("[the|this] $ $", lambda later, which: Timing(steps=which, next=bool(later)), _next, steps)
moment.add("$ $ $", lambda who, later, which: Timing(steps=which, whose=who, next=bool(later)), whose, _next, steps)
moment.add("$ $ turn", lambda who, later: Timing(whose=who, next_turn=bool(later)), whose, _next)
moment.add(
    "[the] end of $ $ turn", lambda who, later: Timing(steps=(Step.END,), whose=who, next=bool(later)), whose, _next
)
moment.means("[the] end of (this|that) turn", Timing(steps=(Step.END,)))
moment.add("$ attack", lambda who: Timing(steps=(Step.DECLARE_ATTACKERS,), whose=who), whose)
moment.add("turn $", lambda turn: Timing(turn=turn) if turn else None, number)
moment.add("[the] $ (of|on|in) turn $", lambda which, turn: Timing(steps=which, turn=turn), steps, number)
moment.means("[the] (next|following) turn", Timing(next_turn=True))

_part: Rule[Timing] = mapped("(in|during|on|going into|at [the (beginning|start) of]) $", lambda when: when, moment)
_part.means("(in response|immediately|as a response|responding|holding priority|before (it|that) resolve)", AT_ONCE)
_part.means("(after|once) (that|it) resolve", UNTIMED, penalty=3)
_part.means("end of turn", Timing(steps=(Step.END,)), penalty=6)
_part.means("upkeep", Timing(steps=(Step.UPKEEP,)), penalty=6)
_part.means("(after|once) (everything|it all|all that|the stack) resolve", UNTIMED, penalty=-3)
_part.means("turn (one|1)", Timing(turn=1))
_part.add("next $", lambda which: Timing(steps=which, next=True), steps, penalty=2)
_part.add("this $", lambda which: Timing(steps=which), steps, penalty=1)
_part.means("(next turn|on the next one|a turn later)", Timing(next_turn=True))
_part.means(
    "([later] (this|that) turn|[in|on|during] [the|that|this] same turn|in (a|one|a single) turn|later|first)", UNTIMED
)
_part.means("(earlier [(this|that|in the) turn]|before that)", EARLIER)
_part.means(
    "(after that|afterwards|right away|straight away|right then|right now|right after|right after that|in between)",
    UNTIMED,
)
_part.means("(last turn|[on] (my|their|his|her|the) (last|previous) turn|the turn before)", Timing(story="last turn"))
_part.means("(a|one|two|a few|a couple [of]|several) turn* ago", Timing(story="last turn"))
_part.means(
    "[on] the [same] turn [that] ((i|they|he|she) (cast|play|make|create) (it|him|her|them)"
    "|(it|he|she) (come in|come into play|come down|come out|enter [the battlefield]|is (cast|play)))",
    Timing(story="on arrival"),
)
_part.means("(as soon as|the moment|right when) (it|he|she) (come in|enter|come down|land*)", AT_ONCE)
_part.means("later (in the|this|that) turn", UNTIMED)
_part.means("(when|after|once) (the|my|their) turn (end*|is over)", Timing(steps=(Step.CLEANUP,)))
_elided = table({"on mine": Timing(whose=ME), "on (theirs|his|hers)": Timing(whose=OPP)})
_part.include(Narrowed(_elided, lambda text, _: "turn" in text.lexicon.text.lower()))
_part.means("(second main [phase]|main [phase] (2|two))", Timing(steps=(Step.SECOND_MAIN,)))
_part.means("([the|with] trigger [is] on the stack)", Timing(responding_to=Thing(ability=AbilityName("trigger"))))
_part.means("in response to chapter (1|one|i)", Timing(responding_to=Thing(ability=AbilityName("trigger"))))
_SOMEONE = "(i|they|he|she|we|[my] (opp|opponent)) [have|'s]"
_part.means(
    "(in response to (it|that|this)|at instant speed|as a instant|[at] any time|with (it|that) [still] on the stack)",
    AT_ONCE,
)
_part.means("(in|during) combat [,] after (blockers|blocks)", Timing(steps=(Step.DECLARE_BLOCKERS,), story="in combat"))
_part.means("(in the middle of|mid) combat", Timing(steps=(Step.DECLARE_BLOCKERS,)))
_part.means("[but] before (regular|normal) [combat] damage", Timing(steps=(Step.FIRST_STRIKE_DAMAGE,)))
_part.means(
    "(after [no|the] (blockers|blocks|block) [is declared]|after (blocking|declaring (blockers|blocks))"
    f"|(after|once) {_SOMEONE} (declare*|declared) [the|a] (block|blocks|blockers)"
    "|[but] before [combat] damage [is dealt])",
    Timing(steps=(Step.DECLARE_BLOCKERS,), story="in combat"),
)
_part.means(
    f"(after [the] (attackers|attack) [is declared]|after (attacking|declaring attackers)|after {_SOMEONE}"
    " (declare*|declared) (attackers|attack)|before (blockers|blocks) [is declared])",
    Timing(steps=(Step.DECLARE_ATTACKERS,), story="in combat"),
)
_part.means("before (attackers|attack) [is declared]", Timing(steps=(Step.BEGINNING_OF_COMBAT,)))
_part.means("(when|as) [combat] damage (is dealt|happen)", Timing(steps=(Step.COMBAT_DAMAGE,)))
_part.means("between first strike [damage] and (regular|normal) [damage]", Timing(steps=(Step.FIRST_STRIKE_DAMAGE,)))
_part.means("after first strike [damage]", Timing(steps=(Step.FIRST_STRIKE_DAMAGE,)))
_part.means("after [combat] damage [is dealt]", Timing(steps=(Step.COMBAT_DAMAGE,)))
_part.means("(after combat|post combat|postcombat)", Timing(steps=(Step.SECOND_MAIN,)))
_part.means("before ((i|they|he|she) draw [for turn]|(my|their|his|her) draw [step])", Timing(steps=(Step.UPKEEP,)), 2)
_part.add("(in|during) $ main [phase] before combat", lambda who: Timing(steps=(Step.FIRST_MAIN,), whose=who), whose)
_part.means("(before combat|precombat|pre combat)", Timing(steps=(Step.FIRST_MAIN,))).means(
    "eot", Timing(steps=(Step.END,))
)
_part.add("(in response to|responding to) [lethal] $", lambda what: Timing(responding_to=what), thing_or_ability)
_part.add("after $ upkeep", lambda who: Timing(steps=(Step.UPKEEP,), whose=who), whose)
_part.add("(when|after|once) $ (go|is|is put) on the stack", lambda what: Timing(responding_to=what), thing_or_ability)
_part.add("(with|while) $ [is] [still] on the stack", lambda what: Timing(responding_to=what), thing_or_ability)
_part.add(
    "(with|while) $ [is] [still] on the stack (targeting|aimed at) (it|him|her)",
    lambda what: Timing(responding_to=what),
    thing_or_ability,
    penalty=-2,
)
_part.add("before $ resolve", lambda what: Timing(responding_to=what), thing_or_ability, penalty=1)
_part.add("while $ is resolving", lambda what: Timing(during=what, resolving=True), thing_or_ability)
_part.add("during the resolution of $", lambda what: Timing(during=what, resolving=True), thing_or_ability)
_part.add("while $ is being (cast|activate)", lambda what: Timing(during=what), thing_or_ability)
_part.add("while (casting|paying for) $", lambda what: Timing(during=what), thing_or_ability)


def together(*parts: Timing | None) -> Timing | None:
    """None if they contradict each other."""
    merged, *others = [one for one in parts if one and one is not UNTIMED] or [UNTIMED]
    for part in others:
        stated = {field: value for field, value in part.parts.items() if value}
        if any(merged.parts[field] and merged.parts[field] != value for field, value in stated.items()):
            return None
        merged = replace(merged, **stated) if stated else merged
    return merged


timing: Rule[Timing] = mapped("$", lambda parts: together(*parts), run_of(_part, "[,]"))
optional_timing = maybe(timing)
