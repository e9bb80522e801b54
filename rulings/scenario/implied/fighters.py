"""Which creatures attack and block, where the words leave that open."""

import re
from collections.abc import Callable

from engine.abilities import actions
from engine.abilities.node import find
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from rulings.scenario import script as said
from rulings.scenario.errors import Unreadable
from rulings.scenario.mentions import all_creatures, all_named, each_once, is_a_body, tokens_made
from rulings.scenario.script import (
    A_CREATURE,
    ME,
    OPP,
    SOURCE,
    Attack,
    Block,
    Item,
    Kind,
    Statement,
    Thing,
    Who,
)
from rulings.scenario.story import Story, meant, opponent_of, plain


def creatures_of(story: Story, who: Who | None) -> list[Thing]:
    own = [one for one in story.cards_of(who or ME)[::-1] if "Creature" in story.face(one).types]
    own = [one for one in own if "isn't a creature" not in story.text(one)]  # A God, with its devotion unsaid.
    ready = [one for one in own if not story.was_used(one) or story.face(one).has("haste")]
    return ready or own or _asked_about(story, who or ME)[:1] or [A_CREATURE]


def _asked_about(story: Story, who: Who) -> list[Thing]:
    """The creatures that only the question names."""
    named = (one for asked in story.questions for one in (asked.about, asked.other) if isinstance(one, Thing))
    dealers = [asked.other for asked in story.questions if (asked.asks, asked.about) == ("takes", opponent_of(who))]
    return [
        replace(one, ability=None)
        for one in (*named, *story.involved)
        if (one.card or (one.kind and one.kind.size and (one.whose or one in dealers)))
        and one.whose in (None, who)
        and "Creature" in story.face(one).types
        and not story.controller(plain(one))
    ]


def _just_animated(story: Story) -> list[Thing]:
    used = (meant(one.deed.what) for one in story.items[-1:] if isinstance(one.deed, said.Activate))
    animated = (one for one in used if re.search(r"\bcrew\b|this land becomes", story.text(one)))
    return [replace(one, ability=None, state=()) for one in animated]


def _just_equipped(story: Story, who: Who | None) -> list[Thing]:
    match story.items[-1:]:
        case [Item(user, said.Activate(gear, said.Details(targets=(Thing() as host,))))] if user == who:
            is_only_one = creatures_of(story, who) == [A_CREATURE] and "Equipment" in story.face(gear).types
            return [replace(host, state=(), definite=True)] * is_only_one
    return []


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
    """The asker's legend is "she", if no opponent has come up, or only hers is an attack that matters."""
    alone = not any(OPP in find(one, Who) for one in (*story.facts, *story.items))
    legends = [one for one in story.cards_of(ME) if "Legendary" in story.face(one).types and is_a_body(story, one)]
    if any(one.kind == said.SOMEONE for asked in story.questions for one in find(asked, Thing)):
        legends = legends or [one for one in story.cards_of(ME) if is_a_body(story, one)]
    alone |= any(" attacks," in story.text(one) for one in legends[:1]) and creatures_of(story, OPP) == [A_CREATURE]
    return legends[0] if alone and legends else None


def _asked_to_kill(story: Story) -> tuple[Thing, Thing] | None:
    """The killer and the victim, if they are creatures and nothing has been done yet."""
    pairs = ((one.source, one.other) for one in story.affects if one.verb == "dies" and not story.items)
    return next((pair for pair in pairs if all(not one.pronoun and is_a_body(story, one) for one in pair)), None)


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


def _has_to_be_animated(story: Story, land: Thing, asked: bool) -> bool:
    types = story.face(land).types
    just_played = [isinstance(one.deed, said.Play) and story.is_alike(land, one.deed.what) for one in story.items] == [
        True
    ]
    untouched = bool(meant(land).card) and ((just_played and asked) or (not story.items and bool(land.card)))
    return (
        untouched
        and not types.isdisjoint(("Land", "Planeswalker"))
        and "Creature" not in types
        and "becomes a" in story.text(land)
    )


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
        replace(one, kind=A_CREATURE.kind) if one.kind and "blocking" in one.kind.marks else replace(one, ability=None)
        for one in able
    )
    return replace(pronoun, antecedents=meanings or pronoun.antecedents)


def _attacked_before(story: Story, pronoun: Thing) -> Thing:
    """What only blocked doesn't go on to attack."""
    blockers = [one for item in story.items for deed in find(item, Block) for one in deed.blockers if not item.asked]
    others = tuple(one for one in pronoun.antecedents if not any(story.is_alike(one, other) for other in blockers))
    attacked = any(story.fights(one) for one in others)
    return replace(pronoun, antecedents=others) if attacked else pronoun


