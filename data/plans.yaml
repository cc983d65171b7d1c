# The English of travel plans, model-written. Each line is a regular expression for whole words, matched in any case.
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
  tours?|class|lesson|workshop|course|cruise|boat (trip|ride)|day trip|excursion|hike|hiking|trek|climb|kayak\w*|surf\w*|snorkel\w*|div(e|ing)|ski(ing)?|rafting|cycling|bikes?|swim|golf|yoga|\w+ watching|crawl
  show|concert|gig|opera|ballet|theat(re|er)|musical|cinema|film|match|game|race|festival|parade|fireworks|fado|flamenco|tango|jazz|karaoke|comedy|cabaret
  wedding|ceremony|party|meeting|conference|keynote|appointment

# Verbs of going and doing. With a proper name, one of these makes an entry.
going: |
  visit(ing)?|see(ing)?|tour(ing)?|do(ing)?|go(ing)? (up|to|round)|head(ing)? (over |up |out )?(to|for)|off to|tickets? (for|to)|booked|reserved|eat(ing)? at|dine|climb(ing)?|watch(ing)?|meet(ing)?|tak(e|ing) (you|us|them|the kids) to

# Ways to pass time. They make an entry only with a time, or on a line of their own in a list.
idling: |
  wander\w*|stroll\w*|relax\w*|explor\w+|walk(ing)? (around|through|along|back|down|it)|brows\w+|potter\w*|mooch\w*|soak\w*|enjoy|admire|take in|get lost|people.watch\w*|unwind

# What is no entry unless it has a time. Matched at the start of a clause.
nothing: |
  (completely |totally |all |mostly |keep(ing)? (it |this )?|left )?(free|open|empty|clear)( (day|time|morning|afternoon|evening)\b.*| for now| so far| yet)?$|(day |morning |afternoon |evening )?at leisure|day off|rest of|(own|spare|me) time|(cont(inue)?d\.?|as above)$
  nothing(?!.* (apart from|except|but) )|no plans?|none|tb[acd]$|n/a|rest|(lazy|slow|easy|quiet|chill\w*|relax\w*)( \w+)?$|lie.in|sleep in|sleep$|bed$|early (night|start)|nap|siesta|down ?time|jet ?lag|recover|whatever|play it by ear|see how
  pack( up| bags)?$|unpack|settle in|freshen up|wake|get up|up early|alarm|home$|travel day|(head |walk |go )?back (to|at) (the |our )?(hotel|flat|apartment|room|airbnb|hostel)|(hotel breakfast|breakfast (at|in) (the |our )?(hotel|flat|apartment|airbnb|hostel))$|breakfast (is )?incl\w*

