"""The `builtin` reader: plain requests become tool calls, with no language model."""
