# What to pack for the plans and the party. Model-written. The words are regular expressions.

# Each thing, and the words that call for it in a segment's name, category or mode, an interest or an idea.
for_plans:
  Swimwear: [beach, 'swim\w*', 'snorkel\w*', pool, spa, baths, lagoon]
  Hiking shoes: [hike, hiking, 'trek\w*', trail]
  Clothes that cover shoulders and knees: [religious, mosque, temple, vatican]
  Ski clothes and goggles: [ski, skiing, 'snowboard\w*']
  Insect repellent: [safari, jungle, rainforest]
  A smart outfit: [opera, wedding, gala, conference]
  Driving licence: ['(?<!cable )(?<!rail )car']

# A planned sight of these categories is only looked at: nobody swims in the Baths of Caracalla. Its name can call
# for the things in `for_sights` alone.
sight_categories: [historic, landmark, museum, gallery, viewpoint, neighbourhood]
for_sights: [Clothes that cover shoulders and knees]

# Diets that are worth a card in the local language.
diets_to_explain: [vegan, '(?<!non )\bvegetarian', gluten, coeliac, celiac, allerg, 'nuts?\b', kosher]
