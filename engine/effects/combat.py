"""Effects on the combat that is going on."""

from engine.abilities.actions.permanents import BecomeBlocked
from engine.abilities.actions.turns import EndCombat
from engine.abilities.terms import COMBAT_PHASE, Verb, Zone
from engine.game.context import Context, perform, present
from engine.game.event import Event
from engine.game.trace import Phrase
from engine.rules.happen import do
from engine.rules.moving import move
from engine.rules.state_based import check_state_based_actions

COMBAT_ENDED = Phrase("event", "Combat ends: the stack is exiled and play goes straight to the next phase.", "724.2")
BECOMES_BLOCKED = Phrase("event", "{0} becomes blocked.", "509.1h", "deciding")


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


@perform.register
def _become_blocked(effect: BecomeBlocked, context: Context) -> None:
    game, combat = context.game, context.game.state.combat
    unblocked = [one for one in present(effect.what, context) if one in combat.attackers and one not in combat.blocked]
    game.state.combat = combat._replace(blocked=combat.blocked.union(unblocked))
    game.changed()
    for attacker in unblocked:
        game.say(BECOMES_BLOCKED, attacker)
    do(context, [Event(verb=Verb.BLOCK, subject=attacker) for attacker in unblocked])  # 509.3c
