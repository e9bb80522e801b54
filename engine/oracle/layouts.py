"""The layouts whose rules the engine follows. A topic module adds those that it implements."""

PLAYABLE_LAYOUTS = {"normal", "transform", "modal_dfc", "split", "saga", "token"}
"""A card of any other layout is never supported."""
