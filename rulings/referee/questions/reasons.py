"""Why something didn't happen."""

import re
from collections.abc import Iterator, Sequence

from engine.abilities import flow
from engine.abilities.ability import SpellAbility, Static, Triggered, expand
from engine.abilities.cards import BLANK
from engine.abilities.node import Ability, find
from engine.abilities.terms import Layer, Verb, Zone
from engine.effects.searching import EXILES_IT, ONLY_THE_TOP
from engine.game.events import Move
from engine.game.game import Game, is_player
from engine.game.objects import NOBODY, Id, Stacked
from engine.game.trace import Phrase, listed
from engine.game.wording import events, stack, turn
from engine.game.wording.stack import IF_FAILS, SILENCED, TRIGGERS_AGAIN
from rulings.referee.questions.lookalikes import lookalike
from rulings.referee.questions.record import ability_behind, current, entries, happened, histories, source_of, steps_to
from rulings.referee.replies import Reply, causes, entry_of, saying, telling_miss, told, why_missed

TRIGGERING = (stack.TRIGGERS, stack.TRIGGERED_MANA)
_STOPPING = (events.IMPOSSIBLE, events.PREVENTED, events.REPLACED)
_SETBACKS = (events.IMPOSSIBLE, events.PREVENTED, stack.NO_TARGETS, ONLY_THE_TOP, EXILES_IT)
_LONGEST_QUOTE = 200
_ABOUT_THE_CARD = re.compile(
    r"top card.*((its|that card's) mana value|[Ii]f (it's|that card is) an? |card is revealed)"
)
LIMITS = {
    "hexproof": ("Hexproof only stops an opponent from targeting it.", "702.11b"),
    "shroud": ("Shroud only stops it from being targeted.", "702.18a"),
    "ward": ("Ward only matters when an opponent targets it.", "702.21a"),
    "protection": ("Protection only stops damage, targeting, blocking and being enchanted or equipped.", "702.16"),
    "indestructible": ("Indestructible only stops it from being destroyed.", "702.12b"),
}
"""What each keyword that players trust too far really does."""


def limit_of(keyword: str) -> Reply | None:
    text, rule = LIMITS.get(keyword, ("", ""))
    return Reply(None, text, (rule,)) if text else None


def thwarted(game: Game, stacked: Sequence[Id]) -> Reply | None:
    """Why one of these spells or abilities did nothing."""
    for event in game.state.log:
        if isinstance(event, Move) and event.verb is Verb.COUNTER and event.subject in stacked:
            steps = steps_to(game, [event])
            if ability_behind(game, event).lower().startswith("ward"):
                text = "{0} is countered, because {1:'s} ward cost isn't paid."
                return saying(game, text, "702.21a", event.subject, event.source)._replace(steps=steps)
            text = "{0} is countered." if game.name(event.source).lower() == "an effect" else "{1} counters {0}."
            return saying(game, text, "701.6a", event.subject, event.source)._replace(steps=steps)
    for index, entry in entries(game, stack.FIZZLES, stack.NO_TARGETS, stack.IF_NOW_FALSE):
        if entry.about[0] not in stacked:
            continue
        before = game.trace[index - 1]
        if entry.phrase is not stack.FIZZLES or before.phrase is not stack.ILLEGAL_TARGET:
            return told(game, index)
        if before.about[0] not in game.state.objects and "new object" in str(before.words["reason"]):
            back = any(game.on_battlefield(one) for objects in histories(game, before.about[:1]) for one in objects)
            text = "{0} doesn't resolve: its target " + ("came back as a new object." if back else "is gone.")
            return saying(game, text, "608.2b 400.7", entry.about[0])._replace(steps=(*causes(game, index), index - 1))
        why = saying(game, "{0} has no legal target left, so it doesn't resolve.", "608.2b", entry.about[0])
        return why.then(Reply(None, str(before.words["reason"]), before.rules, (*causes(game, index), index - 1)))
    return None


def abilities_of(game: Game, objects: Sequence[Id]) -> list[Id]:
    """Those that were on the stack."""
    put = entries(game, stack.ON_THE_STACK, stack.ACTIVATES, stack.NO_TARGETS)
    return [
        one for _, entry in put for one in entry.about[:2] if one not in objects and source_of(game, one) in objects
    ]


