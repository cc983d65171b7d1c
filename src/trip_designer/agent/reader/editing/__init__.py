"""Requests about segments that are in the trip."""
