"""Questions about one card keeping another from something: "Does Pacifism stop it from blocking?"."""

from collections.abc import Callable

from engine.abilities import actions
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from engine.oracle import phrases as oracle
from engine.oracle.grammar import Rule, table
from rulings.scenario.effects import FIRST
from rulings.scenario.phrases import Narrowed, action, gerund, item, items
from rulings.scenario.script import (
    A_CREATURE,
    IT,
    ME,
    OPP,
    UNTIMED,
    Action,
    Activate,
    Affects,
    Attack,
    Block,
    Details,
    Happening,
    Holding,
    InState,
    Involved,
    Item,
    Kind,
    Play,
    Question,
    Status,
    Thing,
    Timing,
    Use,
    Who,
)
from rulings.scenario.story import opponent_of
from rulings.scenario.topics.asking.interactions import affecting_item, can_or_does
from rulings.scenario.topics.asking.predicates import of_a_thing
from rulings.scenario.topics.asking.yes_or_no import do, topic
from rulings.scenario.topics.names import name, typed_as
from rulings.scenario.topics.numbers import number
from rulings.scenario.topics.players import player, subject
from rulings.scenario.topics.shorthand import aimed, in_state
from rulings.scenario.topics.things import bare_card, named_card, thing
from rulings.scenario.topics.timing import optional_timing

items.add(
    "$ $ (stop|prevent|keep) $ from $",
    lambda _, guard, threat, asked: (
        Involved(guard, opponent_of(threat.whose or OPP)),
        Item(threat.whose or OPP, Use(replace(threat, whose=None), verb="set off")),
        Item(None, replace(asked, other=threat) if asked.about else replace(asked, about=threat), inverted=True),
    ),
    can_or_does,
    bare_card,
    named_card,
    gerund(of_a_thing),
)
items.add(
    "$ $ (stop|prevent|keep) $ from $",
    lambda _, spell, one, asked: (
        (Item(None, Affects(spell, "", one)), Item(None, replace(asked, about=one), inverted=True))
        if not asked.about and asked.asks in ("returns", "triggers", "goes", "dies")
        else None
    ),
    can_or_does,
    typed_as(r"\A.*(Instant|Sorcery)[\s\S]*(damage|[Dd]estroy|[Ee]xile)"),
    thing,
    gerund(of_a_thing),
    penalty=-2,
)
_untargeted_instant = typed_as(r"\A.*Instant(?![\s\S]*target)")
_hindered: Rule[Callable[[Thing], Action]] = table({
    "attacking [me]": lambda one: Attack((one,)),
    "blocking": lambda one: Block((), (one,)),
    "(tapping for|making) mana": lambda one: Activate(one, for_mana=True),
    "(activating|pinging|using (its|his|her) ability)": Activate,
})  # fmt: skip


def _one_of(group: Thing) -> Thing:
    """A stand-in for "my creatures", which must not pass for the card that protects them."""
    return Thing(kind=Kind((2, 2)), whose=group.whose) if group.plural else group


def _hindering(
    _: bool, guard: Thing, one: Thing, deed: Callable[[Thing], Action], when: Timing | None
) -> tuple[Item, ...]:
    chosen = (status.other for status in guard.state if isinstance(status.other, Thing) and one.pronoun)
    one = next(chosen, one)
    done = deed(replace(one, definite=True))
    asked = Item(one.whose if isinstance(done, Activate) else None, done, when or UNTIMED, asked=True, inverted=True)
    return Item(None, Affects(guard, "", one)), asked


items.add(
    "$ $ (stop|prevent|keep) $ [from] $ $",
    _hindering,
    can_or_does,
    thing,
    thing,
    _hindered,
    optional_timing,
    penalty=-3,
)


def _worn_by_its_target(_: bool, gear: Thing, who: Who, deed: object) -> tuple[InState | Item, ...] | None:
    match deed:
        case Play(_, Details(targets=(Thing() as host,))) | Use(_, Details(targets=(Thing() as host,))):
            worn = replace(host, state=(Status("wearing", other=replace(gear, whose=None)),))
            return InState(worn), Item(who, deed, asked=True, inverted=True)
    return None


