"""Casting a spell (601.2). The caller reverses everything if this raises `IllegalAction` (733)."""

from collections.abc import Callable, Sequence

from engine.abilities import actions, filters, refs
from engine.abilities.ability import Keyword, SpellAbility, expand
from engine.abilities.casting import ControlledAsCast
from engine.abilities.mana import ManaCost
from engine.abilities.node import Effect, find
from engine.abilities.replacements import Replace
from engine.abilities.rule_changes import Enchant, MayPlay, Splice, Way
from engine.abilities.rule_changes.casting import NextSpell
from engine.abilities.terms import MAIN_PHASES, Verb, Zone
from engine.game import ask
from engine.game.choices import Moment, Option, Topic
from engine.game.context import Context, fits
from engine.game.errors import IllegalAction, require
from engine.game.event import Event
from engine.game.game import Game
from engine.game.objects import Casting, Frame, Id, Stacked
from engine.game.wording import stack as say
from engine.rules import announcing, permission, spell_costs
from engine.rules.activation_limits import not_sorcery_timing
from engine.rules.costs import TotalCost, pay_total, total_cost
from engine.rules.durations import begin_effect
from engine.rules.happen import happen
from engine.rules.in_force import rules_on
from engine.rules.modes import choose_modes
from engine.rules.moving import move
from engine.rules.permission import Offer, Permit
from engine.rules.spell_costs import note

AURA_TARGET = "enchanted"
MUTATE_TARGET = refs.Target(  # 702.140a
    filters.every(filters.CREATURE, filters.Not(filters.HasType("Human")), filters.OwnedBy(refs.OwnerOf(refs.THIS))),
    name="mutated",
)
COMMANDER_TAX = ManaCost(2)
_DONE_FIRST = ("702.131", "702.174")
AS_IT_BECOMES_CAST: list[Callable[[Game, Id], None]] = []
"""What other rules do at 601.2i. Each is given the card as it was."""


def cast(game: Game, player: Id, card: Id, face: int = 0, offered: Way | Permit | None = None) -> Event:
    """Cast the card, and give the event of its becoming cast. `offered` is what a resolving effect allows."""
    context, total, how = propose(game, player, card, face, offered)
    spell = context.source
    game.players.observe(Moment.ANNOUNCED, spell)
    spent = pay_total(context, total)
    note(
        game,
        spell,
        spent=spent,
        total=total.mana.value if spent is None else len(spent),
    )
    announcing.record(context)
    asked = [one.what for ability in expand(game.view(spell).abilities) for one in find(ability, ControlledAsCast)]
    held = (what for what in asked if any(fits(what, one, context) for one in game.permanents(player)))
    note(game, spell, controlled=tuple(held))
    for rule in AS_IT_BECOMES_CAST:
        rule(game, card)
    words, targeted = announcing.targeting(game, spell)
    becomes_cast = Event(verb=Verb.CAST, actor=player, subject=spell)
    with game.because(game.say(say.CASTS, player, spell, event=becomes_cast, how=how + words)):
        happen(game, [becomes_cast, *targeted])
    return becomes_cast


