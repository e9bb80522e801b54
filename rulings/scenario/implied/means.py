"""How a card is used: by being cast, by an activated ability, or by a trigger."""

import re

from engine.abilities import actions, filters
from engine.abilities.ability import Activated, Functioning, Triggered
from engine.abilities.node import find
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from engine.game.choices import Topic
from engine.rules.targets import is_harmful
from rulings.scenario import script as said
from rulings.scenario.asked.premises.triggers import set_off
from rulings.scenario.causes import plainest_cause
from rulings.scenario.effects import FLICKER
from rulings.scenario.errors import Unreadable
from rulings.scenario.implied.sources import just_cast
from rulings.scenario.limits import repeats
from rulings.scenario.mentions import all_acted_on, is_put_in
from rulings.scenario.script import (
    IT,
    ME,
    OPP,
    UNTIMED,
    AbilityName,
    Activate,
    Answer,
    Details,
    Happening,
    Item,
    Party,
    Play,
    Question,
    Statement,
    Thing,
    Use,
    Who,
)
from rulings.scenario.story import Story, meant, opponent_of, plain, target_zones

_DEFENSIVE = frozenset({"save", "protect", "flicker", "blink", "regenerate", "pump", "buff"})


def _aimed_alike(story: Story, item: Item, targets: tuple[Party, ...]) -> bool:
    """ "Opp Shocks it. Can I Giant Growth it?" is asked in response."""
    if not story.is_threatened(item.who) or story.face(getattr(story.items[-1].deed, "what", IT)).is_permanent:
        return False
    theirs = [one for one in getattr(story.items[-1].deed, "details", said.PLAIN).targets if isinstance(one, Thing)]
    mine = [one for target in targets if isinstance(target, Thing) for one in target.antecedents[:1] or (target,)]
    return any(story.is_alike(one, other) for one in mine for other in theirs)


def _just_entered(story: Story) -> bool:
    deed = story.items[-1].deed
    return isinstance(deed, Play) and story.face(deed.what).is_permanent and "Aura" not in story.face(deed.what).types


def _only_triggers(story: Story, card: Thing) -> bool:
    """Whether nothing that it does is done by activating or casting it."""
    return bool(meant(card).card) and not story.abilities(card, Activated) and not story.has_an_enters_trigger(card)


def aim_the_last(story: Story, details: Details) -> None:
    last = story.items[-1]
    assert isinstance(last.deed, Play | Activate)
    story.items[-1] = replace(
        last, deed=replace(last.deed, details=replace(last.deed.details, targets=details.targets))
    )


def _one_by_one(party: Party) -> list[Party]:
    if isinstance(party, Who) or party.count < 2:
        return [party]
    return [replace(party, count=1, place=place + 1) for place in range(repeats(party.count))]


def _as_answers(who: Who | None, details: Details) -> list[Statement]:
    each = [one for target in details.targets for one in _one_by_one(target)]
    several = len(each) > len(details.targets)
    return [
        Item(who, Answer(word="yes", every_time=several), implied=True),
        *(Item(who, Answer(one, topic=Topic.TARGET)) for one in each),
    ]


def _is_for_ones_own(story: Story, card: Thing) -> bool:
    wanted = story.targets(card)
    return bool(wanted) and all(filters.YOURS in one.below and not find(one, filters.Not) for one in wanted)


def _is_idle(story: Story, targets: tuple[Party, ...]) -> bool:
    """Whether the one target is listed, with nothing said or done that tells whether it is tapped."""
    told = any(one.what in ("tapped", "untapped") for fact in story.facts for one in find(fact, said.Status))
    return (
        len(targets) == 1
        and isinstance(targets[0], Thing)
        and story.is_listed(targets[0])
        and not (told or story.items)
    )


def _revealed(story: Story, use: Use) -> list[Thing]:
    return [replace(one, state=()) for one in use.details.paid_with if "revealing" in story.words]


def _other_than(card: Thing, target: Thing) -> Thing:
    return next((one for one in target.antecedents if one.card != meant(card).card), meant(target))


