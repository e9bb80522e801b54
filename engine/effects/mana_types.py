"""The types of mana that an effect can add, or that a permanent could produce (106.7)."""

from collections.abc import Iterator

from engine.abilities import actions, amounts, flow, making_mana, types
from engine.abilities.ability import Activated, Triggered, expand
from engine.abilities.node import Effect, Node, children, find
from engine.abilities.replacements import Replace
from engine.game.context import Context, count, fits, holds, known, number
from engine.game.events import TAPPED, AddMana
from engine.game.game import Game, is_player
from engine.game.objects import NOBODY, Frame, Id, Mana
from engine.rules.in_force import rules_of
from engine.rules.mana_sources import Scripted
from engine.rules.replacement import replace_event

_KINDS = "WUBRGC"


def mana_options(
    effect: actions.AddMana, context: Context, asking: frozenset[Id] = frozenset()
) -> list[tuple[str, ...]]:
    """`asking` holds the permanents whose types are being worked out, which can't define each other's."""
    chosen = context.game.state.chosen.get((context.source, "color"))
    options = [option or (types.LETTER_OF[chosen or ""],) for option in effect.options if option or chosen]
    more = set() if effect.palette is None else _palette(effect.palette, context, asking)
    return list(dict.fromkeys([*options, *((kind,) for kind in _KINDS if kind in more)]))


def _palette(palette: making_mana.Palette, context: Context, asking: frozenset[Id]) -> set[str]:
    game = context.game
    match palette:
        case making_mana.CouldProduce(what, colors_only):
            kinds = {kind for one in known(what, context) for kind in could_produce(game, one, asking)}
            return kinds - {"C"} if colors_only else kinds
        case making_mana.ColorsOf(what):
            return {types.LETTER_OF[color] for one in known(what, context) for color in game.view(one).colors}
        case making_mana.CommanderIdentity():  # 903.4f: none, for a player with no commander
            commanders = [one for one in game.state.objects.values() if one.identity in game.state.commanders]
            return {
                types.LETTER_OF[color] for one in commanders if one.owner == context.you for color in one.card.identity
            }
        case making_mana.JustProduced():
            return {mana.kind for event in context.frame.trigger if isinstance(event, AddMana) for mana in event.mana}
        case making_mana.Noted():
            return set(game.state.chosen.get((context.source, "noted"), ""))
    raise NotImplementedError(palette)


def _additions(node: Node, context: Context) -> Iterator[actions.AddMana]:
    """The instructions to add mana that would be followed now."""
    parts: list[Node | None]
    match node:
        case actions.AddMana():
            paid_for = isinstance(node.times, Node) and any(
                isinstance(part, amounts.X | amounts.AmountThisWay) for part in node.times.below
            )
            yield from [node] if paid_for or count(node.times, context) else []
            return
        case flow.Upgraded(usual, condition, special):
            parts = [special if holds(condition, context) else usual]
        case flow.If() | flow.Provided():
            parts = [node.effect if holds(node.condition, context) else getattr(node, "otherwise", None)]
        case flow.Later():
            parts = []
        case _:
            parts = [part for part in children(node) if isinstance(part, Effect | flow.Mode)]
    for part in filter(None, parts):
        yield from _additions(part, context)


def _after_replacement(game: Game, source: Id, kinds: tuple[str, ...]) -> set[str]:
    mana = tuple(Mana(kind, source) for kind in kinds)
    event = AddMana(actor=game.controller(source), subject=source, mana=mana, amount=len(mana), detail=TAPPED)
    found: set[str] = set()
    for answer in range(len(types.COLORS)):
        with game.trying(Scripted((answer,))):
            events = replace_event(game, event, [])
            found.update(one.kind for result in events if isinstance(result, AddMana) for one in result.mana)
    return found


def could_produce(game: Game, source: Id, asking: frozenset[Id] = frozenset()) -> set[str]:
    if is_player(source) or source in asking:
        return set()
    replaced = any(isinstance(found.rule.rewrite, making_mana.ProduceInstead) for found in rules_of(game, Replace))
    kinds: set[str] = set()
    for ability in expand(game.view(source).abilities):
        if isinstance(ability, Activated | Triggered) and find(ability, actions.AddMana):
            context = Context(game, Frame(source, game.controller(source), ability))
            tapped = isinstance(ability, Activated) and actions.TapSymbol() in ability.costs
            for effect in _additions(ability.effect, context):
                open_choice = () in effect.options and find(ability, actions.ChooseWord)
                for option in actions.ANY_COLOR if open_choice else mana_options(effect, context, asking | {source}):
                    made = option * max(1, count(effect.times, context))
                    kinds |= _after_replacement(game, source, made) if replaced and tapped else set(option)
    return kinds


@fits.register
def _can_make(wanted: making_mana.CanMake, entity: Id, context: Context) -> bool:
    return wanted.kind in could_produce(context.game, entity)


@fits.register
def _printed_creature(wanted: making_mana.PrintedCreature, entity: Id, context: Context) -> bool:
    return "Creature" in context.game.copiable(entity).types


@number.register
def _identity_size(amount: making_mana.IdentitySize, context: Context) -> int:
    return len(_palette(making_mana.CommanderIdentity(), context, frozenset()))


@fits.register
def _paid_with_mana_from(wanted: making_mana.PaidWithManaFrom, entity: Id, context: Context) -> bool:
    casting = None if is_player(entity) else context.game[entity].casting
    spent = (casting.spent if casting else None) or ()
    return any(mana.source != NOBODY and fits(wanted.source, mana.source, context) for mana in spent)


@holds.register
def _in_identity(condition: making_mana.InCommanderIdentity, context: Context) -> bool:
    game = context.game
    own = [one for one in game.state.objects.values() if one.identity in game.state.commanders]
    own = [one for one in own if one.owner == context.you]
    return not own or any(condition.color in one.card.identity for one in own)