def why_no_trigger(game: Game, objects: Sequence[Id], topic: str = "") -> Reply:
    """`topic` is a pattern for the text of the abilities in question."""
    entity = current(game, objects)

    def wanted(ability: object) -> bool:
        return isinstance(ability, Triggered) and bool(re.search(topic, ability.text, re.IGNORECASE))

    for index, entry in reversed(list(enumerate(game.trace))):
        if entry.phrase in (IF_FAILS, SILENCED) and entry.about[0] in objects:
            return told(game, index)
    abilities = [one for thing in objects for one in expand(game.view(thing).abilities) if wanted(one)]
    if any(map(wanted, expand(game[entity].printed.abilities))) and not any(
        map(wanted, expand(game.view(entity).abilities))
    ):
        applied = game.board.applied.get(entity, ())
        sources = [one.source for one in applied if one.change.layer in (Layer.TYPE, Layer.ABILITY)]
        sources = [
            one for one in sources if all("in addition to" not in own.text for own in game.view(one).abilities)
        ] or sources
        text = "{0} doesn't trigger: it has lost that ability" + (", because of {1}." if sources else ".")
        return saying(game, text, "603.2 613.1", entity, *sources[-1:])
    if not abilities:
        return saying(
            game, "{0} has no such triggered ability." if topic else "{0} has no triggered ability.", "603.1", entity
        )
    misses = [one for one in game.misses if one.frame.source in objects and wanted(one.frame.ability)]
    waits_for = listed([f"“{one.text.partition(',')[0]}”" for one in dict.fromkeys(abilities)], "or")
    if instead := _instead_of_dying(game, objects, " ".join(one.text for one in abilities)):
        return saying(game, "{0} doesn't trigger: {why}", "603.2 700.4", entity, why=instead.text)._replace(
            steps=instead.steps
        )
    if abilities[0].text.lower() == "exalted":
        return saying(game, "{0} doesn't trigger: no creature attacks alone.", "702.83", entity)
    if miss := telling_miss(game, misses):
        rule = "603.4" if miss.on == NOBODY else "603.2"
        text, why = "{0} doesn't trigger: {why}.", why_missed(game, miss)
        at_a_player = miss.frame.ability is not None and re.search("player|opponent", miss.frame.ability.text)
        if miss.event.verb is Verb.DAMAGE and at_a_player and (block := blocked(game, [miss.event.actor, *objects])):
            return saying(game, "{0} doesn't trigger.", rule, entity).then(block)
        return saying(game, text, rule, entity, why=why)._replace(steps=causes(game, entry_of(game, miss.event)))
    found = saying(game, "{0} doesn't trigger: nothing here fits {what}.", "603.2", entity, what=waits_for)
    if "," not in abilities[0].text or re.match("[IV]+,", abilities[0].text):
        head = re.split("[—,]", abilities[0].text)[0].strip()
        what = f"chapter {head}" if re.fullmatch("[IV]+", head) else head.lower()
        found = saying(game, "Nothing here triggers {what} on {0}.", "603.2", entity, what=what)
    stopped = list(_stops(game, "|".join(re.findall(r"draw|damage|life|counter|enter", waits_for)) or "^$"))
    return found.then(stopped[-1] if stopped else lookalike(game, waits_for))


_ON_DYING = re.compile(r"\bdies?\b|graveyard from|^(persist|undying|modular|afterlife)", re.IGNORECASE)


def _instead_of_dying(game: Game, objects: Sequence[Id], text: str) -> Reply | None:
    left = [one for one in game.state.log if isinstance(one, Move) and one.origin is Zone.BATTLEFIELD]
    left = [one for one in left if one.subject in objects or "this creature dies" not in text]
    if not _ON_DYING.search(text) or not left or any(one.to is Zone.GRAVEYARD for one in left):
        return None
    move = left[-1]
    replaced = [entry.about[0] for _, entry in entries(game, events.REPLACED) if "instead" in entry.text]
    by = replaced[-1] if replaced and move.replaced_by else move.source
    where = "is exiled" if move.to is Zone.EXILE else f"goes to the {move.to}"
    finality = by == move.subject and "finality" in game[by].counters
    because = f" because of {'its finality counter' if finality else game.name(by)}" * (by != NOBODY)
    text = f"{game.name(move.subject)} {where}{because}, which isn't dying."
    return Reply(None, text, (), steps_to(game, [move]))


