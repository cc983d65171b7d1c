# Model-written. Moving, changing, removing and taking back.
defaults:
  tags: [move]
  today: 2026-12-01
  trip: {destination: Lisbon, start_date: 2027-01-08, end_date: 2027-01-15, travelers: 2, budget: 2000 EUR}  # Fri to Fri
  setup:
    - add_hotel: {name: Hotel Avenida, cost: 700}
    - add_activity: {name: Tile Museum, day: 2, time: 10:00, duration_minutes: 120, cost: 16}
    - add_activity: {name: Dinner at Ramiro, day: 3, time: 19:30, cost: 90}
    - add_activity: {name: Surf lesson, day: 5, time: 14:00, cost: 80}
    - add_transport: {name: Train to Sintra, mode: train, day: 6, time: 09:10, arrival_time: 09:50}
---
name: move-to-a-day
tags: [plain]
say: move the museum to day 5
expect:
  changed: {museum: {day: 5}}
---
name: move-to-a-time
tags: [plain]
say: change dinner to 8:30pm
expect:
  changed: {dinner: {time: 20:30}}
---
name: move-to-day-and-time
tags: [plain]
say: reschedule the surf lesson to Thursday at 10am
expect:
  changed: {surf: {date: 2027-01-14, time: 10:00}}
---
name: move-with-typo
tags: [plain]
say: mvoe surf lesson to the 11th
expect:
  changed: {surf: {date: 2027-01-11}}
---
name: move-the-train
tags: [plain]
say: Could you shift the train to day 7?
expect:
  changed: {train: {day: 7}}
---
name: an-hour-later
tags: [relative]
say: push dinner back an hour
expect:
  changed: {dinner: {time: 20:30}}
---
name: day-after-the-museum
tags: [relative]
say: add a tram ride the day after the museum at 11am
expect:
  added: {name: tram, day: 3, time: 11:00}
---
name: same-day-as-surfing
tags: [relative]
say: move dinner to the same day as the surf lesson
expect:
  changed: {dinner: {day: 5}}
---
name: swap-two-days
tags: [swap]
say: swap the museum and the surf lesson
expect:
  changed:
    museum: {day: 5, time: 10:00|14:00}
    surf: {day: 2, time: 10:00|14:00}
---
name: replace-an-activity
tags: [swap]
say: replace the surf lesson with a bike tour
expect:
  removed: surf
  added: {name: bike, day: 5, time: 14:00, cost: any}
---
defaults:
  tags: [update]
  today: 2026-12-01
  trip: {destination: Lisbon, start_date: 2027-01-08, end_date: 2027-01-15, travelers: 2, budget: 2000 EUR}  # Fri to Fri
  setup:
    - add_hotel: {name: Hotel Avenida, cost: 700}
    - add_activity: {name: Tile Museum, day: 2, time: 10:00, duration_minutes: 120, cost: 16}
    - add_activity: {name: Dinner at Ramiro, day: 3, time: 19:30, cost: 90}
    - add_activity: {name: Surf lesson, day: 5, time: 14:00, cost: 80}
    - add_transport: {name: Train to Sintra, mode: train, day: 6, time: 09:10, arrival_time: 09:50}
---
name: change-length
tags: [plain]
say: make the surf lesson 3 hours
expect:
  changed: {surf: {minutes: 180}}
---
name: change-cost
tags: [plain, money]
say: the dinner will cost 120 euros
expect:
  changed: {dinner: {cost: 120}}
---
name: mark-booked
tags: [plain]
say: mark the hotel as booked
expect:
  changed: {avenida: {status: booked}}
---
name: rename
tags: [plain]
say: rename the surf lesson to Bodyboarding
expect:
  changed: {surf: {name: bodyboarding}}
---
name: add-a-note
say: "add a note to the surf lesson: bring towels"
expect:
  changed: {surf: {notes: bring towels}}
---
name: check-out-earlier
say: we're checking out of the hotel on the 13th instead
expect:
  changed: {avenida: {end_date: 2027-01-13}}
---
defaults:
  tags: [remove]
  today: 2026-12-01
  trip: {destination: Lisbon, start_date: 2027-01-08, end_date: 2027-01-15, travelers: 2, budget: 2000 EUR}  # Fri to Fri
  setup:
    - add_hotel: {name: Hotel Avenida, cost: 700}
    - add_activity: {name: Tile Museum, day: 2, time: 10:00, duration_minutes: 120, cost: 16}
    - add_activity: {name: Dinner at Ramiro, day: 3, time: 19:30, cost: 90}
    - add_activity: {name: Surf lesson, day: 5, time: 14:00, cost: 80}
    - add_transport: {name: Train to Sintra, mode: train, day: 6, time: 09:10, arrival_time: 09:50}
---
name: remove-by-name
tags: [plain]
say: remove the surf lesson
expect:
  removed: surf
---
name: cancel-dinner
tags: [plain]
say: cancel dinner on day 3
expect:
  removed: dinner
---
name: get-rid-of
tags: [plain]
say: get rid of the museum pls
expect:
  removed: museum
---
name: delete-hotel
tags: [plain]
say: Delete the hotel
expect:
  removed: avenida
---
name: clear-a-day
say: clear day 5
expect:
  removed: surf
---
name: remove-what-is-not-there
tags: [no-change]
say: remove the balloon ride
expect:
  reply: balloon
---
name: implied-removal
needs_model: true
say: turns out neither of us can swim, so that Tuesday thing isn't happening
expect:
  removed: surf
---
defaults:
  tags: [history]
  today: 2026-12-01
  trip: {destination: Lisbon, start_date: 2027-01-08, end_date: 2027-01-15, travelers: 2, budget: 2000 EUR}  # Fri to Fri
  setup:
    - add_hotel: {name: Hotel Avenida, cost: 700}
    - add_activity: {name: Tile Museum, day: 2, time: 10:00, duration_minutes: 120, cost: 16}
    - add_activity: {name: Dinner at Ramiro, day: 3, time: 19:30, cost: 90}
    - add_activity: {name: Surf lesson, day: 5, time: 14:00, cost: 80}
    - add_transport: {name: Train to Sintra, mode: train, day: 6, time: 09:10, arrival_time: 09:50}
---
name: undo
tags: [plain]
say: undo that
expect:
  removed: train
---
name: redo
say:
  - remove the museum
  - undo
  - redo
expect:
  removed: museum
---
name: undo-a-whole-turn
say:
  - add yoga on day 4
  - add lunch on day 6 and dinner on day 7
  - oops, undo
halfway:
  added: [{name: yoga, day: 4}, {name: lunch, day: 6}, {name: dinner, day: 7}]
expect:
  added: {name: yoga, day: 4}
---
defaults:
  tags: [move]
  today: 2026-12-01
  trip: {destination: Pune, start_date: 2027-02-10, end_date: 2027-02-14, travelers: 3, budget: 40000 INR}  # Wed to Sun
  setup:
    - add_activity: {name: Pottery class, day: 2, time: 11:00, cost: 2400}
    - add_activity: {name: Lunch at Vaishali, day: 3, time: 13:00}
    - add_activity: {name: Boat ride, day: 5, time: 16:00, cost: 1500}
---
name: prepone
tags: [plain]
say: please prepone the boat ride to 12th Feb
expect:
  changed: {boat: {date: 2027-02-12}}
---
name: postpone
tags: [plain]
say: postpone pottery class to day 4
expect:
  changed: {pottery: {day: 4}}
