"""A scenario past each limit of `docs/limits.md`, for the benchmark to time under a memory cap."""

import resource
import time
from pathlib import Path

from rulings import judge
from rulings.memory import collect_garbage_rarely
from rulings.reference.library import Library

MEMORY = 1024**3
_SIGNS_OF_A_LIMIT = ("limit", "at most", "fewer than")
_ATTACKS = " ".join(f"On turn {turn}, I attack with all my creatures." for turn in range(1, 100, 2))
PAST_A_LIMIT = {
    "characters": "I cast Opt. " * 1100,
    "parts of a sentence": "I control " + ", ".join(["Memnite"] * 130),
    "brackets": "I control Memnite " + "(enchanted by Flight " * 60 + ")" * 60,
    "digits": "I gain " + "9" * 200 + " life",
    "actions": "I cast Opt 100 times. " * 6,
    "repeats": "I cast Opt 101 times",
    "what ifs": "I Shock their 2/2. Does it die?" + " What if it is a 3/3?" * 5,
    "players": "There are 9 players",
    "objects listed": "I control 1000000 Memnite",
    "objects made": "I control Doubling Season and a 1/1 token. I cast Second Harvest 20 times.",
    "objects over turns": "I control Assemble the Legion and Doubling Season. My library: 200 Forest. "
    "Opp's library: 200 Forest. Continue through the upkeep of turn 99",
    "tokens at once": "I control 20 Doubling Season. I cast Raise the Alarm",
    "one instruction": "I draw 1001 cards",
    "resolutions": "I control 30 Soul Warden. I cast Raise the Alarm 100 times.",
    "a long drain": "I control Sanguine Bond and Exquisite Blood. Opp is at 100000 life. I gain 1 life.",
    "triggers at once": "I control 1000 Blood Artist. Opp casts Wrath of God.",
    "mana": f"I cast Prosperity with X={2**100}",
    "mana added": "I control 24 Mana Reflection and a Forest. I tap Forest for mana.",
    "mana stated": "I have 100001 green mana floating",
    "uses of a mana ability": "Mana is tracked. I control Skirk Prospector and 150 1/1 Goblin tokens. "
    "I cast Blaze with X=120 on opp.",
    "replacements": "I control 250 Boon Reflection. I gain 1 life.",
    "replaced draws": "I control 14 Thought Reflection. I cast Opt",
    "declarations": "I control 300 Memnite and 2 Silent Arbiter. Opp controls Lure attached to Grizzly Bears. "
    "Opp attacks with the Bears.",
    "turns": "I cast Opt. Continue through the upkeep of turn 101",
    "assumptions": " ".join(f"I cast Giant Growth on a {size}/99." for size in range(41)),
    "work: anthems": "I control 2000 Memnite and 2000 Glorious Anthem. Opp casts Wrath of God.",
    "work: storm": "I have cast 999 spells this turn. Opp is at 100000 life. I cast Grapeshot at opp 3 times.",
    "work: Krenko": "I control Krenko, Mob Boss and Intruder Alarm. I activate Krenko 12 times.",
    "work: counters": "I control Mycoloth with 10 +1/+1 counters and Cathars' Crusade. "
    "Continue through the upkeep of turn 31",
    "work: Scute Swarm": "I control Scute Swarm and 6 Forest. " + "A Forest enters. " * 14,
    "work: attackers": f"I control 2000 Memnite. Opp is at 1000000 life. {_ATTACKS}",
}


def seconds_to_refuse(home: Path) -> dict[str, float | None]:
    """None for one that isn't refused for its size. This caps the process, so run it in one of its own."""
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    collect_garbage_rarely()
    library, taken = Library(home), dict[str, float | None]()
    for limit, text in PAST_A_LIMIT.items():
        start = time.perf_counter()
        ruling = judge.rule(text, library)
        error = str(ruling.get("error"))
        is_refused = "memory" not in error and any(sign in error for sign in _SIGNS_OF_A_LIMIT)
        taken[limit] = time.perf_counter() - start if is_refused else None
    return taken
