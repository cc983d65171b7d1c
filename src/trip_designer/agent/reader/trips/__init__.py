"""Requests about the trip itself."""
