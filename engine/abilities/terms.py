"""The rulebook's fixed vocabularies."""

from enum import IntEnum, StrEnum, auto


class Zone(StrEnum):
    BATTLEFIELD = auto()
    STACK = auto()
    HAND = auto()
    GRAVEYARD = auto()
    EXILE = auto()
    LIBRARY = auto()
    COMMAND = auto()
    OUTSIDE = auto()
    """Where a token is before it enters, and where an object goes when it ceases to exist."""


EVERYWHERE = frozenset(Zone) - {Zone.OUTSIDE}
ON_BATTLEFIELD = frozenset({Zone.BATTLEFIELD})
ON_STACK = frozenset({Zone.STACK})
IN_HAND = frozenset({Zone.HAND})
IN_GRAVEYARD = frozenset({Zone.GRAVEYARD})
IN_EXILE = frozenset({Zone.EXILE})


class Step(StrEnum):
    """The steps, and the main phases that have none, in turn order."""

    UNTAP = "untap step"
    UPKEEP = "upkeep"
    DRAW = "draw step"
    FIRST_MAIN = "first main phase"
    BEGINNING_OF_COMBAT = "beginning of combat"
    DECLARE_ATTACKERS = "declare attackers step"
    DECLARE_BLOCKERS = "declare blockers step"
    FIRST_STRIKE_DAMAGE = "first-strike damage step"
    COMBAT_DAMAGE = "combat damage step"
    END_OF_COMBAT = "end of combat step"
    SECOND_MAIN = "second main phase"
    END = "end step"
    CLEANUP = "cleanup step"


TURN = tuple(Step)
COMBAT_PHASE = TURN[4:10]
MAIN_PHASES = (Step.FIRST_MAIN, Step.SECOND_MAIN)


class Layer(IntEnum):
    COPY = 10
    CONTROL = 20
    TEXT = 30
    TYPE = 40
    COLOR = 50
    ABILITY = 60
    DEFINE_PT = 71
    SET_PT = 72
    MODIFY_PT = 73
    SWITCH_PT = 74


class Aspect(StrEnum):
    """What a continuous effect can read or write."""

    CONTROLLER = auto()
    TYPES = auto()
    COLORS = auto()
    ABILITIES = auto()
    SIZE = auto()
    EXISTENCE = auto()
    """Written by an effect that can take away the static ability behind another."""


class Verb(StrEnum):
    """What an event is. An actor does it to a subject; a player who draws, gains life or loses is the actor."""

    ACTIVATE = auto()
    ADD_MANA = "add mana"
    ATTACH = auto()
    ATTACK = auto()
    BEGIN = auto()
    BLOCK = auto()
    CAST = auto()
    COPY = auto()
    COUNTER = auto()
    CREATE = auto()
    DAMAGE = auto()
    DESTROY = auto()
    DISCARD = auto()
    DRAW = auto()
    FIGHT = auto()
    FLIP_COIN = "flip a coin"
    GAIN_CONTROL = "gain control of"
    GAIN_LIFE = "gain life"
    LOSE_GAME = "lose the game"
    LOSE_LIFE = "lose life"
    MILL = auto()
    MOVE = auto()
    PHASE_IN = "phase in"
    PHASE_OUT = "phase out"
    PLAY_LAND = "play"
    PREVENT = auto()
    PUT_COUNTERS = "put counters on"
    REGENERATE = auto()
    REMOVE_COUNTERS = "remove counters from"
    RESOLVE = auto()
    REVEAL = auto()
    SACRIFICE = auto()
    SCRY = auto()
    SEARCH = auto()
    SHUFFLE = auto()
    SURVEIL = auto()
    TAKE_TURN = "take a turn"
    TAP = auto()
    TARGET = auto()
    TRANSFORM = auto()
    TURN_FACE_DOWN = "turn face down"
    TURN_FACE_UP = "turn face up"
    UNATTACH = auto()
    UNTAP = auto()
    WIN_GAME = "win the game"
    KEYWORD_ACTION = "perform"
    """Any other keyword action (701); the event's `detail` names it."""
