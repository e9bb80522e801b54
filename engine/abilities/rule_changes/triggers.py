"""Changes to whether and how often abilities trigger."""

from engine.abilities.node import Pattern, RuleChange


class DoesntTrigger(RuleChange):
    """Such events, or any, don't cause the subject's abilities to trigger."""

    event: Pattern | None
    keyword_rule: str = ""
    """Only the abilities of the keyword with this rule number."""


class TriggersAgain(RuleChange):
    """The subject's abilities trigger an additional time (603.2d), on any event or on such events."""

    event: Pattern | None = None
