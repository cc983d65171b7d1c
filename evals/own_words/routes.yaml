# Model-written. A trip through several towns.
defaults:
  tags: [own-words]
  today: 2027-02-01
  trip:
    destination: Japan
    start_date: 2027-04-03
    route: [{town: Tokyo, nights: 5}, {town: Kyoto, nights: 4}, {town: Osaka, nights: 3}]
  setup:
    - add_hotel: {name: Gion Inn, location: Kyoto, check_in: 6, nights: 4, cost_per_night: 20000}
    - add_transport: {mode: train, origin: Kyoto, destination: Osaka, day: 10, time: 10:00}
---
name: a-night-changes-towns
say: one more night in Kyoto and one less in Osaka
expect:
  trip: {route: "Tokyo 5, Kyoto 5, Osaka 2"}
  changed: {gion: {nights: 5, cost: 100000}, train: {day: 11}}
