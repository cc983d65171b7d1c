# The English of travel plans, sheets and calendars, model-written. Each line is a regular expression for whole words, matched in any case.
# docs/files.md says how the reader uses them. To teach it a word, add the word here and a sample to
# tests/exchange/plans/.

# What people go to see, do or eat. One of these is evidence that a clause is an entry.
outing: |
  breakfast|brunch|lunch|dinner|supper|picnic|bbq|barbecue|tapas|coffee|drinks|cocktails|aperitivo|aperitif|(afternoon|high) tea|tastings?|meal
  restaurant|caf[eé]|bar|pub|bistro|trattoria|osteria|taverna|izakaya|bakery|brewery|winery|vineyard|distillery|club|table (at|for)
  \w*museum|museums|mus[eé]e|muse[ou]|galler(y|ies)|galleria|exhibition|castle|castel+o|ch[aâ]teau|palace|pal[aá]cio|palazzo|fort|fortress|citadel|tower|torre
  cathedral|church|chapel|basilica|duomo|abbey|monastery|temple|shrine|mosque|synagogue|pagoda|ruins|tombs?|caves?|catacombs|dungeons?
  market|mercado|bazaar|souks?|gardens?|park|zoo|aquarium|oceanarium|planetarium|observatory|library|memorial|monument|stadium|arena|bridge|lighthouse|viewpoint|miradouro
  beach|falls|waterfall|lagoon|baths?|spa|onsen|sauna|hammam|massage|cable car|funicular|gondola|balloon|safari|zip ?lin(e|ing)
  tours?|class|lesson|workshop|course|cruise|boat (trip|ride)|day trip|excursion|hike|hiking|\w+ walk|trek|climb|kayak\w*|surf\w*|snorkel\w*|div(e|ing)|ski(ing)?|rafting|cycling|bikes?|swim|golf|yoga|\w+ watching|crawl
  show|concert|gig|opera|ballet|theat(re|er)|musical|cinema|film|match|game|race|festival|parade|fireworks|fado|flamenco|tango|jazz|karaoke|comedy|cabaret
  wedding|ceremony|reception|party|meeting|conference|keynote|appointment

# Verbs of going and doing. With a proper name, one of these makes an entry.
going: |
  visit(ing)?|see(ing)?|tour(ing)?|do(ing)?|go(ing)? (up|to|round)|head(ing)? (over |up |out )?(to|for)|off to|tickets? (for|to)|booked|reserved|reservation at|eat(ing)? at|dine|have time for|(will be|confirmed|is for)|for the day|climb(ing)?|watch(ing)?|meet(ing)?|tak(e|ing) (you|us|them|the kids) to

# Ways to pass time. They make an entry only with a time, or on a line of their own in a list.
idling: |
  wander\w*|stroll\w*|relax\w*|explor\w+|walk(ing)? (around|through|along|back|down|it)|brows\w+|potter\w*|mooch\w*|soak\w*|enjoy|admire|take in|get lost|people.watch\w*|unwind

# What is no entry unless it has a time. Matched at the start of a clause.
nothing: |
  (completely |totally |all |mostly |keep(ing)? (it |this )?|left )?(free|open|empty|clear)( (day|time|morning|afternoon|evening)\b.*| for now| so far| yet)?$|(day |morning |afternoon |evening )?at leisure|day off|rest of|(own|spare|me) time|on your own|(tour|trip|holiday|services?|arrangements) (ends?|concludes?)|end of|(cont(inue)?d\.?|as above)$
  nothing(?!.* (apart from|except|but) )|no plans?|none|((breakfast|lunch|dinner): )?tb[acd]$|travel$|n/a|rest|(lazy|slow|easy|quiet|chill\w*|relax\w*)( \w+$|$| (day|morning|afternoon|evening)(?!.* (?-i:[A-Z])))|lie.in|(sleep|stay|night)\w* in(?! (the |an? )?(?-i:[A-Z]))|feet up|get ready|(chill|relax)( out)? ?(and|&|/|\+) ?(?-i:[a-z ]+)$|sleep$|bed$|early (night|start)|naps?|siesta|down ?time|jet ?lag|recover|whatever|play it by ear|see how
  (drop|leave|dump) (off )?(the |our )?(bags|stuff|luggage)( off)?( at (the )?\w+)?$|acclimati[sz]e|(flights?|leave|depart)\b.* whenever|pack( up| bags)?$|unpack|settle in|freshen up|wake|get up|up early|alarm|home$|travel day|(head |walk |go )?back (to|at) (the |our )?(hotel|flat|apartment|room|airbnb|hostel)|(hotel breakfast|breakfast (at|in) (the |our )?(hotel|flat|apartment|airbnb|hostel))$|breakfast (is )?incl\w*

