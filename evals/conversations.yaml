# Model-written. Several edits in a message, follow-ups and second thoughts.
defaults:
  tags: [several]
  today: 2026-12-01
  trip: {destination: Lisbon, start_date: 2027-01-08, end_date: 2027-01-15, travelers: 2, budget: 2000 EUR}  # Fri to Fri
  setup:
    - add_hotel: {name: Hotel Avenida, cost: 700}
    - add_activity: {name: Tile Museum, day: 2, time: 10:00, duration_minutes: 120, cost: 16}
    - add_activity: {name: Dinner at Ramiro, day: 3, time: 19:30, cost: 90}
    - add_activity: {name: Surf lesson, day: 5, time: 14:00, cost: 80}
    - add_transport: {name: Train to Sintra, mode: train, day: 6, time: 09:10, arrival_time: 09:50}
---
name: three-additions
say: add yoga day 4 at 7am, lunch day 4 and a boat tour day 7 at 3pm
expect:
  added:
    - {name: yoga, day: 4, time: 07:00}
    - {name: lunch, day: 4, time: 12:30}
    - {name: boat tour, day: 7, time: 15:00}
---
name: remove-and-move
say: drop the surf lesson and move the museum to day 7
expect:
  removed: surf
  changed: {museum: {day: 7}}
---
name: one-thing-on-two-days
say: breakfast on days 2 and 3
expect:
  added:
    - {name: breakfast, day: 2, time: 08:00}
    - {name: breakfast, day: 3, time: 08:00}
---
name: and-inside-a-name
say: add fish and chips on day 4 at 1pm
expect:
  added: {name: fish chips, day: 4, time: 13:00}
---
name: one-good-one-outside
tags: [refusal]
say: add lunch on day 4 and kayaking on day 12
expect:
  added: {name: lunch, day: 4}
  reply: 8 days
---
name: rambling-request
needs_model: true
say: so my sister says the oceanarium is unmissable, and since monday's empty we might as well go then, say 10ish. she also went on about the zoo but nah
expect:
  added: {name: oceanarium, date: 2027-01-11, time: 10:00}
---
defaults:
  tags: [follow-up]
  today: 2026-12-01
  trip: {destination: Lisbon, start_date: 2027-01-08, end_date: 2027-01-15, travelers: 2, budget: 2000 EUR}  # Fri to Fri
---
name: make-that-8
say:
  - add dinner on day 2 at 7pm
  - make that 8 instead
halfway:
  added: {name: dinner, day: 2, time: 19:00}
expect:
  added: {name: dinner, day: 2, time: 20:00}
---
name: move-it
say:
  - add a bike tour on day 3 at 10am
  - actually move it to day 6
halfway:
  added: {name: bike, day: 3, time: 10:00}
expect:
  added: {name: bike, day: 6, time: 10:00}
---
name: cost-afterwards
tags: [money]
say:
  - add a fado show on day 4 at 9pm
  - its 25 euros each
expect:
  added: {name: fado, day: 4, time: 21:00, cost: 50}
---
name: sorry-i-meant
tags: [correction]
say:
  - lunch on the 10th
  - sorry i meant the 11th
halfway:
  added: {name: lunch, date: 2027-01-10, time: 12:30}
expect:
  added: {name: lunch, date: 2027-01-11, time: 12:30}
---
name: corrects-the-day
tags: [correction]
say: add kayaking on day 3, no wait, day 4
expect:
  added: {name: kayak, day: 4}
---
name: corrects-the-time
tags: [correction]
say: dinner tuesday at 7, actually make it 9pm
expect:
  added: {name: dinner, date: 2027-01-12, time: 21:00}
