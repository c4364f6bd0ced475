from companion.engine.model import Text
from companion.zombicide.boxes.shared import FANTASY, FANTASY_SETS
from companion.zombicide.play import Box

BLACK_PLAGUE = Box(
    id="black_plague",
    name=Text(en="Black Plague", pl="Czarna Plaga"),
    accent="#C3A6FF",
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
    other_rolls=("armour", "door"),
)
