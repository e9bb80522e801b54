"""What a spell costs."""

import re
from contextlib import suppress

from engine.abilities.cards import Characteristics
from engine.abilities.terms import Zone
from engine.game.errors import IllegalAction
from engine.game.game import Game
from engine.game.objects import Id
from engine.game.trace import listed
from engine.game.wording import stack as say
from engine.rules import casting
from engine.rules.permission import NORMALLY, ways_to_cast
from rulings.referee.attempts import Attempts
from rulings.referee.replies import Reply, saying
from rulings.referee.table import ZONES, Table
from rulings.scenario.script import Thing
from rulings.scenario.story import meant

_HELP_TO_PAY = {"delve": "card exiled", "convoke": "creature tapped", "improvise": "artifact tapped"}


def cost(table: Table, attempts: Attempts, thing: Thing) -> Reply:
    game, namer = table.game, table.namer
    player = namer.player(thing.whose) if thing.whose else namer.seats.get("Me", game.state.active)
    spells = namer.among(thing, [one for one in namer.everything() if game[one].zone is Zone.STACK])
    found = [
        one for one in namer.among(thing, namer.present(*ZONES[2:])) if game[one].zone in (Zone.HAND, Zone.COMMAND)
    ]
    for index, entry in reversed(list(enumerate(game.trace))) if not found else ():
        if entry.phrase is say.TOTAL_COST and entry.about[0] in spells:
            price = as_a_price(thing, str(entry.words["sum"]))
            return Reply(None, f"{entry.names[0]} costs {price}.", ("601.2f",), (index,))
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
                text = f"{game.name(context.source)} costs {as_a_price(thing, total.working)}."
                if "/P}" in total.working and "applied last" in total.working:
                    text += " Life paid for a Phyrexian symbol doesn't count toward that minimum."
                if thing.kind and total.working == "{0}" and not (thing.kind.mana_value or thing.kind.cost):
                    text = _costs_as_printed(game, namer.words_for(thing))
        except IllegalAction as illegal:
            text = illegal.reason.text
    others = [_other_price(table, attempts, found[0], max(0, thing.face))] if found else []
    if found and game[found[0]].zone is Zone.COMMAND and (casts := game.state.commanders.get(game[found[0]].identity)):
        others.append(Reply(None, f"The {{{2 * casts}}} is commander tax.", ("903.8",)))
    for one in game.permanents():
        if any("for each target" in ability.text for ability in game.view(one).abilities):
            others.append(saying(game, "That is before {0} counts its targets, which aren't said.", "601.2f", one))
    others += help_to_pay(priced.whole) if (priced := table.card(thing)) else []
    return Reply(None, text, ("601.2f",)).answering(None).then(*others)


def as_a_price(spell: Thing, working: str) -> str:
    """A stand-in's {0} is only assumed, so its sum has no total. A minimum such as Trinisphere's has one."""
    kind, changes = meant(spell).kind, re.fullmatch(r"\{0\}( [+−] .*) = \S+", working)
    if kind and changes and not (kind.mana_value or kind.cost):
        return (
            f"at least {working.split()[-1]}: {working}" if "applied last" in working else f"its mana cost{changes[1]}"
        )
    return working


def help_to_pay(spell: Characteristics) -> list[Reply]:
    return [
        Reply(None, f"{word.title()} doesn't lower that, but each {means} pays {{1}} of it.", ("601.2h",))
        for word, means in _HELP_TO_PAY.items()
        if spell.has(word)
    ]


def _costs_as_printed(game: Game, words: str) -> str:
    """For a stand-in, whose {0} is only assumed."""
    abilities = ((one, own.text) for one in game.permanents() for own in game.view(one).abilities)
    quotes = [f" {game.name(one)} says “{text}”" for one, text in abilities if re.search(r"costs? .* to cast", text)]
    return f"Nothing here changes the cost of {words}.{''.join(quotes[:1])}"


def _other_price(table: Table, attempts: Attempts, card: Id, face: int) -> Reply | None:
    game, owner = table.game, table.game[card].owner
    offer = next((one for one in ways_to_cast(game, owner, card, face) if one.is_alternative), None)
    if offer is None:
        return None
    named = listed([name for name in offer.names if name != "alternative"])
    with attempts.supposing(), suppress(IllegalAction):
        _, total, _ = casting.propose(game, owner, card, face, offer.ways[0], pricing=True)
        how = f"With {named}" if named else "For its alternative cost"
        return Reply(None, f"{how}, the mana is {total.working}.", ("118.9",))
    return None