def _with_its_card(story: Story, statement: Item, use: Use) -> Use:
    """Of the cards that "it" or "the trigger" may be, the one that can be used so."""
    attackers = [one for item in story.items for attack in find(item, said.Attack) for one in attack.attackers]
    played = [one for one in attackers if story.has_targets(one, Triggered)]
    played += [one.deed.what for one in story.items if isinstance(one.deed, Play)]
    if (
        played
        and use.what == Thing(ability=use.what.ability)
        and use.what.ability
        and use.what.ability.kind == "trigger"
    ):
        use = replace(use, what=replace(plain(played[-1]), ability=use.what.ability))
    if use.verb == "crack" and (able := [one for one in use.what.antecedents if story.abilities(one, Activated)]):
        use = replace(use, what=able[0])
    if use.verb == "attach" and (auras := [one for one in use.what.antecedents if "Aura" in story.face(one).types]):
        use = replace(use, what=auras[0])
    able = [one for one in use.what.antecedents if story.has_targets(one, Activated)]
    able = [
        one for one in able if use.verb == "ping" or (story.is_listed(one) and story.controller(one) == statement.who)
    ]
    if able and (
        use.verb == "ping" or (use.details.targets and not use.what.ability and story.face(use.what).is_permanent)
    ):
        use = replace(use, what=replace(able[0], whose=story.controller(able[0]) or ME))
    return use


def _by_its_verb(story: Story, item: Item, use: Use, who: Who) -> list[Statement] | None:
    """The verbs that may mean neither a cast nor an activation."""
    card, face, targets = use.what, story.face(use.what), use.details.targets
    if use.verb in ("blink", "flicker") and targets and face.is_permanent and not target_zones(face.abilities):
        return [*story.put(card, who), replace(item, deed=Happening(targets, FLICKER, together=True))]
    if use.verb == "redirect" and targets and just_cast(story, card) and story.items[-1].who == who:
        story.items.pop()
        return [replace(item, deed=Play(card, use.details), when=said.AT_ONCE)]
    if use.verb == "search" and (story.was_used(card) or story.fights(card)):
        return []
    if use.verb == "set off" and any(story.is_alike(card, one) for one in all_acted_on(story)):
        return list(story.put(card, who))
    events = [one for told in story.items for event in find(told, Happening) for one in event.parties]
    if use.verb == "set off" and events and face.is_permanent and not story.has_an_enters_trigger(card):
        return list(story.put(card, story.controller(events[-1]) or ME))  # What it waits for has been told.
    if use.verb == "set off" or (use.verb == "search" and not story.abilities(card, Activated)):
        return list(set_off(story, card, who))
    if use.verb == "pay" and "Land" in face.types:
        if "life," in story.text(card):
            return [replace(item, deed=Activate(card))]
        paying = Item(who, Play(card, Details(answers=(Answer(word="yes"),)), as_spell=False))
        return [paying, *[Item(None, Question("status", card, word="untapped"))] * item.asked]
    if use.verb == "attach" and "Aura" in face.types and targets and is_put_in(story, card):  # 303.4f
        there = tuple(story.put(targets[0], opponent_of(who)))
        return [
            *there,
            Item(who, Answer(targets[0]), implied=True),
            *[Item(None, Question("attached", card, word="ever"))] * item.asked,
        ]
    if use.verb == "attach" and "Aura" in face.types and re.search(r"\b(mov|swap)", story.words):
        message = f"Nothing here moves {face.name}: an Aura has no equip ability (702.6a)."
        raise Unreadable(message, "Name the card that would move it.", "move")
    if use.verb == "attach" and "Equipment" in face.types:
        attaches = (one for other in story.cards_of(who) for one in story.abilities(other, Triggered))
        if just_cast(story, card) and any(find(one, actions.Attach) for one in attaches):
            return _as_answers(who, use.details)
        return [replace(item, deed=Activate(replace(card, ability=AbilityName(start="Equip")), use.details))]
    if use.verb == "hit" and not targets and "Creature" in face.types and not card.ability:
        targets = (opponent_of(who),)  # "…after hitting with a 1/1"
    if use.verb == "hit" and "Creature" in face.types and not card.ability and isinstance(targets[0], Who):
        power, attacker = use.details.x, replace(meant(card), whose=meant(card).whose or who)
        power = use.details.figure if power is None and attacker.kind and not attacker.kind.size else power
        sized: list[Statement] = (
            [said.InState(replace(attacker, state=(said.Status("power", power),)))] if power is not None else []
        )
        attack = replace(item, deed=said.Attack((card,), targets[0]))
        sized += [said.Holding(who, Zone.LIBRARY, (plain(one),), on_top=True) for one in _revealed(story, use)]
        return [*sized, attack, *[Item(None, said.Block())] * (not item.asked)]
    if use.verb == "hit" and targets and card.kind and card.kind.size and isinstance(blocker := targets[0], Thing):
        return [replace(item, deed=said.Attack((card,))), Item(opponent_of(who), said.Block((card,), (blocker,)))]
    return None


