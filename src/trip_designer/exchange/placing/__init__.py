"""Puts what a file says into a trip, whatever its format was."""
