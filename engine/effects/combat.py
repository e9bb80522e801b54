"""Effects on the combat that is going on."""

from engine.abilities.actions.turns import EndCombat
from engine.abilities.terms import COMBAT_PHASE, Zone
from engine.game.context import Context, perform
from engine.game.trace import Phrase
from engine.rules.happen import do
from engine.rules.moving import move
from engine.rules.state_based import check_state_based_actions

COMBAT_ENDED = Phrase("event", "Combat ends: the stack is exiled and play goes straight to the next phase.", "724.2")


@perform.register
def _end_combat(effect: EndCombat, context: Context) -> None:
    game = context.game
    if game.state.step not in COMBAT_PHASE:  # 724.2g
        return
    game.say(COMBAT_ENDED)
    game.state.waiting = ()
    do(context, [move(game, entity, Zone.EXILE) for entity in game.stack])
    while check_state_based_actions(game):
        pass
    game.state.combat_ended = True
