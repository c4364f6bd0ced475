"""Each box is a short list of mechanics and its numbers."""