def blocked(game: Game, attackers: Sequence[Id] | None = None) -> Reply | None:
    for event in game.state.log:
        if event.verb is Verb.BLOCK and (attackers is None or event.subject in attackers):
            gone = not any(one.verb is Verb.DAMAGE and one.actor == event.subject for one in game.state.log)
            steps = tuple(index for index, _ in entries(game, turn.BLOCKS))
            if gone and game.on_battlefield(event.subject) and not game.on_battlefield(event.actor):
                text, rules = "{0} stays blocked although its blocker is gone.", "509.1h 510.1c"
            else:
                text, rules = "{0} is blocked, so it deals no damage to a player.", "510.1c"
            return saying(game, text, rules, event.subject)._replace(steps=steps)
    return None


def stopping(game: Game, index: int) -> Reply:
    """An entry that forbids, prevents or replaces something."""
    entry = game.trace[index]
    if entry.phrase is not events.PREVENTED or entry.about[0] != entry.about[2]:
        return told(game, index)
    by = " by protection" * any(rule.startswith("702.16") for rule in entry.rules)
    by = by or " by a shield counter" * any(rule.startswith("122.1") for rule in entry.rules)
    found = saying(game, "The damage from {1} to {2} is prevented{by}.", " ".join(entry.rules), *entry.about, by=by)
    return found._replace(steps=causes(game, index))


def _stops(game: Game, topic: str, phrases: Sequence[Phrase] = _STOPPING) -> Iterator[Reply]:
    """What forbade, prevented or replaced an event of that kind."""
    for index, entry in entries(game, *phrases):
        if re.search(topic, entry.text, re.IGNORECASE) and (
            entry.phrase is not events.REPLACED or re.search(r"instead|skip|prevent", entry.text, re.IGNORECASE)
        ):
            yield stopping(game, index)


def fruitless_search(game: Game) -> Reply | None:
    """A library holds only blank cards, unless the scenario says otherwise."""
    log = game.state.log
    for at, search in (found for found in enumerate(log) if found[1].verb is Verb.SEARCH):
        taken = [one for one in log if isinstance(one, Move) and one.origin is Zone.LIBRARY]
        if not any(one.source == search.source or one is log[min(at + 1, len(log) - 1)] for one in taken):
            text = "The search finds nothing only because no such card is listed in {0:'s} library."
            return saying(game, text, "701.23b", search.subject)
    return None


def blank_looked_into(game: Game) -> Reply | None:
    """If what a library's card is decides something, and the scenario doesn't say what it is."""
    for event in happened(game):
        if event.subject == NOBODY or is_player(event.subject) or event.verb is Verb.DRAW:
            continue
        card = game[event.subject]
        if card.card is BLANK and card.zone is Zone.LIBRARY and _ABOUT_THE_CARD.search(ability_behind(game, event)):
            text = "That is for a card with no type or cost, since the top of {0:'s} library isn't given."
            return saying(game, text, "", card.owner)
    return None


def setback(game: Game) -> Reply | None:
    """The first thing that was forbidden, prevented or kept from triggering, which no summary of changes shows."""
    for index, entry in enumerate(game.trace):
        if entry.phrase in _SETBACKS or entry.phrase is SILENCED:
            return stopping(game, index)
        if entry.event and entry.event.verb is Verb.COUNTER and game[entry.event.subject].is_ability:
            return thwarted(game, [entry.event.subject])
        if entry.event and (entry.event.verb, entry.event.detail) == (Verb.REMOVE_COUNTERS, "shield"):
            return saying(game, "{0} is saved by its shield counter.", "122.1c", entry.about[0])
    return None


