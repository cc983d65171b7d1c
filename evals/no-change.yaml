# Model-written. Messages that name days or places and must change nothing.
defaults:
  tags: [no-change, question]
  today: 2026-12-01
  trip: {destination: Lisbon, start_date: 2027-01-08, end_date: 2027-01-15, travelers: 2, budget: 2000 EUR}  # Fri to Fri
  setup:
    - add_hotel: {name: Hotel Avenida, cost: 700}
    - add_activity: {name: Tile Museum, day: 2, time: 10:00, duration_minutes: 120, cost: 16}
    - add_activity: {name: Dinner at Ramiro, day: 3, time: 19:30, cost: 90}
    - add_activity: {name: Surf lesson, day: 5, time: 14:00, cost: 80}
    - add_transport: {name: Train to Sintra, mode: train, day: 6, time: 09:10, arrival_time: 09:50}
---
name: whats-on-a-day
tags: [plain]
say: whats on day 3?
expect:
  reply: ramiro
---
name: show-everything
tags: [plain]
say: show me the itinerary
expect:
  reply: [avenida, museum, ramiro, surf, sintra]
---
name: which-weekday
tags: [plain]
say: What weekday is Day 3?
expect:
  reply: Sun
---
name: when-is-it
tags: [plain]
say: when is the surf lesson
expect:
  reply: [12 Jan|Jan 12|January 12|Day 5, 14:00|2 pm|2pm|2:00]
---
name: money-left
tags: [plain, money]
say: how much of the budget is left?
expect:
  reply: 1114
---
name: anything-on-tuesday
say: do we have anything on tuesday?
expect:
  reply: surf
---
name: did-you-add
say: did you add dinner on day 3?
expect:
  reply: ramiro
---
name: what-time-is-the-train
say: what time's the train to Sintra on the 13th
expect:
  reply: 09:10|9:10
---
name: where-are-we-staying
say: where are we staying on day 4?
expect:
  reply: avenida
---
name: is-it-still-on
say: Is the museum still on Saturday?
expect:
  reply: 9 Jan|Jan 9|January 9|Day 2|Sat
---
defaults:
  tags: [no-change]
  today: 2026-12-01
  trip: {destination: Lisbon, start_date: 2027-01-08, end_date: 2027-01-15, travelers: 2, budget: 2000 EUR}  # Fri to Fri
  setup:
    - add_hotel: {name: Hotel Avenida, cost: 700}
    - add_activity: {name: Tile Museum, day: 2, time: 10:00, duration_minutes: 120, cost: 16}
    - add_activity: {name: Dinner at Ramiro, day: 3, time: 19:30, cost: 90}
    - add_activity: {name: Surf lesson, day: 5, time: 14:00, cost: 80}
    - add_transport: {name: Train to Sintra, mode: train, day: 6, time: 09:10, arrival_time: 09:50}
---
name: dont-add
say: don't add anything on day 4, we want to rest
expect: {}
---
name: dont-cancel
say: do NOT cancel the dinner on day 3
expect: {}
---
name: keep-it
say: keep the museum on day 2
expect: {}
---
name: last-years-trip
say: last year we had dinner in Porto on Jan 10 and it was awful
expect: {}
---
name: someone-elses-plans
say: my brother is flying to Madrid on the 12th
expect: {}
---
name: still-thinking
say: maybe kayaking on day 4, not sure yet. let me ask my wife first
expect: {}
---
name: what-if
say: what would happen if I moved the surf lesson to day 7?
expect: {}
---
name: weather
say: will it rain in Lisbon on Tuesday?
expect: {}
---
name: thanks
say: thanks, day 3 looks great!
expect: {}
---
name: looking-forward
say: cant wait for sintra on wednesday
expect: {}
---
name: opening-question
say: is Belem Tower open on monday
expect: {}
---
name: birthday
say: fun fact, the 11th is my birthday
expect: {}
---
name: how-to
say: how do I remove the hotel if we change our minds?
expect: {}
---
defaults:
  tags: [no-change]
  today: 2026-12-01
---
name: been-there
say: I went to Rome for 5 days in March 2019
expect: {}
