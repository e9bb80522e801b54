"""Countering, copying and casting; extra turns and phases; choosing."""

from engine.abilities import actions, filters, refs
from engine.abilities.terms import COMBAT_PHASE, Step, Zone
from engine.oracle.grammar import maybe
from engine.oracle.phrases import action, clause, destination, objects, per, sentence, thing
from engine.oracle.topics.moving import is_located

action.add("counter* $", actions.Counter, objects)
_COUNTERED = "if (that spell is|a spell is) countered this way ,"
_GRAVEYARD = "instead of (into that player's|putting it into its owner's|into its owner's) graveyard"
sentence.add(
    f"{_COUNTERED} put it $ {_GRAVEYARD}",
    lambda to: None if to.zone is Zone.BATTLEFIELD else actions.CounterTo(to.zone, to.position),
    destination,
)
sentence.means(f"{_COUNTERED} exile it {_GRAVEYARD}", actions.CounterTo(Zone.EXILE))
action.add("(copy|copies) $ $", lambda what, times: actions.Copy(what, times or 1), objects, maybe(per))
action.add("copy $ twice", lambda what: actions.Copy(what, 2), objects)
sentence.means("you may choose (new targets|a new target) for (the copy|the copies|that copy)", actions.NewTargets())

action.means("take* an extra turn after this one", actions.ExtraTurn())
action.means("end the turn", actions.EndTurn())
sentence.means(
    "after this main phase , there is an additional combat phase followed by an additional main phase",
    actions.ExtraSteps((*COMBAT_PHASE, Step.SECOND_MAIN), only_after_main=True),
)
clause.means("after this [combat] phase , there is an additional combat phase", actions.ExtraSteps(COMBAT_PHASE))
clause.means("there is an additional combat phase after this phase", actions.ExtraSteps(COMBAT_PHASE))
clause.means("it becomes day", actions.SetTime("day")).means("it becomes night", actions.SetTime("night"))

action.means("choose* a color", actions.ChooseWord("color"))
action.means("choose* a creature type", actions.ChooseWord("creature type"))
action.means("choose* a basic land type", actions.ChooseWord("basic land type"))
action.means("choose* a card type", actions.ChooseWord("card type"))
action.means("choose* a card name", actions.ChooseWord("name"))
action.add(
    "choose* $",
    lambda what: (
        actions.Select(what, "chosen" if filters.names_players(what) else None)
        if isinstance(what, refs.Counted) and is_located(what)
        else None
    ),
    thing,
)
