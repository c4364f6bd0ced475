"""Building a spawn deck before the game, and changing it during one."""
