# Model-written. Messages that lean on what was said before.
defaults:
  tags: [own-words]
  today: 2027-02-01
  trip: {destination: Rome, start_date: 2027-03-08, end_date: 2027-03-14, travelers: 2, budget: 3000 EUR}  # Mon to Sun
  setup:
    - add_hotel: {name: Hotel Artemide, cost_per_night: 150}
    - add_transport: {mode: flight, day: 1, origin: London, destination: Rome, time: 07:30, arrival_time: 11:05, cost: 200}
    - add_transport: {mode: flight, day: 7, origin: Rome, destination: London, time: 18:00, arrival_time: 19:45, cost: 220}
    - add_activity: {name: Colosseum, day: 2, time: 10:00, cost: 40, per_person: true}
    - add_activity: {name: Dinner, day: 4}
    - add_activity: {name: Cooking class, day: 3, time: 17:00}
---
name: cancel-a-refused-request
tags: [no-change]
say:
  - helicopter ride on Friday for €5000
  - no, cancel that
expect: {}
---
name: correct-a-refused-day
say:
  - add a boat trip on day 10
  - no I meant Friday
expect:
  added: {name: boat, day: 5}
---
name: move-what-was-shown
say:
  - "what's on Thursday?"
  - move it to Friday
expect:
  changed: {dinner: {day: 5}}
---
name: ask-about-another-day
say:
  - "what's on Tuesday?"
  - sorry, Thursday
expect:
  reply: [Dinner]
  never: [Colosseum]
---
name: cancel-a-move
tags: [no-change]
say:
  - move dinner to Friday
  - cancel that
expect: {}
---
name: undo-one-thing
say:
  - the hotel is 160 a night
  - move dinner to Friday
  - undo the hotel
expect:
  changed: {dinner: {day: 5}}
---
name: leave-a-which-question
say:
  - move the flight to 9pm
  - add a picnic on Saturday at noon
expect:
  added: {name: picnic, day: 6, time: 12:00}
---
name: raise-the-budget-for-two-things
say:
  - a helicopter on Saturday for €1900 and a spa on Friday for €700
  - yes
expect:
  trip: {budget: 4000}
  added: [{name: helicopter, day: 6, cost: 1900}, {name: spa, day: 5, cost: 700}]
---
name: small-talk-then-ok
tags: [no-change]
say:
  - Merry Christmas!
  - ok
expect: {}
