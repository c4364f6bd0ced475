"""The look, and the pieces that every screen is made of."""
