"""What shorthand implies, given the cards. Each rewriting sees the story so far, and a statement."""

from collections.abc import Callable, Iterator, Sequence

from engine.abilities.record import replace
from rulings.scenario import script as said
from rulings.scenario.affecting import affects
from rulings.scenario.asked.focusing import focused
from rulings.scenario.implied import (
    absences,
    aims,
    combat,
    costs,
    descriptions,
    endings,
    fighters,
    figures,
    foregoing,
    granted,
    groups,
    keyword_uses,
    means,
    moments,
    offers,
    places,
    prices,
    sources,
    triggers,
    uses,
    utmost,
)
from rulings.scenario.script import Item, Question, Statement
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


_REWRITINGS: tuple[Rewriting, ...] = (
    absences.absent,
    groups.some_of_them,
    groups.in_total,
    endings.amended,
    moments.life_so_far,
    moments.no_window,
    moments.before_the_attack,
    places.named_alone,
    places.counters_of_a_player,
    uses.last_target,
    combat.duel,
    utmost.lethal,
    utmost.at_its_most,
    means.by_whatever_they_have,
    costs.no_mana_left,
    prices.mana_left_over,
    prices.price_told,
    costs.free_of_itself,
    costs.convoked_by_name,
    foregoing.off_suspend,
    prices.paid_by_a_source,
    costs.paid_by_a_rider,
    descriptions.loyalty_told_as_life,
    descriptions.printed_loyalty,
    descriptions.identified,
    descriptions.worn_in_passing,
    descriptions.reanimated,
    descriptions.named_by_its_type,
    granted.fetched_land,
    places.located,
    places.own_token,
    descriptions.as_its_maker_has_it,
    places.borrowed,
    places.one_of_several,
    places.where_it_is_now,
    places.with_their_owners,
    places.listed_already,
    places.their_own,
    groups.blocked_one_by_one,
    fighters.they_are_creatures,
    fighters.in_a_fight,
    fighters.unnamed_attackers,
    fighters.whose_block,
    fighters.unnamed_blockers,
    combat.fighter_described,
    foregoing.done_already,
    aims.aimed_from_the_stack,
    sources.unnamed_source,
    keyword_uses.by_keyword,
    moments.earlier_time,
    foregoing.made_earlier,
    foregoing.pending,
    foregoing.resolved_unheard_of,
    foregoing.to_stop_it,
    foregoing.kept_afterwards,
    foregoing.done_after_all,
    _affecting,
    aims.aimed_by_a_stand_in,
    triggers.uncaused,
    means.used,
    aims.told_apart,
    aims.another_one,
    costs.tapped_for_another,
    uses.not_activated,
    uses.aimed_at_each,
    uses.played_token,
    figures.figure_told,
    uses.put_into_play,
    uses.several_casts,
    uses.out_of_the_count,
    uses.not_at_itself,
    uses.thrown,
    uses.aimed_loosely,
    uses.swept,
    uses.flipped_its_own_way,
    uses.activated_loosely,
    foregoing.earlier_this_turn,
    costs.additional_cost,
    costs.discarded_on_demand,
    costs.sacrificed_to_a_trigger,
    endings.mode_told,
    means.restated,
    costs.discarded_to_theirs,
    costs.fed_one_by_one,
    costs.own_ability,
    costs.fed_another,
    costs.fed_to_both,
    offers.exiled_from_the_top,
    offers.picked_from_hiding,
    offers.cast_by_a_trigger,
    offers.allowed_somehow,
    offers.paid_to_a_counterspell,
    foregoing.purpose,
    foregoing.hoped_result,
    utmost.as_often_as_needed,
    endings.amount_that_is_no_x,
    endings.loyalty_as_x,
    endings.modes,
    endings.repeated_target,
    endings.equipping,
    endings.own_card,
    endings.own_target,
    aims.fitting_target,
    aims.target_in_question,
    aims.same_target,
    aims.own_fighter,
    granted.taken_for_granted,
    granted.buried_target,
    moments.own_turn,
    moments.chapter_awaited,
    moments.flashed_in_to_act,
    moments.turn_to_attack,
    moments.still_last_turn,
    moments.legal_moment,
    moments.as_combat_begins,
    moments.within_the_step,
    moments.later_moment,
    moments.after_the_damage,
    costs.card_to_pitch,
    costs.card_to_discard,
    endings.misplaced_details,
    places.in_hand,
    combat.same_commander,
    combat.the_crew,
    combat.crewed_first,
    combat.attack_behind,
    foregoing.threat_in_hand,
    foregoing.spell_answered,
    foregoing.anything_to_answer,
    moments.in_the_stated_step,
    moments.possible_response,
)


def implied(story: Story, statement: Statement, tried: int = 0) -> Iterator[Statement]:
    """The caller adds each statement to the story before asking for the next."""
    for place, rewriting in enumerate(_REWRITINGS[tried:], tried + 1):
        if (found := rewriting(story, statement)) is not None:
            for one in found:
                yield from implied(story, one, place if one is statement else 0)
            return
    if isinstance(statement, Item) and isinstance(statement.deed, Question):
        yield from focused(story, statement, statement.deed)
    else:
        yield statement
