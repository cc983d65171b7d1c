# Model-written. Changes as people put them.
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
name: price-keeps-its-basis
say: the hotel is 160 not 150
expect:
  changed: {artemide: {cost: 960}}
---
name: another-hotel-instead
say: we're staying at Hotel Tivoli instead
expect:
  removed: artemide
  added: {name: Tivoli, nights: 6}
---
name: wine-tasting-at-seven
say: Wine tasting Thursday at 7
expect:
  added: {name: wine tasting, day: 4, time: 19:00}
---
name: two-things-one-day
say: Castle Friday morning then Open Kitchen for lunch
expect:
  added: [{name: castle, day: 5}, {name: open kitchen, day: 5, time: 11:30..14:30}]
---
name: names-are-not-a-list
say: Add drinks with Marta, Leo and Kofi on Friday at 6pm
expect:
  added: {name: drinks Kofi, day: 5, time: 18:00}
---
name: a-train-with-its-length
say: Add the train to Naples on the 12th at 8am, it takes 70 minutes
expect:
  added: {mode: train, destination: Naples, day: 5, time: 08:00, minutes: 70}
---
name: someone-joins-with-a-total
say: My brother is tagging along, so three of us
expect:
  trip: {travelers: 3}
  changed: {colosseum: {cost: 120}}
---
name: days-on-the-end
say: Tack two days on the end
expect:
  trip: {days: 9}
---
name: an-odd-verb
say: Kick the cooking over to day 6
expect:
  changed: {cooking: {day: 6}}
---
name: diet-and-late-start
say: My wife is vegetarian; I'm not a morning person
expect:
  brief: {diet: vegetarian, day_start: 09:30..11:00}
---
name: three-ideas
say: "Some ideas, don't schedule them yet: the castle, Lake Bled, wine tasting"
expect:
  added: [{kind: ideas, name: castle}, {kind: ideas, name: Lake Bled}, {kind: ideas, name: wine tasting}]
---
name: a-packing-item
say: add sunscreen to my packing list
expect:
  added: {kind: packing, name: sunscreen}
---
name: parking-is-one-cost
say: airport parking from day 1 to day 7, €80
expect:
  added: {kind: expense, name: parking, cost: 80}
---
name: a-refund
say: we got a €100 refund on the hotel
expect:
  added: {kind: expense, cost: -100}
---
name: who-paid
say: Tom paid €180 for dinner on Thursday, split between us
expect:
  changed: {dinner: {cost: 180, paid_by: Tom}}
