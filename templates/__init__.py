"""jinja2 templates, one folder for each place where text is shown."""
