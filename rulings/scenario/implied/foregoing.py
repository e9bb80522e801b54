"""What must have happened first: the spell that resolves, the turn that has passed."""

import re

from engine.abilities import actions
from engine.abilities.ability import Functioning
from engine.abilities.mana import ManaCost
from engine.abilities.node import find, walk
from engine.abilities.record import replace
from engine.abilities.terms import Step, Zone
from engine.game.choices import Topic
from rulings.scenario import script as said
from rulings.scenario.implied.prices import costs_are_changed
from rulings.scenario.markers import DEPARTURES
from rulings.scenario.script import (
    ME,
    OPP,
    UNTIMED,
    Activate,
    Details,
    Item,
    Kind,
    Play,
    Statement,
    Thing,
    Timing,
)
from rulings.scenario.staging import with_x_for
from rulings.scenario.story import Story, meant, opponent_of, plain, target_zones


def earlier_this_turn(_: Story, statement: Statement) -> list[Statement] | None:
    match statement:
        case Item(said.Who() as who, Play(_, details) as deed) if details.earlier_spells is not None:
            cast = replace(deed, details=replace(details, earlier_spells=None))
            return [said.Standing(who, "spells", details.earlier_spells), replace(statement, deed=cast)]
        case Item(said.Who() as who, Play(_, details) as deed) if met := [
            one for one in DEPARTURES if one in details.keywords
        ]:
            others = tuple(one for one in details.keywords if one not in met)
            cast = replace(deed, details=replace(details, keywords=others))
            return [*(said.Standing(who, one) for one in met), replace(statement, deed=cast)]
    return None


def resolved_unheard_of(story: Story, statement: Statement) -> list[Statement] | None:
    """What resolves was cast."""
    match statement:
        case Item(_, said.Resolves(Thing(ability=None) as card)) if card.card and not story.is_in_play(card):
            return [Item(card.whose or ME, Play(plain(card)), implied=True), statement]
    return None


def pending(story: Story, statement: Statement) -> list[Statement] | None:
    if not isinstance(statement, Item) or not isinstance(deed := statement.deed, said.Pending):
        return None
    story.awaited = deed.what
    if story.was_used(deed.what) or story.is_listed(deed.what):
        return []
    holders = [story.controller(one) for one in deed.details.targets] or [OPP]
    caster = statement.who or (OPP if holders[0] in (ME, None) else ME)
    return [Item(caster, Play(plain(deed.what), deed.details, "Land" not in story.face(deed.what).types))]


def done_after_all(story: Story, statement: Statement) -> list[Statement] | None:
    """In "Can I cast it? What's my life after?" it is cast."""
    match statement, story.items[-1:]:
        case Item(None, said.Question("life" | "takes"), said.UNTIMED), [Item(deed=Play(), asked=True) as last]:
            if re.search(r" (after|afterwards|after that)$", story.words) and not last.inverted:
                return [replace(last, asked=False), statement]
    return None


def kept_afterwards(story: Story, statement: Statement) -> list[Statement] | None:
    """ "Can I Cloudshift it and keep it?" asks who controls it in the end."""
    match statement, story.items[-1:]:
        case Item(who, said.Answer(Thing() as one, topic=Topic.KEEP)), [Item(asked=True) as last]:
            if story.takes_control():
                story.items[-1] = replace(last, asked=False)
                return [Item(None, said.Question("keeps", one, other=who))]
    return None


def to_stop_it(story: Story, statement: Statement) -> list[Statement] | None:
    """ "Can I use it to stop that?" is about countering only if the card could."""
    match statement:
        case Item(who, said.Use(card, Details(purpose=said.Question("countered", Thing() as other))), asked=True):
            if "to stop" in story.words and not re.search("counter|spell", story.text(card)):
                return [Item(None, said.Affects(replace(card, whose=who), "stops", other))]
        case Item(who, said.Use(card, Details(targets=(Thing() as other,))), asked=True) if " against " in story.words:
            if other.card and not story.face(other).is_permanent and "target" not in story.text(card):
                return [Item(None, said.Affects(replace(card, whose=who), "stops", other))]
    return None


def _is_no_price(story: Story, deed: Play | Activate, amount: int) -> bool:
    """Whether the card plainly costs something else."""
    cost, text = story.face(deed.what).mana_cost, story.text(deed.what)
    if costs_are_changed(story) or deed.details.keywords or re.search(r"\bcosts?\b|delve|convoke|affinity|\{x", text):
        return False
    if isinstance(deed, Activate):
        return amount not in [ManaCost.read(one.upper()).value for one in re.findall(r"(?:\{[\dwubrg]\})+", text)]
    return cost is not None and cost.value != amount and all(len(one) == 1 and one != "X" for one in cost.symbols)