# Advice and chores. Matched at the start of a clause.
advice: |
  (\w+ )?(tips?|notes?|reminders?|warning|advice|facts?|hint)(?= ?[:!–—-])|n\.?b|rmb|good to know|p\.?p?\.?s|fyi|btw|important|heads.up|remember|don['’]?t|do not|never|be (sure|aware|careful|prepared)|make sure|beware|watch out|avoid
  bring|wear|pack|take (an? |some |your )?(cash|water|umbrella|jacket|coat|towels?|passports?|id|layers|snacks|sun\w+)|carry|cash only|no (photos|bags|shorts|cards)|dress|comfy|comfortable|passports?|sun ?(screen|cream)|adapt[eo]rs?|cash$
  (still |we |i )*(need|needs|have|got) to (book|buy|get|check|ask|confirm|pay|sort|reserve|print|call|ring|bring|remember)|must book|to book|to ?do|(pre-?)?book(?! (of|shop|fair|market))|reserve|buy|order|print|download|charge|confirm|ask|call|ring|text|email|tell|let me know|check (if|whether|the|opening|times|weather)|look up|allow|expect
  (go|arrive|get there|come) early|online check.?in|check.?in (online|opens|closes)|(total )?(walking|driving|distance|steps)(?= ?:)|getting (there|around)(?= ?:)|(theme|focus|area|neighbou?rhood|base|pace|why|highlights?|overview|transport)(?= ?:)
  weather|forecast|(high|low) tide|sun(set|rise)( is)?( at| around| about)?\W*$|sunny|rain\w* (forecast|expected|likely)|\d+ ?°
  (\w+ ){0,3}(sub)?total|(\w+ ){0,2}budget|(est\w*\.?|approx\w*\.?|daily|day) (\w+ )?(costs?|spend\w*)|spent|spending money|page \d+|sent from

# Greetings and talk. Matched at the start of a clause.
talk: |
  hi|hello|hey|hiya|dear|love|cheers|thanks?|see you|safe travels|any questions|happy travels|have (a|an|fun)|enjoy (your|the trip)|hope|can['’]?t wait|looking forward|x+o*x*
  sounds|lol|haha\w*|omg|would you like|want me to|feel free|here['’]?s|here (is|are)|this (itinerary|plan)|<?(media|image|video|sticker) omitted|this message was|messages and calls

# The line before a signature.
signing_off: |
  ((lots of|much|all (my|our)|with) )?love|hugs|cheers|(many )?thanks|(all the )?best( wishes)?|(kind |warm |best )?regards|(speak|talk|see you) soon|yours|warmly

# What a clause opens with when it says more about the entry before it.
continuing: |
  which|who|where|that|it|its|they|there|this|these|so|because|as|but|or|with|without|for|from|via|near|in|by|including|incl?|includes?d?|one of|known|famous|home to|about|takes|lasts
  (already |all |pre-?)?(booked|paid|reserved|confirmed)(?=\W*$| (for|at|under|via|on|by|through|online|in)\b)|(timed )?(tickets?|entry|entrance|admission)(?! (for|to) )|costs?|price|fare|table(?! at)|slot|seats?|platform|gate|terminal|coach \w\w?|room|address|ref|conf\w*|booking|duration|time|when|location
  meet(ing)?(?= at| by| outside| in| point| the guide| there|\W*$)|pick.?up(?= at| from| is|\W*$)|starts?(?=\W*$| at\W*$)|starting|doors|kick.?off|dep\w*|leav(es|ing)|change (at|in)|be there|open\w*|clos(e|es|ed|ing)|last (entry|admission)|ends?|finish(es|ing)

# Words that carry no subject: a clause of nothing else only adds facts to another.
idle: |
  a|an|the|and|or|at|on|in|of|to|for|from|by|until|till?|is|are|be|it|its|s|we|i|us|our|ll|re|ve|m|that|this|then|so|there|with|about|around|approx|roughly|sharp|ish|local|time|x|all|day|early|late|mid
  each|pp|per|person|people|adults?|kids?|child(ren)?|two|both|total|free|tickets?|entry|costs?|price|booked|paid|prepaid|confirmed|tb[acd]|ref|date|when|start\w*|ends?|dep\w*|arr|arriv\w+|leav\w+|nights?|morning|afternoon|evening|out(bound)?|inbound|return|back

# What opens a sentence before its subject. It is left out of a name.
lead_in: |
  (ok(ay)?|so|right|oh|also|and|but|plus|then|next|first( up| thing)?|finally|lastly|later( on)?|afterwards?|after (that|which|this|breakfast|lunch|dinner)|from there|followed by|yes|yeah|yep|great|perfect|cool|just|now|straight)(?![-'’])
  (we|i|you|they)(['’]?(ll|re|ve|m|d)| will| are| am| have| shall)?( all| both| also| just| then| finally)*( be| got| have| going to| gonna| plan to| planning to| want to| like to| managed to)*(?= )
  nothing( \w+)? (apart from|except|but)|treat yourself to|let['’]?s|(the )?plan is( to)?|there['’]?s|there is|it['’]?s|that['’]?s|is|will be|have|having|got|(booked|reserved)( us)?( in)?( for| on| onto| into)?(?= \w)|doing|(going|off) (to|on|for)|our|my|your
  (start|begin|end|finish|spend|kick off|round off|wrap up)( (the|your) (day|trip|morning|afternoon|evening))?( off)? (at|with|in|by)

# What says that one entry follows another.
sequence: |
  (and )?(then|after(wards?)?|next|later|finally|from there|followed by)

# A sentence about people, and a sentence that describes something.
speech: |
  we|i|you|our|my|your|us|let['’]?s|im|ive|i['’]m
describing: |
  is|are|was|were|isn['’]t|aren['’]t|it['’]s|they['’]re|has|gets|can|should|will be|seems|looks|says|said|closed|sells out
hedge: |
  maybe|perhaps|possibly|might|could|if|optional(ly)?|alternative(ly)?|either|consider|thinking|hoping|not sure|unless|depending|otherwise
denial: |
  not (going|doing|booked|bother\w*)|won['’]?t|can['’]?t|couldn['’]?t|didn['’]?t|haven['’]?t|no longer|skip(ping)?(?!.the.(line|queue))|scrap\w*|forget|sold out|fully booked|cancell?ed|last (year|time)
correction: |
  actually|instead|make (it|that)|moved?|changed?|pushed|correction|sorry|scratch that|now|rescheduled

# What a line that only names a part of the day's plan is made of.
theme: |
  day(?! (trip|pass|tour))|old (town|city)|downtown|cent(re|er)|district|quarter|neighbou?rhood|area|side|coast|historic\w*|highlights|classics|culture|history|art|arrival|departure|farewell|north|south|east|west|central|exploring|sightseeing

# What comes before a time or an amount, and says what it is.
before_an_arrival: |
  arr|arriv\w+|land(s|ing)?|gets? (in|there|into|to|us in|back)|getting (in|into)|touch(es|ing)? down|due( in)?|eta|docks?|reach\w*
before_an_end: |
  until|till?|ends?|ending|finish(es|ing)?|done( by)?|back( by| at| around| about)|over by|out by|returns|returning( at| by| around)
before_a_meeting: |
  meet(ing)?( point)?|be (there|at|ready)|doors|get there|pick.?up|picks? us up|arrive by
before_another_time: |
  opens?|opening|clos(e|es|ed|ing)|shuts?|last (entry|admission|train|bus|ferry|tram|metro|boat|orders)|hours|boarding|boards|bag drop|sun(set|rise) is|before|not|was|instead of|rather than|every|leave (the \w+ |hotel |home )?by|alarm
before_another_amount: |
  deposit|tip|save|saves|saving|bring|budget|fine|owes?|worth|was|instead of|under|up to|minimum|tax|parking|lockers?
before_a_number: |
  no\.?|number|room|gate|line|route|tram|bus|seats?|row|coach|terminal|pier|platform|exit|level|floor|part|top|zone|district|ages?d?|for|of|all|x
after_a_count: |
  people|ppl|persons?|pax|adults?|kids?|children|guests?|of us|tickets?|nights?|days?|weeks?|hours?|hrs?|min\w*|km|k|m|miles?|kg|stops?|stars?|courses?|euros?|years?|rooms?|beds?|bags?|places|wines|islands?|degrees|st|street|ave|avenue|road|rue|rua|via|(?-i:[A-Z]\w+ (St|Street|Rd|Road|Ave|Avenue|Lane|Place))

# Which half of the day an hour with no am or pm is in.
evening: |
  drinks|cocktails|aperitivo|tapas|bar|pub|club|show|concert|gig|opera|ballet|theat(re|er)|musical|fado|flamenco|tango|jazz|karaoke|comedy|cabaret|party|fireworks|sunset|night|tonight|table|restaurant|bed|bbq|crawl|ghost|pizza|curry|sushi|ramen|izakaya|kick.?off
dawn: |
  sunrise|dawn|balloon|wake|up at|alarm|early|run|yoga|safari|game drive|alms

lodging: |
  h[oô]tel|hostel|hostal|motel|airbnb|air bnb|inn|resort|ryokan|riad|guest ?house|apartments?|apt|flat|b&b|bnb|lodge|homestay|pension|pousada|parador|villa|cabin|cottage|chalet|campsite|camping|suites?|residence|agriturismo
  marriott|hilton|hyatt|sheraton|radisson|novotel|ibis|mercure|sofitel|travelodge|citizenm|moxy
# What comes before the name of a stay. Matched at the start of a clause.
staying: |
  (stay(ing)?|sleep(ing)?|overnight(ing)?|based|nights?|rooms?)( \w+){0,3}? (at|in|@)
  (hotel|hostel|airbnb|stay(ing)?|overnight|o/n|sleep(ing)?|accomm?odation|accom|lodging|bed|digs|where (we['’]re|we are|to) stay(ing)?|tonight['’]s hotel)( \d)?(?= ?[:–—-] | is )( is)?

# A journey's mode, as the first words of its name.
modes:
  flight: flights?|fly(ing)?|flies|plane|easyjet|ryanair|wizz( air)?|jet2|lufthansa|klm|vueling|british airways|air france|aer lingus|emirates|qantas|jetblue|(southwest|united|delta|american|alaska|spirit|frontier|jetstar|virgin|air \w+)(?= \W?\d)
  train: trains?|rail|eurostar|shinkansen|amtrak|tgv|(?-i:AVE|ICE)|frecciarossa|italo|railjet|nightjet|sleeper|lner|\w+ express(?! (tour|pass|entry))
  bus: bus|coach|flixbus|greyhound|megabus|shuttle
  ferry: ferry|hydrofoil|catamaran(?= to| from)|(fast |speed)?boat(?= to| back| from)
  taxi: taxi|cab|uber|transfer
  car: drive|driving
before_a_mode: |
  take|taking|catch(ing)?|get(ting)?|board|hop on|on|the|an?|early|late|first|night|overnight|morning|afternoon|evening|direct|fast|high.speed|bullet|local|regional|return|outbound|inbound|connecting|private|airport|express|short|intercity|out|back|home|depart\w*
# After a mode, one of these shows that it is a sight or an outing.
going_nowhere: |
  museum|tour|cruise|station(?! to)|market|building|street|park|pass|card|of
returning: |
  out(bound|ward)?|return(ing)?|inbound|(com(e|ing) )?(back|home)|there|going|leg \d
hire_car: |
  (rental|hire) (car|van)|car (rental|hire)|(pick(ing)?.?up|collect(ing)?|get|return(ing)?|drop(ping)?(.?off)?|hire|rent) (the |our |a )?(car|rental|camper\w*|van)|(car|van) (pick.?up|return|drop.?off|back)
giving_back: |
  return(ing)?|drop(ping)?|back

# Headings, matched whole, of sections that are not days.
sections:
  aside: |
    (\w+ ){0,3}(notes?|tips|budget|costs?|links|contacts|numbers|info|information|remember|reminders?|know|practicalities|weather|phrases|essentials|summary|breakdown|advice|money|misc)( (and|for|on|per|estimate|breakdown)\b.*)?
    dont forget|(still |we )?need( to \w+)?|(to|must) (buy|sort|check|get)|shopping list|getting around|(where|what) to (stay|eat|wear|try|buy)\b.*|(\w+ )?(foods?|dishes|restaurants|places|things) to \w+|must (try|eat)\b.*|emergenc\w+.*|questions|overview
  stay: |
    hotels?|accomm?odations?|accom|lodging|stays?|sleeping|where (were|we are) (staying|sleeping)
  flight: |
    flights?( details)?
  train: |
    trains?
  ferry: |
    ferry|ferries
  bookings: |
    (\w+ )?(bookings|booked|reservations|tickets|activities|tours|restaurants|dinners|transport|travel|itinerary|schedule|plans?|car|car hire|car rental)( so far)?|getting there( and back)?|day by day
