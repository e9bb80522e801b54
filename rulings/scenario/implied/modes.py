"""Which modes are meant, where they are told by what they do."""

import re

from engine.abilities import actions, flow
from engine.abilities.ability import Functioning
from engine.abilities.node import find
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from engine.game.trace import listed
from rulings.scenario import script as said
from rulings.scenario.errors import Unreadable
from rulings.scenario.implied.endings import has_an_x
from rulings.scenario.implied.prices import costs_are_changed
from rulings.scenario.script import (
    Answer,
    Details,
    Item,
    Kind,
    Play,
    Statement,
    Thing,
)
from rulings.scenario.story import Story, meant, opponent_of, plain

_MODE_KEYWORDS = ("indestructible", "hexproof", "double strike", "first strike", "flying", "trample", "lifelink")
_MODE_VERBS = {actions.Destroy: "destroy", actions.Counter: "counter", actions.Draw: "draw"}


def _modes_of(story: Story, card: Thing) -> list[str]:
    text = story.library.printed(card.card).faces[max(0, card.face)].text if card.card else ""
    return re.findall(r"^(?:•|\+ .*?—|(?:\{P\})+ —) (.*)", text, re.MULTILINE)


def mode_told(story: Story, statement: Statement) -> list[Statement] | None:
    """ "I cast Cryptic Command, bounce it and draw" names two of its modes."""
    match statement, story.items[-1:]:
        case Item(who, said.Happening(parties, effect), said.UNTIMED, False), [
            Item(caster, Play(card, details) as deed) as cast
        ] if story.goes_on and who == caster and card.card:
            bounces = isinstance(effect, actions.Put) and effect.to is Zone.HAND
            verb = "return" if bounces else _MODE_VERBS.get(type(effect))
            lines = enumerate(_modes_of(story, card), 1)
            fitting = tuple(number for number, line in lines if verb and line.lower().startswith(verb))
            if len(fitting) == 1 and fitting[0] not in details.modes and (details.modes or not details.targets):
                told = replace(details, modes=details.modes + fitting, targets=details.targets + parties)
                story.items[-1] = replace(cast, deed=replace(deed, details=told))
                return []
        case Item(who, Answer(Thing(kind=Kind(types=(word,))) as one, topic=None), said.UNTIMED, False), [
            Item(caster, Play(card, details) as deed) as cast
        ] if who == caster and card.card and not (one.whose or one.definite or one.kind != Kind(types=(word,))):
            lines = enumerate(_modes_of(story, card), 1)
            fitting = tuple(number for number, line in lines if f"all {word.lower()}s" in line)
            if len(fitting) == 1 and fitting[0] not in details.modes:  # "They pick creatures."
                told = replace(details, modes=details.modes + fitting)
                story.items[-1] = replace(cast, deed=replace(deed, details=told))
                return []
    return None


def modes(story: Story, statement: Statement) -> list[Statement] | None:
    """ "Choosing creatures" is the one mode that speaks of creatures."""
    if not isinstance(statement, Item) or not isinstance(deed := statement.deed, Play):
        return None
    card, details = meant(deed.what), deed.details
    modal = card.card and any(find(one, flow.Modal) for one in story.abilities(card, Functioning))
    bare = [one for one in details.answers if modal and one.word and isinstance(one.party, Thing) and one.party.kind]
    printed = " ".join(_modes_of(story, card)).lower() if modal else ""
    bare += [
        one for one in details.answers if one.word in _MODE_KEYWORDS and not one.party and printed.count(one.word) == 1
    ]
    words = (*details.mode_words, *(one.word for one in bare))
    words = tuple("return" if one == "bounce" else one for one in words)
    if modal and not (words or details.modes) and "to destroy" in story.words:
        words = ("destroy",) * (sum("destroy" in line.lower() for line in _modes_of(story, card)) == 1)
    if not words:
        return None
    if not modal and (earlier := statement.when.responding_to) and _modes_of(story, earlier):
        # "…in response to their Farewell exiling creatures"
        earlier = replace(earlier, state=(*earlier.state, *(said.Status("chosen", word=one) for one in words)))
        deed = replace(deed, details=replace(details, mode_words=()))
        return [replace(statement, deed=deed, when=replace(statement.when, responding_to=earlier))]
    lines = _modes_of(story, card) if modal else []
    chosen = []
    for phrase in words if modal else ():
        fitting = [
            number
            for number, line in enumerate(lines, 1)
            if all(re.search(rf"\b{word}", line, re.IGNORECASE) for word in phrase.split())
        ]
        if phrase == said.EVERY_MODE:
            fitting = list(range(1, len(lines) + 1))
        elif len(fitting) != 1:
            options = listed([f"{number}: “{line}”" for number, line in enumerate(lines, 1)], "or")
            raise Unreadable(
                f"I can't tell which mode of {card.label} “{phrase}” is.", f"Say “choosing mode” {options}"
            )
        chosen += fitting
    answers = tuple(one for one in details.answers if one not in bare)
    answers += tuple(Answer(word=one) for one in details.mode_words if "your choice of" in story.text(card))
    details = replace(details, modes=(*details.modes, *chosen), mode_words=(), answers=answers)
    if chosen and not any("target" in lines[one - 1].lower() for one in details.modes if one <= len(lines)):
        details = replace(details, targets=tuple(one for one in details.targets if not getattr(one, "plural", False)))
    return [replace(statement, deed=replace(deed, details=details))]


def amount_that_is_no_x(story: Story, statement: Statement) -> list[Statement] | None:
    """ "Boros Charm for 4" tells its mode, and "Bolt for 3" tells nothing."""
    match statement:
        case Item(deed=Play(card, Details(life=int(life)) as details) as deed) if "pa" not in story.words:
            if f"gains {life} life" in story.text(card) or f"gain {life} life" in story.text(card):
                told = replace(details, life=None, mode_words=(*details.mode_words, f"{life} life"))
                return [replace(statement, deed=replace(deed, details=told))]
        case Item(
            who, Play(card, Details(x=int(amount)) as details) as deed, said.Timing(responding_to=Thing() as first)
        ) if (
            has_an_x(story, first) and not has_an_x(story, card) and not story.was_used(first)
        ):  # "…in response to Toxic Deluge for 4"
            threat = Item(first.whose or opponent_of(who), Play(plain(first), Details(x=amount)))
            return [threat, replace(statement, deed=replace(deed, details=replace(details, x=None)))]
        case Item(deed=Play(card, Details(x=int(amount)) as details) as deed, asked=True) if (
            f"deals {amount} damage instead" in story.text(card)
        ):
            cast = replace(statement, deed=replace(deed, details=replace(details, x=None)), asked=False)
            return [cast, Item(None, said.Question("deals", card, word="any", amount=amount))]
        case Item(deed=Play(card, Details(x=int(amount)) as details) as deed) if meant(card).card:
            printed = story.library.printed(meant(card).card).faces
            if not re.search(
                r"\bx\b", " ".join([story.words, *(f"{one.mana_cost} {one.text}" for one in printed)]), re.I
            ):
                mode = (f"{amount} damage",) * (f"{amount} damage" in story.text(card))
                cost, face = story.face(card).mana_cost, story.face(card)
                is_a_price = (
                    face.is_permanent
                    and not re.search(rf"(?<!{{)\b{amount}\b", story.text(card))
                    and not costs_are_changed(story)
                )
                story.unused += [f"for {amount}"] * bool(is_a_price and cost and cost.value != amount)
                plainer = replace(details, x=None, mode_words=details.mode_words + mode)
                return [replace(statement, deed=replace(deed, details=plainer))]
    return None
