"""What a scenario says, as data: facts about the start, and items to play in order."""

from dataclasses import field
from typing import Literal, NamedTuple, TypeAlias

from engine.abilities.mana import ManaCost
from engine.abilities.node import Effect, Node, find
from engine.abilities.terms import Step, Zone
from engine.game.choices import Topic


class Who(Node):
    name: str


class Together(Who):
    """ "Ann and Ben". None is left for binding."""

    members: tuple[Who, ...]
    each: bool = False


ME, OPP = Who("Me"), Who("Opp")
SAME_PLAYER = Who("")
"""The subject of the clause before. None is left after binding."""
ITS_CONTROLLER, ANOTHER_PLAYER = Who("(its controller)"), Who("(a player)")
"""That of the last permanent named, and an opponent of the subject. None is left after binding."""
EACH_OPPONENT, BOTH_OPPONENTS = Who("(each opponent)"), Who("(both opponents)")
EACH_PLAYER, BOTH_PLAYERS = Who("(each player)"), Who("(both players)")
"""None of these four is left for binding."""
HIM, HER, THEM = Who("(him)"), Who("(her)"), Who("(them)")
"""The opponent, or else a permanent. None is left after binding."""


class Kind(Node):
    """A description in place of a card name: "4/4 red Dragon with flying", "token", "face-down creature"."""

    size: tuple[int, int] | None = None
    colors: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    marks: tuple[str, ...] = ()
    """Of "token", "copy", "spell", "card", "permanent", "commander", "face-down", "attacking" and "blocking"."""
    text: tuple[str, ...] = ()
    name: str = ""
    mana_value: int = 0
    cost: str = ""
    """Its mana cost, where the colours of that matter."""
    loyalty: int = 0
    """Its printed loyalty, where it has yet to enter."""
    plural: bool = field(default=False, compare=False)


SOMEONE = Kind(types=("Legendary",))
"""The kind of a pronoun that was "he" or "she". None is left after binding."""


class AbilityName(Node):
    kind: Literal["ability", "trigger", "delayed trigger"] = "ability"
    place: int = 0
    """From 1, if it is counted."""
    start: str = ""
    """The start of its text."""
    about: str = ""
    """A word of its text, which tells it from the object's other abilities."""


class Status(Node):
    """One fact about a permanent: "tapped", 2 "counters" of a `word`, "attached to" an `other`."""

    what: str
    amount: int = 0
    word: str = ""
    other: "Thing | Who | None" = None


IN_HAND = Status("in hand")
SOUGHT = Status("sought")
"""In a library."""
BIGGEST = Status("biggest")
"""Of those named. Neither this nor the next is left after binding."""
SMALLEST = Status("smallest")
ITS_TOKEN = Status("its token")
"""Of a card name before "token": a copy of it, or a token that it makes. None is left after binding."""
TARGETED = Status("targeted")
"""By the last spell or ability. None is left after binding."""
ON_ANYONES = "on anyone's"
"""The `word` of "wearing", if only the Aura or Equipment was said to be someone's. None is left after binding."""


class Thing(Node):
    """Words for an object, or for one of its abilities. With no card, kind or pronoun, any object fits."""

    card: str = ""
    face: int = -1
    kind: Kind | None = None
    pronoun: Literal["", "it", "itself", "them", "another", "one", "subject", "source"] = ""
    """Only "it", "itself" and "them" are left after binding."""
    antecedents: "tuple[Thing, ...]" = ()
    """What the pronoun may stand for, the likeliest first."""
    whose: Who | None = None
    place: int = 0
    """From 1, for "the second"."""
    other: bool = False
    count: int = 1
    definite: bool = False
    plural: bool = False
    """With no number: all that fit."""
    state: tuple[Status, ...] = ()
    ability: AbilityName | None = None
    asides: "tuple[Statement, ...]" = ()
    """What a relative clause says of it, as `SUBJECT`. None is left after binding."""
    label: str = field(default="", compare=False)
    """The name of the card or face."""
    typed: str = field(default="", compare=False)
    """The words, if they weren't the name itself."""


Party: TypeAlias = Thing | Who
A_CREATURE = Thing(kind=Kind(types=("Creature",)))
IT = Thing(pronoun="it")
SUBJECT = Thing(pronoun="subject")
"""The thing that a clause with no subject of its own is about."""
SOURCE = Thing(pronoun="source")
"""Whichever card that was named can do it."""


class Statement(Node): ...


class Fact(Statement):
    """Something about the start."""


class Setting(Fact):
    what: Literal["commander", "two-headed", "start", "mana tracked", "day", "night", "types unsaid", "no attack"]


class Seating(Fact):
    players: tuple[Who, ...] = ()
    team_size: int = 1
    seats: int = 0


class Now(Fact):
    whose: Who | None = None
    step: Step | None = None


class Holding(Fact):
    who: Who | None
    zone: Zone
    things: tuple[Thing, ...]
    on_top: bool = False
    opening: bool = False


