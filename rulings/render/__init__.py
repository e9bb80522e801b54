"""Rulings and look-ups as text, through `templates/`, and the board as a picture."""
