"""Missions: their format, their progress, and the triggers that let them act."""
