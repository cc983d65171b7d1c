# Model-written and held out: never tune against these. First messages from several kinds of traveller.
defaults:
  tags: [held-out]
  today: 2026-12-01
---
name: new-business
tags: [plain, create]
say: Singapore, 9 to 12 February, 1 traveller. Please set up the trip.
expect:
  created: {destination: singapore, start_date: 2027-02-09, end_date: 2027-02-12}
---
name: new-week
tags: [plain, create]
say: hiya! planning a week in Marrakech from 14 March for 3 of us, got about £1,800 to spend
expect:
  created: {destination: marrakech, start_date: 2027-03-14, days: 7, travelers: 3, budget: 1800, currency: GBP}
---
name: new-formal
tags: [plain, create]
say: I need a 4-day itinerary created for Istanbul, departing from Berlin on 2027-05-06, for two persons.
expect:
  created: {destination: istanbul, origin: berlin, start_date: 2027-05-06, days: 4, travelers: 2}
---
name: new-dates-later
tags: [follow-up, create]
say:
  - start a trip to Cape Town
  - we leave on 8 January and come back on the 16th
halfway:
  created: {destination: cape town, provisional: true}
expect:
  created: {destination: cape town, start_date: 2027-01-08, end_date: 2027-01-16}
---
name: new-wish
tags: [plain, discovery]
say: Dreaming of mountains and fresh air. Any ideas where we could go?
expect:
  answer: {stage: asking_clarifications, question_number: 1}
---
name: new-not-thailand
tags: [discovery]
say:
  - can't decide on a honeymoon spot, we love islands
  - {message: no preference, during: asking_clarifications}
  - not Thailand
expect:
  answer: {stage: destinations_ready, destinations: 3}
---
name: new-daydream
tags: [no-change]
say: My colleague just got back from ten days in Bali and won't stop talking about it
expect: {}
