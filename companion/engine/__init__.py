"""What every game needs and none owns: models, chance, decks, commands and events."""