def they_are_creatures(story: Story, statement: Statement) -> list[Statement] | None:
    """ "I have two Bears. Can they attack?" isn't about the opponent."""
    if (
        not isinstance(statement, Item)
        or statement.who != OPP
        or not re.search(r"\b((can|could) they|they (all|both)) ", story.words)
    ):
        return None
    made = tokens_made(story)
    group = (made,) if made else tuple(one for one in creatures_of(story, ME) if story.is_listed(one))
    if not group or story.controller(group[0]) == OPP or sum(one.count + one.plural for one in group) < 2:
        return None
    arrived = (one for one in all_named(story) if story.has_entered(one) or story.was_used(one))
    hasty = [one for one in arrived if story.face(one).has("haste") and story.controller(one) != OPP]
    group = tuple(replace(one, whose=ME, definite=True) for one in each_once([*group, *hasty * (not made)]))
    forbids = any(re.search(r"can't (attack|block|be blocked)", story.text(one)) for one in story.cards_of(ME))
    has_none = not forbids and not any(is_a_body(story, one) for one in story.cards_of(OPP))
    attacks = [one.who for one in story.items if isinstance(one.deed, Attack)]
    match statement.deed:
        case Attack(attackers, None) if attackers == (SOURCE,) and has_none and not story.has_the_turn(OPP):
            return [replace(statement, who=ME, deed=Attack(group))]
        case Block(_, blockers) as deed if blockers == (SOURCE,) and (
            attacks == [OPP] or (made and has_none and not attacks)
        ):
            return [replace(statement, who=ME, deed=replace(deed, blockers=group))]
    return None


def in_a_fight(story: Story, statement: Statement) -> list[Statement] | None:
    """Who fights, and a death that only tells of a combat."""
    match statement:
        case Item(_, said.Happening((Thing(pronoun="them"),), actions.Fight()) as event):
            pair = all_creatures(story)
            if sum(one.count for one in pair) != 2:
                raise Unreadable("I can't tell which two fight.", "Name them: “my 3/3 fights their 2/2”.", "fight")
            sides = (replace(one, count=1, definite=True) for one in (pair[0], pair[-1]))
            return [replace(statement, deed=replace(event, parties=tuple(sides)))]
        case Item(None, said.Happening((Thing() as one,), actions.Put(to=Zone.GRAVEYARD)), said.UNTIMED) if (
            (one.pronoun == "it" or story.runs_on) and _has_just_been_blocked(story) and story.fights(one)
        ):
            return []  # "…if it dies" expects that of the combat.
        case Item(None, said.Happening((Thing() as one,), actions.Put(to=Zone.GRAVEYARD))) if (
            story.words.endswith("in combat") and not story.items and isinstance(size := story.face(one).toughness, int)
        ):
            who, killer = story.controller(one) or ME, Thing(kind=Kind((size, 20)))
            return [Item(who, Attack((one,))), Item(opponent_of(who), Block((one,), (killer,)), implied=True)]
    return None


def unnamed_attackers(story: Story, statement: Statement) -> list[Statement] | None:
    """ "I attack" is with all that they have."""
    match statement:
        case Item(_, Attack((Thing(pronoun="it") as one,))) if (kind := meant(one).kind) and "attacking" in kind.marks:
            return []  # Calling it an attacker has said so.
        case Item(_, Attack((Thing(pronoun="it") as one,)) as deed) if (
            able := _able(story, _attacked_before(story, one))
        ) != one:
            return [replace(statement, deed=replace(deed, attackers=(able,)))]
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
        case Item(who, Attack((Thing(pronoun="source", state=(_, *_) as state),)) as deed):
            staying = [one.other for one in state if isinstance(one.other, Thing)]
            rest = (
                one for one in creatures_of(story, who)[::-1] if not any(story.is_alike(kept, one) for kept in staying)
            )
            if staying and creatures_of(story, who) == [A_CREATURE]:
                raise Unreadable("I can't tell which creatures attack.", "List them before the attack.", "except")
            return [replace(statement, deed=replace(deed, attackers=tuple(rest) or (A_CREATURE,)))]
        case Item(who, Attack((one,)) as deed) if one == SOURCE:
            attackers = tuple(
                _just_animated(story) or _just_stolen(story) or _just_equipped(story, who) or creatures_of(story, who)
            )
            return [replace(statement, deed=replace(deed, attackers=attackers))]
        case Item(None, Attack((Thing(pronoun="") as one, *_), None), asked=False) if not story.controller(one) and (
            hit := [asked.about for asked in story.questions if asked.asks == "takes" and asked.about in (ME, OPP)]
        ):
            return [replace(statement, who=OPP if ME in hit else ME)]
        case Item(None, Attack(attackers, Thing(whose=Who() as defender))) if not story.controller(attackers[0]):
            return [replace(statement, who=opponent_of(defender))]
        case Item(None, Attack((one, *_)), said.UNTIMED, False) if (
            (holder := story.controller(one))
            and story.wants_a_result
            and story.has_the_turn(opponent_of(holder))
            and not story.has_the_turn(holder)
            and not story.takes_control()
        ):
            return [replace(statement, who=holder)]
    return None


