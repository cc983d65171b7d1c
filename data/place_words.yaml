# The words by which the names and descriptions of places are read. Model-written.
# Words are in lower case and without accents, as the text is when they are compared with it.

# Each category's words are regular expressions, and match with a plural s too. Where a name holds words of two
# categories, the earlier wins: a Palace Museum is a museum, and a National Park is nature.
categories:
  gallery: [gallery, galleries, galerie, galleria, galeria, pinacoteca, kunsthalle, 'art cent(?:re|er)']
  museum: ['\w*museum', musee, museo, museu, musei, muzeum, planetarium, 'science cent(?:re|er)', exhibition]
  wildlife: [zoo, zoological, aquarium, oceanarium, oceanario, safari, wildlife, aviary, 'bird(?: park|watching)',
    '(?:whale|dolphin) watching', '(?:butterfly|monkey|elephant|deer) (?:park|farm|forest|sanctuary)', tiger reserve]
  entertainment: ['theat(?:re|er)', teatro, opera, cinema, concert, stadium, arena, '(?:theme|amusement|water) park',
    festival, casino, circus, cabaret, disneyland, philharmonic, orchestra, football, matsuri, bowling, comedy,
    soccer, baseball, boxing, karaoke]
  market: [market, 'bazaa?r', souk, souq, mercado, mercato, marche, '\w*markt']
  wellness: [spa, onsen, hot spring, hammam, sauna, massage, yoga, thermal bath, bathhouse]
  adventure: ['trek\w*', 'hik(?:e|ing)', trail, rafting, 'kayak\w*', 'canoe\w*', diving, dive, scuba, 'snorkel\w*',
    'surf(?:ing)?', 'ski(?:ing)?', climbing, 'paraglid\w*', 'zip ?lin\w*', bungy, bungee, 'skydiv\w*', cycling,
    biking, sailing, boating, horse riding]
  viewpoint: ['view ?point', lookout, overlook, 'observation (?:deck|tower)', miradouro, mirador,
    '(?:sunset|sunrise) point']
  religious: [temple, church, cathedral, mosque, shrine, basilica, chapel, abbey, monastery, convent, synagogue,
    pagoda, stupa, mandir, masjid, dargah, gurdwara, wat, pura, duomo, '\w*kirche', '\w*kerk', iglesia, igreja,
    chiesa, eglise, catedral, mosteiro, cathedrale, 'ji(?= |$)', dera, jinja, jingu, taisha]
  garden: [garden, 'botanic\w*', arboretum, jardin, jardim, giardino, bagh]
  beach: [beach, beaches, plage, playa, praia, spiaggia, pantai, chowpatty]
  historic: [castle, palace, fort, fortress, citadel, ruin, archaeological, tomb, mausoleum, acropolis, chateau,
    palazzo, palais, palacio, castelo, castello, castillo, schloss, mahal, wada, city wall, cemetery, catacomb,
    'amphitheat(?:re|er)', mansion, manor, battlefield]
  nature: [national park, nature, waterfall, falls, lake, mountain, mount, volcano, forest, gorge, canyon, valley,
    cave, glacier, lagoon, plateau, island, cliff, dam, reserve, peak, geyser, wetland]
  park: ['\w*park', parc, parque, parco, promenade]
  nightlife: ['night ?club', bar, pub, nightlife, jazz, brewery]
  shopping: [mall, shopping, department store, boutique, outlet]
  neighbourhood: ['neighbou?rhood', quarter, district, old town, old city, village, chinatown, barrio, bairro, medina,
    street]
  landmark: [tower, bridge, monument, statue, square, plaza, piazza, praca, gate, gateway, arch, fountain, memorial,
    lighthouse, hall, building, library, skyscraper, parliament, observatory, torre, cenotaph, obelisk]
  restaurant: [restaurant, cafe, bistro, trattoria, pizzeria, brasserie, diner, bakery]
  hotel: [hotel, hostel, 'guest ?house', ryokan]

