# Model-written. Hotels, flights, trains and pasted confirmations.
defaults:
  tags: [hotel]
  today: 2026-12-01
  trip: {destination: Pune, start_date: 2027-02-10, end_date: 2027-02-14, travelers: 3, budget: 40000 INR}  # Wed to Sun
---
name: hotel-with-no-dates
tags: [plain]
say: We're at Juniper Court
expect:
  added: {name: juniper court, kind: hotel, date: 2027-02-10, nights: 4}
---
name: hotel-with-dates
tags: [plain]
say: add hotel Sunderban from 10 feb to 12 feb
expect:
  added: {name: sunderban, kind: hotel, date: 2027-02-10, end_date: 2027-02-12}
---
name: hotel-by-the-night
tags: [plain, money]
say: staying at the Conrad for 2 nights from day 3, Rs 9,000 per night
expect:
  added: {name: conrad, kind: hotel, day: 3, nights: 2, cost: 18000, currency: INR}
---
name: hotel-whole-trip
tags: [plain]
say: Add the Ibis hotel for the whole trip
expect:
  added: {name: ibis, kind: hotel, day: 1, nights: 4}
---
name: pasted-hotel-confirmation
tags: [pasted]
say: |
  Booking confirmed!
  Hotel: Lemon Tree Premier
  Confirmation number: LT48213
  Check-in: 11 February 2027
  Check-out: 14 February 2027
  Total: INR 16,500
  Free cancellation until 8 February 2027.
expect:
  added:
    - {name: lemon tree, kind: hotel, date: 2027-02-11, nights: 3, cost: 16500, confirmation: LT48213, status: booked}
    - {kind: todo, name: cancel, due: 2027-02-08}
---
defaults:
  tags: [transport]
  today: 2026-12-01
  trip: {destination: Pune, start_date: 2027-02-10, end_date: 2027-02-14, travelers: 3, budget: 40000 INR}  # Wed to Sun
---
name: train-with-both-times
tags: [plain]
say: train from Mumbai to Pune on day 1, departs 7:10am arrives 10:25am
expect:
  added: {mode: train, origin: mumbai, destination: pune, day: 1, time: 07:10, end_time: 10:25}
---
name: ferry-each
tags: [plain, money]
say: Ferry on Day 2, 650 rupees each, three of us
expect:
  added: {mode: ferry, day: 2, cost: 1950, currency: INR}
---
name: cab-to-airport
tags: [plain]
say: need a cab to the airport on the last day at 5 pm
expect:
  added: {mode: taxi|car, day: 5, time: 17:00}
---
name: bus-on-weekday
tags: [plain]
say: add bus to Mahabaleshwar on saturday 8am
expect:
  added: {mode: bus, destination: mahabaleshwar, date: 2027-02-13, time: 08:00}
---
defaults:
  tags: [transport]
  today: 2026-12-01
  trip: {destination: Lisbon, start_date: 2027-01-08, end_date: 2027-01-15, travelers: 2, budget: 2000 EUR}  # Fri to Fri
---
name: flight-in
tags: [plain]
say: Add a flight from London to Lisbon on Jan 8 at 9:15am
expect:
  added: {mode: flight, origin: london, destination: lisbon, day: 1, time: 09:15}
---
name: flight-home
tags: [plain]
say: we fly to Madrid on the 15th at 18:40
expect:
  added: {mode: flight, destination: madrid, day: 8, time: 18:40}
---
name: red-eye-on-the-eve
say: flight JFK to LIS leaving Jan 7 at 10pm, lands Jan 8 at 9:50am
expect:
  added: {mode: flight, date: 2027-01-07, time: 22:00, end_date: 2027-01-08, end_time: 09:50, minutes: 410}
---
name: pasted-flight-confirmation
tags: [pasted]
needs_model: true
say: |
  fwd from the airline, can u put this in
  Thanks for flying with us. Your reference is QX7P2M.
  TP1363 | Fri 15 Jan 2027 | Lisbon (LIS) 16:05 - London Heathrow (LHR) 18:50
  Bag drop closes 15:05. Online check-in opens 14 Jan.
expect:
  added: {mode: flight, date: 2027-01-15, time: 16:05, end_time: 18:50, confirmation: QX7P2M, status: booked}
