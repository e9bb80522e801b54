"""The attackers and blockers that a scenario leaves unsaid."""

import re
from collections.abc import Callable

from engine.abilities import actions
from engine.abilities.node import find
from engine.abilities.record import replace
from engine.abilities.terms import Step, Zone
from rulings.scenario import script as said
from rulings.scenario.errors import Unreadable
from rulings.scenario.script import (
    A_CREATURE,
    ME,
    OPP,
    SOURCE,
    UNTIMED,
    Attack,
    Block,
    Item,
    Kind,
    Statement,
    Status,
    Thing,
    Who,
)
from rulings.scenario.story import Story, meant, opponent_of, plain


def _creatures_of(story: Story, who: Who | None) -> list[Thing]:
    own = [one for one in story.cards_of(who or ME)[::-1] if "Creature" in story.face(one).types]
    own = [one for one in own if "isn't a creature" not in story.text(one)]  # A God, with its devotion unsaid.
    ready = [one for one in own if not story.was_used(one) or story.face(one).has("haste")]
    return ready or own or _asked_about(story, who or ME)[:1] or [A_CREATURE]


def _asked_about(story: Story, who: Who) -> list[Thing]:
    """The creatures that only the question names."""
    named = (one for asked in story.questions for one in (asked.about, asked.other) if isinstance(one, Thing))
    return [
        replace(one, ability=None)
        for one in named
        if (one.card or (one.whose and one.kind and one.kind.size))
        and one.whose in (None, who)
        and "Creature" in story.face(one).types
        and not story.controller(plain(one))
    ]


def _just_animated(story: Story) -> list[Thing]:
    used = (meant(one.deed.what) for one in story.items[-1:] if isinstance(one.deed, said.Activate))
    animated = (one for one in used if re.search(r"\bcrew\b|this land becomes", story.text(one)))
    return [replace(one, ability=None, state=()) for one in animated]


def _just_stolen(story: Story) -> list[Thing]:
    aimed = [one.deed.details.targets for one in story.items[-1:] if isinstance(one.deed, said.Play | said.Activate)]
    stolen = (meant(one) for targets in aimed for one in targets if isinstance(one, Thing) and story.takes_control())
    return [replace(one, definite=True, state=()) for one in stolen]


def _maker_of_tokens(story: Story) -> Who | None:
    used = (one for one in story.items[::-1] if isinstance(one.deed, said.Play | said.Activate))
    return next(
        (one.who for one in used if re.search(r"(?<!controller )create ", story.text(find(one, Thing)[0]))), None
    )


def _legend_just_cast(story: Story, other_than: Who | None) -> Thing | None:
    """The "he" of "I dash Ragavan. Can he attack?"."""
    cast = (one.deed.what for one in story.items[-1:] if isinstance(one.deed, said.Play) and one.who != other_than)
    return next(
        (replace(one, definite=True) for one in cast if story.face(one).types >= {"Legendary", "Creature"}), None
    )


def _only_person(story: Story) -> Thing | None:
    """The asker's legend is "she", if no opponent has come up."""
    alone = not any(OPP in find(one, Who) for one in (*story.facts, *story.items))
    legends = (one for one in story.cards_of(ME) if story.face(one).types >= {"Legendary", "Creature"})
    return next(legends, None) if alone else None


def _is_attacking_now(story: Story, who: Who) -> bool:
    attacks = [one for one in story.items if isinstance(one.deed, Attack)]
    return len(attacks) == 1 and attacks[0].who == who and "turn" not in story.words


def _of_those(pronoun: Thing, test: Callable[[Thing], bool]) -> Thing:
    return replace(pronoun, antecedents=tuple(filter(test, pronoun.antecedents)) or pronoun.antecedents)


def _has_attacked(story: Story, thing: Thing) -> bool:
    return any(
        story.is_alike(thing, one) for item in story.items for deed in find(item, Attack) for one in deed.attackers
    )


def _has_just_been_blocked(story: Story) -> bool:
    return any(isinstance(item.deed, Block) and item.deed.blockers for item in story.items[-1:])


def _is_mid_attack(story: Story) -> bool:
    return not any(isinstance(one.deed, Block | said.RunOn) for one in story.items)