def _through_a_trigger(story: Story, item: Item, use: Use, who: Who) -> list[Statement]:
    card, targets = use.what, use.details.targets
    # Whether a trigger can target it shows only in what happens.
    result = [
        Item(None, Question("fate", _other_than(card, one)) if isinstance(one, Thing) else Question("targeted", one))
        for one in targets[:1] * item.asked
    ]
    is_out = story.is_listed(card) and (item.when.steps or not story.has_an_enters_trigger(card))
    is_out = is_out or (story.is_listed(card, Zone.GRAVEYARD) and story.has_actions() and not story.has_a_hand(who))
    if story.was_used(card) or story.fights(card) or is_out:
        buried = target_zones(story.abilities(card, Triggered)) == {Zone.GRAVEYARD}
        unlisted = [one for one in targets if isinstance(one, Thing) and not story.is_listed(one, Zone.GRAVEYARD)]
        unlisted = [one for one in unlisted if not (one.definite and story.is_listed(one) and story.has_actions())]
        held = (
            [said.Holding(one.whose or who, Zone.GRAVEYARD, (plain(one),)) for one in unlisted]
            if buried
            else [one for target in targets for one in story.put(target, opponent_of(who))]
        )
        waits = item.when.steps[:1] if "at the beginning" in story.text(card) and not story.items else ()
        then = [said.Now(item.when.whose or who, step) for step in waits]
        return [*held, *_as_answers(who, use.details), *then, *result]
    if item.asked and not story.has_an_enters_trigger(card) and not story.items:
        cause = plainest_cause(story, plain(card), who)
        there = (*story.put(card, who), *(one for target in targets for one in story.put(target, opponent_of(who))))
        return (
            [*there, *_as_answers(who, use.details), *cause, *result]
            if cause
            else [*there, Item(None, Question("unknown"))]
        )
    if item.asked and re.search("you don't control|an opponent controls", story.text(card)) and not story.items:
        story.facts += [
            one for target in targets for one in story.put(target, opponent_of(who)) if isinstance(one, said.Fact)
        ]
    if story.asks and not story.items and story.cards_of(who)[:1] == [replace(plain(card), state=(), definite=True)]:
        story.unlist(card)  # "They have Fiend Hunter, which exiled my 3/3" is one Hunter.
    return [
        replace(item, deed=Play(plain(card), use.details, as_spell=False), asked=item.asked and not result),
        *result,
    ]


def _user(story: Story, use: Use) -> Who:
    """Whoever would use the card so, where no player is named."""
    card, face, targets = use.what, story.face(use.what), use.details.targets
    holder = next(map(story.controller, targets), None)
    if holder is None and any(one.about == ME and one.asks in ("gains", "draws", "tokens") for one in story.questions):
        holder = OPP if face.is_permanent else None  # Whoever asks what they gain has the card.
    helps = bool(targets) and not any(map(is_harmful, story.abilities(card, Functioning)))
    return story.controller(card) or (
        (holder or ME) if (helps and "Instant" in face.types) or _is_for_ones_own(story, card) else opponent_of(holder)
    )


