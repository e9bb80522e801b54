"""A card counts as supported only if every node that it can compile to has a meaning."""

import engine.oracle.compiler
import engine.setup  # noqa: F401
from engine.abilities import node
from engine.abilities.actions.spells import ItsManaCost
from engine.abilities.activation import PaymentFor
from engine.abilities.making_mana import CostContains
from engine.abilities.spending import ReducingCost, Rider
from engine.abilities.tokens import Creator
from engine.game import context
from engine.oracle.compiler import compile_card

MEANINGS = {
    node.Ref: [context.entities],
    node.Filter: [context.fits],
    node.Quantity: [context.number],
    node.Condition: [context.holds],
    node.Pattern: [context.match],
    node.Effect: [context.perform, context.possible],
    node.Instruction: [context.propose],
    node.Rewrite: [context.rewritten],
}
# The rules of costs, mana and tokens read these where they stand, and never dispatch on them.
READ_IN_PLACE = {CostContains, Creator, ItsManaCost, PaymentFor, ReducingCost, Rider}


def kinds_without_a_meaning(kinds):
    return {
        f"{function.__name__}({kind.__name__})"
        for kind in kinds - READ_IN_PLACE
        for family, functions in MEANINGS.items()
        for function in functions
        if issubclass(kind, family) and function.dispatch(kind) is function.dispatch(object)
    }


def test_every_node_of_the_starter_cards_has_a_meaning(starter_library):
    faces = [face for record in starter_library.records() for face in compile_card(record.printed).faces]
    kinds = {type(part) for face in faces for ability in face.abilities for part in node.walk(ability, stop=())}
    assert len(kinds) > 100 and kinds_without_a_meaning(kinds) == set()
