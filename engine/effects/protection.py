"""Protection or hexproof from a quality that the granting spell or ability chooses."""

from dataclasses import replace

from engine.abilities import changes, filters, flow, keyworded, refs, types
from engine.abilities.ability import Keyword
from engine.abilities.node import Ability, Filter, Node, Ref, find, substitute
from engine.game import ask
from engine.game.context import Context, fits, players, select
from engine.game.errors import Unsupported
from engine.game.objects import Id
from engine.keywords.evergreen import protected_from, protection


def _chosen(node: Node, context: Context) -> Node | None:
    """The players that the granting effect means, whoever gains the ability."""
    if node in (refs.YOU, refs.Linked("chosen")) and isinstance(node, Ref):
        return refs.Exactly(tuple(select(node, context)))
    return None


def _with(abilities: tuple[Ability, ...], context: Context, picks: dict[Node, Filter]) -> tuple[Ability, ...]:
    def swap(node: Node) -> Node | None:
        return picks.get(node) or _chosen(node, context)

    return tuple(
        protection(substitute(filters.And((protected_from(one),)), swap).filters[0])
        if isinstance(one, Keyword) and one.name == "protection"
        else one
        for one in abilities
    )


def _pick(wanted: keyworded.OfChoice, effect: flow.Apply, context: Context) -> Filter:
    game = context.game
    chooser = players(refs.ControllerOf(effect.subject), context) if wanted.by_its_controller else []
    options: dict[str, Filter] = {color: filters.HasColor(color) for color in types.COLORS if wanted.kind == "color"}
    if wanted.kind == "card type":
        options = {word: filters.HasType(word) for word in sorted(types.CARD_TYPES)}
    options |= dict(zip(wanted.other_words, wanted.others, strict=True))
    # The default is what answers the threat on the stack, if there is one.
    threats = [one for one in reversed(game.stack) if game.are_opponents(game.controller(one), context.you)]
    seen = [word for one in threats for word in sorted(game.view(one).colors | game.view(one).types) if word in options]
    words = list(dict.fromkeys([*seen, *options]))
    prompt = f"for {game.name(context.source)}"
    return options[ask.word(game, chooser[0] if chooser else context.actor, prompt, words, context.source)]


def with_qualities_chosen(effect: flow.Apply, context: Context) -> flow.Apply:
    """Make the choice in "protection from the color of your choice", once for the whole effect (608.2d)."""
    gains = [trait for trait in effect.traits if isinstance(trait, changes.Gain)]
    parts = [part for gain in gains for one in gain.abilities if isinstance(one, Keyword) for part in one.abilities]
    wanted = dict.fromkeys(found for part in parts for found in find(part, keyworded.OfChoice))
    picks: dict[Node, Filter] = {one: _pick(one, effect, context) for one in wanted}
    traits = (
        replace(trait, abilities=_with(trait.abilities, context, picks)) if isinstance(trait, changes.Gain) else trait
        for trait in effect.traits
    )
    return replace(effect, traits=tuple(traits)) if parts else effect


@fits.register
def _never_chosen(wanted: keyworded.OfChoice, entity: Id, context: Context) -> bool:
    raise Unsupported(context.game[context.source].card.name, f"Protection from a {wanted.kind} that nobody chose")