def propose(
    game: Game, player: Id, card: Id, face: int, offered: Way | Permit | None, pricing: bool = False
) -> tuple[Context, TotalCost, str]:
    """601.2a-f. `pricing` only works out the cost, whether or not the spell could be cast now."""
    if isinstance(offered, Way):
        offered = Permit(MayPlay(way=offered), Context(game, Frame(card, player)))
    origin = game[card].zone
    if pricing and offered:
        offer = Offer((offered.rule.way or permission.NORMALLY,), offered)
    else:
        offer = _choose_way(game, player, card, face, offered)
    context = _put_on_stack(game, player, card, face, offer)
    spell, timed = context.source, offered is None and not pricing
    if game.is_a(spell, "Land"):
        raise IllegalAction(game.reason("{0} is a land, and a land is played, never cast.", "305.9", spell))
    untimely = permission.wrong_time_to_cast(game, player, spell) if timed else None
    if not permission.timing_may_change(game, spell):
        require(untimely)
    note(game, spell, as_sorcery=timed and not not_sorcery_timing(game, player, "", "", spell))
    named = [name for name in offer.names if name != "alternative"]
    how = f" with {' and '.join(named)}" if named else " for an alternative cost" * offer.is_alternative
    game.say(say.PROPOSE, player, spell, how=how)
    effects, costs = _announce(context, offer.ways)
    identity = game[spell].identity
    if origin is Zone.COMMAND and identity in game.state.commanders:  # 903.8
        costs += [actions.PayMana(COMMANDER_TAX, game.state.commanders[identity])] * bool(
            game.state.commanders[identity]
        )
        game.state.commanders[identity] += 1
    costs = spell_costs.announce_x(costs, context)
    note(game, spell, x=context.frame.x or 0)
    announcing.record(context)
    if not pricing:
        if not offer.permit.admits(spell):
            source = offer.permit.context.source
            raise IllegalAction(game.reason("{0} isn't a spell that {1} allows.", "601.2e 601.3e", spell, source))
        require(permission.prohibited(game, player, spell))
        announcing.announce_targets(effects, context)
        require(permission.prohibited(game, player, spell))
        require(untimely and permission.wrong_time_to_cast(game, player, spell))
        game.say(say.LEGAL, spell)
    return context, total_cost(context, costs), how


def _option(offer: Offer, context: Context) -> Option:
    game = context.game
    label = f"to pay the {' and '.join(offer.names) or 'normal'} cost"
    paid = [cost for way in offer.ways for cost in way.costs or ()]
    if "alternative" in offer.names and all(isinstance(cost, actions.PayMana) for cost in paid):
        label += f" of {sum((one.cost for cost in paid for one in find(cost, actions.PayMana)), ManaCost())}"
    words = (*offer.names, "alternative" if offer.is_alternative else "normal")
    if any(way.extra for way in offer.ways if way is not offer.permit.rule.way):
        words += ("yes",)  # It is an optional additional cost (702.48a).
    objects = spell_costs.could_pay_with([*paid, *(cost for way in offer.ways for cost in way.extra)], context)
    if not offer.uses:
        return Option(label, words=words, paid_with=objects)
    source = offer.permit.context.source
    return Option(
        f"{label}, through {game.name(source)}" if offer.permit.use else label, source, words, paid_with=objects
    )


def _choose_way(game: Game, player: Id, card: Id, face: int, offered: Permit | None) -> Offer:
    offers = permission.ways_to_cast(game, player, card, face, offered)
    if not offers:
        raise IllegalAction(permission.why_no_way(game, player, card, face))
    if offered and len(offers) == 1:
        return offers[0]
    chosen = _one_offer(game, player, card, offers)
    # Naming one way, such as fuse, leaves open whether an alternative cost goes with it.
    further = [one for one in offers if set(one.names) == {*chosen.names, "alternative"}]
    if chosen.names and further and not chosen.is_alternative and "alternative" not in chosen.names:
        return _one_offer(game, player, card, [chosen, *further])
    return chosen


def _one_offer(game: Game, player: Id, card: Id, offers: Sequence[Offer]) -> Offer:
    choices = [(_option(offer, Context(game, Frame(card, player))), offer) for offer in offers]
    unnamed = any("alternative" in offer.names for offer in offers)
    return ask.one_of(game, player, f"for {game.name(card)}", choices, card, Topic.WAY, open=unnamed)


