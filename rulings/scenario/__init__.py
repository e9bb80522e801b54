"""The notation: from what a player types to a script."""
