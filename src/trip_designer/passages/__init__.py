"""Safety text and its index."""
