"""Doing all that can be done, for "can I win?", "can it kill that?" and "how big can it get?"."""

import re

from engine.abilities import actions, types
from engine.abilities.ability import Activated, Functioning
from engine.abilities.node import find
from engine.abilities.record import replace
from engine.abilities.terms import Step, Zone
from engine.oracle.topics.words import NUMBER_WORDS
from rulings.scenario import script as said
from rulings.scenario.limits import repeats
from rulings.scenario.mentions import all_named, held_in, is_a_body
from rulings.scenario.script import ME, OPP, Activate, Details, Item, Play, Question, Statement, Thing, Who
from rulings.scenario.story import Story, meant, opponent_of

_HURTS_A_PLAYER = re.compile(
    r"\d+ damage to (any target|target (player|opponent)|each opponent)|(player|opponent) loses \d+ life"
)
_GROWS = re.compile(r"this creature gets \+|\+1/\+1 counter on this creature")
_TRYING_TO_WIN = Question("wins", ME, unchecked="other plays")
_UNKNOWN = Item(None, Question("unknown"))


def _abilities(story: Story, card: Thing, doing: re.Pattern[str]) -> list[Functioning]:
    return [one for one in story.abilities(card, Activated) if doing.search(one.text.lower().partition(":")[2])]


def _lands_for(story: Story, who: Who, cost: str) -> int | None:
    """How often the listed lands pay it, if each of them plainly can."""
    lands = [one for one in story.cards_of(who) if "Land" in story.face(one).types]
    symbols = re.findall(r"\{(\w+)\}", cost.upper())
    needed = {word for word, letter in types.BASIC_LAND_MANA.items() if letter in symbols}
    if (
        not lands
        or any(said.Status("tapped") in find(one, said.Status) for one in story.facts)
        or len(needed) > 1
        or any(one.card and not (needed or {"Basic"}) <= story.face(one).types for one in lands)
    ):
        return None
    return sum(one.count for one in lands) // max(1, sum(int(one) if one.isdigit() else 1 for one in symbols))


def _uses(story: Story, who: Who, card: Thing, ability: Functioning) -> int | None:
    """How often what is listed pays for it. None if that isn't plain."""
    cost = ability.text.lower().partition(":")[0]
    if re.fullmatch(r"\{t\}|(\{t\}, )?sacrifice this \w+", cost):
        return 1
    if re.fullmatch(r"remove an? \S+ counter from this \w+", cost):
        states = (state for one in all_named(story) if story.is_alike(card, one) for state in one.state)
        printed = re.search(r"enters with (\w+) \S+ counters", story.text(card))
        return next(
            (one.amount for one in states if one.what == "counters"), NUMBER_WORDS.get(printed[1]) if printed else None
        )
    if re.fullmatch(r"sacrifice (a|another) creature", cost):
        own = (one for one in story.cards_of(who) if "Creature" in story.face(one).types)
        return sum(one.count for one in own if not story.is_alike(card, one))
    return _lands_for(story, who, cost) if re.fullmatch(r"(\{[\dwubrg]\})+", cost) else None


def _activations(story: Story, who: Who, card: Thing, ability: Functioning, at: Details) -> list[Statement] | None:
    uses = _uses(story, who, card, ability)
    if uses is None:
        return None
    source = replace(card, count=1, state=(), ability=said.AbilityName(start=ability.text.partition(":")[0]))
    fodder = [one for one in story.cards_of(who) if is_a_body(story, one) and not story.is_alike(card, one)]
    paid = [(replace(one, count=1),) for one in fodder for _ in range(repeats(one.count))]
    each = paid if re.match("sacrifice (a|another) ", ability.text.lower()) else [()] * repeats(uses * card.count)
    return [Item(who, Activate(source, replace(at, paid_with=one)), implied=True) for one in each]


def _damage(step: Statement, story: Story) -> int:
    found = _HURTS_A_PLAYER.search(story.text(find(step, Thing)[0]))
    return int(re.findall(r"\d+", found[0])[0]) if found else 0