# The tags of a place that has none of its own: those of its category, and those whose regular expression is found
# in its name or description.
tags_of_categories:
  museum: [indoor]
  gallery: [indoor]
  wellness: [indoor]
  wildlife: [kids]
  adventure: [steps]
  nightlife: [adults, evening]
tags_by_words:
  market:
    evening: '\bnight\b|evening street food'
    meal: 'street food|food (?:stall|market|hall)'
  viewpoint:
    sunset: sunset
  restaurant:
    vegetarian: '(?<!non-)(?<!not )(?<!no )\bvegetarian'
    vegan: '(?<!non-)(?<!not )(?<!no )\bvegan'
    halal: '(?<!non-)(?<!not )(?<!no )\bhalal'
    kosher: '(?<!non-)(?<!not )(?<!no )\bkosher'
    gluten_free: '(?<!non-)(?<!not )(?<!no )\bgluten.free'
  any:
    evening: '^[^.]*\b(?:night|evening) (?:safari|tour|show|cruise|walk)'
    adults: 'casino|red.light|adults only|wine tasting'
    indoor: 'aquarium|planetarium|cathedral|\bmall\b'
    steps: '\d+ (?:steps|stairs)|steep (?:climb|stairs|steps)'

# With the tag `kids`, these mark a place that adults on their own go to only if they ask.
made_for_children: [zoo, aquarium, playground, slide, '(?:theme|water|amusement) park', funfair, children, families,
  hands on, interactive]

sight_names:
  # Left out of every name.
  joiners: [a, an, and, da, das, de, del, della, des, di, do, dos, du, el, il, la, le, les, of, the]
  # What sort of place it is. The Louvre is the Louvre Museum.
  types: [abbey, aquarium, bar, basilica, beach, bridge, cafe, castelo, castle, cathedral, church, falls, fort,
    gallery, garden, gardens, hostel, hotel, jardim, jardin, lake, market, monastery, mosque, musee, museo, museu,
    museum, palace, palacio, palais, parc, park, parque, point, restaurant, shrine, spa, square, temple, torre, tour,
    tower, viewpoint, waterfall, zoo]
  # What a traveller does there, or when.
  activities: [afternoon, around, at, booking, breakfast, brunch, check, climb, coffee, day, dinner, drinks, entry,
    evening, explore, for, go, guided, half, in, lunch, morning, night, on, picnic, reservation, see, show, stay,
    stroll, sunrise, sunset, through, ticket, tickets, to, tour, trip, up, visit, visiting, walk]
  # Said of a visit or an event, but no part of the place: a lucha libre match.
  occasions: [event, experience, excursion, famous, fight, game, match, performance, proper, real, ride, session,
    some, that, thing, traditional, try, watch]
  # Put after a name to say roughly what it is: the Frida Kahlo house.
  rough_types: [area, building, complex, district, home, house, monument, neighborhood, neighbourhood, place, pyramids,
    quarter, ruins, site, statue, steps]
  # With `types` and `activities`, these name no one place by themselves.
  common: [airport, art, arts, bike, boat, botanic, botanical, center, central, centre, cinema, city, class, concert,
    cooking, cruise, cycling, diving, food, football, free, golf, grand, great, harbour, hiking, history, home,
    island, library, local, main, massage, meeting, modern, national, new, office, old, opera, pool, port, river,
    royal, science, scuba, shopping, sightseeing, snorkeling, snorkelling, station, street, surfing, swim, swimming,
    tasting, theater, theatre, time, town, walking, wine, work, yoga]

