"""What a cast or an activation is of, and which of its endings belong to it."""

import re

from engine.abilities import actions, filters, flow
from engine.abilities.ability import Activated, Functioning
from engine.abilities.node import find
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from engine.game.trace import listed
from engine.rules.targets import is_harmful
from rulings.scenario import script as said
from rulings.scenario.errors import Unreadable
from rulings.scenario.implied.prices import costs_are_changed
from rulings.scenario.mentions import all_named
from rulings.scenario.script import (
    AbilityName,
    Activate,
    Answer,
    Details,
    Item,
    Kind,
    Play,
    Statement,
    Thing,
    Who,
)
from rulings.scenario.story import Story, meant, opponent_of, plain, target_zones

_MODE_KEYWORDS = ("indestructible", "hexproof", "double strike", "first strike", "flying", "trample", "lifelink")
_MODE_VERBS = {actions.Destroy: "destroy", actions.Counter: "counter", actions.Draw: "draw"}


def _modes_of(story: Story, card: Thing) -> list[str]:
    text = story.library.printed(card.card).faces[max(0, card.face)].text if card.card else ""
    return re.findall(r"^(?:•|\+ .*?—|(?:\{P\})+ —) (.*)", text, re.MULTILINE)


def mode_told(story: Story, statement: Statement) -> list[Statement] | None:
    """ "I cast Cryptic Command, bounce it and draw" names two of its modes."""
    match statement, story.items[-1:]:
        case Item(who, said.Happening(parties, effect), said.UNTIMED, False), [
            Item(caster, Play(card, details) as deed) as cast
        ] if story.goes_on and who == caster and card.card:
            bounces = isinstance(effect, actions.Put) and effect.to is Zone.HAND
            verb = "return" if bounces else _MODE_VERBS.get(type(effect))
            lines = enumerate(_modes_of(story, card), 1)
            fitting = tuple(number for number, line in lines if verb and line.lower().startswith(verb))
            if len(fitting) == 1 and fitting[0] not in details.modes and (details.modes or not details.targets):
                told = replace(details, modes=details.modes + fitting, targets=details.targets + parties)
                story.items[-1] = replace(cast, deed=replace(deed, details=told))
                return []
        case Item(who, Answer(Thing(kind=Kind(types=(word,))) as one, topic=None), said.UNTIMED, False), [
            Item(caster, Play(card, details) as deed) as cast
        ] if who == caster and card.card and not (one.whose or one.definite or one.kind != Kind(types=(word,))):
            lines = enumerate(_modes_of(story, card), 1)
            fitting = tuple(number for number, line in lines if f"all {word.lower()}s" in line)
            if len(fitting) == 1 and fitting[0] not in details.modes:  # "They pick creatures."
                told = replace(details, modes=details.modes + fitting)
                story.items[-1] = replace(cast, deed=replace(deed, details=told))
                return []
    return None


def modes(story: Story, statement: Statement) -> list[Statement] | None:
    """ "Choosing creatures" is the one mode that speaks of creatures."""
    if not isinstance(statement, Item) or not isinstance(deed := statement.deed, Play):
        return None
    card, details = meant(deed.what), deed.details
    modal = card.card and any(find(one, flow.Modal) for one in story.abilities(card, Functioning))
    bare = [one for one in details.answers if modal and one.word and isinstance(one.party, Thing) and one.party.kind]
    printed = " ".join(_modes_of(story, card)).lower() if modal else ""
    bare += [
        one for one in details.answers if one.word in _MODE_KEYWORDS and not one.party and printed.count(one.word) == 1
    ]
    words = (*details.mode_words, *(one.word for one in bare))
    words = tuple("return" if one == "bounce" else one for one in words)
    if modal and not (words or details.modes) and "to destroy" in story.words:
        words = ("destroy",) * (sum("destroy" in line.lower() for line in _modes_of(story, card)) == 1)
    if not words:
        return None
    if not modal and (earlier := statement.when.responding_to) and _modes_of(story, earlier):
        # "…in response to their Farewell exiling creatures"
        earlier = replace(earlier, state=(*earlier.state, *(said.Status("chosen", word=one) for one in words)))
        deed = replace(deed, details=replace(details, mode_words=()))
        return [replace(statement, deed=deed, when=replace(statement.when, responding_to=earlier))]
    lines = _modes_of(story, card) if modal else []
    chosen = []
    for phrase in words if modal else ():
        fitting = [
            number
            for number, line in enumerate(lines, 1)
            if all(re.search(rf"\b{word}", line, re.IGNORECASE) for word in phrase.split())
        ]
        if phrase == said.EVERY_MODE:
            fitting = list(range(1, len(lines) + 1))
        elif len(fitting) != 1:
            options = listed([f"{number}: “{line}”" for number, line in enumerate(lines, 1)], "or")
            raise Unreadable(
                f"I can't tell which mode of {card.label} “{phrase}” is.", f"Say “choosing mode” {options}"
            )
        chosen += fitting
    answers = tuple(one for one in details.answers if one not in bare)
    answers += tuple(Answer(word=one) for one in details.mode_words if "your choice of" in story.text(card))
    details = replace(details, modes=(*details.modes, *chosen), mode_words=(), answers=answers)
    if chosen and not any("target" in lines[one - 1].lower() for one in details.modes if one <= len(lines)):
        details = replace(details, targets=tuple(one for one in details.targets if not getattr(one, "plural", False)))
    return [replace(statement, deed=replace(deed, details=details))]