def purpose(story: Story, statement: Statement) -> list[Statement] | None:
    """ "Can I Unsummon it to save it from Murder?" asks whether it is saved."""
    if not isinstance(statement, Item) or not isinstance(deed := statement.deed, Play | Activate):
        return None
    details, threat, aim = deed.details, deed.details.against, deed.details.purpose
    if aim is None:
        return None
    if isinstance(aim.about, Thing) and aim.about.pronoun:
        card = next((one for one in aim.about.antecedents if story.face(one).is_permanent), aim.about)
        details = replace(details, targets=tuple(card if one == aim.about else one for one in details.targets))
        aim = replace(aim, about=card)
    text = story.text(deed.what)
    if aim.asks == "survives" and "•" in text and "you control gain indestructible" in text and not details.modes:
        saved = story.put(aim.about, statement.who or ME) if aim.about else ()
        story.facts += [one for one in saved if isinstance(one, said.Fact)]
        details = replace(details, targets=(), mode_words=("indestructible",))
    if aim.asks in ("gains", "draws") and aim.about is None:
        aim = replace(aim, about=statement.who)
    if aim.asks == "paid" and aim.amount is not None and not statement.asked and _is_no_price(story, deed, aim.amount):
        story.unused.append(f"for {aim.amount} mana")
    if aim.asks == "paid" and isinstance(deed, Activate) and "mana" in story.words:
        return [replace(statement, deed=replace(deed, details=replace(details, purpose=None)))]
    if aim.asks == "paid" and isinstance(deed, Play) and not details.targets:
        plainly = replace(statement, deed=replace(deed, details=replace(details, purpose=None)))
        return [
            plainly,
            *[Item(None, said.Question("cost", replace(deed.what, whose=statement.who)))] * statement.asked,
        ]
    own = tuple(one for one in details.targets if one != aim.about) or details.targets[:1]
    counters = isinstance(deed, Play) and target_zones(story.face(deed.what).abilities) == {Zone.STACK}
    if counters and aim.asks == "survives" and own == (aim.about,):
        own = tuple(one.deed.what for one in story.items[-1:] if isinstance(one.deed, Play))
    found: list[Statement] = []
    if (
        isinstance(deed, Activate)
        and own == (aim.about,)
        and meant(deed.what).card
        and not re.search("target|equip", story.text(deed.what))
    ):
        found, own = [*story.put(own[0], statement.who or ME)], ()
    when = statement.when
    if threat:
        if not story.was_used(threat) and not story.is_listed(threat):
            found += [*story.put(aim.about, statement.who or ME)] if isinstance(aim.about, Thing) else []
            targets = (aim.about,) if aim.about and story.aims_at_permanents(threat) else ()
            x = details.x if re.search(r"\bx\b", story.text(threat)) else None  # "…from Toxic Deluge for 5"
            details = details if x is None else replace(details, x=None)
            found.append(
                Item(
                    threat.whose or opponent_of(statement.who),
                    said.Use(replace(threat, whose=None), Details(targets=targets, x=x)),
                    implied=True,
                )
            )
        own = (threat,) if target_zones(story.face(deed.what).abilities) == {Zone.STACK} else own
    if aim.asks == "survives" and when == UNTIMED and (threat or story.is_threatened(statement.who)):
        when = said.AT_ONCE
    done = replace(deed, details=replace(details, targets=own, against=None, purpose=None))
    asks_for_the_result = statement.asked and (aim.asks != "survives" or when != UNTIMED)
    found.append(replace(statement, deed=done, when=when, asked=statement.asked and not asks_for_the_result))
    return found + [Item(None, aim)] * asks_for_the_result


def _is_just_attached(story: Story, who: said.Who | None, card: Thing) -> bool:
    """ "I just cast Control Magic" tells of the one that the board has attached, unless it is "another"."""
    if not card.card or " just " not in story.words or re.search(r"\b(another|second)\b", story.words):
        return False
    worn = (one.other for fact in story.facts for one in find(fact, said.Status) if one.what == "wearing")
    return any(isinstance(one, Thing) and one.card == card.card and one.whose == who for one in worn)


def _came_earlier(story: Story, who: said.Who | None, card: Thing) -> bool:
    """ "…if I just played her this turn" tells what came before the spell that she is to answer."""
    face, is_past = story.face(card), re.search(r"(played|cast) (it|him|her) this turn", story.words)
    return bool(is_past) and face.is_permanent and not face.has("flash") and story.is_threatened(who)


