"""The attacks and blocks that a scenario leaves unsaid."""

import re

from engine.abilities import actions
from engine.abilities.node import find, substitute
from engine.abilities.record import replace
from engine.abilities.terms import Step, Zone
from rulings.scenario import script as said
from rulings.scenario.effects import FIRST, SECOND
from rulings.scenario.implied.fighters import creatures_of
from rulings.scenario.mentions import all_named
from rulings.scenario.script import (
    A_CREATURE,
    ME,
    OPP,
    UNTIMED,
    Attack,
    Block,
    Item,
    Kind,
    Statement,
    Thing,
    Who,
)
from rulings.scenario.story import Story, meant, opponent_of, plain


def _as_attacker(thing: Thing) -> Thing:
    thing = meant(thing) if thing.pronoun and _is_attacking(meant(thing)) else thing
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
    return any(one.what == "attacking" for one in thing.state) or (
        thing.kind is not None and "attacking" in thing.kind.marks
    )


def _aim_at_a_planeswalker(story: Story, statement: Statement) -> None:
    """One attacks "into" blockers, but a planeswalker or a battle can't block."""
    match statement, story.items[-1:]:
        case said.Holding(who, _, (one,)), [Item(deed=Attack(_, None) as attack) as item] if " into " in story.words:
            if story.face(one).types & {"Planeswalker", "Battle"} and "Creature" not in story.face(one).types:
                attacked = replace(one, whose=who, definite=True, state=())
                story.items[-1] = replace(item, deed=replace(attack, defender=attacked))


def _brings_a_blocker(story: Story, item: Item) -> bool:
    if not (isinstance(item.deed, said.Play) and re.search(r"during [\w' ]*attack(ers( step)?)?$", story.words)):
        return False
    face = story.face(item.deed.what)
    return "Creature" in face.types or (not face.is_permanent and "create" in story.text(item.deed.what))


def attack_behind(story: Story, statement: Statement) -> list[Statement] | None:
    """What is blocked, or is called attacking, has attacked."""
    if not isinstance(statement, Item):
        _aim_at_a_planeswalker(story, statement)
        return _held_in_combat(story, statement)
    deed = statement.deed
    attacks = [place for place, one in enumerate(story.items) if isinstance(one.deed, Attack) and not one.asked]
    if not attacks and (turn_of := statement.when.whose) and _brings_a_blocker(story, statement):
        return [Item(turn_of, Attack(tuple(creatures_of(story, turn_of)[-1:])), implied=True), statement]
    if isinstance(deed, Block) and (
        statement.when == UNTIMED or ((statement.asked or not attacks) and not statement.when.steps)
    ):
        return _before_a_block(story, statement, deed, attacks)
    if isinstance(deed, Attack) and (found := _restated_or_asked(story, statement, deed, attacks)) is not None:
        return found
    return _called_fighting(story, statement, attacks)


def _before_a_block(story: Story, statement: Item, deed: Block, attacks: list[int]) -> list[Statement] | None:
    """`attacks` are the places of those told so far."""
    who = statement.who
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
    if attacks and deed.blockers and not statement.asked and story.has_hit and story.items[-1].deed == Block():
        story.items.pop()  # "It hits me, and I blocked" was no unblocked hit.
        story.has_hit = False
    if attacks:
        _join(story, attacks[-1], deed.attackers)
        return None
    attacker = opponent_of(defender) if defender in (ME, OPP) else None
    is_mine = story.words.startswith("blocked by") and creatures_of(story, ME) != [A_CREATURE]
    attacker = attacker or (ME if is_mine and creatures_of(story, OPP) == [A_CREATURE] else None)
    attacker = attacker or (OPP if not deed.attackers and not defender else None)
    named = deed.attackers or tuple(creatures_of(story, attacker)[-1:] if deed.blockers or who else ())
    if not named and story.wants_a_result:  # "They pump their 1/1, unblocked."
        named = tuple(one for side in (ME, OPP) for one in story.cards_of(side) if story.is_targeted(one))[:1]
        named = tuple(one for one in named if "Creature" in story.face(one).types)
    if not deed.attackers and any(story.is_alike(one, other) for one in named if one.card for other in deed.blockers):
        named = (A_CREATURE,) if not story.is_listed(named[0]) else named
    attacker = next(filter(None, map(story.controller, named)), attacker)
    named = (replace(A_CREATURE, whose=attacker),) if named == (A_CREATURE,) and story.items else named
    declared = Item(attacker, Attack(tuple(map(_as_attacker, named))), statement.when, implied=True)
    return [declared, replace(statement, when=UNTIMED) if statement.when != UNTIMED else statement] if named else None


