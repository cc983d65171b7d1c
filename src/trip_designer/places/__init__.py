"""The gazetteer and the catalog of sights."""