def whose_block(story: Story, statement: Statement) -> list[Statement] | None:
    """Which side blocks, and what "it" is."""
    match statement:
        case Item(None, Block(_, (Thing(pronoun="it"),))) if duel := _asked_to_kill(story):
            blocker, attacker = duel  # "Does Typhoid Rats kill a 5/5 when it blocks?"
            who = blocker.whose or (opponent_of(attacker.whose) if attacker.whose else ME)
            return [Item(opponent_of(who), Attack((attacker,))), Item(who, Block((attacker,), (blocker,)))]
        case Item(Who() as who, Block((), (one,)), asked=False) if one == SOURCE and (duel := _asked_to_kill(story)):
            first_blocks = duel[0].whose == who or duel[1].whose == opponent_of(who)
            blocker, attacker = duel if first_blocks else duel[::-1]
            return [Item(opponent_of(who), Attack((attacker,))), Item(who, Block((attacker,), (blocker,)))]
        case Item(said.OPP, Block((), (one,)), asked=False) if (
            one == SOURCE
            and re.match(r"s?he blocks", story.words)
            and not story.items
            and (named := _asked_about(story, ME))
        ):
            return [Item(ME, Block((), (named[0],)))]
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
        case Item(None, Block((Thing(card="", whose=None) as attacker,), (Thing(pronoun="", whose=None) as one,))) if (
            one.card
            and not story.items
            and not attacker.pronoun
            and not story.controller(one)
            and not story.controller(attacker)
            and any(asked.about == ME and asked.asks in ("gains", "draws", "tokens") for asked in story.questions)
        ):
            return [replace(statement, who=ME)]  # "If Nighthawk blocks a 1/1, what do I gain?"
        case Item(Who() as who, Block((), (one,)), asked=True) if one == SOURCE and _is_attacking_now(story, who):
            theirs = Thing(kind=A_CREATURE.kind, whose=opponent_of(who), definite=True, plural=True)
            return [replace(statement, who=opponent_of(who), deed=Block((), (theirs,)))]  # "They" were creatures.
        case Item(Who() as who, Block((), (one,)), asked=True) if (
            one == SOURCE
            and re.search(r"(can|is|will) s?he\b", story.words)
            and not any(story.face(card).is_permanent for card in story.cards_of(who))
            and story.cards_of(opponent_of(who))
        ):
            bodies = [one for one in story.cards_of(opponent_of(who)) if is_a_body(story, one)]
            blocker = replace((bodies or creatures_of(story, opponent_of(who)))[0], whose=opponent_of(who))
            return [replace(statement, who=opponent_of(who), deed=Block((), (blocker,)))]
    return None


def unnamed_blockers(story: Story, statement: Statement) -> list[Statement] | None:
    """A land is animated first, and "I block" needs there to be just one creature."""
    match statement:
        case Item(who, Attack((land,)) | Block(_, (land,)), said.UNTIMED, asked) if _has_to_be_animated(
            story, land, asked
        ):
            foes = (opponent_of(one.whose) for one in find(statement, Thing) if one != land and one.whose)
            user = who or story.controller(land) or meant(land).whose or next(foes, ME)
            animation = Item(user, said.Use(replace(meant(land), state=()), verb="animate"), implied=True)
            return [animation, *story.put(land, user), statement]
        case Item(_, Block((attacker,), (one,)) as deed) if (
            one == A_CREATURE
            and story.face(attacker).has("flying")
            and not re.search("ground|normal|regular|plain", story.words)
        ):
            flyer = Thing(kind=Kind(types=("Creature",), text=("reach",)))
            return [replace(statement, deed=replace(deed, blockers=(flyer,)))]
        case Item(who, Block(_, (one,)) as deed) if one == SOURCE:
            ready = _just_animated(story) or creatures_of(story, who)
            attacking = {own.card for own in deed.attackers if own.card and not story.cards_of(who)}
            ready = [card for card in ready if card.card not in attacking]
            blocker, *others = ready or [A_CREATURE]
            if others and statement.asked:  # Any that is able will do.
                blocker = replace(A_CREATURE, whose=who, definite=True)
            elif others:
                raise Unreadable("I can't tell which creature blocks.", "Name it: “I block with the 2/2”.", "block")
            return [replace(statement, deed=replace(deed, blockers=(replace(blocker, count=1),)))]
    return None


def not_yet_blocking(story: Story, statement: Statement) -> list[Statement] | None:
    """Whoever "has a 1/1 blocker" before any attack has a creature that could block."""
    if not isinstance(statement, said.Holding) or "blocker" not in story.words or story.items:
        return None
    things = tuple(
        replace(one, kind=replace(one.kind, marks=())) if one.kind and one.kind.marks == ("blocking",) else one
        for one in statement.things
    )
    return None if things == statement.things else [replace(statement, things=things)]
