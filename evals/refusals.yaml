# Model-written. What the rules refuse, and the traveller's answers.
defaults:
  tags: [refusal]
  today: 2026-12-01
  trip: {destination: Lisbon, start_date: 2027-01-08, end_date: 2027-01-15, travelers: 2, budget: 2000 EUR}  # Fri to Fri
---
name: day-outside-then-named
say:
  - add kayaking on day 10
  - day 8
expect:
  added: {name: kayak, day: 8}
---
name: day-outside-then-extend
say:
  - add kayaking on day 10
  - extend the trip
expect:
  trip: {end_date: 2027-01-17}
  added: {name: kayak, day: 10}
---
name: day-outside-then-no
say:
  - add kayaking on day 10
  - no
expect:
  reply: nothing|not|won't|no change
---
name: two-fridays
tags: [plain]
say: add dinner on friday
expect:
  reply: [8 Jan|Jan 8|January 8, 15 Jan|Jan 15|January 15]
---
name: two-fridays-then-second
say:
  - add dinner on friday
  - the second one
expect:
  added: {name: dinner, date: 2027-01-15, time: 19:30}
---
name: weekday-and-date-disagree
say: add lunch on Monday 12 Jan
expect:
  reply: Tue
---
name: over-budget
tags: [plain, money]
say: add a helicopter tour on day 4 for €2,400
expect:
  reply: [budget, 400]
---
name: over-budget-then-yes
tags: [money]
say:
  - add a helicopter tour on day 4 for €2,400
  - yes
expect:
  trip: {budget: 2400}
  added: {name: helicopter, day: 4, cost: 2400}
---
defaults:
  tags: [refusal]
  today: 2026-12-01
  trip: {destination: Pune, start_date: 2027-02-10, end_date: 2027-02-14, travelers: 3, budget: 40000 INR}  # Wed to Sun
  setup:
    - add_activity: {name: Pottery class, day: 2, time: 11:00, cost: 2400}
    - add_activity: {name: Lunch at Vaishali, day: 3, time: 13:00}
    - add_activity: {name: Boat ride, day: 5, time: 16:00, cost: 1500}
---
name: shortening-would-strand
tags: [plain]
say: end the trip on 12 Feb
expect:
  reply: boat ride
---
name: shortening-then-yes
say:
  - end the trip on 12 Feb
  - yes
expect:
  trip: {end_date: 2027-02-12}
  removed: boat
---
defaults:
  tags: [refusal]
  today: 2026-12-01
  trip: {destination: Lisbon, start_date: 2027-01-08, end_date: 2027-01-15, travelers: 2, budget: 2000 EUR}  # Fri to Fri
  setup:
    - add_hotel: {name: Hotel Avenida, cost: 700}
    - add_activity: {name: Tile Museum, day: 2, time: 10:00, duration_minutes: 120, cost: 16}
    - add_activity: {name: Dinner at Ramiro, day: 3, time: 19:30, cost: 90}
    - add_activity: {name: Surf lesson, day: 5, time: 14:00, cost: 80}
    - add_transport: {name: Train to Sintra, mode: train, day: 6, time: 09:10, arrival_time: 09:50}
---
name: failed-swap-loses-nothing
tags: [swap, money]
say: replace the hotel with the Four Seasons hotel, 5000 euros total
expect:
  reply: budget
---
defaults:
  tags: [refusal]
  today: 2026-12-01
---
name: trip-in-the-past
say: plan a trip to Rome from 3 March 2025 to 7 March 2025
expect:
  reply: past|passed