def _restated_or_asked(story: Story, statement: Item, deed: Attack, attacks: list[int]) -> list[Statement] | None:
    """An attack that was assumed or told before is one attack. One that is asked about waits for its turn."""
    who = statement.who
    attacker: Who | None
    if attacks and story.items[attacks[-1]].implied and not statement.asked:
        if statement.when == UNTIMED and _attacker(story, attacks[-1]) == (who or story.controller(deed.attackers[0])):
            story.items[attacks[-1]] = statement  # Now it is told in full.
            return []
    elif attacks and _repeats(story, story.items[attacks[-1]], statement):
        return []
    if statement.asked and statement.when == said.Timing(next_turn=True):
        attacker = who or next(filter(None, map(story.controller, deed.attackers)), ME)
        return [replace(statement, when=said.Timing(next_turn=True, whose=attacker))]
    if statement.asked and statement.when == UNTIMED:
        attacker = who or next(filter(None, map(story.controller, deed.attackers)), None)
        stolen = not who and story.takes_control()
        is_about_to = [one.when for one in story.items] == [said.Timing(steps=(Step.BEGINNING_OF_COMBAT,))]
        is_about_to |= [(one.who, type(one.deed), one.when) for one in story.items] == [
            (opponent_of(attacker), said.Play, UNTIMED)
        ] and not story.has_the_turn(opponent_of(attacker))
        if attacker and is_about_to and not stolen and not any(isinstance(one, said.Now) for one in story.facts):
            return [said.Now(attacker), statement]
        if attacker and story.has_the_turn(opponent_of(attacker)) and not story.has_the_turn(attacker) and not stolen:
            is_own = story.items[-1].who == attacker and story.items[-1].when in (
                UNTIMED,
                said.Timing(perhaps_at_once=True),
            )
            if is_own and re.search(r"th(is|at) turn|right away|same turn", story.words):
                story.items[-1] = replace(story.items[-1], when=said.Timing(steps=(Step.FIRST_MAIN,), whose=attacker))
            return [replace(statement, when=said.Timing(whose=attacker))]
    return None


def _called_fighting(story: Story, statement: Item, attacks: list[int]) -> list[Statement] | None:
    """ "Their blocker" has blocked, and "my attacking 2/2" has attacked."""
    deed, who = statement.deed, statement.who
    things = find(deed, Thing)
    blocking = [one for one in things if one.kind and "blocking" in one.kind.marks]
    blocking = [one for one in blocking if not any(one in other.antecedents[1:] for other in things)]
    if blocking and not isinstance(deed, Block) and not any(isinstance(one.deed, Block) for one in story.items):
        blocker = _as_blocker(blocking[0])
        defender = blocker.whose or (opponent_of(_attacker(story, attacks[-1])) if attacks else who or ME)
        own = [one for one in story.cards_of(defender) if "Creature" in story.face(one).types]
        block = Item(defender, Block((), (own[0] if len(own) == 1 else blocker,)), implied=True)
        if attacks and any(Step.DECLARE_BLOCKERS in one.when.steps for one in story.items[attacks[-1] + 1 :]):
            story.next_place = attacks[-1] + 1
        return [block, statement]
    for place, told in enumerate(story.items if blocking and not isinstance(deed, Block) else ()):
        if isinstance(told.deed, Block) and told.deed.blockers == (A_CREATURE,):  # Now it has a size.
            story.items[place] = replace(told, deed=replace(told.deed, blockers=(_as_blocker(blocking[0]),)))
    attacking = [one for one in things if _is_attacking(one)]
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
    priced = " pay " in story.words and all(map(story.fights, attackers))
    return just_so and (priced or all(any(map(story.fights, one.antecedents)) for one in attackers))


def _attacker(story: Story, place: int) -> Who | None:
    item = story.items[place]
    return item.who or next(filter(None, map(story.controller, find(item.deed, Thing))), None)


def _held_in_combat(story: Story, statement: Statement) -> list[Statement] | None:
    if not isinstance(statement, said.Holding) or not any(map(_is_attacking, statement.things)):
        return None
    are_stand_ins = all(one.kind and one.kind.size and not one.state for one in statement.things)
    all_attack = are_stand_ins and story.words.endswith(" attacking")  # "…a 2/2 and a 3/3 attacking"
    attackers = tuple(_as_attacker(one) for one in statement.things if all_attack or _is_attacking(one))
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


