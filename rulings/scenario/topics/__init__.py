"""The notation's grammar, one module a topic. Importing this package adds them all to `phrases`."""

import importlib
import pkgutil

for _topic in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_topic.name}")