def _is_a_trick(story: Story, thing: Thing) -> bool:
    """As in "I attack with Trumpet Blast in hand and three Goblins"."""
    return bool(thing.card) and story.is_listed(thing, Zone.HAND) and not story.is_listed(thing)


def _has_to_be_animated(story: Story, land: Thing) -> bool:
    types = story.face(land).types
    untouched = not story.items and bool(land.card)
    return untouched and "Land" in types and "Creature" not in types and "becomes a" in story.text(land)


def _able(story: Story, pronoun: Thing) -> Thing:
    """Without the meanings that could never fight."""
    able = (
        one
        for one in pronoun.antecedents
        if (not one.card and "Land" not in story.face(one).types and one.count == 1 and story.face(one).types)
        or "Creature" in story.face(one).types
        or story.face(one).has("crew")
        or "creature" in story.text(one).partition("becomes")[2]
        or story.is_targeted(one)
    )
    meanings = tuple(
        replace(one, kind=A_CREATURE.kind) if one.kind and "blocking" in one.kind.marks else one for one in able
    )
    return replace(pronoun, antecedents=meanings or pronoun.antecedents)


def _attacked_before(story: Story, pronoun: Thing) -> Thing:
    """What only blocked doesn't go on to attack."""
    blockers = [one for item in story.items for deed in find(item, Block) for one in deed.blockers if not item.asked]
    others = tuple(one for one in pronoun.antecedents if not any(story.is_alike(one, other) for other in blockers))
    attacked = any(story.fights(one) for one in others)
    return replace(pronoun, antecedents=others) if attacked else pronoun


