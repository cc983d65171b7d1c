# Model-written. A trip with no flights or hotel yet.
defaults:
  tags: [own-words]
  today: 2027-02-01
  trip: {destination: Rome, start_date: 2027-03-08, end_date: 2027-03-14, travelers: 2, budget: 3000 EUR}  # Mon to Sun
  setup:
    - add_activity: {name: Cooking class, day: 3, time: 17:00}
---
name: a-hotel-then-its-name
say:
  - Add a hotel for the whole stay, €120 a night
  - Casa Monti
expect:
  added: {name: Casa Monti, nights: 6, cost: 720}
---
name: out-and-back-each-way
say: We fly out of London on the 8th at 8am and back on the 14th at 6pm, 120 each way per person
expect:
  added: [{mode: flight, origin: London, day: 1, time: 08:00, cost: 240}, {mode: flight, destination: London, day: 7, time: 18:00, cost: 240}]
---
name: landing-and-flying-home
say: I land at 11:20 on the 8th and fly home at 6pm on the 14th
expect:
  added: [{mode: flight, end_date: 2027-03-08, end_time: 11:20}, {mode: flight, day: 7, time: 18:00}]
---
name: insert-a-free-day
say: insert a free day after day 2
expect:
  trip: {days: 8}
  changed: {cooking: {day: 4}}
