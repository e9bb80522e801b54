"""Ruling on each "what if" that follows a question, and adding that to the ruling on the game as it is."""

from rulings.referee.pairing import with_other_situations
from rulings.referee.search import referee
from rulings.reference.library import Library
from rulings.result import Outcome, Ruling, cited_rules, quoted, with_quotations
from rulings.scenario.script import Script


def _deciding_rules(outcome: Outcome) -> list[str]:
    return [*(rule for one in outcome["refused"] for rule in one["rules"]), *cited_rules(outcome)]


def with_what_ifs(script: Script, library: Library) -> Ruling:
    ruling, start = with_other_situations(script, library, referee(script, library)), len(script.items)
    for other in script.what_ifs if ruling["outcomes"] else ():
        # Its own words come first, and then those of its items.
        own = tuple(quoted(start + 1 + place) for place in range(len(other.items)))
        found: Ruling = with_quotations(referee(other, library), own)
        rules = [rule for outcome in found["outcomes"][:1] for rule in _deciding_rules(outcome)]
        ruling["verdict"] += f" {quoted(start)}? {found['verdict']}" + "".join(f" ({rule})" for rule in rules[:1])
        ruling["unsupported"] += [one for one in found["unsupported"] if one not in ruling["unsupported"]]
        ruling["status"] = "partial" if ruling["unsupported"] else ruling["status"]
        ruling.setdefault("what_ifs", []).append(found)
        start += 1 + len(other.items)
    ruling["cards"] = script.cards
    return ruling
