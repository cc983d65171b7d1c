# English that the code looks for in guides, notes and questions. Model-written.
# Each entry is a regular expression, and a list matches where any of its entries does.

# What a guide says of a place.
listings:
  # It is closed for good, or for now.
  shut: ['(?:temporarily|permanently|currently) closed', 'closed (?:temporarily|permanently|indefinitely|since|due to)',
    'closed for (?:renovation|restoration|reconstruction|refurbishment|repair)', '^closed\.?$']
  # It is on for a few days a year.
  events: ['festivals?', events, matsuri, marathon, carnival]
  # A shop that is no sight.
  chores: [supermarket, grocer, convenience, pharmac, money, 'banks?\b', 'atms?\b', exchange, laundr]
  # A place to drink that is no bar.
  cafes: [coffee, 'caf[eé]', 'tea\b', teahouse, juice]

# How a guide words a price.
entry_prices:
  # These may stand beside a plain price.
  padding: ['adults?(?: \d\d[-–]\d\d| \d\d\+)?', 'foreign(?:ers?)?', admission, entry, entrance, fee, 'tickets?', for,
    per, person, pp, each, general, standard, regular, about, around, access, of charge]
  # The price is not a visiting adult's.
  other_payers: [child, kid, student, senior, youth, under, 'thais?\b', local, resident, citizen, 'indians?\b',
    concession]

# What is left out of a segment's name before a geocoder is asked for it.
pins:
  # These come before the place's name.
  activities: ['[^,]*? at', 'visit(?: to)?', see, tour of, explore]
  # A name made only of these names no place.
  no_place: [the, our, my, 'an?', hotel, hostel, airbnb, apartment, flat, room, stay, home, breakfast, brunch, lunch,
    dinner, drinks, coffee, museum, beach, shopping, free, time, day, night, walk, walking, tour, tbd, tbc, online,
    work, rest, '\d+', ' ']
  # Nor does one that starts with these.
  tasks: [call, meet, meeting, pick, check, buy, book, pack, '\w+ (?:in|near)']

# What a note in the brief may ask for.
notes:
  rest: ['naps?', 'siestas?', '(?:rest|break) after lunch', 'afternoon (?:rest|break)']

# How a text of interests says what is liked and what is not.
interests:
  # These come before the thing.
  dislike: ['no', not, non, never, nothing, none, neither, without, 'avoid\w*', 'skip\w*', 'hates?', 'dislikes?',
    except, 'exclud\w+', minus, fewer, less, dont, doesnt, cant, cannot, wont, isnt, arent, '(?:rather|other) than',
    instead of, away from, apart from, '(?:tired|sick|enough) of', 'bored (?:of|by|with)']
  # These come after it.
  trailing_dislike: ['(?:are|is) (?:boring|dull|out$)', 'bores? (?:me|us)',
    '(?:not|arent|isnt) (?:really )?(?:my thing|our thing|for me|for us)', no thanks, not so much]
  like: ['loves?', 'likes?', 'enjoys?', 'prefers?', 'wants?', into, more, just, only, mostly, lots, rather, keen, 'yes']

# What a question about safety or entry names.
questions:
  visa: ['e ?visas?', 'visas?(?! (?:credit |debit )?cards?| (?:or|and) master| accepted)', esta, etias, an eta,
    need a passport, 'entry (?:rules?|requirements?|permit)', 'travel authori[sz]ation', '(?:allowed|need) to enter',
    'can (?:i|we) enter']
  # These follow a nationality.
  passport_holder: ['passports?', 'citizens?', 'nationals?', citizenship, nationality]
  # Well-known places that are also common words.
  also_words: [nice, split, bath, turkey, china, us, male, hue, cork, la, jersey, reunion, rio]
  # Besides the months.
  never_a_place: [spring, summer, autumn, fall, winter, christmas, easter, new year, ramadan, carnival, night, day,
    '\w+day', english, uber, tap, water, police, visa, eta, esta, 'atms?', covid, old town, downtown, 'cent(?:er|re)',
    general, 'i', it, me, the, 'an?']

# What a language model may not bring into its paragraph about a planned day.
narration:
  # These state a price, a time or a booking.
  figures: ['rupees?', 'dollars?', 'euros?', 'pounds?', yen, baht, 'pesos?', bucks, quid, 'cents?', hundred, thousand,
    'lakhs?', 'costs?', 'prices?', priced, 'fees?', 'o''clock', noon, midnight, tomorrow, yesterday, booked, reserved,
    '(?<!feel )free', '(?:next|another|previous|last) day', 'day (?:one|two|three|four|five|six|seven)']
  # It may name one of these only if the plan has one.
  kinds_of_place: [museum, galler, fort, castle, palace, temple, church, cathedral, mosque, shrine, beach, lake,
    waterfall, market, bazaar, zoo, aquarium, tower, cave, island, restaurant, cafe, hotel, resort, casino, spa,
    vineyard, park, garden]
  # These have a capital because they begin a sentence, and name no place.
  openers: [a, admire, after, afterwards, all, along, and, as, at, before, begin, between, bring, but, by, continue,
    day, discover, dive, dont, each, ease, end, enjoy, even, every, expect, explore, feel, finally, find, finish, first,
    follow, for, from, get, go, head, here, i, if, immerse, in, it, its, keep, kick, last, later, leave, let, look,
    lunch, make, move, nature, next, now, on, once, pack, pause, relax, round, savor, savour, see, set, soak, spend,
    start, step, stop, stroll, take, that, the, then, there, these, this, to, today, todays, unwind, visit, wake, walk,
    wander, watch, we, wear, what, when, while, with, wrap, you, youll, your, '\w*ed']

# Words in the arguments of tools.
arguments:
  # A price for the whole party and the whole stay.
  in_all: [total, in all, altogether]
  everyone: [all, us, all of us, everyone, everybody, both, both of us]
  the_speaker: [i, me, myself]
  # These stand for what was last spoken of.
  pointers: [it, that, this, that one, this one]
  # These do not help to tell one segment from another.
  fillers: [the, a, an, my, our, that, this, on, at, for, from, of, in, to, one]
  # These come before the name of the town that an idea is about.
  outing_to: ['day ?trip to', trip to, 'visit(?: to)?', see]
  # A question with these is not about the weather.
  not_weather: ['hot (?:springs?|water|food)', '(?:a|caught) cold', 'cold (?:water|medicine)']

# What a language model writes to the traveller.
replies:
  # A sentence that begins with one of these and ends in a question mark asks in all of its clauses.
  question_openers: ['(?:shall|should|can|may) (?:i|we)', '(?:would|do) you', want me to]