def unnamed_creatures(story: Story, statement: Statement) -> list[Statement] | None:
    """ "I attack" is with all that they have. "I block" needs there to be just one."""
    match statement:
        case Item(_, Attack((Thing(pronoun="it") as one,)) as deed) if (
            able := _able(story, _attacked_before(story, one))
        ) != one:
            return [replace(statement, deed=replace(deed, attackers=(able,)))]
        case Item(_, Block(_, (Thing(pronoun="it") as one,)) as deed) if (able := _able(story, one)) != one:
            return [replace(statement, deed=replace(deed, blockers=(able,)))]
        case Item(None, Block(_, (Thing(pronoun="it") as one,)) as deed) if (
            "turn" not in story.words
            and _is_mid_attack(story)
            and (home := _of_those(one, lambda card: not _has_attacked(story, card))) != one
        ):
            return [replace(statement, deed=replace(deed, blockers=(home,)))]
        case Item(Who() as who, Block((Thing(pronoun="it") as one,), _) as deed) if (
            theirs := _of_those(one, lambda card: story.controller(card) != who)
        ) != one:
            return [replace(statement, deed=replace(deed, attackers=(theirs,)))]
        case Item(Who() as who, Block(_, (Thing(pronoun="it") as one,)) as deed) if (
            own := _of_those(one, lambda card: story.controller(card) in (who, None) or story.takes_control())
        ) != one:
            return [replace(statement, deed=replace(deed, blockers=(own,)))]
        case Item(None, Attack((Thing(kind=Kind(marks=("token",)), definite=True, whose=None) as one, *_))) if (
            not story.controller(one) and (maker := _maker_of_tokens(story))
        ):
            return [replace(statement, who=maker)]
        case Item(None, Attack(attackers, Who() as defender)) if not story.controller(attackers[0]):
            return [replace(statement, who=opponent_of(defender))]
        case Item(_, Attack((_, _, *_) as attackers) as deed) if any(_is_a_trick(story, one) for one in attackers[:1]):
            return [replace(statement, deed=replace(deed, attackers=attackers[1:]))]
        case Item(who, Attack((one,)) as deed, asked=True) if (
            one == SOURCE and re.search(r"can s?he\b", story.words) and (legend := _legend_just_cast(story, who))
        ):
            return [replace(statement, who=opponent_of(who), deed=replace(deed, attackers=(legend,)))]
        case Item(said.OPP, Attack((one,)) as deed) if (
            one == SOURCE and re.search(r"\bs?he (attack|swing)", story.words) and (legend := _only_person(story))
        ):
            return [replace(statement, who=ME, deed=replace(deed, attackers=(legend,)))]
        case Item(who, Attack((one,)) as deed) if one == SOURCE:
            attackers = tuple(_just_animated(story) or _just_stolen(story) or _creatures_of(story, who))
            return [replace(statement, deed=replace(deed, attackers=attackers))]
        case Item(None, Attack((Thing(pronoun="") as one, *_), None), asked=False) if not story.controller(one) and (
            hit := [asked.about for asked in story.questions if asked.asks == "takes" and asked.about in (ME, OPP)]
        ):
            return [replace(statement, who=OPP if ME in hit else ME)]
        case Item(None, said.Happening((Thing() as one,), actions.Put(to=Zone.GRAVEYARD)), said.UNTIMED) if (
            (one.pronoun == "it" or story.runs_on) and _has_just_been_blocked(story) and story.fights(one)
        ):
            return []  # "…if it dies" expects that of the combat.
        case Item(None, Attack(attackers, Thing(whose=Who() as defender))) if not story.controller(attackers[0]):
            return [replace(statement, who=opponent_of(defender))]
        case Item(Who() as who, Block((), (one,)), asked=True) if one == SOURCE and _is_attacking_now(story, who):
            theirs = Thing(kind=A_CREATURE.kind, whose=opponent_of(who), definite=True, plural=True)
            return [replace(statement, who=opponent_of(who), deed=Block((), (theirs,)))]  # "They" were creatures.
        case Item(Who() as who, Block((), (one,)), asked=True) if (
            one == SOURCE
            and re.search(r"can s?he\b", story.words)
            and not any(story.face(card).is_permanent for card in story.cards_of(who))
            and story.cards_of(opponent_of(who))
        ):
            blocker = replace(_creatures_of(story, opponent_of(who))[-1], whose=opponent_of(who))
            return [replace(statement, who=opponent_of(who), deed=Block((), (blocker,)))]
        case Item(None, Attack((one, *_)), said.UNTIMED, False) if (
            (holder := story.controller(one))
            and story.wants_a_result
            and story.has_the_turn(opponent_of(holder))
            and not story.has_the_turn(holder)
            and not story.takes_control()
        ):
            return [replace(statement, who=holder)]
        case Item(who, Attack((land,)) | Block(_, (land,)), said.UNTIMED, False) if _has_to_be_animated(story, land):
            return [
                Item(who, said.Use(replace(land, state=()), verb="animate"), implied=True),
                *story.put(land, who or ME),
                statement,
            ]
        case Item(_, Block((attacker,), (one,)) as deed) if one == A_CREATURE and story.face(attacker).has("flying"):
            flyer = Thing(kind=Kind(types=("Creature",), text=("reach",)))
            return [replace(statement, deed=replace(deed, blockers=(flyer,)))]
        case Item(who, Block(_, (one,)) as deed) if one == SOURCE:
            blocker, *others = _just_animated(story) or _creatures_of(story, who)
            if others:
                raise Unreadable("I can't tell which creature blocks.", "Name it: “I block with the 2/2”.", "block")
            return [replace(statement, deed=replace(deed, blockers=(replace(blocker, count=1),)))]
    return None


def _as_attacker(thing: Thing) -> Thing:
    count = next((one.amount for one in thing.state if one.what == "out of"), thing.count)
    kind = thing.kind and replace(
        thing.kind,
        types=thing.kind.types or ("Creature",) * (thing.kind.size is None),
        marks=tuple(mark for mark in thing.kind.marks if mark != "attacking"),
    )
    state = tuple(one for one in thing.state if one.what not in ("attacking", "out of", "tapped"))
    return replace(thing, kind=kind, state=state, count=count, other=False)


def _as_blocker(thing: Thing) -> Thing:
    size = thing.kind and thing.kind.size
    return replace(thing, kind=Kind(size, types=("Creature",)) if size else A_CREATURE.kind, state=(), definite=False)


def _is_attacking(thing: Thing) -> bool:
    return Status("attacking") in thing.state or (thing.kind is not None and "attacking" in thing.kind.marks)


