"""Extra turns and phases; choosing."""

from engine.abilities import actions, filters, refs
from engine.abilities.terms import COMBAT_PHASE, Step
from engine.oracle.phrases import action, clause, sentence, thing
from engine.oracle.topics.moving import is_located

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
