"""Plans in plain text or Markdown."""
