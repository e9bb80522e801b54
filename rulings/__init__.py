"""From a player's words to a stored, explained ruling."""
