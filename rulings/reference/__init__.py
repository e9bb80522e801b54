"""Cards, card rulings and rules text: sync, search and name matching."""
