# Model-written and held out: never tune against these.
# Minji, 25, Busan; short messages with typos; solo.
defaults:
  tags: [held-out]
  today: 2027-01-11
  trip: {destination: Paris, start_date: 2027-05-10, end_date: 2027-05-16, travelers: 1, budget: 1500, currency: EUR}
  setup:
    - add_hotel: {name: Generator Hostel, cost: 55 a night}
    - add_activity: {name: Louvre, day: 3, time: 09:30, cost: 22}
    - add_activity: {name: Macaron class, day: 4, time: 14:00, cost: 85 each}
    - add_activity: {name: Photo shoot, day: 5, time: 08:00, cost: 150}
    - add_to_list: {list: ideas, items: [Versailles, flea market]}
---
name: minji-01-add-eiffel-tower-tuesday
say: "add eiffel tower tuesday 8pm plz"
expect:
  added: [{name: eiffel, day: 2, time: 20:00}]
---
name: minji-02-louvre-change-to-saturday
say: "louvre change to saturday"
expect:
  changed: {Louvre: {day: 6}}
---
name: minji-03-photo-shoot-too-expensive
say: "photo shoot too expensive.. delete"
expect:
  removed: [Photo]
---
name: minji-04-how-much-money-left
say: "how much money left?"
expect:
  reply: ["913"]
---
name: minji-05-flea-market-on-sunday
say: "flea market on sunday 10am!"
expect:
  added: [{name: flea market, kind: activity, day: 7, time: 10:00}]
  removed: [flea market]
---
name: minji-06-my-friend-join-people
say: "my friend join! 2 people now"
expect:
  trip: {travelers: 2}
  changed: {Macaron: {cost: 170}}
---
name: minji-07-i-like-cafes-and
say: "i like cafes and photography"
expect:
  brief: {interests: "cafes, photography"}
---
name: minji-08-packing-film-camera-tripod
say: "packing: film camera, tripod"
expect:
  added: [{name: camera, kind: packing}, {name: tripod, kind: packing}]
---
name: minji-09-esim-expense-won
say: "esim expense 25000 won"
expect:
  added: [{name: esim, kind: expense, cost: 25000, currency: KRW}]
---
name: minji-10-macaron-class-what-time
say: "macaron class what time"
expect:
  reply: ["14:00"]
---
name: minji-11-hostle-is-per-night
say: "hostle is 60 per night"
expect:
  changed: {Generator: {cost: 360}}
---
name: minji-12-day-day-swap
say: "day 4 <-> day 5 swap"
expect:
  changed: {Macaron: {day: 5}, Photo: {day: 4}}
---
name: minji-13-also-make-new-trip
say: "also make new trip, london may 17-20"
expect:
  created: {destination: London, start_date: 2027-05-17, end_date: 2027-05-20}
---
name: minji-14-wow-so-nice
tags: [no-change]
say: "wow so nice ^^"
expect: {}
---
name: minji-15-my-first-time-in
tags: [no-change]
say: "my first time in europe.. nervous"
expect: {}
---
name: minji-16-add-picnic-saturday-pm
tags: [conversation]
say: ["add picnic saturday 1pm", "ah sorry sunday"]
expect:
  added: [{name: picnic, day: 7, time: 13:00}]
---
name: minji-17-when-is-photo-shoot
tags: [conversation]
say: ["when is photo shoot?", "too early.. 10am"]
expect:
  changed: {Photo: {time: 10:00}}
---
name: minji-18-add-disneyland-may
tags: [no-change, conversation]
say: ["add disneyland may 18", "no its ok"]
expect: {}
---
name: minji-19-seine-cruise-friday-pm
tags: [conversation]
say: ["seine cruise friday 9pm", "17 euro", "i booked it"]
expect:
  added: [{name: cruise, day: 5, time: 21:00, cost: 17, status: booked}]
---
name: minji-20-remove-versailles-idea
tags: [no-change, conversation]
say: ["remove versailles idea", "ah no undo"]
expect: {}
---
name: minji-21-louvre-how-much
tags: [conversation]
say: ["louvre how much?", "its 32 now"]
expect:
  changed: {Louvre: {cost: 32}}
---
name: minji-22-add-orsay
tags: [conversation]
say: ["add orsay", "tuesday", "11am"]
expect:
  added: [{name: orsay, day: 2, time: 11:00}]
---
name: minji-23-todo-exchange-money
tags: [conversation]
say: ["todo exchange money", "by may 7"]
expect:
  added: [{name: exchange, kind: todo, due: 2027-05-07}]
---
name: minji-24-buget
tags: [conversation]
say: ["buget 1800", "how much left now"]
expect:
  trip: {budget: 1800}
  reply: ["1,213"]
---
name: minji-25-train-to-london-may
tags: [conversation]
say: ["train to london may 16 3pm", "price 78 euro"]
expect:
  added: [{mode: train, destination: London, day: 7, time: 15:00, cost: 78}]
---
name: minji-26-macaron-class-move-to
say: "macaron class move to ideas"
expect:
  added: [{name: Macaron, kind: ideas}]
  removed: [Macaron]
