"""Oracle text to abilities: a grammar with one module a topic. `compiler` is the way in."""
