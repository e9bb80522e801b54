"""The grammar of questions, one module a topic."""
