# Model-written. Recommendations and safety, from the offline catalog and notes.
defaults:
  tags: [recommend]
  today: 2026-12-01
  trip: {destination: Lisbon, start_date: 2027-01-08, end_date: 2027-01-15, travelers: 2, budget: 2000 EUR}  # Fri to Fri
---
name: any-beaches
tags: [plain]
say: any good beaches?
expect:
  reply: carcavelos
  answer: {places: 1..}
---
name: what-to-see
tags: [plain]
say: what should we see in lisbon
expect:
  answer: {places: 3..}
---
name: add-the-second-one
tags: [follow-up]
say:
  - recommend some museums
  - add the second one to Day 3
expect:
  added: {offered: 2, day: 3, located: true}
---
defaults:
  tags: [recommend]
  today: 2026-12-01
  trip: {destination: Kyoto, start_date: 2027-04-05, end_date: 2027-04-10, travelers: 2}  # Mon to Sat
---
name: temples
tags: [plain]
say: suggest some temples
expect:
  answer: {places: 3..}
---
name: dislikes-exclude
say: what can we do here? no museums please
expect:
  never: [Kyoto National Museum, Railway Museum, Manga Museum]
  answer: {places: 3..}
---
name: first-one-with-time
tags: [follow-up]
say:
  - any nice gardens?
  - put the first one on wednesday at 10am
expect:
  added: {offered: 1, date: 2027-04-07, time: 10:00}
---
defaults:
  tags: [safety]
  today: 2026-12-01
  trip: {destination: Lisbon, start_date: 2027-01-08, end_date: 2027-01-15, travelers: 2, budget: 2000 EUR}  # Fri to Fri
---
name: safe-at-night
tags: [plain]
say: is it safe at night?
expect:
  answer: {passages: 1..3}
---
name: emergency-number
tags: [plain]
say: whats the emergency number there
expect:
  reply: 112
---
name: pickpockets
say: should we worry about pickpockets on the trams?
expect:
  reply: pickpocket
  answer: {passages: 1..3}
---
defaults:
  tags: [safety]
  today: 2026-12-01
  trip: {destination: Pune, start_date: 2027-02-10, end_date: 2027-02-14, travelers: 3, budget: 40000 INR}  # Wed to Sun
---
name: tap-water
tags: [plain]
say: can we drink the tap water
expect:
  reply: bottled|filtered|boiled
  answer: {passages: 1..3}
---
defaults:
  tags: [safety]
  today: 2026-12-01
---
name: safety-with-no-trip
say: Is Mahabaleshwar safe in the monsoon?
expect:
  reply: monsoon
  answer: {passages: 1..3}