def _all_out(story: Story, who: Who, life: int) -> list[Statement] | None:
    """Spells, with storm last, then the attack, then abilities. None unless each card has one plain use."""
    foe, attackers, casts, steps = opponent_of(who), list[Thing](), list[Statement](), list[Statement]()
    for card in sorted(story.cards_of(who), key=lambda one: story.face(one).has("storm")):
        face, text = story.face(card), story.text(card)
        at = Details(targets=(foe,) * ("target" in text))
        if not face.is_permanent and _HURTS_A_PLAYER.search(text) and "additional cost" not in text:
            how = replace(at, mode_words=("damage",) * ("•" in text))
            casts += [Item(who, Play(replace(card, count=1), how))] * repeats(card.count)
        elif not story.is_listed(card):
            return None
        elif pings := _abilities(story, card, _HURTS_A_PLAYER):
            if (used := _activations(story, who, card, pings[0], at)) is None:
                return None
            steps += used
            attackers += [card] * ("Creature" in face.types and "{T}" not in pings[0].text)
        elif any(not find(one, actions.AddMana) for one in story.abilities(card, Activated)):
            return None
        elif "Creature" in face.types and not face.has("defender"):
            attackers.append(card)
    if sum(_damage(one, story) for one in (*casts, *steps)) >= life:
        return [*casts, *steps]
    if attackers and any("Creature" in story.face(one).types for one in story.cards_of(foe)):
        return None  # It turns on their blocks.
    attack = [
        Item(who, said.Attack(tuple(attackers), foe), implied=True),
        Item(None, said.RunOn(), said.Timing(steps=(Step.END_OF_COMBAT,))),
    ]
    return [*casts, *attack * bool(attackers), *steps] or None


def lethal(story: Story, statement: Statement) -> list[Statement] | None:
    """With nothing done, "can I win?" and "can I kill them?" have everything aimed at the opponent."""
    match statement:
        case Item(None, Question("dies", Thing(pronoun="them") | Thing(kind=said.SOMEONE), other=said.ME)) if (
            "can " in story.words and not any(is_a_body(story, one) for one in story.cards_of(OPP))
        ):
            asked = replace(statement, deed=Question("wins", ME))
        case Item(None, Question("wins", said.ME | None)) if re.search(r"\bcan |lethal|enough", story.words):
            asked = replace(statement, deed=Question("wins", ME))
        case _:
            return None
    standings = (one for one in story.facts if isinstance(one, said.Standing))
    at_stake = [one.amount for one in standings if (one.who, one.what) == (OPP, "life")]
    if not at_stake or not story.cards_of(ME) or asked.when != said.UNTIMED:
        return None
    if story.items:
        return [asked] if isinstance(statement.deed, Question) and statement.deed.asks == "dies" else None
    steps = _all_out(story, ME, at_stake[-1])
    lands = [one for one in held_in(story, Zone.BATTLEFIELD) if one.whose == ME and "Land" in story.face(one).types]
    if not steps or any(one.count and not one.card for one in lands):
        return [_UNKNOWN]
    return [*[said.Standing(ME, "mana")] * bool(lands), *steps, replace(asked, deed=_TRYING_TO_WIN)]


def _bonus(story: Story, creature: Thing) -> int:
    """To its toughness, from what is plainly listed."""
    states = (state for one in all_named(story) if story.is_alike(creature, one) for state in one.state)
    helpers = " ".join(
        story.text(one) for one in story.cards_of(story.controller(creature)) if one.card != creature.card
    )
    anthems = re.findall(r"creatures you control get \+\d/\+(\d)\.", helpers)
    return sum(one.amount for one in states if one.word == "+1/+1") + sum(map(int, anthems))


def as_often_as_needed(story: Story, statement: Statement) -> list[Statement] | None:
    """ "Can Walking Ballista kill it?" takes more than one counter."""
    match statement:
        case Item(Who() as who, Activate(card, Details(targets=(Thing() as victim,), purpose=None)), asked=False) if (
            re.search(r"\b(can|could) .*\bkill", story.words) and not statement.implied and not story.was_used(card)
        ):
            for ping in _abilities(story, card, re.compile("1 damage to"))[:1]:
                toughness, used = story.face(victim).toughness, _uses(story, who, card, ping)
                if isinstance(toughness, int) and used and used > 1:
                    return [replace(statement, implied=True)] * repeats(min(used, toughness + _bonus(story, victim)))
    return None


def at_its_most(story: Story, statement: Statement) -> list[Statement] | None:
    """ "How big can it get?", "How much damage can it deal?"."""
    match statement:
        case Item(None, Question("what" | "deals" as asks, Thing() as about) as question) if (
            re.search(r"^how (big|large|much)\b.*\bcan ", story.words) and not story.items
        ):
            doing = _GROWS if asks == "what" else re.compile(f"{_HURTS_A_PLAYER.pattern}|{_GROWS.pattern}")
            out = held_in(story, Zone.BATTLEFIELD)
            for card in (
                one for one in out if any(story.is_alike(one, named) for named in about.antecedents or (about,))
            ):
                who, able = card.whose or ME, _abilities(story, card, doing)
                pings = [one for one in able if not _GROWS.search(one.text.lower())]
                for ability in pings or able:
                    aim = Details(targets=(opponent_of(who),) * ("target" in ability.text))
                    used = _activations(story, who, meant(card), ability, aim)
                    attack = [Item(who, said.Attack((card,)), implied=True)] * (asks == "deals" and not pings)
                    asked = replace(statement, deed=replace(question, about=card, unchecked="other plays"))
                    return [*attack, *used, asked] if used else [_UNKNOWN]
    return None
