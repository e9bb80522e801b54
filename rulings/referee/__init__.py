"""Plays a script, explores its open choices and answers its questions."""
