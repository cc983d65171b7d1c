"""Typed tools and the executor, the only door to a trip's write."""
