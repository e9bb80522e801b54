"""Words for a script's facts and actions."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from engine.abilities.mana import spoken
from engine.abilities.terms import COMBAT_PHASE, MAIN_PHASES, Zone
from engine.game.choices import Topic
from engine.game.trace import Name, listed, sentence
from rulings.scenario import script as said
from rulings.scenario.playback.parties import list_of, name_of, possessive, words_for
from rulings.scenario.playback.questions import question_words
from rulings.scenario.script import Script

_SETTINGS = {
    "commander": "It is a Commander game",
    "two-headed": "It is a Two-Headed Giant game",
    "start": "It is the start of the game",
    "mana tracked": "Mana is tracked",
    "day": "It is day",
    "night": "It is night",
    "types unsaid": "Which card types isn't said",
    "no attack": "That attack is not made",
}
_STANDINGS = {
    "life": "{0} {0:be} at {amount} life",
    "counters": "{0} {0:have} {amount} {word} counters",
    "pool": "{0} {0:have} {word} floating",
    "title": "{0} {0:have} the title: {word}",
    "speed": "{0:'s} speed is {amount}",
    "spells": "{0} {0:have} cast {amount} spell{s} this turn",
    "lands": "{0} {0:have} played {amount} land this turn",
    "draws": "{0} {0:have} drawn {amount} card this turn",
    "revolt": "A permanent that {0} controlled has left the battlefield this turn",
    "morbid": "A creature has died this turn",
    "tax": "{0:'s} commander has been cast {amount}×",
    "commander damage": "{0} {0:have} {amount} commander damage from {thing}",
}
_WAYS = {"alternative": "an alternative cost", "additional": "its additional cost"}
_ANSWERS = {
    Topic.TARGET: "{0} {0:target} {what}",
    Topic.KEEP: "{0} {0:keep} {what}",
    Topic.REPLACEMENT: "{0} {0:put} {what} first",
    Topic.TRIGGER_ORDER: "{0} {0:stack} {what} first",
    Topic.GRAVEYARD_ORDER: "{0} {0:put} {what} in first",
    Topic.COIN: "{0} will {what} the flip",
    Topic.DIE: "{0} {0:roll} {what}",
}


def _fact(fact: said.Fact) -> str:
    match fact:
        case said.Setting(what):
            return _SETTINGS[what]
        case said.Seating(players, size, seats):
            return (
                f"{'Teams' if size > 1 else 'Turn order'}: {list_of(players)}"
                if players
                else f"There are {seats} players"
            )
        case said.Now(whose, step):
            return f"It is {possessive(words_for(whose) if whose else '')} {step or 'turn'}"
        case said.Holding(_, Zone.BATTLEFIELD, ()):
            return ""
        case said.Holding(who, Zone.BATTLEFIELD, things):
            return sentence(
                "{0} {0:control} {what}" if who else "{what} on the battlefield",
                (name_of(who),),
                {"what": list_of(things)},
            )
        case said.Holding(who, zone, things, on_top):
            return sentence(
                "{top}{0:'s} {zone}: {what}",
                (name_of(who),),
                {
                    "top": "top of " * on_top,
                    "zone": "command zone" if zone is Zone.COMMAND else zone,
                    "what": list_of(things) or "empty",
                },
            )
        case said.Standing(who, what, amount, word, thing):
            word = spoken(re.findall(r"\{(.+?)\}", word)) if what == "pool" else word
            return sentence(
                _STANDINGS[what],
                (name_of(who),),
                {"amount": amount, "s": "s" * (amount != 1), "word": word, "thing": name_of(thing).text},
            )
    return (
        words_for(fact.thing)
        if isinstance(fact, said.InState) and (fact.thing.state or fact.thing.whose or not fact.thing.pronoun)
        else ""
    )


def _timing(when: said.Timing) -> Iterator[str]:
    if when.turn or when.next_turn:
        yield f"on turn {when.turn}" if when.turn else "next turn"
    if when.steps or when.whose:
        step = {COMBAT_PHASE: "combat", MAIN_PHASES: "main phase", (): "turn"}.get(when.steps) or when.steps[0]
        yield f"in {possessive(words_for(when.whose) if when.whose else '')} {'next ' * when.next}{step}"
    if when.responding_to:
        yield f"in response to {words_for(when.responding_to)}"
    if when.during:
        yield f"while {words_for(when.during)} is {'resolving' if when.resolving else 'being cast'}"
    if when.perhaps_at_once:
        yield "afterwards or in response"
    if when.at_once and not when.responding_to:
        yield "in response"


def _details(details: said.Details) -> Iterator[str]:
    yield from (f"with {_WAYS.get(keyword, keyword)}" for keyword in details.keywords)
    yield from [f"with X={details.x}"] * (details.x is not None)
    yield from [f"for {details.figure}"] * (details.figure is not None)
    yield from [f"choosing mode {listed(list(map(str, details.modes)))}"] * bool(details.modes)
    yield from [f"targeting {list_of(details.targets)}"] * bool(details.targets and not details.shares)
    yield from (f"{share.amount} to {words_for(share.to)}" for share in details.shares)
    yield from [f"using {list_of(details.paid_with + details.spliced)}"] * bool(details.paid_with + details.spliced)
    yield from [f"paying {details.life} life"] * bool(details.life)
    yield from [f"paying {details.mana}"] * bool(details.mana)
    chosen = [_answer(one) for one in details.answers if one.word != "yes" or len(details.answers) == 1]
    yield from [f"choosing {listed(chosen)}"] * (bool(chosen) and said.UNAIMED not in details.keywords)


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
            return "activate", f"{words_for(what)} {'for mana' * for_mana} {how}"
        case said.Special(name, what):
            verb, _, rest = name.removesuffix(" effect").partition(" ")
            return verb, f"{words_for(what)} {rest} {how}"
        case said.Attack(attackers, defender):
            return "attack", f"{words_for(defender) if defender else ''} with {list_of(attackers)}"
        case said.Block(attackers, blockers):
            return "block", f"{list_of(attackers)} with {list_of(blockers) or 'nothing'}"
    return {said.Concede: "concede", said.Pass: "pass"}.get(type(deed), "respond"), ""


def _item(item: said.Item, typed: str) -> str:
    deed, who, when = item.deed, name_of(item.who), ", ".join(_timing(item.when))
    match deed:
        case said.RunOn():
            return f"Play goes on, ending {when}"
        case said.Happening():
            first = "by what came before, or else " * deed.perhaps_told
            return f"{deed.words or typed} ({first}by an unnamed effect{', or as a cost' * bool(deed.or_else)})"
        case said.Question():
            text = question_words(deed)
        case said.Reached(life):
            text = f"after that {who} {who:be} at {life} life"
        case said.Resolves(what):
            text = f"{words_for(what) if what else 'the top of the stack'} resolves"
        case said.Answer(word="no") if not item.who:
            text = "everyone chooses no"
        case said.Answer(topic=topic):
            text = (_ANSWERS.get(topic, "") if topic else "").format(
                who, what=_answer(deed)
            ) or f"{who} {who:choose} {_answer(deed)}"
        case said.Attack(attackers, defender) if not item.who:
            text = (
                f"{'can ' * item.asked}{list_of(attackers)} "
                f"attack{'s' * (len(attackers) == 1 and not item.asked)} "
                f"{words_for(defender) if defender else ''}"
            )
        case said.Block(attackers, ()):
            text = f"nothing blocks {list_of(attackers)}" if attackers else "no blocks"
        case said.Block(attackers, blockers) if not item.who:
            text = (
                f"{'can ' * item.asked}{list_of(blockers) or 'nothing'} "
                f"block{'s' * (len(blockers) < 2 and not item.asked)} {list_of(attackers)}"
            )
        case said.Action():
            verb, rest = _action(deed)
            who = who if item.who else Name("their controller")
            text = f"can {who} {verb} {rest}" if item.asked else f"{who} {who:{verb}} {rest}"
        case _:
            text = typed
    if item.who and item.who != said.ME and text.startswith(who.text):
        text = text.replace(f" {possessive(who.text)} ", " their ")
    if item.inverted and item.asked and item.when.at_once:
        return f"can another player act first, or {text}"
    text = f"is this stopped: {text}" if item.inverted else text
    return f"{when}, {text}" if when else text


def played_back(script: Script, typed: Sequence[str]) -> list[str]:
    start = len(script.items)
    lines = _lines(script, typed[:start])
    told = Counter(lines)
    for other in script.what_ifs:
        own = Counter(_lines(other, typed[start + 1 : start + 1 + len(other.items)]))
        new, old = " ".join(own - told), " ".join(one for one in told - own if not one.endswith("?"))
        lines.append(f"What if: {new}" + f" Instead of: {old}" * bool(old) if new else f"What if, without: {old}")
        start += 1 + len(other.items)
    return lines


def _lines(script: Script, typed: Sequence[str]) -> list[str]:
    lines = [(_fact(fact), ".") for fact in script.facts]
    lines += [
        (_item(item, words), "?" if item.is_question else ".")
        for item, words in zip(script.items, typed, strict=True)
        if not (item.implied and isinstance(item.deed, said.Answer))
    ]
    lines = [one for place, one in enumerate(lines) if one not in lines[:place][-1:] or " choose" not in one[0]]
    return [" ".join((line[:1].upper() + line[1:]).split()) + end for line, end in lines if line]
