"""The most that one game may hold or do."""

from engine.game.errors import LimitExceeded

OBJECTS = 5_000
"""In all zones at once."""
TOKENS_AT_ONCE = 1_000
RESOLUTIONS = 2_000
ROUNDS_OF_A_CHOSEN_LOOP = 50
REPEATS = 1_000
"""Of one instruction, such as drawing a card or adding one mana."""
NESTED_EVENTS = 40
REPLACEMENTS_OF_ONE_EVENT = 240
"""Each is three calls deep, and Python allows 1,000."""
EVENTS_INSTEAD_OF_ONE = 8_192
USES_OF_ONE_MANA_ABILITY = 100
"""To pay one cost, unless the scenario activates it itself."""
DECLARATIONS_TRIED = 20_000
PAYMENTS_TRIED = 20_000
MANA = 1_000_000
"""Of one cost that is taken as paid."""
MANA_ADDED_AT_ONCE = 10_000_000
WORK = 5_000_000
"""In one game, where one look at an object counts 1. A million take about a second."""


def check(resolutions: int = 0, work: int = 0, objects: int = 0, tokens: int = 0) -> None:
    """Raises `LimitExceeded` for the first of these that is past its limit."""
    if resolutions > RESOLUTIONS:
        raise LimitExceeded(f"More than {RESOLUTIONS:,} spells and abilities would resolve.")
    if work > WORK:
        raise LimitExceeded(f"That takes more steps to simulate than the limit of {WORK:,} looks at an object.")
    if objects > OBJECTS:
        raise LimitExceeded(f"The game would hold more than {OBJECTS:,} objects.")
    if tokens > TOKENS_AT_ONCE:
        raise LimitExceeded(f"That would create more than {TOKENS_AT_ONCE:,} tokens at once.")
