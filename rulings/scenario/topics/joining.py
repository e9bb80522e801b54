"""The order that the words between two clauses put them in."""

from engine.abilities import actions
from engine.abilities.node import find, substitute
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from rulings.scenario.effects import FIRST
from rulings.scenario.ordering import asks
from rulings.scenario.phrases import (
    Clause,
)
from rulings.scenario.script import (
    AT_ONCE,
    ME,
    SAME_PLAYER,
    SUBJECT,
    UNTIMED,
    AbilityName,
    Action,
    Activate,
    Answer,
    Attack,
    Block,
    Details,
    Happening,
    Holding,
    Identified,
    InState,
    Item,
    Listed,
    Pending,
    Play,
    Question,
    Status,
    Thing,
    Timing,
    Use,
    Who,
)

Clauses = tuple[Clause, ...]


def _as_a_question(item: Item) -> Item | None:
    match item.deed:
        case Happening((Thing() as victim,), actions.Destroy()):
            return Item(None, Question("dies", victim))
        case Happening():
            return None
    return replace(item, asked=True)


def lacks_a_subject(first: Clause, second: Clause) -> bool:
    """In "I cast it and block" it is the player who blocks, and no object."""
    by_a_player = any(
        isinstance(one, Item) and one.who and isinstance(one.deed, Play | Activate | Use)
        for one in first.statements[-1:]
    )
    passive = any(
        isinstance(one, Item) and isinstance(one.deed, Use) and one.deed.what != SUBJECT for one in second.statements
    )
    return by_a_player and second.elliptical and not passive


def _with_the_last_asked(rest: Clauses, deed: Item) -> Clauses | None:
    """The last of one player's actions in a row. `deed` is that of the first clause."""
    match rest[1].statements[:1] if rest[1:] else ():
        case (Item(who, Action(), asked=False) as following,) if who == SAME_PLAYER and not rest[1].background:
            later = rest[1:] if asks(rest[1]) else _with_the_last_asked(rest[1:], following)
            if later:
                return (rest[0], *later)
    asked = _as_a_question(deed)
    return asked and (replace(rest[0], statements=(asked,)), *rest[1:])


def in_order(first: Clause, rest: Clauses) -> Clauses | None:
    """In "Can I cast it and attack?" the first is done, and the second is asked."""
    if lacks_a_subject(first, rest[0]):
        return None
    if (
        rest[1:] and rest[1].statements and rest[1].span < rest[0].span and not asks(rest[1])
    ):  # "…and cast it after they block."
        rest = rest[0], _by_the_same_player(rest[1], first), *rest[2:]
    match first.statements[-1:], rest[0].statements[:1]:
        case (InState(Thing(state=(Status("wearing", other=Thing(whose=Who() as owner)),))),), (
            Item(who, Happening(())),
        ) if who == SAME_PLAYER:  # "I have Curiosity on it and draw a card."
            return (first, substitute(rest[0], lambda node: owner if node == SAME_PLAYER else None), *rest[1:])
        case (InState() | Identified() | Item(who=None, deed=Action()),), (Item(who=who, deed=Happening()),) if (
            who == SAME_PLAYER
        ):
            return None  # Its subject is the object before, and no player.
        case (Holding(who=Who(), things=(_, _, *_)),), (Item(deed=Use(what)),) if what == SUBJECT:
            return None
        case (Item(deed=Play() | Activate() | Attack() | Block(), asked=True) as one,), (
            Item(deed=Question(about=Who() | Thing()) | Question("deaths")),
        ):
            return (replace(first, statements=(*first.statements, replace(one, asked=False))), *rest)
        case (Item(who, Play() | Use(), asked=True) as one,), (Item(chooser, Answer(Thing() as card)) as pick,) if (
            chooser == SAME_PLAYER and card.card
        ):
            hoped = Item(None, Question("chosen", replace(card, state=()), other=who))
            done = replace(first, statements=(*first.statements[:-1], replace(one, asked=False)))
            return (done, replace(rest[0], statements=(replace(pick, implied=True), hoped)), *rest[1:])
        case (Item(deed=Question("chosen")),), (Item(who, Action(), asked=False) as other,) if who == SAME_PLAYER:
            asked = _as_a_question(other)
            return asked and (first, replace(rest[0], statements=(asked,)), *rest[1:])
        case (Item(deed=Action(), asked=True) as one,), (Item(who=who, deed=Action(), asked=False) as other,) if (
            who == SAME_PLAYER
        ):
            done = replace(first, statements=(*first.statements[:-1], replace(one, asked=False)))
            asked_last = rest if asks(rest[0]) else _with_the_last_asked(rest, other)
            return asked_last and (done, *asked_last)
        case (Item(deed=Play() | Use() | Activate()),), (Item(deed=Attack()),) if rest[0].background and not asks(
            first
        ):
            return earlier_first(first, rest)  # "I cast Fog, they are attacking with a 3/3."
    return (first, *rest)


def condition_first(first: Clause, rest: Clauses) -> Clauses:
    """ "Does it die if I Bolt it?" is asked after the Bolt."""
    stated = next((place for place, one in enumerate(rest) if asks(one)), len(rest))
    is_a_result = any(one.details.purpose or one.verb == "trigger" for one in find(first, Use))
    if is_a_result and not asks(first) and stated:  # "I gain life from Soul Warden when they cast it."
        return (rest[0], substitute(first, lambda node: ME if node == SAME_PLAYER else None), *rest[1:])
    return (*rest[:stated], first, *rest[stated:]) if asks(first) else (first, *rest)


