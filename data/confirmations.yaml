# The English of booking confirmations, model-written. Each line is a regular expression, matched in any case.
# docs/confirmations.md says how the reader uses them. To teach it a new label, add the label here and a sample to
# tests/exchange/confirmations/.

# What a label says that its value is. A label is matched whole, in lower case, with spaces for its punctuation, with
# `#` as `number`, and without a leading `label_prefix`. The first role that matches wins.
labels:
  old: |
    (old|original|previous|former|prior|cancell?ed)( \w+){0,3}
    was|before|previously|originally
  clerical: |
    (booking|order|purchase|issue|invoice|payment|transaction|ticketing|print|receipt|confirmation|due) (date|time)( (and )?time)?
    date (of )?(issue|issued|booking|booked|purchase|purchased|order|payment|birth|printed|cancellation)
    (booked|ordered|purchased|issued|printed|created|generated|paid|made|updated|modified|confirmed) (on|at)|issued|purchased|printed|created|sent|booked|ordered
    (payment|balance) due (by|on|date)|expires|expiry( date)?|not valid (before|after)|valid until|dob
  opening: |
    (\w+ ){0,3}(opens?|closes?|opening|closing|close by|ends boarding)( at| time| times| hours)?
    boarding( time| starts| begins| at)?|boards|doors|gates|bag(gage)? drop( off)?|last (entry|admission|check in)|latest check in
    \w+ hours|hours of operation|reception|breakfast|front desk|check in deadline|online check in|support
  duration: |
    (total |flight |tour |journey )?(duration|length)|(total )?(travel|flight|flying|journey|running) time
    layover|stopover|(connection|transfer|change) time
  deadline: |
    (free )?cancell?ations?( policy| deadline| terms| until| by| before| date| conditions| cost| fees?)?
    (free to )?cancel( for free| free)?( by| before| until)?|(fully )?refundable until|last day to cancel
  check_in: |
    check ?in( date| time| day| from| after| on| and)*
    first night|move in
  check_out: |
    check ?out( date| time| day| until| by| before| on| and)*
    move out
  pick_up: |
    (pick ?up|picking up|collection|collect|rental start)( (and )?(return|drop ?off))?( date| time| and| location| point| address| branch| station| office| from| at| details| place)*
  drop_off: |
    (drop ?off|dropping off|rental end)( date| time| and| location| point| address| branch| station| office| at| to| details| place)*
    return( date| time| and)* (location|branch|station|office|to|point|address)
  depart: |
    (departure|departs?|departing|dep|leaves?|leaving|sailing|sails|take ?off|std|etd)( date| time| and| airport| station| city| port| stop| point| from| at| on)*
    (date|time) of departure
  arrive: |
    (arrival|arrives?|arriving|arr|lands?|landing|sta|eta)( date| time| and| airport| station| city| port| stop| at| in| on)*
    (date|time) of arrival
  from: |
    from( station| airport| city)?|origin|boarding (point|station|stop)
  to: |
    to( station| airport| city)?|destination|(alighting|dropping) (point|station|stop)|reservation up ?to
  return: |
    (return|returning|inbound|homebound|back)( date| time| and| flight| journey| trip| train)*
  route: |
    route|journey|itinerary|trip|sector|from to|(out|outbound|outward|onward|going)( flight| journey| trip| train)?
  stop: |
    (station|stop|airport|port)( transfer| name)?
  start: |
    (start|starts|starting|begins?|show|showtime|curtain|kick ?off|entry|admission|performance|session|seating)( date| time| at| starts| slot| and)*
    time ?slot|slot|tee time
  end: |
    (end|ends|finish|finishes|until)( date| time| at)*
  when: |
    (\w+ )?(dates?|day|time)( (and )?time)?|when|hours|showing|screening|sitting|date of \w+|valid (on|for)|stay|period( of stay)?|(rental|hire) period
  nights: |
    (number of |no of |total )?nights?|length of stay
  reference: |
    pnr( number| no)?|(record )?locator|(airline )?(booking|confirmation|reservation|conf|res)( confirmation)?( reference| ref)?( number| no| nr| num| code| id)?
    (airline|hotel|flight|supplier) (confirmation|reference|ref|pnr)( number| code| no)?|(reference|ref)( number| no| code| id)?
  order: |
    (order|itinerary|trip|voucher|transaction|e ?ticket|ticket|rental|agreement|collection|tour) (number|no|nr|code|id|reference|ref)
    order|voucher|code|electronic ticket
  part_price: |
    sub ?total|(\w+ ){0,2}(tax|taxes|vat|fees?|charges|deposit|discount|refund|refunded|balance|excess|surcharges?|savings?)( \w+){0,3}
    base fare|(\w+ ){1,2}per (passenger|person|adult|ticket|day)|unit price|remaining( \w+)?
  nightly: |
    (\w+ ){0,2}per night|(average )?(nightly|daily) (rate|price)|room rate|rate
  total: |
    (\w+ ){0,2}total( \w+){0,5}
    (amount|payment|price)( paid| charged| due| received| payable)|you paid|paid|charged|final (price|amount)|sum
  price: |
    (\w+ )?(price|cost|fare|amount)|airfare|payment|charge
  lodging: |
    (booked )?(hotel|property|accommodation|lodging|hostel|apartment|listing|resort|guest ?house|house|villa|campsite)( name)?|staying at
  restaurant: |
    restaurant( name)?
  event: |
    (event|activity|tour|experience|attraction|concert|production|match|fixture|film|movie|class|workshop|exhibition|product|excursion|treatment|artist)( name| title)?|title|what|item
  company: |
    (rental |hire |car )?(company|supplier|provider|vendor|operator)|supplied by
  service: |
    (flight|train|bus|ferry|service|line|connection)( number| no| nr| name)*
  other: |
    (\w+ )?(guests?|passengers?|travell?ers?|customer|client|driver|holder|host|contact|member|membership)( \w+){0,2}
    (first|last|full|given|family) name|surname|name|(booked|reserved|operated|sold|issued|hosted) (by|for)|billing( \w+)?|bill to|home address
    (\w+ )?(phone|tel|telephone|mobile|fax|e ?mail|website)( number| address)?|zip( city)?|country|pin( code)?|(door|access|promo|lockbox|post|postal|dress|fare|rate|vat|tax|account|loyalty|passport|licen[cs]e) (code|number|no|id)
    (number of )?(adults?|children|people|persons|participants|covers|rooms|tickets)|party( size)?|pax|qty|quantity|stops
    (seats?|coach|carriage|wagon|berth|row|section|gate|platform|platf|track|terminal|cabin|room|table|vehicle|car)( \w+)?
    (cabin|travel|fare|booking) (class|type|basis)|aircraft|equipment|airline|carrier|status|meal|(checked |hand )?(baggage|bags|luggage)( allowance)?
    payment method|card( number)?|frequent flyer( number)?|ticket type|type|details|notes?|(special |dietary )?(requests?|requirements)|language
  venue: |
    venue( name)?|theat(re|er)|cinema|stadium
  address: |
    (\w+ )?address|location|where|(meeting|starting|start) (point|place|location)|meet at|place
  code: |
    \w+ (number|no|id|code|ref|reference)

