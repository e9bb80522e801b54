"""What shorthand implies, given the cards. Each rewriting sees the story so far, and a statement."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from types import UnionType

from engine.abilities.node import Node
from engine.abilities.record import replace
from rulings.scenario import script as said
from rulings.scenario.affecting import affects
from rulings.scenario.asked.focusing import focused
from rulings.scenario.implied import (
    absences,
    aims,
    combat,
    costs,
    counted_casts,
    descriptions,
    endings,
    fighters,
    figures,
    foregoing,
    free_casts,
    granted,
    groups,
    keyword_uses,
    loose_aims,
    means,
    modes,
    moments,
    offers,
    others,
    places,
    prices,
    pronoun_targets,
    responding,
    responses,
    restating,
    sources,
    triggers,
    uses,
    utmost,
)
from rulings.scenario.script import Activate, Deed, Happening, Holding, Item, Play, Question, Statement, Use
from rulings.scenario.story import Story

Rewriting = Callable[[Story, Statement], Sequence[Statement] | None]
"""Gives the statements that one stands for, or None if it doesn't apply."""


def _affecting(story: Story, statement: Statement) -> list[Statement] | None:
    match statement:
        case Item(deed=said.Affects() as deed, when=said.Timing(whose=said.Who()) as when):
            steps = list(affects(story, deed))
            first = next((one for one in steps if isinstance(one, Item) and one.when == said.UNTIMED), None)
            return [replace(first, when=when) if first and one is first else one for one in steps]
        case Item(deed=said.Affects() as deed):
            return list(affects(story, deed))
        case Item(deed=said.Kills(source, other)):
            steps = list(affects(story, said.Affects(source, "dies", other)))
            return [one for one in steps if not (isinstance(one, Item) and one.is_question)]
    return None


