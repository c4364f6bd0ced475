from companion.engine.model import Text
from companion.zombicide.boxes.shared import FANTASY, FANTASY_SETS
from companion.zombicide.play import Box

GREEN_HORDE = Box(
    id="green_horde",
    name=Text(en="Green Horde", pl="Zielona Horda"),
    accent="#9BD96B",
    xp_name=Text(en="XP", pl="PD"),
    mechanics=FANTASY,
    mixes_with=FANTASY_SETS,
    colours=("blue", "green"),
    chores=("noise", "reload"),
    lost_when_dead="all",
    tokens_for_large_teams=True,
    health_as="wounds",
    health=3,
    slots={"hand": 2, "body": 1, "backpack": 5},
    reshuffles_starting_gear=True,
    other_rolls=("armour", "door", "hedge"),
)