def _put_on_stack(game: Game, player: Id, card: Id, face: int, offer: Offer) -> Context:
    was = game[card]
    moved = move(
        game, card, Zone.STACK, actor=player, entry=permission.spell_entry(game, player, card, face, offer.ways)
    )
    gained = [one for one in game.view(card).abilities if isinstance(one, Keyword) and one.name in offer.names]
    happen(game, [moved])
    if not game.exists(moved.new):
        raise IllegalAction(game.reason("{0} can't be put on the stack.", "601.2a", card))
    permission.count_uses(game, offer.uses)
    frame = Frame(moved.new, player, stack_id=moved.new)
    main_phase = ("main phase",) * (game.is_active(player) and game.state.step in MAIN_PHASES)
    # "If the {1}{B} cost was paid" names a card's own alternative cost by its mana.
    own = [way.costs or () for way in offer.ways if way is not offer.permit.rule.way]
    marks = [f"alternative {cost.cost}" for costs in own for cost in costs if isinstance(cost, actions.PayMana)]
    casting = Casting(player, moved.origin, (*offer.names, *marks, *sorted(was.designations), *main_phase))
    game.put(game[moved.new]._replace(casting=casting, stacked=Stacked("spell", frame)))
    spell_costs.keep_granted(game, frame, [one for one in gained if one not in game.view(moved.new).abilities])
    permission.begin_traits(game, frame, offer.ways)
    _use_next_spell_effects(game, moved.new)
    return Context(game, frame)


def _use_next_spell_effects(game: Game, spell: Id) -> None:
    """611.2f"""
    for found in rules_on(game, spell, NextSpell):
        game.state.effects = tuple(one for one in game.state.effects if one.timestamp != found.origin.timestamp)
        entering = tuple(trait for trait in found.rule.traits if isinstance(trait, Replace))
        others = tuple(trait for trait in found.rule.traits if trait not in entering)
        begin_effect(game, found.origin.frame, refs.Exactly((spell,)), others)
        permission.begin_traits(game, Frame(spell, game.controller(spell)), [Way("", traits=entering)])


def spell_text(game: Game, entity: Id) -> list[SpellAbility]:
    """Those that keywords stand for follow the card's own, except for ascend and a gift (702.131a, 702.174j)."""
    text = [ability for ability in expand(game.view(entity).abilities) if isinstance(ability, SpellAbility)]
    return sorted(text, key=lambda ability: -1 if ability.rule in _DONE_FIRST else bool(ability.rule))


def _announce(context: Context, ways: Sequence[Way]) -> tuple[list[Effect], list[Effect]]:
    """601.2b: the spell's effects as they will be, and everything that will be paid."""
    game, spell = context.game, context.source
    text = [] if game.view(spell).is_permanent else spell_text(game, spell)
    costs = spell_costs.announce(context, ways)
    effects: list[Effect] = []
    if text:
        context.frame = context.frame._replace(ability=next((one for one in text if not one.rule), text[0]))
    for ability in text:
        parts, mode_costs = choose_modes(ability.effect, context)
        effects, costs = effects + parts, costs + mode_costs
    for card, splice_costs in _splices(context):
        effects += [ability.effect for ability in spell_text(game, card)]
        costs += splice_costs
    if any(way.name == "mutate" for way in ways):
        effects.append(actions.Select(MUTATE_TARGET))
    if game.is_a(spell, "Aura"):  # 303.4a
        effects += [
            actions.Select(refs.Target(one.rule.host, name=AURA_TARGET)) for one in rules_on(game, spell, Enchant)[:1]
        ]
    return effects, costs


def _splices(context: Context) -> list[tuple[Id, Sequence[Effect]]]:
    """702.47a"""
    game, spell = context.game, context.source
    offers = {
        card: found.rule.costs
        for card in game.zone(Zone.HAND, context.you)
        for found in rules_on(game, card, Splice)
        if fits(found.rule.onto, spell, context)
    }
    chosen = ask.some(
        game, context.you, f"to splice onto {game.name(spell)}", list(offers), 0, None, spell, Topic.SPLICE, usual=0
    )
    for card in chosen:
        game.say(say.ANNOUNCE, context.you, rule="702.47a", what=f"splicing {game.name(card)}, which stays in hand")
    return [(card, offers[card]) for card in chosen]
