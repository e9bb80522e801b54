"""How a spell was cast, and what was spent on it."""

from engine.abilities import amounts, filters, types
from engine.abilities.terms import MAIN_PHASES, Step, Verb, Zone
from engine.game.context import Context, fits, includes, known, number, players
from engine.game.events import StepBegins
from engine.game.game import Game, is_player
from engine.game.objects import NOBODY, Id, Mana

UNKNOWN_MANA = "Which mana was spent to cast it (name the mana paid, or have mana tracked)"


def spell_of(game: Game, entity: Id) -> Id:
    """The spell that a permanent was."""
    if is_player(entity) or game[entity].stacked or game[entity].casting is None:
        return entity
    spells = [event.subject for event in game.state.log if event.verb is Verb.CAST and event.subject != NOBODY]
    return next((one for one in reversed(spells) if game[one].identity == game[entity].identity), entity)


@fits.register
def _cast_as_this(wanted: filters.CastAsThis, entity: Id, context: Context) -> bool:
    return entity == spell_of(context.game, context.source)


@fits.register
def _cast_by(wanted: filters.CastBy, entity: Id, context: Context) -> bool:
    casting = None if is_player(entity) else context.game[entity].casting
    return casting is not None and casting.origin is not None and includes(wanted.player, casting.caster, context)


@fits.register
def _cast_during(wanted: filters.CastDuring, entity: Id, context: Context) -> bool:
    game = context.game
    if is_player(entity) or (casting := game[entity].casting) is None or casting.origin is None:
        return False
    log = game.state.log
    casts = [
        place
        for place, event in enumerate(log)
        if event.verb is Verb.CAST and event.subject != NOBODY and game[event.subject].identity == game[entity].identity
    ]
    if casts and casts[-1] < game.state.turn_began_at:
        begun = [event for event in log[: casts[-1]] if isinstance(event, StepBegins)]
        step, active = (begun[-1].step, begun[-1].actor) if begun else (Step.FIRST_MAIN, game.state.last_active)
    else:  # A spell never outlasts the step in which it was cast (500.2).
        step, active = game.state.step, game.state.active
    return casting.caster in game.team(active) and (wanted.time == "own turn" or step in MAIN_PHASES)


def _mana_spent_on(game: Game, spell: Id, amount: amounts.ManaSpent) -> tuple[Mana, ...]:
    """Mana that was taken as paid has no known source, and may have no known type. The ruling then says so."""
    casting = game[spell].casting
    spent = (casting.spent if casting else None) or ()
    about_source = amount.source is not None or amount.kind == "snow"
    unknown = any(mana.source == NOBODY if about_source else mana.kind == "?" for mana in spent)
    if unknown or (casting and casting.spent is None and casting.total):
        game.unsimulated[game[spell].card.name, UNKNOWN_MANA] = None
    return spent


@number.register
def _mana_spent(amount: amounts.ManaSpent, context: Context) -> int:
    game = context.game
    spells = [one for one in known(amount.what, context) if not is_player(one)]
    if amount.kind is None and amount.source is None:
        return sum(casting.total for spell in spells if (casting := game[spell].casting))
    spent = [mana for spell in spells for mana in _mana_spent_on(game, spell, amount)]
    if amount.source is not None:
        spent = [mana for mana in spent if mana.source != NOBODY and fits(amount.source, mana.source, context)]
    if amount.kind == "colors":
        return len({mana.kind for mana in spent} & types.COLOR_OF.keys())
    return sum(
        mana.snow if amount.kind == "snow" else amount.kind is None or mana.kind in amount.kind for mana in spent
    )


@number.register
def _commander_casts(amount: amounts.CommanderCasts, context: Context) -> int:
    game, owners = context.game, players(amount.player, context)
    cards = {
        one.identity for one in game.state.objects.values() if one.owner in owners and one.zone is not Zone.OUTSIDE
    }
    return sum(casts for identity, casts in game.state.commanders.items() if identity in cards)
