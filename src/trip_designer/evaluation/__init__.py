"""Scripted conversations, graded on the stored trip."""