patterns:
  label_prefix: |
    ^(?:(?:your|the|our|new|updated|revised|scheduled|estimated|expected|local|confirmed) )+
  # Labels that may open a line with no colon after them, as a PDF's text often has it.
  bare_label: |
    ^(?:(?:hotel |property )?address|property(?: name)?|hotel name|venue|event(?: name)?|meeting point|location|guest(?: name)?|passengers?|operated by|supplier|(?:pick-? ?up|drop-? ?off|return) location)(?= (?-i:[A-Z0-9]))
  abbreviation: |
    \b(?:st|ste|av|ave|rd|no|nr|mr|mrs|ms|dr|ref|tel|conf|dep|arr|approx|incl|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec|mon|tues?|wed|thur?s?|fri|sat|sun|vs?|rs|mt|[a-z])\.$

  # What the words just before a date or a time make of it.
  clerical_before: |
    (?<!is )(?<!re )(?<!been )\b(?:booked|ordered|purchased|issued|printed|created|generated|sent|made|placed|received|updated|as of|expires?|valid until|born)(?: on| at)?\W*$
    \b(?:charged?|debited|paid|pay|payable|payment|due|refunded|collected|taken)\b[^;]{0,45}\b(?:on|by|before)\W*$
    \b(?:issue|purchase|order|booking|invoice) date\W*$
  opening_before: |
    (?<!check-in )(?<!check in )\b(?:opens?|opening|closes?|closed|closing|doors|boarding|boards|served|hours|hold|daily|be at|be there|be ready|last entry|call us|held until)\b[^\0;()]{0,32}$
    \b(?:please|must|should|to) (?:arrive|check[- ]?in)\b[^\0;()]{0,40}$|\barrive (?:by|before|no later than)\W*$
    \b(?:mon|monday)\W+(?:to )?(?:fri|sat|sun)\w*\W*$
  duration_before: |
    \b(?:duration|(?:travel|flight|journey) time|layover|stopover|lasts|takes|utc|gmt)\W*$
  old_words: |
    \b(?:instead of|rather than|previously|originally|formerly|no longer)\b(?:(?!\b(?:will|is|has|now|and)\b)[^);])*
    (?:\(|, )was\b[^);]*
  changed_from: |
    (?P<kept>\b(?:chang|mov|reschedul|amend|updat|shift|push|brought|extend|shorten)\w*\b[^;]{0,50}?)\bfrom\b[^;]{0,50}?\d[^;]{0,30}?(?=\bto\b)
  changed_to: |
    \b(?:(?:changed|moved|rescheduled|amended|updated|postponed|pushed back|brought forward|delayed|extended|rebooked)(?: you)? (?:to|until|for|on)|now)\b
  old_heading: |
    ^\W*(?:your )?(?:old|original|previous|former|cancell?ed)(?: \w+){1,3}\W*$|^\W*(?:was|before|previously|originally|old)\W*$
  new_heading: |
    ^\W*(?:your )?(?:new|updated|revised|current|rebooked|now|after|changed to)\b

  # What the words just before an amount make of it.
  part_price_before: |
    \b(?:sub-? ?total|tax(?:es)?|vat|fees?|deposit|discount|refund(?:ed)?|balance|excess|surcharge|sav(?:ed?|ings?)|penalty|hold|up to|voucher|credit|difference|additional|extra|per (?:passenger|person|adult))\b[^\0]{0,25}$
  # A penalty, an advert's price or a price list: nothing that this booking costs.
  not_owed_before: |
    \b(?:no[- ]?shows?|late cancell?ations?|fail(?:ure)? to|(?:do not|don['’]t) (?:show|turn up|arrive|come))\b[^\0;]*$
    \b(?:from(?: just| only)?|as (?:little|low) as|worth) $
    \bour [\w ]{1,30} (?:is|are|starts? at) $
    ^(?:\w+ )?(?:parking|breakfast|pets?|cots?|corkage|wi-?fi|upgrades?|late check-?out)(?: is| are| costs?)(?: available)?(?: at| for)? $
  total_before: |
    \b(?:total|charged|paid|payment of|comes to|amounts? to|in full)\b(?:[^\0]|\0+ (?:to|-|–) \0+){0,60}$
  price_before: |
    \b(?:price|cost|costs|fare|amount|pay)\b[^\0]{0,30}$
  grand_total: |
    \b(?:grand|trip|package|holiday|itinerary|order|overall) total\b|\btotal (?:for (?:your |the )?)?(?:trip|package|holiday)\b
  included: |
    \(?\b(?:incl\w*\.?|inc\.?|with|after) (?:all )?(?:tax(?:es)?|vat|fees)(?:(?:,| and| &) \w+)*\)?
  part_price_after: |
    ^ ?(?:[\w-]+ )?(?:fee|deposit|tax|charge|refund|voucher|credit|off)\b|^ (?:will be|has been) refunded
  total_after: |
    ^ ?(?:in total|total|in all|paid|has been (?:paid|charged)|was (?:paid|charged))\b
  nightly_after: |
    ^ ?(?:(?:per|a|/) ?(?:room per )?night|nightly|p/?n\b|[x×] ?\d+ nights)
  each_after: |
    ^ ?(?:(?:per|/) ?(?:person|adult|ticket|guest|head|passenger)|each|pp)\b

  reference_before: |
    \b(?:booking|confirmation|reservation|conf\.?)(?: confirmation)?(?: (?:reference|ref\.?))?(?: \(?(?:number|no\.?|nr\.?|code|id))?
    \b(?:reference|ref\.?|pnr|locator|quote|quoting)(?: (?:number|no\.?|code|id))?
  order_before: |
    \b(?:order|itinerary|ticket|voucher|trip|transaction|code|rental|confirmed)(?: (?:number|no\.?|id|code|ref\w*))?

  # What is kept in a booking's notes.
  access_code: |
    \b(?:(?:door|access|entry|entrance|gate|building|keypad|(?:lock|key) ?(?:box|safe)) (?:code|pin)|pin(?: code)?)(?: is|:)? #?(?=[a-z-]*\d)[\w-]{4,12}[#*]?
  request: |
    (?:your |guest )?(?:(?:special|dietary) (?:requests?|requirements|needs)|requests?|allergies|(?<=your )notes?): (?!(?:none|no|n/a)\W*$)\w

  free_cancellation: |
    \b(?:cancel|cancell?ations?|cancell?ing|(?<!non-)(?<!non )refundable|full refund|cancell?ed (?:for )?(?:free|without|at no|up to|until|before|by))\b
  deadline_before: |
    \b(?:until|till|til|before|by|up to|through|prior to|no later than|deadline|ends|expires)\b[^;]{0,45}$
  fee_starts_before: |
    \b(?:after|from)\b[^;]{0,25}$
  notice: |
    \b(?P<count>\d{1,3}) ?(?P<unit>h|hrs?|hours?|days?|weeks?) (?:before|prior|in advance|ahead)
  for_nothing: |
    \b(?:free|full refund|fully refund|without (?:a )?(?:charge|penalty|fee)|no (?:charge|cost|fee|penalty))

  cancelled: |
    \b(?:has|have|is|are|was|were)(?: now)?(?: been)?(?: now| successfully| unfortunately)? (?:cancell?ed|called off)\b
    \b(?:booking|reservation|flight|order|stay|event|trip|table|tour|ticket|rental|status|train)s?\W+(?:\w*\d[\w-]*\W+)?cancell?ed\b
    \bcancell?ation (?:confirm|notice|of your|is confirm|successful|complete|number|receipt)|\bconfirms? (?:the|your) cancell?ation
    \b(?:we|you)(?:'ve|’ve| have)?(?: successfully)? cancell?ed\b|^\W*cancell?ed\b
    \b(?:had|(?:been|were|was) forced|decided) to (?:cancel|call off)\b
    \b(?:won['’]t|will not|will no longer) (?:be )?(?:running|going ahead|go ahead|taking place|take place)(?! (?:in|if|when|unless)\b)
  refunded: |
    \b(?:we(?:['’]ve| have)?|been|was) refunded\b|\byour refund\b
  supposing: |
    \b(?:if|unless|should|when|in case|in the event|once|may|can|will|not|no)\b
  changed: |
    \b(?:has|have|is|are|was|were|we['’]ve)(?: now)?(?: been)?(?: successfully)? (?:changed|modified|amended|updated|moved|rescheduled|rebooked|retimed|postponed|extended|delayed|shortened|brought forward)\b
    \b(?:schedule|time|flight|booking|reservation|itinerary|date)s? (?:change|update|modifi|amend|moved|reschedul)\w*(?! fee| polic| are| is)\b|\bchanges? to your\b
    \b(?:new|updated|revised|amended|modified) (?:departure|arrival|flight|time|date|check|itinerary|booking|reservation|detail|total|schedule|pick|start|confirmation)
    \bnow (?:departs|leaves|starts|arrives|begins|depart|leave|start)\b
  rebooked: |
    \b(?:rebooked|moved) you\b|\bbeen (?:rebooked|moved)\b|\bnew (?:flight|itinerary|train)\b
  unconfirmed: |
    \b(?:not (?:yet )?(?:been )?confirmed|pending|awaiting (?:confirmation|payment)|waitlist\w*|waiting list|request (?:has been )?(?:sent|received)|this is (?:only )?a quot\w+|complete your booking)\b
  # How a business writes to its customer, and a traveller does not write to a planner.
  addressed: |
    \byour (?:[\w-]+ ){0,3}(?:booking|reservation|table|flights?|stay|room|tickets?|e-?tickets?|order|trip|train|tour|car|rental|transfer|journey|visit|itinerary|seats?|bus|ride|class)\b
    \bthanks?(?: you)? for (?:your|booking|choosing|reserving|flying|travell?ing)\b|^\W*dear \w|\byou(?:'re|’re| are) (?:all )?(?:booked|set|confirmed|going)\b
    \b(?:booking|reservation|order|table) (?:is )?confirm(?:ed|ation)\s*[:!.–—-]|\bwe look forward\b
    \byour (?:[\w-]+ ){1,4}(?:is|are|has been) (?:booked|confirmed|reserved)\b|\breservation (?:confirmed|booked|made|completed?)\b
    \bwe(?:'ve|’ve| have) (?:reserved|booked)\b|\b(?:pleased|delighted|happy) to confirm\b

  # The words before a name, and those that end it.
  lodging_before: |
    \b(?:stay|staying|booking|reservation|room|nights?|bed|apartment|booked|confirmation|confirmed) (?:\S*\d\S* )?(?:is confirmed |for (?:you|two|\d) )?(?:at|with)
    \bwelcom(?:e|ing you|e you) (?:to|at)
  outing_before: |
    \b(?:table|reservation|booking|dinner|lunch|brunch|seats?|appointment|booked|confirmed|you)(?: for (?:\d+|two|three|four|five|six)(?: people| guests)?)?(?: \S*\d\S*)?(?: is (?:booked|confirmed))? at
    \b(?:tickets?|seats?|places?|spots?|booked in|booked|booking|order|entry|admission|visit|reservation|registered|confirmed)(?: \S*\d\S*)? (?:for|to|on)(?: see)?
    \b(?:going to see|going to|you(?:'ve|’ve| have) booked)
  host_before: |
    \bthanks?(?: you)? for (?:choosing|(?:booking|reserving|renting|staying|dining|your (?:booking|reservation))(?: with| at)?)
  booked_thing: |
    \byour (?P<name>(?:[\w-]+ ){1,4})(?:is|has been) (?:booked|confirmed|reserved)\b
  name_after: |
    (?= (?:is expecting|looks forward|has confirmed|is looking forward))
    (?=: (?:your|hi|hello|dear|we|thanks?|booking|table|reservation)\b)
  name_end: |
    \s(?:is|are|has|have|was|were|on|for|from|in|at|will|arriving|between|tomorrow|and (?:we|your|look))\b|\s(?:confirm\w*|booking|reservation|ref)\b|\s[-–—|(#]|[,!?:;\0]|(?<!\bSt)\.(?:\s|$)|$
  lodging_word: |
    \b(?:h[oô]tel|hostel|hostal|motel|inn|resort|suites?|lodge|guest ?house|b&b|apartments?|apartamentos|ryokan|riad|pousada|pens[aãi][oó]n?|villa|casa|quinta|residence|palace|house|camping|marriott|hilton|hyatt|sheraton|radisson|novotel|ibis|mercure|westin)\b
  hire_company: |
    \b(?:hertz|avis|europcar|sixt|(?-i:Budget|Enterprise|National|Dollar)|alamo|thrifty|goldcar|centauro|guerin|green motion|keddy|turo|zipcar)\b
    \b(?!(?:your|our|the|my|new|airport)\b)(?-i:[A-Z]\w+(?= (?:Rent[- ][Aa][- ]Car|Car (?:Rentals?|Hire))\b))
  sign_off: |
    \b(?:regards|wishes|sincerely|faithfully|cheers|best|warmly|thanks),?$
  # Lines that are not the name of what was booked.
  boilerplate: |
    \b(?:confirm\w*|booking|booked|reserv\w+|thanks?|congratulations|welcome|good news|enjoy|dear|hello|hi|hey|your?|we|our|please|receipt|invoice|voucher|e-?tickets?|order|details|summary|information|itinerary|policy|regards|sincerely|page \d|view (?:in|on|all|map|more)|manage|print|download|hosted by|entire|admit|admission|adults?|guests?(?! ?house)|nights?|people|status|paid|important|directions|presents)\b
    \b(?:airbnb|expedia|agoda|vrbo|hostelworld|opentable|thefork|resy|ticketmaster|eventbrite|getyourguide|viator|klook|tiqets)\b|\.com\b|@|^\W*(?:tickets?|\d+ ?[x×].*)\W*$|^[\W\d]*$
  street: |
    \b(?:rua|r\.|avenida|av\.|avda|praça|praca|largo|travessa|beco|calçada|estrada|alameda|campo|cais|calle|carrer|plaza|paseo|passeig|via|viale|piazza|corso|rue|avenue|boulevard|quai|place|ul\.|ulica|jalan|soi) [^\0:]{2,50}?\d
    \b\d{1,5}[a-z]?(?:-\d+)*,? (?:[\w.'’-]+ ){1,4}(?:street|st|road|rd|avenue|ave|lane|ln|drive|dr|boulevard|blvd|way|square|sq|place|pl|terrace|row|gardens|quay|crescent|highway|hwy|broadway)\b
    \b\d{1,4}(?: ?bis)?,? (?:rue|avenue|boulevard|quai|place|rua|via|calle)\b|\b\d{1,2}-\d{1,2}-\d{1,2},? (?-i:[A-Z])
    \b[\w-]*(?:stra(?:ss|ß)e|str\.|gasse|platz|weg|allee|straat|gracht|kade|plein|gade|gatan|vej|damm|ufer) \d
  address_before: |
    \b(?:(?:find us|meet(?: us| your guide)?|located|we are|we[']re|held|takes place) (?:at|in|on)|address is)

  # Words in a journey's lines that are no part of a place's name.
  not_a_place: |
    (?:(?-i:[A-Z])\w* ){0,2}\b(?:air ?lines?|airways|air|railways|trains|ferries|express)\b(?! ?port)(?: (?!to\b|from\b)(?-i:[A-Z])\w*)?
    \b(?:terminal|platform|track|gate|coach|carriage|seat|bay|stand|pier)s? ?(?:\d\w{0,2}|(?-i:[A-Z]{1,2})\d{0,2})\b|\bt\d\b|\boperated by [^\0,;)]*|\b(?:via|direction|towards|bound for|calling at) [^\0,;)]*
    \b(?:layover|stopover|connection|change (?:trains|planes))\b.*|\b\d+ ?(?:h|hr|hrs|hours?|m|min|mins|minutes?)(?![a-z])
    (?<!-)\b(?:from|to|at|on|in|and|for|your|you|we|the|is|our|please|thanks?|dear|hello|hi)\b(?!-)
    \b(?:depart\w*|arriv\w*|dep|arr|leav\w+|land(?:s|ing)|flights?|train|bus|ferry|out(?:bound|ward)|in(?:bound)|return\w*|leg|journey|trip|route|booking|ticket\w*|itinerary|confirm\w*|time|date|local|duration|total|status|new|updated)\b(?! (?:station|terminal|york|delhi|orleans|street))
    \b(?:economy|business|first|second|standard|premium|class|direct|non-? ?stop|adults?|boeing|airbus|embraer|next day|overnight|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b
    (?-i:\b(?:TAP|KLM|SAS|LOT|ANA|JAL|ITA|PNR|PIN|VAT|GMT|UTC|CET|BST|WET|EST|PST|CST|ICE|TGV|AVE|MRS|ADT|USA|NON|ETA|MON|TUE|WED|THU|FRI|SAT|SUN)\b)
  airline_and_number: |
    \b(?:delta|united|american|southwest|jetblue|alaska|spirit|frontier|westjet|qantas|emirates|lufthansa|iberia|ryanair|easyjet|vueling|swiss|finnair|klm|tap|(?-i:[A-Z])\w+ air(?: ?(?:lines|ways))?|air (?-i:[A-Z])\w+|flight)(?: flight)?(?: no\.?| number)? ?#?\d{2,4}\b
  train_number: |
    \b(?:(?-i:ICE?|EC|RE|RB|RJX?|NJ|EN|AVE|AVLO|TER|AP|FR|ES|IR|EIP)|tgv(?: inoui| lyria)?|ouigo|eurostar|thalys|frecci\w+|italo|alvia|iryo|intercity|intercidades|alfa pendular|railjet|acela|nozomi|hikari|regionale?|(?:train|bus|route|line|service)(?: no\.?| number)?) ?#?[a-z]?\d{1,5}\b
  american: |
    \$|\bUSD\b|\b(?-i:[A-Z]{2}) \d{5}\b

# The role that a verb or a noun in a sentence gives to the dates and times after it.
cues:
  check_in: |
    check(?:ing|s)?[- ]?in|(?:available|ready)(?= (?:from|at|after))
  check_out: |
    check(?:ing|s)?[- ]?out|vacated?
  pick_up: |
    pick(?:ing|ed)?[- ]?(?:\w+ ){0,2}up|collect(?:ion)?
  drop_off: |
    drop(?:ping|ped)?[- ]?(?:\w+ ){0,2}off
  return: |
    return(?:s|ing|ed)?|bring it back|due back
  depart: |
    depart(?:s|ing|ure)?|dep|leav(?:es?|ing)|takes? off|sails?|sailing
  arrive: |
    arriv(?:es?|ing|al)|arr|land(?:s|ing)?|gets? (?:in|you)|reach(?:es|ing)
  start: |
    start(?:s|ing)?|begins?|show(?:time)?|kick[- ]?off|curtain|entry|on stage|performance
  end: |
    ends?|ending|finish(?:es|ing)?

# What tells one kind of booking from another: words that all but settle it, then words that hint at it.
kinds:
  flight:
    strong: |
      flights?
      airlines?|airways|ryanair|easyjet|vueling|lufthansa|emirates|(?-i:Air [A-Z]\w+)
      boarding pass|record locator|cabin bag\w*|airbus|boeing
      (?-i:\b[A-Z]{3}\b\W{1,4}(?:to )?\b[A-Z]{3}\b(?=.*\d:\d\d)|(?<![Ss]tation )\([A-Z]{3}\)|\b[A-Z]{6} HK\d)
    weak: |
      airport
      terminal
      baggage
      economy
      gate
      pnr
      fly|flying
      (?-i:[A-Z]{2}[ -]?\d{2,4})
  train:
    strong: |
      trains?
      rail|railways?|railcard|comboios|bahn
      eurostar|amtrak|trenitalia|renfe|sncf|tgv|shinkansen|frecci\w+|italo|trainline|intercity|alfa pendular|railjet|(?-i:ICE ?\d+)
      carriage|coach\W{0,3}\w{1,2}\W{1,3}seats?
    weak: |
      platform
      station
      hbf|centraal|centrale|gare
      (?:first|second|1st|2nd|standard) class
      off-peak
      coach
  bus:
    strong: |
      bus|buses
      flixbus|greyhound|megabus|national express|expressos|alsa|redbus
      coach (?:ticket|station|journey|service)|your coach
    weak: |
      coach
      bus stop|stand|bay
      driver
  ferry:
    strong: |
      ferry|ferries
      sailing|crossing
      vessel|foot passengers?
    weak: |
      port|pier|harbou?r
      deck|cabin
      ship|boat
  taxi:
    strong: |
      (?:private|airport|shared|your) transfer|transfer (?:booking|confirm\w+|voucher)
      taxi|chauffeur|your ride
      (?:your )?driver will|your driver
      meet (?:and|&) greet|name sign
    weak: |
      pick-? ?up
      drop-? ?off
      sedan|minivan
  car:
    strong: |
      car (?:rental|hire)|(?:rental|hire) car|rent[- ]a[- ]car|your (?:rental|car|vehicle)|campervan|renting|hiring
      or similar
      hertz|avis|europcar|sixt|alamo|goldcar|thrifty|guerin|centauro
      mileage|fuel policy|driv\w+ licen[cs]e|damage waiver
    weak: |
      pick-? ?up|collection
      drop-? ?off|returned
      vehicle|car
      rental
      automatic|manual
  stay:
    strong: |
      check(?:ing)?[- ]?out
      (?:\d+|one|two|three|four|five|six|seven)[- ]nights?|nights|per night
      your stay|your room|room type|(?:double|twin|single|king|queen) (?:room|bed)
    weak: |
      h[oô]tel|hostel|guest ?house|apartment|resort|b&b
      rooms?
      check[- ]?in
      property|accommodation
      host
      stay
      breakfast
  table:
    strong: |
      table (?:for|at|is)|your table|a table
      restaurant
      party (?:size|of)|covers|diners?
      opentable|thefork|resy|tasting menu
    weak: |
      dinner|lunch|brunch
      dining|dine
      menu
      dietary|allerg\w+
      table
  outing:
    strong: |
      tour|excursion|day trip|workshop|experience|activity|cooking class|lesson|cruise|appointment|attraction|tasting
      concert|event|performance|exhibition|museum|theat(?:re|er)|festival|match|cinema
      venue|meeting point
      doors|admission|entry|kick-?off|time ?slot
    weak: |
      tickets?
      guide
      show
      participants
      row|stalls|section
      visit

# A line that opens one booking's part of a mail that holds several.
sections:
  flight: |
    flights?|air
  train: |
    trains?|rail
  bus: |
    bus
  ferry: |
    ferry
  taxi: |
    (?:airport )?transfers?|taxi
  car: |
    car|car (?:hire|rental)|(?:hire|rental) car
  stay: |
    hotels?|accommodation|lodging|stay|property
  table: |
    restaurant|dinner|dining
  outing: |
    activity|activities|tours?|excursions?|event
