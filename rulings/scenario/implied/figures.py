"""What a figure means, when a spell or ability is told as dealing, drawing or costing that much."""

import re

from engine.abilities.record import replace
from engine.oracle.topics.words import NUMBER_WORDS
from rulings.scenario.limits import repeats
from rulings.scenario.mentions import all_named
from rulings.scenario.script import AT_ONCE, UNTIMED, Activate, Details, Item, Play, Share, Statement, Thing
from rulings.scenario.story import Story, meant

_EACH_TIME = re.compile(r"^pay (\d+) life:|^(?!.*\{t\}|.*sacrifice this)[^:]*: .*(?:deals|gets \+|gain) ?(\d+)")


def _printed(story: Story, card: Thing) -> str:
    faces = story.library.printed(meant(card).card).faces if meant(card).card else ()
    return "\n".join(f"{one.mana_cost}\n{one.text}" for one in faces).lower() or story.text(card)


def states(text: str, figure: int) -> bool:
    words = [str(figure), *(word for word, value in NUMBER_WORDS.items() if value == figure)]
    return figure == 1 or bool(re.search(rf"(?<![\w{{])({'|'.join(words)})\b(?! or )", text))


def _times(story: Story, card: Thing, figure: int) -> int:
    """How many activations come to that much, unless another card may be what makes it more."""
    units = [int(found[1] or found[2]) for found in map(_EACH_TIME.search, _printed(story, card).splitlines()) if found]
    amplified = any(" instead" in story.text(one) for one in all_named(story) if not story.is_alike(card, one))
    return figure // units[0] if len(units) == 1 and units[0] and not figure % units[0] and not amplified else 0


def _with_x(story: Story, details: Details, figure: int, text: str) -> Details:
    if "divided" in text and "each" in story.words and len(details.targets) > 1:
        shares = tuple(Share(figure, one) for one in details.targets) * ("evenly" not in text)
        return replace(details, x=figure * len(details.targets), shares=shares)
    return replace(details, x=figure)


def figure_told(story: Story, statement: Statement) -> list[Statement] | None:
    """It is X, or what the card says anyway, or so many activations. Any other is kept, for the play to bear out."""
    match statement:
        case Item(
            deed=Play(card, Details(figure=int(figure)) as told)
            | Activate(card, Details(figure=int(figure)) as told) as deed
        ):
            text, details = _printed(story, card), replace(told, figure=None)
            costs = text if isinstance(deed, Play) else " ".join(re.findall(r"(?m)^.*:", text))
            chooses_x = re.search(r"\{x\}|pay x |−x:", costs) and not re.search(r"(times|twice|half) x|x plus", text)
            if chooses_x and details.x is None and not states(text, figure):
                return [replace(statement, deed=replace(deed, details=_with_x(story, details, figure, text)))]
            once = replace(statement, deed=replace(deed, details=details))
            if details.x is not None or states(text, figure) or f"{{{figure}}}" in text:
                return [once]
            if isinstance(deed, Activate) and (times := _times(story, card, figure)):
                again = replace(once, when=UNTIMED if once.when == UNTIMED else AT_ONCE)
                *first, last = [once, *[again] * (repeats(times) - 1)]
                return [*(replace(one, asked=False) for one in first), last]
    return None