def in_spite_of(first: Clause, rest: Clauses) -> Clauses | None:
    """In "do I gain life even though it dies?" the death is expected, and no event of its own."""
    match rest[0].statements:
        case (Item(deed=Happening(effect=actions.Put(to=Zone.GRAVEYARD))),) if asks(first):
            return (first, *rest[1:])
    return None


def _with_the_same_verb(first: Clause, rest: Clauses) -> Clauses:
    """In "Soul Warden enters before Memnite", Memnite enters too."""
    match first.statements[-1:], rest[0].statements:
        case (Item(None, Happening(together=True) as event) as told,), (Listed(things=named),):
            return (replace(rest[0], statements=(replace(told, deed=replace(event, parties=named)),)), *rest[1:])
        case (Item(deed=Play() as cast, asked=False) as told,), (Listed(things=(card,)),):
            return (replace(rest[0], statements=(Item(told.who, Play(card, as_spell=cast.as_spell)),)), *rest[1:])
    return rest


def earlier_first(first: Clause, rest: Clauses) -> Clauses:
    """ "Opp casts Fog after I attack." What follows the earlier action comes last."""
    rest = _with_the_same_verb(first, rest)
    match first.statements[-1:], rest[0].statements:
        case (Item(None, Use(_, Details(targets=(Thing() as hit,))) | Happening((Thing() as hit,))),), (
            Item(who, Happening((), actions.DealDamage() as damage)),
        ) if who == SAME_PLAYER:
            taken = Item(None, Happening((hit,), replace(damage, to=FIRST)))  # "It is Bolted after taking 1."
            return (replace(rest[0], statements=(taken,)), first, *rest[1:])
        case (Item(Who() as who, Activate() | Happening(effect=actions.Sacrifice())),), (
            Item(None, Block(_, (blocker,))) as block,
        ) if blocker == SUBJECT:
            return (replace(rest[0], statements=(replace(block, who=who),)), first, *rest[1:])  # "…after blocking."
    return (_by_the_same_player(rest[0], first), first, *rest[1:])


def _by_the_same_player(said: Clause, as_in: Clause) -> Clause:
    """For a clause that is played before the one that has its subject."""
    who = next((one.who for one in as_in.statements if isinstance(one, Item | Holding) and one.who), None)
    return substitute(said, lambda node: who if node == SAME_PLAYER else None)


def _at_once(said: Clause, any_chance: bool = False) -> Clause | None:
    first, *others = said.statements or (None,)
    if not isinstance(first, Item) or first.when != UNTIMED:
        return None
    return replace(said, statements=(replace(first, when=AT_ONCE, any_chance=any_chance), *others))


def in_answer(first: Clause, rest: Clauses) -> Clauses | None:
    """ "I Bolt it in response to them casting Giant Growth"."""
    timed = _at_once(first)
    return timed and earlier_first(timed, rest)


def as_they_do(first: Clause, rest: Clauses) -> Clauses | None:
    """ "I sacrifice it when they Bolt it"."""
    match first.statements, rest[0].statements:
        case (Item(Who() as who, Action(), asked=False),), (Item(Who() as other, Play() | Use() | Activate()),):
            return in_answer(first, rest) if len({who, other, SAME_PLAYER}) == 3 and not asks(rest[0]) else None
        case (Item(deed=Play() | Use() | Activate(), asked=False),), (Item(deed=Attack() | Block(), asked=False), *_):
            return earlier_first(first, rest)
    return None


def one_before_another(first: Clause, rest: Clauses) -> Clauses | None:
    """ "Can I tick up before they get to Bolt her?" is about the first chance."""
    only_feared = (
        asks(first) and len(rest) == 1 and any(isinstance(one, Item) and one.asked for one in first.statements)
    )
    match first.statements[-1:], rest[0].statements:
        case (Item(Who() as who, Use() | Play()) as threat,), (
            Item(Who() as other, Activate() | Use(Thing(ability=AbilityName()) | Thing(pronoun="it"))) as own,
        ) if only_feared and who != other:
            racing = replace(own, when=Timing(story="first"), asked=True, inverted=True)
            return (replace(first, statements=(replace(threat, when=Timing(story="feared")), racing)),)
    if not only_feared:
        return None if asks(first) else (first, *_with_the_same_verb(first, rest))
    asked = _at_once(first, any_chance=True) or first
    threats = (one for one in rest[0].statements if isinstance(one, Item) and isinstance(one.deed, Use | Play))
    return (
        replace(asked, statements=(*asked.statements, *(replace(one, when=Timing(story="feared")) for one in threats))),
    )


def meanwhile(first: Clause, rest: Clauses) -> Clauses | None:
    pending = any(isinstance(one, Item) and isinstance(one.deed, Pending | Attack) for one in rest[0].statements)
    if asks(first):
        return condition_first(first, (_by_the_same_player(rest[0], first), *rest[1:]))
    return earlier_first(first, rest) if rest[0].background or pending else in_order(first, rest)
