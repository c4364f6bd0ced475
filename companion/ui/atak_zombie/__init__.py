"""The Atak Zombie table."""
