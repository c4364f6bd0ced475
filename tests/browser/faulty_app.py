"""The app, with a Horde panel that cannot be drawn at yellow and a log that cannot be drawn at all."""

import sys

from companion.cli import main
from companion.ui import routes
from companion.ui.zombicide import horde

panel_for = horde.panel_for
horde.panel_for = lambda app, game: 1 / 0 if game.level == "yellow" else panel_for(app, game)
routes.IN_A_GAME["/log"] = lambda app: {}["missing"]
main(sys.argv[1:])
