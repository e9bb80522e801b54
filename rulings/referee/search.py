"""Playing out the open choices, and putting the outcomes together as a ruling."""

from collections import deque

from engine.game.errors import LimitExceeded, Unsupported
from rulings.referee.afterthoughts import show_later, show_what_would_follow
from rulings.referee.attempts import Void
from rulings.referee.bystanders import with_bystanders
from rulings.referee.comparing import MOST_WORK
from rulings.referee.open_x import with_a_greater_x
from rulings.referee.playing import Play
from rulings.referee.provisos import after_the_draw, as_a_response, first_proviso
from rulings.referee.reckoning import with_life_reckoned
from rulings.referee.taken_for_granted import with_supplies
from rulings.referee.unlisted import counted_and_unlisted
from rulings.referee.verdict import verdict_of
from rulings.reference.library import Library
from rulings.result import Outcome, Ruling, Unsimulated, failure, without_outcomes
from rulings.scenario.script import Question, Script

MOST_REPLAYS = 64
MOST_OUTCOMES = 16


def referee(script: Script, library: Library) -> Ruling:
    try:
        ruling = _search(with_life_reckoned(script, library), library)
    except Unsupported as unsupported:
        ruling = without_outcomes("unsupported", f"I can't simulate {unsupported.card}: “{unsupported.text}”")
        ruling["unsupported"] = [Unsimulated(card=unsupported.card, text=unsupported.text)]
    except LimitExceeded as limit:
        ruling = failure(str(limit), "That is past a limit of the simulation. Try a smaller case of the same question.")
    ruling["cards"] = script.cards
    return ruling


def _search(script: Script, library: Library) -> Ruling:
    first, proviso, opening = with_supplies(script, library, Play.of(script, library, {}))
    proviso = proviso or ("" if opening else first_proviso(script, library, first))
    if not (proviso or opening):
        script, first, proviso = as_a_response(script, library, first)
    queue = deque(_branches(first))
    plays = {first.ending if queue else "": first}
    complete = not any(fork.cut_short for fork in first.answerer.forks.met)
    work = first.game.work
    for _ in range(MOST_REPLAYS):
        if not queue or len(plays) >= MOST_OUTCOMES or work > MOST_WORK:
            break
        try:
            play = Play.of(script, library, queue.popleft(), first.table.revisions)
        except Void:
            work += first.game.work
            continue
        except (Unsupported, LimitExceeded) as error:
            work += MOST_WORK // 2 if isinstance(error, LimitExceeded) else first.game.work
            complete = False
            continue
        work += play.game.work
        plays.setdefault(play.ending, play)
        queue.extend(_branches(play))
    outcomes = _outcomes(list(plays.values()))
    unsimulated = dict.fromkeys(found for play in plays.values() for found in play.unsimulated())
    show_what_would_follow(script, library, first, outcomes[0])
    show_later(script, library, first, outcomes[0])
    questions = [one.deed for one in script.items if isinstance(one.deed, Question)]
    verdict = verdict_of(outcomes, questions)
    unlisted = counted_and_unlisted(script, first.director)
    proviso = proviso or with_a_greater_x(script, library, first, verdict)
    said = " ".join(filter(None, (opening, verdict, proviso, unlisted, after_the_draw(script, library, first))))
    said = f"{said} {with_bystanders(script, library, first, said)}".strip()
    complete = complete and not queue
    if not complete and said.startswith("No.") and any(one.possible or one.asks == "wins" for one in questions):
        said += " There were too many open choices to try them all, so say which you mean."
    ruling = without_outcomes("partial" if unsimulated else "ruled", said)
    ruling["assumptions"] = [*first.table.assumptions, *first.game.assumed, *outcomes[0]["differs_by"]]
    ruling["unsupported"] = [Unsimulated(card=card, text=text) for card, text in unsimulated]
    ruling["search_complete"], ruling["outcomes"], ruling["before"] = complete, outcomes, first.before
    return ruling


def _branches(play: Play) -> list[dict[int, int]]:
    """Each play that differs from this one in one later choice."""
    forks = play.answerer.forks
    later = list(enumerate(forks.met))[max(forks.forced, default=-1) + 1 :]
    ways = [(rank, place, way) for place, fork in later for rank, way in enumerate(fork.others)]
    return [{**forks.forced, place: way} for _, place, way in sorted(ways)]


def _outcomes(plays: list[Play]) -> list[Outcome]:
    outcomes: list[Outcome] = []
    deciding = sorted({min(play.answerer.forks.forced) for play in plays[1:]})
    for play in plays:
        outcome, forks = play.outcome(), play.answerer.forks
        places = [place for place in (forks.forced or deciding) if place < len(forks.met)]
        outcome["differs_by"] = [forks.met[place].words for place in places]
        while any(other["choices"] == outcome["choices"] for other in outcomes):
            outcome["choices"].append("Another of the same name is chosen.")
        outcomes.append(outcome)
    return outcomes