def attack_behind(story: Story, statement: Statement) -> list[Statement] | None:
    """What is blocked, or is called attacking, has attacked."""
    if not isinstance(statement, Item):
        return _held_in_combat(statement)
    deed, who = statement.deed, statement.who
    attacks = [place for place, one in enumerate(story.items) if isinstance(one.deed, Attack) and not one.asked]
    if isinstance(deed, Block) and (
        statement.when == UNTIMED or ((statement.asked or not attacks) and not statement.when.steps)
    ):
        defender = who or next(filter(None, map(story.controller, deed.blockers)), None)
        mistaken = [place for place in attacks if story.items[place].implied and _attacker(story, place) == defender]
        for place in mistaken if deed.attackers else ():
            attack = Attack(tuple(map(_as_attacker, deed.attackers)))
            attacker = opponent_of(defender) if defender in (ME, OPP) else story.controller(deed.attackers[0])
            story.items[place] = replace(story.items[place], who=attacker, deed=attack)
        for place in (one for one in attacks if defender in (ME, OPP) and _attacker(story, one) is None):
            story.items[place] = replace(story.items[place], who=opponent_of(defender))
        if statement.asked and defender:
            attacks = [place for place in attacks if _attacker(story, place) != defender]
        if attacks:
            _join(story, attacks[-1], deed.attackers)
            return None
        attacker = opponent_of(defender) if defender in (ME, OPP) else None
        attacker = attacker or (OPP if not deed.attackers and not defender else None)
        named = deed.attackers or tuple(_creatures_of(story, attacker)[-1:] if deed.blockers or who else ())
        if not named and story.wants_a_result:  # "They pump their 1/1, unblocked."
            named = tuple(one for side in (ME, OPP) for one in story.cards_of(side) if story.is_targeted(one))[:1]
            named = tuple(one for one in named if "Creature" in story.face(one).types)
        if not deed.attackers and any(
            story.is_alike(one, other) for one in named if one.card for other in deed.blockers
        ):
            named = (A_CREATURE,) if not story.is_listed(named[0]) else named
        attacker = next(filter(None, map(story.controller, named)), attacker)
        named = (replace(A_CREATURE, whose=attacker),) if named == (A_CREATURE,) and story.items else named
        declared = Item(attacker, Attack(tuple(map(_as_attacker, named))), statement.when, implied=True)
        return (
            [declared, replace(statement, when=UNTIMED) if statement.when != UNTIMED else statement] if named else None
        )
    if isinstance(deed, Attack) and attacks and story.items[attacks[-1]].implied and not statement.asked:
        if statement.when == UNTIMED and _attacker(story, attacks[-1]) == (who or story.controller(deed.attackers[0])):
            story.items[attacks[-1]] = statement  # Now it is told in full.
            return []
    elif isinstance(deed, Attack) and attacks and _repeats(story, story.items[attacks[-1]], statement):
        return []
    if isinstance(deed, Attack) and statement.asked and statement.when == said.Timing(next_turn=True):
        attacker = who or next(filter(None, map(story.controller, deed.attackers)), ME)
        return [replace(statement, when=said.Timing(next_turn=True, whose=attacker))]
    if isinstance(deed, Attack) and statement.asked and statement.when == UNTIMED:
        attacker = who or next(filter(None, map(story.controller, deed.attackers)), None)
        stolen = not who and story.takes_control()
        if attacker and story.has_the_turn(opponent_of(attacker)) and not story.has_the_turn(attacker) and not stolen:
            if re.search(r"th(is|at) turn|right away|same turn", story.words) and (
                story.items[-1].who,
                story.items[-1].when,
            ) == (attacker, UNTIMED):
                story.items[-1] = replace(story.items[-1], when=said.Timing(steps=(Step.FIRST_MAIN,), whose=attacker))
            return [replace(statement, when=said.Timing(whose=attacker))]
    named_here = [
        one for one in find(deed, Thing) if not any(one in other.antecedents[1:] for other in find(deed, Thing))
    ]
    blocking = [one for one in named_here if one.kind and "blocking" in one.kind.marks]
    if blocking and not isinstance(deed, Block) and not any(isinstance(one.deed, Block) for one in story.items):
        blocker = _as_blocker(blocking[0])
        defender = blocker.whose or (opponent_of(_attacker(story, attacks[-1])) if attacks else who or ME)
        own = [one for one in story.cards_of(defender) if "Creature" in story.face(one).types]
        block = Item(defender, Block((), (own[0] if len(own) == 1 else blocker,)), implied=True)
        if attacks and any(Step.DECLARE_BLOCKERS in one.when.steps for one in story.items[attacks[-1] + 1 :]):
            later, story.items[attacks[-1] + 1 :] = story.items[attacks[-1] + 1 :], []
            return [block, *later, statement]
        return [block, statement]
    for place, told in enumerate(story.items if blocking and not isinstance(deed, Block) else ()):
        if isinstance(told.deed, Block) and told.deed.blockers == (A_CREATURE,):  # Now it has a size.
            story.items[place] = replace(told, deed=replace(told.deed, blockers=(_as_blocker(blocking[0]),)))
    attacking = [one for one in find(deed, Thing) if _is_attacking(one)]
    if attacks or not attacking or isinstance(deed, Attack | Block):
        return None
    attack = Attack((replace(_as_attacker(attacking[0]), definite=False),))
    attacker = story.controller(attacking[0]) or opponent_of(who)
    earlier = UNTIMED if story.has_the_turn(attacker) else said.Timing(story="before")
    return [Item(attacker, attack, earlier, implied=True), statement]


