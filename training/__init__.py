"""Turns the sentences in `data/reader/` into the reader's weights: `python -m training`."""
