# The English of booking confirmations, model-written. Each line is a regular expression, matched in any case.
# `<name>` stands for the pattern of that name, and `\0` for a date, a time or an amount that has been taken out.
# docs/confirmations.md says how the reader uses them. To teach it a new label, add the label here and a sample to
# tests/exchange/confirmations/.

# What a label says that its value is. A label is matched whole, in lower case, with spaces for its punctuation, with
# `#` as `number`, and without a leading `label_prefix`. The first role that matches wins.
labels:
  old: |
    (old|original|previous|former|prior|cancell?ed)( <detail>){0,3}
    was|before|previously|originally
  clerical: |
    (booking|order|purchase|issue|invoice|payment|transaction|ticketing|print|receipt|confirmation|due) (date|time)( (and )?time)?
    date (of )?(issue|issued|booking|booked|purchase|purchased|order|payment|birth|printed|cancellation)
    (booked|ordered|purchased|issued|printed|created|generated|paid|made|updated|modified|confirmed) (on|at)|issued|purchased|printed|created|sent|booked|ordered
    modified|(payment|balance) (due (by|on|date)|deadline)|pay (by|before)|expires|(expiry|expiration)( date)?|not valid (before|after)|valid until|dob
  opening: |
    ((?!the |of )\w+ ){0,3}(opens?|closes?|opening|closing|close by|ends boarding)( at| time| times| hours)?
    (boarding|report(ing)?)( time| starts| begins| at| by)?|boards|doors|gates|bag(gage)? drop( off)?|last (entry|admission|check in)|(latest|final) check in
    \w+ hours|hours of operation|reception|breakfast|front desk|valid|validity|check in deadline|(online|web|early) check in|late check out|support
  duration: |
    (total |flight |tour |journey )?(duration|length)|(total )?(travel|flight|flying|journey|running) time
    layover|stopover|(connection|transfer|change) time
  deadline: |
    (free |about |regarding )?cancell?ations?( policy| deadline| terms| until| by| before| date| conditions| costs?| fees?| charges?| penalt\w+| rules)?
    (free to )?cancel( for free| free)?( by| before| until)?|(fully )?refundable until|last day to cancel
  check_in: |
    check(ing)? ?in( date| time| day| from| after| on| at| and)*
    first night|move in|(date )?in|in date
  check_out: |
    check(ing)? ?out( date| time| day| until| by| before| on| and)*
    move out|date out
  pick_up: |
    (pick ?up|picking up|collection|collect|rental start|p ?u)( (and )?(return|drop ?off))?( date| time| and| location| point| address| branch| station| office| from| at| details| place)*
  drop_off: |
    (drop ?off|dropping off|rental end|d ?o)( date| time| and| location| point| address| branch| station| office| at| to| details| place)*
    return( date| time| and)* (location|branch|station|office|to|point|address)
  depart: |
    (departure|departs?|departing|dep|leaves?|leaving|sailing|sails|take ?off|std|etd|board|embark\w*)( date| time| and| airport| station| city| port| stop| point| from| at| on)*
    (date|time) of departure|(boat|ferry|bus|coach|train|flight) depart\w+( time)?
  arrive: |
    (arrival|arrives?|arriving|arr|lands?|landing|sta|eta|alight|disembark\w*)( date| time| and| airport| station| city| port| stop| at| in| on| approx\w*)*
    (date|time) of arrival
  from: |
    from( station| airport| city)?|(port of )?origin|boarding (point|station|stop)
  to: |
    to( station| airport| city)?|destination|going to|port of (destination|arrival)|(alighting|dropping) (point|station|stop)|reservation up ?to
  return: |
    (return|returning|inbound|homebound|back|coming (back|home))( date| time| and| flight| journey| trip| train| details)*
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
    (\w+ )?(dates?|day|time)( (and )?time)?|when|hours|showing|screening|sitting|date of \w+|doj|valid (on|for)|stay|period( of stay)?|(rental|hire) period
  nights: |
    (number of |no of |total )?(nights?|nts)|length of stay
  reference: |
    (airline |crs |gds )?pnr( number| no| code)?|(\w+ )?(record )?locator|(airline )?(booking|confirmation|reservation|conf|res)( confirmation)?( reference| ref)?( number| no| nr| num| code| id)?
    (airline|hotel|flight|supplier) (confirmation|conf|reference|ref|pnr)( number| code| no)?|(reference|ref)( number| no| code| id)?
  order: |
    (order|itinerary|trip|voucher|transaction|purchase|registration|e ?ticket|ticket|rental|agreement|collection|tour|file|job|ride) (number|no|nr|code|id|reference|ref)
    order|voucher|folio|code|electronic ticket
  part_price: |
    sub ?total|(\w+ ){0,2}(tax|taxes|vat|fees?|charges|deposit|discount|refund|refunded|balance|excess|surcharges?|savings?)( \w+){0,3}
    base fare|(\w+ ){1,2}per (passenger|person|adult|ticket|day)|unit price|remaining( \w+)?
  nightly: |
    (\w+ ){0,2}per night|(average )?(nightly|daily) (rate|price)|room rate|rate
  total: |
    (\w+ ){0,2}total( \w+){0,5}
    how much|sum of|(amount|payment|price)( paid| charged| due| received| payable)|you pa(id|y)|paid|charged|final (price|amount)|sum
  price: |
    (\w+ )?(price|cost|fare|amount)|airfare|payment|charge
  lodging: |
    (booked )?(hotel|property|lodging|hostel|apartment|listing|resort|guest ?house|house|villa|camp(site|ground)?|lodge|cottage)( name)?|staying at
  # The place, or only the kind of room.
  accommodation: |
    accommodations?( name)?
  restaurant: |
    restaurant( name)?
  event: |
    (event|activity|tour|experience|attraction|concert|production|course|lesson|match|fixture|film|movie|class|workshop|exhibition|excursion|treatment|artist)( name| title)?|title|what
  option: |
    (package|option|variant|programme|program|product|item)( name| title)?
  company: |
    (rental |hire |car )?(company|supplier|provider|vendor|operator)|supplied by
  service: |
    (flight|train|bus|ferry|service|line|connection)( number| no| nr| name)*
  other: |
    ((?!special|dear)\w+ )?(guests?|passengers?|travell?ers?|customer|client|driver|holder|host|contact|member|membership|attendees?|participants?|hirer|renter|visitors?|buyer|purchaser|consultant|agent|owner|player|diner|guide)s?( s| names?| details| info\w*| number| nbr| no| id| type| count| age| phone| e ?mail| address| service)*
    who|(first|last|full|given|family|reservation|booking|lead|party) name|surname|name|(booked|reserved|operated|sold|issued|hosted) (by|for)|billing( \w+)?|bill to|home address
    (\w+ )?(phone|tel|telephone|mobile|fax|e ?mail|website)( number| address)?|zip( city)?|country|pin( code)?|(door|access|promo|lockbox|post|postal|dress|fare|rate|vat|tax|account|loyalty|passport|licen[cs]e) (code|number|no|id)
    (number|no) of \w+|unit|tent|pitch|site|(adults?|children|people|persons|participants|covers|rooms|tickets)|party( size)?|pax|qty|quantity|stops|units|ship|vessel|inclusions|includes|meal plan|board basis|rate (plan|name|type)|occupancy|nationality
    (seats?|coach|carriage|wagon|berth|row|section|gate|platform|platf|track|terminal|cabin|room|table|vehicle|car)( (s|no|nr|numbers?|type|class|category|group|name|details?|description|assignments?|preference|reservations?|model|size|info\w*|seats?|\w))?
    (cabin|travel|fare|booking) (class|type|basis)|aircraft|equipment|airline|carrier|status|meal|(checked |hand )?(baggage|bags|luggage)( allowance)?
    payment method|card( number)?|frequent flyer( number)?|ticket type|type|details|notes?|(special |dietary )?(requests?|requirements)|language
  venue: |
    venue( name)?|theat(re|er)|cinema|stadium
  address: |
    (\w+ )?address|location|where( to (meet|go|find us))?|(meeting|starting|start) (point|place|location)|meet at|place
  code: |
    (?!cad|cd|sok|sk|bulvar|street|road)\w+ (number|no|id|code|ref|reference)|number

