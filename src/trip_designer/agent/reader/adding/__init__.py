"""Requests for new segments."""
