# Model-written and held out: never tune against these.
# Amara, 36, Toronto; organiser of three friends who split costs.
defaults:
  tags: [held-out]
  today: 2027-01-11
  trip: {destination: Lisbon, start_date: 2027-06-09, end_date: 2027-06-14, travelers: 3, budget: 2700, currency: EUR}
  setup:
    - update_brief: {names: [Amara, Jess, Mei]}
    - add_hotel: {name: Alfama Loft, cost: 150 a night}
    - add_activity: {name: Surf lesson, day: 2, time: 10:00, cost: 40 each}
    - add_activity: {name: Fado night, day: 3, time: 20:00, cost: 135}
    - add_activity: {name: Tile workshop, day: 5, time: 14:00, cost: 50 each}
    - add_expense: {name: Groceries, cost: 90, paid_by: Mei}
---
name: amara-01-jess-put-the-loft
say: "Jess put the loft on her card."
expect:
  changed: {Loft: {paid_by: Jess}}
---
name: amara-02-log-for-transit-passes
say: "Log €27 for transit passes, paid by Amara"
expect:
  added: [{name: passes, kind: expense, cost: 27, paid_by: Amara}]
---
name: amara-03-what-does-jess-owe
say: "What does Jess owe right now?"
expect:
  reply: ["30"]
---
name: amara-04-mei-s-sitting-out
say: "Mei's sitting out the fado, so split it between Amara and Jess"
expect:
  changed: {Fado: {split_between: "Amara, Jess"}}
---
name: amara-05-sunset-sail-saturday-at
say: "Sunset sail Saturday at 7, €55 each, Jess paid!"
expect:
  added: [{name: sail, day: 4, time: 19:00, cost: 165, paid_by: Jess}]
---
name: amara-06-groceries-came-to-in
say: "Groceries came to 96 in the end"
expect:
  changed: {Groceries: {cost: 96}}
---
name: amara-07-where-are-we-at
say: "Where are we at on total spend?"
expect:
  reply: ["1,245"]
---
name: amara-08-let-s-flip-thursday
say: "Let's flip Thursday and Sunday"
expect:
  changed: {Surf: {day: 5}, Tile: {day: 2}}
---
name: amara-09-we-got-a-refund
say: "We got a €45 refund on the cleaning fee"
expect:
  added: [{name: refund|cleaning, kind: expense, cost: -45}]
---
name: amara-10-we-re-all-into
say: "We're all into wine and live music"
expect:
  brief: {interests: "wine, music"}
---
name: amara-11-packing-list-swimsuit-sandals
say: "Packing list: swimsuit, sandals, speaker"
expect:
  added: [{name: swimsuit, kind: packing}, {name: sandals, kind: packing}, {name: speaker, kind: packing}]
---
name: amara-12-tile-workshop-s-off
say: "Tile workshop's off, nobody's keen"
expect:
  removed: [Tile]
---
name: amara-13-who-bought-the-groceries
say: "Who bought the groceries?"
expect:
  reply: ["Mei"]
---
name: amara-14-jess-is-going-to
tags: [no-change]
say: "Jess is going to love this"
expect: {}
---
name: amara-15-let-me-run-it
tags: [no-change]
say: "Let me run it by the group chat first"
expect: {}
---
name: amara-16-mei-paid-for-everything
tags: [no-change]
say: "Mei paid for everything on our last trip, bless her"
expect: {}
---
name: amara-17-add-a-wine-expense
tags: [conversation]
say: ["Add a wine expense, €36", "Jess paid", "Just split it between Jess and Mei"]
expect:
  added: [{name: wine, kind: expense, cost: 36, paid_by: Jess, split_between: "Jess, Mei"}]
---
name: amara-18-how-much-is-the
tags: [conversation]
say: ["How much is the surf lesson?", "Amara paid for that"]
expect:
  changed: {Surf: {paid_by: Amara}}
---
name: amara-19-add-a-spa-morning
tags: [conversation]
say: ["Add a spa morning on June 16", "Oops, June 12"]
expect:
  added: [{name: spa, day: 4}]
---
name: amara-20-delete-the-groceries
tags: [no-change, conversation]
say: ["Delete the groceries", "Sorry, undo!"]
expect: {}
---
name: amara-21-birthday-dinner-saturday-at
tags: [conversation]
say: ["Birthday dinner Saturday at 8:30", "Figure €60 a person"]
expect:
  added: [{name: birthday, day: 4, time: 20:30, cost: 180}]
---
name: amara-22-we-re-four-now
tags: [conversation]
say: ["We're four now", "Bump the budget to 3,600"]
expect:
  trip: {travelers: 4, budget: 3600}
  changed: {Surf: {cost: 160}, Tile: {cost: 200}}
---
name: amara-23-when-s-fado
tags: [conversation]
say: ["When's fado?", "Can we do it Saturday instead?", "At 9"]
expect:
  changed: {Fado: {day: 4, time: 21:00}}
---
name: amara-24-add-a-private-chef
tags: [conversation]
say: ["Add a private chef Sunday 8pm for €1,800", "Yes, up the budget"]
expect:
  trip: {budget: 3045..}
  added: [{name: chef, day: 5, time: 20:00, cost: 1800}]
---
name: amara-25-mei-paid-for-the
tags: [conversation]
say: ["Mei paid for the fado too", "How much does Amara owe her?"]
expect:
  reply: ["75"]
  changed: {Fado: {paid_by: Mei}}
---
name: amara-26-the-loft-is-a
tags: [conversation]
say: ["The loft is 162 a night", "It's booked, code HMX552"]
expect:
  changed: {Loft: {cost: 810, status: booked, confirmation: HMX552}}
