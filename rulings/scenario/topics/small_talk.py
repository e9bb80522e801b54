"""Words around a question that say nothing about the game."""

from engine.oracle.grammar import table

_DECKS = "(burn|tron|control|aggro|combo|midrange|prowess|storm|elves|goblins|merfolk|affinity|dredge|mill|tokens)"
_FORMATS = "(modern|legacy|pioneer|standard|vintage|pauper|draft|sealed|limited|cube|casual|fnm|arena|mtgo|prerelease)"
_SMALL_TALK = (
    "(hi|hey|hello|yo|sup) [all|everyone|guys|folks|there|judge|judges|bot|people|yall|y all]",
    "(thanks|thank you|thx|ty|cheers|tia) [in advance|a lot|all|so much|guys|for the help|for any help]",
    "(please|pls|plz|judge|board|actions|lol|help|sorry|hmm|ok so|[please] help [me|us] [out]|any help is appreciated)",
    "(lmao|haha|wtf|btw|tbh|idk|um|uh|wait|real quick|quick one|quick|ugh|ok|okay|so)",
    "[i have] [a] [quick|dumb|stupid|noob|newbie|simple] [rules|ruling] (question|q) [here|for you]",
    "((new|newer) player|noob|newbie) here",
    "[sorry] [i is] new [to (magic|mtg|the game|this)]",
    "(settle|help settle|help us settle) (a|this|our) (argument|bet|debate|dispute) [for us]",
    "[i is] (wondering|curious|not sure|checking|double checking|making sure|confused)",
    "(we is|we have been) (arguing|debating) [about (this|it)]",
    "[this] [come up|happen] (last (night|round|game|week)|yesterday|today|tonight|earlier today|the other day)",
    f"[we is|i is] (drafting|[playing|in|on|at] [a] {_FORMATS} [game|match|night|question])",
    f"[i is] (playing|playing against|up against) {_DECKS}",
    f"(i|opp|my opponent|they) is (on|playing) {_DECKS}",
    "(no (responses|response)|(nobody|no one) respond|nothing else [happen|on [my|the] board|in play|out|going on])",
)
small_talk = table(dict.fromkeys(_SMALL_TALK, True))
