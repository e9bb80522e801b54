"""The SQLite cache and history."""
