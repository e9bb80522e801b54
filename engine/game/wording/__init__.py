"""The words of the trace, one module a topic."""
