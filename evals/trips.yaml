# Model-written. Creating a trip and changing its frame.
defaults:
  tags: [create]
  today: 2026-12-01
---
name: trip-with-range
tags: [plain]
say: Plan a trip to Lisbon, 8-15 January
expect:
  created: {destination: lisbon, start_date: 2027-01-08, end_date: 2027-01-15}
---
name: trip-with-length
tags: [plain]
say: 5 days in kyoto starting april 5
expect:
  created: {destination: kyoto, start_date: 2027-04-05, days: 5}
---
name: trip-in-one-sentence
tags: [plain]
say: Create a trip from Mumbai to Goa for 4 people, 20 Feb to 24 Feb, budget ₹1,20,000
expect:
  created:
    {destination: goa, origin: mumbai, travelers: 4, start_date: 2027-02-20, days: 5, budget: 120000, currency: INR}
---
name: trip-american
tags: [plain]
say: We're going to San Francisco March 3rd through March 9th, 2 adults, $3k budget
expect:
  created: {destination: san francisco, start_date: 2027-03-03, days: 7, travelers: 2, budget: 3000, currency: USD}
---
name: trip-with-no-dates
tags: [plain]
say: new trip to Rome
expect:
  created: {destination: rome, start_date: 2026-12-31, days: 3, provisional: true}
---
name: trip-over-new-year
tags: [plain]
say: set up a holiday in Paris from 28 dec to 3 jan for two
expect:
  created: {destination: paris, start_date: 2026-12-28, end_date: 2027-01-03, travelers: 2}
---
name: trip-then-activity
tags: [follow-up]
say:
  - trip to Barcelona 10-13 June
  - add tapas on the first day at 9pm
expect:
  created: {destination: barcelona, start_date: 2027-06-10, days: 4}
  added: {name: tapas, day: 1, time: 21:00}
---
name: party-to-be-counted
needs_model: true
say: me, my wife and both her parents are off to Jaipur on 6 March for three nights
expect:
  created: {destination: jaipur, start_date: 2027-03-06, days: 4, travelers: 4}
---
defaults:
  tags: [trip]
  today: 2026-12-01
  trip: {destination: Lisbon, start_date: 2027-01-08, end_date: 2027-01-15, travelers: 2, budget: 2000 EUR}  # Fri to Fri
---
name: set-budget
tags: [plain, money]
say: raise the budget to 2500
expect:
  trip: {budget: 2500}
---
name: party-size
tags: [plain]
say: we are 4 people now
expect:
  trip: {travelers: 4}
---
name: extend-to-a-date
tags: [plain]
say: extend the trip to jan 18
expect:
  trip: {end_date: 2027-01-18}
---
name: extend-by-days
tags: [relative]
say: make the trip 2 days longer
expect:
  trip: {end_date: 2027-01-17}
---
name: foreign-cost
tags: [plain, money]
say: add a boat tour on day 2 at 4pm, £60
expect:
  added: {name: boat tour, day: 2, time: 16:00, cost: 60, currency: GBP}
---
defaults:
  tags: [trip]
  today: 2026-12-01
  trip: {destination: Pune, start_date: 2027-02-10, end_date: 2027-02-14, travelers: 3, budget: 40000 INR}  # Wed to Sun
  setup:
    - add_activity: {name: Pottery class, day: 2, time: 11:00, cost: 2400}
    - add_activity: {name: Lunch at Vaishali, day: 3, time: 13:00}
    - add_activity: {name: Boat ride, day: 5, time: 16:00, cost: 1500}
---
name: move-whole-trip
tags: [plain]
say: move the trip to 17-21 March
expect:
  trip: {start_date: 2027-03-17, end_date: 2027-03-21}
  changed:
    pottery: {date: 2027-03-18}
    lunch: {date: 2027-03-19}
    boat: {date: 2027-03-21}
