"""Words for a script's questions."""

from engine.abilities.terms import Zone
from engine.game.trace import Name, listed, plural
from engine.game.wording.nodes import with_article, zone_words
from rulings.scenario import script as said
from rulings.scenario.playback.parties import name_of, possessive, words_for
from rulings.scenario.stand_ins import described

_ABOUT_SOMETHING = {
    "dies": "{do} {0} die",
    "survives": "{do} {0} survive",
    "gone": "{be} {0} gone",
    "sacrificed": "{be} {0} sacrificed",
    "goes": "{do} {0} go to {place}",
    "in": "{be} {0} {where}",
    "keeps": "{other_does} {other} keep {0}",
    "back": "{other_does} {other} get {0} back",
    "countered": "{be} {0} countered",
    "cast": "can {0} be cast",
    "resolves": "{do} {0} resolve",
    "fizzles": "{do} {0} fizzle",
    "enters": "{do} {0} enter",
    "returns": "{do} {0} return",
    "triggers": "{do} {0} trigger",
    "triggered": "{do} {0} get a trigger",
    "times": "How many triggers {do} {0} get",
    "chosen": "can {other} choose {0}",
    "acts": "What {do} {0} do",
    "affected": "{be} {0} affected",
    "does": "{do} {0} {word}",
    "loses": "{do} {0} lose",
    "wins": "{do} {0} win",
    "fate": "What happens to {0}",
    "what": "What {be} {0}",
    "is": "{be} {0} {a_kind}",
    "status": "{be} {0} {word}",
    "strikes first": "{do} {0} deal damage first",
    "attached": "{be} {0} attached",
    "unattached": "{be} {0} unattached",
    "connects": "{do} {0} deal damage to a player",
    "has": "{do} {0} have {word}",
    "lacks": "{do} {0} lose {word}",
    "boosted": "{do} {0} change size",
    "controller": "Who controls {0}",
    "cost": "What {do} {0} cost",
    "mana value": "What is the mana value of {0}",
    "makes": "What mana {do} {0} make",
    "life": "What is {0:'s} life total",
    "counters": "How many {word} counters {do} {0} have",
    "has counters": "{do} {0} have {amount} {word} counters",
    "gets counters": "{do} {0} get {amount} {word} counters",
    "paid": "How much mana {do} {0} pay",
    "mana": "How much mana {do} {0} have",
    "devotion": "What is {0:'s} devotion to {word}",
    "land plays": "How many lands can {0} play",
    "zone": "How many {kinds} {do} {0} have {where}",
    "untapping": "How many permanents {do} {0} untap",
    "leads": "can {0} be a commander",
    "speed": "What is {0:'s} speed",
    "targeted": "can {0} be targeted",
    "hand": "How many cards {do} {0} have in hand",
    "owns": "How many {kinds} {do} {0} end up with",
}
_FIGURES = {
    "draws": ("draw", "cards"),
    "receives": ("get", "cards"),
    "takes": ("take", "damage"),
    "deals": ("deal", "damage"),
    "gains": ("gain", "life"),
    "pays": ("lose", "life"),
    "drains": ("drain", "life"),
    "tokens": ("get", "{kinds}"),
    "sacrifices": ("sacrifice", "permanents"),
    "exiles": ("exile", "cards"),
    "reveals": ("reveal", "cards"),
    "mills": ("mill", "cards"),
    "discards": ("discard", "cards"),
    "adds": ("add", "mana"),
    "copies": ("get", "copies"),
}
_IN_GENERAL = {
    "happens": "What happens",
    "changes": "What happens",
    "wins": "Who wins",
    "legal": "Is that legal",
    "works": "Does that work",
    "damage": "How much damage is dealt",
    "through": "How much damage goes through",
    "prevented": "How much damage is prevented",
    "zone": "How many {kinds} are {where}",
    "deaths": "What dies",
    "left": "What is left",
    "combats": "Is there another combat phase",
    "commander damage": "Is that commander damage",
    "chooses": "Who chooses",
    "priority": "Who has priority",
    "order": "In what order do things resolve",
    "life": "What are the life totals",
    "triggered": "Does {trigger} trigger",
    "times": "How many triggers are there",
    "protects": "Does {word} matter",
    "does": "Does anyone {word}",
    "gets counters": "Does anything get {word} counters",
}
_WANTING_A_YES = {
    "makes": "{do} {0} make {word} mana",
    "damage": "Is any damage dealt",
    "through": "Does any damage go through",
    "deaths": "Does anything die",
    "triggered": "Does {word} trigger",
    "triggers": "Does {0:'s} {word} trigger",
    "boosted": "{do} {0} get {word}",
    "cost": "{be} {0} free of mana",
}
_WITH_A_FIGURE = {
    "does": "{do} {0} {word} {amount}",
    "triggered": "{do} {0} get {amount} triggers",
    "damage": "Is {amount} damage dealt",
}
_PLACES = {Zone.EXILE: "exile", Zone.COMMAND: "the command zone"}


