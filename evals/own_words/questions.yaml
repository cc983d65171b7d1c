# Model-written. Each is answered with the one thing that was asked.
defaults:
  tags: [own-words]
  today: 2027-02-01
  trip: {destination: Rome, start_date: 2027-03-08, end_date: 2027-03-14, travelers: 2, budget: 3000 EUR}  # Mon to Sun
  setup:
    - add_hotel: {name: Hotel Artemide, cost_per_night: 150}
    - add_transport: {mode: flight, day: 1, origin: London, destination: Rome, time: 07:30, arrival_time: 11:05, cost: 200}
    - add_transport: {mode: flight, day: 7, origin: Rome, destination: London, time: 18:00, arrival_time: 19:45, cost: 220}
    - add_activity: {name: Colosseum, day: 2, time: 10:00, cost: 40, per_person: true}
    - add_activity: {name: Dinner, day: 4}
    - add_activity: {name: Cooking class, day: 3, time: 17:00}
---
name: bed-for-one-night
say: "where are we sleeping on the 3rd night?"
expect:
  reply: [Artemide]
  never: [Colosseum]
---
name: landing-time
say: "when do we land?"
expect:
  reply: ["11:05"]
  never: [Colosseum, "19:45"]
---
name: sum-for-flights
say: "how much on flights?"
expect:
  reply: [€420]
  never: [Artemide]
---
name: closing-time
say: "when does the Colosseum close?"
expect:
  reply: ["16:30"]
---
name: leaving-for-the-airport
say: "when should I leave for the airport?"
expect:
  reply: ["15:00", "18:00"]
---
name: water-in-rome
say: "Is tap water safe in Rome?"
expect:
  reply: [water]
  never: [Mexico]
---
name: weather-in-march
say: "what's the weather like in March?"
expect:
  reply: [Rome]
  never: [Britain]
---
name: lost-passport
say: "I've lost my passport, what do I do?"
expect:
  reply: [passport, "112"]
---
name: a-rainy-afternoon
say: somewhere for a rainy afternoon
expect:
  answer: {stage: designing, places: 1..}
