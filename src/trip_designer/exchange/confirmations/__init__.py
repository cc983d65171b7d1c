"""Booking confirmations written for people, read by their layout and labels."""
