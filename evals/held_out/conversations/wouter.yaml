# Model-written and held out: never tune against these.
# Wouter, 31, Utrecht; direct; a route through Spain.
defaults:
  tags: [held-out]
  today: 2027-01-11
  trip: {destination: Spain, start_date: 2027-04-05, end_date: 2027-04-13, travelers: 2, budget: 2600, currency: EUR}
  setup:
    - set_route: {towns: [{town: Madrid, nights: 3}, {town: Seville, nights: 3}, {town: Granada, nights: 2}]}
    - add_hotel: {name: Hostal Persal, check_in: 2027-04-05, check_out: 2027-04-08, cost: 90 a night}
    - add_hotel: {name: Hotel Amadeus, check_in: 2027-04-08, check_out: 2027-04-11, cost: 140 a night}
    - add_transport: {mode: train, origin: Madrid, destination: Seville, day: 4, time: 09:00, cost: 55 each}
    - add_activity: {name: Prado, day: 2, time: 10:00, cost: 15 each}
    - add_activity: {name: Flamenco show, day: 5, time: 21:00, cost: 70}
---
name: wouter-01-train-seville-to-granada
say: "Train Seville to Granada on the 11th, leaves 12:40, arrives 15:15."
expect:
  added: [{mode: train, destination: Granada, day: 7, time: 12:40, end_time: 15:15}]
---
name: wouter-02-in-granada-we-sleep
say: "In Granada we sleep at Casa Morisca, 115 per night."
expect:
  added: [{name: Morisca, kind: hotel, day: 7, nights: 2, cost: 230}]
---
name: wouter-03-take-one-night-from
say: "Take one night from Seville and give it to Granada."
expect:
  trip: {route: "Madrid 3, Seville 2, Granada 3"}
  changed: {Amadeus: {nights: 2, cost: 280}}
---
name: wouter-04-replace-granada-with-malaga
say: "Replace Granada with Malaga."
expect:
  trip: {route: "Madrid 3, Seville 3, Malaga 2"}
---
name: wouter-05-which-hotel-do-we
say: "Which hotel do we have on the 9th?"
expect:
  reply: ["Amadeus"]
---
name: wouter-06-what-do-the-hotels
say: "What do the hotels cost together?"
expect:
  reply: ["690"]
---
name: wouter-07-we-take-the-train
say: "We take the 11:00 train instead."
expect:
  changed: {train: {time: 11:00}}
---
name: wouter-08-alhambra-on-april-euro
say: "Alhambra on 12 April 8:30, 19 euro pp, already booked."
expect:
  added: [{name: Alhambra, day: 8, time: 08:30, cost: 38, status: booked}]
---
name: wouter-09-scrap-the-prado
say: "Scrap the Prado."
expect:
  removed: [Prado]
---
name: wouter-10-persal-is-not
say: "Persal is 85, not 90."
expect:
  changed: {Persal: {cost: 255}}
---
name: wouter-11-put-cordoba-on-the
say: "Put Cordoba on the maybe list."
expect:
  added: [{name: Cordoba, kind: ideas}]
---
name: wouter-12-sanne-is-pescatarian
say: "Sanne is pescatarian."
expect:
  brief: {diet: pescatarian, names: any}
---
name: wouter-13-swap-day-and-day
say: "Swap day 2 and day 3."
expect:
  changed: {Prado: {day: 3}}
---
name: wouter-14-spanish-trains-are-better
tags: [no-change]
say: "Spanish trains are better than ours, honestly."
expect: {}
---
name: wouter-15-fine-looks-good
tags: [no-change]
say: "Fine. Looks good."
expect: {}
---
name: wouter-16-don-t-touch-the
tags: [no-change]
say: "Don't touch the flamenco."
expect: {}
---
name: wouter-17-when-does-the-train
tags: [conversation]
say: ["When does the train leave?", "Mark it as booked."]
expect:
  changed: {train: {status: booked}}
---
name: wouter-18-tapas-tour-thursday
tags: [conversation]
say: ["Tapas tour Thursday 20:00.", "45 each.", "Actually Saturday."]
expect:
  added: [{name: tapas, day: 6, time: 20:00, cost: 90}]
---
name: wouter-19-add-a-hammam-on
tags: [conversation]
say: ["Add a hammam on 15 April.", "No, the 12th."]
expect:
  added: [{name: hammam, day: 8}]
---
name: wouter-20-what-does-amadeus-cost
tags: [conversation]
say: ["What does Amadeus cost?", "Make that 400 total."]
expect:
  changed: {Amadeus: {cost: 400}}
---
name: wouter-21-remove-hostal-persal
tags: [no-change, conversation]
say: ["Remove Hostal Persal.", "Undo."]
expect: {}
---
name: wouter-22-add-one-extra-night
tags: [conversation]
say: ["Add one extra night in Granada.", "Yes, make the trip longer."]
expect:
  trip: {route: "Madrid 3, Seville 3, Granada 3", end_date: 2027-04-14}
---
name: wouter-23-we-are-with-three
tags: [conversation]
say: ["We are with three now.", "Total?"]
expect:
  trip: {travelers: 3}
  reply: ["970"]
  changed: {train: {cost: 165}, Prado: {cost: 45}}
---
name: wouter-24-todo-buy-rail-tickets
tags: [conversation]
say: ["Todo: buy rail tickets.", "Due 1 March."]
expect:
  added: [{name: tickets, kind: todo, due: 2027-03-01}]
---
name: wouter-25-what-time-is-flamenco
tags: [conversation]
say: ["What time is flamenco?", "Half an hour earlier.", "And it costs 80."]
expect:
  changed: {Flamenco: {time: 20:30, cost: 80}}
---
name: wouter-26-add-real-madrid-vip
tags: [no-change, conversation]
say: ["Add Real Madrid VIP box Wednesday 21:00, 2400 euro.", "No way."]
expect: {}
---
name: wouter-27-add-retiro-walk-wednesday
tags: [conversation]
say: ["Add Retiro walk Wednesday 10:00.", "Two hours."]
expect:
  added: [{name: Retiro, day: 3, time: 10:00, minutes: 120}]