_REWRITINGS: dict[Rewriting, type | UnionType] = {
    absences.absent: said.Absent | said.Lacks | said.Meant,
    groups.some_of_them: Holding | said.Identified | said.InState,
    groups.in_total: Holding,
    endings.amended: said.Amended,
    moments.life_so_far: said.Reached | said.Standing,
    responding.no_window: Deed,
    moments.before_the_attack: Deed,
    places.named_alone: said.Involved | said.Listed | said.Standing,
    places.counters_of_a_player: Node,
    loose_aims.last_target: Node,
    combat.duel: Question,
    utmost.lethal: Node,
    utmost.at_its_most: Question,
    restating.by_whatever_they_have: said.Answer | Happening | Question,
    free_casts.no_mana_left: Play | said.Standing,
    prices.mana_left_over: Holding,
    prices.price_told: Play,
    free_casts.free_of_itself: Activate | Play,
    free_casts.convoked_by_name: Play,
    foregoing.off_suspend: Play,
    prices.paid_by_a_source: Holding,
    free_casts.paid_by_a_rider: Holding,
    descriptions.loyalty_told_as_life: said.Standing,
    descriptions.printed_loyalty: Play,
    sources.means_told_after: Holding,
    responses.cast_told_late: Play,
    responses.shield_against: Activate,
    descriptions.named_by_a_pronoun: Play,
    descriptions.sized_afterwards: said.InState,
    descriptions.identified: said.Identified,
    descriptions.worn_in_passing: Deed,
    descriptions.marked_in_passing: Deed,
    descriptions.reanimated: said.InState,
    descriptions.named_by_its_type: Activate | Play,
    granted.fetched_land: Activate,
    places.for_the_card_that_counts: Holding,
    aims.own_biter: Holding,
    places.located: Node,
    places.own_token: Holding,
    descriptions.as_its_maker_has_it: Holding,
    places.borrowed: Holding,
    places.one_of_several: Deed,
    places.where_it_is_now: Happening | said.InState,
    places.with_their_owners: Holding,
    places.listed_already: Holding,
    places.their_own: Happening,
    groups.blocked_one_by_one: Node,
    fighters.they_are_creatures: Deed,
    fighters.not_yet_blocking: Holding,
    fighters.in_a_fight: Happening,
    fighters.unnamed_attackers: said.Attack,
    fighters.whose_block: said.Block,
    fighters.unnamed_blockers: said.Attack | said.Block,
    combat.fighter_described: said.InState,
    foregoing.done_already: Happening | Play | said.Standing,
    aims.aimed_from_the_stack: Use,
    sources.its_own_doing: Activate,
    sources.unnamed_source: Activate | Use,
    keyword_uses.by_keyword: said.ByKeyword,
    moments.earlier_time: Deed,
    foregoing.made_earlier: said.Made,
    foregoing.pending: said.Pending,
    foregoing.resolved_unheard_of: said.Resolves,
    foregoing.to_stop_it: Use,
    foregoing.kept_afterwards: said.Answer,
    foregoing.done_after_all: Question,
    _affecting: said.Affects | said.Kills,
    aims.aimed_by_a_stand_in: Use,
    triggers.uncaused: Use,
    means.used: Use,
    others.told_apart: Holding | Question,
    others.another_one: Node,
    costs.tapped_for_another: Activate,
    uses.not_activated: Activate,
    loose_aims.aimed_at_each: Activate,
    uses.played_token: Play,
    figures.figure_told: Activate | Play,
    uses.put_into_play: Play | said.Special,
    counted_casts.several_casts: Activate | Happening | Play,
    counted_casts.out_of_the_count: Holding | Play,
    pronoun_targets.not_at_itself: Activate | Play,
    loose_aims.thrown: Activate | Play,
    loose_aims.aimed_loosely: Activate | Play,
    loose_aims.swept: Play,
    uses.flipped_its_own_way: Happening,
    loose_aims.activated_loosely: Activate,
    foregoing.earlier_this_turn: Play,
    costs.additional_cost: Happening,
    costs.discarded_on_demand: Happening,
    costs.sacrificed_to_a_trigger: Happening,
    modes.mode_told: said.Answer | Happening,
    restating.restated: Node,
    costs.discarded_to_theirs: Activate,
    costs.fed_one_by_one: Happening,
    costs.own_ability: Happening,
    costs.fed_another: Activate,
    costs.fed_to_both: Activate,
    offers.exiled_from_the_top: Happening,
    offers.picked_from_hiding: Node,
    offers.cast_by_a_trigger: Play,
    offers.allowed_somehow: said.Answer | Play,
    offers.paid_to_a_counterspell: said.Answer,
    foregoing.purpose: Play | Activate,
    foregoing.hoped_result: Play | Activate,
    utmost.as_often_as_needed: Activate,
    modes.amount_that_is_no_x: Play,
    endings.loyalty_as_x: Activate,
    modes.modes: Play,
    endings.repeated_target: Play | Activate,
    endings.equipping: Activate | Play,
    endings.own_card: Activate | Play | said.Special,
    pronoun_targets.own_target: Happening | Play,
    pronoun_targets.fitting_target: Activate | Happening | Play,
    aims.target_in_question: Play,
    aims.hit_again: Play,
    aims.same_target: Play,
    aims.own_fighter: Play,
    granted.fit_to_be_chosen: Activate | said.Answer | Play,
    granted.fit_to_be_used: Activate | Happening | Play | Question,
    granted.as_it_must_have_been: Happening | Play,
    granted.buried_target: Activate,
    moments.own_turn: Activate | Holding | said.Now | Play | said.RunOn,
    responding.chapter_awaited: Deed,
    responding.flashed_in_to_act: Activate,
    moments.turn_to_attack: said.Attack,
    moments.still_last_turn: Activate | Play,
    moments.legal_moment: Deed,
    responding.as_combat_begins: Node,
    responding.within_the_step: Node,
    responding.later_moment: said.Action | Activate | said.Attack | said.Block | Happening | said.Now | Play,
    moments.after_the_damage: Activate | said.Attack | said.Block | Play,
    free_casts.card_to_pitch: Play,
    costs.card_to_discard: Activate,
    endings.misplaced_details: Play,
    places.in_hand: Holding | Play,
    combat.same_commander: said.Attack,
    combat.the_crew: said.Attack | said.Block,
    combat.crewed_first: Activate | said.Attack,
    combat.attack_behind: Node,
    responses.to_what_was_asked: Activate | Play,
    responses.threat_in_hand: Play | Happening,
    responses.spell_answered: Deed,
    responses.anything_to_answer: Activate | Play | said.Special,
    moments.in_the_stated_step: Activate | Play | Question,
    responding.possible_response: Activate | Happening | Play | said.Special,
}
"""In order, each with the kinds of statement, or of an item's deed, that it is tried on."""


@cache
def _tried_on(kind: type) -> list[Rewriting]:
    return [rewriting for rewriting, kinds in _REWRITINGS.items() if issubclass(kind, kinds)]


def implied(story: Story, statement: Statement, tried: int = 0) -> Iterator[Statement]:
    """The caller adds each statement to the story before asking for the next."""
    kind: type = type(statement.deed if isinstance(statement, Item) else statement)
    for place, rewriting in enumerate(_tried_on(kind)[tried:], tried + 1):
        if (found := rewriting(story, statement)) is not None:
            for one in found:
                yield from implied(story, one, place if one is statement else 0)
            return
    if isinstance(statement, Item) and isinstance(statement.deed, Question):
        yield from focused(story, statement, statement.deed)
    else:
        yield statement
