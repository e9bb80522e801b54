"""What a word implies about a permanent: "a Grave Titan token" is a Zombie, and a monstrous one has counters."""

import re

from engine.abilities.record import replace
from engine.abilities.terms import Zone
from engine.abilities.types import COLORS
from rulings.scenario.mentions import all_named
from rulings.scenario.script import ITS_TOKEN, ME, Holding, Kind, Status, Thing, Who
from rulings.scenario.story import Story, opponent_of, plain

_MAKES = re.compile(
    r"(?:[Cc]reates?|and) \w+ (?:tapped )?(\d+)/(\d+) ([a-z ]*)((?:[A-Z]\w+ )+)(artifact )?creature tokens?"
    r'(?: with (\w+(?: strike)?(?: and (?!a )\w+(?: strike)?)?|"[^"]*"))?(?=[.,]| and a | that| for | equal|(?<="))'
)
_COUNTERS_FOR = {"monstrous": r"monstrosity (\d+)", "renowned": r"renown (\d+)"}


def _token_of(story: Story, thing: Thing) -> Thing:
    """It is a copy of the card, unless the card makes tokens and nothing has come up that copies."""
    rest = tuple(one for one in thing.state if one != ITS_TOKEN)
    made = list(_MAKES.finditer(story.library.printed(thing.card).faces[max(0, thing.face)].text))
    copies = re.search(
        "cop(y|ies) (of|target|it|that)|embalm|eternalize|myriad|encore|offspring",
        " ".join(map(story.text, (thing, *all_named(story)))),
    )
    if not made or copies or not story.asks:
        return replace(thing, state=(*rest, Status("token")))
    power, toughness, colors, subtypes, artifact, keyword = next(
        (one for one in made if one[6] and one[6] in story.words), made[0]
    ).groups()
    if f"other {subtypes.lower()}creatures you control attack" in story.text(thing) and not story.is_in_play(thing):
        story.facts.append(Holding(thing.whose or ME, Zone.BATTLEFIELD, (replace(plain(thing), state=()),)))
    kind = Kind(
        (int(power), int(toughness)),
        tuple(one for one in colors.split() if one in COLORS),
        (*subtypes.split(), *["Artifact"] * bool(artifact)),
        ("token",),
        () if not keyword else (keyword.strip('"'),) if keyword.startswith('"') else tuple(keyword.split(" and ")),
    )
    return replace(thing, card="", face=-1, label="", typed="", kind=kind, state=rest)


def _as_an_enemys(story: Story, status: Status, holder: Who) -> Status:
    """Nobody puts Mind Control or Pacifism on their own creature."""
    aura = status.other
    if status.what != "wearing" or not isinstance(aura, Thing) or aura.whose or not aura.card:
        return status
    is_hostile = re.search("you control enchanted|enchanted creature can't attack", story.text(aura))
    return replace(status, other=replace(aura, whose=opponent_of(holder))) if is_hostile else status


def as_it_is_made(story: Story, thing: Thing) -> Thing:
    if ITS_TOKEN in thing.state:
        return _token_of(story, thing)
    if story.asks and thing.whose and "(" not in story.words:
        thing = replace(thing, state=tuple(_as_an_enemys(story, one, thing.whose) for one in thing.state))
    if story.asks and not any(one.what in ("counters", "size") for one in thing.state):
        for word in (one.word for one in thing.state if one.what == "designated" and one.word in _COUNTERS_FOR):
            if found := re.search(_COUNTERS_FOR[word], story.text(thing)):  # 701.37a, 702.112a
                return replace(thing, state=(*thing.state, Status("counters", int(found[1]), "+1/+1")))
    return thing