class Listed(Statement):
    """Names with no verb, as from a decklist. None is left after binding."""

    things: tuple[Thing, ...]
    who: Who = SAME_PLAYER


class Involved(Statement):
    """A card named in passing: unless it is known, it is on the battlefield or is cast. None is left after binding."""

    thing: Thing
    who: Who = ME


class Identified(Statement):
    """ "It's Flooded Strand", "it's an enchantment". None is left after binding."""

    thing: Thing
    card: Thing
    otherwise: Statement | None = None
    """What it means if the thing is a real card, and that is news."""


class Absent(Statement):
    """ "I don't have a Swamp", "without the Anthem". None is left after binding."""

    things: tuple[Thing, ...]


class Lacks(Statement):
    """ "It doesn't have trample". None is left after binding."""

    thing: Thing
    word: str


class InState(Fact):
    """More about a permanent that is listed elsewhere, or else is assumed."""

    thing: Thing


class HasTriggered(Fact):
    """Told as having happened, for the play to bear out."""

    thing: Thing


class Pair(Fact):
    """The whole scenario was "Does this stop that?", so its situation is made up, and another may be tried."""

    source: Thing
    verb: str
    other: Thing
    inverted: bool = False
    """Whether it was "Does that get around this?"."""


class Standing(Fact):
    who: Who
    what: Literal[
        "life", "counters", "pool", "title", "speed", "spells", "lands", "draws", "mana", "tax", "commander damage",
        "devotion", "revolt", "morbid",
    ]  # fmt: skip
    amount: int = 0
    word: str = ""
    thing: Thing | None = None


class Timing(Node):
    at_once: bool = False
    """At the player's next priority, whatever is on the stack."""
    responding_to: Thing | None = None
    during: Thing | None = None
    resolving: bool = False
    """Whether `during` is resolving, rather than being cast or activated."""
    steps: tuple[Step, ...] = ()
    whose: Who | None = None
    next: bool = False
    """Whether the current step doesn't count."""
    next_turn: bool = False
    turn: int = 0
    perhaps_at_once: bool = False
    """Whether the words leave it open that it is a response."""
    story: Literal["", "last turn", "on arrival", "before", "in combat", "first", "feared"] = ""
    """A time that other statements have to bring about. None is left after binding."""


UNTIMED = Timing()
AT_ONCE = Timing(at_once=True)


class Share(Node):
    amount: int
    to: Party


class Details(Node):
    """The endings of a cast or an activation."""

    targets: tuple[Party, ...] = ()
    shares: tuple[Share, ...] = ()
    modes: tuple[int, ...] = ()
    keywords: tuple[str, ...] = ()
    paid_with: tuple[Thing, ...] = ()
    spliced: tuple[Thing, ...] = ()
    answers: "tuple[Answer, ...]" = ()
    x: int | None = None
    life: int | None = None
    mana: ManaCost | None = None
    figure: int | None = None
    """How much it is told as doing, as in "I deal 5 with it". After binding, only one that the card doesn't print."""
    gist: str = ""
    """A word of what an ability is activated for, which tells it from the others."""
    mode_words: tuple[str, ...] = ()
    """Modes by what they do. None is left after binding, nor of those below."""
    earlier_spells: int | None = None
    against: Thing | None = None
    """The spell or ability that it is meant to foil."""
    purpose: "Question | None" = None
    """What it is meant to bring about."""


PLAIN = Details()
EVERY_MODE = "all"
"""Among the `mode_words`."""
FREELY = "an effect that waives its cost"
"""Among the `keywords` of a cast that some unnamed card allows."""
UNAIMED = "no target"
"""Among the `keywords` of a cast that is meant to have none."""


class Deed(Node): ...


class Action(Deed):
    """Something that a player does, and that may be illegal."""


class Play(Action):
    what: Thing
    details: Details = PLAIN
    as_spell: bool = True
    """False for "play", which is a cast unless the card is a land."""


class Activate(Action):
    what: Thing
    details: Details = PLAIN
    for_mana: bool = False


class Use(Action):
    """A cast, an activation or an attack, whichever suits the card. None is left after binding."""

    what: Thing
    details: Details = PLAIN
    verb: str = ""


class ByKeyword(Action):
    """Whatever using that keyword is, on the card that has it. None is left after binding."""

    word: str
    what: Thing | None = None
    """That card, or what it is used on."""
    details: Details = PLAIN


class Likewise(Deed):
    """ "So does Bob". None is left after binding."""

    for_real: bool = False
    """Whether it does what was only asked about: "if I do"."""


class Amended(Deed):
    """More about the last cast, or the moment of the last question. None is left after binding."""

    details: Details


class Meant(Deed):
    """ "Sorry, I meant Murder". None is left after binding."""

    what: Thing


class Reached(Deed):
    """The life total that the actions so far have led to."""

    life: int


class Affects(Deed):
    """ "Does Shock kill it?": an action and, given a `verb`, a question. None is left after binding."""

    source: Thing
    verb: str
    other: Thing


