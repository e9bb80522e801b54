"""The state of a game: objects, zones, events, choices and the trace."""
