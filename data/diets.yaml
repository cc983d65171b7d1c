# How a brief's diets are read. Model-written. The words are regular expressions, without accents or punctuation.

# A place to eat must have the tag of each diet that is named.
tags:
  vegan: [vegan, plant based]
  vegetarian: [vegetarian, veggie, '\bveg\b', 'pesc[ae]tarian', no meat, meat free]
  halal: [halal]
  kosher: [kosher]
  gluten_free: [gluten, 'co?eliac']

# These rule nothing out.
no_restriction: ['\b(?:non ?|not (?:an? )?)(?:veg\w*|halal|kosher)', '^(?:none|anything|no restrictions?)$']

# No tag says that a place is free of a food, but its name or description can show that it is known for it.
foods:
  seafood:
    said: [shellfish, seafood, fish, 'prawns?', 'shrimps?', 'crustaceans?', 'mussels?', 'oysters?', 'crabs?', 'molluscs?']
    known_for: [seafood, shellfish, fish, prawn, shrimp, mussel, oyster, clam, crab, lobster, squid, octopus, sardine, cod,
      eel, herring, ceviche, sushi, chowder, bouillabaisse, paella, tempura, takoyaki, 'marisqu\w+', calamari, anchovies]
  nuts:
    said: ['(?:pea|tree )?nuts?', 'almonds?']
    known_for: [nut, peanut, almond, pistachio, hazelnut, walnut, satay, baklava, marzipan, praline, pesto]
  pork:
    said: [pork, ham]
    known_for: [pork, ham, jamon, suckling pig, babi, tonkatsu, sausage, currywurst, bacon]
  beef:
    said: [beef, red meat]
    known_for: [beef, steak, steakhouse, parrilla, sukiyaki, brisket]
  dairy:
    said: [dairy, lactose, milk]
    known_for: [cheese, fondue, raclette, gelato, ice cream, lassi]
