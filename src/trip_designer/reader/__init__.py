"""A message in, tool calls and a confidence out: the learned reader that answers when no language model is set."""
