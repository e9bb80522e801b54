"""Which card is meant, where a player only says what is done."""

import re

from engine.abilities import actions
from engine.abilities.ability import Activated
from engine.abilities.node import find
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from rulings.scenario import script as said
from rulings.scenario.effects import FIRST, effect_of
from rulings.scenario.errors import Unreadable
from rulings.scenario.known_names import thing_named
from rulings.scenario.mentions import all_acted_on, among, is_put_in
from rulings.scenario.script import (
    ME,
    AbilityName,
    Activate,
    Answer,
    Details,
    Happening,
    Item,
    Kind,
    Now,
    Play,
    Question,
    Statement,
    Thing,
    Use,
    Who,
)
from rulings.scenario.story import ABILITY_WORDS, Story, meant, opponent_of, plain

_STOCK_SPELLS = {"counter": "Counter target spell.", "pump": "Target creature gets +3/+3 until end of turn."}
_SAVES_ALL = r": (other )?(creatures|permanents) you control gain"
_ALSO_CARDS = ("reanimate", "clone")


def _has(story: Story, thing: Thing, named: AbilityName) -> bool:
    if named.place or named.start.startswith(("+", "-")):
        return "Planeswalker" in story.face(thing).types
    texts = (one.text.lower() for one in story.abilities(thing, Activated))
    return any(named.start.lower() in text and named.about in text for text in texts)


def means_told_after(story: Story, statement: Statement) -> list[Statement] | None:
    """In "they kill it with Shock plus a Bolt" and "I wrath with Damnation" the spells are what does it."""
    if not isinstance(statement, said.Holding) or not re.match(
        r"with (?!.*\b(hand|up|backup|open|left)\b)", story.words
    ):
        return None
    spells = [plain(one) for one in statement.things if one.card and not story.may_be_a_permanent(one)]
    if len(spells) < len(statement.things) or not spells or statement.zone is not Zone.BATTLEFIELD:
        return None
    match story.items[-1:]:
        case [Item(who, Happening((victim,), actions.Destroy()), asked=False) as told] if who == statement.who:
            story.items.pop()
            casts = (Play(one, said.Details(targets=(victim,) * story.has_targets(one))) for one in spells)
            return [*story.put(victim, opponent_of(who)), *(replace(told, deed=one) for one in casts)]
        case [Item(_, Play(card, said.PLAIN), asked=False) as told] if (
            card.typed.startswith("wrath") and not spells[1:]
        ):
            if re.search("(all|each) creature", story.text(spells[0])):
                story.items[-1] = replace(told, deed=Play(spells[0]))
                return []
    return None


def unnamed_source(story: Story, statement: Statement) -> list[Statement] | None:
    """ "I have Kiki-Jiki and copy my 3/3", "I tick up"."""
    match statement:
        case Item(who, Use(Thing(pronoun="source") as what) | Activate(Thing(pronoun="source") as what) as deed):
            cards = story.cards_of(who)
            if isinstance(deed, Use) and (found := _by_no_card(story, statement, deed)):
                return found
            if isinstance(deed, Use) and (found := _without_a_source(story, statement, deed)):
                return found
            aimed = [one.deed for one in story.items[-1:] if one.who == who and isinstance(one.deed, Play | Activate)]
            if statement.asked and deed.details.targets and aimed and aimed[0].details.targets == deed.details.targets:
                return [Item(None, Question("legal"))]
            if named := what.ability:
                able = [replace(one, ability=named) for one in cards if _has(story, one, named)]
            else:
                able = [one for one in cards if story.has_targets(one) and not _is_spent(story, one)]
                verb = getattr(deed, "verb", "")
                aimed_at = (one for one in all_acted_on(story)[:1] if verb == "ping" and one.card)
                able += [one for one in aimed_at if story.has_targets(one, Activated) and not among([one], able)]
                able += [one for one in cards if verb in ("save", "protect") and re.search(_SAVES_ALL, story.text(one))]
                named_later = (one for one in story.involved if verb == "ping" and one.whose in (None, who))
                able += [one for one in named_later if story.has_targets(one, Activated)]
                able.sort(key=lambda one: ABILITY_WORDS.get(verb, verb) not in story.text(one))
            if isinstance(deed, Use) and deed.verb in _ALSO_CARDS and (name := story.library.find(deed.verb)):
                able = [one for one in able if story.face(one).is_permanent] or [thing_named(name)]  # "I Reanimate it"
            if (
                not able
                and named
                and named.start == "Equip"
                and (equipping := _equipping_what_is_worn(story, statement))
            ):
                return equipping
            if not able and named and named.start == "Equip":
                gear = Thing(kind=Kind(types=("Equipment",)))
                return [
                    *story.put(gear, who or ME),
                    replace(statement, deed=replace(deed, what=replace(gear, ability=named))),
                ]
            if not able and isinstance(deed, Use) and deed.verb in _STOCK_SPELLS:
                able = [Thing(kind=Kind(types=("Instant",), text=(_STOCK_SPELLS[deed.verb],), name=deed.verb.title()))]
                spells = [one for one in deed.details.targets[:1] if isinstance(one, Thing) and deed.verb == "counter"]
                for spell in (one for one in spells if statement.asked and not is_put_in(story, meant(one))):
                    deed = replace(deed, details=replace(deed.details, purpose=Question("countered", spell)))
            if not able and isinstance(deed, Use) and (found := _chosen_for_a_trigger(story, statement, deed)):
                return found
            worn = [one.other for fact in story.facts for one in find(fact, said.Status) if one.what == "wearing"]
            if not able and any(isinstance(one, Thing) and ": " in story.text(one) for one in worn):
                for host in (one for one in cards if "Creature" in story.face(one).types):
                    return [replace(statement, deed=Activate(host, deed.details))]
            if not able and isinstance(deed, Use) and deed.verb in ("kill", "destroy") and not statement.asked:
                return [replace(statement, deed=Happening(deed.details.targets, actions.Destroy(FIRST), together=True))]
            if not able and isinstance(deed, Use) and deed.verb == "tap" and not statement.asked:
                return [replace(statement, deed=Happening(deed.details.targets, actions.Tap(FIRST), together=True))]
            if not able and isinstance(deed, Use) and deed.verb == "steal" and not statement.asked:
                stealing = effect_of("gain control of ~")
                assert stealing is not None
                is_untold = not story.items and not any(isinstance(one, Now) for one in story.facts)
                return [
                    *[Now(who)] * is_untold,
                    replace(statement, deed=Happening(deed.details.targets, stealing, together=True)),
                ]
            if not able and isinstance(deed, Use) and (text := _unnamed_removal(deed)):
                able = [Thing(kind=Kind(types=("Instant",), text=(text,), name="Removal"))]
            if not able:
                raise Unreadable("I can't tell which card does that.", "Name it: “I kill it with Murder”.")
            return [replace(statement, deed=replace(deed, what=able[0]))]
    return None


