"""The offline site: the same Python, run by the player's browser. `web/` holds what starts it."""
