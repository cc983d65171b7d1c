# How a brief's diets are read. Model-written. The words are regular expressions, without accents or punctuation.

# A place to eat is known to suit a diet if it has the diet's tag.
tags:
  vegan: [vegan, plant based]
  vegetarian: [vegetarian, veggie, '\bveg\b', no meat, meat free]
  pescatarian: ['pesc[aei]tarian', pescy]
  halal: [halal]
  kosher: [kosher]
  gluten_free: [gluten, 'co?eliac']

# So does a place with one of these tags, or known for one of these foods.
also_suited_by:
  vegetarian: [vegan]
  pescatarian: [vegetarian, vegan, seafood]

# Any other place is worth a look at its menu, unless it is known for one of these foods. Kosher is not listed: only a
# certified kitchen will do.
worth_asking_unless:
  vegan: [meat, pork, beef, seafood, dairy]
  vegetarian: [meat, pork, beef, seafood]
  pescatarian: [meat, pork, beef]
  halal: [pork]
  gluten_free: [wheat]

# These rule nothing out.
no_restriction: ['\b(?:non ?|not (?:an? )?)(?:veg\w*|halal|kosher)', '^(?:none|anything|no restrictions?)$']

# No tag says that a place is free of a food, but its name or description can show that it is known for it.
foods:
  seafood:
    said: [shellfish, seafood, fish, 'prawns?', 'shrimps?', 'crustaceans?', 'mussels?', 'oysters?', 'crabs?', 'molluscs?']
    known_for: [seafood, shellfish, fish, prawn, shrimp, mussel, oyster, clam, crab, lobster, squid, octopus, sardine, cod,
      eel, herring, ceviche, sushi, chowder, bouillabaisse, paella, tempura, takoyaki, 'marisqu\w+', calamari, anchovies,
      tuna, salmon]
  nuts:
    said: ['(?:pea|tree )?nuts?', 'almonds?']
    known_for: [nut, peanut, almond, pistachio, hazelnut, walnut, satay, baklava, marzipan, praline, pesto]
  pork:
    said: [pork, ham]
    known_for: [pork, ham, jamon, suckling pig, babi, tonkatsu, sausage, currywurst, bacon]
  beef:
    said: [beef, red meat]
    known_for: [beef, steak, steakhouse, parrilla, sukiyaki, brisket]
  meat:
    said: [white meat, poultry]
    known_for: [meat, meatball, chicken, duck, goose, lamb, mutton, goat, veal, game, offal, tripe, kebab, kofte, burger,
      barbecue, bbq, grill, schnitzel, goulash, pastrami, yakitori, al pastor, carnitas, rib, hot dog, roast]
  wheat:
    said: [wheat]
    known_for: [pizza, pizzeria, pasta, noodle, ramen, udon, dumpling, bakery, sandwich, bagel, pancake, pie, schnitzel]
  dairy:
    said: [dairy, lactose, milk]
    known_for: [cheese, fondue, raclette, gelato, ice cream, lassi]
