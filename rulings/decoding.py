"""Text files as people save them."""

from charset_normalizer import from_bytes

from rulings.problems import Trouble


class NotText(Trouble): ...


def decoded(saved: bytes, name: str) -> str:
    best = from_bytes(saved, cp_isolation=["utf_8", "utf_16", "utf_32", "cp1252"], threshold=1).best()
    if best is None:
        raise NotText(f"{name} isn't text. Save it again as UTF-8.")
    return str(best)
