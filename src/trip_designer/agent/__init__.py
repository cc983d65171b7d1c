"""The chat turn."""
