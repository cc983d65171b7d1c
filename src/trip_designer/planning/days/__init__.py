"""Fills the days of a trip with sights, around whatever is there already."""