def done_already(story: Story, statement: Statement) -> list[Statement] | None:
    """A land or a spell that is only counted: "I already played a land", "they cast no spells"."""
    match statement:
        case Item(said.Who() as who, Play(Thing(count=0)), asked=False):
            return [Item(None, said.RunOn(), Timing(steps=(Step.CLEANUP,), whose=statement.when.whose or who))]
        case Item(said.Who() as who, Play(Thing("", kind=Kind() as kind) as card), said.UNTIMED, False):
            if (
                "already" in story.words
                and (kind.types == ("Land",) or kind == Kind(marks=("spell",)))
                and not card.state
            ):
                return [said.Standing(who, "lands" if kind.types else "spells", card.count)]
        case Item(deed=said.Happening((Thing() as one,), actions.Put(to=Zone.GRAVEYARD))) if not story.items:
            taxed = any(isinstance(fact, said.Standing) and fact.what == "tax" for fact in story.facts)
            if (
                taxed
                and (sort := meant(one).kind)
                and "commander" in sort.marks
                and all(one.asks == "cost" for one in story.questions)
                and story.questions
            ):
                return []  # It is back in the command zone, to be priced.
        case Item(who, Play(Thing(pronoun="it") as card, said.PLAIN), said.UNTIMED, False) if _came_earlier(
            story, who, card
        ):
            return [said.InState(replace(plain(card), whose=who, state=(said.Status("summoning sick"),)))]
        case Item(who, Play(card, said.PLAIN), said.UNTIMED, False) if _is_just_attached(story, who, card):
            return [said.InState(replace(plain(card), whose=who, state=(said.Status("summoning sick"),)))]
        case said.Standing(_, "lands") if statement in story.facts:
            return []
    return None


def off_suspend(story: Story, statement: Statement) -> list[Statement] | None:
    """It is cast from exile, in the upkeep in which its last time counter is removed (702.62a)."""
    match statement:
        case Item(said.Who() as who, Play(card, Details(keywords=(said.FREELY,)) as how), said.UNTIMED) if (
            "suspend" in story.words and story.face(card).has("suspend") and not story.items and card.card
        ):
            if any(isinstance(one, said.Now) for one in story.facts) or story.is_listed(card, Zone.EXILE):
                return None
            waiting = replace(plain(card), state=(said.Status("counters", 1, "time"),))
            answers = (said.Answer(word="yes"), *map(said.Answer, how.targets))
            return (
                [
                    said.Holding(who, Zone.EXILE, (waiting,)),
                    said.Now(who, Step.UPKEEP),
                    *(Item(who, one, implied=True) for one in answers),
                    Item(None, said.Question("cast", plain(card))),
                ]
                if statement.asked
                else None
            )
    return None


def made_earlier(story: Story, statement: Statement) -> list[Statement] | None:
    if not isinstance(statement, Item) or not isinstance(statement.deed, said.Made):
        return None
    card, who = statement.deed.source, statement.who or ME
    parts = (one for ability in story.abilities(card, Functioning) for one in walk(ability, stop=()))
    making = [one for one in parts if isinstance(one, actions.Create)]
    if story.was_used(card) or story.is_listed(card):
        return []
    if story.face(card).is_permanent and making:
        return [Item(who, said.Happening((), making[0], all_along=True))]
    return [Item(who, Play(card))]


def hoped_result(story: Story, statement: Statement) -> list[Statement] | None:
    """ "Can I crack it for Steam Vents?" and "…play it untapped?" aren't answered by the action's being legal."""
    if (
        not isinstance(statement, Item)
        or not statement.asked
        or not isinstance(deed := statement.deed, Play | Activate)
    ):
        return None
    how, who, done = deed.details, statement.who or ME, replace(statement, asked=False)
    cards = [
        one.party
        for one in how.answers
        if isinstance(one.party, Thing) and (one.party.card or (one.party.kind and one.party.kind.mana_value))
    ]
    if cards and re.search("search your library|from your hand onto", story.text(deed.what)):
        chosen = said.Question("chosen", replace(cards[0], state=()), other=who)
        picks = (Item(who, one, implied=True) for one in (*how.answers, said.Answer(word="yes")))
        enough = with_x_for(story, deed.what, cards[0], replace(how, answers=()))
        if enough is None or cards[1:]:
            return [Item(None, said.Question("unknown"))]
        return [replace(done, deed=replace(deed, details=enough)), *picks, Item(None, chosen)]
    if isinstance(deed, Play) and story.words.endswith(" untapped") and how.answers:
        return [done, Item(None, said.Question("arrives", deed.what, word="untapped"))]
    if isinstance(deed, Activate) and story.words.endswith(" tapped") and how.answers:
        tapped = said.InState(replace(plain(deed.what), state=(said.Status("tapped"),)))
        return [tapped, replace(statement, deed=replace(deed, details=replace(how, answers=())))]
    if isinstance(deed, Play) and how.gist in ("gain", "draw") and "•" not in story.text(deed.what):
        return [done, Item(None, said.Question(f"{how.gist}s", who, word="any", amount=how.figure))]
    return None
