"""The verdict: answers, refusals and doubts, what another choice would give, and names as a player says them."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from engine.abilities.node import find
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from engine.abilities.types import COLORS
from engine.game.game import Game
from engine.game.objects import GameObject
from engine.game.trace import Name
from engine.game.wording import stack
from rulings.referee.director import Director
from rulings.referee.doubts import doubt_about, settles_it, unused_choices
from rulings.referee.questions.overview import in_vain
from rulings.referee.questions.reasons import blank_looked_into, fruitless_search
from rulings.referee.questions.record import entries, without_filler
from rulings.referee.replies import NOT_UNDERSTOOD, WHAT_CHANGED
from rulings.result import Outcome, PlayerState
from rulings.scenario.script import Answer, Play, Question, Thing

_BY_CHANCE = re.compile(r"\b(flip|coin|roll|die|random)\b")
_PICKS = re.compile(r"(\S+ chooses?) (?!not |nothing|mode|“|\d+ (?:as|for))[^.]* for ([^.]+)\.")
_MOST_CHANGES = 4
_OF_DAMAGE = {"damage", "takes", "deals", "through", "counters", "gets counters"}
_ENDINGS = (". ", ".” ")
_MISREAD = "I may have misread this."
_CHECK = "Check how it was read, or say it more plainly."


def summary_of(changes: Sequence[str]) -> str:
    left_out = len(changes) - _MOST_CHANGES
    shown = changes if left_out < 2 else [*changes[:_MOST_CHANGES], f"There are {left_out} more changes."]
    return " ".join(shown) or "Nothing changes."


def _waited(director: Director) -> list[str]:
    """If the question is about the damage, a pump that came too late must not pass unmentioned."""
    asks = {one.deed.asks for one in director.items if isinstance(one.deed, Question)}
    late = [director.items[index].deed for index in sorted(director.after_combat) if index not in director.refused]
    cards = [director.namer.words_for(one.what) for one in late if isinstance(one, Play) and one.details.targets]
    return [
        f"{card} can't be cast during combat, so it comes after the damage." for card in cards[:1] if asks & _OF_DAMAGE
    ]


def _unchosen(director: Director) -> list[str]:
    """A summary of changes doesn't show that a stated choice was impossible."""
    told = [one.party for item in director.items for one in find(item, Answer) if one.topic is None]
    unused = [one for one in unused_choices(director) if one in told and isinstance(one, Thing)]
    return [f"Nothing here lets {director.namer.words_for(one)} be chosen." for one in unused[:1]]


def _untargetable(director: Director, said: str) -> list[str]:
    """Why a trigger did nothing to what it was aimed at, if it could target nothing at all."""
    removed = [entry for _, entry in entries(director.game, stack.NO_TARGETS) if unused_choices(director)]
    return [one.text for one in removed[:1] if str(one.words["reason"]) not in said]


def _catch(director: Director, said: str) -> list[str]:
    """After a "yes" to "Can I…?", why it comes to nothing once it is done for the next question."""
    is_done = any(one.asked and replace(one, asked=False) == after for one, after in pairwise(director.items))
    vain = in_vain(director.game) if is_done else None
    return [f"But there is a catch. {vain.body}"] if vain and vain.body not in said else []


def _without_repeats(answer: str, earlier: str) -> str:
    """Two answers may end in one reason."""
    head, _, reason = answer.rpartition(". ")
    return f"{head}." if head.count(". ") and reason in earlier else answer


def conclusion(director: Director, summary: str, has_changes: bool) -> str:
    """The verdict on one play."""
    replies = [one for _, one in sorted(director.replies.items())]
    answers = [one for one in replies if one not in (WHAT_CHANGED, NOT_UNDERSTOOD)]
    if doubt := doubt_about(director):
        rest = [one.answering(None).in_full("") for one in answers if one.body != doubt and one.text != "Yes."]
        return " ".join([_MISREAD, doubt, "As it was read:", *(rest or [summary]), _CHECK])
    direct = list(dict.fromkeys(one.in_full(summary) for one in answers))
    direct = [one for one in direct if not any(other != one and one in other for other in direct)]
    direct = [_without_repeats(one, " ".join(direct[:place])) for place, one in enumerate(direct)]
    reasons = [one.text for _, one in sorted(director.refused.items())][:1]
    reasons = reasons or [one.text for one in director.answerer.standing_objections][:1]
    objections = [f"Not allowed: {one}" for one in reasons if not any(one in text for text in direct)]
    if objections and settles_it(director):
        told = [f"No. That isn't allowed. {reasons[0]}"]
    elif direct:
        told = [*objections, *["Without that:"] * bool(objections), *direct]
        is_wanted = (
            bool(replies[0].yes) and replies[-1] == WHAT_CHANGED and has_changes and summary not in " ".join(told)
        )
        told += [summary] * (is_wanted and all(director.items[at].asked for at in sorted(director.replies)[:-1]))
        told += _waited(director) + _untargetable(director, " ".join(told)) + _catch(director, " ".join(told))
        told += ["I didn't understand the other question."] * (NOT_UNDERSTOOD in replies)
    else:
        # A summary must not pass for the answer to a question that wasn't understood.
        puzzled = ["I didn't understand the question, but this is what happens:"] * (NOT_UNDERSTOOD in replies)
        told = [*puzzled, *objections, *[summary] * (has_changes or not objections)]
        vain = None if has_changes or objections else in_vain(director.game)
        if vain and vain.body not in summary:
            told.append(vain.body)
        told += _unchosen(director) if replies and not objections else []
    misses_it = any(
        " no " in one.text and (one.yes is None or "enters”" in one.text) and "701.23b" not in one.rules
        for one in answers
    )
    search = fruitless_search(director.game) if misses_it or not direct else None
    denies = any((one.yes is False or " no " in one.text) and "combat damage" not in one.text for one in answers)
    unlisted = search or (blank_looked_into(director.game) if denies else None)
    return " ".join([*told, unlisted.text] if unlisted else told)


