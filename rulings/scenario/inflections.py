"""The base forms of English words, so that templates need only those."""

from functools import lru_cache

_IRREGULAR = {
    "ate": "eat", "brought": "bring", "drawn": "draw", "drew": "draw", "dealt": "deal", "found": "find",
    "gone": "go", "gotten": "get", "held": "hold", "left": "leave", "said": "say", "sent": "send", "shot": "shoot",
    "stole": "steal", "stolen": "steal", "stuck": "stick", "taken": "take", "thought": "think", "threw": "throw",
    "given": "give", "flew": "fly", "blew": "blow", "spent": "spend", "dying": "die", "saccing": "sacrifice",
    "sacking": "sacrifice", "sacing": "sacrifice", "having": "have", "being": "is", "running": "run",
    "foretold": "foretell", "chosen": "choose", "began": "begin", "blown": "blow",
}  # fmt: skip
_ENDINGS = (("ies", "y"), ("ied", "y"), ("s", ""), ("es", ""), ("d", ""), ("ed", ""), ("ing", ""), ("ing", "e"))
_SHORTEST = 3


@lru_cache(maxsize=10_000)
def base_forms(word: str) -> tuple[str, ...]:
    """What the word may be a form of. Some of them are no words."""
    if word in _IRREGULAR:
        return (_IRREGULAR[word],)
    stems = [word.removesuffix(ending) + base for ending, base in _ENDINGS if word.endswith(ending)]
    stems = [stem for stem in stems if stem != word[:-1] or word.endswith(("s", "ed"))]
    undoubled = [stem[:-1] for stem in stems if stem[-2:] == stem[-1:] * 2]
    return tuple(stem for stem in (*stems, *undoubled) if len(stem) >= _SHORTEST or stem == "go")
