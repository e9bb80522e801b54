"""What a permanent of the starting board still has from effects that came before the start."""

from engine.abilities import actions, flow, refs
from engine.abilities.ability import Triggered, expand
from engine.abilities.changes import Control
from engine.abilities.patterns import Chapter
from engine.game.context import Context, perform
from engine.game.game import Game
from engine.game.objects import Frame, Id


def keep_earlier_effects(game: Game, entity: Id) -> None:
    """The abilities that a Saga's chapters gave it, and the hold of an Aura such as Animate Dead on its creature."""
    thing = game[entity]
    if "lore" not in thing.counters and thing.attached_to is None:
        return
    for ability in expand(thing.printed.abilities):
        context = Context(game, Frame(entity, thing.controller, ability))
        match ability:
            case Triggered(Chapter(number), flow.Apply(refs.This()) as gain) if number <= thing.counters.get("lore", 0):
                perform(gain, context)
            case Triggered(_, flow.Sequence((flow.Apply(refs.This()) as gain, actions.Put(refs.Host()), *_, release))):
                if thing.attached_to is not None:
                    game.state.linked[entity, "put onto the battlefield"] = (thing.attached_to,)
                    perform(gain, context)
                    perform(release, context)


def settle_control(game: Game, entity: Id) -> None:
    """What took control of it did so before the turn (302.6), and gives it back to its owner when it ends."""
    thing, player = game[entity], game.controller(entity)
    if takers := [one.source for one in game.board.applied.get(entity, ()) if isinstance(one.change, Control)]:
        holder = thing.owner if thing.controller == player else thing.controller
        is_sick = thing.summoning_sick or any(game[one].summoning_sick for one in takers)
        game.put(thing._replace(controller=holder, held_by=player, summoning_sick=is_sick))