items.add(
    "$ $ (stop|prevent|keep) $ [from] $",
    _worn_by_its_target,
    can_or_does,
    typed_as(r"(Equipped|Enchanted) creature [^.]*(shroud|hexproof|protection)"),
    player,
    gerund(action),
)
items.add(
    "$ $ (stop|prevent|keep) $ [from] $ $",
    lambda _, guard, who, deed, when: (
        (Involved(guard, opponent_of(who)), Item(who, deed, when or UNTIMED, asked=True, inverted=True))
        if isinstance(deed, Play | Activate | Attack) or (isinstance(deed, Use) and deed.verb in ("crack", ""))
        else None
    ),
    can_or_does,
    Rule[Thing]().include(typed_as(r"\A(?!.*(Instant|Sorcery))")).means("it", IT, penalty=2),
    player,
    gerund(action),
    optional_timing,
    penalty=2,
)
items.add(
    "$ $ (save|protect) $ (from|against) $",
    lambda _, card, saved, threat: (
        Item(saved.whose or ME, Use(card, Details(against=threat, purpose=Question("survives", saved))), asked=True),
    ),
    do,
    _untargeted_instant,
    thing,
    bare_card,
)
items.add(
    "$ $ (save|protect) $ (from|against) $",
    lambda _, guard, saved, threat: (
        Involved(guard, saved.whose or ME),
        Item(None, Affects(replace(threat, whose=opponent_of(saved.whose or ME)), "survives", _one_of(saved))),
    ),
    do,
    typed_as(r"\A(?!.*(Instant|Sorcery))[\s\S]* you control have"),
    thing,
    name,
    penalty=2,
)
items.add(
    "can $ regenerate from $",
    lambda saved, threat: (
        Item(
            saved.whose or ME, Activate(saved, Details(against=threat, purpose=Question("survives", saved))), asked=True
        ),
    ),
    thing,
    thing,
    penalty=-3,
)
item.add(
    "$ $ (save|protect) (my (creatures|guys|team|board)|(a|my) (creature|guy)) (from|against) $",
    lambda _, guard, threat: affecting_item(guard, "stops", threat),
    can_or_does,
    name,
    name,
    penalty=12,
)
_A_BEAR = Thing(kind=Kind((2, 2)))
items.add(
    "$ $ (stop|beat|save (it|a creature) from|protect (against|from)) $",
    lambda _, word, card: (
        Item(None, Affects(card, "", Thing(kind=Kind((2, 2), text=(word,))))),
        Item(None, Question("protects", word=word)),
    ),
    do,
    oracle.keyword_name,
    named_card,
)
items.add(
    "$ (pro|protection from) $ (stop|beat|protect (against|from)) $",
    lambda _, color, card: (
        Item(None, Affects(card, "survives", Thing(kind=Kind((2, 2), text=(f"protection from {color}",))))),
    ),
    do,
    oracle.color,
    name,
)
items.add(
    "$ regeneration (stop|beat|protect (against|from)|work against) $",
    lambda _, card: (
        Holding(OPP, Zone.BATTLEFIELD, (_A_BEAR,)),
        Item(
            None,
            Happening((_A_BEAR,), actions.Regenerate(FIRST), all_along=True, words="The 2/2 has a regeneration shield"),
        ),
        Item(None, Affects(card, "survives", _A_BEAR)),
    ),
    do,
    name,
    penalty=-4,
)
item.add(
    "$ $ protect (from|against) $",
    lambda _, one, threat: affecting_item(one, "stops", threat),
    do,
    name,
    name,
    penalty=3,
)
item.add(
    "$ $ (stop|prevent) the (damage|life gain|lifegain|draw|trigger|etb|tokens) (from|of) $",
    lambda _, source, other: Item(None, Affects(source, "stops", other)) if source.card and other.card else None,
    can_or_does,
    topic,
    topic,
    penalty=4,
)
item.add(
    "$ $ (stop|prevent) my (damage|life gain|lifegain|draw|trigger|etb|tokens) (from|of) $",
    lambda _, source, other: Item(None, Affects(source, "stops", replace(other, whose=ME))),
    can_or_does,
    name,
    name,
)
item.add(
    "(is $|do $ get) (stop*|stopped|shut (off|down)) by $",
    lambda other, one: affecting_item(one, "stops", other),
    name,
    name,
)
items.add(
    "$ $ (save|protect) me (from|against) $",
    lambda _, card, threat: (
        Item(threat.whose or OPP, Use(replace(threat, whose=None), aimed(ME)), Timing(story="before")),
        Involved(card),
        Item(None, Question("takes", ME, word="any"), inverted=True),
    ),
    do,
    typed_as(r"\A(?!.*(Sorcery))"),
    Narrowed(
        thing, lambda text, card: bool(card.card) and "damage" in text.lexicon.library.printed(card.card).faces[0].text
    ),
    penalty=-4,
)
_MY_CREATURE = replace(A_CREATURE, whose=ME, definite=True)
items.add(
    "can (i|you) regenerate from $",
    lambda threat: (
        Item(
            ME,
            Activate(_MY_CREATURE, Details(against=threat, purpose=Question("survives", _MY_CREATURE))),
            asked=True,
        ),
    ),
    name,
    penalty=-6,
)
items.add(
    "($ $ (save|protect) $ (from|against)) $ (for|with x =) $",
    lambda _, card, saved, threat, x: (
        Involved(saved, saved.whose or ME),
        Item(opponent_of(saved.whose or ME), Play(threat, Details(x=x))),
        Item(None, Affects(card, "saves", replace(saved, definite=True))),
    ),
    can_or_does,
    name,
    thing,
    typed_as(r"\A.*(Instant|Sorcery)(?![\s\S]*target)"),
    number,
    penalty=-2,
)
items.add(
    "$ $ (stop|prevent) lifelink [from gaining [me|them] life]",
    lambda _, card: (Involved(card, OPP), Item(None, Question("protects", word="lifelink"), inverted=True)),
    do,
    typed_as("Prevent all", name),
    penalty=-4,
)
items.add(
    "can $ use $ to (stop|prevent|keep) $ [from] $",
    lambda who, guard, one, deed: _hindering(
        True, in_state(replace(guard, whose=who), Status("chosen", other=replace(one, whose=None))), one, deed, None
    ),
    subject,
    typed_as("enters, choose a (nonland )?card name", name),
    named_card,
    _hindered,
    penalty=-3,
)
