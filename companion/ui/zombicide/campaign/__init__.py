"""The campaign's screens: the sheets, the end of a mission, and the overview."""