def changed_by(game: Game, topic: str, said: str = "") -> Reply | None:
    found = [(at, one) for at, one in entries(game, events.REPLACED) if re.search(topic, one.text, re.IGNORECASE)]
    found = [(at, one) for at, one in found if "would" in one.text]
    again = [(at, one) for at, one in enumerate(game.trace) if one.phrase is TRIGGERS_AGAIN]
    by = listed(
        [name for name in dict.fromkeys(game.name(one.about[-1]) for _, one in found + again) if name not in said]
    )
    rules = ("614.1",) * bool(found) + ("603.2d",) * bool(again)
    steps = tuple(at for at, _ in found + again)
    return Reply(None, f"That includes the effect of {by}.", rules, steps) if by else None


def lost_keyword(game: Game, keywords: Sequence[str]) -> Reply | None:
    """A source of damage that no longer has what it is printed with."""
    for dealer in (one.actor for one in game.state.log if one.verb is Verb.DAMAGE and one.actor in game.state.objects):
        by = [one.source for one in game.board.applied.get(dealer, ()) if one.change.layer is Layer.ABILITY]
        for word in (
            one for one in keywords if by and game[dealer].printed.has(one) and not game.view(dealer).has(one)
        ):
            return saying(game, "{0} has lost {word}, because of {1}.", "613.1f", dealer, by[-1], word=word)
    return None


def limited(game: Game, topic: str) -> Reply | None:
    """What forbade or prevented some of it."""
    return next(_stops(game, topic, _STOPPING[:2]), None)


def _idle_sources(game: Game, topic: str, among: Sequence[Id] | None) -> Iterator[Reply]:
    """For each card that could have done it, why it didn't."""
    fired = {entry.about[0] for _, entry in entries(game, *TRIGGERING)}
    acted = fired | {entry.about[0] for _, entry in entries(game, events.REPLACED)}
    for objects in histories(game, among)[::-1]:
        if among is None and not any(game[one].zone in (Zone.BATTLEFIELD, Zone.STACK) for one in objects):
            continue
        printed = expand(game[current(game, objects)].printed.abilities)
        able = [one for one in printed if re.search(topic, one.text, re.IGNORECASE)]
        stacked = [
            *(objects if any(isinstance(one, SpellAbility) for one in able) else ()),
            *abilities_of(game, objects),
        ]
        if able and (stopped := thwarted(game, stacked)):
            yield stopped
        elif any(isinstance(one, Triggered) for one in able) and fired.isdisjoint(objects):
            yield thwarted(game, objects) or why_no_trigger(game, objects, topic)
        elif acted.isdisjoint(objects):
            misses = [one for one in game.misses if one.frame.source in objects and one.frame.ability in able]
            if miss := telling_miss(game, misses):
                yield saying(game, "{0} doesn't apply: {why}.", "614.1", miss.frame.source, why=why_missed(game, miss))


def in_combat(game: Game, objects: Sequence[Id] | None) -> Reply | None:
    log = game.state.log
    fighters = [one.actor for one in log if one.verb in (Verb.ATTACK, Verb.BLOCK)]
    dealers = {one.actor for one in log if one.verb is Verb.DAMAGE}
    for index, entry in entries(game, turn.OUT_OF_COMBAT):
        if objects is None or entry.about[0] in objects:
            return told(game, index)
    blockers = [one.actor for one in log if one.verb is Verb.BLOCK]
    struck = any(True for _ in entries(game, turn.FIRST_STRIKE))
    for one in sorted(fighters, key=lambda one: one not in (objects or ())):
        if (
            one not in dealers
            and not game.on_battlefield(one)
            and (struck or game.view(one).power != 0)
            and (struck or one not in blockers or one in (objects or ()))
        ):
            text = "{0} is gone before it can deal combat damage" + (", because of first strike." if struck else ".")
            return saying(game, text, "510.4" if struck else "506.4", one)
    for event in log if objects is None else ():
        if event.verb is Verb.ATTACK and not is_player(event.subject):
            return saying(
                game,
                "{0} is attacking {1}, so none of its damage goes to a player.",
                "510.1b",
                event.actor,
                event.subject,
            )
    return blocked(game, objects)


