"""Gatekeeper, ranking and days."""
