"""What an object is, layer by layer, and what a spell costs."""

from collections.abc import Sequence

from engine.abilities import types
from engine.abilities.mana import ManaCost
from engine.abilities.terms import Layer, Zone
from engine.effects.filtering import stat_of
from engine.game.errors import IllegalAction
from engine.game.game import Game
from engine.game.objects import Id
from engine.game.trace import listed
from engine.game.wording import stack as say
from engine.game.wording.nodes import with_article
from engine.game.wording.traits import words_for
from engine.rules import casting
from engine.rules.activation_limits import is_summoning_sick
from engine.rules.mana_sources import yields
from engine.rules.permission import NORMALLY
from rulings.referee.attempts import Attempts
from rulings.referee.questions.fates import current
from rulings.referee.replies import Reply, reply
from rulings.referee.table import ZONES, Table
from rulings.scenario.script import Question, Thing
from rulings.scenario.stand_ins import described

_LAYER_NAMES = {71: "7a", 72: "7b", 73: "7c", 74: "7d"}


def _what_it_is(game: Game, entity: Id) -> Reply:
    view, thing = game.view(entity), game[entity]
    size = [f"{view.power}/{view.toughness}"] * ("Creature" in view.types)
    colors = [listed([color for color in types.COLORS if color in view.colors]) or "colorless"]
    line = ["creature of every type"] if view.types >= types.CREATURE_TYPES else types.in_order(view.types)
    name = f"{thing.card.name}, as {view.name}," if thing.copied and view.name != thing.card.name else game.name(entity)
    keywords = f" with {listed(view.keywords)}" * bool(view.keywords)
    verb = "is" if entity in game.state.objects else "was last"
    text = f"{name} {verb} {with_article(' '.join(size + colors + line))}{keywords}."
    printed = thing.printed
    details = [
        f"Printed: {' '.join(types.in_order(printed.types))}"
        + f", {printed.power}/{printed.toughness}" * ("Creature" in printed.types)
        + "."
    ]
    rules = ["613.1"]
    for applied in game.board.applied.get(entity, ()):
        layer: Layer = applied.change.layer
        source = (
            "its counters"
            if applied.source == entity and thing.counters and layer is Layer.MODIFY_PT
            else game.name(applied.source)
        )
        result = f", making it {applied.result.power}/{applied.result.toughness}" * (layer >= Layer.DEFINE_PT)
        order = ", after an effect that it depends on" if applied.waited else ""
        details.append(
            f"Layer {_LAYER_NAMES.get(layer, layer // 10)}: it "
            f"{words_for(applied.change) or 'changes'} ({source}{order}){result}."
        )
        rules += ["613.8"] * applied.waited
    return Reply(
        None, text[0].upper() + text[1:], tuple(dict.fromkeys(rules)), details=tuple(details) * (len(details) > 1)
    )


def characteristic(table: Table, objects: Sequence[Id], question: Question) -> Reply:
    game = table.game
    entity = current(game, objects)
    found, name = _what_it_is(game, entity), game.name(entity)
    match question.asks:
        case "is" if question.kind:
            yes = game.exists(entity) and table.namer.is_of_kind(entity, question.kind, as_printed=False)
            text = (
                found.text
                if game.exists(entity)
                else f"{name} has left the battlefield, so it is no {described(question.kind)} there."
            )
        case "has":
            yes = any(question.word.startswith(keyword) for keyword in game.view(entity).keywords)
            text = found.text
        case "status" if question.word == "summoning sick":
            yes = is_summoning_sick(game, entity)
            return reply(yes, f"{name} is {'' if yes else 'not '}summoning sick.", ("302.6",))
        case "status":
            yes, text = (
                game[entity].tapped == (question.word == "tapped"),
                f"{name} is {'tapped' if game[entity].tapped else 'untapped'}.",
            )
        case "makes":
            ways = [way for way in yields(game, game.controller(entity), ManaCost(1)) if way.source == entity]
            made = list(dict.fromkeys("".join(f"{{{mana.kind}}}" for mana in way.mana) for way in ways))
            text = f"{name} can make {listed(made, 'or') or 'no mana'} now."
            if not question.word:
                return Reply(None, text, ("605.3b",), details=found.details)
            yes = any(types.LETTER_OF[question.word] in one for one in made)
        case "controller":
            return Reply(
                None, game.reason("{0} {0:control} {1}.", "", game.controller(entity), entity).text, ("110.2",)
            )
        case "mana value":
            return Reply(None, f"{name} has mana value {stat_of(game, objects[-1], 'mana value')}.", ("202.3",))
        case _:
            return found
    return reply(yes, text, found.rules)._replace(details=found.details)


def cost(table: Table, attempts: Attempts, thing: Thing) -> Reply:
    game, namer = table.game, table.namer
    player = namer.player(thing.whose) if thing.whose else namer.seats.get("Me", game.state.active)
    spells = namer.among(thing, [one for one in namer.everything() if game[one].zone is Zone.STACK])
    found = [
        one for one in namer.among(thing, namer.present(*ZONES[2:])) if game[one].zone in (Zone.HAND, Zone.COMMAND)
    ]
    for index, entry in reversed(list(enumerate(game.trace))) if not found else ():
        if entry.phrase is say.TOTAL_COST and entry.about[0] in spells:
            return Reply(None, f"{entry.names[0]} costs {entry.words['sum']}.", ("601.2f",), (index,))
    if not found:
        table.assume_if_unheard_of(thing, player, Zone.HAND)
    text = f"{namer.words_for(thing)} can't be cast."
    with attempts.supposing():
        printed = table.card(thing)
        card = found[0] if found else printed and game.create(printed, player, Zone.HAND).id
        try:
            if card:
                context, total, _ = casting.propose(
                    game, game[card].owner, card, max(0, thing.face), NORMALLY, pricing=True
                )
                text = f"{game.name(context.source)} costs {total.working}."
        except IllegalAction as illegal:
            text = illegal.reason.text
    return Reply(None, text, ("601.2f",))
