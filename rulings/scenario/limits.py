"""The sizes that a scenario may have. `docs/limits.md` lists them."""

from rulings.scenario.errors import Unreadable

MOST_ITEMS = 500
MOST_REPEATS = 100
MOST_MANA = 100_000


def repeats(count: int) -> int:
    """How often one action is done. Raises `Unreadable` past the limit."""
    if count > MOST_REPEATS:
        raise Unreadable(f"One action can be repeated at most {MOST_REPEATS} times.", "Try a smaller number.")
    return count


def check_items(count: int) -> None:
    if count > MOST_ITEMS:
        limit = f"That is more than the limit of {MOST_ITEMS} actions, choices and questions."
        raise Unreadable(limit, "Try a smaller case.")


def stated_mana(count: int) -> int:
    """In a pool, or as devotion."""
    if count > MOST_MANA:
        raise Unreadable(
            f"A pool or a devotion can be stated up to a limit of {MOST_MANA:,} mana.", "Try a smaller one."
        )
    return count
