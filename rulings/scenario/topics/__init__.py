"""The notation's grammar, one module a topic. Importing this package adds them all to `phrases`."""

import importlib
import pkgutil

for _topic in pkgutil.walk_packages(__path__, f"{__name__}."):
    importlib.import_module(_topic.name)
