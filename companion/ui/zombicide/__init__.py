"""The Zombicide table. Screens ask what a box can do, never which box it is."""
