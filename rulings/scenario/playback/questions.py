"""Words for a script's questions."""

from engine.game.wording.nodes import with_article
from rulings.scenario import script as said
from rulings.scenario.playback.parties import name_of
from rulings.scenario.stand_ins import described

_QUESTIONS = {
    "happens": "What happens",
    "dies": "{do} {0} die",
    "survives": "{do} {0} survive",
    "countered": "Is {0} countered",
    "resolves": "{do} {0} resolve",
    "fizzles": "{do} {0} fizzle",
    "enters": "{do} {0} enter",
    "returns": "{do} {0} return",
    "triggers": "{do} {0} trigger",
    "times": "How often {do} {0} trigger",
    "loses": "{do} {0} lose",
    "wins": "{do} {0} win",
    "fate": "What happens to {0}",
    "what": "What is {0}",
    "is": "Is {0} {word}",
    "status": "Is {0} {word}",
    "has": "{do} {0} have {word}",
    "controller": "Who controls {0}",
    "cost": "What does {0} cost",
    "mana value": "What is {0:'s} mana value",
    "draws": "How many cards {do} {0} draw",
    "takes": "How much damage {do} {0} take",
    "deals": "How much damage {do} {0} deal",
    "gains": "How much life {do} {0} gain",
    "pays": "How much life {do} {0} lose",
    "life": "What is {0:'s} life",
    "tokens": "How many tokens {do} {0} get",
    "counters": "How many counters {do} {0} have",
    "sacrifices": "How many {do} {0} sacrifice",
    "mills": "How many cards {do} {0} mill",
    "makes": "What mana can {0} make",
    "paid": "How much {do} {0} pay",
    "mana": "How much mana {do} {0} have",
    "discards": "How many cards {do} {0} discard",
    "legal": "Is that legal",
    "damage": "How much damage is dealt",
    "through": "How much damage goes through",
}
_ANY = {
    "draws": "{do} {0} draw {word} cards",
    "takes": "{do} {0} take {word} damage",
    "deals": "{do} {0} deal {word} damage",
    "gains": "{do} {0} gain {word} life",
    "pays": "{do} {0} lose {word} life",
    "tokens": "{do} {0} get {word} tokens",
    "discards": "{do} {0} discard {word} cards",
    "through": "Does any damage go through",
}


def question_words(deed: said.Question) -> str:
    asks, about, kind, word = deed.asks, deed.about, deed.kind, deed.word
    template = _QUESTIONS.get(asks, "(not understood)") if about or asks != "wins" else "Who wins"
    words = {
        "do": "do" if name_of(about).text in ("you", "them") else "does",
        "word": with_article(described(kind)) if kind else word,
    }
    template = _ANY.get(asks, template) if word == "any" else template
    words["word"] = str(deed.amount or "any") if word == "any" else words["word"]
    return template.format(name_of(about), **words).replace("do them", "do they")
