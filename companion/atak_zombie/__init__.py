"""Atak Zombie: a separate, competitive game on the same engine. Event and find cards stay physical."""
