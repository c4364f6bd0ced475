from companion.zombicide.mechanics.abomination import ABOMINATION
from companion.zombicide.mechanics.clock import CLOCK
from companion.zombicide.mechanics.danger import DANGER
from companion.zombicide.mechanics.deck_changes import DECK_CHANGES
from companion.zombicide.mechanics.double_spawn import DOUBLE_SPAWN
from companion.zombicide.mechanics.figures import FIGURES
from companion.zombicide.mechanics.gear import GEAR
from companion.zombicide.mechanics.health import HEALTH
from companion.zombicide.mechanics.horde import HORDE
from companion.zombicide.mechanics.housekeeping import HOUSEKEEPING
from companion.zombicide.mechanics.necromancer import NECROMANCER
from companion.zombicide.mechanics.noise import NOISE
from companion.zombicide.mechanics.rolls import ROLLS
from companion.zombicide.mechanics.rounds import ROUNDS
from companion.zombicide.mechanics.search import SEARCH
from companion.zombicide.mechanics.shortage import SHORTAGE_ACTIVATES_TYPE
from companion.zombicide.mechanics.siege import SIEGE
from companion.zombicide.mechanics.skills import SKILLS
from companion.zombicide.mechanics.spawn import SPAWN
from companion.zombicide.mechanics.survivors import SURVIVORS
from companion.zombicide.mechanics.zones import ZONES
from companion.zombicide.missions.rule import MISSIONS

EVERY_BOX = (
    HOUSEKEEPING,
    SURVIVORS,
    DANGER,
    ZONES,
    SPAWN,
    FIGURES,
    ROUNDS,
    CLOCK,
    SKILLS,
    HEALTH,
    GEAR,
    SEARCH,
    NOISE,
    ROLLS,
    MISSIONS,
    DECK_CHANGES,
)

# The two fantasy boxes' cards may be mixed, so each knows the other's. The deck decides what comes up.
FANTASY = (*EVERY_BOX, ABOMINATION, NECROMANCER, DOUBLE_SPAWN, HORDE, SIEGE, SHORTAGE_ACTIVATES_TYPE)
FANTASY_SETS = (
    "black_plague",
    "green_horde",
    "wulfsburg",
    "npc_1",
    "npc_2",
    "zombie_bosses",
    "deadeye_walkers",
    "murder_of_crowz",
    "no_rest_for_the_wicked",
    "friends_and_foes",
    "horde_box",
    "rat_king_and_swamp_troll",
    "promos_and_guest_boxes",
)
