"""Words for numbers and kinds of counter."""

from engine.oracle import phrases as oracle
from engine.oracle.grammar import Rule, mapped, table, token
from engine.oracle.topics.words import digits

number: Rule[int] = Rule[int]().include(oracle.number)
how_many: Rule[int] = table({"a": 1, "no": 0, "a (pair|couple) of": 2, "a dozen": 12, "half a dozen": 6}).include(
    number
)
quotation = token(lambda word: word[1:-1].strip() if len(word) > 2 and word[0] == '"' else None)
signed: Rule[int] = mapped("[+] $", lambda value: value, digits)
signed.add("- $", lambda value: -value, digits)
counter_kind: Rule[str] = table({"+ 1": "+1/+1", "- 1": "-1/-1"})
counter_kind.add("$", lambda word: None if word in ("extra", "more", "other") else word, oracle.counter_kind)
