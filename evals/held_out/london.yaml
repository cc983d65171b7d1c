# Model-written and held out: never tune against these. A business traveller who writes clipped notes, in English as a second language.
defaults:
  tags: [held-out]
  today: 2026-12-01
  trip: {destination: London, start_date: 2027-09-06, end_date: 2027-09-10, budget: 2200 GBP}  # Mon to Fri
  setup:
    - add_hotel: {name: Citadines Holborn, cost_per_night: 180}
    - add_activity: {name: Board meeting, day: 2, time: 10:00, duration_minutes: 180}
    - add_activity: {name: Client dinner, day: 3, time: 19:00, cost: 240}
    - add_transport: {name: Flight to Frankfurt, mode: flight, day: 5, time: 17:30}
---
name: london-workshop
tags: [plain, activity]
say: "New entry: supplier workshop, Thu, 13:00-16:30."
expect:
  added: {name: workshop, date: 2027-09-09, time: 13:00, minutes: 210}
---
name: london-breakfast
tags: [plain, activity]
say: Please plan a breakfast at 7:45 on 8 Sept.
expect:
  added: {name: breakfast, date: 2027-09-08, time: 07:45}
---
name: london-taxi
tags: [plain, transport]
say: Taxi to Heathrow, Friday 14:30. Please add.
expect:
  added: {mode: taxi, date: 2027-09-10, time: 14:30}
---
name: london-flight-time
tags: [plain, move]
say: Change flight departure to 19:05.
expect:
  changed: {flight: {time: 19:05}}
---
name: london-shorten
tags: [plain, update]
say: Shorten the board meeting to 90 min.
expect:
  changed: {board: {minutes: 90}}
---
name: london-called-off
tags: [plain, remove]
say: Client dinner is cancelled, please remove.
expect:
  removed: client
---
name: london-agenda
tags: [plain, question, no-change]
say: Agenda for Tuesday?
expect:
  reply: board meeting
---
name: london-reference
tags: [update]
say: Hotel is confirmed, booking reference 88231-KD.
expect:
  changed: {citadines: {confirmation: 88231 KD, status: booked}}
---
name: london-own-rate
tags: [money]
say: Add gym on Monday 18:00, cost 20,00 EUR at rate 0.85
expect:
  added: {name: gym, date: 2027-09-06, time: 18:00, cost: 20, currency: EUR, converted_cost: 17}
---
name: london-longer-stay
tags: [trip]
say: I must stay until Sunday 12 September. Extend the trip only, the rest I arrange later.
expect:
  trip: {end_date: 2027-09-12}
---
name: london-saturday
tags: [refusal]
say: Add theatre on Saturday evening.
expect:
  reply: 6-10 Sep|5 days|no Saturday
---
name: london-pasted-table
tags: [pasted]
say: |
  Your reservation is confirmed
  Restaurant: Dishoom Covent Garden
  Date: Thursday, 9 September 2027
  Time: 8:15 PM
  Guests: 1
  Confirmation: DSH-55102
expect:
  added: {name: dishoom, date: 2027-09-09, time: 20:15, confirmation: DSH 55102, status: booked}
---
name: london-fyi
tags: [no-change]
say: FYI the Manchester office is closed on Wednesday. No action needed.
expect: {}
---
name: london-conditional
tags: [no-change]
say: If the board meeting is moved to Thursday I will let you know.
expect: {}
