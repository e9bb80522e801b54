"""`/card`, `/rule`, `/examples` and `/help`."""

from collections.abc import Iterable

from discord import app_commands
from discord.ext import commands

from cogs import replies
from cogs.components import Address, button, pick_list, view_of
from cogs.ruling import give_ruling
from cogs.services import Interaction, Refused, Services
from rulings.lookups import NotFound, look_up_card, look_up_rule, rule_completions
from rulings.reference.examples import examples, nearest_example
from rulings.render.text import escaped, render
from rulings.store.history import Request

_CHOICES = 25
_LONGEST_QUERY = 80
"""It has to fit in the `custom_id` of a page's buttons."""
Query = app_commands.Range[str, 1, _LONGEST_QUERY]


def _choices(names: Iterable[str]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=name, value=name) for name in dict.fromkeys(names) if len(name) <= _LONGEST_QUERY][
        :_CHOICES
    ]


def card_choices(services: Services, typed: str) -> list[app_commands.Choice[str]]:
    library = services.library
    found = library.completions(typed) or [name for name, _ in library.similar(typed)]
    return _choices(name.label for name in found)


def looked_up(services: Services, address: Address) -> replies.Message:
    try:
        if address.action == "card":
            text = render("discord", "cards", cards=[look_up_card(address.subject, services.library)])
        else:
            text = render("discord", "rules", rules=look_up_rule(address.subject, services.library))
    except NotFound as unknown:
        raise Refused(str(unknown)) from unknown
    return replies.page_message("", text, address)


def gallery() -> replies.Message:
    titles = pick_list("Run an example…", Address("example"), [(title, title) for title in examples()])
    text = "\n".join(f"- {escaped(title)}" for title in examples())
    return {"embed": replies.embed(text, "Classic interactions"), "view": view_of(titles)}


async def run_example(services: Services, interaction: Interaction, words: str) -> None:
    await give_ruling(services, interaction, Request("", examples()[nearest_example(words)], private=True))


class Lookups(commands.Cog):
    def __init__(self, services: Services) -> None:
        self.services = services

    @app_commands.command()
    @app_commands.describe(name="The card's name")
    async def card(self, interaction: Interaction, name: Query) -> None:
        """A card's text and official rulings, and whether I can simulate it."""
        await interaction.response.send_message(**looked_up(self.services, Address("card", name)))

    @card.autocomplete("name")
    async def _cards(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return card_choices(self.services, typed)

    @app_commands.command()
    @app_commands.describe(query="A number such as 702.19b, a glossary term, or any words")
    async def rule(self, interaction: Interaction, query: Query) -> None:
        """Look something up in the Comprehensive Rules."""
        await interaction.response.send_message(**looked_up(self.services, Address("rule", query)))

    @rule.autocomplete("query")
    async def _rules(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return _choices(rule_completions(typed, self.services.library))

    @app_commands.command(name="examples")
    @app_commands.describe(name="The one to run")
    async def show_examples(self, interaction: Interaction, name: Query = "") -> None:
        """Run a classic interaction, to see how a scenario is written."""
        await (run_example(self.services, interaction, name) if name else replies.tell(interaction, gallery()))

    @show_examples.autocomplete("name")
    async def _examples(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return _choices(title for title in examples() if typed.lower() in title.lower())

    @app_commands.command()
    async def help(self, interaction: Interaction) -> None:
        """How to ask for a ruling."""
        view = view_of(button("Examples", Address("gallery")))
        await replies.tell(
            interaction, {"embed": replies.embed(render("discord", "help"), "Stack Trace"), "view": view}
        )