def _has_an_x(story: Story, card: Thing) -> bool:
    printed = story.library.printed(meant(card).card).faces if meant(card).card else ()
    return any(re.search(r"\bX\b", f"{one.mana_cost} {one.text}") for one in printed)


def amount_that_is_no_x(story: Story, statement: Statement) -> list[Statement] | None:
    """ "Boros Charm for 4" tells its mode, and "Bolt for 3" tells nothing."""
    match statement:
        case Item(deed=Play(card, Details(life=int(life)) as details) as deed) if "pa" not in story.words:
            if f"gains {life} life" in story.text(card) or f"gain {life} life" in story.text(card):
                told = replace(details, life=None, mode_words=(*details.mode_words, f"{life} life"))
                return [replace(statement, deed=replace(deed, details=told))]
        case Item(
            who, Play(card, Details(x=int(amount)) as details) as deed, said.Timing(responding_to=Thing() as first)
        ) if (
            _has_an_x(story, first) and not _has_an_x(story, card) and not story.was_used(first)
        ):  # "…in response to Toxic Deluge for 4"
            threat = Item(first.whose or opponent_of(who), Play(plain(first), Details(x=amount)))
            return [threat, replace(statement, deed=replace(deed, details=replace(details, x=None)))]
        case Item(deed=Play(card, Details(x=int(amount)) as details) as deed, asked=True) if (
            f"deals {amount} damage instead" in story.text(card)
        ):
            cast = replace(statement, deed=replace(deed, details=replace(details, x=None)), asked=False)
            return [cast, Item(None, said.Question("deals", card, word="any", amount=amount))]
        case Item(deed=Play(card, Details(x=int(amount)) as details) as deed) if meant(card).card:
            printed = story.library.printed(meant(card).card).faces
            if not re.search(
                r"\bx\b", " ".join([story.words, *(f"{one.mana_cost} {one.text}" for one in printed)]), re.I
            ):
                mode = (f"{amount} damage",) * (f"{amount} damage" in story.text(card))
                cost, face = story.face(card).mana_cost, story.face(card)
                is_a_price = (
                    face.is_permanent
                    and not re.search(rf"(?<!{{)\b{amount}\b", story.text(card))
                    and not costs_are_changed(story)
                )
                story.unused += [f"for {amount}"] * bool(is_a_price and cost and cost.value != amount)
                plainer = replace(details, x=None, mode_words=details.mode_words + mode)
                return [replace(statement, deed=replace(deed, details=plainer))]
    return None


def repeated_target(story: Story, statement: Statement) -> list[Statement] | None:
    """ "I Abrade it, destroying it" has one target."""
    if not isinstance(statement, Item) or not isinstance(deed := statement.deed, Play | Activate):
        return None
    *others, last = deed.details.targets or (None,)
    if not others or not isinstance(last, Thing) or last.pronoun != "it":
        return None
    if not any(isinstance(one, Thing) and story.is_alike(one, last) for one in others):
        return None
    return [replace(statement, deed=replace(deed, details=replace(deed.details, targets=tuple(others))))]


def equipping(story: Story, statement: Statement) -> list[Statement] | None:
    """ "I equip my Jitte" names the Equipment, and not what it goes on. "Jitte on Memnite" is attached already."""
    match statement:
        case Item(who, Play(card, Details(targets=(Thing() as host,))), asked=False) if "Equipment" in story.face(
            card
        ).types and not re.search(r"cast|play|flash", story.words):
            worn = said.Status("wearing", other=card)
            return [said.InState(replace(host, whose=host.whose or who, state=(*host.state, worn)))]
        case Item(
            who,
            Activate(
                Thing("", kind=None, pronoun="", ability=AbilityName(start="Equip")) as equip,
                Details(targets=(Thing() as one,)),
            ),
        ):
            if "Equipment" in story.face(one).types:
                creatures = [card for card in story.cards_of(who) if "Creature" in story.face(card).types]
                creatures += [card for card in story.involved if "Creature" in story.face(card).types]
                host = creatures[0] if creatures else Thing(kind=Kind(types=("Creature",)), whose=who)
                return [
                    replace(statement, deed=Activate(replace(one, ability=equip.ability), Details(targets=(host,))))
                ]
            if (
                not any("equip" in story.text(card) or "reconfigure" in story.text(card) for card in all_named(story))
                and statement.asked
            ):
                gear = Thing(kind=Kind(types=("Equipment",)))
                return [
                    *story.put(gear, who or said.ME),
                    replace(statement, deed=Activate(replace(gear, ability=equip.ability), Details(targets=(one,)))),
                ]
    return None


