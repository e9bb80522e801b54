"""Casting a spell (601.2). The caller reverses everything if this raises `IllegalAction` (733)."""

from collections.abc import Sequence

from engine.abilities import actions, flow, refs
from engine.abilities.ability import SpellAbility, expand
from engine.abilities.mana import ManaCost
from engine.abilities.node import Effect
from engine.abilities.rule_changes import Enchant, ExtraCost, Splice, Way
from engine.abilities.terms import Verb, Zone
from engine.game import ask
from engine.game.choices import Moment, Option, Topic
from engine.game.context import Context, fits, possible
from engine.game.errors import IllegalAction, require
from engine.game.event import Event
from engine.game.events import Entry
from engine.game.game import Game
from engine.game.objects import Casting, Frame, Id, Stacked
from engine.game.wording import stack as say
from engine.rules import announcing, permission
from engine.rules.costs import TotalCost, pay_total, total_cost
from engine.rules.durations import begin_effect
from engine.rules.happen import happen
from engine.rules.in_force import rules_on
from engine.rules.moving import move

AURA_TARGET = "enchanted"
COMMANDER_TAX = ManaCost(2)
MOST_REPEATS = 100


def cast(game: Game, player: Id, card: Id, face: int = 0, offered: Way | None = None) -> Event:
    """Cast the card, and give the event of its becoming cast. `offered` is the way that a resolving effect allows."""
    context, total, how = propose(game, player, card, face, offered)
    spell = context.source
    game.players.observe(Moment.ANNOUNCED, spell)
    spent = pay_total(context, total)
    _note(game, spell, spent=spent, total=total.mana.value if spent is None else len(spent))
    announcing.record(context)
    words, targeted = announcing.targeting(game, spell)
    becomes_cast = Event(verb=Verb.CAST, actor=player, subject=spell)
    with game.because(game.say(say.CASTS, player, spell, event=becomes_cast, how=how + words)):
        happen(game, [becomes_cast, *targeted])
    return becomes_cast


def propose(
    game: Game, player: Id, card: Id, face: int, offered: Way | None, pricing: bool = False
) -> tuple[Context, TotalCost, str]:
    """601.2a-f. `pricing` only works out the cost, whether or not the spell could be cast now."""
    way, origin = offered or _choose_way(game, player, card, face), game[card].zone
    context = _put_on_stack(game, player, card, face, way)
    spell = context.source
    if game.is_a(spell, "Land"):
        raise IllegalAction(game.reason("{0} is a land, and a land is played, never cast.", "305.9", spell))
    if offered is None and not pricing:
        require(permission.wrong_time_to_cast(game, player, spell))
    how = (
        f" with {way.name}"
        if way.name not in ("", "alternative")
        else " for an alternative cost" * (way.costs is not None)
    )
    game.say(say.PROPOSE, player, spell, how=how)
    effects, costs = _announce(context, way)
    identity = game[spell].identity
    if origin is Zone.COMMAND and identity in game.state.commanders:  # 903.8
        costs += [actions.PayMana(COMMANDER_TAX, game.state.commanders[identity])] * bool(
            game.state.commanders[identity]
        )
        game.state.commanders[identity] += 1
    announcing.announce_x(costs, context)
    _note(game, spell, x=context.frame.x or 0)
    announcing.record(context)
    if not pricing:
        require(permission.prohibited(game, player, spell))
        announcing.announce_targets(effects, context)
        require(permission.prohibited(game, player, spell))
        game.say(say.LEGAL, spell)
    return context, total_cost(context, costs), how


def _choose_way(game: Game, player: Id, card: Id, face: int) -> Way:
    ways = permission.ways_to_cast(game, player, card, face)
    if not ways:
        raise IllegalAction(
            game.reason("Nothing lets {0} cast {1} from the {zone}.", "601.3", player, card, zone=game[card].zone)
        )
    choices = [
        (
            Option(
                f"to pay the {way.name or 'normal'} cost", words=(way.name, "alternative") if way.name else ("normal",)
            ),
            way,
        )
        for way in ways
    ]
    return ask.one_of(
        game,
        player,
        f"for {game.name(card)}",
        choices,
        card,
        Topic.WAY,
        open=any(way.name == "alternative" for way in ways),
    )


def _put_on_stack(game: Game, player: Id, card: Id, face: int, way: Way) -> Context:
    entry = Entry(player, face=face if way.face is None else way.face, face_down=way.face_down)
    moved = move(game, card, Zone.STACK, actor=player, entry=entry)
    happen(game, [moved])
    if not game.exists(moved.new):
        raise IllegalAction(game.reason("{0} can't be put on the stack.", "601.2a", card))
    frame = Frame(moved.new, player, stack_id=moved.new)
    casting = Casting(player, moved.origin, (way.name,) * bool(way.name))
    game.put(game[moved.new]._replace(casting=casting, stacked=Stacked("spell", frame)))
    if way.traits:
        granted = SpellAbility(flow.NOTHING, text=way.name.capitalize())
        begin_effect(game, frame._replace(ability=granted), refs.Exactly((moved.new,)), way.traits)
    return Context(game, frame)


def _note(game: Game, spell: Id, **facts: object) -> None:
    thing = game[spell]
    game.put(thing._replace(casting=Casting(**{**(thing.casting or Casting())._asdict(), **facts})))


def spell_text(game: Game, entity: Id) -> list[SpellAbility]:
    return [ability for ability in expand(game.view(entity).abilities) if isinstance(ability, SpellAbility)]


def _announce(context: Context, way: Way) -> tuple[list[Effect], list[Effect]]:
    """601.2b: the spell's effects as they will be, and everything that will be paid."""
    game, spell = context.game, context.source
    mana_cost, text = game.view(spell).mana_cost, spell_text(game, spell)
    if way.costs is None and mana_cost is None:
        raise IllegalAction(game.reason("{0} has no mana cost, and that can't be paid.", "118.6", spell))
    costs = [*(way.costs if way.costs is not None else [actions.PayMana(mana_cost or ManaCost())]), *way.extra]
    costs += _additional_costs(context)
    effects: list[Effect] = []
    if text:
        context.frame = context.frame._replace(ability=text[0])
    for ability in text:
        parts, mode_costs = announcing.choose_modes(ability.effect, context)
        effects, costs = effects + parts, costs + mode_costs
    for card, splice_costs in _splices(context):
        effects += [ability.effect for ability in spell_text(game, card)]
        costs += splice_costs
    if game.is_a(spell, "Aura"):  # 303.4a
        effects += [
            actions.Select(refs.Target(one.rule.host, name=AURA_TARGET)) for one in rules_on(game, spell, Enchant)[:1]
        ]
    return effects, costs


def _additional_costs(context: Context) -> list[Effect]:
    game, spell = context.game, context.source
    costs: list[Effect] = []
    for extra in (found.rule for found in rules_on(game, spell, ExtraCost)):
        for _ in range(MOST_REPEATS if extra.repeats else 1):
            action = f"pay the {extra.name or 'additional'} cost of {game.name(spell)}"
            if extra.optional and not (
                all(isinstance(cost, actions.PayMana) or possible(cost, context) for cost in extra.costs)
                and ask.yes_or_no(game, context.you, action, spell, False, Topic.OPTIONAL_COST, (extra.name,))
            ):
                break
            costs += extra.costs
            if extra.optional:
                _note(game, spell, paid=(*(game[spell].casting or Casting()).paid, extra.name))
                game.say(say.ANNOUNCE, context.you, what=f"the {extra.name or 'additional'} cost")
    return costs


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
