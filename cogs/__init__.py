"""Slash commands and views. They translate between Discord and `rulings`, and decide nothing."""
