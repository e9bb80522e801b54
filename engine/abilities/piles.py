"""The cards that an ability has just looked at, revealed, milled or found, and words that pick among them."""

from engine.abilities import filters, refs
from engine.abilities.flow import Together
from engine.abilities.node import Amount, Effect, Filter, Mention, Ref
from engine.abilities.terms import Zone


class Pile(Ref):
    """Those of the cards that nothing has been done with yet. Binding fills in all but `rest`."""

    rest: bool = False
    """ "The rest": without those that were picked out and left where they are."""
    of: Ref | None = None
    zone: Zone | None = None
    """Where the whole pile has been moved since it was named."""
    without: tuple[Ref, ...] = ()
    own: bool = False
    """Whether several players have each made one, so that the actor's is meant."""


class Dug(Ref, Mention):
    """All the cards that a `Dig` turns over, the last included."""

    @property
    def noun(self) -> Filter | None:
        return filters.CARD


class Dig(Effect, Mention):
    """Reveal or exile cards from the top of a library until `count` of them fit. Its name is for those."""

    library: Ref
    filter: Filter
    count: Amount = 1
    exile: bool = False
    cards: Dug = Dug()

    @property
    def noun(self) -> Filter | None:
        return self.filter


class MovedFrom(Ref):
    """What this spell or ability has put into a zone. Sacrificing or discarding it doesn't count."""

    to: Zone
    origin: Zone | None = None


class ChosenBy(refs.Choose):
    """A choice that another player makes for the actor."""

    chooser: Ref = refs.Choose(filters.OPPONENT)


class OutsideTheGame(Ref):
    """The cards there (400.11). A scenario has none, and a ruling that looks for them says so."""


class Separate(Effect):
    """Into two piles (700.3)."""

    what: Ref


class OnePile(refs.Choose):
    """The one of the two piles that the player chooses. Afterwards it is `CHOSEN_PILE`."""

    chooser: Ref = refs.ACTOR


CHOSEN_PILE = refs.Bound("chosen pile")
IN_PILE = filters.Is(Pile())
REST = Pile(rest=True)
ONE_PILE = OnePile(IN_PILE, 0, None)


class Placements(Together):
    """ "Put one onto the battlefield and the rest into your graveyard" is one action (608.2f)."""


PLACED = refs.Bound("placed")
"""The cards that the earlier parts of a `Placements` have taken."""
