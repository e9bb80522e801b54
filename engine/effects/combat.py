"""Effects on the combat that is going on."""

from itertools import cycle, takewhile

from engine.abilities import actions, filters, flow, keyworded, refs
from engine.abilities.actions.permanents import BecomeBlocked
from engine.abilities.actions.turns import EndCombat
from engine.abilities.rule_changes import Must
from engine.abilities.terms import COMBAT_PHASE, Step, Verb, Zone
from engine.game import ask
from engine.game.context import (
    Context,
    number,
    perform,
    present,
    propose,
    select,
)
from engine.game.event import Event
from engine.game.events import StepBegins
from engine.game.game import is_player
from engine.game.trace import Phrase
from engine.rules.combatants import defending_player
from engine.rules.durations import begin_effect
from engine.rules.happen import do
from engine.rules.moving import attackable, move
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


@number.register
def _opponents_attacked(amount: keyworded.OpponentsAttacked, context: Context) -> int:
    game = context.game
    this_combat = takewhile(
        lambda event: not (isinstance(event, StepBegins) and event.step is Step.BEGINNING_OF_COMBAT),
        reversed(game.this_turn),
    )
    attacks = (event for event in this_combat if event.verb is Verb.ATTACK and is_player(event.subject))
    return len({event.subject for event in attacks if game.controller(event.actor) == context.you})


@propose.register
def _myriad(effect: keyworded.Myriad, context: Context) -> list[Event]:
    game, source, found = context.game, context.source, list[Event]()
    defending = select(refs.DefendingPlayer(), context)
    for opponent in game.opponents(context.you):
        action = f"create a copy of {game.name(source)} attacking {game.name(opponent)}"
        if opponent not in defending and ask.yes_or_no(game, context.you, action, source):
            theirs = [
                one
                for one in attackable(game, context.you)
                if defending_player(game, one) == opponent and not game.is_a(one, "Battle")
            ]
            attacked = refs.Exactly(
                tuple(ask.some(game, context.you, "for the token to attack", theirs, source=source))
            )
            how = actions.Arrival(tapped=True, attacking=True, defender=attacked)
            found += propose(actions.Create(1, actions.CopyOf(refs.THIS), how), context)
    return found


@perform.register
def _attack_an_opponent_each(effect: keyworded.AttackAnOpponentEach, context: Context) -> None:
    game = context.game
    for token, opponent in zip(present(effect.tokens, context), cycle(game.opponents(context.you))):
        must = Must(Verb.ATTACK, filters.Is(refs.Exactly((opponent,))))
        begin_effect(game, context.frame, refs.Exactly((token,)), (must,), flow.THIS_TURN)
