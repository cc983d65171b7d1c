"""Lists of places: GeoJSON, KML, GPX and tables of coordinates."""