def with_plain_names(game: Game, text: str) -> str:
    things = without_filler(game)
    text = _with_stand_ins(game, things, _with_pronouns(game, things, text))
    text = re.sub(r"\b(\w+) (sacrifices|discards|exiles) \1's ", r"\1 \2 their ", text)
    text = re.sub(r"(?<=[a-z] )([a-z][^.]*\.”?) It \1", r"\1", text)  # Two cards may come to one reason.
    return re.sub(r"\b(\d+/\d+) is (an? \1)\b", r"\1 is still \2", text)


def _with_pronouns(game: Game, things: list[GameObject], text: str) -> str:
    """A clause's subject is "it" if it was that of the clause before."""
    known = [(thing, game.name(thing.id)) for thing in things]
    named = [name for name in {name for _, name in known} if name in text]
    if all(text.count(name) < 2 for name in named):
        return text
    names = "|".join(map(re.escape, sorted(named, key=len, reverse=True)))
    subject = re.compile(
        rf"(?P<quoted>“[^”]*”)|(?:^|(?<=[.:] )|(?<=” ))(?:(?P<name>(?:\S+'s |[Yy]our )?(?:{names}))(?= [a-z])|\S)"
    )
    cards = Counter(map(str.lower, {thing.identity: name for thing, name in known if not thing.is_ability}.values()))
    shared, last = [name for name, count in cards.items() if count > 1], ""

    def shortened(found: re.Match[str]) -> str:
        nonlocal last
        if found["quoted"] or text[found.start() :].lower().startswith("it "):
            return found[0]
        last = "" if " resolves first" in text[: found.start()] else last
        last = "" if text[found.start() - 2] != ":" and any(last.endswith(one) for one in shared) else last
        repeated, last = bool(last) and last == (found["name"] or "").lower(), (found["name"] or "").lower()
        return found[0] if not repeated else "it" if text[found.start() - 2] == ":" else "It"

    return subject.sub(shortened, text)


def _with_stand_ins(game: Game, things: list[GameObject], text: str) -> str:
    """A stand-in is "Opp's 5/5", or "the 5/5" if both players have one."""
    owners: dict[str, set[int]] = {}
    for thing in things:
        name = thing.card.name
        if (thing.zone in (Zone.BATTLEFIELD, Zone.STACK, Zone.COMMAND) or name[:1].isdigit()) and re.match(
            r"\d+/\d+ |\d+-mana |Token$|[a-z]", name
        ):
            owners.setdefault(name, set()).add(thing.owner)
    if not owners:
        return text

    def plainly(found: re.Match[str]) -> str:
        if found["quoted"]:
            return found[0]
        name, before = found["name"], text[: found.start()]
        name = name if name in owners else name.lower()
        short = re.sub(r"(?<=\d) creature$", "", name).replace("Token", "token")
        short = re.sub(rf"^(\d+/\d+) ({'|'.join(COLORS)})$", r"\2 \1", short)
        if re.search(r"(?i)(\b(the|an?|your|no|\d+)|'s) $", before) or (
            name == "Token" and re.search(r"[A-Z]\w+ $", before)
        ):
            return short
        if (
            not name[0].isdigit()
            and name != "Token"
            and before
            and not before.endswith((". ", ": ", "when ", " cast ", " attacking "))
        ):
            return found[0]
        if before.endswith("left with ") or re.search(r"left with [^.]*(,| and) $", before):
            return f"the {short}"
        whose = format(Name(game.name(min(owners[name]))), "'s") if len(owners[name]) == 1 else "the"
        return f"{whose[0].upper() + whose[1:] if not before or before.endswith(_ENDINGS) else whose} {short}"

    starting = [
        rf"(?:^|(?<=\. )){re.escape(name.capitalize())}(?= [a-z])"
        for name in owners
        if name.islower() and name[0].isalpha()
    ]
    names = "|".join([*map(re.escape, sorted(owners, key=len, reverse=True)), *starting])
    return re.sub(rf"(?P<quoted>“[^”]*”)|(?<![\w/+-])(?P<name>{names})\b", plainly, text)


