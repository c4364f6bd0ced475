from companion.ui.family import Family
from companion.ui.zombicide.display import display_screen
from companion.ui.zombicide.fairness import fairness_screen
from companion.ui.zombicide.new_game import new_game_form
from companion.ui.zombicide.review import review_screen
from companion.ui.zombicide.sentences import sentence, summary
from companion.ui.zombicide.settings import game_settings
from companion.ui.zombicide.table import campaign_screen, table_screen

ZOMBICIDE = Family(
    screens={
        "/": table_screen,
        "/campaign": campaign_screen,
        "/display": display_screen,
        "/review": review_screen,
        "/fairness": fairness_screen,
    },
    new_game=new_game_form,
    settings=game_settings,
    sentence=sentence,
    summary=summary,
)