town_names:
  # Each is also a town or an airport code somewhere, but hardly ever means it.
  everyday: [airport, apartment, bar, bay, beach, bus, cafe, camp, car, carrefour, castle, cathedral, cbd, center,
    central, centre, centro, chinatown, church, city, city center, city centre, college, downtown, east, east end,
    eat, ferry, fort, ft, garden, gare, gym, harbor, harbour, home, hospital, hostel, hotel, inn, lake, lakeside,
    little india, little italy, lobby, marina, market, medina, midtown, museum, new town, north, office, old city,
    old town, palace, park, pier, plaza, pool, port, pub, resort, river, riverside, south, spa, station, tba, tbc,
    tbd, temple, terminal, town, union, university, uptown, villa, village, waterfront, west, west end, work, zoo]
  # Small real towns bear these names, but without a region or a country nobody means them.
  legendary: [africa, asgard, asia, atlantis, avalon, camelot, eden, el dorado, eldorado, europa, europe, gotham,
    mars, metropolis, moon, neptune, olympus, paradise, utopia, venus, xanadu]
  # Each is a city or a state, and also a well-known district or station of another city.
  districts: [arlington, belem, camden, chelsea, flores, greenwich, kensington, la latina, palermo, providencia,
    richmond, roma, salamanca, san marco, san telmo, santa cruz, santa maria, santa teresa, santos, victoria,
    waterloo, westminster]
  # In lower case these are words, not airports.
  not_airport_codes: [ace, ada, add, art, bed, ben, bio, bog, bud, cap, cat, dad, dam, dan, day, den, fat, fun, gig,
    gum, ham, hot, hut, lad, lap, led, lit, mad, man, met, mia, new, old, per, pit, pop, red, run, sal, sam, sat, saw,
    sea, sin, ski, sky, sun, tea, ten, the, tom, top, van, yes, yum]
  # Regular expressions for what follows a town's name in that of its station: Porto Campanha, Leeds bus station.
  station_kinds: [main, central, train, railway, rail, bus, coach, ferry, cruise, union, penn, grand central]
  stations: [station, terminal, terminus, hbf, hauptbahnhof, bahnhof, hb, centraal, 'centrale?', termini, junction,
    jn, cantt, port, pier, 'harbou?r', gare, downtown, old town, 'city cent(?:re|er)', st pancras, kings cross,
    euston, paddington, waterloo, victoria, waverley, piccadilly, atocha, chamartin, sants, oriente, santa apolonia,
    campanha, santa maria novella, santa lucia, smn, montparnasse, nord, midi, zuid, part dieu, st charles, keleti,
    hlavni nadrazi, glowny, sentral, csmt, cst]
  # Passed over in the file name of a traveller's note, such as `my lisbon tips`.
  in_file_names: [about, advice, copy, customs, food, for, general, guide, health, in, info, my, note, notes, on, our,
    safety, tips, to, transport, travel, trip, trips, weather]

# How guides write currencies. A shared sign is read as the destination's currency, if that is among its own.
currency_signs:
  '€': EUR
  euro: EUR
  'us$': USD
  '₹': INR
  '฿': THB
  '₩': KRW
  '₫': VND
  '₺': TRY
shared_currency_signs:
  '$': [USD, ARS, AUD, BSD, BZD, CAD, CLP, COP, FJD, HKD, MXN, NZD, SGD, TWD]
  '£': [GBP, GIP]
  '¥': [JPY, CNY]
  rs: [INR, LKR, MUR, NPR, PKR]
  kr: [DKK, ISK, NOK, SEK]
  dh: [AED, MAD]
  dt: [TND]
  rp: [IDR]
  rm: [MYR]
  r: [ZAR]
  le: [EGP]
  tl: [TRY]
  kč: [CZK]
  zł: [PLN]
  ft: [HUF]
  fr: [CHF]

# When a place of worship is closed to sightseers for the week's main service, by a word of its name.
weekly_services:
  - {day: Fri, from: '11:30', to: '14:30', at: [mosque, masjid, camii, jami]}
  - {day: Sun, from: '00:00', to: '12:30', at: [cathedral, basilica, abbey, minster, church, duomo]}
