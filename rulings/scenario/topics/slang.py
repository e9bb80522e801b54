"""Players' own nouns, and their ways to pick one thing from several."""

from engine.abilities.record import replace
from engine.oracle import phrases as oracle
from engine.oracle.grammar import Rule, maybe, run_of, table
from engine.oracle.topics.words import ordinal
from rulings.scenario.phrases import action, checking
from rulings.scenario.script import (
    ANOTHER_PLAYER,
    BIGGEST,
    ME,
    OPP,
    SMALLEST,
    SUBJECT,
    TARGETED,
    Activate,
    Block,
    Details,
    Item,
    Kind,
    Play,
    Status,
    Thing,
)
from rulings.scenario.topics.kinds import kind, quality
from rulings.scenario.topics.names import name, typed_as
from rulings.scenario.topics.numbers import how_many, number
from rulings.scenario.topics.players import subject, whose
from rulings.scenario.topics.shorthand import ability_of, in_state
from rulings.scenario.topics.things import adjective, determiner, noun, simple_thing, thing


def _card(card_type: str, name: str, text: str) -> Kind:
    return Kind(types=(card_type,), text=(text,), name=name)


_FETCH = (
    "{T}, Pay 1 life, Sacrifice this land: "
    "Search your library for a land card, put it onto the battlefield, then shuffle."
)
_SHOCK = "As this land enters, you may pay 2 life. If you don't, it enters tapped."
_STOCK_CARDS = {
    "(fetch*|fetchland*|fetch land*)": _card("Land", "Fetch Land", _FETCH),
    "shockland*": _card("Land", "Shock Land", _SHOCK),
    "[a|spot|targeted] (removal [spell]|kill spell)": _card("Instant", "Removal", "Destroy target creature."),
    "([board] wipe|boardwipe|sweeper)": _card("Sorcery", "Board Wipe", "Destroy all creatures."),
    "burn [spell]": _card("Instant", "Burn", "Burn deals 3 damage to any target."),
    "(pump spell|combat trick)": _card("Instant", "Pump", "Target creature gets +3/+3 until end of turn."),
    "bounce spell": _card("Instant", "Bounce", "Return target creature to its owner's hand."),
    "(edict|edict effect)": _card("Instant", "Edict", "Target player sacrifices a creature of their choice."),
    "[mana] rock*": _card("Artifact", "Mana Rock", "{T}: Add {C}."),
    "[mana] dork*": replace(_card("Creature", "Mana Dork", "{T}: Add {G}."), size=(1, 1)),
    "(sacrifice outlet|outlet)": _card("Enchantment", "Outlet", "Sacrifice a creature: Scry 1."),
}
noun.include(table({words: Thing(kind=card) for words, card in _STOCK_CARDS.items()}), penalty=6)
noun.means("basic", Thing(kind=Kind(types=("Basic", "Land"))))
noun.add("$ land*", lambda card: Thing(kind=_STOCK_CARDS["shockland*"]) if card.label == "Shock" else None, name)
quality.means("(nonbasic*|non basic*)", Kind(types=("Land",))).means("basics", Kind(types=("Basic", "Land")))
quality.means("(guys|dudes|critter*|bodies|beaters)", Kind(types=("Creature",)))
quality.means(
    "(nontoken|non token|nonland|regular|normal|plain|random|big|small|little|generic|ground|huge|tiny)", Kind()
)
quality.means("(nonblue|nonblack|nonwhite|nonred|nongreen|nonartifact|nonlegendary|nonflying)", Kind())
quality.means("(noncreature|non creature|nonhuman|non human|sacrificed|real|original)", Kind())
quality.means("mono", Kind())
quality.means("legend*", Kind(types=("Legendary",)))
quality.means("double strikers", Kind(types=("Creature",), text=("double strike",)))
quality.add("$ drop*", lambda value: Kind(types=("Creature",), mana_value=value), number)
quality.add("$ power", lambda power: Kind((power, power)), number, penalty=2)
quality.means("gobbo*", Kind(types=("Goblin",)))
quality.add("$ (mana|cmc|mv|cost)", lambda value: Kind(mana_value=value), number, penalty=2)
noun.add("$ (like|such as) $", lambda _, card: card, run_of(quality), name)
noun.add("$ (drop|mana) $", lambda _, card: card, number, typed_as(r"\A.*Creature", name), penalty=2)

adjective.means("(flipped|transformed)", Status("transformed")).means("(face down|facedown)", Status("face down"), 2)
quality.means("disguised", Kind(text=("disguise {3}",), marks=("face-down",)))
adjective.means("(morphed|[face down] disguised)", Status("face down"))
adjective.means("manifested", Status("face down", word="manifested"))
adjective.means("(uncrewed|unanimated|lone|single|own|same|different|poor|new|one)", Status(""))
adjective.means("((freshly|newly) (cast|play)|fresh)", Status("summoning sick"))
adjective.means("pacified", Status("wearing", other=Thing("Pacifism", label="Pacifism")))
adjective.means("(stolen|borrowed)", Status("owned by", other=ANOTHER_PLAYER))
adjective.add("$ loyalty", lambda count: Status("counters", count, "loyalty"), number)
determiner.means("a second", Thing(state=(Status("second"),)))
determiner.means("a (third|fourth|fifth|sixth|seventh)", Thing()).means("any", Thing())
determiner.means("(some|a few|several)", Thing(count=3))
determiner.add("$ of $", lambda count, who: Thing(whose=who, count=count, definite=True), how_many, whose)
determiner.add("$ of (the|those)", lambda count: Thing(count=count, definite=True), number)
determiner.add("all [of] $", lambda who: Thing(whose=who, definite=True, plural=True), whose)
determiner.means("(all [of] [the]|each|every)", Thing(definite=True, plural=True))


