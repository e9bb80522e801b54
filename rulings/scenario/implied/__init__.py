"""The rewritings that turn shorthand into plain statements, one module a subject."""
