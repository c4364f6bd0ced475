"""A series of missions in one save: the sheets, kept gear, and the way from one mission to the next."""
