# Model-written. Filling days, and finding a destination.
defaults:
  tags: [plan]
  today: 2026-12-01
  trip: {destination: Paris, start_date: 2027-05-11, end_date: 2027-05-14, travelers: 2, budget: 1500 EUR}  # Tue to Fri
---
name: plan-every-day
tags: [plain]
say: plan my days
expect:
  added:
    - {count: 1..6, day: 1, located: true, cost: any}
    - {count: 1..6, day: 2, located: true, cost: any}
    - {count: 1..6, day: 3, located: true, cost: any}
    - {count: 1..6, day: 4, located: true, cost: any}
    - {count: 0..8, category: meal, cost: any}
---
name: plan-one-day
tags: [plain]
say: plan day 2 for us, we like art
expect:
  added:
    - {count: 1..6, day: 2, located: true, cost: any}
    - {count: 0..2, day: 2, category: meal, cost: any}
---
name: plan-with-must-see
say: fill in the itinerary, we must see the Eiffel Tower
expect:
  added:
    - {name: eiffel, cost: any}
    - {count: 3..23, kind: activity, cost: any}
---
defaults:
  tags: [plan]
  today: 2026-12-01
  trip: {destination: Pune, start_date: 2027-02-10, end_date: 2027-02-14, travelers: 3, budget: 40000 INR}  # Wed to Sun
  setup:
    - add_activity: {name: Pottery class, day: 2, time: 11:00, cost: 2400}
    - add_activity: {name: Lunch at Vaishali, day: 3, time: 13:00}
    - add_activity: {name: Boat ride, day: 5, time: 16:00, cost: 1500}
---
name: plan-around-what-is-there
say: plan the rest of the trip, we like history and nature
expect:
  added: {count: 5..30, kind: activity, cost: any}
---
defaults:
  tags: [plan]
  today: 2026-12-01
---
name: create-then-plan
tags: [follow-up]
say:
  - trip from Pune to Mahabaleshwar, 2 people, 12-14 Feb, budget Rs 15000
  - now plan the days, nature and adventure
expect:
  created: {destination: mahabaleshwar, origin: pune, travelers: 2, days: 3, budget: 15000, spent: ..15000}
  added: {count: 5..18, kind: activity, cost: any}
---
defaults:
  tags: [discovery]
  today: 2026-12-01
---
name: vague-wish
tags: [plain]
say: I want a relaxing beach holiday
expect:
  answer: {stage: asking_clarifications, question_number: 1, total_questions: 3..6}
---
name: no-idea-where
say: somewhere warm with good food, no idea where
expect:
  answer: {stage: asking_clarifications, question_number: 1}
---
name: ends-in-three
say:
  - help me choose a destination for a hiking holiday
  - {message: skip, during: asking_clarifications}
expect:
  answer: {stage: destinations_ready, destinations: 3}
---
name: cheaper
say:
  - I want a relaxing beach holiday
  - {message: skip, during: asking_clarifications}
  - cheaper
expect:
  answer: {stage: destinations_ready, destinations: 3}
---
name: pick-the-second
say:
  - where should I go for a city break?
  - {message: skip, during: asking_clarifications}
  - the second one
expect:
  created: {offered: 2, travelers: any}