def _repeats(story: Story, earlier: Item, item: Item) -> bool:
    """ "…while it's attacking"."""
    attackers = find(item.deed, Thing)[:1]
    just_so = earlier is story.items[-1] and item.when == UNTIMED and not item.asked and item.who in (None, earlier.who)
    return just_so and all(any(map(story.fights, one.antecedents)) for one in attackers)


def _attacker(story: Story, place: int) -> Who | None:
    item = story.items[place]
    return item.who or next(filter(None, map(story.controller, find(item.deed, Thing))), None)


def _held_in_combat(statement: Statement) -> list[Statement] | None:
    if not isinstance(statement, said.Holding) or not any(map(_is_attacking, statement.things)):
        return None
    attackers = tuple(_as_attacker(one) for one in statement.things if _is_attacking(one))
    held = tuple(_as_attacker(one) if _is_attacking(one) else one for one in statement.things)
    return [replace(statement, things=held), Item(statement.who, Attack(attackers))]


def _join(story: Story, place: int, things: tuple[Thing, ...]) -> None:
    """ "Another 3/3 is unblocked" tells of one more attacker."""
    item = story.items[place]
    assert isinstance(item.deed, Attack)
    declared = item.deed.attackers
    for thing in (one for one in things if one.kind and one.kind.size):
        alike = sum(one.count for one in declared if story.is_alike(thing, one))
        told_before = thing.definite and any(meant(one).card for one in declared)
        if not told_before and alike < 1 + thing.other:
            declared += (_as_attacker(thing),)
    story.items[place] = replace(item, deed=replace(item.deed, attackers=declared))


def fighter_described(story: Story, statement: Statement) -> list[Statement] | None:
    """In "I have Rancor on my attacker" it is the one that was declared."""
    if not isinstance(statement, said.InState) or not (kind := statement.thing.kind):
        return None
    role = "blockers" if "blocking" in kind.marks else "attackers" if "attacking" in kind.marks else ""
    declared = [(item.who, one) for item in story.items for one in getattr(item.deed, role, ())]
    if len(declared) != 1:
        return None
    ((who, fighter),) = declared
    return [said.InState(replace(meant(fighter), whose=fighter.whose or who, state=statement.thing.state))]


def crewed_first(story: Story, statement: Statement) -> list[Statement] | None:
    """ "Can the Copter attack?" takes it that it is crewed, if there is a creature to do that."""
    match statement:
        case Item(who, Attack((attacker,)), said.UNTIMED, asked=True) if "crew" not in story.words:
            vehicle = replace(meant(attacker), state=())
            who = who or story.controller(vehicle) or ME
            is_idle = story.face(vehicle).has("crew") and not story.was_used(vehicle) and not story.is_targeted(vehicle)
            if is_idle and any("Creature" in story.face(one).types for one in story.cards_of(who)):
                crew = said.Activate(replace(vehicle, ability=said.AbilityName(start="Crew")))
                return [Item(who, crew, implied=True), statement]
    return None
