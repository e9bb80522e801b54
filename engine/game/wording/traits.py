"""Continuous effects and their durations in plain words."""

from engine.abilities import changes, likenesses, types
from engine.abilities.durations import DuringNextTurn, UntilStep
from engine.abilities.flow import Duration
from engine.abilities.node import Trait
from engine.abilities.rule_changes import restrictions
from engine.game.trace import listed
from engine.game.wording.nodes import trait_words

_UNTIL = {
    "turn": " until end of turn",
    "combat": " until end of combat",
    "next turn begins": " until its controller's next turn",
    "next turn ends": " until the end of the next turn it names",
}


def lasting_words(duration: Duration) -> str:
    if isinstance(duration, DuringNextTurn):
        return " during a later turn"
    if isinstance(duration, UntilStep):
        return f" until the next {duration.step} it names"
    if duration.ends == "next step ends":
        return f" until the end of the next {duration.step} it names"
    return _UNTIL.get(duration.ends, " for as long as its condition holds" if duration.as_long_as else "")


def words_for(trait: Trait) -> str:
    """Words that follow the name of one object."""
    match trait:
        case changes.CantHave(keywords):
            return "can't have " + listed(list(keywords or ()), "or")
        case changes.Rename(name):
            return f"is named {name}"
        case changes.Reword(old, new):
            return f"has “{old}” replaced by “{new}” in its text"
        case changes.Gain(()):
            return "gains no abilities"
        case changes.GainFrom():
            return "gains abilities that other objects have"
        case changes.ChosenType(adding):
            return f"is {'also ' * adding}the chosen type"
        case changes.ChosenColor(adding):
            return f"is {'also ' * adding}the chosen color"
        case changes.SetColors(colors, True):
            return "is also " + listed([color for color in types.COLORS if color in colors])
        case changes.SetSize(int(power), None):
            return f"has base power {power}"
        case changes.SetSize(None, int(toughness)):
            return f"has base toughness {toughness}"
        case changes.RemoveTypes(words) if words in (types.CREATURE_TYPES, types.LAND_TYPES):
            return f"loses all {'land' if words == types.LAND_TYPES else 'creature'} types"
        case changes.LoseAllButMana():
            return "loses all abilities but mana abilities"
        case likenesses.TextBox() | likenesses.FullTextOf():
            return "has another object's text"
        case likenesses.CreatureTypesOf():
            return "has another object's creature types"
        case changes.LoseThisAbility():
            return "loses that ability"
        case restrictions.Goaded():
            return "is goaded"
        case restrictions.StaysTapped():
            return "stays tapped in the untap step"
        case restrictions.MustBeBlocked():
            return "must be blocked if able"
        case restrictions.AsThough("it had no defender"):
            return "can attack despite defender"
    return trait_words(trait)
