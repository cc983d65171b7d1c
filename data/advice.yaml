# General advice that holds in any country. Model-written. {country} stands for the country's name.

# What each value in everyday_facts.csv says.
water:
  safe: Tap water is safe to drink in {country}.
  cities: Tap water is safe to drink in the largest cities of {country}. Elsewhere, ask first or drink bottled water.
  treated: Tap water is treated in the cities of {country}, but most people drink it filtered, boiled or bottled.
  unsafe: Do not drink the tap water in {country}. Drink sealed bottled or boiled water, and be wary of ice.
tipping:
  none: Tipping is not the custom in {country}.
  optional: Tipping is not expected in {country}, though a little for good service is welcome.
  round: In restaurants in {country}, it is usual to round up the bill or tip 5 to 10%.
  ten: A tip of about 10% is usual in restaurants in {country}.
  service: Restaurants in {country} often add a service charge to the bill, and no further tip is needed then.
  high: A tip of 15 to 20% is expected in restaurants, bars and taxis in {country}.
money:
  cards: Cards and contactless payment are taken almost everywhere in {country}, so you need little or no cash.
  both: Most hotels, restaurants and shops in {country} take cards. Carry some cash for markets, tips and small places.
  often_cash: >-
    Hotels and larger shops in {country} take cards, but many small restaurants, bars and stalls take only cash, so
    carry some.
  cash: Cash is the usual way to pay in {country}. Only larger hotels, restaurants and shops take foreign cards.
  apps: >-
    Most people in {country} pay by Alipay or WeChat Pay, which can be linked to a foreign card. Few shops take the card
    itself, so carry some cash too.

# Under each heading: regular expressions for a question that tells of the mishap, and what to do about it.
# A name in angle brackets stands for one of the `mishap_words`.
mishaps:
  A lost or stolen passport:
    told:
      - '\b<gone>\b(?: \w+){0,4} passports?\b'
      - '\bpassports?(?: \w+){0,4} <gone>\b'
      - '\bleft (?:my|our|his|her) passports? (?:in|on) (?:an?|the) (?:taxi|cab|bus|train|plane|metro)'
    advice: >-
      Report the passport to the local police and keep the written report. Then contact your country's nearest embassy
      or consulate in {country}: it cancels the passport and can issue an emergency travel document, often in a few
      working days. Take a photo, any copy of the passport and your travel bookings. Tell your airline and your
      insurer, and ask whether a visa or entry stamp must be replaced before you leave.
  A theft or a loss:
    told:
      - '\b(?:been|was|were|got|if (?:i|we) get|if im) (?:just )?(?:robbed|mugged|pickpocketed|scammed)\b'
      - '\breport a (?:theft|crime)'
      - '\b<gone> (?:my|our|his|her) (?:\w+ )?<belongings>\b'
      - '\b<belongings> (?:was|were|is|got|has been|have been|has|gets) (?:just )?<gone>\b'
    advice: >-
      Get somewhere safe, and call the emergency number if anyone is hurt or in danger. Freeze your cards in your
      bank's app or by phone, and lock a missing phone from another device. Report it at a police station in {country}
      and keep the written report: insurers often want one made within 24 hours. If your passport went too, contact
      your embassy or consulate.
  Illness or injury:
    told:
      - '\b<someone>(?: (?:am|is|are|was|has|have|feel|feels|feeling|got|get|gets|fell|been|very|really|so|quite))* <unwell>\b'
      - '\b(?:(?:need|needs|find|see) (?:a|an|the)|nearest) (?:doctor|dentist|hospital|ambulance)\b'
      - '\b(?:have|has|got) (?:a )?(?:high |bad )?(?:fever|food poisoning|chest pain)\b'
      - '\bbroken? (?:my|his|her) (?:arm|leg|ankle|wrist)'
    advice: >-
      For trouble breathing, chest pain, heavy bleeding, a bad injury or someone who is hard to wake, call an
      ambulance now. Otherwise ask a pharmacist or your hotel for a doctor; see one that day for an animal bite, or
      for a fever in a baby or in the tropics. Call your insurer's 24-hour line early: it can name a clinic in
      {country} and may pay it directly. Take your passport and policy number, and keep every receipt.
mishap_words:
  gone: [lost, lose, stolen, stole, missing, cant find, gone, '(?:was|been) taken', someone took, misplaced, nicked,
    snatched]
  belongings: [wallet, purse, phone, bag, handbag, backpack, 'cards?', money, cash, camera, laptop]
  unwell: [ill, 'sick(?! of)', unwell, hurt, injured, bleeding, vomiting, throwing up, bitten]
  someone: [i, im, ive, we, weve, he, hes, she, shes, '(?:my|our) \w+']

# Words of a question that say nothing about its subject, besides scikit-learn's stop words.
fillers: [whats, hows, im, ive, id, dont, doesnt, isnt, like, need, know, tell, want, going, does, did, really, just,
  okay, ok, good, bad, likely, thing, things, worry, worried, careful, expect, allowed, kind, let, lets, trip, visit,
  visiting, travel, tourist, tourists, visitors, place, city, town, country, generally]