def _part_of(count: int, group: Thing) -> Thing | None:
    """ "One of two attacking 3/3s" tells of both."""
    return in_state(replace(group, count=count), Status("out of", group.count)) if group.count > count else None


thing.add("$ of $", _part_of, number, simple_thing, penalty=1)
thing.add("$ of (them|those|these)", lambda count: Thing(pronoun="one", count=count), number)
thing.add("$ (more|others)", lambda count: Thing(pronoun="one", count=count), number, penalty=3)
thing.means("one", Thing(pronoun="one"), penalty=5)
_with_no_noun = checking(lambda text, at: [(True, at)] * (not oracle.type_word.may_start_at(text.tokens[at])), bool)
thing.add("the other $", lambda _: Thing(pronoun="it", other=True), _with_no_noun, penalty=1)
thing.means("(both|all) of mine", Thing(kind=Kind(types=("Creature",)), whose=ME, definite=True, plural=True))
thing.means("(each one|each of them|all of them|each)", Thing(pronoun="them"), penalty=2)
thing.means("(the|its|my|their) target", Thing(kind=Kind(types=("Creature",)), state=(TARGETED,)), penalty=2)
thing.add("the $ [that] $ (targeted|is targeting)", lambda sort, _: Thing(kind=sort, state=(TARGETED,)), kind, subject)
thing.add(
    "all $ [of them]", lambda _: Thing(kind=Kind(types=("Creature",)), definite=True, plural=True), number, penalty=6
)
thing.add("the $ one", lambda place: Thing(pronoun="one", place=place), ordinal, penalty=4)
thing.add(
    "the $ one",
    lambda size: Thing(pronoun="one", state=(size,)),
    table({"(big|bigger|biggest|larger|largest)": BIGGEST, "(small|smaller|smallest|little)": SMALLEST}),
)
action.means(
    "(cast|play) (one (too|as well|of (my|their|his|her) own)|(my|their|his|her) own)",
    Play(Thing(pronoun="another"), as_spell=False),
    penalty=-4,
)
quality.means("(nonwhite|nonblue|nonblack|nonred|nongreen|non (white|blue|black|red|green))", Kind(), penalty=2)
thing.means("one of the others", Thing(pronoun="it", other=True))
action.add(
    "(play|cast) $ $ [one]",
    lambda _, place: Play(Thing(pronoun="another", place=place), as_spell=False),
    whose,
    ordinal,
    penalty=3,
)
thing.means("something", Thing(kind=Kind(marks=("spell",))), penalty=4)
thing.means("mine", Thing(pronoun="it", whose=ME), penalty=1)
thing.means("(theirs|his|hers)", Thing(pronoun="it", whose=OPP), penalty=3)
thing.means("(that|this|that one|this one|the new one|the original [spell|one])", Thing(pronoun="it"), penalty=4)
thing.add(
    "[all [of]] $ (stuff|team|board|guys|dudes|creatures)",
    lambda who: Thing(kind=Kind(types=("Creature",)), whose=who, definite=True, plural=True),
    whose,
    penalty=1,
)

_told_before: Rule[Item] = table({
    "unblocked": Item(None, Block((SUBJECT,), ())),
    "animated": Item(None, Activate(SUBJECT)),
    "crewed": Item(None, Activate(ability_of(SUBJECT, "Crew"))),
    **{
        word: Item(None, Play(SUBJECT, Details(keywords=(keyword,))))
        for word, keyword in {
            "overloaded": "overload", "(flashbacked|flashed back)": "flashback", "kicked": "kicker", "evoked": "evoke",
            "bestowed": "bestow", "dashed": "dash", "blitzed": "blitz", "escaped": "escape",
        }.items()
    },
})  # fmt: skip


def _after(how: Thing | None, told: Item, what: Thing) -> Thing:
    how = how or Thing()
    return replace(what, whose=how.whose, count=how.count, definite=how.definite, asides=(told,))


thing.add("$ $ $", _after, maybe(determiner), _told_before, noun, penalty=2)
thing.add("$ $", lambda card, told: _after(card, told, card), name, _told_before, penalty=8)
thing.add(
    "$ (flipped|transformed) (into|to) $ $",
    lambda front, back, new: (
        in_state(front, Status("transformed"), *[Status("summoning sick")] * bool(new))
        if front.card == back.card
        else None
    ),
    typed_as("then return it to the battlefield transformed"),
    name,
    maybe(table({"this turn": True})),
    penalty=-4,
)
_MARIT_LAGE = Kind(
    (20, 20), ("black",), ("Legendary", "Avatar"), ("token",), ("flying", "indestructible"), "Marit Lage"
)
noun.means("marit lage token", Thing(kind=_MARIT_LAGE)).means("marit lage", Thing(kind=_MARIT_LAGE), penalty=1)
thing.add(
    "$ x = $ $",
    lambda how, x, card: _after(how, Item(None, Play(SUBJECT, Details(x=x))), card),
    maybe(determiner),
    number,
    name,
)