patterns:
  label_prefix: |
    ^(?:(?:your|the|our|new|updated|revised|scheduled|estimated|expected|local|confirmed) )+
  detail: |
    (?:flight|train|bus|sailing|journey|trip|leg|route|booking|reservation|itinerary|schedule|date|time|detail|total|price|fare|amount|room|seat|stay|table|ticket|service|number|night)s?
    departure|arrival|start|end|check|in|out|pick|up|drop|off|return|outbound|and|information|reference|scheduled
  # Labels that may open a line with no colon after them, as a PDF's text often has it.
  bare_label: |
    ^(?:(?:hotel |property |our )?address|property(?: name)?|hotel name|venue|event(?: name)?|meeting point|location|guest(?: name)?|passengers?|operated by|supplier|(?:pick-? ?up|drop-? ?off|return) location)(?= (?-i:[A-Z0-9]))
  # A label for the day on which a booking was made, or for the day that was booked.
  booking_date: |
    ^(?:(?:booking|booked) (?:date|time|on)|(?:date|time) of booking)
  abbreviation: |
    \b(?:st|ste|av|ave|rd|no|nr|mr|mrs|ms|dr|ref|tel|conf|dep|arr|approx|incl|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec|mon|tues?|wed|thur?s?|fri|sat|sun|vs?|rs|mt|blvd|pte|ul|jl|str|krt|res|apt|co|cd|cad|sk|mah|avda|bd|sq|hwy|[a-z])\.$
  sentence_opener: |
    (?-i:We|You|Your|Please|The|This|It|If|Reply|Cancel|Total|Ref|Booking|Check|Call|See|Thanks?|Txt|Text|Arriv\w+|Depart\w+|Show|No(?= [a-z])|Should|Our|I|There|Free|Payment|Breakfast|Parking|Meet|Bring|Let|Be|All|Any|An?|Price|Paid|Questions|To|For)\b

  # What the words just before a date or a time make of it.
  clerical_before: |
    (?<!is )(?<!re )(?<!been )\b(?:booked|ordered|purchased|issued|printed|modified|scheduled for|created|generated|sent|made|placed|received|updated|as of|expires?|valid until|not (?:valid )?(?:before|after)|born)(?: on| at)?\W*$
    \b(?:delivered|dispatched|posted|e-?mailed|sent|released|issued|available)(?: \w+){0,4} (?:by|before|no later than)\W*$
    \b(?:charged?|debited|paid|pay|payable|payment|due|refunded|collected|taken)\b[^;]{0,45}\b(?:on|by|before)(?: the)?\W*$|\bdue\W*$
    \b(?:issue|purchase|order|booking|invoice) date\W*$
  opening_before: |
    (?<!check-in )(?<!check in )\b(?:opens?|opening|closes?|closed|closing|doors|boarding|boards|served|(?:\w+ |^(?=hours:))hours|hold|daily|be at|be there|(?<!ll )be ready|last entry|call us|held until)\b[^\0;()]{0,32}$
    \b(?:please|must|should|to) (?:arrive|check[- ]?in)\b[^\0;()]{0,40}$|\barrive (?:by|before|no later than)\W*$
    ^arrive at the \w+ (?:by|before|between)\W*$|\b(?:report|be present|check-?in (?:ends|deadline)|latest check-?in)\b[^\0;()]{0,30}$
    \b(?:mon|monday)\W+(?:to )?(?:fri|sat|sun)\w*\W*$
    ^(?:today|yesterday|delivered|read)\W*$
  opens_on: |
    \b(?:opens?|closes?|closed|valid(?: from)?|(?:download\w*|available|app|released|sent|emailed)(?: \w+)? from)(?: on| from| until)?\W*$(?<!valid on )(?<!valid )
  duration_before: |
    \b(?:duration|(?:travel|flight|journey) time|layover|stopover|lasts|takes|utc|gmt)\W*$
  old_words: |
    \b(?:instead of|rather than|previously|originally|formerly|no longer)\b(?:(?!\b(?:will|is|has|now|and)\b)[^);])*
    (?:\(|, )was\b[^);]*
  changed_from: |
    (?P<kept>\b(?:chang|mov|reschedul|amend|updat|shift|push|brought|extend|shorten)\w*\b[^;]{0,50}?)\bfrom\b[^;]{0,50}?\d[^;]{0,30}?(?=\bto\b)
  changed_to: |
    \b(?:(?:changed|moved|rescheduled|amended|updated|postponed|pushed back|brought forward|delayed|extended|rebooked)(?: you)? (?:to|until|for|on)|now(?! (?:leaves?|departs?) [A-Z]))\b
  old_heading: |
    ^\W*(?:your )?(?:old|original|previous|former|cancell?ed)(?: <detail>){1,3}\W*$|^\W*(?:was|before|previously|originally|old)\W*$
  new_heading: |
    ^\W*(?:your )?(?:new|updated|revised|current|rebooked|now|after|changed to)\b

  # A line that offers something else, and a heading over such lines.
  advert: |
    \b(?:from|for) (?:just |only |as little as )?[$€£]\d[\d.,]*(?:\W|$)(?<!for [$€£]\d\d\W)(?<!for [$€£]\d\d\d\W)(?!.*\d:\d\d)(?:!|(?=.*\b(?:book|add)\b))|\b(?:from|starting at) (?:just |only )?(?:[$€£]|(?-i:[A-Z]{3}) )\d[\d.,]*(?![\d:])(?: |\W*$)(?!to\b)
    \b(?:save|get) (?:up to )?\d+ ?%|\b\d+ ?% off (?:your next|car|hotel|with)|\b(?:book|buy|shop|join|upgrade|subscribe) (?:now|today)\b|\b(?:offer|sale) ends\b|\buse (?:promo )?code\b
    ^(?:need|want|fancy|looking for|why not|how about) (?:an? |to |some)?(?:hotel|car|ride|transfer|taxi|place|room|add|extra|more|somewhere).*|^(?:add|rent|find) an? (?:hotel|car|transfer|room)
  advert_heading: |
    \W*(?:you (?:might|may) also|recommended|(?:other )?\w+ also (?:booked|viewed|liked|bought|enjoyed|loved)|make a (?:night|day|weekend) of|more to (?:explore|do|see)|(?:explore|discover) more|(?:still )?need an? (?:hotel|car|place|ride)|popular (?:in|near|with)|things to do|also (?:coming|on|popular)|coming (?:up|soon)|next (?:concerts|events|shows)|top attractions|upcoming (?:events|shows)|more (?:events|things|to)|(?:complete|enhance|make the most of) your|don['’]t miss|special offers?|top (?:things|picks)|while you['’]re (?:in|there))\b.{0,80}$
  sentence: |
    (?<!\b[A-Z])(?<!\bSt)(?<!\bAve)(?<!\bRd)[.!?,]\W{0,2}$|\b(?-i:is|are|was|will|have|has|you|we|We|I|can|must)\b

  # A penalty, an advert's price or a price list: nothing that this booking costs.
  not_owed: |
    \b(?:no[- ]?shows?|cancel\w*|fail(?:ure)? to|(?:do not|don['’]t) (?:show|turn up|arrive|come)|if you|optional|minimum spend)\b(?:(?!total|paid)[^;])*$
    \b(?:from(?: just| only)?|as (?:little|low) as|worth|up to|was) $
    \bour [\w ]{1,30} (?:is|are|starts? at) $|\b(?:average|avg\.?|typical) (?:price|spend|cost|bill)\W*$
    ^(?:\w+ )?(?:parking|breakfast|pets?|cots?|corkage|wi-?fi|upgrades?|late check-?out)(?: is| are| costs?)(?: available)?(?: at| for)? $
  said_total: |
    (?<![\w.,])\d[\d.,]*\d(?= (?:in total|in all|altogether|for (?:both|the two))\b)
  penalty: |
    \b(?:in (?:the )?(?:case|event) of|only (?:be )?(?:charged|debited|taken)|imprint|(?:for|to) (?:no[- ]?shows?|late cancel\w+)|(?:appl\w+|charged|due|payable) if|if you (?:do not|don['’]t|fail|cancel))\b
  grand_total: |
    \b(?:grand|trip|package|holiday|itinerary|order|overall|booking|invoice) (?:total|price|cost)\b|\btotal (?:for (?:your |the )?)?(?:trip|package|holiday|paid|charged)\b
  included: |
    (?<=total )inc(?:l\w*)?\b[^:\0]{0,50}|(?<!-)\b(?:incl\w*\.?|inc\.?) (?:(?!price|total)[^:\0)]){0,50}(?=:)|\([^()]*\binc[l. ][^()]*\)|\b(?:\w+ and )?\w+ included\b
    \(?\b(?:incl\w*\.?|inc\.?|with|after|excl\w*\.?|plus) (?:of )?(?:all |\d+ ?% )?(?:\w+ )?(?:tax(?:es)?|vat|gst|fees?|discount|charges)(?:(?:,| and| &) \w+(?: fees?| charges)?)*\)?
  head_count: |
    (?<![\w.,])(?P<count>[1-9]\d?) ?(?:[x×]|adults|tickets|people|guests|persons|passengers|pax|places|seats)(?!\w)
    (?:\b(?:party of|table for|guests|adults|people|participants|tickets|quantity|qty|party size|passengers):?| [x×]) (?P<party>\d\d?)\b
  nights: |
    \b(?P<count>\d\d?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|fourteen)[- ]?(?:night|nts?\b)
  terms: |
    cancel|charge[d ]|no-show|deposit|minimum|extra|additional|penalty|free night
  lasting: |
    \b(?:duration|lasts)\b|\0[ ,(·-]+(?:approx\S* )?\d[\d.]* ?(?:h|min)(?![^(]*before)
  length: |
    (?:\d+(?:\.\d)? ?(?:hours?|hrs?|h|minutes|mins?|m)(?![a-z]) ?){1,2}
  flight: |
    \bflight\b
  checking_in: |
    check[- ]?in|boarding|gate clos|report
  meal: |
    \b(?:dinner|buffet|lunch|breakfast|restaurant)\b
  named_meal: |
    \b(?:afternoon tea|high tea|brunch)\b
  nights_listed: |
    \bnights? of (?:the )?$
  doors: |
    \bdoors?\b
  # `From the airport to Hotel Brisa`, in a sentence or with an arrow.
  way: |
    (?:\bfrom (?:the )?|(?m:^)(?=[^\n]*(?:→|->| > |airport to | to [^\n]*airport))(?!you|please|we ))(?P<origin>(?-i:(?:\d+ )?[A-Z])[^\0\n.→>]{2,60}?) (?:to|→|->|>) (?:the )?(?P<destination>(?-i:(?:\d+ )?[A-Z])[^\0\n.,]+?(?:, (?-i:[A-Z])\w+(?=\n))?)(?= on | at | is | for |[\0\n.,]|$)
  # How a text opens that says what it confirms. The word is looked up in `sections`.
  what_is_booked: |
    \b(?P<what>(?:car )?\w+) (?=(?:booking|reservation|confirmation|voucher|e-?ticket|ticket|is|has been)\b)
  unknown_label: |
    (?P<label>[^\W\d][\w /'’()-]{1,28}): (?=\S)
  # What a place that a transfer starts or ends at is likely to be called.
  transfer_end: |
    \b(?:airport|aeropuerto|station|port|pier)\b|<stay_word>|<street>
  vehicle: |
    \b(?:sedan|saloon|minivan|minibus|suv|mpv|or similar)\b
  numbered: |
    (?:(?:item|ticket|booking|activity|event|leg|stop|stay|part) )?#?\d\d?(?:[.)] | of \d|:? ?$| [-–—] |: )

  reference_before: |
    \b(?:booking|confirmation|reservation|conf\.?)(?: confirmation)?(?: (?:reference|ref\.?))?(?: form)?(?: \(?(?:number(?:['’]s)?|n[or]?\.|n[or]\b|n[°º]|code|id))?
    \b(?:reference|ref\.?|pnr|locator|quote|quoting)(?: (?:number|no\.?|code|id))?
  order_before: |
    \b(?:order|itinerary|ticket|voucher|trip|transaction|code|rental|confirmed|agreement|contract|job|folio|file|purchase|receipt|invoice|resa?)(?: summary)?(?: (?:number|n[or]?\.|n[or]\b|n[°º]|id|code|ref\w*))?

  code_before: |
    (?<![\w&])(?=#\w)|^n(?:\.?[°º]|[or]\.)|\b(?:confirmation|booking|reservation) of \w+ (?:n[°ºo]\.?|number)|\b(?:number|no\.|id)(?<!phone number)(?<!flight number)(?<!train number)(?= is\b)
  lone_code: |
    (?-i:(?<![\w/.-])(?![A-Z\d]{2}\d{3,4}\b)(?=[\d-]*[A-Z])(?=[A-Z-]*\d)[A-Z\d][A-Z\d-]{5,15}(?![\w/]))
    (?<![\w+/.-])(?<!\d )\d{7,12}(?![\w/-])
  no_code: |
    number|details?|status|tickets?|flights?|hotel|changed?|updated?|agent|total|receipt|summary|confirmed|cancell?ed|reference|voucher|below|pending

  # What is kept in a booking's notes.
  access_code: |
    \b(?:(?:door|access|entry|entrance|gate|building|keypad|(?:lock|key) ?(?:box|safe)) (?:code|pin)|pin(?: code)?)(?: is|:)? #?(?=[a-z-]*\d)[\w-]{4,12}[#*]?
  request: |
    (?:your |guest )?(?:(?:special|dietary) (?:requests?|requirements|needs)|requests?|allergies|(?<=your )notes?): (?!(?:none|no|n/a)\W*$)\w

  free_cancellation: |
    \b(?:cancel|cancell?ations?|cancell?ing|plans change|free resignation|100 ?% refund|(?<!non-)(?<!non )refundable|full refund|cancell?ed (?:for )?(?:free|without|at no|up to|until|before|by))\b
  deadline_before: |
    \b(?:until|till|til|before|by|up to|through|prior to|no later than|deadline|ends|expires)\b[^;]{0,45}$|\bfree cancell?ation\W*$
  fee_starts_before: |
    \b(?:after|from)\b[^;]{0,25}$
  notice: |
    \b(?P<count>\d{1,3}) ?(?P<unit>h|hrs?|hours?|days?|weeks?)['’]? (?:before|prior|in advance|ahead|(?:advance )?notice)
  for_nothing: |
    \b(?:free|full refund|100 ?% refund|fully refund|pay nothing|without (?:a )?(?:charge|penalty|fee)|no (?:charge|cost|fee|penalty))

  cancelled: |
    \b(?:has|have|is|are|was|were)(?: now)?(?: been)?(?: now| successfully| unfortunately)? (?:cancell?ed|called off)\b
    \b(?:booking|reservation|flight|order|stay|event|trip|table|tour|ticket|rental|status|train)s?\W+(?:\w*\d[\w-]*\W+)?cancell?ed\b(?! (?:with|within|less|more|fewer|after|before|prior|up to|between|outside|inside|at least|late|\d+ (?:days|hours|weeks))\b)
    \bcancell?ation (?:confirm|notice|of your|is confirm|successful|complete|number|receipt)|\bconfirms? (?:the|your) cancell?ation|^cancell?ation (?:#|no\b|code|id|ref)|\bsorry to see you go\b
    \b(?:we|you)(?:'ve|’ve| have)?(?: successfully)? cancell?ed\b|^\W*cancell?ed\b
    \b(?:had|(?:been|were|was) forced|decided) to (?:cancel|call off)\b
    \b(?:won['’]t|will not|will no longer) (?:be )?(?:running|going ahead|go ahead|taking place|take place)(?! (?:in|if|when|unless)\b)
    \b(?:cannot|can['’]t|unable to|not be able to|won['’]t be able to|no longer able to) (?:honou?r|host|accommodate|operate|run|go ahead|fulfil+|welcome)\b|\bcancell?ation of (?:booking|reservation|order)\b
  cancelling: |
    (?m:^\W*(?:\w+ )?cancell?(?:ation|ed)\W*$)
  unaffected: |
    \b(?:not (?:been )?(?:affected|changed|impacted)|un(?:affected|changed)|no changes?|(?:remains?|stays?|still) (?:confirmed|valid|the same|as|booked|stands?|going)|as (?:planned|scheduled|booked))\b
  extended: |
    \b(?:extended|shortened|extra nights?|extension)\b
  leg: |
    \b(?:flight|train|bus|leg|outbound|return|sailing|transfer|tour|ticket)\b
  refunded: |
    \b(?:we(?:['’]ve| have)?|been|was) refunded\b|\byour refund\b
  supposing: |
    \b(?:if|unless|should|when|in case|in the event|once|may|can|will|not|no)\b
  changed: |
    \b(?:has|have|is|are|was|were|we['’]ve)(?: now)?(?: been)?(?: successfully)? (?:changed|modified|amended|updated|moved|rescheduled|rebooked|retimed|postponed|extended|delayed|shortened|brought forward|switched|shifted|pushed back|swapped|adjusted|revised)\b
    \b(?:I|we)(?:['’]ve| have)? (?:had to |need to )?(?:changed?|moved?|switch(?:ed)?|rescheduled?|rebooked|extended|amended|updated|shifted|pushed)\b
    \b(?:schedule|time|flight|booking|reservation|itinerary|date)s? (?:change|update|modifi|amend|moved|reschedul)\w*(?! fee| polic| are| is)\b|\bchanges? to your\b
    \b(?:new|updated|revised|amended|modified) (?:departure|arrival|flight|time|date|check|itinerary|booking|reservation|detail|total|schedule|pick|start|confirmation)
    \bnow (?:departs|leaves|starts|arrives|begins|depart|leave|start)\b
    \bamendment\b(?! fee|s)|\bwill now\b|\b(?:added|removed) (?:one|an?|\d|two) (?:more |extra )?nights?\b
  rebooked: |
    \b(?:rebooked|moved) you\b|\bbeen (?:rebooked|moved)\b|\bnew (?:flight|itinerary|train)\b
    \b(?:put|placed|booked|transferred|protected|re-?accommodated|rerouted) you (?:on|onto|to|in)\b(?<!put you in)(?<!booked you in)|\breplacement (?:flight|train|service)\b|\b(?:are|['’]re) now (?:booked|confirmed|travell?ing|flying) on\b
  unconfirmed: |
    \b(?:not (?:yet )?(?:been )?confirmed|pending|awaiting (?:confirmation|payment)|waitlisted|(?:status\W+|on (?:the|a|our) )wait(?:ing)? ?list|request (?:has been )?(?:sent|received)|this is (?:only )?a quot\w+|complete your booking)\b
  # How a business writes to its customer, and a traveller does not write to a planner.
  addressed: |
    \byour (?:[\w-]+ ){0,3}(?:booking|reservation|table|flights?|stay|room|tickets?|e-?tickets?|order|trip|train|tour|car|rental|transfer|journey|visit|itinerary|seats?|bus|ride|class)\b
    \bthanks?(?: you)? for (?:your|booking|choosing|reserving|flying|travell?ing)\b|^\W*dear \w|\byou(?:'re|’re| are) (?:all )?(?:booked|set|confirmed|going)\b
    \b(?:booking|reservation|order|table) (?:is )?confirm(?:ed|ation)\s*[:!.–—-]|\b(?:it is|is now) confirmed\b|\b(?:to|we|(?<!can )(?<!do )I) confirm\b|\bI(?:['’]ve| have) (?:noted|reserved|put you|you down)\b|\bwe look forward\b
    \byour (?:[\w-]+ ){1,4}(?:is|are|has been) (?:booked|confirmed|reserved)\b|\breservation (?:confirmed|booked|made|completed?)\b
    \bwe(?:'ve|’ve| have) (?:reserved|booked)\b|\b(?:pleased|delighted|happy) to confirm\b
    \b(?:keep|kept|reserved|booked|held|holding) (?:\w+ ){0,4}for you\b|\b(?:is|are) (?:all )?yours\b
    (?-i:\b[A-Z]{6} HK\d)
    \b(?:I|we)(?:['’]ve| have)? (?:now )?(?:booked|got|pencilled|signed) you\b
    ^subject: .*\b(?:booking|reservation|confirm\w+)\b|\b(?:in the diary|down) for you\b|\bwe['’]ve put you\b|\byour \w+ is scheduled\b
    ^\W*confirmed\W*$|\b(?:that['’]s )?you booked in(?:to)?\b
    ^\W*(?:booking|reservation|order|appointment) (?:confirmed|scheduled|accepted|received|complete)\W*$|^powered by \w

  # For each kind of name: the words that bring it in, those that it tends to hold, and those that tell against it.
  stay_before: |
    \b(?:stay|staying|booking|reservation|rooms?|suite|nights?|beds?|apartment|pitch|booked|reserved|confirmation|confirmed|(?<!meet )you) (?:\S*\d\S* )?(?:is confirmed |for (?:you|two|\d) )?(?:at|with)
    \b(?:holiday|with us) at|\bconfirm(?= (?-i:[A-Z]))|\b(?:booking|reservation) (?:of|for)|\byou(?:['’]ve| have) (?:booked|reserved)
  stay_word: |
    \b(?:\w*h[oô]tel+|hostel|hostal|motel|inn|resort|suites|lodge|guest ?house|b&b|bed (?:and|&) breakfast|apartments?|apartamentos|ryokan|riad|dar|pousada|posada|parador|pen[sz][aãij]+[oó]n?e?|g[iî]te|mas|villas?|casa|quinta|residen(?:ces?|za|cia|z)|locanda|relais|ch[aâ]teau|apartma\w*|hospedaje|hosteria|ostello|dimora|minshuku|bungalows?|huts|palace|palazzo|house|\w*haus|\w{3,}(?<!bahn)hof|maison|auberge|albergo|agriturismo|masseria|finca|hacienda|camp(?:ing|site|ground)?|cottage|cabins?|chalet|farm|manor|loft|studio|flat|homestay|(?:holiday|caravan|rv) park|haveli|retreat|backpackers|arms|marriott|hilton|hyatt|sheraton|radisson|novotel|ibis|mercure|westin|travelodge|citizenm)\b
  not_a_stay: |
    \b(?:double|twin|single|triple|king|queen|deluxe|superior|standard|dorm\w*|ensuite|bedrooms?|beds?|room|suite(?=,)|rate|board|breakfast|tax|fee|persons?)\b(?<!and breakfast)(?<!& breakfast)(?!.*\b(?:hotel|inn|house|apartment|flat|cottage|in|near)\b)|^an? |\b(?:cottages|holidays|travel|lettings|rentals|airport|station)\b
  table_before: |
    \b(?:table|reservation|booking|dinner|lunch|brunch|tea|seats?|booked|confirmed|you|dining|party of \d+)(?: for (?:\d+|two|three|four|five|six)(?: people| guests)?)?(?: \S*\d\S*)?(?: is (?:booked|confirmed))? (?:at|with)
  table_word: |
    \b(?:restaurante?|ristorante|trattoria|osteria|pizzeria|bistrot?|brasserie|caf[eé]|tavern[ae]?|taberna|tasca|bodega|cantina|grill|kitchen|bar|steakhouse|izakaya|sushi|chez|arms|inn)\b
  not_a_table: |
    \b(?:menu|seating|terrace|patio|indoors?|outdoors?|counter|birthday|anniversary|manager|party|deposit)\b|^<named_meal>$
  outing_before: |
    \b(?:appointment|visit|session|class|lesson) (?:at|with)|\b(?:booking|reservation)(?: \S{1,3})?(?: \S*\d\S*)? at|\b(?:enroll?ed|booked you(?: both| all| two)?) (?:in for|in|on|onto|for)
    \b(?:tickets?|seats?|places?|spots?|pass(?:es)?|booked in|booked|booking|order|entry|admission|visit|reservation|registered|registration|signed up|confirmed|confirmation|set|voucher)(?: \S*\d\S*)? (?:for|to|on|onto)(?: see)?
    \b(?:going to see|going to|(?:take part|participate) in|you(?:'ve|’ve| have) booked|confirm(?:ing)? (?:your|the(?= (?-i:[A-Z])))|joining (?:us (?:for|on)|our))
  outing_word: |
    \b(?:(?:<activity>)(?:e?s(?<!tours)(?<!experiences)(?<!excursions)(?<!adventures)(?<!charters))?|museum|museo|musée|gallery|galleria|tower|castle|cathedral|basilica|aquarium|zoo|palace|gardens|abbey|temple|mine|caves?|falls|observatory|permit|live|musical|orchestra|symphony|quartet|vs?|(?-i:[AS]?FC|CF)|entrance|skip[- ]the[- ]line)\b
  activity: |
    tour|trip|excursion|class|course|workshop|lesson|session|experience|show|concert|cruise|tasting|safari|walk|hike|trek|ride|dive|rafting|kayaking|snorkel(?:l?ing)?|tracking|trekking|massage|treatment|ritual|hammam|ceremony|exhibition|festival|crawl|flight|watching|adventure|hunt|climb|sail|charter|match|round of golf
  activity_phrase: |
    \b(?:your|the|our|a|an|two|three) (?!(?:\w+ )?(?:of|for|to|on|at|in|is|and|first|next|whole|full|same|great)\b)(?P<name>(?:(?!(?:the|your|our|for|on|at|is|will|of|to|a)\b)[\w'’-]+ ){1,4}(?:<activity>)(?:e?s)?\b(?: (?:at|to|of) (?:the )?(?-i:[A-Z][\w'’-]*(?:(?: de| la| del)* [A-Z][\w'’-]*)*))?)
  not_a_outing: |
    ^(?:experience|activity|tour|booking|event) with\b
    \b(?:tours|tickets|ticketing|travel|adventures|experiences|excursions|charters|expeditions|outfitters|events|box office|theat(?:re|er)|teatro|arena|stadium|hall|cinema|row|seats?|stalls|circle|balcony|sec|block|fee|hotel|matchday|league|\w*liga)\b(?!.*\b(?:<activity>)\b)
  venue_before: |
    \b(?:takes? place|held|live|performance|show|concert|appointment|session|treatment) (?:at|in)|(?-i:[A-Z]\w+) at(?= )
  venue_word: |
    \b(?:theat(?:re|er)|teatro|théâtre|arena|stadium|stadion|stadio|est[aá]dio|hall|\w*halle|cinema|\w*oper|opera house|auditorium|cent(?:re|er)|coliseu\w*|palau|palais|academy|club|garden|park|dome|bowl|field|church|chapel|\w*gebouw|philharmonie|\w*verein|forum|ballroom|studio)\b
  not_a_venue: |
    \b(?:<activity>|row|seats?|stalls|circle|block|tickets?|hotel)\b
  car_before: |
    \b(?:supplied|provided|operated) by|\b(?:rental|hire|car|booking|reservation) with
  car_word: |
    <hire_company>|\b(?:rent[- ]?a[- ]?car|rentals?|car hire|cars|campers?|autos?|autonoleggio|motors|hire|rent)\b
  hire_company: |
    \b(?:hertz|avis|europcar|sixt|(?-i:Budget|Enterprise|National|Dollar|ENTERPRISE|BUDGET)|alamo|thrifty|goldcar|centauro|guerin|green motion|keddy|turo|zipcar|firefly|jucy|britz|locauto|ok mobility|record go)\b
  not_a_car: |
    \b(?:airport|station|terminal|similar|insurance|waiver|cover|fee|tax|auto europe|discover ?cars|rentalcars|holiday autos|toyota|ford|fiat|vw|volkswagen|renault|peugeot|nissan|kia|hyundai|bmw|opel|skoda|dacia)\b
  host_before: |
    \bthanks?(?: you)? for (?:choos(?:e|ing)|(?:booking|reserving|renting|staying|dining|your (?:booking|reservation))(?: with| at)?)|\bwelcom(?:e|ing)(?: you(?: and your \w+| both| all)?)?(?: back)? (?:to|at)|\b(?:greetings|this is \w+|team) (?:from|at)|\bsee you (?:soon )?at
  name_after: |
    (?= (?:is expecting|looks forward|has confirmed|is looking forward|confirms|awaits|here\b|is (?:now |all )?(?:yours|booked|reserved|confirmed|ready)))
    (?=: (?:your|hi|hello|dear|we|thanks?|booking|table|reservation|reminder|confirm\w*)\b)
  name_end: |
    \s(?-i:is|are|has|have|was|were|on|for|from|in|at|will|this|next|starts?|begins?|arriving|between|tomorrow|as|and (?:we|your|look))\b|\s(?:confirm\w*|booking|reservation|ref)\b|\s[-–—|(#]|[,!?;\0]|:(?! (?-i:[A-Z]))|(?<!\bSt)(?<!\bvs)(?<!\bMt)\.(?:\s|$)|$
  loose_ends: |
    ^(?:[^\w(\"“]|(?-i:at|on|from|to|in|for) |\d\d?[.)] )+|(?:[\s,.;:(@!–—→+-]|\b(?-i:on|at|and|by|from|for)\b|\(?\b\d(?:\.\d)?[- ]stars?\)?)+$
  count: |
    \b\d\d? ?[x×](?: |$)|(?<!\w)[x×] ?\d\d?\b
  particle: |
    de l[aeo]s?|d[aeiou]s?|de[ilnr]|dell[aeo]|degli|sur|en|l[ae]s?|e[lt]|al|am|an|im|zu[mr]|van|upon|of(?: the)?|[uy&]
  # People, and a company's small print.
  person: |
    \b(?:dear|hi|hello|hey|famil(?:y|ie)|hola|bonjour|ciao|thanks,|mr|mrs|ms|miss|dr|(?:guest|lead|passenger|customer|driver|holder|host|travell?er)s?(?: name)?|(?m:^)name|hosted by|booked by|attendee)\.?:? (?:(?:mr|mrs|ms|dr|family|de|van|von|der?)\.? ){0,2}(?-i:[A-Z][\w'’-]+(?: [A-Z][\w'’-]+){0,2})
  # Words after which a name is that of a booking service.
  seller_before: |
    \b(?:for using|powered by|(?:booked|booking|reservation|made|sent|sold) (?:via|through)|subject to the|download the|get the|(?:presented|promoted|organi[sz]ed|produced) by|promoter:|organi[sz]er:)
  addressee: |
    ^(?:mr|mrs|ms|miss|dr|herr|frau|family$|bill(?:ed|ing)?|invoice|sold to|(?:first |last )?name|surname|customer)\b
  guests_label: |
    \b(?:billing|home|guest|customer|your(?= address)|e-?mail|delivery|postal|registered|bill)\b
  legal: |
    ©|\b(?:ltd|limited|llc|inc|plc|gmbh|b\.v|s\.?r\.?l|s\.l|pte|pty|uc|registered (?:in|office|address|n[ou]\w*|company|charity)|copyright|all rights|unsubscribe|head office|sent (?:to|by))\b
  footer: |
    (?:terms|privacy|imprint|cookies|accessibility)(?: \w+){0,2}
  service_label: |
    treatment|service|experience
  sign_off: |
    \b(?:regards|wishes|sincerely|faithfully|cheers|best|warmly|thanks|soon|bientôt|saluti|saludos|obrigad[oa]|presto|merci|gracias)[,!]?$
  # Words that no name holds, and those that no name is made of alone.
  boilerplate: |
    \b(?:confirm\w*|booking|booked|reserv(?:ations?|ed)|thanks?|congratulations|good news|dear|hello|hi|hey|hola|ol[aá]|ciao|buongiorno|kia ora|bonjour|greetings|you(?:r|['’]re|['’]ve)?|we|our|please|receipt|invoice|voucher|e-?tickets?|order|details|summary|information|itinerary|policy|regards|sincerely|page \d|view (?:in|on|all|map|more)|manage|print|download|hosted by|status|paid|total|important|directions|presents|my account|team|mrs?|ms|reminder|purchase|payment|transaction|reply|click|powered by|add to)\b
    \b(?:airbnb|expedia|agoda|vrbo|hostelworld|opentable|thefork|resy|tock|sevenrooms|tablecheck|quandoo|ticketmaster|eventbrite|eventim|ticketek|(?-i:AXS|DICE)|getyourguide|viator|klook|tiqets|headout|civitatis|musement|fareharbor|tripadvisor|whatsapp|paypal)\b|\.com\b|@|\b(?:re|fwd):
  figures: |
    ^[\W\d]*$|^\S*\d\S*$|\d{5}|^\d+ (?:adults?|people|persons?|guests?|nights?|rooms?|tickets?|pax|child\w*|hours?|min\w*|stars?)\b|^(?:party|table) (?:of|for) |^(?:ref|code|tel|phone)\b|^(?:flat|apt|unit|suite|room|floor|level|site|pitch)(?: #?\d\w*)?$|(?-i:\b[A-Z]{1,2}\d[A-Z\d]?(?: \d[A-Z]{2}\b|$))
  generic: |
    the|an?|of|and|for|to|at|in|on|by|with|from|per|or|all|no|not|my|is|it|us|get|see|how|what|where|when|who|this|that|here|there|need|know|before|go|about|more|new|add|open|show|view|find|bring|next|after|until|under|breakdown|audio|payments?|steps?|good|great|welcome|enjoy|help|contact|questions?|faq|terms|conditions|notes?|app|map|calendar|wallet|apple|google|online|mobile|customer|care|service|support|reception|front|desk|manager|office|box
    (?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|today|tomorrow|date|time|local|am|pm|gmt|utc|[cwe]es?t|bst|a?[ecmphij][sd]t|hours?|minutes|days?|nights?|number|id|ref|reference|code|qr|barcode|scan|pin|name|type|price|cost|amount|fees?|tax(?:es)?|vat|charges?|rate|free|included|refundable|non|cancellation|visa|mastercard|card|cash|eur|usd|gbp|qty|item|details|category|early|bird|tier|description|subtotal|discount|registration|modify|cancel|invite|friends|share
    adults?|child(?:ren)?|students?|seniors?|concession|reduced|full|general|standard|regular|premium|vip|admission|admit|visitors?|permit|joining|instructions|one|two|entry|entrance|timed|tickets?|pass|seats?|seating|standing|row|section|gate|doors?|valid|guests?|participants|people|persons?|party|table|dinner|lunch|dining|restaurant|event|activity|tour|guided|guide|english|language|private|group|experience|visit|trip|meeting|point|venue|location|address
    hotel|hostel|apartment|property|accommodation|stay|staying|rooms?|suite|entire|home|apt|unit|double|twin|single|deluxe|superior|classic|king|queen|bed|breakfast|wi|fi|wifi|check|out|checkout|arrival|departure|house|rules|host|stars?|car|rental|hire|vehicle|pick|up|pickup|drop|off|return|driver|economy|compact|automatic|manual|unlimited|mileage
  street: |
    (?<![\w/])(?:rua|r\.|avenida|avinguda|av\.?|avda\.?|praça|praca|plaça|largo|travessa|beco|calçada|estrada|alameda|campo|cais|calle|c/|carrer|carrera|camino|plaza|paseo|passeig|rambla|ronda|via|viale|vicolo|piazza(?:le|tta)?|corso|borgo|lungo\w+|fondamenta|rue|avenue|boulevard|quai|place|ul\.|ulica|jalan|jl\.|soi|derb|jir[oó]n|jr\.|calz\w*\.?|odos|leoforos|ulitsa|strada|rruga|bulevardi?|bulevardul|trg|sharia|thanon) (?!(?-i:[a-z]{4,} [a-z]))[^\0:]{2,40}?(?:\d|s/n)
    (?<![\w:.])\d{1,5}[a-z]?(?:[-/]\d+)*,? (?:(?-i:[A-Z\d][\w.'’-]*|bin|al|de|of|v[ao]n|de[lnr]|la) ){1,4}(?:street|st|road|rd|avenue|ave|lane|ln|drive|dr|boulevard|blvd|way|square|sq|place|pl|terrace|row|gardens|quay|crescent|highway|hwy|parkway|pkwy|path|close|court|hill|walk|parade|esplanade|wharf|mews|yard|circle|cir|trail|soi|pike|link|loop|grove|strand|embankment|broadway|marg|promenade)\b
    \b\d{1,4}(?: ?bis)?,? (?:rue|avenue|av\.|promenade|route d\w{1,2}|paseo|boulevard|bd|quai|place|chemin|impasse|allée|cours|rua|via|calle|derb|soi|jalan|broadway)\b|\b\d{1,2}-\d{1,2}-\d{1,2},? (?-i:[A-Z])
    \b(?:(?-i:[A-ZÀ-Þ])[\w-]+ )?[\w-]*(?:stra(?:ss|ß)e|str\.|gasse|platz|weg|allee|(?-i:\w\w\wring)|markt|straat|gracht|kade|plein|laan|gade|gatan?|vägen|vej|veien|katu|vegur|stræti|damm|ufer|utca|út|krt\.|körút|cesta|ulica|ulice|náměstí|caddesi|cad\.|cd\.|sokak|sk\.) (?:no[.:] ?)?\d{1,3}(?!\d)
    (?-i:(?<![\w:.-])\d{1,4}(?:[-/]\d+)* (?:[^\W\da-z][\w'’.-]+ ?){1,4}, [^\W\da-z][^,\0]+(?:,| \d{3})|\b(?:[^\W\da-z][\w'’.-]+ ){1,3}\d{1,3}[a-zA-Z]?(?:[-/]\d+)?, (?:[A-Z]{1,2}-)?\d{3,5}(?:[- ]\d{2,3})? [^\W\da-z])
    (?-i:(?<![\w:.-])\d{1,4}[a-z]? (?:[A-Z][\w'’-]+ ?){1,3}, (?:[A-Z][\w-]+,? ){1,3}[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b)
    (?<= at )(?!terminal|gate|platform|pier|door|stand|bay|stop|exit|counter|desk|level)(?-i:(?:[^\W\da-z][\w'’.-]+ ){1,3}\d{1,4}[A-Za-z]?(?=, [^\W\da-z]|\.$))
  # What could be a street, if a town or a postcode bears it out.
  possible_street: |
    (?-i:^(?:[^\W\da-z][\w'’.-]+ (?:d\w{1,4} |la )*){1,4}(?:No\.? ?|#)?\d{1,4}[A-Za-z]?(?:[-/]\w+)*(?:,|$)|^(?:No\.? ?)?\d{1,5}[A-Za-z]?(?:[-/]\d+)*,? [^\W\da-z]\w)
    \b(?:street|road|rd|lane|avenue|drive|square|quay|highway|marg|beach|km \d+)\b.*,|<postcode>
  postcode: |
    (?-i:\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b|\b[A-Z]\d[A-Z] \d[A-Z]\d\b|\b(?!20[23]\d )\d{4,5}(?:-\d{3})? [A-Z][^\W\d]|[^\W\d],? \d{3}[- ]?\d{2,4}(?:,|$)|\b(?:NSW|VIC|QLD|[WS]A|TAS|ACT|NT) \d{4}\b)
  address_before: |
    \b(?:(?:find (?:us|it|the \w+)|meet(?:ing)?(?: us| me| your guide| you)?|located|we are|we['’]re|held|takes place|come) (?:at|in front of|outside|by|in|on|to)|(?:address|meeting point)(?: (?:for|of) (?:the |your )?[\w ]{1,20})? is|entrance (?:is )?(?:on|at))
  meeting_label: |
    \b(?:meet\w*|(?:departure|boarding|start\w*|pick-? ?up|check-? ?in) (?:point|location|place))\b
  address_end: |
    [\0;!]|(?<=[\w)]{3})(?<!Blvd)(?<!Avda)(?<!krt)\.(?: |$)| (?-i:at|on|and|from|by|for|with|where|which|so|to|is)(?: (?![A-Z\d])|$)
  contact: |
    \+\d|\(?\b\d{3}\)?[ -]\d{3}[ -]\d{3}|\b(?:tel|phone|ph|fax|p\.iva|vat)\b|\S+@
  button: |
    ^(?:see|view|get|show|open|copy|message|call)(?: on| in| the| your)? \w+$
  street_without_a_number: |
    (?-i:\b(?:Rua|Avenida|Praça|Largo|Calle|C\.|Carrer|Plaza|Paseo|Via|Viale|Piazza(?:le)?|Corso|Rue|Quai|Jalan|Jl\.) (?:d\w{0,4}[ '’]|la )*[A-ZÀ-Þ])[^,\0]{2,30},
    (?-i:\b(?:[A-Z][\w'’]+ ){1,3}(?:Street|Road|Lane|Avenue|Square|Quay|Drive), [A-Z])
  # A sentence about every booking in a text.
  about_all: |
    \b(?:all|both|each|every)(?: of)?(?: the| our| your)? (?:<activity>|activit|departure)
  not_an_address: |
    <button>|^(?:door|access|entrance|gate|section|block) \d
    [\0:!?]|\.$|^[\W\d]*$|\b(?:rooms?|adults?|guests?|nights?|row|seats?|stars?|people|tickets?|seniors?|child(?:ren)?|students?)\b

  # Words in a journey's lines that are no part of a place's name.
  not_a_place: |
    (?:(?-i:[A-Z])\w* ){0,2}\b(?:air ?lines?|airways|(?<!gili )air|railways?|trains|ferries|express|(?-i:Bus|Coaches|Lines|Rail)$)\b(?! ?port| station)(?: (?!to\b|from\b)(?-i:[A-Z])\w*)?
    \b(?:terminal|platform|pl\.|track|gate|coach|car|carriage|seat|bay|stand|pier)s? ?(?:\d\w{0,2}|(?-i:[A-Z]{1,2})\d{0,2})\b|\(t\d\)-?|\bt\d\b|\boperated by [^\0,;)]*|\b(?:via|direction|towards|bound for|calling at) [^\0,;)]*
    \b(?:layover|stopover|connection|change (?:trains|planes))\b.*|\b\d+ ?(?:h|hr|hrs|hours?|m|min|mins|minutes?)(?![a-z])
    (?<!-)\b(?:from|to|at|on|in|and|for|your|you|we|the|is|our|please|thanks?|dear|hello|hi)\b(?!-)
    \b(?:d[eé]part\w*|arriv\w*|salida|llegada|abfahrt|ankunft|partenza|dep|arr|lv|(?-i:^AR)|reach\w*|leav\w+|land(?:s|ing)|flights?|train|bus|ferry|out(?:bound|ward)|in(?:bound)|return\w*|leg|journey|trip|route|booking|ticket\w*|itinerary|confirm\w*|time|date|local|duration|total|status|new|updated)\b(?! (?:station|terminal|york|delhi|orleans|street))
    \b(?:economy|business|first|second|standard|premium|class|direct|non-? ?stop|adults?|boeing|airbus|embraer|next day|overnight|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b
    (?-i:\b(?:TAP|KLM|SAS|LOT|ANA|JAL|ITA|[ECMP]DT|[MHJK]ST|SGT|EET|PNR|PIN|VAT|GMT|UTC|CET|BST|WET|EST|PST|CST|FLT|EQP|ARR|DEP|CNF|QTY|ICE|TGV|AVE|MRS|ADT|USA|NON|ETA|MON|TUE|WED|THU|FRI|SAT|SUN)\b)
    \b(?:domestic|international|main|north|south) terminal\b|\b(?:arrivals|departures)(?: hall)?\b
    ^<train_number> to [^\0]*$|\b(?:round|one)[- ](?:trip|way)\b
    \((?:utc|gmt)[^)]*\).*|\([^()]*\btime\b[^()]*\)|\bhours?\b
  phrase_goes_on: |
    (?-i: (?!(?:to|at|on|and|via|dep|arr|is|in|for)\b|central|main|city|bus|coach|train|rail|station|port|harbo|ferry|pier|airport|terminal|depart|arriv|platform|old|north|south|east|west|down)[a-z]{2})
  flight_number: |
    (?-i:(?<![\w/-])(?!A3[0-8]\d\b|B7\d\d\b|E1[79]\d\b|HK\d\b|CO2\b|(?:NO|IS|OF|IN|ON|UP|BY|TO|PM)\b)(?:[A-Z]{2}[ -]?\d{1,4}|[A-Z]{3}\d{2,4}|(?:[A-Z]\d|\d[A-Z])(?:[ -]\d{2,4}|\d{3,4}))(?![\w/-]|[.,]\d| \d{3} \d))
  airline_and_number: |
    \b(?:delta|united|american|southwest|jetblue|alaska|spirit|frontier|westjet|qantas|emirates|lufthansa|iberia|ryanair|easyjet|vueling|swiss|finnair|klm|tap|(?-i:[A-Z])\w+ air(?: ?(?:lines|ways))?|air (?-i:[A-Z])\w+|flight|flt)(?: flight)?(?: no\.?| number)?[ :#]{0,3}\d{1,4}\b(?! of\b|:|$(?<= \d))
  train_number: |
    \b(?:(?-i:ICE?|EC|RE|RB|RJX?|NJ|EN|AVE|AVLO|TER|AP|FR|ES|IR|EIP)|tgv(?: inoui| lyria)?|ouigo|eurostar|thalys|frecci\w+|italo|alvia|iryo|intercity|intercidades|alfa pendular|railjet|acela|nozomi|hikari|regionale?|(?:train|bus|route|line|service)(?: no\.?| number)?) ?#?[a-z]?\d{1,5}\b
  airlines_label: |
    \b(?:airline|flight)\b
  carrier_label: |
    air|carrier
  not_a_service: |
    \b(?:operated|sold) (?:by|as).*|\b(?:seats?|gate|ref\w*|code|coach|car|carriage|wagon|berths?|platform|track|terminal|deck|cabin|bay|stand|pier|boeing|airbus|embraer|atr|ending(?: in)?|visa|pnr|booking|order|confirmation)s?:? \S*\d\S*
    (?-i:\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b)
  named_number: |
    (?-i:\b(?:[A-Z][\w-]* ){1,3})#?(?!20[23]\d)\d{2,5}(?![\w:/-]|[.,]\d)
  labelled_number: |
    ^[\w ]{0,25}\d\w?(?![\w°])
  american: |
    \$|\bUSD\b|\b(?-i:[A-Z]{2}) \d{5}\b

# The role that a verb or a noun in a sentence gives to the dates and times after it.
cues:
  check_in: |
    check(?:ing|s)?[- ]?in|c/i(?:n)?|(?:available|ready(?: for you)?|yours|lockbox|keys?)(?= (?:from|at|after|by))
  check_out: |
    check(?:ing|s)?[- ]?out|c/o(?:ut)?|vacated?|freed|(?:leave|out)(?= by)|(?:yours|keep the \w+)(?= until| till)
  pick_up: |
    pick(?:ing|ed|s)?[- ]?(?:\w+ ){0,2}up|collect(?:ion|ed|s)?|wait(?:ing)? for you
  drop_off: |
    drop(?:ping|ped)?[- ]?(?:\w+ ){0,2}(?:off|back)|(?:take|bring|drive) you(?= (?:\w+ )?to)
  return: |
    return(?:s|ing|ed)?|bring it back|due back
  depart: |
    d[eé]part(?:s|ing|ure)?|salida|abfahrt|partenza|dep|lv|leav(?:es?|ing)|takes? off|sails?|sailing
  arrive: |
    arriv(?:es?|ing|als?|ée|o)|llegada|ankunft|arr|land(?:s|ing)?|gets? (?:in|you)|reach(?:es|ing)?|(?-i:AR)
  start: |
    start(?:s|ing)?|begins?|show(?:time)?|kick[- ]?off|curtain|entry|on stage|performance
  meet: |
    meet(?:ing)?
  end: |
    back (?:(?:in|at|to) (?:the |your )?\w+ )?(?:by|at|around|approx)|curfew|ends?|ending|finish(?:es|ing)?

# The role that the word just after a date or a time gives it: `your 09:10 flight`.
cues_after:
  service: |
    flight(?! [A-Z\d]{2} ?\d)
  check_in: |
    on (?:the |your )?(?:day of |day you )?arriv\w+
  check_out: |
    on (?:the |your )?(?:day (?:of departure|you leave)|departure|last (?:day|morning))
  start: |
    start(?!s)|tee time|seating|sitting

# What the words before an amount, or its label, make of it. The first role that matches wins.
amounts:
  aside: |
    \b(?:security(?! fee| charge| tax)|damage|refundable|caution|excess|deductible|hold|be blocked|self-risk|pre-?authori[sz]\w+|penalty|refund(?:ed)?|difference|liability|points|miles|saved|savings?|previous|original|old)\b(?<!non-refundable)(?<!non refundable)[^\0]{0,30}$
  discount: |
    \b(?:discount|promo\w*|coupon|voucher applied|credit applied|gift card)\b[^\0]{0,25}$|(?:^|\s)[-−]$
  nightly: |
    \b(?:per night|nightly|(?:daily|room) rate)\b[^\0]{0,15}$|\bnights? (?:x|×|at|@) $
  each: |
    \bper (?:passenger|person|adult|ticket|guest|travell?er|day)\b[^\0]{0,8}$|\bunit price\b|(?:@|\d ?[x×]) ?$
  instalment: |
    \b(?:payment \d|(?:first|second|1st|2nd) (?:payment|instal+ment)|instal+ment)\b
  deposit: |
    \b(?:deposit|pre-?payment|down ?payment|advance payment|paid (?:now|today|online|so far|to date)|(?:pay|payable|due) (?:now|today))\b(?:(?!balance|remain|total)[^\0]){0,40}$
  balance: |
    \b(?:balance|remaining|remainder|outstanding|owing|the rest|(?:left|still) to pay|(?:due|pay|payable|paid) (?:on|at|upon) (?:the )?(?:arrival|site|property|hotel|check|pick|counter|desk|collection)|(?:due|pay) later|to (?:be )?pa(?:y|id) (?:\w+ ){0,2}(?:before|by|in))(?:(?!total)[^\0]){0,40}$
  fee: |
    \b(?:green|course|registration|entry|entrance|tour|class|camping|site|rental|participation|ticket) fees?\b[^\0]{0,15}$|^fees?(?: paid)?\W*$
  part: |
    \b(?:sub-? ?total|tax(?:es)?|vat|gst|fees?|surcharges?|supplement|levy|base fare|additional|extras?|insurance|gratuity|tip|(?:service|airport|booking|handling|tea|cover|table|cleaning|extra|resort) charges?|corkage)\b(?:(?!total)[^\0]){0,25}$
  total: |
    \b(?:total\w*|^you pay(?=\W*$)|gesamt\w*|sum|comes to|amounts? to|in full|altogether|brings? (?:\w+ ){1,2}to|final (?:price|amount))\b(?:[^\0]|\0+ (?:to|-|–) \0+){0,60}$
  paid: |
    \b(?:charged|paid|payment|debited|received|billed|prepaid|prepay|transfer of)\b[^\0]{0,50}$
  price: |
    \b(?:price|costs?|(?:air)?fare|amount|pay|value|charge|rate|rent|due)\b[^\0]{0,35}$
amounts_after:
  nightly: |
    ^ ?(?:nett? )?(?:(?:per|a|/) ?(?:room per )?night|nightly|p/?n\b|[x×] ?\d+ nights)
  each: |
    ^ ?(?:(?:per|/|a) ?(?:person|adult|ticket|guest|head|passenger|day)|each|p\.?p|[x×] ?\d)\b
  aside: |
    ^ ?(?:(?:security|damage|refundable|cancellation|no-show) \w+|refund|voucher|credit|excess|(?:per night )?(?:incidentals? )?hold|per (?:bag|hour|item|kg|km|mile|pet|dog)|(?:will be|has been|is) (?:refunded|blocked|held))\b
  discount: |
    ^ ?(?:off|(?:\w+ )?discount)\b
  deposit: |
    ^ (?:deposit|prepayment)\b
  balance: |
    ^ (?:balance|remaining|is (?:still )?(?:due|payable) (?:on|at) arrival|(?:due |payable )?on arrival)\b
  part: |
    ^ (?:[\w-]+ )?(?:fee|tax|charge|surcharge)\b
  total: |
    ^ ?(?:in total|total|in all|altogether|all (?:in|up|told)|for (?:the|your) (?:whole )?(?:stay|week|group)|for (?:both|the two))\b(?!:| \0)
  paid: |
    ^ ?\(?(?:paid|prepaid|(?:has been|was|will be) (?:paid|charged)|charged|(?:in )?cash|by card|payable|to pay|to be paid)\b

# What tells one kind of booking from another: words that all but settle it, then words that hint at it.
kinds:
  flight:
    strong: |
      (?<!scenic )(?<!balloon )(?<!helicopter )(?<!tandem )flights?
      airlines?|airways|ryanair|easyjet|vueling|lufthansa|emirates|(?-i:Air [A-Z]\w+)
      record locator|cabin bag\w*|airbus|boeing
      (?-i:\b[A-Z]{3}\b\W{1,4}(?:to )?\b[A-Z]{3}\b(?=.*\d:\d\d)|\b[A-Z]{6} HK\d)
    weak: |
      (?-i:[A-Z]{3}(?=\)))
      boarding pass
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
      nozomi|hikari|sleeper(?! bus| coach)|nightjet|eurostar|amtrak|lner|avanti|gwr|scotrail|sbb|öbb|irctc|korail|ktx|ouigo|iryo|brightline|\w+rail|trenitalia|renfe|sncf|tgv|shinkansen|frecci\w+|italo|trainline|intercity|alfa pendular|railjet|(?-i:ICE ?\d+)
      carriage|(?:coach|car|wagon)\W{0,3}\w{1,2}\W{1,3}seats?
    weak: |
      platform|pl\.
      (?!bus|route|line|service)<train_number>
      (?<!bus )(?<!coach )station
      hbf|hb|centraal|centrale|central|gare|sants|atocha|termini
      (?:first|second|1st|2nd|standard) class
      off-peak
      (?<!\d )berths?|couchette
      coach
  bus:
    strong: |
      bus|buses
      flixbus|greyhound|megabus|national express|expressos|alsa|redbus|ado|regiojet|blablabus|citylink|peter pan|cruz del sur
      coach (?:ticket|station|journey|service|lines?|llc|ltd|company)|your coach|(?:bus|coach) driver|coaches|coachlines?|\w+coach|\w{3,}(?<!air)bus|bus(?!iness|an|y)\w+|(?:semi-?)?cama|a[uv]to(?:car|b[uú]s)\w*|rodovi[aá]ria
    weak: |
      coach
      bus stop|stand|bay
      route [a-z]?\d+
      hold luggage|curbside|kerbside
      driver
  ferry:
    strong: |
      ferry|ferries|(?:fast|speed) ?boat
      sailing|crossing
      vessel|foot passengers?|m/[sv]|catamaran|hydrofoil
      stena|dfds|silja|tallink|viking line|seajets|jadrolinija|grimaldi|calmac|bale[aà]ria|interislander
    weak: |
      port|pier|harbou?r
      deck|cabin
      ship|boat
      lines|seaways|island
  taxi:
    strong: |
      (?:private|airport|shared|(?<!and )(?<!received )your) transfer|transfer (?:booking|confirm\w+|voucher)
      taxi|cab|chauffeur|your ride|private (?:car|driver)|driver details|fixed fare
      airport pick-? ?up|limo\w*|car service
      driver (?:\w+ )?will|y?our driver|(?:collect you|pick you up|take you)\b.*\bairport|shuttle|(?<!bank )(?<!your )\w*transfers?(?!\W+(?:not|no|time|of|your)\b)
      meet (?:and|&) greet|name (?:sign|board)|with your name
    weak: |
      pick-? ?up
      drop-? ?off
      sedan|minivan
      (?:to|pay) the driver
      transportation
  car:
    strong: |
      car (?:rental|hire)|(?:rental|hire) car|rent[- ]a[- ]car|your (?:rental|car|vehicle)|camper(?:van)?s?|motorhome|hirer|renting|hiring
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
      cottage|chalet|villa|campsite|pitch|dorm|aparthotel|ryokan|riad
      nts|pppn|(?:half|full)[- ]board|room only|self[- ]catering
      your stay|your room|room type|(?:double|twin|single|king|queen) (?:room|bed)
    weak: |
      h[oô]tel|hostel|guest ?house|apartment|resort|b&b
      rooms?
      check[- ]?in
      property|accommodation
      rent|cleaning|linen|sheets
      is yours
      <stay_word>
      host
      stay
      breakfast
  table:
    strong: |
      table (?:for|at|is)|your table|a table
      restaurant
      party (?:size|of|\d\d?)|covers|diners?
      opentable|thefork|resy|sevenrooms|tock|tablecheck|quandoo|zenchef|resdiary|covermanager|tasting menu|omakase
    weak: |
      dinner|lunch|brunch
      dining|dine
      <table_word>
      menu
      dietary|allerg\w+
      tables?
  outing:
    strong: |
      tour|excursion|day trip|workshop|experience|activity|(?:\w+ing|cookery|yoga|master) ?class(?<!booking class)|lessons?|cruise|appointment|attraction|tasting|safari|massage|spa session|hike|trek|rafting|snorkell?ing|watching
      concert|event|performance|exhibition|museum|theat(?:re|er)|festival|match|cinema|opera|gallery|stadium|arena|vs\.?
      balloons?|helicopter|scenic flight|paraglid\w+|skydiv\w+|zip ?line|kayak\w*|scuba|tee time|theme park|aquarium|zoo|conference|summit|registered for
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
    ferry|boat|catamaran
  taxi: |
    (?:airport )?transfers?|taxi
  car: |
    car|car (?:hire|rental)|(?:hire|rental) car
  stay: |
    hotels?|accommodation|lodging|stay|property|where you re staying
  table: |
    restaurant|dinner|dining
  outing: |
    activity|activities|tours?|excursions?|event
