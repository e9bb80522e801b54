"""Continuous effects and their durations in plain words."""

from engine.abilities import changes, types
from engine.abilities.ability import Keyword
from engine.abilities.durations import DuringNextTurn, UntilStep
from engine.abilities.flow import Duration
from engine.abilities.node import Amount, Change, Trait
from engine.abilities.rule_changes import restrictions
from engine.abilities.terms import Layer
from engine.game.trace import listed
from engine.game.wording.nodes import participle
from engine.keywords.evergreen import spelled_out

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


def _signed(amount: Amount, other: Amount) -> str:
    if isinstance(amount, int) and isinstance(other, int):
        return "-0" if amount == 0 and other < 0 else f"{amount:+d}"
    return "+X"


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
        case changes.TextBox() | changes.FullTextOf():
            return "has another object's text"
        case changes.CreatureTypesOf():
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
        case changes.Pump(power, toughness):
            return f"gets {_signed(power, toughness)}/{_signed(toughness, power)}"
        case changes.SetSize(int(power), int(toughness)):
            return f"has base power and toughness {power}/{toughness}"
        case changes.SetSize():
            return "has its base size set"
        case changes.SwitchSize():
            return "has its power and toughness switched"
        case changes.Gain(abilities):
            return "gains " + listed(
                [spelled_out(one) if isinstance(one, Keyword) else f"“{one.text}”" for one in abilities]
            )
        case changes.Lose(keywords):
            return "loses " + (listed(list(keywords)) if keywords else "all abilities")
        case changes.AddTypes(words) | changes.SetTypes(words) | changes.RemoveTypes(words):
            line = "every creature type" if words >= types.CREATURE_TYPES else " ".join(types.in_order(words))
            verb = {changes.AddTypes: "is also", changes.SetTypes: "becomes"}.get(type(trait), "is no longer")
            return f"{verb} {line}"
        case changes.SetColors(colors):
            return "becomes " + (listed([color for color in types.COLORS if color in colors]) or "colorless")
        case changes.Control():
            return "changes controller"
        case restrictions.Cant(verb, None):
            return f"can't {verb}"
        case restrictions.CantBe(verb, None):
            return f"can't be {participle(verb)}"
        case restrictions.Must(verb):
            return f"must {verb} if able"
    return "becomes a copy" if isinstance(trait, Change) and trait.layer is Layer.COPY else ""
