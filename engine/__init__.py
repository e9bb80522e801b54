"""The rules of Magic. Nothing here does I/O."""