def _with_its_purpose(story: Story, item: Item, use: Use, who: Who) -> Use:
    """ "Can I save it?" and "Can I kill it?" ask for a result."""
    card, face, targets = use.what, story.face(use.what), use.details.targets
    saves = "save" in story.words or (use.verb == "protect" and story.is_threatened(who))
    if item.asked and use.verb in ("save", "protect") and saves and targets and not use.details.purpose:
        use = replace(use, details=replace(use.details, purpose=Question("survives", targets[0])))
    kills = not face.is_permanent or (use.verb == "kill" and story.has_targets(card, Activated))
    if item.asked and use.verb in ("kill", "destroy") and targets and not use.details.purpose and kills:
        use = replace(use, details=replace(use.details, purpose=Question("dies", targets[0])))
    return use


def _as_a_copy(story: Story, card: Thing, original: Party, who: Who) -> list[Statement]:
    """Whether a Clone can copy it shows in what the Clone is."""
    clone = Play(plain(card), Details(answers=(Answer(word="yes"), Answer(original))))
    is_away = isinstance(original, Thing) and any(
        story.is_listed(original, zone) for zone in (Zone.GRAVEYARD, Zone.EXILE)
    )
    return [
        *(() if is_away else story.put(original, opponent_of(who))),
        Item(who, clone),
        Item(None, Question("what", plain(card))),
    ]


def used(story: Story, statement: Statement) -> list[Statement] | None:
    if not isinstance(statement, Item) or not isinstance(use := statement.deed, Use):
        return None
    use = _with_its_card(story, statement, use)
    card, face, targets = use.what, story.face(use.what), use.details.targets
    who = statement.who or _user(story, use)
    item = replace(statement, who=who)
    is_static = face.is_permanent and not story.abilities(card, Activated) and not story.has_an_enters_trigger(card)
    if (
        item.asked
        and is_static
        and item.when.whose
        and not targets
        and re.match(r"can \w+ use ", story.words)
        and card.card
    ):
        return [*story.put(card, who), Item(None, Question("unknown"))]  # It is neither cast nor activated.
    if use.verb == "untap" and story.asks and _is_idle(story, targets):
        story.facts += [
            said.InState(replace(meant(one), state=(said.Status("tapped"),))) for one in find(use.details, Thing)[:1]
        ]
    if use.verb in _DEFENSIVE and item.when == UNTIMED and story.is_threatened(who):
        item = replace(item, when=said.AT_ONCE)
    if item.asked and use.verb == "copy" and targets and story.copies(card) and not story.has_targets(card):
        return _as_a_copy(story, card, targets[0], who)
    use = _with_its_purpose(story, item, use, who)
    if (
        item.asked
        and targets
        and "give" in story.words
        and face.is_permanent
        and " get +" in story.text(card)
        and not story.has_targets(card)
    ):
        there = (*story.put(card, who), *story.put(targets[0], who))
        return [*there, Item(None, Question("boosted", targets[0]))]
    if targets and card.kind and card.definite and not story.is_listed(card) and {"token", "copy"} & {*card.kind.marks}:
        return _as_answers(next((one.who for one in story.items[::-1] if one.who), who), use.details)
    if (found := _by_its_verb(story, item, use, who)) is not None:
        return found
    named_trigger = card.ability is not None and card.ability.kind != "ability"
    follows = use.verb == "target" and story.goes_on and not story.was_used(card)  # "…and target it with Heliod"
    by_a_trigger = named_trigger or (
        bool(targets)
        and not card.ability
        and story.has_targets(card, Triggered)
        and (follows or not story.has_targets(card, Activated))
    )
    if not by_a_trigger or not face.is_permanent:
        if targets and just_cast(story, card) and story.items[-1].who == who and not _just_entered(story):
            aim_the_last(story, use.details)
            return [Item(None, Question("legal"))] * item.asked
        if item.asked and item.when == UNTIMED and "after" not in story.words and _aimed_alike(story, item, targets):
            item = replace(item, when=said.AT_ONCE)
        if (
            use.verb in ("exile", "deal", "destroy", "return", "bounce", "counter")
            and face.is_permanent
            and not target_zones(face.abilities)
            and _only_triggers(story, card)
        ):
            raise Unreadable(f"I can't tell when {meant(card).label} does that.", "Say what sets it off.")
        is_over = use.verb == "steal" and not item.asked and bool(re.search(r"stole|took", story.words))
        return [replace(item, deed=story.used(use)), *[Item(None, said.Resolves())] * is_over]
    return _through_a_trigger(story, item, use, who)
