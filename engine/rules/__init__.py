"""The rules: turn, priority, casting, resolution, triggers, state-based actions, combat, layers, replacement."""
