"""A script in plain notation, so that the asker can see how their words were read."""
