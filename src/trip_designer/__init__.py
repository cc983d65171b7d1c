"""Trip Designer: a chat agent that plans and edits travel itineraries."""
