"""The turn, priority and combat."""

from engine.game.trace import Phrase

STEP = Phrase("step", "{0:'s} {step} begins (turn {turn}).", "", "routine")
EXTRA_TURN = Phrase("note", "{0} {0:take} an extra turn.", "500.7")
EXTRA_TURN_ADDED = Phrase("event", "{0} will take an extra turn after this one.", "500.7")
EXTRA_STEPS = Phrase("event", "Added after this phase: {steps}.", "500.8")
EXTRA_STEP = Phrase("event", "After this step comes an additional {step}.", "500.9")
WILL_SKIP = Phrase("event", "{0} will skip {0:their} next {what}.", "614.10")
WILL_CONTROL = Phrase("event", "{0} will control {1} during {1:their} next turn.", "723.1")
CONTROLS_PLAYER = Phrase("note", "{0} {0:make} all of {1:'s} decisions this turn.", "723.5")
UNTAP_LIMIT = Phrase("note", "{0} doesn't untap: {1} limits how many can.", "502.3")
UNTAPS_TOO = Phrase("note", "{0} untaps too, because of {1}.", "502.3")
EXCHANGE = Phrase("event", "Control of {0} and {1} is exchanged.", "701.12b")
NO_EXCHANGE = Phrase("note", "No exchange happens: {why}.")
SKIPPED = Phrase("note", "{0:'s} {what} is skipped.", "500.11")
FIRST_DRAW_SKIPPED = Phrase("note", "{0} {0:play} first, so {0:their} first draw step is skipped.")
NO_ATTACKERS = Phrase(
    "note", "Nothing attacks, so there is no declare blockers step and no combat damage.", "508.8", "routine"
)
PHASING = Phrase("turn_action", "Phasing happens, before anything untaps.", "502.1")
TIME = Phrase("event", "It becomes {time}.", "731.1")
UNTAP = Phrase("turn_action", "{0} {0:untap}. Nobody gets priority in this step.", "502.3 502.4", "routine")
STAYS_TAPPED = Phrase("note", "{0} doesn't untap, because of {1}.", "502.3")
DRAW = Phrase("turn_action", "{0} {0:draw} for the turn.", "504.1", "detail")
LORE = Phrase("turn_action", "{0} {0:add} a lore counter to each Saga.", "505.4 714.3c")
MANA_EMPTIES = Phrase("turn_action", "{0} {0:lose} the unspent {mana} as the step ends, at no harm.", "500.5")
HAND_SIZE = Phrase("turn_action", "{0} {0:discard} down to {most} cards.", "514.1")
CLEANUP = Phrase(
    "turn_action", "Damage wears off and “until end of turn” effects end, at the same time.", "514.2", "detail"
)
QUIET_CLEANUP = Phrase("note", "Nothing happened in cleanup, so nobody gets priority.", "514.3", "routine")
BUSY_CLEANUP = Phrase(
    "note", "Something happened in cleanup, so players get priority and another cleanup step follows.", "514.3a"
)
TURN_ENDED = Phrase("event", "The turn ends: the stack is exiled and play goes straight to cleanup.", "724.1")
EFFECT_ENDS = Phrase("note", "The effect of {0} ends.", "611.2", "detail")

PRIORITY = Phrase("priority", "{0} {0:get} priority.", "", "routine")
PASS = Phrase("pass", "{0} {0:pass} priority.", "117.3d", "routine")
ALL_CLEAR = Phrase("sba", "State-based actions are checked: none apply.", "704.3", "routine")
STATE_BASED = Phrase("sba", "State-based actions are checked: {findings}", "704.3", "deciding")
LOOP = Phrase(
    "note", "The game is in a loop of mandatory actions that nobody can stop, so it is a draw.", "104.4b", "deciding"
)
GAME_DRAWN = Phrase("note", "Everyone loses at once, so the game is a draw.", "104.4a", "deciding")
GAME_WON = Phrase("note", "{0} {0:win} the game.", "104.2a", "deciding")
LEAVES = Phrase("event", "{0} {0:leave} the game, with all {0:their} cards, spells and abilities.", "800.4a")
CONCEDES = Phrase("note", "{0} {0:concede}, which needs no priority.", "104.3a", "deciding")

ATTACKS = Phrase("turn_action", "{0} {0:declare} attackers: {attacks}.", "508.1", "deciding")
BLOCKS = Phrase("turn_action", "Blockers are declared: {blocks}.", "509.1", "deciding")
NO_BLOCKS = Phrase("turn_action", "No blockers are declared.", "509.1")
DECLARES = Phrase("note", "Because of {1}, {0} {0:choose} which creatures {verb}.", "101.1")
REQUIRED = Phrase("note", "The declaration must obey as many requirements as it can, so {change}.")
COMBAT_DAMAGE = Phrase(
    "turn_action", "Combat damage is assigned, then dealt at once without using the stack.", "510.1 510.2"
)
FIRST_STRIKE = Phrase(
    "turn_action", "Only creatures with first strike or double strike deal damage in this step.", "510.4"
)
DIVIDES_FREELY = Phrase("note", "{0:'s} damage may be divided freely. The old damage assignment order is gone.")
OUT_OF_COMBAT = Phrase("event", "{0} is removed from combat.", "506.4")
