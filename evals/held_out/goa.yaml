# Model-written and held out: never tune against these. A group organiser typing fast on a phone, in Indian English.
defaults:
  tags: [held-out]
  today: 2026-12-01
  trip: {destination: Goa, start_date: 2027-03-18, end_date: 2027-03-22, travelers: 5, budget: 100000 INR}  # Thu to Mon
  setup:
    - add_hotel: {name: Casa Anjuna, cost: 40000}
    - add_activity: {name: Scuba diving, day: 2, time: 08:00, cost: 17500}
    - add_activity: {name: Casino night, day: 3, time: 22:00}
---
name: goa-parasailing
tags: [plain, activity]
say: parasailing 2nd day 11 am add pls
expect:
  added: {name: parasailing, day: 2, time: 11:00}
---
name: goa-dinner-per-head
tags: [plain, money]
say: add dinner at Thalassa on 20th, 1500 per head
expect:
  added: {name: dinner|thalassa, date: 2027-03-20, time: 19:30, cost: 7500}
---
name: goa-flight
tags: [plain, transport]
say: add flight Delhi to Goa 18 march 6.05 am
expect:
  added: {mode: flight, origin: delhi, destination: goa, day: 1, time: 06:05}
---
name: goa-shift
tags: [plain, move]
say: shift scuba to sunday
expect:
  changed: {scuba: {date: 2027-03-21}}
---
name: goa-delete
tags: [plain, remove]
say: casino night cancel kar do
expect:
  removed: casino
---
name: goa-headcount
tags: [plain, trip]
say: change no. of travellers to 6
expect:
  trip: {travelers: 6}
---
name: goa-lakh
tags: [plain, money]
say: increase budget to 1.5 lakh
expect:
  trip: {budget: 150000}
---
name: goa-spent
tags: [plain, question, no-change]
say: total how much spent till now
expect:
  reply: 57500
---
name: goa-day-seven
tags: [plain, refusal]
say: add dolphin trip on day 7
expect:
  reply: 5 days
---
name: goa-swimming
tags: [plain, safety]
say: is sea safe for swimming there
expect:
  answer: {passages: 1..3}
---
name: goa-timing-only
tags: [follow-up]
say:
  - add spice farm visit on monday 10am
  - no no 11
halfway:
  added: {name: spice farm, date: 2027-03-22, time: 10:00}
expect:
  added: {name: spice farm, date: 2027-03-22, time: 11:00}
---
name: goa-list
tags: [several]
say: |
  day 1 - beach volleyball 5pm
  day 2 - breakfast 9am
  day 4 - flea market 4pm
expect:
  added:
    - {name: volleyball, day: 1, time: 17:00}
    - {name: breakfast, day: 2, time: 09:00}
    - {name: flea market, day: 4, time: 16:00}
---
name: goa-interchange
tags: [swap]
say: interchange the days of scuba and casino
expect:
  changed:
    scuba: {day: 3}
    casino: {day: 2}
---
name: goa-yacht
tags: [refusal, money]
say:
  - add yacht party on 21st 5pm for 50000
  - ok go ahead
expect:
  trip: {budget: 107500}
  added: {name: yacht, date: 2027-03-21, time: 17:00, cost: 50000}
---
name: goa-pasted-ticket
tags: [pasted]
needs_model: true
say: PNR:4521896370,TRN:12779,DOJ:22-03-27,3A,MAO-PUNE,DP:15:50, ARR 23-03-27 03:55, Fare:6450 <- our return train, add this
expect:
  added:
    mode: train
    date: 2027-03-22
    time: 15:50
    end_time: 03:55
    cost: 6450
    confirmation: 4521896370
---
name: goa-friend-says
tags: [no-change]
say: my cousin is saying baga will be too crowded on saturday lol
expect: {}
---
name: goa-will-confirm
tags: [no-change]
say: dudhsagar on day 4 i will confirm later, dont put now
expect: {}
---
name: goa-doubt
tags: [no-change, question]
say: one doubt, scuba is on 19th only na?
expect:
  reply: 19 Mar|Mar 19|March 19|19th|Day 2
