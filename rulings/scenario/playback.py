"""A script in plain notation, so that the asker can see how their words were read."""

from collections.abc import Iterator, Sequence

from engine.abilities.terms import COMBAT_PHASE, MAIN_PHASES, Zone
from engine.game.choices import Topic
from engine.game.trace import Name, counted, listed, sentence
from engine.game.wording.nodes import with_article
from rulings.scenario import script as said
from rulings.scenario.script import Party, Script, Who
from rulings.scenario.stand_ins import described

_ORDINALS = ("last", "", "first", "second", "third", "fourth", "fifth")
_SETTINGS = {
    "commander": "It is a Commander game",
    "two-headed": "It is a Two-Headed Giant game",
    "start": "It is the start of the game",
    "mana tracked": "Mana is tracked",
    "day": "It is day",
    "night": "It is night",
}
_STANDINGS = {
    "life": "{0} {0:be} at {amount} life",
    "counters": "{0} {0:have} {amount} {word} counters",
    "pool": "{0} {0:have} {word} floating",
    "title": "{0} {0:have} the title: {word}",
    "speed": "{0:'s} speed is {amount}",
    "spells": "{0} {0:have} cast {amount} spells this turn",
    "lands": "{0} {0:have} played {amount} land this turn",
    "tax": "{0:'s} commander has been cast {amount}×",
    "commander damage": "{0} {0:have} {amount} commander damage from {thing}",
}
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
_ANSWERS = {
    Topic.TARGET: "{0} {0:target} {what}",
    Topic.KEEP: "{0} {0:keep} {what}",
    Topic.REPLACEMENT: "{0} {0:put} {what} first",
    Topic.TRIGGER_ORDER: "{0} {0:stack} {what} first",
    Topic.GRAVEYARD_ORDER: "{0} {0:put} {what} in first",
    Topic.COIN: "{0} will {what} the flip",
    Topic.DIE: "{0} {0:roll} {what}",
}


def _name(party: Party | None) -> Name:
    return Name(words_for(party) if party else "it")


def _status(status: said.Status) -> str:
    if status.what == "counters":
        return counted(status.amount, f"{status.word} counter".strip())
    other = words_for(status.other) if status.other else status.word
    return " ".join(
        filter(None, (str(status.amount) * bool(status.amount), status.what * (status.what != "designated"), other))
    )


def words_for(party: Party) -> str:
    if isinstance(party, Who):
        return "you" if party == said.ME else party.name
    noun = party.label or party.pronoun or (described(party.kind) if party.kind else "")
    noun += f" with {listed([line[:40] for line in party.kind.text])}" if party.kind and party.kind.text else ""
    noun = " ".join(filter(None, ("other" * party.other, _ORDINALS[min(party.place, 5) + 1] * bool(party.place), noun)))
    if party.count != 1:
        noun = f"{party.count}× {noun}"
    elif party.kind and not party.whose and not party.label and not party.kind.name:
        noun = f"{'every' if party.plural else 'the'} {noun}" if party.definite else with_article(noun or "card")
    noun = f"{_possessive(words_for(party.whose))} {noun}".strip() if party.whose else noun
    noun += f" ({', '.join(map(_status, party.state))})" * bool(party.state)
    if named := party.ability:
        if party.kind and party.kind.text == (named.start,):
            return named.start
        which = f"“{named.start}”" if named.start else f"{_ORDINALS[min(named.place, 5) + 1]} {named.kind}".strip()
        return f"{'its' if party.pronoun else _possessive(noun)} {which}"
    return noun


def _possessive(noun: str) -> str:
    return "the" if not noun else noun if noun.endswith(("'s", "your")) else format(Name(noun), "'s")


def _list(parties: Sequence[Party]) -> str:
    return listed(list(map(words_for, parties)))


def _fact(fact: said.Fact) -> str:
    match fact:
        case said.Setting(what):
            return _SETTINGS[what]
        case said.Seating(players, size, seats):
            return (
                f"{'Teams' if size > 1 else 'Turn order'}: {_list(players)}"
                if players
                else f"There are {seats} players"
            )
        case said.Now(whose, step):
            return f"It is {_possessive(words_for(whose) if whose else '')} {step or 'turn'}"
        case said.Holding(_, Zone.BATTLEFIELD, ()):
            return ""
        case said.Holding(who, Zone.BATTLEFIELD, things):
            return sentence(
                "{0} {0:control} {what}" if who else "{what} on the battlefield", (_name(who),), {"what": _list(things)}
            )
        case said.Holding(who, zone, things, on_top):
            return sentence(
                "{top}{0:'s} {zone}: {what}",
                (_name(who),),
                {
                    "top": "top of " * on_top,
                    "zone": "command zone" if zone is Zone.COMMAND else zone,
                    "what": _list(things) or "empty",
                },
            )
        case said.Standing(who, what, amount, word, thing):
            return sentence(
                _STANDINGS[what], (_name(who),), {"amount": amount, "word": word, "thing": _name(thing).text}
            )
    return words_for(fact.thing) if isinstance(fact, said.InState) else ""


