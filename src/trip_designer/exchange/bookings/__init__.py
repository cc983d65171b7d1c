"""Booking confirmations, as markup or as prose."""