def own_card(story: Story, statement: Statement) -> list[Statement] | None:
    """In "can I recast it?", "it" is no other player's card."""
    match statement:
        case Item(_, said.Special("turn face up", Thing(pronoun="it") as card) as special):
            hidden = tuple(one for one in card.antecedents if story.controller(one) in (statement.who, None))
            hidden = tuple(one for one in hidden if not (one.kind and one.kind.size)) or hidden
            if (kind := next(iter(hidden), card).kind) and not kind.text:
                raise Unreadable("I can't tell which card is face down.", "Name it: “my face-down Willbender”.")
            if hidden and hidden != card.antecedents:
                return [replace(statement, deed=replace(special, what=replace(card, antecedents=hidden)))]
        case Item(Who() as who, Play(Thing(pronoun="it") as card) | Activate(Thing(pronoun="it") as card) as deed):
            own = tuple(one for one in card.antecedents if story.controller(one) in (who, None))
            if isinstance(deed, Play) and story.is_listed(meant(card), Zone.LIBRARY):
                own = card.antecedents[:1]
            elif isinstance(deed, Play):
                later = [
                    one
                    for one in own
                    if not story.is_in_play(one) and target_zones(story.face(one).abilities) == {Zone.STACK}
                ]
                own = (
                    tuple(one for one in own if one not in later or story.is_listed(one, Zone.HAND) or story.items)
                    or own
                )
                own = tuple(one for one in own if not story.is_listed(one)) or own
                if "alternative" in deed.details.keywords:
                    own = tuple(one for one in own if re.search("rather than|without paying", story.text(one))) or own
                own = (
                    tuple(one for one in own if deed.details.x is None or "X" in str(story.face(one).mana_cost)) or own
                )
            else:
                own = tuple(one for one in own or card.antecedents if story.abilities(one, Activated)) or own
                own = tuple(one for one in own if "target" in story.text(one) or not deed.details.targets) or own
                own = tuple(one for one in own if one.count == 1) or own
                own = tuple(one for one in own if "add " in story.text(one) or not deed.for_mana) or own
            if own and own != card.antecedents:
                return [replace(statement, deed=replace(deed, what=replace(card, antecedents=own)))]
    return None


def misplaced_details(story: Story, statement: Statement) -> list[Statement] | None:
    """The endings of "I Cancel a Shock targeting me" and of "I Bolt Clone copying Memnite" are the target's."""
    match statement:
        case Item(deed=Play(card, Details(targets=(Thing() as target,))) as deed) if (
            card.card and not story.face(card).is_permanent and any(one.word == "+1/+1" for one in card.state)
        ):
            aimed_at = replace(deed.details, targets=(replace(target, state=target.state + card.state),))
            return [replace(statement, deed=replace(deed, what=replace(card, state=()), details=aimed_at))]
        case Item(deed=Play(card, Details(targets=(Who() as user,), paid_with=(source,))) as deed) if target_zones(
            story.face(card).abilities
        ) == {Zone.STACK}:  # "…Stifle my opponent tapping it"
            ability = Details(targets=(replace(source, ability=AbilityName()),))
            if re.search(r"\{t\}: add", story.text(source)) and len(story.abilities(source, Activated)) == 1:
                return [
                    Item(user, Activate(source, for_mana=True)),
                    replace(statement, deed=said.Respond(), when=said.AT_ONCE),
                ]
            return [Item(user, Activate(source)), replace(statement, deed=replace(deed, details=ability))]
        case Item(
            deed=Play(card, Details(targets=(Thing() as target,), answers=(Answer(Thing() as original, ""),))) as deed
        ) if story.copies(target) and not story.copies(card):
            copy = replace(target, state=(*target.state, said.Status("copying", other=original)))
            return [replace(statement, deed=replace(deed, details=replace(deed.details, targets=(copy,), answers=())))]
        case Item(who, Play(card, Details(targets=(Thing() as spell, *others)) as details) as deed) if (
            target_zones(story.face(card).abilities) == {Zone.STACK} and not story.was_used(spell) and not spell.ability
        ):
            cost, aimed = (
                story.face(card).mana_cost,
                story.targets(card),
            )
            x = None if cost and "X" in cost.symbols else details.x
            if (others or x is not None) and len(aimed) == 1 and story.face(spell).types:
                theirs = Item(spell.whose or opponent_of(who), Play(plain(spell), Details(targets=tuple(others), x=x)))
                own = replace(details, targets=(spell,), x=details.x if x is None else None)
                return [theirs, replace(statement, deed=replace(deed, details=own))]
    return None


