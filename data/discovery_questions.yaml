# The questions of a discovery, in the order of their use. Model-written.
# The first six shape every suggestion; the rest are for a wish that left little open.
kind:
  text: What kind of holiday do you have in mind?
  options: [Beach, City and culture, Mountains and nature, Adventure]
when:
  text: When would you like to go?
  options: [Next month, March to May, June to August, September to November, December to February]
length:
  text: How long can you be away?
  options: [A long weekend, 5 days, A week, Two weeks]
party:
  text: How many of you are going?
  options: [Just me, Two of us, Family of four, 6 friends]
budget:
  text: What can you spend in all? Give an amount for everyone, or a style.
  options: [Mid-range, On a budget, Luxury]
origin:
  text: Which town or city are you travelling from?
  options: []
area:
  text: Is there a part of the world that you would like?
  options: [Anywhere, Close to home, Europe, Asia, The Americas]
avoid:
  text: Is there any place, or kind of place, that you want to avoid?
  options: [Nothing, Big cities, Nightlife]
extras:
  text: What else would make the trip for you?
  options: [Good food, History, Nature, Nightlife]
climate:
  text: What weather do you hope for?
  options: [Warm and sunny, Cool weather]
