"""Input that can't be ruled on."""

from collections.abc import Sequence


class Unreadable(Exception):
    """`words` are the typed words at fault, and `suggestions` the card names that could stand in their place."""

    def __init__(self, message: str, hint: str = "", words: str = "", suggestions: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.message, self.hint, self.words, self.suggestions = message, hint, words, list(suggestions)
