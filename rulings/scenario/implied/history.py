"""What is told late, and happened early: "I cast it last turn", "I gained 3 life this turn"."""

import re

from engine.abilities import actions
from engine.abilities.node import find
from engine.abilities.terms import Step
from rulings.scenario import script as said
from rulings.scenario.script import Activate, Item, Play, Statement
from rulings.scenario.story import Story

_AFTER_BLOCKS = {Step.DECLARE_BLOCKERS, Step.FIRST_STRIKE_DAMAGE, Step.COMBAT_DAMAGE}
_WAS_FIRST = re.compile(r"\b(came in|entered|died|was (cast|played)) first$")
_A_DEPARTURE = re.compile(r"\b((cracked|fetched|sacrificed|sacced) an? .*|^an? .* died) this turn$")
_EARLIER_LIFE = re.compile(r"(?i)\b(gained|lost|took|taken|paid|(was|were|been) dealt)\b.*\b(this turn|earlier)")


def place_of(story: Story, statement: Statement) -> int:
    """Before which of the items that were told already it is played."""
    done = [at for at, one in enumerate(story.items) if isinstance(one.deed, said.Action) and not one.asked]
    match statement:
        case Item(deed=said.Block(), when=said.UNTIMED, asked=False) if not any(
            find(one, said.Block) for one in story.items
        ):
            late = (at for at, one in enumerate(story.items) if one.when.steps and {*one.when.steps} <= _AFTER_BLOCKS)
            return next(late, len(story.items))
        case Item(_, said.Use() | Activate() | said.Happening(), said.UNTIMED, False) if done and not story.follows:
            if _A_DEPARTURE.search(story.words) and not story.is_later:
                return 0
    match statement:
        case Item(who, Play(card), said.Timing(story="last turn")) if done and not story.is_later:
            attacked = any(isinstance(one.deed, said.Attack) and one.who != who for one in story.items)
            is_news = not (card.pronoun or story.was_used(card) or story.runs_on)
            if (attacked and story.face(card).is_permanent) or is_news:
                return 0
        case Item(when=said.Timing(steps=(Step.BEGINNING_OF_COMBAT,), next=False, whose=whose), asked=False) if done:
            last = story.items[done[-1]]
            if isinstance(last.deed, said.Attack) and story.runs_on and not story.follows and whose in (None, last.who):
                return done[-1] if story.asks and not statement.is_question else len(story.items)
        case Item(when=said.UNTIMED, asked=False) if done and _WAS_FIRST.search(story.words):
            return done[-1]
        case Item(_, Play() | Activate(), asked=False) if re.search(r"main phase (first|before(hand)?)$", story.words):
            attacks = (at for at in done if isinstance(story.items[at].deed, said.Attack))
            return max(attacks, default=len(story.items))
        case Item(_, Play(card) | Activate(card), said.UNTIMED, False) if done and not card.pronoun:
            if re.match(r"first (i|they|he|she|opp)\b", story.words) and story.runs_on:
                return done[-1]
            if re.search(r"\b(had|have|'ve|'d) (already )?(cast|played)\b|\balready (cast|played)\b", story.words):
                return 0 if card.card and not story.was_used(card) else len(story.items)
    return len(story.items)


def with_life_as_it_is_now(story: Story, typed: list[str]) -> None:
    """Beside "I gained 3 life this turn", "I'm at 5" is after that."""
    changes = (actions.GainLife, actions.LoseLife, actions.DealDamage)
    for fact in [one for one in story.facts if isinstance(one, said.Standing) and one in story.present_life]:
        told = [
            at
            for at, (item, words) in enumerate(zip(story.items, typed, strict=False))
            if isinstance(item.deed, said.Happening)
            and isinstance(item.deed.effect, changes)
            and (item.who, item.deed.parties) == (fact.who, ())
            and _EARLIER_LIFE.search(words)
        ]
        if told and all(isinstance(one.deed, said.Happening) for one in story.items[: told[-1]]):
            story.facts.remove(fact)
            story.items.insert(told[-1] + 1, Item(fact.who, said.Reached(fact.amount)))
            typed.insert(told[-1] + 1, typed[told[-1]])
