"""Chooses and orders stops: team orienteering with time windows. It knows minutes and scores, not trips."""