def same_commander(story: Story, statement: Statement) -> list[Statement] | None:
    """After "I have 18 commander damage", the commander or legend that attacks is the one that dealt it."""
    match statement:
        case Item(who, Attack((attacker,)) as deed) if attacker.card or (attacker.kind and attacker.kind.size):
            is_crowned = said.Status("commander") in attacker.state or (
                attacker.kind and "commander" in attacker.kind.marks
            )
            dealers = [
                one.thing for one in story.facts if isinstance(one, said.Standing) and one.what == "commander damage"
            ]
            unnamed = said.Holding(who, Zone.BATTLEFIELD, (Thing(kind=Kind(marks=("commander",))),))
            if dealers and unnamed in story.facts and (is_crowned or "Legendary" in story.face(attacker).types):
                card = replace(plain(attacker), state=(said.Status("commander"),) * bool(attacker.card))
                story.facts[story.facts.index(unnamed)] = replace(unnamed, things=(card,))
                return [
                    replace(
                        statement, deed=replace(deed, attackers=(replace(plain(attacker), state=(), definite=True),))
                    )
                ]
    return None


def crewed_first(story: Story, statement: Statement) -> list[Statement] | None:
    """ "Can the Copter attack?" takes it that it is crewed, if there is a creature to do that. "Crewed" needs one,
    as does a question of when it can be crewed."""
    match statement:
        case Item(who, said.Activate(Thing(ability=said.AbilityName(start="Crew")) as card, said.PLAIN)):
            needed = re.search(r"crew (\d+)", story.text(card))
            if (
                needed
                and re.search(r"crewed|\bturn\b|right away|immediately", story.words)
                and not any(one.count == 0 for fact in story.facts for one in find(fact, Thing))
                and not any("Creature" in story.face(one).types for one in story.cards_of(who or ME))
            ):
                pilot = Thing(kind=Kind((int(needed[1]), int(needed[1])), name="Crew"))
                return [said.Holding(who or ME, Zone.BATTLEFIELD, (pilot,)), statement]
        case Item(who, Attack((attacker,)), said.UNTIMED, asked=True) if "crew" not in story.words:
            vehicle = replace(meant(attacker), state=())
            who = who or story.controller(vehicle) or ME
            is_idle = story.face(vehicle).has("crew") and not story.was_used(vehicle) and not story.is_targeted(vehicle)
            if is_idle and any("Creature" in story.face(one).types for one in story.cards_of(who)):
                crew = said.Activate(replace(vehicle, ability=said.AbilityName(start="Crew")))
                return [Item(who, crew, implied=True), statement]
    return None


def duel(story: Story, statement: Statement) -> list[Statement] | None:
    """With one creature on each side and nothing done, "who wins?" has them meet."""
    if not isinstance(statement, Item) or not isinstance(statement.deed, said.Question) or story.items:
        return None
    sides = [[one for one in story.cards_of(who) if "Creature" in story.face(one).types] for who in (ME, OPP)]
    at_stake = any(isinstance(one, said.Standing) for one in story.facts)
    if (
        not re.match(r"(who|which( one)?) wins?\b(?! the game)", story.words)
        or at_stake
        or [sum(one.count for one in side) for side in sides] != [1, 1]
        or any("the game" in story.text(one) for one in all_named(story))
    ):
        return None
    mine, theirs = replace(sides[0][0], whose=ME, count=1), replace(sides[1][0], whose=OPP, count=1)
    deaths = Item(None, said.Question("deaths"))
    if "fight" in story.words and "combat" not in story.words:
        return [
            Item(None, said.Happening((mine, theirs), actions.Fight(FIRST, SECOND), words="They fight"), implied=True),
            deaths,
        ]
    if story.face(mine).has("flying"):
        return [Item(OPP, Attack((theirs,)), implied=True), Item(ME, Block((theirs,), (mine,)), implied=True), deaths]
    return [Item(ME, Attack((mine,)), implied=True), Item(OPP, Block((mine,), (theirs,)), implied=True), deaths]


def the_crew(story: Story, statement: Statement) -> list[Statement] | None:
    """After "I crew it with a creature", "that creature" isn't the Vehicle, although that is one now."""
    match statement, story.items[-1:]:
        case Item(deed=Attack((one,)) | Block(_, (one,))), [
            Item(who, said.Activate(vehicle, said.Details(paid_with=(crew,)) as how)) as crewing
        ] if story.face(vehicle).has("crew") and one.kind == crew.kind == A_CREATURE.kind:
            pilot = Thing(kind=Kind((3, 3), name="Crew"), definite=True)
            story.items[-1] = replace(crewing, deed=said.Activate(vehicle, replace(how, paid_with=(pilot,))))
            return [*story.put(pilot, who or ME), substitute(statement, lambda node: pilot if node == one else None)]
    return None
