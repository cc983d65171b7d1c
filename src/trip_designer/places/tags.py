"""What a place's tags can say."""

TIMES_OF_DAY = ("morning", "sunset", "evening")
DIETS = ("vegetarian", "vegan", "halal", "kosher", "gluten_free")
TAGS = (*TIMES_OF_DAY, *DIETS, "indoor", "kids", "adults", "steps", "book_ahead", "meal", "snack", "romantic", "quiet")
