"""Puts the screens in front of a player: in a window, or in a browser on this machine."""