def _timing(when: said.Timing) -> Iterator[str]:
    if when.turn or when.next_turn:
        yield f"on turn {when.turn}" if when.turn else "next turn"
    if when.steps or when.whose:
        step = {COMBAT_PHASE: "combat", MAIN_PHASES: "main phase", (): "turn"}.get(when.steps) or when.steps[0]
        yield f"in {_possessive(words_for(when.whose) if when.whose else '')} {'next ' * when.next}{step}"
    if when.responding_to:
        yield f"in response to {words_for(when.responding_to)}"
    if when.during:
        yield f"while {words_for(when.during)} is {'resolving' if when.resolving else 'being cast'}"
    if when.at_once:
        yield "in response"


def _details(details: said.Details) -> Iterator[str]:
    yield from (f"with {keyword}" for keyword in details.keywords)
    yield from [f"with X={details.x}"] * (details.x is not None)
    yield from [f"choosing mode {listed(list(map(str, details.modes)))}"] * bool(details.modes)
    yield from [f"targeting {_list(details.targets)}"] * bool(details.targets and not details.shares)
    yield from (f"{share.amount} to {words_for(share.to)}" for share in details.shares)
    yield from [f"using {_list(details.paid_with + details.spliced)}"] * bool(details.paid_with + details.spliced)
    yield from [f"paying {details.life} life"] * bool(details.life)
    yield from (f"choosing {_answer(answer)}" for answer in details.answers)


def _answer(answer: said.Answer) -> str:
    words = words_for(answer.party) if answer.party else answer.word
    return words if answer.number is None else f"{answer.number} to {words}" if words else str(answer.number)


def _action(deed: said.Action) -> tuple[str, str]:
    """A verb, and what follows it."""
    how = " ".join(_details(getattr(deed, "details", said.PLAIN)))
    match deed:
        case said.Play(what, _, as_spell):
            return "cast" if as_spell else "play", f"{words_for(what)} {how}"
        case said.Activate(what, _, for_mana):
            return "activate", f"{words_for(what)} {'for mana' * for_mana}{how}"
        case said.Special(name, what):
            verb, _, rest = name.partition(" ")
            return verb, f"{words_for(what)} {rest} {how}"
        case said.Attack(attackers, defender):
            return "attack", f"{words_for(defender) if defender else ''} with {_list(attackers)}"
        case said.Block(attackers, blockers):
            return "block", f"{_list(attackers)} with {_list(blockers) or 'nothing'}"
    return {said.Concede: "concede", said.Pass: "pass"}.get(type(deed), "respond"), ""


def _item(item: said.Item, typed: str) -> str:
    deed, who, when = item.deed, _name(item.who), ", ".join(_timing(item.when))
    match deed:
        case said.RunOn():
            return f"Play goes on, ending {when}"
        case said.Happening():
            return f"{typed} (by an unnamed effect)"
        case said.Question(asks, about, kind, word):
            template = _QUESTIONS.get(asks, "(not understood)") if about or asks != "wins" else "Who wins"
            words = {
                "do": "do" if _name(about).text in ("you", "them") else "does",
                "word": with_article(described(kind)) if kind else word,
            }
            template = _ANY.get(asks, template) if word == "any" else template
            words["word"] = str(deed.amount or "any") if word == "any" else words["word"]
            text = template.format(_name(about), **words).replace("do them", "do they")
        case said.Resolves(what):
            text = f"{words_for(what) if what else 'the top of the stack'} resolves"
        case said.Answer(topic=topic):
            text = (_ANSWERS.get(topic, "") if topic else "").format(
                who, what=_answer(deed)
            ) or f"{who} {who:choose} {_answer(deed)}"
        case said.Attack(attackers, defender) if not item.who:
            text = (
                f"{'can ' * item.asked}{_list(attackers)} "
                f"attack{'s' * (len(attackers) == 1 and not item.asked)} "
                f"{words_for(defender) if defender else ''}"
            )
        case said.Block(attackers, blockers) if not item.who:
            text = (
                f"{'can ' * item.asked}{_list(blockers) or 'nothing'} "
                f"block{'s' * (len(blockers) < 2 and not item.asked)} {_list(attackers)}"
            )
        case said.Action():
            verb, rest = _action(deed)
            who = who if item.who else Name("their controller")
            text = f"can {who} {verb} {rest}" if item.asked else f"{who} {who:{verb}} {rest}"
        case _:
            text = typed
    text = f"is this stopped: {text}" if item.inverted else text
    return f"{when}, {text}" if when else text


def played_back(script: Script, typed: Sequence[str]) -> list[str]:
    lines = [(_fact(fact), ".") for fact in script.facts]
    lines += [
        (_item(item, words), "?" if item.is_question else ".") for item, words in zip(script.items, typed, strict=True)
    ]
    return [" ".join((line[:1].upper() + line[1:]).split()) + end for line, end in lines if line]
