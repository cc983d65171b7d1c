"""Getting ready for a trip: weather, public holidays, entry rules and packing."""
