# Model-written. Trips begun in one breath.
defaults:
  tags: [own-words]
  today: 2027-02-01
---
name: a-week-for-two
say: week in Athens with my girlfriend, leaving May 3rd, 1500 euro budget
expect:
  created: {destination: Athens, start_date: 2027-05-03, days: 7, travelers: 2, budget: 1500, currency: EUR}
---
name: which-currency
say:
  - honeymoon in Bali, 5 grand
  - pounds
expect:
  created: {destination: Bali, travelers: 2, budget: 5000, currency: GBP}
---
name: a-family-on-a-route
say: Japan in the school holidays, 3-17 April. Two adults and two kids (6 and 11). Tokyo, Hakone, Kyoto and Osaka, from London. About £12,000 all in
expect:
  created: {destination: Japan, start_date: 2027-04-03, end_date: 2027-04-17, travelers: 4, origin: London, budget: 12000, currency: GBP, route: any}
  brief: {child_ages: "6, 11"}
---
name: days-in-each-town
say: London 4 days, Paris 5, Rome 4
expect:
  created: {route: "London 4, Paris 5, Rome 4", days: 14}
