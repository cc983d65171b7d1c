# Model-written. Said during the trip.
defaults:
  tags: [own-words]
  today: 2027-03-08
  trip: {destination: Rome, start_date: 2027-03-08, end_date: 2027-03-14, travelers: 2, budget: 3000 EUR}  # Mon to Sun
  setup:
    - add_hotel: {name: Hotel Artemide, cost_per_night: 150}
    - add_transport: {mode: flight, day: 1, origin: London, destination: Rome, time: 07:30, arrival_time: 11:05, cost: 200}
    - add_transport: {mode: flight, day: 7, origin: Rome, destination: London, time: 18:00, arrival_time: 19:45, cost: 220}
    - add_activity: {name: Colosseum, day: 2, time: 10:00, cost: 40, per_person: true}
    - add_activity: {name: Dinner, day: 4}
    - add_activity: {name: Cooking class, day: 1, time: 17:00}
---
name: tonight-at-eight
say: Book me in at Nomad tonight at 8
expect:
  added: {name: Nomad, day: 1, time: 20:00, status: any}
---
name: running-late
say: I'm running an hour late
expect:
  changed: {cooking: {time: 18:00}}
---
name: what-is-next
say: "What's next?"
expect:
  reply: [Flight]