def _assets(player: PlayerState) -> list[int]:
    board = player["battlefield"]
    return [
        -player["lost"],
        player["life"],
        -player["counters"].get("poison", 0),
        len(player["hand"]),
        len(board),
        sum(not one["tapped"] for one in board),
        sum((one["power"] or 0) + (one["toughness"] or 0) for one in board),
    ]


def _is_perverse(first: Outcome, other: Outcome) -> bool:
    """Whether a choice leaves its maker worse off in some way, and better off in none."""
    for words in (one for one in other["differs_by"] if not _BY_CHANCE.search(one)):
        gains = [
            (after - before) * (1 if words.startswith(f"{'You' if was['name'] == 'Me' else was['name']} ") else -1)
            for was, now in zip(first["players"], other["players"], strict=True)
            for before, after in zip(_assets(was), _assets(now), strict=True)
        ]
        if re.match(r"(\S+) chooses? (?i:\1) as the target", words):
            return True
        declines = " not to use " in words or " nothing " in words
        if (max(gains) <= 0 and (min(gains) < 0 or declines)) or (declines and len(other["differs_by"]) > 1):
            return True
    return False


def as_a_condition(words: str) -> str:
    if coin := re.search(r"\((.+)\) for the coin of", words):  # Nobody chooses that.
        return coin[1] if " " in coin[1] else f"the coin comes up {coin[1]}"
    words = re.sub(r"^You ", "you ", words.removesuffix("."))
    return re.sub(r"\b(chooses?) you as", r"\1 yourself as", words) if words.startswith("you ") else words


def _way_out(first: Outcome, others: Sequence[Outcome]) -> str:
    """For "do I have to?", if one choice turns the yes into a no."""
    for other in others if [one["yes"] for one in first["answers"]] == [True] else ():
        if [one["yes"] for one in other["answers"]] == [False] and len(other["differs_by"]) == 1:
            choice = as_a_condition(other["differs_by"][0])
            # Whom their spell targets isn't the asker's to choose.
            if not _BY_CHANCE.search(choice) and not re.match(
                r"((?!you )\S+ chooses .*|you choose yourself) as the target", choice
            ):
                return f"No, it is a choice. If {choice}: {other['verdict'].removeprefix('No. ')}"
    return ""


def verdict_of(outcomes: Sequence[Outcome], questions: Sequence[Question]) -> str:
    def gist(outcome: Outcome) -> object:
        answers = [one["text"] if one["yes"] is None else one["yes"] for one in outcome["answers"]]
        return answers or outcome["verdict"]

    first = outcomes[0]
    if any(one.required for one in questions) and (way_out := _way_out(first, outcomes[1:])):
        return way_out
    for other in outcomes[1:] if not first["verdict"].startswith(_MISREAD) else ():
        if other["verdict"].startswith(_MISREAD) or len(other["refused"]) > len(first["refused"]):
            continue
        is_an_assignment = (gist(first), gist(other)) == ([False], [True]) and "combat damage" in str(
            other["differs_by"]
        )
        if gist(other) != gist(first) and other["differs_by"] and (is_an_assignment or not _is_perverse(first, other)):
            sentences = re.split(r"(?<=[.”]) (?=[A-Z])", other["verdict"])
            new = [one for one in sentences if one not in first["verdict"]] or sentences
            instead = " and ".join(map(as_a_condition, other["differs_by"]))
            if new[0] == "Yes." and other["verdict"].startswith("Yes. You can ") and instead.startswith("you "):
                return f"Yes, if {instead}. Otherwise: {first['verdict']}"
            is_sought = [one.possible for one in questions] == [True] or re.match(
                "you choose .* as the target of .* trigger$", instead
            )
            if (
                is_sought
                and "doesn't resolve" not in first["verdict"]
                and (gist(first), gist(other)) == ([False], [True])
                and not _BY_CHANCE.search(instead)
            ):
                return f"Yes, if {instead}. {other['verdict'].removeprefix('Yes. ')}"
            if re.search(r"chooses? mode \d", instead) and "doesn't affect it" in first["verdict"]:
                return f"If {instead}: {other['verdict']} Otherwise it isn't affected."
            return f"{first['verdict']} But if {instead}: {' '.join(new)}"
    picks = (_PICKS.fullmatch(" ".join(one["differs_by"])) for one in outcomes[1:] if gist(one) != gist(first))
    chooser = next((one[1] for one in picks if one and one[2] in first["verdict"]), "")
    gives_up = chooser and re.search("sacrifice|discard", first["verdict"])
    return f"{first['verdict']} {chooser} which." if gives_up else first["verdict"]