class Pending(Deed):
    """ "Rancor is on the stack": it was cast, and what comes next is in response. None is left after binding."""

    what: Thing
    details: Details = PLAIN


class Kills(Deed):
    """By whatever means the card has. None is left after binding."""

    source: Thing
    other: Thing


class Made(Deed):
    """ "A Construct from Urza's Saga": the card's token, however it came to be made. None is left after binding."""

    source: Thing


class Special(Action):
    name: str
    what: Thing
    details: Details = PLAIN


class Concede(Action): ...


class Pass(Action): ...


class Respond(Action):
    """Only ever asked about: whether the player gets priority."""

    at_all: bool = False
    """Whether there need be nothing to respond to."""


class Attack(Action):
    attackers: tuple[Thing, ...]
    defender: Party | None = None


class Block(Action):
    attackers: tuple[Thing, ...] = ()
    blockers: tuple[Thing, ...] = ()


class Happening(Action):
    """An unnamed effect. It refers to its parties as `Bound("0")` and `Bound("1")`."""

    parties: tuple[Party, ...]
    effect: Effect
    zone: Zone = Zone.BATTLEFIELD
    """Where the first party is looked for; outside the game for something that enters."""
    together: bool = False
    """Whether all the parties are `Bound("0")`."""
    all_along: bool = False
    """Whether it describes the start: "it has trample"."""
    voluntary: bool = False
    """Whether it was told with a word for paying a cost, such as "sac"."""
    perhaps_told: bool = False
    """Whether it may only tell what the action before it has brought about: "I cast Opt and draw"."""
    or_else: "Activate | None" = None
    """An ability whose cost it may be instead."""
    controller: Who | None = None
    """Of the effect, if it isn't the player who follows it."""
    words: str = ""
    """How to tell it, if nobody typed it."""


class Resolves(Deed):
    what: Thing | None = None


class RunOn(Deed):
    """Play until the item's step is over."""


class Answer(Deed):
    party: Party | None = None
    word: str = ""
    number: int | None = None
    topic: Topic | None = None
    """The only kind of decision that it serves."""
    serves: Thing | None = None
    every_time: bool = False


class Question(Deed):
    asks: str
    about: Party | None = None
    kind: Kind | None = None
    word: str = ""
    amount: int | None = None
    other: Party | None = None
    zone: Zone | None = None
    combat_only: bool = False
    outside_combat: bool = False
    """Whether it is about the damage of an ability, and not all that its source deals."""
    whose: Who | None = None
    """Of the `zone`."""
    asks_when: bool = False
    this_turn: bool = False
    """Whether it counts only what happens in the turn in which it is asked."""
    which: Literal["all", "any", "none", "only"] = "all"
    """How many of those that it is about have to fit."""
    either: bool = False
    """Whether it offers another answer, so that a "yes" or a "no" would say nothing."""
    beyond: Literal["", "the usual", "before"] = ""
    """Whether it asks for more than that: "extra life", "draw again"."""
    unchecked: Literal[
        "", "the order", "how long it lasts", "what causes it", "the rest", "each one", "other plays"
    ] = ""
    """What its words also claim, and the answer doesn't show. A "yes" would vouch for that."""
    on_arrival: bool = False
    """Whether a status is asked of the moment at which it enters."""
    possible: bool = False
    """Whether it asks if a player can, so that a choice which brings it about makes a "yes"."""
    required: bool = False
    """Whether it asks if a player has to, so that a choice which avoids it makes a "no"."""


class Item(Statement):
    who: Who | None
    deed: Deed
    when: Timing = UNTIMED
    asked: bool = False
    """Whether the action is only asked about: "Can I…?"."""
    inverted: bool = False
    """Whether the question was put the other way round: "Does it stop…?"."""
    implied: bool = False
    """Whether nobody stated it, and it was taken for granted."""
    any_chance: bool = False
    """Whether any priority before the stack empties will do for what is asked."""

    @property
    def is_question(self) -> bool:
        return self.asked or isinstance(self.deed, Question)


class Script(NamedTuple):
    facts: tuple[Fact, ...]
    items: tuple[Item, ...]
    players: tuple[str, ...]
    """In order of first mention."""
    what_ifs: "tuple[Script, ...]" = ()
    """The same scenario with something changed, for each question that asks for that."""

    @property
    def cards(self) -> list[str]:
        """The real ones that are named, in a "what if" too."""
        named = (thing.card for part in (*self.facts, *self.items) for thing in find(part, Thing) if thing.card)
        return list(dict.fromkeys([*named, *(card for other in self.what_ifs for card in other.cards)]))


class Scenario(NamedTuple):
    """A script, and the asker's own words, which the referee never sees."""

    script: Script
    typed: tuple[str, ...]
    """For each item. Then, for each "what if", its own words and those of its items."""
    readings: tuple[str, ...]
    """How each short or misspelt name was read."""
    unused: tuple[str, ...] = ()
    """The sizes and figures that were typed, and that neither the script nor a named card has."""
