# Model-written and held out: never tune against these.
# Dale, 49, Texas; dictates without punctuation; family of four.
defaults:
  tags: [held-out]
  today: 2027-01-11
  trip: {destination: San Diego, start_date: 2027-06-13, end_date: 2027-06-18, travelers: 4, budget: 4000, currency: USD}
  setup:
    - add_hotel: {name: Bahia Resort, cost: 260 a night}
    - add_activity: {name: Zoo, day: 2, time: 09:00, cost: 70 each}
    - add_activity: {name: Kayaking, day: 3, time: 10:00, cost: 200}
    - add_activity: {name: Padres game, day: 3, time: 18:40, cost: 45 each}
    - add_expense: {name: Dog boarding, cost: 240}
---
name: dale-01-okay-put-down-whale
say: "okay put down whale watching for thursday at nine thirty in the morning"
expect:
  added: [{name: whale, day: 5, time: 09:30}]
---
name: dale-02-move-the-zoo-over
say: "move the zoo over to wednesday"
expect:
  changed: {Zoo: {day: 4}}
---
name: dale-03-we-re-not-gonna
say: "we're not gonna do the kayaking"
expect:
  removed: [Kayaking]
---
name: dale-04-how-much-am-i
say: "how much am I in for so far"
expect:
  reply: ["2,200"]
---
name: dale-05-the-boys-are-nine
say: "the boys are nine and thirteen"
expect:
  brief: {child_ages: "9, 13"}
---
name: dale-06-dog-boarding-is-gonna
say: "dog boarding is gonna be three hundred"
expect:
  changed: {boarding: {cost: 300}}
---
name: dale-07-we-fly-out-of
say: "we fly out of dallas sunday at 8 am tickets were 220 a piece"
expect:
  added: [{mode: flight, origin: Dallas, day: 1, time: 08:00, cost: 880}]
---
name: dale-08-wipe-out-everything-on
say: "wipe out everything on tuesday"
expect:
  removed: [Kayaking, Padres]
---
name: dale-09-remind-me-to-stop
say: "remind me to stop the mail by june tenth"
expect:
  added: [{name: mail, kind: todo, due: 2027-06-10}]
---
name: dale-10-we-gotta-head-home
say: "we gotta head home thursday instead of friday"
expect:
  trip: {end_date: 2027-06-17}
  changed: {Bahia: {nights: 4, cost: 1040}}
---
name: dale-11-what-time-s-the
say: "what time's the padres game"
expect:
  reply: ["18:40"]
---
name: dale-12-add-sunscreen-and-ball
say: "add sunscreen and ball gloves to the packing list"
expect:
  added: [{name: sunscreen, kind: packing}, {name: gloves, kind: packing}]
---
name: dale-13-add-hotel-parking-as
say: "add hotel parking as an expense 175 bucks"
expect:
  added: [{name: parking, kind: expense, cost: 175}]
---
name: dale-14-hang-on-i-m
tags: [no-change]
say: "hang on I'm at the drive through"
expect: {}
---
name: dale-15-man-that-hotel-ain
tags: [no-change]
say: "man that hotel ain't cheap"
expect: {}
---
name: dale-16-alrighty-then
tags: [no-change]
say: "alrighty then"
expect: {}
---
name: dale-17-add-legoland-on-wednesday
tags: [conversation]
say: ["add legoland on wednesday at ten am", "that's ninety dollars each"]
expect:
  added: [{name: legoland, day: 4, time: 10:00, cost: 360}]
---
name: dale-18-when-s-the-kayaking
tags: [conversation]
say: ["when's the kayaking", "scoot it to thursday"]
expect:
  changed: {Kayaking: {day: 5}}
---
name: dale-19-add-fishing-on-june
tags: [no-change, conversation]
say: ["add fishing on june twentieth", "no scratch that"]
expect: {}
---
name: dale-20-add-tacos-monday-at
tags: [conversation]
say: ["add tacos monday at six pm", "no I said seven", "call it sixty bucks"]
expect:
  added: [{name: tacos, day: 2, time: 19:00, cost: 60}]
---
name: dale-21-what-s-the-hotel
tags: [conversation]
say: ["what's the hotel running us", "they dropped it to 240 a night"]
expect:
  changed: {Bahia: {cost: 1200}}
---
name: dale-22-cancel-the-zoo
tags: [no-change, conversation]
say: ["cancel the zoo", "whoops undo that"]
expect: {}
---
name: dale-23-add-a-boat-charter
tags: [conversation]
say: ["add a boat charter thursday 7 am for 2000 dollars", "yeah go ahead and raise it"]
expect:
  trip: {budget: 4200..}
  added: [{name: charter, day: 5, time: 07:00, cost: 2000}]
---
name: dale-24-my-nephew-s-coming
tags: [conversation]
say: ["my nephew's coming so five of us", "make the budget forty five hundred"]
expect:
  trip: {travelers: 5, budget: 4500}
  changed: {Zoo: {cost: 350}, Padres: {cost: 225}}
---
name: dale-25-how-much-was-the
tags: [conversation]
say: ["how much was the padres game", "I booked it already", "confirmation is PD9931"]
expect:
  changed: {Padres: {status: booked, confirmation: PD9931}}
---
name: dale-26-put-the-midway-museum
tags: [conversation]
say: ["put the midway museum on the ideas list", "and tide pools too"]
expect:
  added: [{name: Midway, kind: ideas}, {name: tide pools, kind: ideas}]