def _subject(party: said.Party) -> tuple[Name, bool]:
    """What a pronoun was taken for, and whether it takes a plural verb."""
    if isinstance(party, said.Who):
        return name_of(party), party == said.ME
    if party.antecedents and not party.ability:
        meant = party.antecedents if party.pronoun == "them" else party.antecedents[:1]
        return Name(listed([words_for(one) for one in meant])), sum(one.count for one in meant) > 1
    return name_of(party), party.count > 1


def _template(deed: said.Question) -> str:
    if deed.amount is not None and deed.asks in _WITH_A_FIGURE:
        return _WITH_A_FIGURE[deed.asks]
    if deed.word and deed.asks in _WANTING_A_YES:
        return _WANTING_A_YES[deed.asks]
    if deed.asks in _FIGURES:
        verb, unit = _FIGURES[deed.asks]
        verb = "make" if deed.asks == "tokens" and isinstance(deed.about, said.Thing) else verb
        many = "much" if unit in ("damage", "life", "mana") else "many"
        if not deed.about and not deed.word:
            return f"Who {Name('anyone'):{verb}} how {many} {unit}"
        return f"{{do}} {{0}} {verb} {{amount}} {unit}" if deed.word else f"How {many} {unit} {{do}} {{0}} {verb}"
    if deed.asks == "triggers" and isinstance(deed.about, said.Thing) and deed.about.ability:
        return "Does {0} happen"
    if deed.asks == "life" and deed.amount is not None:
        return "{do} {0} end at {amount} life"
    if deed.asks == "times" and isinstance(deed.about, said.Thing):
        return "How often {do} {0} trigger"
    return (_ABOUT_SOMETHING if deed.about else _IN_GENERAL).get(deed.asks, "(not understood)")


def question_words(deed: said.Question) -> str:
    name, several = _subject(deed.about) if deed.about else (Name("anyone"), False)
    other, others = _subject(deed.other) if deed.other else (Name(""), False)
    if deed.which != "all":
        name, several = Name(f"{deed.which}{' of' * (deed.which != 'only')} {name}"), several
    kind, zone = described(deed.kind) if deed.kind else "token", deed.zone or Zone.BATTLEFIELD
    is_a_noun = deed.kind and (deed.kind.size or deed.kind.marks or deed.kind.types not in ((), ("Legendary",)))
    text = _template(deed).format(
        name,
        do="do" if several else "does",
        be="are" if several else "is",
        other=other,
        other_does="do" if others else "does",
        word=deed.word,
        trigger=deed.word or "anything",
        amount="any" if deed.amount is None else deed.amount,
        a_kind=with_article(kind) if is_a_noun else kind,
        kinds=kind if deed.kind and deed.kind.name else plural(kind.removesuffix("s")),
        place=_PLACES.get(zone, f"{possessive(words_for(deed.whose)) if deed.whose else 'a'} {zone}"),
        where=zone_words(zone),
    )
    if deed.amount == 1:
        text = text.removesuffix("s")
    text = " ".join([*text.split(), *["again"] * (deed.beyond == "before"), *["in that turn"] * deed.this_turn])
    text = text[0].lower() + text[1:]
    link = "by" if deed.asks == "affected" else "because of"
    return f"{text} {link} {other}" if isinstance(deed.other, said.Thing) else text
