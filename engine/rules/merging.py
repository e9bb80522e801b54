"""Merged permanents (730), as mutate makes them (702.140)."""

from dataclasses import replace

from engine.abilities.cards import DOUBLE_FACED
from engine.abilities.terms import Verb, Zone
from engine.game import ask
from engine.game.choices import Option
from engine.game.errors import Unsupported
from engine.game.event import Event
from engine.game.events import Move
from engine.game.game import Game
from engine.game.objects import GameObject, Id
from engine.game.wording import stack as say
from engine.rules.commit import last_known

_PLACES = [
    (Option("on top", words=("top", "over", "no")), True),
    (Option("underneath", words=("bottom", "under", "yes")), False),
]


def merge(game: Game, spell: Id, host: Id) -> Event:
    """Merge a resolving mutating creature spell with its target, and give the event of its mutating."""
    old, added, player = game[host], game[spell], game.controller(spell)
    if old.face_down or old.card.layout in (*DOUBLE_FACED, "flip") or game.copiable(host) != old.printed:
        raise Unsupported(added.card.name, "Mutate, onto a permanent that is face down, has two faces or is copying")
    on_top = ask.one_of(game, player, f"for {game.name(spell)}", _PLACES, spell)
    game.say(say.MERGES, spell, host, where="on top of" if on_top else "under")
    top, under = (game.copiable(spell), old.printed) if on_top else (old.printed, game.copiable(spell))
    game.state.last_known[spell] = last_known(game, spell)
    added = game.take(spell)._replace(token=added.copy)
    # The permanent is a token only if its top is (730.2d), and is a commander if any of its cards is (903.3).
    commanders = game.state.commanders
    leads = (
        on_top
        if old.token or added.token
        else added.identity in commanders or (on_top and old.identity not in commanders)
    )
    first, other = (added, old) if leads else (old, added)
    part = GameObject(
        game.new_id(), other.card, other.owner, other.owner, Zone.OUTSIDE, other.identity, token=other.token
    )
    game.place(part)
    values = top._replace(abilities=top.abilities + under.abilities)
    game.put(
        old._replace(
            card=first.card, identity=first.identity, token=first.token, face=first.face, copied=values,
            merged=(*old.merged, part.id),
        )
    )  # fmt: skip
    return Event(verb=Verb.KEYWORD_ACTION, actor=player, subject=host, detail="mutate")


def separate(game: Game, leaving: Move) -> list[Event]:
    """730.3: the moves of the other components, which go wherever the permanent does."""
    parts = [
        replace(leaving, verb=Verb.MOVE, subject=part, new=game.new_id(), rule="730.3")
        for part in game[leaving.subject].merged
        if part in game.state.objects
    ]
    if parts:
        game.state.linked[leaving.new, "separated"] = tuple(part.new for part in parts)
    return list(parts)
