# Model-written and held out: never tune against these.
# Tunde, 41, Lagos; brisk and friendly; no trip yet.
defaults:
  tags: [held-out]
  today: 2027-01-11
---
name: tunde-01-good-day-i-want
say: "Good day. I want to travel to London from 12th to 20th July with my wife."
expect:
  created: {destination: London, start_date: 2027-07-12, end_date: 2027-07-20, travelers: 2}
---
name: tunde-02-help-me-arrange-accra
say: "Help me arrange Accra, 5 to 8 February"
expect:
  created: {destination: Accra, start_date: 2027-02-05, end_date: 2027-02-08}
---
name: tunde-03-cape-town-for-family
say: "Cape Town for family of five, August 2-10, budget is $6,000"
expect:
  created: {destination: Cape Town, start_date: 2027-08-02, end_date: 2027-08-10, travelers: 5, budget: 6000, currency: USD}
---
name: tunde-04-i-will-be-in
say: "I will be in Nairobi for 6 days from March 15"
expect:
  created: {destination: Nairobi, start_date: 2027-03-15, days: 6}
---
name: tunde-05-lagos-to-dubai-rd
say: "Lagos to Dubai, 3rd-9th April, just me"
expect:
  created: {destination: Dubai, origin: Lagos, start_date: 2027-04-03, end_date: 2027-04-09}
---
name: tunde-06-set-up-two-weeks
say: "Set up two weeks in Toronto starting 1 September"
expect:
  created: {destination: Toronto, start_date: 2027-09-01, days: 14..15}
---
name: tunde-07-paris-nights-brussels-nights
say: "Paris 3 nights, Brussels 2 nights, Amsterdam 2 nights, starting May 3"
expect:
  created: {route: "Paris 3, Brussels 2, Amsterdam 2", start_date: 2027-05-03}
---
name: tunde-08-i-m-going-to
say: "I'm going to Abuja tomorrow for 2 days"
expect:
  created: {destination: Abuja, start_date: 2027-01-12, days: 2}
---
name: tunde-09-new-trip-marrakech-no
say: "New trip. Marrakech. No dates yet."
expect:
  created: {destination: Marrakech|Marrakesh, provisional: true}
---
name: tunde-10-three-of-us-are
say: "Three of us are heading to Cairo October 4 to 9"
expect:
  created: {destination: Cairo, start_date: 2027-10-04, end_date: 2027-10-09, travelers: 3}
---
name: tunde-11-manchester-april-till-may
say: "Manchester 29 April till 3 May, I have £1,200 to spend"
expect:
  created: {destination: Manchester, start_date: 2027-04-29, end_date: 2027-05-03, budget: 1200, currency: GBP}
---
name: tunde-12-anniversary-trip-to-venice
say: "Anniversary trip to Venice for two, June 10-14"
expect:
  created: {destination: Venice, start_date: 2027-06-10, end_date: 2027-06-14, travelers: 2}
---
name: tunde-13-please-do-kigali-nights
say: "Please do Kigali, 4 nights from 8 March"
expect:
  created: {destination: Kigali, start_date: 2027-03-08, end_date: 2027-03-12}
---
name: tunde-14-well-done-o
tags: [no-change]
say: "Well done o"
expect: {}
---
name: tunde-15-my-brother-is-in
tags: [no-change]
say: "My brother is in Houston at the moment"
expect: {}
---
name: tunde-16-i-m-only-looking
tags: [no-change]
say: "I'm only looking around for now"
expect: {}
---
name: tunde-17-istanbul-april
tags: [conversation]
say: ["Istanbul 5-10 April", "Make it four people", "Budget 4000 dollars"]
expect:
  created: {destination: Istanbul, start_date: 2027-04-05, travelers: 4, budget: 4000, currency: USD}
---
name: tunde-18-plan-rome-for-days
tags: [conversation]
say: ["Plan Rome for 5 days", "From 6th September"]
expect:
  created: {destination: Rome, start_date: 2027-09-06, days: 5}
---
name: tunde-19-london-march
tags: [conversation]
say: ["London 1-6 March", "Add stadium tour on the Wednesday by 2pm"]
expect:
  created: {destination: London, start_date: 2027-03-01}
  added: [{name: stadium, day: 3, time: 14:00}]
---
name: tunde-20-trip-to-doha-february
tags: [conversation]
say: ["Trip to Doha 8-11 February", "Extend it to the 13th"]
expect:
  created: {destination: Doha, start_date: 2027-02-08, end_date: 2027-02-13}
---
name: tunde-21-madrid-june
tags: [conversation]
say: ["Madrid 7-11 June", "I hold a Nigerian passport"]
expect:
  created: {destination: Madrid, start_date: 2027-06-07}
  brief: {passport: NG}
---
name: tunde-22-berlin-may
tags: [conversation]
say: ["Berlin 3-6 May", "Add zoo on day 9", "Leave it"]
expect:
  created: {destination: Berlin, start_date: 2027-05-03, end_date: 2027-05-06}
---
name: tunde-23-new-york-july-for
tags: [conversation]
say: ["New York 5-9 July for 2", "We'll lodge at the Hilton, $250 per night", "What is the total?"]
expect:
  created: {destination: New York, start_date: 2027-07-05, travelers: 2}
  reply: ["1,000"]
  added: [{name: Hilton, nights: 4, cost: 1000}]
---
name: tunde-24-i-need-to-plan
tags: [conversation]
say: ["I need to plan a trip", "Athens, 4-8 October"]
expect:
  created: {destination: Athens, start_date: 2027-10-04, end_date: 2027-10-08}
---
name: tunde-25-dublin-march-for
tags: [conversation]
say: ["Dublin 12-15 March for 3", "Sorry, we are 2"]
expect:
  created: {destination: Dublin, start_date: 2027-03-12, travelers: 2}
---
name: tunde-26-oslo-august
tags: [conversation]
say: ["Oslo 2-5 August", "Put raincoat on the packing list"]
expect:
  created: {destination: Oslo, start_date: 2027-08-02}
  added: [{name: raincoat, kind: packing}]
