"""The traveller's text as tokens, slots and clauses. Nothing here knows the trip's segments."""