def _equipping_what_is_worn(story: Story, item: Item) -> list[Statement] | None:
    """In "I have a 1/1 with Skullclamp, and equip" the Equipment has yet to be attached."""
    for place, fact in enumerate(story.facts):
        match fact:
            case said.Holding(things=(Thing(state=(said.Status("wearing", other=Thing() as gear),)) as host,)):
                story.facts[place] = replace(fact, things=(replace(host, state=()), gear))
                equip = replace(gear, ability=AbilityName(start="Equip"))
                aimed = Details(targets=(replace(host, state=(), definite=True),))
                return [replace(item, deed=Activate(equip, aimed))]
    return None


def _by_no_card(story: Story, item: Item, use: Use) -> list[Statement] | None:
    """In combat "can I kill it?" is about the damage, and "I copy it" needs no card to be named."""
    able = [one for one in story.cards_of(item.who) if story.has_targets(one) and not story.was_used(one)]
    match use.verb, use.details.targets, story.items[-1:]:
        case "kill", (Thing() as foe,), _ if item.asked and story.fights(foe) and not able:
            return [Item(None, Question("dies", foe))]
        case "copy", (Thing(pronoun="it"),), [Item(deed=Play(spell) | Happening((Thing() as spell,), zone=Zone.STACK))]:
            copiers = any("copy" in story.text(one) for one in story.cards_of(item.who))
            if not (copiers or item.asked or story.face(spell).is_permanent) and (copying := effect_of("copy ~")):
                original = replace(plain(spell), definite=True, place=1)
                return [replace(item, deed=Happening((original,), copying, Zone.STACK))]
    return None


def _unnamed_removal(use: Use) -> str:
    """The text of any spell that would do, where the question isn't which card does it."""
    if use.verb == "exile" and any(isinstance(one, Who) for one in use.details.targets):
        return "Exile target player's graveyard."
    return "Destroy target creature." * (use.verb == "kill")


def _chosen_for_a_trigger(story: Story, item: Item, use: Use) -> list[Statement] | None:
    """ "I cast Kor Skyfisher. Can I return it?" is about a choice, and no target."""
    verb = "return" if use.verb == "bounce" else use.verb
    match story.items[-1:], use.details.targets:
        case [Item(who, Play(card))], (Thing() as one,) if who == item.who and re.search(
            rf"{verb} an? ", story.text(card)
        ):
            asked = [Item(None, Question("chosen", one, other=who))] * item.asked
            return [*story.put(one, who or ME), Item(who, Answer(one), implied=True), *asked]
    return None


def _without_a_source(story: Story, item: Item, use: Use) -> list[Statement] | None:
    """A Clone copies with no target, and some cards return themselves."""
    (other, *_) = use.details.targets or (None,)
    if not isinstance(other, Thing):
        return None
    clones = [one for one in story.cards_of(item.who) if story.copies(one) and not story.has_targets(one)]
    if use.verb == "copy" and clones and story.was_used(clones[0]):
        result = [Item(None, Question("what", clones[0]))] * item.asked
        return [
            *story.put(other, opponent_of(item.who)),
            Item(item.who, Answer(word="yes")),
            Item(item.who, Answer(other)),
            *result,
        ]
    for card in other.antecedents or (other,):
        pumps = any(
            re.search(r": (this creature|it) gets \+", one.text.lower()) for one in story.abilities(card, Activated)
        )
        if use.verb == "pump" and pumps:
            return [replace(item, deed=Activate(replace(card, ability=AbilityName(about=" get"))))]
        if use.verb == "return" and any(Zone.GRAVEYARD in one.zones for one in story.abilities(card, Activated)):
            return [replace(item, deed=Activate(card))]
    return None


def _is_spent(story: Story, thing: Thing) -> bool:
    return not story.face(thing).is_permanent and story.was_used(thing) and not just_cast(story, thing)


def just_cast(story: Story, thing: Thing) -> bool:
    """With its targets still unsaid."""
    match story.items[-1:]:
        case [Item(deed=Play(card, Details(targets=())) | Activate(card, Details(targets=())))]:
            return story.is_alike(thing, card)
    return False


def its_own_doing(story: Story, statement: Statement) -> list[Statement] | None:
    """In "I have Yawgmoth. Can he sacrifice himself?" the opponent does nothing."""
    match statement:
        case Item(said.OPP, Activate(card), asked=True) if re.match(r"(can|could) s?he\b", story.words):
            is_mine = story.controller(card) == ME and "Creature" in story.face(card).types
            return (
                [replace(statement, who=ME)] if is_mine and not story.cards_of(said.OPP) and not story.items else None
            )
    return None