def own_target(story: Story, statement: Statement) -> list[Statement] | None:
    """Ephemerate's "it" is a creature of its caster's, and what a player kills is another's."""
    match statement:
        case Item(Who() as who, said.Happening((Thing(pronoun="it") as target,), actions.Destroy()) as event):
            theirs = tuple(one for one in target.antecedents if story.controller(one) != who)
            if any(story.face(one).is_permanent for one in theirs) and theirs != target.antecedents:
                return [replace(statement, deed=replace(event, parties=(replace(target, antecedents=theirs),)))]
        case Item(
            deed=said.Happening((Thing(pronoun="it") as target,), actions.Put(to=Zone.EXILE), Zone.BATTLEFIELD) as event
        ):
            buried = [
                one for one in target.antecedents if story.is_targeted(one) and story.is_listed(one, Zone.GRAVEYARD)
            ]
            if buried and statement.when.at_once:
                return [replace(statement, deed=replace(event, parties=(buried[0],), zone=Zone.GRAVEYARD))]
        case Item(who, Play(card, Details(targets=(Thing(pronoun="it") as target,))) as deed):
            wanted = story.targets(card)
            theirs = tuple(one for one in target.antecedents if story.was_used(one) and story.controller(one) != who)
            if (
                "counter target" in story.text(card)
                and theirs
                and story.was_used(target)
                and target.antecedents[0] not in theirs
            ):
                details = replace(deed.details, targets=(replace(target, antecedents=theirs),))
                return [replace(statement, deed=replace(deed, details=details))]
            own = tuple(one for one in target.antecedents if story.controller(one) in (who, None))
            own = tuple(one for one in own if story.face(one).is_permanent or not story.aims_at_permanents(card))
            # In combat, a trick is for one's own creature, and removal for the other one.
            bodies = [one for one in target.antecedents if story.face(one).is_permanent]
            fighting = story.wants_a_result and len(bodies) > 1 and all(map(story.fights, bodies[:2]))
            just_used = any(
                isinstance(one.deed, Activate) and one.who == who and story.is_alike(target, one.deed.what)
                for one in story.items[-1:]
            )
            answers_a_trigger = (statement.when.responding_to is not None or just_used) and len(bodies) > 1
            is_restricted = all(filters.YOURS in one.below for one in wanted)
            harms = not is_restricted and any(map(is_harmful, story.abilities(card, Functioning)))
            harms &= not (story.goes_on and "owner's hand" in story.text(card))  # "I block with it and bounce it."
            if (fighting or answers_a_trigger) and harms:
                own, fighting = tuple(one for one in bodies if story.controller(one) != who), True
            if wanted and (is_restricted or fighting) and own and own != target.antecedents:
                details = replace(deed.details, targets=(replace(target, antecedents=own),))
                return [replace(statement, deed=replace(deed, details=details))]
    return None


def loyalty_as_x(story: Story, statement: Statement) -> list[Statement] | None:
    """Ugin's "-4" is his "-X"."""
    match statement:
        case Item(deed=Activate(Thing(ability=said.AbilityName(start=start) as named) as walker) as deed):
            text = story.text(walker).replace("−", "-")
            if (cost := re.fullmatch(r"-(\d+):", start)) and start not in text and "-x:" in text:
                walker = replace(walker, ability=replace(named, start="-X:"))
                return [replace(statement, deed=Activate(walker, replace(deed.details, x=int(cost[1]))))]
    return None


def amended(story: Story, statement: Statement) -> list[Statement] | None:
    """ "It's kicked" and "X is 5" are endings of the last cast or activation that could have them."""
    if not isinstance(statement, Item) or not isinstance(statement.deed, said.Amended):
        return None
    more = statement.deed.details
    for place, item in reversed(list(enumerate(story.items))):
        if isinstance(deed := item.deed, Play | Activate) and (
            _has_an_x(story, deed.what) if more.x is not None else all(map(story.face(deed.what).has, more.keywords))
        ):
            how = replace(
                deed.details,
                x=deed.details.x if more.x is None else more.x,
                keywords=() if more.answers else deed.details.keywords + more.keywords,
                answers=deed.details.answers + more.answers,
            )
            story.items[place] = replace(item, deed=replace(deed, details=how))
            return []
    asked = (one.about for one in story.questions if isinstance(one.about, Thing) and more.x is not None)
    for card in (one for one in asked if _has_an_x(story, one) and not story.is_in_play(one)):
        return [Item(card.whose or said.ME, Play(plain(card), more))]
    raise Unreadable("I can't tell which spell that is about.", "Say it with the cast: “I cast Fireball with X=3”.")