def _chosen_modes(text: str, abilities: Sequence[Ability], stacked: Stacked | None) -> str:
    modes = [mode.effect for one in abilities for mode in find(one, flow.Mode)]
    lines, chosen = text.split("•")[1:], [part.effect for part in stacked.parts] if stacked else []
    if len(lines) != len(modes):
        return text
    return " ".join(line.strip() for line, mode in zip(lines, modes, strict=True) if mode in chosen) or text


def passed_by(game: Game, topic: str, entity: Id = NOBODY) -> Reply | None:
    """The text of what last resolved, if it is about the topic: it shows the limit that was missed."""
    for index, entry in reversed(list(entries(game, stack.RESOLVES))):
        stacked, source = game[entry.about[0]].stacked, source_of(game, entry.about[0])
        own = (
            [stacked.frame.ability]
            if stacked and stacked.frame.ability
            else [one for one in game.view(source).abilities if isinstance(one, SpellAbility)]
        )
        text = next((one.text for one in own if re.search(topic, one.text, re.IGNORECASE)), "")
        text = _chosen_modes(text, own, stacked)
        if len(text) > _LONGEST_QUOTE:
            text = (
                " ".join(one for one in re.split(r"(?<=\.) ", text) if re.search(topic, one)) * ("win" in topic) or text
            )
        if not text or source == entity or is_player(source) or (entity != NOBODY and ", sacrifice this " in text):
            continue
        if re.search(r"until .* leaves the battlefield", text) and not game.on_battlefield(source):
            return saying(game, "{0} has already left, so nothing is exiled.", "610.3b", source)
        touched = any(one.source == source and one.subject == entity for one in game.state.log) and entity != NOBODY
        aimed_elsewhere = entity != NOBODY and stacked and stacked.targets and not any(map(is_player, stacked.targets))
        if (
            touched
            or aimed_elsewhere
            or len(text) > _LONGEST_QUOTE
            or any(one.source == source for one in game.board.applied.get(entity, ()))
        ):
            return None
        template = "{0} says “{text}”" if entity == NOBODY else "{0} doesn't affect it: “{text}”"
        return saying(game, template, "608.2c", source, text=text)._replace(steps=(index,))
    return None


def _prohibitions(game: Game, topic: str) -> Iterator[Reply]:
    """Nothing is traced when a player isn't even offered what they can't do."""
    for one in game.permanents():
        for text in (ability.text for ability in expand(game.view(one).abilities) if isinstance(ability, Static)):
            if re.search(rf"can't (\w+ )?({topic})", text) and "damage" not in topic:
                yield saying(game, "{0} says “{text}”", "101.2", one, text=text)


def obstacle(game: Game, topic: str, source: Sequence[Id] | None = None) -> Reply | None:
    """Why nothing of a kind happened. `topic` is a pattern for rules text about that kind."""
    found = [*_stops(game, topic, _STOPPING[:2])][-1:] or [*_idle_sources(game, topic, source)][:1]
    found = found or [*_stops(game, topic)][-1:]
    if not found and re.search(topic, "damage lifelink infect"):
        found = [*_stops(game, "damage")][-1:]
        return found[0] if found else in_combat(game, source)
    waiting = (
        one.frame.source
        for one in game.state.delayed
        if re.search(topic, " ".join(each.text for each in game.view(one.frame.source).abilities), re.IGNORECASE)
    )
    found = found or [*_prohibitions(game, topic)]
    found = found or [saying(game, "A delayed trigger from {0} is still to come.", "603.7", one) for one in waiting]
    gifts = [entry.about[1] for _, entry in entries(game, stack.CASTS) if game.view(entry.about[1]).has("gift")]
    return found[0] if found else thwarted(game, gifts)


def by_the_legend_rule(game: Game, gone: Id) -> Reply:
    name = game.name(gone)
    twins = [gone, *(one for one in game.permanents() if game.name(one) == name)]
    text = "By the legend rule, {0} {0:choose} one {name} to keep, and the other goes to the graveyard."
    if all(game[one].card.described and not game[one].token for one in twins):
        text += " That is only if they have the same name."
    return saying(game, text, "704.5j", game.controller(gone), name=name)