# Advice and chores. Matched at the start of a clause.
advice: |
  (\w+ )?(tips?|notes?|reminders?|warning|advice|facts?|hint)(?= ?[:!–—-])|n\.?b|rmb|good to know|p\.?p?\.?s|fyi|btw|important|heads.up|remember|don['’]?t|do not|never|be (sure|aware|careful|prepared)|make sure|beware|watch out|avoid
  (do |please |kindly )?(bring|carry)|wear|still to|pack|take (an? |some |your )?(\W?\d+|cash|water|umbrella|jacket|coat|towels?|passports?|id|layers|snacks|sun\w+)|carry|cash only|no (photos|bags|shorts|cards)|dress|comfy|comfortable|passports?|sun ?(screen|cream)|adapt[eo]rs?|cash$
  (still |we |i )*(need|needs|have|got) to (book|buy|get|check|ask|confirm|pay|sort|reserve|print|call|ring|bring|remember)|must book|to book|to ?do|(pre-?)?book(?! (of|shop|fair|market))|reserve|buy|(order|ring)(?! of| road)|venmo|pay|print|download|charge|top.up|set (an |the )?alarm|use|withdraw|get (some |an? |the )?(\w+ )?(cash|pass|card|e?sim)|confirm|ask|call|text|email|tell|let me know|check (if|whether|the|opening|times|weather)|look up|allow|expect
  (go|arrive|get there|come) early|online check.?in|check.?in (online|opens|closes)|(total )?(walking|driving|distance|steps)(?= ?:)|(drive|travel|walk|journey)( time)?(?=: \W?(about |approx\W+)?[\d.]+ ?(h|min|km|mi))|\d+ ?(mins?|h|hrs?)(\W+[\d.]+ (mi|km)| (drive|walk))$|getting (there|around)(?= ?:)|(theme|focus|area|neighbou?rhood|base|pace|why|highlights?|overview|transport|meals?( included)?|included|attire|dress code|ascent|descent|elevation|difficulty|drive time|vibe|mood|contact|phone|tel|guide|who|with|attendees|status|tags|goal|target)(?= ?:)
  weather|forecast|(high|low) tide|sun(set|rise)( is)?( at| around| about)?\W*$|sunny|rain\w* (forecast|expected|likely)|\d+ ?°
  (\w+ ){0,3}(sub)?total|(\w+ ){0,2}budget|(est\w*\.?|approx\w*\.?|daily|day) (\w+ )?(costs?|spend\w*)|spent|spending money|page \d+|sent from

# Advice that has one of these is no entry, whatever time or outing it names.
never_an_entry: |
  book|reserve|tickets?|remember|forget|note|n\.?b|tip|need|must|make sure|alarm|check|sun(set|rise)|tide|total|by|before|after|early|don['’]?t|confirm|ask|pay|see you

# Greetings and talk. Matched at the start of a clause.
talk: |
  hi|hello|hey|hiya|dear|love(?! lane| valley)|cheers|thanks?|see you|safe travels|any questions|happy travels|have (a|an|fun)|enjoy (your|the trip)|hope|can['’]?t wait|looking forward|x+o*x*
  please|kindly|sounds|lol|haha\w*|omg|would you like|want me to|i['’]?ll (transfer|send|pay|venmo)|feel free|here['’]?s|here (is|are)|this (itinerary|plan)|<?(media|image|video|sticker) omitted|this message was|messages and calls

# The line before a signature.
signing_off: |
  ((lots of|much|all (my|our)|with) )?love|hugs|cheers|(many )?thanks|(all the )?best( wishes)?|(kind |warm |best )?regards|(speak|talk|see you) soon|yours|warmly

# What a clause opens with when it says more about the entry before it.
continuing: |
  which|who|where|if|under(?= (?-i:[A-Z])| the name| my)|that|it|its|they|there|this|these|so|because|as|but|or|with|without|for|from(?! there)|via(?! d[ei])|near|in(?!-)|by|including|incl?|includes?d?|one of|known|famous|home to|about|takes|lasts
  (already |all |pre-?)?(booked|paid|reserved|confirmed)(?=\W*$| (for|at|under|via|on|by|through|online|in)\b)|(timed )?(tickets?|entry|entrance|admission)(?! (for|to) )|costs?|price|fare|table(?= for| booked| is|\W*$)|slot|seats?|platform|gate(?! of)|terminal|coach [a-z\d]\d?(?<!to)|room|address|ref|conf\w*|booking|duration|time|when|location
  meet(ing)?(?= at| by| outside| in| point| the guide| there|\W*$)|pick.?up(?= at| from| is|\W*$)|starts?(?=\W*$| at\W*$)|starting|doors|gates|kick.?off(?! with)|dep(art\w*)?|leav(es|ing)|change (at|in)|be there|open\w*|clos(e|es|ed|ing)|last (entry|admission)|ends?(?! the| your| with)|finish(es|ing)

# Words that carry no subject: a clause of nothing else only adds facts to another.
idle: |
  a|an|the|and|or|at|on|in|of|to|for|from|by|until|till?|is|are|be|it|its|s|we|i|us|our|ll|re|ve|m|that|this|then|so|there|with|about|around|approx|roughly|sharp|ish|local|time|x|all|day|early|late|mid
  each|pp|per|person|people|adults?|kids?|child(ren)?|two|both|total|free|tickets?|entry|costs?|price|booked|paid|prepaid|confirmed|tb[acd]|ref|dates?|when|start\w*|ends?|dep(art\w*)?|arr|arriv\w+|leav\w+|nights?|morning|afternoon|evening|out(bound)?|inbound|return|back

# What opens a sentence before its subject. It is left out of a name.
lead_in: |
  (ok(ay)?|so|right|oh|also|and|but|plus|then|next( up| stop( is)?)?|first( up| thing| stop( is)?)?|(second|third)(ly)?(?=,)|finally|lastly|later( on)?|afterwards?|after (that|which|this|breakfast|lunch|dinner)|from there|followed by|yes|yeah|yep|great|perfect|cool|just|now|straight)(?![-'’])
  (we|i|you|they)(['’]?(ll|re|ve|m|d)| will| are| am| have| shall| can(?!['’]| not)| must)?( all| both| also| just| then| finally)*( be| got| have| going to| gonna| plan to| planning to| want to| like to| managed to)*(?= )
  (activity|event|what|item|plan|task|dining|sightseeing|food|sight|see|do|eat|travel)(?=:)|(it is|it['’]s) a \w+ (walk|stroll|hop) to|set off (on|for)|put us down for|round things off with|(should )?have time for|take the \w+ to|the day (ends|starts) (with|at)|due at|thought
  nothing( \w+)? (apart from|except|but)|treat yourself to|let['’]?s|(the )?plan is( to)?|there['’]?s|there is|it['’]?s|that['’]?s|is|will be|have|having|got|(you )?into(?= the)|(booked|reserved)( us| you)?( in)?( for| on| onto| into)?(?= \w)|(us |you )?tickets (for|to)|already|doing|(going|off) (to|on|for)|our|my|your
  (start|begin|end|finish|spend|kick off|round off|wrap up)( (the|your) (day|trip|morning|afternoon|evening))?( off)? (at|with|in|by)

# A label before a list of sights.
listing: |
  (see|visit|do|sights|stops|places|activities|plans?|to see)(?=: )

# What has the time in `Tank Museum, show at 1pm`.
session: |
  (guided )?tour|show|performance|screening|session|class|tasting|visit|reservation|table

# A full stop after one of these ends no sentence.
abbreviations: |
  (?-i:[A-Z]|c|v)|e\.g|i\.e|vs|ca|no|incl?|approx|conf|ref|est|dep|arr|appt|w/o
  mrs?|ms|dr|prof|rev|sr|jr|capt|gen|bros|mons|st[aeo]?|mt|ft|pt|av(e|da)?|pl|pza|rd|sq|blvd|hwy|univ|natl|intl|dept
  (?=(?-i:[A-Z]))(mon|tues?|wed|thu(rs)?|fri|sat|sun|jan|feb|mar|apr|aug|sept?|oct|nov|dec)

# What says that one entry follows another.
sequence: |
  (and )?(then|after(wards?)?|next|later|finally|(finish|end)(ing)? (with|at)|from there|followed by)

# A sentence about people, and a sentence that describes something.
speech: |
  we|you|(i|my|our|your|im|ive)(?= (?-i:[a-z]))|(?-i:us)|let['’]?s|i['’](m|ve|ll|d)
# What only a firm's papers say.
commercial: |
  invoice|voucher|receipt|boarding pass|gst|vat|paid in full|lead (guest|passenger)|your (purchase|basket)|conditions of (sale|carriage)|ticket number|powered by|paid online|to reschedule|unsubscribe|terms and conditions
# What a friend writes and a firm does not.
personal: |
  (?-i:I)['’](ve|ll|m|d)|(?-i:I) (thought|booked|got|think)|we['’](re|ve|ll) (going|go|got|staying|booked|doing)|lots of love|x{2,}
describing: |
  (?<!dinner )(?<!lunch )is(?! (booked|confirmed|reserved|for the (?-i:[A-Z])))|are|was|were|isn['’]t|aren['’]t|it['’]s|they['’]re|has|gets|get (busy|crowded|full|hot|cold)|(?-i:can|said)|should(?! have time)|will be(?! at)|seems|looks|says|closed|sells out
# With no name and nothing to do, one of these shows a remark.
remarking: |
  today|tomorrow|it|lots|all(?! day)|still|decided?|deciding|everything|distance|clocks|high of|might|very|really|quite|too|enough|(big|long|busy|short|light|full|packed|early) (day|one)|leave .* (open|free)|\w+['’]s birthday$
hedge: |
  maybe|perhaps|possibly|might|could|if|optional(ly)?|option [a-c1-3]|alternative(ly)?|either|consider|thinking|hoping|not sure|unless|depending|otherwise
denial: |
  not (going|doing|bother\w*)|no longer|scrap\w*|(?<!t )forget|sold out|fully booked|cancell?ed
# These deny an entry only before any comment on it.
denial_in_passing: |
  not booked|won['’]?t|can['’]?t|couldn['’]?t|didn['’]?t|haven['’]?t|skip(ping)?(?!.the.(line|queue))|last (year|time)
correction: |
  actually|instead|make (it|that)|moved?|changed?|pushed|correction|sorry|scratch that|now|rescheduled

# What a line that only names a part of the day's plan is made of.
theme: |
  (?<!all )day(?! (trip|pass|tour))|old (town|city)|downtown|cent(re|er)|district|quarter|neighbou?rhood|area|side|coast|historic\w*|highlights|classics|culture|history|art|arrival|departure|farewell|north|south|east|west|central|exploring|sightseeing|^(museums|markets|temples|beaches|palaces|gardens|parks|castles|churches)

# What comes before a time or an amount, and says what it is.
# What shows that a line with no mode is a flight.
flown: |
  (dep\w*|leave)\W.{0,20}\b(?-i:[A-Z]{3})|land(s|ing)?( (at|in) .*| (?-i:[A-Z]{3}) |\W+)(\d\w*|noon|mid\w+)|flight:? (?-i:[A-Z\d]{2})\w*
  (dep\w*|leave)\W.*\barr.*\b(airport|united|delta|southwest|air\w+)
before_an_arrival: |
  arr|arriv\w+|land(s|ing)?|gets? (in|there|into|to|us in|back)|getting (in|into)|touch(es|ing)? down|due( in)?|eta|docks?|reach\w*
before_an_end: |
  until|till?|ends?|ending|finish(es|ing)?|done( by)?|back( by| at| around| about)|over by|out by|returns|returning( at| by| around)
before_a_meeting: |
  meet(ing)?( point)?|be (there|at|ready|seated)|doors|gates|(?<=\()check.?in|get there|pick.?up|picks? us up|arrive by
before_another_time: |
  opens?|opening|clos(e|es|ed|ing)|shuts?|passes|parking|last (entry|admission|train|bus|ferry|tram|metro|boat|orders)|hours|boarding|boards|bag drop|sun(set|rise) is|before|not|was|instead of|rather than|every|leave (the \w+ |hotel |home )?by|alarm
before_another_amount: |
  deposit|tip|save|saves|saving|bring|budget|fine|owes?|worth|was|instead of|under|up to|minimum|tax|parking|lockers?
before_a_number: |
  no\.?|number|room|gate|line|route|tram|bus|seats?|row|coach|terminal|pier|platform|exit|level|floor|part|top|zone|district|day|(?-i:[A-Z]{2})|ages?d?|for|of|all|x
after_a_count: |
  people|ppl|persons?|pax|adults?|kids?|children|guests?|of us|tickets?|nights?|days?|weeks?|hours?|hrs?|min\w*|km|k|m|miles?|kg|stops?|stars?|courses?|euros?|years?|rooms?|beds?|bags?|places|wines|islands?|degrees|st|street|ave|avenue|road|rue|rua|via|(?-i:[A-Z]\w+ (St|Street|Rd|Road|Ave|Avenue|Lane|Place))

# What is left out of a name with the day, time or amount beside it.
before_a_value: |
  at|on|in|the|from|by|around|about|approx(imately)?|ca?(?=\.)|after|until|till?|through|to|for|between|and|we|which|it['’]?s|is|are|due|back(?= a| by)
  dep(art(s|ing|ure)?)?|arr(iv\w+)?|gets?|getting|leav(es|ing)|land(s|ing)|starts?|starting|gates|doors|kick.?off|booked|costs?|tickets?|entry|with timed|total
  (so )?(we|i) (have|got)
after_a_value: |
  sharp|onwards|slot|(?-i:kick.?off)|(till?|until) late|(?<=\0[-–])late|local( time)?
# What may share a line with a time that stands alone.
around_a_time: |
  at|from|to|until|till|about|around|approx|onwards|late|all day|in the|sharp|local( time)?

# A street address, which belongs to the entry above it. Matched at the start of a clause.
address: |
  ([^,]{1,30}, )?\d+\w? ([\w.'’]+ ){1,3}(st|street|rd|road|ave|avenue|lane|blvd|boulevard|place|square|way|drive)|\d+,? (rue|avenue|boulevard|quai|place)|(rua|r\.|via|calle|carrer|av\.|avenida|piazza|largo|travessa) [^,]{2,30},? \d+|\w+(stra(ss|ß)e|gasse|straat|gracht|gade|vej) \d+

# What an agent's itinerary sets in capitals before each entry.
kinds_of_entry: |
  flight|air|hotel|accommodation|transfer|tour|activity|dining|train|rail|car|ferry|event|excursion

# Which half of the day an hour with no am or pm is in.
evening: |
  drinks|cocktails|aperitivo|tapas|bar|pub|club|show|concert|gig|opera|ballet|theat(re|er)|musical|fado|flamenco|tango|jazz|karaoke|comedy|cabaret|party|fireworks|sunset|dusk|movie|night|tonight|table(?! mountain)|restaurant|bed|bbq|crawl|ghost|pizza|curry|sushi|fondue|steak\w*|ramen|izakaya|kick.?off
dawn: |
  sunrise|dawn|balloon|wake|up at|alarm|early|run|yoga|safari|game drive|alms

lodging: |
  h[oô]tel|hostel|hostal|motel|airbnb|air bnb|inn|resort|ryokan|riad|guest ?house|apartments?|apt|flat|b&b|bnb|lodge|homestay|pension|pousada|parador|villa|cabin|cottage|chalet|campsite|camping|suites?|residence|agriturismo|auberge|albergue|refuge|rifugio|g[iî]te|hut|minshuku|bungalow|condo|yha
  marriott|hilton|hyatt|sheraton|radisson|novotel|ibis|mercure|sofitel|travelodge|citizenm|moxy
# A name that can only be a hotel's. Matched at the start of a clause.
hotel_name: |
  (h[oô]tel|hostel|hostal|riad|ryokan|pension|airbnb)(?= (in )?(?-i:[A-Z])| (?!pool|bar|gym|pick|shuttle|transfer|room|lobby|and|to|for|at|is|by)[a-z]+$)
# With one of these, a check-in is not a hotel's.
checking_in_for: |
  online|flight|^(airport|race|conference)|(?-i:airport|desk|gate|race|conference)(?! hotel)
# With a lodging's name, one of these makes a stay.
settling_in: |
  (drop|leave|dump)\w* (off )?(the |our |your )?(bags|luggage)|bag drop|move (in)?to|all week|(whole|entire) (trip|stay|time|week)|throughout|settle in(to)?
# What comes before the name of a stay. Matched at the start of a clause.
staying: |
  (?!(sleep|stay|night)\w* in\b(?! (the |an? )?((?-i:[A-Z])|hotel|hostel|airbnb)))(stay(ing)?|sleep(ing)?|overnight(ing)?|based|nights?|rooms?|camp(ing)?)( \w+){0,3}? (at|in|@)|(stay|overnight|o/n)(?= (?-i:[A-Z])(?!rain|us |erry|light|oach))
  (hotel|hostel|airbnb|stay(ing)?|overnight|o/n|sleep(ing)?|accomm?odation|accom|lodging|bed|digs|where (we['’]re|we are|to) stay(ing)?|tonight['’]s hotel)( \d)?(?= ?[:–—-] | is (?!near|in |by |close|on |next|a |not|booked|paid))( is)?

# A journey's mode, as the first words of its name.
modes:
  flight: flights?|fly(ing)?|flies|(sea|float)?plane|red.?eye|easyjet|ryanair|wizz( air)?|jet2|lufthansa|klm|vueling|british airways|air france|aer lingus|emirates(?! palace| stadium)|qantas|jetblue|(southwest|united|delta|american|alaska|spirit|frontier|jetstar|virgin|air \w+)(?= \W?\d)
  train: trains?|rail|eurostar|shinkansen|amtrak|tgv|(?-i:AVE|ICE)|thalys|renfe|acela|ktx|sncf|trenitalia|ouigo|iryo|alfa pendular|nozomi|hikari|intercity(?= to)|brightline|frecciarossa|italo|railjet|nightjet|sleeper|lner|(heathrow|gatwick|stansted|narita|leonardo|airport|glacier|bernina|malpensa|arlanda) express|\w+ express(?= to| from)|(?-i:TER|RER|REX)
  bus: (flix|mega|fly|aero|air|mini)?bus|coach|minivan|greyhound|shuttle|national express
  ferry: ferry|hydrofoil|catamaran(?= to| from)|(fast |speed)?boat(?= to| back| from)
  taxi: taxi|cab|uber|lyft|(grab|bolt|tuk.?tuk|driver|private car)(?= to| from)|transfer
  car: drive(?!-in)|driving|road trip(?= to)
before_a_mode: |
  take|taking|catch(ing)?|get(ting)?|board|hop on|on|the|an?|early|late|first|night|overnight|morning|afternoon|evening|direct|fast|high.speed|bullet|local|regional|return|outbound|inbound|connecting|private|airport|express|short|intercity|out|back|home|depart\w*
boarding: |
  (take|taking|catch(ing)?|get(ting)?|board(ing)?|hop on|(be|are|['’]re) on) (the|an?|our|your)
# What may stand before `to` and a place, and be no journey.
on_foot: |
  walk|stroll|hike|go|head|off|trip|visit|back|up|down|over|out|on|cycle|bike|ride|metro|subway|tube|tram|return|gateway|road
terminus: |
  airport|station|terminal|port|hotel|home
# After a mode, one of these shows that it is a sight or an outing.
going_nowhere: |
  museum|tour|cruise|station(?! to)|market|building|world|club|simulator|spotting|house|stop|inn|caf[eé]|bar|restaurant|street|park|pass|card|of
returning: |
  out(bound|ward)?|return(ing)?|inbound|(com(e|ing) )?(back|home)|there|going|leg \d
hire_car: |
  (rental|hire) (car|van)|car (rental|hire)|(pick(ing)?.?up|collect(ing)?|get|return(ing)?|drop(ping)?(.?off)?|hire|rent) (the |our |a )?(car|rental|camper\w*|van)|(car|van) (pick.?up|return|drop.?off|back)|mietwagen
giving_back: |
  return(ing)?|drop(ping)?|back

# In a sheet's cell or an event's name: a means of travel, and in an event's small print, who runs it.
vehicles:
  flight: flights?|fly|plane|flug|vol|vuelo|volo|voo|vlucht
  train: trains?|rail|zug|tren|treno|trein|eurostar|shinkansen|amtrak|tgv|metro|tram
  bus: bus|coach|flixbus|shuttle
  ferry: ferry|boat|fähre
  taxi: taxi|cab|uber|transfer
  car: car|drive
carriers:
  train: \w*(hafas|bahn|sncf|trenitalia|renfe|irctc|oebb)\w*|(rail|sbb)\w*|train|hbf
  flight: \w*air(line|ways)\w*|flight
  bus: \w*(flixbus|greyhound|megabus|redbus)\w*
# With one of these, an event that names a journey is none.
about_a_journey: |
  check[- ]?in|pick(ing)? up|reminder|boarding pass|^(book|buy)
# What has a cost and dates, and is no part of a day.
takes_no_time: |
  parking|insurance|visa|e?sim|wi-?fi|pass|card|kennel|sitter|storage
round_trip: |
  tour|cruise|boat (trip|ride)|scenic

# Headings, matched whole, of the trip's lists.
lists:
  packing: (packing|(what |things )?to (pack|bring)|kit|gear)( list)?
  todo: (still )?(to ?dos?|not (yet )?booked( yet)?|(\w+ )?to (book|sort( out)?)|need to( \w+)?|jobs|admin|before (we|i|you) (go|leave)|checklist|tasks)( list)?
  expense: (other )?expenses
  idea: |
    (\w+ ){0,2}(ideas?|maybes?|wish ?list|back ?ups?|alternatives|unscheduled|unsorted|someday|backlog|nice to haves?|options|possibles|possibilities)\b.*|optional|if (it|we|there|theres|time|rain\w*|wet|bad)\b.*
    (rain|rainy day|(wet|bad) weather)( plan)?|plan b|alt|some ?time|at some point|any ?(time|day)|whenever|also considered|didn ?t fit|(for )?next time|reserves|spares?|shortlist|parking lot|not sure( yet)?|undecided|not (yet )?scheduled( yet)?

# Headings, matched whole, of sections that are not days.
sections:
  aside: |
    (\w+ ){0,3}(notes?|tips|budget|costs?|links|contacts|numbers|info|information|remember|reminders?|know|practicalities|weather|phrases|essentials|summary|breakdown|advice|money|misc)( (and|for|on|per|estimate|breakdown)\b.*)?
    others?|extras?|general|random|dont forget|(still |we )?need( to \w+)?|bring|(to|must) (buy|sort|check|get)|shopping list|getting around|(where|what) to (stay|eat|wear|try|buy)\b.*|(\w+ )?(foods?|dishes|restaurants|places|things) to \w+|must (try|eat)\b.*|emergenc\w+.*|(\w+ )?questions|overview
  stay: |
    hotels?|accomm?odations?|accom|lodging|stays?|sleeping|where (were|we are) (staying|sleeping)
  flight: |
    flights?( details)?
  train: |
    trains?
  ferry: |
    ferry|ferries
  bookings: |
    (\w+ )?(bookings|booked|reservations|tickets|activities|tours|restaurants|dinners|transport|travel|itinerary|schedule|plans?|car|car hire|car rental)( so far| stuff| things)?|getting there( and back)?|day by day
