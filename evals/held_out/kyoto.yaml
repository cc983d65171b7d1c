# Model-written and held out: never tune against these. A retired couple who write in full, courteous British sentences.
defaults:
  tags: [held-out]
  today: 2026-12-01
  trip: {destination: Kyoto, start_date: 2027-04-05, end_date: 2027-04-10, travelers: 2}  # Mon to Sat
  setup:
    - add_activity: {name: Calligraphy class, day: 2, time: 14:00, cost: 9000}
    - add_activity: {name: Kaiseki dinner, day: 3, time: 19:30, cost: 36000}
    - add_activity: {name: River cruise, day: 5, time: 10:00}
---
name: kyoto-tea-ceremony
tags: [plain, activity]
say: Would you be so kind as to add a tea ceremony on Wednesday at 3 o'clock?
expect:
  added: {name: tea ceremony, date: 2027-04-07, time: 15:00}
---
name: kyoto-concert
tags: [plain, activity]
say: We should like to attend a concert on the 9th of April at quarter past seven in the evening.
expect:
  added: {name: concert, date: 2027-04-09, time: 19:15}
---
name: kyoto-nijo
tags: [plain, activity]
say: Please put us down for Nijo Castle on the second morning.
expect:
  added: {name: nijo, day: 2, time: 09:00}
---
name: kyoto-ryokan
tags: [plain, hotel]
say: We shall be staying at the Hiiragiya Ryokan from the 5th until the 8th.
expect:
  added: {name: hiiragiya, kind: hotel, date: 2027-04-05, end_date: 2027-04-08}
---
name: kyoto-train
tags: [plain, transport]
say: Do add the 10.42 train to Tokyo on Saturday, please.
expect:
  added: {mode: train, destination: tokyo, date: 2027-04-10, time: 10:42}
---
name: kyoto-move-class
tags: [plain, move]
say: Might we move the calligraphy class to Thursday?
expect:
  changed: {calligraphy: {date: 2027-04-08}}
---
name: kyoto-retime-dinner
tags: [plain, move]
say: Please bring the kaiseki dinner forward to 6.30 pm.
expect:
  changed: {kaiseki: {time: 18:30}}
---
name: kyoto-remove
tags: [plain, remove]
say: Please take the river cruise off the itinerary. Many thanks.
expect:
  removed: cruise
---
name: kyoto-budget
tags: [plain, money]
say: Our budget for the trip is 400,000 yen.
expect:
  trip: {budget: 400000}
---
name: kyoto-remind
tags: [plain, question, no-change]
say: Could you remind me what we have planned for Friday?
expect:
  reply: cruise
---
name: kyoto-markets
tags: [plain, recommend]
say: Are there any markets that you would recommend?
expect:
  reply: nishiki
  answer: {places: 1..}
---
name: kyoto-etiquette
tags: [safety]
say: Is there any etiquette we ought to observe when visiting temples?
expect:
  answer: {passages: 1..3}
---
name: kyoto-two-things
tags: [several]
say: Please cancel the river cruise, and add lunch on Friday at one.
expect:
  removed: cruise
  added: {name: lunch, date: 2027-04-09, time: 13:00}
---
name: kyoto-day-before
tags: [relative]
say: Please add a massage at 4 pm on the day before the river cruise.
expect:
  added: {name: massage, date: 2027-04-08, time: 16:00}
---
name: kyoto-beg-your-pardon
tags: [correction]
say: Add a garden walk on Tuesday - I beg your pardon, Thursday - at 10 am.
expect:
  added: {name: garden walk, date: 2027-04-08, time: 10:00}
---
name: kyoto-after-the-end
tags: [refusal]
say:
  - Please add a sumo match on 12 April.
  - No, thank you, leave it.
expect:
  reply: nothing|not|won't|no change
---
name: kyoto-neighbours
tags: [no-change]
say: Our neighbours visited Nara on their third day and were rather underwhelmed.
expect: {}
---
name: kyoto-no-need
tags: [no-change]
say: There is no need to move the calligraphy class to Thursday after all.
expect: {}
---
name: kyoto-seasick
tags: [remove]
needs_model: true
say: My wife gets dreadfully seasick, even on calm water, so I fear one of our bookings will have to go.
expect:
  removed: cruise
