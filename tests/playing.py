"""A ruling's first outcome, in a shape that makes short assertions."""

from types import SimpleNamespace

from rulings import judge
from rulings.result import cited_rules


class Played:
    def __init__(self, ruling, outcome):
        self.ruling, self.outcome = ruling, outcome
        self.players = {player["name"]: SimpleNamespace(**player) for player in outcome["players"]}
        self.me, self.opp = self.players.get("Me"), self.players.get("Opp")
        self.answers = [answer["yes"] for answer in outcome["answers"]]
        self.rules = cited_rules(outcome)
        self.verdict = ruling["verdict"]

    @property
    def outcomes(self):
        return [Played(self.ruling, outcome) for outcome in self.ruling["outcomes"]]

    def all(self, name=None):
        """The permanents with this name, each with its JSON fields, `size` and `controller`."""
        return [
            SimpleNamespace(**one, size=(one["power"], one["toughness"]), controller=player.name)
            for player in self.players.values()
            for one in player.battlefield
            if name in (None, one["name"])
        ]

    def __getitem__(self, name):
        (found,) = self.all(name)
        return found

    def __contains__(self, name):
        return bool(self.all(name))


def ruled(scenario, library, refused=""):
    """Fails unless it was simulated in full, with no illegal action but one that breaks the rule `refused`."""
    ruling = judge.rule(scenario, library)
    assert ruling["status"] == "ruled", (ruling["verdict"], ruling["unsupported"])
    outcome = ruling["outcomes"][0]
    assert [refused in one["rules"] for one in outcome["refused"]] == [True] * bool(refused), outcome["refused"]
    played = Played(ruling, outcome)
    if not library.is_starter:
        assert [rule for rule in played.rules if library.rule(rule) is None] == []
    return played
